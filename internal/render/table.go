package render

import "strings"

// Cell is one entry of a table.
type Cell struct {
	Text  string
	Style Style
}

// Table writes rows under a header: in a box on a terminal, and otherwise as
// plain columns. A table too wide for the terminal becomes a list for each row.
func (s *Screen) Table(header []string, rows [][]Cell) {
	head, widths := make([]Cell, len(header)), make([]int, len(header))
	total := 1
	for c, name := range header {
		head[c], widths[c] = Cell{name, Bold}, Width(name)
		for _, row := range rows {
			widths[c] = max(widths[c], Width(row[c].Text))
		}
		total += widths[c] + 3
	}
	switch {
	case s.Boxes && (s.Width == 0 || total <= s.Width):
		s.boxed(head, rows, widths)
	case s.Width == 0 || total-len(header)-3 <= s.Width:
		s.columns(head, rows, widths)
	default:
		s.records(header, rows)
	}
}

func (s *Screen) boxed(head []Cell, rows [][]Cell, widths []int) {
	bar := s.Paint(Faint, "│")
	border := func(left, middle, right string) {
		s.Line("%s", s.Paint(Faint, left+strings.Join(rules("─", widths), middle)+right))
	}
	line := func(row []Cell) {
		s.Line("%s %s %s", bar, Styled(strings.Join(s.padded(row, widths), " "+string(bar)+" ")), bar)
	}
	border("┌─", "─┬─", "─┐")
	line(head)
	border("├─", "─┼─", "─┤")
	for _, row := range rows {
		line(row)
	}
	border("└─", "─┴─", "─┘")
}

func (s *Screen) columns(head []Cell, rows [][]Cell, widths []int) {
	line := func(cells []string) { s.Line("%s", Styled(strings.TrimRight(strings.Join(cells, "  "), " "))) }
	line(s.padded(head, widths))
	line(rules("-", widths))
	for _, row := range rows {
		line(s.padded(row, widths))
	}
}

func (s *Screen) records(header []string, rows [][]Cell) {
	for _, row := range rows {
		s.Paragraph("", Bold, row[0].Text)
		for c := 1; c < len(row); c++ {
			s.Paragraph("  "+header[c]+": ", row[c].Style, row[c].Text)
		}
	}
}

func (s *Screen) padded(row []Cell, widths []int) []string {
	cells := make([]string, len(row))
	for c, cell := range row {
		cells[c] = string(s.Paint(cell.Style, cell.Text)) + strings.Repeat(" ", widths[c]-Width(cell.Text))
	}
	return cells
}

func rules(stroke string, widths []int) []string {
	cells := make([]string, len(widths))
	for c, width := range widths {
		cells[c] = strings.Repeat(stroke, width)
	}
	return cells
}
