package render

import (
	"cmp"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/nlsolve/nlsolve/internal/staircase"
	"github.com/nlsolve/nlsolve/model"
)

const (
	// usualWidth is what a grid must fit when the output is no terminal.
	usualWidth = 80
	// sideLabel and topLabel are the most characters of a label at the side, and of one written downwards.
	sideLabel, topLabel = 18, 12
)

// strokes are the characters that a grid is drawn with.
type strokes struct{ bar, rule, joint, end, blank, cut string }

var (
	boxStrokes   = strokes{"│", "─", "┼", "┤", "·", "…"}
	plainStrokes = strokes{"|", "-", "+", "+", ".", "~"}
)

// gridDrawing is one drawing of the staircase.
type gridDrawing struct {
	*Screen
	strokes
	puzzle       *model.Puzzle
	marks, older *staircase.Marks
	side         int
}

// Grid draws the staircase X/O grid, in several pieces if it is too wide. If
// older is not nil, the marks that it lacks are picked out.
func (s *Screen) Grid(p *model.Puzzle, marks, older *staircase.Marks) {
	g := gridDrawing{Screen: s, strokes: plainStrokes, puzzle: p, marks: marks, older: older}
	if s.Boxes {
		g.strokes = boxStrokes
	}
	layout := staircase.New(p)
	for _, c := range layout.Rows {
		for i := range p.Categories[c].Options {
			g.side = max(g.side, Width(g.sideLabel(c, i)))
		}
	}
	for from := 0; from < len(layout.Columns); {
		to := g.lastThatFits(layout.Columns, from)
		if from > 0 {
			s.Line("")
		}
		g.piece(layout, from, to)
		from = to
	}
	for _, c := range layout.Variables {
		g.strip(c)
	}
}

func (g gridDrawing) lastThatFits(columns []int, from int) (to int) {
	width := g.side + 2
	for to = from; to < len(columns); to++ {
		width += 2*len(g.puzzle.Categories[columns[to]].Options) + 2
		if to > from && width > cmp.Or(g.Width, usualWidth) {
			break
		}
	}
	return to
}

func (g gridDrawing) piece(layout staircase.Layout, from, to int) {
	g.header(layout.Columns[from:to])
	g.ruled(layout.Columns[from:to])
	for i, c := range layout.Rows {
		across := layout.Across(i)
		if len(across) <= from {
			return
		}
		across = across[from:min(to, len(across))]
		for option := range g.puzzle.Categories[c].Options {
			g.row(g.sideLabel(c, option), across, func(column model.Ref) Styled {
				return g.sign(model.Ref{Category: c, Option: option}, column) + " "
			})
		}
		g.ruled(across)
	}
}

// header writes the labels downwards, so that each column is two characters wide.
func (g gridDrawing) header(columns []int) {
	letters, height := map[model.Ref][]string{}, 0
	for _, c := range columns {
		for i := range g.puzzle.Categories[c].Options {
			label := g.letters(c, i, topLabel)
			letters[model.Ref{Category: c, Option: i}], height = label, max(height, len(label))
		}
	}
	for up := height; up > 0; up-- {
		g.row("", columns, func(column model.Ref) Styled {
			letter := " "
			if label := letters[column]; up <= len(label) {
				letter = label[len(label)-up]
			}
			return g.Paint(Plain, letter+strings.Repeat(" ", max(0, 2-Width(letter))))
		})
	}
}

// row writes a label and then a cell, two columns wide, for each option of some categories.
func (g gridDrawing) row(label string, columns []int, cell func(model.Ref) Styled) {
	bar := g.Paint(Faint, g.bar)
	line := g.Paint(Plain, strings.Repeat(" ", g.side-Width(label))+label+" ") + bar
	for _, c := range columns {
		line += " "
		for i := range g.puzzle.Categories[c].Options {
			line += cell(model.Ref{Category: c, Option: i})
		}
		line += bar
	}
	g.Line("%s", line)
}

func (g gridDrawing) ruled(columns []int) {
	line := strings.Repeat(g.rule, g.side+1)
	for _, c := range columns {
		line += g.joint + strings.Repeat(g.rule, 2*len(g.puzzle.Categories[c].Options)+1)
	}
	g.Line("%s", g.Paint(Faint, line+g.end))
}

func (g gridDrawing) strip(c int) {
	line := g.Paint(Bold, g.puzzle.Categories[c].Name+":")
	for i := range g.puzzle.Categories[c].Options {
		line += "  " + g.sign(model.Whole, model.Ref{Category: c, Option: i}) + " " + g.Paint(Plain, g.sideLabel(c, i))
	}
	g.Line("%s", line)
}

// sign writes an old X small when new marks are to stand out, so that they do even without colour.
func (g gridDrawing) sign(a, b model.Ref) Styled {
	switch sign := g.marks.At(a, b); {
	case sign == staircase.Blank:
		return g.Paint(Faint, g.blank)
	case g.older != nil && g.older.At(a, b) != sign:
		return g.Paint(Yellow, string(sign))
	case sign == staircase.O:
		return g.Paint(Green, "O")
	}
	return g.Paint(Faint, "x")
}

func (g gridDrawing) sideLabel(c, option int) string {
	return strings.Join(g.letters(c, option, sideLabel), "")
}

// letters splits a label into characters. One that is too long keeps its end, where dates and surnames differ.
func (g gridDrawing) letters(c, option, most int) (letters []string) {
	const ending = 3
	for each := uniseg.NewGraphemes(Safe(cmp.Or(g.puzzle.Categories[c].Options[option].Label, "?"))); each.Next(); {
		letters = append(letters, each.Str())
	}
	if len(letters) > most {
		letters = append(append(letters[:most-ending-1], g.cut), letters[len(letters)-ending:]...)
	}
	return letters
}
