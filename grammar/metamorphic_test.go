package grammar_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/grammar"
	"github.com/nlsolve/nlsolve/internal/generate"
	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// specimen is a generated grid taken apart, so that a test can change it and its key together.
type specimen struct {
	*rand.Rand
	id, title, story string
	// lists are lines such as "Cakes: lemon, plum": the names first, and the scale last.
	lists, clues []string
	answer       [][]string
	// width is the column to wrap at, or zero.
	width int
}

func specimens(t *testing.T, count, categories int) (all []*specimen) {
	t.Helper()
	for p, err := range generate.Many(t.Context(), "grid", generate.Options{Size: 4, Categories: categories}, count) {
		require.NoError(t, err)
		parts := strings.Split(p.Text, "\n\n")
		s := &specimen{
			Rand: rand.New(rand.NewPCG(uint64(len(all)), 0)),
			id:   p.ID, title: parts[0], story: parts[1], lists: strings.Split(parts[2], "\n"), answer: p.Answer,
		}
		for _, clue := range p.Model.Clues {
			s.clues = append(s.clues, clue.Text)
		}
		all = append(all, s)
	}
	return all
}

func (s *specimen) text() string {
	lines := slices.Concat([]string{s.title, "", s.story, ""}, s.lists, []string{""})
	for i, clue := range s.clues {
		lines = append(lines, fmt.Sprintf("%d. %s", i+1, clue))
	}
	text := strings.Join(lines, "\n") + "\n"
	if s.width == 0 {
		return text
	}
	return regexp.MustCompile(fmt.Sprintf(`(.{1,%d})[ \n]`, s.width)).ReplaceAllString(text, "$1\n")
}

func (s *specimen) read(t *testing.T) *model.Puzzle {
	p, err := grammar.Read(t.Context(), []byte(s.text()))
	require.NoError(t, err)
	return p
}

func (s *specimen) shuffle(items []string) {
	s.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}

func (s *specimen) shuffleOptions() {
	for i, list := range s.lists {
		heading, rest, _ := strings.Cut(list, ": ")
		options := strings.Split(rest, ", ")
		s.shuffle(options)
		s.lists[i] = heading + ": " + strings.Join(options, ", ")
	}
}

// renaming gives the options of one category new labels.
func renaming(category int, labels ...string) func(*specimen) {
	return func(s *specimen) {
		for i, place := range s.Perm(len(s.answer)) {
			old := regexp.MustCompile(`\b` + regexp.QuoteMeta(s.answer[i][category]) + `\b`)
			s.answer[i][category] = labels[place]
			for _, lines := range [][]string{s.lists, s.clues} {
				for j, line := range lines {
					lines[j] = old.ReplaceAllLiteralString(line, labels[place])
				}
			}
		}
	}
}

var harmless = []string{
	"It rained for most of the afternoon.",
	"Nobody could remember a finer summer.",
	"The local paper never misses a story like this, but its reporter lost her notes.",
	"Tickets sold faster than anyone had hoped.",
	"What a day it was!",
}

func (s *specimen) addStory() {
	if extra := harmless[s.IntN(len(harmless))]; s.IntN(2) == 0 {
		s.story = extra + " " + s.story
	} else {
		s.story += " " + extra
	}
}

// sortedRows makes answers comparable whatever the order of their rows and columns.
func sortedRows(rows [][]string) (sorted []string) {
	for _, row := range rows {
		sorted = append(sorted, strings.Join(slices.Sorted(slices.Values(row)), " | "))
	}
	slices.Sort(sorted)
	return sorted
}

func (s *specimen) assertAnswer(t *testing.T, p *model.Puzzle) {
	if !assert.Empty(t, p.Unread(), "%s\n%s", s.id, s.text()) {
		return
	}
	result, err := solver.Solve(t.Context(), p, solver.Options{})
	require.NoError(t, err)
	if !assert.Equal(t, solver.Solved, result.Status, "%s\n%s", s.id, s.text()) {
		return
	}
	rows := make([][]string, p.Size())
	for i, row := range result.Solutions[0] {
		for c, option := range row {
			rows[i] = append(rows[i], p.Categories[c].Options[option].Label)
		}
	}
	assert.Equal(t, sortedRows(s.answer), sortedRows(rows), "%s\n%s", s.id, s.text())
}

func TestHarmlessChangesKeepTheAnswer(t *testing.T) {
	for name, change := range map[string]func(*specimen){
		"clues reordered":   func(s *specimen) { s.shuffle(s.clues) },
		"lists reordered":   func(s *specimen) { s.shuffle(s.lists) },
		"options reordered": (*specimen).shuffleOptions,
		"accents":           renaming(0, "Zoë", "Émile", "Łucja", "Søren"),
		"Cyrillic":          renaming(0, "Ольга", "Борис", "Нина", "Юрий"),
		"Greek":             renaming(0, "Ελένη", "Νίκος", "Σοφία", "Άρης"),
		"caseless scripts":  renaming(0, "美咲", "지민", "ليلى", "प्रिया"),
		"similar names":     renaming(0, "Jan", "Jana", "Joan", "Jane"),
		"invented options":  renaming(1, "blick", "dorva", "snerp", "quillow"),
		"wrapped":           func(s *specimen) { s.width = 40 + s.IntN(40) },
		"story added":       (*specimen).addStory,
	} {
		t.Run(name, func(t *testing.T) {
			for _, s := range specimens(t, 40, 4) {
				change(s)
				s.assertAnswer(t, s.read(t))
			}
		})
	}
}

// The places in a clue where English would take another word.
const (
	linkingVerb = `\b(is|was) `
	plainVerb   = `\b(made|wore|flew|chose|bought|sailed|played|visited|served|charged|grows|owns|attends|finished|started) `
	laterName   = `(than|of|after|before|behind|was|is) ([A-Z][a-z]+)\.`
	comparative = `\b(more|less|later|earlier|older|younger) than`
)

func TestLogicWordsAreNeverIgnored(t *testing.T) {
	all := specimens(t, 60, 3)
	tables := puzzletest.Tables(all[0].read(t))
	for _, edit := range []struct{ place, becomes string }{
		{linkingVerb, "$1 not "},
		{linkingVerb, "$1 never "},
		{linkingVerb, "$1 no longer "},
		{laterName, "$1 anyone but $2."},
		{linkingVerb, "$1 far from being "},
		{linkingVerb, "$1 glumpier than "},
		{linkingVerb, "$1 less florpish than "},
		{plainVerb, "never $1 "},
		{plainVerb, "hardly $1 "},
		{plainVerb, "at no time $1 "},
		{plainVerb, "$1 anything except "},
		{plainVerb, "avoided "},
		{plainVerb, "failed to get "},
		{plainVerb, "turned down "},
		{plainVerb, "$1 more snerfully than "},
		{laterName, "$1 someone other than $2."},
		{laterName, "$1 someone glumpier than $2."},
		{comparative, "no $1 than"},
		{comparative, "glumpier than"},
		{`^(The|Of) `, "It is not true that $1 "},
	} {
		t.Run(edit.becomes, func(t *testing.T) {
			place, tried := regexp.MustCompile(edit.place), 0
			for _, s := range all {
				if i := s.pickClue(place); i >= 0 {
					tried++
					s.assertNoticed(t, tables, i, s.replaceOne(s.clues[i], place, edit.becomes))
				}
			}
			assert.Greater(t, tried, 5)
		})
	}
}

// pickClue finds a clue that has a place for an edit, or gives -1.
func (s *specimen) pickClue(place *regexp.Regexp) int {
	for _, i := range s.Perm(len(s.clues)) {
		if place.MatchString(s.clues[i]) {
			return i
		}
	}
	return -1
}

func (s *specimen) replaceOne(clue string, place *regexp.Regexp, template string) string {
	matches := place.FindAllStringSubmatchIndex(clue, -1)
	match := matches[s.IntN(len(matches))]
	return string(place.ExpandString([]byte(clue[:match[0]]), template, clue, match)) + clue[match[1]:]
}

// assertNoticed checks that an edited clue is unread, or brings an assumption, or means something new.
func (s specimen) assertNoticed(t *testing.T, tables []model.Table, i int, edited string) {
	before := s.read(t)
	s.clues = slices.Replace(slices.Clone(s.clues), i, i+1, edited)
	after := s.read(t)
	assumed := slices.ContainsFunc(after.Assumptions, func(a string) bool { return !slices.Contains(before.Assumptions, a) })
	if assumed || len(after.Unread()) > 0 {
		return
	}
	require.Len(t, after.Categories, len(before.Categories), edited)
	differs := puzzletest.Differ(before, tables, before.Clues[i].Formula, after.Clues[i].Formula)
	assert.NotNil(t, differs, "%s: the meaning is unchanged: %s", s.id, edited)
}

func TestReadFromManyGoroutines(t *testing.T) {
	const readers = 8
	all := specimens(t, 12, 4)
	var read [readers][]*model.Puzzle
	var group sync.WaitGroup
	for reader := range read {
		group.Go(func() {
			for _, s := range all {
				p, err := grammar.Read(t.Context(), []byte(s.text()))
				assert.NoError(t, err)
				read[reader] = append(read[reader], p)
			}
		})
	}
	group.Wait()
	for i, s := range all {
		alone := s.read(t)
		s.assertAnswer(t, alone)
		for reader := range read {
			assert.Equal(t, alone, read[reader][i], s.id)
		}
	}
}
