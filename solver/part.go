package solver

import (
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// part is a piece of a clue that holds by itself, made ready for the techniques.
type part struct {
	condition
	clue int
	// technique is the one that reads the part.
	technique techniqueID
	lines     []line
	// links are the cells that the part's facts name, as Os.
	links []mark
	// apart says that the part is the X between two entities that the clue compares.
	apart bool
	// cases are the ways in which the part can hold, if it offers a choice.
	cases []condition
	// claim, truthful and lying are the pieces of a statement.
	claim, truthful, lying condition
}

// maxCases bounds the cases of one clue that a step may go through, and the entities that it sets apart.
const maxCases = 4

func (s *sheet) addParts(c *compiler, clue int) {
	formula := &s.puzzle.Clues[clue].Formula
	if statement := s.puzzle.Clues[clue].Statement; statement != nil && s.puzzle.Clues[clue].Problem == nil {
		p := s.newPart(c, clue, formula)
		p.technique = truthOrLie
		p.claim, p.truthful, p.lying = c.compile(&statement.Claim), c.compile(&statement.Truthful), c.compile(&statement.Lying)
		for _, f := range []*model.Formula{&statement.Claim, &statement.Truthful, &statement.Lying} {
			s.noteLines(&p, f)
		}
		s.parts = append(s.parts, p)
		return
	}
	for _, f := range formula.Conjuncts() {
		p := s.newPart(c, clue, &f)
		p.technique = techniqueFor(&f)
		switch p.technique {
		case eitherOr:
			p.cases = s.casesOf(c, &f, p)
		case bounds, offset:
			for _, m := range s.setApart(p) {
				x := s.newPart(c, clue, new(s.formula(m)))
				x.technique, x.apart = directFact, true
				s.parts = append(s.parts, x)
			}
		}
		s.parts = append(s.parts, p)
	}
}

func (s *sheet) newPart(c *compiler, clue int, f *model.Formula) part {
	p := part{condition: c.compile(f), clue: clue}
	s.noteLines(&p, f)
	return p
}

func (s *sheet) noteLines(p *part, f *model.Formula) {
	walk(f, func(fact model.Fact) {
		fact.Value = true
		p.lines = appendNew(p.lines, s.line(fact.Entity, fact.Attribute.Category))
		if fact.Entity.Category != fact.Attribute.Category {
			p.links = appendNew(p.links, s.markOf(fact))
		}
	}, func(t *model.Term) {
		if t.Entity.Category != t.Category {
			p.lines = appendNew(p.lines, s.line(t.Entity, t.Category))
		}
	})
}

func appendNew[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func techniqueFor(f *model.Formula) techniqueID {
	facts, reads := 0, 0
	walk(f, func(model.Fact) { facts++ }, func(*model.Term) { reads++ })
	switch {
	case f.Op == model.OpFact, facts+reads == 0, reads == 1 && f.Relation == model.Equal:
		return directFact
	case facts > 0:
		return eitherOr
	case f.Relation == model.Equal, len(f.Args) > 0 && f.Args[0].Relation == model.Equal:
		return offset
	}
	return bounds
}

// setApart finds the entities that cannot be one, as Ann and the baker cannot if she is the older.
func (s *sheet) setApart(p part) (apart []mark) {
	if len(p.lines) > maxCases {
		return nil
	}
	for i, x := range p.lines {
		for _, y := range p.lines[:i] {
			if x.category == y.category && s.owner[x.option] != s.owner[y.option] && !s.mayCoincide(p, x, y) {
				apart = append(apart, s.mark(x.option, y.option, false))
			}
		}
	}
	return apart
}

func (s *sheet) mayCoincide(p part, x, y line) bool {
	g := s.scratch
	for i := range g.all[x.category].each {
		g.narrow(x.option, x.category, only(i))
		g.narrow(y.option, y.category, only(i))
		hold, _ := p.may(g)
		if g.undo(0); hold {
			return true
		}
	}
	return false
}

func (s *sheet) casesOf(c *compiler, f *model.Formula, p part) (cases []condition) {
	var choices []model.Formula
	switch {
	case f.Op == model.OpOr, f.Op == model.OpCount && f.Min > 0:
		choices = f.Args
	case f.Op == model.OpIf, f.Op == model.OpIff:
		choices = []model.Formula{f.Args[0], model.Not(f.Args[0])}
	}
	if len(choices) > maxCases || !slices.ContainsFunc(p.links, func(m mark) bool { return s.oneToOne.has(s.owner[m.b]) }) {
		return nil
	}
	for i := range choices {
		cases = append(cases, &choice{c.compile(&choices[i]), choices[i], p.condition, p.links})
	}
	return cases
}

// choice is one way for a part to hold, with the crossing-out and transposition of the Os that it gives.
type choice struct {
	condition
	formula model.Formula
	whole   condition
	links   []mark
}

func (c *choice) enforce(g *grid, _ bool) {
	c.condition.enforce(g, true)
	c.whole.enforce(g, true)
	for _, m := range c.links {
		if g.failed || !g.oneToOne.has(g.owner[m.b]) || !g.shows(m) {
			continue
		}
		g.put(m)
		for third := range (g.linked[g.owner[m.a]] & g.linked[g.owner[m.b]]).each {
			g.share(m.a, m.b, third)
		}
	}
}
