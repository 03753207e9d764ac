package solver_test

import (
	"slices"
	"testing"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// plantedGrid has clues of the published kinds, all true of one table, until that table is the only solution.
// The last category is the scale.
func plantedGrid(t testing.TB, seed, size, categories, cluesAtATime int) *model.Puzzle {
	m := newMaker(seed)
	table := make(model.Table, size)
	for c := range categories {
		m.addCategory(model.OneToOne, size).Ordered = c == categories-1
		for row, option := range m.Perm(size) {
			table[row] = append(table[row], option)
		}
	}
	for solve(t, m.p, solver.Options{Brief: true}).Status != solver.Solved {
		for want := len(m.p.Clues) + cluesAtATime; len(m.p.Clues) < want; {
			if f := m.gridClue(); !f.IsTrue() && m.p.Holds(f, table) {
				m.addClue(f)
			}
		}
	}
	return m.p
}

// crowdedGrid is a planted grid with three clues for each option.
func crowdedGrid(t testing.TB, seed, size, categories int) *model.Puzzle {
	return plantedGrid(t, seed, size, categories, 3*size*categories)
}

// soundGrid is a planted grid with no needless clue.
func soundGrid(t testing.TB, seed, size, categories int) *model.Puzzle {
	p := plantedGrid(t, seed, size, categories, size*categories)
	for i := len(p.Clues) - 1; i >= 0; i-- {
		all := p.Clues
		p.Clues = slices.Delete(slices.Clone(all), i, i+1)
		if solve(t, p, solver.Options{Brief: true}).Status != solver.Solved {
			p.Clues = all
		}
	}
	return p
}

func (m *maker) gridClue() model.Formula {
	scale := len(m.p.Categories) - 1
	option := func() model.Ref { return m.option(m.IntN(scale + 1)) }
	a, b, c, d := option(), option(), option(), option()
	x, y := model.Value(m.option(m.IntN(scale)), scale), model.Value(m.option(m.IntN(scale)), scale)
	step := model.Number(float64(1 + m.IntN(2)))
	return pick(m,
		model.Is(a, b),
		pick(m, model.True(), model.True(), model.Not(model.Is(a, b))),
		model.Count(1, 1, model.Is(a, b), model.Is(a, c)),
		model.Or(model.And(model.Is(a, c), model.Is(b, d)), model.And(model.Is(a, d), model.Is(b, c))),
		pick(m, model.True(), model.Compare(x, model.Less, y)),
		model.Compare(x, model.Equal, model.Arithmetic(model.TermPlus, y, step)),
		model.Compare(model.Arithmetic(model.TermGap, x, y), model.Equal, step))
}
