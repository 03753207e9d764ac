package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

// console is a command's way in and out.
type console struct {
	// stdout is flushed, and its errors are reported, when the command ends.
	stdout *bufio.Writer
	// screen writes results to stdout, and messages writes to standard error.
	screen, messages *render.Screen
}

// afterResults is standard error, kept in step with the buffered results.
type afterResults struct{ results *bufio.Writer }

func (w afterResults) Write(message []byte) (int, error) {
	_ = w.results.Flush() // The buffer keeps its error for the end of the command.
	return os.Stderr.Write(message)
}

// input is a file's contents, and its name for messages.
type input struct {
	name string
	data []byte
}

// open opens the one FILE among a command's operands, or standard input.
func (c *console) open(operands []string) (file *os.File, name string, err error) {
	switch {
	case len(operands) > 1:
		return nil, "", fmt.Errorf("expected one file, but got %d", len(operands))
	case len(operands) == 0 || operands[0] == "-":
		if term.IsTerminal(int(os.Stdin.Fd())) {
			c.messages.Line("Paste the puzzle, then press Ctrl-D on a line of its own.")
		}
		return os.Stdin, "<stdin>", nil
	}
	file, err = report.Open(operands[0])
	return file, operands[0], err
}

// read reads the one FILE among a command's operands, or standard input, up to the limit on a puzzle.
func (c *console) read(operands []string) (input, error) {
	file, name, err := c.open(operands)
	if err != nil {
		return input{}, err
	}
	defer file.Close()
	data, err := report.ReadAll(file)
	if err != nil {
		return input{}, report.FileError(name, err)
	}
	return input{name, data}, nil
}

// load reads the input as a puzzle, in English or JSON.
func (in input) load(ctx context.Context) (*model.Puzzle, error) {
	p, err := report.Load(ctx, in.data)
	if errors.Is(err, context.DeadlineExceeded) {
		late := errors.New("time ran out while the text was being read; allow more with --timeout")
		return nil, failure{report.FileError(in.name, late), exitUnsettled}
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", in.name, err)
	}
	return p, nil
}

// json writes a result as JSON.
func (c *console) json(result any) error { return report.Write(c.stdout, result) }

// timeoutFlag declares --timeout. Start the clock with its Start method once the input has arrived.
func timeoutFlag(flags *pflag.FlagSet) *report.Budget {
	budget := report.DefaultBudget
	flags.Var(&budget, "timeout", "give up on a puzzle as undecided after this long, such as 500ms or 2m; 0 for no limit")
	return &budget
}

// exitFor is the contract's exit code for a status, or nil for solved.
func exitFor(status report.Status) error {
	switch status {
	case report.Solved:
		return nil
	case report.Unread:
		return exitUnread
	}
	return exitUnsettled
}
