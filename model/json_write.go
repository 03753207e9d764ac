package model

import (
	"encoding/json"
	"slices"

	"github.com/nlsolve/nlsolve/internal/jsonwrite"
)

// MarshalJSON writes the whole puzzle, as docs/puzzle.schema.json describes it.
// It fails for a puzzle that Validate refuses.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	var w jsonwrite.Writer
	w.Value(puzzleJSON{
		Version:     jsonVersion,
		Title:       p.Title,
		Family:      p.Family,
		Categories:  listOf(p.Categories, writeCategory),
		Clues:       listOf(p.Clues, p.writeClue),
		Questions:   listOf(p.Questions, p.writeQuestion),
		AsksOnly:    p.AsksOnly,
		SizeGuessed: p.SizeGuessed,
		Assumptions: append([]string{}, p.Assumptions...),
		Doubts:      listOf(p.Doubts, func(d Doubt) doubtJSON { return doubtJSON(d) }),
		PassedOver:  listOf(p.PassedOver, func(s Span) spanJSON { return spanJSON(s) }),
		Problems:    listOf(p.Problems, writeProblem),
		Text:        p.Text,
	})
	return w.Bytes, w.Err
}

// listOf is never nil, so that an empty list is not written as null.
func listOf[A, B any](items []A, convert func(A) B) []B {
	list := make([]B, len(items))
	for i, item := range items {
		list[i] = convert(item)
	}
	return list
}

func writeCategory(c Category) categoryJSON {
	out := categoryJSON{
		Name: c.Name, Kind: c.Kind, Ordered: c.Ordered, Unit: c.Unit,
		Cyclic: c.Cyclic, Position: c.Position, Hidden: c.Hidden, Guessed: c.Guessed,
		Options: listOf(c.Options, func(option Option) *string {
			if option.Label == "" {
				return nil
			}
			return &option.Label
		}),
	}
	if c.Ordered || slices.ContainsFunc(c.Options, func(option Option) bool { return option.Value != 0 }) {
		out.Values = listOf(c.Options, func(option Option) float64 { return option.Value })
	}
	return out
}

func (p *Puzzle) writeClue(clue Clue) clueJSON {
	out := clueJSON{
		Label: &clue.Label, Text: clue.Text, Span: spanJSON(clue.Span),
		Facts:         listOf(clue.Formula.Facts(), p.writeFact),
		Formula:       new(p.writeFormula(clue.Formula)),
		Constructions: clue.Constructions,
		Mentions: listOf(clue.Mentions, func(m Mention) mentionJSON {
			return mentionJSON{Span: spanJSON(m.Span), Option: p.writeRef(m.Option)}
		}),
	}
	if clue.Problem != nil {
		out.Problem = new(writeProblem(*clue.Problem))
	} else {
		out.Reading = p.Say(clue.Formula)
	}
	if said := clue.Statement; said != nil {
		out.Statement = &statementJSON{
			Speaker: said.Speaker, Claim: p.writeFormula(said.Claim),
			Truthful: p.writeFormula(said.Truthful), Lying: p.writeFormula(said.Lying),
		}
	}
	return out
}

func (p *Puzzle) writeQuestion(q Question) questionJSON {
	return questionJSON{
		Text: q.Text, Span: spanJSON(q.Span), Many: q.Many, Table: q.Table,
		Choices: listOf(q.Choices, func(c Choice) choiceJSON {
			return choiceJSON{Reply: c.Reply, When: p.writeFormula(c.When)}
		}),
	}
}

func writeProblem(p Problem) problemJSON {
	return problemJSON{spanJSON(p.Span), p.Line, p.Column, p.Text, p.Message, p.Suggestion}
}

func (p *Puzzle) writeFact(fact Fact) factJSON {
	return factJSON{Entity: p.writeRef(fact.Entity), Attribute: p.writeRef(fact.Attribute), Value: &fact.Value}
}

// writeFormula needs no check for an error, since Validate refuses the numbers that JSON lacks.
func (p *Puzzle) writeFormula(f Formula) formulaJSON {
	written, _ := p.MarshalFormula(f)
	return formulaJSON{written: written}
}

func (p *Puzzle) writeRef(r Ref) json.RawMessage {
	var w jsonwrite.Writer
	p.marshalRef(&w, r)
	return w.Bytes
}
