package solver_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/proofcheck"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func explain(t testing.TB, p *model.Puzzle) *solver.Explanation {
	t.Helper()
	e, err := solver.Explain(t.Context(), p)
	require.NoError(t, err)
	return e
}

func allMarks(steps []solver.Step) (marks []model.Fact) {
	for _, step := range steps {
		marks = append(marks, step.Marks...)
	}
	return marks
}

func countTechniques(steps []solver.Step, counts map[solver.Technique]int) {
	for _, step := range steps {
		counts[step.Technique]++
		countTechniques(step.Steps, counts)
	}
}

// tableFacts are the Os that tie each entity's first option to its others.
func tableFacts(table model.Table) (facts []model.Fact) {
	for _, row := range table {
		for c, option := range row[1:] {
			facts = append(facts, model.Fact{Entity: ref(0, row[0]), Attribute: ref(c+1, option), Value: true})
		}
	}
	return facts
}

func TestExplanationsOfOddPuzzlesPassTheProofChecker(t *testing.T) {
	for seed := range 3000 {
		p := smallPuzzle(seed, seed%2 == 1)
		e := explain(t, p)
		require.NoError(t, proofcheck.Steps(p, e.Steps), "seed %d", seed)
		require.Equal(t, e.Status == solver.Contradictory, len(e.Steps) > 0 && e.Steps[len(e.Steps)-1].Impossible, "seed %d", seed)
	}
}

func TestExplanationsOfGridsProveTheWholeTable(t *testing.T) {
	used := map[solver.Technique]int{}
	for seed := range 150 {
		p := soundGrid(t, seed, 4+seed%2, 3+seed%3)
		e := explain(t, p)
		require.NoError(t, proofcheck.Steps(p, e.Steps), "seed %d", seed)
		require.Subset(t, allMarks(e.Steps), tableFacts(e.Solutions[0]), "seed %d", seed)
		countTechniques(e.Steps, used)
	}
	for _, technique := range []solver.Technique{solver.DirectFact, solver.LastBlank, solver.Transposition, solver.CrossElimination,
		solver.EitherOr, solver.PseudoTruePair, solver.Bounds, solver.Offset, solver.Suppose} {
		assert.Positive(t, used[technique], technique)
	}
	assert.Zero(t, used[solver.Search])
}

func TestEveryStepIsNeeded(t *testing.T) {
	for seed := range 30 {
		e := explain(t, soundGrid(t, seed, 4, 4))
		needed := tableFacts(e.Solutions[0])
		for _, step := range slices.Backward(e.Steps) {
			require.True(t, slices.ContainsFunc(step.Marks, func(f model.Fact) bool { return slices.Contains(needed, f) }), "seed %d, step %s", seed, step.Label)
			needed = append(needed, step.Premises...)
		}
	}
}

func TestProofCheckerRejectsAStepWithAPremiseRemoved(t *testing.T) {
	tried := 0
	for seed := range 10 {
		p := soundGrid(t, seed, 4, 3)
		steps := explain(t, p).Steps
		for i, step := range steps {
			if step.Technique != solver.LastBlank && step.Technique != solver.Transposition {
				continue
			}
			for j := range step.Premises {
				cut := slices.Clone(steps[:i+1])
				cut[i].Premises = slices.Delete(slices.Clone(step.Premises), j, j+1)
				require.ErrorContains(t, proofcheck.Steps(p, cut), "does not follow", "seed %d, step %s", seed, step.Label)
				tried++
			}
		}
	}
	assert.Greater(t, tried, 50)
}

func TestHintsLeadToTheAnswerOneStepAtATime(t *testing.T) {
	for seed := range 20 {
		p := soundGrid(t, seed, 4, 3)
		var marks []model.Fact
		for {
			advice, err := solver.Hint(t.Context(), p, marks)
			require.NoError(t, err)
			require.Nil(t, advice.Wrong)
			if advice.Step == nil {
				break
			}
			require.NoError(t, proofcheck.Steps(p, []solver.Step{*advice.Step}, marks...))
			marks = append(marks, advice.Step.Marks...)
			require.Less(t, len(marks), 100)
		}
		require.Subset(t, marks, tableFacts(solve(t, p, solver.Options{}).Solutions[0]))
	}
}

func TestHintPointsOutTheFirstWrongMark(t *testing.T) {
	p := soundGrid(t, 1, 4, 3)
	marks := tableFacts(solve(t, p, solver.Options{}).Solutions[0])
	marks[2].Value, marks[4].Value = false, false
	advice, err := solver.Hint(t.Context(), p, marks)
	require.NoError(t, err)
	assert.Equal(t, &marks[2], advice.Wrong)

	_, err = solver.Hint(t.Context(), p, []model.Fact{{Entity: ref(0, 0), Attribute: ref(7, 0)}})
	assert.ErrorContains(t, err, "no cell")
}

func TestCorrectionsPassTheProofChecker(t *testing.T) {
	reasoned := 0
	for seed := range 10 {
		p := soundGrid(t, seed, 4, 3)
		var marks []model.Fact
		for _, step := range explain(t, p).Steps {
			wrong := step.Marks[0]
			wrong.Value = !wrong.Value
			advice, err := solver.Hint(t.Context(), p, append(slices.Clone(marks), wrong))
			require.NoError(t, err)
			require.Equal(t, &wrong, advice.Wrong)
			if advice.Step != nil {
				reasoned++
				require.NoError(t, proofcheck.Steps(p, []solver.Step{*advice.Step}, marks...), "seed %d", seed)
			}
			marks = append(marks, step.Marks...)
		}
	}
	assert.Greater(t, reasoned, 100)
}

func TestKnownAndWhyAgreeWithBruteForce(t *testing.T) {
	for seed := range 200 {
		p := smallPuzzle(seed, false)
		all := bruteForce(p)
		known, err := solver.Known(t.Context(), p)
		require.NoError(t, err)
		for _, cell := range tableFacts(slices.Concat(all[:min(1, len(all))]...)) {
			if p.Categories[cell.Attribute.Category].Kind == model.Variable {
				cell.Entity = model.Whole
			}
			certain := !slices.ContainsFunc(all, func(t model.Table) bool { return !p.Holds(model.Is(cell.Entity, cell.Attribute), t) })
			require.Equal(t, certain, slices.Contains(known, cell), "seed %d", seed)
		}
		for _, fact := range known {
			steps, err := solver.Why(t.Context(), p, fact)
			require.NoError(t, err)
			require.NoError(t, proofcheck.Steps(p, steps), "seed %d", seed)
			require.Contains(t, append(steps[len(steps)-1].Marks, steps[len(steps)-1].Crossed...), fact, "seed %d", seed)
		}
	}
}

func TestDifferencesFindAClueThatSettles(t *testing.T) {
	for seed := range 20 {
		p := soundGrid(t, seed, 4, 3)
		p.Clues = p.Clues[1:]
		a, err := solver.Differences(t.Context(), p, 1000)
		require.NoError(t, err)
		require.Len(t, bruteForce(p), a.Solutions)
		require.NotEmpty(t, a.Open)
		p.Clues = append(p.Clues, model.Clue{Formula: model.And(proofcheck.Formulas(a.Settle)...)})
		require.Len(t, bruteForce(p), 1)
	}
}

func TestCheckFindsNeedlessClues(t *testing.T) {
	p := soundGrid(t, 3, 4, 3)
	p.Clues = append(p.Clues, p.Clues[0])
	review, err := solver.Check(t.Context(), p)
	require.NoError(t, err)
	assert.Equal(t, []int{0, len(p.Clues) - 1}, review.Needless)
	assert.Equal(t, []int{0}, review.Spare)
}

func TestCheckReportsTheClashAtTheSmallerSize(t *testing.T) {
	m := emptyGrid(3, 2)
	m.addClue(model.Not(model.Is(ref(0, 0), ref(1, 0))))
	m.addClue(model.Not(model.Is(ref(0, 0), ref(1, 1))))
	m.p.SizeGuessed = true
	m.p.Categories[0].Options[2].Label, m.p.Categories[1].Options[2].Label = "", ""
	review, err := solver.Check(t.Context(), m.p)
	require.NoError(t, err)
	assert.Equal(t, []int{0, 1}, review.TooSmall)
}
