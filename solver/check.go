package solver

import (
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// Review is what a setter wants to know of a puzzle.
type Review struct {
	*Explanation
	// Needless holds the indexes of the clues that can each be dropped from a
	// solved puzzle, and Spare those of some that can all be dropped together.
	Needless, Spare []int
	// TooSmall holds, when the size was guessed, the indexes of clues that clash with one entity fewer.
	TooSmall []int
}

// Check explains and grades a puzzle, and finds the clues that it can do without.
func Check(ctx context.Context, p *model.Puzzle) (*Review, error) {
	explanation, err := Explain(ctx, p)
	if err != nil {
		return nil, err
	}
	review := &Review{Explanation: explanation}
	if review.Status == Solved {
		review.findNeedless(ctx, p)
	}
	if smaller := shrunk(p); smaller != nil && review.Status != Contradictory {
		result, err := Solve(ctx, smaller, Options{})
		if err != nil {
			return nil, err
		}
		review.TooSmall = result.Conflict
	}
	if ctx.Err() != nil {
		result, err := giveUp(p, ctx.Err())
		if err != nil {
			return nil, err
		}
		return &Review{Explanation: &Explanation{Result: result}}, nil
	}
	return review, nil
}

func (r *Review) findNeedless(ctx context.Context, p *model.Puzzle) {
	solvedWithout := func(dropped ...int) bool {
		rest := *p
		rest.Clues = slices.Clone(p.Clues)
		for _, i := range dropped {
			rest.Clues[i].Formula = model.True()
		}
		result, err := Solve(ctx, &rest, Options{Brief: true})
		return err == nil && result.Status == Solved
	}
	for i, clue := range p.Clues {
		if clue.Problem != nil || isInscription(clue) || !solvedWithout(i) {
			continue
		}
		r.Needless = append(r.Needless, i)
		if len(r.Spare) == 0 || solvedWithout(append(r.Spare, i)...) {
			r.Spare = append(r.Spare, i)
		}
	}
}

// shrunk takes the last entity from a puzzle whose size was guessed. It is nil if some
// category has no unnamed option at its end to lose, or if a clue speaks of one.
func shrunk(p *model.Puzzle) *model.Puzzle {
	last := p.Size() - 1
	if !p.SizeGuessed || last < 1 {
		return nil
	}
	smaller := *p
	smaller.Categories, smaller.Questions = slices.Clone(p.Categories), nil
	for c, category := range p.Categories {
		if category.Kind == model.OneToOne {
			if category.Options[last].Label != "" {
				return nil
			}
			smaller.Categories[c].Options = category.Options[:last]
		}
	}
	spoken := false
	note := func(r model.Ref) {
		spoken = spoken || r.Option == last && p.Categories[r.Category].Kind == model.OneToOne
	}
	for i := range p.Clues {
		walk(&p.Clues[i].Formula, func(f model.Fact) { note(f.Entity); note(f.Attribute) }, func(t *model.Term) { note(t.Entity) })
	}
	if spoken {
		return nil
	}
	return &smaller
}
