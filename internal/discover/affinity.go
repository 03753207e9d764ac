package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// An affinity says how likely two candidates are to share a category.
const (
	// never keeps two candidates apart whatever else they share.
	never = -100.0
	// closest is as much as any evidence is worth.
	closest = 5.0
)

// weakFrames are used for any category.
const weakFrames wordList = `have like get be choose do take make go`

// affinities compares every two candidates.
func (f *finder) affinities(candidates []*candidate) [][]float64 {
	uses := map[frame]int{}
	firstNames, names, colours := 0, 0, 0
	for _, c := range candidates {
		for _, fr := range c.frames {
			if c.merit > -2 {
				uses[fr]++
			}
		}
		if c.usual&lexicon.Colour != 0 && c.merit > -2 {
			colours++
		}
		if c.role >= firstName && c.merit > 2 {
			names++
		}
		if c.role == firstName && c.merit > 0 {
			firstNames++
		}
	}
	judge := comparer{uses: uses, size: f.size, oneSetOfColours: colours <= f.size, oneSetOfNames: names <= f.size,
		manyFirstNames: f.size > 0 && firstNames > f.size, bySex: f.size > 0 && firstNames > f.size && f.couples}
	if f.size == 0 {
		judge.size, judge.bySex = largestCount/2, f.couples
	}
	table := make([][]float64, len(candidates))
	for i, a := range candidates {
		table[i] = make([]float64, len(candidates))
		for j, b := range candidates[:i] {
			table[i][j] = judge.compare(a, b)
			table[j][i] = table[i][j]
		}
	}
	return table
}

type comparer struct {
	// uses counts the candidates that stand in each frame.
	uses map[frame]int
	size int
	// bySex says that men's and women's names are two categories.
	bySex bool
	// oneSetOfColours says that the colours fit in one category, whatever each is the colour of.
	oneSetOfColours bool
	// oneSetOfNames says the same of the names, and manyFirstNames that the first names alone do not fit.
	oneSetOfNames, manyFirstNames bool
}

func (m comparer) compare(a, b *candidate) float64 {
	if a.role > b.role {
		a, b = b, a
	}
	if (a.role == amount) != (b.role == amount) || a.value.key() == b.value.key() {
		return never
	}
	frames := m.sharedFrames(a, b)
	if m.oneSetOfColours && a.usual&b.usual&lexicon.Colour != 0 {
		frames = max(frames, 0)
	}
	var score float64
	switch {
	case a.role == amount:
		score = compareAmounts(a, b)
	case b.role == thing:
		score = compareThings(a, b, frames)
	default:
		score = m.compareNames(a, b)
	}
	score += compareShapes(a, b)
	if frames < 3 && saidOfOne(a, b) {
		score -= 5
	}
	score = min(score+frames, closest)
	// Among "fig jam", "plum jam" and "quince jam", plain "pears" are something else.
	oneHasNoun := (m.ownFrame(a, withNoun) == "") != (m.ownFrame(b, withNoun) == "")
	if oneHasNoun && b.role == thing && score > 2 && a.usual&b.usual&lexicon.Colour == 0 {
		score--
	}
	return score
}

// sharedFrames is the worth of the best frame that both stand in, less if each has a noun of its own.
func (m comparer) sharedFrames(a, b *candidate) float64 {
	best, more := 0.0, 0.0
	for _, fr := range a.frames {
		worth := 0.0
		if slices.Contains(b.frames, fr) {
			worth = m.worth(fr)
		} else if fr.kind != withNoun && slices.ContainsFunc(b.frames, func(other frame) bool { return other.kind == fr.kind && other.word == fr.word }) {
			worth = m.worth(fr) / 3
		} else if slices.ContainsFunc(b.frames, fr.sharesNoun) {
			worth = 2.5
		}
		best, more = max(best, worth), more+min(best, worth)/4
	}
	if best < 3 && (a.isSortOf(b) || b.isSortOf(a)) {
		best = 3
	}
	x, y := m.ownFrame(a, withNoun), m.ownFrame(b, withNoun)
	if x != "" && y != "" && !slices.Contains(b.frames, frame{kind: withNoun, word: x}) && !slices.Contains(a.frames, frame{kind: withNoun, word: y}) {
		return best/2 - 3
	}
	if best == 0 && m.ownFrame(a, afterVerb) != "" && m.ownFrame(b, afterVerb) != "" {
		return -1.5
	}
	return best + more
}

// isSortOf is for "likes Dickens" beside "whose favorite author is Twain".
func (c *candidate) isSortOf(other *candidate) bool {
	return slices.ContainsFunc(other.nounSenses, func(s lexicon.Sense) bool {
		return slices.ContainsFunc(c.lineages, func(l []lexicon.Sense) bool { return slices.Contains(l[1:], s) })
	})
}

func (m comparer) worth(fr frame) float64 {
	switch crowded := m.uses[fr] > m.size; {
	case fr.kind == inSeries:
		return closest
	case fr.kind == withNoun && (fr.word == "owner" || fr.word == "name"):
		// Most names that belong with these are never said to be so.
		return 1
	case fr.kind == withNoun && !crowded:
		return 4
	case crowded, fr.kind == afterPreposition && fr.word != "from" && fr.word != "of", fr.kind == afterVerb && fr.word == "be":
		return 1.25
	case fr.kind == afterVerb && weakFrames.has(fr.word):
		return 2.25
	}
	return 3.25
}

// ownFrame returns the word of a frame that c shares with enough others to mark a category.
func (m comparer) ownFrame(c *candidate, kind frameKind) string {
	for _, fr := range c.frames {
		if fr.kind == kind && m.uses[fr] >= min(3, m.size-1) && m.uses[fr] <= m.size && !weakFrames.has(fr.word) {
			return fr.word
		}
	}
	return ""
}

// compareShapes ties "Mt. Fry" to "Mt. Knox", and "Ann Lee" to "Bo Ray" rather than to "Cy".
func compareShapes(a, b *candidate) float64 {
	x, y := a.value, b.value
	isFull := func(c *candidate) bool { return c.role == firstName && len(c.value) > 1 }
	isSigned := func(p phrase) bool { return len(p) == 1 && strings.ContainsAny(p[0].Word, "+-") }
	switch {
	case a.role == amount || !x[0].proper || !y[0].proper:
		return 0
	case isSigned(x) && isSigned(y):
		return 4
	case isFull(a) && isFull(b):
		return 1
	case len(x) > 1 && len(y) > 1 && (x[0].Word == y[0].Word || x[len(x)-1].Word == y[len(y)-1].Word):
		return 2.5
	case isFull(a) != isFull(b):
		return -1.25
	}
	return 0
}

func compareAmounts(a, b *candidate) float64 {
	head := func(c *candidate) string {
		for _, s := range c.sightings {
			if s.head != "" {
				return s.head
			}
		}
		return ""
	}
	if x, y := head(a), head(b); x != "" && y != "" && x != y {
		return -6
	}
	return 1.5
}

func compareThings(a, b *candidate, frames float64) float64 {
	score := compareKinds(a, b, frames)
	aCase, bCase := a.letterCase(), b.letterCase()
	if aCase*bCase < 0 {
		score -= 1.25
	}
	// Among names, "the Bentley" goes with "a Porsche" rather than with "Denver".
	if aCase > 0 && bCase > 0 && frames < 3 && (a.kinds == 0 || b.kinds == 0) {
		if x, y := a.seen((*sighting).hasArticle), b.seen((*sighting).hasArticle); x && y {
			score += 0.75
		} else if x != y {
			score -= 0.75
		}
	}
	if a.standsAlone() && b.standsAlone() && len(a.frames)+len(b.frames) == 0 {
		score += 1.25
	}
	return score
}

// letterCase is 1 for a candidate that always has a capital, -1 for one that never has, and otherwise 0.
func (c *candidate) letterCase() int {
	n := 0
	if c.seen(func(s *sighting) bool { return s.value[0].proper }) {
		n++
	}
	if c.seen(func(s *sighting) bool { return !s.value[0].isCapitalized() && s.sentence.part == inClue }) {
		n--
	}
	return n
}

// compareKinds goes by what the words mean. A frame that both stand in excuses a difference of kind.
func compareKinds(a, b *candidate, frames float64) float64 {
	const dates = lexicon.Month | lexicon.Weekday
	// The lexicon knows nearly all the words of these kinds.
	const wellKnown = lexicon.Colour | lexicon.Nationality | lexicon.Job | lexicon.Animal
	near, either := nearness(a.lineages, b.lineages), a.usual|b.usual
	switch {
	case a.usual&dates != b.usual&dates && a.kinds&b.kinds&dates == 0:
		return -6
	case a.sorts&b.sorts != 0:
		return 4
	case a.sorts != 0 && b.sorts != 0 && a.kinds&b.kinds&^lexicon.Colour != 0:
		// A story that asks for a herb and a flower does not want all plants together.
		return 1
	case a.usual&b.usual != 0:
		return 3.5
	case a.usual&b.kinds != 0 || a.kinds&b.usual != 0:
		return 3
	case a.kinds&b.kinds != 0:
		return 2
	case a.isPerson && b.isPerson:
		return max(near, 2.25)
	case a.mayBePerson && b.mayBePerson && either&lexicon.Nationality == 0:
		return max(near, 1.25)
	case near > 0:
		return near
	case frames >= 3 && (a.usual == 0 || b.usual == 0 || either&lexicon.Colour == 0):
		return 0
	case frames >= 3:
		return -2
	case a.usual != 0 && b.usual != 0:
		return -1.5
	case a.isPerson != b.isPerson:
		return -1.25
	case either&wellKnown != 0:
		return -0.75
	}
	return 0
}

func (c *candidate) standsAlone() bool {
	return slices.ContainsFunc(c.sightings, func(s *sighting) bool { return s.standsAlone })
}

// nearness is above 0 for nouns that are sorts of one fairly specific thing, as a hammer and a saw are.
func nearness(as, bs [][]lexicon.Sense) float64 {
	const steps, leastDepth = 3, 6
	best := 0.0
	for i, a := range as {
		for j, b := range bs {
			for up := 0; up <= steps && len(a)-up >= leastDepth; up++ {
				if down := slices.Index(b, a[up]); down >= 0 && down <= steps {
					best = max(best, 3-0.3*float64(up+down)-0.25*float64(i+j))
				}
			}
		}
	}
	return best
}

// saidOfOne reports whether some clause says a and b of one entity, so that they are of different categories.
func saidOfOne(a, b *candidate) bool {
	for _, x := range a.sightings {
		for _, y := range b.sightings {
			if x.clause != y.clause || x.sentence.part != inClue {
				continue
			}
			if a.role < firstName || b.role < firstName || x.start == y.start {
				return true
			}
			between := x.sentence.phrase[min(x.end, y.end):max(x.start, y.start)]
			if between.has("married wife husband son daughter mother father") || !slices.ContainsFunc(between, func(t Token) bool {
				return !beForms.has(t.Word) && !wordList("not who whose 's name surname last first").has(t.Word)
			}) {
				return true
			}
		}
	}
	return false
}
