package discover

import (
	"slices"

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
	firstNames, colours := 0, 0
	for _, c := range candidates {
		for _, fr := range c.frames {
			if c.merit > -2 {
				uses[fr]++
			}
		}
		if c.usual&lexicon.Colour != 0 && c.merit > -2 {
			colours++
		}
		if c.role == firstName && c.merit > 0 {
			firstNames++
		}
	}
	judge := comparer{uses: uses, size: f.size, oneSetOfColours: colours <= f.size, bySex: f.size > 0 && firstNames > f.size && f.couples}
	if f.size == 0 {
		judge.size, judge.bySex = largestCount/2, f.couples
	}
	table := make([][]float64, len(candidates))
	for i, a := range candidates {
		table[i] = make([]float64, len(candidates))
		for j, b := range candidates[:i] {
			table[i][j] = min(judge.compare(a, b), closest)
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
	if frames < 3 && saidOfOne(a, b) {
		score -= 5
	}
	return score + frames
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
		} else if word := fr.word; slices.ContainsFunc(b.frames, func(other frame) bool {
			return fr.kind == withNoun && (other.particle == word || other.word == word) || other.kind == withNoun && (fr.particle == other.word || other.word == word)
		}) {
			worth = 2.5
		}
		best, more = max(best, worth), more+min(best, worth)/4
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

func (m comparer) worth(fr frame) float64 {
	switch crowded := m.uses[fr] > m.size; {
	case fr.kind == inSeries:
		return closest
	case fr.kind == withNoun && !crowded:
		return 4
	case crowded, fr.kind == afterPreposition && fr.word != "from", fr.kind == afterVerb && fr.word == "be":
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
	const dates = lexicon.Month | lexicon.Weekday
	var score float64
	switch {
	case a.usual&dates != b.usual&dates && a.kinds&b.kinds&dates == 0:
		return -6
	case a.usual&b.usual != 0:
		score = 3.5
	case a.usual&b.kinds != 0 || a.kinds&b.usual != 0:
		score = 3
	case a.kinds&b.kinds != 0:
		score = 2
	default:
		score = nearness(a.senses, b.senses)
		if score == 0 && frames < 3 && a.usual != 0 && b.usual != 0 {
			score = -1.5
		} else if score == 0 && frames < 3 && (a.usual|b.usual)&(lexicon.Colour|lexicon.Nationality|lexicon.Job|lexicon.Animal) != 0 {
			score = -0.75
		}
	}
	everProper := func(c *candidate) (proper, small bool) {
		for _, s := range c.sightings {
			proper, small = proper || s.value[0].proper, small || !s.value[0].isCapitalized() && s.sentence.part == inClue
		}
		return proper && !small, small && !proper
	}
	aProper, aSmall := everProper(a)
	bProper, bSmall := everProper(b)
	if aProper && bSmall || aSmall && bProper {
		score -= 1.25
	}
	if a.standsAlone() && b.standsAlone() && len(a.frames)+len(b.frames) == 0 {
		score += 1.25
	}
	return score
}

func (c *candidate) standsAlone() bool {
	return slices.ContainsFunc(c.sightings, func(s *sighting) bool { return s.standsAlone })
}

// nearness is above 0 for nouns that are sorts of one fairly specific thing, as a hammer and a saw are.
func nearness(as, bs []lexicon.Sense) float64 {
	const steps, leastDepth = 3, 6
	best := 0.0
	for i, a := range as[:min(len(as), 3)] {
		for j, b := range bs[:min(len(bs), 3)] {
			for x, up := a, 0; x != 0 && up <= steps; x, up = x.Parent(), up+1 {
				for y, down := b, 0; y != 0 && down <= steps; y, down = y.Parent(), down+1 {
					if x == y && depth(x) >= leastDepth {
						best = max(best, 3-0.3*float64(up+down)-0.25*float64(i+j))
					}
				}
			}
		}
	}
	return best
}

func depth(s lexicon.Sense) int {
	n := 0
	for ; s != 0; s = s.Parent() {
		n++
	}
	return n
}

// compareNames takes a before b in the order of the roles.
func (m comparer) compareNames(a, b *candidate) float64 {
	switch {
	case a.role == thing && b.role == otherName && a.value[0].proper:
		return -0.5
	case a.role == thing && a.sightings[0].isName() && b.role == firstName, a.role == thing && b.role == surname && a.value[0].proper && a.sightings[0].head == "":
		return 0
	case a.role == thing:
		return -5
	case a.role == firstName && b.role == firstName:
		if m.bySex && a.sex != lexicon.Unknown && b.sex != lexicon.Unknown && a.sex != b.sex {
			return -4
		}
		if a.sex == b.sex {
			return 4
		}
		return 3.5
	case a.role == b.role:
		return 2.5
	case b.role == otherName:
		return 2
	}
	return -2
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
			if between.has("married wife husband") || !slices.ContainsFunc(between, func(t Token) bool {
				return !beForms.has(t.Word) && !wordList("not who whose 's name surname last first").has(t.Word)
			}) {
				return true
			}
		}
	}
	return false
}
