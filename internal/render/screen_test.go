package render

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/model"
)

func drawn(s Screen, draw func(*Screen)) string {
	var out strings.Builder
	s.Out = &out
	draw(&s)
	return out.String()
}

func TestTableFitsWideCharactersAndNarrowTerminals(t *testing.T) {
	table := func(s *Screen) {
		s.Table([]string{"who", "pet"}, [][]Cell{{{"美咲", Plain}, {"tortoise", Plain}}, {{"Zoe\u0308", Plain}, {"cat", Plain}}})
	}
	assert.Equal(t, "┌──────┬──────────┐\n│ who  │ pet      │\n├──────┼──────────┤\n│ 美咲 │ tortoise │\n│ Zoe\u0308  │ cat      │\n└──────┴──────────┘\n",
		drawn(Screen{Boxes: true, Width: 19}, table))
	assert.Equal(t, "who   pet\n----  --------\n美咲  tortoise\nZoe\u0308   cat\n", drawn(Screen{Boxes: true, Width: 14}, table))
	assert.Equal(t, "美咲\n  pet: tortoise\nZoe\u0308\n  pet: cat\n", drawn(Screen{Boxes: true, Width: 13}, table))
}

func TestOnlyTheScreensOwnEscapesGetOut(t *testing.T) {
	line := func(s *Screen) { s.Line("%s %s", "a\x1b[2J\u009b\u202e\x9b", s.Paint(Green, "b\a")) }
	assert.Equal(t, "a�[2J��� \x1b[32mb�\x1b[0m\n", drawn(Screen{Color: true}, line))
	assert.Equal(t, "a�[2J��� b�\n", drawn(Screen{}, line))
}

func TestCaretsStandUnderTheWords(t *testing.T) {
	for text, wanted := range map[string]string{
		"first\r\n\t美咲\tsat oddly.\r\nlast":                           "  美咲 sat oddly.\n           ^^^^^\n",
		strings.Repeat("a ", 50) + "oddly" + strings.Repeat(" b", 50): "  …a a a a oddly b b b b …\n           ^^^^^\n",
	} {
		at := strings.Index(text, "oddly")
		problem := model.Problem{Span: model.Span{Start: at, End: at + len("oddly")}}
		assert.Equal(t, wanted, drawn(Screen{Width: 28}, func(s *Screen) { s.Excerpt(text, problem) }))
	}
}
