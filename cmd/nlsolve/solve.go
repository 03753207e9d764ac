package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/internal/report"
)

func init() {
	register(command{
		name:     "solve",
		operands: "[FILE]",
		summary:  "the answer",
		about: `Solves a puzzle, and proves that the solution is the only one. Whatever was
guessed is listed under the answer, and every clue that cannot be read is
pointed out.`,
		examples: []string{
			"nlsolve solve puzzle.txt",
			"nlsolve solve --all --limit 5 puzzle.txt",
			"nlsolve solve --json < puzzle.txt",
			"nlsolve solve --batch puzzles.jsonl > answers.jsonl",
		},
		setup: setupSolve,
	})
}

func setupSolve(flags *pflag.FlagSet) action {
	var options report.Options
	asJSON := flags.Bool("json", false, "write the answer as one JSON object")
	flags.BoolVar(&options.All, "all", false, "list every solution")
	flags.IntVar(&options.Limit, "limit", report.DefaultLimit, "list at most this many solutions; implies --all")
	batch := flags.Bool("batch", false, `read JSON Lines with "id" and "text", and write one JSON answer a line`)
	budget := timeoutFlag(flags)
	return func(ctx context.Context, c *console, operands []string) error {
		if options.Limit < 1 {
			return errors.New("--limit must be at least 1")
		}
		options.All = options.All || flags.Changed("limit")
		if *batch {
			return solveBatch(ctx, c, operands, report.Batch{Options: options, Budget: *budget})
		}
		in, err := c.read(operands)
		if err != nil {
			return err
		}
		ctx, cancel := budget.Start(ctx)
		defer cancel()
		p, answer, err := report.Answer(ctx, in.data, options)
		if err != nil {
			return fmt.Errorf("%s: %w", in.name, err)
		}
		if *asJSON {
			return errors.Join(c.json(answer), exitFor(answer.Status))
		}
		c.messages.Problems(in.name, p)
		if len(p.Categories) > 0 || answer.Status != report.Unread {
			c.screen.Answer(answer)
		}
		if !options.All {
			c.screen.Diagnosis(report.Diagnose(ctx, p, answer.Status))
		}
		return exitFor(answer.Status)
	}
}

// solveBatch ends with the highest exit code that any one puzzle would have had.
func solveBatch(ctx context.Context, c *console, operands []string, batch report.Batch) error {
	file, name, err := c.open(operands)
	if err != nil {
		return err
	}
	defer file.Close()
	batch.Rest = collectBetweenPuzzles()
	batch.Malformed = func(line int, err error) { c.messages.Line("%s:%d: %v", name, line, err) }
	worst, err := batch.Run(ctx, file, c.stdout)
	if err != nil {
		return report.FileError(name, err)
	}
	return exitFor(worst)
}
