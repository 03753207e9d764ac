package model_test

import (
	"fmt"

	"github.com/nlsolve/nlsolve/model"
)

// A puzzle can be built without any text, and a table checked against it.
func Example() {
	p := &model.Puzzle{Categories: []model.Category{
		{Name: "people", Kind: model.OneToOne, Options: []model.Option{{Label: "Ann"}, {Label: "Bob"}}},
		{Name: "pets", Kind: model.OneToOne, Options: []model.Option{{Label: "cat"}, {Label: "dog"}}},
	}}
	ann, cat := model.Ref{Category: 0, Option: 0}, model.Ref{Category: 1, Option: 0}
	p.Clues = []model.Clue{{Label: "1", Formula: model.Not(model.Is(ann, cat))}}

	fmt.Println(p.Say(p.Clues[0].Formula))
	fmt.Println(p.Satisfies(model.Table{{0, 0}, {1, 1}}), p.Satisfies(model.Table{{0, 1}, {1, 0}}))
	// Output:
	// Ann is not cat.
	// false true
}
