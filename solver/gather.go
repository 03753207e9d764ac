package solver

import "slices"

// maxPremises is how many premises a step may reach by taking in further marks.
const maxPremises = 4

// gather joins the deductions that make the same point, each of one mark, into steps.
func (s *sheet) gather(deductions []*deduction) (steps []*deduction) {
	for _, d := range deductions {
		steps = s.join(steps, d)
	}
	return steps
}

func (s *sheet) join(steps []*deduction, d *deduction) []*deduction {
	for i := len(steps) - 1; i >= 0; i-- {
		earlier, since := steps[i], steps[i+1:]
		if d.completes(earlier) {
			earlier.marks = append(earlier.marks, d.marks...)
			return steps
		}
		if !s.samePoint(earlier, d) || d.restsOn(earlier) {
			continue
		}
		switch {
		case !slices.ContainsFunc(since, d.restsOn):
			earlier.absorb(d)
			return steps
		case !slices.ContainsFunc(since, func(later *deduction) bool { return later.restsOn(earlier) }):
			earlier.absorb(d)
			return append(slices.Delete(steps, i, i+1), earlier)
		}
	}
	return append(steps, d)
}

// completes reports whether a deduction reads the same clue again for the other half of an O that it gave.
func (d *deduction) completes(other *deduction) bool {
	if d.part == 0 || d.site != other.site || d.impossible || d.technique == truthOrLie || techniques[d.technique].level > medium {
		return false
	}
	return len(d.grounds) == 1 && d.marks[0].value && d.grounds[0].value && d.restsOn(other)
}

func (d *deduction) restsOn(other *deduction) bool {
	return slices.ContainsFunc(d.grounds, func(g ground) bool { return slices.Contains(other.marks, g.cause) })
}

func (d *deduction) absorb(other *deduction) {
	d.marks = append(d.marks, other.marks...)
	for _, g := range other.grounds {
		if !slices.ContainsFunc(d.grounds, func(h ground) bool { return h.mark == g.mark }) {
			d.grounds = append(d.grounds, g)
		}
	}
}

func (d *deduction) premises() (premises []mark) {
	for _, g := range d.grounds {
		premises = appendNew(premises, g.cause)
	}
	return premises
}

// gainer is the option to which a transposition passes marks.
func (d *deduction) gainer() int {
	if len(d.grounds) > 1 && d.grounds[1].subject == d.x {
		return d.y
	}
	return d.x
}

// samePoint reports whether two deductions can be told as one without burdening the reader.
func (s *sheet) samePoint(a, b *deduction) bool {
	if a.technique != b.technique || a.impossible || b.impossible || a.technique >= eitherWay {
		return false
	}
	switch {
	case a.technique == directFact:
		x, y := s.partAt(a.site), s.partAt(b.site)
		return x.clue == y.clue && x.apart == y.apart
	case a.technique == transposition && (a.x != b.x || a.y != b.y || a.gainer() != b.gainer()):
		return false
	case a.technique == transposition, a.site == b.site:
		mine, theirs := a.premises(), b.premises()
		both := len(mine)
		for _, m := range theirs {
			if !slices.Contains(mine, m) {
				both++
			}
		}
		return both <= max(maxPremises, len(mine), len(theirs))
	}
	return false
}
