package solver

// The techniques in this file read one clue against the marks.

func (s *sheet) partAt(at site) *part { return &s.parts[at.part-1] }

func partSites(reader techniqueID) func(*sheet, func(site) bool) {
	return func(s *sheet, try func(site) bool) {
		for i := range s.parts {
			if s.parts[i].technique == reader && !try(site{part: i + 1}) {
				return
			}
		}
	}
}

func partLines(s *sheet, at site) []line { return s.partAt(at).lines }

func enforcePart(s *sheet, g *grid, at site) { s.partAt(at).enforce(g, true) }

// Either way: what follows from every case of a clue is so. Ann is red or 3, and neither is the baker.
func caseSites(s *sheet, try func(site) bool) {
	for i := range s.parts {
		if len(s.parts[i].cases) > 0 && !try(site{part: i + 1}) {
			return
		}
	}
}

func caseLines(s *sheet, at site) (lines []line) {
	p := s.partAt(at)
	lines = append(lines, p.lines...)
	for _, m := range p.links {
		for _, option := range [2]int{m.a, m.b} {
			if owner := s.owner[option]; s.oneToOne.has(owner) {
				for c := range s.linked[owner].each {
					lines = appendNew(lines, line{option, c})
				}
			}
		}
	}
	return lines
}

func inferCases(s *sheet, g *grid, at site) { g.whicheverHolds(s.partAt(at).cases, true) }

// Crowding: the two entities of a comparison must leave a place for a third, which is neither of them.
// Ann is just before Bob, and Cy is 2 or 3, so Ann is not 2.
func crowdingSites(s *sheet, try func(site) bool) {
	for i := range s.parts {
		p, ok := s.parts[i].condition.(*pair)
		if !ok || p.x.category != p.y.category || !s.oneToOne.has(p.x.category) || s.at(p.x).single() || s.at(p.y).single() {
			continue
		}
		for third, owner := range s.owner {
			at := site{part: i + 1, x: third, category: p.x.category}
			if !s.oneToOne.has(owner) || owner == at.category || third == p.x.option || third == p.y.option {
				continue
			}
			if (s.differ(third, p.x.option) || s.differ(third, p.y.option)) && !try(at) {
				return
			}
		}
	}
}

// differ reports whether two options are known to name different entities.
func (g *grid) differ(x, y int) bool { return !g.open(x, g.owner[y]).has(g.index(y)) }

func crowdingLines(s *sheet, at site) []line {
	p := s.partAt(at).condition.(*pair)
	lines := []line{p.x, p.y, {at.x, at.category}}
	for _, l := range [2]line{p.x, p.y} {
		if s.owner[l.option] != s.owner[at.x] {
			lines = appendNew(lines, line{at.x, s.owner[l.option]})
		}
	}
	return lines
}

// eachPlacing visits each pair of options that the comparison allows, with those that it leaves the site's third entity.
func (p *pair) eachPlacing(g *grid, at site, visit func(i, j int, left set)) {
	notX, notY := g.differ(at.x, p.x.option), g.differ(at.x, p.y.option)
	for i := range g.at(p.x).each {
		for j := range (p.holds[i] & g.at(p.y)).each {
			left := g.open(at.x, at.category)
			if notX {
				left &^= only(i)
			}
			if notY {
				left &^= only(j)
			}
			visit(i, j, left)
		}
	}
}

func inferCrowding(s *sheet, g *grid, at site) {
	p := s.partAt(at).condition.(*pair)
	var xs, ys, thirds set
	p.eachPlacing(g, at, func(i, j int, left set) {
		if left != 0 {
			xs, ys, thirds = xs|only(i), ys|only(j), thirds|left
		}
	})
	g.narrow(p.x.option, at.category, xs)
	g.narrow(p.y.option, at.category, ys)
	g.narrow(at.x, at.category, thirds)
}

// inference is one of the ways to use a statement.
type inference int

const (
	speakerIsTruthful inference = iota
	speakerIsLying
	claimIsFalse
	claimIsTrue
	// statementIsBroken covers whatever else the clue's formula says.
	statementIsBroken
)

func statementSites(s *sheet, try func(site) bool) {
	for way := range statementIsBroken + 1 {
		for i := range s.parts {
			if s.parts[i].technique == truthOrLie && !try(site{part: i + 1, inference: way}) {
				return
			}
		}
	}
}

func inferStatement(s *sheet, g *grid, at site) {
	switch p := s.partAt(at); {
	case at.inference == speakerIsTruthful && surely(g, p.truthful, true):
		p.claim.enforce(g, true)
	case at.inference == speakerIsLying && surely(g, p.lying, true):
		p.claim.enforce(g, false)
	case at.inference == claimIsFalse && surely(g, p.claim, false):
		p.truthful.enforce(g, false)
	case at.inference == claimIsTrue && surely(g, p.claim, true):
		p.lying.enforce(g, false)
	case at.inference == statementIsBroken && surely(g, p.condition, false):
		g.failed = true
	}
}

func surely(g *grid, c condition, value bool) bool {
	hold, fail := c.may(g)
	return value && !fail || !value && !hold
}
