package render

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/report"
)

// Answer writes a report: the table, the verdict, the replies, and all that was guessed.
func (s *Screen) Answer(r *report.Report) {
	s.Solution(r)
	s.Guesses(r)
}

// Solution writes the table, the verdict and the replies.
func (s *Screen) Solution(r *report.Report) {
	if r.Title != "" {
		s.Line("%s\n", s.Paint(Bold, r.Title))
	}
	switch {
	case len(r.Solutions) > 1:
		for i, rows := range r.Solutions {
			s.Line("%s", s.Paint(Bold, fmt.Sprintf("Solution %d", i+1)))
			s.rows(r.Columns, rows, nil)
			s.Line("")
		}
	case len(r.Rows) > 0:
		s.rows(r.Columns, r.Rows, r.Provisional)
		s.legend(r)
		s.Line("")
	}
	s.Verdict(r)
	s.Questions(r)
}

func (s *Screen) rows(columns []string, rows []report.Row, provisional []report.Cell) {
	cells := make([][]Cell, len(rows))
	for i, row := range rows {
		for c, label := range row {
			cell := Cell{"?", Faint}
			if slices.Contains(provisional, report.Cell{Row: i, Column: c}) {
				cell = Cell{*label + "*", Yellow}
			} else if label != nil {
				cell = Cell{*label, Plain}
			}
			cells[i] = append(cells[i], cell)
		}
	}
	s.Table(columns, cells)
}

func (s *Screen) legend(r *report.Report) {
	for _, variable := range r.Variables {
		if variable.Option != nil && !slices.Contains(r.Columns, variable.Name) {
			s.Line("%s: %s", s.Paint(Bold, variable.Name), *variable.Option)
		}
	}
	if slices.ContainsFunc(r.Rows, func(row report.Row) bool { return slices.Contains(row, nil) }) {
		unnamed := slices.ContainsFunc(r.Categories, func(c report.Category) bool { return slices.Contains(c.Options, nil) })
		meaning := "is not settled by the clues."
		if unnamed && r.Status == report.Solved {
			meaning = "is an option that the text never names."
		} else if unnamed {
			meaning = "is not settled by the clues, or is never named."
		}
		s.Paragraph("? ", Faint, meaning)
	}
	if len(r.Provisional) > 0 {
		s.Paragraph("* ", Faint, fmt.Sprintf("is provisional: it holds if there are just %d rows, which the text does not say.", len(r.Rows)))
	}
}

var statusStyles = map[report.Status]Style{
	report.Solved: Green, report.Ambiguous: Yellow, report.Undecided: Yellow,
	report.Contradictory: Red, report.Unread: Red,
}

// Verdict writes the report's message, with the clues that clash, if any do.
func (s *Screen) Verdict(r *report.Report) {
	s.Paragraph("", statusStyles[r.Status], r.Message)
	for _, clue := range r.Clues {
		if slices.Contains(r.Conflict, clue.Label) {
			s.Paragraph("  "+clue.Label+". ", Plain, clue.Text)
		}
	}
}

// Questions writes each question with its answer.
func (s *Screen) Questions(r *report.Report) {
	if len(r.Questions) == 0 || len(r.Rows) == 0 {
		return
	}
	s.Heading("Questions")
	for _, question := range r.Questions {
		s.Paragraph("  ", Plain, question.Text)
		if question.Answer == nil {
			s.Paragraph("    ", Yellow, "The clues do not settle this.")
		} else {
			s.Paragraph("    ", Green, *question.Answer)
		}
	}
}

// Guesses writes the assumptions, and the guessed categories as lists that can be pasted above the clues.
func (s *Screen) Guesses(r *report.Report) {
	s.Assumptions(r.Assumptions)
	if !slices.ContainsFunc(r.Categories, func(c report.Category) bool { return c.Guessed }) {
		return
	}
	s.Heading("Guessed categories (to correct them, edit these lists and put them above the clues)")
	for _, category := range r.Categories {
		if category.Listable() {
			s.Line("  %s", OptionList(category))
		}
	}
}

// Assumptions lists what was guessed, if anything was.
func (s *Screen) Assumptions(assumptions []string) {
	if len(assumptions) > 0 {
		s.Heading("Assumptions")
	}
	for _, assumption := range assumptions {
		s.Paragraph("  - ", Plain, assumption)
	}
}

// OptionList writes a category as a puzzle would list it, with "?" for an option that is never named.
func OptionList(category report.Category) string {
	labels, separator := make([]string, len(category.Options)), ", "
	for i, label := range category.Options {
		labels[i] = "?"
		if label != nil {
			labels[i] = *label
		}
		if strings.Contains(labels[i], ", ") {
			separator = "; "
		}
	}
	return category.Name + ": " + strings.Join(labels, separator)
}
