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
		counted := j.Telling.Tally != 0 && len(subject.members) > 1 && m.sense(j.Telling.Tally) != "none"
		return counted || m.tiesSubjects(j.Telling)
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
		word, several := m.at(one.Word), len(subject.members) > 1
		// These start a new subject, or deal states out: "one is true", "Ann is a spy and one a knave", "are a knight and a knave".
		ownSubject := ownCount && one.Tally != 0 && symbolAt(m.symbols, int(one.Tally)).is(kBe)
		newSubject := i > 0 && one.Tally != 0 && one.Be == 0 && len(subject.members) == 1 && !ownCount && !m.hearing.isContent(word)
		dealt := i > 0 && join.sense == "and" && !negated && word.is(kState) && one.Be+one.Tally == 0 && several && m.hearing.moods == 0
		switch {
		case m.mannered("any order"), ownSubject, newSubject, dealt:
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

// tiesSubjects holds for "are alike" and "work together".
func (m *meaning) tiesSubjects(t *telling) bool {
	return t.Tie != 0 && t.Objects == nil && m.isMutual(m.at(t.Tie))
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
	case m.tiesSubjects(t):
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
