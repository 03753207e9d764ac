package grammar

import (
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
	// second and third have the marks of the words that can come in those places.
	second, third uint64
}

type patternStep struct {
	// words are as the wording has them, with "|" between.
	words           string
	optional, ahead bool
	// wild says that one of the words stands for others, as "#" does.
	wild bool
	// marks has the markOf each word that can match, and turns most others away at once.
	marks uint64
}

func (step *patternStep) each(yield func(word string) bool) {
	start := 0
	for i := range len(step.words) {
		if step.words[i] == '|' {
			if !yield(step.words[start:i]) {
				return
			}
			start = i + 1
		}
	}
	yield(step.words[start:])
}

func (step *patternStep) has(word string) bool {
	if step.marks&markOf(word) == 0 && !step.wild {
		return false
	}
	for rest := step.words; ; {
		at := strings.Index(rest, word)
		if end := at + len(word); at >= 0 && (at == 0 || rest[at-1] == '|') && (end == len(rest) || rest[end] == '|') {
			return true
		}
		bar := strings.IndexByte(rest[max(at, 0):], '|')
		if at < 0 || bar < 0 {
			return false
		}
		rest = rest[at+bar+1:]
	}
}

func hashOf(word string) uint {
	if word == "" {
		return 0
	}
	return uint(word[0])*71 + uint(word[len(word)-1])*3 + uint(len(word))*193
}

// numberMark is the mark of every word that starts a quantity, besides its own.
const numberMark = 1 << 63

func markOf(word string) uint64 { return 1 << (hashOf(word) % 63) }

// marksAt gives the marks of the word at i. Past the end it gives all.
func (l *labeller) marksAt(i int) uint64 {
	switch {
	case i >= len(l.words):
		return math.MaxUint64
	case l.spots[i].quantityLength > 0:
		return markOf(l.words[i]) | numberMark
	}
	return markOf(l.words[i])
}

// opening is a word that a wording can start with.
type opening struct {
	*entry
	word, wording string
	// earlier is the place, from 1, of the opening before this one that has the same hash.
	earlier int
}

// openingIndex is a hash table that takes a fifth of the time of a map to fill.
type openingIndex struct {
	openings []opening
	latest   [1024]int
}

// vocabulary indexes every wording by the words that it can start with.
var vocabulary = sync.OnceValue(func() *openingIndex {
	index := &openingIndex{openings: make([]opening, 0, 4096)}
	for _, table := range vocabularyTables() {
		for i := range table {
			for wording := range strings.SplitSeq(table[i].wordings, ",") {
				index.add(&table[i], wording)
			}
		}
	}
	return index
})

// add indexes a wording by the words of its steps, up to the first that cannot be left out.
func (index *openingIndex) add(e *entry, wording string) {
	for field, rest := nextField(wording); field != ""; field, rest = nextField(rest) {
		if field == ">" {
			continue
		}
		words, optional := splitField(field)
		for word := range (&patternStep{words: words}).each {
			latest := &index.latest[hashOf(word)%uint(len(index.latest))]
			index.openings = append(index.openings, opening{e, word, wording, *latest})
			*latest = len(index.openings)
		}
		if !optional {
			return
		}
	}
}

// patternsFrom compiles the patterns that can start with a word, in the order of the vocabulary. A puzzle uses few of its words.
func patternsFrom(word string) (patterns []pattern) {
	index := vocabulary()
	for at := index.latest[hashOf(word)%uint(len(index.latest))]; at > 0; at = index.openings[at-1].earlier {
		if o := &index.openings[at-1]; o.word == word {
			steps := compileWording(o.wording)
			patterns = append(patterns, pattern{o.entry, steps, marksAfter(word, steps, 0), marksAfter(word, steps, 1)})
		}
	}
	slices.Reverse(patterns)
	return patterns
}

// marksAfter gives the marks of the words that can come after a first word and some more.
func marksAfter(word string, steps []patternStep, more int) (marks uint64) {
	for i, step := range steps {
		if step.wild || step.has(word) {
			marks |= marksBeyond(steps[i+1:], more)
		}
		if !step.optional {
			break
		}
	}
	return marks
}

// marksBeyond gives the marks of the words that the steps allow after they have taken some.
func marksBeyond(steps []patternStep, taken int) (marks uint64) {
	for i, step := range steps {
		if taken == 0 {
			marks |= step.marks
		} else {
			marks |= marksBeyond(steps[i+1:], taken-1)
		}
		if !step.optional {
			return marks
		}
	}
	return math.MaxUint64
}

// nextField cuts the first step from a wording.
func nextField(wording string) (field, rest string) {
	start := 0
	for start < len(wording) && wording[start] <= ' ' {
		start++
	}
	end := start
	for end < len(wording) && wording[end] > ' ' {
		end++
	}
	return wording[start:end], wording[end:]
}

func splitField(field string) (words string, optional bool) {
	if field == "?" {
		return field, false
	}
	if strings.IndexByte(field, 'C') >= 0 {
		field = strings.ReplaceAll(field, "COMMA", ",")
	}
	return strings.CutSuffix(field, "?")
}

func compileWording(wording string) []patternStep {
	steps := make([]patternStep, 0, strings.Count(wording, " ")+1)
	ahead := false
	for field, rest := nextField(wording); field != ""; field, rest = nextField(rest) {
		if field == ">" {
			ahead = true
			continue
		}
		words, optional := splitField(field)
		step := patternStep{words: words, optional: optional, ahead: ahead}
		for word := range step.each {
			switch word {
			case "ANY", "_":
				step.marks, step.wild = math.MaxUint64, true
			case "#", "#th":
				step.marks, step.wild = step.marks|numberMark, true
			default:
				step.marks |= markOf(word)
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
	patterns := [3][]pattern{2: l.lexeme(i).patterns}
	if q, n := l.quantityAt(i); n > 0 && q.Form <= quantity.Ordinal {
		patterns[0], patterns[1] = lexemeOf("#").patterns, lexemeOf("#th").patterns
	} else if patterns[2] == nil {
		return nil
	}
	found := make([]phraseMatch, 0, 8)
	second, third := l.marksAt(i+1), l.marksAt(i+2)
	for _, list := range patterns {
		for k := range list {
			p := &list[k]
			if p.second&second == 0 || p.third&third == 0 {
				continue
			}
			end, number := l.matchSteps(p.steps, i)
			if end > i && !slices.ContainsFunc(found, func(f phraseMatch) bool { return f.entry == p.entry && f.length == end-i }) {
				found = append(found, phraseMatch{p.entry, end - i, number})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b phraseMatch) int { return b.length - a.length })
	return append(l.scratch.phrases.take(len(found))[:0], found...)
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
		if step.has("END") {
			return 1, 0
		}
		return 0, 0
	}
	if step.marks&l.marksAt(i) == 0 || !step.wild && !step.has(l.words[i]) {
		return 0, 0
	}
	if !step.wild {
		return 1, 0
	}
	for word := range step.each {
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
