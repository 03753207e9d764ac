package solver

import "github.com/nlsolve/nlsolve/model"

// A condition is a formula made ready to be read against a grid.
type condition interface {
	// may reports whether the marks still let the condition hold, and let it
	// fail. It may err towards yes until the grid is full.
	may(g *grid) (hold, fail bool)
	// enforce crosses out what cannot be if the condition has that value.
	enforce(g *grid, value bool)
}

// compiler turns formulas into conditions.
type compiler struct {
	*board
	// watched gathers the options whose lines the conditions read.
	watched []int
	// tables holds the comparisons worked out so far, by their shape.
	tables map[string]*pairTable
	shape  []byte
}

func (c *compiler) compile(f *model.Formula) condition {
	if l, options, ok := c.oneLine(f); ok {
		return c.among(l, options)
	}
	if f.Op == model.OpCompare {
		return c.comparison(f)
	}
	args := make([]condition, len(f.Args))
	for i := range f.Args {
		args[i] = c.compile(&f.Args[i])
	}
	switch f.Op {
	case model.OpNot:
		return denial{args[0]}
	case model.OpAnd:
		return &tally{args, len(args), len(args)}
	case model.OpOr:
		return &tally{args, 1, len(args)}
	case model.OpIf:
		return &tally{[]condition{denial{args[0]}, args[1]}, 1, 2}
	case model.OpIff:
		return denial{&tally{args, 1, 1}}
	}
	return &tally{args, f.Min, f.Max}
}

// oneLine recognises a fact, or a choice of facts in one line: "Ann is red or blue".
func (b *board) oneLine(f *model.Formula) (l line, options set, ok bool) {
	if f.Op == model.OpFact {
		l, options = b.line(f.Fact.Entity, f.Fact.Attribute.Category), only(f.Fact.Attribute.Option)
		if !f.Fact.Value {
			options ^= b.all[l.category]
		}
		return l, options, true
	}
	if f.Op != model.OpOr || len(f.Args) == 0 {
		return line{}, 0, false
	}
	for i := range f.Args {
		next, more, ok := b.oneLine(&f.Args[i])
		if !ok || i > 0 && next != l {
			return line{}, 0, false
		}
		l, options = next, options|more
	}
	return l, options, true
}

// among builds the condition that a line's O is one of some options.
func (c *compiler) among(l line, options set) condition {
	c.watched = append(c.watched, l.option)
	if owner := c.owner[l.option]; owner == l.category || c.linked[owner].has(l.category) {
		return &among{l, options}
	}
	// With no matrix for the two categories, the options are compared one by one.
	rest := c.all[l.category] &^ options
	if rest.count() < options.count() {
		return denial{c.among(l, rest)}
	}
	var parts []condition
	for i := range options.each {
		c.watched = append(c.watched, c.start[l.category]+i)
		parts = append(parts, &same{l.option, c.start[l.category] + i})
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return &tally{parts, 1, len(parts)}
}

// among says that a line's O is one of some options.
type among struct {
	line
	options set
}

func (a *among) may(g *grid) (hold, fail bool) {
	return g.at(a.line)&a.options != 0, g.at(a.line)&^a.options != 0
}

func (a *among) enforce(g *grid, value bool) {
	if value {
		g.narrow(a.option, a.category, a.options)
	} else {
		g.narrow(a.option, a.category, ^a.options)
	}
}

// same says that two options name one entity, by their places in the anchor.
type same struct {
	a, b int
}

func (s *same) may(g *grid) (hold, fail bool) {
	a, b := g.open(s.a, g.anchor), g.open(s.b, g.anchor)
	return a&b != 0, a != b || !a.single()
}

func (s *same) enforce(g *grid, value bool) {
	a, b := g.open(s.a, g.anchor), g.open(s.b, g.anchor)
	switch {
	case value:
		g.narrow(s.a, g.anchor, b)
		g.narrow(s.b, g.anchor, a)
	case a.single():
		g.narrow(s.b, g.anchor, ^a)
	case b.single():
		g.narrow(s.a, g.anchor, ^b)
	}
}

// denial says that a condition fails.
type denial struct {
	of condition
}

func (d denial) may(g *grid) (hold, fail bool) {
	fail, hold = d.of.may(g)
	return hold, fail
}

func (d denial) enforce(g *grid, value bool) { d.of.enforce(g, !value) }
