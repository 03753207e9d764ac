package report

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"time"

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
	// Rest, if set, is called after each puzzle is read, on the core that read it.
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
	for answer, idle := range b.answers(ctx, in) {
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

// batchPuzzle is a line of the input on its way to an answer.
type batchPuzzle struct {
	ID   json.RawMessage `json:"id"`
	Text *string         `json:"text"`

	line   int
	loaded *model.Puzzle
	err    error
	// spent is the part of the budget that loading took.
	spent time.Duration
}

// answers takes the lines through three stages. A core stays with one stage
// for several puzzles, which keeps that stage's code and tables in its cache.
func (b Batch) answers(ctx context.Context, in io.Reader) iter.Seq2[batchAnswer, bool] {
	loaded := parallel.Map(decodeLines(in), func(p *batchPuzzle) *batchPuzzle { return b.load(ctx, p) })
	return parallel.Map(parallel.Results(loaded), func(p *batchPuzzle) batchAnswer { return b.answer(ctx, p) })
}

func decodeLines(in io.Reader) iter.Seq[*batchPuzzle] {
	return func(yield func(*batchPuzzle) bool) {
		for line := range jsonl.Lines(in) {
			p := &batchPuzzle{line: line.Number}
			if p.err = line.Decode(p); p.err == nil && p.Text == nil {
				p.err = errors.New(`the line has no "text"`)
			}
			if !yield(p) {
				return
			}
		}
	}
}

func (b Batch) load(ctx context.Context, p *batchPuzzle) *batchPuzzle {
	if b.Rest != nil {
		defer b.Rest()
	}
	if p.err == nil {
		start := time.Now()
		ctx, cancel := b.Budget.Start(ctx)
		defer cancel()
		p.loaded, p.err = Load(ctx, []byte(*p.Text))
		p.spent = time.Since(start)
	}
	return p
}

func (b Batch) answer(ctx context.Context, p *batchPuzzle) batchAnswer {
	ctx, cancel := b.Budget.less(p.spent).Start(ctx)
	defer cancel()
	_, r, err := answerLoaded(ctx, p.loaded, p.err, b.Options)
	if err != nil {
		problem := model.Problem{Line: p.line, Column: 1, Message: err.Error()}
		r = New(ctx, &model.Puzzle{Problems: []model.Problem{problem}}, &solver.Result{})
	}
	written := newBatchLine(p.ID, r)
	return batchAnswer{written, r.Status, p.line, errors.Join(err, written.Err)}
}
