package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/corpus"
)

// stoppersShown is how many groups of unread clues are listed unless all are asked for.
const stoppersShown = 15

// Coverage writes a run's tallies, and then what to work on next. In full, it starts with every case that is not right.
func (s *Screen) Coverage(c *corpus.Coverage, full bool) {
	for _, result := range c.Cases {
		if full && result.Outcome != corpus.Right {
			s.Case(result)
		}
	}
	if full && c.Total.Right < c.Total.Cases {
		s.Line("")
	}
	s.tallies("file", "cases", c.Files)
	if len(c.Constructions) > 0 {
		s.Line("")
		s.tallies("construction", "clues", c.Constructions)
	}
	if len(c.Unused) > 0 {
		s.Heading("Grammar rules that no clue used")
		s.Paragraph("  ", Plain, strings.Join(c.Unused, ", "))
	}
	s.stoppers(c.Stoppers, full)
	s.Heading("Summary")
	s.Line("  clues read:          %d of %d", c.CluesRead, c.CluesMet)
	for _, line := range []struct {
		name  string
		tally corpus.Tally
	}{{"single clues right:", c.Clues}, {"rightly refused:", c.Refusals}, {"puzzles right:", c.Puzzles}} {
		if line.tally.Cases > 0 {
			s.Line("  %-20s %d of %d", line.name, line.tally.Right, line.tally.Cases)
		}
	}
	t := c.Total
	s.Line("  %-20s %.1f%% right; %d unread, %d misread, %d wrong, %d crashed",
		Count(t.Cases, "case")+":", t.Percent(), t.Unread, t.Misread, t.Wrong, t.Crash)
}

// Case writes a case's place and outcome, and what went amiss.
func (s *Screen) Case(c corpus.Case) {
	s.Line("%s:%d: %s: %s", c.File, c.Line, s.Paint(Red, string(c.Outcome)), c.ID)
	for _, detail := range c.Details {
		s.Paragraph("    ", Plain, detail)
	}
}

func (s *Screen) tallies(subject, unit string, tallies []corpus.Tally) {
	count := func(n int, style Style) Cell {
		if n == 0 {
			style = Faint
		}
		return Cell{strconv.Itoa(n), style}
	}
	rows := make([][]Cell, len(tallies))
	for i, t := range tallies {
		rows[i] = []Cell{
			{t.Name, Plain}, count(t.Cases, Plain), {fmt.Sprintf("%.1f%%", t.Percent()), Plain},
			count(t.Unread, Yellow), count(t.Misread, Yellow), count(t.Wrong, Red), count(t.Crash, Red),
		}
	}
	s.Table([]string{subject, unit, "right", "unread", "misread", "wrong", "crash"}, rows)
}

func (s *Screen) stoppers(stoppers []corpus.Stopper, all bool) {
	if len(stoppers) > 0 {
		s.Heading("Unread, by the words that stopped them")
	}
	for i, stopper := range stoppers {
		if i == stoppersShown && !all {
			s.Line("  and %d more; -v lists them all", len(stoppers)-i)
			return
		}
		s.Paragraph(fmt.Sprintf("  %4d  ", stopper.Count), Bold, stopper.Words)
		s.Paragraph("          ", Faint, stopper.Example)
	}
}
