package discover

import (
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
