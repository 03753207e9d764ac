package meaning

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/alecthomas/participle/v2"
)

// The limits bound the depth of the parser's stack, and the work in nested loops.
const (
	maxBytes = 2000
	maxLoops = 3
)

// Meaning is a compiled expression.
type Meaning struct{ run code }

// code computes a value from the row of each option, followed by the variables of the loops that it is in.
type code func(slots []value) value

// Compile reads an expression. names gives the index, among the rows passed
// to Holds, of each name's row. scale is "v", with NaN for an option that has no number.
func Compile(expression string, names map[string]int, scale []float64) (m *Meaning, err error) {
	if len(expression) > maxBytes || strings.Count(expression, " for ") > maxLoops {
		return nil, fmt.Errorf("a meaning may have at most %d bytes and %d loops", maxBytes, maxLoops)
	}
	tree, err := parser().ParseString("", expression)
	if syntax, ok := errors.AsType[participle.Error](err); ok {
		if rest := expression[syntax.Position().Offset:]; rest != "" {
			return nil, fmt.Errorf("cannot read the meaning from %q on", rest)
		}
		return nil, errors.New("the meaning is not complete")
	} else if err != nil {
		return nil, err
	}
	values := make([]value, len(scale))
	for i, n := range scale {
		if values[i] = number(n); math.IsNaN(n) {
			values[i] = value{kind: noneKind}
		}
	}
	defer catch(&err)
	s := scope{rows: names, constants: map[string]value{"v": sequence(values), "True": truth(true), "False": truth(false)}}
	return &Meaning{s.conditional(tree)}, nil
}

// Holds evaluates the meaning on a table, given as the row of each option.
func (m *Meaning) Holds(rows []int) (holds bool, err error) {
	defer catch(&err)
	slots := make([]value, len(rows))
	for i, row := range rows {
		slots[i] = number(float64(row))
	}
	return m.run(slots).isTrue(), nil
}

type scope struct {
	rows      map[string]int
	constants map[string]value
	// loops names the loop variables, from the outermost.
	loops []string
}

func (s scope) conditional(c *conditional) code {
	then := s.disjunction(c.Then)
	if c.If == nil {
		return then
	}
	condition, otherwise := s.disjunction(c.If), s.conditional(c.Else)
	return func(slots []value) value {
		if condition(slots).isTrue() {
			return then(slots)
		}
		return otherwise(slots)
	}
}

func (s scope) disjunction(d *disjunction) code {
	return firstThatIs(true, compileAll(d.Parts, func(c *conjunction) code { return firstThatIs(false, compileAll(c.Parts, s.comparison)) }))
}

func compileAll[Node any](nodes []Node, compile func(Node) code) []code {
	codes := make([]code, len(nodes))
	for i, node := range nodes {
		codes[i] = compile(node)
	}
	return codes
}

// firstThatIs is Python's "or" for true and its "and" for false.
func firstThatIs(wanted bool, parts []code) code {
	return func(slots []value) (v value) {
		for _, part := range parts {
			if v = part(slots); v.isTrue() == wanted {
				break
			}
		}
		return v
	}
}

func (s scope) comparison(c *comparison) code {
	left := s.arithmetic(c.First)
	result := left
	if len(c.Links) > 0 {
		result = firstThatIs(false, compileAll(c.Links, func(l *link) code {
			a, related, b := left, relations[l.Operator], s.arithmetic(l.Right)
			left = b
			return func(slots []value) value { return truth(related(a(slots), b(slots))) }
		}))
	}
	for range c.Nots {
		result = then(result, func(v value) value { return truth(!v.isTrue()) })
	}
	return result
}

func then(first code, next func(value) value) code {
	return func(slots []value) value { return next(first(slots)) }
}

// arithmetic splits at the last of the operators that bind most loosely.
func (s scope) arithmetic(a *arithmetic) code {
	if len(a.Rest) == 0 {
		return s.operand(a.First)
	}
	split := 0
	for i, next := range a.Rest {
		if operators[next.Operator].precedence <= operators[a.Rest[split].Operator].precedence {
			split = i
		}
	}
	op := operators[a.Rest[split].Operator]
	left, right := s.arithmetic(&arithmetic{a.First, a.Rest[:split]}), s.arithmetic(&arithmetic{a.Rest[split].Right, a.Rest[split+1:]})
	return func(slots []value) value { return op.apply(left(slots), right(slots)) }
}

func (s scope) operand(o *operand) code {
	result := s.atom(o)
	for _, node := range o.Indexes {
		collection, index := result, s.conditional(node)
		result = func(slots []value) value { return collection(slots).at(index(slots)) }
	}
	for range o.Minuses {
		result = then(result, func(v value) value { return number(-v.asNumber()) })
	}
	return result
}

func (s scope) atom(o *operand) code {
	switch {
	case o.Number != nil:
		return func([]value) value { return number(*o.Number) }
	case o.Call != nil:
		if functions[o.Name] == nil {
			fail("%q is not one of the functions: %s", o.Name, strings.Join(slices.Sorted(maps.Keys(functions)), ", "))
		}
		return then(s.brackets(o.Call), functions[o.Name])
	case o.Brackets != nil:
		return s.brackets(o.Brackets)
	case o.List != nil:
		return s.items(o.List)
	case o.Set != nil:
		return then(s.items(o.Set), func(v value) value { return set(v.items) })
	}
	return s.name(o.Name)
}

func (s scope) name(name string) code {
	for i, variable := range slices.Backward(s.loops) {
		if variable == name {
			return func(slots []value) value { return slots[len(slots)-len(s.loops)+i] }
		}
	}
	if slot, ok := s.rows[name]; ok {
		return func(slots []value) value { return slots[slot] }
	}
	constant, ok := s.constants[name]
	if !ok {
		fail("%q in the meaning is not an option", name)
	}
	return func([]value) value { return constant }
}

// brackets only group a single item, and make a sequence of anything else.
func (s scope) brackets(list *items) code {
	if !list.Comma && list.Source == nil {
		return s.conditional(list.First)
	}
	return s.items(list)
}

func (s scope) items(list *items) code {
	if list.Source != nil {
		return s.loop(list)
	}
	parts := compileAll(append([]*conditional{list.First}, list.Rest...), s.conditional)
	return func(slots []value) value {
		values := make([]value, len(parts))
		for i, part := range parts {
			values[i] = part(slots)
		}
		return sequence(values)
	}
}

func (s scope) loop(list *items) code {
	if list.Comma {
		fail("a loop needs brackets of its own")
	}
	source := s.disjunction(list.Source)
	s.loops = append(slices.Clip(s.loops), list.Variable)
	item, filter := s.conditional(list.First), code(nil)
	if list.Filter != nil {
		filter = s.disjunction(list.Filter)
	}
	return func(slots []value) value {
		var values []value
		for _, each := range source(slots).asItems() {
			if inner := append(slices.Clip(slots), each); filter == nil || filter(inner).isTrue() {
				values = append(values, item(inner))
			}
		}
		return sequence(values)
	}
}
