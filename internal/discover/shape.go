package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// shape is how a candidate is written and used. The options of one category mostly have one shape.
type shape string

const (
	aNumber     shape = "number"
	anActivity  shape = "verb"
	aCommonNoun shape = "common noun"
	aGivenName  shape = "first name"   // "Ann sang", or the Ann of "Ann Lee"
	anyName     shape = "either name"  // "Tyler sang"
	anIdleName  shape = "idle name"    // "observed Venus"
	aFullName   shape = "full name"    // "Ann Lee"
	aSurname    shape = "surname"      // "Mr. Lee"
	aFamily     shape = "family"       // "the Carters"
	aBareName   shape = "bare name"    // "Kettle sang"
	aCapital    shape = "capital"      // "from Ashby", "the Red shirt"
	aTitle      shape = "with article" // "the Plough"
)

func (c *candidate) findShape() shape {
	first := c.value[0].Word
	acts := c.seen((*sighting).actsAsName)
	switch {
	case c.role == amount:
		return aNumber
	case c.sightings[0].activity:
		return anActivity
	case c.role == surname:
		return aSurname
	case c.letterCase() <= 0 && c.role == thing:
		return aCommonNoun
	case c.role == firstName && len(c.value) > 1 && !c.value[1].Hyphenated && (acts || lexicon.Classes(c.value.spelled()) == 0):
		return aFullName
	case c.seen(func(s *sighting) bool { return s.startsFullName }):
		return aGivenName
	case c.seen((*sighting).isName) && !acts:
		return anIdleName
	case c.role >= firstName && isFirstName(first) && lexicon.Kinds(first)&(lexicon.Surname|lexicon.RareName) != 0 || acts && isFirstName(first) && c.isWord() && lexicon.UsualKinds(first)&lexicon.Person != 0:
		return anyName
	case c.role == firstName:
		return aGivenName
	case acts && c.role == otherName:
		return aBareName
	case c.seen((*sighting).isFamily):
		return aFamily
	case c.seen((*sighting).hasArticle):
		return aTitle
	}
	return aCapital
}

// isFamily is for "the Carters".
func (s *sighting) isFamily() bool {
	word := s.value[0].Word
	return len(s.value) == 1 && s.hasArticle() && stem(word) != word && s.sentence.word(s.start-1) == "the"
}

// isPersonal reports whether the shape leaves no doubt that it is someone's name.
func (s shape) isPersonal() bool { return s == aGivenName || s == aSurname || s == aFullName }

// letterCase is 1 for a candidate that always has a capital, -1 for one that never has, and otherwise 0.
func (c *candidate) letterCase() int {
	n := 0
	if c.seen(func(s *sighting) bool { return s.value[0].proper }) {
		n++
	}
	if c.seen(func(s *sighting) bool { return !s.value[0].isCapitalized() && s.sentence.part == inClue }) {
		n--
	}
	return n
}

func (c *candidate) isQuoted() bool {
	return c.seen(func(s *sighting) bool { return s.sentence.isQuoted(s.start, s.end) })
}

func (p phrase) isQuoted(start, end int) bool {
	mark := p.word(start - 1)
	return (mark == `"` || mark == "'") && p[start-1].Span.End == p[start].Span.Start && (p.word(end) == mark || !p.at(end).isWord() && p.word(end+1) == mark)
}

// determiner is "the", "a", "own" for a possessive, or "none".
func (s *sighting) determiner() string {
	switch word := s.sentence.word(s.start - 1); {
	case word == "the":
		return word
	case word == "a", word == "an":
		return "a"
	case wordlist.List("'s his her their its whose").Has(word):
		return "own"
	}
	return "none"
}

// station is where in its clause a sighting stands.
func (s *sighting) station() string {
	p := s.sentence
	switch i := p.beforeDeterminers(s.start); {
	case s.activity:
		return "verb"
	case s.slot.duty == asSubject && p.at(i).tag != preposition, p.at(i).tag == preposition && p.relatesEntities(i):
		return "subject"
	case wordlist.List("in on at inside near under").Has(p.word(i)):
		return "place"
	case p.at(i).tag == preposition:
		return "after a preposition"
	case beForms.Has(p.word(i)):
		return "after be"
	case p.at(i).isVerbal():
		return "object"
	}
	return ""
}

// findStations lists where a candidate stands.
func (c *candidate) findStations() (stations []string) {
	for _, s := range c.sightings {
		if station := s.station(); station != "" && !slices.Contains(stations, station) {
			stations = append(stations, station)
		}
	}
	return stations
}

// findHabits lists the contexts that say less than a frame does: what the candidate does, what it owns, and the preposition before it.
func (c *candidate) findHabits() []string {
	var habits []string
	for _, s := range c.sightings {
		p := s.sentence
		next := s.end
		for p.at(next).tag == auxiliary && p.at(next+1).tag != content || fillers.Has(p.word(next)) {
			next++
		}
		if p.at(next).tag == verb && s.slot.duty == asSubject {
			habits = append(habits, "does "+lexicon.Lemma(p.word(next), lexicon.Verb))
		}
		if p.word(s.end) == "'s" && p.at(s.end+1).tag == content {
			habits = append(habits, "owns "+stem(p.word(s.end+1)))
		}
		if i := p.beforeDeterminers(s.start); p.at(i).tag == preposition && !p.relatesEntities(i) {
			habits = append(habits, "after "+p.word(i))
		}
	}
	slices.Sort(habits)
	return slices.Compact(habits)
}
