package grammar

import (
	"cmp"
	"slices"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// A list may come with the order that it is in: "From youngest to oldest, they are Ann, the baker and Bob."

// orderAdjectives give the end of a scale that such a list starts at. An empty one gives none.
var orderAdjectives = map[string]string{
	"increasing": "least", "ascending": "least", "rising": "least", "decreasing": "most", "descending": "most",
	"chronological": "first", "finishing": "first", "consecutive": "",
}

// eventNouns are those whose order runs from first to last: "in order of arrival".
const eventNouns = wordlist.List("arrival departure finish finishing appearance performance")

// rankingAt labels "in consecutive order", "in order of increasing price" or "from youngest to oldest", or returns nil.
// The symbol's verb is the end at which the list starts.
func (l *labeller) rankingAt(from int) *symbol {
	i, start := from, ""
	if l.word(i) == "," {
		i++
	}
	if l.word(i) != "in" && l.word(i) != "from" && (l.word(i) != "on" || l.word(i+1) != "consecutive") {
		return nil
	}
	opening := i
	if l.word(i+1) == "consecutive" && l.word(i+2) != "order" {
		// "on consecutive days from earliest to latest"
		if i += 3; l.word(i) == "," {
			i++
		}
		if end, _ := l.extremesAt(i); end == 0 {
			return nil
		}
	} else if end, known := orderAdjectives[l.word(i+1)]; l.word(i) == "in" && known && l.word(i+2) == "order" {
		i, start = i+3, end
	} else if l.word(i) == "in" && l.word(i+1) == "order" && (l.word(i+2) == "of" || l.word(i+2) == "from" || l.word(i+2) == "," && l.word(i+3) == "from") {
		i += 2
	}
	if i > opening && l.word(i) == "of" {
		for i++; l.isOpen(i) && !(l.couldBeFinite(i) && l.usuallyVerb(i)) || l.word(i) == "their"; i++ {
			if end := orderAdjectives[l.words[i]]; end != "" {
				start = end
			} else if eventNouns.Has(l.words[i]) {
				start = "first"
			}
		}
	}
	if l.word(i) == "," && l.word(i+1) == "from" && i > opening {
		i++
	}
	if end, sense := l.extremesAt(i); end > 0 {
		i, start = end, sense
	}
	if i == opening || start == "" && l.word(opening+1) != "consecutive" {
		return nil
	}
	if l.word(i) == "," {
		i++
	}
	s := l.symbol(kManner, "in order", from, i-from)
	s.verb = cmp.Or(start, "first")
	return s
}

// extremesAt reads "from youngest to oldest" or "from the top to the bottom", and gives the index after it and its first sense.
func (l *labeller) extremesAt(i int) (end int, sense string) {
	extreme := func(i int) (int, string) {
		if l.word(i) == "the" {
			i++
		}
		trait, ok := l.starts(i, kTrait)
		if !ok || axisOf(trait.sense) == "" || trait.number > 0 {
			return 0, ""
		}
		if i += trait.length; l.isOpen(i) && (l.word(i+1) == "to" || l.word(i+1) == ",") {
			i++
		}
		return i, trait.sense
	}
	if l.word(i) != "from" {
		return 0, ""
	}
	to, sense := extreme(i + 1)
	if to == 0 || l.word(to) != "to" {
		return 0, ""
	}
	if end, _ = extreme(to + 1); end == 0 {
		return 0, ""
	}
	return end, sense
}

// inOrder reads "in that order", "from left to right" or a ranking after a list of entities.
func (m *meaning) inOrder(g *group) model.Formula {
	if !m.keepsOrder() {
		return model.True()
	}
	q, consecutive := query{at: m.symbols[0], axis: axisOf("before")}, false
	if s := m.ranking; s != nil {
		q.at, q.axis, consecutive = as(kTrait, s), axisOf(s.verb), slices.Contains(s.words(), "consecutive")
		q.at.sense, m.manner = s.verb, append(m.manner, "ranked")
	}
	r, ok := m.ruler(q)
	if !ok {
		return model.True()
	}
	relation := map[float64]model.Relation{-1: model.Less, 1: model.Greater}[r.sign]
	return g.together(func(xs []entity) model.Formula {
		var formulas []model.Formula
		for i, x := range xs[1:] {
			if consecutive {
				formulas = append(formulas, m.stepsOn(x, xs[i], r, -r.sign))
			} else {
				formulas = append(formulas, compare(m.value(xs[i], r.category), relation, m.value(x, r.category)))
			}
		}
		return model.And(formulas...)
	})
}
