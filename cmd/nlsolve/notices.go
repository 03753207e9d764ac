package main

import (
	"context"
	_ "embed"
	"errors"

	"github.com/spf13/pflag"
)

// notices must go with every copy of the binary. TestNotices writes it.
//
//go:embed notices.txt
var notices string

func init() {
	register(command{
		name:     "notices",
		summary:  "the licences of nlsolve, its word lists and its libraries",
		about:    "Prints nlsolve's licence, and those of the word lists and libraries that are built into it.",
		examples: []string{"nlsolve notices"},
		setup:    func(*pflag.FlagSet) action { return printNotices },
	})
}

func printNotices(_ context.Context, c *console, operands []string) error {
	if len(operands) > 0 {
		return errors.New("notices takes no file")
	}
	_, err := c.stdout.WriteString(notices)
	return err
}
