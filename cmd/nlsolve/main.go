// Nlsolve reads logic puzzles written in plain English, and solves them.
// Run "nlsolve --help" for its commands.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
)

// command is one of nlsolve's commands. Each has a file of its own, which registers it.
type command struct {
	name string
	// operands is what follows the flags in the usage line: "[FILE]".
	operands string
	// summary is the command's line in the list of commands.
	summary string
	// about and examples are for the command's own help. An example is a line of shell.
	about    string
	examples []string
	// setup declares the flags, and returns what to run once they are parsed.
	setup func(flags *pflag.FlagSet) action
}

// action runs a command. An exit error sets the exit code; any other error is printed, with exitUsage.
type action func(ctx context.Context, c *console, operands []string) error

var commands = map[string]command{}

func register(c command) { commands[c.name] = c }

// exit is an error that has been reported already, and only sets the exit code.
type exit int

const (
	exitUnsettled exit = 1 // ambiguous, contradictory or undecided; a threshold missed
	exitUsage     exit = 2 // wrong usage, no such file, or input past a limit
	exitUnread    exit = 3 // some of the text could not be read
)

func (e exit) Error() string { return fmt.Sprintf("exit code %d", int(e)) }

// failure is an error to print that has an exit code other than exitUsage.
type failure struct {
	error
	code exit
}

func main() {
	collectLess(runMemory)
	os.Exit(run(os.Args[1:]))
}

func run(args []string) int {
	c := &console{stdout: bufio.NewWriterSize(os.Stdout, 32<<10)}
	c.screen = render.NewScreen(c.stdout, os.Stdout)
	c.messages = render.NewScreen(afterResults{c.stdout}, os.Stderr)

	err := dispatch(context.Background(), c, args)
	if unwritten := c.stdout.Flush(); errors.Is(unwritten, syscall.EPIPE) {
		return 0 // The reader has all that it wants.
	} else if unwritten != nil {
		err = report.FileError("cannot write the output", unwritten)
	}
	var code exit
	if err == nil || errors.As(err, &code) {
		return int(code)
	}
	c.messages.Line("nlsolve: %v", err)
	if failed, ok := errors.AsType[failure](err); ok {
		return int(failed.code)
	}
	return int(exitUsage)
}

func dispatch(ctx context.Context, c *console, args []string) error {
	name := "solve"
	switch {
	case len(args) == 0:
		if term.IsTerminal(int(os.Stdin.Fd())) {
			name = "prompt"
		}
	case args[0] == "help" || args[0] == "--help" || args[0] == "-h":
		return help(c, args[1:])
	case args[0] == "version" || args[0] == "--version":
		c.screen.Line("nlsolve %s", version())
		return nil
	case commands[args[0]].setup != nil:
		name, args = args[0], args[1:]
	case !looksLikeInput(args[0]):
		return unknownCommand(args[0])
	}
	flags, act := commands[name].flags()
	if err := flags.Parse(args); errors.Is(err, pflag.ErrHelp) {
		return help(c, []string{name})
	} else if err != nil {
		return fmt.Errorf("%w (see \"nlsolve %s --help\")", err, name)
	}
	return act(ctx, c, flags.Args())
}

// looksLikeInput tells "nlsolve puzzle.txt" and "nlsolve --json", which mean solve, from a mistyped command.
func looksLikeInput(arg string) bool {
	_, err := os.Stat(arg)
	return err == nil || strings.HasPrefix(arg, "-") || strings.ContainsAny(arg, `./\`)
}

func (c command) flags() (*pflag.FlagSet, action) {
	flags := pflag.NewFlagSet(c.name, pflag.ContinueOnError)
	flags.SortFlags = false
	flags.Usage = func() {}
	return flags, c.setup(flags)
}
