package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
)

// streetTable has Ann red and 40, Bob blue and 20, and Mr. Fox 30, on a Tuesday.
func streetTable() model.Table {
	return model.Table{{0, 0, 2, 0, 0, 1}, {1, 1, 0, 1, 0, 1}, {2, 2, 1, 2, 1, 1}}
}

func TestTermsHaveTheirNumbers(t *testing.T) {
	p, n, apply := puzzletest.Street(), model.Number, model.Arithmetic
	ann, blue := model.Value(puzzletest.Ref(p, "Ann"), 2), model.Value(puzzletest.Ref(p, "blue"), 2)
	for want, term := range map[float64]model.Term{
		40:  ann,
		3:   model.Rank(puzzletest.Ref(p, "red"), 2),
		2:   model.Value(model.Whole, 5),
		60:  apply(model.TermPlus, ann, blue),
		-20: apply(model.TermMinus, blue, ann),
		800: apply(model.TermTimes, ann, blue),
		20:  apply(model.TermGap, blue, ann),
		6:   apply(model.TermModulo, n(-1), n(7)),
		0:   apply(model.TermModulo, n(0.3), n(0.1)),
		0.3: apply(model.TermPlus, n(0.1), n(0.2)),
	} {
		assert.True(t, p.Holds(model.Compare(term, model.Equal, n(want)), streetTable()), want)
		assert.False(t, p.Holds(model.Compare(term, model.Equal, n(want+0.01)), streetTable()), want)
	}
}

func TestRelations(t *testing.T) {
	for relation, want := range map[model.Relation][3]bool{
		model.Less: {true, false, false}, model.AtMost: {true, true, false}, model.Equal: {false, true, false},
		model.AtLeast: {false, true, true}, model.Greater: {false, false, true}, model.NotEqual: {true, false, true},
	} {
		for left, holds := range want {
			f := model.Compare(model.Number(float64(left)), relation, model.Number(1))
			assert.Equal(t, holds, new(model.Puzzle).Holds(f, nil), "%d %s 1", left, relation)
		}
	}
}

func TestSatisfies(t *testing.T) {
	p := puzzletest.Street()
	p.Clues = []model.Clue{{Formula: model.Is(puzzletest.Ref(p, "red"), puzzletest.Ref(p, "40"))}}
	assert.True(t, p.Satisfies(streetTable()))
	assert.False(t, p.Satisfies(streetTable()[1:]), "a row is missing")
	for fault, spoil := range map[string]func(model.Table){
		"the clue fails":           func(t model.Table) { t[0][1], t[1][1] = 1, 0 },
		"a hat is worn twice":      func(t model.Table) { t[2][1] = 1 },
		"the rows differ on today": func(t model.Table) { t[2][5] = 0 },
		"a cell is blank":          func(t model.Table) { t[2][4] = -1 },
		"there is no such option":  func(t model.Table) { t[2][4] = 2 },
		"a row is short":           func(t model.Table) { t[2] = t[2][:3] },
	} {
		table := streetTable()
		spoil(table)
		assert.False(t, p.Satisfies(table), fault)
	}
}

func TestEqualValuesShareARank(t *testing.T) {
	c := model.Category{Options: []model.Option{{Value: 9}, {Value: 5}, {Value: 5}}}
	assert.Equal(t, []int{3, 1, 1}, []int{c.Rank(0), c.Rank(1), c.Rank(2)})
}
