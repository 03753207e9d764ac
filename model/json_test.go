package model_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// fullPuzzle sets every field of every type of a puzzle somewhere.
func fullPuzzle() *model.Puzzle {
	p := puzzletest.Street()
	ann, red, knight := puzzletest.Ref(p, "Ann"), puzzletest.Ref(p, "red"), puzzletest.Ref(p, "knight")
	span := model.Span{Start: 1, End: 4}
	problem := model.Problem{Span: span, Line: 1, Column: 2, Text: "odd", Message: "cannot read", Suggestion: "even"}
	p.Title, p.Text, p.AsksOnly, p.SizeGuessed = "Street", " odd <words>", true, true
	ages := &p.Categories[2]
	ages.Unit, ages.Cyclic, ages.Position, ages.Hidden, ages.Guessed = "years", true, true, true, true
	older := model.Compare(model.Value(red, 2), model.Less, model.Arithmetic(model.TermPlus, model.Rank(model.Whole, 5), model.Number(30)))
	p.Clues = []model.Clue{
		{
			Label: "1", Text: "odd", Span: span, Formula: model.Count(1, 1, model.Is(red, knight), older),
			Mentions: []model.Mention{{Span: span, Option: red}}, Constructions: []string{"either"},
			Statement: &model.Statement{Speaker: "Ann", Claim: older, Truthful: model.Is(ann, knight), Lying: model.False()},
		},
		{Label: "2", Formula: model.True(), Problem: &problem},
	}
	p.Questions = []model.Question{{Text: "Who?", Span: span, Many: true, Table: true, Choices: []model.Choice{{Reply: "Ann", When: older}}}}
	p.Doubts = []model.Doubt{{Words: "left of", Clues: []string{"1"}, Taken: "anywhere", Rival: "next to", Open: true, Clash: []string{"2"}}}
	p.Assumptions, p.PassedOver, p.Problems = []string{"Ann is a woman."}, []model.Span{span}, []model.Problem{problem}
	return p
}

// noteFields records, for each field met, whether it was ever set.
func noteFields(v reflect.Value, set map[string]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		noteFields(v.Elem(), set)
	case reflect.Slice:
		for i := range v.Len() {
			noteFields(v.Index(i), set)
		}
	case reflect.Struct:
		for field, value := range v.Fields() {
			name := v.Type().Name() + "." + field.Name
			set[name] = set[name] || !value.IsZero()
			noteFields(value, set)
		}
	}
}

// A field that is added to the model fails this test until JSON carries it.
func TestJSONKeepsEveryField(t *testing.T) {
	p, set := fullPuzzle(), map[string]bool{}
	noteFields(reflect.ValueOf(p), set)
	for name, isSet := range set {
		assert.True(t, isSet, "fullPuzzle should set %s", name)
	}
	assert.Equal(t, p, roundTrip(t, p))
}

// The file has every field of version 1, and must never be changed. A field that
// fullPuzzle gains later is to be cleared here before the two are compared.
func TestJSONOfVersion1OpensWhole(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.json")
	require.NoError(t, err)
	var p model.Puzzle
	require.NoError(t, json.Unmarshal(data, &p))
	assert.Equal(t, fullPuzzle(), &p)
}

func roundTrip(t *testing.T, p *model.Puzzle) *model.Puzzle {
	t.Helper()
	data, err := json.Marshal(p)
	require.NoError(t, err)
	var back model.Puzzle
	require.NoError(t, json.Unmarshal(data, &back), "%s", data)
	return &back
}

func TestJSONRoundTripsRandomPuzzles(t *testing.T) {
	for seed := range 300 {
		p := puzzletest.Random(seed)
		require.Equal(t, p, roundTrip(t, p), "seed %d", seed)
	}
}

func schema(t *testing.T) func(data []byte) error {
	t.Helper()
	compiled, err := jsonschema.NewCompiler().Compile("../docs/puzzle.schema.json")
	require.NoError(t, err)
	return func(data []byte) error {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
		if err != nil {
			return err
		}
		return compiled.Validate(value)
	}
}

func TestJSONMatchesTheSchema(t *testing.T) {
	validate := schema(t)
	puzzles := []*model.Puzzle{fullPuzzle(), {Problems: []model.Problem{{Message: "empty"}}}}
	for seed := range 60 {
		puzzles = append(puzzles, puzzletest.Random(seed))
	}
	for _, p := range puzzles {
		data, err := json.Marshal(p)
		require.NoError(t, err)
		require.NoError(t, validate(data), "%s", data)
	}
	assert.NoError(t, validate([]byte(withClue(`"facts": [{"entity": "Ann", "attribute": "red", "value": true}]`))))
}

func TestMarshalFormulaPrefersNames(t *testing.T) {
	p := puzzletest.Street()
	p.Categories[3].Options[0].Label = "red"
	ann := puzzletest.Ref(p, "Ann")
	data, err := p.MarshalFormula(model.Or(
		model.Is(ann, model.Ref{Category: 3, Option: 0}), model.Is(ann, model.Ref{Category: 3, Option: 2}),
		model.Not(model.Is(model.Whole, puzzletest.Ref(p, "Monday")))))
	require.NoError(t, err)
	assert.JSONEq(t, `{"op": "or", "args": [
		{"op": "fact", "entity": "Ann", "attribute": {"category": "cars", "option": "red"}, "value": true},
		{"op": "fact", "entity": "Ann", "attribute": {"category": "cars", "option": 3}, "value": true},
		{"op": "fact", "attribute": "Monday", "value": false}]}`, string(data))
}

func withClue(fields string) string {
	return `{"version": 1, "categories": [
		{"name": "people", "options": ["Ann", "Bob"]},
		{"name": "hats", "options": ["red", "old"]},
		{"name": "ages", "options": ["young", "old"], "ordered": true, "values": [10, 80]},
		{"name": "roles", "kind": "shared", "options": ["knight", "knave"]},
		{"name": "today", "kind": "variable", "options": ["Monday", "Friday"]}],
		"clues": [{` + fields + `}]}`
}

func withFormula(formula string) string { return withClue(`"formula": ` + formula) }

func withFact(entity, attribute string) string {
	return withFormula(fmt.Sprintf(`{"op": "fact", "entity": %s, "attribute": %s, "value": true}`, entity, attribute))
}

func withTerm(term string) string {
	return withFormula(`{"op": "compare", "relation": "<", "terms": [` + term + `, ` + one + `]}`)
}

const (
	one  = `{"op": "number", "number": 1}`
	fact = `{"op": "fact", "entity": "Ann", "attribute": "red", "value": true}`
)

func TestJSONByHandNeedsLittle(t *testing.T) {
	var p model.Puzzle
	require.NoError(t, p.UnmarshalJSON([]byte(withClue(`"facts": [{"entity": "Ann", "attribute": "red", "value": false}]`))))
	assert.Equal(t, "grid", p.Family)
	assert.Equal(t, "1", p.Clues[0].Label)
	assert.Equal(t, "Ann is not red.", p.Say(p.Clues[0].Formula))
}

func TestJSONOfTheManual(t *testing.T) {
	page, err := os.ReadFile("../docs/convert.md")
	require.NoError(t, err)
	_, example, _ := bytes.Cut(page, []byte("```json"))
	example, _, _ = bytes.Cut(example, []byte("```"))
	require.NoError(t, schema(t)(example))
	var p model.Puzzle
	require.NoError(t, p.UnmarshalJSON(example))
	assert.Equal(t, "Red's age is less than 25.", p.Say(p.Clues[1].Formula))
}

// badJSON pairs an input with its message. The schema must refuse those that are wrong in shape.
var badJSON = []struct {
	input, message string
	shape          bool
}{
	{"{\n \"version\": 1,,}", "line 2, column 15: invalid character ','", true},
	{`[]`, "the puzzle should be an object, not this array", true},
	{`{"text": "Ann is red."}`, `it needs "version": 1`, true},
	{`{"version": 2, "novelty": 0}`, "this puzzle is version 2, and needs a newer nlsolve", true},
	{`{"version": 1}`, "the puzzle has no categories", true},
	{`{"version": 1, "categories": 3}`, "categories should be a list, not this number", true},
	{`{"version": 1, "categories": [{"name": "a", "options": []}]}`, `"a" has no options`, true},
	{`{"version": 1, "categories": [{"name": "a", "options": ["x"], "ordered": true}]}`, "1 options and 0 values", true},
	{`{"version": 1, "categories": [{"name": "a", "options": ["x"], "values": [1e99]}]}`, "the number 1e+99 is not between", true},
	{`{"version": 1, "categories": [{"name": "a", "options": ["x"], "kind": "odd"}]}`, `the kind "odd"`, true},
	{`{"version": 1, "categories": [{"name": "a", "options": ["x"], "hidden": true}]}`, "the first category must be", false},
	{`{"version": 1, "categories": [{"name": "a", "options": ["x"]}, {"name": "b", "options": ["y", "z"]}]}`, `"b" has 2 options, but "a" has 1`, false},
	{withClue(`"formulas": []`), `unknown field "formulas"`, true},
	{withClue(`"text": "Ann is red."`), `clue "1": it needs a "formula" or "facts"`, true},
	{withClue(`"facts": [], "formula": ` + fact), `its "facts" are not those of its "formula"`, false},
	{withClue(`"facts": [{"entity": "Ann", "attribute": "red"}]`), `a fact needs a "value"`, true},
	{withClue(`"facts": [], "span": {"start": 0, "end": 9}`), "not within the 0 bytes of the text", false},
	{withClue(`"problem": {"message": "", "column": 99}`), "column 99 is not within the text", false},
	{withClue(`"problem": {"message": ""}, "formula": ` + fact), "was not read cannot have a formula", false},
	{withClue(`"facts": []}, {"label": "1", "facts": []`), `two clues have the label "1"`, false},
	{withClue(`"facts": [], "statement": {"speaker": "Ann"}`), `statement: "" is not an operator`, true},
	{withFact(`"Ann"`, `"pink"`), `clue "1": there is no option "pink"`, false},
	{withFact(`"Ann"`, `"old"`), `several options are "old"`, false},
	{withFact(`"Ann"`, `{"category": "cars", "option": 1}`), `there is no category "cars"`, false},
	{withFact(`"Ann"`, `{"category": 9, "option": 1}`), "there is no category 9", false},
	{withFact(`"Ann"`, `{"category": 2, "option": 3}`), `"hats" has no option 3`, false},
	{withFact(`"Ann"`, `{"category": 2, "option": 0}`), "by a whole number from 1", true},
	{withFact(`"Ann"`, `7`), "an option is a label, or an object", true},
	{withFact(`"Ann"`, `"Bob"`), `both of its options are of "people"`, false},
	{withFact(`"knight"`, `"Bob"`), `"knight" names no entity`, false},
	{withFact(`"Ann"`, `"Monday"`), "belongs to no entity", false},
	{withFact(`null`, `"red"`), "so it needs an entity", false},
	{withFormula(`{"op": "xor"}`), `"xor" is not an operator of formulas`, true},
	{withFormula(`{"op": "or"}`), `need "args"`, true},
	{withFormula(`{"op": "or", "value": false, "args": []}`), `only a "fact" has`, true},
	{withFormula(`{"op": "if", "args": [` + fact + `]}`), `"if" takes 2 in "args", not 1`, true},
	{withFormula(`{"op": "count", "args": []}`), `needs a "min" and a "max"`, true},
	{withFormula(`{"op": "count", "min": 1, "max": 2, "args": [` + fact + `]}`), "from 1 to 2 of 1 formulas", false},
	{withFormula(`{"op": "compare", "relation": "~", "terms": []}`), `the relation "~"`, true},
	{withTerm(`{"op": "number"}`), `a term has a "number"`, true},
	{withTerm(`{"op": "plus", "args": [` + one + `]}`), `"plus" takes 2`, true},
	{withTerm(`{"op": "value", "entity": "Ann", "category": "hats"}`), `"hats" is not ordered`, false},
	{withTerm(`{"op": "modulo", "args": [` + one + `, {"op": "number", "number": 0}]}`), "takes a positive number", false},
}

func TestBadJSONIsExplained(t *testing.T) {
	validate := schema(t)
	for _, c := range badJSON {
		p := model.Puzzle{Title: "untouched"}
		assert.ErrorContains(t, p.UnmarshalJSON([]byte(c.input)), c.message, c.input)
		assert.Equal(t, "untouched", p.Title)
		assert.Equal(t, c.shape, validate([]byte(c.input)) != nil, c.input)
	}
}

func TestJSONLimits(t *testing.T) {
	nested := func(open, inner, shut string, n int) string {
		return strings.Repeat(open, n) + inner + strings.Repeat(shut, n)
	}
	for what, input := range map[string]string{
		"levels of nesting":     withFormula(nested(`{"op": "not", "args": [`, fact, "]}", model.MaxNesting+1)),
		"terms in a sum":        withTerm(nested(`{"op": "plus", "args": [`, one, ", "+one+"]}", 1000)),
		"clues":                 withClue(nested(`"facts": []}, {`, `"facts": []`, "", model.MaxClues)),
		"categories":            `{"version": 1, "categories": [` + nested(`{}, `, `{}`, "", model.MaxCategories) + `]}`,
		"options in a category": `{"version": 1, "categories": [{"options": [` + nested(`null, `, `null`, "", model.MaxOptions) + `]}]}`,
	} {
		var limit *model.LimitError
		if assert.ErrorAs(t, new(model.Puzzle).UnmarshalJSON([]byte(input)), &limit, what) {
			assert.Equal(t, what, limit.What)
		}
	}
}

// FuzzJSON checks that whatever is accepted can be written again and solved.
func FuzzJSON(f *testing.F) {
	for _, c := range badJSON {
		f.Add([]byte(c.input))
	}
	for _, p := range []*model.Puzzle{fullPuzzle(), puzzletest.Random(2), puzzletest.Random(3)} {
		data, err := json.Marshal(p)
		require.NoError(f, err)
		f.Add(data)
	}
	// Shapes that model's constructors would have simplified.
	for _, shape := range []string{
		`{"op": "count", "min": 0, "max": 0, "args": []}`,
		`{"op": "count", "min": 0, "max": 1, "args": [` + fact + `]}`,
		`{"op": "not", "args": [{"op": "not", "args": [{"op": "or", "args": []}]}]}`,
		`{"op": "iff", "args": [{"op": "and", "args": []}, {"op": "or", "args": [` + fact + `]}]}`,
		`{"op": "compare", "relation": "!=", "terms": [` + one + `, ` + one + `]}`,
	} {
		f.Add([]byte(withFormula(shape)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var p model.Puzzle
		if p.UnmarshalJSON(data) != nil || len(p.Categories) == 0 {
			return
		}
		assert.Equal(t, p.Clues, roundTrip(t, &p).Clues)
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		_, err := solver.Solve(ctx, &p, solver.Options{})
		require.NoError(t, err)
	})
}
