package discover

import (
	"slices"
	"sync"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// A chatty clue has nouns that are no options. Most stand in its remarks and afterthoughts, so this file finds where a word stands.

// chatOpeners start a reason, a concession or a circumstance.
const chatOpeners wordlist.List = `though although because since having despite while when whereas so until`

// zone names the part of its sentence that a sighting is in, by the words that open that part.
func (s *sighting) zone() string {
	p := s.sentence.phrase
	for i := s.start - 1; i >= 0; i-- {
		word, next := p[i].Word, p.at(i+1)
		switch {
		case word == "(":
			return "brackets"
		case word == ";":
			return "a later clause"
		case chatOpeners.Has(word):
			return "a reason"
		case word == "and" && next.isVerbal():
			return "a second predicate"
		case word == "to" && next.tag == verb && p[:i].hasVerbBefore(i) && p.at(i-1).tag != verb:
			return "a purpose"
		case word == "but":
			return "a contrast"
		case word != ",":
		case relativePronouns.Has(next.Word), next.tag == preposition && relativePronouns.Has(p.word(i+2)):
			return map[bool]string{true: "a remark", false: "a closing remark"}[p[s.start:].has(",")]
		case next.isVerbal() && p.lacksVerb(i+1):
			return "the main clause"
		case isJoiner(next):
			return "a later item"
		case next.tag == determiner:
			return "an apposition"
		default:
			return "an afterthought"
		}
	}
	return "the main clause"
}

// neighbour names a token by its word if that is a function word, and otherwise by its class.
func (t Token) neighbour() string {
	switch {
	case t.Word == "" || endsSentence(t.Word):
		return "nothing"
	case t.tag == verb:
		return "a verb"
	case t.tag == auxiliary && beForms.Has(t.Word):
		return "be"
	case t.tag == auxiliary:
		return "an auxiliary"
	case t.names != nil:
		return "an option"
	case t.tag == preposition, t.tag == conjunction, t.tag == punctuation, relativePronouns.Has(t.Word), t.Word == "'s":
		return `"` + t.Word + `"`
	}
	return "another word"
}

// noteContext adds where in its sentence a common word stands, and what else the sentence has.
func (j judge) noteContext(e *evidence, class string, s *sighting) {
	p := s.sentence
	before := p.beforeDeterminers(s.start)
	zone := s.zone()
	e.add(class+" in", zone)
	e.note(zone != "the main clause" && s.slot.duty == asDenial, class+": denied in passing")
	e.note(zone != "the main clause" && s.determiner() == "the", class+": definite in passing")
	e.add(class+" following", p.at(before).neighbour())
	e.add(class+" followed by", p.at(s.end).neighbour())
	earlier := 0
	for _, c := range j.candidates {
		if c != s.candidate && (c.shape == aCommonNoun || c.shape == anActivity) && c.seen(func(other *sighting) bool { return other.slot == s.slot && other.start < s.start }) {
			earlier++
		}
	}
	e.add(class+" with nouns before it in its slot", []string{"none", "one", "several"}[min(earlier, 2)])
	e.add(class+" with other options in its clue", []string{"none", "one", "two", "more"}[min(j.othersIn(s), 3)])
	e.note(p.has("neither nor either or") && (wordlist.List("neither nor either or").Has(p.word(before)) || wordlist.List("nor or").Has(p.word(s.end)) || p.phrase[before+1:s.start].has("neither either")), class+": one of alternatives")
	e.note(p.phrase[s.end:].has(comparingWords) && s.slot.duty == asSubject, class+": compared")
}

// fields names some sorts of thing by their senses, more finely than realms.
var fields = sync.OnceValue(func() map[lexicon.Sense]string {
	table := map[lexicon.Sense]string{}
	for _, noun := range []string{
		"animal", "plant life", "body part", "clothing", "device", "container", "conveyance", "furnishing", "implement", "equipment", "plaything", "room", "building",
		"covering", "creation", "commodity", "nutrient", "solid food", "material", "geographical area", "geological formation", "body of water", "activity", "deed",
		"attribute", "cognition", "grouping", "possession", "time period", "measure", "relation", "feeling", "written communication", "happening", "social event",
		"phenomenon", "relative", "worker", "way",
	} {
		if senses := lexicon.Senses(noun); senses != nil {
			table[senses[0]] = noun
		}
	}
	return table
})

// field is the nearest of fields that the candidate's commonest sense is a sort of.
func (c *candidate) field() string {
	for _, lineage := range c.lineages[:min(1, len(c.lineages))] {
		if i := slices.IndexFunc(lineage, func(sense lexicon.Sense) bool { return fields()[sense] != "" }); i >= 0 {
			return fields()[lineage[i]]
		}
	}
	return ""
}

// noteFellows adds how many other common nouns are like the candidate in meaning.
func (j judge) noteFellows(e *evidence, c *candidate) {
	count := func(related func(a, b *candidate) bool) string {
		n := j.fellows(c, func(a, b *candidate) bool { return b.shape == aCommonNoun && related(a, b) })
		return []string{"none", "one", "two", "more"}[min(n, 3)]
	}
	e.add("noun of the field", c.field())
	e.add("noun with others of its field", count(func(a, b *candidate) bool { return a.field() != "" && a.field() == b.field() }))
	e.add("noun with others of its realm", count(func(a, b *candidate) bool { return a.realm() != "" && a.realm() == b.realm() }))
	e.add("noun with others near in sense", count(func(a, b *candidate) bool { return nearness(a.lineages, b.lineages) > 1 }))
	e.note(c.seen(func(s *sighting) bool {
		return s.inClue() && s.sentence != c.sightings[0].sentence && s.determiner() == "the"
	}), "noun: definite again in another sentence")
}
