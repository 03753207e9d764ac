package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// What happened "last year" is no fact of this year's table, but a clue may
// compare with it: "Ann, who was third last year, has improved."

var occasionWords = []entry{
	{kNoun, "earlier", "last year|season|time|term|week|month|summer|winter, the previous year|season|time|term, last time round|around|out"},
	{kFiller, "present", "this year|season|time|term|week|month|summer|winter, this time round|around|out"},
}

// changes are the comparisons that verbs of change make with the earlier occasion.
var changes = map[string]string{
	"improve": "good+", "better": "good+", "gain": "good+", "move up": "good+", "go up": "good+", "climb": "good+",
	"worsen": "good-", "slip": "good-", "drop": "good-", "fall": "good-", "move down": "good-", "go down": "good-",
}

// changeAt labels a verb of change, with its particle, in a sentence that looks back.
func (l *labeller) changeAt(p *path) []candidate {
	if !l.looksBack {
		return nil
	}
	form, verb := l.formAt(p.at)
	next := l.word(p.at + 1)
	sense, n := changes[verb+" "+next], 2
	if sense == "" {
		if sense = changes[verb]; next != "back" && next != "down" && next != "up" {
			n = 1
		}
	}
	if sense == "" || next == "than" || form == baseForm && !p.previous().is(kVerb) {
		return nil
	}
	s := l.symbol(kRelation, sense, p.at, n)
	if p.previous().is(kVerb) {
		return l.only(true, 0, s)
	}
	return []candidate{choice(0, l.symbol(kVerb, "", p.at, 0), s)}
}

const occasionNouns = wordlist.List("year season time term week month summer winter")

// speaksOfEarlier reports whether the sentence speaks of an occasion before the one that the story is about.
func (l *labeller) speaksOfEarlier() bool {
	for i, word := range l.words {
		if word != "last" && l.word(i+1) != "previous" {
			continue
		}
		if phrase, ok := l.starts(i, kNoun); ok && phrase.sense == "earlier" && !l.inHeading(word) && !l.theme["last "+l.word(i+1)] {
			return true
		}
	}
	return false
}

// fitOccasion labels the words of occasionWords, which count only in a sentence that looks back.
func (l *labeller) fitOccasion(p *path, s *symbol) []candidate {
	switch {
	case !l.looksBack:
		return nil
	case s.is(kNoun) && p.previous().is(kRelation):
		// "better than last year" leaves its standard to be understood.
		return l.only(true, -1, as(kFiller, s))
	}
	return l.only(true, -1, s)
}

// earlierIn finds the words that put a run at an earlier occasion, unless an inner clause has taken them.
func (m *meaning) earlierIn(r run) *symbol {
	from, _ := m.extent(r.segments[0].Segment)
	_, to := m.extent(r.segments[len(r.segments)-1].Segment)
	for i := from; i < to; i++ {
		if s := m.symbols[i]; s.sense == "earlier" && !slices.Contains(m.bygone, s) && !m.at(at(i+2)).is(kPoss) {
			return s
		}
	}
	return nil
}

// setAside keeps what was so at an earlier occasion only as a value to compare with.
func (m *meaning) setAside(when *symbol, said saying) saying {
	x, ok := m.anchorOf(said.property)
	placed := ok && m.categories[x.ref.Category].scale != nil
	if m.bygone = append(slices.Clip(m.bygone), when); !(placed && m.categories[x.ref.Category].scale.Dimension == quantity.Place) && !m.contrastsOccasions() {
		// "Ann went to Rome last year" may be the very trip that the puzzle is about.
		return said
	}
	m.use(cEarlier)
	if !m.contrastsOccasions() && !contains(m.symbols, kRelation) {
		m.doubtWord(when, "as another occasion than the puzzle's")
	}
	if x.bare = true; placed {
		m.lastStandard = &group{m: m, items: []*phrase{m.anchored(x, false)}}
	}
	return saying{property: anything, verb: said.verb}
}

func (m *meaning) contrastsOccasions() bool {
	for i, word := range m.words[1:] {
		if occasionNouns.Has(word) && m.words[i] == "this" {
			return true
		}
	}
	return false
}

// checkOccasion refuses "last year's winner", where no rule set the earlier occasion aside.
func (m *meaning) checkOccasion(s *symbol) {
	taken := slices.ContainsFunc(m.bygone, func(other *symbol) bool { return other.from <= s.from && s.from < other.to })
	if s.is(kNoun) && s.sense == "earlier" && !taken && (contains(m.symbols, kTrait) || m.contrastsOccasions()) {
		m.refuse(s, "Leave out what happened at another time.")
	}
}
