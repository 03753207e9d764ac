// Package discover finds the categories of a puzzle: in its lists, then in the
// enumerations and ranges of its story, then in the words of its clues.
package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

type finder struct {
	Source
}

// Categories returns rival guesses at a puzzle's categories, the likeliest
// first, or else the reasons why there is none. It writes to the source's tokens.
func Categories(source Source) ([]Guess, []model.Problem) {
	f := &finder{Source: source}
	groups, problems := f.listedGroups()
	if len(problems) > 0 {
		return nil, problems
	}
	if len(groups) == 0 {
		return nil, []model.Problem{f.problem(model.Span{}, "cannot find any categories", "")}
	}
	size := len(groups[0].options)
	first := map[string]*option{}
	for _, g := range groups {
		for _, o := range g.options {
			for _, t := range o.tokens {
				first[t.Word] = o
			}
		}
	}
	for _, p := range slices.Concat(f.Clues, f.Story) {
		for i := range p.Tokens {
			p.Tokens[i].names = first[p.Tokens[i].Word]
		}
	}
	var guesses []Guess
	for _, placed := range withPlaces(groups, size, f.readOrder(size)) {
		guesses = append(guesses, newGuess(placed, size))
	}
	return guesses, nil
}

func (f *finder) problem(span model.Span, message, suggestion string) model.Problem {
	problem := model.NewProblem(f.Text, span, message)
	problem.Suggestion = suggestion
	return problem
}
