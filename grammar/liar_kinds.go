package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// usualRule is the rule of a well-known family, for a text that uses its words and gives no rule.
type usualRule struct {
	// signals are the words that call for it.
	signals, rule string
}

var usualRules = []usualRule{
	{"knight knave", "Knights always tell the truth, and knaves always lie."},
	{"spy spies", "A spy may lie or tell the truth."},
	{"normal", "A normal may lie or tell the truth."},
	{"bellini cellini", "Bellini writes only truths, and Cellini only lies."},
	{"diurnal nocturnal", "A diurnal's thoughts are true when awake and false when asleep; a nocturnal's are false when awake and true when asleep."},
}

// ruleSubjects finds the names that the rules give verdicts on, and which of them "the former" and "the latter" are.
func (q *inquiry) ruleSubjects(called map[string]bool) (names [][]nlp.Token, pronouns map[string]int) {
	var before []*symbol
	pronouns = map[string]int{}
	for _, line := range q.lines(speech.Narration) {
		symbols := q.label(line.Tokens)
		for _, clause := range ruleClauses(symbols) {
			name := q.kindIn(clause, called)
			for i, word := range []string{"former", "latter"} {
				if at := slices.IndexFunc(clause, func(s *symbol) bool { return s.last() == word }); at >= 0 {
					name = lastPair(slices.Concat(before, symbols[:slices.Index(symbols, clause[at])]))[i]
					pronouns[word] = len(names)
				}
			}
			if name != nil && !slices.ContainsFunc(names, func(other []nlp.Token) bool { return endsAlike(other, name) }) {
				names = append(names, name)
			}
		}
		before = symbols
	}
	return names, pronouns
}

// thiefIsKind tells the thief of "sages never lie, and thieves always do" from a culprit.
func (q *inquiry) thiefIsKind() bool {
	if len(q.deed.verbs) > 0 || q.uses("guilty innocent culprit crime accomplice") {
		return false
	}
	names, _ := q.ruleSubjects(q.calledWords())
	return len(names) > 1 && (q.uses("thieves murderers") || len(names) > 2 && len(names) == len(q.cast)) &&
		slices.ContainsFunc(names, func(name []nlp.Token) bool { return isAmong(stemOf(name[len(name)-1].Word), "thief murderer") })
}

// findKinds names the kinds of speaker by the subjects of the rules: "Grumbles never tell the truth."
func (q *inquiry) findKinds() {
	if q.day > 0 {
		return
	}
	called := q.calledWords()
	names, pronouns := q.ruleSubjects(called)
	if len(names) < 2 || !slices.ContainsFunc(names, func(name []nlp.Token) bool { return isCalled(name, called) }) && (q.vessel != "" || q.guilt > 0) {
		names = q.usualKinds()
	}
	if len(names) < 2 {
		return
	}
	var labels []string
	for _, name := range names {
		labels = append(labels, kindLabel(name, q.vessel != ""))
	}
	category := "kind"
	if q.vessel != "" {
		category = "maker"
	}
	q.kinds = q.addStates(category, labels)
	for word, o := range pronouns {
		if o < len(names) {
			q.addTerm(word, model.Ref{Category: q.kinds, Option: o})
		}
	}
	for o, name := range names {
		ref := model.Ref{Category: q.kinds, Option: o}
		q.terms = append(q.terms, term{stemsOf(name), ref})
		for _, t := range name {
			// "a Sun" for "a Sun Elf", and "Elf" for either
			if slices.ContainsFunc(names, func(other []nlp.Token) bool {
				return &other[0] != &name[0] && slices.Contains(stemsOf(other), stemOf(t.Word))
			}) {
				q.crowd[stemOf(t.Word)] = q.crowd[stemOf(t.Word)] || t == name[len(name)-1]
			} else if called[stemOf(t.Word)] && len(name) > 1 && !t.Hyphenated {
				q.addTerm(t.Word, ref)
			}
		}
	}
}

// lastPair finds the last two nouns that are joined by "and" or "or".
func lastPair(symbols []*symbol) (pair [2][]nlp.Token) {
	symbols = withoutKinds(symbols, kFiller, kComma)
	for i, s := range symbols {
		if first, second := symbolAt(symbols, i-1), symbolAt(symbols, i+1); s.is(kBreak) && isContentWord(first) && isContentWord(second) {
			pair = [2][]nlp.Token{first.tokens, second.tokens}
		}
	}
	return pair
}

// usualKinds gives the kinds of the well-known families whose words the text uses, and takes up their rules.
func (q *inquiry) usualKinds() [][]nlp.Token {
	var names [][]nlp.Token
	for i, usual := range usualRules {
		if !q.uses(usual.signals) || (i == 1 || i == 2) && len(names) == 0 || usual.signals == "diurnal nocturnal" && q.moods == 0 {
			continue
		}
		q.usual = append(q.usual, usual.rule)
		for word := range strings.FieldsSeq(strings.TrimSuffix(usual.signals, " spies")) {
			if q.vessel != "" {
				word = strings.ToUpper(word[:1]) + word[1:]
			}
			names = append(names, tokensOf(word))
		}
	}
	return names
}

func endsAlike(a, b []nlp.Token) bool {
	x, y := stemsOf(a), stemsOf(b)
	n := min(len(x), len(y))
	return slices.Equal(x[len(x)-n:], y[len(y)-n:]) || slices.Equal(x[:n], y[:n])
}

func isCalled(name []nlp.Token, called map[string]bool) bool {
	return slices.ContainsFunc(name, func(t nlp.Token) bool { return called[stemOf(t.Word)] })
}

// calledWords holds the stems of what speakers and questions call someone: the "grumble" of "Ann is a Grumble".
func (q *inquiry) calledWords() map[string]bool {
	called := map[string]bool{}
	for _, line := range q.lines(speech.Said, speech.Question, speech.Narration) {
		symbols := q.label(line.Tokens)
		open := false
		for i, s := range symbols {
			switch {
			case line.Kind == speech.Narration:
				// "either a Grumble or a Glee"
				open = s.is(kMarker) && !contains(symbols, kVerdict) || open && (s.is(kFiller, kNoun) || s.means(kBreak, "or"))
			case s.is(kBe, kOnly, kThere):
				open = true
			case s.is(kComma, kStop, kVerdict, kThen):
				open = false
			}
			if open && isContentWord(s) && !q.crowd[stemOf(s.last())] && !(line.Kind == speech.Question && symbolAt(symbols, i-1).is(kTally)) {
				called[stemOf(s.last())] = true
			}
		}
	}
	return called
}

// unkindWords stand in rules, and never name a kind.
const unkindWords = wordlist.List(`word thing tongue mouth lip life day time question answer kind type sort tribe clan belief dream idea way island isle land
	truth breath one member called named known believe think speak say tell write live matter case nature habit oath law maker rule half`)

// kindIn finds the name of the kind that a clause gives a verdict on, or nil.
func (q *inquiry) kindIn(clause []*symbol, called map[string]bool) []nlp.Token {
	verdict := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerdict) })
	var best []nlp.Token
	top := noSign
	for i := 0; i < len(clause); i++ {
		start := i
		var run []nlp.Token
		for ; i < len(clause) && q.mayNameKind(clause, i, called); i++ {
			run = append(run, clause[i].tokens...)
		}
		if run = q.trimKind(run, called); len(run) == 0 {
			continue
		}
		sign := q.signOfKind(clause, start, i, run, called)
		// Of two that are equal the later is taken, but not from past the verdict.
		later := sign == top && sign > noSign && !(sign == calledAfter && start > verdict)
		if sign > top || later {
			best, top = run, sign
		}
	}
	return best
}

// The signs that some words name a kind, from the weakest.
const (
	noSign         = iota
	subjectOfHabit // "sages always lie"
	capitalPlural  // "the Grumbles lie"
	calledAfter    // a word that speakers call each other, after the verdict
	calledOutright // such a word before it, or "called Grumbles"
)

// signOfKind weighs the run of words that stands from start to end of a clause.
func (q *inquiry) signOfKind(clause []*symbol, start, end int, run []nlp.Token, called map[string]bool) int {
	verdict := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerdict) })
	head, before, earlier := run[len(run)-1], symbolAt(clause, start-1), symbolAt(clause, start-2)
	christened := slices.ContainsFunc(slices.Concat(earlier.tokensOrNone(), before.tokensOrNone()), func(t nlp.Token) bool { return namingWords.Has(t.Word) })
	generic := strings.HasSuffix(head.Word, "s") || strings.HasSuffix(head.Word, "folk") || isAmong(before.last(), "a an every each any")
	place := before.last() == "of" || isAmong(earlier.last(), "on in")
	switch {
	case christened && verdict < start+4, isCalled(run, called) && start < verdict:
		return calledOutright
	case isCalled(run, called):
		return calledAfter
	case start > verdict, q.vessel != "" && !head.IsCapitalized(), containsSense(clause[end:verdict], kParty, "named"):
		return noSign
	case head.IsCapitalized() && clause[start].from > 0 && generic && !place:
		return capitalPlural
	case q.isGeneral(clause[end:], run):
		return subjectOfHabit
	}
	return noSign
}

func (s *symbol) tokensOrNone() []nlp.Token {
	if s == nil {
		return nil
	}
	return s.tokens
}

// isGeneral reports whether what follows a noun makes it the subject of a rule: ", who always lie".
func (q *inquiry) isGeneral(rest []*symbol, run []nlp.Token) bool {
	head := run[len(run)-1]
	verdict := slices.IndexFunc(rest, func(s *symbol) bool { return s.is(kVerdict) })
	near := !slices.ContainsFunc(rest[:verdict], func(s *symbol) bool {
		return isContentWord(s) && !unkindWords.Has(root(s.last())) || s.is(kTally) && s.sense == ""
	})
	habit := slices.ContainsFunc(rest, func(s *symbol) bool {
		return s.is(kOnly, kNot, kState) || s.means(kFiller, "always") || s.means(kVerdict, "free") || s.means(kTally, "all") ||
			isAmong(s.last(), "may can")
	})
	plural := strings.HasSuffix(head.Word, "s") || isPlural(head.Word) || strings.HasSuffix(head.Word, "folk")
	return near && (habit || plural)
}

func (q *inquiry) mayNameKind(clause []*symbol, i int, called map[string]bool) bool {
	s := clause[i]
	tied := s.tokens[0].Hyphenated && i > 0 && clause[i-1].is(kNoun) || i+1 < len(clause) && clause[i+1].tokens[0].Hyphenated
	before, word := symbolAt(clause, i-1), s.last()
	switch {
	case tied && len(s.tokens) == 1 && s.is(kNoun, kParty, kFiller), // "Never-Wrong"
		s.means(kParty, "all", "any") && before.is(kNoun) && called[stemOf(before.last())]: // "Hill people"
		return true
	case !isContentWord(s):
		return false
	case called[stemOf(word)] && !namingWords.Has(word):
		return true
	}
	return !unkindWords.Has(root(word)) && !unkindWords.Has(word) && lexicon.Usual(word) != lexicon.Adverb
}

// trimKind cuts a run of words down to the name: "Grumbles" from "sly Grumbles mutter".
func (q *inquiry) trimKind(run []nlp.Token, called map[string]bool) []nlp.Token {
	keep := func(t nlp.Token) bool { return called[stemOf(t.Word)] }
	if !slices.ContainsFunc(run, keep) {
		keep = nlp.Token.IsCapitalized
		// The capital of "Sly gnomes" only opens the sentence.
		opening := len(run) > 1 && !slices.ContainsFunc(run[1:], keep) && !strings.HasSuffix(run[0].Word, "s") && lexicon.Classes(run[0].Word) != 0
		if opening || !slices.ContainsFunc(run, keep) {
			keep = func(t nlp.Token) bool {
				return lexicon.Usual(t.Word) != lexicon.Verb || lexicon.Kinds(t.Word)&lexicon.Person != 0
			}
		}
	}
	from := slices.IndexFunc(run, keep)
	if from < 0 {
		return nil
	}
	to := from + 1
	for to < len(run) && (keep(run[to]) || run[to].Hyphenated || q.crowd[stemOf(run[to].Word)] && (run[to].IsCapitalized() || !run[from].IsCapitalized())) {
		to++
	}
	for from > 0 && run[from].Hyphenated {
		from--
	}
	return run[from:to:to]
}

// kindLabel spells a kind in the singular, with a capital only if the text always gives it one.
func kindLabel(name []nlp.Token, maker bool) string {
	var label strings.Builder
	for i, t := range name {
		if t.Hyphenated && i > 0 {
			label.WriteByte('-')
		} else if i > 0 {
			label.WriteByte(' ')
		}
		word := t.Word
		if i == len(name)-1 && !maker {
			if word = singular(word); lexicon.Classes(word) == 0 && !strings.HasSuffix(word, "ss") && !strings.HasSuffix(word, "us") {
				word = strings.TrimSuffix(word, "s")
			}
		}
		label.WriteString(word)
	}
	return label.String()
}

// respell gives each kind the spelling that the text has for it in the middle of a sentence, in the singular if it can.
func (q *inquiry) respell() {
	if q.kinds == 0 {
		return
	}
	spelled := map[int]string{}
	for _, line := range q.script.Lines {
		for _, s := range q.label(line.Tokens) {
			if !s.is(kState) || s.match.Options[0].Category != q.kinds || s.from == 0 {
				continue
			}
			option, text := &q.puzzle.Categories[q.kinds].Options[s.match.Options[0].Option], q.textOf(s.tokens)
			n := len(option.Label)
			if _, done := spelled[s.match.Options[0].Option]; !done && len(text) >= n && strings.EqualFold(text[:n], option.Label) {
				option.Label, spelled[s.match.Options[0].Option] = text[:n], text
			}
		}
	}
}
