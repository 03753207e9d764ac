package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// A candidate's merit is the log-odds that it is an option.
const (
	// slightMerit is too little to build a category on, below doubtfulMerit a word may well be no option, and from plainMerit it surely is one.
	slightMerit   = -2.0
	doubtfulMerit = -0.5
	plainMerit    = 3.0
)

// isHinted is for what the story lets slip, lists in part, or asks about.
func (c *candidate) isHinted() bool {
	return c.seen(func(s *sighting) bool {
		return !s.inClue() && (s.isAside() || s.sentence.part == inQuestion && s.isAskedAbout() && !c.seen(func(s *sighting) bool { return s.sentence.part == inStory }) || s.value[0].proper && s.leadsCompanions() ||
			slices.ContainsFunc(s.frames, func(fr frame) bool { return fr.kind == inSeries }))
	})
}

// judge knows what a candidate's fellows are like.
type judge struct {
	*finder
	candidates []*candidate
	// capitalsMark says that the writer gives options capitals.
	capitalsMark bool
	// storyVerbs are those of the story and the questions.
	storyVerbs map[string]bool
}

// weigh gives each candidate its merit.
func (j judge) weigh() {
	for _, c := range j.candidates {
		j.settleKind(c)
	}
	for _, c := range j.candidates {
		context := j.sharedContext(c)
		c.isTied = context != "" && context != "preposition" || c.sorts != 0 || j.fellows(c, func(a, b *candidate) bool { return a.kinds&b.usual != 0 }) > 1 ||
			c.seen(func(s *sighting) bool { return s.sentence != c.sightings[0].sentence })
	}
	for _, c := range j.candidates {
		c.evidence = j.meritEvidence(c)
		c.merit = c.evidence.weight()
	}
}

// settleKind takes a word in the sense that its fellows suggest: gold is no colour
// where there are no others, and mustard is one where there are.
func (j judge) settleKind(c *candidate) {
	ofKind := func(kind lexicon.Kind) int {
		return j.fellows(c, func(_, other *candidate) bool { return other.usual&kind != 0 })
	}
	if c.usual&lexicon.Colour != 0 && c.kinds != lexicon.Colour && j.fellows(c, func(_, other *candidate) bool { return other.kinds&lexicon.Colour != 0 }) == 0 {
		c.usual, c.kinds = c.usual&^lexicon.Colour, c.kinds&^lexicon.Colour
	}
	for _, k := range kindNames {
		if c.kinds&k.kind == 0 || c.shape != aCommonNoun || ofKind(c.usual) > 0 {
			continue
		}
		if n := ofKind(k.kind); n < j.size && (n > 1 || k.kind == lexicon.Colour && n > 0 && j.asksColours()) {
			c.usual = k.kind
		}
	}
}

// meritEvidence finds the cues to whether a candidate is an option.
func (j judge) meritEvidence(c *candidate) evidence {
	class := map[shape]string{aNumber: "number", anActivity: "verb", aCommonNoun: "noun"}[c.shape]
	if class == "" {
		class = "name"
	}
	e := evidence{"option: " + string(c.shape)}
	inClues := slices.DeleteFunc(slices.Clone(c.sightings), func(s *sighting) bool { return !s.inClue() })
	e.add(class+" in clues", []string{"never", "once", "twice", "often"}[min(len(inClues), 3)])
	e.note(c.isHinted(), class+": hinted at")
	e.note(c.seen(func(s *sighting) bool { return !s.inClue() && s.isAside() }), "option: in an aside")
	e.note(c.ofStory, class+": in the story too")
	e.note(c.ofStory && len(inClues) > 2, class+": in the story and in many clues")
	e.add(class+" shares", j.sharedContext(c))
	switch class {
	case "number":
		j.noteAmount(&e, c)
	case "name":
		e.note(!c.seen(func(s *sighting) bool { return s.slot.duty != asFragment }), "name: only in fragments")
		e.note(c.kinds&(lexicon.Month|lexicon.Weekday) != 0 && j.fellows(c, (*candidate).sharesKind) == 0, "name: a lone date")
	default:
		j.noteSlots(&e, class, inClues)
		j.noteWord(&e, c)
	}
	return e
}

// fellows counts the other candidates to which c bears a relation.
func (j judge) fellows(c *candidate, related func(a, b *candidate) bool) int {
	n := 0
	for _, other := range j.candidates {
		if other != c && related(c, other) {
			n++
		}
	}
	return n
}

func (c *candidate) sharesKind(other *candidate) bool {
	return c.usual&other.kinds != 0 && c.kinds&other.usual != 0
}

// sharedContext names the most telling sort of frame that c shares with another candidate.
func (j judge) sharedContext(c *candidate) string {
	shared := slices.DeleteFunc(slices.Clone(c.frames), func(fr frame) bool {
		return j.fellows(c, func(_, other *candidate) bool { return slices.Contains(other.frames, fr) }) == 0
	})
	if len(shared) == 0 {
		return ""
	}
	return slices.MinFunc(shared, func(a, b frame) int { return a.rank() - b.rank() }).class()
}

func (j judge) noteAmount(e *evidence, c *candidate) {
	unit := c.unit()
	alike := j.fellows(c, func(_, other *candidate) bool { return other.role == amount && other.unit() == unit })
	e.add("number with the same unit", []string{"none", "one", "several"}[min(alike, 2)])
	e.note(unit == "", "number: no unit")
	e.note(!hasDigit(c.value.spelled()), "number: in words")
	e.note(slices.ContainsFunc(j.groups, func(g *group) bool { return g.isScale() && !g.position }), "number: a scale is known")
	e.note(slices.ContainsFunc(j.groups, func(g *group) bool { return slices.Contains(g.words, unit) }), "number: of a known scale")
}

// noteSlots adds how much the clues need a word that has no capital to mark it.
func (j judge) noteSlots(e *evidence, class string, sightings []*sighting) {
	var seen evidence
	for _, s := range sightings {
		seen.add(class+" in its slot", s.company())
		j.noteContext(&seen, class, s)
		if s.company() == "trailing" {
			continue
		}
		if s.isNeeded() {
			seen.add(class+" needed as", string(s.slot.duty))
			seen.note(s.slot.duty == asSubject && s.slot.predicate != nil && s.slot.predicate.isFilled(), "noun: the subject of a fact")
			seen.note(len(s.slot.sightings) > 1, "noun: others trail after it")
			seen.note(j.othersIn(s) < 2, class+": its clue has little else")
			seen.note(j.othersIn(s) == 1 && s.sentence.has("someone somebody"), "option: its clue only brings in another")
		}
		seen.add(class+" after", s.determiner())
		seen.add(class+" standing as", s.station())
		seen.note(s.determiner() == "none" && s.sentence.at(s.start-1).tag == preposition && !s.candidate.isTied && !s.candidate.isPlural(), "noun: as in a set phrase")
		seen.note(s.slot.duty == asProperty && s.slot.predicate != nil && len(s.slot.sightings) == 1 && len(s.slot.predicate.sightings) > 0 && s.slot.predicate.sightings[0].station() != "place" && !s.candidate.isTied, "noun: owned, and more is said of it")
		seen.note(s.isPlaceholder(), "noun: carries what follows")
		seen.note(s.head != "", "noun: before a head")
		seen.note(slices.ContainsFunc(s.frames, func(fr frame) bool { return fr.kind == afterVerb && lexicon.Links(fr.word) }), "noun: after a verb that links")
		seen.note(slices.ContainsFunc(s.frames, func(fr frame) bool { return fr.kind == afterVerb && j.storyVerbs[fr.word] }), "noun: after a verb of the story")
	}
	slices.Sort(seen)
	*e = append(*e, slices.Compact(seen)...)
	e.note(j.capitalsMark, class+": lacks the capital that options have")
	e.note(len(j.groups) >= 2 && j.wanted() > 0, class+": a further category is called for")
	e.note(len(j.groups) >= 2 && j.wanted() <= 0, class+": no more are called for")
	e.note(len(j.Lists) >= 2, class+": two categories are listed")
}

// othersIn counts the names, numbers, places and known options on a sighting's side of any semicolon.
func (j judge) othersIn(s *sighting) int {
	parts := splitAt(s.sentence.phrase, ";")
	part := parts[max(0, slices.IndexFunc(parts, func(p phrase) bool { return p.index(s.value[0]) >= 0 }))]
	n := part.mentions()
	for _, c := range j.candidates {
		if c.shape != aCommonNoun && c.shape != anActivity && c.seen(func(other *sighting) bool { return other.sentence == s.sentence && part.index(other.value[0]) >= 0 }) {
			n++
		}
	}
	if slices.ContainsFunc(part, func(t Token) bool { return ordinal(t.Word) > 0 || t.tag == logic && strings.HasSuffix(t.Word, "st") }) {
		n++
	}
	return n
}

// noteWord adds what the lexicon says of a common word.
func (j judge) noteWord(e *evidence, c *candidate) {
	last := c.value[len(c.value)-1].Word
	e.add("noun of its kind", []string{"", "one other", "several others"}[min(j.fellows(c, (*candidate).sharesKind), 2)])
	e.note(j.fellows(c, func(a, b *candidate) bool { return a.kinds&b.kinds != 0 }) > 1, "noun: may be of a kind with several")
	e.note(c.sorts != 0, "noun: a sort of what the story names")
	e.note(c.usual != 0, "noun: of a notable kind")
	e.note(len(c.value) > 1, "noun: several words")
	e.note(slices.ContainsFunc(lexicon.Related(last), j.inSetting), "noun: derives from a word of the story")
	if c.shape == anActivity {
		e.note(j.asksForDeeds(), "verb: the story asks what was done")
		subject := c.sightings[0].slot.subject
		e.note(subject != nil && slices.ContainsFunc(subject.sightings, func(s *sighting) bool { return s.candidate.shape == aCommonNoun }), "verb: its subject may be the option")
		return
	}
	if !slices.Contains(c.stations, "subject") {
		e.add("noun that is mostly", map[lexicon.Class]string{0: "unknown", lexicon.Verb: "a verb", lexicon.Adjective: "an adjective", lexicon.Adverb: "an adverb"}[lexicon.Usual(last)])
	}
	e.note(lexicon.Classes(last)&lexicon.Noun == 0 && lexicon.Classes(last) != 0, "noun: never a noun")
	e.note(c.isPerson && c.usual == 0, "noun: just a person")
	e.note(c.isPerson && agentVerb(last) != "" && j.storyVerbs[agentVerb(last)], "noun: does what all do")
	e.add("noun for", c.realm())
	j.noteFellows(e, c)
	e.add("noun in general use", []string{"rare", "", "common", "very common"}[min(lexicon.Familiarity(c.value.spelled())/2, 3)])
}

// withoutHosts drops the people of the story if the clues name enough people without them.
func withoutHosts(candidates []*candidate, size int) []*candidate {
	guests := 0
	for _, c := range candidates {
		if c.role == firstName && !c.ofStory {
			guests++
		}
	}
	if size == 0 || guests != size {
		return candidates
	}
	return slices.DeleteFunc(candidates, func(c *candidate) bool { return c.ofStory && c.role == firstName })
}
