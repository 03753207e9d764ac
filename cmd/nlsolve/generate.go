package main

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/internal/generate"
)

func init() {
	about := "Writes new puzzles in English, each proved to have exactly one answer. The\nsame seed and flags give the same puzzle.\n\nFamilies:"
	for _, f := range generate.Families {
		about += "\n  " + f.Name + strings.Repeat(" ", max(14-len(f.Name), 1)) + f.About
	}
	register(command{
		name:     "generate",
		operands: "FAMILY",
		summary:  "new puzzles as English text",
		about:    about,
		examples: []string{
			"nlsolve generate grid --size 5x4 --grade hard",
			"nlsolve generate knights --seed 7 | nlsolve explain",
			"nlsolve generate lion-unicorn --all --json",
			"nlsolve generate grid --count 1000 --json | nlsolve solve --batch",
		},
		setup: setupGenerate,
	})
}

// freshSeeds keeps a seed that nobody chose short enough to type again.
const freshSeeds = 1_000_000

func setupGenerate(flags *pflag.FlagSet) action {
	var options generate.Options
	flags.Uint64Var(&options.Seed, "seed", 0, "the `number` that decides the puzzle; without it, a fresh one is used and shown")
	count := flags.Int("count", 1, "write this many different puzzles, from this seed and those after it")
	all := flags.Bool("all", false, "write every lion-unicorn puzzle that has one answer")
	asJSON := flags.Bool("json", false, `write one JSON object a line, with "id", "text" and the key`)
	size := flags.String("size", "", "the number of people, or for a grid people x categories, such as 5x4")
	flags.StringVar(&options.Theme, "theme", "", "a grid's story: "+strings.Join(generate.Themes(), ", "))
	flags.StringVar((*string)(&options.Grade), "grade", "", "how hard a grid is: easy, medium, hard or expert")
	return func(ctx context.Context, c *console, operands []string) (err error) {
		if len(operands) != 1 {
			return errors.New(`name one family, such as grid or knights (see "nlsolve generate --help")`)
		}
		if *all {
			for _, name := range []string{"seed", "count", "size", "theme", "grade"} {
				if flags.Changed(name) {
					return fmt.Errorf("--all cannot be used with --%s", name)
				}
			}
			return writePuzzles(c, generate.All(ctx, operands[0]), *asJSON)
		}
		if *count < 1 {
			return errors.New("--count must be at least 1")
		}
		if flags.Changed("size") {
			if options.Size, options.Categories, err = parseSize(*size); err != nil {
				return err
			}
		}
		if !flags.Changed("seed") {
			options.Seed = rand.Uint64N(freshSeeds)
		}
		// Little stays live, so collecting less often saves much time for little memory.
		defer debug.SetGCPercent(debug.SetGCPercent(400))
		err = writePuzzles(c, generate.Many(ctx, operands[0], options, *count), *asJSON)
		if err == nil && !flags.Changed("seed") && !*asJSON {
			c.messages.Line("\n(made with --seed %d)", options.Seed)
		}
		return err
	}
}

// parseSize reads "5" or "5x4".
func parseSize(text string) (size, categories int, err error) {
	var numbers [2]int
	for i, part := range strings.SplitN(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x", len(numbers)) {
		if numbers[i], err = strconv.Atoi(strings.TrimSpace(part)); err != nil || numbers[i] < 1 {
			return 0, 0, fmt.Errorf("--size %q is not a size such as 5 or 5x4", text)
		}
	}
	return numbers[0], numbers[1], nil
}

func writePuzzles(c *console, puzzles iter.Seq2[*generate.Puzzle, error], asJSON bool) error {
	divider := ""
	for p, err := range puzzles {
		if err != nil {
			return err
		}
		if asJSON {
			err = c.json(p)
		} else {
			_, err = c.stdout.WriteString(divider + p.Text)
		}
		if err != nil {
			return err
		}
		divider = "\n---\n\n"
	}
	return nil
}
