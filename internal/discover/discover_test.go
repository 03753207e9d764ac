package discover

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

func discoverText(t testing.TB, text string) ([]Guess, []model.Problem) {
	t.Helper()
	doc, err := nlp.Layout(t.Context(), []byte(text))
	require.NoError(t, err)
	return Categories(t.Context(), doc)
}

// guessedColumns gives each category's labels in sorted order, with "?" for an unnamed option.
func guessedColumns(guess Guess) []string {
	var columns []string
	for _, c := range guess.Categories {
		var labels []string
		for _, o := range c.Options {
			if o.Label == "" {
				o.Label = "?"
			}
			labels = append(labels, o.Label)
		}
		columns = append(columns, sortedLabels(labels))
	}
	return columns
}

func sortedLabels(labels []string) string {
	return strings.Join(slices.Sorted(slices.Values(labels)), ", ")
}

type discoveryCase struct {
	title, text string
	columns     []string
}

// discoveryCases reads "== title", a puzzle, "--", and then a line for each of its categories.
func discoveryCases(t testing.TB, folder string) []discoveryCase {
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.txt"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	var cases []discoveryCase
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		for _, block := range strings.Split("\n"+string(data), "\n== ")[1:] {
			title, body, _ := strings.Cut(block, "\n")
			text, key, _ := strings.Cut(body, "\n--\n")
			c := discoveryCase{title: title, text: text}
			for line := range strings.SplitSeq(strings.TrimSpace(key), "\n") {
				c.columns = append(c.columns, sortedLabels(strings.Split(line, ", ")))
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func TestFindsTheCategories(t *testing.T) {
	for _, c := range discoveryCases(t, "sure") {
		t.Run(c.title, func(t *testing.T) {
			guesses, problems := discoverText(t, c.text)
			require.Empty(t, problems)
			// Where only logic can settle the categories, they need not come first.
			at := 0
			if strings.HasSuffix(c.title, "(a rival)") {
				at = max(0, slices.IndexFunc(guesses, func(g Guess) bool { return sortedLabels(guessedColumns(g)) == sortedLabels(c.columns) }))
			}
			assert.ElementsMatch(t, c.columns, guessedColumns(guesses[at]))
		})
	}
}

// The hard puzzles are not all sorted rightly, but a wrong first guess must nearly always own up to its doubts.
func TestHardPuzzles(t *testing.T) {
	cases := discoveryCases(t, "hard")
	found, overconfident := 0, 0
	for _, c := range cases {
		guesses, _ := discoverText(t, c.text)
		if slices.ContainsFunc(guesses, c.isMetBy) {
			found++
		} else if len(guesses) > 0 && len(guesses[0].Unsure) == 0 {
			overconfident++
		}
	}
	t.Logf("of %d puzzles, %d are among the guesses, and %d are missed with no doubt", len(cases), found, overconfident)
	assert.GreaterOrEqual(t, 100*found/len(cases), 75)
	assert.LessOrEqual(t, 100*overconfident/len(cases), 8)
}

// isMetBy reports whether a guess has the case's categories, in words that may be fuller or shorter.
func (c discoveryCase) isMetBy(guess Guess) bool {
	guessed := guessedColumns(guess)
	return len(guessed) == len(c.columns) && !slices.ContainsFunc(c.columns, func(column string) bool {
		return !slices.ContainsFunc(guessed, func(other string) bool {
			return strings.Count(column, "?") == strings.Count(other, "?") && !slices.ContainsFunc(strings.Split(column, ", "), func(label string) bool {
				return !slices.ContainsFunc(strings.Split(other, ", "), func(own string) bool { return overlap(own, label) > 0 })
			})
		})
	})
}

func TestEventsAreNamedByAllTheirWords(t *testing.T) {
	guesses, _ := discoverText(t, "Three cyclists each gave up for a different reason.\n\n1. Al gave up after riding into a ditch.\n"+
		"2. Ben did not tear his shorts.\n3. The one who swallowed a wasp is not Carl.\n")
	require.NotEmpty(t, guesses)
	at := slices.IndexFunc(guesses, func(g Guess) bool { return !strings.Contains(strings.Join(guessedColumns(g), ""), "?") })
	require.GreaterOrEqual(t, at, 0)
	assert.Equal(t, []string{"Al, Ben, Carl", "gave up after riding into a ditch, swallowed a wasp, tear his shorts"}, guessedColumns(guesses[at]))
	assert.Contains(t, guesses[at].Aliases[model.Ref{Category: 1}], "gave up after riding into a ditch")
}

func TestAnEventNeverSwallowsADenial(t *testing.T) {
	guesses, _ := discoverText(t, "Three cyclists each had a different mishap.\n\n1. Al avoided the ditch.\n"+
		"2. Ben can't wait to tear his shorts.\n3. The one who swallowed a wasp is not Carl.\n")
	require.NotEmpty(t, guesses)
	for _, guess := range guesses {
		assert.NotContains(t, fmt.Sprint(guess.Categories, guess.Aliases), "avoided")
		assert.NotContains(t, fmt.Sprint(guess.Categories, guess.Aliases), "wait")
	}
}

func TestAgenda(t *testing.T) {
	for request, want := range map[string]agenda{
		"Can you give each one's full name, job and age?":                     {count: 4, whole: true},
		"Find who bought what, and how much it cost.":                         {count: 3, whole: true},
		"Determine the order in which they came, and each one's hat and pet.": {count: 3, whole: true},
		"Each has a different hat and a different pet. Who owns the eel?":     {count: 3, open: []string{"hat", "pet"}},
	} {
		doc, err := nlp.Layout(t.Context(), []byte("Four friends met. "+request+"\n\n1. Al is not Bo.\n2. Cy is not Di.\n"))
		require.NoError(t, err)
		f, _ := newFinder(t.Context(), doc)
		f.readDeclarations()
		assert.Equal(t, want, f.agenda, request)
	}
}

func TestGivesUpWhenItsContextIsDone(t *testing.T) {
	doc, err := nlp.Layout(t.Context(), []byte(discoveryCases(t, "hard")[0].text))
	require.NoError(t, err)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	guesses, problems := Categories(ctx, doc)
	assert.Empty(t, guesses)
	assert.Empty(t, problems)
}

func TestGuessesTheSize(t *testing.T) {
	guesses, _ := discoverText(t, "Greta wasn't born in March but has green boots.\nThe girl with yellow boots was born in August.\n"+
		"Hana's boots are Purple.\nInez was born in May and does not have yellow boots.\n")
	require.GreaterOrEqual(t, len(guesses), 2)
	assert.Equal(t, []string{"Greta, Hana, Inez", "Purple, green, yellow", "August, March, May"}, guessedColumns(guesses[0]))
	larger := guesses[1]
	assert.True(t, larger.SizeGuessed)
	assert.Equal(t, []string{
		"There are four girls: three cannot satisfy the clues.",
		"Gathered from the clues, girls: Greta, Hana, Inez, ?.",
		"Gathered from the clues, boots: green, yellow, Purple, ?.",
		"Gathered from the clues, months: March, August, May, ?.",
	}, larger.Assumptions)
	assert.Contains(t, larger.Words[1], "boot")
}

func TestChecksTheLists(t *testing.T) {
	const chatty = `Three neighbours each had a different mishap.

1. Ann reported the leak, and hid the bucket.
2. Ben blamed the weather, and mended the fence.
3. Carl signed the petition, and heard the noise.
4. Ann wrote the poem.
5. Ben painted the ceiling.`
	const clue = "\n1. Ann has the cat.\n"
	for text, want := range map[string]string{
		"names: Ann, Bo, Cy\npets: cat, dog\nhats: red, blue, tan\n" + clue:                                                 `2:7 the list "pets" has 2 options, but "names" has 3`,
		"names: Ann, Bo, Cy\npets: cat, dog, Cat\n" + clue:                                                                  `2:17 the list "pets" has the option "Cat" twice`,
		"names: Ann, Bo, Cy\n\n1. Ann is not Bo.\n":                                                                         `1:8 "names" is the only list`,
		"Four cats sit in two rows.\n\nnames: Al, Bo, Cy, Di\nhats: a, b, c, d\n\n1. Al is above Bo.\n2. Cy is left of Di.": "1:18 the places are in more than one row",
		"Five friends met.\n\n1. Bo is not Cy.\n2. Al has a cat" + strings.Repeat(" and a hat", 100) + ".":                  "4:4 too long to search",
		chatty: "cannot tell which of the clues' words are options",
		"The meeting has been moved. Please bring your notes along.": "1:1 cannot find a puzzle here",
	} {
		guesses, problems := discoverText(t, text)
		assert.Empty(t, guesses, text)
		require.Len(t, problems, 1, text)
		assert.Contains(t, fmt.Sprintf("%d:%d %s", problems[0].Line, problems[0].Column, problems[0].Message), want)
	}
	guesses, _ := discoverText(t, "names: Ann, ?, ?\nhats: red, blue, tan\ncoats: red, blue, grey\n\n1. Ann has the red hat.\n")
	require.Len(t, guesses, 1)
	assert.Equal(t, []string{"?, ?, Ann", "blue, red, tan", "blue, grey, red"}, guessedColumns(guesses[0]))
	assert.Empty(t, guesses[0].Assumptions)
}

func TestPlaces(t *testing.T) {
	const lists = "names: Ann, Bo, Cy\npets: cat, dog, fish\n"
	for text, want := range map[string]string{
		lists + "\n1. Ann has the cat.":                                                                                "",
		lists + "\n1. Ann lives left of the dog.\n2. Bo is in the third house.":                                        "houses",
		lists + "\n1. Ann finished before Bo.\n2. Cy was last.":                                                        "places",
		lists + "times: 1pm, 2pm, 3pm\n\n1. Ann came before Bo.\n2. Cy was first.":                                     "",
		lists + "ages: 5, 6, 7\n\n1. Ann is older than Bo.\n2. Cy's age is between theirs.":                            "",
		"There are 3 houses, numbered 1 to 3.\n\n" + lists + "\n1. Ann's house is Bo's house minus 1.":                 "houses",
		"There are 3 huts, numbered 1 to 3.\n\n" + lists + "\n1. Ann has the cat.":                                     "huts",
		"Three huts stand in a row.\n\n" + lists + "huts: 1, 2, 3\n\n1. Ann is left of Bo.":                            "huts",
		"Three girls stand in a row.\n\n" + lists + "ages: 1, 2, 3\n\n1. Ann is left of Bo.":                           "positions",
		"They stand in positions 1 to 3.\n\n" + lists + "positions: 1, 2, 3\n\n1. Ann is in position 2.":               "positions",
		"Three huts stand in a line.\n\n" + lists + "huts: 10, 12, 14\n\n1. Ann is next to Bo.":                        "huts",
		"Three cages are stacked, numbered from 1 at the bottom to 3.\n\n" + lists + "\n1. Ann is above Bo.":           "levels",
		"Three huts are numbered 1 to 3 from left to right.\n\n" + lists + "numbers: 1, 2, 3\n\n1. Ann is left of Bo.": "numbers",
		lists + "lanes: 1, 2, 3\n\n1. Ann is next to Bo.":                                                              "lanes",
		"Three friends sit at a round table.\n\n" + lists + "\n1. Ann sits to the left of Bo.":                         "seats, cyclic, hidden",
	} {
		guesses, _ := discoverText(t, text)
		require.NotEmpty(t, guesses, text)
		got := ""
		for _, c := range guesses[0].Categories {
			if c.Position {
				got += c.Name
			}
			if c.Cyclic {
				got += ", cyclic"
			}
			if c.Hidden {
				got += ", hidden"
			}
		}
		assert.Equal(t, want, got, text)
	}
}

func TestDeclarationsAndSexes(t *testing.T) {
	const opening = "Two girls (Kim and Lou) and two boys (Pat and Sam) each own a different pet (cat, dog, fish, or newt)."
	text := opening + " Kim has the newt.\n\n1. Pat has no dog.\n2. A girl has the fish.\n"
	guesses, _ := discoverText(t, text)
	require.NotEmpty(t, guesses)
	assert.Equal(t, []model.Span{{End: len(opening)}}, guesses[0].Declared)
	assert.Equal(t, map[model.Ref]string{{Option: 0}: "female", {Option: 1}: "female", {Option: 2}: "male", {Option: 3}: "male"}, guesses[0].Sexes)
}

func TestSynonyms(t *testing.T) {
	guesses, _ := discoverText(t, "names: Ann, Bo, Cy\nfinds: car, sofa, lamp\n\n1. Ann has the car.\n2. Bo took home the couch.\n")
	require.NotEmpty(t, guesses)
	assert.Equal(t, map[model.Ref][]string{{Category: 1, Option: 1}: {"couch"}}, guesses[0].Aliases)
	assert.Equal(t, []string{`Read "couch" as sofa.`}, guesses[0].Assumptions)
}

func TestOwnsUpToAStab(t *testing.T) {
	const puzzle = "Three boys each own a pet.\n\n1. Al owns the cat.\n2. Ben does not own the dog.\n3. Carl does not own the hamster.\n"
	guesses, _ := discoverText(t, puzzle)
	require.NotEmpty(t, guesses)
	assert.Empty(t, guesses[0].Unsure)
	guesses, _ = discoverText(t, puzzle+"4. The boy with the dog lives in Leeds.\n")
	require.NotEmpty(t, guesses)
	require.Len(t, guesses[0].Unsure, 1)
	assert.Equal(t, `cannot tell which category "Leeds" is in`, guesses[0].Unsure[0].Message)
}

// FuzzCategories checks that every guess is well formed, whatever the text.
func FuzzCategories(f *testing.F) {
	for _, c := range discoveryCases(f, "sure") {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := nlp.Layout(t.Context(), []byte(text))
		if err != nil {
			return
		}
		guesses, problems := Categories(t.Context(), doc)
		assert.NotEqual(t, len(guesses) == 0, len(problems) == 0)
		for _, guess := range guesses {
			assert.Len(t, guess.Words, len(guess.Categories))
			for _, c := range guess.Categories {
				assert.Len(t, c.Options, len(guess.Categories[0].Options))
			}
			for _, span := range guess.Declared {
				assert.True(t, span.Start <= span.End && span.End <= len(doc.Text))
			}
		}
	})
}

func BenchmarkUnlisted(b *testing.B) {
	var docs []*nlp.Document
	for _, c := range discoveryCases(b, "sure") {
		doc, err := nlp.Layout(b.Context(), []byte(c.text))
		require.NoError(b, err)
		docs = append(docs, doc)
	}
	for i := 0; b.Loop(); i++ {
		Categories(b.Context(), docs[i%len(docs)])
	}
}

func BenchmarkListed(b *testing.B) {
	var lists, clues strings.Builder
	for c := 'a'; c < 'a'+10; c++ {
		fmt.Fprintf(&lists, "\nkind %c: %cab", c, c)
		for o := 'c'; o < 'b'+20; o++ {
			fmt.Fprintf(&lists, ", %ca%c", c, o)
			fmt.Fprintf(&clues, "The one with aa%c is not the one with %ca%c.\n", o, c, o-1)
		}
	}
	doc, err := nlp.Layout(b.Context(), []byte(lists.String()+"\n\n"+clues.String()))
	require.NoError(b, err)
	require.Len(b, doc.Lists, 10)
	for b.Loop() {
		Categories(b.Context(), doc)
	}
}
