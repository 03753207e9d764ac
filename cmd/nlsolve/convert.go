package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/internal/export"
	"github.com/nlsolve/nlsolve/internal/parallel"
	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func init() {
	var formats strings.Builder
	for _, format := range export.Formats {
		formats.WriteString("\n  " + format.Name + strings.Repeat(" ", 10-len(format.Name)) + format.About)
	}
	register(command{
		name:     "convert",
		operands: "--to FORMAT [FILE|FOLDER...]",
		summary:  "the puzzle as data, regular English, a program or a sheet to print",
		about: `Writes a puzzle in another format. Several files, or the .txt and .json files
of a folder, go to the folder given by --out. The formats are:
` + formats.String(),
		examples: []string{
			"nlsolve convert --to json puzzle.txt",
			"nlsolve convert --to html --solved --out answer.html puzzle.txt",
			"nlsolve convert --to asp --out programs puzzles",
		},
		setup: setupConvert,
	})
}

// converter holds the flags of convert.
type converter struct {
	*console
	format        export.Format
	solved, force bool
	out           string
	budget        *report.Budget
}

func setupConvert(flags *pflag.FlagSet) action {
	var v converter
	to := flags.String("to", "", "the `format` to write")
	flags.BoolVar(&v.solved, "solved", false, "show the solution, in csv, svg or html")
	flags.StringVarP(&v.out, "out", "o", "", "write to this file, or into this folder, given as a `path`")
	flags.BoolVar(&v.force, "force", false, "replace files that exist")
	v.budget = timeoutFlag(flags)
	return func(ctx context.Context, c *console, operands []string) (err error) {
		if *to == "" {
			return errors.New(`convert needs a format, as in --to json (see "nlsolve convert --help")`)
		}
		if v.format, err = export.Find(*to); err != nil {
			return err
		}
		if v.solved && !v.format.Solvable {
			return fmt.Errorf("--solved does not go with --to %s, which has no place for a solution", v.format.Name)
		}
		v.console = c
		jobs, err := planConversions(operands, v.out, v.format.Extension)
		if err != nil {
			return err
		}
		return v.run(ctx, jobs)
	}
}

// conversion is one puzzle on its way from a file to a file.
type conversion struct {
	// from is "-" for standard input, and to is empty for standard output.
	from, to string
	name     string
	puzzle   *model.Puzzle
	data     []byte
	status   solver.Status
	err      error
}

// run goes on past a puzzle that fails, and ends with the gravest exit code.
func (v *converter) run(ctx context.Context, jobs []conversion) error {
	var codes []exit
	written := 0
	for job := range parallel.Map(slices.Values(jobs), func(job conversion) conversion { return v.convert(ctx, job) }) {
		if job.err == nil {
			job.err = v.deliver(job)
		}
		if job.err == nil {
			written++
		}
		codes = append(codes, v.tell(job))
	}
	if len(jobs) > 1 {
		v.messages.Line("Wrote %d of %s to %s.", written, render.Count(len(jobs), "file"), v.out)
	}
	for _, code := range []exit{exitUsage, exitUnread, exitUnsettled} {
		if slices.Contains(codes, code) {
			return code
		}
	}
	return nil
}

func (v *converter) convert(ctx context.Context, job conversion) conversion {
	if job.err != nil {
		return job
	}
	in, err := v.read([]string{job.from})
	if job.name, job.err = in.name, err; err != nil {
		return job
	}
	ctx, cancel := v.budget.Start(ctx)
	defer cancel()
	if job.puzzle, job.err = in.load(ctx); job.err != nil {
		return job
	}
	if v.solved {
		job.data, job.status, err = v.format.WriteSolved(ctx, job.puzzle)
	} else {
		job.data, err = v.format.Write(job.puzzle)
	}
	if err != nil {
		job.err = fmt.Errorf("%s: %w", in.name, err)
	}
	return job
}

func (v *converter) deliver(job conversion) error {
	if job.to == "" {
		_, _ = v.stdout.Write(job.data) // The buffer keeps its error for the end of the command.
		return nil
	}
	return writeWhole(job.to, job.data, v.force)
}

// tell reports whatever went wrong with a conversion, and returns its exit code.
func (v *converter) tell(job conversion) (code exit) {
	_, unsolved := errors.AsType[*export.UnsolvedError](job.err)
	_, late := errors.AsType[failure](job.err)
	if job.puzzle != nil && len(job.puzzle.Unread()) > 0 {
		v.messages.Problems(job.name, job.puzzle)
		code = exitUnread
	}
	switch {
	case errors.Is(job.err, export.ErrNoOptions):
		return exitUnread
	case unsolved || late:
		v.messages.Line("nlsolve: %v", job.err)
		return max(code, exitUnsettled)
	case job.err != nil:
		v.messages.Line("nlsolve: %v", job.err)
		return exitUsage
	case job.status == solver.Ambiguous:
		v.messages.Line("%s: there are several solutions, and only what they share is filled in", job.name)
		return max(code, exitUnsettled)
	}
	return code
}
