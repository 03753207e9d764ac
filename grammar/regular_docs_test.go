package grammar

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/model"
)

// Each example in the manual must be read, and be said back as the manual has it.
func TestRegularManual(t *testing.T) {
	page, err := os.ReadFile("../docs/regular.md")
	require.NoError(t, err)
	parts := strings.Split(string(page), "```")
	require.Len(t, parts, 5)
	puzzle := func(text string) *model.Puzzle {
		p, ok, err := readRegularPuzzle([]byte(text), nil)
		require.NoError(t, err)
		require.True(t, ok)
		require.Empty(t, p.Unread())
		return p
	}
	assert.Len(t, puzzle(parts[3]).Clues, 2)

	p, examples := puzzle(regularHeading+parts[1]), 0
	for line := range strings.Lines(parts[2]) {
		cells := strings.Split(line, "`")
		for i := 1; i < len(cells) && line[0] == '|'; i += 2 {
			want := cells[i]
			switch {
			case strings.HasPrefix(line, "| `"):
				want = cells[3]
			case strings.Contains(want, "category 4"):
				want = "Ann is Blue (cars)."
			}
			f, ok := regularRead(p, cells[i])
			assert.True(t, ok, cells[i])
			assert.Equal(t, want, p.Say(f))
			examples++
		}
	}
	assert.Greater(t, examples, 30)
}
