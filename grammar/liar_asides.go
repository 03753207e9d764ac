package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// These find the parts of a sentence of the story that may be cut off from the fact that it states.

// isAside reports whether the words round a fact leave it standing: "The king warned him that ...".
func (q *inquiry) isAside(symbols []*symbol) bool {
	counts := containsBeside(symbols, func(_, s, next *symbol) bool {
		return countsSome(s) && int(s.quantity.Value) < len(q.cast) && next.is(kBe)
	})
	offers := containsSense(symbols, kBreak, "or") && !contains(symbols, kState)
	switch {
	case len(symbols) == 0:
		return true
	case counts, offers, contains(symbols, kIf, kExcept), isException(symbols), q.castsDoubt(symbols):
		return false
	}
	return q.isIdle(symbols)
}

// castsDoubt holds for "it is rumoured that", "nobody said that" and "Ann hinted that".
func (q *inquiry) castsDoubt(symbols []*symbol) bool {
	doubting := func(s *symbol) bool {
		return s.is(kNot, kUnknown, kVerdict) || s.means(kTally, "none") || lexicon.Denies(s.last()) ||
			isAmong(root(s.last()), "suspect rumour rumor hope fear suppose imagine deny")
	}
	byOneOfCast := len(q.namedIn(symbols)) == 1 && q.vessel == ""
	return symbols[len(symbols)-1].last() == "that" && (byOneOfCast || slices.ContainsFunc(symbols[max(0, len(symbols)-4):], doubting))
}

// isException reports whether some words take someone out of a count: "but Bob", "but for one", "except one".
func isException(symbols []*symbol) bool {
	but := slices.IndexFunc(symbols, func(s *symbol) bool { return s.last() == "but" })
	return containsSense(symbols, kUnknown, "all but") ||
		but >= 0 && contains(symbols[but:], kParty, kTally) && !contains(symbols[but:], kBe, kNoun, kSays, kVerdict)
}

// withoutWondering cuts off what someone does not know, or must find out: "... but not which of them is the knave".
func withoutWondering(symbols []*symbol) []*symbol {
	for i := range symbols {
		if !opensWondering(symbols, i) {
			continue
		}
		end := slices.IndexFunc(symbols[i:], func(s *symbol) bool {
			// In "Asked how they had fared, each told one lie", the main clause is still to come.
			return s.is(kStop) || isAmong(s.last(), "that but only") || s.last() == "," && isAmong(symbols[0].first(), "asked questioned when on")
		})
		if end < 0 {
			return symbols[:i]
		}
		return slices.Concat(symbols[:i], symbols[i+max(end, 1):])
	}
	return symbols
}

// opensWondering holds for the "which" of "guess which", and the "tell" of "tell them apart".
func opensWondering(symbols []*symbol, i int) bool {
	const wonders = `know wonder tell discover learn find decide determine guess deduce ask remember forget recall
		work figure say idea sure distinguish not identify`
	word := symbols[i].tokens[0].Word
	if isAmong(word, "tell distinguish") {
		return containsWord(symbols[i:], "from apart")
	}
	asks := questionWords.Has(word) && word != "when" || word == "whether"
	return asks && !symbolAt(symbols, i-1).is(kComma) &&
		slices.ContainsFunc(symbols[max(0, i-2):i], func(s *symbol) bool { return isAmong(root(s.last()), wonders) })
}
