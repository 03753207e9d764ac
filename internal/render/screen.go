// Package render writes puzzles and their answers for people at a terminal.
package render

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/term"
)

// Screen is somewhere to write, with what it can show. Write errors are left
// to Out, which should remember them as a bufio.Writer does.
type Screen struct {
	Out io.Writer
	// Color allows ANSI styles, and Boxes allows box-drawing characters.
	Color, Boxes bool
	// Width is the number of columns to wrap prose at. Zero means no wrapping.
	Width int
}

// NewScreen writes to out in the manner that suits file, where the output ends up.
func NewScreen(out io.Writer, file *os.File) *Screen {
	s := &Screen{Out: out}
	if fd := int(file.Fd()); term.IsTerminal(fd) {
		s.Boxes = os.Getenv("TERM") != "dumb"
		s.Color = s.Boxes && os.Getenv("NO_COLOR") == "" && enableStyles(file)
		s.Width, _, _ = term.GetSize(fd)
	}
	return s
}

// Style is the parameter of an ANSI "select graphic rendition" sequence.
type Style string

// The styles in use.
const (
	Plain  Style = ""
	Bold   Style = "1"
	Faint  Style = "2"
	Red    Style = "1;31"
	Green  Style = "32"
	Yellow Style = "33"
	Cyan   Style = "36"
)

// Styled is text that is already safe to show, and may hold the screen's own escapes.
type Styled string

// Paint makes text safe and gives it a style, if the screen has colour.
func (s *Screen) Paint(style Style, text string) Styled {
	if !s.Color || style == Plain || text == "" {
		return Styled(Safe(text))
	}
	return Styled("\x1b[" + string(style) + "m" + Safe(text) + "\x1b[0m")
}

// Line writes one line. Arguments that are strings or errors are made safe; Styled ones already are.
func (s *Screen) Line(format string, args ...any) {
	safe := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case string:
			safe[i] = Safe(arg)
		case error:
			safe[i] = Safe(arg.Error())
		default:
			safe[i] = arg
		}
	}
	fmt.Fprintln(s.Out, fmt.Sprintf(format, safe...))
}

// Heading starts a section after a blank line.
func (s *Screen) Heading(title string) {
	s.Line("\n%s", s.Paint(Bold, title))
}

// Paragraph writes text after a lead such as "  4. ", wrapped to hang under its own first word.
func (s *Screen) Paragraph(lead string, style Style, text string) {
	for _, line := range wrap(Safe(text), s.Width-Width(lead)) {
		s.Line("%s%s", lead, s.Paint(style, line))
		lead = strings.Repeat(" ", Width(lead))
	}
}

// narrowest is the least room that is worth wrapping into.
const narrowest = 16

func wrap(text string, room int) []string {
	if room < narrowest || Width(text) <= room {
		return []string{text}
	}
	var lines []string
	line := ""
	for word := range strings.FieldsSeq(text) {
		switch {
		case line == "":
			line = word
		case Width(line)+1+Width(word) <= room:
			line += " " + word
		default:
			lines, line = append(lines, line), word
		}
	}
	return append(lines, line)
}

// Safe replaces whatever a terminal would obey rather than show: escapes,
// other control characters, and the marks that reverse the direction of text.
// Each becomes one character, so that columns still count.
func Safe(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r >= ' ' && r < unicode.MaxASCII:
			return r
		case r == '\t' || r == '\n' || r == '\r' || r == '\u2028' || r == '\u2029':
			return ' '
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Width is the number of terminal columns that text takes once it is safe.
func Width(text string) int { return uniseg.StringWidth(Safe(text)) }

// Count writes a number with its noun: "1 clue", "3 clues".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
