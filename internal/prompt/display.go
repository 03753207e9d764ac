package prompt

import (
	"fmt"
	"io"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/nlsolve/nlsolve/internal/render"
)

// display keeps the line on the screen in step with the one being edited.
// It ignores the output's errors: a terminal that has gone ends the input too.
type display struct {
	out   io.Writer
	width int
	// shown includes the prompt.
	shown line
}

// show only adds what was typed at the end, and otherwise draws the line again.
func (d *display) show(prompt string, l line) {
	before := render.Safe(prompt + l.text[:l.cursor])
	next := line{before + render.Safe(l.text[l.cursor:]), len(before)}
	if next == d.shown {
		return
	}
	if d.shown.cursor < len(d.shown.text) || !strings.HasPrefix(next.text, d.shown.text) {
		d.erase()
	}
	added := next.text[len(d.shown.text):]
	endRow, endColumn := d.place(next.text, len(next.text))
	if io.WriteString(d.out, added); added != "" && endColumn == 0 {
		// A terminal waits at the end of a full row for the next character.
		io.WriteString(d.out, "\r\n")
	}
	if next.cursor < len(next.text) {
		row, column := d.place(next.text, next.cursor)
		fmt.Fprintf(d.out, "%s\x1b[%dG", up(endRow-row), column+1)
	}
	d.shown = next
}

func (d *display) erase() {
	row, _ := d.place(d.shown.text, d.shown.cursor)
	io.WriteString(d.out, up(row)+"\r\x1b[J")
	d.shown = line{}
}

func (d *display) clearScreen() {
	io.WriteString(d.out, "\x1b[2J\x1b[H")
	d.shown = line{}
}

// finish leaves a line on the screen, and goes below it.
func (d *display) finish(prompt, text string) {
	d.show(prompt, line{text, len(text)})
	io.WriteString(d.out, "\r\n")
	d.shown = line{}
}

// place finds the cell of the character at an offset. A wide one that does not fit goes to the next row.
func (d *display) place(text string, offset int) (row, column int) {
	for characters := uniseg.NewGraphemes(text); characters.Next(); column += characters.Width() {
		if column+characters.Width() > d.width {
			row, column = row+1, 0
		}
		if start, _ := characters.Positions(); start >= offset {
			return row, column
		}
	}
	return row + column/d.width, column % d.width
}

func up(rows int) string {
	if rows == 0 {
		return ""
	}
	return fmt.Sprintf("\x1b[%dA", rows)
}

// crlf ends lines as a raw terminal needs.
type crlf struct{ io.Writer }

func (w crlf) Write(text []byte) (int, error) {
	_, err := io.WriteString(w.Writer, strings.ReplaceAll(string(text), "\n", "\r\n"))
	return len(text), err
}
