package discover

import (
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/nlp"
)

// examplesOf judges a puzzle's candidates, and the pairs of them that are options, by its true categories.
func examplesOf(t *testing.T, c discoveryCase) (options, pairs []example) {
	doc, err := nlp.Layout(context.Background(), []byte(c.text))
	require.NoError(t, err)
	var columns [][]string
	for _, column := range c.columns {
		columns = append(columns, strings.Split(column, ", "))
	}
	f, _ := newFinder(t.Context(), doc)
	f.size = len(columns[0])
	candidates := f.candidates(f.readDeclarations())
	homes := homesOf(candidates, slices.DeleteFunc(columns, f.declares))
	m := f.newComparer(candidates)
	for i, a := range candidates {
		if homes[i] != unclear {
			options = append(options, example{evidence: a.evidence, is: homes[i] != homeless})
		}
		for j, b := range candidates[:i] {
			if homes[i] >= 0 && homes[j] >= 0 && a.mayJoin(b) {
				pairs = append(pairs, example{evidence: m.compare(nil, a, b), is: homes[i] == homes[j]})
			}
		}
	}
	return options, pairs
}

// declares reports whether a column is one of the groups that the text lists or declares, or is of places.
func (f *finder) declares(column []string) bool {
	return slices.ContainsFunc(f.groups, func(g *group) bool {
		missing := slices.DeleteFunc(slices.Clone(column), func(label string) bool {
			return slices.ContainsFunc(g.options, func(o *option) bool { return overlap(o.label, label) > 0 })
		})
		return 2*len(missing) < len(column)
	})
}

const (
	homeless = -1
	// unclear is for a candidate that fits several options, or that is a second name for one.
	unclear = -2
)

// homesOf gives the column of each candidate.
func homesOf(candidates []*candidate, columns [][]string) []int {
	homes := slices.Repeat([]int{homeless}, len(candidates))
	fits := make([]float64, len(candidates))
	for column, labels := range columns {
		for _, label := range labels {
			fit := func(c *candidate) float64 { return overlap(c.value.spelling(), label) }
			best := 0.0
			for _, c := range candidates {
				best = max(best, fit(c))
			}
			for i, c := range candidates {
				switch {
				case fit(c) == 0, fit(c) < fits[i]:
				case fit(c) == best && fit(c) > fits[i]:
					homes[i], fits[i] = column, best
				case fit(c) == best, homes[i] == homeless:
					homes[i] = unclear
				}
			}
		}
	}
	// The key may name an event by a noun that only trails after the one that stands for it.
	for i, c := range candidates {
		s := c.sightings[0]
		chief := slices.IndexFunc(candidates, func(other *candidate) bool {
			return other.seen(func(o *sighting) bool { return o.slot == s.slot && o.isNeeded() })
		})
		if homes[i] >= 0 && s.company() == "trailing" && chief >= 0 && homes[chief] == homeless {
			homes[i], homes[chief] = homeless, homes[i]
		}
	}
	return homes
}

// overlap is the share of their words that two labels have in common.
func overlap(a, b string) float64 {
	words := func(label string) (stems []string) {
		for _, word := range strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return strings.ContainsRune(" .'’", r) }) {
			if tag := closedClasses()[word]; word != "s" && (len(label) < 3 || tag != title && tag != determiner && tag != preposition) {
				stems = append(stems, stem(word))
			}
		}
		return stems
	}
	x, y := words(a), words(b)
	shared := len(slices.DeleteFunc(slices.Clone(x), func(word string) bool { return !slices.Contains(y, word) }))
	return float64(shared) / float64(max(len(x), len(y), 1))
}
