package web

import (
	"context"
	"slices"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// resolve finds the cells that facts name, whichever of the two names comes first.
func resolve(p *model.Puzzle, facts []report.Fact) ([]model.Fact, error) {
	// A variable's option is known by the variable's name with its own, as two variables may share labels.
	named, strips := map[string]model.Ref{}, map[[2]string]model.Ref{}
	for c, category := range p.Categories {
		for _, option := range options(p, c) {
			if category.Kind == model.Variable {
				strips[[2]string{category.Name, p.Name(option)}] = option
			} else {
				named[p.Name(option)] = option
			}
		}
	}
	cell := func(first, second string) (model.Fact, bool) {
		if option, ok := strips[[2]string{first, second}]; ok {
			return model.Fact{Entity: model.Whole, Attribute: option}, true
		}
		entity, isEntity := named[first]
		attribute, isAttribute := named[second]
		ok := isEntity && isAttribute && entity.Category != attribute.Category && p.Categories[entity.Category].Kind == model.OneToOne
		return model.Fact{Entity: entity, Attribute: attribute}, ok
	}
	marks := make([]model.Fact, len(facts))
	for i, fact := range facts {
		mark, ok := cell(fact.Entity, fact.Attribute)
		if !ok {
			mark, ok = cell(fact.Attribute, fact.Entity)
		}
		if !ok {
			return nil, badf("mark %d: the grid has no cell for %q and %q", i+1, fact.Entity, fact.Attribute)
		}
		marks[i], marks[i].Value = mark, fact.Value
	}
	return marks, nil
}

// checkedMarks is the verdict on a user's marks. Nothing is judged unless the status is solved or ambiguous.
type checkedMarks struct {
	Version int           `json:"version"`
	Status  report.Status `json:"status"`
	Wrong   []report.Fact `json:"wrong"`
	// Complete says that no mark is wrong, and that they give all that the clues settle of the answer.
	Complete bool `json:"complete"`
}

func checkMarks(ctx context.Context, p *model.Puzzle, r request) (any, error) {
	checked := &checkedMarks{Version: report.Version, Status: report.Unread, Wrong: []report.Fact{}}
	if len(p.Unread()) > 0 {
		return checked, nil
	}
	marks, err := resolve(p, r.Marks)
	if err != nil {
		return nil, err
	}
	advice, err := solver.Hint(ctx, p, marks)
	if err != nil {
		return nil, err
	}
	checked.Status = advice.Status
	switch {
	case advice.Wrong != nil:
		wrong, err := wrongMarks(ctx, p, marks, *advice.Wrong)
		checked.Wrong = report.Facts(p, wrong)
		return checked, err
	case advice.Step != nil:
		if advice, err = solver.Hint(ctx, p, append(marks, linked(p, marks)...)); err != nil {
			return nil, err
		}
	}
	checked.Complete = len(marks) > 0 && advice.Step == nil && advice.Status != solver.Contradictory
	return checked, nil
}

// wrongMarks are those that the clues rule out, and the first that does not fit the marks before it.
func wrongMarks(ctx context.Context, p *model.Puzzle, marks []model.Fact, first model.Fact) ([]model.Fact, error) {
	known, err := solver.Known(ctx, p)
	ruledOut := map[model.Fact]bool{first: true}
	for _, fact := range known {
		ruledOut[model.Fact{Entity: fact.Entity, Attribute: fact.Attribute, Value: !fact.Value}] = true
		ruledOut[model.Fact{Entity: fact.Attribute, Attribute: fact.Entity, Value: !fact.Value}] = true
	}
	return slices.DeleteFunc(slices.Clone(marks), func(mark model.Fact) bool { return !ruledOut[mark] }), err
}

// linked gives the Os that follow from chains of Os: with Ann = red and red = 30
// the answer's row is full, and nobody should have to mark Ann = 30 to be done.
func linked(p *model.Puzzle, marks []model.Fact) []model.Fact {
	parent := map[model.Ref]model.Ref{}
	root := func(r model.Ref) model.Ref {
		for next, ok := parent[r]; ok; next, ok = parent[r] {
			r = next
		}
		return r
	}
	oneToOne := func(mark model.Fact) bool { return p.Categories[mark.Attribute.Category].Kind == model.OneToOne }
	for _, mark := range marks {
		if a, b := root(mark.Entity), root(mark.Attribute); mark.Value && oneToOne(mark) && a != b {
			parent[a] = b
		}
	}
	shares := map[[2]model.Ref]bool{}
	for _, mark := range marks {
		if mark.Value && !oneToOne(mark) {
			shares[[2]model.Ref{root(mark.Entity), mark.Attribute}] = true
		}
	}
	return slices.DeleteFunc(cells(p), func(cell model.Fact) bool {
		return root(cell.Entity) != root(cell.Attribute) && !shares[[2]model.Ref{root(cell.Entity), cell.Attribute}]
	})
}
