package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/model"
)

// nounPhrase is "the girl with red shoes, who is 30", "Tom's blue coat" or "at least two runners".
type nounPhrase struct {
	Pronoun   at          `parser:"( @Pronoun Poss?"`
	Article   at          `parser:"| (?= Det|Bound? Count|Mention|Noun|Trait|Value|Amount Prep? (Mention|Det Trait|Det Mention)) @Det?"`
	Only      at          `parser:"  @Only?"`
	Bound     at          `parser:"  ( @Bound?"`
	Count     at          `parser:"    @Count"`
	Inner     at          `parser:"    @Det? Count?"`
	Object    at          `parser:"    @Pronoun? )?"`
	Amount    at          `parser:"  ( @Amount Prep? Det? )?"`
	Core      []at        `parser:"  @(Mention|Noun|Trait|Value|Poss)* )"`
	Among     *list       `parser:"( Among @@ )?"`
	Modifiers []*modifier `parser:"@@*"`
}

func (n *nounPhrase) place() at {
	if len(n.Core) > 0 {
		return n.Core[0]
	}
	return max(n.Pronoun, n.Count, n.Article, 1)
}

// phrase is the meaning of a noun phrase.
type phrase struct {
	head *symbol
	// anchor is the entity, when an option names it.
	anchor *entity
	// restriction is all that the phrase says of its entity. core is what its own nouns say.
	restriction, core property
	// besides is what holds of the entity whatever is said of it: asides.
	besides property
	// content is false for a phrase that says nothing of the options: "the mall".
	content                  bool
	definite, plural, person bool
	// bare marks a phrase with nothing to pick its entity out by, asides apart.
	bare bool
	// unique marks "the only girl". other marks "a neighbor", who is not the subject.
	unique, other bool
	sex           lexicon.Sex
	count         *quantifier
	exceptions    *group
	// gap is set for "two houses between Ann and Bob".
	gap func(*quantifier) model.Formula
	// nouns are its words that carry no logic.
	nouns []*symbol
}

func (m *meaning) anchored(x entity, person bool) *phrase {
	return &phrase{head: m.symbols[0], anchor: &x, restriction: sameAs(x), core: sameAs(x), besides: anything, content: true, definite: true, person: person}
}

// phrase reads a phrase that stands for an entity of its own, and takes what it says as given.
func (m *meaning) phrase(n *nounPhrase, r role) *phrase {
	p := m.describe(n, r, nil)
	if last := len(p.nouns) - 1; p.other && last >= 0 && p.anchor != nil && !m.several && isKin(p.nouns[last].last()) && !m.themed(p.nouns[last].last()) && !m.isOwnedPlace(n) && r == asStandard {
		// "older than Bob's sister" is not "older than Bob".
		m.fail(p.nouns[last], "Use the name.", "cannot tell who the %s is", p.nouns[last].last())
	}
	m.presuppose(p)
	return p
}

func (m *meaning) presuppose(p *phrase) {
	switch {
	case p.anchor != nil && p.anchor.value == nil:
		m.give(model.And(p.restriction(*p.anchor), p.besides(*p.anchor)))
		if !p.anchor.bare {
			m.named = append(slices.Clip(m.named), p)
			m.others = append(slices.Clip(m.others), p)
		}
	case p.anchor == nil && p.content && p.count == nil:
		p.restriction, p.besides = both(p.restriction, p.besides), anything
		if p.definite && !p.plural {
			m.give(m.exists(p.restriction))
		}
	}
}

// apply says that a property holds of what a phrase stands for.
func (m *meaning) apply(p *phrase, said property) model.Formula {
	members := p.restriction
	excepted := model.True()
	if p.exceptions != nil {
		members = both(members, not(p.exceptions.includes))
		if p.count != nil && p.count.all {
			excepted = p.exceptions.apply(not(said))
		} else if p.count.isNone() {
			excepted = p.exceptions.apply(said)
		}
	}
	switch q := p.count; {
	case p.anchor != nil && (q == nil || q.most > 0):
		return said(*p.anchor)
	case q != nil && p.gap != nil && said(probe).IsTrue():
		return p.gap(q)
	case q != nil && q.all, q == nil && p.plural && p.definite && p.content:
		m.use(cEvery)
		return model.And(append(m.each(func(x entity) model.Formula { return model.If(members(x), said(x)) }), excepted)...)
	case q.isNone():
		m.use(cEvery)
		return model.And(model.Not(m.exists(both(members, said))), excepted)
	case q != nil && (!q.plain || q.least > 1):
		m.use(cCount)
		return q.of(m.each(both(members, said)))
	case p.unique:
		m.use(cOnly)
		return model.And(model.Count(1, 1, m.each(members)...), m.exists(both(members, said)))
	}
	return m.exists(both(members, said))
}

// describe reads a noun phrase. in is the verb's setting when the phrase is its object.
func (m *meaning) describe(n *nounPhrase, r role, in *setting) *phrase {
	p := &phrase{head: m.at(n.place()), besides: anything, core: anything}
	article := m.sense(max(n.Article, n.Inner))
	p.definite, p.unique = article != "a" && (article != "" || n.Count == 0), n.Only != 0
	if n.Pronoun != 0 {
		if found := m.pronounIn(n, r, in); found != nil {
			if *p = *found; found.count != nil && found.anchor == nil {
				m.fail(m.at(n.Pronoun), "Use the name.", "cannot tell who %q is", m.text(m.at(n.Pronoun)))
			}
			p.count = nil
			p.core, p.besides, p.nouns = found.restriction, anything, nil
		}
	} else {
		m.core(n, p, r, in)
	}
	if n.Count != 0 {
		p.count = m.quantifier(n.Bound, n.Count)
		if n.Article != 0 && p.count.plain {
			// "the four friends"
			p.count, p.plural = nil, true
		} else if p.count.plain && p.count.partitive && p.count.least == 1 {
			p.plural, p.definite = false, false
		}
	}
	inner := &setting{subject: p, describing: true}
	if in != nil && p.person && p.core(probe).IsTrue() {
		// "talked the seller down to $8" says nothing of the seller, and "players in facing chairs" are the subject's own.
		p.person = !m.opensWithParticle(n.Modifiers)
		if p.plural {
			inner.group = in.group
		}
	}
	if in != nil && !p.person {
		inner = &setting{subject: in.subject, group: in.group, verb: in.verb, nested: true, describing: in.describing, direct: in.direct, people: in.people}
	}
	p.restriction = p.core
	for _, modifier := range n.Modifiers {
		m.modify(p, modifier, inner)
	}
	p.bare = p.restriction(probe).IsTrue()
	if x, ok := m.anchorOf(p.restriction); ok && p.anchor == nil {
		p.anchor = &x
	}
	if p.anchor != nil && len(n.Modifiers) > 0 && p.anchor.bare && p.anchor.value == nil && r != asStandard {
		p.anchor = &entity{ref: p.anchor.ref}
	}
	p.content = p.anchor != nil || p.count != nil && (!p.count.plain || p.count.least > 1) || p.exceptions != nil || !p.restriction(probe).IsTrue() || p.content
	if p.anchor == nil && p.sex != lexicon.Unknown && (p.plural || p.count != nil) && (p.content && p.head.last() != "man" || len(m.stated)+len(m.hinted) > 0 && !m.several) && !m.sexesKnown() {
		m.fail(p.head, "Name them, or say in the story who are the men and who the women.", "cannot tell who the %s are", p.head.last())
	}
	return p
}

var verbParticles = lexicon.Set("down up back off into out")

func (m *meaning) opensWithParticle(modifiers []*modifier) bool {
	if len(modifiers) == 0 || modifiers[0].Phrase == nil || modifiers[0].Phrase.Link == nil {
		return false
	}
	preps := modifiers[0].Phrase.Link.Preps
	return len(preps) > 0 && verbParticles[m.at(preps[0]).last()]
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
			int(n.Pronoun) == len(m.symbols) && m.at(n.Pronoun-1).verb != "" && m.at(n.Pronoun-1).is(kVerb, kPrep) && m.isOwning(m.at(n.Pronoun-1).verb) {
			m.use(cPronoun)
			return m.subjects[last]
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

// core reads a phrase's article and nouns.
func (m *meaning) core(n *nounPhrase, p *phrase, r role, in *setting) {
	core := n.Core
	article := m.at(max(n.Article, n.Inner))
	if i := slices.IndexFunc(core, func(i at) bool { return strings.HasPrefix(m.sense(i), "whose ") }); i >= 0 {
		m.ownedPlace(n, i, p)
		core = core[i+1:]
	} else if n.Amount != 0 {
		m.refuse(m.at(n.Amount), suggestCompare)
	} else if article != nil && (article.sense == "his" || article.sense == "this") {
		things := article.last() == "its" && m.topic != nil && m.topic.person && r == asStandard
		owner := m.owner(article, things || in != nil && in.copula && !in.nested && m.at(max(n.Article, n.Inner)-1).is(kVerb))
		if owner != nil && (r != asObject || owner != m.topic && (article.sense == "this" || in.copula && !in.nested) || article.tokens[0].Word == "my" || m.isSoleClue(n, in)) && !m.namesSelf(core) {
			p.core = owner.restriction
		}
	}
	var traits []*symbol
	var options []model.Ref
	for k, i := range core {
		switch s := m.at(i); s.kind {
		case kMention:
			option := m.option(s)
			options = append(options, option)
			p.core = both(p.core, func(x entity) model.Formula { return m.has(x, option) })
			if s.match.Way == mention.Derived && len(core) == 1 {
				// "the Frenchwoman"
				if strings.HasSuffix(s.last(), "woman") {
					p.sex = lexicon.Female
				} else if strings.HasSuffix(s.last(), "man") && s.tokens[0].IsCapitalized() && s.last() != "german" && s.last() != "roman" {
					p.sex = lexicon.Male
				}
			}
			p.person = m.isSelf(option) && (m.categories[option.Category].names || m.sense(n.Article) == "the") || s.match.Way == mention.Derived && m.sense(n.Article) == "the" && isAgent(s.last())
		case kValue:
			p.anchor = &entity{ref: probe.ref, value: s}
		case kTrait:
			traits = append(traits, s)
		case kPoss:
			p.person, p.plural = false, false
			if k > 0 && m.at(core[k-1]).is(kNoun) && len(options) == 0 && len(traits) == 0 {
				// In "the girl's dog" the sex is the row's.
				continue
			}
		case kNoun:
			m.noun(s, p, core[:k], options)
		}
	}
	m.noteRelative(n, p, in)
	p.core = both(p.core, m.ofSex(p.sex))
	if len(p.nouns) > 0 && m.several && (r != asObject || childNouns[p.nouns[len(p.nouns)-1].last()]) {
		p.core = both(p.core, m.relativeOfSex(p.nouns[len(p.nouns)-1]))
	}
	for _, trait := range traits {
		p.core = both(p.core, m.trait(trait, n, p))
		p.person = p.person || len(core) == 1 && (trait.sense == "winner" && isPersonNoun(trait.last()) || trait.sense == "runner up")
		p.content = true
	}
	if len(options) == 1 && len(traits) == 0 && m.categories[options[0].Category].scale != nil && !p.person && (article == nil && m.onlyScaleWords(p, options) || r != asSubject && m.onlyScaleWords(p, options)) &&
		!m.at(core[len(core)-1]).is(kPoss) && (m.puzzle.Categories[options[0].Category].Kind == model.OneToOne || r == asStandard && m.isShared(m.categories[options[0].Category])) && m.sense(n.Article) != "his" && p.head.last() != "" && !m.isAgePhrase(p) {
		p.anchor = &entity{ref: options[0], bare: r != asSubject}
	}
	if p.anchor != nil && p.anchor.value != nil && (len(options) > 0 || len(traits) > 0) {
		m.notAnOption(p.anchor.value)
	}
}

// onlyScaleWords reports whether a phrase's nouns only say what its number counts: "the second floor".
func (m *meaning) onlyScaleWords(p *phrase, options []model.Ref) bool {
	c := m.categories[options[0].Category]
	return !slices.ContainsFunc(p.nouns, func(noun *symbol) bool {
		word := singular(noun.last())
		return !c.heading[word] && word != "old" && word != c.scale.Unit && !slices.Contains(c.scale.Affixes, word) && !(m.placesOnly(options) && placeNouns[word])
	})
}

// namesSelf reports whether a core names someone, who is then not the one that "her" is: "her friend Ann".
func (m *meaning) namesSelf(core []at) bool {
	return slices.ContainsFunc(core, func(i at) bool { return m.at(i).is(kMention) && m.isSelf(m.at(i).match.Options[0]) })
}

func (m *meaning) isAgePhrase(p *phrase) bool {
	return p.definite && len(p.nouns) > 0 && p.nouns[0].last() == "old" && p.nouns[0].tokens[0].Hyphenated && p.person
}

// noun notes what a noun says of its phrase: a person, a sex, more than one.
func (m *meaning) noun(s *symbol, p *phrase, before []at, options []model.Ref) {
	p.nouns = append(p.nouns, s)
	if s.unsure {
		m.doubtWord(s, "as saying nothing of the options")
	}
	head := s.last()
	owned := len(before) > 0 && slices.ContainsFunc(before, func(i at) bool { return m.at(i).is(kPoss) }) || m.at(at(slices.Index(m.symbols, s))).is(kDet) && m.sense(at(slices.Index(m.symbols, s))) == "his"
	switch next := m.at(at(min(slices.Index(m.symbols, s)+2, len(m.symbols)))); {
	case mention.IsTitle(head) && len(options) == 0 && next.is(kMention):
		if m.isSelf(next.match.Options[0]) {
			p.sex = lexicon.SexOfWord(head)
		}
	case head == "old" && len(options) > 0 && m.isAge(options[len(options)-1]):
		p.person = p.definite && m.sense(at(slices.Index(m.symbols, s)-1)) == "the"
	case m.isPerson(head) && !m.namesCategory(head, options) || s.sense == "someone":
		p.person, p.plural = !owned || isKin(head) || len(options) > 0 && !m.isSelf(options[0]), isPlural(head)
		if !owned && (!isKin(head) || len(m.selves) == 0 || m.themed(head) && (len(options) > 0 || p.definite && !m.several && m.sense(at(slices.Index(m.symbols, s))) != "his")) {
			p.sex = lexicon.SexOfWord(singular(head))
		}
		if first := s.tokens[0].Word; first == "male" || first == "female" {
			p.sex = lexicon.SexOfWord(first)
		}
		p.definite = p.definite && (s.sense != "someone" || head == "you" || head == "we")
		p.other = owned && isKin(head)
	case s.sense == "quantity", p.person && !owned && len(before) == 1 && len(options) == 1 && (m.categories[options[0].Category].names && !m.at(before[0]-1).is(kDet) ||
		m.at(before[0]).match.Way == mention.Derived && m.at(before[0]-2).is(kVerb) && givings[m.at(before[0]-2).verb] && lexicon.Classes(m.at(before[0]).last())&lexicon.Adjective == 0):
		// "owes Amos five dollars", "gave the Finn lessons"
	default:
		p.person, p.plural = false, isPlural(head) && len(options) == 0
	}
}

// namesCategory tells "125 riders", where the list is of riders, from "the horse rider".
func (m *meaning) namesCategory(word string, options []model.Ref) bool {
	return slices.ContainsFunc(options, func(option model.Ref) bool {
		c := m.categories[option.Category]
		return !m.isSelf(option) && (c.heading[singular(word)] || c.scale != nil && isPlural(word) && !m.isAge(option))
	})
}

func isKin(word string) bool {
	return lexicon.UsualKinds(word)&lexicon.Relative != 0 || kinNouns[singular(word)]
}

var givings = lexicon.Set("give teach lend sell tell show owe send offer hand")

var kinNouns = lexicon.Set("friend partner roommate boss colleague classmate teammate boyfriend girlfriend husband wife cousin")

// checkEmpty refuses a phrase that says nothing although it looks like an option.
func (m *meaning) checkEmpty(p *phrase) {
	if p.content {
		return
	}
	for _, noun := range p.nouns {
		if noun.match.Length > 0 && !m.repeated(noun.last()) && !m.themed(noun.last()) {
			// With nothing else to go by, the word is the option that it is part of.
			m.notAnOption(noun)
		}
		for i, token := range noun.tokens {
			if noun.sense != "someone" && m.unlisted(token, noun.from+i == 0) {
				m.notAnOption(&symbol{tokens: noun.tokens[i : i+1]})
			}
		}
	}
}

func (m *meaning) notAnOption(s *symbol) {
	m.fail(s, "Check its spelling against the lists, or add it to one.", "%q is not one of the options", m.text(s))
}

// doubtWord lets a reading stand only if the puzzle then has one solution.
func (m *meaning) doubtWord(s *symbol, reading string) {
	m.unsure = append(m.unsure, fault{span: s.span(), message: reading})
}
