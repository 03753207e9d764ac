package discover

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

const listAdvice = `List each category on a line of its own, as in "pets: cat, dog, fish".`

// doubts names the first sign that a partition is not the puzzle's own: a
// plain option that has no category, or a category of odds and ends.
func (f *finder) doubts(s *sorter, p partition) []model.Problem {
	doubt := func(c *candidate, format string) []model.Problem {
		words := c.sightings[0].value
		return []model.Problem{f.problem(words.span(), fmt.Sprintf(format, words.spelling()), listAdvice)}
	}
	if len(f.groups) >= 2 && len(p) == 0 {
		return nil
	}
	for _, c := range p {
		if !f.isFirm(s, c) {
			return doubt(s.candidates[c[0]], "cannot be sure which options go with %q")
		}
	}
	if i := s.unanchoredName(p); i >= 0 {
		return doubt(s.candidates[i], "cannot be sure which set of names %q is in")
	}
	placed := slices.Concat(p...)
	for i, c := range s.candidates {
		if c.merit >= plainMerit && !slices.Contains(placed, i) {
			return doubt(c, "cannot tell which category %q is in")
		}
	}
	return nil
}

// unanchoredName returns a name that is about as close to another cluster as to its own, or -1.
func (s *sorter) unanchoredName(p partition) int {
	const margin = 0.5
	for x, c := range p {
		for _, i := range c {
			own := s.link(c.without(i), cluster{i})
			for y, other := range p {
				if x != y && s.candidates[i].role >= firstName && s.link(other, cluster{i}) > own-margin {
					return i
				}
			}
		}
	}
	return -1
}

// stab returns a cluster that is only some of the odds and ends of chatty clues, or nil.
// The clues may well have one solution with it, and a wrong one.
func (f *finder) stab(s *sorter, p partition) cluster {
	placed := slices.Concat(p...)
	spare := 0
	for i, c := range s.candidates {
		if c.role == thing && c.merit > -2 && !slices.Contains(placed, i) {
			spare++
		}
	}
	for _, c := range p {
		if spare > 2 && f.isRagbag(s, c) {
			return c
		}
	}
	return nil
}

// isRagbag reports whether a cluster is of common words that have little in common.
func (f *finder) isRagbag(s *sorter, c cluster) bool {
	members := s.members(c)
	capitals := 0
	for _, member := range members {
		if member.role != thing || member.value[0].proper {
			capitals++
		}
	}
	return 2*capitals < len(c) && s.cohesion(c) < 2 && !sharesFrame(s, c)
}

// refuseStab says which words could not be sorted, and offers the lists that could.
func (f *finder) refuseStab(s *sorter, p partition, stab cluster) {
	var lists []string
	for _, c := range p {
		if f.isFirm(s, c) && !f.isRagbag(s, c) {
			g := f.gatheredGroup(s.members(c))
			lists = append(lists, spellList(newGuess([]*group{g}, f.size).Categories[0]))
		}
	}
	advice := listAdvice
	if lists != nil {
		advice += " These were found: " + strings.Join(lists, "; ") + "."
	}
	words := s.candidates[stab[0]].sightings[0].value
	problem := f.problem(words.span(), fmt.Sprintf("cannot tell which of the clues' words are options like %q", words.spelling()), advice)
	f.refusal = &problem
}
