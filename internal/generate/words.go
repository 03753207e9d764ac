package generate

import (
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

// firstNames have an initial each, so that a solver with a pencil can shorten them.
var firstNames = []string{
	"Anika", "Bruno", "Celia", "Desmond", "Elsa", "Farid", "Greta", "Hugo", "Imogen", "Jonas", "Keiko", "Lionel",
	"Marisol", "Nikhil", "Odette", "Pablo", "Quentin", "Rosalind", "Stefan", "Tamsin", "Ulrich", "Vera", "Wendell", "Yusuf", "Zelda",
}

var numberWords = []string{"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"}

// claim is some words, with no capital or full stop, and what they mean.
type claim struct {
	words string
	means model.Formula
}

// sentence is the claim with its capital and full stop.
func (c claim) sentence() string { return capital(c.words) + "." }

func capital(words string) string { return strings.ToUpper(words[:1]) + words[1:] }

// series is "Anika, Bruno and Celia".
func series[S ~string](items []S, conjunction string) string {
	var b strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			b.WriteString(" " + conjunction + " ")
		} else if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(string(item))
	}
	return b.String()
}

func category(name string, kind model.Kind, labels ...string) model.Category {
	c := model.Category{Name: name, Kind: kind, Options: make([]model.Option, len(labels))}
	for i, label := range labels {
		c.Options[i].Label = label
	}
	return c
}

// has says that an entity, known by its place in the first category, has an option.
func has(entity, category, option int) model.Formula {
	return model.Is(model.Ref{Option: entity}, model.Ref{Category: category, Option: option})
}

// variableIs says which option a category has for the whole puzzle.
func variableIs(category, option int) model.Formula {
	return model.Is(model.Whole, model.Ref{Category: category, Option: option})
}

// addClue gives a puzzle one more clue, labelled by its place.
func addClue(p *model.Puzzle, text string, means model.Formula) {
	p.Clues = append(p.Clues, model.Clue{Label: strconv.Itoa(len(p.Clues) + 1), Text: text, Formula: means})
}

// clueLines sets out the clues one to a line.
func clueLines(p *model.Puzzle, numbered bool) string {
	lines := make([]string, len(p.Clues))
	for i, clue := range p.Clues {
		if lines[i] = clue.Text; numbered {
			lines[i] = clue.Label + ". " + clue.Text
		}
	}
	return strings.Join(lines, "\n")
}

// askWhich makes a puzzle ask only for the option of a variable.
func askWhich(p *model.Puzzle, text string, variable int) {
	question := model.Question{Text: text}
	for i, option := range p.Categories[variable].Options {
		question.Choices = append(question.Choices, model.Choice{Reply: option.Label, When: variableIs(variable, i)})
	}
	p.Questions, p.AsksOnly = []model.Question{question}, true
}

// compound joins two claims in one of the ways that people do.
func compound(d dice, a, b claim) claim {
	switch d.IntN(5) {
	case 0, 1:
		return claim{a.words + " and " + b.words, model.And(a.means, b.means)}
	case 2, 3:
		return claim{a.words + " or " + b.words, model.Or(a.means, b.means)}
	}
	return claim{"if " + a.words + ", then " + b.words, model.If(a.means, b.means)}
}

// quote puts a claim in someone's mouth.
func quote(d dice, speaker string, c claim) string {
	verb := pick(d, "says", "says", "declares", "remarks")
	if d.oneIn(3) {
		return `"` + capital(c.words) + `," ` + verb + " " + speaker + "."
	}
	return capital(speaker) + " " + verb + `, "` + c.sentence() + `"`
}
