package main

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

func init() {
	register(command{
		name:     "explain",
		operands: "[FILE]",
		summary:  "every step, with its reason",
		about: `Solves a puzzle as a person would, in numbered steps. Each uses at most one
clue and cites the earlier steps that it rests on. For a puzzle with no
solution the steps lead to the clash; for one with several, to what is certain.`,
		examples: []string{"nlsolve explain puzzle.txt", "nlsolve explain --grid each puzzle.txt", "nlsolve explain --json puzzle.txt"},
		setup:    setupExplain,
	})
}

func setupExplain(flags *pflag.FlagSet) action {
	asJSON := flags.Bool("json", false, "write the answer and its steps as one JSON object")
	grid := flags.String("grid", string(render.GridAtEnd), "`when` to draw the X/O grid: end, each (after each step) or none")
	budget := timeoutFlag(flags)
	return func(ctx context.Context, c *console, operands []string) error {
		grids := render.Grids(*grid)
		if !slices.Contains([]render.Grids{render.GridAtEnd, render.GridEachStep, render.GridNever}, grids) {
			return fmt.Errorf("--grid must be end, each or none, not %q", *grid)
		}
		return c.withPuzzle(ctx, operands, budget, func(ctx context.Context, name string, p *model.Puzzle) error {
			e, err := report.Explain(ctx, p)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if *asJSON {
				return errors.Join(c.json(e), exitFor(e.Status))
			}
			if c.messages.Problems(name, p); len(p.Categories) > 0 {
				c.screen.Explanation(p, e, grids)
			}
			return exitFor(e.Status)
		})
	}
}

// withPuzzle reads the one FILE among a command's operands, and works on it within the time budget.
func (c *console) withPuzzle(ctx context.Context, operands []string, budget *report.Budget, work func(ctx context.Context, name string, p *model.Puzzle) error) error {
	in, err := c.read(operands)
	if err != nil {
		return err
	}
	ctx, cancel := budget.Start(ctx)
	defer cancel()
	p, err := in.load(ctx)
	if err != nil {
		return err
	}
	return work(ctx, in.name, p)
}
