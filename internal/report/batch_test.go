package report

import (
	"bufio"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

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
