package export

import (
	"fmt"
	"html"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/staircase"
	"github.com/nlsolve/nlsolve/model"
)

// The measures of a grid, in pixels.
const (
	cellSize     = 24.0
	labelSize    = 13.0
	headingDepth = 22.0
	labelMargin  = 7.0
	longestLabel = 190.0
	gridGap      = 20.0
)

// picture is the X/O grid as a magazine prints it, drawn in SVG.
type picture struct {
	svg           string
	width, height float64
}

type gridDrawing struct {
	lines
	*model.Puzzle
	marks *staircase.Marks
}

// drawGrid marks what the rows of an answer settle. With none, the grid is blank.
func drawGrid(p *model.Puzzle, rows model.Table) picture {
	layout, d := staircase.New(p), &gridDrawing{Puzzle: p, marks: staircase.NewMarks(p)}
	d.marks.AddRows(rows)
	var width, height float64
	if len(layout.Columns) > 0 {
		width, height = d.stairs(layout)
	}
	for _, c := range layout.Variables {
		if height > 0 {
			height += gridGap
		}
		top := height + headingDepth + d.labelDepth(c)
		d.columnHeads(c, 0, height, top)
		d.block([]model.Ref{model.Whole}, c, 0, top)
		width, height = max(width, d.span(c)), top+cellSize
	}
	return picture{d.String(), width, height}
}

func (d *gridDrawing) stairs(layout staircase.Layout) (width, height float64) {
	left, top := headingDepth+d.labelDepth(layout.Rows...), headingDepth+d.labelDepth(layout.Columns...)
	width, height = left, top
	for _, c := range layout.Columns {
		d.columnHeads(c, width, 0, top)
		width += d.span(c)
	}
	for band, c := range layout.Rows {
		d.rowHeads(c, height, left)
		entities := make([]model.Ref, d.Size())
		for i := range entities {
			entities[i] = model.Ref{Category: c, Option: i}
		}
		x := left
		for _, other := range layout.Across(band) {
			d.block(entities, other, x, height)
			x += d.span(other)
		}
		height += d.span(c)
	}
	return width, height
}

func (d *gridDrawing) span(c int) float64 { return cellSize * float64(len(d.Categories[c].Options)) }

func (d *gridDrawing) labelDepth(categories ...int) float64 {
	depth := cellSize
	for _, c := range categories {
		for _, option := range d.Categories[c].Options {
			depth = max(depth, textWidth(oneLine(option.Label), labelSize))
		}
	}
	return float64(int(min(depth, longestLabel))) + 1 + 2*labelMargin
}

func (d *gridDrawing) columnHeads(c int, x, y, bottom float64) {
	span := d.span(c)
	d.add(`<rect class="band" x="%g" y="%g" width="%g" height="%g"/>`, x, y, span, headingDepth)
	d.add(`<text class="heading" x="%g" y="%g"%s</text>`, x+span/2, y+15.5, fitted(d.Categories[c].Name, span-6, 1.1*labelSize))
	for i, option := range d.Categories[c].Options {
		at := x + float64(i)*cellSize
		d.add(`<rect class="cell" x="%g" y="%g" width="%g" height="%g"/>`, at, y+headingDepth, cellSize, bottom-y-headingDepth)
		d.add(`<text transform="translate(%g %g) rotate(-90)"%s</text>`, at+16.5, bottom-labelMargin, fitted(option.Label, longestLabel, labelSize))
	}
	d.add(`<rect class="block" x="%g" y="%g" width="%g" height="%g"/>`, x, y, span, bottom-y)
}

func (d *gridDrawing) rowHeads(c int, y, right float64) {
	span := d.span(c)
	d.add(`<rect class="band" y="%g" width="%g" height="%g"/>`, y, headingDepth, span)
	d.add(`<text class="heading" transform="translate(15.5 %g) rotate(-90)"%s</text>`, y+span/2, fitted(d.Categories[c].Name, span-6, 1.1*labelSize))
	for i, option := range d.Categories[c].Options {
		at := y + float64(i)*cellSize
		d.add(`<rect class="cell" x="%g" y="%g" width="%g" height="%g"/>`, headingDepth, at, right-headingDepth, cellSize)
		d.add(`<text text-anchor="end" x="%g" y="%g"%s</text>`, right-labelMargin, at+16.5, fitted(option.Label, longestLabel, labelSize))
	}
	d.add(`<rect class="block" y="%g" width="%g" height="%g"/>`, y, right, span)
}

func (d *gridDrawing) block(entities []model.Ref, c int, x, y float64) {
	width, height := d.span(c), cellSize*float64(len(entities))
	var rules strings.Builder
	for at := cellSize; at < max(width, height); at += cellSize {
		if at < width {
			fmt.Fprintf(&rules, "M%g %gv%g", x+at, y, height)
		}
		if at < height {
			fmt.Fprintf(&rules, "M%g %gh%g", x, y+at, width)
		}
	}
	d.add(`<path class="cell" d="%s"/>`, rules.String())
	d.add(`<rect class="block" x="%g" y="%g" width="%g" height="%g"/>`, x, y, width, height)
	for i, entity := range entities {
		for option := range d.Categories[c].Options {
			midX, midY := x+(float64(option)+0.5)*cellSize, y+(float64(i)+0.5)*cellSize
			switch d.marks.At(entity, model.Ref{Category: c, Option: option}) {
			case staircase.O:
				d.add(`<circle class="yes" cx="%g" cy="%g" r="6.5"/>`, midX, midY)
			case staircase.X:
				d.add(`<path class="no" d="M%g %gl9 9m0 -9l-9 9"/>`, midX-4.5, midY-4.5)
			}
		}
	}
}

// gridStyle goes with the classes above. Lines and shapes differ, so the grid needs no colour.
const gridStyle = `.grid text { font-size: 13px; fill: #111 }
.grid .heading { font-weight: bold; text-anchor: middle }
.grid .band { fill: #e8e8e8 }
.grid .cell { fill: none; stroke: #999; stroke-width: 0.75 }
.grid .block { fill: none; stroke: #111; stroke-width: 1.75 }
.grid .yes { fill: none; stroke: #111; stroke-width: 2.75 }
.grid .no { stroke: #888; stroke-width: 1.25; stroke-linecap: round }`

const sheetFont = `Helvetica, Arial, "Liberation Sans", sans-serif`

// fitted closes a text element's tag and gives its content, squeezed into a
// width if need be. What would be squeezed past reading is cut short.
func fitted(text string, width, size float64) string {
	text = oneLine(text)
	if textWidth(text, size) <= width {
		return ">" + html.EscapeString(text)
	}
	shown := text
	if cut := fittingPrefix(text, 1.6*width, size); cut < len(text) {
		shown = text[:cut] + "…"
	}
	return fmt.Sprintf(` textLength="%g" lengthAdjust="spacingAndGlyphs"><title>%s</title>%s`, width, html.EscapeString(text), html.EscapeString(shown))
}

// textWidth errs on the wide side of Helvetica, as SVG cannot measure text for itself.
func textWidth(text string, size float64) (width float64) {
	for _, r := range text {
		width += runeWidth(r) * size
	}
	return width
}

func runeWidth(r rune) float64 {
	switch {
	case unicode.IsMark(r):
		return 0
	case strings.ContainsRune(" ijlftI.,:;!'’|/", r):
		return 0.28
	case strings.ContainsRune(`r-()[]"“”`, r):
		return 0.36
	case strings.ContainsRune("MW@%—…", r) || r >= 0x1100:
		return 1
	case r == 'm' || r == 'w':
		return 0.8
	case unicode.IsUpper(r) || r == '&' || r >= 0x370:
		return 0.72
	}
	return 0.56
}

// fittingPrefix is the number of bytes of text that fit in a width. It takes at least one character.
func fittingPrefix(text string, width, size float64) int {
	for i, r := range text {
		if width -= runeWidth(r) * size; width < 0 && i > 0 {
			return i
		}
	}
	return len(text)
}
