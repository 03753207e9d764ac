package report

import (
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/model"
)

const smallLists = "Names: Ida, Jon, Kit, Lea\nPets: cat, dog, eel, fox\nAges: 10, 20, 30, 40\n\n"

// bareLists makes up words for the lists of a grid.
func bareLists(options, categories int) string {
	word := func(n int) string { return fmt.Sprintf("Z%co%cu%c", 'b'+n%20, 'b'+n/20%20, 'b'+n/400) }
	var text strings.Builder
	for c := range categories {
		labels := make([]string, options)
		for o := range labels {
			labels[o] = word(100*c + o)
		}
		fmt.Fprintf(&text, "%s: %s\n", word(5000+c), strings.Join(labels, ", "))
	}
	return text.String()
}

func numbered(n int, clue string) string {
	var text strings.Builder
	for i := range n {
		fmt.Fprintf(&text, "%d. %s\n", i+1, clue)
	}
	return smallLists + text.String()
}

func nested(depth int) string {
	return numbered(1, "Ida "+strings.Repeat("(Jon ", depth)+strings.Repeat("has the dog) ", depth)+"has the cat.")
}

// answerText also gives the bytes that were allocated, which measure work whatever else the machine is doing.
func answerText(t *testing.T, text string) (*Report, uint64, error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, r, err := Answer(t.Context(), []byte(text), Options{})
	runtime.ReadMemStats(&after)
	return r, after.TotalAlloc - before.TotalAlloc, err
}

func TestInputPastALimitIsRefusedByName(t *testing.T) {
	for name, c := range map[string]struct {
		text, what string
		limit      int
	}{
		"text":       {strings.Repeat("x", model.MaxTextBytes+1), "bytes of text", model.MaxTextBytes},
		"options":    {bareLists(model.MaxOptions+1, 2), "options in a category", model.MaxOptions},
		"categories": {bareLists(3, model.MaxCategories+1), "categories", model.MaxCategories},
		"clues":      {numbered(model.MaxClues+1, "Ida has the cat."), "clues", model.MaxClues},
		"story":      {strings.Repeat("Ida has the cat. ", model.MaxClues+1) + "\n\n" + numbered(1, "Jon is 10."), "clues", model.MaxClues},
		"JSON":       {`{"version": 1, "clues": [{}` + strings.Repeat(",{}", 1<<20) + "]}", "clues", model.MaxClues},
		"lines":      {strings.Repeat("a\n", 50001), "lines", 50000},
		"brackets":   {numbered(1, "Ida "+strings.Repeat("(", 900000)), "levels of nesting", model.MaxNesting},
		"nesting":    {nested(model.MaxNesting + 1), "levels of nesting", model.MaxNesting},
	} {
		_, allocated, err := answerText(t, c.text)
		assert.Equal(t, &model.LimitError{What: c.what, Limit: c.limit}, err, name)
		assert.Less(t, allocated, uint64(128<<20), name)
	}
}

func TestInputAtALimitIsAnswered(t *testing.T) {
	for name, text := range map[string]string{
		"no clues":     bareLists(20, 10),
		"largest grid": bareLists(model.MaxOptions, model.MaxCategories),
		"clues":        numbered(model.MaxClues, "Ida has the cat."),
		"alternatives": numbered(1, "Ida has the cat"+strings.Repeat(" or Jon has the dog or Kit is 10", 30)+"."),
	} {
		r, _, err := answerText(t, text)
		require.NoError(t, err, name)
		assert.Equal(t, Ambiguous, r.Status, name)
	}
}

func TestTanglesAreGivenUp(t *testing.T) {
	for message, text := range map[string]string{
		"too many parts inside":        nested(model.MaxNesting),
		"too many descriptions inside": numbered(1, "Ida is older than "+strings.Repeat("the person who is older than ", 32)+"Jon."),
		"sentence is too long":         numbered(1, "Ida owns the cat"+strings.Repeat(" and Jon owns the dog", 5000)+"."),
		"too many sentences":           numbered(1, strings.Repeat("Ida owns the cat. ", 5000)),
	} {
		r, allocated, err := answerText(t, text)
		require.NoError(t, err, message)
		require.Equal(t, Unread, r.Status, message)
		assert.Contains(t, r.Clues[0].Problem.Message, message)
		assert.Less(t, allocated, uint64(1<<30), message)
	}
}

func TestWorkGrowsInStepWithTheText(t *testing.T) {
	for name, text := range map[string]func(n int) string{
		"story": func(n int) string {
			return strings.Repeat("The market was busy. ", n) + "\n\n" + numbered(1, "Jon is 10.")
		},
		"clues":  func(n int) string { return numbered(n, "Ida is older than the person who has the dog.") },
		"unread": func(n int) string { return numbered(n, "Ida sat athwart of the dog or.") },
	} {
		var work []uint64
		// The first run pays for what is built once.
		for _, n := range []int{1, 200, 1600} {
			_, allocated, err := answerText(t, text(n))
			require.NoError(t, err, name)
			work = append(work, allocated)
		}
		assert.Less(t, work[2], 12*work[1], name)
	}
}

// expiring is a context whose time runs out once it has been asked so many times.
type expiring struct {
	context.Context
	asks int
}

func (c *expiring) Err() error {
	if c.asks--; c.asks < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestTimeRunsOutInsideAClue(t *testing.T) {
	_, err := Load(&expiring{t.Context(), 20}, []byte(numbered(1, strings.Repeat("Ida owns the cat. ", 100))))
	assert.ErrorIs(t, err, context.DeadlineExceeded)
}

func TestTimeRunningOutWhileReadingIsUndecided(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	_, r, err := Answer(ctx, []byte(numbered(3, "Ida has the cat.")), Options{})
	require.NoError(t, err)
	assert.Equal(t, Undecided, r.Status)
}
