package report

import (
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Checked is the object that "check --json" writes: that of explain, with a setter's findings.
type Checked struct {
	*Explained
	// Unique says that there is just one solution, or one answer to a puzzle that only asks.
	Unique bool `json:"unique"`
	// Needless are the labels of clues that can each be dropped, and Spare of some that can all go together.
	Needless []string `json:"needless"`
	Spare    []string `json:"spare"`
	// TooSmall are the labels of clues that clash with one entity fewer than was guessed.
	TooSmall   []string `json:"too_small,omitempty"`
	Techniques []Use    `json:"techniques"`
}

// Use is how many steps use a technique, with those inside suppositions.
type Use struct {
	Technique solver.Technique `json:"technique"`
	Steps     int              `json:"steps"`
}

// Check reviews a puzzle for its setter.
func Check(ctx context.Context, p *model.Puzzle) (*Checked, error) {
	review := &solver.Review{Explanation: &solver.Explanation{Result: &solver.Result{}}}
	if len(p.Categories) > 0 || len(p.Problems) == 0 {
		var err error
		if review, err = solver.Check(ctx, p); err != nil {
			return nil, err
		}
	}
	e := explained(ctx, p, review.Explanation)
	return &Checked{
		Explained: e, Unique: e.Status == Solved, Techniques: countUses([]Use{}, e.Steps),
		Needless: clueLabels(p, review.Needless), Spare: clueLabels(p, review.Spare), TooSmall: clueLabels(p, review.TooSmall),
	}, nil
}

func countUses(uses []Use, steps []Step) []Use {
	for _, step := range steps {
		at := slices.IndexFunc(uses, func(u Use) bool { return u.Technique == step.Technique })
		if at < 0 {
			at, uses = len(uses), append(uses, Use{Technique: step.Technique})
		}
		uses[at].Steps++
		uses = countUses(uses, step.Steps)
	}
	return uses
}
