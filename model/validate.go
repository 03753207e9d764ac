package model

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

const (
	// maxMagnitude keeps whole numbers exact, and sums of them finite.
	maxMagnitude = 1e15
	// maxChain bounds "a plus b plus c", which nests without needing brackets.
	maxChain = 4 * MaxOptions
)

// Validate reports the first way in which p breaks the rules of this package: a
// reference to nothing, an ill-formed formula, a span outside the text, or a
// limit passed (a *LimitError). A puzzle built by hand should pass it before it
// is solved, said or evaluated.
func (p *Puzzle) Validate() error {
	if err := p.checkLimits(); err != nil {
		return err
	}
	if len(p.Categories) == 0 && len(p.Unread()) == 0 {
		return errors.New("the puzzle has no categories")
	}
	labels := make(map[string]bool, len(p.Clues))
	return first(
		each("category", p.Categories, p.checkCategory),
		func() error {
			for _, clue := range p.Clues {
				if labels[clue.Label] {
					return fmt.Errorf("two clues have the label %q", clue.Label)
				}
				labels[clue.Label] = true
				if err := p.checkClue(clue); err != nil {
					return fmt.Errorf("clue %q: %w", clue.Label, err)
				}
			}
			return nil
		},
		each("question", p.Questions, p.checkQuestion),
		each("problem", p.Problems, p.checkProblem),
		each("passage passed over", p.PassedOver, p.checkSpan),
		each("doubt", p.Doubts, func(doubt Doubt) error {
			for _, label := range slices.Concat(doubt.Clues, doubt.Clash) {
				if !labels[label] {
					return fmt.Errorf("no clue has the label %q", label)
				}
			}
			return nil
		}),
	)
}

// first runs checks in order, as each may rely on those before it.
func first(checks ...func() error) error {
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

// each checks a list, and numbers the item at fault from 1.
func each[T any](what string, items []T, check func(T) error) func() error {
	return func() error {
		for i, item := range items {
			if err := check(item); err != nil {
				return fmt.Errorf("%s %d: %w", what, i+1, err)
			}
		}
		return nil
	}
}

func (p *Puzzle) checkLimits() error {
	switch {
	case len(p.Categories) > MaxCategories:
		return &LimitError{What: "categories", Limit: MaxCategories}
	case slices.ContainsFunc(p.Categories, func(c Category) bool { return len(c.Options) > MaxOptions }):
		return &LimitError{What: "options in a category", Limit: MaxOptions}
	case len(p.Clues) > MaxClues:
		return &LimitError{What: "clues", Limit: MaxClues}
	case len(p.Questions) > MaxClues:
		return &LimitError{What: "questions", Limit: MaxClues}
	}
	return nil
}

func (p *Puzzle) checkCategory(c Category) error {
	switch lead := p.Categories[0]; {
	case c.Kind != OneToOne && c.Kind != Shared && c.Kind != Variable:
		return fmt.Errorf("the kind %q is none of %q, %q and %q", c.Kind, OneToOne, Shared, Variable)
	case lead.Kind != OneToOne || lead.Hidden:
		return errors.New("the first category must be one-to-one and not hidden")
	case len(c.Options) == 0:
		return fmt.Errorf("%q has no options", c.Name)
	case c.Kind == OneToOne && len(c.Options) != p.Size():
		return fmt.Errorf("%q has %d options, but %q has %d", c.Name, len(c.Options), lead.Name, p.Size())
	}
	return each("option", c.Options, func(option Option) error { return checkNumber(option.Value) })()
}

func checkNumber(n float64) error {
	if math.IsNaN(n) || math.Abs(n) > maxMagnitude {
		return fmt.Errorf("the number %g is not between %g and %g", n, -maxMagnitude, maxMagnitude)
	}
	return nil
}

func (p *Puzzle) checkSpan(span Span) error {
	if span.Start < 0 || span.Start > span.End || span.End > len(p.Text) {
		return fmt.Errorf("the span from %d to %d is not within the %d bytes of the text", span.Start, span.End, len(p.Text))
	}
	return nil
}

func (p *Puzzle) checkProblem(problem Problem) error {
	if min(problem.Line, problem.Column) < 0 || max(problem.Line, problem.Column) > len(p.Text)+1 {
		return fmt.Errorf("line %d, column %d is not within the text", problem.Line, problem.Column)
	}
	return p.checkSpan(problem.Span)
}

func (p *Puzzle) checkClue(clue Clue) error {
	if clue.Problem != nil {
		if !clue.Formula.IsTrue() {
			return errors.New("a clue that was not read cannot have a formula")
		}
		if err := p.checkProblem(*clue.Problem); err != nil {
			return err
		}
	}
	if said := clue.Statement; said != nil {
		for _, part := range []Formula{said.Claim, said.Truthful, said.Lying} {
			if err := p.checkFormula(part, 0); err != nil {
				return fmt.Errorf("statement: %w", err)
			}
		}
	}
	return first(
		func() error { return p.checkSpan(clue.Span) },
		func() error { return p.checkFormula(clue.Formula, 0) },
		each("mention", clue.Mentions, func(mention Mention) error {
			if err := p.checkRef(mention.Option); err != nil {
				return err
			}
			return p.checkSpan(mention.Span)
		}),
	)
}

func (p *Puzzle) checkQuestion(question Question) error {
	if err := p.checkSpan(question.Span); err != nil {
		return err
	}
	return each("choice", question.Choices, func(choice Choice) error { return p.checkFormula(choice.When, 0) })()
}

func (p *Puzzle) checkRef(r Ref) error {
	switch {
	case r.Category < 0 || r.Category >= len(p.Categories):
		return fmt.Errorf("there is no category %d", r.Category+1)
	case r.Option < 0 || r.Option >= len(p.Categories[r.Category].Options):
		return fmt.Errorf("%q has no option %d", p.Categories[r.Category].Name, r.Option+1)
	}
	return nil
}

// checkOwner checks that an entity can have an option of a category.
func (p *Puzzle) checkOwner(entity Ref, category int) error {
	if err := p.checkRef(Ref{Category: category}); err != nil {
		return err
	}
	switch c := p.Categories[category]; {
	case c.Kind == Variable && entity == Whole:
		return nil
	case c.Kind == Variable:
		return fmt.Errorf("%q is a variable, which belongs to no entity", c.Name)
	case entity == Whole:
		return fmt.Errorf("%q is not a variable, so it needs an entity", c.Name)
	}
	if err := p.checkRef(entity); err != nil {
		return err
	}
	if c := p.Categories[entity.Category]; c.Kind != OneToOne {
		return fmt.Errorf("%q names no entity, because %q is not one-to-one", p.Name(entity), c.Name)
	}
	return nil
}

func (p *Puzzle) checkFact(fact Fact) error {
	if err := p.checkRef(fact.Attribute); err != nil {
		return err
	}
	if fact.Entity.Category == fact.Attribute.Category {
		return fmt.Errorf("a fact joins two categories, but both of its options are of %q", p.Categories[fact.Entity.Category].Name)
	}
	return p.checkOwner(fact.Entity, fact.Attribute.Category)
}

func tooDeep() error { return &LimitError{What: "levels of nesting", Limit: MaxNesting} }

func checkArity(op, parts string, got, want int) error {
	if got != want {
		return fmt.Errorf("%q takes %d in %q, not %d", op, want, parts, got)
	}
	return nil
}

func (p *Puzzle) checkFormula(f Formula, depth int) error {
	if depth > MaxNesting {
		return tooDeep()
	}
	args, terms := len(f.Args), 0
	var err error
	switch f.Op {
	case OpAnd, OpOr:
	case OpFact:
		args, err = 0, p.checkFact(f.Fact)
	case OpNot:
		args = 1
	case OpIf, OpIff:
		args = 2
	case OpCount:
		if f.Min < 0 || f.Min > f.Max || f.Max > args {
			err = fmt.Errorf("from %d to %d of %d formulas cannot be counted", f.Min, f.Max, args)
		}
	case OpCompare:
		args, terms = 0, 2
		if _, known := opposites[f.Relation]; !known {
			err = fmt.Errorf("the relation %q is none of =, !=, <, <=, > and >=", f.Relation)
		}
	default:
		err = fmt.Errorf("%q is not an operator of formulas", f.Op)
	}
	if err == nil {
		err = checkArity(string(f.Op), "args", len(f.Args), args)
	}
	if err == nil {
		err = checkArity(string(f.Op), "terms", len(f.Terms), terms)
	}
	for i := 0; err == nil && i < args; i++ {
		err = p.checkFormula(f.Args[i], depth+1)
	}
	for i := 0; err == nil && i < terms; i++ {
		err = p.checkTerm(f.Terms[i], depth, 0)
	}
	return err
}

func (p *Puzzle) checkTerm(t Term, depth, chain int) error {
	switch {
	case depth > MaxNesting:
		return tooDeep()
	case chain > maxChain:
		return &LimitError{What: "terms in a sum", Limit: maxChain}
	}
	switch t.Op {
	case TermNumber, TermValue, TermRank:
		return p.checkOperand(t)
	case TermPlus, TermMinus, TermTimes, TermGap, TermModulo:
	default:
		return fmt.Errorf("%q is not an operator of terms", t.Op)
	}
	if err := checkArity(string(t.Op), "args", len(t.Args), 2); err != nil {
		return err
	}
	left, right := t.Args[0], t.Args[1]
	if t.Op == TermModulo && (right.Op != TermNumber || right.Number < Tolerance) {
		return errors.New(`"modulo" takes a positive number as its second term`)
	}
	if err := p.checkTerm(right, depth+1, chain); err != nil {
		return err
	}
	if t.isSum() && left.isSum() {
		return p.checkTerm(left, depth, chain+1)
	}
	return p.checkTerm(left, depth+1, chain)
}

func (t Term) isSum() bool { return t.Op == TermPlus || t.Op == TermMinus }

func (p *Puzzle) checkOperand(t Term) error {
	if err := checkArity(string(t.Op), "args", len(t.Args), 0); err != nil {
		return err
	}
	if t.Op == TermNumber {
		return checkNumber(t.Number)
	}
	if err := p.checkOwner(t.Entity, t.Category); err != nil {
		return err
	}
	if c := p.Categories[t.Category]; !c.Ordered {
		return fmt.Errorf("%q is not ordered, so its options have no %s", c.Name, t.Op)
	}
	return nil
}
