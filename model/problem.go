package model

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Span is a stretch of a puzzle's text, in bytes, with End excluded.
type Span struct {
	Start, End int
}

// Problem says which words could not be read, and why.
type Problem struct {
	Span Span
	// Line and Column count from 1, and columns count characters.
	Line, Column int
	// Text is the words themselves.
	Text    string
	Message string
	// Suggestion is a wording that would be read. It may be empty.
	Suggestion string
}

// NewProblem places a message at a span of text.
func NewProblem(text string, span Span, message string) Problem {
	before := text[:span.Start]
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return Problem{
		Span:    span,
		Line:    strings.Count(before, "\n") + 1,
		Column:  utf8.RuneCountInString(before[lineStart:]) + 1,
		Text:    strings.Join(strings.Fields(text[span.Start:span.End]), " "),
		Message: message,
	}
}

// The limits on a puzzle. Input past one is refused with a *LimitError.
const (
	MaxTextBytes  = 1 << 20
	MaxOptions    = 64
	MaxCategories = 32
	MaxClues      = 5000
	MaxNesting    = 32
)

// LimitError reports input past one of the limits.
type LimitError struct {
	// What is counted: "clues", "bytes of text".
	What  string
	Limit int
}

func (e *LimitError) Error() string {
	return fmt.Sprintf("the puzzle is past the limit of %d %s", e.Limit, e.What)
}
