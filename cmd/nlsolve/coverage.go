package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/spf13/pflag"

	"github.com/nlsolve/nlsolve/corpus"
	"github.com/nlsolve/nlsolve/internal/jsonl"
	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
)

func init() {
	register(command{
		name:     "coverage",
		operands: "[PATH...]",
		summary:  "how much of a corpus is read, and read right",
		about: `Runs the built-in corpus, or your own files and folders: plain puzzles, scenes
of single clues with or without their meanings, and JSON Lines of puzzles with
their answers. Unread clues are grouped by the words that stopped them.`,
		examples: []string{
			"nlsolve coverage -v my-puzzles/",
			"nlsolve coverage --min 100",
			"nlsolve coverage --json cases.jsonl > before.json",
			"nlsolve coverage --compare before.json cases.jsonl",
		},
		setup: setupCoverage,
	})
}

func setupCoverage(flags *pflag.FlagSet) action {
	asJSON := flags.Bool("json", false, "write the run as one JSON object, which --compare reads")
	verbose := flags.BoolP("verbose", "v", false, "show each case that is not right, beside its reading or message")
	least := flags.Float64("min", 0, "fail if under this `percent` of the cases are right, or any is wrong or malformed")
	saved := flags.String("compare", "", "list the cases that are worse than in this saved `run`, and fail if there are any")
	budget := timeoutFlag(flags)
	return func(ctx context.Context, c *console, paths []string) error {
		if !(*least >= 0 && *least <= 100) {
			return errors.New("--min is a percentage, from 0 to 100")
		}
		earlier, err := readRun(*saved)
		if err != nil {
			return err
		}
		run, err := measure(ctx, c, corpus.Options{Paths: paths, Timeout: time.Duration(*budget)})
		if err != nil {
			return err
		}
		var regressions []corpus.Case
		if earlier != nil {
			regressions = run.Regressions(earlier)
		}
		if *asJSON {
			err = c.json(struct {
				*corpus.Coverage
				Regressions []corpus.Case `json:"regressions,omitzero"`
			}{run, regressions})
		} else {
			c.screen.Coverage(run, *verbose)
			showRegressions(c.screen, regressions)
		}
		return errors.Join(err, judgeRun(run, flags.Changed("min"), *least, len(regressions)))
	}
}

func measure(ctx context.Context, c *console, options corpus.Options) (*corpus.Coverage, error) {
	if c.messages.Boxes {
		shown := time.Now()
		options.Progress = func(done int) {
			if time.Since(shown) > 100*time.Millisecond {
				shown = time.Now()
				fmt.Fprintf(os.Stderr, "\r%d cases done", done)
			}
		}
	}
	run, err := corpus.Measure(ctx, options)
	if options.Progress != nil {
		fmt.Fprintf(os.Stderr, "\r%24s\r", "")
	}
	if err != nil {
		return nil, err
	}
	for _, message := range run.Malformed {
		c.messages.Line("%s", message)
	}
	return run, nil
}

func readRun(path string) (*corpus.Coverage, error) {
	if path == "" {
		return nil, nil
	}
	data, err := report.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var run corpus.Coverage
	if json.Unmarshal(jsonl.Text(data), &run) != nil || run.Version != report.Version || run.Cases == nil {
		return nil, fmt.Errorf(`%s: this is not a run saved by "nlsolve coverage --json"`, path)
	}
	return &run, nil
}

func showRegressions(s *render.Screen, regressions []corpus.Case) {
	if regressions != nil {
		s.Heading(render.Count(len(regressions), "regression"))
	}
	for _, regression := range regressions {
		s.Case(regression)
	}
}

func judgeRun(run *corpus.Coverage, strict bool, least float64, regressions int) error {
	var missed error
	switch total := run.Total; {
	case total.Cases == 0:
		return errors.New("there are no cases to measure")
	case regressions > 0:
		missed = fmt.Errorf("%s since the saved run", render.Count(regressions, "regression"))
	case strict && total.Percent() < least:
		missed = fmt.Errorf("%d of %d cases are right, which is under the minimum of %g%%", total.Right, total.Cases, least)
	case strict && total.Wrong+total.Crash+len(run.Malformed) > 0:
		missed = fmt.Errorf("%d wrong, %d crashed and %d malformed; --min allows none", total.Wrong, total.Crash, len(run.Malformed))
	default:
		return nil
	}
	return failure{missed, exitUnsettled}
}
