package proofcheck_test

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/internal/proofcheck"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

var casesFolder = flag.String("cases", "../../../shared/cases", "the folder of published puzzles, as JSON Lines")

type puzzleCase struct {
	ID, Text, Status string
	puzzle           *model.Puzzle
}

// readCases reads the puzzles of a file, leaving out any that are not fully read.
func readCases(t testing.TB, path string) (cases []puzzleCase) {
	data, err := os.ReadFile(path)
	if os.IsNotExist(err) {
		t.Skipf("the published puzzles are not at %s", path)
	}
	require.NoError(t, err)
	for line := range strings.Lines(string(data)) {
		var c puzzleCase
		require.NoError(t, json.Unmarshal([]byte(line), &c))
		if c.puzzle, err = grammar.Read(t.Context(), []byte(c.Text)); err == nil && len(c.puzzle.Unread()) == 0 {
			cases = append(cases, c)
		}
	}
	return cases
}

func explain(t testing.TB, p *model.Puzzle) *solver.Explanation {
	e, err := solver.Explain(t.Context(), p)
	require.NoError(t, err)
	return e
}

// flatten lists steps with those inside them.
func flatten(steps []solver.Step) (all []solver.Step) {
	for _, step := range steps {
		all = append(append(all, step), flatten(step.Steps)...)
	}
	return all
}

func uses(e *solver.Explanation, technique solver.Technique) bool {
	return slices.ContainsFunc(flatten(e.Steps), func(s solver.Step) bool { return s.Technique == technique })
}

func checkProof(t *testing.T, id string, p *model.Puzzle) {
	e := explain(t, p)
	assert.NoError(t, proofcheck.Steps(p, e.Steps), id)
	switch e.Status {
	case solver.Solved:
		assert.False(t, uses(e, solver.Search), "%s has a step by search", id)
	case solver.Contradictory:
		assert.True(t, e.Steps[len(e.Steps)-1].Impossible, id)
		assertMinimalClash(t, id, p, e.Conflict)
	}
}

// assertMinimalClash relies on the checked chain for the clash itself, and on checked tables for the rest.
func assertMinimalClash(t *testing.T, id string, p *model.Puzzle, conflict []int) {
	for _, dropped := range append([]int{solver.NoClue}, conflict...) {
		part := *p
		part.Clues = nil
		for _, i := range conflict {
			if i != dropped {
				part.Clues = append(part.Clues, p.Clues[i])
			}
		}
		if dropped == solver.NoClue {
			e := explain(t, &part)
			assert.Equal(t, solver.Contradictory, e.Status, id)
			assert.NoError(t, proofcheck.Steps(&part, e.Steps), id)
			continue
		}
		result, err := solver.Solve(t.Context(), &part, solver.Options{Brief: true})
		require.NoError(t, err)
		assert.True(t, slices.ContainsFunc(result.Solutions, part.Satisfies), "%s still clashes without clue %s", id, p.Clues[dropped].Label)
	}
}

func TestCorpus(t *testing.T) {
	paths, err := filepath.Glob("../../corpus/puzzles/*.txt")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		p, err := grammar.Read(t.Context(), data)
		require.NoError(t, err, path)
		if len(p.Categories) > 0 {
			checkProof(t, path, p)
		}
	}
}

func TestPublishedPuzzles(t *testing.T) {
	grids, _ := filepath.Glob(filepath.Join(*casesFolder, "*.jsonl"))
	liars, _ := filepath.Glob(filepath.Join(*casesFolder, "liars", "*.jsonl"))
	if len(grids) == 0 {
		t.Skipf("the published puzzles are not at %s", *casesFolder)
	}
	for _, path := range append(grids, liars...) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			cases := readCases(t, path)
			for _, c := range cases {
				checkProof(t, c.ID, c.puzzle)
			}
			t.Logf("%d puzzles checked", len(cases))
		})
	}
}

// usualGrids are the puzzles of five rows and four categories on which the length of explanations is measured.
func usualGrids(t testing.TB) []puzzleCase {
	cases := slices.DeleteFunc(readCases(t, filepath.Join(*casesFolder, "gridpuzzle.jsonl")), func(c puzzleCase) bool {
		return c.puzzle.Size() != 5 || len(c.puzzle.Categories) != 4
	})
	require.NotEmpty(t, cases)
	return cases
}

func TestExplanationsAreShort(t *testing.T) {
	var lengths []int
	var steps, premises, supposing float64
	for _, c := range usualGrids(t) {
		e := explain(t, c.puzzle)
		all := flatten(e.Steps)
		lengths = append(lengths, len(all))
		for _, step := range all {
			steps, premises = steps+1, premises+float64(len(step.Premises))
		}
		if uses(e, solver.Suppose) {
			supposing++
		}
	}
	slices.Sort(lengths)
	median := lengths[len(lengths)/2]
	t.Logf("%d puzzles: median %d steps, longest %d, %.2f premises a step, %.0f suppose", len(lengths), median, slices.Max(lengths), premises/steps, supposing)
	assert.LessOrEqual(t, median, 40)
	assert.LessOrEqual(t, premises/steps, 3.0)
	assert.Less(t, supposing/float64(len(lengths)), 0.1)
}

// BenchmarkExplainPublished explains one puzzle for each operation, without and with reading its text.
func BenchmarkExplainPublished(b *testing.B) {
	cases := usualGrids(b)
	b.Run("explain", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			explain(b, cases[i%len(cases)].puzzle)
		}
	})
	b.Run("read and explain", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			p, err := grammar.Read(b.Context(), []byte(cases[i%len(cases)].Text))
			require.NoError(b, err)
			explain(b, p)
		}
	})
}
