package grammar

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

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
	sex := lexicon.Unknown
	if len(s.tokens) < 3 {
		sex = lexicon.SexOfWord(s.first())
	}
	if named := cmp.Or(m.namedNearby(s), m.justNamed(s, sex)); named != nil {
		m.use(cPronoun)
		m.give(m.ofSex(sex)(*named.anchor))
		return named
	}
	candidates := slices.Concat(m.others, m.subjects)
	if s.last() == "they" {
		candidates = slices.Clone(m.subjects)
	}
	if m.topic != nil && m.topic.content {
		candidates = append(candidates, m.topic)
	}
	if sex != lexicon.Unknown {
		if m.outsider || len(m.selves) == 0 && !m.listed && !slices.ContainsFunc(candidates, func(p *phrase) bool { return p.person }) {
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
			return m.isSomeone(p) && p.anchor != nil && !p.head.is(kTrait) && m.mayBe(p, sex) && !m.categories[found.anchor.ref.Category].heading.has(p.head.last())
		}); i >= 0 {
			found = candidates[i]
		}
	}
	if found.anchor != nil && (found.person || !m.several) && !m.isRelativeOption(found) && !(found.head.is(kMention) && m.categories[found.head.match.Options[0].Category].headedBy(vessels)) {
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

// vessels are "she" whoever sails them.
const vessels = wordlist.List("boat ship yacht vessel narrowboat")

// isRelativeOption reports whether a phrase is "the grandson", of a list of the relatives that the rows have. His sex is not the row's.
func (m *meaning) isRelativeOption(p *phrase) bool {
	return p.head.is(kMention) && isKin(p.head.last()) && !m.isSelf(p.anchor.ref) && m.mainNames() >= 0 && m.theme["own "+singular(m.puzzle.Categories[p.anchor.ref.Category].Name)]
}

// isSomeone reports whether "he" or "she" could take a phrase up: it is a person, or a name's, as "Cora's" is.
func (m *meaning) isSomeone(p *phrase) bool {
	return p.person || p.anchor != nil && p.anchor.value == nil && p.head.is(kMention) && m.categories[p.anchor.ref.Category].names && !m.several
}

// owner finds whose "his" is. In "Farrow is not its skipper" it cannot be the subject's.
func (m *meaning) owner(s *symbol, another bool) *phrase {
	topic, subjects, others := m.topic, m.subjects, m.others
	defer func() { m.topic, m.subjects, m.others = topic, subjects, others }()
	isTopic := func(p *phrase) bool {
		return topic != nil && (p == topic || p.anchor != nil && topic.anchor != nil && p.anchor.ref == topic.anchor.ref)
	}
	if last := len(others) - 1; another && s.last() == "it" && last > 0 && isTopic(others[last-1]) && !others[last].person && topic.person {
		// "Ann lives neither in the red house nor next to it."
		m.topic, m.subjects, m.others = nil, others[last:], nil
	} else if rest := slices.DeleteFunc(slices.Clone(subjects), isTopic); another && len(rest) > 0 {
		m.topic, m.subjects, m.others = nil, rest, nil
	} else if rest := slices.DeleteFunc(slices.Clone(others), isTopic); another && len(rest) > 0 && (s.is(kPronoun) || s.sense == "this" || strings.HasPrefix(m.sense(at(slices.Index(m.symbols, s)+2)), "whose old")) {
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

// pronounIn resolves a pronoun where it could name an entity. As a plain object ("had them delivered") it does not.
func (m *meaning) pronounIn(n *nounPhrase, r role, in *setting) *phrase {
	s := m.at(n.Pronoun)
	if s.sense == "remaining" && r == asSubject {
		return m.otherOfTwo(s)
	}
	if s.sense == "remaining" {
		return nil
	}
	if last := len(m.subjects) - 1; r == asSubject && s.last() == "that" && m.lastNegated && m.lastPredicate != nil && last >= 0 && m.subjects[last].person {
		// "Ann didn't win the cup; that was Bob"
		if x, ok := m.anchorOf(m.lastPredicate); ok {
			m.use(cPronoun)
			return m.anchored(x, true)
		}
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
		if last := len(m.subjects) - 2; (s.last() == "him" || s.last() == "her") && last >= 0 && m.takesUp(n.Pronoun) && (m.several || !m.subjects[last].person) && m.subjects[last].anchor != nil &&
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
	found := m.owner(s, r == asStandard && m.topic != nil && (m.at(n.Pronoun-1).last() == "than" || !slices.ContainsFunc(m.symbols[:n.Pronoun], func(s *symbol) bool { return s.is(kVerb) && s.verb == "have" })))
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
	if !name.is(kMention) || len(name.match.Options) > 1 || !m.categories[name.match.Options[0].Category].names {
		return nil
	}
	return m.anchored(entity{ref: name.match.Options[0]}, true)
}

// justNamed finds the person just before "his" in "complained to the pianist about his practising", or returns nil.
// Where the subject could be meant as well, that is a doubt.
func (m *meaning) justNamed(s *symbol, sex lexicon.Sex) *phrase {
	i := at(slices.Index(m.symbols, s) + 1)
	if !s.is(kDet) || sex == lexicon.Unknown || !slices.Contains([]string{"on", "about", "for"}, m.at(i-1).last()) || m.topic == nil || m.topic.anchor == nil {
		return nil
	}
	name := m.at(i - 2)
	if name.is(kNoun) && m.isPerson(name.last()) {
		name = m.at(i - 3)
	} else if !name.is(kMention) || !m.isSelf(name.match.Options[0]) {
		return nil
	}
	if !name.is(kMention) || len(name.match.Options) > 1 || name.match.Options[0] == m.topic.anchor.ref {
		return nil
	}
	named := m.anchored(entity{ref: name.match.Options[0]}, true)
	d := doubt{key: fmt.Sprint("whose ", s.span().Start), words: m.text(s), readings: []string{"the one named just before", "the subject"}}
	if !m.mayBe(named, sex) || m.mayBe(m.topic, sex) && m.choose(d) == 1 {
		return nil
	}
	return named
}

// isThing reports whether "it" could stand for a phrase.
func (m *meaning) isThing(p *phrase) bool {
	return !p.person || p.anchor != nil && p.anchor.value == nil && !m.isSelf(p.anchor.ref) && m.categories[p.anchor.ref.Category].scale != nil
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

// isSubjectsOwn reports whether "her hoop" in "Ann asked Katya to hold her hoop" is Ann's. Where it could be either's, that is a doubt.
func (m *meaning) isSubjectsOwn(n *nounPhrase, object *phrase, in *setting) bool {
	if m.sense(n.Article) != "his" || object.anchor == nil || !in.describing || in.verb != nil || m.at(n.Article-2).last() != "to" || m.topic == nil || m.topic.anchor == nil || !in.subject.person {
		return false
	}
	other, ok := m.anchorOf(in.subject.core)
	sex := lexicon.SexOfWord(m.at(n.Article).first())
	if !ok || !m.isSelf(other.ref) || other.ref == m.topic.anchor.ref || !m.mayBe(m.topic, sex) {
		return false
	}
	d := doubt{key: fmt.Sprint("whose ", m.at(n.Article).span().Start), words: m.text(m.at(n.Article)), readings: []string{"the subject", "the one named just before"}}
	return !m.mayBe(m.anchored(other, true), sex) || m.choose(d) == 0
}

// otherOfTwo reads "the other" after "Either Ann or Bob carved the swan" as the one who did not.
func (m *meaning) otherOfTwo(s *symbol) *phrase {
	pair := m.lastSubject
	if pair == nil || pair.or == nil || pair.or.sense != "or" || len(pair.items) != 2 || m.lastPredicate == nil || m.lastNegated {
		m.refuse(s, "Use the name.")
		return nil
	}
	m.use(cPronoun)
	m.separate(pair)
	restriction := both(pair.includes, not(m.lastPredicate))
	return &phrase{head: s, restriction: restriction, core: restriction, besides: anything, content: true, definite: true, person: true}
}

// twoThings finds the two things that "Ann made neither" speaks of, or returns nil.
func (m *meaning) twoThings() *group {
	things := slices.DeleteFunc(slices.Clone(m.others), func(p *phrase) bool {
		return m.topic != nil && m.topic.anchor != nil && p.anchor.ref == m.topic.anchor.ref
	})
	if len(things) != 2 {
		return nil
	}
	m.use(cPronoun)
	return &group{m: m, items: things}
}
