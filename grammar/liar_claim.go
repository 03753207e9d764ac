package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// claim is a clause of a liar puzzle: "Of Ann and me, exactly one is a knight."
// Claims are joined, denied and made conditional by the rules of all sentences.
type claim struct {
	Scope *scope       `parser:"@@?"`
	Place *whereabouts `parser:"( @@"`
	Told  *told        `parser:"| @@ )"`
}

type scope struct {
	Parties *parties `parser:"OutOf @@ Break?"`
}

// told is "Ann and I are both knights or both knaves", or "Yesterday I lied."
type told struct {
	When    at               `parser:"( @(When|Days) Break? )?"`
	Subject *parties         `parser:"@@?"`
	First   *telling         `parser:"@@"`
	Rest    []*joinedTelling `parser:"@@*"`
}

type joinedTelling struct {
	Join    at       `parser:"@Break"`
	Telling *telling `parser:"(?! Be Party) @@ (?! Be|Verdict|Says|Party|OutOf|Saying|With|Tally|Bound)"`
}

// telling is what is told of a subject: "is not a spy", "will lie tomorrow", "would say that Ann is a knave".
type telling struct {
	Be      at         `parser:"( @Be?"`
	Not     at         `parser:"  @Not?"`
	Bound   at         `parser:"  ( @Bound?"`
	Tally   at         `parser:"    @Tally"`
	Inner   at         `parser:"    Be? @Not? )?"`
	Says    at         `parser:"  ( @Says"`
	Said    *statement `parser:"    @@"`
	Tie     at         `parser:"  | @(Alike|With)"`
	Objects *objects   `parser:"    @@?"`
	Word    at         `parser:"  | @(State|Verdict|Days)"`
	Saying  at         `parser:"    @Saying? )?"`
	When    at         `parser:"  @(When|Days)? )!"`
}

// whereabouts is "The ring is not in here", "There are two knaves among us", "The spy is Ann" or "so is Bob".
type whereabouts struct {
	Be     at       `parser:"(?= Be | There | Not? Bound? Tally? (State|Verdict)) @(Be|There)?"`
	Denied at       `parser:"@Not?"`
	Bound  at       `parser:"( ( @Bound?"`
	Tally  at       `parser:"    @Tally )?"`
	State  at       `parser:"  @(State|Verdict) Be?"`
	Not    at       `parser:"  @Not? )?"`
	Places *objects `parser:"( OutOf? @@ )? (?! State|Verdict|Be|Says|With|Not|Alike|Party|Saying|Tally|Bound|OutOf|When|Days|Only)"`
}

// hearing is what the claims of one sentence are read against.
type hearing struct {
	*inquiry
	// own is the statement in hand. It is nil for the narrator's words.
	own *utterance
	// him is who "he" would be, or -1.
	him int
	// them is who "they" would be, and picked the property by which some of them were picked out.
	them   []entity
	picked property
}

func (m *meaning) claim(c *claim) model.Formula {
	if c == nil {
		m.refuse(m.symbols[0], suggestClaim)
		return model.True()
	}
	if c.Scope != nil {
		m.hearing.them = m.parties(c.Scope.Parties).members
	}
	if c.Place != nil {
		return m.whereabouts(c.Place)
	}
	return m.told(c.Told)
}

const suggestClaim = `Word it plainly: "Ann is a knave", "The ring is in this box", "I lied yesterday", "Only one statement is true".`

func (m *meaning) whereabouts(w *whereabouts) model.Formula {
	var said property
	switch word := m.at(w.State); {
	case word.is(kState) && (w.Places != nil || w.Tally != 0 || w.Be != 0):
		said = m.state(word)
		if m.hearing.isContent(word) {
			m.use(cWhere)
		}
	case word.is(kVerdict) && word.marker == "always" && (w.Places != nil || w.Tally != 0):
		said = m.verdict(word, nil)
	case word == nil && w.Be != 0 && w.Places != nil && m.lastPredicate != nil:
		m.use(cEllipsis)
		said = m.lastPredicate
	default:
		m.refuse(m.symbols[0], suggestClaim)
		return model.True()
	}
	m.lastPredicate = said
	c := &company{members: m.everyone()}
	switch {
	case w.Places != nil:
		c = m.objects(w.Places)
	case !m.at(w.Be).is(kBe):
	case m.speaker != nil && m.hearing.vessel != "":
		// "Made by Cellini."
		c.members = []entity{*m.speaker}
	default:
		m.refuse(m.at(w.Be), suggestClaim)
	}
	negated := (w.Not != 0) != (w.Denied != 0)
	switch {
	case w.Tally != 0 && c.count == nil:
		c.count = m.tally(w.Bound, w.Tally, c)
	case w.Tally != 0 && m.at(w.Tally).quantity.Value != 1:
		m.refuse(m.at(w.Tally), suggestClaim)
	case c.count == nil && (w.Places == nil || c.vague):
		// "There is a knave among us", "The ring is elsewhere"
		c.count = &quantifier{least: 1, most: len(c.members)}
	}
	if negated && c.count == nil && !c.or {
		return m.holds(c, not(said))
	}
	f := m.holds(c, said)
	if negated {
		return model.Not(f)
	}
	return f
}

func (m *meaning) told(t *told) model.Formula {
	tellings := append([]*joinedTelling{{Telling: t.First}}, t.Rest...)
	subject := &company{members: []entity{{ref: model.Whole}}}
	if t.Subject != nil {
		subject = m.parties(t.Subject)
	} else if m.speaker != nil && m.hearing.vessel != "" {
		subject.members[0] = *m.speaker
	}
	// In "bears one true and one false statement" the numbers count each subject's own statements.
	ownCount := slices.ContainsFunc(tellings, func(j *joinedTelling) bool { return j.Telling.Saying != 0 && j.Telling.Tally != 0 })
	together := !ownCount && slices.ContainsFunc(tellings, func(j *joinedTelling) bool {
		return j.Telling.Tally != 0 && (len(subject.members) > 1 && m.sense(j.Telling.Tally) != "none") || j.Telling.Tie != 0 && j.Telling.Objects == nil && m.isMutual(m.at(j.Telling.Tie))
	})
	var parts []joined
	negated := false
	for i, j := range tellings {
		join, one := m.at(j.Join), j.Telling
		// "is not a knight or a spy" denies both.
		shared := i > 0 && (negated && one.Be == 0 && one.Not == 0 && join.sense != "and" || join.sense == "nor")
		if negated = one.Not != 0 || shared || m.sense(one.Tally) == "none" && !ownCount && len(subject.members) == 1; shared {
			join = implied(kBreak, "and", join)
		}
		said := m.telling(one, orElse(m.at(one.When), m.at(t.When)), ownCount)
		switch word := m.at(one.Word); {
		case m.mannered("any order"), i > 0 && one.Tally != 0 && one.Be == 0 && len(subject.members) == 1 && !ownCount && !m.hearing.isContent(word),
			i > 0 && join.sense == "and" && !negated && word.is(kState) && one.Be+one.Tally == 0 && len(subject.members) > 1 && m.hearing.moods == 0:
			m.refuse(orElse(join, m.symbols[0]), suggestClaim)
		case together:
			said = constant(m.jointly(subject, one, said, negated, i > 0 && m.at(t.First.Tally).means(kTally, "")))
		case one.Tally != 0 && !ownCount && m.sense(one.Tally) == "none" && !negated:
			said = not(said)
		case one.Tally != 0 && !ownCount && m.at(one.Tally).quantity.Value > 1:
			m.refuse(m.at(one.Tally), suggestClaim)
		case negated != (one.Inner != 0):
			m.use(cNegation)
			said = not(said)
		}
		parts = append(parts, joined{join, said})
	}
	said := m.connect(parts)
	if together {
		return said(probe)
	}
	return m.holds(subject, said)
}

// jointly reads a telling that speaks of all its subjects at once: "are not both knaves", "are alike".
func (m *meaning) jointly(subject *company, t *telling, said property, negated, afterNumber bool) model.Formula {
	if t.Inner != 0 {
		said = not(said)
	}
	var f model.Formula
	switch {
	case subject.or || subject.count != nil && !subject.count.all && t.Tally == 0 && t.Tie != 0 || afterNumber && t.Tally == 0:
		m.refuse(m.symbols[0], suggestClaim)
	case t.Tie != 0 && t.Objects == nil && m.isMutual(m.at(t.Tie)):
		f = m.mutualTie(m.at(t.Tie), subject.members)
	case t.Tally != 0:
		counted := &company{members: subject.members}
		counted.count = m.tally(t.Bound, t.Tally, counted)
		f = m.holds(counted, said)
	case negated:
		return m.holds(subject, not(said))
	default:
		f = m.holds(subject, said)
	}
	if negated {
		return model.Not(f)
	}
	return f
}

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
	if s.sense != "true" && s.sense != "false" && s.sense != "mixed" || h.day > 0 && s.marker == "always" && when == nil && s.last() != "liar" || h.day == 0 && when != nil {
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
