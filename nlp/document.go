// Package nlp turns raw text into labelled words: it finds a puzzle's layout,
// its tokens and quantities, its categories, and the words that mention options.
package nlp

import "github.com/nlsolve/nlsolve/model"

// Document is a text divided into the parts of a puzzle.
type Document struct {
	// Text is the input decoded to UTF-8 and otherwise unchanged. Every span points into it.
	Text  string
	Title string
	// Story holds the running prose that asks nothing, a sentence each, wherever it stands.
	Story []Passage
	Lists []List
	// Clues holds the numbered, lettered or bulleted items, or else the lines
	// or sentences that are set apart from the story. One may have several sentences.
	Clues []Passage
	// Questions holds the questions and requests ("Determine who ..."), a sentence each.
	Questions []Passage
	// Choices holds the replies offered to a multiple-choice question, labelled "A", "B" and so on.
	Choices []Passage
	// Drawings are the diagrams, calendars and remains of printed grids, which are not read.
	Drawings []model.Span
	// Problems are the reasons why the text is not a puzzle that can be read.
	Problems []model.Problem
}

// Passage is a sentence, a clue or an option.
type Passage struct {
	// Label is the number or letter printed before the passage, if any, without punctuation.
	Label string
	// Text is the passage cleaned and on one line, without its label.
	Text   string
	Span   model.Span
	Tokens []Token
	// Paragraph numbers the paragraph or item that the passage is part of.
	Paragraph int
}

// List is a category as the text lists it.
type List struct {
	// Name is a short heading for the list: "hair colors".
	Name string
	// Heading is all the words that introduce it: "People have unique hair colors".
	Heading Passage
	Options []Passage
}
