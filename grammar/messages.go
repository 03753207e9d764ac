package grammar

import (
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// Suggestions give a wording that would be read in place of one that was not.
const (
	suggestPlain   = `Say one thing a sentence: "Ann has the red hat." or "The baker is not 30."`
	suggestNot     = `Say it with "is", "has", "is not" or "does not have".`
	suggestOr      = `Give options on both sides: "Ann is either the baker or 30."`
	suggestIf      = `Conditions can be given as "If Ann has the cat, then Bob is 30."`
	suggestCompare = `Comparisons can be given as "older than Bob", "2 years older than Bob" or "the oldest".`
	suggestPlace   = `Places can be given as "next to", "opposite", "left of" or "two seats from".`
	suggestSum     = `Sums can be given as "Ann and Bob together paid $5."`
	suggestTally   = `Part the statements with semicolons: "Exactly one of these is true: Ann has the cat; Bob is 30."`
	suggestSure    = `State it as a fact, or leave it out: "Ann has the red hat."`
)

var unknownSuggestions = []struct{ words, suggestion string }{
	{"near nearby close far beyond diagonal diagonally catty kitty cater alternate alternately next previous left apart", suggestPlace},
	{"almost nearly hardly scarcely barely seldom rarely maybe perhaps possibly probably might may unlikely supposedly allegedly should would could", suggestSure},
	{"than more less fewer most least same equal equally similar average approximately roughly about difference", suggestCompare},
	{"either neither whether", suggestOr},
}

// suggestionFor finds the advice that suits a symbol that no rule reads.
func suggestionFor(s *symbol) string {
	if len(s.tokens) == 0 {
		return suggestPlain
	}
	word := s.first()
	for _, known := range unknownSuggestions {
		if wordlist.List(known.words).Has(word) {
			return known.suggestion
		}
	}
	switch {
	case s.is(kRelation, kAmount, kFactor, kBound), s.is(kUnknown) && (strings.HasSuffix(word, "er") || strings.HasSuffix(word, "est")):
		return suggestCompare
	case s.is(kIf, kThen, kOtherwise):
		return suggestIf
	case s.is(kBetween, kMutual):
		return suggestPlace
	}
	return suggestPlain
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
