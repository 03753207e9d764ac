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

// deed is what the guilty did: its verbs in dictionary form, and the words of its object.
type deed struct{ verbs, object map[string]bool }

const (
	thefts      = wordlist.List("steal take pinch snatch swipe nick pilfer filch rob")
	misdeeds    = wordlist.List("eat break smash kill murder poison spill burn drink hide shatter gobble")
	determiners = wordlist.List("the a an some his her my your their our those these that any 's")
)

// findDeed learns "stole the tarts" from "Who stole the tarts?" and from the story.
func (q *inquiry) findDeed() {
	q.deed = deed{map[string]bool{}, map[string]bool{}}
	for _, line := range q.script.Lines {
		words := plainWords(line.Tokens)
		for i, word := range words {
			form, verb := formOf(word)
			if form != pastForm {
				continue
			}
			if thefts.Has(verb) && i > 1 && beForms.Has(words[i-1]) && line.Kind == speech.Narration {
				// "The crown has been stolen."
				subject := i - 1
				for subject > 0 && isAuxiliary(words[subject]) {
					subject--
				}
				q.deed.learn(verb, words[subject:subject+1])
			}
			object := words[i+1 : objectEnd(line.Tokens, i+1)]
			asked := line.Kind == speech.Question && followsWho(words[:i]) && !isAuxiliary(word) && !isAmong(verb, "lie tell speak")
			if asked || line.Kind != speech.Said && len(object) > 0 && q.isCrime(verb) {
				q.deed.learn(verb, object)
			}
		}
	}
}

// learn takes all the verbs of theft to be one.
func (d deed) learn(verb string, object []string) {
	if d.verbs[verb] = true; thefts.Has(verb) {
		for theft := range thefts.Words() {
			d.verbs[theft] = true
		}
	}
	addWords(d.object, object)
}

// followsWho reports whether a verb would come next after "who", "which gnome" or "which of the three".
func followsWho(words []string) bool {
	back := func(n int, list string) bool { return n <= len(words) && isAmong(words[len(words)-n], list) }
	return back(1, "who them") || back(2, "which") && !back(1, "of") || back(4, "which")
}

// isCrime takes a milder misdeed only where nothing else could be the deed.
func (q *inquiry) isCrime(verb string) bool {
	return thefts.Has(verb) && verb != "take" || misdeeds.Has(verb) && len(q.deed.verbs) == 0 && !q.asksWho()
}

func (q *inquiry) asksWho() bool {
	return slices.ContainsFunc(q.script.Lines, func(line speech.Line) bool {
		form, _ := formOf(line.Tokens[min(1, len(line.Tokens)-1)].Word)
		return line.Kind == speech.Question && line.Tokens[0].Word == "who" && form == pastForm && !isAuxiliary(line.Tokens[1].Word) && line.Tokens[1].Word != "committed"
	})
}

// objectEnd finds the end of "the queen's jam tarts".
func objectEnd(tokens []nlp.Token, from int) int {
	if from+1 < len(tokens) && isAmong(tokens[from].Word, "over up down off out away") && determiners.Has(tokens[from+1].Word) {
		from++ // "knocked over the milk"
	}
	if from >= len(tokens) || !determiners.Has(tokens[from].Word) {
		return from
	}
	continues := func(t nlp.Token) bool {
		return t.Word == "'s" || t.IsWord() && !speech.IsSmall(t.Word) && t.Word != "last"
	}
	end := from + 1
	for end < len(tokens) && continues(tokens[end]) {
		end++
	}
	return end
}

// deedAt labels "stole the tarts", "took them" and "the tarts were stolen by".
func (q *inquiry) deedAt(l *labeller, i int) *symbol {
	if q.guilt == 0 {
		return nil
	}
	does := func(i int) bool { _, verb := formOf(l.word(i)); return q.deed.verbs[verb] }
	object := func(end int) int {
		for at := end; determiners.Has(l.word(at)) || q.deed.object[l.word(at)]; at++ {
			if !determiners.Has(l.word(at)) {
				end = at + 1
			}
		}
		return end
	}
	end := i
	switch next := l.word(i + 1); {
	case does(i) && isAmong(next, "it them anything") && l.word(i+2) != "along":
		end = i + 2
	case does(i) && next == "," && l.words[i] != "takes" && strings.HasSuffix(l.words[i], "s"):
		end = i + 1 // "Whenever Ann steals, ..."
	case does(i) && object(i+1) > i+1:
		end = object(i + 1)
	default:
		at := object(i)
		if crimes.Has(l.words[i]) {
			at = i + 1
		}
		start := at
		for isAuxiliary(l.word(at)) {
			at++
		}
		if start > i && at > start && (does(at) || l.word(at) == "committed" || l.word(at) == "done") && l.word(at+1) == "by" {
			end = at + 2
		}
	}
	if end == i {
		return nil
	}
	s := l.symbol(kState, "", i, end-i)
	s.match.Options = []model.Ref{{Category: q.guilt}}
	return s
}

const crimes = wordlist.List("crime robbery theft burglary heist deed murder it")

// findRole learns the one role of "Who is the mother?", and what the others are.
func (q *inquiry) findRole() bool {
	words := q.openWords(speech.Said, speech.Item)
	asked := q.openWords(speech.Question)
	role := slices.IndexFunc(words, func(s *symbol) bool {
		return lexicon.Kinds(s.last())&lexicon.Person != 0 && slices.ContainsFunc(asked, func(a *symbol) bool { return a.last() == s.last() })
	})
	if role < 0 {
		return false
	}
	label, rest := words[role].last(), ""
	for _, s := range words {
		switch word := singular(s.last()); {
		case word == label || word == rest:
		case rest != "" || !q.narrates(func(stems []string) bool { return slices.Contains(stems, word) && slices.Contains(stems, label) }):
			return false
		default:
			rest = word
		}
	}
	if rest == "" {
		rest = "not the " + label
	}
	q.guilt = q.addStates("role", []string{label, rest})
	return true
}

// worksWith reads a habit, which binds only the guilty. Its "never" is applied later, to what is given here:
// "never works without Bob" denies that the subject is guilty and Bob is not.
func (m *meaning) worksWith(s *symbol, o *objects) property {
	m.use(cWorksWith)
	h := m.hearing
	guilty := func(x entity) model.Formula { return model.Is(x.ref, model.Ref{Category: h.guilt}) }
	before := symbolAt(m.symbols, slices.Index(m.symbols, s)-1)
	if (o != nil) != isAmong(s.sense, "with without") {
		m.refuse(s, `Say "Ann always works with Bob", "Ann never works with Bob" or "Ann never works alone".`)
		return anything
	}
	var partners *company
	if o != nil {
		partners = m.objects(o)
	}
	return m.ofSpeakers(s, func(who int) model.Formula {
		x, with := entity{ref: model.Ref{Option: who}}, partners
		if with == nil {
			with = &company{or: true, members: slices.Delete(h.everyone(), who, who+1)}
		}
		helped := m.holds(with, guilty)
		if s.sense == "without" || s.sense == "alone" {
			helped = model.Not(helped)
		}
		if form, _ := formOf(s.tokens[0].Word); before.is(kNot) || form == pastForm && s.marker != "always" && !contains(m.symbols, kThen) {
			return model.And(guilty(x), helped)
		}
		return model.If(guilty(x), helped)
	})
}
