package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// compareNames adds what tells one set of names from another.
func (m *comparer) compareNames(e *evidence, a, b *candidate) {
	e.add("names", m.names)
	e.add(m.names, both(string(a.shape), string(b.shape)))
	if m.names == "one set of names" {
		return
	}
	switch x, y := a.kin(), b.kin(); {
	case x != "" && y != "" && x != y:
		e.add("kin", "different")
	case x != y:
		e.add("kin", "only one")
	case x == "" && m.hasKin():
		e.add("kin", "neither")
	}
	e.note(a.isWord() && b.isWord(), "names: both common words")
	e.note(a.isWord() != b.isWord(), "names: one a common word")
	if !m.manyFirstNames || a.sex == lexicon.Unknown || b.sex == lexicon.Unknown {
		return
	}
	aspect := map[bool]string{true: "sexes in couples", false: "sexes among many names"}[m.couples]
	e.add(aspect, map[bool]string{true: "the same", false: "different"}[a.sex == b.sex])
}

// hasKin reports whether the clues make several names those of children, pets or the like.
func (m *comparer) hasKin() bool {
	for fr, n := range m.uses {
		if n > 1 && fr.class() == "kin" {
			return true
		}
	}
	return false
}

// isWord reports whether a name is an everyday word too: Pepper, Comet.
func (c *candidate) isWord() bool {
	word := c.value[0].Word
	return lexicon.Classes(word) != 0 && lexicon.UsualKinds(word)&lexicon.Proper == 0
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
