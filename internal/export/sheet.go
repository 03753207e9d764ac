package export

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
	"github.com/nlsolve/nlsolve/solver"
)

// sheet is what the SVG and HTML writers print. Its strings are on one line, and not yet escaped.
type sheet struct {
	title string
	// story has a string for each paragraph.
	story     []string
	clues     []item
	questions []item
	// choices are the replies offered to a multiple-choice question.
	choices []item
	columns []string
	// rows is the answer table. On a blank sheet only its first column is filled.
	rows [][]string
	// notes say what a solution rests on.
	notes []string
	grid  picture
}

// item is a clue, a question or a reply.
type item struct {
	label, text string
	// answer is set for a question on a solved sheet.
	answer string
}

func newSheet(p *model.Puzzle, result *solver.Result) *sheet {
	s := &sheet{title: cmp.Or(oneLine(p.Title), "Logic puzzle"), columns: answerColumns(p)}
	told := s.tell(p)
	for _, clue := range p.Clues {
		if !overlaps(told, clue.Span) {
			s.clues = append(s.clues, item{label: oneLine(clue.Label) + ".", text: oneLine(clueText(p, clue) + s.terms(p, clue))})
		}
	}
	for i, question := range p.Questions {
		asked := item{text: oneLine(question.Text)}
		if result != nil && !question.Table && len(question.Choices) > 0 {
			asked.answer = cmp.Or(oneLine(result.Answers[i].Text), "The clues do not settle this.")
		}
		s.questions = append(s.questions, asked)
	}
	if result == nil {
		s.grid, s.rows = drawGrid(p, nil), answerRows(p, blankTable(p))
	} else {
		s.grid, s.rows, s.notes = drawGrid(p, result.Certain), answerRows(p, result.Certain), solutionNotes(p, result)
	}
	return s
}

// tell takes the story, clues and replies from the text as it was written, as a
// puzzle keeps only the parts that bear on its options. It returns the spans of the story and clues.
func (s *sheet) tell(p *model.Puzzle) []model.Span {
	doc, err := nlp.Layout(context.Background(), []byte(p.Text))
	if err != nil || doc.Text != p.Text || strings.Contains(p.Text, textHeading) {
		return nil
	}
	for i, sentence := range doc.Story {
		if i == 0 || sentence.Paragraph != doc.Story[i-1].Paragraph {
			s.story = append(s.story, "")
		}
		s.story[len(s.story)-1] += " " + sentence.Text
	}
	s.story = mapped(s.story, oneLine)
	for i, clue := range doc.Clues {
		s.clues = append(s.clues, item{label: oneLine(cmp.Or(clue.Label, strconv.Itoa(i+1))) + ".", text: oneLine(clue.Text)})
	}
	kept := mapped(p.Questions, func(q model.Question) model.Span { return q.Span })
	for _, request := range doc.Questions {
		if !overlaps(kept, request.Span) {
			s.questions = append(s.questions, item{text: oneLine(request.Text)})
		}
	}
	for _, choice := range doc.Choices {
		s.choices = append(s.choices, item{label: "(" + oneLine(choice.Label) + ")", text: oneLine(choice.Text)})
	}
	return mapped(slices.Concat(doc.Story, doc.Clues), func(passage nlp.Passage) model.Span { return passage.Span })
}

func overlaps(spans []model.Span, span model.Span) bool {
	return slices.ContainsFunc(spans, func(other model.Span) bool { return span.Start < other.End && other.Start < span.End })
}

// terms says when a speaker lies, if there is no story to say so.
func (s *sheet) terms(p *model.Puzzle, clue model.Clue) string {
	if clue.Statement == nil || clue.Text == "" || s.story != nil {
		return ""
	}
	return " (" + strings.Join(termsOfTruth(p, clue.Statement), " ") + ")"
}

// blankTable gives nothing away but the options of the first category.
func blankTable(p *model.Puzzle) model.Table {
	table := make(model.Table, p.Size())
	for i := range table {
		table[i] = slices.Repeat([]int{-1}, len(p.Categories))
		table[i][0] = i
	}
	return table
}

func solutionNotes(p *model.Puzzle, result *solver.Result) []string {
	var notes []string
	for _, problem := range p.Unread() {
		notes = append(notes, "Not read, and so not used: "+problem.Text)
	}
	if result.Status == solver.Ambiguous {
		notes = append(notes, "The clues allow several solutions. Only what they all share is filled in.")
	}
	for _, assumption := range p.Assumptions {
		notes = append(notes, "Assumption: "+assumption)
	}
	return mapped(notes, oneLine)
}
