package model

import (
	"math"
	"slices"
)

// Table is a filled-in answer: Table[entity][category] is the index of that
// entity's option. Entity i has option i of the first category. A Variable
// category has the same option in every row.
type Table [][]int

// Row finds the entity that an option of a one-to-one category names. For
// Whole, any row serves. It is -1 when no row has the option.
func (t Table) Row(entity Ref) int {
	if entity == Whole {
		return 0
	}
	return slices.IndexFunc(t, func(row []int) bool { return row[entity.Category] == entity.Option })
}

// Satisfies reports whether t is a solution: it keeps the grid's own rules,
// and every clue holds on it. It shares no code with the solver, whose every
// answer it checks.
func (p *Puzzle) Satisfies(t Table) bool {
	if !p.wellFormed(t) {
		return false
	}
	for _, clue := range p.Clues {
		if !p.Holds(clue.Formula, t) {
			return false
		}
	}
	return true
}

func (p *Puzzle) wellFormed(t Table) bool {
	if len(t) != p.Size() || slices.ContainsFunc(t, func(row []int) bool { return len(row) != len(p.Categories) }) {
		return false
	}
	for c, category := range p.Categories {
		for i, row := range t {
			option := row[c]
			switch {
			case option < 0 || option >= len(category.Options),
				category.Kind == OneToOne && t.Row(Ref{c, option}) != i,
				category.Kind == Variable && option != t[0][c]:
				return false
			}
		}
	}
	return true
}

// Holds evaluates a formula on a finished table.
func (p *Puzzle) Holds(f Formula, t Table) bool {
	switch f.Op {
	case OpFact:
		has := t[t.Row(f.Fact.Entity)][f.Fact.Attribute.Category] == f.Fact.Attribute.Option
		return has == f.Fact.Value
	case OpCompare:
		return f.Relation.holds(p.number(f.Terms[0], t) - p.number(f.Terms[1], t))
	case OpIf:
		return !p.Holds(f.Args[0], t) || p.Holds(f.Args[1], t)
	}
	held := 0
	for _, arg := range f.Args {
		if p.Holds(arg, t) {
			held++
		}
	}
	switch f.Op {
	case OpNot:
		return held == 0
	case OpAnd:
		return held == len(f.Args)
	case OpOr:
		return held > 0
	case OpIff:
		return held != 1
	}
	return f.Min <= held && held <= f.Max
}

func (r Relation) holds(difference float64) bool {
	switch {
	case difference < -Tolerance:
		return r == Less || r == AtMost || r == NotEqual
	case difference > Tolerance:
		return r == Greater || r == AtLeast || r == NotEqual
	}
	return r == Equal || r == AtMost || r == AtLeast
}

func (p *Puzzle) number(term Term, t Table) float64 {
	switch term.Op {
	case TermNumber:
		return term.Number
	case TermValue:
		return p.Categories[term.Category].Options[t[t.Row(term.Entity)][term.Category]].Value
	case TermRank:
		return float64(p.Categories[term.Category].Rank(t[t.Row(term.Entity)][term.Category]))
	}
	a, b := p.number(term.Args[0], t), p.number(term.Args[1], t)
	switch term.Op {
	case TermPlus:
		return a + b
	case TermMinus:
		return a - b
	case TermTimes:
		return a * b
	case TermGap:
		return math.Abs(a - b)
	}
	return a - b*math.Floor(a/b+Tolerance)
}
