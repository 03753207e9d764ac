package solver_test

import (
	"fmt"
	"testing"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// benchPuzzles is how many seeded puzzles a benchmark goes round. Its time is for one.
const benchPuzzles = 4

func benchmark(b *testing.B, build func(seed int) *model.Puzzle, run func(*model.Puzzle)) {
	var puzzles []*model.Puzzle
	for seed := range benchPuzzles {
		puzzles = append(puzzles, build(seed))
	}
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		run(puzzles[i%benchPuzzles])
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		name             string
		build            func(testing.TB, int, int, int) *model.Puzzle
		size, categories int
	}{
		{"no spare clue", soundGrid, 5, 4},
		{"no spare clue", soundGrid, 8, 9},
		{"many clues", crowdedGrid, 20, 11},
		{"no clues", func(_ testing.TB, _, size, n int) *model.Puzzle { return emptyGrid(size, n).p }, 20, 10},
	} {
		b.Run(fmt.Sprintf("%dx%d %s", c.size, c.categories, c.name), func(b *testing.B) {
			benchmark(b, func(seed int) *model.Puzzle { return c.build(b, seed, c.size, c.categories) },
				func(p *model.Puzzle) { solve(b, p, solver.Options{}) })
		})
	}
}

func BenchmarkExplain(b *testing.B) {
	benchmark(b, func(seed int) *model.Puzzle { return soundGrid(b, seed, 5, 4) }, func(p *model.Puzzle) { explain(b, p) })
}
