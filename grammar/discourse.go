package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/model"
)

// discourse is what earlier words of a clue leave for later ones to refer to.
type discourse struct {
	lastSubject *group
	// lastPair is the last subject that was two entities.
	lastPair []*phrase
	// subjects and others are the phrases that a pronoun may stand for, the latest last.
	subjects, others []*phrase
	// named is every entity named so far, for "the former" and "the latter".
	named []*phrase
	// lastPredicate is what "so did Ann" repeats, and lastStandard what a bare "more" compares with.
	lastPredicate property
	lastCondition *model.Formula
	// supposed is the predicate of the last condition.
	supposed       property
	lastMutual     *mutual
	lastNegated    bool
	lastComparison *comparison
	lastStandard   *group
	// lastGap counts the places that the clause's "between" speaks of.
	lastGap func(*quantifier) model.Formula
	// empty holds the segments that say nothing of the options.
	empty map[*segment]bool
	// measured holds the values that were put on a scale.
	measured []*symbol
	// bygone holds the words for an earlier occasion that were taken up.
	bygone []*symbol
	// carried is an auxiliary that stood before the subject.
	carried *symbol
	// negations counts the negations around the words in hand.
	negations int
	effort    int
	// outsider says that the clue is about someone who is in no row, whom "he" or "she" then means.
	outsider bool
	// strangers are the people that the clause tells apart from its subject.
	strangers []*phrase
	// inclusive makes every "or" allow both sides.
	inclusive bool
	// speaker is who "I" is, if anyone.
	speaker *entity
	// hearing is set for a sentence that was labelled as a liar puzzle's.
	hearing *hearing
}

func (m *meaning) remember(g *group) {
	m.lastSubject = g
	if len(g.items) == 2 && g.or == nil {
		m.lastPair = g.items
	}
	if subject := g.items[0]; !subject.content && len(m.subjects) == 0 && len(subject.head.tokens) > 0 && subject.head.tokens[0].IsCapitalized() && m.themed(subject.head.last()) {
		m.outsider = m.cased && subject.head.from == 0 && (lexicon.Kinds(subject.head.last())&(lexicon.FirstName|lexicon.Proper) != 0 || lexicon.Classes(subject.head.last()) == 0 || len(subject.head.tokens) > 1 && mention.IsTitle(subject.head.first()))
	}
	if subject := g.items[0]; subject.content && len(g.items) == 1 {
		m.subjects = append(slices.Clip(m.subjects), subject)
	}
}

// otherOfPair is the one of the last two subjects named together that the clause in hand is not about, or nil.
func (m *meaning) otherOfPair() *group {
	if m.lastPair == nil || m.topic == nil || m.topic.anchor == nil {
		return nil
	}
	own := slices.IndexFunc(m.lastPair, func(p *phrase) bool { return p.anchor != nil && p.anchor.ref == m.topic.anchor.ref })
	if own < 0 || m.lastSubject != nil && len(m.lastSubject.items) > 1 {
		return nil
	}
	return &group{m: m, items: m.lastPair[1-own : 2-own]}
}

// pronoun finds the phrase that a pronoun or "his" stands for, or nil.
func (m *meaning) pronoun(s *symbol) *phrase {
	switch s.sense {
	case "I":
		if m.speaker == nil {
			return nil
		}
		return m.anchored(*m.speaker, true)
	case "former", "latter":
		if len(m.named) < 2 {
			m.fail(s, "Use the name.", "cannot tell who %q is", m.text(s))
			return nil
		}
		m.use(cFormer)
		if m.lastPair != nil && m.mannered("topic") {
			return m.lastPair[map[string]int{"former": 0, "latter": 1}[s.sense]]
		}
		if s.sense == "former" {
			return m.named[0]
		}
		return m.named[len(m.named)-1]
	}
	if s.first() == "my" && m.speaker != nil {
		return m.anchored(*m.speaker, true)
	}
	if named := m.namedNearby(s); named != nil {
		m.use(cPronoun)
		return named
	}
	sex := lexicon.Unknown
	if len(s.tokens) < 3 {
		sex = lexicon.SexOfWord(s.first())
	}
	candidates := slices.Concat(m.others, m.subjects)
	if s.last() == "they" {
		candidates = slices.Clone(m.subjects)
	}
	if m.topic != nil && m.topic.content {
		candidates = append(candidates, m.topic)
	}
	if sex != lexicon.Unknown {
		if m.outsider {
			return nil
		}
		candidates = slices.DeleteFunc(candidates, func(p *phrase) bool { return !m.isSomeone(p) && p != m.topic && !slices.Contains(m.subjects, p) })
	}
	if len(candidates) == 0 {
		return nil
	}
	slices.Reverse(candidates)
	found := candidates[0]
	if i := slices.IndexFunc(candidates, func(p *phrase) bool { return m.mayBe(p, sex) }); i >= 0 {
		found = candidates[i]
	}
	if thing := !found.person && found.anchor != nil && !m.isSelf(found.anchor.ref) && found.head.is(kMention) && s.is(kPronoun); thing && sex != lexicon.Unknown {
		// In "Oxlode is beyond the halt where Mr Lee alighted; he ...", he is no halt.
		if i := slices.IndexFunc(candidates, func(p *phrase) bool {
			return m.isSomeone(p) && p.anchor != nil && !p.head.is(kTrait) && m.mayBe(p, sex)
		}); i >= 0 {
			found = candidates[i]
		}
	}
	if found.anchor != nil && (found.person || !m.several) {
		m.give(m.ofSex(sex)(*found.anchor))
	}
	if last := len(m.others) - 1; last >= 0 && !m.others[last].person && (s.last() == "that" && m.lastNegated ||
		(s.last() == "it" || s.last() == "that") && found.person && found.anchor != nil && m.categories[found.anchor.ref.Category].names && !m.inHeading("breed")) {
		// "Dora didn't mend the boiler; that was Friday's job."
		found = m.others[last]
	}
	m.use(cPronoun)
	return found
}

// isSomeone reports whether "he" or "she" could take a phrase up: it is a person, or a name's, as "Cora's" is.
func (m *meaning) isSomeone(p *phrase) bool {
	return p.person || p.anchor != nil && p.head.is(kMention) && m.categories[p.anchor.ref.Category].names && !m.several
}

// owner finds whose "his" is. In "Farrow is not its skipper" it cannot be the subject's.
func (m *meaning) owner(s *symbol, another bool) *phrase {
	topic, subjects, others := m.topic, m.subjects, m.others
	defer func() { m.topic, m.subjects, m.others = topic, subjects, others }()
	isTopic := func(p *phrase) bool {
		return topic != nil && (p == topic || p.anchor != nil && topic.anchor != nil && p.anchor.ref == topic.anchor.ref)
	}
	if rest := slices.DeleteFunc(slices.Clone(subjects), isTopic); another && len(rest) > 0 {
		m.topic, m.subjects, m.others = nil, rest, nil
	} else if rest := slices.DeleteFunc(slices.Clone(others), isTopic); another && len(rest) > 0 && (s.is(kPronoun) || s.sense == "this") {
		m.topic, m.subjects, m.others = nil, rest, nil
	}
	return m.pronoun(s)
}

// mayBe reports whether a phrase could be called "he" or "she".
func (m *meaning) mayBe(p *phrase, sex lexicon.Sex) bool {
	own := p.sex
	if own == lexicon.Unknown && p.anchor != nil && !m.several {
		own = m.sexOf(p.anchor.ref)
	}
	return sex == lexicon.Unknown || own == lexicon.Unknown || own == sex
}

// remaining reads "the other" in "Ann has either the cat or the dog, and Bob has the other".
func (m *meaning) remaining(s *symbol) property {
	earlier := m.lastPredicate
	if earlier == nil || m.lastNegated || len(m.subjects) < 2 {
		m.refuse(s, "Name the option.")
		return anything
	}
	m.use(cEllipsis)
	m.separate(&group{items: m.subjects[len(m.subjects)-2:]})
	return earlier
}

// echo gives "nor is Dev" or "but Ivy did" the predicate that came before.
func (m *meaning) echo(verb *symbol, earlier, subject *group) model.Formula {
	if m.lastPredicate == nil || verb.sense != "auxiliary" {
		m.refuse(verb, suggestPlain)
		return model.True()
	}
	m.use(cEllipsis)
	if m.lastMutual != nil {
		// "The men sat side by side, as did the women."
		f := m.mutual(m.lastMutual, &setting{subject: subject.items[0], group: subject})(probe)
		if verb.negated {
			return model.Not(f)
		}
		return f
	}
	if earlier != nil {
		m.separate(&group{items: slices.Concat(earlier.items, subject.items)})
	}
	if verb.negated {
		return subject.apply(not(m.lastPredicate))
	}
	return subject.apply(m.lastPredicate)
}

// pronounIn resolves a pronoun where it could name an entity. As a plain object ("had them delivered") it does not.
func (m *meaning) pronounIn(n *nounPhrase, r role, in *setting) *phrase {
	s := m.at(n.Pronoun)
	if s.sense == "remaining" {
		return nil
	}
	if r == asObject && s.sense == "he" {
		if last := len(m.subjects) - 2; s.last() == "there" && last >= 0 {
			m.use(cPronoun)
			return m.subjects[last]
		}
		// "..., and Ingram was glad to have it"
		if last := len(m.subjects) - 2; s.last() == "it" && last >= 0 && m.topic != nil && m.topic.person && m.isThing(m.subjects[last]) && !m.several &&
			m.takesUp(n.Pronoun) {
			m.use(cPronoun)
			return m.subjects[last]
		}
		// "Tango leads, and Dov isn't riding him"
		if last := len(m.subjects) - 2; (s.last() == "him" || s.last() == "her") && last >= 0 && m.takesUp(n.Pronoun) && m.themed(m.at(n.Pronoun-1).verb) && m.subjects[last].anchor != nil &&
			m.topic != nil && m.topic.anchor != nil && m.topic.anchor.ref.Category != m.subjects[last].anchor.ref.Category {
			m.use(cPronoun)
			return m.subjects[last]
		}
		// "Ann had the red bucket unless Bob had it"
		if last := len(m.others) - 1; s.last() == "it" && len(m.subjects) > 1 && m.topic != nil && m.topic.person && !m.several && m.takesUp(n.Pronoun) {
			if thing := slices.IndexFunc(m.others[:last+1], func(p *phrase) bool { return !p.person && !m.isSelf(p.anchor.ref) }); thing >= 0 && thing == last-1 {
				m.use(cPronoun)
				return m.others[thing]
			}
		}
		if before := m.at(n.Pronoun - 1); !m.isSoleClue(n, in) && !(before.is(kVerb) && before.verb == "be") {
			return nil
		}
	}
	found := m.owner(s, r == asStandard && m.topic != nil && !slices.ContainsFunc(m.symbols[:n.Pronoun], func(s *symbol) bool { return s.is(kVerb) && s.verb == "have" }))
	if (s.last() == "they" || s.last() == "them") && m.lastSubject != nil && len(m.lastSubject.items) > 1 {
		m.refuse(s, "Use the names.")
	}
	return found
}

// takesUp reports whether "it" is all that its verb ties the subject to: "adopted it", "took it home", "wasn't on it".
func (m *meaning) takesUp(it at) bool {
	before, after := m.at(it-1), m.at(it+1)
	if before.is(kPrep) && before.verb == "" && (before.last() == "on" || before.last() == "in") {
		before = m.at(it - 2)
	}
	return before.is(kVerb, kPrep) && before.verb != "" && (m.isOwning(before.verb) || before.verb == "be" && before != m.at(it-1)) &&
		(after == nil || after.is(kStop, kOtherwise, kBreak) || after.last() == "home")
}

// namedNearby finds who a pronoun is when its name comes just before its verb ("before Bob got his dog"),
// or after the condition that it is in ("Unless he came first, Bob ..."). It returns nil otherwise.
func (m *meaning) namedNearby(s *symbol) *phrase {
	i := slices.Index(m.symbols, s)
	var name *symbol
	if then := slices.IndexFunc(m.symbols, func(other *symbol) bool { return other.is(kThen) }); i == 1 && m.symbols[0].is(kIf) && then > 0 && len(m.subjects) == 0 {
		name = m.at(at(then + 2))
	}
	for j := i - 1; s.is(kDet) && j > 1 && j >= i-2 && m.symbols[j].is(kVerb, kPrep); j-- {
		if m.symbols[j].verb != "" && m.symbols[j-2].is(kRelation) {
			name = m.symbols[j-1]
		}
	}
	if s.is(kDet) && i > 2 && m.symbols[i-3].is(kVerb) && m.symbols[i-2].is(kMention) && slices.Contains([]string{"on", "about", "for"}, m.symbols[i-1].last()) &&
		m.mayBe(m.anchored(entity{ref: m.symbols[i-2].match.Options[0]}, true), lexicon.SexOfWord(s.first())) {
		// "congratulated Peggy on her pie"
		name = m.symbols[i-2]
	}
	if !name.is(kMention) || len(name.match.Options) > 1 || !m.categories[name.match.Options[0].Category].names {
		return nil
	}
	return m.anchored(entity{ref: name.match.Options[0]}, true)
}

// isThing reports whether "it" could stand for a phrase.
func (m *meaning) isThing(p *phrase) bool {
	return !p.person || p.anchor != nil && !m.isSelf(p.anchor.ref) && m.categories[p.anchor.ref.Category].scale != nil
}

// isSoleClue reports whether a description has only a pronoun to go by: "the tin containing them".
func (m *meaning) isSoleClue(n *nounPhrase, in *setting) bool {
	to := int(n.place()) + len(n.Core) - 1
	if in == nil || !in.describing || !in.subject.definite || len(n.Modifiers) > 0 {
		return false
	}
	from := min(max(slices.Index(m.symbols, in.subject.head), 0), to)
	return !contains(m.symbols[from:to], kMention, kTrait)
}
