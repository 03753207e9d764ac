package report

import (
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// provisional finds the cells that hold only at a guessed size: those that
// some solution with one more entity fills differently. Each search asks for
// a solution that breaks any cell still standing, so few are needed.
func provisional(ctx context.Context, p *model.Puzzle, certain model.Table, shown []int) []Cell {
	if !p.SizeGuessed || p.Size() >= model.MaxOptions {
		return nil
	}
	cells, claims := claimsOf(p, certain, shown)
	grown := withOneMore(p)
	grown.Questions, grown.AsksOnly = nil, false
	standing := slices.Clone(claims)
	for len(standing) > 0 {
		grown.Clues = append(slices.Clip(p.Clues), model.Clue{Formula: model.Not(model.And(standing...))})
		result, err := solver.Solve(ctx, grown, solver.Options{Brief: true})
		if err != nil || result.Status == Undecided {
			return cells // What is not proved stays provisional.
		} else if result.Status == Contradictory {
			break
		}
		standing = slices.DeleteFunc(standing, func(claim model.Formula) bool { return !grown.Holds(claim, result.Solutions[0]) })
	}
	var fallen []Cell
	for i, claim := range claims {
		if !slices.ContainsFunc(standing, func(other model.Formula) bool { return other.Fact == claim.Fact }) {
			fallen = append(fallen, cells[i])
		}
	}
	return fallen
}

// claimsOf gives the fact that each named cell states about the first option that names its row.
func claimsOf(p *model.Puzzle, certain model.Table, shown []int) (cells []Cell, claims []model.Formula) {
	for i, row := range certain {
		first := slices.IndexFunc(shown, func(c int) bool { return p.Categories[c].Kind == model.OneToOne && cell(p, row, c) != nil })
		for column, c := range shown {
			if first < 0 || column == first || cell(p, row, c) == nil || p.Categories[c].Kind == model.Variable {
				continue
			}
			entity := model.Ref{Category: shown[first], Option: row[shown[first]]}
			cells = append(cells, Cell{i, column})
			claims = append(claims, model.Is(entity, model.Ref{Category: c, Option: row[c]}))
		}
	}
	return cells, claims
}

// withOneMore returns p with one more entity, all of whose one-to-one options are
// unnamed. In an ordered category the new option comes one step past the greatest.
func withOneMore(p *model.Puzzle) *model.Puzzle {
	grown := *p
	grown.Categories = slices.Clone(p.Categories)
	for i, category := range grown.Categories {
		if category.Kind == model.OneToOne {
			grown.Categories[i].Options = append(slices.Clone(category.Options), model.Option{Value: nextValue(category)})
		}
	}
	return &grown
}

func nextValue(category model.Category) float64 {
	if !category.Ordered || len(category.Options) == 0 {
		return 0
	}
	var values []float64
	for _, option := range category.Options {
		values = append(values, option.Value)
	}
	slices.Sort(values)
	last := len(values) - 1
	if last == 0 || values[last] == values[last-1] {
		return values[last] + 1
	}
	return 2*values[last] - values[last-1]
}
