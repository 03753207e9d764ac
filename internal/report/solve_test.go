package report

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/model"
)

func TestWhichCategoriesAreColumns(t *testing.T) {
	const head = "This puzzle is written in regular English.\n\n- people: Ann, Bob\n- today (variable): Monday, Friday\n"
	for lists, wanted := range map[string]string{
		"\n1. Today is Friday.": `[["Ann","Friday"],["Bob","Friday"]]`,
		"- pets: cat, dog\n- moods (shared, hidden): glad, sad\n\n1. Today is Friday. Ann is dog.": `[["Ann","dog"],["Bob","cat"]]`,
	} {
		_, r, err := Answer(t.Context(), []byte(head+lists), Options{})
		require.NoError(t, err)
		assert.Equal(t, Solved, r.Status)
		rows, err := json.Marshal(r.Rows)
		require.NoError(t, err)
		assert.JSONEq(t, wanted, string(rows))
		assert.Equal(t, []Variable{{"today", new("Friday")}}, r.Variables)
	}
}

func TestAnOpenDoubtIsNamedInTheMessage(t *testing.T) {
	p, err := Load(t.Context(), []byte("people: Ann, Bob, Cy\npets: cat, dog, fish\n\n1. Ann has the cat."))
	require.NoError(t, err)
	p.Doubts = []model.Doubt{{Words: "left of", Clues: []string{"1"}, Taken: "anywhere", Rival: "next to", Open: true}}
	r, err := Solve(t.Context(), p, Options{})
	require.NoError(t, err)
	assert.Contains(t, r.Message, `In clue 1, "left of" may mean "anywhere" or "next to"`)
}

func TestOnlyWhatNeedsTheSizeIsProvisional(t *testing.T) {
	p, err := Load(t.Context(), []byte("people: Ann, Bob\npets: cat, dog\n\n1. Ann has the cat."))
	require.NoError(t, err)
	for guessed, wanted := range map[bool][]Cell{false: nil, true: {{Row: 1, Column: 1}}} {
		p.SizeGuessed = guessed
		r, err := Solve(t.Context(), p, Options{})
		require.NoError(t, err)
		assert.Equal(t, wanted, r.Provisional)
	}
}
