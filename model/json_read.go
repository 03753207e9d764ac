package model

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// UnmarshalJSON reads what MarshalJSON writes. It refuses a newer version, an
// unknown field, and any puzzle that Validate refuses, and then leaves p as it was.
func (p *Puzzle) UnmarshalJSON(data []byte) error {
	in, err := decode(data)
	if err != nil {
		return err
	}
	var r jsonReader
	if r.puzzle(in); r.err != nil {
		return r.err
	}
	if err := r.Validate(); err != nil {
		return err
	}
	*p = r.Puzzle
	return nil
}

func decode(data []byte) (*puzzleJSON, error) {
	if len(data) > maxJSONBytes {
		return nil, &LimitError{What: "bytes of JSON", Limit: maxJSONBytes}
	}
	if err := countLists(data); err != nil {
		return nil, err
	}
	// The version comes next, as a newer one explains any other fault.
	var head struct {
		Version *int `json:"version"`
	}
	switch err := json.Unmarshal(data, &head); {
	case err != nil:
		return nil, explainJSON(data, err)
	case head.Version == nil || *head.Version < 1:
		return nil, fmt.Errorf(`this JSON is not a puzzle: it needs "version": %d`, jsonVersion)
	case *head.Version > jsonVersion:
		return nil, fmt.Errorf("this puzzle is version %d, and needs a newer nlsolve: this one reads up to version %d", *head.Version, jsonVersion)
	}
	in := &puzzleJSON{Family: "grid"}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(in); err != nil {
		return nil, explainJSON(data, err)
	}
	return in, nil
}

// countLists refuses too many clues or categories before they take up time or
// memory. It only counts commas: the decoding that follows explains any other fault.
func countLists(data []byte) error {
	var key []byte
	depth, items := 0, 0
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			start := i
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			if depth == 1 {
				key, items = data[start:min(i+1, len(data))], 1
			}
		case '{', '[':
			depth++
		case '}', ']':
			depth--
		case ',':
			if depth != 2 {
				continue
			}
			if items++; items == MaxCategories+1 && isKey(key, "categories") {
				return &LimitError{What: "categories", Limit: MaxCategories}
			} else if items == MaxClues+1 && isKey(key, "clues") {
				return &LimitError{What: "clues", Limit: MaxClues}
			}
		}
	}
	return nil
}

func isKey(quoted []byte, name string) bool {
	var key string
	return json.Unmarshal(quoted, &key) == nil && strings.EqualFold(key, name)
}

// explainJSON gives a line and a column for an offset, and JSON's names for Go's types.
func explainJSON(data []byte, err error) error {
	at := func(offset int64, message string) error {
		start := min(max(int(offset)-1, 0), len(data))
		place := NewProblem(string(data), Span{start, start}, message)
		return fmt.Errorf("line %d, column %d: %s", place.Line, place.Column, message)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return at(syntax.Offset, syntax.Error())
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		kinds := map[reflect.Kind]string{
			reflect.Bool: "true or false", reflect.Int: "a whole number", reflect.Float64: "a number",
			reflect.String: "a string", reflect.Slice: "a list", reflect.Struct: "an object",
		}
		field := cmp.Or(mistyped.Field, "the puzzle")
		return at(mistyped.Offset, fmt.Sprintf("%s should be %s, not this %s", field, kinds[mistyped.Type.Kind()], mistyped.Value))
	}
	return fmt.Errorf("this JSON is not a puzzle: %s", strings.TrimPrefix(err.Error(), "json: "))
}

// jsonReader builds a puzzle, and keeps the first fault that it meets.
type jsonReader struct {
	Puzzle
	// place names the category, clue or question being read.
	place string
	err   error
}

func (r *jsonReader) require(ok bool, format string, args ...any) bool {
	if !ok && r.err == nil {
		r.err = fmt.Errorf("%s: %s", r.place, fmt.Sprintf(format, args...))
	}
	return ok
}

// readList is nil for an empty list, as the puzzle's own lists are.
func readList[A, B any](items []A, convert func(A) B) []B {
	if len(items) == 0 {
		return nil
	}
	return listOf(items, convert)
}

func readStrings(items []string) []string { return append([]string(nil), items...) }

func (r *jsonReader) puzzle(in *puzzleJSON) {
	r.Puzzle = Puzzle{
		Title: in.Title, Text: in.Text, Family: in.Family, AsksOnly: in.AsksOnly, SizeGuessed: in.SizeGuessed,
		Assumptions: readStrings(in.Assumptions),
		Doubts:      readList(in.Doubts, func(d doubtJSON) Doubt { return Doubt(d) }),
		PassedOver:  readList(in.PassedOver, func(s spanJSON) Span { return Span(s) }),
		Problems:    readList(in.Problems, readProblem),
	}
	r.Categories = readList(in.Categories, r.category)
	// Each reference is looked up among the options, so their number is checked first.
	if r.err = cmp.Or(r.err, r.checkLimits()); r.err != nil {
		return
	}
	for i, clue := range in.Clues {
		r.Clues = append(r.Clues, r.clue(clue, i))
	}
	for i, question := range in.Questions {
		r.place = fmt.Sprintf("question %d", i+1)
		r.Questions = append(r.Questions, r.question(question))
	}
}

func (r *jsonReader) category(in categoryJSON) Category {
	r.place = fmt.Sprintf("category %q", in.Name)
	r.require(len(in.Values) == len(in.Options) || in.Values == nil && !in.Ordered,
		"it has %d options and %d values", len(in.Options), len(in.Values))
	options := make([]Option, len(in.Options))
	for i, label := range in.Options {
		if label != nil {
			options[i].Label = *label
		}
		if i < len(in.Values) {
			options[i].Value = in.Values[i]
		}
	}
	return Category{
		Name: in.Name, Kind: cmp.Or(in.Kind, OneToOne), Options: options, Ordered: in.Ordered, Unit: in.Unit,
		Cyclic: in.Cyclic, Position: in.Position, Hidden: in.Hidden, Guessed: in.Guessed,
	}
}

func (r *jsonReader) clue(in clueJSON, index int) Clue {
	clue := Clue{Label: strconv.Itoa(index + 1), Text: in.Text, Span: Span(in.Span), Constructions: readStrings(in.Constructions)}
	if in.Label != nil {
		clue.Label = *in.Label
	}
	r.place = fmt.Sprintf("clue %q", clue.Label)
	stated := And(readList(in.Facts, r.fact)...)
	if in.Formula == nil {
		r.require(in.Facts != nil || in.Problem != nil, `it needs a "formula" or "facts"`)
		clue.Formula = stated
	} else {
		clue.Formula = r.formula(*in.Formula)
		r.require(in.Facts == nil || slices.Equal(stated.Facts(), clue.Formula.Facts()),
			`its "facts" are not those of its "formula": change both, or remove one`)
	}
	if in.Problem != nil {
		clue.Problem = new(readProblem(*in.Problem))
	}
	if said := in.Statement; said != nil {
		clue.Statement = &Statement{
			Speaker: said.Speaker, Claim: r.formula(said.Claim),
			Truthful: r.formula(said.Truthful), Lying: r.formula(said.Lying),
		}
	}
	clue.Mentions = readList(in.Mentions, func(m mentionJSON) Mention {
		return Mention{Span: Span(m.Span), Option: r.option(m.Option)}
	})
	return clue
}

func (r *jsonReader) question(in questionJSON) Question {
	return Question{
		Text: in.Text, Span: Span(in.Span), Many: in.Many, Table: in.Table,
		Choices: readList(in.Choices, func(c choiceJSON) Choice { return Choice{Reply: c.Reply, When: r.formula(c.When)} }),
	}
}

func readProblem(in problemJSON) Problem {
	return Problem{Span(in.Span), in.Line, in.Column, in.Text, in.Message, in.Suggestion}
}

func (r *jsonReader) fact(in factJSON) Formula {
	r.require(in.Value != nil, `a fact needs a "value" of true or false`)
	fact := Fact{Entity: r.entity(in.Entity), Attribute: r.option(in.Attribute), Value: in.Value != nil && *in.Value}
	return Formula{Op: OpFact, Fact: fact}
}

// formula refuses a field that the operator would ignore: {"op": "or", "value": false} denies nothing.
func (r *jsonReader) formula(in formulaJSON) Formula {
	f := Formula{Op: in.Op, Relation: in.Relation, Args: readList(in.Args, r.formula), Terms: readList(in.Terms, r.term)}
	if in.Op == OpFact {
		f.Fact = r.fact(factJSON{in.Entity, in.Attribute, in.Value}).Fact
	}
	if in.Op == OpCount && r.require(in.Min != nil && in.Max != nil, `"count" needs a "min" and a "max"`) {
		f.Min, f.Max = *in.Min, *in.Max
	}
	r.require(in.Op == OpFact || in.Entity == nil && in.Attribute == nil && in.Value == nil,
		`only a "fact" has an "entity", an "attribute" and a "value", and this "op" is %q`, in.Op)
	r.require(in.Op == OpCount || in.Min == nil && in.Max == nil, `only "count" has a "min" and a "max"`)
	r.require(in.Op == OpCompare || in.Relation == "", `only "compare" has a "relation"`)
	r.require(in.Args != nil || in.Op != OpAnd && in.Op != OpOr, `"and" and "or" need "args"`)
	return f
}

func (r *jsonReader) term(in termJSON) Term {
	t := Term{Op: in.Op, Args: readList(in.Args, r.term)}
	if r.require((in.Op == TermNumber) == (in.Number != nil), `a term has a "number" just when its "op" is "number"`) && in.Number != nil {
		t.Number = *in.Number
	}
	if in.Op == TermValue || in.Op == TermRank {
		t.Entity, t.Category = r.entity(in.Entity), r.categoryRef(in.Category)
	} else {
		r.require(in.Entity == nil && in.Category == nil, `only "value" and "rank" have an "entity" and a "category"`)
	}
	return t
}

func (r *jsonReader) entity(in any) Ref {
	if in == nil {
		return Whole
	}
	return r.option(in)
}

func (r *jsonReader) option(in any) Ref {
	if label, ok := in.(string); ok {
		return r.only(r.labelled(label), label)
	}
	fields, _ := in.(map[string]any)
	if !r.require(len(fields) == 2 && fields["option"] != nil, `an option is a label, or an object with a "category" and an "option"`) {
		return Ref{}
	}
	category := r.categoryRef(fields["category"])
	if label, ok := fields["option"].(string); ok {
		return r.only(within(r.labelled(label), category), label)
	}
	return Ref{category, r.index(fields["option"], "an option")}
}

func (r *jsonReader) only(found []Ref, label string) Ref {
	if r.require(len(found) > 0, "there is no option %q", label) &&
		r.require(len(found) == 1, `several options are %q: give its "category", and its number if need be`, label) {
		return found[0]
	}
	return Ref{}
}

func (r *jsonReader) categoryRef(in any) int {
	name, ok := in.(string)
	if !ok {
		return r.index(in, "a category")
	}
	found := r.categoriesNamed(name)
	if r.require(len(found) > 0, "there is no category %q", name) &&
		r.require(len(found) == 1, "several categories are %q: give its number", name) {
		return found[0]
	}
	return 0
}

// index leaves it to Validate to see that there is such a category or option.
func (r *jsonReader) index(in any, what string) int {
	n, _ := in.(float64)
	if !r.require(n >= 1 && n <= MaxTextBytes && n == float64(int(n)), "%s is given by name, or by a whole number from 1", what) {
		return 0
	}
	return int(n) - 1
}
