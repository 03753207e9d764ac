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

// samePoint reports whether two deductions can be told as one without burdening the reader.
func (s *sheet) samePoint(a, b *deduction) bool {
	if a.technique != b.technique || a.impossible || b.impossible || a.technique >= suppose {
		return false
	}
	switch {
	case a.technique == directFact:
		return s.partAt(a.site).clue == s.partAt(b.site).clue
	case a.technique == transposition && a.x == b.x && a.y == b.y, a.site == b.site:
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
