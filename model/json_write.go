package model

import (
	"bytes"
	"encoding/json"
	"slices"
)

// MarshalJSON writes the whole puzzle, as docs/puzzle.schema.json describes it.
// It fails for a puzzle that Validate refuses.
func (p Puzzle) MarshalJSON() ([]byte, error) {
	if err := p.Validate(); err != nil {
		return nil, err
	}
	return encode(puzzleJSON{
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
}

// MarshalFormula writes one formula of the puzzle as MarshalJSON does.
func (p *Puzzle) MarshalFormula(f Formula) (json.RawMessage, error) {
	return encode(p.writeFormula(f))
}

// encode leaves "<" as it is, for the sake of relations. The caller's encoder
// escapes it if it is set to.
func encode(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes()), err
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

func (p *Puzzle) writeFormula(f Formula) formulaJSON {
	out := formulaJSON{Op: f.Op}
	switch f.Op {
	case OpFact:
		fact := p.writeFact(f.Fact)
		out.Entity, out.Attribute, out.Value = fact.Entity, fact.Attribute, fact.Value
	case OpCompare:
		out.Relation, out.Terms = f.Relation, listOf(f.Terms, p.writeTerm)
	case OpCount:
		out.Min, out.Max = new(f.Min), new(f.Max)
		fallthrough
	default:
		out.Args = listOf(f.Args, p.writeFormula)
	}
	return out
}

func (p *Puzzle) writeTerm(t Term) termJSON {
	switch t.Op {
	case TermNumber:
		return termJSON{Op: t.Op, Number: new(t.Number)}
	case TermValue, TermRank:
		return termJSON{Op: t.Op, Entity: p.writeRef(t.Entity), Category: p.writeCategoryRef(t.Category)}
	}
	return termJSON{Op: t.Op, Args: listOf(t.Args, p.writeTerm)}
}

func (p *Puzzle) writeCategoryRef(category int) any {
	if name := p.Categories[category].Name; len(p.categoriesNamed(name)) == 1 {
		return name
	}
	return category + 1
}

func (p *Puzzle) writeRef(r Ref) any {
	if r == Whole {
		return nil
	}
	label := p.Option(r).Label
	switch found := p.labelled(label); {
	case len(found) == 1:
		return label
	case len(within(found, r.Category)) == 1:
		return optionJSON{Category: p.writeCategoryRef(r.Category), Option: label}
	}
	return optionJSON{Category: p.writeCategoryRef(r.Category), Option: r.Option + 1}
}

func (p *Puzzle) categoriesNamed(name string) []int {
	var found []int
	for i := range p.Categories {
		if p.Categories[i].Name == name {
			found = append(found, i)
		}
	}
	return found
}

// labelled finds the options that have exactly this label.
func (p *Puzzle) labelled(label string) []Ref {
	var found []Ref
	for c := range p.Categories {
		for o, option := range p.Categories[c].Options {
			if label != "" && option.Label == label {
				found = append(found, Ref{c, o})
			}
		}
	}
	return found
}

func within(refs []Ref, category int) []Ref {
	return slices.DeleteFunc(refs, func(r Ref) bool { return r.Category != category })
}
