package solver

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

func (b *backbone) answers() []Answer {
	answers := make([]Answer, len(b.puzzle.Questions))
	for i, question := range b.puzzle.Questions {
		answers[i] = b.answer(question)
	}
	return answers
}

func (b *backbone) asksOnlyWhatIsSettled() bool {
	p := b.puzzle
	return p.AsksOnly && len(p.Questions) > 0 && !slices.ContainsFunc(b.answers(), func(a Answer) bool { return !a.Settled })
}

func (b *backbone) answer(question model.Question) Answer {
	if question.Table {
		return b.wholeTable()
	}
	var replies []string
	for _, choice := range question.Choices {
		switch always := b.always(choice.When); {
		case always && !question.Many:
			return Answer{choice.Reply, true}
		case always:
			replies = append(replies, choice.Reply)
		case question.Many && !b.always(model.Not(choice.When)):
			return Answer{}
		}
	}
	if !question.Many || len(question.Choices) == 0 {
		return Answer{}
	}
	return Answer{cmp.Or(list(replies, "and"), "None"), true}
}

// wholeTable spells out the only solution: "Ann: red, cat; Bob: blue, dog".
func (b *backbone) wholeTable() Answer {
	if !b.unique {
		return Answer{}
	}
	var rows []string
	for _, row := range b.rows() {
		var labels []string
		for c, option := range row {
			if option >= 0 {
				labels = append(labels, cmp.Or(b.puzzle.Categories[c].Options[option].Label, "?"))
			}
		}
		rows = append(rows, strings.TrimSuffix(labels[0]+": "+strings.Join(labels[1:], ", "), ": "))
	}
	return Answer{strings.Join(rows, "; "), true}
}

// list joins words as prose does: "a, b and c".
func list(words []string, conjunction string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
