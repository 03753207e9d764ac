package solver

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// solvable refuses a puzzle whose categories cannot make a grid, or whose formulas point outside it.
func solvable(p *model.Puzzle) error {
	switch {
	case p.Size() == 0:
		return errors.New("the puzzle has no categories to solve")
	case len(p.Categories) > model.MaxCategories:
		return &model.LimitError{What: "categories", Limit: model.MaxCategories}
	case p.Categories[0].Kind != model.OneToOne:
		return fmt.Errorf("the first category, %q, must be one-to-one", p.Categories[0].Name)
	}
	for _, category := range p.Categories {
		switch n := len(category.Options); {
		case n > model.MaxOptions:
			return &model.LimitError{What: "options in a category", Limit: model.MaxOptions}
		case n == 0, category.Kind == model.OneToOne && n != p.Size():
			return fmt.Errorf("category %q has %d options, but there are %d entities", category.Name, n, p.Size())
		}
	}
	for i := range p.Clues {
		if !onBoard(p, &p.Clues[i].Formula) {
			return fmt.Errorf("clue %s speaks of an option that the puzzle does not have", p.Clues[i].Label)
		}
	}
	for _, question := range p.Questions {
		if slices.ContainsFunc(question.Choices, func(c model.Choice) bool { return !onBoard(p, &c.When) }) {
			return fmt.Errorf("the question %q speaks of an option that the puzzle does not have", question.Text)
		}
	}
	return nil
}

// onBoard reports whether all that a formula reads is there to be read.
func onBoard(p *model.Puzzle, f *model.Formula) bool {
	ok := true
	walk(f, func(fact model.Fact) { ok = ok && canHave(p, fact.Entity, fact.Attribute) },
		func(t *model.Term) { ok = ok && canHave(p, t.Entity, model.Ref{Category: t.Category}) })
	return ok
}

func canHave(p *model.Puzzle, entity, attribute model.Ref) bool {
	kind := kindOf(p, attribute)
	return kind != "" && (kindOf(p, entity) == model.OneToOne || entity == model.Whole && kind == model.Variable)
}

// kindOf is the kind of an option's category, or empty if there is no such option.
func kindOf(p *model.Puzzle, r model.Ref) model.Kind {
	if r.Category < 0 || r.Category >= len(p.Categories) || r.Option < 0 || r.Option >= len(p.Categories[r.Category].Options) {
		return ""
	}
	return p.Categories[r.Category].Kind
}

// onGrid refuses a fact that is no cell of a puzzle's grid.
func onGrid(p *model.Puzzle, f model.Fact) error {
	if !canHave(p, f.Entity, f.Attribute) || f.Entity.Category == f.Attribute.Category {
		return fmt.Errorf("the grid has no cell for %v and %v", f.Entity, f.Attribute)
	}
	return nil
}
