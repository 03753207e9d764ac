package render

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/report"
)

// mostCases is the longest table of cases that is shown in place of the grid.
const mostCases = 16

// Week writes the table of the week: each speaker's sets, and the days that they share.
func (s *Screen) Week(w *report.Week) {
	var rows [][]Cell
	add := func(title string, days []string, style Style) {
		row := []Cell{{title, style}}
		for _, day := range w.Days {
			if slices.Contains(days, day) {
				row = append(row, Cell{"yes", style})
			} else {
				row = append(row, Cell{"-", Faint})
			}
		}
		rows = append(rows, row)
	}
	for _, sets := range w.Speakers {
		if sets.Speaker == "" {
			add("Clue "+sets.Clue+" allows", sets.Fits, Cyan)
			continue
		}
		add(sets.Speaker+" lies", sets.Lying, Plain)
		add("  clue "+sets.Clue+" is true", sets.Holds, Plain)
		add("  true, and truthful", sets.Truths, Plain)
		add("  false, and lying", sets.Lies, Plain)
		add("  could say it", sets.Fits, Cyan)
	}
	add("All agree", w.Possible, Green)
	s.Table(append([]string{""}, shortDays(w.Days)...), rows)
}

// shortDays cuts names to three letters, if that keeps them apart.
func shortDays(days []string) (short []string) {
	for _, day := range days {
		letters := []rune(day)
		cut := string(letters[:min(3, len(letters))])
		if slices.Contains(short, cut) {
			return days
		}
		short = append(short, cut)
	}
	return short
}

// Cases writes a row for each way that things could stand, with what becomes of each statement.
func (s *Screen) Cases(c *report.Cases) {
	header := slices.Clone(c.Unknowns)
	for _, statement := range c.Statements {
		header = append(header, "clue "+statement.Clue)
	}
	var rows [][]Cell
	marked := false
	for _, one := range c.Rows {
		var row []Cell
		for _, options := range one.Options {
			row = append(row, Cell{strings.Join(options, ", "), Plain})
		}
		for _, verdict := range one.Verdicts {
			row, marked = append(row, verdictCell(verdict)), marked || !verdict.Fits
		}
		if one.Fits {
			rows = append(rows, append(row, Cell{"yes", Green}))
		} else {
			rows = append(rows, append(row, Cell{"no", Faint}))
		}
	}
	s.Table(append(header, "fits"), rows)
	if marked {
		s.wrapped().Paragraph("! ", Faint, "marks a statement that could not be made in that case.")
	}
}

func verdictCell(v report.Verdict) Cell {
	text := "false"
	if v.True {
		text = "true"
	}
	if v.Fits {
		return Cell{text, Plain}
	}
	return Cell{text + " !", Red}
}
