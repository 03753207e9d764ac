package render_test

import (
	"flag"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/internal/marks"
	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/internal/staircase"
	"github.com/nlsolve/nlsolve/solver"
)

var rewrite = flag.Bool("rewrite", false, "write the present output into docs/techniques.md")

func TestTechniquesPage(t *testing.T) {
	const path = "../../docs/techniques.md"
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	page := string(data)
	lists := regexp.MustCompile("```text\n([^`]*)```").FindStringSubmatch(page)[1]
	example := regexp.MustCompile("## ([^\n,]*)[^#`]*```text\n([^`]*)```\n\n<!-- why: (.*) -->\n```text\n([^`]*)```")
	examples := example.FindAllStringSubmatch(page, -1)
	require.Len(t, examples, strings.Count(page, "<!-- why"))
	for _, parts := range examples {
		shown := why(t, lists+"\n"+parts[2], parts[3])
		assert.Contains(t, shown, "["+strings.ToLower(parts[1])+"]")
		page = strings.Replace(page, parts[0], strings.TrimSuffix(parts[0], parts[4]+"```")+shown+"```", 1)
	}
	if *rewrite {
		require.NoError(t, os.WriteFile(path, []byte(page), 0o644))
		return
	}
	assert.Equal(t, string(data), page)
}

// why writes the steps to one cell of a puzzle, and the grid after them.
func why(t *testing.T, text, cell string) string {
	p, err := grammar.Read(t.Context(), []byte(text))
	require.NoError(t, err)
	require.Empty(t, p.Unread())
	facts, err := marks.Parse(p, cell)
	require.NoError(t, err)
	steps, err := solver.Why(t.Context(), p, facts[0])
	require.NoError(t, err)
	require.NotEmpty(t, steps, text)

	var out strings.Builder
	screen := &render.Screen{Out: &out}
	screen.Steps(report.Steps(p, steps))
	screen.Line("")
	now := staircase.NewMarks(p)
	older := now
	for _, step := range steps {
		older = now.Clone()
		now.Add(step.Marks...)
	}
	screen.Grid(p, now, older)
	return out.String()
}
