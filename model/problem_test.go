package model_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/model"
)

func TestNewProblemCountsCharacters(t *testing.T) {
	text := "Hats\nZoë sat\n  nearby."
	span := model.Span{Start: len("Hats\nZoë "), End: len(text) - 1}
	assert.Equal(t, model.Problem{Span: span, Line: 2, Column: 5, Text: "sat nearby", Message: "why"}, model.NewProblem(text, span, "why"))
}

func TestUnreadPutsTheWholeTextFirst(t *testing.T) {
	p := model.Puzzle{Problems: []model.Problem{{Message: "whole"}}, Clues: []model.Clue{{}, {Problem: &model.Problem{Message: "clue"}}}}
	assert.Equal(t, []model.Problem{{Message: "whole"}, {Message: "clue"}}, p.Unread())
	assert.Zero(t, p.Size())
}

func TestLimitError(t *testing.T) {
	assert.EqualError(t, &model.LimitError{What: "clues", Limit: 5}, "the puzzle is past the limit of 5 clues")
}
