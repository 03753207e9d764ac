package main

import (
	"context"
	"errors"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

func init() {
	register(command{
		name:     "parse",
		operands: "[FILE]",
		summary:  "the categories, and each clue beside its typed facts",
		about: `Shows how a puzzle was read, without giving its answer: the categories, each
clue beside its <entity, attribute> → bool facts and its formula, and the
sentences that were passed over.`,
		examples: []string{"nlsolve parse puzzle.txt", "nlsolve parse --json puzzle.txt"},
		setup:    setupParse,
	})
}

func setupParse(flags *pflag.FlagSet) action {
	asJSON := flags.Bool("json", false, "write the reading as one JSON object")
	budget := timeoutFlag(flags)
	return func(ctx context.Context, c *console, operands []string) error {
		return c.withPuzzle(ctx, operands, budget, func(_ context.Context, name string, p *model.Puzzle) error {
			var unread error
			if len(p.Unread()) > 0 {
				unread = exitUnread
			}
			if *asJSON {
				return errors.Join(c.json(report.Parse(p)), unread)
			}
			c.screen.Reading(p)
			c.messages.Problems(name, p)
			return unread
		})
	}
}
