package solver

import (
	"errors"
	"fmt"

	"github.com/nlsolve/nlsolve/model"
)

// solvable refuses a puzzle whose categories cannot make a grid.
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
	return nil
}

// onGrid refuses a fact that is no cell of a puzzle's grid.
func onGrid(p *model.Puzzle, f model.Fact) error {
	kind := func(r model.Ref) model.Kind {
		if r.Category < 0 || r.Category >= len(p.Categories) || r.Option < 0 || r.Option >= len(p.Categories[r.Category].Options) {
			return ""
		}
		return p.Categories[r.Category].Kind
	}
	switch attribute := kind(f.Attribute); {
	case attribute == model.Variable && f.Entity == model.Whole,
		attribute != "" && kind(f.Entity) == model.OneToOne && f.Entity.Category != f.Attribute.Category:
		return nil
	}
	return fmt.Errorf("the grid has no cell for %v and %v", f.Entity, f.Attribute)
}
