package discover

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/model"
)

const listAdvice = `List each category on a line of its own, as in "pets: cat, dog, fish".`

// doubts names the first sign that a partition may not be the puzzle's own.
func (f *finder) doubts(s *sorter, p partition) []model.Problem {
	doubt := func(c *candidate, format string) []model.Problem {
		words := c.sightings[0].value
		return []model.Problem{f.problem(words.span(), fmt.Sprintf(format, words.spelling()), listAdvice)}
	}
	for _, c := range p {
		isTwin := slices.ContainsFunc(p, func(other cluster) bool {
			return other[0] != c[0] && shareKind(s.members(c), lexicon.Weekday) && shareKind(s.members(other), lexicon.Weekday)
		})
		if !f.isFirm(s, c) || isTwin {
			return doubt(s.candidates[c[0]], "cannot be sure which options go with %q")
		}
	}
	placed := slices.Concat(p...)
	var homeless []*candidate
	for i, c := range s.candidates {
		if !slices.Contains(placed, i) && c.merit > slightMerit {
			homeless = append(homeless, c)
		}
	}
	slices.SortStableFunc(homeless, func(a, b *candidate) int { return cmp.Compare(b.merit, a.merit) })
	isShort := len(p) < s.wanted && len(homeless) >= f.size-2 && len(f.Lists) < 2
	if len(homeless) > 0 && (isShort || homeless[0].merit >= plainMerit && (len(p) > 0 || len(f.groups) < 2)) {
		return doubt(homeless[0], "cannot tell which category %q is in")
	}
	if len(p) == 0 {
		return nil
	}
	for _, c := range s.changes(p, sureMargin) {
		if moved := s.candidates[p.moved(c)]; !moved.isHinted() || c.with[1] != nil {
			return doubt(moved, "cannot be sure which category %q is in, if any")
		}
	}
	return nil
}

// isShaky reports whether a partition is too doubtful for a solution to confirm it: misread clues often have
// one solution by chance. It is if a small change improves it much, or if it only just holds and leaves much unexplained.
func (s *sorter) isShaky(p partition) bool {
	const muchBetter, narrowly, likely = 1.5, 0.5, 1.0
	if s.straysFromJobs(p) {
		return true
	}
	changes := slices.DeleteFunc(s.changes(p, narrowly), func(c change) bool { return s.candidates[p.moved(c)].role == amount })
	if len(changes) == 0 {
		return false
	}
	placed := slices.Concat(p...)
	for i, c := range s.candidates {
		if c.merit > likely && !slices.ContainsFunc(placed, func(j int) bool { return j == i || s.candidates[j].value.key() == c.value.key() }) {
			return true
		}
	}
	return changes[0].gain > muchBetter || s.exact && len(p)*s.size-len(placed) > 1
}

// straysFromJobs reports whether one job stands among things, beside a category of jobs.
func (s *sorter) straysFromJobs(p partition) bool {
	jobs := func(c cluster) int {
		return len(slices.DeleteFunc(s.members(c), func(member *candidate) bool { return member.usual&lexicon.Job == 0 || !member.isPerson }))
	}
	people := func(c cluster) int {
		return len(slices.DeleteFunc(s.members(c), func(member *candidate) bool { return !member.mayBePerson }))
	}
	return slices.ContainsFunc(p, func(c cluster) bool { return jobs(c) >= s.size-1 }) &&
		slices.ContainsFunc(p, func(c cluster) bool {
			return len(c) > 2 && jobs(c) == 1 && people(c) == 1 && s.candidates[c[0]].role == thing
		})
}

// moved returns a candidate whose place a change changes.
func (p partition) moved(c change) int {
	var old cluster
	if c.at[0] < len(p) {
		old = p[c.at[0]]
	}
	for _, i := range slices.Concat(old, c.with[0]) {
		if slices.Contains(old, i) != slices.Contains(c.with[0], i) {
			return i
		}
	}
	return c.with[1][0]
}

// stab returns a cluster that is only some of the odds and ends of chatty clues, or nil.
// The clues may well have one solution with it, and a wrong one.
func (f *finder) stab(s *sorter, p partition) cluster {
	placed := slices.Concat(p...)
	spare := 0
	for i, c := range s.candidates {
		if c.role == thing && c.merit > 0 && !slices.Contains(placed, i) {
			spare++
		}
	}
	ragbags := slices.DeleteFunc(slices.Clone(p), func(c cluster) bool { return !s.isRagbag(c) })
	if len(ragbags) > 0 && spare >= max(3, s.size-1) || len(ragbags) > 1 && len(p) > s.wanted && len(ragbags[0]) == s.size && s.link(ragbags[0], ragbags[1]) > s.cohesion(ragbags[0])-1.5 {
		return ragbags[0]
	}
	return nil
}

// isRagbag reports whether a cluster is mostly of common words that nothing ties to each other.
func (s *sorter) isRagbag(c cluster) bool {
	strays := slices.DeleteFunc(s.members(c), func(member *candidate) bool { return member.isTied || member.value[0].proper || member.role == amount })
	return 2*len(strays) > len(c)
}

// refuseStab says which words could not be sorted, and offers the lists that could.
func (f *finder) refuseStab(s *sorter, p partition, stab cluster) {
	var lists []string
	for _, c := range p {
		if f.isFirm(s, c) && !s.isRagbag(c) {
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
