package report

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Status is the solver's verdict, or Unread.
type Status = solver.Status

// The statuses.
const (
	Solved               = solver.Solved
	Ambiguous            = solver.Ambiguous
	Contradictory        = solver.Contradictory
	Undecided            = solver.Undecided
	Unread        Status = "unread"
)

// DefaultLimit is the most solutions that are listed unless Options says otherwise.
const DefaultLimit = 1000

// Options says whether to list every solution, and up to how many.
type Options struct {
	All   bool
	Limit int
}

// Report is the object that "solve --json" writes.
type Report struct {
	Version int    `json:"version"`
	Status  Status `json:"status"`
	// Message is the status in a sentence or two.
	Message string   `json:"message"`
	Columns []string `json:"columns"`
	Rows    []Row    `json:"rows"`
	// Provisional are the cells of Rows that hold only at the size that was guessed.
	Provisional []Cell     `json:"provisional,omitempty"`
	Variables   []Variable `json:"variables,omitempty"`
	Reading
	Questions []Question `json:"questions"`
	Conflict  []string   `json:"conflict,omitempty"`
	Solutions [][]Row    `json:"solutions,omitzero"`
	Truncated bool       `json:"truncated,omitempty"`
}

// Row is an entity's options, with nil for one that is never named or not settled.
type Row []*string

// Cell is a place in Rows, counted from 0.
type Cell struct {
	Row    int `json:"row"`
	Column int `json:"column"`
}

// Variable is something that the whole puzzle has one of, such as the day. Option is nil if it is not settled.
type Variable struct {
	Name   string  `json:"name"`
	Option *string `json:"option"`
}

// Question is a question with its answer, which is nil when the clues do not settle it.
type Question struct {
	Text   string  `json:"text"`
	Answer *string `json:"answer"`
}

// Answer loads a puzzle and solves it. If time runs out before it is even
// read, the puzzle is an empty one and the status is Undecided. With an
// error, the puzzle is nil only if it was the loading that failed.
func Answer(ctx context.Context, data []byte, options Options) (*model.Puzzle, *Report, error) {
	p, err := Load(ctx, data)
	return answerLoaded(ctx, p, err, options)
}

// answerLoaded goes on from what Load gave.
func answerLoaded(ctx context.Context, p *model.Puzzle, err error, options Options) (*model.Puzzle, *Report, error) {
	if errors.Is(err, context.DeadlineExceeded) {
		p = new(model.Puzzle)
		return p, New(ctx, p, &solver.Result{Status: Undecided}), nil
	} else if err != nil {
		return nil, nil, err
	}
	r, err := Solve(ctx, p, options)
	return p, r, err
}

// Solve solves a puzzle by the clues that were read.
func Solve(ctx context.Context, p *model.Puzzle, options Options) (*Report, error) {
	if len(p.Categories) == 0 && len(p.Problems) > 0 {
		return New(ctx, p, &solver.Result{}), nil
	}
	var work solver.Options
	if options.All {
		work.Limit = cmp.Or(options.Limit, DefaultLimit)
	}
	result, err := solver.Solve(ctx, p, work)
	if err != nil {
		return nil, err
	}
	r := New(ctx, p, result)
	if options.All {
		shown := columns(p)
		r.Solutions = each(result.Solutions, func(t model.Table) []Row { return rows(p, byPosition(p, t), shown) })
		r.Truncated = result.Truncated
		r.Message = r.message(p, result)
	}
	return r, nil
}

// New words the solver's result for a puzzle.
func New(ctx context.Context, p *model.Puzzle, result *solver.Result) *Report {
	shown := columns(p)
	r := &Report{
		Version: Version, Status: result.Status, Reading: newReading(p),
		Columns:     each(shown, func(c int) string { return p.Categories[c].Name }),
		Rows:        rows(p, result.Certain, shown),
		Provisional: provisional(ctx, p, result.Certain, shown),
		Questions:   each(p.Questions, func(q model.Question) Question { return Question{Text: q.Text} }),
		Conflict:    each(result.Conflict, func(clue int) string { return p.Clues[clue].Label }),
	}
	if len(p.Unread()) > 0 {
		r.Status = Unread
	}
	for i, answer := range result.Answers {
		if answer.Settled {
			r.Questions[i].Answer = &answer.Text
		}
	}
	for c, category := range p.Categories {
		if category.Kind == model.Variable && !category.Hidden && len(result.Certain) > 0 {
			r.Variables = append(r.Variables, Variable{category.Name, cell(p, result.Certain[0], c)})
		}
	}
	r.Message = r.message(p, result)
	return r
}

// columns picks the categories of the answer. Variables are among them only
// when the table would otherwise be a bare list of entities.
func columns(p *model.Puzzle) []int {
	var shown, variables []int
	for c, category := range p.Categories {
		switch {
		case category.Hidden:
		case category.Kind == model.Variable:
			variables = append(variables, c)
		default:
			shown = append(shown, c)
		}
	}
	if len(shown) <= 1 {
		return append(shown, variables...)
	}
	return shown
}

func rows(p *model.Puzzle, t model.Table, shown []int) []Row {
	return each(t, func(row []int) Row {
		return each(shown, func(c int) *string { return cell(p, row, c) })
	})
}

func cell(p *model.Puzzle, row []int, category int) *string {
	if row[category] < 0 {
		return nil
	}
	return label(p.Categories[category].Options[row[category]])
}

func byPosition(p *model.Puzzle, t model.Table) model.Table {
	c := slices.IndexFunc(p.Categories, func(c model.Category) bool { return c.Position && c.Kind == model.OneToOne && !c.Hidden })
	if c < 0 {
		return t
	}
	places := p.Categories[c].Options
	return slices.SortedStableFunc(slices.Values(t), func(a, b []int) int {
		return cmp.Or(cmp.Compare(places[a[c]].Value, places[b[c]].Value), a[c]-b[c])
	})
}
