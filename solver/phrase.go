package solver

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/model"
)

// name is what a step calls an option.
func (b *board) name(option int) string {
	if b.spoken == nil {
		b.spoken = make([]string, 0, len(b.owner))
		for c := range b.puzzle.Categories {
			b.spoken = append(b.spoken, b.spokenNames(c)...)
		}
		b.spoken = append(b.spoken, b.puzzle.Name(model.Whole))
	}
	return b.spoken[option]
}

// spokenNames gives bare numbers a noun: "30 wins" if the text says so, and
// otherwise "house 3" for a place, or "age 30" beside another list of numbers.
func (b *board) spokenNames(c int) (names []string) {
	category, before, after := &b.puzzle.Categories[c], "", ""
	if isNumbered(*category) && category.Name != "" {
		after = b.nounAfter(category)
		others := slices.ContainsFunc(b.puzzle.Categories[:c], isNumbered) || slices.ContainsFunc(b.puzzle.Categories[c+1:], isNumbered)
		if after == "" && category.Kind == model.OneToOne && (category.Position || others || c == 0 && !category.Ordered) {
			before = singular(category.Name) + " "
		}
	}
	for i, option := range category.Options {
		if option.Label == "" || before+after == "" {
			names = append(names, b.puzzle.Name(model.Ref{Category: c, Option: i}))
		} else {
			names = append(names, before+option.Label+after)
		}
		if option.Label == "1" && after != "" {
			names[i] = "1" + singular(after)
		}
	}
	return names
}

func isNumbered(c model.Category) bool {
	return !slices.ContainsFunc(c.Options, func(o model.Option) bool { return strings.Trim(o.Label, "0123456789.,") != "" })
}

func (b *board) nounAfter(c *model.Category) string {
	for _, noun := range append(strings.Fields(strings.ToLower(c.Name)), c.Unit) {
		// A singular, as in "the 11 year old", would not stand by itself.
		plural := " " + strings.TrimSuffix(noun, "s") + "s"
		follows := func(o model.Option) bool { return o.Label != "" && strings.Contains(b.puzzle.Text, " "+o.Label+plural) }
		if noun != "" && !c.Position && slices.ContainsFunc(c.Options, follows) {
			return plural
		}
	}
	return ""
}

func (b *board) categoryName(c int) string { return b.puzzle.Categories[c].Name }

func singular(noun string) string {
	noun = strings.ToLower(noun)
	for _, ending := range [...][2]string{{"xes", "x"}, {"ches", "ch"}, {"ies", "y"}, {"ss", "ss"}, {"s", ""}} {
		if stem, ok := strings.CutSuffix(noun, ending[0]); ok {
			return stem + ending[1]
		}
	}
	return noun
}

func (b *board) names(category int, options set) (names []string) {
	for i := range options.each {
		names = append(names, b.name(b.start[category]+i))
	}
	return names
}

func sentence(words string) string { return sentenceEnd(capital(words)) }

// capital leaves "iPad" as it is spelled.
func capital(words string) string {
	first, size := utf8.DecodeRuneInString(words)
	if word, _, _ := strings.Cut(words, " "); word != "" && word == strings.ToLower(word) {
		return string(unicode.ToUpper(first)) + words[size:]
	}
	return words
}

// sentenceEnd adds a full stop, unless "Jr." has brought its own.
func sentenceEnd(words string) string { return strings.TrimSuffix(words, ".") + "." }

// clauses joins statements that may have commas and an "or" of their own.
func clauses(parts []string) string {
	last := len(parts) - 1
	if last < 1 {
		return strings.Join(parts, "")
	}
	return strings.Join(parts[:last], ", ") + ", and " + parts[last]
}

// quote introduces a clue in its own words.
func (b *board) quote(clue int) string {
	c := &b.puzzle.Clues[clue]
	text := strings.TrimRight(c.Text, " ,;")
	if text == "" {
		text = b.puzzle.Say(c.Formula)
	}
	if last, _ := utf8.DecodeLastRuneInString(text); !strings.ContainsRune(`.!?"'”’`, last) {
		text += "."
	}
	who := capital(b.clueName(clue)) + " says"
	if c.Statement != nil {
		if said, ok := strings.CutPrefix(text, c.Statement.Speaker+": "); ok {
			who, text = "In "+b.clueName(clue)+", "+c.Statement.Speaker+" says", said
		}
	}
	if strings.ContainsAny(text, `"“`) {
		return who + ": " + text
	}
	return who + `: "` + text + `"`
}

// clueName is "clue 4", or "the story" for a clue that is a sentence of it.
func (b *board) clueName(clue int) string {
	label := b.puzzle.Clues[clue].Label
	if strings.HasPrefix(label, "story") {
		return "the story"
	}
	return "clue " + label
}

// cell is a mark seen from one of its options, with a note to put after the other.
type cell struct {
	subject, object int
	value           bool
	note            string
}

// orient makes a subject of the first of some favoured options that is in a
// mark, and otherwise of the one that is more like a name than a number.
func (b *board) orient(m mark, favoured ...int) cell {
	flip := b.oneToOne.has(b.owner[m.b]) && b.puzzle.Categories[b.owner[m.a]].Ordered && !b.puzzle.Categories[b.owner[m.b]].Ordered
	if at := slices.IndexFunc(favoured, func(o int) bool { return o == m.a || o == m.b }); at >= 0 {
		flip = favoured[at] == m.b && b.oneToOne.has(b.owner[m.b])
	}
	if flip {
		return cell{subject: m.b, object: m.a, value: m.value}
	}
	return cell{subject: m.a, object: m.b, value: m.value}
}

// say words some cells, listing together each subject's Os, and its Xs.
func (b *board) say(cells []cell) (parts []string) {
	for last := ""; len(cells) > 0; {
		first := cells[0]
		var group, rest []cell
		for _, c := range cells {
			if b.subject(c) == b.subject(first) && b.verb(c) == b.verb(first) {
				group = append(group, c)
			} else {
				rest = append(rest, c)
			}
		}
		if predicate := b.verb(first) + " " + b.objects(group); b.subject(first) == last {
			parts[len(parts)-1] += " and " + predicate
		} else {
			parts = append(parts, b.subject(first)+" "+predicate)
		}
		cells, last = rest, b.subject(first)
	}
	return parts
}

func (b *board) subject(c cell) string {
	if c.subject == b.whole() {
		return b.categoryName(b.owner[c.object])
	}
	return b.name(c.subject)
}

func (b *board) verb(c cell) string {
	verb := "is"
	if !c.value {
		verb = "is not"
	}
	switch {
	case b.puzzle.Categories[b.owner[c.object]].Position && isNumbered(b.puzzle.Categories[b.owner[c.object]]):
		return verb + " in"
	case b.usage(c.object).has && c.value:
		return "has"
	case b.usage(c.object).has:
		return "does not have"
	case !b.oneToOne.has(b.owner[c.object]):
		return verb
	case c.value:
		return "goes with"
	}
	return "does not go with"
}

// objects lists the cells' other options. A note that several share is given once, after the last of them.
func (b *board) objects(cells []cell) string {
	slices.SortStableFunc(cells, func(x, y cell) int { return cmp.Compare(x.object, y.object) })
	notes := make([]string, len(cells))
	for i, c := range cells {
		notes[i] = c.note
	}
	slices.SortStableFunc(cells, func(x, y cell) int { return slices.Index(notes, x.note) - slices.Index(notes, y.note) })
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = b.usage(c.object).article + b.name(c.object)
		if c.note != "" && (i == len(cells)-1 || cells[i+1].note != c.note) {
			names[i] += " (" + c.note + ")"
		}
	}
	if cells[0].value {
		return list(names, "and")
	}
	return list(names, "or")
}

// usage is how the puzzle's text ties a shared option to an entity, and how a step then does.
type usage struct {
	before, after string
	has           bool
	article       string
}

// usages are tried in order: "is empty", "has a tiger", "the portrait is in", "a knight", "knights".
var usages = [...]usage{
	{before: " has a ", has: true, article: "a "}, {before: " has an ", has: true, article: "an "},
	{before: " hides a ", has: true, article: "a "}, {before: " contains a ", has: true, article: "a "},
	{before: " has ", has: true}, {before: " hides ", has: true}, {before: " contains ", has: true},
	{before: "the ", after: " is in ", has: true, article: "the "}, {before: " holds the ", has: true, article: "the "},
	{before: " made by ", article: "made by "}, {before: " a ", article: "a "}, {before: " an ", article: "an "},
	{before: " is "}, {before: " ", after: "s", article: "a "},
}

func (b *board) usage(option int) usage {
	if b.puzzle.Categories[b.owner[option]].Kind != model.Shared {
		return usage{}
	}
	text, name := strings.ToLower(b.puzzle.Text), strings.ToLower(b.name(option))
	for _, u := range usages {
		if strings.Contains(text, u.before+name+u.after) {
			return u
		}
	}
	// A kind that the text only implies, such as liar or truth-teller.
	if strings.HasSuffix(name, "er") || strings.HasSuffix(name, "iar") {
		return usage{article: "a "}
	}
	return usage{}
}
