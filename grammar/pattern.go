package grammar

import (
	"slices"
	"strings"
	"sync"

	"github.com/nlsolve/nlsolve/internal/quantity"
)

// entry is a line of the vocabulary: the wordings that have one kind and sense.
//
// Wordings are separated by commas. In each, "a|b" is either word, "a?" may be
// left out, "#" is a number, "#th" an ordinal, and "_" any one word that names
// no option and has no entry of its own. "COMMA" is a comma, "ANY" a letter
// and "END" the end. Words after ">" must follow, but are not taken.
type entry struct {
	kind     kind
	sense    string
	wordings string
}

// pattern is one wording of an entry.
type pattern struct {
	*entry
	steps []patternStep
}

type patternStep struct {
	words           []string
	optional, ahead bool
}

// vocabulary indexes every pattern by the words that it can start with.
var vocabulary = sync.OnceValue(func() map[string][]*pattern {
	index := map[string][]*pattern{}
	for _, table := range [][]entry{
		functionWords, placeWords, orderWords, comparisonWords(), mutualWords, traitWords, spellingWords, unknownWords,
	} {
		for i := range table {
			for wording := range strings.SplitSeq(table[i].wordings, ",") {
				p := &pattern{entry: &table[i], steps: compileWording(wording)}
				for _, step := range p.steps {
					for _, word := range step.words {
						index[word] = append(index[word], p)
					}
					if !step.optional {
						break
					}
				}
			}
		}
	}
	return index
})

func compileWording(wording string) []patternStep {
	var steps []patternStep
	ahead := false
	for field := range strings.FieldsSeq(wording) {
		if field == ">" {
			ahead = true
			continue
		}
		words, optional := strings.CutSuffix(field, "?")
		if words == "" {
			words, optional = "?", false
		}
		steps = append(steps, patternStep{strings.Split(strings.ReplaceAll(words, "COMMA", ","), "|"), optional, ahead})
	}
	return steps
}

// phraseMatch is a pattern found in a sentence.
type phraseMatch struct {
	*entry
	length int
	number float64
}

// phrasesAt finds the entries that match from i, the longest first and then in the order of the vocabulary.
func (l *labeller) phrasesAt(i int) []phraseMatch {
	patterns := vocabulary()[l.words[i]]
	if q, n := l.quantityAt(i); n > 0 && q.Form <= quantity.Ordinal {
		patterns = slices.Concat(vocabulary()["#"], vocabulary()["#th"], patterns)
	}
	var found []phraseMatch
	for _, p := range patterns {
		end, number := l.matchSteps(p.steps, i)
		if end > i && !slices.ContainsFunc(found, func(f phraseMatch) bool { return f.entry == p.entry && f.length == end-i }) {
			found = append(found, phraseMatch{p.entry, end - i, number})
		}
	}
	slices.SortStableFunc(found, func(a, b phraseMatch) int { return b.length - a.length })
	return found
}

// matchSteps returns the end of the longest match from i, or -1.
func (l *labeller) matchSteps(steps []patternStep, i int) (end int, number float64) {
	if len(steps) == 0 {
		return i, 0
	}
	end = -1
	if n, value := l.matchStep(steps[0], i); n > 0 {
		if end, number = l.matchSteps(steps[1:], i+n); end >= 0 && steps[0].ahead {
			end = i
		}
		if !steps[0].ahead {
			number = max(number, value)
		}
	}
	if steps[0].optional {
		if without, value := l.matchSteps(steps[1:], i); without > end {
			return without, value
		}
	}
	return end, number
}

func (l *labeller) matchStep(step patternStep, i int) (length int, number float64) {
	if i >= len(l.words) {
		if slices.Contains(step.words, "END") {
			return 1, 0
		}
		return 0, 0
	}
	for _, word := range step.words {
		switch word {
		case l.words[i]:
			if word != "#" && word != "_" {
				return 1, 0
			}
		case "ANY":
			if len(l.words[i]) == 1 && l.tokens[i].IsWord() || l.words[i] == "vowel" || l.words[i] == "consonant" {
				return 1, 0
			}
		case "_":
			if l.isOpen(i) {
				return 1, 0
			}
		case "#", "#th":
			form := map[string]quantity.Form{"#": quantity.Cardinal, "#th": quantity.Ordinal}[word]
			if q, n := quantity.Read(l.words[i : i+1]); n > 0 && q.Form == form {
				return n, q.Value
			}
		}
	}
	return 0, 0
}
