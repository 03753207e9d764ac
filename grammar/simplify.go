package grammar

import (
	"reflect"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// simplified rewrites a clue's formula as a person would note it down: with
// plain facts where they will do, and nothing said twice.
func (s *scene) simplified(f model.Formula) model.Formula {
	f = s.asFacts(f)
	kept := make([]model.Formula, 0, 4)
	for _, part := range f.Conjuncts() {
		if !slices.ContainsFunc(kept, func(other model.Formula) bool { return sameFormula(part, other) }) && !impliedApart(part, f) {
			kept = append(kept, part)
		}
	}
	return model.And(kept...)
}

func sameFormula(f, g model.Formula) bool {
	if a, b := f.Fact, g.Fact; f.Op == model.OpFact {
		return g.Op == model.OpFact && (a == b || a == model.Fact{Entity: b.Attribute, Attribute: b.Entity, Value: b.Value})
	}
	return f.Op == g.Op && reflect.DeepEqual(f, g)
}

// optionOf is the other side of a fact about an entity, or Whole if it is not about it.
func optionOf(fact model.Fact, who model.Ref) model.Ref {
	switch who {
	case fact.Entity:
		return fact.Attribute
	case fact.Attribute:
		return fact.Entity
	}
	return model.Whole
}

// appendLookUps adds the values and ranks that a formula looks up.
func appendLookUps(found []model.Term, f *model.Formula) []model.Term {
	found = appendLeaves(found, f.Terms)
	for i := range f.Args {
		found = appendLookUps(found, &f.Args[i])
	}
	return found
}

func appendLeaves(found, terms []model.Term) []model.Term {
	for _, term := range terms {
		if term.Op == model.TermValue || term.Op == model.TermRank {
			found = append(found, term)
		}
		found = appendLeaves(found, term.Args)
	}
	return found
}

// hasFact reports whether any fact inside a formula passes a test.
func hasFact(f model.Formula, test func(model.Fact) bool) bool {
	return f.Op == model.OpFact && test(f.Fact) || slices.ContainsFunc(f.Args, func(arg model.Formula) bool { return hasFact(arg, test) })
}

// asFacts turns what only bounds one entity on one scale into the options that it may have.
func (s *scene) asFacts(f model.Formula) model.Formula {
	terms := appendLookUps(make([]model.Term, 0, 4), &f)
	if len(terms) == 0 {
		return f
	}
	who, c := terms[0].Entity, terms[0].Category
	if hasFact(f, func(fact model.Fact) bool { return optionOf(fact, who).Category != c }) || s.puzzle.Categories[c].Hidden || slices.ContainsFunc(terms, func(t model.Term) bool { return t.Entity != who || t.Category != c }) {
		return rebuilt(f, s.asFacts)
	}
	var allowed, excluded []model.Formula
	for _, option := range s.options(c) {
		if s.holdsAt(f, option).IsTrue() {
			allowed = append(allowed, model.Is(who, option))
		} else {
			excluded = append(excluded, model.Not(model.Is(who, option)))
		}
	}
	if len(allowed) <= 1 {
		return model.Or(allowed...)
	}
	return model.And(excluded...)
}

// holdsAt works out a formula about one entity's place on a scale, given its option.
func (s *scene) holdsAt(f model.Formula, option model.Ref) model.Formula {
	if f.Op == model.OpFact {
		if (f.Fact.Attribute == option || f.Fact.Entity == option) == f.Fact.Value {
			return model.True()
		}
		return model.False()
	}
	if f.Op != model.OpCompare {
		return rebuilt(f, func(arg model.Formula) model.Formula { return s.holdsAt(arg, option) })
	}
	at := func(t model.Term) model.Term {
		if t.Op == model.TermRank {
			return model.Number(float64(s.puzzle.Categories[option.Category].Rank(option.Option)))
		}
		return model.Number(s.puzzle.Option(option).Value)
	}
	return compare(substituted(f.Terms[0], at), f.Relation, substituted(f.Terms[1], at))
}

// substituted replaces the values and ranks in a term.
func substituted(t model.Term, with func(model.Term) model.Term) model.Term {
	switch {
	case t.Op == model.TermNumber:
		return t
	case len(t.Args) == 2:
		return arithmetic(t.Op, substituted(t.Args[0], with), substituted(t.Args[1], with))
	}
	return with(t)
}

// rebuilt makes a formula again from changed arguments.
func rebuilt(f model.Formula, change func(model.Formula) model.Formula) model.Formula {
	if len(f.Args) == 0 {
		return f
	}
	args := make([]model.Formula, len(f.Args))
	for i, arg := range f.Args {
		args[i] = change(arg)
	}
	switch f.Op {
	case model.OpNot:
		return model.Not(args[0])
	case model.OpAnd:
		return model.And(args...)
	case model.OpOr:
		return model.Or(args...)
	case model.OpIf:
		return model.If(args[0], args[1])
	case model.OpIff:
		return model.Iff(args[0], args[1])
	case model.OpCount:
		return model.Count(f.Min, f.Max, args...)
	}
	return f
}

// impliedApart reports whether part only says that two entities differ, as a comparison in f already does.
func impliedApart(part, f model.Formula) bool {
	if part.Op != model.OpFact || part.Fact.Value {
		return false
	}
	a, b := part.Fact.Entity, part.Fact.Attribute
	return slices.ContainsFunc(f.Conjuncts(), func(other model.Formula) bool {
		if other.Op != model.OpCompare {
			return false
		}
		terms := appendLeaves(make([]model.Term, 0, 2), other.Terms)
		if len(terms) != 2 || terms[0].Category != terms[1].Category || (terms[0].Entity != a || terms[1].Entity != b) && (terms[0].Entity != b || terms[1].Entity != a) {
			return false
		}
		// The terms are straight lines, so two points show whether equal values could ever do.
		gaps := [2]float64{}
		for i := range gaps {
			same := func(model.Term) model.Term { return model.Number(float64(i)) }
			left, right := substituted(other.Terms[0], same), substituted(other.Terms[1], same)
			if gaps[i] = left.Number - right.Number; compare(left, other.Relation, right).IsTrue() {
				return false
			}
		}
		return gaps[0] == gaps[1]
	})
}
