package nlp

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// listDraft is a list as found on the lines from first up to end.
type listDraft struct {
	heading    excerpt
	options    []excerpt
	first, end int
	// doubtful is set for what is a list only in the company of others.
	doubtful bool
	// closed says that the last option is whole, whatever "and" is in it.
	closed bool
	// rest is the prose that follows the list on its last line.
	rest excerpt
}

// takeLists finds the lists that have a heading of their own.
func (l *layouter) takeLists() {
	drafts := make([]listDraft, 0, 6)
	for i := 0; i < len(l.lines); i++ {
		if l.lines[i].kind != proseLine {
			continue
		}
		afterList := len(drafts) > 0 && drafts[len(drafts)-1].end == i
		draft, ok := l.listAcross(i, afterList)
		if !ok {
			draft, ok = l.listDown(i)
		}
		if ok {
			drafts, i = append(drafts, draft), draft.end-1
		}
	}
	var owners map[string]int
	if slices.ContainsFunc(drafts, func(d listDraft) bool { return !isShortHeading(d.heading.text) }) {
		owners = map[string]int{}
	}
	l.lists = slices.Grow(l.lists, min(len(drafts), model.MaxCategories))
	for i, draft := range drafts {
		if draft.doubtful && !l.hasCompany(drafts, i) || draft.mixesLists(owners) {
			continue
		}
		for j := 0; owners != nil && j < len(draft.options); j++ {
			owners[strings.ToLower(draft.options[j].text)] = i + 1
		}
		l.keep(draft)
	}
}

func (l *layouter) keep(draft listDraft) {
	l.lists, l.listed = append(l.lists, draft), nil
	for i := draft.first; i < draft.end; i++ {
		l.lines[i].kind = takenLine
	}
	if draft.rest.text != "" {
		l.lines[draft.end-1] = textLine{excerpt: draft.rest, inline: true}
	}
}

// hasCompany reports whether a list of about the same length stands next to drafts[i].
func (l *layouter) hasCompany(drafts []listDraft, i int) bool {
	near := func(a, b listDraft) bool {
		adjacent := b.first == a.end || b.first == a.end+1 && l.lines[a.end].kind == blankLine
		return adjacent && a.rest.text == "" && (len(a.options) == len(b.options) || len(a.splitLast()) == len(b.options) || len(b.splitLast()) == len(a.options))
	}
	return i > 0 && near(drafts[i-1], drafts[i]) || i+1 < len(drafts) && near(drafts[i], drafts[i+1])
}

// mixesLists knows "The three are: Ann, red, 30" for a clue, by its options from several lists.
func (d listDraft) mixesLists(owners map[string]int) bool {
	if isShortHeading(d.heading.text) {
		return false
	}
	lists := map[int]bool{}
	for _, option := range d.options {
		if owner := owners[strings.ToLower(option.text)]; owner > 0 {
			lists[owner] = true
		}
	}
	return len(lists) > 1
}

// listAcross reads "Pets: cat, dog, fish", however it is wrapped.
func (l *layouter) listAcross(i int, afterList bool) (listDraft, bool) {
	line := l.lines[i]
	label, labelled := readLabel(line.text)
	if labelled = labelled && label.style != "1"; labelled {
		line.excerpt = line.from(label.size)
	}
	noted := line.inline && l.lines[i-1].kind == sectionLine
	heading, body, sure := splitHeading(line.excerpt, noted, line.marked)
	if heading.text == "" || strings.HasPrefix(body.text, "|") || !labelled && !afterList && !l.startsAfresh(i) && l.isWrappedInto(i) {
		return listDraft{}, false
	}
	short := isShortHeading(heading.text)
	if !isListHeading(heading.text) && !(afterList && short && askingWords.Has(strings.ToLower(firstField(heading.text)))) || label.text != "" && labelled && !short && !strings.HasPrefix(strings.ToLower(heading.text), "each") {
		return listDraft{}, false
	}
	draft := listDraft{heading: heading, first: i, end: i + 1}
	line.excerpt = body
	parts := []textLine{line}
	for ; draft.end < len(l.lines) && len(parts) <= 4*model.MaxOptions && l.listGoesOn(parts, draft.end); draft.end++ {
		parts = append(parts, l.lines[draft.end])
	}
	body, draft.rest = cutAtSentenceEnd(joinLines(parts))
	var plain bool
	draft.options, plain = splitOptions(body)
	if !areOptions(draft.options, heading.text) || draft.rest.text != "" && (!short || labelled) {
		return listDraft{}, false
	}
	draft.closed = strings.Contains(body.text, ", and ") || strings.Contains(body.text, ", or ")
	draft.doubtful = !sure || !plain || !short && !labelled && !noted && !introducesList(heading.text)
	return draft, true
}

// isWrappedInto reports whether line i goes on with the sentence of the line above.
func (l *layouter) isWrappedInto(i int) bool {
	before := l.lines[i-1]
	return dangles(before.text) || l.isFull(before, l.lines[i]) && !isHeadline(before.text) && l.cased && startsLower(l.lines[i].text) && headingColon(before.text) < 0
}

// listGoesOn reports whether line i holds more of the list that has these parts so far.
func (l *layouter) listGoesOn(parts []textLine, i int) bool {
	last, next := parts[len(parts)-1], l.lines[i]
	if last.text == "" && len(parts) == 1 && next.kind == blankLine {
		return i+1 < len(l.lines) && l.lines[i+1].kind == proseLine
	}
	if next.kind != proseLine || headingColon(next.text) >= 0 || next.marked {
		return false
	}
	if label, ok := readLabel(next.text); ok && label.style != "1" && label.size < len(next.text) && (!label.isLetter() || !dangles(last.text) && hasFiniteVerb(next.text)) {
		return false
	}
	switch {
	case last.text == "":
		return strings.ContainsAny(next.text, ",;|/\t") && !l.startsTable(i)
	case dangles(last.text), lastRune(last.text) == ';' && strings.Count(last.text, ";") > 1, next.text[0] == ',':
		return true
	case endsSentence(last.text) && len(lastField(last.text)) > 2, !strings.ContainsAny(last.text, ",;") && len(parts) > 1:
		return false
	}
	tail, _ := cutAtSentenceEnd(next.excerpt)
	if heading, _, _ := splitHeading(tail, false, false); heading.text != "" || hasFiniteVerb(tail.text) || isDrawn(tail.text) {
		return false
	}
	if next.indent > parts[0].indent || wordlist.List("and or &").Has(strings.ToLower(firstField(tail.text))) {
		return true
	}
	// The line may end in the middle of an option, which must then be no longer than options are.
	before, _ := splitOptions(last.excerpt)
	after := splitAt(tail, ",;")
	if len(before) == 0 || len(after) == 0 || !l.isFull(l.lines[i-1], next) && !l.lines[i-1].inline {
		return false
	}
	longest := 1
	for _, option := range before {
		longest = max(longest, len(strings.Fields(option.text)))
	}
	return len(strings.Fields(before[len(before)-1].text))+len(strings.Fields(after[0].text)) <= longest+2
}

// listDown reads a heading with one option on each line below it.
func (l *layouter) listDown(i int) (listDraft, bool) {
	line := l.lines[i]
	headLabel, labelled := readLabel(line.text)
	if labelled && headLabel.style != "1" {
		line.excerpt = line.from(headLabel.size)
	}
	heading, announced := line.trimAny(": \t"), strings.HasSuffix(line.text, ":") || line.marked
	if !announced && (i > 0 && l.lines[i-1].kind == proseLine || strings.ContainsAny(heading.text, ",|\t")) {
		return listDraft{}, false
	}
	if headingColon(heading.text) >= 0 || !isShortHeading(heading.text) && (!announced || !introducesList(heading.text)) || !isListHeading(heading.text) {
		return listDraft{}, false
	}
	draft := listDraft{heading: heading, first: i, end: i + 1, doubtful: !announced, closed: true}
	if announced && draft.end < len(l.lines) && l.lines[draft.end].kind == blankLine {
		draft.end++
	}
	style := ""
	for ; draft.end < len(l.lines); draft.end++ {
		next := l.lines[draft.end]
		label, ok := readLabel(next.text)
		if !ok || label.style == "1" || label.size == len(next.text) || label.style == "A." {
			label = itemLabel{}
		}
		option := next.from(label.size).trimAny(",; \t")
		if next.kind != proseLine || next.marked || len(draft.options) > 0 && label.style != style || !isLoneOption(option.text) {
			break
		}
		draft.options, style = append(draft.options, unquoted(option)), label.style
	}
	return draft, areOptions(draft.options, heading.text)
}

func isLoneOption(text string) bool {
	if len(text) > 60 || headingColon(text) >= 0 || strings.ContainsAny(text, "|\t") || strings.Contains(text, ", ") || isDrawn(text) {
		return false
	}
	words := strings.Fields(text)
	stopped := text != "?" && endsSentence(text) && !endsInAbbreviation(text) && len(words) > 1
	return len(words) <= 5 && !stopped && (!hasFiniteVerb(text) || isHeadline(text) && hasLower(text) || isClockTime(text))
}

// finishLists puts the lists in the document, in the order of the text.
func (l *layouter) finishLists() error {
	if len(l.lists) > model.MaxCategories {
		return &model.LimitError{What: "categories", Limit: model.MaxCategories}
	}
	slices.SortStableFunc(l.lists, func(a, b listDraft) int { return cmp.Compare(a.first, b.first) })
	l.listed = nil
	// "soup, mac and cheese" is two options or three: the other lists tell which.
	sizes := map[int]int{}
	for _, draft := range l.lists {
		if len(draft.splitLast()) == len(draft.options) {
			sizes[len(draft.options)]++
		}
	}
	for i, draft := range l.lists {
		if split := draft.splitLast(); sizes[len(split)] >= sizes[len(draft.options)] {
			l.lists[i].options = split
		}
		if len(l.lists[i].options) > model.MaxOptions {
			return &model.LimitError{What: "options in a category", Limit: model.MaxOptions}
		}
		list := List{Name: draft.name(), Heading: draft.heading.passage()}
		if list.Name == "" {
			list.Name = "list " + strconv.Itoa(i+1)
		}
		list.Options = make([]Passage, 0, len(l.lists[i].options))
		for _, option := range l.lists[i].options {
			list.Options = append(list.Options, option.passage())
		}
		l.doc.Lists = append(l.doc.Lists, list)
	}
	return nil
}
