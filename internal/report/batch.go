package report

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"

	"github.com/nlsolve/nlsolve/internal/jsonl"
	"github.com/nlsolve/nlsolve/internal/parallel"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Batch solves a stream of puzzles on all cores.
type Batch struct {
	Options Options
	// Budget is for each puzzle.
	Budget Budget
	// Malformed hears of each line that holds no puzzle. The line still gets an answer, with the status Unread.
	Malformed func(line int, err error)
	// Rest, if set, is called after each puzzle on the core that solved it.
	Rest func()
}

// batchAnswer is a line of the output, with what Run needs to know of it.
type batchAnswer struct {
	json   batchLine
	status Status
	line   int
	err    error
}

// Run reads JSON Lines with "id" and "text", and writes a Report with the
// "id" for each, in order. The status is Unread if any puzzle's is, and else
// Solved only if every puzzle's is.
func (b Batch) Run(ctx context.Context, in io.Reader, out *bufio.Writer) (Status, error) {
	worst := Solved
	for answer, idle := range parallel.Map(jsonl.Lines(in), func(line jsonl.Line) batchAnswer { return b.answer(ctx, line) }) {
		if answer.err != nil {
			b.Malformed(answer.line, answer.err)
		}
		if worst == Solved || answer.status == Unread {
			worst = answer.status
		}
		_, err := out.Write(answer.json.Bytes)
		answer.json.release()
		if idle {
			err = out.Flush()
		}
		if err := errors.Join(err, ctx.Err()); err != nil {
			return worst, err
		}
	}
	return worst, nil
}

func (b Batch) answer(ctx context.Context, line jsonl.Line) batchAnswer {
	if b.Rest != nil {
		defer b.Rest()
	}
	ctx, cancel := b.Budget.Start(ctx)
	defer cancel()
	var request struct {
		ID   json.RawMessage `json:"id"`
		Text *string         `json:"text"`
	}
	var r *Report
	err := line.Decode(&request)
	if err == nil && request.Text == nil {
		err = errors.New(`the line has no "text"`)
	} else if err == nil {
		_, r, err = Answer(ctx, []byte(*request.Text), b.Options)
	}
	if err != nil {
		problem := model.Problem{Line: line.Number, Column: 1, Message: err.Error()}
		r = New(ctx, &model.Puzzle{Problems: []model.Problem{problem}}, &solver.Result{})
	}
	written := newBatchLine(request.ID, r)
	return batchAnswer{written, r.Status, line.Number, errors.Join(err, written.Err)}
}
