package discover

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/model"
)

// origin says where a group's options were found.
type origin uint8

const (
	fromList origin = iota
	fromStory
	fromClues
	// fromOrder is for places that the text only implies.
	fromOrder
)

// group is a category in the making. It may have fewer options than the puzzle has entities.
type group struct {
	name             string
	origin           origin
	options          []*option
	words            []string
	position, cyclic bool
	// hidden says that it only serves the reasoning.
	hidden bool
	// people says that the options are the entities' names.
	people bool
	// events says that the options are things that happened.
	events bool
	// surnames says that the clues show some of them to be last names.
	surnames bool
	// lettered says that the options are a range of letters given to things.
	lettered bool
}

type option struct {
	label   string
	tokens  phrase
	aliases []string
	sex     lexicon.Sex
	group   *group
	// mentions counts the times that the clues name it.
	mentions int
}

func (g *group) add(label string, tokens phrase) *option {
	o := &option{label: label, tokens: tokens, group: g}
	g.options = append(g.options, o)
	return o
}

func (g *group) addWord(word string) {
	if word != "" && !slices.Contains(g.words, word) {
		g.words = append(g.words, word)
	}
}

// most reports whether more than half of the named options have a token that passes a test.
func (g *group) most(test func(word string) bool) bool {
	balance := 0
	for i, o := range g.options {
		if left := len(g.options) - i; balance > left || balance+left <= 0 {
			break
		}
		if slices.ContainsFunc(o.tokens, func(t Token) bool { return test(t.Word) }) {
			balance++
		} else if o.label != "" {
			balance--
		}
	}
	return balance > 0
}

// Guess is one way to divide a puzzle's options into categories.
type Guess struct {
	// Categories are one-to-one and of equal size. They have labels but no values yet.
	Categories []model.Category
	// Aliases are the other ways in which the text names an option.
	Aliases map[model.Ref][]string
	// Words has, for each category, the nouns and verbs that the text uses for
	// it, in dictionary form: "shirt", "wear".
	Words [][]string
	// Sexes has "male" or "female" for the options whose sex the text states.
	Sexes map[model.Ref]string
	// Declared holds the stretches of story or clue that only declare options or the size.
	Declared []model.Span
	// Assumptions has a sentence for each thing that was guessed.
	Assumptions []string
	// SizeGuessed says that the text does not give the number of entities.
	SizeGuessed bool
	// Handicap is how much less likely it is than the first guess. One that is
	// behind another by more than 1 is too unlikely to contest that one's solution.
	Handicap float64
	// Unsure says where the categories are only a stab. If the clues then have no
	// single solution, this is likelier to be the reason than a fault in the puzzle.
	Unsure []model.Problem
	// Shaky says that even a single solution does not confirm it. It may still contest another guess's.
	Shaky bool
}

// newGuess fills each group up to size with unnamed options.
func newGuess(groups []*group, size int) Guess {
	guess := Guess{Aliases: map[model.Ref][]string{}, Sexes: map[model.Ref]string{}}
	for c, g := range groups {
		category := model.Category{
			Name: guess.freshName(g.name), Kind: model.OneToOne, Options: make([]model.Option, size),
			Position: g.position, Cyclic: g.cyclic, Hidden: g.hidden, Guessed: g.origin != fromList,
		}
		for i, o := range g.options {
			ref := model.Ref{Category: c, Option: i}
			category.Options[i].Label = o.label
			if len(o.aliases) > 0 {
				guess.Aliases[ref] = o.aliases
			}
			if o.sex != lexicon.Unknown {
				guess.Sexes[ref] = map[lexicon.Sex]string{lexicon.Male: "male", lexicon.Female: "female"}[o.sex]
			}
		}
		guess.Categories, guess.Words = append(guess.Categories, category), append(guess.Words, g.words)
		if g.origin != fromList {
			guess.Assumptions = append(guess.Assumptions, assumption(category, g.origin))
		}
	}
	return guess
}

// freshName numbers a name that an earlier category has.
func (g *Guess) freshName(name string) string {
	fresh := name
	for n := 2; slices.ContainsFunc(g.Categories, func(c model.Category) bool { return c.Name == fresh }); n++ {
		fresh = fmt.Sprintf("%s %d", name, n)
	}
	return fresh
}

// assumption ends with a list that can be corrected and pasted back.
func assumption(c model.Category, from origin) string {
	source := [...]string{
		fromStory: "Taken from the story", fromClues: "Gathered from the clues", fromOrder: "Implied by the words of place or order",
	}[from]
	return source + ", " + spellList(c) + "."
}

func spellList(c model.Category) string {
	labels := make([]string, len(c.Options))
	for i, o := range c.Options {
		labels[i] = cmp.Or(o.Label, "?")
	}
	return c.Name + ": " + strings.Join(labels, ", ")
}
