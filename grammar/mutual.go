package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/model"
)

// mutual is "next to each other", "30 minutes apart" or "all different people".
type mutual struct {
	Measure *measure `parser:"(Prep|Det|Count)* @@? Degree?"`
	Word    at       `parser:"@Mutual"`
	Margin  *measure `parser:"@@?"`
	Nouns   at       `parser:"@Noun?"`
}

// mutual reads what is said of the subject's entities together.
func (m *meaning) mutual(mu *mutual, in *setting) property {
	word, g := m.at(mu.Word), in.group
	if m.lastMutual = mu; word.unsure {
		m.doubtWord(word, "as only telling two people apart")
	}
	if word.sense == "different" && (g == nil || len(g.items) < 2) && in.subject.anchor == nil && (in.subject.plural || in.subject.count != nil) {
		// "The friends all have different pets" is the grid's own rule.
		return anything
	}
	if g == nil || g.or != nil || g.count != nil {
		m.refuse(word, suggestPlace)
		return anything
	}
	if len(g.items) == 1 && g.items[0].plural && g.items[0].content && g.items[0].anchor == nil {
		// "The two women sit side by side."
		members, holds := g.items[0].restriction, m.mutualPair(mu, word)
		paired := func(x entity) model.Formula {
			return m.exists(both(members, not(sameAs(x)), func(y entity) model.Formula { return holds(x, y) }))
		}
		switch q := g.items[0].count; {
		case q.isNone():
			// "No two women sit side by side."
			return constant(model.Not(m.exists(both(members, paired))))
		case q != nil && q.plain && q.least == 2:
			return constant(m.exists(both(members, paired)))
		case q != nil && !q.all:
			m.refuse(word, suggestPlace)
		}
		return constant(model.And(m.each(func(x entity) model.Formula { return model.If(members(x), paired(x)) })...))
	}
	if len(g.items) < 2 {
		m.refuse(word, suggestPlace)
		return anything
	}
	switch word.sense {
	case "different":
		m.use(cDifferent)
		return constant(g.together(allDifferent))
	case "same":
		return constant(g.together(func(xs []entity) model.Formula { return model.Is(xs[0].ref, xs[1].ref) }))
	case "apart":
		if mu.Measure == nil {
			m.refuse(word, suggestPlace)
		}
	}
	m.separate(g)
	holds := m.mutualPair(mu, word)
	return constant(g.together(func(xs []entity) model.Formula {
		if len(xs) == 2 && !m.keepsOrder() {
			return holds(xs[0], xs[1])
		}
		return m.inARun(xs, word)
	}))
}

// inARun says that entities take places one after another.
func (m *meaning) inARun(xs []entity, word *symbol) model.Formula {
	r, ok := m.ruler(query{at: word, axis: axisOf("beside")})
	if !ok || word.sense != "adjacent" && word.sense != "consecutive" {
		m.refuse(word, suggestPlace)
		return model.True()
	}
	var formulas []model.Formula
	for i, x := range xs[1:] {
		if m.keepsOrder() {
			formulas = append(formulas, m.stepsOn(x, xs[i], r, 1))
			continue
		}
		for _, y := range xs[:i+1] {
			formulas = append(formulas, compare(arithmetic(model.TermGap, m.rank(x, r.category), m.rank(y, r.category)), model.Less, model.Number(float64(len(xs)))))
		}
	}
	return model.And(formulas...)
}

func (m *meaning) mutualPair(mu *mutual, word *symbol) pair {
	c := comparison{head: word, sense: "away", measure: mu.Measure}
	if mu.Margin != nil {
		c.measure = mu.Margin
	}
	switch word.sense {
	case "same sex", "opposite sex":
		return m.bySex(word)
	case "ends":
		c.sense = "opposite end"
	case "opposite":
		c.sense = "opposite"
	case "diagonal", "same row", "other row":
		c.sense = word.sense
	case "adjacent", "consecutive":
		r, ok := m.ruler(query{at: word, axis: axisOf("beside"), planned: word.sense == "adjacent"})
		if c.sense = "beside"; ok && !m.plan.holds(r.category) && !m.puzzle.Categories[r.index].Cyclic {
			c.sense = word.sense
			return m.nearness(c, r)
		}
	case "differ":
		if c.measure == nil {
			m.refuse(word, suggestPlace)
			break
		}
		if amount := m.at(c.measure.Amounts[0]); word.first() == "separated" && amount.quantity.Unit == "" {
			// "separated by one house" leaves that house between them.
			further := *amount
			further.quantity.Value++
			m.symbols = slices.Clone(m.symbols)
			m.symbols[c.measure.Amounts[0]-1] = &further
		}
	}
	return m.pairOf(c)
}

// bySex reads "the same sex" and "opposite sexes".
func (m *meaning) bySex(word *symbol) pair {
	if !m.sexesKnown() {
		m.fail(word, "Say in the story who are the men and who the women.", "cannot tell everyone's sex")
	}
	male := m.ofSex(lexicon.Male)
	return func(x, y entity) model.Formula {
		x.bound, y.bound = true, true
		if word.sense == "same sex" {
			return model.Iff(male(x), male(y))
		}
		return model.Not(model.Iff(male(x), male(y)))
	}
}
