package discover

import (
	"slices"
	"sync"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// compareThings adds what the words mean and how they are used. A frame that both stand in excuses a difference of kind.
func (m *comparer) compareThings(e *evidence, a, b *candidate, framed bool) {
	aspect := "kinds"
	switch {
	case a.shape == aBareName || b.shape == aBareName || a.shape == anyName || b.shape == anyName:
		aspect = "kinds of names"
	case framed:
		aspect = "kinds in one frame"
	}
	e.add(aspect, m.compareKinds(a, b))
	e.add("senses", []string{"", "distant", "near", "very near"}[nearness(a.lineages, b.lineages)])
	switch {
	case a.sorts&b.sorts != 0:
		e.add("sorts", "of one noun")
	case a.sorts != 0 && b.sorts != 0:
		// A story that asks for a herb and a flower does not want all plants together.
		e.add("sorts", "of two nouns")
	case a.sorts != 0 || b.sorts != 0:
		e.add("sorts", "only one")
	}
	if x, y := a.realm(), b.realm(); x != "" && y != "" {
		e.note(x == y, "realms: the same")
		e.note(x != y, "realms: different")
	}
	if x, y := a.field(), b.field(); x != "" && y != "" {
		e.note(x == y, "fields: the same")
		e.note(x != y, "fields: different")
	}
	for _, station := range a.stations {
		e.add(map[bool]string{true: "both stand as", false: "one stands as"}[slices.Contains(b.stations, station)], station)
	}
	for _, station := range b.stations {
		e.note(!slices.Contains(a.stations, station), "one stands as: "+station)
	}
	x, y := a.sightings[0], b.sightings[0]
	e.add("determiners", both(x.determiner(), y.determiner()))
	e.note(x.head == "" && y.head == "" && a.isPlural() && b.isPlural(), "plurals: both")
	e.note(x.head == "" && y.head == "" && a.isPlural() != b.isPlural(), "plurals: one")
	e.note(a.standsAlone() && b.standsAlone(), "both stand alone")
	e.note(a.standsAlone() != b.standsAlone(), "one stands alone")
	e.note(m.hasOwnVerb(a) && m.hasOwnVerb(b), "both have verbs of their own")
	e.note(m.hasOwnVerb(a) != m.hasOwnVerb(b), "one has a verb of its own")
	e.note(m.isStray(a) && m.isStray(b), "both strays")
	e.note(m.isStray(a) != m.isStray(b), "one stray")
}

// isStray reports whether neither a frame nor a kind ties c to others. Strays are often each other's category.
func (m *comparer) isStray(c *candidate) bool {
	return m.uses[m.ownFrame(c)] == 0 && c.sorts == 0 && m.kinds[c.usual] < max(2, m.size-2)
}

// hasOwnVerb is for what looks like an event: "whistles", "slams doors".
func (m *comparer) hasOwnVerb(c *candidate) bool {
	return c.shape == anActivity || c.shape == aCommonNoun && slices.ContainsFunc(c.frames, func(fr frame) bool {
		return fr.class() == "verb" && m.uses[fr] <= 1 && !m.storyVerbs[fr.word]
	})
}

func (c *candidate) isPlural() bool {
	last := c.value[len(c.value)-1].Word
	return stem(last) != last
}

func (m *comparer) compareKinds(a, b *candidate) string {
	const dates = lexicon.Month | lexicon.Weekday
	// The lexicon knows nearly all the words of these kinds.
	const wellKnown = lexicon.Colour | lexicon.Nationality | lexicon.Job | lexicon.Animal
	either := a.usual | b.usual
	switch {
	case a.usual&dates != b.usual&dates && a.kinds&b.kinds&dates == 0:
		return "one date"
	case a.usual&b.usual != 0 && max(m.kinds[a.usual], m.kinds[b.usual]) > m.size:
		return "one crowded kind"
	case a.usual&b.usual&(lexicon.Colour|dates) != 0:
		return "colours or dates"
	case a.usual&b.usual != 0:
		return "one kind"
	case a.usual&b.kinds != 0 || a.kinds&b.usual != 0:
		return "one kind at a stretch"
	case a.kinds&b.kinds != 0:
		return "one kind at two stretches"
	case m.kinds[a.usual] == m.size || m.kinds[b.usual] == m.size:
		return "outside a full kind"
	case a.isPerson && b.isPerson:
		return "people"
	case a.mayBePerson && b.mayBePerson && either&lexicon.Nationality == 0:
		return "perhaps people"
	case either&lexicon.Colour != 0:
		return "one colour"
	case a.usual != 0 && b.usual != 0:
		return "different"
	case a.isPerson != b.isPerson:
		return "one person"
	case either&wellKnown != 0:
		return "one well known"
	}
	return ""
}

func (c *candidate) standsAlone() bool {
	return c.seen(func(s *sighting) bool { return s.standsAlone })
}

// isSortOf is for "likes Dickens" beside "whose favorite author is Twain".
func (c *candidate) isSortOf(other *candidate) bool {
	return slices.ContainsFunc(other.nounSenses, func(s lexicon.Sense) bool {
		return slices.ContainsFunc(c.lineages, func(l []lexicon.Sense) bool { return slices.Contains(l[1:], s) })
	})
}

// nearness is from 1 to 3 for nouns that are sorts of one fairly specific thing, as a hammer and a saw are, and otherwise 0.
func nearness(as, bs [][]lexicon.Sense) int {
	const steps, leastDepth = 4, 6
	best := 0
	for i, a := range as {
		for j, b := range bs {
			for up := 0; up <= steps && len(a)-up >= leastDepth; up++ {
				if down := slices.Index(b, a[up]); down >= 0 && down <= steps {
					best = max(best, min(3, (11-up-down-i-j)/3), 1)
				}
			}
		}
	}
	return best
}

// realms names the broad sorts of thing by their senses.
var realms = sync.OnceValue(func() map[lexicon.Sense]string {
	table := map[lexicon.Sense]string{}
	for realm, nouns := range map[string][]string{
		"a person": {"person"}, "a living thing": {"organism"}, "a structure": {"structure", "facility"}, "a made thing": {"artifact"},
		"a substance": {"matter", "food"}, "a place": {"location", "geological formation", "body of water"},
		"a message": {"communication"}, "an event": {"event", "phenomenon"}, "a measure": {"measure", "time period"}, "an idea": {"abstraction"},
	} {
		for _, noun := range nouns {
			if senses := lexicon.Senses(noun); senses != nil {
				table[senses[0]] = realm
			}
		}
	}
	return table
})

// realm is the broad sort of thing that the candidate's commonest sense is.
func (c *candidate) realm() string {
	for _, lineage := range c.lineages[:min(1, len(c.lineages))] {
		for _, sense := range lineage {
			if realm := realms()[sense]; realm != "" {
				return realm
			}
		}
	}
	return ""
}
