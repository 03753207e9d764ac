package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/internal/staircase"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Grids says when an explanation draws the grid.
type Grids string

// The times to draw the grid.
const (
	GridAtEnd    Grids = "end"
	GridEachStep Grids = "each"
	GridNever    Grids = "none"
)

// wrapped is the screen with a width even in a pipe, as steps are long.
func (s *Screen) wrapped() *Screen {
	narrow := *s
	narrow.Width = cmp.Or(s.Width, usualWidth)
	return &narrow
}

// Explanation writes the steps, the grid and then the answer.
func (s *Screen) Explanation(p *model.Puzzle, e *report.Explained, grids Grids) {
	marks := staircase.NewMarks(p)
	for i, step := range e.Steps {
		s.step("", len(e.Steps[len(e.Steps)-1].Label), step)
		older := marks.Clone()
		if marks.Add(e.Source.Steps[i].Marks...); grids == GridEachStep && len(step.Marks) > 0 {
			s.Line("")
			s.Grid(p, marks, older)
			s.Line("")
		}
	}
	if len(e.Steps) > 0 && grids != GridEachStep {
		s.Line("")
	}
	switch {
	case grids == GridNever:
	case e.Week != nil:
		s.Week(e.Week)
		s.Line("")
	case e.Cases != nil && len(e.Cases.Rows) <= mostCases && e.Source.Grade == solver.Expert:
		s.Cases(e.Cases)
		s.Line("")
	case grids == GridAtEnd && len(e.Steps) > 0:
		marks.AddRows(e.Source.Certain)
		s.Grid(p, marks, nil)
		s.Line("")
	}
	s.Answer(e.Report)
	s.Differences(e.Differences, 0)
}

// Steps writes numbered steps, each with its technique.
func (s *Screen) Steps(steps []report.Step) { s.steps("", steps) }

func (s *Screen) steps(indent string, steps []report.Step) {
	for _, step := range steps {
		s.step(indent, len(steps[len(steps)-1].Label), step)
	}
}

func (s *Screen) step(indent string, labelWidth int, step report.Step) {
	lead, tag := fmt.Sprintf("%s%*s. ", indent, labelWidth, step.Label), "["+string(step.Technique)+"] "
	if len(step.Steps) == 0 {
		s.wrapped().Paragraph(lead, Plain, tag+step.Text)
		return
	}
	under := strings.Repeat(" ", len(lead))
	s.wrapped().Paragraph(lead, Plain, tag+step.Reason)
	s.steps(under, step.Steps)
	s.wrapped().Paragraph(under, Plain, "The supposition fails. "+step.Conclusion)
}

// The short form of a broken puzzle stops at this many steps, or open cells.
const shortSteps, shortCells = 20, 8

// Diagnosis writes the short form of why a puzzle is broken.
func (s *Screen) Diagnosis(d report.Diagnosis) {
	s.Differences(d.Differences, shortCells)
	if len(d.Steps) == 0 {
		return
	}
	s.Heading("Why")
	if count := countSteps(d.Steps); count > shortSteps {
		s.Line(`  The clash takes %d steps to show. "nlsolve explain" gives them.`, count)
	} else {
		s.steps("  ", d.Steps)
	}
}

func countSteps(steps []report.Step) int {
	count := len(steps)
	for _, step := range steps {
		count += countSteps(step.Steps)
	}
	return count
}

// Differences writes how the solutions differ, with at most so many cells unless that is zero.
func (s *Screen) Differences(d *report.Differences, most int) {
	if d == nil {
		return
	}
	count := fmt.Sprintf("The %d solutions differ", d.Solutions)
	if d.Truncated {
		count = fmt.Sprintf("There are more than %d solutions, and they differ", d.Solutions)
	}
	if len(d.Open) == 0 {
		s.Heading(count + " only in rows that have no name")
	} else {
		s.Heading(count + " on")
	}
	for i, cell := range d.Open {
		if most > 0 && i == most {
			s.Line(`  and %s, which "nlsolve explain" lists.`, Count(len(d.Open)-most, "more cell"))
			break
		}
		s.wrapped().Paragraph("  "+Safe(cell.Entity)+": ", Plain, strings.Join(cell.Options, " or "))
	}
	if d.SettleText != "" {
		s.Heading("A clue that would settle it")
		s.wrapped().Paragraph("  ", Plain, d.SettleText)
	}
}

// Hint writes each strength of a hint that was asked for.
func (s *Screen) Hint(h *report.Hinted) {
	style := Plain
	if h.Mistake {
		style = Yellow
	}
	s.wrapped().Paragraph("", style, h.Look)
	if h.Reason != "" {
		s.wrapped().Paragraph("", Plain, h.Reason)
	}
	for _, step := range h.Steps {
		s.steps("  ", step.Steps)
	}
	if h.Mark != "" {
		s.wrapped().Paragraph("", Green, h.Mark)
	}
}
