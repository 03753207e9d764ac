package discover

import (
	_ "embed"
	"strconv"
	"strings"
	"sync"
)

// A cue is one piece of evidence, named in words: "frames: share a noun". Its
// weight is what it adds to the log-odds that a candidate is an option, or that
// two options share a category.
type cue = string

// weightLines has a line for each cue, with its weight. TestWeights fits them to the puzzles in testdata and the corpus.
//
//go:embed weights.txt
var weightLines string

var weights = sync.OnceValue(func() map[cue]float64 {
	table := make(map[cue]float64, strings.Count(weightLines, "\n"))
	for line := range strings.Lines(weightLines) {
		weight, name, _ := strings.Cut(strings.TrimSpace(line), "\t")
		table[name], _ = strconv.ParseFloat(weight, 64)
	}
	return table
})

// evidence is the cues that hold of a candidate or of a pair.
type evidence []cue

// note adds a cue if it holds.
func (e *evidence) note(holds bool, name cue) {
	if holds {
		*e = append(*e, name)
	}
}

// add adds the cue that an aspect gives, if it gives one.
func (e *evidence) add(aspect, value string) {
	if value != "" {
		*e = append(*e, aspect+": "+value)
	}
}

func (e evidence) weight() float64 {
	table, sum := weights(), 0.0
	for _, name := range e {
		sum += table[name]
	}
	return sum
}

// both names two values in either order.
func both(a, b string) string { return min(a, b) + " / " + max(a, b) }
