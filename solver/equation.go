package solver

import (
	"math"

	"github.com/nlsolve/nlsolve/model"
)

// maxCombinations is how many ways of filling an equation's lines are tried
// one by one. Past it, only the least and greatest values are looked at.
const maxCombinations = 2048

// equation is a comparison that reads any number of lines.
type equation struct {
	left, right *term
	relation    model.Relation
	lines       []line
}

// term is a model.Term whose entities have become indexes into an equation's lines.
type term struct {
	op       model.TermOp
	number   float64
	line     int
	category *model.Category
	a, b     *term
}

func (t *term) of(option int) float64 {
	if t.op == model.TermRank {
		return float64(t.category.Rank(option))
	}
	return t.category.Options[option].Value
}

// value works the term out, given an option for each line.
func (t *term) value(picks []int) float64 {
	switch {
	case t.category != nil:
		return t.of(picks[t.line])
	case t.a == nil:
		return t.number
	}
	a, b := t.a.value(picks), t.b.value(picks)
	switch t.op {
	case model.TermPlus:
		return a + b
	case model.TermMinus:
		return a - b
	case model.TermTimes:
		return a * b
	case model.TermGap:
		return math.Abs(a - b)
	}
	return a - b*math.Floor(a/b+model.Tolerance)
}

// bounds gives numbers between which the term lies, given the open options of each line.
func (t *term) bounds(open []set) (low, high float64) {
	switch {
	case t.category != nil:
		low, high = math.Inf(1), math.Inf(-1)
		for i := range open[t.line].each {
			low, high = min(low, t.of(i)), max(high, t.of(i))
		}
		return low, high
	case t.a == nil:
		return t.number, t.number
	}
	a, A := t.a.bounds(open)
	b, B := t.b.bounds(open)
	switch t.op {
	case model.TermPlus:
		return a + b, A + B
	case model.TermMinus:
		return a - B, A - b
	case model.TermTimes:
		return min(a*b, a*B, A*b, A*B), max(a*b, a*B, A*b, A*B)
	case model.TermGap:
		return max(0, a-B, b-A), max(A-b, B-a)
	}
	return -math.MaxFloat32, math.MaxFloat32
}

func (e *equation) holds(picks []int) bool {
	difference := e.left.value(picks) - e.right.value(picks)
	hold, _ := e.allows(difference, difference)
	return hold
}

// allows tells what the relation can be when left minus right lies between two numbers.
func (e *equation) allows(low, high float64) (hold, fail bool) {
	less, greater := low < -model.Tolerance, high > model.Tolerance
	equal := !(low > model.Tolerance || high < -model.Tolerance)
	switch e.relation {
	case model.Less:
		return less, equal || greater
	case model.AtMost:
		return less || equal, greater
	case model.Greater:
		return greater, less || equal
	case model.AtLeast:
		return greater || equal, less
	case model.Equal:
		return equal, less || greater
	}
	return less || greater, equal
}

func (e *equation) roughly(open []set) (hold, fail bool) {
	a, A := e.left.bounds(open)
	b, B := e.right.bounds(open)
	return e.allows(a-B, A-b)
}

// openOptions reads the lines, and says whether their combinations are few enough to try.
func (e *equation) openOptions(g *grid) (open []set, few bool) {
	combinations := 1
	for _, l := range e.lines {
		open = append(open, g.at(l))
		combinations = min(combinations*g.at(l).count(), maxCombinations+1)
	}
	return open, combinations <= maxCombinations
}

// try visits each way of adding an open option of every further line to the picks, until visit returns false.
func (e *equation) try(g *grid, picks []int, visit func(picks []int) bool) bool {
	if len(picks) == len(e.lines) {
		return visit(picks)
	}
	next := e.lines[len(picks)]
	open := g.at(next)
	for i, pick := range picks {
		if g.apart(e.lines[i], next) {
			open &^= only(pick)
		}
	}
	for option := range open.each {
		if !e.try(g, append(picks, option), visit) {
			return false
		}
	}
	return true
}

func (e *equation) may(g *grid) (hold, fail bool) {
	if open, few := e.openOptions(g); !few {
		return e.roughly(open)
	}
	e.try(g, make([]int, 0, len(e.lines)), func(picks []int) bool {
		holds := e.holds(picks)
		hold, fail = hold || holds, fail || !holds
		return !hold || !fail
	})
	return hold, fail
}

func (e *equation) enforce(g *grid, value bool) {
	open, few := e.openOptions(g)
	keep, possible := make([]set, len(open)), !few
	if few {
		e.try(g, make([]int, 0, len(open)), func(picks []int) bool {
			if e.holds(picks) == value {
				possible = true
				for i, pick := range picks {
					keep[i] |= only(pick)
				}
			}
			return true
		})
	}
	for i, l := range e.lines {
		if !few {
			keep[i] = e.withinBounds(open, i, value)
		}
		g.narrow(l.option, l.category, keep[i])
	}
	g.failed = g.failed || !possible
}

// withinBounds finds the options of one line that the bounds of the others allow.
func (e *equation) withinBounds(open []set, line int, value bool) (keep set) {
	all := open[line]
	for option := range all.each {
		open[line] = only(option)
		if hold, fail := e.roughly(open); hold && value || fail && !value {
			keep |= only(option)
		}
	}
	open[line] = all
	return keep
}
