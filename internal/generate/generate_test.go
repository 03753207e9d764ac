package generate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"iter"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

func collect(t testing.TB, puzzles iter.Seq2[*Puzzle, error]) (all []*Puzzle) {
	t.Helper()
	for p, err := range puzzles {
		require.NoError(t, err)
		all = append(all, p)
	}
	return all
}

// solutions tries every table, and so owes nothing to the solver.
func solutions(p *model.Puzzle) []model.Table {
	return slices.DeleteFunc(puzzletest.Tables(p), func(table model.Table) bool { return !p.Satisfies(table) })
}

func TestKeyIsTheOnlyAnswer(t *testing.T) {
	for _, f := range Families {
		t.Run(f.Name, func(t *testing.T) {
			for _, p := range collect(t, Many(t.Context(), f.Name, Options{}, 40)) {
				require.NoError(t, p.Model.Validate(), p.ID)
				found := solutions(p.Model)
				require.NotEmpty(t, found, p.ID)
				for _, table := range found {
					if p.Model.AsksOnly {
						choices := p.Model.Questions[0].Choices
						i := slices.IndexFunc(choices, func(c model.Choice) bool { return p.Model.Holds(c.When, table) })
						assert.Equal(t, choices[i].Reply, p.Reply, p.ID)
					} else {
						assert.Equal(t, labels(p.Model, table), p.Answer, p.ID)
					}
				}
			}
		})
	}
}

func TestEverySizeAndThemeHasNoNeedlessClue(t *testing.T) {
	check := func(family string, opts Options) {
		p, err := Generate(t.Context(), family, opts)
		require.NoError(t, err)
		review, err := solver.Check(t.Context(), p.Model)
		require.NoError(t, err)
		assert.Empty(t, review.Needless, p.ID)
		assert.Len(t, p.Answer, opts.Size, p.ID)
		assert.Len(t, p.Answer[0], max(opts.Categories, 2), p.ID)
		assert.NotContains(t, p.Text, "%", p.ID)
	}
	for i, theme := range Themes() {
		for size := 3; size <= 8; size++ {
			check("grid", Options{Seed: uint64(i), Size: size, Categories: 3 + (size+i)%4, Theme: theme})
			check("craig", Options{Seed: uint64(i), Size: size})
		}
	}
}

func TestThemesFillTheLargestGrid(t *testing.T) {
	byName, err := themes()
	require.NoError(t, err)
	family, err := Find("grid")
	require.NoError(t, err)
	for name, theme := range byName {
		traits := append([]trait{theme.names(), theme.Scale.trait}, theme.Traits...)
		assert.GreaterOrEqual(t, len(traits), family.Categories.Most, name)
		seen := map[string]bool{}
		for _, trait := range traits {
			assert.GreaterOrEqual(t, len(trait.Options), family.Size.Most, trait.Heading)
			for _, option := range trait.Options {
				assert.False(t, seen[option], "%s has %q twice", name, option)
				seen[option] = true
			}
		}
	}
}

func TestGradeIsTheSolvers(t *testing.T) {
	for _, grade := range Grades {
		for _, opts := range []Options{{Size: 3, Categories: 3, Grade: grade}, {Size: 5, Categories: 4, Grade: grade}} {
			for _, p := range collect(t, Many(t.Context(), "grid", opts, 5)) {
				review, err := solver.Check(t.Context(), p.Model)
				require.NoError(t, err)
				assert.Equal(t, grade, review.Grade, p.ID)
				assert.Equal(t, grade, p.Grade, p.ID)
				assert.Empty(t, review.Needless, p.ID)
			}
		}
	}
}

func TestLionAndUnicornPairs(t *testing.T) {
	byDays := map[int]int{}
	for p := range everyForest {
		byDays[min(len(solutions(p)), 2)]++
	}
	assert.Equal(t, map[int]int{0: 121, 1: 132, 2: 188}, byDays)

	texts := map[string]bool{}
	for _, p := range collect(t, All(t.Context(), "lion-unicorn")) {
		assert.Len(t, solutions(p.Model), 1, p.ID)
		texts[p.Text] = true
	}
	assert.Len(t, texts, 132)
}

// The sums change when a wording, a theme or the order of the dice does, and must not differ between platforms.
func TestSeedsGiveKnownTexts(t *testing.T) {
	sums := map[string]string{}
	for _, f := range Families {
		hash := sha256.New()
		for _, p := range collect(t, Many(t.Context(), f.Name, Options{Seed: 1}, 20)) {
			fmt.Fprint(hash, p.Text)
		}
		sums[f.Name] = fmt.Sprintf("%.4x", hash.Sum(nil))
	}
	assert.Equal(t, map[string]string{
		"caskets":      "d6bdac85",
		"craig":        "86905fce",
		"dreams":       "b4753687",
		"grid":         "dbc5a2b7",
		"knights":      "cfccd08f",
		"lion-unicorn": "82c86caf",
		"tigers":       "db01c7cf",
	}, sums)
}

func TestManyGivesWhatEachSeedDoes(t *testing.T) {
	opts := Options{Seed: 40, Size: 5, Theme: "travel"}
	for _, p := range collect(t, Many(t.Context(), "grid", opts, 8)) {
		alone, err := Generate(t.Context(), "grid", opts)
		require.NoError(t, err)
		assert.Equal(t, alone.Text, p.Text)
		assert.Equal(t, fmt.Sprintf("grid-5x4-travel-%d", opts.Seed), p.ID)
		opts.Seed++
	}
}

func TestManyStopsWhenAFamilyRunsOut(t *testing.T) {
	var last error
	yielded := 0
	for _, last = range Many(t.Context(), "lion-unicorn", Options{}, 500) {
		yielded++
	}
	assert.EqualError(t, last, "found only 132 different lion-unicorn puzzles")
	assert.Equal(t, 132+1, yielded)
}

func TestBadOptions(t *testing.T) {
	for _, c := range []struct {
		family  string
		opts    Options
		message string
	}{
		{"sudoku", Options{}, `there is no family "sudoku"; the families are grid, lion-unicorn,`},
		{"grid", Options{Size: 9}, "the size of a grid puzzle is from 3 to 8, not 9"},
		{"grid", Options{Categories: -1}, "the number of categories of a grid puzzle is from 3 to 6, not -1"},
		{"grid", Options{Theme: "zoo"}, `there is no theme "zoo"; the themes are ` + strings.Join(Themes()[:2], ", ")},
		{"grid", Options{Grade: "evil"}, `there is no grade "evil"; the grades are easy, medium, hard and expert`},
		{"tigers", Options{Size: 3}, "tigers puzzles have no size to choose"},
		{"knights", Options{Grade: solver.Hard}, "knights puzzles have no grade to choose"},
	} {
		_, err := Generate(t.Context(), c.family, c.opts)
		assert.ErrorContains(t, err, c.message)
	}
}

func TestAPassedDeadlineGivesNoPuzzle(t *testing.T) {
	ctx, cancel := context.WithDeadline(t.Context(), time.Time{})
	defer cancel()
	for _, f := range Families {
		_, err := Generate(ctx, f.Name, Options{})
		assert.ErrorIs(t, err, context.DeadlineExceeded, f.Name)
	}
}

func BenchmarkGrid(b *testing.B) {
	b.ReportAllocs()
	for seed := uint64(0); b.Loop(); seed++ {
		_, err := Generate(b.Context(), "grid", Options{Seed: seed, Size: 5, Categories: 4})
		require.NoError(b, err)
	}
}
