package discover

import (
	"fmt"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// doubts names the first sign that a partition is not the puzzle's own: a
// plain option that has no category, or a category of odds and ends.
func (f *finder) doubts(s *sorter, p partition) []model.Problem {
	const advice = `List each category on a line of its own, as in "pets: cat, dog, fish".`
	doubt := func(c *candidate, format string) []model.Problem {
		words := c.sightings[0].value
		return []model.Problem{f.problem(words.span(), fmt.Sprintf(format, words.spelling()), advice)}
	}
	if len(f.groups) >= 2 && len(p) == 0 {
		return nil
	}
	for _, c := range p {
		if !f.isFirm(s, c) {
			return doubt(s.candidates[c[0]], "cannot be sure which options go with %q")
		}
	}
	placed := slices.Concat(p...)
	for i, c := range s.candidates {
		if c.merit >= plainMerit && !slices.Contains(placed, i) {
			return doubt(c, "cannot tell which category %q is in")
		}
	}
	return nil
}
