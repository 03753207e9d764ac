package generate

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func readBack(t *testing.T, p *Puzzle) *model.Puzzle {
	t.Helper()
	read, err := grammar.Read(t.Context(), []byte(p.Text))
	require.NoError(t, err)
	require.Empty(t, read.Unread(), "%s\n%s", p.ID, p.Text)
	return read
}

// rowSets frees an answer from the order of its columns, and from the noun that the reader may keep in "diurnal native".
func rowSets(answer [][]string) [][]string {
	rows := make([][]string, len(answer))
	for i, row := range answer {
		for _, label := range row {
			rows[i] = append(rows[i], strings.TrimSuffix(label, " native"))
		}
		slices.Sort(rows[i])
	}
	return rows
}

func TestTextReadsBackToItsKey(t *testing.T) {
	for _, f := range Families {
		t.Run(f.Name, func(t *testing.T) {
			count := 12 // Of each size.
			if f.Size == (Range{}) {
				count = 132 // All that the smallest family has.
			}
			for size := f.Size.Least; size <= f.Size.Most; size++ {
				for _, p := range collect(t, Many(t.Context(), f.Name, Options{Seed: 1000 * uint64(size), Size: size}, count)) {
					again, err := prove(t.Context(), readBack(t, p))
					require.NoError(t, err)
					require.NotNil(t, again, "%s has no single answer\n%s", p.ID, p.Text)
					assert.Equal(t, p.Reply, again.Reply, p.ID)
					assert.ElementsMatch(t, rowSets(p.Answer), rowSets(again.Answer), p.ID)
				}
			}
		})
	}
}

// The answer alone would not show a clue that is read as saying too much.
func TestEachGridClueReadsBackToItsMeaning(t *testing.T) {
	var tables []model.Table
	for _, p := range collect(t, Many(t.Context(), "grid", Options{Size: 4, Categories: 3}, 200)) {
		if tables == nil {
			tables = puzzletest.Tables(p.Model)
		}
		read := readBack(t, p)
		require.Len(t, read.Clues, len(p.Model.Clues), p.ID)
		for i, clue := range p.Model.Clues {
			for _, table := range tables {
				if p.Model.Holds(clue.Formula, table) != read.Holds(read.Clues[i].Formula, table) {
					t.Errorf("%s: %s\nwas read as: %s", p.ID, clue.Text, read.Say(read.Clues[i].Formula))
					break
				}
			}
		}
	}
}

func TestGradeSurvivesReading(t *testing.T) {
	for _, grade := range Grades {
		for _, p := range collect(t, Many(t.Context(), "grid", Options{Grade: grade}, 15)) {
			review, err := solver.Check(t.Context(), readBack(t, p))
			require.NoError(t, err)
			assert.Equal(t, grade, review.Grade, p.ID)
			assert.Empty(t, review.Needless, p.ID)
		}
	}
}
