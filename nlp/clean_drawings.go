package nlp

import (
	"strings"
)

// takeDrawings sets aside diagrams, calendars and the remains of a printed grid.
func (l *layouter) takeDrawings() {
	for i := range l.lines {
		line := &l.lines[i]
		if line.kind != proseLine {
			continue
		}
		wrapped := i > 0 && l.lines[i-1].isText() && !endsSentence(l.lines[i-1].text) && !strings.HasSuffix(l.lines[i-1].text, ":")
		switch {
		case isRule(line.text):
			line.kind = blankLine
		case isDrawn(line.text), !wrapped && l.isGridRemains(i):
			l.addDrawing(i)
		}
	}
}

// addDrawing adds a line to the drawing just above it, or starts a new one.
func (l *layouter) addDrawing(i int) {
	span, drawings := l.lines[i].span(), l.doc.Drawings
	l.lines[i].kind = takenLine
	if n := len(drawings); n > 0 && drawings[n-1].End <= span.Start && strings.TrimSpace(l.doc.Text[drawings[n-1].End:span.Start]) == "" {
		drawings[n-1].End = span.End
		return
	}
	l.doc.Drawings = append(drawings, span)
}

// isRule knows a line that only divides or underlines: "-----", "* * *".
func isRule(text string) bool {
	return len(text) >= 3 && (strings.Trim(text, "-=_~—─═") == "" || strings.Trim(text, "* ") == "")
}

func isStroke(r rune) bool {
	return strings.ContainsRune(`|+-_=/\<>[]^`, r) || r >= 0x2500 && r <= 0x25ff || r >= 0x2610 && r <= 0x2612
}

// isDrawn reports whether a line is made of strokes or spaced-out cells, and not of a sentence's words.
func isDrawn(text string) bool {
	strokes, letters, bars := 0, 0, 0
	for _, r := range text {
		switch {
		case isAlphanumeric(r):
			letters++
		case isStroke(r):
			strokes++
			if r == '|' || r == '│' {
				bars++
			}
		}
	}
	if letters == 0 {
		return strokes > 0 || len(text) > 3
	}
	gaps := strings.Count(text, "   ") + strings.Count(text, "\t")
	arrow := strings.Contains(text, "<---") || strings.Contains(text, "--->")
	if !arrow && bars < 2 && gaps < 2 && (strokes < letters || strokes < 4) {
		return false
	}
	if endsSentence(text) || hasFiniteVerb(text) {
		return false
	}
	if arrow || bars >= 2 || strokes >= letters {
		return true
	}
	cells := splitAtGaps(excerpt{text, make([]int32, len(text))})
	return len(cells) >= 3 && len(strings.Fields(text)) <= 2*len(cells) && !strings.Contains(text, ",")
}

// isGridRemains knows what a copy of the solving grid leaves: lines of nothing but options,
// headings and marks. "Ann red" may be a terse clue, so a line's options must be of one list,
// or run through a list in order.
func (l *layouter) isGridRemains(i int) bool {
	text := l.lines[i].text
	if strings.ContainsAny(text, ":=<>≠?") || endsSentence(text) || allDigits(text) && (i == 0 || l.lines[i-1].kind != takenLine) {
		return false
	}
	lists, inRow, marks, last := 0, 0, 0, 0
	for _, word := range lowerWords(text) {
		list, ok := 0, false
		if !linkingWords.Has(word) {
			list, ok = l.listedWords()[word]
		}
		switch {
		case !ok && (word == "x" || word == "o"):
			marks++
		case !ok:
			return false
		case list == last:
			inRow++
		default:
			lists, last = lists+1, list
		}
	}
	if lists == 0 {
		return marks > 1
	}
	alone := i+1 == len(l.lines) || l.lines[i+1].kind != proseLine || !startsLower(l.lines[i+1].text) || !hasFiniteVerb(l.lines[i+1].text)
	return alone && !strings.Contains(text, ",") && (lists == 1 || inRow >= 2*lists) && !hasFiniteVerb(text)
}

// listedWords maps each word of the lists so far to the number of its list, from 1.
func (l *layouter) listedWords() map[string]int {
	if l.listed != nil {
		return l.listed
	}
	listed := make(map[string]int, 8*len(l.lists))
	l.listed = listed
	for i, list := range l.lists {
		for _, part := range append([]excerpt{{text: list.name()}}, list.options...) {
			for _, word := range lowerWords(part.text) {
				if !linkingWords.Has(word) {
					listed[word] = i + 1
				}
			}
		}
	}
	return listed
}
