package export

import (
	"html"
	"math"
	"strings"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// The measures of a page, in pixels. Its width is that of A4 at 96 to the inch.
const (
	pageWidth  = 794.0
	pageMargin = 56.0
	textSpace  = pageWidth - 2*pageMargin
	textSize   = 14.0
	lineHeight = 20.0
	rowHeight  = 28.0
)

// svgPage sets a sheet from the top down.
type svgPage struct {
	lines
	y float64
}

func writeSVG(p *model.Puzzle, result *solver.Result) ([]byte, error) {
	s, page := newSheet(p, result), &svgPage{y: pageMargin}
	page.paragraph("title", 0, 1.1*24, s.title)
	page.add(`<path class="rule" d="M%g %gh%g"/>`, pageMargin, page.y+4, textSpace)
	page.y += 18
	for _, paragraph := range s.story {
		page.paragraph("story", 0, textSize, paragraph)
		page.y += 10
	}
	page.items(s.clues)
	page.items(s.questions)
	page.items(s.choices)
	page.grid(s.grid)
	page.table(s.columns, s.rows)
	for _, note := range s.notes {
		page.paragraph("note", 0, 12, note)
	}
	var out lines
	height := math.Ceil(page.y + pageMargin)
	out.add(`<svg xmlns="http://www.w3.org/2000/svg" width="%g" height="%g" viewBox="0 0 %[1]g %[2]g">`, pageWidth, height)
	out.add("<title>%s</title>", html.EscapeString(s.title))
	out.add("<style>\ntext { font-family: %s; font-size: %gpx; fill: #111 }\n%s\n%s\n</style>", sheetFont, textSize, svgStyle, gridStyle)
	out.add(`<rect width="100%%" height="100%%" fill="#fff"/>`)
	out.add("%s</svg>", page.String())
	return out.bytes(), nil
}

const svgStyle = `.title { font-size: 24px; font-weight: bold }
.label, .answer { font-weight: bold }
.note { font-size: 12px; fill: #444 }
.rule { stroke: #111; stroke-width: 1.75 }`

// paragraph wraps text at spaces, or anywhere in a word that is longer than a line.
func (page *svgPage) paragraph(class string, indent, size float64, text string) {
	for text != "" {
		end := fittingPrefix(text, textSpace-indent, size)
		if space := strings.LastIndexByte(text[:min(end+1, len(text))], ' '); end < len(text) && space > 0 {
			end = space
		}
		page.add(`<text class="%s" x="%g" y="%g">%s</text>`, class, pageMargin+indent, math.Round(page.y+size), html.EscapeString(text[:end]))
		page.y += max(lineHeight, math.Round(1.3*size))
		text = strings.TrimPrefix(text[end:], " ")
	}
}

func (page *svgPage) items(items []item) {
	indent := 0.0
	for _, item := range items {
		if item.label != "" {
			indent = max(indent, min(math.Ceil(textWidth(item.label, 1.1*textSize)), 90)+8)
		}
	}
	for _, item := range items {
		if item.label != "" {
			page.add(`<text class="label" text-anchor="end" x="%g" y="%g"%s</text>`,
				pageMargin+indent-8, page.y+textSize, fitted(item.label, indent-8, 1.1*textSize))
		}
		page.paragraph("item", indent, textSize, item.text)
		page.paragraph("answer", indent, 1.1*textSize, item.answer)
		page.y += 4
	}
	if len(items) > 0 {
		page.y += 8
	}
}

// grid shrinks a staircase that is wider than the page.
func (page *svgPage) grid(grid picture) {
	if grid.svg == "" {
		return
	}
	scale := min(1, textSpace/grid.width)
	page.y += 10
	page.add(`<g class="grid" transform="translate(%g %g) scale(%.4g)">`, pageMargin, page.y, scale)
	page.add("%s</g>", grid.svg)
	page.y += math.Ceil(scale*grid.height) + 24
}

func (page *svgPage) table(columns []string, rows [][]string) {
	width := math.Floor(min(textSpace/float64(len(columns)), 170))
	page.add(`<g class="grid" transform="translate(%g %g)">`, pageMargin, page.y)
	page.add(`<rect class="band" width="%g" height="%g"/>`, width*float64(len(columns)), rowHeight)
	for i, row := range append([][]string{columns}, rows...) {
		class, size := "", labelSize
		if i == 0 {
			class, size = ` class="label"`, 1.1*labelSize
		}
		for j, cell := range row {
			x, y := float64(j)*width, float64(i)*rowHeight
			page.add(`<rect class="cell" x="%g" y="%g" width="%g" height="%g"/>`, x, y, width, rowHeight)
			page.add(`<text%s x="%g" y="%g"%s</text>`, class, x+labelMargin, y+18.5, fitted(cell, width-2*labelMargin, size))
		}
	}
	height := rowHeight * float64(len(rows)+1)
	page.add(`<rect class="block" width="%g" height="%g"/>`, width*float64(len(columns)), height)
	page.add("</g>")
	page.y += height + 14
}
