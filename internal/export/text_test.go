package export

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
)

func throughText(t *testing.T, p *model.Puzzle) (*model.Puzzle, string) {
	t.Helper()
	text := write(t, "text", p)
	back, err := grammar.Read(t.Context(), text)
	require.NoError(t, err)
	return back, string(text)
}

func TestTextKeepsRandomPuzzles(t *testing.T) {
	for seed := range 500 {
		p := puzzletest.Random(seed)
		back, text := throughText(t, p)
		require.Empty(t, back.Unread(), "seed %d:\n%s", seed, text)
		want, wantFormulas := apartFromFormulas(p)
		got, gotFormulas := apartFromFormulas(back)
		require.Equal(t, want, got, "seed %d:\n%s", seed, text)
		tables := puzzletest.Tables(p)
		for i, f := range wantFormulas {
			require.Nil(t, puzzletest.Differ(p, tables, f, gotFormulas[i]), "seed %d: %s", seed, p.Say(f))
		}
	}
}

// apartFromFormulas divides what the text must keep exactly from what must keep its meaning.
func apartFromFormulas(p *model.Puzzle) (exact []any, formulas []model.Formula) {
	exact = []any{p.Title, p.Family, p.Categories, p.AsksOnly, p.SizeGuessed, p.Assumptions}
	for _, clue := range p.Clues {
		exact, formulas = append(exact, clue.Label), append(formulas, clue.Formula)
		if said := clue.Statement; said != nil {
			exact, formulas = append(exact, said.Speaker), append(formulas, said.Claim, said.Truthful, said.Lying)
		}
	}
	for _, question := range p.Questions {
		exact = append(exact, question.Text, question.Many, question.Table)
		for _, choice := range question.Choices {
			exact, formulas = append(exact, choice.Reply), append(formulas, choice.When)
		}
	}
	return exact, formulas
}

func TestTextPrefersTheFormulaToAStatementThatSaysLess(t *testing.T) {
	p := street()
	p.Clues[0].Statement = &model.Statement{Speaker: "Ann", Claim: p.Clues[0].Formula, Truthful: model.False(), Lying: model.False()}
	back, _ := throughText(t, p)
	assert.Equal(t, p.Clues[0].Formula, back.Clues[0].Formula)
}

func TestTextKeepsUnreadCluesUnread(t *testing.T) {
	p := street()
	p.Clues[0] = model.Clue{Label: "1", Text: "Ann is red.", Formula: model.True(), Problem: &model.Problem{}}
	p.Problems = []model.Problem{{Text: "a drawing", Message: "cannot read"}}
	back, _ := throughText(t, p)
	assert.Len(t, back.Unread(), 2)
}
