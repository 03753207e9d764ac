package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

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
		things := r == asStandard && m.topic != nil && (article.last() == "its" && m.topic.person || article.sense == "this")
		owner := m.owner(article, things || in != nil && in.copula && !in.nested && m.at(max(n.Article, n.Inner)-1).is(kVerb))
		describedKin := r == asStandard && len(n.Modifiers) > 0 && len(core) == 1 && outsideKin.Has(m.at(core[0]).last()) && !m.several
		if owner != nil && !describedKin && (r != asObject || owner != m.topic && (article.sense == "this" || in.copula && !in.nested) || article.first() == "my" || m.isSoleClue(n, in)) && !m.namesSelf(core) {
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
			if k+1 < len(core) && len(options) == 0 && m.at(core[k+1]).is(kMention) && isKin(m.at(core[k+1]).last()) {
				// "the bride's cousin" may be a man.
				p.sex = lexicon.Unknown
			}
			if k > 0 && m.at(core[k-1]).is(kNoun) && len(options) == 0 && len(traits) == 0 {
				// In "the girl's dog" the sex is the row's.
				continue
			}
		case kNoun:
			m.noun(s, p, core[:k], options)
			if named := k+1 < len(core) && m.namesSelf(core[k+1:]); m.isAnothersKin(s, p, options) && (named || r == asSubject) {
				// "Beth's brother Cody" is not Beth.
				owner := entity{ref: options[0]}
				p.core, p.other, p.content, p.definite, options = not(sameAs(owner)), false, true, named, nil
			}
		}
	}
	if last := len(m.subjects) - 1; r == asSubject && len(p.nouns) == 1 && p.nouns[0].first() == "other" && p.person && p.definite && !p.plural && last >= 0 && m.subjects[last].anchor != nil {
		// "One boy wore red, and the other boy ..."
		p.core = both(p.core, not(sameAs(*m.subjects[last].anchor)))
	}
	m.noteRelative(n, p, in)
	m.noteSex(n, p, in)
	p.core = both(p.core, m.ofSex(p.sex))
	if len(p.nouns) > 0 && m.several && (r != asObject || !parentNouns.Has(p.nouns[len(p.nouns)-1].last())) {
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

// isAnothersKin reports whether a noun is the friend or sister of the one person named before it, and so of another row.
func (m *meaning) isAnothersKin(noun *symbol, p *phrase, options []model.Ref) bool {
	word := noun.last()
	return p.other && outsideKin.Has(word) && len(options) == 1 && m.isSelf(options[0]) && !m.several && !m.themed(word) && m.uses[word] < 3 && m.tieTo(word) == nil
}

// onlyScaleWords reports whether a phrase's nouns only say what its number counts: "the second floor".
func (m *meaning) onlyScaleWords(p *phrase, options []model.Ref) bool {
	c := m.categories[options[0].Category]
	return !slices.ContainsFunc(p.nouns, func(noun *symbol) bool {
		word := singular(noun.last())
		return !c.heading.has(word) && word != "old" && !(partsOfDay.Has(word) && c.scale.Form == quantity.Weekday) && word != c.scale.Unit && !slices.Contains(c.scale.Affixes, word) && !(m.placesOnly(options) && placeNouns.Has(word))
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
	if i := slices.Index(m.symbols, s); s.first() == "other" && head == "one" && i == 1 && m.symbols[0].sense == "the" {
		m.fail(s, "Use the name.", "cannot tell who %q is", m.text(s))
	}
	owned := len(before) > 0 && slices.ContainsFunc(before, func(i at) bool { return m.at(i).is(kPoss) }) || m.at(at(slices.Index(m.symbols, s))).is(kDet) && m.sense(at(slices.Index(m.symbols, s))) == "his"
	switch next := m.at(at(min(slices.Index(m.symbols, s)+2, len(m.symbols)))); {
	case mention.IsTitle(head) && len(options) == 0 && next.is(kMention):
		if m.isSelf(next.match.Options[0]) {
			p.sex = lexicon.SexOfWord(head)
		}
	case head == "old" && len(options) > 0 && m.isAge(options[len(options)-1]):
		p.person = p.definite && m.sense(at(slices.Index(m.symbols, s)-1)) == "the"
	case m.isPerson(head) && !m.namesCategory(head, options) || s.sense == "someone", head == "male" || head == "female":
		p.person, p.plural = !owned || isKin(head) || len(options) > 0 && !m.isSelf(options[0]), isPlural(head)
		if !owned && (!isKin(head) || len(m.selves) == 0 || m.themed(head) && (len(options) > 0 || p.definite && !m.several && m.sense(at(slices.Index(m.symbols, s))) != "his")) {
			p.sex = lexicon.SexOfWord(singular(head))
		}
		if !owned && parentNouns.Has(head) && next.last() == "of" && !m.several && m.at(at(slices.Index(m.symbols, s)-1)).is(kComma) {
			// "Kemp, the mother of triplets"
			p.sex = lexicon.SexOfWord(head)
		}
		if first := s.first(); first != head && sexMarkers.Has(first) || first == "male" || first == "female" {
			p.sex = lexicon.SexOfWord(first)
		}
		p.definite = p.definite && (s.sense != "someone" || head == "you" || head == "we")
		p.other = owned && isKin(head)
		if head == "you" && next.is(kVerb) && (next.verb == "find" || next.verb == "see") {
			// "You will find the butcher at number 5."
			p.person = false
		}
	case head == "arrival" && len(options) > 0 && !owned && m.mainNames() == 0:
		p.person = true
	case s.sense == "quantity", p.person && !owned && len(before) == 1 && len(options) == 1 && (m.categories[options[0].Category].names && !m.at(before[0]-1).is(kDet) ||
		(m.at(before[0]).match.Way == mention.Derived || m.isSelf(options[0]) && !m.themed(head)) && m.at(before[0]-2).is(kVerb) && givings.Has(m.at(before[0]-2).verb) && lexicon.Classes(m.at(before[0]).last())&lexicon.Adjective == 0):
		// "owes Amos five dollars", "gave the Finn lessons", "lent the baker money"
	default:
		p.person, p.plural = false, (isPlural(head) || s.first() == "other" && slices.Contains([]string{"two", "three", "four"}, head)) && len(options) == 0
	}
}

// namesCategory tells "125 riders", where the list is of riders, from "the horse rider".
func (m *meaning) namesCategory(word string, options []model.Ref) bool {
	return slices.ContainsFunc(options, func(option model.Ref) bool {
		c := m.categories[option.Category]
		return !m.isSelf(option) && (c.heading.has(singular(word)) || c.scale != nil && isPlural(word) && !m.isAge(option))
	})
}

func isKin(word string) bool {
	return lexicon.UsualKinds(word)&lexicon.Relative != 0 || kinNouns.Has(singular(word))
}

// sexMarkers give the sex of the noun after them: "a woman driver".
const sexMarkers = wordlist.List("woman women lady gentleman girl boy")

const givings = wordlist.List("give teach lend sell tell show owe send offer hand")

const kinNouns = wordlist.List("friend partner roommate boss colleague classmate teammate boyfriend girlfriend husband wife cousin")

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
