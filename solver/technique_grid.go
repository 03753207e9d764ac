package solver

// The techniques in this file use the grid's own rules and no clue.

// A last blank is the one cell left in a row or column.
func lastBlankSites(s *sheet, try func(site) bool) {
	for option, owner := range s.owner {
		if !s.naming.has(owner) {
			continue
		}
		for c := range s.linked[owner].each {
			if s.open(option, c).single() && s.tick(line{option, c}) == none && !try(site{x: option, category: c}) {
				return
			}
		}
	}
}

func ownLine(_ *sheet, at site) []line { return []line{{at.x, at.category}} }

// inferNothing serves the last blank, which the Xs show by themselves.
func inferNothing(*sheet, *grid, site) {}

// Transposition: two options with an O between them have all their marks in common.
func transpositionSites(s *sheet, try func(site) bool) {
	for i := range s.log {
		m := s.log[i].mark
		if !m.value || !s.oneToOne.has(s.owner[m.b]) {
			continue
		}
		for c := range (s.linked[s.owner[m.a]] & s.linked[s.owner[m.b]]).each {
			differ := s.open(m.a, c) != s.open(m.b, c) || s.tick(line{m.a, c}) == none != (s.tick(line{m.b, c}) == none)
			if differ && !try(site{x: m.a, y: m.b, category: c}) {
				return
			}
		}
	}
}

func bothLines(_ *sheet, at site) []line { return []line{{at.x, at.category}, {at.y, at.category}} }

func inferTransposition(_ *sheet, g *grid, at site) { g.share(at.x, at.y, at.category) }

// share gives two options each other's Xs in a category.
func (g *grid) share(x, y, category int) {
	g.narrow(x, category, g.open(y, category))
	g.narrow(y, category, g.open(x, category))
}

// Cross elimination: two options with no blank in common in a third category do not go together.
func crossSites(s *sheet, try func(site) bool) {
	for x, owner := range s.owner {
		if !s.oneToOne.has(owner) {
			continue
		}
		for via := range s.linked[owner].each {
			if s.oneToOne.has(via) && s.open(x, via).single() {
				continue // That is transposition.
			}
			for other := range (s.linked[owner] & s.linked[via]).each {
				for y := range s.unreached(x, via, other).each {
					if !try(site{x: x, y: s.start[other] + y, category: via}) {
						return
					}
				}
			}
		}
	}
}

func inferCross(_ *sheet, g *grid, at site) {
	if g.open(at.x, at.category)&g.open(at.y, at.category) == 0 {
		g.put(g.mark(at.x, at.y, false))
	}
}

// maxGroup is the most options that a person is asked to see as filling as many places.
const maxGroup = 3

// A pseudo-true pair is two options with the same two blanks, which no other can then have. Three will do too.
func groupSites(s *sheet, try func(site) bool) {
	for size := 2; size <= min(maxGroup, s.puzzle.Size()/2); size++ {
		for owner := range s.oneToOne.each {
			for c := range (s.oneToOne &^ only(owner)).each {
				if !s.growGroup(site{x: s.start[owner], category: c}, s.all[owner], size, try) {
					return
				}
			}
		}
	}
}

func (s *sheet) growGroup(at site, rest set, size int, try func(site) bool) bool {
	if at.group.count() == size {
		return try(at)
	}
	for i := range rest.each {
		rest &^= only(i)
		next, open := at, s.open(at.x+i, at.category)
		next.group, next.taken = at.group|only(i), at.taken|open
		if !open.single() && next.taken.count() <= size && !s.growGroup(next, rest, size, try) {
			return false
		}
	}
	return true
}

func groupLines(s *sheet, at site) []line {
	return s.appendLines(nil, s.owner[at.x], at.group, at.category)
}

func inferGroup(_ *sheet, g *grid, at site) {
	for i := range at.group.each {
		if g.open(at.x+i, at.category)&^at.taken != 0 {
			return
		}
	}
	for i := range (g.all[g.owner[at.x]] &^ at.group).each {
		g.narrow(at.x+i, at.category, ^at.taken)
	}
}
