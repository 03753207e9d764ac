package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// stretch is a sentence without its asides, or one of the asides.
type stretch struct {
	phrase
	apart bool
}

// pieces cuts at commas or, in an aside that has none or has them within items, at semicolons or slashes.
func (s stretch) pieces() []phrase {
	pieces := withoutPrepositions(splitAt(s.phrase, ","), s.apart)
	if !s.apart {
		return pieces
	}
	if major := splitAt(s.phrase, ";"); len(major) > 2 {
		for i, piece := range major {
			major[i] = append(splitAt(piece, ","), piece)[0]
		}
		return major
	}
	if slashed := splitAt(s.phrase, "/ |"); len(pieces) == 1 && len(slashed) > 2 {
		return slashed
	}
	return pieces
}

// withoutPrepositions makes plain items of "found in the gym, on the bus, and under a desk".
// In a list that is set apart, one item alone may have a preposition.
func withoutPrepositions(pieces []phrase, apart bool) []phrase {
	at := func(piece phrase) int {
		i := 0
		if isJoiner(piece[0]) {
			i++
		}
		if t := piece.at(i); t.tag != preposition || t.isCapitalized() || len(piece) < i+2 || len(piece) > i+7 || piece.has("order respectively") {
			return -1
		}
		return i
	}
	var plain []phrase
	for k, piece := range pieces {
		i := at(piece)
		if k > 0 && i >= 0 && (apart && len(pieces) > 2 && articles.Has(piece.word(i+1)) || k > 1 && at(pieces[k-1]) >= 0 || k+1 < len(pieces) && at(pieces[k+1]) >= 0) {
			piece = slices.Delete(slices.Clone(piece), i, i+1)
			// "on the bus and under a desk"
			if j := slices.IndexFunc(piece, isJoiner); j > 0 && piece.at(j+1).tag == preposition {
				piece = slices.Delete(piece, j+1, j+2)
			}
		}
		plain = append(plain, piece)
	}
	return plain
}

// stretches cuts a sentence at colons and dashes, and lifts out what is in brackets.
func stretches(p phrase, apart bool) []stretch {
	var all []stretch
	outer := stretch{apart: apart}
	for i := 0; i < len(p); i++ {
		switch word := p[i].Word; {
		case word == "(" || word == "[":
			length := slices.IndexFunc(p[i:], func(t Token) bool { return t.Word == ")" || t.Word == "]" })
			if length < 0 {
				length = len(p) - i
			}
			for _, inner := range stretches(p[i+1:i+length], true) {
				all = append(all, stretch{inner.phrase, true})
			}
			i += length
		case word == ":", word == "-" && !p.joinsWords(i), endsSentence(word) && i == len(p)-1,
			word == ";" && (!outer.apart || !p[i+1:].has(";") && !outer.has(";")):
			all = append(all, outer)
			outer = stretch{apart: word == ":" || word == "-" && !outer.apart}
		case word != `"`:
			outer.phrase = append(outer.phrase, p[i])
		}
	}
	return append(all, outer)
}

// joinsWords is for a hyphen with a space only after it, as at the end of a line.
func (p phrase) joinsWords(i int) bool {
	before, next := p.at(i-1), p.at(i+1)
	return p[i].Text == "-" && before.Span.End == p[i].Span.Start && next.Span.Start > p[i].Span.End && !next.isCapitalized() && !before.proper
}

func splitAt(p phrase, separators wordlist.List) []phrase {
	var pieces []phrase
	start := 0
	for i := 0; i <= len(p); i++ {
		if i == len(p) || separators.Has(p[i].Word) && !p[i].Hyphenated {
			if i > start {
				pieces = append(pieces, p[start:i])
			}
			start = i + 1
		}
	}
	return pieces
}
