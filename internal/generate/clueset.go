package generate

import (
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// clueSet gathers true claims about a table until they have no other solution.
// It looks only at the solver's verdicts, never at which tables a search
// happened to meet, so that a change of search order changes no puzzle.
type clueSet struct {
	// puzzle has the categories. Its clues are scratch space until finish.
	puzzle *model.Puzzle
	claims []claim
}

func (s *clueSet) load(claims []claim) *model.Puzzle {
	s.puzzle.Clues = s.puzzle.Clues[:0]
	for _, c := range claims {
		addClue(s.puzzle, "", c.means)
	}
	return s.puzzle
}

func (s *clueSet) settles(ctx context.Context, claims []claim) (bool, error) {
	result, err := solve(ctx, s.load(claims), solver.Options{Brief: true})
	return err == nil && result.Status == solver.Solved, err
}

// complete adds claims, a batch at a time, until the table is the only
// solution. Then it drops each that can be spared, trying the newest first.
func (s *clueSet) complete(ctx context.Context, batch int, next func() claim) error {
	for settled := false; !settled; {
		for range batch {
			s.claims = append(s.claims, next())
		}
		var err error
		if settled, err = s.settles(ctx, s.claims); err != nil {
			return err
		}
	}
	// One pass is enough: a claim that is needed stays needed when others go.
	var rest []claim
	for i := len(s.claims) - 1; i >= 0; i-- {
		rest = slices.Delete(append(rest[:0], s.claims...), i, i+1)
		if spare, err := s.settles(ctx, rest); err != nil {
			return err
		} else if spare {
			s.claims, rest = rest, s.claims
		}
	}
	return nil
}

// finish makes the claims the puzzle's clues.
func (s *clueSet) finish() *model.Puzzle {
	p := s.load(s.claims)
	for i, c := range s.claims {
		p.Clues[i].Text = c.sentence()
	}
	return p
}
