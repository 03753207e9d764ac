package report

import (
	"bufio"
	"io"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestReadingAndSolvingShareOneBudgetInABatch(t *testing.T) {
	const text = "names: Ann, Bob\npets: cat, dog\n1. Ann has the cat."
	for _, c := range []struct {
		budget, reading time.Duration
		want            Status
	}{{time.Hour, time.Minute, Solved}, {time.Hour, time.Hour, Undecided}, {0, time.Hour, Solved}} {
		batch := Batch{Budget: Budget(c.budget)}
		p := batch.load(t.Context(), &batchPuzzle{Text: new(text)})
		assert.Positive(t, p.spent)
		p.spent = c.reading
		assert.Equal(t, c.want, batch.answer(t.Context(), p).status, c)
	}
}

// BenchmarkBatch solves the JSON Lines file named by $BATCH once for each operation.
func BenchmarkBatch(b *testing.B) {
	path := os.Getenv("BATCH")
	if path == "" {
		b.Skip(`set BATCH to a file of puzzles, such as one from "nlsolve generate grid --count 1000 --json"`)
	}
	batch := Batch{Malformed: func(line int, err error) { b.Errorf("line %d: %v", line, err) }}
	for b.Loop() {
		file, err := Open(path)
		require.NoError(b, err)
		_, err = batch.Run(b.Context(), file, bufio.NewWriter(io.Discard))
		require.NoError(b, err)
		file.Close()
	}
}
