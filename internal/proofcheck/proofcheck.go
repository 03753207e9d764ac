// Package proofcheck confirms that each step of an explanation follows from
// what it cites. It takes nothing from the solver but the Step type: it looks
// for a counter-example by brute force, with the model's own evaluator.
package proofcheck

import (
	"errors"
	"fmt"
	"slices"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// Steps checks that every premise is a given or an earlier mark, and that
// every mark follows from its step's clue and premises and the grid's own rules.
func Steps(p *model.Puzzle, steps []solver.Step, given ...model.Fact) error {
	known := slices.Clone(given)
	for _, step := range steps {
		if err := check(p, step, known); err != nil {
			return fmt.Errorf("step %s (%s): %w", step.Label, step.Text, err)
		}
		known = append(known, step.Marks...)
	}
	return nil
}

func check(p *model.Puzzle, step solver.Step, known []model.Fact) error {
	for _, premise := range step.Premises {
		if !slices.ContainsFunc(known, func(f model.Fact) bool { return same(f, premise) }) {
			return fmt.Errorf("the premise %q is no earlier mark", p.Say(formula(premise)))
		}
	}
	grounds, err := groundsOf(p, step)
	if err != nil {
		return err
	}
	if step.Impossible && satisfiable(p, grounds) {
		return errors.New("it is not impossible")
	}
	if err := Follow(p, grounds, step.Marks); err != nil {
		return err
	}
	return Follow(p, Formulas(step.Marks), step.Crossed)
}

// groundsOf lists what a step may use. A supposition's chain, once checked, gives the opposite of what it supposed.
func groundsOf(p *model.Puzzle, step solver.Step) ([]model.Formula, error) {
	grounds := Formulas(step.Premises)
	switch {
	case step.Technique == solver.Suppose:
		if step.Supposed == nil || len(step.Steps) == 0 || !step.Steps[len(step.Steps)-1].Impossible {
			return nil, errors.New("the supposition does not reach a dead end")
		}
		err := Steps(p, step.Steps, append(slices.Clone(step.Premises), *step.Supposed)...)
		return append(grounds, model.Not(formula(*step.Supposed))), err
	case step.Technique == solver.Search:
		for _, clue := range p.Clues {
			grounds = append(grounds, clue.Formula)
		}
	case step.Clue != solver.NoClue:
		grounds = append(grounds, p.Clues[step.Clue].Formula)
	}
	return grounds, nil
}

// Follow checks that each of some marks holds on every table on which the grounds do.
func Follow(p *model.Puzzle, grounds []model.Formula, marks []model.Fact) error {
	for _, mark := range marks {
		if satisfiable(p, append([]model.Formula{model.Not(formula(mark))}, grounds...)) {
			return fmt.Errorf("%q does not follow", p.Say(formula(mark)))
		}
	}
	return nil
}

// Formulas turns marks into grounds.
func Formulas(marks []model.Fact) (formulas []model.Formula) {
	for _, mark := range marks {
		formulas = append(formulas, formula(mark))
	}
	return formulas
}

func formula(f model.Fact) model.Formula { return model.Formula{Op: model.OpFact, Fact: f} }

func same(a, b model.Fact) bool {
	return a == b || a == model.Fact{Entity: b.Attribute, Attribute: b.Entity, Value: b.Value}
}
