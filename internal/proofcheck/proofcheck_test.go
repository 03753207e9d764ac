package proofcheck_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/proofcheck"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func TestFaultyProofsAreRejected(t *testing.T) {
	options := func(labels ...string) (all []model.Option) {
		for _, label := range labels {
			all = append(all, model.Option{Label: label})
		}
		return all
	}
	ann := func(colour int, value bool) model.Fact {
		return model.Fact{Attribute: model.Ref{Category: 1, Option: colour}, Value: value}
	}
	notRed, notBlue, green := ann(0, false), ann(1, false), ann(2, true)
	grounds := proofcheck.Formulas([]model.Fact{notRed, notBlue})
	p := &model.Puzzle{
		Categories: []model.Category{
			{Kind: model.OneToOne, Options: options("Ann", "Bob", "Cy")},
			{Kind: model.OneToOne, Options: options("red", "blue", "green")},
		},
		Clues: []model.Clue{{Formula: grounds[0]}, {Formula: grounds[1]}},
	}
	proof := func() []solver.Step {
		return []solver.Step{
			{Clue: 0, Marks: []model.Fact{notRed}},
			{Clue: solver.NoClue, Technique: solver.Suppose, Supposed: new(ann(1, true)), Marks: []model.Fact{notBlue},
				Steps: []solver.Step{{Clue: 1, Premises: []model.Fact{ann(1, true)}, Impossible: true}}},
			{Clue: solver.NoClue, Premises: []model.Fact{notRed, notBlue}, Marks: []model.Fact{green}},
		}
	}
	require.NoError(t, proofcheck.Steps(p, proof()))

	for _, fault := range []struct {
		spoil   func(steps []solver.Step)
		message string
	}{
		{func(s []solver.Step) { s[2].Premises = s[2].Premises[1:] }, `"Ann is green." does not follow`},
		{func(s []solver.Step) { s[0].Clue = 1 }, `"Ann is not red." does not follow`},
		{func(s []solver.Step) { s[0], s[2] = s[2], s[0] }, "is no earlier mark"},
		{func(s []solver.Step) { s[1].Steps[0].Premises = nil }, "it is not impossible"},
		{func(s []solver.Step) { s[1].Steps = nil }, "does not reach a dead end"},
		{func(s []solver.Step) { s[1].Marks = []model.Fact{green} }, "does not follow"},
		{func(s []solver.Step) { s[2].Premises = []model.Fact{ann(1, true)} }, "is no earlier mark"},
		{func(s []solver.Step) { s[0].Crossed = []model.Fact{notBlue} }, "does not follow"},
	} {
		steps := proof()
		fault.spoil(steps)
		assert.ErrorContains(t, proofcheck.Steps(p, steps), fault.message)
	}
}
