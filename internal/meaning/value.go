package meaning

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

type kind int

const (
	numberKind kind = iota // Truth values are numbers, as in Python.
	noneKind
	sequenceKind
	setKind
)

// value is a Python value. A set's items are sorted and distinct.
type value struct {
	kind   kind
	number float64
	items  []value
}

// fault carries an error up from the depths of an evaluation, to Holds or Compile.
type fault struct{ error }

func fail(format string, args ...any) value { panic(fault{fmt.Errorf(format, args...)}) }

func catch(err *error) {
	switch caught := recover().(type) {
	case nil:
	case fault:
		*err = caught.error
	default:
		panic(caught)
	}
}

func number(n float64) value { return value{number: n} }

func truth(holds bool) value {
	if holds {
		return number(1)
	}
	return number(0)
}

func sequence(items []value) value { return value{kind: sequenceKind, items: items} }

func set(items []value) value {
	items = slices.SortedFunc(slices.Values(items), order)
	return value{kind: setKind, items: slices.CompactFunc(items, equal)}
}

func order(a, b value) int {
	return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(a.number, b.number), slices.CompareFunc(a.items, b.items, order))
}

func equal(a, b value) bool { return order(a, b) == 0 }

func (v value) isTrue() bool { return v.number != 0 || len(v.items) > 0 }

func (v value) asNumber() float64 {
	if v.kind == noneKind {
		fail("an option of the scale has no number")
	} else if v.kind != numberKind {
		fail("a collection is used as a number")
	}
	return v.number
}

func (v value) asItems() []value {
	if v.kind < sequenceKind {
		fail("a number is used as a collection")
	}
	return v.items
}

func (v value) has(item value) bool {
	return slices.ContainsFunc(v.asItems(), func(own value) bool { return equal(own, item) })
}

func (v value) at(index value) value {
	items, i := v.asItems(), index.asNumber()
	if size := float64(len(items)); v.kind == setKind || i != math.Trunc(i) || i < -size || i >= size {
		fail("there is no item [%g]", i)
	}
	return items[(int(i)+len(items))%len(items)]
}

// atMost is inclusion between sets, and order between anything else.
func atMost(a, b value) bool {
	switch {
	case a.kind == setKind && b.kind == setKind:
		return !slices.ContainsFunc(a.items, func(item value) bool { return !b.has(item) })
	case a.kind == sequenceKind && b.kind == sequenceKind:
		return order(a, b) <= 0
	}
	return a.asNumber() <= b.asNumber()
}

var relations = map[string]func(a, b value) bool{
	"==":    equal,
	"!=":    func(a, b value) bool { return !equal(a, b) },
	"<=":    atMost,
	">=":    func(a, b value) bool { return atMost(b, a) },
	"<":     func(a, b value) bool { return atMost(a, b) && !equal(a, b) },
	">":     func(a, b value) bool { return atMost(b, a) && !equal(a, b) },
	"in":    func(a, b value) bool { return b.has(a) },
	"notin": func(a, b value) bool { return !b.has(a) },
}

// operator works on numbers, and on sets too if it has a rule for which items to keep.
type operator struct {
	precedence int
	numbers    func(a, b float64) float64
	keeps      func(inA, inB bool) bool
}

var operators = map[string]operator{
	"|":  {1, func(a, b float64) float64 { return float64(int(a) | int(b)) }, func(a, b bool) bool { return a || b }},
	"^":  {2, func(a, b float64) float64 { return float64(int(a) ^ int(b)) }, func(a, b bool) bool { return a != b }},
	"&":  {3, func(a, b float64) float64 { return float64(int(a) & int(b)) }, func(a, b bool) bool { return a && b }},
	"+":  {4, func(a, b float64) float64 { return a + b }, nil},
	"-":  {4, func(a, b float64) float64 { return a - b }, func(a, b bool) bool { return a && !b }},
	"*":  {5, func(a, b float64) float64 { return a * b }, nil},
	"/":  {5, divide, nil},
	"//": {5, func(a, b float64) float64 { return math.Floor(divide(a, b)) }, nil},
	"%":  {5, func(a, b float64) float64 { return a - b*math.Floor(divide(a, b)) }, nil},
}

func divide(a, b float64) float64 {
	if b == 0 {
		fail("division by zero")
	}
	return a / b
}

func (op operator) apply(a, b value) value {
	if op.keeps == nil || a.kind != setKind || b.kind != setKind {
		return number(op.numbers(a.asNumber(), b.asNumber()))
	}
	return set(slices.DeleteFunc(slices.Concat(a.items, b.items), func(item value) bool { return !op.keeps(a.has(item), b.has(item)) }))
}

// functions get their one argument, or a sequence of them if there are several.
var functions = map[string]func(value) value{
	"abs":    func(v value) value { return number(math.Abs(v.asNumber())) },
	"int":    func(v value) value { return number(math.Trunc(v.asNumber())) },
	"round":  func(v value) value { return number(math.RoundToEven(v.asNumber())) },
	"len":    func(v value) value { return number(float64(len(v.asItems()))) },
	"set":    func(v value) value { return set(v.asItems()) },
	"sorted": sorted,
	"min":    func(v value) value { return sorted(v).at(number(0)) },
	"max":    func(v value) value { return sorted(v).at(number(-1)) },
	"any":    func(v value) value { return truth(slices.ContainsFunc(v.asItems(), value.isTrue)) },
	"all": func(v value) value {
		return truth(!slices.ContainsFunc(v.asItems(), func(item value) bool { return !item.isTrue() }))
	},
	"sum": func(v value) (total value) {
		for _, item := range v.asItems() {
			total.number += item.asNumber()
		}
		return total
	},
}

func sorted(v value) value { return sequence(slices.SortedFunc(slices.Values(v.asItems()), order)) }
