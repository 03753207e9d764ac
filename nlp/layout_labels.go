package nlp

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// itemLabel is the number, letter or bullet that starts an item.
type itemLabel struct {
	// text is "3", "b" or "iv", and empty for a bullet.
	text string
	// style is the label's pattern: "1." for "12.", "(a)" for "(c)", "1" for a bare number.
	style string
	// size counts the bytes up to the item's first word.
	size int
}

const (
	bulletMarks = "-*•◦▪▫‣⁃·●○■□►▶➤→✓✔☐–—+\uf0b7\uf0a7"
	// labelNouns may stand before a number: "Clue 3:".
	labelNouns wordlist.List = "clue hint fact rule constraint condition no q question"
)

// readLabel reads what may be a label at the start of text. Whether it is one depends on its neighbours.
func readLabel(text string) (itemLabel, bool) {
	r, size := utf8.DecodeRuneInString(text)
	after := func(n int) int { return len(text) - len(strings.TrimLeft(text[n:], " \t")) }
	switch {
	case text == "":
		return itemLabel{}, false
	case r >= '①' && r <= '⑳':
		return itemLabel{strconv.Itoa(int(r-'①') + 1), "①", after(size)}, true
	case !isAlphanumeric(r) && strings.ContainsRune(bulletMarks, r):
		next := firstRune(text[size:])
		if inner, ok := readWrittenLabel(text[after(size):]); ok && next == ' ' && inner.isNumber() && inner.style != "1" {
			inner.size += after(size)
			return inner, true
		}
		if strings.HasPrefix(text[size:], " [ ] ") {
			size += len(" [ ]")
		}
		return itemLabel{"", "•", after(size)}, after(size) < len(text) && (next == ' ' || next == '\t' || unicode.IsLetter(next) && (r > 0x2014 || unicode.IsUpper(next)))
	}
	return readWrittenLabel(text)
}

func readWrittenLabel(text string) (itemLabel, bool) {
	// Most labels are like "12. ", and most lines without one start with a word and go on with no number.
	if name, class := labelName(text); class == "1" && strings.HasPrefix(text[len(name):], ". ") {
		return itemLabel{name, "1.", len(text) - len(strings.TrimLeft(text[len(name)+1:], " \t"))}, true
	} else if name == "" && text != "" && isASCIILetter(rune(text[0])) && !strings.ContainsFunc(text[:min(len(text), 24)], unicode.IsDigit) {
		return itemLabel{}, false
	}
	rest, prefix := text, ""
	if noun := strings.TrimRight(firstField(text[:min(len(text), 14)]), ".#:)0123456789"); labelNouns.Has(strings.ToLower(noun)) || isCodeLabel(text) {
		rest, prefix = strings.TrimLeft(text[len(noun):], ". #"), strings.ToLower(noun)+" "
	} else if text != "" && strings.ContainsRune("([#", rune(text[0])) {
		rest, prefix = text[1:], text[:1]
	}
	name, class := labelName(rest)
	if name == "" || class != "1" && len(prefix) > 1 {
		return itemLabel{}, false
	}
	rest = rest[len(name):]
	closer := ""
	for _, mark := range []string{".)", ".-", ").", "):", ".", ")", "]", ":", " - ", " – ", " — ", "- ", " . ", " ) "} {
		if strings.HasPrefix(rest, mark) {
			closer, rest = strings.TrimSpace(mark), rest[len(mark)-strings.Count(mark[1:], " "):]
			break
		}
	}
	spaced := rest == "" || rest[0] == ' ' || rest[0] == '\t'
	// "1.Ann" is a label, and "1.5", "9:30" and "A.M." are not.
	glued := closer != "" && unicode.IsLetter(firstRune(strings.TrimLeft(rest, openingMarks))) && (class == "1" || closer == ")")
	switch {
	case !spaced && !glued,
		prefix == "(" && !strings.Contains(closer, ")"), prefix == "[" && closer != "]",
		class != "1" && !strings.ContainsAny(closer, ".)]"),
		len(prefix) > 1 && closer == "" && !startsUpper(strings.TrimSpace(rest)) && rest != "":
		return itemLabel{}, false
	}
	return itemLabel{name, prefix + class + closer, len(text) - len(strings.TrimLeft(rest, " \t"))}, true
}

// isCodeLabel knows the "C1:" and "R2." of an exercise sheet.
func isCodeLabel(text string) bool {
	code := firstField(text)
	return len(code) > 2 && (code[0] == 'C' || code[0] == 'R') && allDigits(code[1:len(code)-1]) && strings.ContainsRune(":.)", lastRune(code))
}

// labelName returns the number, letter or roman numeral that starts text, and its class: "1", "a" or "A".
func labelName(text string) (name, class string) {
	end := 0
	for end < len(text) && end < 5 && isDigitByte(text[end]) {
		end++
	}
	if end > 0 {
		return text[:end], "1"
	}
	for end < len(text) && end < 8 && text[end]|0x20 >= 'a' && text[end]|0x20 <= 'z' {
		end++
	}
	switch name = text[:end]; {
	case end == 0, end > 1 && romanValue(name) == 0:
		return "", ""
	case startsLower(name):
		return name, "a"
	}
	return name, "A"
}

func romanValue(name string) int {
	if name != "" && name[0]|0x20 != 'i' && name[0]|0x20 != 'v' && name[0]|0x20 != 'x' {
		return 0
	}
	name = strings.ToLower(name)
	units := strings.TrimLeft(name, "x")
	n := slices.Index([]string{"", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"}, units)
	if n < 0 {
		return 0
	}
	return 10*(len(name)-len(units)) + n
}

func (b itemLabel) isNumber() bool { return allDigits(b.text) }
func (b itemLabel) isLetter() bool { return b.text != "" && !b.isNumber() }
func (b itemLabel) isFirst() bool  { return wordlist.List("1 01 a i").Has(strings.ToLower(b.text)) }

// follows reports whether b is the label that comes after last.
func (b itemLabel) follows(last itemLabel) bool {
	switch {
	case b.text == "" || last.text == "" || b.isNumber() != last.isNumber():
		return false
	case b.isNumber():
		n, _ := strconv.Atoi(b.text)
		m, _ := strconv.Atoi(last.text)
		return n == m+1
	}
	roman := romanValue(last.text)
	return len(b.text) == 1 && len(last.text) == 1 && b.text[0] == last.text[0]+1 || roman > 0 && romanValue(b.text) == roman+1
}

// markItems finds the lines that start items. A wrapped line may start with "30." or "E. coli",
// so a label must fit its sequence, or at least stand where a sentence can start.
func (l *layouter) markItems() {
	labels, next := make([]itemLabel, len(l.lines)), make([]int, len(l.lines))
	nextOfStyle := map[string]int{}
	for i := len(l.lines) - 1; i >= 0; i-- {
		if label, ok := readLabel(l.lines[i].text); ok && l.lines[i].kind == proseLine {
			labels[i], next[i] = label, nextOfStyle[label.style]
			if label.style == "1" && !startsUpper(l.lines[i].text[label.size:]) && label.size < len(l.lines[i].text) && l.cased {
				labels[i] = itemLabel{}
				continue
			}
			nextOfStyle[label.style] = i
		}
	}
	last, bullets := map[string]itemLabel{}, false
	for i, label := range labels {
		if label.style == "" {
			continue
		}
		var coming itemLabel
		if next[i] > 0 {
			coming = labels[next[i]]
		}
		fresh, bare := l.startsAfresh(i), label.size == len(l.lines[i].text)
		goesOn := label.follows(last[label.style]) && (fresh || coming.text != label.text)
		var ok bool
		switch {
		case label.text == "":
			dash := strings.ContainsRune("-–—+", firstRune(l.lines[i].text))
			ok = fresh || !dash || bullets || next[i] > 0 && next[i]-i <= 3
			bullets = bullets || ok
		case label.style == "1" && bare:
			ok = i+1 < len(l.lines) && (goesOn || label.isFirst() && coming.follows(label) && next[i]-i <= 6 && next[i]-i > 1)
		case label.style == "1", label.isLetter() && !strings.Contains(label.style, "("):
			ok = goesOn || label.isFirst() && coming.follows(label)
		default:
			ok = goesOn || fresh && (!bare || label.isFirst()) || coming.follows(label) && (fresh || label.isFirst() || !dangles(l.lines[i-1].text)) ||
				label.follows(last[""]) && !bare && coming.text != label.text
		}
		if ok {
			line := &l.lines[i]
			line.kind, line.label, line.excerpt = itemLine, label, line.from(label.size)
			last[label.style], last[""] = label, label
		}
	}
}

// startsAfresh reports whether line i stands where a sentence can start.
func (l *layouter) startsAfresh(i int) bool {
	if i == 0 || l.lines[i].inline || !l.lines[i-1].isText() || l.lines[i-1].marked {
		return true
	}
	before := l.lines[i-1].text
	return endsSentence(before) || strings.HasSuffix(before, ":") || strings.HasSuffix(before, ";")
}

func (t textLine) isText() bool {
	return t.kind == proseLine || t.kind == itemLine || t.kind == speechLine
}
