package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/report"
)

// Review writes a setter's report. It shows a table only for what an unsettled puzzle does settle.
func (s *Screen) Review(c *report.Checked) {
	if c.Status == report.Ambiguous || c.Status == report.Unread {
		s.Answer(c.Report)
	} else {
		s.Verdict(c.Report)
		s.Assumptions(c.Assumptions)
	}
	switch c.Status {
	case report.Solved:
		s.grade(c)
		s.needless(c)
	case report.Ambiguous:
		s.Differences(c.Differences, 0)
	case report.Contradictory:
		s.Heading("Why")
		s.steps("  ", c.Steps)
	}
	s.doubts(c.Doubts)
	if len(c.TooSmall) > 0 {
		s.Heading("Size")
		s.wrapped().Paragraph("  ", Plain, fmt.Sprintf("The text does not say how many rows there are. With %d, no table satisfies %s, so %d were taken.",
			len(c.Rows)-1, report.ClueList(c.TooSmall), len(c.Rows)))
	}
}

func (s *Screen) grade(c *report.Checked) {
	s.Heading("Grade: " + string(c.Grade))
	var uses []string
	for _, use := range c.Techniques {
		uses = append(uses, fmt.Sprintf("%s (%d)", use.Technique, use.Steps))
	}
	s.wrapped().Paragraph("  ", Plain, strings.TrimSuffix(Count(countSteps(c.Steps), "step")+": "+strings.Join(uses, ", "), ": ")+".")
}

func (s *Screen) needless(c *report.Checked) {
	s.Heading("Needless clues")
	for _, clue := range c.Clues {
		if slices.Contains(c.Needless, clue.Label) {
			s.wrapped().Paragraph("  "+Safe(clue.Label)+". ", Plain, clue.Text)
		}
	}
	switch {
	case len(c.Needless) == 0:
		s.Line("  None: every clue is needed.")
	case len(c.Spare) == 1 && len(c.Needless) > 1:
		s.Line("  Any one of these can go, but not all of them.")
	case len(c.Spare) < len(c.Needless):
		s.wrapped().Paragraph("  ", Plain, "Any one of these can go, but not all of them. You can drop "+report.ClueList(c.Spare)+" together.")
	case len(c.Needless) > 1:
		s.Line("  All of these can go together.")
	}
}

func (s *Screen) doubts(doubts []report.Doubt) {
	s.Heading("Wordings that can be read two ways")
	if len(doubts) == 0 {
		s.Line("  None found.")
	}
	for _, d := range doubts {
		text := fmt.Sprintf("%q in %s is read as %q, but could mean %q.", d.Words, report.ClueList(d.Clues), d.Taken, d.Rival)
		switch {
		case d.Open:
			text = fmt.Sprintf("%q in %s may mean %q or %q, and each gives a different solution.", d.Words, report.ClueList(d.Clues), d.Taken, d.Rival)
		case len(d.Clash) > 0:
			text += " Read that way, no table satisfies " + report.ClueList(d.Clash) + "."
		}
		s.wrapped().Paragraph("  - ", Plain, text)
	}
}
