// Package export writes a puzzle in other formats. Each format has a file of
// its own and a line in Formats.
package export

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Format is one way to write a puzzle.
type Format struct {
	// Name is the word after --to.
	Name string
	// Extension ends the name of a file, and starts with its dot.
	Extension string
	MediaType string
	// About says what is written, for a menu or a help page.
	About string
	// Solvable says that the format can show the solution too.
	Solvable bool
	// write is given a nil result unless the solution is wanted.
	write func(p *model.Puzzle, result *solver.Result) ([]byte, error)
}

// Formats lists every format.
var Formats = []Format{
	{"json", ".json", "application/json", "the whole puzzle as data, which every command reads back", false, writeJSON},
	{"text", ".txt", "text/plain; charset=utf-8", "regular English, which every command reads back", false, writeText},
	{"csv", ".csv", "text/csv; charset=utf-8", "the facts, or the solution, for a spreadsheet", true, writeCSV},
	{"asp", ".lp", "text/plain; charset=utf-8", "an answer set program for clingo", false, writeASP},
	{"minizinc", ".mzn", "text/plain; charset=utf-8", "a MiniZinc model", false, writeMiniZinc},
	{"svg", ".svg", "image/svg+xml", "a sheet to print, as a picture", true, writeSVG},
	{"html", ".html", "text/html; charset=utf-8", "a sheet to print, as a web page", true, writeHTML},
}

// Find returns the format of a name, or an error that lists the names.
func Find(name string) (Format, error) {
	for _, format := range Formats {
		if strings.EqualFold(format.Name, name) {
			return format, nil
		}
	}
	names := mapped(Formats, func(f Format) string { return f.Name })
	return Format{}, fmt.Errorf("there is no format %q: choose from %s", name, strings.Join(names, ", "))
}

// ErrNoOptions is the error for a text in which no categories were found, as there is then nothing to write.
var ErrNoOptions = errors.New("no puzzle was found in the text")

// UnsolvedError is the error for a puzzle that has no solution to show.
type UnsolvedError struct {
	// Status is Contradictory or Undecided.
	Status solver.Status
}

func (e *UnsolvedError) Error() string {
	return fmt.Sprintf("there is no solution to show: the puzzle is %s", e.Status)
}

// Write writes the puzzle without its solution. A clue that was not read is
// written too, and marked so wherever its meaning would have stood.
func (f Format) Write(p *model.Puzzle) ([]byte, error) {
	if err := writable(p); err != nil {
		return nil, err
	}
	return f.write(p, nil)
}

// WriteSolved writes a Solvable format with all that the clues settle. The status is Solved or Ambiguous.
func (f Format) WriteSolved(ctx context.Context, p *model.Puzzle) ([]byte, solver.Status, error) {
	if !f.Solvable {
		return nil, "", fmt.Errorf("the format %s has no place for a solution", f.Name)
	}
	if err := writable(p); err != nil {
		return nil, "", err
	}
	result, err := solver.Solve(ctx, p, solver.Options{})
	if err != nil {
		return nil, "", err
	}
	if result.Certain == nil {
		return nil, "", &UnsolvedError{result.Status}
	}
	data, err := f.write(p, result)
	return data, result.Status, err
}

func writable(p *model.Puzzle) error {
	if len(p.Categories) == 0 {
		return ErrNoOptions
	}
	return p.Validate()
}

// lines gathers a file a line at a time.
type lines struct{ strings.Builder }

func (l *lines) add(format string, args ...any) {
	fmt.Fprintf(l, format, args...)
	l.WriteByte('\n')
}

// gap leaves one empty line, unless the file is empty or has just had one.
func (l *lines) gap() {
	if l.Len() > 0 && !strings.HasSuffix(l.String(), "\n\n") {
		l.WriteByte('\n')
	}
}

func (l *lines) bytes() []byte { return []byte(strings.TrimRight(l.String(), "\n") + "\n") }

// oneLine keeps the user's text from ending a comment, steering a terminal or breaking XML.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\ufffd"), func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Cc, unicode.Bidi_Control) || r == 0xfffe || r == 0xffff
	}), " ")
}

// visible lists the categories that the answer shows.
func visible(p *model.Puzzle) []int {
	var shown []int
	for c, category := range p.Categories {
		if !category.Hidden {
			shown = append(shown, c)
		}
	}
	return shown
}

func unnamedOptions(c model.Category) (count int) {
	for _, option := range c.Options {
		if option.Label == "" {
			count++
		}
	}
	return count
}

// answerRows spells the solution, with "" for what is unnamed or not settled.
func answerRows(p *model.Puzzle, table model.Table) [][]string {
	return mapped(table, func(row []int) []string {
		return mapped(visible(p), func(c int) string {
			if row[c] < 0 {
				return ""
			}
			return oneLine(p.Categories[c].Options[row[c]].Label)
		})
	})
}

func answerColumns(p *model.Puzzle) []string {
	return mapped(visible(p), func(c int) string { return oneLine(p.Categories[c].Name) })
}

func mapped[A, B any](items []A, convert func(A) B) []B {
	list := make([]B, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}
