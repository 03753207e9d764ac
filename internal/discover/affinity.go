package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// An affinity says how likely two options are to share a category. It is
// their log-odds, less those of two that have nothing to show either way.
const (
	// never keeps two candidates apart whatever else they share.
	never = -100.0
	// closest is as much as any evidence is worth.
	closest = 6.0
	// chance is the log-odds that two options taken at random share a category.
	chance = -1.5
)

// comparer knows how crowded each frame, kind and set of names is.
type comparer struct {
	size int
	// uses counts the likely options that stand in each frame, and kinds those of each usual kind.
	uses  map[frame]int
	kinds map[lexicon.Kind]int
	// linked has the pairs of frames that one candidate stands in: "wears ___" and "the ___ shirt".
	linked     map[[2]frame]bool
	storyVerbs map[string]bool
	// names says what sets of names there are, and manyFirstNames that the first names do not fit in one.
	names                   string
	manyFirstNames, couples bool
}

func (f *finder) newComparer(candidates []*candidate) *comparer {
	m := &comparer{size: f.size, uses: map[frame]int{}, kinds: map[lexicon.Kind]int{}, linked: map[[2]frame]bool{}, couples: f.couples}
	m.storyVerbs = f.verbsOf((*sentence).inStory)
	if f.size == 0 {
		m.size = largestCount / 2
	}
	names, firstNames := 0, 0
	for _, c := range candidates {
		if c.merit <= slightMerit {
			continue
		}
		if c.usual != 0 && m.kinds[c.usual] == 0 {
			m.kinds[c.usual] = len(slices.DeleteFunc(slices.Clone(candidates), func(other *candidate) bool { return other.merit <= slightMerit || other.usual&c.usual == 0 }))
		}
		for _, fr := range c.frames {
			m.uses[fr]++
			for _, other := range c.frames {
				m.linked[[2]frame{fr, other}] = true
			}
		}
		if c.role >= firstName && c.shape != anIdleName {
			names++
		}
		if c.shape == aGivenName || c.shape == anyName && !f.asksSurnames {
			firstNames++
		}
	}
	m.manyFirstNames = firstNames > m.size+1 || firstNames > m.size && !f.asksSurnames || f.size == 0 && f.couples
	switch {
	case names <= m.size:
		m.names = "one set of names"
	case f.asksSurnames:
		m.names = "surnames too"
	default:
		m.names = "other names too"
	}
	return m
}

// affinities compares every two candidates.
func (f *finder) affinities(candidates []*candidate) [][]float64 {
	m := f.newComparer(candidates)
	table := make([][]float64, len(candidates))
	var e evidence
	// Where there are just enough titles in quotation marks, they are a category.
	titles := len(slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool { return !c.isQuoted() })) == f.size
	for i, a := range candidates {
		table[i] = make([]float64, len(candidates))
		for j, b := range candidates[:i] {
			if table[i][j] = never; a.mayJoin(b) && (!titles || a.isQuoted() == b.isQuoted()) {
				e = m.compare(e[:0], a, b)
				table[i][j] = min(e.weight()-chance, closest)
			}
			table[j][i] = table[i][j]
		}
	}
	return table
}

func (c *candidate) mayJoin(other *candidate) bool {
	return (c.role == amount) == (other.role == amount) && c.value.key() != other.value.key() && both(c.kin(), other.kin()) != "name / owner" &&
		!(c.role == surname && other.seen((*sighting).isCalledFirstName)) && !(other.role == surname && c.seen((*sighting).isCalledFirstName)) &&
		(c.sampleOf == "" || other.sampleOf == "" || c.sampleOf == other.sampleOf)
}

// compare adds the cues to whether two options share a category.
func (m *comparer) compare(e evidence, a, b *candidate) evidence {
	framed := m.compareFrames(&e, a, b)
	e.add("said of one", saidOfOne(a, b))
	if a.role == amount {
		e.add("units", compareUnits(a.unit(), b.unit()))
		e.note(a.value[0].isWord() != b.value[0].isWord(), "units: one has a sign")
		return e
	}
	e.add("shapes", both(string(a.shape), string(b.shape)))
	e.note(a.shape == b.shape, "shapes: the same")
	e.note(a.isQuoted() && b.isQuoted(), "quoted: both")
	e.note(a.isQuoted() != b.isQuoted(), "quoted: one")
	e.add("spelling", compareSpellings(a.value, b.value))
	for _, habit := range a.habits {
		if slices.Contains(b.habits, habit) {
			e.add("habit", habit[:strings.IndexByte(habit, ' ')])
		}
	}
	if a.role >= firstName && b.role >= firstName {
		m.compareNames(&e, a, b)
	}
	if !a.shape.isPersonal() && !b.shape.isPersonal() {
		m.compareThings(&e, a, b, framed)
	}
	return e
}

func (c *candidate) unit() string {
	for _, s := range c.sightings {
		if s.head != "" {
			return s.head
		}
	}
	return ""
}

func compareUnits(a, b string) string {
	switch {
	case a == "" || b == "":
		return "unknown"
	case a == b:
		return "the same"
	}
	return "different"
}

// compareSpellings ties "Mt. Fry" to "Mt. Knox", and "B+" to "O-".
func compareSpellings(a, b phrase) string {
	isSigned := func(p phrase) bool { return len(p) == 1 && strings.ContainsAny(p[0].Word, "+-") }
	isLetter := func(p phrase) bool { return len(p) == 1 && len(p[0].Word) == 1 }
	switch {
	case isSigned(a) && isSigned(b), isLetter(a) && isLetter(b):
		return "both codes"
	case isSigned(a) != isSigned(b), isLetter(a) != isLetter(b):
		return "one code"
	case len(a) > 1 && len(b) > 1 && (a[0].Word == b[0].Word || a[len(a)-1].Word == b[len(b)-1].Word):
		return "a word in common"
	case len(a) > 1 && len(b) > 1:
		return "both long"
	case len(a) > 1 || len(b) > 1:
		return "one long"
	case strings.HasSuffix(a[0].Word, "ing") && strings.HasSuffix(b[0].Word, "ing"):
		return "both in -ing"
	case a[0].Word[0] == b[0].Word[0]:
		return "the same initial"
	}
	return ""
}

// saidOfOne says how some clue ties a and b to one entity, which makes them of different categories.
func saidOfOne(a, b *candidate) string {
	found := ""
	for _, x := range a.sightings {
		for _, y := range b.sightings {
			if x.sentence != y.sentence || x.sentence.part != inClue {
				continue
			}
			if x.start == y.start {
				return "in one phrase"
			}
			if x.start > y.start {
				found = max(found, y.tieTo(x))
			} else {
				found = max(found, x.tieTo(y))
			}
		}
	}
	return found
}

// tieTo reads the words between s and a later sighting. The surer ties sort later.
func (s *sighting) tieTo(later *sighting) string {
	between := s.sentence.phrase[s.end:later.start]
	only := func(words wordlist.List) bool {
		return !slices.ContainsFunc(between, func(t Token) bool { return !words.Has(t.Word) })
	}
	switch {
	case between.has(beForms) && only("is was are were not who which whose 's name surname last first , ( the a an either neither"):
		return "with be"
	case between.has("married wife husband son daughter mother father wed") && len(between) < 8:
		return "through kin"
	case s.slot.predicate == later.slot && s.slot.duty != asStandard && !later.slot.isFilled() || s.slot.predicate != nil && s.slot.predicate.duty == asDenial && later.slot.duty == asDenial:
		return "subject and predicate"
	case s.clause == later.clause && (s.role() < firstName || later.role() < firstName):
		return "in one clause"
	case between.has("or nor") && only("or nor , the a an in at on to from by with for") && s.slot.duty != asSubject:
		return "as alternatives"
	case s.slot.duty == asSubject && s.sentence.word(s.end+1) != "than" && !between.has(comparingWords) && !between.has("and nor or ;"):
		return "by a long way"
	}
	return ""
}

func (s *sighting) role() role {
	if s.isName() {
		return firstName
	}
	return thing
}
