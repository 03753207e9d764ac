package discover

import (
	"cmp"
	"fmt"
	"slices"
)

// rivals returns the best partition and up to limit-1 that are nearly as good.
func (s *sorter) rivals(limit int) []partition {
	best := s.best()
	var found []partition
	seen := map[string]bool{}
	add := func(p partition) {
		if key := p.key(); !seen[key] && len(found) < limit {
			found, seen[key] = append(found, p), true
		}
	}
	settled := s.settle(best)
	add(settled)
	add(best)
	for _, c := range s.changes(settled, rivalMargin) {
		if s.isHonest(settled, c) && !s.promotesStray(settled, c) {
			add(settled.apply(c))
		}
	}
	return found
}

// isHonest refuses a change that takes a candidate from where it plainly
// belongs, for a broken puzzle might be solved that way by chance.
func (s *sorter) isHonest(p partition, c change) bool {
	const greatestLoss, needed = 4.0, 1.0
	for k, x := range c.at {
		if x >= len(p) {
			continue
		}
		for _, i := range p[x] {
			before, other := s.link(p[x].without(i), cluster{i}), c.with[1-k]
			switch {
			case slices.Contains(c.with[k], i):
			case slices.Contains(other, i):
				if len(other) > 1 && before-s.link(other.without(i), cluster{i}) > greatestLoss {
					return false
				}
			case len(c.with[k]) < len(p[x]):
				if s.candidates[i].merit >= needed {
					return false
				}
			case s.worth(c.with[k]) < s.worth(p[x])-2*greatestLoss:
				// It gives way only to one that is about as good.
				return false
			}
		}
	}
	return true
}

// promotesStray reports whether a change puts in a word that may be no option, in place of another.
// Were the clues misread, they might have one solution with it by chance.
func (s *sorter) promotesStray(p partition, c change) bool {
	before, after := slices.Concat(p...), slices.Concat(p.apply(c)...)
	return len(after) <= len(before) && slices.ContainsFunc(after, func(i int) bool { return s.candidates[i].merit < doubtfulMerit && !slices.Contains(before, i) })
}

// settle gives each near-certain or hinted option that has no category the best vacancy, however little it is like its fellows.
func (s *sorter) settle(p partition) partition {
	const nearCertain, leastLink = 3.5, -1.5
	p = slices.Clone(p)
	for i, candidate := range s.candidates {
		if candidate.merit < nearCertain && (candidate.merit <= slightMerit || !candidate.isHinted()) || slices.ContainsFunc(p, func(c cluster) bool { return slices.Contains(c, i) }) {
			continue
		}
		best, at := leastLink, -1
		for x, c := range p {
			if link := s.link(c, cluster{i}); len(c) < s.size && link > best {
				best, at = link, x
			}
		}
		if at >= 0 {
			p[at] = p[at].with(i)
		}
	}
	return p
}

func (p partition) key() string {
	return fmt.Sprint(slices.SortedFunc(slices.Values(p), func(a, b cluster) int { return a[0] - b[0] }))
}

func (s *sorter) total(p partition) float64 {
	sum := s.expectation(len(p))
	for _, c := range p {
		sum += s.worth(c)
	}
	return sum
}

// pruned leaves a vacancy in place of each full cluster's weakest member, if that may be no option.
// If the clues have one solution without it, they never needed it.
func (s *sorter) pruned(p partition) partition {
	p = slices.Clone(p)
	for x, c := range p {
		weakest := slices.MinFunc(c, func(a, b int) int { return cmp.Compare(s.candidates[a].merit, s.candidates[b].merit) })
		if weak := s.candidates[weakest]; len(c) == s.size && len(c) > 2 && weak.merit < doubtfulMerit && weak.role != amount && !weak.isHinted() && s.link(c.without(weakest), cluster{weakest}) < 4.5 {
			p[x] = c.without(weakest)
		}
	}
	return p
}
