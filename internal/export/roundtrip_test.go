package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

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
func sharedSamples(t *testing.T, path string, step int) []sample {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return lineSamples(t, data, step)
}

func lineSamples(t *testing.T, data []byte, step int) (samples []sample) {
	for chunk := range slices.Chunk(slices.Collect(bytes.Lines(bytes.TrimSpace(data))), step) {
		var c struct{ ID, Text string }
		require.NoError(t, json.Unmarshal(chunk[0], &c))
		samples = appendIfRead(t, samples, c.ID, c.Text)
	}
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
		step := 1
		if filepath.Base(filepath.Dir(path)) == "liars" {
			// These are made by programs, so each file repeats a few shapes.
			step = 10
		}
		samples := sharedSamples(t, path, step)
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
		samples, compared := sharedSamples(t, path, 25), 0
		for other, count := range map[*peer]int{&clingo: 4, &gecode: 1} {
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
	files := os.DirFS("../../corpus")
	require.NoError(t, fs.WalkDir(files, "puzzles", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, path)
		if filepath.Ext(path) == ".jsonl" {
			samples = append(samples, lineSamples(t, data, 1)...)
		} else {
			samples = appendIfRead(t, samples, path, string(data))
		}
		return err
	}))
	require.NotEmpty(t, samples)
	return samples
}

func appendIfRead(t *testing.T, samples []sample, name, text string) []sample {
	if p, err := grammar.Read(t.Context(), []byte(text)); err == nil && len(p.Unread()) == 0 {
		return append(samples, sample{name, p})
	}
	return samples
}

func TestTheWholeCorpus(t *testing.T) {
	t.Parallel()
	samples := corpusSamples(t)
	t.Run("round trips", func(t *testing.T) {
		t.Parallel()
		for _, s := range samples {
			s.survivesRoundTrips(t)
		}
	})
	for _, other := range []peer{clingo, gecode} {
		t.Run(other.program, func(t *testing.T) {
			other.skipIfAbsent(t)
			t.Parallel()
			compared := slices.DeleteFunc(slices.Clone(samples), func(s sample) bool { return !other.agrees(t, s.name, s.Puzzle) })
			assert.Greater(t, len(compared), len(samples)*3/4)
		})
	}
}
