package plan_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/plan"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

func find(text string, size int) *plan.Plan {
	return plan.Find(&nlp.Document{Text: text, Story: []nlp.Passage{{Tokens: nlp.Tokenize(text, model.Span{End: len(text)})}}}, size)
}

// rows writes a plan's rows from the top, with a slash between them.
func rows(p *plan.Plan) string {
	lines := make([]string, p.Rows())
	for _, place := range p.Places {
		lines[place.Row] += place.Label + " "
	}
	return strings.TrimSpace(strings.Join(lines, "/ "))
}

func TestFindsRows(t *testing.T) {
	for text, wanted := range map[string]string{
		"Flats 1, 2 and 3 are on the ground floor, and 4, 5 and 6 on the top floor.":      "4 5 6 / 1 2 3",
		"The upper shelf holds jars A to C, and the lower shelf jars D to F.":             "A B C / D E F",
		"Rooms 1-3 are downstairs and rooms 4-6 upstairs.":                                "4 5 6 / 1 2 3",
		"Bays A1, A2, A3 are the front row and B1, B2, B3 are directly behind them.":      "B1 B2 B3 / A1 A2 A3",
		"The odd numbers are on the south side and the even numbers on the north side.":   "2 4 6 / 1 3 5",
		"The lockers are in three rows, numbered from left to right and top to bottom.":   "1 2 / 3 4 / 5 6",
		"The rooms lie like this:\n\n  201  202  203\n  101  102  103\n\nAnn has a room.": "201 202 203 / 101 102 103",
		"Seats 1, 2, 3 are in one row and seats 4, 5, 6 in the other.":                    "1 2 3 / 4 5 6",
		"upper: | A | B | C |\nlower: | D | E | F |":                                      "A B C / D E F",
	} {
		p := find(text, 6)
		require.NotNil(t, p, text)
		assert.Equal(t, wanted, rows(p), text)
		assert.True(t, p.IsGrid(), text)
	}
}

func TestAPyramidIsNoGrid(t *testing.T) {
	p := find("    1\n  2   3\n4   5   6\n", 6)
	require.NotNil(t, p)
	assert.Equal(t, "1 / 2 3 / 4 5 6", rows(p))
	assert.False(t, p.IsGrid())
}

func TestFindsNoRowsElsewhere(t *testing.T) {
	for _, text := range []string{
		"Six houses stand in a row, numbered 1 to 6 from left to right.",
		"The ages are 1, 2 and 3, and the scores are 4, 5 and 6.",
		"Flats 1 and 2 are on the top floor, and 3, 4, 5 and 6 on the ground floor.",
		"1\n2\n3\n4\n5\n6\n",
		"1 2 3\n1 2 3\n",
	} {
		assert.Nil(t, find(text, 6), text)
	}
}
