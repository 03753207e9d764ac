package staircase

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/model"
)

func puzzleOf(kinds ...model.Kind) *model.Puzzle {
	p := &model.Puzzle{}
	for _, kind := range kinds {
		p.Categories = append(p.Categories, model.Category{Kind: kind, Options: []model.Option{{Label: "a"}, {Label: "b"}}})
	}
	return p
}

func TestEachPairHasOneMatrix(t *testing.T) {
	const one = model.OneToOne
	l := New(puzzleOf(one, one, model.Shared, one, model.Variable))
	var pairs [][2]int
	for i, row := range l.Rows {
		for _, column := range l.Across(i) {
			pairs = append(pairs, [2]int{row, column})
		}
	}
	assert.Equal(t, [][2]int{{0, 2}, {0, 1}, {0, 3}, {3, 2}, {3, 1}, {1, 2}}, pairs)
	assert.Equal(t, []int{4}, l.Variables)
}

func TestAnOCrossesOutItsColumnOnlyIfOneToOne(t *testing.T) {
	ann, bob := model.Ref{Category: 0, Option: 0}, model.Ref{Category: 0, Option: 1}
	red, knight := model.Ref{Category: 1}, model.Ref{Category: 2}
	m := NewMarks(puzzleOf(model.OneToOne, model.OneToOne, model.Shared))
	m.AddRows(model.Table{{0, 0, 0}, {1, -1, -1}})
	assert.Equal(t, []Sign{O, X, O, Blank}, []Sign{m.At(red, ann), m.At(bob, red), m.At(red, knight), m.At(bob, knight)})
}
