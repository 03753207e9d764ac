package solver

import (
	"slices"
)

const (
	// rivalChains is how many dead ends are compared to find a short one.
	rivalChains = 12
	// maxDepth is how many suppositions may be open at once.
	maxDepth = 4
	// maxEffort bounds the sites tried while supposing. Past it the explanation falls back on search.
	maxEffort = 1_500_000
)

// work applies techniques, harder ones only when it must, until done says so
// or the sheet is closed. It reports false if it is stuck first. Only cells
// that are surely not O are supposed to be.
func (s *sheet) work(done func() bool, unsure func(mark) bool) bool {
	for !s.closed() && !done() && s.ctx.Err() == nil {
		switch {
		case s.advance(s.ceiling):
		case s.ceiling < expert:
			s.ceiling++
		case !s.suppose(1, unsure):
			return false
		}
	}
	return true
}

// suppose crosses out a blank cell by showing that an O there leads to a dead
// end, by the shortest chain among several. Depth counts the open suppositions with this one.
func (s *sheet) suppose(depth int, mayHold func(mark) bool) bool {
	blanks := slices.DeleteFunc(s.blanks(), mayHold)
	var best *deduction
	chains := 0
	for _, m := range blanks {
		if chains == rivalChains || s.spent() {
			break
		}
		if d := s.refute(m, maxDepth); d != nil {
			if chains++; best == nil || s.burden(d) < s.burden(best) {
				best = d
			}
		}
	}
	if best == nil && len(blanks) > 0 && depth < maxDepth && !s.spent() {
		best = s.refute(s.mostFruitful(blanks), depth)
	}
	if best == nil {
		return false
	}
	at := len(s.log)
	s.record(best.site, best.marks[0])
	s.log[at].supposition = best
	return true
}

func (s *sheet) spent() bool { return s.effort > maxEffort || s.ctx.Err() != nil }

// blanks lists the blank cells as Os, those with the fewest rivals in their row or column first.
func (s *sheet) blanks() (cells []mark) {
	for _, l := range s.everyLine() {
		for i := range s.at(l).each {
			if m := s.mark(l.option, s.start[l.category]+i, true); m.a == l.option && !s.has(m) {
				cells = append(cells, m)
			}
		}
	}
	slices.SortStableFunc(cells, func(x, y mark) int { return s.rivals(x) - s.rivals(y) })
	return cells
}

func (s *sheet) rivals(m mark) int {
	rivals := s.open(m.a, s.owner[m.b]).count()
	if s.oneToOne.has(s.owner[m.b]) {
		rivals = min(rivals, s.open(m.b, s.owner[m.a]).count())
	}
	return rivals - 1
}

// burden weighs a supposition's length against how near it brings an O.
func (s *sheet) burden(d *deduction) int {
	return 2*d.length() + 3*s.rivals(mark{d.x, d.y, true}) + len(d.premises())/2
}

func (d *deduction) length() int {
	length := 1
	for _, inner := range d.chain {
		length += inner.length()
	}
	return length
}

// mostFruitful picks, among the first cells, the one whose O gives the most marks.
func (s *sheet) mostFruitful(cells []mark) (best mark) {
	start, most := len(s.log), -1
	for _, m := range cells[:min(len(cells), rivalChains)] {
		for s.record(site{technique: given}, m); !s.closed() && s.advance(hard); {
		}
		if gain := len(s.log) - start; gain > most {
			best, most = m, gain
		}
		s.rewind(start)
	}
	return best
}

// refute follows an O to a dead end, if it leads to one. Short of maxDepth it may suppose again on the way.
func (s *sheet) refute(supposed mark, depth int) *deduction {
	start := len(s.log)
	defer s.rewind(start)
	s.record(site{technique: given}, supposed)
	for !s.closed() {
		if !s.advance(hard) && (depth == maxDepth || !s.suppose(depth+1, func(mark) bool { return false })) {
			return nil
		}
	}
	d := &deduction{site: site{technique: suppose, x: supposed.a, y: supposed.b}, marks: []mark{s.denial(supposed)}}
	d.chain = s.justify(start+1, []int{len(s.log) - 1})
	for _, inner := range d.chain {
		for _, g := range inner.grounds {
			if g.entry < start {
				d.grounds = append(d.grounds, g)
			}
		}
	}
	return d
}

// denial is the X in an O's cell. With only two kinds, not to be a knight is to be a knave.
func (b *board) denial(m mark) mark {
	c := b.owner[m.b]
	if rest := b.all[c] &^ only(b.index(m.b)); rest.single() && !b.oneToOne.has(c) {
		return mark{m.a, b.start[c] + rest.first(), true}
	}
	return m.opposite()
}
