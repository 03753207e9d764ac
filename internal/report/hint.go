package report

import (
	"context"
	"errors"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// The strengths of a hint. Each adds to the one before.
const (
	HintLook = 1 + iota
	HintReason
	HintMark
)

// Hinted is the object that "hint --json" writes. It has no rows, which would spoil the puzzle.
type Hinted struct {
	Version int    `json:"version"`
	Status  Status `json:"status"`
	// Look, Reason and Mark are the hint, up to the strength asked for.
	Look   string `json:"look"`
	Reason string `json:"reason,omitempty"`
	Mark   string `json:"mark,omitempty"`
	// Mistake says that the hint is about a wrong mark, which Wrong gives from the second strength.
	Mistake bool  `json:"mistake"`
	Wrong   *Fact `json:"wrong,omitempty"`
	// Steps holds the next step, at full strength, if there is one.
	Steps []Step `json:"steps"`
	Reading
	// Source has the step's marks as cells of the grid. It is nil if there is no advice.
	Source *solver.Advice `json:"-"`
}

// Hint gives the next step from the user's own marks. A puzzle that is not
// fully read gets none, as a right mark might rest on the unread words.
func Hint(ctx context.Context, p *model.Puzzle, marks []model.Fact, strength int) (*Hinted, error) {
	h := &Hinted{Version: Version, Status: Unread, Steps: []Step{}, Reading: newReading(p)}
	if len(p.Unread()) > 0 {
		h.Look = "No hint can be given until all of the puzzle is read."
		return h, nil
	}
	advice, err := solver.Hint(ctx, p, marks)
	if errors.Is(err, context.DeadlineExceeded) {
		h.Status, h.Look = Undecided, "Time ran out before a hint was found."
		return h, nil
	} else if err != nil {
		return nil, err
	}
	h.Status, h.Look, h.Mistake, h.Source = advice.Status, advice.Look, advice.Wrong != nil, advice
	if strength >= HintReason {
		h.Reason, h.Wrong = advice.Reason, optionalFact(p, advice.Wrong)
	}
	if strength >= HintMark {
		if h.Mark = advice.Mark; advice.Step != nil {
			h.Steps = Steps(p, []solver.Step{*advice.Step})
		}
	}
	return h, nil
}
