package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// A claim is labelled more strictly than a clue of a grid. A clue loses nothing
// by a word that is passed over, but a lie is false as a whole, so each of its words counts.

// term is a wording that names a state in one puzzle.
type term struct {
	stems  []string
	option model.Ref
}

// stemOf makes one word of a singular and its plural, known to the dictionary or not.
func stemOf(word string) string {
	if lemma := singular(word); lemma != word {
		return lemma
	}
	if stem, ok := strings.CutSuffix(word, "men"); ok {
		return stem + "man"
	}
	if lexicon.Classes(word) != 0 || len(word) < 4 {
		return word
	}
	for _, ending := range [][2]string{{"ies", "y"}, {"ie", "y"}, {"ves", "f"}, {"ve", "f"}, {"es", ""}, {"e", ""}, {"ss", "ss"}, {"s", ""}} {
		if stem, ok := strings.CutSuffix(word, ending[0]); ok {
			return stem + ending[1]
		}
	}
	return word
}

func stemsOf(tokens []nlp.Token) []string {
	stems := make([]string, len(tokens))
	for i, token := range tokens {
		stems[i] = stemOf(token.Word)
	}
	return stems
}

// label gives each word of a sentence its kind. An unknown word is a noun.
func (q *inquiry) label(tokens []nlp.Token) []*symbol {
	l := &labeller{scratch: new(scratch), tokens: tokens, words: plainWords(tokens), spots: make([]spot, len(tokens))}
	for i, word := range l.words {
		if n, ok := cardinal(word); ok {
			l.spots[i].quantity, l.spots[i].quantityLength = quantity.Quantity{Value: float64(n), Form: quantity.Cardinal}, 1
		}
	}
	own := make([]*symbol, len(tokens))
	// The tables see the puzzle's own words as NAME and STATE.
	masked := *l
	masked.words = slices.Clone(l.words)
	stems := stemsOf(tokens)
	for i := range tokens {
		own[i] = longer(q.partyAt(l, i), q.stateAt(l, stems, i), q.deedAt(l, i), dayAt(l, i))
		if own[i].is(kParty) {
			masked.words[i] = "NAME"
		} else if own[i].is(kState) {
			masked.words[i] = "STATE"
		}
	}
	var symbols []*symbol
	for i := 0; i < len(tokens); i = symbols[len(symbols)-1].to {
		s := longer(own[i], sayingAt(l, i), q.phraseAt(l, i), q.phraseAt(&masked, i), q.wordAt(l, i))
		q.fit(s, l, symbols)
		symbols = append(symbols, s)
	}
	return joinDays(symbols)
}

// fit corrects a label by the words round it.
func (q *inquiry) fit(s *symbol, l *labeller, earlier []*symbol) {
	_, counts := cardinal(l.word(s.to))
	before, last := l.word(s.from-1), symbolAt(earlier, len(earlier)-1)
	switch {
	case s.is(kOnly) && counts:
		s.kind, s.sense = kBound, "="
	case excepts(s, l, earlier):
		s.kind, s.sense = kUnknown, "all but"
	case s.is(kBe) && len(s.tokens) == 1 && !isAuxiliary(s.last()) && isAmong(before, "the no a an") && !last.is(kParty), // "a bear"
		s.is(kVerdict) && s.last() == "lies" && len(s.tokens) == 1 && placings.Has(l.word(s.to)), // "far to the west lies an island"
		s.is(kVerdict) && s.last() == "right" && !beForms.Has(before) && !isAmong(before, "not both always"):
		s.kind = kNoun
	case s.is(kNoun) && last.is(kState) && sortNouns.Has(singular(s.last())):
		s.kind = kFiller // "the Sly clan"
	case s.is(kUnknown) && l.words[s.from] == "could" && isAmong(l.words[0], "no nobody none only"):
		s.kind = kBe // "Nobody else could have done it"
	case s.is(kBe) && isAmong(s.last(), "do does") && isAmong(before, "always never") && isAmong(l.word(s.to), ". , ;"):
		// "Imps always lie, and elves never do."
		for _, verdict := range earlier {
			if verdict.means(kVerdict, "true", "false") && !slices.Contains(verdict.words(), "no") {
				s.kind, s.sense = kVerdict, verdict.sense
			}
		}
	case s.means(kVerdict, "other"):
		// "who cannot lie, and who cannot do anything else"
		s.kind = kNoun
		for _, verdict := range earlier {
			if verdict.means(kVerdict, "true", "false") {
				s.kind, s.sense = kVerdict, oppositeVerdicts[verdict.sense]
			}
		}
	}
}

// excepts tells the "but" of "all but one" and "they all lied but one" from one that joins two clauses.
func excepts(s *symbol, l *labeller, earlier []*symbol) bool {
	if _, counts := cardinal(l.word(s.to)); !counts || !s.is(kExcept) && s.last() != "but" {
		return false
	}
	for i, all := range slices.Backward(earlier) {
		if all.means(kTally, "all") {
			ends := s.to+1 >= len(l.tokens) || !l.tokens[s.to+1].IsWord()
			return ends || !contains(earlier[i:], kBe, kVerdict, kState, kNoun, kAlike, kComma)
		}
	}
	return false
}

const placings = wordlist.List("a an beyond between across off far deep hidden somewhere upon beneath")

const sortNouns = wordlist.List("kind type sort tribe clan race family order guild breed caste folk")

// longer picks the first of the longest symbols.
func longer(symbols ...*symbol) (best *symbol) {
	for _, s := range symbols {
		if s != nil && (best == nil || s.to > best.to) {
			best = s
		}
	}
	return best
}

func (q *inquiry) phraseAt(l *labeller, i int) *symbol {
	var best *symbol
	try := func(patterns []*pattern) {
		for _, p := range patterns {
			if end, number := l.matchSteps(p.steps, i); end > i && (best == nil || end > best.to) {
				best = l.symbol(p.kind, p.sense, i, min(end, len(l.tokens))-i)
				best.number = number
			}
		}
	}
	for _, table := range q.tables {
		index := liarVocabulary()[&table[0]]
		try(index[l.words[i]])
		if _, ok := cardinal(l.words[i]); ok {
			try(index["#"])
		}
	}
	if best.is(kState) {
		best.match.Options = []model.Ref{{Category: q.guilt, Option: slices.Index([]string{"guilty", "innocent"}, best.sense)}}
	}
	if best.is(kVerdict) {
		best.sense, best.marker, _ = strings.Cut(best.sense, " ")
	}
	return best
}

func cardinal(word string) (int, bool) {
	n := slices.Index(strings.Fields("zero one two three four five six seven eight nine ten eleven twelve"), word)
	if n < 0 {
		n, err := strconv.Atoi(word)
		return n, err == nil && n >= 0
	}
	return n, true
}

// wordAt labels what the tables of liar puzzles lack, with the grid's connectives where they fit.
func (q *inquiry) wordAt(l *labeller, i int) *symbol {
	word := l.words[i]
	if n, ok := cardinal(word); ok {
		s := l.symbol(kTally, "", i, 1)
		s.quantity.Value = float64(n)
		return s
	}
	phrase, ok := l.starts(i, kIf, kThen, kOtherwise, kDeny, kBound, kComma, kStop, kFiller, kManner, kUnknown)
	if ok && phrase.kind == kManner && phrase.sense != "any order" {
		// Such words as "but not both" must end the sentence.
		ok = !slices.ContainsFunc(l.tokens[min(i+phrase.length, len(l.words)):], nlp.Token.IsWord)
	}
	if ok && !(phrase.kind == kUnknown && word == "the") {
		s := l.symbol(phrase.kind, phrase.sense, i, min(phrase.length, len(l.words)-i))
		if _, counts := cardinal(l.word(s.to)); s.is(kBound) && !counts {
			s.kind = kFiller
		}
		return s
	}
	switch {
	case word == ":":
		return l.symbol(kStop, "", i, 1)
	case word == "(" || word == ")":
		return l.symbol(kComma, "", i, 1)
	case !l.tokens[i].IsWord():
		return l.symbol(kFiller, "", i, 1)
	case q.crowd[stemOf(word)] || crowdNouns.Has(singular(word)) || q.vessel != "" && speech.IsVessel(word):
		if isPlural(word) || stemOf(word) != word && strings.HasSuffix(word, "s") {
			return l.symbol(kParty, "all", i, 1)
		}
		return l.symbol(kParty, "any", i, 1)
	}
	return l.symbol(kNoun, "", i, 1)
}

// sayingAt labels "statement", "second inscription" and "clue 3".
func sayingAt(l *labeller, i int) *symbol {
	var s *symbol
	_, counts := cardinal(l.words[i])
	nth, err := strconv.Atoi(speech.Numeral(l.words[i]))
	if err == nil && !counts && l.words[i] != "i" && speech.IsSaying(l.word(i+1)) {
		s = l.symbol(kSaying, "", i, 2)
	} else if speech.IsSaying(l.words[i]) || l.words[i] == "words" {
		s, nth = l.symbol(kSaying, "", i, 1), 0
		if n, err := strconv.Atoi(l.word(i + 1)); err == nil {
			s, nth = l.symbol(kSaying, "", i, 2), n
		}
	} else {
		return nil
	}
	s.number = float64(nth)
	return s
}

func (q *inquiry) stateAt(l *labeller, stems []string, i int) *symbol {
	var best *symbol
	for _, t := range q.terms {
		end := i + len(t.stems)
		if end <= len(stems) && slices.Equal(stems[i:end], t.stems) && (best == nil || end > best.to) && !(end < len(stems) && l.tokens[end].Hyphenated) {
			best = l.symbol(kState, "", i, end-i)
			best.match.Options = []model.Ref{t.option}
		}
	}
	return best
}

// partyAt labels the name of a speaker: "Bram", "gold casket", "door number 2".
func (q *inquiry) partyAt(l *labeller, i int) *symbol {
	if !(speech.IsVessel(l.words[i]) && q.vessel != "" || q.crowd[stemOf(l.words[i])]) {
		return q.partyFrom(l, i, i)
	}
	start := i + 1
	if l.word(start) == "number" || l.word(start) == "#" || l.word(start) == "of" && !isPlural(l.words[i]) {
		start++
	}
	return longer(q.partyFrom(l, i, start), q.partyFrom(l, i, i))
}

// partyFrom labels a name whose own words begin at start.
func (q *inquiry) partyFrom(l *labeller, i, start int) *symbol {
	var best *symbol
	tagged := start > i
	for _, alias := range q.aliases {
		end := start + len(alias.words)
		if end > len(l.words) || best != nil && end <= best.to || !q.spells(l, start, alias, tagged) {
			continue
		}
		best = l.symbol(kParty, "named", i, end-i)
		best.match.Options = []model.Ref{{Option: alias.who}}
	}
	if best != nil && (l.word(best.to) == "one" && !q.cast[best.match.Options[0].Option].Proper || q.vessel != "" && speech.IsVessel(l.word(best.to))) {
		best.to++
		best.tokens = l.tokens[i:best.to]
	}
	return best
}

func (q *inquiry) spells(l *labeller, i int, a alias, tagged bool) bool {
	for n, want := range a.words {
		word := l.words[i+n]
		_, counts := cardinal(word)
		switch {
		case nameStem(speech.Numeral(word)) != nameStem(want):
			return false
		case word == "i" && !tagged:
			return false
		case counts && !tagged && n == 0:
			// "the same maker as 2", but not "2 are true"
			return word == want && isAmong(l.word(i-1), "as than from in behind or and nor") && !isPlural(l.word(i+1)) && l.word(i+1) != "of" && l.word(i+1) != "are"
		case word != "i" && speech.IsSmall(word) && !counts && !(tagged && l.tokens[i+n].IsCapitalized()) && !q.script.IsName(l.tokens, i+n):
			return false
		case n == 0 && !counts && word == want && q.vessel == "" && q.cast[a.who].Proper && isCommonWord(l, i):
			return false
		}
	}
	return true
}

// isCommonWord tells "moss" from "Moss" and "the owl".
func isCommonWord(l *labeller, i int) bool {
	return !l.tokens[i].IsCapitalized() && l.word(i-1) != "the" && lexicon.Classes(l.words[i]) != 0
}

// nameStem makes one word of "gold" and "golden".
func nameStem(word string) string {
	if stem, ok := strings.CutSuffix(word, "en"); ok && len(stem) > 2 && lexicon.Kinds(word)&lexicon.FirstName == 0 && lexicon.Classes(word)&lexicon.Adjective != 0 {
		return stem
	}
	return word
}
