package discover

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var update = flag.Bool("update", false, "rewrite weights.txt")

// TestWeights fits the weights afresh, and checks that those in use are about the same.
func TestWeights(t *testing.T) {
	puzzles := slices.Concat(discoveryCases(t, "sure"), discoveryCases(t, "hard"), keyedPuzzles(t, "testdata/chatty.jsonl"), keyedPuzzles(t, "../../corpus/puzzles/magazine.jsonl"))
	embedded, fitted := weights(), map[string]float64{}
	defer func(old func() map[cue]float64) { weights = old }(weights)
	weights = func() map[cue]float64 { return fitted }
	// The cues of a pair depend on which candidates are likely options, so those weights come first.
	for _, ofPairs := range []bool{false, true} {
		var examples []example
		for _, p := range puzzles {
			found, pairs := examplesOf(t, p)
			if ofPairs {
				found = pairs
			}
			for _, e := range found {
				e.share = min(1, mostPerPuzzle/float64(len(found)))
				examples = append(examples, e)
			}
		}
		maps.Copy(fitted, fit(examples))
	}
	var lines strings.Builder
	for _, name := range slices.Sorted(maps.Keys(fitted)) {
		fmt.Fprintf(&lines, "%.1f\t%s\n", fitted[name], name)
		if !*update {
			assert.InDelta(t, fitted[name], embedded[name], 0.5, "%q: run go test -run TestWeights -update", name)
		}
	}
	if *update {
		require.NoError(t, os.WriteFile("weights.txt", []byte(lines.String()), 0o644))
	}
}

const (
	// mostPerPuzzle is how many examples one puzzle may count for, since its pairs are far from independent.
	mostPerPuzzle = 80
	// stiffness pulls each weight toward 0, so that a rare cue counts for little.
	stiffness = 0.7
)

// example is the cues of a candidate or of a pair, with the truth of the matter.
type example struct {
	evidence
	is             bool
	share, logOdds float64
}

// fit is logistic regression by Newton's method, one weight at a time.
func fit(examples []example) map[string]float64 {
	holders := map[string][]*example{}
	for i, e := range examples {
		for _, name := range e.evidence {
			holders[name] = append(holders[name], &examples[i])
		}
	}
	weights, names := map[string]float64{}, slices.Sorted(maps.Keys(holders))
	for range 60 {
		for _, name := range names {
			slope, curve := -stiffness*weights[name], stiffness
			for _, e := range holders[name] {
				p := 1 / (1 + math.Exp(-e.logOdds))
				if slope, curve = slope-e.share*p, curve+e.share*p*(1-p); e.is {
					slope += e.share
				}
			}
			step := max(-1, min(slope/curve, 1))
			weights[name] += step
			for _, e := range holders[name] {
				e.logOdds += step
			}
		}
	}
	for name, weight := range weights {
		if weights[name] = math.Round(10*weight) / 10; weights[name] == 0 {
			delete(weights, name)
		}
	}
	return weights
}

// keyedPuzzles takes the categories of a file's puzzles from their answers, where those have no gaps.
func keyedPuzzles(t *testing.T, path string) (puzzles []discoveryCase) {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		var c struct {
			Text   string
			Answer [][]string
		}
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		if len(c.Answer) == 0 || slices.ContainsFunc(c.Answer, func(row []string) bool { return len(row) != len(c.Answer[0]) }) {
			continue
		}
		p := discoveryCase{text: c.Text}
		for i := range c.Answer[0] {
			var labels []string
			for _, row := range c.Answer {
				labels = append(labels, row[i])
			}
			p.columns = append(p.columns, sortedLabels(labels))
		}
		puzzles = append(puzzles, p)
	}
	return puzzles
}
