package model

// Clue is a piece of the text and its meaning.
type Clue struct {
	// Label is how messages name the clue: "4", "b", "story 1". No two clues share one.
	Label string
	// Text is the clue on one line, without its label.
	Text string
	Span Span
	// Formula is all that the clue says. It is True for a clue that was not read.
	Formula Formula
	// Problem is nil for a clue that was read.
	Problem *Problem
	// Mentions are the words of the clue that name options.
	Mentions []Mention
	// Constructions names the rules of the grammar that read the clue.
	Constructions []string
	// Statement is set when the clue is something said by one who may be lying.
	Statement *Statement
}

// Mention ties words to the option that they name.
type Mention struct {
	Span   Span
	Option Ref
}

// Statement keeps the parts of "X says P" apart, for explanations. The clue's
// formula says that Claim holds when Truthful does, and fails when Lying does.
type Statement struct {
	Speaker  string
	Claim    Formula
	Truthful Formula
	Lying    Formula
}

// Question is something that the text asks.
type Question struct {
	Text string
	Span Span
	// Choices are the possible replies. The answer is the first one that holds
	// in every solution. With no choices and Table unset, there is no answer.
	Choices []Choice
	// Many makes the answer all the choices that hold ("Who is guilty?"). It is
	// settled when the solutions agree on every choice.
	Many bool
	// Table makes the answer the whole table ("Who lives where?").
	Table bool
}

// Choice is one possible reply to a question, and when it is the right one.
type Choice struct {
	Reply string
	When  Formula
}

// Doubt is a wording that can be read in more than one way.
type Doubt struct {
	// Words are the words in doubt: "left of".
	Words string
	// Clues are the labels of the clues that use them.
	Clues []string
	// Taken is the reading in force, and Rival the other.
	Taken, Rival string
	// Open says that each reading gives a different single solution. The
	// clues' formulas then allow both, so that the puzzle is ambiguous.
	Open bool
	// Clash holds the labels of clues that clash under the rival reading, if any do.
	Clash []string
}
