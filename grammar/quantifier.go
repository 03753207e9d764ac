package grammar

import (
	"github.com/nlsolve/nlsolve/model"
)

// quantifier is "two", "at least one of", "no" or "every".
type quantifier struct {
	least, most int
	// all is "every", and others is "everyone else".
	all, others bool
	// partitive says that "of" follows. plain says that it is a bare number.
	partitive, plain bool
}

func (m *meaning) quantifier(bound, count at) *quantifier {
	s := m.at(count)
	n := int(s.quantity.Value)
	q := &quantifier{least: n, most: n, all: s.sense == "all" || s.sense == "others", others: s.sense == "others", partitive: s.last() == "of", plain: bound == 0 && s.sense == ""}
	switch m.sense(bound) {
	case ">=":
		q.most = model.MaxOptions
	case ">":
		q.least, q.most = n+1, model.MaxOptions
	case "<=":
		q.least = 0
	case "<":
		q.least, q.most = 0, n-1
	}
	return q
}

// isNone reports whether there is a quantifier, and it is "no".
func (q *quantifier) isNone() bool { return q != nil && !q.all && q.most == 0 }

func (q *quantifier) of(formulas []model.Formula) model.Formula {
	if q.all {
		return model.And(formulas...)
	}
	return model.Count(q.least, q.most, formulas...)
}
