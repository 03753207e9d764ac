package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// asp writes an answer set program. The option red of shoes is the term shoes("red").
type asp struct {
	program
	// names holds each category's predicate.
	names []string
	// parts counts the atoms that stand for parts of clues.
	parts int
	// out is where the clue in hand is being written.
	out *lines
	err error
}

func newASP(p *model.Puzzle) *asp {
	a := &asp{program: newProgram(p, "not row has is value rank part answer puzzle unnamed default")}
	a.names = mapped(p.Categories, func(c model.Category) string { return a.identifier(c.Name, "category", strings.ToLower) })
	return a
}

func writeASP(p *model.Puzzle, _ *solver.Result) ([]byte, error) {
	a := newASP(p)
	clues, err := a.clues(a.constrain)
	if err != nil {
		return nil, err
	}
	a.preface("clingo --project 0 FILE")
	for c := range p.Categories {
		a.category(c)
	}
	a.add("%% is(A, B): the entity that has the option A has the option B.")
	a.add("is(A, B) :- has(R, A), has(R, B).")
	if slices.ContainsFunc(p.Categories, func(c model.Category) bool { return c.Kind == model.Variable }) {
		a.add("is(puzzle, B) :- has(puzzle, B).")
	}
	a.gap()
	a.WriteString(clues)
	a.show()
	return a.bytes(), nil
}

func (a *asp) argument(r model.Ref) string {
	if label := distinctLabel(a.Categories[r.Category], r.Option); label != "" {
		return quoted(label)
	}
	return fmt.Sprintf("unnamed(%d)", r.Option+1)
}

func (a *asp) option(r model.Ref) string {
	if r == model.Whole {
		return "puzzle"
	}
	return a.names[r.Category] + "(" + a.argument(r) + ")"
}

func (a *asp) category(c int) {
	name, refs := a.names[c], a.refs(c)
	a.add("%s(%s).", name, strings.Join(mapped(refs, a.argument), "; "))
	switch kind := a.Categories[c].Kind; {
	case c == a.anchor:
		a.add("row(%[1]s(X)) :- %[1]s(X).", name)
		a.add("has(R, R) :- row(R).")
	case kind == model.Variable:
		a.add("1 { has(puzzle, %[1]s(X)) : %[1]s(X) } 1.", name)
	default:
		a.add("1 { has(R, %[1]s(X)) : %[1]s(X) } 1 :- row(R).", name)
		if kind == model.OneToOne {
			a.add("1 { has(R, %[1]s(X)) : row(R) } 1 :- %[1]s(X).", name)
		}
	}
	for _, m := range a.measures(c) {
		numbers, note := a.wholeNumbers(m)
		pairs := mapped(refs, func(r model.Ref) string { return a.option(r) + ", " + numbers[r.Option] })
		a.add("%s(%s).%s", m.op, strings.Join(pairs, "; "), note)
		a.add("%[1]s(A, %[2]s, N) :- is(A, %[2]s(X)), %[1]s(%[2]s(X), N).", m.op, name)
	}
	a.gap()
}

// show leaves out hidden categories and unnamed options, so that --project counts solutions as nlsolve does.
func (a *asp) show() {
	for _, c := range visible(a.Puzzle) {
		named := ""
		for _, r := range a.refs(c) {
			if a.Option(r).Label == "" {
				named += ", X != " + a.argument(r)
			}
		}
		if c != a.anchor {
			a.add("answer(R, %[1]s(X)) :- has(R, %[1]s(X))%[2]s.", a.names[c], named)
		}
	}
	a.add("#defined answer/2.")
	a.add("#show answer/2.")
}

// constrain rules out the answer sets in which f fails.
func (a *asp) constrain(out *lines, f model.Formula) error {
	a.out = out
	if f.Op == model.OpIff {
		left, right := a.literal(f.Args[0]), a.literal(f.Args[1])
		out.add(":- %s, %s.", left, negated(right))
		out.add(":- %s, %s.", negated(left), right)
		return a.err
	}
	for _, body := range a.bodies(model.Not(f)) {
		out.add(":- %s.", body)
	}
	return a.err
}

// bodies lists the bodies of rules of which one holds just when f does.
func (a *asp) bodies(f model.Formula) []string {
	switch {
	case f.IsTrue():
		return []string{"#true"}
	case f.Op == model.OpNot && f.Args[0].Op == model.OpIf:
		return a.bodies(model.And(f.Args[0].Args[0], model.Not(f.Args[0].Args[1])))
	}
	switch f.Op {
	case model.OpAnd:
		return []string{strings.Join(mapped(f.Args, a.literal), ", ")}
	case model.OpOr:
		return slices.Concat(mapped(f.Args, a.bodies)...)
	case model.OpIf:
		return a.bodies(model.Or(model.Not(f.Args[0]), f.Args[1]))
	case model.OpIff:
		left, right := a.literal(f.Args[0]), a.literal(f.Args[1])
		return []string{left + ", " + right, negated(left) + ", " + negated(right)}
	case model.OpCompare:
		return a.comparison(f)
	case model.OpCount:
		return []string{a.count(f)}
	}
	if f.Op == model.OpNot && f.Args[0].Op == model.OpCount {
		return []string{"not " + a.count(f.Args[0])}
	}
	return []string{a.literal(f)}
}

// literal is one atom, or its negation, that holds just when f does. Anything
// but a fact gets an atom of its own, defined by rules above the one that uses it.
func (a *asp) literal(f model.Formula) string {
	switch {
	case f.IsFalse():
		return "#false"
	case f.Op == model.OpNot:
		return negated(a.literal(f.Args[0]))
	case f.Op == model.OpFact && !f.Fact.Value:
		return negated(a.literal(model.Not(f)))
	case f.Op == model.OpFact:
		return fmt.Sprintf("is(%s, %s)", a.option(f.Fact.Entity), a.option(f.Fact.Attribute))
	}
	bodies := a.bodies(f)
	if len(bodies) == 0 {
		return "#false"
	}
	a.parts++
	for _, body := range bodies {
		a.out.add("part(%d) :- %s.", a.parts, body)
	}
	return fmt.Sprintf("part(%d)", a.parts)
}

func negated(literal string) string {
	if atom, ok := strings.CutPrefix(literal, "not "); ok {
		return atom
	}
	return "not " + literal
}

func (a *asp) count(f model.Formula) string {
	elements := make([]string, len(f.Args))
	for i, arg := range f.Args {
		elements[i] = strconv.Itoa(i+1) + " : " + a.literal(arg)
	}
	return fmt.Sprintf("%d #count { %s } %d", f.Min, strings.Join(elements, "; "), f.Max)
}

// comparison binds a variable to each value or rank, and then compares.
func (a *asp) comparison(f model.Formula) []string {
	var lookups, body []string
	text, facts, err := a.compare(f, dialect{gap: "|%s|", modulo: `%s \ %s`, operand: func(t model.Term) string {
		lookup := fmt.Sprintf("%s(%s, %s, ", t.Op, a.option(t.Entity), a.names[t.Category])
		if !slices.Contains(lookups, lookup) {
			lookups = append(lookups, lookup)
			body = append(body, fmt.Sprintf("%sN%d)", lookup, len(lookups)))
		}
		return fmt.Sprintf("N%d", slices.Index(lookups, lookup)+1)
	}})
	switch {
	case err != nil:
		a.err = err
		return nil
	case text == "":
		return a.bodies(facts)
	}
	return []string{strings.Join(append(body, text), ", ")}
}
