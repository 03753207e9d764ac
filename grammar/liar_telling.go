package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// telling gives the property that a telling states, leaving its "not" aside.
func (m *meaning) telling(t *telling, when *symbol, ownCount bool) property {
	word := m.at(t.Word)
	var said property
	switch {
	case t.Says != 0:
		said = m.wouldSay(m.at(t.Says), t.Said, when)
	case t.Tie != 0:
		said = m.tie(m.at(t.Tie), t.Objects)
	case word.is(kDays):
		said = m.isDay(word, when)
	case word.is(kVerdict) && ownCount && t.Tally != 0:
		said = m.ownStatements(word, m.quantifier(t.Bound, t.Tally))
	case word.is(kVerdict):
		said = m.verdict(word, when)
	case word.is(kState) && when == nil:
		said = m.state(word)
	case word == nil && t.Be != 0 && t.Tally == 0 && m.lastPredicate != nil && when == nil:
		m.use(cEllipsis)
		said = m.lastPredicate
	case word == nil && t.Be != 0 && m.at(t.Be).last() == "did" && m.hearing.guilt > 0:
		said = func(x entity) model.Formula { return m.has(x, model.Ref{Category: m.hearing.guilt}) }
	default:
		m.refuse(m.symbols[len(m.symbols)-1], suggestClaim)
		return anything
	}
	m.lastPredicate = said
	return said
}

// ofSpeakers refuses a property of anything but a speaker. A sign stands for its door.
func (m *meaning) ofSpeakers(s *symbol, p func(who int) model.Formula) property {
	return func(x entity) model.Formula {
		if x.ref.Category != 0 {
			m.fail(s, suggestClaim, "cannot tell of whom %q is said", m.text(s))
			return model.True()
		}
		return p(x.ref.Option)
	}
}

func (m *meaning) state(s *symbol) property {
	m.mentions = append(m.mentions, model.Mention{Span: s.span(), Option: s.match.Options[0]})
	return m.ofSpeakers(s, func(who int) model.Formula { return model.Is(model.Ref{Option: who}, s.match.Options[0]) })
}

// verdict is "is true" of a statement, and "tells the truth" of a speaker.
func (m *meaning) verdict(s, when *symbol) property {
	h := m.hearing
	everyDay := s.marker == "always" && when == nil && s.last() != "liar"
	if !isAmong(s.sense, "true false mixed") || h.day > 0 && everyDay || h.day == 0 && when != nil {
		m.refuse(s, suggestClaim)
		return anything
	}
	if s.sense == "mixed" {
		return m.ownStatements(s, &quantifier{least: 1, most: 1})
	}
	return func(x entity) model.Formula {
		if s.verb != "" {
			x = m.party(&symbol{kind: kParty, sense: s.verb, match: s.match, tokens: s.tokens})[0]
		}
		if x.ref.Category == statements {
			return agreeing(s, h.truthOf(h.sayings[x.ref.Option], h.own != nil))
		}
		return m.ofSpeakers(s, func(who int) model.Formula {
			own := h.saidBy(who)
			switch {
			case h.day > 0 && (len(h.rules) > 0 || when != nil):
				if len(h.rules) == 0 {
					m.refuse(when, suggestRule)
				}
				return m.onDays(when, func(shift func(int) int) model.Formula { return h.bound(who, s.sense, shift) })
			case h.decided(who) || s.marker == "always" && h.kinds > 0 || len(own) == 0 && len(h.rules) > 0:
				return h.bound(who, s.sense, nil)
			case len(own) == 0:
				m.fail(s, suggestClaim, "%s says nothing that could be true or false", h.cast[who].Label)
			}
			m.use(cAboutSaid)
			if len(own) > 1 && s.sense == "false" {
				m.assume("Took one who lies to make no true statement.")
			}
			var all []model.Formula
			for _, u := range own {
				all = append(all, agreeing(s, h.truthOf(u, h.own != nil)))
			}
			return model.And(all...)
		})(x)
	}
}

func agreeing(verdict *symbol, truth model.Formula) model.Formula {
	if verdict.sense == "false" {
		return model.Not(truth)
	}
	return truth
}

// ownStatements is "bears two true statements".
func (m *meaning) ownStatements(s *symbol, count *quantifier) property {
	m.use(cAboutSaid)
	h := m.hearing
	return m.ofSpeakers(s, func(who int) model.Formula {
		var truths []model.Formula
		for _, u := range h.saidBy(who) {
			truths = append(truths, agreeing(s, h.truthOf(u, h.own != nil)))
		}
		if s.sense == "mixed" && len(truths) != 2 {
			m.fail(s, "Give each speaker two sentences.", "%s does not make two statements", h.cast[who].Label)
		}
		return count.of(truths)
	})
}

// wouldSay holds of those whose rule lets them make a statement.
func (m *meaning) wouldSay(verb *symbol, said *statement, when *symbol) property {
	m.use(cNested)
	if verb.sense == "said" {
		m.assume("Took a report of what someone said to mean that they could have said it.")
	}
	h, f := m.hearing, m.statement(said)
	if len(h.rules) == 0 || when != nil {
		m.refuse(verb, suggestClaim)
	}
	if verb.sense == "deny" && slices.ContainsFunc(verb.words(), func(word string) bool { return word == "deny" || word == "denies" }) {
		verb, f = implied(kSays, "say", verb), model.Not(f)
	}
	return func(x entity) model.Formula {
		var could model.Formula
		if x.ref.Category == h.kinds && h.kinds > 0 && h.verdictOfKind(x.ref) != "free" {
			// "Only a knave would say that ..."
			could = agreeing(&symbol{sense: h.verdictOfKind(x.ref)}, f)
		} else {
			could = m.ofSpeakers(verb, func(who int) model.Formula { return h.allows(who, f) })(x)
		}
		if verb.sense == "deny" {
			return model.Not(could)
		}
		return could
	}
}

func (m *meaning) isMutual(tie *symbol) bool { return tie.is(kAlike) || tie.sense == "together" }

// tie is "is the same as Ann" or "never works without Bob".
func (m *meaning) tie(s *symbol, o *objects) property {
	if s.is(kWith) {
		return m.worksWith(s, o)
	}
	if o == nil {
		return anything
	}
	others := m.objects(o)
	return func(x entity) model.Formula {
		return m.holds(others, func(y entity) model.Formula { return m.mutualTie(s, []entity{x, y}) })
	}
}

// mutualTie says that some speakers are all alike, all different, or all in it together.
func (m *meaning) mutualTie(s *symbol, members []entity) model.Formula {
	h := m.hearing
	c := max(h.kinds, 0)
	if c == 0 || h.contents > 0 && !h.prize {
		c = max(h.contents, h.guilt)
	}
	if slices.Contains(s.words(), "state") && h.moods > 0 {
		c = h.moods
	}
	if c == 0 || len(members) < 2 || slices.ContainsFunc(members, func(x entity) bool { return x.ref.Category != 0 }) {
		m.refuse(s, suggestClaim)
		return model.True()
	}
	var all []model.Formula
	for i, x := range members {
		for _, y := range members[:i] {
			var ways []model.Formula
			for _, state := range h.states(c) {
				ways = append(ways, model.Iff(model.Is(y.ref, state), model.Is(x.ref, state)))
			}
			switch alike := model.And(ways[:len(ways)-1]...); s.sense {
			case "together":
				m.use(cWorksWith)
				all = append(all, model.Is(x.ref, model.Ref{Category: h.guilt}), model.Is(y.ref, model.Ref{Category: h.guilt}))
			case "same":
				m.use(cAlike)
				all = append(all, alike)
			default:
				m.use(cAlike)
				all = append(all, model.Not(alike))
			}
		}
	}
	return model.And(all...)
}
