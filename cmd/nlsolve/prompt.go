package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/internal/prompt"
)

func init() {
	register(command{
		name:     "prompt",
		operands: "[FILE]",
		summary:  "paste a puzzle or type clues; what nlsolve alone opens",
		about: `Opens the prompt. Paste a whole puzzle, or type lists and clues a line at a
time and watch the grid fill. The history and the work in hand are kept in
$NLSOLVE_HOME, or else in nlsolve's folder among your settings.`,
		examples: []string{"nlsolve prompt --no-spoilers puzzle.txt", "nlsolve"},
		setup:    setupPrompt,
	})
}

func setupPrompt(flags *pflag.FlagSet) action {
	var options prompt.Options
	flags.BoolVar(&options.NoSpoilers, "no-spoilers", false, "hold the answer back, and give only hints")
	return func(ctx context.Context, _ *console, operands []string) error {
		if len(operands) > 1 {
			return fmt.Errorf("expected one file, but got %d", len(operands))
		} else if len(operands) == 1 {
			options.File = operands[0]
		}
		options.Folder = os.Getenv("NLSOLVE_HOME")
		if settings, err := os.UserConfigDir(); err == nil && options.Folder == "" {
			options.Folder = filepath.Join(settings, "nlsolve")
		}
		// A signal ends the prompt in good order, so that the terminal is put back as it was.
		ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
		defer stop()
		return prompt.Run(ctx, os.Stdin, os.Stdout, options)
	}
}
