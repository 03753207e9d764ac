package prompt

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

var errNoClues = errors.New("there are no clues yet")

func (s *session) list(ctx context.Context, _ string) error {
	p, err := s.read(ctx)
	if err != nil {
		return err
	}
	clues := cluesOf(p)
	if len(clues) == 0 {
		return errNoClues
	}
	for _, clue := range clues {
		if s.Paragraph(clue.Label+". ", render.Plain, clue.Text); len(p.Categories) > 0 {
			s.Meaning("   ", p, clue)
		}
	}
	return nil
}

func (s *session) text(context.Context, string) error {
	for line := range strings.Lines(s.Text) {
		s.Line("%s", strings.TrimRight(line, "\r\n"))
	}
	return nil
}

func (s *session) categories(ctx context.Context, _ string) error {
	p, err := s.read(ctx)
	if err != nil {
		return err
	}
	if s.Categories(report.Parse(p).Categories); len(p.Categories) == 0 {
		s.showTooLittle(p)
	}
	return nil
}

// takeClue finds the clue whose label starts the operands, and returns the rest. A label may be two words: "story 1".
func takeClue(clues []model.Clue, operands string) (model.Clue, string, error) {
	if len(clues) == 0 {
		return model.Clue{}, "", errNoClues
	}
	operands = strings.TrimPrefix(operands, "clue ")
	labels := make([]string, len(clues))
	for i, clue := range clues {
		if rest, ok := strings.CutPrefix(operands+" ", clue.Label); ok && strings.IndexAny(rest, " .,:") == 0 {
			return clue, strings.TrimSpace(rest[1:]), nil
		}
		labels[i] = clue.Label
	}
	return model.Clue{}, "", fmt.Errorf("there is no clue %q: the puzzle has %s", strings.Fields(operands)[0], report.ClueList(labels))
}

func (s *session) edit(ctx context.Context, operands string) error {
	p, err := s.read(ctx)
	if err != nil {
		return err
	}
	clues := cluesOf(p)
	if operands == "" && len(clues) > 0 {
		operands = clues[len(clues)-1].Label
	}
	clue, text, err := takeClue(clues, operands)
	if err != nil {
		return err
	}
	replace := func(ctx context.Context, text string) error {
		if err := s.rewrite(splice(s.Text, clue.Span, strings.Join(strings.Fields(text), " "))); err != nil {
			return err
		}
		return s.showChange(ctx, clue.Span.Start)
	}
	switch {
	case text != "":
		return replace(ctx, text)
	case len(clue.Text) > longestLine:
		return fmt.Errorf(`clue %s is too long for the line: give its new text after "edit %[1]s"`, clue.Label)
	}
	s.followUp = &followUp{prompt: clue.Label + "> ", draft: clue.Text, take: replace}
	return nil
}

func (s *session) drop(ctx context.Context, operands string) error {
	p, err := s.read(ctx)
	if err != nil {
		return err
	}
	spans, err := s.dropped(p, operands)
	if err != nil {
		return err
	}
	slices.SortFunc(spans, func(a, b model.Span) int { return a.Start - b.Start })
	spans = slices.Compact(spans)
	for _, span := range spans {
		s.say(render.Faint, "Dropped: %s", s.Text[span.Start:span.End])
	}
	if err := s.rewrite(withoutClues(s.Text, cluesOf(p), spans)); err != nil {
		return err
	}
	return s.showChange(ctx, nowhere)
}

// dropped finds the list that the operands name, or else the clues.
func (s *session) dropped(p *model.Puzzle, operands string) (spans []model.Span, err error) {
	if doc, err := nlp.Layout(context.Background(), []byte(s.Text)); err == nil {
		if i := slices.IndexFunc(doc.Lists, func(l nlp.List) bool { return strings.EqualFold(l.Name, operands) }); i >= 0 {
			return []model.Span{listSpan(doc.Lists[i])}, nil
		}
	}
	for clues := cluesOf(p); operands != ""; {
		var clue model.Clue
		if clue, operands, err = takeClue(clues, operands); err != nil {
			return nil, err
		}
		spans = append(spans, clue.Span)
	}
	return spans, nil
}

func (s *session) undo(ctx context.Context, _ string) error {
	if len(s.earlier) == 0 {
		return errors.New("there is nothing to undo")
	}
	last, undone := s.earlier[len(s.earlier)-1], s.work
	s.earlier, last.NoSpoilers = s.earlier[:len(s.earlier)-1], s.NoSpoilers
	s.adopt(last)
	s.say(render.Faint, "Undone.")
	if last.Text == undone.Text {
		return s.mark(ctx, "")
	}
	return s.showChange(ctx, nowhere)
}

func (s *session) clear(context.Context, string) error {
	s.drawn = drawing{}
	s.say(render.Plain, `Ready for a new puzzle. "undo" brings back the last.`)
	return s.change(work{NoSpoilers: s.NoSpoilers})
}
