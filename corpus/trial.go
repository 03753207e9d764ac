package corpus

import (
	"context"
	"fmt"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

type kind int

const (
	singleClue kind = iota
	refusal
	wholePuzzle
)

// trial is a case on its way from its file, through the solver, to the tallies.
type trial struct {
	Case
	kind      kind
	text      []byte
	key       key
	malformed error
	puzzle    *model.Puzzle
}

// key is what a case expects.
type key interface {
	// prepare says how to solve the case, and returns the judge of its report.
	// An error is a fault in the key itself.
	prepare(ctx context.Context) (report.Options, judge, error)
	// expected is the key in words.
	expected() string
}

type judge func(*report.Report) Outcome

func (t trial) fault() string {
	if t.Line == 0 {
		return report.FileError(t.File, t.malformed).Error()
	}
	return fmt.Sprintf("%s:%d: %v", t.File, t.Line, t.malformed)
}

func (t trial) run(ctx context.Context, budget report.Budget) (done trial) {
	if t.malformed != nil {
		return t
	}
	// One case that panics is a finding, and no reason to lose the others.
	defer func() {
		if caught := recover(); caught != nil {
			t.Outcome, t.Details = Crash, []string{fmt.Sprint("panic: ", caught)}
			done = t
		}
	}()
	options, judge, err := t.key.prepare(ctx)
	if t.malformed = err; err != nil {
		return t
	}
	ctx, cancel := budget.Start(ctx)
	defer cancel()
	p, r, err := report.Answer(ctx, t.text, options)
	if err != nil && p == nil { // The text is past a limit, or is bad JSON.
		t.malformed = err
		return t
	} else if err != nil {
		t.Outcome, t.Details = Crash, []string{err.Error()}
		return t
	}
	t.puzzle, t.Outcome = p, Unread
	if t.kind == refusal || r.Status != report.Unread && r.Status != report.Undecided {
		t.Outcome = judge(r)
	}
	if t.Outcome != Right {
		t.Details = t.details(r)
	}
	return t
}

func (t trial) details(r *report.Report) []string {
	var details []string
	if t.kind != wholePuzzle || r.Status != report.Unread {
		details = append(details, "expected: "+t.key.expected())
	}
	for _, problem := range r.Problems {
		details = append(details, fmt.Sprintf("not read: line %d: %s", problem.Line, problem.Message))
	}
	for _, clue := range r.Clues {
		switch {
		case t.kind != wholePuzzle && clue.Read:
			details = append(details, "read as: "+clue.Reading)
		case t.kind != wholePuzzle:
			details = append(details, "not read: "+clue.Problem.Message)
		case !clue.Read:
			details = append(details, fmt.Sprintf("not read: %s. %s (%s)", clue.Label, clue.Text, clue.Problem.Message))
		}
	}
	if t.kind == wholePuzzle && r.Status != report.Unread || r.Status == report.Undecided || len(r.Clues)+len(r.Problems) == 0 {
		details = append(details, "got: "+r.Message+describeAnswer(r))
	}
	return details
}

func describeAnswer(r *report.Report) string {
	if r.Status != report.Solved {
		return ""
	}
	text := " " + formatRows(labelsOf(r.Rows))
	for _, question := range r.Questions {
		if question.Answer != nil {
			text += fmt.Sprintf(" %s %s", question.Text, *question.Answer)
		}
	}
	return text
}
