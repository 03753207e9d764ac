package model_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/nlsolve/nlsolve/internal/puzzletest"
	"github.com/nlsolve/nlsolve/model"
)

func ExamplePuzzle_Say() {
	p := &model.Puzzle{Categories: []model.Category{
		{Name: "people", Kind: model.OneToOne, Options: []model.Option{{Label: "Ann"}, {Label: "Bob"}}},
		{Name: "ages", Kind: model.OneToOne, Ordered: true, Options: []model.Option{{Label: "20", Value: 20}, {Label: "30", Value: 30}}},
	}}
	ann, bob := model.Ref{Category: 0, Option: 0}, model.Ref{Category: 0, Option: 1}
	older := model.Arithmetic(model.TermPlus, model.Value(bob, 1), model.Number(10))
	fmt.Println(p.Say(model.Compare(model.Value(ann, 1), model.Equal, older)))
	// Output: Ann's age is Bob's age plus 10.
}

func TestSay(t *testing.T) {
	p := puzzletest.Street()
	ref := func(label string) model.Ref { return puzzletest.Ref(p, label) }
	a, b, c := model.Is(ref("Ann"), ref("red")), model.Is(ref("Bob"), ref("20")), model.Is(ref("green"), ref("knave"))
	age, n := model.Value(ref("Ann"), 2), model.Number
	for want, f := range map[string]model.Formula{
		"Anything is possible.":                                                     model.True(),
		"Nothing is possible.":                                                      model.False(),
		"Ann is not red. Green is knave.":                                           model.And(model.Not(a), c),
		"Today is not Monday.":                                                      model.Not(model.Is(model.Whole, ref("Monday"))),
		"Ann is red or [Bob is 20 and green is knave].":                             model.Or(a, model.And(b, c)),
		"It is false that [Ann is red and Bob is 20].":                              model.Not(model.And(a, b)),
		"If Ann is red or Bob is 20, then green is knave.":                          model.If(model.Or(a, b), c),
		"If Ann is red, then [if Bob is 20, then Ann is red].":                      model.If(a, model.If(b, a)),
		"Ann is red if and only if [Bob is 20 or Ann is red].":                      model.Iff(a, model.Or(b, a)),
		"Ann is red or Bob is 20, but not both.":                                    model.Count(1, 1, a, b),
		"At most one of these is true: Ann is red; Bob is 20.":                      model.Count(0, 1, a, b),
		`Mr. Fox is "salt and pepper".`:                                             model.Is(ref("Mr. Fox"), ref("salt and pepper")),
		"Blue (hats) is the unnamed option (cars).":                                 model.Is(ref("blue"), ref("")),
		"Ann's rank by age is at least today's value.":                              model.Compare(model.Rank(ref("Ann"), 2), model.AtLeast, model.Value(model.Whole, 5)),
		"20 is not equal to Ann's age.":                                             model.Compare(n(20), model.NotEqual, age),
		"The gap between Ann's age and 30 is less than 2.5.":                        model.Compare(model.Arithmetic(model.TermGap, age, n(30)), model.Less, n(2.5)),
		"(Ann's age plus -1) modulo 7 is 5.":                                        model.Compare(model.Arithmetic(model.TermModulo, model.Arithmetic(model.TermPlus, age, n(-1)), n(7)), model.Equal, n(5)),
		"At least 2 of these are true: Ann is red; Bob is 20; green is knave.":      model.Count(2, 3, a, b, c),
		"Between 1 and 2 of these are true: Ann is red; Bob is 20; green is knave.": model.Count(1, 2, a, b, c),
	} {
		assert.Equal(t, want, p.Say(f))
	}
}

func TestSayChoosesThePlainerWording(t *testing.T) {
	p := puzzletest.Street()
	is := func(a, b string) model.Formula { return model.Is(puzzletest.Ref(p, a), puzzletest.Ref(p, b)) }
	ann, bob := model.Value(puzzletest.Ref(p, "Ann"), 2), model.Value(puzzletest.Ref(p, "Bob"), 2)
	ten := func(op model.TermOp, a, b model.Term) model.Formula {
		return model.Compare(model.Arithmetic(op, a, b), model.Equal, model.Number(10))
	}
	a, b := is("Ann", "red"), is("Bob", "20")
	for want, f := range map[string]model.Formula{
		"If Bob is 20, then Ann is 30 or red is 30.":                        model.Not(model.And(b, model.Not(is("30", "Ann")), model.Not(is("30", "red")))),
		"Ann is 20 or Ann is 30.":                                           model.Not(model.And(model.Not(is("Ann", "20")), model.Not(is("Ann", "30")))),
		"Ann is red or Bob is 20.":                                          model.And(model.Or(a, b), model.Or(b, a)),
		"The gap between Ann's age and Bob's age is 10.":                    model.And(ten(model.TermGap, ann, bob), ten(model.TermGap, bob, ann)),
		"If Ann is red, then Bob is 20. If Bob is 20, then Ann is red.":     model.And(model.If(a, b), model.If(b, a)),
		"Ann's age minus Bob's age is 10. Bob's age minus Ann's age is 10.": model.And(ten(model.TermMinus, ann, bob), ten(model.TermMinus, bob, ann)),
	} {
		assert.Equal(t, want, p.Say(f))
	}
}

func TestName(t *testing.T) {
	p := puzzletest.Street()
	p.Categories[2].Options = []model.Option{{}, {}, {Label: "Monday"}}
	p.Categories[4].Options[1].Label = "Knight"
	for want, r := range map[string]model.Ref{
		"Ann":                       {Category: 0, Option: 0},
		"salt and pepper":           {Category: 1, Option: 2},
		"blue (hats)":               {Category: 1, Option: 1},
		"the unnamed option (cars)": {Category: 3, Option: 2},
		"unnamed option 2 (ages)":   {Category: 2, Option: 1},
		"option 2 (roles)":          {Category: 4, Option: 1},
		"Monday":                    {Category: 2, Option: 2},
		"Monday (today)":            {Category: 5, Option: 0},
		"the puzzle":                model.Whole,
	} {
		assert.Equal(t, want, p.Name(r))
	}
}
