package grammar

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

func regularRead(p *model.Puzzle, text string) (model.Formula, bool) {
	return readRegularClue(p, nlp.Tokenize(text, model.Span{End: len(text)}))
}

func TestRegularReadsWhatSayWrites(t *testing.T) {
	for seed := range 600 {
		p := puzzletest.Random(seed)
		tables := puzzletest.Tables(p)
		for _, clue := range p.Clues {
			said := p.Say(clue.Formula)
			f, ok := regularRead(p, said)
			require.True(t, ok, "seed %d: %s", seed, said)
			require.Nil(t, puzzletest.Differ(p, tables, clue.Formula, f), "seed %d: %s\nwas read as %s", seed, said, p.Say(f))
		}
	}
}

func TestRegularLooseWordings(t *testing.T) {
	p := puzzletest.Street()
	for typed, want := range map[string]string{
		"ann isn't RED":                                          "Ann is not red.",
		"Ann has the red hat.":                                   "Ann is red.",
		"Ann's hat is blue.":                                     "Ann is blue (hats).",
		"Bob is the blue car.":                                   "Bob is Blue (cars).",
		"Ann is salt and pepper, and Bob is red":                 `Ann is "salt and pepper". Bob is red.`,
		"Ann is 20 or 30":                                        "Ann is 20 or Ann is 30.",
		"Ann is 20 or 30 but not both":                           "Ann is 20 or Ann is 30, but not both.",
		"(Ann is red or Bob is red) iff Mr. Fox is a knight":     "[Ann is red or Bob is red] if and only if Mr. Fox is knight.",
		"not [Ann is red & Bob is green]":                        "It is false that [Ann is red and Bob is green].",
		"If Ann is red, Bob is green.":                           "If Ann is red, then Bob is green.",
		"Ann's age >= Bob's age + 10":                            "Ann's age is at least Bob's age plus 10.",
		"Ann's ages = 2 * [Bob's age - 10]":                      "Ann's age is 2 times (Bob's age minus 10).",
		"Ann's rank in ages mod 2 != 0":                          "Ann's rank by age modulo 2 is not 0.",
		"Today's value is less than 2":                           "Today's value is less than 2.",
		"Exactly two of these: Ann is red; Bob is 20; red is 40": "Exactly 2 of these are true: Ann is red; Bob is 20; red is 40.",
		"Bob is option 3 (category 4)":                           "Bob is the unnamed option (cars).",
	} {
		f, ok := regularRead(p, typed)
		if assert.True(t, ok, typed) {
			assert.Equal(t, want, p.Say(f), typed)
		}
	}
}

func TestRegularRefusals(t *testing.T) {
	p := puzzletest.Street()
	for _, text := range []string{
		"", ".", "Ann", "Ann is", "Ann is purple.", "Ann avoided red.", "Ann is never red.", "Only Ann is red.",
		"Ann is blue.", // a hat or a car
		"Ann is red and Bob is 20 or Bob is 30.",
		"Ann is red and Bob is 20 if and only if Bob is green.",
		"Ann is not red or green.",
		"Ann is red or Bob or Mr. Fox is green.",
		"Either Ann is red or Bob is green.",
		"It is false that Ann is red and Bob is green.",
		"Ann is red and Bob is green, but not both.",
		"[Ann is red", "Ann is red]", `Ann is "red`, "Ann is red (", "Ann is red (ages)", "Ann is red (or Bob is green)",
		"Knight is Ann.", "Knight's age is 20.", "Ann is Monday.", "Today is red.", "Ann's today is Monday.", "Today's age is 1.",
		"Ann's hat is less than red.", "Ann's hat is Bob's hat.", "Ann is less than Bob.", "Ann's age is Bob.",
		"Ann's age plus 1 modulo 2 is 0.", "Ann's age modulo 0 is 0.", "Ann's age modulo Bob's age is 0.", "Ann's age is Infinity.",
		"Exactly 1 and 2 of these are true: Ann is red.", "Between 2 and 1 of these are true: Ann is red; Bob is 20.",
		"Exactly many of these are true: Ann is red; Bob is 20.", "Bob is option 4 (cars).",
	} {
		f, ok := regularRead(p, text)
		assert.False(t, ok, "%s was read as %s", text, p.Say(f))
	}
}

func TestRegularNesting(t *testing.T) {
	p := puzzletest.Street()
	nested := func(depth int) string { return strings.Repeat("[", depth) + "Ann is red" + strings.Repeat("]", depth) }
	_, ok := regularRead(p, nested(model.MaxNesting))
	assert.True(t, ok)
	_, ok = regularRead(p, nested(model.MaxNesting+1))
	assert.False(t, ok)

	deepest := model.Is(puzzletest.Ref(p, "Ann"), puzzletest.Ref(p, "red"))
	for range model.MaxNesting {
		deepest = model.Iff(deepest, model.Is(puzzletest.Ref(p, "Bob"), puzzletest.Ref(p, "green")))
	}
	f, ok := regularRead(p, p.Say(deepest))
	require.True(t, ok)
	assert.Equal(t, deepest, f)
}

// The longest clues that are allowed are read, or refused, without quadratic work.
func TestRegularLongClues(t *testing.T) {
	p, start := puzzletest.Street(), time.Now()
	const n = maxRegularTokens / 11
	for text, want := range map[string]bool{
		strings.Repeat("Ann is red or ", n) + "Bob is red":                                      true,
		strings.Repeat("[[[Ann is red]]]. ", n):                                                 true,
		strings.Repeat("Ann is red or ", n):                                                     false,
		"Ann is " + strings.Repeat("very ", n) + "red":                                          false,
		"Ann's age" + strings.Repeat(" plus 1", n) + " is 20":                                   false,
		strings.Repeat("[", 30) + strings.Repeat("Ann is red or ", n) + strings.Repeat("]", 30): false,
	} {
		_, ok := regularRead(p, text)
		assert.Equal(t, want, ok, "%.40s", text)
	}
	assert.Less(t, time.Since(start), 30*time.Second)
}

// regularKeepsApart gives any strings to two labels and a category, and reads back what Say makes of them.
func regularKeepsApart(t *testing.T, first, second, name string) {
	p := puzzletest.Street()
	p.Categories[0].Options[0].Label, p.Categories[1].Options[0].Label, p.Categories[2].Name = first, second, name
	p.Categories[5].Options[0].Label, p.Categories[2].Options[0].Label = first, second
	a, b := model.Ref{}, model.Ref{Category: 1}
	want := model.And(
		model.Is(a, b), model.Is(b, a), model.Is(a, model.Ref{Category: 2}), model.Is(model.Whole, model.Ref{Category: 5}),
		model.Compare(model.Value(a, 2), model.Less, model.Rank(b, 2)), model.Or(model.Is(b, a), model.Not(model.Is(a, b))))
	got, ok := regularRead(p, p.Say(want))
	require.True(t, ok, p.Say(want))
	require.Equal(t, want, got, p.Say(want))
}

func TestRegularLabelsThatTestTheTokenizer(t *testing.T) {
	pieces := strings.Split(`a|b|I|O|d|s|n|t|ve|1|000|st|Mr|Dr|Gen|it|the|at|of|is|can|not|rank|gap|only|é|İ|ſ|K|́|ि| | | |.|.|,|:|'|'|’|"|“|”|-|-|‐|−|+|(|)|$|/|&|½|٣`, "|")
	random := rand.New(rand.NewPCG(1, 1))
	label := func() (text string) {
		for range 1 + random.IntN(5) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	for range 2000 {
		regularKeepsApart(t, label(), label(), label())
	}
}

func FuzzRegularLabels(f *testing.F) {
	f.Add("Dr. No", "no. 5", "times")
	f.Add("a-b", "A b", "")
	f.Fuzz(regularKeepsApart)
}

func TestLooksRegular(t *testing.T) {
	for text, want := range map[string]bool{
		"Ann's age is Bob's age minus 10.": true,
		"[Ann is red]":                     true,
		"Ann is blue (hats).":              true,
		"Ann wears Bob's hat.":             false,
		"Ann is older than Bob.":           false,
	} {
		assert.Equal(t, want, looksRegular(nlp.Tokenize(text, model.Span{End: len(text)})), text)
	}
}

func TestRegularLabelThatIsAnotherNumber(t *testing.T) {
	p := puzzletest.Street()
	p.Categories[2].Options[1].Label = "3"
	age := model.Value(puzzletest.Ref(p, "Ann"), 2)
	f, _ := regularRead(p, "Ann's age is less than 3.")
	assert.Equal(t, model.Compare(age, model.Less, model.Number(30)), f)

	literal := model.Compare(age, model.Less, model.Number(3))
	f, _ = regularRead(p, p.Say(literal))
	assert.Equal(t, literal, f)
}

// The English grammar must not get to these first, and take them another way.
func TestRegularCluesInAnOrdinaryPuzzle(t *testing.T) {
	const lists = "people: Ann, Bob, Cy\nhats: red, blue, green\nages: 20, 30, 40\n\n1. "
	for _, clue := range []string{
		"Ann is not red. Bob is 30.",
		"Ann is red or Bob is 20.",
		"Ann is red or Bob is 20, but not both.",
		"If Ann is red, then Bob is 20 or Bob is 30.",
		"Ann is red if and only if Bob is 20.",
		"It is false that [Ann is red and Bob is 20].",
		"At least 2 of these are true: Ann is red; Bob is 20; green is 40.",
		"Ann's age is Bob's age minus 10.",
		"The gap between Ann's age and red's age is 10.",
		"(Ann's age plus 1) modulo 7 is 0.",
	} {
		p, err := Read(t.Context(), []byte(lists+clue+"\n2. Cy is not green.\n"))
		require.NoError(t, err)
		require.Empty(t, p.Unread(), clue)
		want, ok := regularRead(p, clue)
		require.True(t, ok, clue)
		assert.Nil(t, puzzletest.Differ(p, puzzletest.Tables(p), want, p.Clues[0].Formula), "%s was read as %s", clue, p.Say(p.Clues[0].Formula))
	}
}
