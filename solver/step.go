package solver

import "github.com/nlsolve/nlsolve/model"

// Technique names a way of reasoning. docs/techniques.md shows each on a small grid.
type Technique string

// The techniques.
const (
	DirectFact       Technique = "direct fact"
	LastBlank        Technique = "last blank"
	Transposition    Technique = "transposition"
	CrossElimination Technique = "cross elimination"
	EitherOr         Technique = "either/or"
	PseudoTruePair   Technique = "pseudo-true pair"
	Bounds           Technique = "bounds"
	Offset           Technique = "offset"
	// TruthOrLie ties what someone says to whether they tell the truth.
	TruthOrLie Technique = "truth or lie"
	// Sets works out the days on which someone could say what they say.
	Sets    Technique = "sets"
	Suppose Technique = "suppose"
	// Search is the last resort: trying every table, with all the clues.
	Search Technique = "search"
)

// Grade says how hard the techniques are that a puzzle cannot be done without.
type Grade string

// The grades, from the easiest.
const (
	Easy   Grade = "easy"
	Medium Grade = "medium"
	Hard   Grade = "hard"
	Expert Grade = "expert"
)

// NoClue is the Clue of a step that uses none.
const NoClue = -1

// Step draws new marks from at most one clue, some earlier marks and the grid's own rules.
type Step struct {
	// Label numbers the step: "7", or "7.2" inside step 7.
	Label string
	// Text is the step in words. That of a Suppose step is its first and last
	// words together, which Reason and Conclusion keep apart.
	Text string
	// Look says where to look, Reason what is to be seen there, and Conclusion what follows.
	Look, Reason, Conclusion string
	Technique                Technique
	// Clue is an index into the puzzle's clues, or NoClue.
	Clue int
	// Premises are the earlier marks that the step rests on. An X that an O
	// crossed out in passing is cited by that O.
	Premises []model.Fact
	// Marks are what the step shows, and Crossed the new Xs that its Os put in their rows and columns.
	Marks, Crossed []model.Fact
	// Impossible says that the step has no marks, and shows that its clue and premises cannot all hold.
	Impossible bool
	// Steps is the chain of a Suppose step: it starts from Supposed, and ends in an Impossible step.
	Steps    []Step
	Supposed *model.Fact
}
