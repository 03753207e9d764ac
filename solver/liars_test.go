package solver_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/proofcheck"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func (m *maker) addStatement(s model.Statement) {
	m.addClue(model.And(model.If(s.Truthful, s.Claim), model.If(s.Lying, model.Not(s.Claim))))
	m.p.Clues[len(m.p.Clues)-1].Statement = &s
}

// island has speakers of two or three kinds: truthful, lying, and free to say anything.
func island(seed int) *model.Puzzle {
	m := newMaker(seed)
	size := 2 + m.IntN(4)
	m.addCategory(model.OneToOne, size)
	m.addCategory(model.Shared, 2+m.IntN(2))
	for i := range size {
		who := ref(0, i)
		m.addStatement(model.Statement{Speaker: m.p.Name(who), Claim: m.formula(m.IntN(3)), Truthful: model.Is(who, ref(1, 0)), Lying: model.Is(who, ref(1, 1))})
	}
	return m.p
}

func TestLiarsAreExplainedByCases(t *testing.T) {
	used, tables := map[solver.Technique]int{}, 0
	for seed := range 1000 {
		p := island(seed)
		e := explain(t, p)
		require.NoError(t, proofcheck.Steps(p, e.Steps), "seed %d", seed)
		countTechniques(e.Steps, used)
		if e.Cases != nil {
			tables++
			require.Len(t, slices.DeleteFunc(e.Cases, func(c solver.Case) bool { return !c.Fits }), len(bruteForce(p)), "seed %d", seed)
		}
	}
	assert.Greater(t, tables, 500)
	assert.Positive(t, used[solver.TruthOrLie])
	assert.Positive(t, used[solver.Suppose])
}

func TestInscriptionsAreTriedOnEveryCasket(t *testing.T) {
	m := emptyGrid(3, 1)
	m.addCategory(model.Shared, 2)
	m.p.Text = "The b0 is in one box."
	in := func(box int) model.Formula { return model.Is(ref(0, box), ref(1, 0)) }
	claims := []model.Formula{in(0), model.Not(in(1)), model.Not(in(0))}
	for _, claim := range claims {
		m.addStatement(model.Statement{Claim: claim, Truthful: model.False(), Lying: model.False()})
	}
	m.addClue(model.Count(1, 1, in(0), in(1), in(2)))
	m.addClue(model.Count(0, 1, claims...))

	review, err := solver.Check(t.Context(), m.p)
	require.NoError(t, err)
	require.NoError(t, proofcheck.Steps(m.p, review.Steps))
	assert.Len(t, review.Cases, 3)
	assert.Empty(t, review.Needless)
	assert.Contains(t, fmt.Sprint(review.Steps), "That makes clue 2 true.")
	assert.Contains(t, fmt.Sprint(review.Steps), "a1 has the b0")
}

// twoCreatures lie on days 0 to 2 and 3 to 5. Each claims that today is one of some days.
func twoCreatures(claims ...[]int) *model.Puzzle {
	m := emptyGrid(2, 1)
	m.addCategory(model.Variable, 7).Cyclic = true
	today := func(days ...int) model.Formula {
		var each []model.Formula
		for _, day := range days {
			each = append(each, model.Is(model.Whole, ref(1, day)))
		}
		return model.Or(each...)
	}
	for i, days := range claims {
		lying := today(3*i, 3*i+1, 3*i+2)
		m.addStatement(model.Statement{Speaker: m.p.Name(ref(0, i)), Claim: today(days...), Truthful: model.Not(lying), Lying: lying})
	}
	return m.p
}

func TestTheWeekIsExplainedBySets(t *testing.T) {
	liedYesterday := twoCreatures([]int{1, 2, 3}, []int{4, 5, 6})
	assert.Equal(t, &solver.Week{Category: 1, Days: []int{3}, Speakers: []solver.DaySets{
		{Clue: 0, Speaker: "a0", Holds: []int{1, 2, 3}, Lying: []int{0, 1, 2}, Truths: []int{3}, Lies: []int{0}, Fits: []int{0, 3}},
		{Clue: 1, Speaker: "a1", Holds: []int{4, 5, 6}, Lying: []int{3, 4, 5}, Truths: []int{6}, Lies: []int{3}, Fits: []int{3, 6}},
	}}, explain(t, liedYesterday).Week)

	for conclusion, p := range map[string]*model.Puzzle{
		"So b is b3.":                         liedYesterday,
		"No day is, so there is no solution.": twoCreatures([]int{0, 1, 2}, []int{0}),
		"It could be b3 or b6, and the clues do not say which.": twoCreatures([]int{3, 6}, []int{4, 5, 6}),
	} {
		steps := explain(t, p).Steps
		require.NoError(t, proofcheck.Steps(p, steps))
		assert.Equal(t, conclusion, steps[len(steps)-1].Conclusion)
	}
}
