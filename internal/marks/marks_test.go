package marks

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/model"
)

func fair() *model.Puzzle {
	p := &model.Puzzle{}
	add := func(name string, kind model.Kind, labels ...string) {
		category := model.Category{Name: name, Kind: kind}
		for _, label := range labels {
			category.Options = append(category.Options, model.Option{Label: label})
		}
		p.Categories = append(p.Categories, category)
	}
	add("names", model.OneToOne, "Ann", "Bob Jr.", "Zoë")
	add("hats", model.OneToOne, "red", "black and white", "")
	add("cars", model.OneToOne, "red", "Less Is More", "blue")
	add("scores", model.OneToOne, "1,500", "500", "1")
	add("roles", model.Shared, "knight", "knave")
	add("today", model.Variable, "Monday", "Tuesday")
	return p
}

func TestParse(t *testing.T) {
	p := fair()
	for text, want := range map[string]string{
		"ann=BLUE":                           "Ann = blue",
		"\ufeff# mine\r\n\r\nZoë ≠ blue.":    "Zoë != blue",
		"Bob Jr. isn’t 1,500, 500 or 1":      "Bob Jr. != 1,500|Bob Jr. != 500|Bob Jr. != 1",
		"Less Is More is not Ann":            "Less Is More != Ann",
		"Ann goes with black and white, 500": "Ann = black and white|Ann = 500",
		"Ann x red (cars)":                   "Ann != red (cars)",
		"blue = red":                         "blue = red (hats)",
		"knave = Ann":                        "Ann = knave",
		"Ann is a knight":                    "Ann = knight",
		"Today is not Monday":                "today != Monday",
		"Ann = the unnamed option (hats)":    "Ann = the unnamed option (hats)",
	} {
		facts, err := Parse(p, text)
		require.NoError(t, err, text)
		var lines []string
		for _, fact := range facts {
			lines = append(lines, Format(p, fact))
		}
		assert.Equal(t, want, strings.Join(lines, "|"))
	}
}

func TestParseNamesEveryBadLine(t *testing.T) {
	_, err := Parse(fair(), "Ann\nAnn = pink, blue\nAnn = Zoë\nAnn = red\nAnn = 1\nAnn = Monday")
	assert.EqualError(t, err, `line 1: expected a mark such as "Ann = red" or "Ann != red"
line 2: the puzzle has no option "pink"
line 3: the grid has no cell for "Ann" and "Zoë"
line 4: "Ann" and "red" could mean more than one cell; name the category, as in "Ann = red (hats)"
line 6: the grid has no cell for "Ann" and "Monday"`)
}

func FuzzParse(f *testing.F) {
	f.Add("Ann = blue\nBob Jr. != 1,500, 500")
	f.Add("today is Monday or ,")
	p := fair()
	f.Fuzz(func(t *testing.T, text string) {
		facts, _ := Parse(p, text)
		for _, fact := range facts {
			again, err := Parse(p, Format(p, fact))
			require.NoError(t, err)
			require.Equal(t, []model.Fact{fact}, again)
		}
	})
}
