package export

import (
	"html"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// writeHTML writes one page that needs no other file, and runs no script.
func writeHTML(p *model.Puzzle, result *solver.Result) ([]byte, error) {
	s := newSheet(p, result)
	var out lines
	out.add(htmlHead, html.EscapeString(s.title), sheetFont, gridStyle)
	out.add("<h1>%s</h1>", html.EscapeString(s.title))
	for _, paragraph := range s.story {
		out.add("<p>%s</p>", html.EscapeString(paragraph))
	}
	htmlItems(&out, "Clues", s.clues)
	for _, question := range s.questions {
		out.add("<p>%s <b>%s</b></p>", html.EscapeString(question.text), html.EscapeString(question.answer))
	}
	htmlItems(&out, "Replies", s.choices)
	if grid := s.grid; grid.svg != "" {
		// The margin of one pixel holds the outer half of the frame.
		out.add(`<svg class="grid" role="img" aria-label="The grid of options" width="%g" height="%g" viewBox="-1 -1 %[1]g %[2]g">`, grid.width+2, grid.height+2)
		out.add("%s</svg>", grid.svg)
	}
	out.add(`<div class="answer"><table aria-label="Answer">`)
	htmlRow(&out, `th scope="col"`, "th", s.columns)
	for _, row := range s.rows {
		htmlRow(&out, "td", "td", row)
	}
	out.add("</table></div>")
	for _, note := range s.notes {
		out.add(`<p class="note">%s</p>`, html.EscapeString(note))
	}
	out.add("</main>\n</body>\n</html>")
	return out.bytes(), nil
}

func htmlItems(out *lines, name string, items []item) {
	if len(items) == 0 {
		return
	}
	out.add(`<ol aria-label="%s">`, name)
	for _, item := range items {
		out.add("<li><b>%s</b> <span>%s</span></li>", html.EscapeString(item.label), html.EscapeString(item.text))
	}
	out.add("</ol>")
}

func htmlRow(out *lines, open, shut string, cells []string) {
	out.WriteString("<tr>")
	for _, cell := range cells {
		out.WriteString("<" + open + ">" + html.EscapeString(cell) + "</" + shut + ">")
	}
	out.add("</tr>")
}

// htmlHead is a format for the title, the font and the grid's style.
const htmlHead = `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s</title>
<style>
@page { margin: 15mm }
body { margin: 0; background: #fff; color: #111; font: 14px/1.45 %s }
main { max-width: 682px; margin: 0 auto; padding: 40px 16px; overflow-wrap: break-word }
h1 { margin: 0 0 14px; padding-bottom: 6px; border-bottom: 2px solid; font-size: 24px; line-height: 1.25 }
p { margin: 0 0 10px }
ol { display: grid; grid-template-columns: fit-content(30%%) minmax(0, 1fr); gap: 4px 8px; margin: 0 0 12px; padding: 0; list-style: none }
li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; break-inside: avoid }
li b { text-align: right }
svg { display: block; max-width: 100%%; height: auto; margin: 20px 0 24px; break-inside: avoid }
.answer { margin-bottom: 14px; overflow-x: auto; break-inside: avoid }
table { border: 2px solid; border-collapse: collapse; font-size: 13px }
th, td { width: 155px; height: 19px; padding: 4px 7px; border: 1px solid #999; text-align: left }
th { background: #e8e8e8; print-color-adjust: exact }
.note { margin: 0 0 4px; color: #444; font-size: 12px }
@media print { main { padding: 0 } .answer { overflow: visible } svg { max-height: 245mm } }
%s
</style>
</head>
<body>
<main>`
