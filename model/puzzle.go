// Package model says what a puzzle is. The rest of nlsolve, its messages and
// its manual use these words and no synonyms for them:
//
//   - A category is a list of options: shoes are blue, brown, green or red.
//   - An option is one member of a category.
//   - An entity is one row of the answer. Any option of a one-to-one category
//     names exactly one entity, so "Abby" and "blue" may name the same one.
//   - A fact is <entity, attribute> → bool: one cell of the grid, O or X.
//   - A formula joins facts by logic, counting and arithmetic.
//   - A clue is a piece of the text together with the formula that it means.
//   - A mark is a fact written on the grid.
//   - A step draws new marks from one clue and earlier marks.
//   - A table gives each entity its options. A solution is a table on which
//     every clue holds.
package model

// Kind says how a category's options are dealt out to the entities.
type Kind string

// The kinds of category.
const (
	// OneToOne gives each entity an option of its own, as with shoes.
	OneToOne Kind = "one-to-one"
	// Shared lets any number of entities have an option: knight or knave.
	Shared Kind = "shared"
	// Variable has one option for the whole puzzle: which day today is.
	Variable Kind = "variable"
)

// Option is one member of a category.
type Option struct {
	// Label is the option as the text spells it. It is empty for an option
	// that must exist but that the text never names.
	Label string
	// Value is the option's number in an ordered category.
	Value float64
}

// Category is a named list of options.
type Category struct {
	Name    string
	Kind    Kind
	Options []Option
	// Ordered says that the options have values, which may be listed in any order.
	Ordered bool
	// Unit is what the values count: "dollars", "minutes". It may be empty.
	Unit string
	// Cyclic says that the last option is followed by the first.
	Cyclic bool
	// Position says that the options are places, which order the answer's rows.
	Position bool
	// Hidden keeps a category that only serves the reasoning out of the
	// answer. Tables that differ only in hidden categories are one solution.
	Hidden bool
	// Guessed says that the options were worked out from the text, not listed.
	Guessed bool
}

// Ref points to an option by its indexes.
type Ref struct {
	Category int
	Option   int
}

// Whole stands for the puzzle itself as the entity of a fact about a
// Variable category.
var Whole = Ref{Category: -1, Option: -1}

// Puzzle is a text once it has been read.
//
// The first category is one-to-one and not hidden, and every one-to-one
// category has as many options as it has.
type Puzzle struct {
	Title string
	// Text is the decoded source. Every span points into it.
	Text string
	// Family is "grid", or the name of a family of liar puzzles.
	Family     string
	Categories []Category
	Clues      []Clue
	Questions  []Question
	// AsksOnly says that the puzzle wants its questions settled and not its
	// whole table: which casket, what day.
	AsksOnly bool
	// SizeGuessed says that the text does not give the number of entities.
	SizeGuessed bool
	// Assumptions are the things that were guessed and not stated, a sentence each.
	Assumptions []string
	// Doubts are the wordings that can be read in more than one way.
	Doubts []Doubt
	// PassedOver holds the sentences and clauses that say nothing of the options.
	PassedOver []Span
	// Problems are the reasons for not reading the text that belong to no one
	// clue. A puzzle that has any may have no categories.
	Problems []Problem
}

// Size is the number of entities.
func (p *Puzzle) Size() int {
	if len(p.Categories) == 0 {
		return 0
	}
	return len(p.Categories[0].Options)
}

// Option returns the option that r points to.
func (p *Puzzle) Option(r Ref) Option {
	return p.Categories[r.Category].Options[r.Option]
}

// Unread lists every problem with the text: those of the whole, then those of the clues.
func (p *Puzzle) Unread() []Problem {
	problems := append([]Problem(nil), p.Problems...)
	for _, clue := range p.Clues {
		if clue.Problem != nil {
			problems = append(problems, *clue.Problem)
		}
	}
	return problems
}

// Rank is the place of an option in its ordered category, from 1 for the least value.
func (c *Category) Rank(option int) int {
	rank := 1
	for _, other := range c.Options {
		if other.Value < c.Options[option].Value {
			rank++
		}
	}
	return rank
}
