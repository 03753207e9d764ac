package report

import (
	"context"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Explained is the object that "explain --json" writes: that of solve, with the reasoning.
type Explained struct {
	*Report
	Grade solver.Grade `json:"grade,omitempty"`
	Steps []Step       `json:"steps"`
	Week  *Week        `json:"week,omitempty"`
	Cases *Cases       `json:"cases,omitempty"`
	// Differences is set when the puzzle is ambiguous.
	Differences *Differences `json:"differences,omitempty"`
	// Source has the steps' marks as cells of the grid, for drawing it.
	Source *solver.Explanation `json:"-"`
}

// Step is one step of reasoning. See solver.Step.
type Step struct {
	Label     string           `json:"label"`
	Text      string           `json:"text"`
	Technique solver.Technique `json:"technique"`
	// Clue is a label, or nil.
	Clue       *string `json:"clue"`
	Premises   []Fact  `json:"premises"`
	Marks      []Fact  `json:"marks"`
	Crossed    []Fact  `json:"crossed"`
	Impossible bool    `json:"impossible,omitempty"`
	Supposed   *Fact   `json:"supposed,omitempty"`
	Steps      []Step  `json:"steps,omitempty"`
	// Reason and Conclusion are the two halves of Text. A supposition's chain goes between them.
	Reason     string `json:"reason"`
	Conclusion string `json:"conclusion"`
}

// Explain solves a puzzle step by step, by the clues that were read.
func Explain(ctx context.Context, p *model.Puzzle) (*Explained, error) {
	if len(p.Categories) == 0 && len(p.Problems) > 0 {
		return explained(ctx, p, &solver.Explanation{Result: &solver.Result{}}), nil
	}
	e, err := solver.Explain(ctx, p)
	if err != nil {
		return nil, err
	}
	return explained(ctx, p, e), nil
}

func explained(ctx context.Context, p *model.Puzzle, e *solver.Explanation) *Explained {
	r := &Explained{
		Report: New(ctx, p, e.Result), Grade: e.Grade, Source: e,
		Steps: Steps(p, e.Steps), Week: newWeek(p, e.Week), Cases: newCases(p, e.Cases),
	}
	if r.Status != Solved {
		r.Grade = ""
	}
	if r.Status == Ambiguous {
		r.Differences = differences(ctx, p, DefaultLimit)
	}
	return r
}

// Steps spells out steps by the names of their clues and options.
func Steps(p *model.Puzzle, steps []solver.Step) []Step {
	return each(steps, func(s solver.Step) Step {
		step := Step{
			Label: s.Label, Text: s.Text, Technique: s.Technique, Reason: s.Reason, Conclusion: s.Conclusion, Impossible: s.Impossible,
			Premises: Facts(p, s.Premises), Marks: Facts(p, s.Marks), Crossed: Facts(p, s.Crossed), Steps: Steps(p, s.Steps),
		}
		if s.Clue != solver.NoClue {
			step.Clue = &p.Clues[s.Clue].Label
		}
		step.Supposed = optionalFact(p, s.Supposed)
		return step
	})
}

func optionalFact(p *model.Puzzle, fact *model.Fact) *Fact {
	if fact == nil {
		return nil
	}
	return &Facts(p, []model.Fact{*fact})[0]
}

func optionNames(p *model.Puzzle, category int, options []int) []string {
	return each(options, func(option int) string { return p.Name(model.Ref{Category: category, Option: option}) })
}

func clueLabels(p *model.Puzzle, clues []int) []string {
	return each(clues, func(clue int) string { return p.Clues[clue].Label })
}
