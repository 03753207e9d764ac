package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/internal/jsonl"
	"github.com/nlsolve/nlsolve/internal/marks"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

func init() {
	register(command{
		name:     "hint",
		operands: "[FILE]",
		summary:  "the next step from your own marks",
		about: `Points out a wrong mark if you have one, and otherwise gives the next step and
no more. A hint has three strengths: 1 is where to look, 2 adds the reason, and
3 adds the mark. Write your marks in a file, a line to an option:

  Ann = red
  Bob != green, 30`,
		examples: []string{"nlsolve hint puzzle.txt", "nlsolve hint --marks mine.txt --strength 1 puzzle.txt", `echo "Ann = red" | nlsolve hint --marks - puzzle.txt`},
		setup:    setupHint,
	})
}

func setupHint(flags *pflag.FlagSet) action {
	asJSON := flags.Bool("json", false, "write the hint as one JSON object")
	marksFile := flags.String("marks", "", "the `file` that holds your marks, or - for standard input")
	strength := flags.Int("strength", report.HintMark, "1 for where to look, 2 for the reason too, 3 for the mark too")
	budget := timeoutFlag(flags)
	return func(ctx context.Context, c *console, operands []string) error {
		if *strength < report.HintLook || *strength > report.HintMark {
			return errors.New("--strength must be 1, 2 or 3")
		}
		own, err := c.readMarks(*marksFile, operands)
		if err != nil {
			return err
		}
		return c.withPuzzle(ctx, operands, budget, func(ctx context.Context, name string, p *model.Puzzle) error {
			facts, err := marks.Parse(p, string(own.data))
			if err != nil && len(p.Unread()) == 0 {
				return c.badMarks(own.name, err)
			}
			h, err := report.Hint(ctx, p, facts, *strength)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			if *asJSON {
				return errors.Join(c.json(h), exitFor(h.Status))
			}
			c.messages.Problems(name, p)
			c.screen.Hint(h)
			return exitFor(h.Status)
		})
	}
}

// readMarks reads the marks file, if there is one, as UTF-8.
func (c *console) readMarks(path string, operands []string) (in input, err error) {
	if path == "" {
		return in, nil
	}
	if path == "-" && (len(operands) == 0 || operands[0] == "-") {
		return in, errors.New("the puzzle and the marks cannot both come from standard input")
	}
	if in, err = c.read([]string{path}); err != nil {
		return in, err
	}
	return input{in.name, jsonl.Text(in.data)}, nil
}

// badMarks reports every line that is no mark, and returns the last as the command's error.
func (c *console) badMarks(name string, err error) error {
	bad, _ := errors.AsType[marks.Problems](err)
	for i, problem := range bad {
		if err = fmt.Errorf("%s:%d: %s", name, problem.Line, problem.Message); i < len(bad)-1 {
			c.messages.Line("nlsolve: %v", err)
		}
	}
	return err
}
