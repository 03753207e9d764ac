package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// compareNames takes a before b in the order of the roles.
func (m comparer) compareNames(a, b *candidate) float64 {
	switch {
	case a.role == thing && b.role == otherName && a.value[0].proper && a.usual&(lexicon.Month|lexicon.Weekday) == 0:
		return -0.5
	case a.role == thing && b.role == firstName && a.sightings[0].isName():
		return 0.25
	case a.role == thing && b.role == surname && a.value[0].proper && a.sightings[0].head == "" && (a.standsAlone() || len(a.frames) == 0):
		return 0.25
	case a.role == thing:
		return -5
	case !m.oneSetOfNames && a.kin() != "" && b.kin() != "" && a.kin() != b.kin():
		return -4
	case a.role == firstName && b.role == firstName:
		if m.bySex && a.sex != lexicon.Unknown && b.sex != lexicon.Unknown && a.sex != b.sex {
			return -4
		}
		return m.compareFirstNames(a, b)
	case m.oneSetOfNames, a.role == b.role:
		return 2.75
	case a.role == firstName && b.role == otherName && b.kinds == lexicon.Surname:
		return 0.5
	case a.role == firstName && b.role == otherName && b.kinds&lexicon.FirstName != 0:
		return 2.25
	case a.role == surname && b.kinds&lexicon.Surname != 0:
		return 2.75
	case b.role == otherName:
		return 2
	}
	return -2
}

func (m comparer) compareFirstNames(a, b *candidate) float64 {
	x, y := a.kin(), b.kin()
	switch {
	case !m.manyFirstNames:
		return 4
	case a.sex == b.sex && x == y:
		return 3.25
	case a.sex == b.sex, x == y:
		return 2.75
	}
	return 2.25
}

// kin is "child", "wife" or the like if a clue makes the candidate one, or "name" if something is named by it.
func (c *candidate) kin() string {
	for _, fr := range c.frames {
		if same, _ := kinship(fr.word); fr.kind == withNoun && (same != "" || fr.word == "name") {
			return fr.word
		}
	}
	return ""
}

// markOwners takes whoever has something for an owner, in a puzzle where the things owned have names too.
func markOwners(candidates []*candidate) {
	if !slices.ContainsFunc(candidates, func(c *candidate) bool { return c.kin() == "name" }) {
		return
	}
	for _, c := range candidates {
		if c.role >= firstName && c.kin() == "" && c.seen(func(s *sighting) bool {
			next := s.sentence.word(s.end)
			return next == "'s" || s.sentence.phrase[s.end:].has("own owns") && s.start == 0
		}) {
			c.frames = append(c.frames, frame{kind: withNoun, word: "owner"})
		}
	}
}
