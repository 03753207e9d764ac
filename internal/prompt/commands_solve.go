package prompt

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/marks"
	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

var errHeldBack = errors.New(`the answer is held back: try "hint", or type "spoilers on"`)

func (s *session) solve(ctx context.Context, _ string) error {
	if _, err := s.ready(ctx); err != nil {
		return err
	}
	return s.showAll(ctx)
}

func (s *session) explain(ctx context.Context, _ string) error {
	p, err := s.ready(ctx)
	if err != nil {
		return err
	}
	explained, err := report.Explain(ctx, p)
	if err == nil {
		s.Explanation(p, explained, render.GridNever)
	}
	return err
}

// ask reads the question at the end of the puzzle's text, but does not leave it there.
func (s *session) ask(ctx context.Context, question string) error {
	if s.NoSpoilers {
		return errHeldBack
	}
	if _, err := s.ready(ctx); err != nil {
		return err
	}
	p, r, err := report.Answer(ctx, []byte(s.Text+"\n\n"+strings.TrimRight(question, "?. ")+"?\n"), report.Options{})
	if err != nil {
		return err
	}
	answered := false
	for i, asked := range p.Questions {
		if asked.Span.Start < len(s.Text) || len(asked.Choices) == 0 {
			continue
		}
		if answered = true; r.Questions[i].Answer != nil {
			s.say(render.Green, "%s", *r.Questions[i].Answer)
		} else {
			s.say(render.Yellow, "The clues do not settle this.")
		}
	}
	if !answered {
		return errors.New(`cannot read the question. Ask as in "Who has the dog?" or "Is Ann 30?", or type "solve" for the whole table`)
	}
	if r.Status == report.Unread || r.Status == report.Contradictory {
		s.showStatus(r)
	}
	return nil
}

// why explains one cell, and says first which, whatever the question took for granted.
func (s *session) why(ctx context.Context, question string) error {
	p, err := s.ready(ctx)
	if err != nil {
		return err
	}
	cell, ok := cellOf(p, optionsIn(p, question))
	if !ok {
		return errors.New(`name two options from different categories, as in "why isn't Ann red?"`)
	}
	known, err := solver.Known(ctx, p)
	if err != nil {
		return err
	}
	i := slices.IndexFunc(known, func(fact model.Fact) bool { return sameCell(fact, cell) })
	if i < 0 {
		s.say(render.Yellow, "The clues do not settle whether this holds: %s", p.Say(model.Is(cell.Entity, cell.Attribute)))
		return nil
	}
	cell.Value = known[i].Value
	steps, err := solver.Why(ctx, p, cell)
	if err == nil {
		s.say(render.Green, "%s", p.Say(model.Formula{Op: model.OpFact, Fact: cell}))
		s.Steps(report.Steps(p, steps))
	}
	return err
}

// cellOf is the cell of the grid where some options meet, if there is just one.
func cellOf(p *model.Puzzle, options []model.Ref) (cell model.Fact, ok bool) {
	kind := func(i int) model.Kind { return p.Categories[options[i].Category].Kind }
	switch {
	case len(options) == 1 && kind(0) == model.Variable:
		return model.Fact{Entity: model.Whole, Attribute: options[0]}, true
	case len(options) != 2 || options[0].Category == options[1].Category:
		return cell, false
	case kind(0) != model.OneToOne:
		slices.Reverse(options)
	}
	return model.Fact{Entity: options[0], Attribute: options[1]}, kind(0) == model.OneToOne && kind(1) != model.Variable
}

func sameCell(a, b model.Fact) bool {
	return a.Entity == b.Entity && a.Attribute == b.Attribute || a.Entity == b.Attribute && a.Attribute == b.Entity
}

func (s *session) mark(ctx context.Context, line string) error { return s.remark(ctx, line, true) }

func (s *session) unmark(ctx context.Context, line string) error { return s.remark(ctx, line, false) }

// remark rubs out the cells that a line of marks names, writes the marks there if asked to, and draws the user's grid.
func (s *session) remark(ctx context.Context, line string, write bool) error {
	p, err := s.ready(ctx)
	if err != nil {
		return err
	}
	older := s.ownMarks(p)
	facts := older
	if write || line != "all" {
		if facts, err = marks.Parse(p, line); err != nil {
			return fmt.Errorf("%s", strings.TrimPrefix(err.Error(), "line 1: "))
		}
	}
	lines := slices.DeleteFunc(slices.Clone(s.Marks), func(own string) bool {
		parsed, _ := marks.Parse(p, own) // A mark that no longer reads is in no cell.
		return len(parsed) == 1 && slices.ContainsFunc(facts, func(fact model.Fact) bool { return sameCell(fact, parsed[0]) })
	})
	for _, fact := range facts {
		if write {
			lines = append(lines, marks.Format(p, fact))
		}
	}
	if !slices.Equal(lines, s.Marks) {
		err = s.change(work{s.Text, lines, s.NoSpoilers})
	}
	s.drawOwn(p, older)
	return err
}

func (s *session) hint(ctx context.Context, _ string) error {
	p, err := s.ready(ctx)
	if err != nil {
		return err
	}
	s.hints = min(s.hints+1, report.HintMark)
	hinted, err := report.Hint(ctx, p, s.ownMarks(p), s.hints)
	if err != nil {
		return err
	}
	if s.Hint(hinted); hinted.Source == nil || hinted.Source.Step == nil {
		return nil
	}
	if s.hints < report.HintMark {
		s.say(render.Faint, `"hint" again says more.`)
		return nil
	}
	for _, fact := range hinted.Source.Step.Marks {
		s.say(render.Faint, "To write it: mark %s", marks.Format(p, fact))
	}
	return nil
}

func (s *session) spoilers(_ context.Context, setting string) error {
	message, ok := map[string]string{
		"on":  "The answer is shown from now on.",
		"off": `The answer is held back, and the grid shows only your own marks. Use "mark" and "hint".`,
	}[strings.ToLower(setting)]
	if !ok {
		return errors.New("usage: spoilers on | off")
	}
	s.adopt(work{s.Text, s.Marks, strings.EqualFold(setting, "off")})
	s.say(render.Plain, "%s", message)
	return nil
}
