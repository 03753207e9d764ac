package export

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// miniZinc writes a model with an enum for each category. Its names start with
// a capital or hold an underscore, which keeps them clear of the language's own.
type miniZinc struct {
	program
	names []miniZincNames
	err   error
}

// miniZincNames are the identifiers of one category.
type miniZincNames struct {
	enum    string
	options []string
	// of gives an entity its option, and with gives an option its entity.
	of, with string
	labels   string
	measures map[model.TermOp]string
}

func writeMiniZinc(p *model.Puzzle, _ *solver.Result) ([]byte, error) {
	m := &miniZinc{program: newProgram(p, "")}
	m.names = mapped(p.Categories, m.name)
	clues, err := m.clues(func(out *lines, f model.Formula) error {
		out.add("constraint %s;", m.formula(f, false))
		return m.err
	})
	if err != nil {
		return nil, err
	}
	m.preface("minizinc --all-solutions FILE")
	m.add(`include "inverse.mzn";`)
	m.gap()
	for _, names := range m.names {
		m.add("enum %s = {%s};", names.enum, strings.Join(names.options, ", "))
	}
	m.gap()
	for c := range p.Categories {
		m.category(c)
	}
	m.WriteString(clues)
	m.add("solve satisfy;")
	m.gap()
	m.output()
	return m.bytes(), nil
}

func (m *miniZinc) name(c model.Category) miniZincNames {
	capital := func(s string) string { return strings.ToUpper(s[:1]) + s[1:] }
	enum := m.identifier(c.Name, "Category", capital)
	small := func(format string) string { return m.identifier(fmt.Sprintf(format, enum), "", strings.ToLower) }
	names := miniZincNames{
		enum: enum, of: small("%s_of"), with: small("with_%s"), labels: small("%s_label"),
		measures: map[model.TermOp]string{model.TermValue: small("%s_value"), model.TermRank: small("%s_rank")},
		options:  mapped(c.Options, func(o model.Option) string { return m.identifier(cmp.Or(o.Label, "unnamed"), enum, capital) }),
	}
	if c.Kind == model.Variable {
		names.of = small("the_%s")
	}
	return names
}

func (m *miniZinc) category(c int) {
	names, rows := m.names[c], m.names[m.anchor].enum
	switch kind := m.Categories[c].Kind; {
	case c == m.anchor:
	case kind == model.Variable:
		m.add("var %s: %s;", names.enum, names.of)
	default:
		m.add("array[%s] of var %s: %s;", rows, names.enum, names.of)
		if kind == model.OneToOne {
			m.add("array[%s] of var %s: %s;", names.enum, rows, names.with)
			m.add("constraint inverse(%s, %s);", names.of, names.with)
		}
	}
	for _, measure := range m.measures(c) {
		numbers, note := m.wholeNumbers(measure)
		m.add("array[%s] of int: %s = [%s];%s", names.enum, names.measures[measure.op], strings.Join(numbers, ", "), note)
	}
	m.gap()
}

// output leaves out hidden categories and unnamed options. MiniZinc drops an output that it has shown before.
func (m *miniZinc) output() {
	var cells []string
	for _, c := range visible(m.Puzzle) {
		names := m.names[c]
		labels := mapped(m.refs(c), func(r model.Ref) string {
			return quoted(cmp.Or(distinctLabel(m.Categories[c], r.Option), "?"))
		})
		m.add("array[%s] of string: %s = [%s];", names.enum, names.labels, strings.Join(labels, ", "))
		cells = append(cells, fmt.Sprintf("%s[fix(%s)]", names.labels, m.optionIn("row", c)))
	}
	m.add(`output [join("\t", [%s]) ++ "\n" | row in %s];`, strings.Join(cells, ", "), m.names[m.anchor].enum)
}

func (m *miniZinc) option(r model.Ref) string { return m.names[r.Category].options[r.Option] }

// row is the anchor's option for an entity.
func (m *miniZinc) row(entity model.Ref) string {
	switch {
	case entity == model.Whole:
		return ""
	case entity.Category == m.anchor:
		return m.option(entity)
	}
	return m.names[entity.Category].with + "[" + m.option(entity) + "]"
}

func (m *miniZinc) optionIn(row string, category int) string {
	switch {
	case category == m.anchor:
		return row
	case m.Categories[category].Kind == model.Variable:
		return m.names[category].of
	}
	return m.names[category].of + "[" + row + "]"
}

func (m *miniZinc) fact(fact model.Fact) string {
	relation := " = "
	if !fact.Value {
		relation = " != "
	}
	// Two rows compare more cheaply than an array indexed by a variable.
	if c := fact.Attribute.Category; m.Categories[c].Kind == model.OneToOne && fact.Entity.Category != m.anchor {
		return m.row(fact.Entity) + relation + m.row(fact.Attribute)
	}
	return m.optionIn(m.row(fact.Entity), fact.Attribute.Category) + relation + m.option(fact.Attribute)
}

var miniZincConnectives = map[model.Op]string{model.OpAnd: ` /\ `, model.OpOr: ` \/ `, model.OpIf: " -> ", model.OpIff: " <-> "}

// formula puts connectives in parentheses when they are nested in another.
func (m *miniZinc) formula(f model.Formula, nested bool) string {
	args := func(nested bool) []string {
		return mapped(f.Args, func(arg model.Formula) string { return m.formula(arg, nested) })
	}
	switch {
	case f.IsTrue() || f.IsFalse():
		return fmt.Sprint(f.IsTrue())
	case f.Op == model.OpFact:
		return m.fact(f.Fact)
	case f.Op == model.OpCompare:
		return m.comparison(f, nested)
	case f.Op == model.OpNot:
		return "not (" + args(false)[0] + ")"
	case f.Op == model.OpCount && f.Min == f.Max:
		return fmt.Sprintf("sum([%s]) = %d", strings.Join(args(false), ", "), f.Min)
	case f.Op == model.OpCount:
		return fmt.Sprintf("sum([%s]) in %d..%d", strings.Join(args(false), ", "), f.Min, f.Max)
	}
	text := strings.Join(args(true), miniZincConnectives[f.Op])
	if nested {
		return "(" + text + ")"
	}
	return text
}

func (m *miniZinc) comparison(f model.Formula, nested bool) string {
	text, facts, err := m.compare(f, dialect{gap: "abs(%s)", modulo: "%s mod %s", operand: func(t model.Term) string {
		option := m.optionIn(m.row(t.Entity), t.Category)
		if t.Entity.Category == t.Category {
			option = m.option(t.Entity)
		}
		return m.names[t.Category].measures[t.Op] + "[" + option + "]"
	}})
	if m.err = cmp.Or(m.err, err); err == nil && text == "" {
		return m.formula(facts, nested)
	}
	return text
}
