// Package report holds the JSON objects that nlsolve promises to other
// programs, and the calls that fill them. The terminal and the web page show the same objects.
package report

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/parallel"
	"github.com/nlsolve/nlsolve/model"
)

// Version is the version of every object in this package.
const Version = 1

// Reading is how a text was read.
type Reading struct {
	Title       string     `json:"title,omitempty"`
	Family      string     `json:"family,omitempty"`
	Categories  []Category `json:"categories"`
	Clues       []Clue     `json:"clues"`
	Assumptions []string   `json:"assumptions"`
	Doubts      []Doubt    `json:"doubts,omitempty"`
	PassedOver  []Passage  `json:"passed_over,omitempty"`
	// Problems are those that belong to no one clue.
	Problems []Problem `json:"problems,omitempty"`
}

// Parsed is the object that "parse --json" writes.
type Parsed struct {
	Version int `json:"version"`
	// Read says that nothing was left unread.
	Read bool `json:"read"`
	Reading
	Questions []Passage `json:"questions"`
}

// Category is an option list. An option that is never named is nil.
type Category struct {
	Name     string     `json:"name"`
	Kind     model.Kind `json:"kind"`
	Options  []*string  `json:"options"`
	Values   []float64  `json:"values,omitempty"`
	Unit     string     `json:"unit,omitempty"`
	Ordered  bool       `json:"ordered,omitempty"`
	Cyclic   bool       `json:"cyclic,omitempty"`
	Position bool       `json:"position,omitempty"`
	Hidden   bool       `json:"hidden,omitempty"`
	Guessed  bool       `json:"guessed,omitempty"`
}

// Listable reports whether a plain option list above the clues would give this category.
func (c Category) Listable() bool { return c.Kind == model.OneToOne && !c.Hidden }

// Clue is a clue beside its meaning, or else the reason why it has none.
type Clue struct {
	Label         string          `json:"label"`
	Text          string          `json:"text"`
	Read          bool            `json:"read"`
	Reading       string          `json:"reading,omitempty"`
	Facts         []Fact          `json:"facts"`
	Formula       json.RawMessage `json:"formula,omitempty"`
	Problem       *Problem        `json:"problem,omitempty"`
	Span          Span            `json:"span"`
	Mentions      []Mention       `json:"mentions,omitempty"`
	Constructions []string        `json:"constructions,omitempty"`
}

// Fact is <entity, attribute> → bool. The entity of a variable is the variable's name.
type Fact struct {
	Entity    string `json:"entity"`
	Attribute string `json:"attribute"`
	Value     bool   `json:"value"`
}

// Span is a stretch of the text once it is UTF-8, in bytes, with End excluded.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Passage is some of the text, on one line.
type Passage struct {
	Text string `json:"text"`
	Span Span   `json:"span"`
}

// Mention is words that name an option. Category is an index into Categories.
type Mention struct {
	Passage
	Category int    `json:"category"`
	Option   string `json:"option"`
}

// Problem says which words could not be read, and why.
type Problem struct {
	Line       int    `json:"line"`
	Column     int    `json:"column"`
	Text       string `json:"text"`
	Message    string `json:"message"`
	Suggestion string `json:"suggestion,omitempty"`
	Span       Span   `json:"span"`
}

// Doubt is a wording that can be read in more than one way. See model.Doubt.
type Doubt struct {
	Words string   `json:"words"`
	Clues []string `json:"clues"`
	Taken string   `json:"taken"`
	Rival string   `json:"rival"`
	Open  bool     `json:"open"`
	Clash []string `json:"clash,omitempty"`
}

// Parse reports how a puzzle was read, without solving it.
func Parse(p *model.Puzzle) *Parsed {
	return &Parsed{
		Version: Version, Read: len(p.Unread()) == 0, Reading: newReading(p),
		Questions: each(p.Questions, func(q model.Question) Passage { return Passage{q.Text, Span(q.Span)} }),
	}
}

func newReading(p *model.Puzzle) Reading {
	return Reading{
		Title: p.Title, Family: p.Family,
		Categories:  each(p.Categories, newCategory),
		Clues:       newClues(p),
		Assumptions: append([]string{}, p.Assumptions...),
		Doubts:      each(p.Doubts, func(doubt model.Doubt) Doubt { return Doubt(doubt) }),
		PassedOver:  each(p.PassedOver, func(span model.Span) Passage { return newPassage(p, span) }),
		Problems:    each(p.Problems, newProblem),
	}
}

// each never returns nil, so that an empty list is [] in JSON and not null.
func each[A, B any](items []A, convert func(A) B) []B {
	converted := make([]B, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

func newCategory(c model.Category) Category {
	category := Category{
		Name: c.Name, Kind: c.Kind, Options: each(c.Options, label), Unit: c.Unit,
		Ordered: c.Ordered, Cyclic: c.Cyclic, Position: c.Position, Hidden: c.Hidden, Guessed: c.Guessed,
	}
	if c.Ordered {
		category.Values = each(c.Options, func(option model.Option) float64 { return option.Value })
	}
	return category
}

func label(option model.Option) *string {
	if option.Label == "" {
		return nil
	}
	return &option.Label
}

// newClues shares a long list out among the cores.
func newClues(p *model.Puzzle) []Clue {
	const share = 64
	word := func(clues []model.Clue) []Clue {
		return each(clues, func(clue model.Clue) Clue { return newClue(p, clue) })
	}
	if len(p.Clues) <= 2*share {
		return word(p.Clues)
	}
	clues := make([]Clue, 0, len(p.Clues))
	for some := range parallel.Map(slices.Chunk(p.Clues, share), word) {
		clues = append(clues, some...)
	}
	return clues
}

func newClue(p *model.Puzzle, c model.Clue) Clue {
	clue := Clue{
		Label: c.Label, Text: c.Text, Read: c.Problem == nil, Span: Span(c.Span), Constructions: c.Constructions,
		Facts: Facts(p, c.Formula.Facts()),
		Mentions: each(c.Mentions, func(m model.Mention) Mention {
			return Mention{newPassage(p, m.Span), m.Option.Category, p.Name(m.Option)}
		}),
	}
	if c.Problem != nil {
		clue.Problem = new(newProblem(*c.Problem))
		return clue
	}
	clue.Reading = p.Say(c.Formula)
	// Only a malformed formula fails, and the solver reports those.
	clue.Formula, _ = p.MarshalFormula(c.Formula)
	return clue
}

// Facts spells out facts by their options' names.
func Facts(p *model.Puzzle, facts []model.Fact) []Fact {
	return each(facts, func(fact model.Fact) Fact {
		if fact.Entity == model.Whole {
			return Fact{p.Categories[fact.Attribute.Category].Name, p.Name(fact.Attribute), fact.Value}
		}
		return Fact{p.Name(fact.Entity), p.Name(fact.Attribute), fact.Value}
	})
}

func newPassage(p *model.Puzzle, span model.Span) Passage {
	passage := Passage{Span: Span(span)}
	if span.End <= len(p.Text) {
		passage.Text = p.Text[span.Start:span.End]
	}
	if strings.ContainsFunc(passage.Text, unicode.IsSpace) {
		passage.Text = strings.Join(strings.Fields(passage.Text), " ")
	}
	return passage
}

func newProblem(p model.Problem) Problem {
	return Problem{p.Line, p.Column, p.Text, p.Message, p.Suggestion, Span(p.Span)}
}
