package render

import (
	"strings"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/model"
)

// Problems reports all that could not be read in the puzzle from the named file.
func (s *Screen) Problems(name string, p *model.Puzzle) {
	for _, problem := range p.Problems {
		s.Problem(name, p.Text, "", problem)
	}
	for _, clue := range p.Clues {
		if clue.Problem != nil {
			s.Problem(name, p.Text, "clue "+clue.Label+": ", *clue.Problem)
		}
	}
}

// Problem writes a message with its place, its line of the text with the words underlined, and its suggestion.
func (s *Screen) Problem(name, text, subject string, problem model.Problem) {
	s.Line("%s:%d:%d: %s%s", s.Paint(Bold, name), problem.Line, problem.Column, subject, s.Paint(Red, problem.Message))
	s.Excerpt(text, problem)
}

// Excerpt writes a problem's line with carets under the words, and then its suggestion.
func (s *Screen) Excerpt(text string, problem model.Problem) {
	room := 100
	if s.Width > 0 {
		room = max(s.Width-4, narrowest)
	}
	if before, words, after := excerpt(text, problem.Span, room); strings.TrimSpace(before+words+after) != "" {
		s.Line("  %s%s%s", before, words, after)
		s.Line("  %s%s", strings.Repeat(" ", Width(before)), s.Paint(Red, strings.Repeat("^", max(Width(words), 1))))
	}
	if problem.Suggestion != "" {
		s.Paragraph("  ", Plain, problem.Suggestion)
	}
}

// excerpt divides the line on which a span starts, and cuts a long one down to the span's surroundings.
func excerpt(text string, span model.Span, room int) (before, words, after string) {
	if span.Start < 0 || span.Start > span.End || span.End > len(text) {
		return "", "", ""
	}
	before = strings.TrimLeft(text[strings.LastIndexAny(text[:span.Start], "\r\n")+1:span.Start], " \t\ufeff")
	end := len(text)
	if i := strings.IndexAny(text[span.Start:], "\r\n"); i >= 0 {
		end = span.Start + i
	}
	words, after = keepStart(text[span.Start:min(span.End, end)], room), text[min(span.End, end):end]
	room -= utf8.RuneCountInString(words)
	before = keepEnd(before, max(room/2, room-utf8.RuneCountInString(after)))
	return before, words, keepStart(strings.TrimRight(after, " \t"), room-utf8.RuneCountInString(before))
}

func keepStart(text string, room int) string {
	if runes := []rune(text); len(runes) > room {
		return string(runes[:max(room-1, 0)]) + "…"
	}
	return text
}

func keepEnd(text string, room int) string {
	if runes := []rune(text); len(runes) > room {
		return "…" + string(runes[len(runes)-max(room-1, 0):])
	}
	return text
}
