package grammar

import (
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

var ringDoubt = doubt{key: "ring", words: "left, right", weight: likelier, readings: []string{
	"as seen by someone who faces the middle, with the places numbered clockwise", "with the places numbered the other way round",
}}

// aroundRing reads a relation at a round table.
func (m *meaning) aroundRing(c comparison, r ruler) pair {
	m.use(cRing)
	steps := 1.0
	if c.measure != nil {
		steps = m.at(c.measure.Amounts[0]).quantity.Value
		if c.measure.Bound != 0 && m.sense(c.measure.Bound) != "=" || len(c.measure.Amounts) > 1 {
			m.refuse(c.head, suggestPlace)
		}
	}
	switch c.sense {
	case "opposite":
		m.use(cOpposite)
		if steps = float64(m.size / 2); m.size%2 == 1 {
			m.fail(c.head, suggestPlace, "no seat is opposite another when there are %d", m.size)
		}
	case "beside", "away", "consecutive":
		return func(x, y entity) model.Formula { return model.Or(m.stepsOn(x, y, r, steps), m.stepsOn(y, x, r, steps)) }
	case "left", "right":
		if c.degree == "any" {
			m.refuse(c.head, suggestPlace)
		}
		if steps *= -r.sign; m.choose(ringDoubt) == 1 != (m.themed("anticlockwise") || m.themed("counterclockwise")) {
			steps = -steps
		}
	case "clockwise", "counterclockwise":
		if steps *= r.sign; m.themed("anticlockwise") || m.themed("counterclockwise") {
			steps = -steps
		}
	default:
		if words := strings.Join(c.head.words(), " "); strings.Contains(words, "clockwise") {
			if strings.Contains(words, "counter") || strings.Contains(words, "anti") {
				steps = -steps
			}
			break
		}
		if c.degree == "next" && c.measure == nil {
			steps = r.sign
			break
		}
		if c.measure != nil {
			return m.offset(c, r)
		}
		return m.order(c, r)
	}
	return func(x, y entity) model.Formula { return m.stepsOn(x, y, r, steps) }
}
