package grammar_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/internal/generate"
	"github.com/nlsolve/nlsolve/model"
)

// A text may be a puzzle that takes long to solve, so the reader gets
// fuzzBudget. It has hung if it is still going at fuzzPatience.
const (
	fuzzBudget   = time.Second
	fuzzPatience = 8 * time.Second
)

func readSafely(t *testing.T, text string) {
	ctx, cancel := context.WithTimeout(t.Context(), fuzzBudget)
	defer cancel()
	watchdog := time.AfterFunc(fuzzPatience, func() { panic("the reader ignores its deadline") })
	defer watchdog.Stop()
	p, err := grammar.Read(ctx, []byte(text))
	if _, pastLimit := errors.AsType[*model.LimitError](err); pastLimit || errors.Is(err, context.DeadlineExceeded) {
		return
	}
	require.NoError(t, err)
	if len(p.Categories) == 0 {
		require.NotEmpty(t, p.Unread(), "nothing was read, and no reason is given")
		return
	}
	require.NoError(t, p.Validate())
	for _, problem := range p.Unread() {
		require.NotContains(t, problem.Message, "a fault in nlsolve")
	}
}

func FuzzRead(f *testing.F) {
	for _, family := range generate.Families {
		for p, err := range generate.Many(f.Context(), family.Name, generate.Options{Size: family.Size.Least}, 3) {
			require.NoError(f, err)
			f.Add(p.Text)
		}
	}
	f.Add("Three boats are moored in a row. The red boat is left of Ida's. Jon owns the blue boat. Kit's boat is at one end, and is green. Who owns the red boat?")
	f.Add("Two girls and a boy (Ida, Eve and Jon), aged 7 to 9, each keep a pet.\n(a) The oldest keeps the newt; she isn't Ida.\n(b) The boy is a year younger than the owner of the cat.")
	f.Fuzz(readSafely)
}

const fuzzLists = `Four friends sit in a row of seats, numbered from left to right.

Names: Ida, Jon, Kit, Mrs. Lee
Kites: box, delta, red sled, stunt
Prices: $5, $10, $15, $20
Days: Monday, Tuesday, Wednesday, Thursday
Seats: 1, 2, 3, 4

1. `

func FuzzClue(f *testing.F) {
	for _, clue := range []string{
		"Ida, who didn't fly the box, paid $5 more than Jon; she came on Monday.",
		"Neither Kit nor the delta's owner sits next to Mrs. Lee.",
		"Of Jon and the one in seat 2, one paid $10 and the other flew the stunt kite.",
		"The red sled cost at least twice as much as the kite bought two days before Kit's.",
		"If Ida is at one end, then either Jon or Kit (but not both) is in an odd-numbered seat.",
		"Jon sits somewhere between the box and the cheapest kite, in that order.",
		"The four friends are Ida, the delta flyer, the one who came last, and the man in the third seat.",
		"Ida and Jon paid $25 in total, and the latter came the day after the former.",
		"Exactly two of Ida, Jon and Kit paid less than $15. Who flew the box?",
	} {
		f.Add(clue)
	}
	f.Fuzz(func(t *testing.T, clue string) {
		readSafely(t, fuzzLists+strings.ReplaceAll(clue, "\n", " ")+"\n")
	})
}
