package grammar

import (
	"bytes"
	"errors"

	"github.com/nlsolve/nlsolve/model"
)

// maxSentences bounds a clue, each sentence of which may refer to all before it.
const maxSentences = 200

// maxRegularTokens bounds a clue in regular English that stands among free English.
const maxRegularTokens = 20000

// checkStory counts the sentences of the story that state facts, for they become clues.
func (d *draft) checkStory() error {
	if len(d.sources)-len(d.doc.Clues) > model.MaxClues {
		return &model.LimitError{What: "clues", Limit: model.MaxClues}
	}
	return nil
}

// interrupted reports whether the caller has stopped waiting, and so will discard whatever is read.
func (s *scene) interrupted() bool { return s.ctx != nil && s.ctx.Err() != nil }

// stepsPerSymbol is some ten times what the parser takes over a hard sentence.
const stepsPerSymbol = 1000

// fuel stops a parse that backtracks without end: each bracket inside another
// can double the work. participle has no budget of its own, but it traces each
// step to a writer, and this one counts them.
type fuel int

var errOutOfFuel = errors.New("out of fuel")

func (f *fuel) Write(step []byte) (int, error) {
	if *f--; *f < 0 {
		panic(errOutOfFuel)
	}
	return len(step), nil
}

// mayRunAway picks the sentences for which the cost of tracing is worth paying.
func mayRunAway(kinds []byte) bool {
	return len(kinds) > 48 || bytes.Count(kinds, []byte{byte(kOpen)})+bytes.Count(kinds, []byte{byte(kSays)}) > 3
}

// maxReadings bounds the rival readings of one puzzle that are tried.
const maxReadings = 256
