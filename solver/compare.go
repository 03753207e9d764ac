package solver

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// comparison builds the condition for two terms in a relation. One that
// reads one or two lines is worked out beforehand for all their options.
func (c *compiler) comparison(f *model.Formula) condition {
	c.shape = append(c.shape[:0], f.Relation...)
	sum := &equation{relation: f.Relation}
	sum.left, sum.right = c.term(&f.Terms[0], sum), c.term(&f.Terms[1], sum)
	for _, l := range sum.lines {
		c.watched = append(c.watched, l.option)
	}
	switch len(sum.lines) {
	case 1:
		var options set
		for i := range c.all[sum.lines[0].category].each {
			if sum.holds([]int{i}) {
				options |= only(i)
			}
		}
		return &among{sum.lines[0], options}
	case 2:
		return &pair{sum.lines[0], sum.lines[1], c.pairTable(sum)}
	}
	return sum
}

// term also adds the lines that it reads to the equation, and its form to the shape.
func (c *compiler) term(t *model.Term, sum *equation) *term {
	out := &term{op: t.Op, number: t.Number}
	c.shape = append(c.shape, t.Op...)
	switch t.Op {
	case model.TermNumber:
		c.shape = binary.LittleEndian.AppendUint64(c.shape, math.Float64bits(t.Number))
	case model.TermValue, model.TermRank:
		l := c.line(t.Entity, t.Category)
		if out.line = slices.Index(sum.lines, l); out.line < 0 {
			out.line, sum.lines = len(sum.lines), append(sum.lines, l)
		}
		out.category = &c.puzzle.Categories[t.Category]
		c.shape = append(c.shape, byte(out.line), byte(t.Category))
	default:
		out.a, out.b = c.term(&t.Args[0], sum), c.term(&t.Args[1], sum)
	}
	return out
}

// apart reports whether two lines cannot have their O on the same option.
func (b *board) apart(x, y line) bool {
	return x.category == y.category && b.oneToOne.has(x.category) && b.owner[x.option] == b.owner[y.option]
}

// pairTable holds, for each option of a first line, the options of a second
// with which a comparison holds, and those with which it fails.
type pairTable struct {
	holds, fails []set
}

func (c *compiler) pairTable(sum *equation) *pairTable {
	x, y := sum.lines[0], sum.lines[1]
	apart := c.apart(x, y)
	if apart {
		c.shape = append(c.shape, '!')
	}
	if table, ok := c.tables[string(c.shape)]; ok {
		return table
	}
	size := c.all[x.category].count()
	table := &pairTable{make([]set, size), make([]set, size)}
	for i := range size {
		for j := range c.all[y.category].each {
			switch {
			case apart && i == j:
			case sum.holds([]int{i, j}):
				table.holds[i] |= only(j)
			default:
				table.fails[i] |= only(j)
			}
		}
	}
	if c.tables == nil {
		c.tables = map[string]*pairTable{}
	}
	c.tables[string(c.shape)] = table
	return table
}

// pair is a comparison that reads two lines.
type pair struct {
	x, y line
	*pairTable
}

func (p *pair) may(g *grid) (hold, fail bool) {
	var holds, fails set
	for i := range g.at(p.x).each {
		holds, fails = holds|p.holds[i], fails|p.fails[i]
	}
	return holds&g.at(p.y) != 0, fails&g.at(p.y) != 0
}

func (p *pair) enforce(g *grid, value bool) {
	partners := p.holds
	if !value {
		partners = p.fails
	}
	var xs, ys set
	open := g.at(p.y)
	for i := range g.at(p.x).each {
		if fit := partners[i] & open; fit != 0 {
			xs, ys = xs|only(i), ys|fit
		}
	}
	g.narrow(p.x.option, p.x.category, xs)
	g.narrow(p.y.option, p.y.category, ys)
}
