package web

import (
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/internal/staircase"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// board is what it takes to draw the grid. Its numbers are indexes of the categories.
type board struct {
	// Text is what the spans point into, and Story its paragraphs that are neither lists, clues nor questions.
	Text  string   `json:"text"`
	Story []string `json:"story"`
	// Names has, for each category, what facts call its options.
	Names     [][]string `json:"names"`
	Columns   []int      `json:"columns"`
	Rows      []int      `json:"rows"`
	Variables []int      `json:"variables"`
	// Answer has the Os that all solutions share.
	Answer []report.Fact `json:"answer"`
}

func newBoard(p *model.Puzzle, certain model.Table) board {
	layout := staircase.New(p)
	b := board{
		Text: p.Text, Story: story(p),
		Names:   make([][]string, len(p.Categories)),
		Columns: append([]int{}, layout.Columns...), Rows: append([]int{}, layout.Rows...), Variables: append([]int{}, layout.Variables...),
	}
	for c := range p.Categories {
		for _, option := range options(p, c) {
			b.Names[c] = append(b.Names[c], p.Name(option))
		}
	}
	marks := staircase.NewMarks(p)
	marks.AddRows(certain)
	var answer []model.Fact
	for _, cell := range cells(p) {
		if marks.At(cell.Entity, cell.Attribute) == staircase.O {
			answer = append(answer, cell)
		}
	}
	b.Answer = report.Facts(p, answer)
	return b
}

// story is what a player needs beside the clues, such as who lies on which days, and the replies to choose from.
func story(p *model.Puzzle) []string {
	paragraphs := []string{}
	doc, err := nlp.Layout(context.Background(), []byte(p.Text))
	if err != nil || doc.Text != p.Text {
		return paragraphs
	}
	last := -1
	for _, sentence := range doc.Story {

		switch {
		case slices.ContainsFunc(p.Clues, func(clue model.Clue) bool { return tells(clue, sentence.Span) }):
		case sentence.Paragraph == last:
			paragraphs[len(paragraphs)-1] += " " + sentence.Text
		default:
			paragraphs, last = append(paragraphs, sentence.Text), sentence.Paragraph
		}
	}
	for _, choice := range doc.Choices {
		paragraphs = append(paragraphs, "("+choice.Label+") "+choice.Text)
	}
	return paragraphs
}

// tells reports whether a clue says all that a sentence does. A statement leaves out only its "says the Lion".
func tells(clue model.Clue, sentence model.Span) bool {
	shared, whole := min(clue.Span.End, sentence.End)-max(clue.Span.Start, sentence.Start), sentence.End-sentence.Start
	return shared == whole || clue.Statement != nil && 3*shared > whole
}

func options(p *model.Puzzle, category int) []model.Ref {
	refs := make([]model.Ref, len(p.Categories[category].Options))
	for i := range refs {
		refs[i] = model.Ref{Category: category, Option: i}
	}
	return refs
}

// cells lists every cell of the grid, as an O.
func cells(p *model.Puzzle) (all []model.Fact) {
	add := func(entity model.Ref, categories []int) {
		for _, c := range categories {
			for _, attribute := range options(p, c) {
				all = append(all, model.Fact{Entity: entity, Attribute: attribute, Value: true})
			}
		}
	}
	layout := staircase.New(p)
	for i, c := range layout.Rows {
		for _, entity := range options(p, c) {
			add(entity, layout.Across(i))
		}
	}
	add(model.Whole, layout.Variables)
	return all
}
