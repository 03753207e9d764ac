package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// These are the small questions that the liar files ask of labelled words.

// symbolAt is the symbol at i, or nil past either end.
func symbolAt(symbols []*symbol, i int) *symbol {
	if i < 0 || i >= len(symbols) {
		return nil
	}
	return symbols[i]
}

func (s *symbol) means(k kind, senses ...string) bool {
	return s.is(k) && slices.Contains(senses, s.sense)
}

func implied(k kind, sense string, beside *symbol) *symbol {
	return &symbol{kind: k, sense: sense, tokens: beside.tokens, from: beside.from, to: beside.to}
}

// isAmong reports whether a word is in a short list, which spaces separate.
func isAmong(word, list string) bool {
	return wordlist.List(list).Has(word)
}

func containsSense(symbols []*symbol, k kind, senses ...string) bool {
	return slices.ContainsFunc(symbols, func(s *symbol) bool { return s.means(k, senses...) })
}

// containsWord reports whether some symbol ends in one of the words of a list.
func containsWord(symbols []*symbol, list string) bool {
	return slices.ContainsFunc(symbols, func(s *symbol) bool { return isAmong(s.last(), list) })
}

// containsBeside tests each symbol with its neighbours, which are nil at the ends.
func containsBeside(symbols []*symbol, test func(before, s, next *symbol) bool) bool {
	for i, s := range symbols {
		if test(symbolAt(symbols, i-1), s, symbolAt(symbols, i+1)) {
			return true
		}
	}
	return false
}

func withoutKinds(symbols []*symbol, kinds ...kind) []*symbol {
	return slices.DeleteFunc(slices.Clone(symbols), func(s *symbol) bool { return s.is(kinds...) })
}

// isFirmVerdict holds for "lies" and "is true", but not for "as he pleases" or "the reverse".
func isFirmVerdict(s *symbol) bool {
	return s.is(kVerdict) && s.sense != "free" && s.sense != "reverse"
}

// isLooseBound holds for "at least" and "at most", but not for "exactly".
func isLooseBound(s *symbol) bool { return s.is(kBound) && s.sense != "=" }

// countsSome holds for "two" and "none", but not for "all".
func countsSome(s *symbol) bool { return s.is(kTally) && s.sense != "all" }

// startsWithDigit holds for the "2" of "door 2".
func startsWithDigit(word string) bool { return word < ":" }

func tokensIn(symbols []*symbol) []nlp.Token {
	return slices.Concat(symbols[0].tokens, symbols[len(symbols)-1].tokens)
}

func (q *inquiry) tokensOfAll(symbols []*symbol) []nlp.Token {
	var tokens []nlp.Token
	for _, s := range symbols {
		tokens = append(tokens, s.tokens...)
	}
	return tokens
}

func (q *inquiry) statesIn(symbols []*symbol) []model.Ref {
	var states []model.Ref
	for _, s := range symbols {
		if s.is(kState) && !slices.Contains(states, s.match.Options[0]) {
			states = append(states, s.match.Options[0])
		}
	}
	return states
}
