package solver

import (
	"cmp"
	"slices"
)

// deduction is a step before it is numbered and put into words.
type deduction struct {
	site
	marks      []mark
	impossible bool
	grounds    []ground
	// chain leads from the opposite of the one mark to a dead end.
	chain []*deduction
}

// ground is a cell that a deduction reads, and the earlier mark that filled it.
type ground struct {
	mark
	// subject is the option in whose line the cell was read.
	subject int
	cause   mark
	// entry is the cause's place in the log.
	entry int
}

// justifier works back from the marks that are wanted to those that they rest on.
type justifier struct {
	*sheet
	needed []bool
}

// justify returns the deductions that lead to some entries, leaving out all
// others, and rewinds the sheet to its first entries, which are taken as known.
func (s *sheet) justify(known int, wanted []int) []*deduction {
	j := justifier{s, make([]bool, len(s.log))}
	for _, at := range wanted {
		j.needed[at] = true
	}
	for at := range known {
		j.needed[at] = true
	}
	var found []*deduction
	for entries := slices.Clone(s.log); len(entries) > known && s.ctx.Err() == nil; entries = entries[:len(entries)-1] {
		e := entries[len(entries)-1]
		if !j.needed[len(entries)-1] {
			continue
		}
		s.rewind(e.batch)
		d := j.bestDeduction(e)
		for _, g := range d.grounds {
			j.needed[g.entry] = true
		}
		found = append(found, d)
	}
	s.rewind(known)
	slices.Reverse(found)
	return s.gather(found)
}

// bestDeduction looks for the way to an entry that needs the fewest further
// marks. It may not be the way that it was first found.
func (j justifier) bestDeduction(e entry) *deduction {
	if e.supposition != nil {
		return e.supposition
	}
	best := j.deduce(e, e.site)
	if e.impossible || len(best.grounds) == 0 {
		return best
	}
	j.eachSite(min(j.ceiling, medium), func(at site) bool {
		if at != e.site && j.mayGive(at, e.mark) {
			if d := j.deduce(e, at); d != nil && j.cost(d) < j.cost(best) {
				best = d
			}
		}
		return false
	})
	return best
}

// mayGive is a quick test that spares most sites the search for grounds.
func (j justifier) mayGive(at site, m mark) bool {
	if !m.value {
		return j.gives(j.grid, at, entry{mark: m})
	}
	if at.part == 0 {
		return at.technique <= transposition && slices.ContainsFunc(at.reads(j.sheet), func(l line) bool { return j.inLine(m, l) })
	}
	return slices.ContainsFunc(j.partAt(at).lines, func(l line) bool { return j.inLine(m, l) })
}

func (b *board) inLine(m mark, l line) bool {
	return l == line{m.a, b.owner[m.b]} || l == line{m.b, b.owner[m.a]}
}

// sharesLine reports whether a mark is in a line that an O fills.
func (b *board) sharesLine(m, o mark) bool {
	return b.inLine(m, line{o.a, b.owner[o.b]}) || b.oneToOne.has(b.owner[o.b]) && b.inLine(m, line{o.b, b.owner[o.a]})
}

// cost guesses how much a deduction adds to the reader's work.
func (j justifier) cost(d *deduction) int {
	cost := int(d.technique)
	for i, g := range d.grounds {
		switch {
		case slices.ContainsFunc(d.grounds[:i], func(h ground) bool { return h.entry == g.entry }):
		case j.needed[g.entry]:
			cost += 8
		case j.log[g.entry].site.technique == directFact:
			cost += 16
		default:
			cost += 28
		}
	}
	return cost
}

// gives reports whether a site leads to an entry on a grid.
func (s *sheet) gives(g *grid, at site, e entry) bool {
	if g.failed {
		return e.impossible
	}
	start := len(g.trail)
	at.infer(s, g)
	gives := g.failed == e.impossible && (e.impossible || g.shows(e.mark))
	g.undo(start)
	return gives
}

// deduce finds grounds for an entry at a site, of which none can be spared. It is nil if the site does not give the entry.
func (j justifier) deduce(e entry, at site) *deduction {
	d := &deduction{site: at, impossible: e.impossible}
	if !e.impossible {
		d.marks = []mark{e.mark}
	}
	candidates := j.candidates(at, e, at.reads(j.sheet))
	if !j.enough(candidates, at, e) {
		if at != e.site {
			return nil
		}
		// The site's Xs must have emptied one of the lines that run across those it reads.
		candidates = append(candidates, j.candidates(at, e, j.everyLine())...)
	}
	d.grounds = j.fewest(candidates, func() bool { return j.gives(j.scratch, at, e) })
	if at != e.site && at.technique != lastBlank && j.isLastBlankInDisguise(d) {
		return nil
	}
	if at.technique == transposition {
		pivot, _ := j.ground(j.mark(at.x, at.y, true), at.x)
		d.grounds = slices.Insert(d.grounds, 0, pivot)
	}
	return d
}

// isLastBlankInDisguise reports whether an O owes more to the Xs of its own line than to its site.
func (s *sheet) isLastBlankInDisguise(d *deduction) bool {
	m, own := d.marks[0], 0
	for _, g := range d.grounds {
		if m.value && s.sharesLine(g.mark, m) {
			own++
		}
	}
	defer s.scratch.undo(0)
	s.putAll(d.grounds)
	return own > 1 || own == 1 && d.technique == directFact || s.scratch.shows(m)
}

func (s *sheet) enough(grounds []ground, at site, e entry) bool {
	defer s.scratch.undo(0)
	s.putAll(grounds)
	return s.gives(s.scratch, at, e)
}

func (b *board) everyLine() (lines []line) {
	for option, owner := range b.owner {
		for c := range b.linked[owner].each {
			lines = append(lines, line{option, c})
		}
	}
	return lines
}

func (s *sheet) putAll(grounds []ground) {
	for _, g := range grounds {
		s.scratch.put(g.mark)
	}
}

// candidates lists the filled cells of some lines, those best kept first.
func (j justifier) candidates(at site, e entry, lines []line) (grounds []ground) {
	for _, l := range lines {
		if at.technique == transposition && !e.impossible && j.inLine(e.mark, l) || j.owner[l.option] == l.category {
			continue
		}
		if tick := j.tick(l); tick != none {
			grounds = append(grounds, ground{j.log[tick].mark, l.option, j.log[tick].mark, tick})
		}
		for i := range (j.all[l.category] &^ j.at(l)).each {
			if g, ok := j.ground(j.mark(l.option, j.start[l.category]+i, false), l.option); ok {
				grounds = append(grounds, g)
			}
		}
	}
	slices.SortStableFunc(grounds, func(a, b ground) int {
		return cmp.Or(j.rank(a)-j.rank(b), a.entry-b.entry)
	})
	return grounds
}

// rank prefers the marks that are needed anyway, and an O to several Xs.
func (j justifier) rank(g ground) (rank int) {
	if !j.needed[g.entry] {
		rank += 2
	}
	if !g.value {
		rank++
	}
	return rank
}

// ground picks the cause of a filled cell. It fails for an X that only repeats the O of the subject's own line.
func (j justifier) ground(m mark, subject int) (best ground, ok bool) {
	var room [3]int
	for _, at := range j.sources(m, room[:0]) {
		g := ground{m, subject, j.log[at].mark, at}
		if g.cause != m && (g.cause.a == subject || g.cause.b == subject) && j.naming.has(j.owner[subject]) {
			continue
		}
		if !ok || cmp.Or(j.rank(g)-j.rank(best), g.entry-best.entry) < 0 {
			best, ok = g, true
		}
	}
	return best, ok
}

// fewest picks grounds that are enough on the scratch grid, favouring the
// first. All of them together must be. It is Junker's QuickXplain.
func (s *sheet) fewest(grounds []ground, enough func() bool) []ground {
	if len(grounds) == 0 || enough() {
		return nil
	}
	if len(grounds) == 1 {
		return grounds[:1:1]
	}
	start, half := len(s.scratch.trail), len(grounds)/2
	s.putAll(grounds[:half])
	late := s.fewest(grounds[half:], enough)
	s.scratch.undo(start)
	s.putAll(late)
	early := s.fewest(grounds[:half], enough)
	s.scratch.undo(start)
	return slices.Concat(early, late)
}
