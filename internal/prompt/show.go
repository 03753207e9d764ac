package prompt

import (
	"context"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/marks"
	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/internal/staircase"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// nowhere is the place of a change that is not in one clue.
const nowhere = -1

// showAll answers a whole puzzle, as "solve" would.
func (s *session) showAll(ctx context.Context) error {
	p, r, err := s.solved(ctx)
	if err != nil {
		return err
	}
	s.drawn = drawing{}
	s.showUnread(p)
	switch {
	case len(p.Categories) == 0:
	case len(p.Clues) == 0:
		s.Categories(r.Categories)
	case s.NoSpoilers:
		s.showStatus(r)
		s.Guesses(r)
	default:
		s.Answer(r)
	}
	return nil
}

func (s *session) solved(ctx context.Context) (*model.Puzzle, *report.Report, error) {
	p, err := s.read(ctx)
	if err != nil {
		return nil, nil, err
	}
	r, err := report.Solve(ctx, p, report.Options{})
	return p, r, err
}

// showChange echoes the clue that starts at a place in the text, and shows what is now known.
func (s *session) showChange(ctx context.Context, at int) error {
	before := s.puzzle
	p, r, err := s.solved(ctx)
	if err != nil {
		return err
	}
	if len(p.Categories) == 0 {
		s.showTooLittle(p)
		return nil
	}
	if guessed := guessedLists(p); guessed != guessedLists(before) && guessed != "" {
		s.Categories(r.Categories)
	}
	s.echo(before, p, at)
	if r.Status != report.Contradictory && len(r.Conflict) == 0 {
		if err := s.grid(ctx, ""); err != nil {
			return err
		}
	}
	if r.Status != report.Solved || s.NoSpoilers {
		s.showStatus(r)
		return nil
	}
	s.Solution(r)
	s.Assumptions(r.Assumptions)
	return nil
}

func guessedLists(p *model.Puzzle) (lists string) {
	if p == nil {
		return ""
	}
	for _, category := range report.Parse(p).Categories {
		if category.Guessed {
			lists += render.OptionList(category) + "\n"
		}
	}
	return lists
}

// echo shows the clue at a place, and any other that has just become readable or unreadable.
func (s *session) echo(before, p *model.Puzzle, at int) {
	found := at == nowhere
	for _, clue := range p.Clues {
		here := clue.Span.Start <= at && at < clue.Span.End
		found = found || here
		if here || before != nil && !slices.ContainsFunc(before.Clues, func(old model.Clue) bool {
			return old.Text == clue.Text && (old.Problem == nil) == (clue.Problem == nil)
		}) {
			s.showClue(p, clue)
		}
	}
	if !found {
		s.say(render.Yellow, `That is in the text now, but it was not taken for a clue. "undo" takes it out.`)
	}
	s.showProblems(p)
}

func (s *session) showClue(p *model.Puzzle, clue model.Clue) {
	if clue.Problem == nil {
		s.Paragraph(clue.Label+". ", render.Plain, clue.Text)
		s.Meaning("   ", p, clue)
		return
	}
	s.say(render.Red, "Clue %s: %s", clue.Label, clue.Problem.Message)
	s.Excerpt(p.Text, *clue.Problem)
	s.say(render.Faint, `"edit %s" changes it, and "drop %[1]s" takes it out.`, clue.Label)
}

// showProblems gives those of the whole text, but for any whose words are pointed out with their clue.
func (s *session) showProblems(p *model.Puzzle) {
	for _, problem := range p.Problems {
		if !slices.ContainsFunc(p.Clues, func(clue model.Clue) bool { return clue.Problem != nil && clue.Problem.Span == problem.Span }) {
			s.say(render.Red, "Line %d: %s", problem.Line, problem.Message)
			s.Excerpt(p.Text, problem)
		}
	}
}

func (s *session) showUnread(p *model.Puzzle) {
	s.showProblems(p)
	for _, clue := range p.Clues {
		if clue.Problem != nil {
			s.showClue(p, clue)
		}
	}
}

// showTooLittle is for the first lines of a puzzle, when having no categories is no fault yet.
func (s *session) showTooLittle(p *model.Puzzle) {
	if s.Text == "" {
		s.say(render.Plain, "There is nothing in hand.")
		return
	}
	s.say(render.Plain, "Kept. The categories are not clear yet, so go on with more clues or lists.")
	for _, problem := range p.Problems {
		s.say(render.Faint, "(So far: %s.)", strings.TrimSuffix(problem.Message, "."))
	}
}

// showStatus gives the verdict, and nothing of the answer.
func (s *session) showStatus(r *report.Report) {
	var unread []string
	for _, clue := range r.Clues {
		if !clue.Read {
			unread = append(unread, clue.Label)
		}
	}
	switch {
	case len(r.Conflict) > 0:
		s.Verdict(r)
		s.say(render.Faint, `"explain" shows why, "edit %s" changes a clue, and "undo" takes back the last change.`, r.Conflict[len(r.Conflict)-1])
	case len(unread) > 0:
		s.say(render.Red, "Not read, and so left out: %s.", report.ClueList(unread))
	case r.Status == report.Unread:
		s.say(render.Red, "Some of the text is not read, and so left out.")
	case r.Status == report.Solved:
		s.say(render.Green, `There is exactly one answer, and it is held back. Try "mark" and "hint".`)
	case r.Status == report.Ambiguous && !slices.ContainsFunc(r.Doubts, func(d report.Doubt) bool { return d.Open }):
		s.say(render.Yellow, "There is more than one solution so far.")
	default:
		s.Verdict(r)
	}
}

// drawing is a grid's marks, with the puzzle that they are in.
type drawing struct {
	puzzle *model.Puzzle
	facts  []model.Fact
}

// in finds the marks again by their labels, as a puzzle's categories may have changed.
func (d drawing) in(p *model.Puzzle) *staircase.Marks {
	byLabel := map[string][]model.Ref{}
	for c, category := range p.Categories {
		for o, option := range category.Options {
			byLabel[option.Label] = append(byLabel[option.Label], model.Ref{Category: c, Option: o})
		}
	}
	find := func(old model.Ref) (model.Ref, bool) {
		if old == model.Whole {
			return old, true
		}
		refs := byLabel[d.puzzle.Option(old).Label]
		if len(refs) == 1 {
			return refs[0], true
		}
		return old, slices.Contains(refs, old)
	}
	grid := staircase.NewMarks(p)
	for _, fact := range d.facts {
		entity, found := find(fact.Entity)
		if attribute, foundToo := find(fact.Attribute); found && foundToo && entity.Category != attribute.Category {
			grid.Add(model.Fact{Entity: entity, Attribute: attribute, Value: fact.Value})
		}
	}
	return grid
}

// grid draws what the clues force, or, without spoilers, only the user's own marks.
func (s *session) grid(ctx context.Context, _ string) error {
	p, err := s.ready(ctx)
	if err != nil {
		return err
	}
	if s.NoSpoilers {
		s.drawOwn(p, s.ownMarks(p))
		return nil
	}
	known, err := solver.Known(ctx, p)
	if err != nil {
		return err
	}
	s.Grid(p, staircase.NewMarks(p, known...), s.drawn.in(p))
	if s.drawn = (drawing{p, known}); p.SizeGuessed {
		s.say(render.Faint, "The size is a guess, so some marks may not last.")
	}
	return nil
}

func (s *session) drawOwn(p *model.Puzzle, older []model.Fact) {
	s.Grid(p, staircase.NewMarks(p, s.ownMarks(p)...), staircase.NewMarks(p, older...))
}

// ownMarks leaves out any mark whose options are no longer in the puzzle. It counts again if they come back.
func (s *session) ownMarks(p *model.Puzzle) (facts []model.Fact) {
	for _, line := range s.Marks {
		if parsed, err := marks.Parse(p, line); err == nil {
			facts = append(facts, parsed...)
		}
	}
	return facts
}
