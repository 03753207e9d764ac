package export

import (
	"bufio"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func throughText(t *testing.T, p *model.Puzzle) (*model.Puzzle, string) {
	t.Helper()
	text := write(t, "text", p)
	back, err := grammar.Read(t.Context(), text)
	require.NoError(t, err)
	return back, string(text)
}

func TestTextKeepsRandomPuzzles(t *testing.T) {
	for seed := range 500 {
		p := puzzletest.Random(seed)
		back, text := throughText(t, p)
		require.Empty(t, back.Unread(), "seed %d:\n%s", seed, text)
		want, wantFormulas := apartFromFormulas(p)
		got, gotFormulas := apartFromFormulas(back)
		require.Equal(t, want, got, "seed %d:\n%s", seed, text)
		tables := puzzletest.Tables(p)
		for i, f := range wantFormulas {
			require.Nil(t, puzzletest.Differ(p, tables, f, gotFormulas[i]), "seed %d: %s", seed, p.Say(f))
		}
	}
}

// apartFromFormulas divides what the text must keep exactly from what must keep its meaning.
func apartFromFormulas(p *model.Puzzle) (exact []any, formulas []model.Formula) {
	exact = []any{p.Title, p.Family, p.Categories, p.AsksOnly, p.SizeGuessed, p.Assumptions}
	for _, clue := range p.Clues {
		exact, formulas = append(exact, clue.Label), append(formulas, clue.Formula)
		if said := clue.Statement; said != nil {
			exact, formulas = append(exact, said.Speaker), append(formulas, said.Claim, said.Truthful, said.Lying)
		}
	}
	for _, question := range p.Questions {
		exact = append(exact, question.Text, question.Many, question.Table)
		for _, choice := range question.Choices {
			exact, formulas = append(exact, choice.Reply), append(formulas, choice.When)
		}
	}
	return exact, formulas
}

func TestTextPrefersTheFormulaToAStatementThatSaysLess(t *testing.T) {
	p := street()
	p.Clues[0].Statement = &model.Statement{Speaker: "Ann", Claim: p.Clues[0].Formula, Truthful: model.False(), Lying: model.False()}
	back, _ := throughText(t, p)
	assert.Equal(t, p.Clues[0].Formula, back.Clues[0].Formula)
}

func TestTextKeepsUnreadCluesUnread(t *testing.T) {
	p := street()
	p.Clues[0] = model.Clue{Label: "1", Text: "Ann is red.", Formula: model.True(), Problem: &model.Problem{}}
	p.Problems = []model.Problem{{Text: "a drawing", Message: "cannot read"}}
	back, _ := throughText(t, p)
	assert.Len(t, back.Unread(), 2)
}

// sample is a puzzle that was read from English.
type sample struct {
	name string
	*model.Puzzle
}

func (s sample) survivesRoundTrips(t *testing.T) {
	t.Helper()
	solve := func(p *model.Puzzle) []any {
		result, err := solver.Solve(t.Context(), p, solver.Options{Limit: 50})
		require.NoError(t, err, s.name)
		solutions := mapped(result.Solutions, func(table model.Table) string { return fmt.Sprint(answerRows(p, table)) })
		if slices.Sort(solutions); result.Truncated {
			solutions = nil
		}
		return []any{result.Status, solutions, answerRows(p, result.Certain), result.Answers}
	}
	want := solve(s.Puzzle)

	var fromJSON model.Puzzle
	require.NoError(t, fromJSON.UnmarshalJSON(write(t, "json", s.Puzzle)), s.name)
	assert.Equal(t, want, solve(&fromJSON), s.name)

	fromText, text := throughText(t, s.Puzzle)
	require.Empty(t, fromText.Unread(), "%s\n%s", s.name, text)
	assert.Equal(t, want, solve(fromText), "%s\n%s", s.name, text)
}

var sharedFiles = sync.OnceValue(func() []string {
	top, _ := filepath.Glob("../../../shared/cases/*.jsonl")
	liars, _ := filepath.Glob("../../../shared/cases/liars/*.jsonl")
	return append(top, liars...)
})

// sharedSamples reads one case in every step of a file, and keeps those that are read in full.
func sharedSamples(t *testing.T, path string, step int) (samples []sample) {
	file, err := os.Open(path)
	require.NoError(t, err)
	defer file.Close()
	scanner := bufio.NewScanner(file)
	scanner.Buffer(nil, 2*model.MaxTextBytes)
	for i := 0; scanner.Scan(); i++ {
		if i%step != 0 {
			continue
		}
		var c struct{ ID, Text string }
		require.NoError(t, json.Unmarshal(scanner.Bytes(), &c))
		samples = appendIfRead(t, samples, c.ID, c.Text)
	}
	require.NoError(t, scanner.Err())
	return samples
}

// eachSharedFile runs a test that returns the number of cases it checked.
func eachSharedFile(t *testing.T, test func(t *testing.T, path string) int) {
	if len(sharedFiles()) == 0 {
		t.Skip("the shared cases are not at ../shared beside the repository")
	}
	var checked atomic.Int64
	t.Cleanup(func() {
		t.Logf("%d checked", checked.Load())
		assert.Positive(t, checked.Load())
	})
	for _, path := range sharedFiles() {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			checked.Add(int64(test(t, path)))
		})
	}
}

func TestRoundTripsOfSharedCases(t *testing.T) {
	eachSharedFile(t, func(t *testing.T, path string) int {
		samples := sharedSamples(t, path, 1)
		for _, s := range samples {
			s.survivesRoundTrips(t)
		}
		return len(samples)
	})
}

func TestProgramsOnSharedCases(t *testing.T) {
	clingo.skipIfAbsent(t)
	gecode.skipIfAbsent(t)
	eachSharedFile(t, func(t *testing.T, path string) int {
		samples, compared := sharedSamples(t, path, 10), 0
		for other, count := range map[*peer]int{&clingo: 12, &gecode: 4} {
			for i := 0; i < len(samples); i += (len(samples) + count - 1) / count {
				if other.agrees(t, samples[i].name, samples[i].Puzzle) {
					compared++
				}
			}
		}
		return compared
	})
}

// corpusSamples are the whole puzzles of the built-in corpus that are read in full.
func corpusSamples(t *testing.T) (samples []sample) {
	paths, err := filepath.Glob("../../corpus/puzzles/*.txt")
	require.NoError(t, err)
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		samples = appendIfRead(t, samples, path, string(text))
	}
	require.NotEmpty(t, samples)
	return samples
}

func appendIfRead(t *testing.T, samples []sample, name, text string) []sample {
	if p, err := grammar.Read(t.Context(), []byte(text)); err == nil && len(p.Unread()) == 0 {
		return append(samples, sample{name, p})
	}
	return samples
}

func TestRoundTripsOfTheCorpus(t *testing.T) {
	for _, s := range corpusSamples(t) {
		s.survivesRoundTrips(t)
	}
}

func TestProgramsOnTheCorpus(t *testing.T) {
	samples := corpusSamples(t)
	for _, other := range []peer{clingo, gecode} {
		t.Run(other.program, func(t *testing.T) {
			other.skipIfAbsent(t)
			t.Parallel()
			compared := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !other.agrees(t, s.name, s.Puzzle) })
			assert.Greater(t, len(compared), len(samples)*3/4)
		})
	}
}
