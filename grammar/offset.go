package grammar

import "github.com/nlsolve/nlsolve/model"

// amounts says that a difference is one of a measure's amounts, or within its bound.
func (m *meaning) amounts(ms *measure, r ruler, test func(of func(entity) model.Term, relation model.Relation, size float64) model.Formula) model.Formula {
	relation := boundRelations[m.sense(ms.Bound)]
	if relation != model.Equal {
		m.use(cBounded)
	}
	var formulas []model.Formula
	for _, i := range ms.Amounts {
		// In "two or three years", the unit comes last.
		amount := *m.at(ms.Amounts[len(ms.Amounts)-1])
		amount.quantity.Value = m.at(i).quantity.Value
		if m.at(i).quantity.Unit != "" {
			amount.quantity = m.at(i).quantity
		}
		step, _ := m.stepOf(&amount, r.category)
		of := func(x entity) model.Term { return m.value(x, r.category) }
		if step.ranks {
			of = func(x entity) model.Term { return m.rank(x, r.category) }
		}
		formulas = append(formulas, test(of, relation, step.size))
	}
	return model.Or(formulas...)
}

// offset reads a comparison by an amount.
func (m *meaning) offset(c comparison, r ruler) pair {
	m.use(cOffset)
	return func(x, y entity) model.Formula {
		return m.amounts(c.measure, r, func(of func(entity) model.Term, relation model.Relation, size float64) model.Formula {
			beyond := model.Greater
			atMost := relation == model.Less || relation == model.AtMost
			if r.sign < 0 {
				relation, beyond = mirrored[relation], model.Less
			}
			f := compare(of(x), relation, arithmetic(model.TermPlus, of(y), model.Number(r.sign*size)))
			if atMost {
				// "less than ten years younger" is still younger.
				f = model.And(compare(of(x), beyond, of(y)), f)
			}
			return f
		})
	}
}

// refined says more of the comparison before: "but by less than ten years", "though not immediately".
func (m *meaning) refined(c *complement) property {
	if m.lastComparison == nil {
		m.refuse(m.symbols[len(m.symbols)-1], suggestCompare)
		return anything
	}
	again := *m.lastComparison
	again.measure, again.degree = c.Margin, m.sense(c.Degree)
	return m.compared(again, m.lastStandard)
}
