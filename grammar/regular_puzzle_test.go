package grammar

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

const regularSample = `Hats
This puzzle is written in regular English.

- people: Ann, Bob
- hats: red, ?
- fees (ordered, in dollars): $1,250 = 1250, 2,000
- roles (shared): knight, knave

1. Ann is red.
2. Bob says: Ann is knave.
   True when: Bob is knight.
   False when: Bob is knave.

Question: Who is red?
   Ann: Ann is red.
   Bob: Bob is red.
`

func regularEdited(t *testing.T, english regularFallback, replacements ...string) *model.Puzzle {
	t.Helper()
	p, ok, err := readRegularPuzzle([]byte(strings.NewReplacer(replacements...).Replace(regularSample)), english)
	require.NoError(t, err)
	require.True(t, ok)
	require.NoError(t, p.Validate())
	return p
}

func regularReadings(p *model.Puzzle) (readings []string) {
	for _, clue := range p.Clues {
		readings = append(readings, clue.Label+": "+p.Say(clue.Formula))
	}
	return readings
}

func TestRegularPuzzle(t *testing.T) {
	p := regularEdited(t, nil)
	assert.Empty(t, p.Unread())
	assert.Equal(t, "Hats", p.Title)
	assert.Equal(t, model.Category{
		Name: "fees", Kind: model.OneToOne, Ordered: true, Unit: "dollars",
		Options: []model.Option{{Label: "$1,250", Value: 1250}, {Label: "2,000", Value: 2000}},
	}, p.Categories[2])
	assert.Equal(t, []string{"1: Ann is red.", "2: If Bob is knight, then Ann is knave. If Bob is knave, then Ann is not knave."}, regularReadings(p))
	assert.Equal(t, "Bob", p.Clues[1].Statement.Speaker)
	red := p.Clues[0].Mentions[1]
	assert.Equal(t, "red", p.Text[red.Span.Start:red.Span.End])
	assert.Equal(t, puzzletest.Ref(p, "red"), red.Option)
	assert.Len(t, p.Questions[0].Choices, 2)
}

func TestRegularPuzzleLeavesOtherTextsAlone(t *testing.T) {
	for _, text := range []string{"", "Ann is red.", "They say: This puzzle is written in regular English. It is not."} {
		_, ok, err := readRegularPuzzle([]byte(text), nil)
		assert.NoError(t, err)
		assert.False(t, ok, text)
	}
}

func TestRegularPuzzleSurvivesRetyping(t *testing.T) {
	want := regularReadings(regularEdited(t, nil))
	for name, edit := range map[string][]string{
		"Windows":          {"\n", "\r\n", "Hats", "\ufeffHats"},
		"indented":         {"\n", "\n    ", "Hats", "    Hats"},
		"wrapped":          {"1. Ann is", "1. Ann\n   is", "knight, ", "knight,\n  "},
		"wrapped claim":    {"says: Ann is", "says: Ann\n   is"},
		"no blank lines":   {"\n\n", "\n"},
		"no number":        {"1. Ann", "Ann"},
		"no title":         {"Hats\n", ""},
		"bullet for label": {"1. Ann", "- Ann"},
	} {
		p := regularEdited(t, nil, edit...)
		assert.Empty(t, p.Unread(), name)
		assert.Equal(t, want, regularReadings(p), name)
	}
}

func TestRegularPuzzleKeepsAddedClues(t *testing.T) {
	p := regularEdited(t, nil, "Bob: Bob is red.\n", "Bob: Bob is red.\n  1. Bob is knave.\nAnn is 2,000\n")
	assert.Equal(t, []string{"1 (item 3): Bob is knave.", "4: Ann is 2,000."}, regularReadings(p)[2:])
}

func TestRegularPuzzleHandsOnFreeEnglish(t *testing.T) {
	edit := []string{"says: Ann is knave.", "says: Ann wears red."}
	require.Len(t, regularEdited(t, nil, edit...).Unread(), 1)

	p := regularEdited(t, func(p *model.Puzzle, clues []nlp.Passage) {
		require.Len(t, clues, 1)
		assert.Equal(t, "2", clues[0].Label)
		assert.Equal(t, "Ann wears red.", clues[0].Text)
		p.Clues[1].Formula, p.Clues[1].Problem = p.Clues[0].Formula, nil
	}, edit...)
	assert.Equal(t, "If Bob is knight, then Ann is red. If Bob is knave, then Ann is not red.", p.Say(p.Clues[1].Formula))
}

func TestRegularPuzzleProblems(t *testing.T) {
	for _, c := range []struct {
		old, new string
		line     int
		message  string
	}{
		{"red, ?", "red, ?, blue", 5, `"hats" has 3 options, but "people" has 2`},
		{"red, ?", "red,", 5, "an option is missing"},
		{"(shared)", "(common)", 7, `"common" is none of`},
		{" = 1250", "", 6, `"$1,250" needs a number`},
		{"1. Ann is red.", "1. Unread: Ann is red.", 9, "was not read when the puzzle was converted"},
		{"1. Ann is red.", "Unread: the rules", 9, "was not read when the puzzle was converted"},
		{"False when: Bob is knave", "False when: Bob fibs", 10, "cannot read this statement"},
		{"   False when: Bob is knave.\n", "", 10, "cannot read this statement"},
		{"Bob: Bob is red.", "Bob: perhaps", 16, "cannot read this reply"},
	} {
		problems := regularEdited(t, nil, c.old, c.new).Unread()
		if assert.Len(t, problems, 1, c.new) {
			assert.Equal(t, c.line, problems[0].Line, c.new)
			assert.Contains(t, problems[0].Message, c.message)
		}
	}
}

func TestRegularPuzzleLimits(t *testing.T) {
	for what, text := range map[string]string{
		"clues":                 regularSample + strings.Repeat("Ann is red.\n", model.MaxClues),
		"categories":            regularSample + strings.Repeat("- more: a, b\n", model.MaxCategories),
		"options in a category": regularSample + "- more (shared): a" + strings.Repeat(", a", model.MaxOptions),
		"bytes of text":         regularSample + strings.Repeat(" ", model.MaxTextBytes),
	} {
		_, _, err := readRegularPuzzle([]byte(text), nil)
		var limit *model.LimitError
		if assert.ErrorAs(t, err, &limit, what) {
			assert.Equal(t, what, limit.What)
		}
	}
}

func FuzzRegularPuzzle(f *testing.F) {
	f.Add(regularSample)
	f.Add(regularSample + "At most one of these is true: [Ann is red]; (Ann's fee plus 1) modulo 2 is 1\n")
	f.Fuzz(func(t *testing.T, text string) {
		if p, ok, err := readRegularPuzzle([]byte(text), nil); ok && err == nil {
			require.NoError(t, p.Validate())
		}
	})
}
