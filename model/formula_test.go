package model_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
)

// The constructors simplify. Each must still mean what its operator says, on every table.
func TestConstructorsKeepTheMeaning(t *testing.T) {
	for seed := range 60 {
		p := puzzletest.Random(seed)
		tables := puzzletest.Tables(p)
		pool := []model.Formula{model.True(), model.False(), p.Clues[0].Formula, p.Clues[len(p.Clues)-1].Formula}
		for i := range len(pool) * len(pool) {
			a, b := pool[i/len(pool)], pool[i%len(pool)]
			least, most := seed%4-1, seed/4%5-1
			for _, table := range tables[:min(len(tables), 40)] {
				x, y := p.Holds(a, table), p.Holds(b, table)
				held := len(slices.DeleteFunc([]bool{x, y, x}, func(holds bool) bool { return !holds }))
				var got [6]bool
				for j, f := range []model.Formula{model.Not(a), model.And(a, b), model.Or(a, b), model.If(a, b), model.Iff(a, b), model.Count(least, most, a, b, a)} {
					got[j] = p.Holds(f, table)
				}
				require.Equal(t, [6]bool{!x, x && y, x || y, !x || y, x == y, least <= held && held <= most}, got, "seed %d", seed)
			}
		}
	}
}

func TestIsWithinOneCategory(t *testing.T) {
	ann, bob := model.Ref{Option: 0}, model.Ref{Option: 1}
	assert.True(t, model.Is(ann, ann).IsTrue())
	assert.True(t, model.Is(ann, bob).IsFalse())
}

func TestFactsAreThoseStatedOutright(t *testing.T) {
	a, b := model.Is(model.Ref{}, model.Ref{Category: 1}), model.Is(model.Ref{}, model.Ref{Category: 2})
	f := model.And(a, model.Or(a, b), model.And(model.Not(b), model.True()))
	assert.Len(t, f.Conjuncts(), 3)
	assert.Equal(t, []model.Fact{a.Fact, model.Not(b).Fact}, f.Facts())
	assert.Len(t, model.Not(model.Or(a, b)).Facts(), 2, "neither ... nor is two facts")
}
