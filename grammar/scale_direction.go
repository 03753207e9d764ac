package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// oriented turns a ruler round where the genre or the story does.
func (m *meaning) oriented(r ruler, q query) ruler {
	m.scales = append(m.scales, r.index)
	if m.plan.holds(r.category) {
		if !q.planned {
			m.refuseOnPlan(q.at)
		}
		return r
	}
	sense := strings.TrimPrefix(strings.TrimPrefix(q.at.sense, "next "), "as ")
	switch sense {
	case "north", "south", "east", "west":
		d := doubt{key: "compass " + map[bool]string{true: "north", false: "east"}[sense == "north" || sense == "south"], words: sense, weight: likelier}
		d.readings = []string{"numbered towards the " + d.key[8:], "numbered from the " + d.key[8:]}
		if from, told := m.compassStart[d.key[8:]]; told && from == d.key[8:] || !told && m.choose(d) == 1 {
			r.sign = -r.sign
		}
	case "ahead", "behind", "good+", "good-", "winner", "runner up", "first", "last":
		if (sense == "first" || sense == "last") && r.scale.Dimension != quantity.Score {
			break
		}
		if r.scale.Dimension != quantity.Place && (m.themed("golf") && !m.inHeading("vote") || r.words.has("stroke") || r.words.has("fault") || r.words.has("penalty") || r.words.has("error")) && r.scale.Dimension != quantity.Duration {
			r.sign = -r.sign
		}
	case "high+", "high-", "above", "below", "top", "bottom", "top few", "bottom few":
		if r.scale.Dimension == quantity.Place && m.numberedUpwards(r, q.at) || r.scale.Dimension == quantity.Floor && m.numberedDownwards(r, q.at) {
			r.sign = -r.sign
		}
	}
	return r
}

var stackDoubt = doubt{key: "stack", words: "above, below", readings: []string{"with the places numbered from the bottom", "with the places numbered from the top"}}

const standingHeadings = wordlist.List("rank ranking placing standing")

// numberedUpwards reports whether a higher place is one with a greater number.
// It is in a stack that is counted from the bottom and in a street, but not in a race.
func (m *meaning) numberedUpwards(r ruler, word *symbol) bool {
	near, _ := m.context(word)
	switch numbers := r.scale.Form == quantity.Cardinal; {
	case numbers && (near.has("number") || near.has("numbered") || near.has("one") && slices.Contains(m.words, "number") || len(m.words) > 1 && m.words[1] == "number"):
		return true
	case r.headedBy(standingHeadings):
		return false
	case m.countedFrom != "":
		return m.countedFrom == "bottom"
	case m.themed("stack") || m.themed("pile") || m.themed("tower"):
		return m.choose(stackDoubt) == 0
	default:
		return numbers && strings.Contains(word.sense, "high") && !r.headedBy(rankHeadings) && !r.heading.has("shelf")
	}
}

// numberedDownwards reports whether the story numbers floors or shelves from the top, and the word is about height and not number.
func (m *meaning) numberedDownwards(r ruler, word *symbol) bool {
	near, _ := m.context(word)
	return m.countedFrom == "top" && m.themed("numbered") && r.scale.Quantities != nil && !near.has("number") && !near.has("numbered")
}

// countedFrom finds the end at which a sentence says that the numbers start: "top", "bottom" or none.
func countedFrom(words []string) string {
	for i, word := range words {
		if before := words[max(i-5, 0):i]; (word == "bottom" || word == "top") && slices.ContainsFunc(before, func(w string) bool { return w == "1" || w == "from" || w == "first" }) {
			return word
		}
	}
	return ""
}

// endurings go on until something happens.
const endurings = wordlist.List("wait last stay sleep linger survive remain hold take")

// noteCompass learns from "numbered from north to south".
func (s *scene) noteCompass(words []string) {
	for i := 1; i+2 < len(words); i++ {
		if words[i-1] != "from" || words[i+1] != "to" {
			continue
		}
		switch words[i] + " " + words[i+2] {
		case "north south", "south north":
			s.compassStart = map[string]string{"north": words[i]}
		case "east west", "west east":
			s.compassStart = map[string]string{"east": words[i]}
		}
	}
}

// startings begin something that lasts.
const startings = wordlist.List("move join start begin found establish open marry wed hire build plant buy enlist")

// comparesTenure reports whether "before" or "after" is about when something began, and only a number of years says when.
func (m *meaning) comparesTenure(q query) bool {
	return strings.HasPrefix(string(q.axis), "time") && !m.hasDimension(quantity.Time) && m.someScale(isTenure) && (q.amount == nil || q.amount.quantity.Unit == "year") &&
		slices.ContainsFunc(m.symbols, func(s *symbol) bool { return s.is(kVerb) && startings.Has(s.verb) })
}

func isTenure(scale *quantity.Scale) bool {
	return scale.Dimension == quantity.Duration && scale.Unit == "year"
}
