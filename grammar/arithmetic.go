package grammar

import (
	"cmp"
	"math"
	"slices"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
)

// percentMore reads "50% more than" on a scale that is not itself in percent.
func (m *meaning) percentMore(c comparison) pair {
	if c.measure == nil || m.at(c.measure.Amounts[0]).quantity.Unit != "percent" || m.counts("percent") || c.measure.Bound != 0 {
		return nil
	}
	r, ok := m.ruler(query{at: c.head, axis: axisOf(c.sense)})
	if !ok {
		return nil
	}
	m.use(cMultiple)
	factor := model.Number(1 + r.sign*m.at(c.measure.Amounts[0]).quantity.Value/100)
	return func(x, y entity) model.Formula {
		return compare(m.value(x, r.category), model.Equal, arithmetic(model.TermTimes, factor, m.value(y, r.category)))
	}
}

var factors = map[string][2]float64{"2": {2, 1}, "3": {3, 1}, "3/2": {3, 2}, "1/2": {1, 2}, "1/3": {1, 3}, "1/4": {1, 4}, "2/3": {2, 3}, "3/4": {3, 4}}

// multiple reads "twice as old as" and "half the price of".
func (m *meaning) multiple(c comparison, r ruler) pair {
	m.use(cMultiple)
	ratio, ok := factors[c.factor.sense]
	if !ok {
		ratio = [2]float64{c.factor.number, 1}
	}
	if c.factor.sense == "%" {
		ratio[1] = 100
	}
	if r.sign < 0 || r.scale.Dimension == quantity.Time || c.measure != nil {
		m.refuse(c.factor, `Say it with the greater one first: "Ann is twice as old as Bob."`)
	}
	times := func(n float64, term model.Term) model.Term {
		if n == 1 {
			return term
		}
		return arithmetic(model.TermTimes, model.Number(n), term)
	}
	return func(x, y entity) model.Formula {
		return compare(times(ratio[1], m.value(x, r.category)), boundRelations[c.bound], times(ratio[0], m.value(y, r.category)))
	}
}

// equals ties an entity or a sum to a number.
func (m *meaning) equals(value entity) property {
	return func(x entity) model.Formula {
		if x.sum == nil {
			return model.False()
		}
		if x.op == model.TermGap {
			return m.differsBy(x, value)
		}
		q := query{at: value.value, axis: axisOf("same"), value: &value, parts: len(x.sum)}
		if q.at == nil {
			q.at = m.symbols[len(m.symbols)-1]
		}
		r, ok := m.ruler(q)
		if !ok {
			return model.True()
		}
		return compare(m.value(x, r.category), model.Equal, m.value(value, r.category))
	}
}

// differsBy says that the gap between two entities is a value.
func (m *meaning) differsBy(x, value entity) model.Formula {
	amount := value.value
	if amount == nil {
		return compare(m.value(x, m.categories[value.ref.Category]), model.Equal, m.value(value, m.categories[value.ref.Category]))
	}
	r, ok := m.ruler(query{at: amount, axis: axisOf("same"), amount: amount})
	if !ok {
		return model.True()
	}
	m.measured = append(slices.Clip(m.measured), amount)
	step, _ := m.stepOf(amount, r.category)
	return compare(m.value(x, r.category), model.Equal, model.Number(step.size))
}

// sum reads "is the sum of Gus's and Ivy's", "add up to 70" or "spent $5 between them".
func (m *meaning) sum(s *sum, in *setting) property {
	word := m.at(s.Word)
	if in.group != nil && len(in.group.items) > 1 {
		in.group.sum = true
		if s.List == nil {
			return anything
		}
		total := m.list(s.List, asStandard).items[0]
		if total.anchor == nil {
			m.refuse(word, suggestSum)
			return anything
		}
		if total.anchor.bare || total.anchor.value != nil {
			return m.equals(*total.anchor)
		}
		r, ok := m.ruler(query{at: word, axis: axisOf("same"), parts: len(in.group.items)})
		return func(x entity) model.Formula {
			if !ok {
				return model.True()
			}
			return compare(m.value(x, r.category), model.Equal, m.value(*total.anchor, r.category))
		}
	}
	if s.List == nil {
		return anything
	}
	parts := m.list(s.List, asStandard)
	if len(parts.items) == 1 && parts.items[0].anchor != nil && parts.items[0].anchor.bare {
		// "scored a total of 30"
		return parts.items[0].restriction
	}
	parts.sum, parts.op = true, sumOps[word.sense]
	r, ok := m.ruler(query{at: word, axis: axisOf("same"), parts: len(parts.items)})
	if !ok {
		return anything
	}
	return func(x entity) model.Formula {
		return parts.apply(func(y entity) model.Formula {
			if slices.ContainsFunc(y.sum, func(part entity) bool { return part.ref == x.ref }) {
				return model.False()
			}
			own := m.value(x, r.category)
			if word.sense == "average" {
				own = arithmetic(model.TermTimes, model.Number(float64(len(y.sum))), own)
			}
			return compare(own, model.Equal, m.value(y, r.category))
		})
	}
}

// sum is "the sum of Gus's and Ivy's", or "add up to 70".
type sum struct {
	Word at    `parser:"@Sum"`
	List *list `parser:"@@?"`
}

// value is an entity's number on a scale.
func (m *meaning) value(x entity, c *category) model.Term {
	switch {
	case x.value != nil:
		m.measured = append(slices.Clip(m.measured), x.value)
		value, _ := c.scale.Measure(x.value.quantity)
		return model.Number(value)
	case x.sum != nil:
		total := m.value(x.sum[0], c)
		for _, part := range x.sum[1:] {
			total = arithmetic(cmp.Or(x.op, model.TermPlus), total, m.value(part, c))
		}
		return total
	case x.ref.Category == c.index:
		return model.Number(c.scale.Values[x.ref.Option])
	case m.puzzle.Categories[c.index].Kind == model.Variable:
		return model.Value(model.Whole, c.index)
	}
	return model.Value(x.ref, c.index)
}

// rank is an entity's place on a scale, from 1.
func (m *meaning) rank(x entity, c *category) model.Term {
	if m.isShared(c) {
		// Where options may be left unused, the next option need not be the next entity's.
		m.refuse(m.symbols[0], suggestCompare)
	}
	term := m.value(x, c)
	switch term.Op {
	case model.TermValue:
		return model.Rank(term.Entity, c.index)
	case model.TermNumber:
		rank := 0.5
		for _, value := range c.scale.Values {
			if value < term.Number {
				rank++
			} else if value == term.Number {
				rank += 0.5
			}
		}
		return model.Number(rank)
	}
	return term
}

// arithmetic and compare work out at once what needs no table.
func arithmetic(op model.TermOp, a, b model.Term) model.Term {
	if b.Op == model.TermNumber && op == model.TermPlus && b.Number < 0 {
		op, b = model.TermMinus, model.Number(-b.Number)
	}
	if a.Op != model.TermNumber || b.Op != model.TermNumber {
		return model.Arithmetic(op, a, b)
	}
	x, y := a.Number, b.Number
	return model.Number(map[model.TermOp]float64{
		model.TermPlus: x + y, model.TermMinus: x - y, model.TermTimes: x * y, model.TermGap: math.Abs(x - y), model.TermModulo: x - y*math.Floor(x/y),
	}[op])
}

func compare(a model.Term, relation model.Relation, b model.Term) model.Formula {
	f := model.Compare(a, relation, b)
	if a.Op != model.TermNumber || b.Op != model.TermNumber {
		return f
	}
	if (&model.Puzzle{}).Holds(f, nil) {
		return model.True()
	}
	return model.False()
}
