package nlp

import (
	"slices"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	cluesHeadings   wordlist.List = "clues clue hints facts rules constraints conditions statements givens premises"
	choicesHeadings wordlist.List = "options choices"
	// otherHeadings name a part of the page, and neither a list nor a speaker.
	otherHeadings wordlist.List = " story backstory background scenario introduction intro setup puzzle problem riddle description question questions q task goal" +
		" objective instructions directions categories lists variables attributes note notes nb hint remember title answer solution context "
	headingFillers wordlist.List = "the here are your active some and known given full logic answer possible additional more further extra"
)

// sectionKind tells which part of a puzzle a heading announces. It returns proseLine for any other words.
func sectionKind(heading string) lineKind {
	if len(heading) > 40 {
		return proseLine
	}
	kind := proseLine
	for _, word := range lowerWords(heading) {
		switch {
		case cluesHeadings.Has(word):
			kind = cluesLine
		case choicesHeadings.Has(word) && kind == proseLine:
			kind = choicesLine
		case otherHeadings.Has(word) || word == "list" || choicesHeadings.Has(word):
			if kind != cluesLine {
				kind = sectionLine
			}
		case !headingFillers.Has(word):
			return proseLine
		}
	}
	return kind
}

// headingColon finds the colon that ends a heading, which is not that of "9:30".
func headingColon(text string) int {
	text, depth := text[:min(len(text), 161)], 0
	if !strings.Contains(text, ":") {
		return -1
	}
	for i := range min(len(text), 160) {
		switch c := text[i]; {
		case c == '(':
			depth++
		case c == ')':
			depth = max(depth-1, 0)
		case c == ':' && depth == 0 && i > 0 && (!isDigitByte(text[i-1]) || i+1 == len(text) || !isDigitByte(text[i+1])):
			return i
		}
	}
	return -1
}

// namesCategory is for a heading that could announce a section but has a list after it: "Conditions: faded, mint, torn".
func namesCategory(heading, rest string) bool {
	items := strings.FieldsFunc(rest, func(r rune) bool { return r == ',' || r == ';' })
	return wordlist.List("conditions condition story stories title titles task goal problem puzzle background").Has(strings.ToLower(strings.TrimSpace(heading))) &&
		len(items) > 2 && !hasFiniteVerb(rest) && !slices.ContainsFunc(items, func(item string) bool { return len(strings.Fields(item)) > 4 })
}

// markSections finds headings such as "Clues:", and parts them from any text on the same line.
func (l *layouter) markSections() {
	lines := make([]textLine, 0, len(l.lines)+2)
	for i, line := range l.lines {
		heading, rest := line.text, excerpt{}
		colon := headingColon(line.text)
		if colon > 0 {
			heading, rest = line.text[:colon], line.from(colon+1).trim()
		}
		kind := proseLine
		if line.kind == proseLine && !endsSentence(heading) && !strings.Contains(heading, ",") {
			kind = sectionKind(heading)
		}
		wrapped := !line.marked && !l.startsAfresh(i) && (startsLower(heading) && l.cased || dangles(l.lines[i-1].text))
		if kind == proseLine || wrapped || namesCategory(heading, rest.text) {
			lines = append(lines, line)
			continue
		}
		if rest.text != "" && strings.EqualFold(heading, "clue") {
			kind = sectionLine
			rest = excerpt{"• " + rest.text, append([]int32{rest.origin[0], rest.origin[0], rest.origin[0], rest.origin[0]}, rest.origin...)}
		}
		line.kind, line.excerpt = kind, line.upTo(len(heading))
		if lines = append(lines, line); rest.text != "" {
			lines = append(lines, textLine{excerpt: rest, indent: line.indent, inline: true})
		}
	}
	l.lines = lines
}

// splitInline gives a line of its own to each label and heading that was run into a paragraph.
func (l *layouter) splitInline() {
	lines := make([]textLine, 0, len(l.lines))
	var last itemLabel
	for i, line := range l.lines {
		start, opened := 0, false
		if label, ok := readLabel(line.text); ok && label.style != "1" && (label.isFirst() || label.follows(last) || label.text == "" || l.startsAfresh(i) && label.isNumber()) {
			last, start, opened = label, label.size, true
		}
		whole, begin, depth := line.excerpt, 0, 0
		for at := start + 1; at < len(whole.text); at++ {
			if c := whole.text[at-1]; c > ')' {
				continue
			} else if c == '(' {
				depth++
			} else if c == ')' {
				depth = max(depth-1, 0)
			}
			if whole.text[at-1] != ' ' && whole.text[at-1] != '\t' || whole.text[at] == ' ' || whole.text[at] == '\t' || depth > 0 {
				continue
			}
			// In the middle of a sentence only a label such as "(b)" can start.
			if at > start+1 && isASCIILetter(rune(whole.text[at-2])) && (!opened || strings.HasSuffix(last.style, ".")) {
				continue
			}
			before, rest := strings.TrimRight(whole.text[start:at], " \t"), whole.text[at:]
			label, isLabel := l.inlineLabel(before, rest, i, last, opened)
			if !isLabel && (opened && last.text != "" && !endsSentence(before) || !isInlineHeading(before, rest)) {
				continue
			}
			line.excerpt = whole.cut(begin, at).trim()
			lines = append(lines, line)
			line, begin, start, opened = textLine{indent: line.indent, inline: true}, at, at+label.size, isLabel
			if isLabel {
				last, at = label, start
			}
		}
		line.excerpt = whole.from(begin)
		lines = append(lines, line)
	}
	l.lines = lines
}

// inlineLabel reads a label in the middle of line i. It must be the next of its sequence,
// or a first one whose second comes soon.
func (l *layouter) inlineLabel(before, rest string, i int, last itemLabel, opened bool) (itemLabel, bool) {
	stopped := strings.ContainsRune(".!?:;\"'”’)", lastRune(before))
	if !stopped && (!opened || strings.HasSuffix(last.style, ".")) || before == "" {
		return itemLabel{}, false
	}
	label, ok := readLabel(rest)
	switch {
	case !ok || label.style == "1":
		return itemLabel{}, false
	case label.text == "":
		ok = strings.HasPrefix(rest, "•") && stopped
	case label.follows(last) && label.style == last.style:
		// "Ann is in room 2. Bob ..." has no label, and nor has "E. coli".
		ok = stopped && (label.isNumber() || !strings.HasSuffix(label.style, ".") || !l.cased || startsUpper(rest[label.size:])) ||
			!strings.HasSuffix(label.style, ".") && !dangles(strings.TrimSuffix(before, ",")) && !strings.HasSuffix(label.style, "-") && !strings.HasPrefix(rest[label.size:], ".")
		ok = ok && !wordlist.List("No. NO. Apt.").Has(lastField(before))
	default:
		ok = stopped && label.isFirst() && !opened && l.secondComes(label, rest, i)
	}
	if !ok {
		return itemLabel{}, false
	}
	return label, true
}

func (l *layouter) secondComes(first itemLabel, rest string, i int) bool {
	text := rest[:min(len(rest), 600)]
	for _, line := range l.lines[i+1 : min(i+6, len(l.lines))] {
		text += " " + line.text[:min(len(line.text), 200)]
	}
	for at := first.size; at < len(text); at++ {
		if text[at-1] != ' ' {
			continue
		}
		if label, ok := readLabel(text[at:]); ok && label.style == first.style && (label.isFirst() || label.follows(first)) {
			return !label.isFirst()
		}
	}
	return false
}

// isInlineHeading reports whether rest starts with "Clues:", or with "Pets: cat, dog" after another sentence or list.
func isInlineHeading(before, rest string) bool {
	if !strings.ContainsRune(".!?;|", lastRune(before)) || !unicode.IsLetter(firstRune(rest)) || lastRune(before) == '.' && !endsSentence(before) {
		return false
	}
	colon := headingColon(rest[:min(len(rest), 60)])
	if colon < 0 || strings.ContainsAny(withoutParenthesis(rest[:colon]), ".,;!?|") {
		return false
	}
	if kind := sectionKind(rest[:colon]); kind != proseLine {
		return kind != sectionLine || lastRune(before) != ';'
	}
	body := rest[colon+1:]
	body = body[:min(len(body), 60)]
	comma := strings.IndexAny(body, ",;")
	return isShortHeading(rest[:colon]) && (comma > 0 && !hasFiniteVerb(body[:comma]) || comma < 0 && len(typedWords(body)) < 3 && looksLikeCategory(rest[:colon]))
}

// markSpeech finds the lines that quote a speaker: "Ann: ...", "Door 1 says: ...", `Bob said, "..."`.
// One such line alone, with no verb of saying, is only prose with a colon in it.
func (l *layouter) markSpeech() {
	var found []int
	sure := false
	for i, line := range l.lines {
		if line.kind != proseLine {
			continue
		}
		speaks, says := readSpeaker(line.text)
		named := startsUpper(line.text) && strings.HasSuffix(firstField(line.text), ":")
		if speaks && (l.startsAfresh(i) || len(found) > 0 && found[len(found)-1] == i-1 || named && !dangles(l.lines[i-1].text)) {
			found, sure = append(found, i), sure || says && headingColon(line.text) > 0
		}
	}
	if len(found) > 1 || sure {
		for _, i := range found {
			l.lines[i].kind = speechLine
		}
	}
}

func readSpeaker(text string) (speaks, says bool) {
	end := headingColon(text)
	quote := strings.IndexFunc(text[:min(len(text), 60)], func(r rune) bool { return r == '"' || r == '“' || r == '‘' || r == '`' })
	quoted := quote > 0 && (end < 0 || quote < end)
	if quoted {
		end = quote
	}
	if end <= 0 {
		return false, false
	}
	words := lowerWords(text[:end])
	if len(words) == 0 || len(words) > 8 || strings.Contains(text[:end], ". ") && !titleWords.Has(words[0]) || requestVerbs.Has(words[0]) {
		return false, false
	}
	says = len(words) > 1 && speechVerbs.HasAny(words[max(len(words)-2, 1):]) && !wordlist.List("they each all both").Has(words[0])
	if quoted {
		return says && strings.Count(text, words[len(words)-1]) <= 1, says
	}
	if end == len(text)-1 {
		return says && len(words) <= 3, false
	}
	return says || len(words) <= 4 && !hasFiniteVerb(text[:end]) && !wordlist.List("you we one").Has(words[0]) && !otherHeadings.Has(words[len(words)-1]), says
}
