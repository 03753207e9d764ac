package grammar

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// regularLine is a stretch of the text without the space around it.
type regularLine struct {
	text  string
	start int
}

// regularItem is a line and the lines that are indented below it.
type regularItem []regularLine

// regularItems measures indentation from an item's first line, so that a text
// may be indented as a whole.
func regularItems(text string) []regularItem {
	var items []regularItem
	start, margin := 0, -1
	for raw := range strings.Lines(text) {
		line := regularLine{strings.TrimRightFunc(raw, unicode.IsSpace), start}.after(0)
		switch indent := line.start - start; {
		case line.text == "":
			margin = -1
		case margin >= 0 && indent > margin && !regularStartsItem(line.text):
			items[len(items)-1] = append(items[len(items)-1], line)
		default:
			items, margin = append(items, regularItem{line}), indent
		}
		start += len(raw)
	}
	return items
}

// regularStartsItem holds for "4. ..." and "- ...", however they are indented.
func regularStartsItem(line string) bool {
	rest := strings.TrimLeft(line, "0123456789")
	return strings.HasPrefix(line, "- ") || rest != line && strings.HasPrefix(rest, ". ")
}

func (item regularItem) joined(text string) regularLine {
	return regularLine{text[item[0].start:item[len(item)-1].span().End], item[0].start}
}

func (l regularLine) span() model.Span { return model.Span{Start: l.start, End: l.start + len(l.text)} }

func (l regularLine) oneLine() string { return strings.Join(strings.Fields(l.text), " ") }

func (l regularLine) tokens(text string) []nlp.Token { return nlp.Tokenize(text, l.span()) }

// after drops n bytes, and the space that follows them.
func (l regularLine) after(n int) regularLine {
	rest := strings.TrimLeftFunc(l.text[n:], unicode.IsSpace)
	return regularLine{rest, l.span().End - len(rest)}
}

// quoted takes a string in double quotes, with backslash escapes, from the front.
func (l regularLine) quoted() (string, regularLine, bool) {
	prefix, err := strconv.QuotedPrefix(l.text)
	if err != nil || prefix[0] != '"' {
		return "", l, false
	}
	return regularUnquoted(prefix), regularLine{l.text[len(prefix):], l.start + len(prefix)}, true
}

// field takes a bare or quoted string, and the separator that ends it.
func (l regularLine) field(separator string) (string, regularLine, bool) {
	if value, rest, ok := l.quoted(); ok && strings.HasPrefix(rest.text, separator) {
		return value, rest.after(len(separator)), true
	}
	value, _, found := strings.Cut(l.text, separator)
	if !found {
		return "", l, false
	}
	return strings.TrimSpace(value), l.after(len(value) + len(separator)), true
}

func regularUnquoted(text string) string {
	if value, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		return value
	}
	return text
}
