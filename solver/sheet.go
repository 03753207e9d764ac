package solver

import (
	"context"

	"github.com/nlsolve/nlsolve/model"
)

// mark is an O or an X in the cell of options a and b. Option a names an entity, or the whole.
type mark struct {
	a, b  int
	value bool
}

// mark puts a cell's options in their one order.
func (b *board) mark(x, y int, value bool) mark {
	if !b.naming.has(b.owner[x]) || b.oneToOne.has(b.owner[y]) && y < x {
		x, y = y, x
	}
	return mark{x, y, value}
}

func (b *board) markOf(f model.Fact) mark {
	return b.mark(b.line(f.Entity, f.Attribute.Category).option, b.number(f.Attribute), f.Value)
}

func (b *board) fact(m mark) model.Fact {
	return model.Fact{Entity: b.ref(m.a), Attribute: b.ref(m.b), Value: m.value}
}

func (b *board) formula(m mark) model.Formula {
	return model.Formula{Op: model.OpFact, Fact: b.fact(m)}
}

func (m mark) opposite() mark { return mark{m.a, m.b, !m.value} }

// put writes a mark. An O crosses out its row and its column.
func (g *grid) put(m mark) {
	if !m.value {
		g.narrow(m.a, g.owner[m.b], ^only(g.index(m.b)))
		return
	}
	g.narrow(m.a, g.owner[m.b], only(g.index(m.b)))
	if g.oneToOne.has(g.owner[m.b]) {
		g.narrow(m.b, g.owner[m.a], only(g.index(m.a)))
	}
}

// shows reports whether a cell is crossed out or, for an O, is the last of its row or column.
func (g *grid) shows(m mark) bool {
	row := g.open(m.a, g.owner[m.b])
	if !m.value {
		return !row.has(g.index(m.b))
	}
	return row == only(g.index(m.b)) || g.oneToOne.has(g.owner[m.b]) && g.open(m.b, g.owner[m.a]) == only(g.index(m.a))
}

// entry is a mark on a sheet, or the dead end that closes it, and where it came from.
type entry struct {
	mark
	site       site
	impossible bool
	// batch is the first of the entries that were found together with this one.
	batch int
	// trail is the length of the grid's trail before the entry.
	trail int
	// supposition is set when the mark was shown by supposing its opposite.
	supposition *deduction
}

const none = -1

// sheet is a grid with a matrix for every pair of categories, worked as a
// person works one: a technique at a time, with a record of each mark.
type sheet struct {
	*grid
	log []entry
	// xs and os hold one more than the place in the log of each X, by cell, and of each O, by line.
	xs, os []int32
	// scratch is a blank grid on which to see what a few marks give by themselves.
	scratch *grid
	parts   []part
	// ceiling is the hardest level of technique that has been needed so far.
	ceiling level
	// effort counts the sites tried, to bound the work of supposing.
	effort int
	ctx    context.Context
}

func newSheet(ctx context.Context, p *model.Puzzle, clues []int) *sheet {
	b := newBoard(p, 0, firstN(len(p.Categories)))
	s := &sheet{grid: newGrid(b), scratch: newGrid(b), ctx: ctx}
	s.xs, s.os = make([]int32, len(b.owner)*len(b.owner)), make([]int32, len(s.lines))
	c := &compiler{board: b}
	for _, clue := range clues {
		s.addParts(c, clue)
	}
	return s
}

// tick is the place in the log of a line's O, or none.
func (s *sheet) tick(l line) int { return int(s.os[l.option*s.width+l.category]) - 1 }

// cross is the place in the log of a cell's X, or none if it is blank or an O crossed it out.
func (s *sheet) cross(m mark) int { return int(s.xs[m.a*len(s.owner)+m.b]) - 1 }

// file notes where in the log a mark is.
func (s *sheet) file(m mark, place int32) {
	if !m.value {
		s.xs[m.a*len(s.owner)+m.b] = place
		return
	}
	s.os[m.a*s.width+s.owner[m.b]] = place
	if s.oneToOne.has(s.owner[m.b]) {
		s.os[m.b*s.width+s.owner[m.a]] = place
	}
}

// sources lists the entries that each give a mark: its own and, for an X, the Os of its row and column.
func (s *sheet) sources(m mark, into []int) []int {
	for _, at := range [2]int{s.tick(line{m.a, s.owner[m.b]}), s.tick(line{m.b, s.owner[m.a]})} {
		if at != none && m.value == (s.log[at].a == m.a && s.log[at].b == m.b) {
			into = append(into, at)
		}
	}
	if at := s.cross(m); !m.value && at != none {
		into = append(into, at)
	}
	return into
}

func (s *sheet) has(m mark) bool {
	var room [3]int
	return len(s.sources(m, room[:0])) > 0
}

// closed reports whether the marks have led to a dead end.
func (s *sheet) closed() bool { return len(s.log) > 0 && s.log[len(s.log)-1].impossible }

// record writes marks that were found together. If they leave some line empty, that closes the sheet.
func (s *sheet) record(at site, marks ...mark) {
	batch := len(s.log)
	for _, m := range marks {
		// An O whose cell a fellow mark has just crossed out is left for the site to fail on next time.
		if s.has(m) || m.value && s.has(m.opposite()) {
			continue
		}
		start := len(s.trail)
		s.log = append(s.log, entry{mark: m, site: at, batch: batch, trail: start})
		s.put(m)
		s.file(m, int32(len(s.log)))
		if s.failed {
			l, _ := s.emptied(start)
			s.close(site{technique: lastBlank, x: l.option, category: l.category})
			return
		}
	}
}

func (s *sheet) close(at site) {
	s.log = append(s.log, entry{site: at, impossible: true, batch: len(s.log), trail: len(s.trail)})
}

// emptied finds a line that has lost its last option since the trail had some length.
func (g *grid) emptied(since int) (line, bool) {
	for _, c := range g.trail[since:] {
		if c.after == 0 && g.naming.has(g.owner[c.option]) {
			return c.line(), true
		}
	}
	return line{}, false
}

// rewind takes back all but the first entries.
func (s *sheet) rewind(length int) {
	for i := len(s.log) - 1; i >= length; i-- {
		if e := s.log[i]; !e.impossible {
			s.file(e.mark, 0)
		}
		s.undo(s.log[i].trail)
	}
	s.log = s.log[:min(length, len(s.log))]
}

// try records what a technique finds at a site, and reports whether it found anything.
func (s *sheet) try(at site) bool {
	s.effort++
	start := len(s.trail)
	at.infer(s, s.grid)
	if s.failed {
		s.undo(start)
		s.close(at)
		return true
	}
	if at.technique == lastBlank {
		s.record(at, s.mark(at.x, s.start[at.category]+s.open(at.x, at.category).first(), true))
		return true
	}
	if len(s.trail) == start {
		return false
	}
	changes := append([]change(nil), s.trail[start:]...)
	s.undo(start)
	s.record(at, s.marksOf(at, changes)...)
	return true
}

// marksOf turns changes into marks: an O where the site names the option outright, and Xs elsewhere.
func (s *sheet) marksOf(at site, changes []change) []mark {
	var os, xs []mark
	for _, c := range changes {
		option, first := int(c.option), s.start[c.category]
		if c.after.single() && s.naming.has(s.owner[option]) && s.namesOutright(at, c.line()) {
			os = append(os, s.mark(option, first+c.after.first(), true))
		}
		for i := range (c.before &^ c.after).each {
			xs = append(xs, s.mark(option, first+i, false))
		}
	}
	return append(os, xs...)
}

// namesOutright reports whether a site leaves a line one option even without the line's own Xs.
func (s *sheet) namesOutright(at site, l line) bool {
	start, kept := len(s.trail), s.at(l)
	s.lines[l.option*s.width+l.category] = s.all[l.category]
	at.infer(s, s.grid)
	outright := s.at(l).single()
	s.undo(start)
	s.lines[l.option*s.width+l.category] = kept
	return outright
}

// advance applies the easiest technique that finds anything, up to a level.
func (s *sheet) advance(ceiling level) bool { return s.eachSite(ceiling, s.try) }

// eachSite offers the sites of the techniques up to a level, easiest first, and reports whether one was taken.
func (s *sheet) eachSite(ceiling level, take func(site) bool) (taken bool) {
	var t techniqueID
	offer := func(at site) bool {
		at.technique = t
		taken = take(at)
		return !taken
	}
	for ; t < suppose && !taken; t++ {
		if techniques[t].level <= ceiling {
			techniques[t].sites(s, offer)
		}
	}
	return taken
}
