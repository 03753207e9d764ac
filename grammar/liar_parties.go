package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// parties is a subject: "Ann and I", "at least two of us", "neither sign", "only a knave".
type parties struct {
	Not    at             `parser:"( ( @Not (?= Tally) )?"`
	Only   at             `parser:"  @Only?"`
	Bound  at             `parser:"  ( @Bound?"`
	Tally  at             `parser:"    @Tally OutOf? )?"`
	First  *member        `parser:"  ( @@"`
	Rest   []*laterMember `parser:"    @@*"`
	Solely at             `parser:"    @Only? )? )!"`
}

type laterMember struct {
	Join   at      `parser:"@Break"`
	Member *member `parser:"@@"`
}

// member is "Ann", "Ann's second statement", "the sign on the other door", "the thief" or "the casket that holds the ring".
type member struct {
	Owner  at `parser:"( @Party?"`
	Saying at `parser:"  @Saying?"`
	Bearer at `parser:"  @Party?"`
	Holds  at `parser:"  ( Be @State (?= Be|Verdict) | (?= State (Be|Verdict|Says|Not)) (?! State Not? Be? Not? Party) @State )? )!"`
}

// objects is a list that ends a clause, and so must leave the subject of the next one alone.
type objects struct {
	Bound at   `parser:"( @Bound?"`
	Tally at   `parser:"  @Tally OutOf? )?"`
	Words []at `parser:"@Party ( @Break @Party (?! Be|Verdict|Says|With|Not|State|Saying|Tally) )*"`
}

// statements is the category of an entity that is a statement. Its option is an index of inquiry.sayings.
const statements = -3

// company is the meaning of parties or objects.
type company struct {
	members []entity
	count   *quantifier
	// among limits the members to those with a property.
	among property
	// vague marks "us" and "the others", which say who but not how many.
	or, only, denied, vague bool
	// rest marks "the others" after some were picked out.
	rest bool
}

func (m *meaning) everyone() []entity {
	if m.hearing.them != nil {
		return m.hearing.them
	}
	return m.hearing.everyone()
}

func (m *meaning) parties(p *parties) *company {
	c := &company{only: p.Only != 0 || p.Solely != 0, denied: p.Not != 0}
	if p.First == nil {
		if c.members = m.everyone(); p.Tally == 0 {
			m.refuse(m.symbols[0], suggestClaim)
		}
	} else {
		m.member(c, p.First, p.Tally != 0)
	}
	for _, next := range p.Rest {
		m.join(c, m.at(next.Join))
		m.member(c, next.Member, p.Tally != 0)
	}
	if c.among != nil && len(p.Rest) > 0 {
		m.refuse(m.at(p.Rest[0].Join), suggestClaim)
	}
	if p.Tally != 0 {
		c.count = m.tally(p.Bound, p.Tally, c)
	}
	if len(c.members) > 1 && !c.rest {
		m.hearing.them = c.members
	}
	return c
}

func (m *meaning) join(c *company, s *symbol) { c.or = c.or || s.sense != "and" }

func (m *meaning) objects(o *objects) *company {
	c := &company{}
	for _, word := range o.Words {
		if s := m.at(word); s.is(kBreak) {
			m.join(c, s)
		} else {
			him := m.hearing.him
			m.member(c, &member{Owner: word}, o.Tally != 0)
			m.hearing.him = him
		}
	}
	if o.Tally != 0 {
		c.count = m.tally(o.Bound, o.Tally, c)
	}
	return c
}

func (m *meaning) tally(bound, count at, c *company) *quantifier {
	q, s := m.quantifier(bound, count), m.at(count)
	if s.sense != "all" && s.sense != "none" {
		m.use(cOfUs)
	}
	if q.plain && m.hearing.own != nil && q.least < len(c.members) && len(m.symbols) < 7 {
		m.assume("Took %q to mean exactly %[1]s.", s.last())
	}
	if s.last() == "both" && len(c.members) > 2 && c.among == nil || q.least > len(c.members) {
		m.fail(s, "Name them.", "cannot tell whom %q counts", m.text(s))
	}
	return q
}

func (m *meaning) member(c *company, n *member, counted bool) {
	h := m.hearing
	owner, saying := orElse(m.at(n.Bearer), m.at(n.Owner)), m.at(n.Saying)
	if n.Bearer != 0 && n.Owner != 0 && !m.at(n.Owner).means(kParty, "this", "they", "any", "all") {
		m.refuse(owner, suggestClaim)
	}
	if holds := m.at(n.Holds); holds != nil {
		if owner == nil && saying == nil && symbolAt(m.symbols, int(n.Holds)).is(kSays) {
			c.members, c.only = append(c.members, entity{ref: holds.match.Options[0]}), false
			return
		}
		if owner != nil && !owner.means(kParty, "any", "all") {
			m.refuse(holds, suggestClaim)
		}
		state := m.state(holds)
		c.among, counted = func(x entity) model.Formula { return state(h.speakerOf(x)) }, true
	}
	c.vague = owner != nil && owner.sense != "named"
	switch {
	case owner.means(kParty, "other") && h.picked != nil:
		c.members, c.rest = h.them, true
	case owner.means(kParty, "any") && !counted:
		m.fail(owner, "Name it.", "cannot tell which %q is meant", m.text(owner))
	case saying != nil:
		m.use(cAboutSaid)
		c.members = append(c.members, m.statementsOf(owner, saying, counted)...)
	case owner != nil:
		c.members = append(c.members, m.party(owner)...)
	default:
		c.members = h.everyone()
	}
}

// party gives the speakers that a name or a pronoun stands for. There is at least one.
func (m *meaning) party(s *symbol) []entity {
	h := m.hearing
	others := h.everyone()
	if m.speaker != nil {
		others = slices.Delete(others, m.speaker.ref.Option, m.speaker.ref.Option+1)
	}
	switch {
	case s.sense == "named":
		m.mentions = append(m.mentions, model.Mention{Span: s.span(), Option: s.match.Options[0]})
		h.him = s.match.Options[0].Option
		return []entity{{ref: s.match.Options[0]}}
	case s.sense == "I" && m.speaker != nil, s.sense == "this" && m.speaker != nil && h.vessel != "":
		return []entity{*m.speaker}
	case s.sense == "he" && h.him >= 0:
		m.use(cPronoun)
		return []entity{{ref: model.Ref{Option: h.him}}}
	case isAmong(s.sense, "he you") && m.speaker != nil && len(others) == 1:
		return others
	case s.sense == "they" && h.them != nil:
		return h.them
	case s.sense == "other" && m.speaker != nil && len(others) > 0 && (len(others) == 1 || !slices.Contains(s.words(), "my") || isPlural(s.last())),
		s.sense == "they" && m.speaker != nil && h.vessel == "" && len(others) > 1:
		return others
	case s.sense == "we" && len(h.cast) > 1 || s.sense == "all" || s.sense == "any" || s.sense == "they":
		return h.everyone()
	}
	m.fail(s, "Use the name.", "cannot tell who %q is", m.text(s))
	return h.everyone()[:1]
}

// statementsOf gives the statements that "Ann's first statement", "this sign" or "the inscriptions" stands for.
func (m *meaning) statementsOf(owner, s *symbol, counted bool) []entity {
	h := m.hearing
	var pool []*utterance
	switch {
	case s.sense == "last" && h.own != nil:
		pool = h.before(h.own, 1)
	case s.sense == "last two" && h.own != nil:
		pool = h.before(h.own, 2)
	case owner.means(kParty, "this") && h.own != nil && s.from == owner.to:
		pool = []*utterance{h.own}
	case owner.means(kParty, "other") && h.own != nil && s.from == owner.to:
		pool = slices.DeleteFunc(slices.Clone(h.sayings), func(u *utterance) bool { return u == h.own })
	case owner != nil && !owner.means(kParty, "they", "we", "all", "any"):
		for _, x := range m.party(owner) {
			pool = append(pool, h.saidBy(h.speakerOf(x).ref.Option)...)
		}
	case s.number > 0 || counted || isPlural(s.last()):
		pool = h.sayings
	}
	if n := int(s.number); n > len(pool) || len(pool) == 0 {
		m.fail(s, `Say whose it is: "Ann's second statement".`, "cannot tell which statement %q is", m.text(s))
		return nil
	} else if n > 0 {
		pool = pool[n-1 : n]
	}
	var members []entity
	for _, u := range pool {
		members = append(members, entity{ref: model.Ref{Category: statements, Option: slices.Index(h.sayings, u)}})
	}
	return members
}

// holds says that a property holds of as many of a company as it demands.
func (m *meaning) holds(c *company, said property) model.Formula {
	h := m.hearing
	if m.effort += len(c.members); m.effort > maxEffort/10 {
		m.fail(m.symbols[0], "Split it into shorter sentences.", "the sentence has too many reports inside one another")
		return model.True()
	}
	among := c.among
	if c.rest {
		among = not(h.picked)
	}
	var each []model.Formula
	for _, x := range c.members {
		switch {
		case among == nil:
			each = append(each, said(x))
		case c.count == nil || c.count.all:
			each = append(each, model.If(among(x), said(x)))
		default:
			each = append(each, model.And(among(x), said(x)))
		}
	}
	f := model.And(each...)
	switch {
	case c.count != nil:
		f = c.count.of(each)
	case c.or && m.mannered("exclusive"):
		f = model.Count(1, 1, each...)
	case c.or:
		m.use(cOr)
		f = model.Or(each...)
	}
	if earlier := h.picked; c.count != nil && !c.count.all && c.count.most > 0 && c.count.least == c.count.most && len(c.members) > 1 || c.among != nil {
		pick := said
		if c.among != nil {
			pick, h.them = c.among, c.members
		}
		if h.picked = pick; earlier != nil {
			h.picked = func(x entity) model.Formula { return model.Or(earlier(x), pick(x)) }
		}
	}
	if c.only {
		m.use(cOnly)
		for _, x := range h.everyone() {
			if !slices.ContainsFunc(c.members, func(y entity) bool { return y.ref == x.ref }) {
				f = model.And(f, model.Not(said(x)))
			}
		}
	}
	if c.denied {
		return model.Not(f)
	}
	return f
}
