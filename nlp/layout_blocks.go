package nlp

import (
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// textBlock is an item, a speech, a heading, or a paragraph of prose.
type textBlock struct {
	kind  lineKind
	label itemLabel
	lines []textLine
}

// nestsTooDeep reports whether a sentence's brackets go deeper than a formula may. It is asked before any tokens are made.
func (b textBlock) nestsTooDeep() bool {
	if b.kind == takenLine {
		return false
	}
	depth := 0
	for _, line := range b.lines {
		if depth == 0 && !strings.Contains(line.text, "(") && !strings.Contains(line.text, "[") {
			continue
		}
		for i := range len(line.text) {
			switch c := line.text[i]; {
			case c == '(' || c == '[':
				if depth++; depth > model.MaxNesting {
					return true
				}
			case c == ')' || c == ']':
				depth = max(depth-1, 0)
			case c == '.' && (i+1 == len(line.text) || !isDigitByte(line.text[i+1])):
				depth = 0
			}
		}
	}
	return false
}

// blocks gathers wrapped lines.
func (l *layouter) blocks() []textBlock {
	blocks := make([]textBlock, 0, len(l.lines))
	for i := 0; i < len(l.lines); {
		line, end := l.lines[i], i+1
		if line.isText() {
			end = l.blockEnd(i)
		}
		if line.kind != blankLine {
			blocks = append(blocks, textBlock{line.kind, line.label, l.lines[i:end]})
		}
		i = end
	}
	return blocks
}

func (l *layouter) blockEnd(start int) int {
	first, end := l.lines[start], start+1
	for ; end < len(l.lines) && (!first.marked || first.kind != proseLine); end++ {
		if l.lines[end].kind == blankLine && l.bridges(end) {
			end++
		} else if l.lines[end].kind != proseLine || l.lines[end].marked {
			break
		}
	}
	if first.kind == proseLine || end < len(l.lines) && l.lines[end].kind == first.kind && l.lines[end].label.follows(first.label) {
		return end
	}
	for i := start + 1; i < end; i++ {
		if l.leavesItem(first, l.lines[i-1], l.lines[i]) {
			return i
		}
	}
	return end
}

// bridges reports whether a sentence runs on over the blank line i, as in double-spaced text.
func (l *layouter) bridges(i int) bool {
	if i+1 == len(l.lines) || l.lines[i+1].kind != proseLine {
		return false
	}
	before, after := l.lines[i-1].text, l.lines[i+1].text
	switch {
	case before == "":
		return true
	case endsSentence(before) || lastRune(before) == ':':
		return false
	}
	return l.cased && startsLower(after) || dangles(before) && !sentenceOpeners.Has(strings.ToLower(firstField(after)))
}

// leavesItem reports whether line is new prose after an item, and not more of the item.
func (l *layouter) leavesItem(first, before, line textLine) bool {
	switch {
	case before.text == "" || line.text == "" || line.indent > first.indent || lastRune(before.text) == ':':
		return false
	case l.cased && startsLower(line.text) || dangles(before.text):
		return false
	case line.inline:
		return true
	case endsSentence(before.text):
		return before.indent > first.indent || !l.isFull(before, line) || l.width > 130
	}
	opener := strings.ToLower(firstField(line.text))
	return !l.isFull(before, line) && (askingWords.Has(opener) || requestVerbs.Has(opener) || l.cased && sentenceOpeners.Has(opener))
}

// isFull reports whether the first word of next would hardly have fitted on line.
func (l *layouter) isFull(line, next textLine) bool {
	return line.indent+line.label.size+len(line.text)+1+len(firstField(next.text)) > l.width*4/5
}

// statements divides a paragraph's lines where one ends a sentence and the next starts another.
func (l *layouter) statements(lines []textLine) [][]textLine {
	stops := 0
	for _, line := range lines {
		if endsSentence(line.text) && lastRune(line.text) != '?' {
			stops++
		}
	}
	var groups [][]textLine
	start := 0
	for i := 1; i < len(lines); i++ {
		if l.breaksBetween(lines[i-1], lines[i], stops, lines) {
			groups, start = append(groups, lines[start:i]), i
		}
	}
	return append(groups, lines[start:])
}

// breaksBetween judges one line end, in a paragraph of which stops lines end in a full stop.
func (l *layouter) breaksBetween(line, next textLine, stops int, all []textLine) bool {
	if line.text == "" || next.text == "" || l.cased && startsLower(next.text) && startsUpper(all[0].text) && lastRune(line.text) != ';' {
		return false
	}
	word := strings.ToLower(firstField(next.text))
	opener := startsUpper(next.text) && hasLower(next.text) && sentenceOpeners.Has(word) && len(word) > 1
	switch {
	case endsSentence(line.text):
		return opener || !splitsName(line.text, next.text)
	case lastRune(line.text) == ':':
		return hasFiniteVerb(next.text) || !strings.Contains(next.text, ",")
	case lastRune(line.text) == ';':
		return len(all) > 2 && !l.isFull(line, next)
	case dangles(line.text):
		return false
	}
	last := all[len(all)-1].text
	unpunctuated := stops*4 < len(all) && (!endsSentence(last) || lastRune(last) == '?' && stops == 0 && !l.isWrapped(all)) && !strings.Contains(line.text, ". ")
	if unpunctuated {
		return next.indent <= line.indent && !wordlist.List("and or nor but than is was are were").Has(word) || opener
	}
	// A line whose full stop was forgotten.
	short := len(line.text) < min(40, l.width/2) && startsUpper(line.text) && len(all) < 4 && strings.Count(line.text, " ") > 1 && !strings.ContainsAny(line.text, ".,")
	return l.cased && startsUpper(next.text) && !l.isFull(line, next) && (opener || short || stops*3 >= len(all)*2 && len(all) > 3)
}

// isWrapped knows prose by a line that starts in the middle of a sentence.
func (l *layouter) isWrapped(lines []textLine) bool {
	for _, line := range lines[:min(len(lines), 12)] {
		if l.cased && startsLower(line.text) || strings.Contains(line.text, ". ") && hasFiniteVerb(line.text) && dangles(line.text) {
			return true
		}
	}
	return false
}

// splitsName reports whether the full stop that ends line may be that of an initial or an abbreviation.
func splitsName(line, next string) bool {
	last := strings.TrimSuffix(lastField(line), ".")
	if len(last) == 1 && unicode.IsLetter(firstRune(last)) {
		before := strings.ToLower(lastField(strings.TrimSpace(strings.TrimSuffix(line, last+"."))))
		return len(firstField(next)) > 1 && !letteredThings.Has(before) && !hasFiniteVerb(firstField(strings.TrimSpace(next[len(firstField(next)):])))
	}
	return shortForms.Has(strings.ToLower(last)) && unicode.IsDigit(firstRune(next))
}
