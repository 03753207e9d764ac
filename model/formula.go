package model

import "slices"

// Fact is <entity, attribute> → bool: one cell of the grid, O or X.
//
// Entity is an option of a one-to-one category, or Whole when Attribute is an
// option of a Variable category.
type Fact struct {
	Entity    Ref
	Attribute Ref
	Value     bool
}

// Op is the operator at the top of a formula.
type Op string

// The operators of formulas.
const (
	OpFact    Op = "fact"    // Fact holds
	OpNot     Op = "not"     // Args[0] fails
	OpAnd     Op = "and"     // all Args hold; true when there are none
	OpOr      Op = "or"      // some of Args holds; false when there are none
	OpIf      Op = "if"      // Args[1] holds if Args[0] does
	OpIff     Op = "iff"     // Args[0] and Args[1] both hold or both fail
	OpCount   Op = "count"   // from Min to Max of Args hold
	OpCompare Op = "compare" // Terms[0] stands in Relation to Terms[1]
)

// Formula is a statement about a table. Build one with Is, And, Compare and their kin.
type Formula struct {
	Op       Op
	Fact     Fact
	Args     []Formula
	Min, Max int
	Relation Relation
	Terms    []Term
}

// True is the formula that always holds.
func True() Formula { return Formula{Op: OpAnd} }

// False is the formula that never holds.
func False() Formula { return Formula{Op: OpOr} }

// IsTrue reports whether f is True itself.
func (f Formula) IsTrue() bool { return f.Op == OpAnd && len(f.Args) == 0 }

// IsFalse reports whether f is False itself.
func (f Formula) IsFalse() bool { return f.Op == OpOr && len(f.Args) == 0 }

// Is says that an entity has an attribute. Two options of one category need
// no table to be told apart, so for them the result is True or False.
func Is(entity, attribute Ref) Formula {
	switch {
	case entity == attribute:
		return True()
	case entity.Category == attribute.Category:
		return False()
	}
	return Formula{Op: OpFact, Fact: Fact{Entity: entity, Attribute: attribute, Value: true}}
}

// Not says that f fails.
func Not(f Formula) Formula {
	switch {
	case f.IsTrue():
		return False()
	case f.IsFalse():
		return True()
	}
	switch f.Op {
	case OpFact:
		f.Fact.Value = !f.Fact.Value
		return f
	case OpNot:
		return f.Args[0]
	case OpCompare:
		f.Relation = opposites[f.Relation]
		return f
	case OpOr:
		denied := make([]Formula, len(f.Args))
		for i, arg := range f.Args {
			denied[i] = Not(arg)
		}
		return And(denied...)
	}
	return Formula{Op: OpNot, Args: []Formula{f}}
}

// And says that all of its arguments hold.
func And(args ...Formula) Formula { return join(OpAnd, OpOr, args) }

// Or says that at least one of its arguments holds.
func Or(args ...Formula) Formula { return join(OpOr, OpAnd, args) }

// join flattens nested uses of op. An empty dual decides the whole.
func join(op, dual Op, args []Formula) Formula {
	var last *Formula
	n := 0
	for i := range args {
		switch arg := &args[i]; {
		case arg.Op == dual && len(arg.Args) == 0:
			return *arg
		case arg.Op != op:
			last, n = arg, n+1
		case len(arg.Args) > 0:
			last, n = &arg.Args[0], n+len(arg.Args)
		}
	}
	if n == 1 {
		return *last
	}
	flat := slices.Grow([]Formula(nil), n)
	for i := range args {
		if args[i].Op == op {
			flat = append(flat, args[i].Args...)
		} else {
			flat = append(flat, args[i])
		}
	}
	return Formula{Op: op, Args: flat}
}

// If says that then holds whenever condition does.
func If(condition, then Formula) Formula {
	switch {
	case condition.IsTrue() || then.IsTrue():
		return then
	case condition.IsFalse() || then.IsFalse():
		return Not(condition)
	}
	return Formula{Op: OpIf, Args: []Formula{condition, then}}
}

// Iff says that a and b both hold or both fail.
func Iff(a, b Formula) Formula {
	switch {
	case a.IsTrue():
		return b
	case b.IsTrue():
		return a
	case a.IsFalse():
		return Not(b)
	case b.IsFalse():
		return Not(a)
	}
	return Formula{Op: OpIff, Args: []Formula{a, b}}
}

// Count says that from least to most of its arguments hold.
func Count(least, most int, args ...Formula) Formula {
	var open []Formula
	for _, arg := range args {
		if arg.IsTrue() {
			least, most = least-1, most-1
		} else if !arg.IsFalse() {
			open = append(open, arg)
		}
	}
	least, most = max(least, 0), min(most, len(open))
	switch {
	case least > most:
		return False()
	case least == 0 && most == len(open):
		return True()
	case least == len(open):
		return And(open...)
	case most == 0:
		return Not(Or(open...))
	case least == 1 && most == len(open):
		return Or(open...)
	}
	return Formula{Op: OpCount, Min: least, Max: most, Args: open}
}

// Conjuncts lists the parts of f that each hold by themselves.
func (f Formula) Conjuncts() []Formula {
	if f.Op == OpAnd {
		return f.Args
	}
	return []Formula{f}
}

// Facts lists the plain facts that f states outright.
func (f Formula) Facts() []Fact {
	var facts []Fact
	for _, part := range f.Conjuncts() {
		if part.Op == OpFact {
			facts = append(facts, part.Fact)
		}
	}
	return facts
}
