// Package generate writes new puzzles in English. Each is built as a
// model.Puzzle, with the words of each clue beside its formula, and is proved
// by the solver to have one answer. The reader takes no part, so generated
// puzzles are a fair test of it.
package generate

import (
	"context"
	"fmt"
	"strings"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Options choose a puzzle. A zero field, other than the seed, takes the family's default.
type Options struct {
	Seed uint64
	// Size is the number of entities, and Categories that of a grid's lists, names included.
	Size, Categories int
	// Theme is one of Themes. Without it the seed picks one.
	Theme string
	// Grade is one of Grades. Without it a grid is not graded.
	Grade solver.Grade
}

// Puzzle is a generated text and its key. Its JSON is one case of a corpus.
type Puzzle struct {
	// ID spells out the options that give this puzzle again: "grid-5x4-hard-17".
	ID   string `json:"id"`
	Text string `json:"text"`
	// Answer is the table, a row for each entity. A puzzle that asks one thing has a Reply instead.
	Answer [][]string   `json:"answer,omitempty"`
	Reply  string       `json:"reply,omitempty"`
	Grade  solver.Grade `json:"grade,omitempty"`
	// Model is what the text means.
	Model *model.Puzzle `json:"-"`
}

// maxDrafts bounds the search for a puzzle. Every family needs only a few drafts on average.
const maxDrafts = 1000

// Generate writes one puzzle of a family. The same options give the same
// puzzle on every platform.
func Generate(ctx context.Context, family string, opts Options) (*Puzzle, error) {
	f, err := Find(family)
	if err != nil {
		return nil, err
	}
	if opts, err = f.complete(opts); err != nil {
		return nil, err
	}
	d := newDice(opts.Seed)
	for range maxDrafts {
		draft, err := f.draft(ctx, d, opts)
		if err != nil {
			return nil, err
		}
		if p, err := prove(ctx, draft); err != nil {
			return nil, err
		} else if p != nil {
			p.ID, p.Grade = f.id(opts), opts.Grade
			return p, nil
		}
	}
	return nil, fmt.Errorf("found no %s puzzle with one answer; try another seed", f.Name)
}

// solve is solver.Solve with a passed deadline as an error: a puzzle must not depend on the clock.
func solve(ctx context.Context, p *model.Puzzle, opts solver.Options) (*solver.Result, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	result, err := solver.Solve(ctx, p, opts)
	if err == nil && result.Status == solver.Undecided {
		return nil, context.DeadlineExceeded
	}
	return result, err
}

// prove gives a draft its key. The puzzle is nil unless the draft has exactly one answer.
func prove(ctx context.Context, draft *model.Puzzle) (*Puzzle, error) {
	result, err := solve(ctx, draft, solver.Options{})
	if err != nil || result.Status != solver.Solved {
		return nil, err
	}
	p := &Puzzle{Text: draft.Text, Model: draft}
	if draft.AsksOnly {
		p.Reply = result.Answers[0].Text
		return p, nil
	}
	p.Answer = labels(draft, result.Certain)
	return p, nil
}

func labels(p *model.Puzzle, table model.Table) [][]string {
	rows := make([][]string, len(table))
	for i, row := range table {
		for c, option := range row {
			rows[i] = append(rows[i], p.Categories[c].Options[option].Label)
		}
	}
	return rows
}

// paragraphs is a whole text.
func paragraphs(parts ...string) string { return strings.Join(parts, "\n\n") + "\n" }
