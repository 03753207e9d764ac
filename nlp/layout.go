package nlp

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/model"
)

// Layout divides a pasted puzzle into its title, story, lists, clues and questions.
// The error is a *model.LimitError, or the context's. Input that is no text, or an empty one,
// gives a Document whose Problems say so.
func Layout(ctx context.Context, data []byte) (*Document, error) {
	text, fault := decodeText(data[:min(len(data), maxEncodedBytes)])
	if fault == "" && (len(text) > model.MaxTextBytes || len(data) > maxEncodedBytes) {
		return nil, &model.LimitError{What: "bytes of text", Limit: model.MaxTextBytes}
	}
	if fault == "" && max(strings.Count(text, "\n"), strings.Count(text, "\r")) > maxLines {
		return nil, &model.LimitError{What: "lines", Limit: maxLines}
	}
	l := layouter{doc: &Document{Text: text}, lines: cleanLines(text)}
	if fault == "" && !slices.ContainsFunc(l.lines, textLine.isText) {
		fault = "the input is empty: give a puzzle's text"
	}
	if fault == "" {
		if err := l.divide(ctx); err != nil {
			return nil, err
		}
		if doc := l.doc; len(doc.Story)+len(doc.Lists)+len(doc.Clues)+len(doc.Questions) == 0 {
			fault = "the input has no lists and no sentences, so it is not a puzzle"
		}
	}
	if fault != "" {
		l.doc.Problems = append(l.doc.Problems, model.NewProblem(text, model.Span{}, fault))
	}
	return l.doc, nil
}

// maxLines is ten for each clue. A line costs far more to lay out than its bytes do.
const maxLines = 10 * model.MaxClues

// maxEncodedBytes is the most that a text within the limit can take, in UTF-32.
const maxEncodedBytes = 4*model.MaxTextBytes + 4

// layouter holds the lines while each pass claims those that it knows.
type layouter struct {
	doc   *Document
	lines []textLine
	lists []listDraft
	// listed is what listedWords last gave, or nil if the lists have changed since.
	listed map[string]int
	// width is that at which the text may have been wrapped.
	width int
	// cased says that the text has both capitals and small letters, so that a capital means something.
	cased     bool
	paragraph int
}

func (l *layouter) divide(ctx context.Context) error {
	capitals, small := 0, 0
	for _, line := range l.lines {
		label, _ := readLabel(line.text)
		if text := line.text[label.size:]; startsUpper(text) && hasLower(text) {
			capitals++
		} else if startsLower(text) {
			small++
		}
	}
	l.cased, l.width = capitals > small/8, wrapWidth(l.lines)
	blankCredits(l.lines)
	l.lines = dropPageMarks(l.lines)
	l.splitInline()
	l.markSections()
	if err := ctx.Err(); err != nil {
		return err
	}
	l.takeSolution()
	l.takeLists()
	l.takeTables()
	if err := cmp.Or(l.finishLists(), ctx.Err()); err != nil {
		return err
	}
	l.markItems()
	l.takeDrawings()
	l.lines = dropPageNumbers(l.lines)
	l.takeTitle()
	l.markSpeech()
	blocks := l.blocks()
	if slices.ContainsFunc(blocks, textBlock.nestsTooDeep) {
		return &model.LimitError{What: "levels of nesting", Limit: model.MaxNesting}
	}
	l.place(ctx, blocks)
	slices.SortFunc(l.doc.Drawings, func(a, b model.Span) int { return cmp.Compare(a.Start, b.Start) })
	if len(l.doc.Clues) > model.MaxClues {
		return &model.LimitError{What: "clues", Limit: model.MaxClues}
	}
	return ctx.Err()
}

// wrapWidth is that of the longest line or, if several lines break off in mid-sentence
// at much the same width, of the longest that is near it: a line added later may be far longer.
func wrapWidth(lines []textLine) int {
	const fewest = 3
	var broken []int
	for i, line := range lines[:max(len(lines)-1, 0)] {
		if last := lastRune(line.text); (unicode.IsLetter(last) || last == ',') && startsLower(lines[i+1].text) {
			broken = append(broken, line.indent+len(line.text))
		}
	}
	limit := math.MaxInt
	if slices.Sort(broken); len(broken) >= fewest && broken[len(broken)-fewest] > max(broken[len(broken)-1]*3/4, 30) {
		limit = broken[len(broken)-1] * 5 / 4
	}
	width := 0
	for _, line := range lines {
		if n := line.indent + len(line.text); n <= limit {
			width = max(width, n)
		}
	}
	return width
}

// takeSolution sets aside a printed solution at the end, whose words must not count as clues.
func (l *layouter) takeSolution() {
	start := 0
	for i, line := range l.lines {
		if line.kind == cluesLine {
			start = 0
		} else if start == 0 && i > 3 && line.kind == sectionLine && strings.EqualFold(line.text, "solution") {
			start = i
		}
	}
	for i := start; start > 0 && i < len(l.lines); i++ {
		if l.lines[i].text != "" {
			l.addDrawing(i)
		}
	}
}

// takeTitle takes the first line, if it is set as a title and something follows it.
func (l *layouter) takeTitle() {
	filled := func(line textLine) bool { return line.kind != blankLine }
	i := slices.IndexFunc(l.lines, filled)
	if i < 0 || i+1 == len(l.lines) {
		return
	}
	announced := l.lines[i].kind == sectionLine && l.lines[i+1].inline &&
		(strings.EqualFold(l.lines[i].text, "title") || isHeadline(l.lines[i+1].text))
	if announced {
		i++
	}
	line, rest := &l.lines[i], l.lines[i+1:]
	next := slices.IndexFunc(rest, filled)
	if line.kind != proseLine || next < 0 || !strings.ContainsFunc(line.text, unicode.IsLetter) {
		return
	}
	apart := next > 0 || rest[0].kind != proseLine
	// Without full stops anywhere, the first line is as likely a clue.
	punctuated := rest[next].kind != proseLine || slices.ContainsFunc(rest, func(t textLine) bool { return endsSentence(t.text) })
	headline := isHeadline(strings.TrimRight(line.text, "!?")) && (apart || startsUpper(rest[0].text) && !strings.Contains(line.text, ",") && len(line.text) < l.width*2/3)
	terse := apart && len(line.text) < 400 && len(typedWords(line.text)) <= 5 && !hasFiniteVerb(line.text) && !endsSentence(line.text) && !dangles(line.text) && lastRune(line.text) != ':' && !l.namesOption(line.text)
	if line.marked || announced || punctuated && (headline || terse) {
		l.doc.Title, line.kind = singleSpaced(line.text), takenLine
	}
}
