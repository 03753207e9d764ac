package model

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// Name is what prose calls an option: its label, or else a description. A label
// that stands in two categories is "red (hats)", and an option without one is
// "the unnamed option (hats)".
func (p *Puzzle) Name(r Ref) string {
	if r == Whole {
		return "the puzzle"
	}
	return p.describe(r, func(label string) (string, bool) { return label, true })
}

// sayOption is Name, with the label spelled so that it cannot be taken for logic.
func (p *Puzzle) sayOption(r Ref) string { return p.describe(r, spell) }

// sayWithin names an option where its category goes without saying.
func (p *Puzzle) sayWithin(r Ref) string {
	label := p.Option(r).Label
	if words, ok := spell(label); ok && p.Categories[r.Category].uses(label) == 1 {
		return words
	}
	return p.sayOption(r)
}

func (p *Puzzle) describe(r Ref, spelling func(string) (string, bool)) string {
	label := p.Option(r).Label
	words, ok := spelling(label)
	switch uses := p.Categories[r.Category].uses(label); {
	case label == "" && uses == 1:
		words = "the unnamed option"
	case label == "":
		words = fmt.Sprintf("unnamed option %d", r.Option+1)
	case !ok || uses > 1:
		words = fmt.Sprintf("option %d", r.Option+1)
	case !p.usedOutside(r.Category, label):
		return words
	}
	return words + " (" + p.sayQualifier(r.Category) + ")"
}

func (c *Category) uses(label string) int {
	n := 0
	for i := range c.Options {
		other := c.Options[i].Label
		if !startApart(other, label) && (other == label || soundAlike(other, label)) {
			n++
		}
	}
	return n
}

// startApart is a quick test that tells most labels apart. Setting a bit makes an ASCII letter small.
func startApart(a, b string) bool {
	return a != "" && b != "" && apart(a[0], b[0])
}

func apart(x, y byte) bool { return x|0x20 != y|0x20 && x|y < utf8.RuneSelf && x != '-' && y != '-' }

// usedOutside reports whether words could name something of another category.
// A variable is known by its own name, and its options only ever follow that.
func (p *Puzzle) usedOutside(category int, words string) bool {
	for i := range p.Categories {
		other := &p.Categories[i]
		switch {
		case i == category:
		case other.Kind == Variable && soundAlike(other.Name, words),
			other.Kind != Variable && other.uses(words) > 0:
			return true
		}
	}
	return false
}

// sayCategory spells a name for a category, or numbers the category when the
// name cannot be spelled or another has it too.
func (p *Puzzle) sayCategory(category int, name string) string {
	words, ok := spell(name)
	for i := range p.Categories {
		ok = ok && (i == category || !soundAlike(p.Categories[i].Name, name))
	}
	if !ok {
		return fmt.Sprintf("category %d", category+1)
	}
	return words
}

// sayQualifier is a category's name between parentheses, where logic words do no harm.
func (p *Puzzle) sayQualifier(category int) string {
	name := p.Categories[category].Name
	words := p.sayCategory(category, name)
	if words == `"`+name+`"` && isPlain(name) && !strings.Contains(strings.ToLower(name), "category") {
		return name
	}
	return words
}

func (p *Puzzle) sayVariable(category int) string {
	name := p.Categories[category].Name
	if p.usedOutside(category, name) {
		name = ""
	}
	return p.sayCategory(category, name)
}

// sayScale prefers the singular, "Ann's age" for ages, unless it could mean another category.
func (p *Puzzle) sayScale(category int) string {
	name := p.Categories[category].Name
	one, regular := strings.CutSuffix(name, "s")
	regular = regular && len(one) > 2 && !slices.ContainsFunc(notPlainPlurals, func(ending string) bool {
		return strings.HasSuffix(name, ending)
	})
	for i := range p.Categories {
		other := p.Categories[i].Name
		regular = regular && !soundAlike(other, one) && (i == category || !soundAlike(other, name))
	}
	if regular {
		name = one
	}
	return p.sayCategory(category, name)
}

// notPlainPlurals are the endings that do not make a singular by losing their "s".
var notPlainPlurals = []string{"ss", "us", "is", "ies", "lves", "sses", "ches", "shes", "xes", "ics", "'s", " s"}

// soundAlike compares labels as a reader of regular English does: case does not
// count, and a hyphen is as good as a space.
func soundAlike(a, b string) bool {
	if a != "" && b != "" && (apart(a[0], b[0]) || apart(a[len(a)-1], b[len(b)-1])) {
		return false
	}
	for a != "" && b != "" {
		x, xSize := utf8.DecodeRuneInString(a)
		y, ySize := utf8.DecodeRuneInString(b)
		if x != y && sound(x) != sound(y) {
			return false
		}
		a, b = a[xSize:], b[ySize:]
	}
	return a == b
}

func sound(r rune) rune {
	if r == '-' || r == '‐' || r == '‑' {
		return ' '
	}
	return unicode.ToLower(r)
}

// logicWords are the words that put a label in quotes.
const logicWords wordlist.List = `and between but by cannot category equal exactly false if is least minus
	modulo most not option or plus possible than then these times`

// titles keep their full stop in the middle of a sentence.
const titles wordlist.List = "mr mrs ms dr"

// spell writes a label bare or in quotes. It fails for one that would not survive being typed.
func spell(label string) (string, bool) {
	lower := strings.ToLower(label)
	if isOneWord(label) && !logicWords.Has(lower) && !titles.Has(lower) {
		return label, true
	}
	rest := lower
	if title, name, found := strings.Cut(lower, ". "); found && titles.Has(title) {
		rest = name
	}
	words := strings.FieldsFunc(lower, func(r rune) bool { return !unicode.IsLetter(r) })
	logical := logicWords.HasAny(words)
	switch {
	case !isTypable(label):
		return "", false
	case isPlain(rest) && !logical && !titles.Has(lower):
		return label, true
	case !strings.Contains(label, `"`):
		return `"` + label + `"`, true
	}
	return "“" + label + "”", !strings.Contains(label, "”")
}

// isOneWord holds for plain letters and digits, as most labels are. It spares them the slower tests.
func isOneWord(label string) bool {
	return label != "" && !strings.ContainsFunc(label, func(r rune) bool { return (r|0x20 < 'a' || r|0x20 > 'z') && (r < '0' || r > '9') })
}

// isTypable holds for visible characters with single spaces between words.
func isTypable(label string) bool {
	before := ' '
	for _, r := range label {
		// An accent survives only as part of a word.
		adrift := unicode.IsMark(r) && r < 0x370 &&
			(!unicode.IsLetter(before) || strings.ContainsAny(label, "0123456789.'’‘`´"))
		if !unicode.IsPrint(r) || r == utf8.RuneError || adrift || r == ' ' && before == ' ' {
			return false
		}
		before = r
	}
	return before != ' '
}

// isPlain holds for words and amounts, such as "O'Shea", "x-ray" and "$1,250.50",
// whose punctuation cannot be taken for the sentence's.
func isPlain(label string) bool {
	runes := []rune(" " + label + "   ")
	for i := 1; i < len(runes)-3; i++ {
		before, r, after := runes[i-1], runes[i], runes[i+1]
		switch {
		case unicode.In(r, unicode.L, unicode.M, unicode.Nd, unicode.Sc), strings.ContainsRune(" %#°/-", r):
		case strings.ContainsRune(".:", r) && unicode.IsDigit(before) && unicode.IsDigit(after):
		case r == ',' && unicode.IsDigit(before) && isThousands(runes[i+1:]):
		case r == '\'' && i == 2 && strings.ContainsRune("oOdD", before) && unicode.IsLetter(after) && unicode.IsLetter(runes[i+2]):
		default:
			return false
		}
	}
	return true
}

func isThousands(runes []rune) bool {
	return slices.IndexFunc(runes, func(r rune) bool { return r < '0' || r > '9' }) == 3
}
