package prompt

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/model"
)

func TestEditsKeepTheTextsOwnManner(t *testing.T) {
	const clue = "Bob is tall."
	for _, c := range []struct{ text, added, dropped string }{
		{"9. Bob is tall.\n\nWho?", "9. Bob is tall.\n10. Cy is not\n\nWho?", "\nWho?"},
		{"Clues:\r\n  (b) Bob is tall.\r\n", "Clues:\r\n  (b) Bob is tall.\n  (c) Cy is not\r\n", "Clues:\r\n"},
		{"- Bob is tall.", "- Bob is tall.\n- Cy is not", ""},
		{"Bob is tall.\n", "Bob is tall.\nCy is not\n", ""},
		{"A tale. 1) Bob is tall. Who?", "A tale. 1) Bob is tall. 2) Cy is not. Who?", "A tale. Who?"},
	} {
		span := model.Span{Start: strings.Index(c.text, clue), End: strings.Index(c.text, clue) + len(clue)}
		added, at := withClue(c.text, []model.Clue{{Span: span}}, "Cy is not")
		assert.Equal(t, c.added, added)
		assert.True(t, strings.HasPrefix(added[at:], "Cy is not"))
		assert.Equal(t, c.dropped, withoutClue(c.text, span))
	}
}

func TestDroppingClosesTheGapsInTheNumbers(t *testing.T) {
	const text = "8. Aa. 9. Bb. 10. Cc. 11. Dd."
	var clues []model.Clue
	for _, clue := range []string{"Aa.", "Bb.", "Cc.", "Dd."} {
		clues = append(clues, model.Clue{Span: model.Span{Start: strings.Index(text, clue), End: strings.Index(text, clue) + len(clue)}})
	}
	assert.Equal(t, "8. Bb. 9. Dd.", withoutClues(text, clues, []model.Span{clues[0].Span, clues[2].Span}))
}

func TestListsAreToldFromClues(t *testing.T) {
	for line, options := range map[string][]string{
		"pets: cat, dog":                      {"cat", "dog"},
		"- prizes: $1,000, $2,000":            {"$1,000", "$2,000"},
		"dates: May 1, 1990; May 2, 1991":     {"May 1, 1990", "May 2, 1991"},
		`Ann: "Bob lies, and so do I."`:       nil,
		"Ann: Bob lies, and so does Cy.":      nil,
		"Ann came at 9:30, before the baker.": nil,
	} {
		list, _ := parseList(line)
		assert.Equal(t, options, list.options, line)
	}
}

func TestCommandsAreToldFromClues(t *testing.T) {
	s := &session{puzzle: &model.Puzzle{Categories: []model.Category{{Options: []model.Option{{Label: "Mark"}}}}}}
	for line, wanted := range map[string]bool{
		"list": true, "LIST": true, "/Drop 3": true, "drop 3": true, "mark Mark = red": true, "Why is Mark red?": true,
		"Mark is 20": false, "mark is 20": false, "new shoes belong to Ann": false, "Drop cakes are Ann's": false,
	} {
		_, isCommand := s.command(line)
		assert.Equal(t, wanted, isCommand, line)
	}
}
