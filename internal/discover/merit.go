package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

const (
	// noMerit marks a word that only the story uses, and plainMerit one that is plainly an option.
	noMerit    = -10
	plainMerit = 4.5
)

// weigh sets the candidate's merit from its capitals, its frames and where it stands.
func (c *candidate) weigh(capitalsMark bool) {
	inClues, hinted, linked, inPreamble := 0, false, false, false
	for _, s := range c.sightings {
		switch {
		case s.sentence.part == inClue && !s.sentence.setting:
			inClues++
		case s.isAside(), s.sentence.part == inQuestion && s.isAskedAbout(), slices.ContainsFunc(s.frames, func(fr frame) bool { return fr.kind == inSeries }),
			c.role >= firstName && s.leadsCompanions():
			hinted = true
		case s.sentence.part == inStory:
			inPreamble = true
		}
		linked = linked || s.standsAlone || slices.ContainsFunc(s.frames, func(fr frame) bool {
			return fr.kind == withNoun || fr.kind == afterVerb && lexicon.Links(fr.word)
		})
	}
	proper := slices.ContainsFunc(c.sightings, func(s *sighting) bool { return s.value[0].proper })
	isAdjective := len(c.value) == 1 && c.kinds == 0 && lexicon.Usual(c.value[0].Word)&(lexicon.Adjective|lexicon.Adverb) != 0 && c.sightings[0].head == ""
	switch {
	case inClues == 0 && !hinted:
		c.merit = noMerit
	case hinted && (proper || c.kinds != 0 || c.seen((*sighting).isAside) || linked):
		c.merit = 3.5 + float64(min(inClues, 1))
	case inClues == 0:
		c.merit = 1
	case proper && inPreamble && c.role != amount:
		// The story's own people and places come up in the clues too.
		c.merit, c.ofStory = 1.5, true
	case proper && (linked || len(c.frames) > 0):
		c.merit = plainMerit
	case proper:
		c.merit = 3
	case c.sightings[0].activity:
		c.merit = 0.5
	case c.role == amount:
		c.merit = 1.5
	case isAdjective, capitalsMark && !linked:
		c.merit = -2.5
	case capitalsMark:
		c.merit = -1.5
	case linked && (c.kinds != 0 || lexicon.UsualKinds(c.value.spelled())&lexicon.Person != 0):
		c.merit = 1
	case linked, c.kinds != 0:
		c.merit = 0
	default:
		c.merit = -1.5
	}
	if inClues > 1 && !proper && !capitalsMark {
		c.merit++
	}
}

// favourNeeded adds merit to a candidate without which its clue would have nothing to relate.
func favourNeeded(candidates []*candidate) {
	const sure = 3
	sureIn := map[*sentence]int{}
	for _, c := range candidates {
		for _, s := range c.sightings {
			if c.merit >= sure || c.role == amount {
				sureIn[s.sentence]++
			}
		}
	}
	for _, c := range candidates {
		if c.merit >= -0.5 && c.merit < sure && c.role != amount && slices.ContainsFunc(c.sightings, func(s *sighting) bool {
			return s.sentence.part == inClue && (len(s.frames) > 0 || s.standsAlone) && sureIn[s.sentence]+s.sentence.mentions() < 2
		}) {
			c.merit += 1.5
		}
	}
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
