package grammar

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/model"
)

// regularNames finds a puzzle's options and categories by the phrases that name them.
type regularNames struct {
	puzzle     *model.Puzzle
	options    map[string][]model.Ref
	categories map[string][]int
}

// regularAny stands for whichever category has the label.
const regularAny = -1

// regularKey is the same for two labels just when Say would tell them apart by other means.
func regularKey(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '‐' || r == '‑' {
			return ' '
		}
		return unicode.ToLower(r)
	}, text)
}

func newRegularNames(p *model.Puzzle) *regularNames {
	n := &regularNames{puzzle: p, options: map[string][]model.Ref{}, categories: map[string][]int{}}
	for c, category := range p.Categories {
		key := regularKey(category.Name)
		n.categories[key] = append(n.categories[key], c)
		for o, option := range category.Options {
			key := regularKey(option.Label)
			n.options[key] = append(n.options[key], model.Ref{Category: c, Option: o})
		}
	}
	return n
}

func (n *regularNames) has(text string) bool {
	key := regularKey(text)
	return n.options[key] != nil || n.categories[key] != nil
}

// regularCounts are the words for the numbers from 0.
var regularCounts = []string{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"}

// foreign holds for a phrase that has no meaning anywhere in a clue. It spares free English the parser.
func (n *regularNames) foreign(phrase regularPhrase) bool {
	_, number := phrase.number()
	_, category := n.category(phrase)
	_, option := n.option(phrase, regularAny)
	keys := phrase.keys()
	word := keys[len(keys)-1]
	return !number && !category && !option && !n.has(keys[0]) && !n.has(word) &&
		word != "value" && word != "rank" && !slices.Contains(regularCounts, word)
}

// keys lists the ways to look a phrase up: as it is, and then without its article.
func (phrase regularPhrase) keys() []string {
	key := regularKey(phrase.text)
	if article, rest, ok := strings.Cut(key, " "); ok && !phrase.quoted && (article == "the" || article == "a" || article == "an") {
		return []string{key, rest}
	}
	return []string{key}
}

// numbered reads the 3 of "option 3" as an index below limit.
func (phrase regularPhrase) numbered(word string, limit int) (int, bool) {
	digits, found := strings.CutPrefix(regularKey(phrase.text), word+" ")
	number, err := strconv.Atoi(digits)
	return number - 1, found && !phrase.quoted && err == nil && number >= 1 && number <= limit
}

func (phrase regularPhrase) number() (float64, bool) {
	if phrase.quoted || phrase.category != nil {
		return 0, false
	}
	return regularNumber(phrase.text)
}

// regularNumber reads "-1,250.5", but not "Infinity" or "1e3", which may be labels.
func regularNumber(text string) (float64, bool) {
	number, err := strconv.ParseFloat(strings.ReplaceAll(text, ",", ""), 64)
	return number, err == nil && strings.Trim(text, "-,.0123456789") == ""
}

// category finds "ages", "age" or "category 2".
func (n *regularNames) category(phrase regularPhrase) (int, bool) {
	if phrase.category != nil {
		return 0, false
	}
	if index, ok := phrase.numbered("category", len(n.puzzle.Categories)); ok {
		return index, true
	}
	for _, key := range phrase.keys() {
		for _, name := range []string{key, key + "s", key + "es", strings.TrimSuffix(key, "y") + "ies"} {
			if found := n.categories[name]; found != nil {
				return found[0], len(found) == 1
			}
		}
	}
	return 0, false
}

// variable finds the Variable category that a phrase names, unless it is a label as well.
func (n *regularNames) variable(phrase regularPhrase) (int, bool) {
	c, ok := n.category(phrase)
	if !ok || n.puzzle.Categories[c].Kind != model.Variable {
		return 0, false
	}
	_, numbered := phrase.numbered("category", len(n.puzzle.Categories))
	return c, numbered || len(n.labelled(regularKey(phrase.text), regularAny)) == 0
}

// option finds the one option that a phrase names, within a category if one is given.
func (n *regularNames) option(phrase regularPhrase, within int) (model.Ref, bool) {
	if phrase.category != nil {
		c, ok := n.category(*phrase.category)
		if !ok || within != regularAny && within != c {
			return model.Ref{}, false
		}
		within = c
		for _, word := range []string{"option", "unnamed option"} {
			if index, ok := phrase.numbered(word, len(n.puzzle.Categories[c].Options)); ok {
				return model.Ref{Category: c, Option: index}, true
			}
		}
	}
	for _, key := range phrase.keys() {
		if key == "the unnamed option" && !phrase.quoted {
			key = ""
		}
		if found := n.labelled(key, within); found != nil {
			return found[0], len(found) == 1
		}
	}
	return n.besideCategory(phrase, within)
}

// labelled leaves out the options of variables unless they are asked for.
func (n *regularNames) labelled(key string, within int) []model.Ref {
	var found []model.Ref
	for _, r := range n.options[key] {
		if r.Category == within || within == regularAny && n.puzzle.Categories[r.Category].Kind != model.Variable {
			found = append(found, r)
		}
	}
	return found
}

// besideCategory finds "house 3" and "the red hat".
func (n *regularNames) besideCategory(phrase regularPhrase, within int) (model.Ref, bool) {
	keys := phrase.keys()
	words := strings.Fields(keys[len(keys)-1])
	var found []model.Ref
	for i := 1; i < len(words) && len(words) <= regularLongestName && !phrase.quoted; i++ {
		front, back := strings.Join(words[:i], " "), strings.Join(words[i:], " ")
		for _, pair := range [][2]string{{front, back}, {back, front}} {
			if c, ok := n.category(regularPhrase{text: pair[0], quoted: true}); ok && (within == regularAny || within == c) {
				found = append(found, n.labelled(pair[1], c)...)
			}
		}
	}
	if found = slices.Compact(found); len(found) != 1 {
		return model.Ref{}, false
	}
	return found[0], true
}
