package report

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/model"
)

func TestOneMoreEntityLeavesThePuzzleAlone(t *testing.T) {
	p := &model.Puzzle{Categories: []model.Category{
		{Name: "ages", Kind: model.OneToOne, Ordered: true, Options: []model.Option{{Label: "20", Value: 20}, {Label: "15", Value: 15}}},
	}}
	assert.Equal(t, model.Option{Value: 25}, withOneMore(p).Categories[0].Options[2])
	assert.Equal(t, 2, p.Size())
}
