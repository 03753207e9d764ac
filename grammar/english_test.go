package grammar_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// TestEnglishManual reads every example of docs/english.md against the page's own lists.
func TestEnglishManual(t *testing.T) {
	page, err := os.ReadFile("../docs/english.md")
	require.NoError(t, err)
	_, rest, _ := strings.Cut(string(page), "```lists\n")
	lists, rest, _ := strings.Cut(rest, "```")
	column, examples := "", 0
	for line := range strings.Lines(rest) {
		cells := strings.Split(strings.Trim(line, "| \n"), " | ")
		switch {
		case !strings.HasPrefix(line, "|"):
			column = ""
		case cells[0] == "clue":
			column = cells[1]
		case column != "" && len(cells) == 2:
			examples++
			p := readText(t, lists+"\n1. "+cells[0]+"\n")
			clue := p.Clues[len(p.Clues)-1]
			if column == "reading" {
				assert.Nil(t, clue.Problem, cells[0])
				assert.Equal(t, cells[1], p.Say(clue.Formula), cells[0])
			} else if assert.NotNil(t, clue.Problem, cells[0]) {
				assert.Equal(t, cells[1], clue.Problem.Message)
				assert.NotEmpty(t, clue.Problem.Suggestion, cells[0])
			}
		}
	}
	assert.Greater(t, examples, 40)
}

func readText(t *testing.T, text string) *model.Puzzle {
	t.Helper()
	p, err := grammar.Read(t.Context(), []byte(text))
	require.NoError(t, err)
	for _, problem := range p.Unread() {
		require.NotContains(t, problem.Message, "a fault in nlsolve", text)
	}
	return p
}

func solveText(t *testing.T, text string) (*model.Puzzle, *solver.Result) {
	t.Helper()
	p := readText(t, text)
	require.Empty(t, p.Unread())
	result, err := solver.Solve(t.Context(), p, solver.Options{})
	require.NoError(t, err)
	return p, result
}

const threeHouses = `Three friends live in a row of three houses.
friends: Ann, Boris, Chloe
pets: cat, dog, parrot
houses: 1, 2, 3

`

func TestRivalReadingKeepsThePromiseOfOneSolution(t *testing.T) {
	p, result := solveText(t, threeHouses+"1. Ann lives left of Boris.\n2. Chloe is in house 1 or house 2.\n3. Chloe has the cat.\n4. Ann has the dog.\n")
	assert.Equal(t, solver.Solved, result.Status)
	assert.Contains(t, p.Assumptions, `Read "left of, right of" as next to, on that side.`)
}

func TestTwoReadingsWithDifferentSolutionsAreAmbiguous(t *testing.T) {
	p, result := solveText(t, threeHouses+`1. Ann has the cat, and Boris has the dog.
2. Ann is in house 1.
3. Boris is in house 3 if and only if Ann lives left of Chloe.
4. If Ann lives left of Boris, then Chloe is in house 3 or Ann lives left of Chloe.
`)
	assert.Equal(t, solver.Solved, result.Status, "only 'anywhere' has a solution here")
	assert.False(t, p.Doubts[0].Open)

	p, result = solveText(t, `Four friends live in a row of four houses.
friends: Ann, Boris, Chloe, David
houses: 1, 2, 3, 4

1. Ann is in house 1, and Boris is in house 3.
2. Chloe is in house 2 if and only if Ann lives left of Boris.
`)
	assert.Equal(t, solver.Ambiguous, result.Status)
	require.Len(t, p.Doubts, 1)
	assert.True(t, p.Doubts[0].Open)
	assert.Equal(t, []string{"2"}, p.Doubts[0].Clues)
}

func TestUnknownVerbStandsOnlyWithOneSolution(t *testing.T) {
	const clue = "1. Ann regarded the cat.\n"
	p := readText(t, threeHouses+clue)
	require.Len(t, p.Unread(), 1)
	assert.Equal(t, "regarded", p.Unread()[0].Text)

	p, result := solveText(t, threeHouses+clue+"2. Boris has the dog.\n3. The cat is in house 1.\n4. The dog is in house 2.\n")
	assert.Equal(t, solver.Solved, result.Status)
	assert.Contains(t, p.Assumptions, `Read "regarded" as tying its subject to what follows.`)
}

func TestEveryUnreadClueIsPlaced(t *testing.T) {
	p := readText(t, threeHouses+"1. Ann might have the cat.\n2. Boris has the dog.\n3. Chloe lives near Ann.\n")
	var places [][3]any
	for _, problem := range p.Unread() {
		places = append(places, [3]any{problem.Line, problem.Column, problem.Text})
	}
	assert.Equal(t, [][3]any{{6, 8, "might"}, {8, 16, "near"}}, places)
}

func TestQuestions(t *testing.T) {
	const solved = threeHouses + "1. Ann has the cat and lives in house 1.\n2. Boris has the dog and lives in house 3.\n\n"
	for question, want := range map[string]string{
		"Who owns the parrot?":                   "Chloe",
		"Which one has the dog?":                 "Boris",
		"Which of them has the cat?":             "Ann",
		"Which pet does Boris have?":             "dog",
		"Where does Chloe live?":                 "2",
		"Who lives directly left of Boris?":      "Chloe",
		"Does Ann have the dog?":                 "No",
		"Is Chloe next to the owner of the cat?": "Yes",
	} {
		_, result := solveText(t, solved+question+"\n")
		if assert.Len(t, result.Answers, 1, question) {
			assert.Equal(t, solver.Answer{Text: want, Settled: true}, result.Answers[0], question)
		}
	}
}

func TestQuestionsOfAllRows(t *testing.T) {
	const solved = threeHouses + "1. Ann has the cat and lives in house 1.\n2. Boris has the dog and lives in house 3.\n\n"
	for question, want := range map[string][]bool{
		"In what order do the 3 live?":                                         {true},
		"Can you find each one's house, and who has which pet (one is a cat)?": {true},
		"What pet do Ann, Boris and Chloe each have?":                          {true},
		"Which pet does Boris have, and where does each pet live?":             {false, true},
		"What pet has each, and where does each live?":                         {true},
		"Who walks the dog every day?":                                         {false},
	} {
		puzzle, _ := solveText(t, solved+question+"\n")
		var wantsTable []bool
		for _, q := range puzzle.Questions {
			wantsTable = append(wantsTable, q.Table)
		}
		assert.Equal(t, want, wantsTable, question)
	}
}

func TestQuestionWhoseVerbIsInALabel(t *testing.T) {
	_, result := solveText(t, "names: Ann, Boris, Chloe\nsports: hockey player, golf, squash\n\n1. Ann likes golf.\n2. Boris likes squash.\n\nWho plays squash?\n")
	assert.Equal(t, []solver.Answer{{Text: "Boris", Settled: true}}, result.Answers)
}

func TestOrderAskedOfThoseWhoFib(t *testing.T) {
	_, result := solveText(t, `Three girls, Ann, Bea and Cora, ran a race, and there were no ties. Each made two statements, of which one was true and the other false.
Ann said, "I was first. Bea was last." Bea said, "I was second. Ann was last." Cora said, "I was last. Ann was second." In what order did they finish?`)
	assert.Equal(t, []solver.Answer{{Text: "Ann: 1; Bea: 2; Cora: 3", Settled: true}}, result.Answers)
}
