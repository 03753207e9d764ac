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
