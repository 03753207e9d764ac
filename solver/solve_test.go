package solver_test

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func ref(category, option int) model.Ref { return model.Ref{Category: category, Option: option} }

func solve(t testing.TB, p *model.Puzzle, opts solver.Options) *solver.Result {
	t.Helper()
	result, err := solver.Solve(t.Context(), p, opts)
	require.NoError(t, err)
	return result
}

func emptyGrid(size, categories int) *maker {
	m := newMaker(0)
	for range categories {
		m.addCategory(model.OneToOne, size)
	}
	return m
}

func TestSolveAgreesWithBruteForce(t *testing.T) {
	seen := map[solver.Status]int{}
	for seed := range 3000 {
		p := smallPuzzle(seed, seed%2 == 1)
		all := bruteForce(p)
		want := looks(p, all...)
		result := solve(t, p, solver.Options{Limit: 5000})
		require.Equal(t, want, looks(p, result.Solutions...), "seed %d", seed)
		require.Len(t, result.Solutions, len(want), "seed %d", seed)

		result = solve(t, p, solver.Options{})
		require.Equal(t, []solver.Status{solver.Contradictory, solver.Solved, solver.Ambiguous}[min(len(want), 2)], result.Status, "seed %d", seed)
		require.Equal(t, len(want) > 2, result.Truncated, "seed %d", seed)
		if seen[result.Status]++; len(want) == 0 {
			requireMinimalConflict(t, p, result.Conflict)
		} else {
			requireCertain(t, p, result.Certain, all, seed)
		}
	}
	for _, status := range []solver.Status{solver.Contradictory, solver.Solved, solver.Ambiguous} {
		assert.Greater(t, seen[status], 50, status)
	}
}

func requireMinimalConflict(t *testing.T, p *model.Puzzle, conflict []int) {
	require.Empty(t, bruteForce(withClues(p, conflict)))
	for i := range conflict {
		require.NotEmpty(t, bruteForce(withClues(p, slices.Delete(slices.Clone(conflict), i, i+1))))
	}
}

// requireCertain checks that each row is found in every solution, and that a
// row with a name shows all that the solutions share.
func requireCertain(t *testing.T, p *model.Puzzle, certain model.Table, all []model.Table, seed int) {
	require.Len(t, certain, p.Size())
	for _, row := range certain {
		look := rowLook(p, row)
		for _, table := range all {
			require.True(t, slices.ContainsFunc(table, func(r []int) bool {
				return slices.EqualFunc(look, rowLook(p, r), func(a, b string) bool { return a == "-" || a == b })
			}), "seed %d: %q is not in %v", seed, look, table)
		}
		for c, label := range look {
			if label != "" && label != "-" && p.Categories[c].Kind == model.OneToOne {
				require.Equal(t, sharedLook(p, ref(c, row[c]), all), look, "seed %d", seed)
			}
		}
	}
}

func sharedLook(p *model.Puzzle, entity model.Ref, all []model.Table) []string {
	shared := rowLook(p, all[0][all[0].Row(entity)])
	for _, table := range all {
		for c, label := range rowLook(p, table[table.Row(entity)]) {
			if label != shared[c] {
				shared[c] = "-"
			}
		}
	}
	return shared
}

func TestLargeGridWithNoCluesIsAmbiguous(t *testing.T) {
	result := solve(t, emptyGrid(20, 10).p, solver.Options{})
	assert.Equal(t, solver.Ambiguous, result.Status)
	assert.Equal(t, []int{7, -1, -1, -1, -1, -1, -1, -1, -1, -1}, result.Certain[7])
}

func TestSwapsOfUnnamedOptionsAreNotEnumerated(t *testing.T) {
	m := emptyGrid(16, 4)
	for c, category := range m.p.Categories {
		for i := range category.Options[1:] {
			category.Options[i+1].Label = ""
		}
		m.addClue(model.Is(ref(0, 0), ref(c, 0)))
	}
	assert.Equal(t, solver.Solved, solve(t, m.p, solver.Options{}).Status)
}

func TestUnnamedEntitiesShowWhatIsCertain(t *testing.T) {
	m := emptyGrid(4, 3)
	m.p.Categories[0].Options[2].Label, m.p.Categories[0].Options[3].Label = "", ""
	m.addClue(model.And(model.Is(ref(1, 0), ref(2, 0)), model.Not(model.Is(ref(0, 0), ref(1, 0))), model.Not(model.Is(ref(0, 1), ref(1, 0)))))
	assert.Equal(t, model.Table{{0, -1, -1}, {1, -1, -1}, {2, 0, 0}, {3, -1, -1}}, solve(t, m.p, solver.Options{}).Certain)
}

func TestRowsGoByPosition(t *testing.T) {
	m := emptyGrid(2, 2)
	m.p.Categories[1].Position = true
	m.addClue(model.Compare(model.Value(ref(0, 1), 1), model.Less, model.Value(ref(0, 0), 1)))
	certain := solve(t, m.p, solver.Options{}).Certain
	assert.Equal(t, []int{1, 0}, []int{certain[0][0], certain[1][0]})
}

func TestQuestions(t *testing.T) {
	m := emptyGrid(3, 2)
	m.addClue(model.Is(ref(0, 1), ref(1, 0)))
	who := func(when func(model.Ref) model.Formula) (choices []model.Choice) {
		for i, option := range m.p.Categories[0].Options {
			choices = append(choices, model.Choice{Reply: option.Label, When: when(ref(0, i))})
		}
		return choices
	}
	m.p.AsksOnly = true
	m.p.Questions = []model.Question{
		{Choices: who(func(r model.Ref) model.Formula { return model.Is(r, ref(1, 0)) })},
		{Choices: who(func(r model.Ref) model.Formula { return model.Not(model.Is(r, ref(1, 0))) }), Many: true},
	}
	result := solve(t, m.p, solver.Options{})
	assert.Equal(t, solver.Solved, result.Status)
	assert.Equal(t, []solver.Answer{{Text: "a1", Settled: true}, {Text: "a0 and a2", Settled: true}}, result.Answers)

	m.p.Questions = []model.Question{{Table: true}, {Choices: who(func(r model.Ref) model.Formula { return model.Is(r, ref(1, 1)) }), Many: true}}
	result = solve(t, m.p, solver.Options{})
	assert.Equal(t, solver.Ambiguous, result.Status)
	assert.Equal(t, []solver.Answer{{}, {}}, result.Answers)

	m.addClue(model.Is(ref(0, 0), ref(1, 1)))
	assert.Equal(t, "a0: b1; a1: b0; a2: b2", solve(t, m.p, solver.Options{}).Answers[0].Text)
}

func TestLongSumsAreBounded(t *testing.T) {
	m := emptyGrid(12, 2)
	sum := model.Number(0)
	for i := range 6 {
		sum = model.Arithmetic(model.TermPlus, sum, model.Value(ref(0, i), 1))
	}
	m.addClue(model.Compare(sum, model.Equal, model.Number(21)))
	assert.Equal(t, solver.Ambiguous, solve(t, m.p, solver.Options{Brief: true}).Status)
}

func TestDeadlineAndCancel(t *testing.T) {
	late, stop := context.WithDeadline(t.Context(), time.Now().Add(-time.Second))
	defer stop()
	result, err := solver.Solve(late, emptyGrid(3, 2).p, solver.Options{})
	require.NoError(t, err)
	assert.Equal(t, solver.Undecided, result.Status)

	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	_, err = solver.Solve(cancelled, emptyGrid(3, 2).p, solver.Options{})
	assert.ErrorIs(t, err, context.Canceled)
}

func TestUnevenCategoriesAreRefused(t *testing.T) {
	m := emptyGrid(3, 1)
	m.addCategory(model.OneToOne, 4)
	_, err := solver.Solve(t.Context(), m.p, solver.Options{})
	assert.ErrorContains(t, err, `category "b" has 4 options`)
}

func TestAFormulaOffTheGridIsRefused(t *testing.T) {
	m := emptyGrid(3, 2)
	m.addClue(model.Is(ref(0, -2), ref(1, 0)))
	_, err := solver.Solve(t.Context(), m.p, solver.Options{})
	assert.ErrorContains(t, err, "clue 1 speaks of an option that the puzzle does not have")
}
