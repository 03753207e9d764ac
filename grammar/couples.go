package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// Where each row is a couple, "Ann came with Bob" may name one couple.
// "Ann came with Bob and his wife" and "Ann came with Mrs. Lee" name two, for a row has only one wife.

// spouseSet is those of a couple whom a phrase names.
type spouseSet uint8

const (
	husband spouseSet = 1 << iota
	wife
	husbandAndWife = husband | wife
)

const (
	husbandHeadings = wordlist.List("husband groom man")
	wifeHeadings    = wordlist.List("wife bride woman")
	// memberships are the verbs that put someone in a couple or give their name, besides identities.
	memberships = wordlist.List("belong make form join include comprise consist answer")
)

var spousesByWord = map[string]spouseSet{"couple": husbandAndWife, "husband": husband, "wife": wife, "mr": husband, "mrs": wife}

// needsTwoCouples reports whether the subject and the object both take the husband's place or the wife's.
func (t *linking) needsTwoCouples() bool {
	subject, object := t.in.subject, t.object
	if !t.several || t.in.describing || subject.anchor == nil || object.anchor == nil || t.in.verb == nil {
		return false
	}
	isActedOn := t.in.direct && !t.in.nested && t.verb != "have" || t.after("with", "to", "from", "for")
	if !isActedOn || identities.Has(t.verb) && !t.after("with") || memberships.Has(t.verb) {
		return false
	}
	own, other := t.categories[subject.anchor.ref.Category], t.categories[object.anchor.ref.Category]
	if own != other && own.headedBy(surnameHeadings) && other.headedBy(surnameHeadings) {
		// A row of hosts and guests has two families.
		return false
	}
	return t.listsSpouses() && t.spousesIn(subject)&t.spousesIn(object) != 0
}

// listsSpouses tells rows that are couples from rows that have a couple and, say, their babysitter.
func (s *scene) listsSpouses() bool {
	lists := func(headings wordlist.List) bool {
		return s.some(func(c *category) bool { return c.names && c.headedBy(headings) })
	}
	return lists("husband wife") || lists(husbandHeadings) && lists(wifeHeadings)
}

// spousesIn reads "Bob", "Ann's husband" and "Mr. Lee" as a husband, and "Bob and his wife", "the Lees" and "the couple with the cat" as both.
func (m *meaning) spousesIn(p *phrase) spouseSet {
	if len(p.nouns) > 0 {
		return spousesByWord[p.nouns[len(p.nouns)-1].last()]
	}
	if !p.head.is(kMention) {
		return 0
	}
	var named spouseSet
	switch c := m.categories[p.anchor.ref.Category]; {
	case c.headedBy(husbandHeadings):
		named = husband
	case c.headedBy(wifeHeadings):
		named = wife
	case c.headedBy(surnameHeadings):
		named = m.spousesBySurname(p.head)
	}
	if after := m.words[min(p.head.to, len(m.words)):]; named != 0 && endsCouple(after) {
		named |= spousesByWord[after[2]]
	}
	return named
}

func (m *meaning) spousesBySurname(name *symbol) spouseSet {
	if article := m.at(at(slices.Index(m.symbols, name))); article.is(kDet) && (article.first() == "mr" || article.sense == "the" && strings.HasSuffix(name.last(), "s")) {
		return husbandAndWife
	}
	for _, word := range m.words[min(max(name.from-2, 0), len(m.words)):min(name.to, len(m.words))] {
		if word == "mr" || word == "mrs" {
			return spousesByWord[word]
		}
	}
	return 0
}

// endsCouple reports whether words start with "and his wife" or "and her husband".
func endsCouple(words []string) bool {
	return len(words) > 2 && words[0] == "and" && isAmong(words[1], "his her") && spouses[words[2]] != lexicon.Unknown
}

// fitTitles takes the "Mr. and Mrs." before a couple's surname as its article.
func (l *labeller) fitTitles(s *symbol) []candidate {
	name := l.matchAt(s.to)
	s.sense = "the"
	return l.only(l.several && name.Length > 0 && l.categories[name.Options[0].Category].headedBy(surnameHeadings), -1, s)
}

// remarkOnCouple labels the middle of "with Bob and his wife, who ..." or "with Ann and her husband, Mr. Lee", or returns nil.
// What follows the comma is said of the name's row.
func (l *labeller) remarkOnCouple(p *path, and *symbol) []candidate {
	name, comma := p.previous(), and.from+3
	if !l.several || !name.is(kMention) || l.word(comma) != "," || !endsCouple(l.words[and.from:]) || !isAmong(p.back(1).last(), "with to from for") || l.verbless(p) {
		return nil
	}
	spouse := l.symbol(kFiller, "", and.from, 3)
	if mention.IsTitle(l.word(comma+1)) && !l.categories[name.match.Options[0].Category].headedBy(surnameHeadings) && !slices.Contains(l.words[comma:], "and") {
		is := l.symbol(kVerb, "auxiliary", comma+1, 0)
		is.verb = "be"
		return []candidate{choice(0, spouse, l.symbol(kComma, "", comma, 1), l.symbol(kRel, "who", comma+1, 0), is)}
	}
	return l.only(l.has(comma+1, kRel), 0, spouse)
}
