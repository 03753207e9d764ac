package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// weakFrames are used for any category.
const weakFrames wordlist.List = `have like get be choose do take make go`

// frameClasses are the sorts of frame, the most telling first.
var frameClasses = [...]string{"series", "noun", "verb", "origin", "weak verb", "kin", "preposition"}

func (f frame) rank() int {
	same, _ := kinship(f.word)
	switch {
	case f.kind == inSeries:
		return 0
	case f.kind == withNoun && (same != "" || f.word == "name"):
		return 5
	case f.kind == withNoun:
		return 1
	case f.kind == asVerb, f.kind == afterVerb && !weakFrames.Has(f.word):
		return 2
	case f.kind == afterPreposition && f.word == "from":
		return 3
	case f.kind == afterVerb && f.word != "be":
		return 4
	}
	return 6
}

func (f frame) class() string { return frameClasses[f.rank()] }

// compareFrames adds what the frames say, and reports whether the two share one that marks a category.
func (m *comparer) compareFrames(e *evidence, a, b *candidate) (framed bool) {
	shared := false
	for _, fr := range a.frames {
		switch {
		case !slices.Contains(b.frames, fr):
		case m.uses[fr] > m.size:
			e.add("share a crowded frame", fr.class())
		default:
			e.add("share a frame", fr.class())
			shared, framed = true, framed || fr.rank() <= 3
		}
	}
	if shared {
		return framed
	}
	if echo := m.echo(a, b); echo != "" {
		e.add("frames", echo)
		return false
	}
	x, y := m.ownFrame(a), m.ownFrame(b)
	if m.uses[x] < m.uses[y] {
		x, y = y, x
	}
	switch {
	case m.uses[y] > 0 && m.uses[x]+m.uses[y] > m.size:
		e.add("frames too full to join", both(x.class(), y.class()))
	case m.uses[y] > 0:
		e.add("frames that could join", both(x.class(), y.class()))
	case m.uses[x] == m.size:
		e.add("outside a full frame", x.class())
	case m.uses[x] > 0:
		e.add("outside a frame", x.class())
	}
	return false
}

// echo names a likeness between two frames that are not the same.
func (m *comparer) echo(a, b *candidate) string {
	found := ""
	for _, x := range a.frames {
		for _, y := range b.frames {
			switch {
			case x == y:
			case m.linked[[2]frame{x, y}] && m.uses[x] <= m.size && m.uses[y] <= m.size:
				return "linked by a third"
			case x.sharesNoun(y):
				found = "one noun in two ways"
			case found == "" && x.kind != withNoun && x.kind == y.kind && x.word == y.word:
				found = "one word with two particles"
			}
		}
	}
	if found == "" && (a.isSortOf(b) || b.isSortOf(a)) {
		return "a sort of the other's noun"
	}
	return found
}

// ownFrame returns the frame that c shares with most others, if they are few enough to be one category.
func (m *comparer) ownFrame(c *candidate) (own frame) {
	for _, fr := range c.frames {
		if n := m.uses[fr]; n > 1 && n <= m.size && fr.class() != "preposition" && n > m.uses[own] {
			own = fr
		}
	}
	return own
}
