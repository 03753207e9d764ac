package report

import (
	"context"
	"time"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Differences says how a puzzle's solutions differ. See solver.Ambiguity.
type Differences struct {
	Solutions  int        `json:"solutions"`
	Truncated  bool       `json:"truncated"`
	Open       []OpenCell `json:"open"`
	Settle     []Fact     `json:"settle"`
	SettleText string     `json:"settle_text,omitempty"`
}

// OpenCell is an entity, or a variable, and the options that it may have in one category.
type OpenCell struct {
	Entity   string   `json:"entity"`
	Category string   `json:"category"`
	Options  []string `json:"options"`
}

// differences is nil if time runs out: the verdict stands without it.
func differences(ctx context.Context, p *model.Puzzle, limit int) *Differences {
	a, err := solver.Differences(ctx, p, limit)
	if err != nil || a == nil {
		return nil
	}
	open := each(a.Open, func(c solver.OpenCell) OpenCell {
		category := p.Categories[c.Category].Name
		if c.Entity == model.Whole {
			return OpenCell{category, category, optionNames(p, c.Category, c.Options)}
		}
		return OpenCell{p.Name(c.Entity), category, optionNames(p, c.Category, c.Options)}
	})
	return &Differences{a.Solutions, a.Truncated, open, Facts(p, a.Settle), a.SettleText}
}

// Diagnosis is the short form of why a puzzle is broken: the chain to a clash, or how its solutions differ.
type Diagnosis struct {
	Steps       []Step       `json:"steps,omitempty"`
	Differences *Differences `json:"differences,omitempty"`
}

const (
	// diagnosisTime is how long a verdict that is already known may wait for its diagnosis.
	diagnosisTime = 500 * time.Millisecond
	// diagnosisLimit is the most solutions that a diagnosis counts.
	diagnosisLimit = 100
)

// Diagnose says why a puzzle is contradictory or ambiguous. It is empty for
// any other status, and when the reason cannot be found at once.
func Diagnose(ctx context.Context, p *model.Puzzle, status Status) (d Diagnosis) {
	if status != Ambiguous && status != Contradictory {
		return d
	}
	ctx, cancel := context.WithTimeout(ctx, diagnosisTime)
	defer cancel()
	if status == Ambiguous {
		d.Differences = differences(ctx, p, diagnosisLimit)
	} else if e, err := solver.Explain(ctx, p); err == nil {
		d.Steps = Steps(p, e.Steps)
	}
	return d
}
