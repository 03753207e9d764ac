package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

func init() {
	register(command{
		name:     "check",
		operands: "[FILE]",
		summary:  "a setter's report: unique, needless clues, grade",
		about: `Says whether a puzzle has exactly one solution, which clues it can do without,
which wordings can be read two ways, and how hard it is. For a broken puzzle it
shows the clash, or where the solutions differ.`,
		examples: []string{"nlsolve check puzzle.txt", "nlsolve check --json puzzle.txt"},
		setup:    setupCheck,
	})
}

func setupCheck(flags *pflag.FlagSet) action {
	asJSON := flags.Bool("json", false, "write the report as one JSON object")
	budget := timeoutFlag(flags)
	return func(ctx context.Context, c *console, operands []string) error {
		return c.withPuzzle(ctx, operands, budget, func(ctx context.Context, name string, p *model.Puzzle) error {
			checked, err := report.Check(ctx, p)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if *asJSON {
				return errors.Join(c.json(checked), exitFor(checked.Status))
			}
			if c.messages.Problems(name, p); len(p.Categories) > 0 {
				c.screen.Review(checked)
			}
			return exitFor(checked.Status)
		})
	}
}
