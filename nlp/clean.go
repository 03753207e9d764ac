package nlp

import (
	"html"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// lineKind is what a line has been found to be.
type lineKind int

const (
	proseLine lineKind = iota
	blankLine
	// takenLine is part of a list, a table, a drawing or the title.
	takenLine
	// itemLine starts a numbered, lettered or bulleted item.
	itemLine
	speechLine
	// cluesLine, choicesLine and sectionLine are headings: "Clues:", "Options:", "Story".
	cluesLine
	choicesLine
	sectionLine
)

// textLine is a line without its markup and its outer spaces.
type textLine struct {
	excerpt
	kind   lineKind
	indent int
	label  itemLabel
	// marked is set for a Markdown heading, and newPage after a form feed.
	marked, newPage bool
	// inline says that the line was cut from the end of the one before.
	inline bool
}

// cleanLines splits text into lines, less terminal escapes, invisible characters and Markdown.
func cleanLines(text string) []textLine {
	all, breaks := cleanText(text), "\n"
	if strings.Contains(all.text, "\f") {
		breaks = "\n\f"
	}
	lines := make([]textLine, 0, strings.Count(all.text, "\n")+1)
	for newPage := false; ; {
		end := strings.IndexAny(all.text, breaks)
		if end < 0 {
			return append(lines, newTextLine(all, newPage))
		}
		lines = append(lines, newTextLine(all.upTo(end), newPage))
		newPage, all = all.text[end] == '\f', all.from(end+1)
	}
}

// inPlace is the origin of a usual text that needs no cleaning. It is shared, and never changed.
var inPlace = sync.OnceValue(func() []int32 {
	origin := make([]int32, 4096)
	for at := range origin {
		origin[at] = int32(at)
	}
	return origin
})

func isClean(c byte) bool { return c >= ' ' && c < 0x7f && c != '&' || c == '\n' }

func cleanText(text string) excerpt {
	at := 0
	for at < len(text) && isClean(text[at]) {
		at++
	}
	if at == len(text) && at <= len(inPlace()) {
		return excerpt{text, inPlace()[:at:at]}
	}
	b := excerptBuilder{make([]byte, 0, len(text)), make([]int32, 0, len(text))}
	for at := 0; at < len(text); {
		if isClean(text[at]) {
			b.text, b.origin = append(b.text, text[at]), append(b.origin, int32(at))
			at++
			continue
		}
		clean, size := cleanCharacter(text[at:])
		if clean != "" {
			b.add(clean, at, at+size)
		}
		at += size
	}
	return b.excerpt()
}

// cleanCharacter returns what stands for the start of text, which is not plain ASCII, and how many bytes that replaces.
func cleanCharacter(text string) (string, int) {
	r, size := utf8.DecodeRuneInString(text)
	switch {
	case r == '&':
		return cleanEntity(text)
	case r == '\t', r == '\f':
		return text[:1], 1
	case r == 0x1b, r == 0x9b:
		return "", escapeLength(text)
	case r == '\v', r == 0x85, r == 0x2028, r == 0x2029:
		return "\n", size
	case r == 0xad && (strings.HasPrefix(text[size:], "\n") || strings.HasPrefix(text[size:], "\r")):
		return "-", size
	case unicode.IsControl(r), unicode.Is(unicode.Cf, r), r == 0xfe0f:
		return "", size
	case unicode.IsSpace(r):
		return " ", size
	case r >= 'ﬀ' && r <= 'ﬆ':
		return norm.NFKC.String(text[:size]), size
	}
	return text[:size], size
}

// cleanEntity reads "&amp;" and the like, which a copy from a web page may keep.
func cleanEntity(text string) (string, int) {
	if end := strings.IndexByte(text[:min(len(text), 8)], ';'); end > 1 {
		plain := html.UnescapeString(text[:end+1])
		if r := firstRune(plain); utf8.RuneCountInString(plain) == 1 && unicode.IsGraphic(r) {
			return strings.ReplaceAll(plain, "\u00a0", " "), end + 1
		}
	}
	return "&", 1
}

// escapeLength measures the terminal escape sequence that starts text. None runs past the end of its line.
func escapeLength(text string) int {
	if len(text) < 2 {
		return len(text)
	}
	skip := func(at int, low, high byte) int {
		for at < len(text) && text[at] >= low && text[at] <= high {
			at++
		}
		return at
	}
	end := skip(1, ' ', '/')
	switch text[1] {
	case '[', 0x9b:
		end = skip(2, '!', '?')
	case ']', 'P', '_', '^', 'X':
		// A title or a link, which a bell or another escape closes. One left open hides nothing.
		if n := strings.IndexAny(text[2:], "\a\x1b\n"); n >= 0 && text[2+n] != '\n' {
			return 2 + n
		}
	}
	return min(skip(end, '0', '~'), end+1)
}

func newTextLine(e excerpt, newPage bool) textLine {
	line := textLine{newPage: newPage}
	for _, r := range e.text[:len(e.text)-len(strings.TrimLeft(e.text, " \t"))] {
		if line.indent++; r == '\t' {
			line.indent += 7
		}
	}
	e = e.trim()
	for strings.HasPrefix(e.text, "> ") || strings.HasPrefix(e.text, ">>") || e.text == ">" {
		e = e.from(1).trim()
	}
	if rest := strings.TrimLeft(e.text, "#"); rest != e.text && strings.HasPrefix(rest, " ") {
		e, line.marked = e.trimAny("# \t"), true
	}
	if strings.HasPrefix(e.text, "```") && !strings.Contains(e.text, " ") {
		e = excerpt{}
	}
	if n := len(e.text); n > 4 && strings.HasPrefix(e.text, "**") && strings.Index(e.text[2:], "**") == n-4 {
		line.marked = !endsSentence(e.text[:n-2])
	}
	if line.excerpt = withoutEmphasis(e).trim(); line.text == "" {
		line.kind = blankLine
	}
	return line
}

// withoutEmphasis drops the marks of **bold**, *italic* and `code`. It keeps `a quotation' and 2 * 3.
func withoutEmphasis(e excerpt) excerpt {
	if !strings.Contains(e.text, "*") && !strings.Contains(e.text, "_") && !strings.Contains(e.text, "`") || !strings.ContainsFunc(e.text, isAlphanumeric) {
		return e
	}
	drop := make([]bool, len(e.text))
	opened := map[string]int{}
	for at := 0; at < len(e.text); at++ {
		c := e.text[at]
		if c != '*' && c != '_' && c != '`' {
			continue
		}
		rest := strings.TrimLeft(e.text[at:], string(c))
		mark := e.text[at : len(e.text)-len(rest)]
		before, after := lastRune(e.text[:at]), firstRune(rest)
		start, open := opened[mark]
		switch {
		case len(mark) > 3:
		case open && !unicode.IsSpace(before) && (!isAlphanumeric(after) || mark == "**"):
			for i := range len(mark) {
				drop[start+i], drop[at+i] = true, true
			}
			delete(opened, mark)
		case !isAlphanumeric(before) && !unicode.IsSpace(after):
			opened[mark] = at
		}
		at += len(mark) - 1
	}
	b := excerptBuilder{make([]byte, 0, len(e.text)), make([]int32, 0, len(e.text))}
	for i := range len(e.text) {
		if !drop[i] {
			b.text, b.origin = append(b.text, e.text[i]), append(b.origin, e.origin[i])
		}
	}
	return b.excerpt()
}

const (
	// compoundHeads and compoundTails keep a hyphen that falls at the end of a line.
	compoundHeads wordlist.List = " left right odd even half self non well year years month day week twenty thirty forty fifty sixty seventy eighty ninety" +
		" one two three four five six seven eight nine first second third fourth fifth sixth next brother sister father mother son daughter "
	compoundTails wordlist.List = "old olds year years hand handed most numbered haired eyed free law in colored coloured based shaped time place floor born five six seven eight nine two three four"
	wordEndings   wordlist.List = "ing ed er ers est ly teen teenth ty ties th end ends"
)

// joinLines makes one excerpt of wrapped lines, and mends the words that were hyphenated to fit.
func joinLines(lines []textLine) excerpt {
	if len(lines) == 1 {
		return lines[0].excerpt
	}
	var b excerptBuilder
	before := ""
	for _, line := range lines {
		if line.text == "" {
			continue
		}
		hyphen, size := utf8.DecodeLastRuneInString(before)
		head := before[:len(before)-size]
		switch {
		case before == "":
		case !isHyphen(hyphen) || !isAlphanumeric(lastRune(head)) || !isAlphanumeric(firstRune(line.text)):
			end := int(b.origin[len(b.origin)-1])
			b.add(" ", end, end+1)
		case isBrokenWord(head, firstField(line.text)):
			b.text, b.origin = b.text[:len(b.text)-size], b.origin[:len(b.origin)-size]
		}
		b.append(line.excerpt)
		before = lastField(line.text)
	}
	return b.excerpt()
}

// isBrokenWord tells "to-/bacco" from "14-year-/old", "left-/hand" and "Wal-/Mart".
func isBrokenWord(head, tail string) bool {
	if !unicode.IsLetter(lastRune(head)) || !unicode.IsLetter(firstRune(tail)) || hasLower(head) && startsUpper(tail) {
		return false
	}
	heads, tails := lowerWords(head), lowerWords(tail)
	last, first := heads[len(heads)-1], tails[0]
	return wordEndings.Has(first) || len(last) > 1 && !compoundHeads.Has(last) && !compoundTails.Has(first)
}
