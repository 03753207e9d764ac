package generate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"iter"

	"github.com/nlsolve/nlsolve/internal/parallel"
)

// maxRepeats is how many seeds in a row may give old puzzles before a family is taken to have no more.
const maxRepeats = 3000

// Many yields count different puzzles, made on all cores from the options'
// seed and those after it. A seed that repeats an earlier text is passed over.
// An error ends the sequence.
func Many(ctx context.Context, family string, opts Options, count int) iter.Seq2[*Puzzle, error] {
	type outcome struct {
		puzzle *Puzzle
		err    error
	}
	return func(yield func(*Puzzle, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		work := func(opts Options) (made outcome) {
			made.puzzle, made.err = Generate(ctx, family, opts)
			return made
		}
		seen, repeats := map[[sha256.Size]byte]bool{}, 0
		// Each round asks for just as many as are missing, so that no work is thrown away.
		for len(seen) < count {
			missing := count - len(seen)
			for made := range parallel.Map(seeds(opts, missing), work) {
				if made.err != nil {
					yield(nil, made.err)
					return
				}
				if sum := sha256.Sum256([]byte(made.puzzle.Text)); !seen[sum] {
					if seen[sum], repeats = true, 0; !yield(made.puzzle, nil) {
						return
					}
				} else if repeats++; repeats == maxRepeats {
					yield(nil, fmt.Errorf("found only %d different %s puzzles", len(seen), family))
					return
				}
			}
			opts.Seed += uint64(missing)
		}
	}
}

func seeds(opts Options, count int) iter.Seq[Options] {
	return func(yield func(Options) bool) {
		for i := 0; i < count && yield(opts); i++ {
			opts.Seed++
		}
	}
}

// All yields every puzzle of a small family that has one answer, found by
// solving all that can be written. An error ends the sequence.
func All(ctx context.Context, family string) iter.Seq2[*Puzzle, error] {
	return func(yield func(*Puzzle, error) bool) {
		f, err := Find(family)
		if err == nil && f.every == nil {
			err = fmt.Errorf("there are too many %s puzzles to write them all; ask for a count", family)
		}
		if err != nil {
			yield(nil, err)
			return
		}
		found := 0
		for draft := range f.every {
			p, err := prove(ctx, draft)
			if err != nil {
				yield(nil, err)
				return
			}
			if p == nil {
				continue
			}
			found++
			if p.ID = fmt.Sprintf("%s-all-%d", family, found); !yield(p, nil) {
				return
			}
		}
	}
}
