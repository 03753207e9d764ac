package export

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// street settles Ann's hat, the ages and the day, and nothing else.
func street() *model.Puzzle {
	p := puzzletest.Street()
	ref := func(label string) model.Ref { return puzzletest.Ref(p, label) }
	older := model.Arithmetic(model.TermPlus, model.Value(ref("Ann"), 2), model.Number(10))
	p.Title, p.Clues = "Street", []model.Clue{
		{Label: "1", Text: "Ann wears red.", Formula: model.Is(ref("Ann"), ref("red"))},
		{Label: "2", Text: "Bob is ten years older than Ann.", Formula: model.Compare(model.Value(ref("Bob"), 2), model.Equal, older)},
		{Label: "3", Text: "Mr. Fox is 40, and it is not Monday.", Formula: model.And(model.Is(ref("Mr. Fox"), ref("40")), model.Not(model.Is(model.Whole, ref("Monday"))))},
	}
	return p
}

func writeSolved(t *testing.T, name string, p *model.Puzzle) string {
	t.Helper()
	format, err := Find(name)
	require.NoError(t, err)
	data, _, err := format.WriteSolved(t.Context(), p)
	require.NoError(t, err)
	return string(data)
}

func TestErrors(t *testing.T) {
	_, err := Find("pdf")
	assert.EqualError(t, err, `there is no format "pdf": choose from json, text, csv, asp, minizinc, svg, html`)
	broken := street()
	broken.Clues[0].Formula = model.False()
	for _, format := range Formats {
		_, err := format.Write(&model.Puzzle{})
		assert.ErrorIs(t, err, ErrNoOptions)
		if _, _, err = format.WriteSolved(t.Context(), broken); format.Solvable {
			assert.Equal(t, &UnsolvedError{solver.Contradictory}, err)
		} else {
			assert.ErrorContains(t, err, "has no place for a solution")
		}
	}
}

func TestUnreadCluesAreNeverDropped(t *testing.T) {
	p := street()
	p.Clues = append(p.Clues, model.Clue{Label: "4", Text: "Ann sat catty-corner.", Formula: model.True(), Problem: &model.Problem{Text: "catty-corner"}})
	for _, format := range Formats {
		assert.Contains(t, string(write(t, format.Name, p)), "Ann sat catty-corner.", format.Name)
	}
	assert.Contains(t, string(write(t, "asp", p)), "NOT READ")
	assert.Contains(t, writeSolved(t, "html", p), "Not read, and so not used: catty-corner")
}

func TestJSONIsFoldedWithoutChange(t *testing.T) {
	assert.Contains(t, string(write(t, "json", street())), `"facts": [{"entity": "Ann", "attribute": "red", "value": true}],`)
	for seed := range 100 {
		p := puzzletest.Random(seed)
		compact, err := json.Marshal(p)
		require.NoError(t, err)
		require.JSONEq(t, string(compact), string(write(t, "json", p)))
	}
}

func TestCSV(t *testing.T) {
	assert.Equal(t, `clue,entity,attribute,value,reading
1,Ann,red,true,Ann is red.
2,,,,Bob's age is Ann's age plus 10.
3,Mr. Fox,40,true,Mr. Fox is 40.
3,today,Monday,false,Today is not Monday.
`, string(write(t, "csv", street())))
	assert.Equal(t, `people,hats,ages,cars,roles,today
Ann,red,20,,,Tuesday
Bob,,30,,,Tuesday
Mr. Fox,,40,,,Tuesday
`, writeSolved(t, "csv", street()))
}

func TestCSVCellsAreInert(t *testing.T) {
	for label, want := range map[string]string{
		"=1+2": "'=1+2", "\t@x": "'@x", "+1": "'+1", "-1+2": "'-1+2", "＝1": "'＝1", "a;=1": "a;'=1", "-5": "-5", "a\r\n=b": "a =b", `a,"b"`: `a,"b"`,
	} {
		p := street()
		p.Categories[0].Options[0].Label = label
		rows, err := csv.NewReader(strings.NewReader(writeSolved(t, "csv", p))).ReadAll()
		require.NoError(t, err)
		assert.Equal(t, want, rows[1][0])
	}
}

// elements parses a sheet strictly, and lists the elements in it.
func elements(t *testing.T, sheet []byte) (names []string) {
	t.Helper()
	decoder := xml.NewDecoder(bytes.NewReader(sheet))
	for {
		token, err := decoder.RawToken()
		if err == io.EOF {
			return names
		}
		require.NoError(t, err, "%s", sheet)
		if start, ok := token.(xml.StartElement); ok {
			names = append(names, start.Name.Local)
		}
	}
}

func TestMarkupStaysText(t *testing.T) {
	const markup = `</title></text><i x="'">&nbsp;` + "\x00\ufffe"
	p := street()
	p.Title, p.Assumptions, p.Categories[1].Name, p.Categories[0].Options[0].Label = markup, []string{markup}, markup, markup
	p.Clues[0].Text, p.Clues[0].Label = markup, markup
	p.Questions = []model.Question{{Text: markup, Choices: []model.Choice{{Reply: markup, When: model.True()}}}}
	for _, name := range []string{"svg", "html"} {
		sheet := writeSolved(t, name, p)
		assert.NotContains(t, elements(t, []byte(sheet)), "i")
		assert.Contains(t, sheet, "&lt;i x=")
	}
}

func TestBlankSheetsGiveNothingAway(t *testing.T) {
	for _, name := range []string{"svg", "html"} {
		assert.NotRegexp(t, `class="(yes|no)"`, string(write(t, name, street())))
		// Ann and red, three ages, red and 20, and Tuesday.
		assert.Equal(t, 6, strings.Count(writeSolved(t, name, street()), `class="yes"`))
	}
}

func TestSheetsOfRandomPuzzlesAreWellFormed(t *testing.T) {
	for seed := range 200 {
		require.Contains(t, elements(t, write(t, "svg", puzzletest.Random(seed))), "text")
	}
}
