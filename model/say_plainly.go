package model

import "slices"

// These choose, among formulas of one meaning, the one that reads best.

// holderFirst turns "30 is Ann" into "Ann is 30".
func (p *Puzzle) holderFirst(fact Fact) Fact {
	if fact.Entity == Whole || !p.Categories[fact.Entity.Category].Ordered {
		return fact
	}
	if other := &p.Categories[fact.Attribute.Category]; other.Kind == OneToOne && !other.Ordered {
		fact.Entity, fact.Attribute = fact.Attribute, fact.Entity
	}
	return fact
}

// withoutDoubleNegative turns "it is false that [Bob is 20 and 30 is not Ann]", which is
// what "only" leaves, into "if Bob is 20, then 30 is Ann".
func withoutDoubleNegative(denial Formula) (Formula, bool) {
	parts := denial.Args[0].Conjuncts()
	from := len(parts)
	for from > 0 && parts[from-1].Op == OpFact && !parts[from-1].Fact.Value && parts[from-1].Fact.Entity == parts[len(parts)-1].Fact.Entity {
		from--
	}
	if from == len(parts) {
		return denial, false
	}
	return If(And(parts[:from]...), Or(listOf(parts[from:], Not)...)), true
}

// repeats reports whether a part was just said the other way round, as "the two women
// sit together" says it of each. It looks only a little way back, to take linear time.
func repeats(part Formula, earlier []Formula) bool {
	const lookBack = 16
	return slices.ContainsFunc(earlier[max(0, len(earlier)-lookBack):], func(other Formula) bool { return alike(part, other) })
}

func alike(f, g Formula) bool {
	return f.Op == g.Op && f.Fact == g.Fact && f.Min == g.Min && f.Max == g.Max && f.Relation == g.Relation &&
		slices.EqualFunc(f.Terms, g.Terms, alikeTerms) && alikeArgs(f.Args, g.Args, f.Op != OpIf, alike)
}

func alikeTerms(a, b Term) bool {
	return a.Op == b.Op && a.Number == b.Number && a.Entity == b.Entity && a.Category == b.Category &&
		alikeArgs(a.Args, b.Args, a.Op == TermGap, alikeTerms)
}

func alikeArgs[T any](a, b []T, swappable bool, same func(T, T) bool) bool {
	return slices.EqualFunc(a, b, same) || swappable && len(a) == 2 && len(b) == 2 && same(a[0], b[1]) && same(a[1], b[0])
}
