package render_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/staircase"
	"github.com/nlsolve/nlsolve/model"
)

func TestGridFitsEightyColumnsAndLosesNoCell(t *testing.T) {
	for _, c := range []struct{ size, categories int }{{5, 4}, {6, 7}, {20, 3}} {
		p := &model.Puzzle{Categories: make([]model.Category, c.categories)}
		for i := range p.Categories {
			p.Categories[i].Kind = model.OneToOne
			for option := range c.size {
				p.Categories[i].Options = append(p.Categories[i].Options, model.Option{Label: fmt.Sprint("\x1b[2J a rather long 名前 label ", option)})
			}
		}
		var out strings.Builder
		(&render.Screen{Out: &out, Boxes: true}).Grid(p, staircase.NewMarks(p), nil)
		for line := range strings.Lines(out.String()) {
			assert.LessOrEqual(t, render.Width(strings.TrimSuffix(line, "\n")), 80, line)
		}
		assert.Equal(t, c.size*c.size*c.categories*(c.categories-1)/2, strings.Count(out.String(), "·"))
		assert.NotContains(t, out.String(), "\x1b")
	}
}
