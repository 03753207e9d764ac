package main

import (
	"cmp"
	"fmt"
	"maps"
	"runtime/debug"
	"slices"
	"strings"
)

// commandOrder puts the everyday commands first in the help. Any others follow by name.
var commandOrder = []string{"solve", "parse", "explain", "hint", "check", "convert", "coverage", "generate", "serve", "prompt"}

const overview = `nlsolve reads a logic puzzle written in plain English, and solves it.

Usage:
  nlsolve                    the prompt; with piped input, the same as solve
  nlsolve COMMAND [flags] [FILE]

No FILE, or -, means standard input. A puzzle is English text, or the JSON that
"convert --to json" writes.
`

const epilogue = `
Exit codes:
  0  done; for solve, there is one solution
  1  ambiguous, contradictory or undecided; a threshold missed
  2  wrong usage, no such file, or input past a limit
  3  some of the text could not be read

"nlsolve COMMAND --help" gives a command's flags, and "nlsolve --version" the version.
`

func help(c *console, topics []string) error {
	if len(topics) == 0 {
		listCommands(c)
		return nil
	}
	cmd, ok := commands[topics[0]]
	if !ok {
		return unknownCommand(topics[0])
	}
	flags, _ := cmd.flags()
	fmt.Fprintf(c.stdout, "Usage: %s\n\n%s\n", strings.TrimSpace("nlsolve "+cmd.name+" [flags] "+cmd.operands), strings.TrimSpace(cmd.about))
	if flags.HasFlags() {
		fmt.Fprintf(c.stdout, "\nFlags:\n%s", flags.FlagUsagesWrapped(max(c.screen.Width, 80)))
	}
	fmt.Fprintf(c.stdout, "\nExamples:\n  %s\n", strings.Join(cmd.examples, "\n  "))
	return nil
}

func listCommands(c *console) {
	fmt.Fprint(c.stdout, overview, "\nCommands:\n")
	var examples []string
	for _, name := range commandNames() {
		c.screen.Line("  %-9s %s", name, commands[name].summary)
		if own := commands[name].examples; len(own) > 0 {
			examples = append(examples, own[0])
		}
	}
	fmt.Fprintf(c.stdout, "\nExamples:\n  %s\n%s", strings.Join(examples, "\n  "), epilogue)
}

func commandNames() []string {
	place := func(name string) int { return slices.Index(append(commandOrder, name), name) }
	return slices.SortedFunc(maps.Keys(commands), func(a, b string) int {
		return cmp.Or(cmp.Compare(place(a), place(b)), cmp.Compare(a, b))
	})
}

func unknownCommand(name string) error {
	return fmt.Errorf("%q is neither a command nor a file; the commands are %s", name, strings.Join(commandNames(), ", "))
}

// version is what the Go tool stamped on the binary: a tag, or the time and hash of a commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
