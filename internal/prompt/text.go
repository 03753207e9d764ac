package prompt

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// The edits in this file change as little of the text as they can, so that it stays the user's own.

var (
	// labelAtEnd is what stands before a clue: "3. ", "(b) ", "Clue 4: ", "- ".
	labelAtEnd = lazyRegexp(`(?i)(?:^|[ \t])((?:clue )?[(\[#]?(\d+|[a-z])[.):\]]+|[-*•])[ \t]+$`)
	// labelAtStart is a number that the user typed before a clue.
	labelAtStart = lazyRegexp(`^\(?\d+[.)]\s+`)
	// listLine is "pets: cat, dog, fish", but not `Ann: "Bob lies, always."`.
	listLine = lazyRegexp(`^(?:[-*•] )?([^:.?!"“]{1,40}):\s+([^"“]*[,;][^"“]*)$`)
)

func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func splice(text string, span model.Span, insert string) string {
	return text[:span.Start] + insert + text[span.End:]
}

func lineStart(text string, at int) int { return strings.LastIndexAny(text[:at], "\r\n") + 1 }

func lineEnd(text string, at int) int { return at + strings.IndexAny(text[at:]+"\n", "\r\n") }

// labelBefore finds the label of the clue at a span, and the number or letter in it. Either may be empty.
func labelBefore(text string, clue model.Span) (label, counter model.Span) {
	start := lineStart(text, clue.Start)
	at := labelAtEnd().FindStringSubmatchIndex(text[start:clue.Start])
	if at == nil {
		return model.Span{Start: clue.Start, End: clue.Start}, model.Span{}
	}
	if at[4] >= 0 {
		counter = model.Span{Start: start + at[4], End: start + at[5]}
	}
	return model.Span{Start: start + at[2], End: clue.Start}, counter
}

// withClue adds a clue after the last one, labelled in the same manner, and says where it starts.
func withClue(text string, clues []model.Clue, clue string) (string, int) {
	if len(clues) == 0 {
		text = strings.TrimLeft(strings.TrimSpace(text)+"\n\n1. ", "\n")
		return text + clue + "\n", len(text)
	}
	last := slices.MaxFunc(clues, func(a, b model.Clue) int { return a.Span.End - b.Span.End }).Span
	label, counter := labelBefore(text, last)
	lead := text[label.Start:label.End]
	if counter.End > 0 {
		lead = text[label.Start:counter.Start] + shifted(text[counter.Start:counter.End], 1) + text[counter.End:label.End]
	}
	at := last.End
	if indent := text[lineStart(text, label.Start):label.Start]; strings.TrimSpace(indent) == "" && strings.TrimSpace(text[at:lineEnd(text, at)]) == "" {
		lead = "\n" + indent + lead
	} else if lead = " " + lead; !strings.HasSuffix(clue, ".") {
		clue += "."
	}
	return text[:at] + lead + clue + text[at:], at + len(lead)
}

func shifted(counter string, by int) string {
	if n, err := strconv.Atoi(counter); err == nil {
		return strconv.Itoa(n + by)
	}
	return string(rune(int(counter[0]) + by))
}

// withoutClues takes out some spans, which are in order, and closes the gaps in
// the numbering: in a run-on paragraph, a number is a label only in its turn.
func withoutClues(text string, clues []model.Clue, dropped []model.Span) string {
	spans := slices.Clone(dropped)
	for _, clue := range clues {
		spans = append(spans, clue.Span)
	}
	slices.SortFunc(spans, func(a, b model.Span) int { return b.Start - a.Start })
	for _, span := range slices.Compact(spans) {
		gaps := 0
		for _, gone := range dropped {
			if gone.Start >= span.Start {
				break
			} else if _, counter := labelBefore(text, gone); counter.End > 0 {
				gaps++
			}
		}
		if _, counter := labelBefore(text, span); slices.Contains(dropped, span) {
			text = withoutClue(text, span)
		} else if counter.End > 0 && gaps > 0 {
			text = splice(text, counter, shifted(text[counter.Start:counter.End], -gaps))
		}
	}
	return text
}

// withoutClue takes out a clue and its label, and its line if that leaves it blank.
func withoutClue(text string, clue model.Span) string {
	label, _ := labelBefore(text, clue)
	start, end := lineStart(text, label.Start), lineEnd(text, clue.End)
	if strings.TrimSpace(text[start:label.Start]+text[clue.End:end]) == "" {
		return text[:start] + strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
	}
	return text[:label.Start] + strings.TrimLeft(text[clue.End:], " ")
}

// optionList is a line such as "pets: cat, dog, fish".
type optionList struct {
	name    string
	options []string
}

func parseList(line string) (optionList, bool) {
	parts := listLine().FindStringSubmatch(strings.TrimSpace(line))
	if parts == nil {
		return optionList{}, false
	}
	separator := ","
	if strings.Contains(parts[2], ";") {
		separator = ";"
	} else if strings.Contains(parts[2], ", ") {
		separator = ", " // Not the comma of 1,000.
	}
	list := optionList{name: parts[1]}
	for option := range strings.SplitSeq(parts[2], separator) {
		list.options = append(list.options, strings.TrimSpace(option))
	}
	// A full stop after several words ends something said, as in "Ann: Bob lies, and so does Cy."
	if last := list.options[len(list.options)-1]; strings.HasSuffix(last, ".") && len(strings.Fields(strings.TrimPrefix(last, "and "))) > 2 {
		return optionList{}, false
	}
	return list, true
}

func (l optionList) String() string {
	if slices.ContainsFunc(l.options, func(option string) bool { return strings.Contains(option, ", ") }) {
		return l.name + ": " + strings.Join(l.options, "; ")
	}
	return l.name + ": " + strings.Join(l.options, ", ")
}

// replaces says that l corrects a guessed list: it has the same name, or most of its options.
func (l optionList) replaces(old optionList) bool {
	named := slices.DeleteFunc(slices.Clone(old.options), func(option string) bool { return option == unnamed })
	shared := 0
	for _, option := range named {
		if slices.ContainsFunc(l.options, func(own string) bool { return strings.EqualFold(own, option) }) {
			shared++
		}
	}
	return strings.EqualFold(l.name, old.name) || 2*shared > len(named)
}

// unnamed stands in a list for an option that has no name.
const unnamed = "?"

// resized adds or removes unnamed options, as far as that goes towards a size.
func (l optionList) resized(size int) optionList {
	for len(l.options) < size {
		l.options = append(l.options, unnamed)
	}
	for len(l.options) > size && l.options[len(l.options)-1] == unnamed {
		l.options = l.options[:len(l.options)-1]
	}
	return l
}

// withList puts a list in place of the one that has its name, or else after the other lists, or else above the clues.
func withList(text string, list optionList) (string, error) {
	doc, err := nlp.Layout(context.Background(), []byte(text))
	if err != nil {
		return "", err
	}
	after := -1
	for _, old := range doc.Lists {
		span := listSpan(old)
		if strings.EqualFold(old.Name, list.name) {
			return splice(text, span, list.String()), nil
		}
		after = max(after, lineEnd(text, span.End))
	}
	if after >= 0 {
		return text[:after] + "\n" + list.String() + text[after:], nil
	}
	if len(doc.Clues) > 0 {
		label, _ := labelBefore(text, doc.Clues[0].Span)
		return strings.TrimLeft(strings.TrimSpace(text[:label.Start])+"\n\n", "\n") + list.String() + "\n\n" + text[label.Start:], nil
	}
	return strings.TrimLeft(strings.TrimSpace(text)+"\n"+list.String()+"\n", "\n"), nil
}

func listSpan(list nlp.List) model.Span {
	span := list.Heading.Span
	for _, option := range list.Options {
		if span.End == 0 {
			span = option.Span
		}
		span = model.Span{Start: min(span.Start, option.Span.Start), End: max(span.End, option.Span.End)}
	}
	return span
}

// cluesOf gives the puzzle's clues, or, while it has no categories yet, the items that the layout takes for clues.
func cluesOf(p *model.Puzzle) []model.Clue {
	if len(p.Categories) > 0 {
		return p.Clues
	}
	doc, err := nlp.Layout(context.Background(), []byte(p.Text))
	if err != nil {
		return nil
	}
	var clues []model.Clue
	for i, passage := range doc.Clues {
		clues = append(clues, model.Clue{Label: cmp.Or(passage.Label, strconv.Itoa(i+1)), Text: passage.Text, Span: passage.Span})
	}
	return clues
}
