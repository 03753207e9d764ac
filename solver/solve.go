// Package solver takes a puzzle to a verdict, and gives the steps that lead
// there. It keeps a bit matrix of O and X marks for pairs of categories,
// draws what follows from the grid's rules and the clues, and searches when
// that is not enough. It knows no English grammar.
package solver

import (
	"context"
	"errors"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// Status is the verdict on a puzzle.
type Status string

// The verdicts.
const (
	// Solved is one solution, or, for a puzzle that only asks questions, one answer to each.
	Solved Status = "solved"
	// Ambiguous is several solutions.
	Ambiguous Status = "ambiguous"
	// Contradictory is no solution.
	Contradictory Status = "contradictory"
	// Undecided says that the context's deadline passed first.
	Undecided Status = "undecided"
)

// Options says how much work Solve is to do.
type Options struct {
	// Limit is the most solutions to collect. Zero means 2, enough to prove uniqueness.
	Limit int
	// Brief asks only for Status, Solutions and Truncated.
	Brief bool
}

// Result is what the clues allow. Tables that look the same once hidden
// categories and unnamed options are blanked are one solution.
type Result struct {
	Status Status
	// Solutions have row i for option i of the first category.
	Solutions []model.Table
	// Truncated says that there may be more solutions than were collected.
	Truncated bool
	// Certain is what all solutions share, with -1 where they differ and in
	// hidden categories. Its rows are in order of position where that is
	// known, and otherwise of the first category. It is nil unless the status
	// is Solved or Ambiguous.
	Certain model.Table
	// Answers has one entry for each question.
	Answers []Answer
	// Conflict holds the indexes of clues that clash, of which none can be spared.
	Conflict []int
}

// Answer is the reply to a question.
type Answer struct {
	Text string
	// Settled is false, and Text empty, when the clues leave the question open.
	Settled bool
}

// Solve finds a puzzle's solutions, each of which it checks with
// Puzzle.Satisfies. When the context's deadline passes the status is
// Undecided; when the context is cancelled the error is the context's.
func Solve(ctx context.Context, p *model.Puzzle, opts Options) (*Result, error) {
	if err := solvable(p); err != nil {
		return nil, err
	}
	s := newSearch(ctx, p)
	result := s.solve(opts)
	if s.err != nil {
		return giveUp(p, s.err)
	}
	return result, nil
}

// giveUp turns a passed deadline into a verdict, and leaves any other error as it is.
func giveUp(p *model.Puzzle, err error) (*Result, error) {
	if errors.Is(err, context.DeadlineExceeded) {
		return &Result{Status: Undecided, Truncated: true, Answers: make([]Answer, len(p.Questions))}, nil
	}
	return nil, err
}

func (s *search) solve(opts Options) *Result {
	limit := opts.Limit
	if limit <= 0 {
		limit = 2
	}
	// One past the limit tells a full list from a cut one. A brief call for
	// two solutions only wants to know whether there are several.
	wanted := max(limit+1, limit)
	if opts.Brief && opts.Limit <= 0 {
		wanted = limit
	}
	found := s.enumerate(wanted)
	result := &Result{Solutions: slices.Clone(found[:min(limit, len(found))]), Truncated: len(found) == wanted}
	if len(found) == 0 {
		result.Status = Contradictory
		if !opts.Brief {
			result.Answers, result.Conflict = make([]Answer, len(s.puzzle.Questions)), s.conflict()
		}
		return result
	}
	known := &backbone{search: s, found: found, complete: !result.Truncated, unique: len(found) == 1}
	result.Status = Ambiguous
	if known.unique || known.asksOnlyWhatIsSettled() {
		result.Status = Solved
	}
	if !opts.Brief {
		result.Certain, result.Answers = known.rows(), known.answers()
	}
	return result
}
