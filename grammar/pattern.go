package grammar

import (
	"iter"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/nlsolve/nlsolve/internal/memo"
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
	// second has the marks of the words that can follow the one that it is indexed by.
	second uint64
}

type patternStep struct {
	words           []string
	optional, ahead bool
	// marks has the markOf each word that can match, and turns most others away at once.
	marks uint64
}

func markOf(word string) uint64 {
	if word == "" {
		return 1
	}
	return 1 << ((uint(word[0])*7 + uint(word[len(word)-1])*3 + uint(len(word))) % 64)
}

// opening is the wordings that can start with one word. A puzzle uses few of
// the vocabulary's words, so they are compiled when they are first asked for.
type opening struct {
	wordings []wording
	once     sync.Once
	patterns []*pattern
}

type wording struct {
	*entry
	text string
}

// vocabulary indexes every wording by the words that it can start with.
var vocabulary = sync.OnceValue(func() map[string]*opening {
	index := make(map[string]*opening, 896)
	for _, table := range [][]entry{
		functionWords, placeWords, orderWords, comparisonWords(), mutualWords, traitWords, spellingWords, unknownWords,
	} {
		for i := range table {
			for text := range strings.SplitSeq(table[i].wordings, ",") {
				for word := range firstWords(text) {
					o := index[word]
					if o == nil {
						o = new(opening)
						index[word] = o
					}
					o.wordings = append(o.wordings, wording{&table[i], text})
				}
			}
		}
	}
	return index
})

// firstWords yields the words of a wording's steps, up to the first that cannot be left out.
func firstWords(wording string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range strings.FieldsSeq(wording) {
			if field == ">" {
				continue
			}
			words, optional := splitField(field)
			for word := range strings.SplitSeq(words, "|") {
				if !yield(word) {
					return
				}
			}
			if !optional {
				return
			}
		}
	}
}

// patternsFrom gives the patterns that can start with a word.
func patternsFrom(word string) []*pattern {
	o := vocabulary()[word]
	if o == nil {
		return nil
	}
	o.once.Do(func() {
		for _, w := range o.wordings {
			steps := compileWording(w.text)
			o.patterns = append(o.patterns, &pattern{w.entry, steps, marksAfter(word, steps)})
		}
	})
	return o.patterns
}

// marksAfter gives the marks of the words that can come second, when word comes first.
func marksAfter(word string, steps []patternStep) (marks uint64) {
	for i, step := range steps {
		if step.marks&markOf(word) != 0 || word == "#" || word == "#th" {
			marks |= firstMarks(steps[i+1:])
		}
		if !step.optional {
			break
		}
	}
	return marks
}

func firstMarks(steps []patternStep) (marks uint64) {
	for _, step := range steps {
		if marks |= step.marks; !step.optional {
			return marks
		}
	}
	return math.MaxUint64
}

func splitField(field string) (words string, optional bool) {
	if field == "?" {
		return field, false
	}
	return strings.CutSuffix(strings.ReplaceAll(field, "COMMA", ","), "?")
}

func compileWording(wording string) []patternStep {
	var steps []patternStep
	ahead := false
	for field := range strings.FieldsSeq(wording) {
		if field == ">" {
			ahead = true
			continue
		}
		words, optional := splitField(field)
		step := patternStep{words: strings.Split(words, "|"), optional: optional, ahead: ahead}
		for _, word := range step.words {
			if step.marks |= markOf(word); word == "ANY" || word == "_" || word == "#" || word == "#th" {
				step.marks = math.MaxUint64
			}
		}
		steps = append(steps, step)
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
	patterns := [3][]*pattern{2: patternsFrom(l.words[i])}
	if q, n := l.quantityAt(i); n > 0 && q.Form <= quantity.Ordinal {
		patterns[0], patterns[1] = patternsFrom("#"), patternsFrom("#th")
	}
	var found []phraseMatch
	next := uint64(math.MaxUint64)
	if i+1 < len(l.words) {
		next = markOf(l.words[i+1])
	}
	for _, list := range patterns {
		for _, p := range list {
			if p.second&next == 0 {
				continue
			}
			end, number := l.matchSteps(p.steps, i)
			if end > i && !slices.ContainsFunc(found, func(f phraseMatch) bool { return f.entry == p.entry && f.length == end-i }) {
				found = append(found, phraseMatch{p.entry, end - i, number})
			}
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
	if n, value := l.matchStep(&steps[0], i); n > 0 {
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

func (l *labeller) matchStep(step *patternStep, i int) (length int, number float64) {
	if i >= len(l.words) {
		if slices.Contains(step.words, "END") {
			return 1, 0
		}
		return 0, 0
	}
	if step.marks&markOf(l.words[i]) == 0 {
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
			if q, n := l.numberAt(i); n > 0 && (word == "#" && q.Form == quantity.Cardinal || word == "#th" && q.Form == quantity.Ordinal) {
				return n, q.Value
			}
		}
	}
	return 0, 0
}

// numberAt is the quantity that the word at i is by itself.
func (l *labeller) numberAt(i int) (quantity.Quantity, int) {
	if q, n := l.quantityAt(i); n <= 1 {
		return q, n
	}
	alone := lonelyNumbers.Get(l.words[i], func(word string) lonelyNumber {
		q, n := quantity.Read([]string{word})
		return lonelyNumber{q, n}
	})
	return alone.Quantity, alone.length
}

type lonelyNumber struct {
	quantity.Quantity
	length int
}

var lonelyNumbers memo.Table[lonelyNumber]
