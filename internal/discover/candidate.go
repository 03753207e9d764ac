package discover

import (
	"slices"
	"strconv"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
)

// candidate is what may be an option, with all the sightings of it.
type candidate struct {
	sightings []*sighting
	value     phrase
	frames    []frame
	// usual and kinds are the kinds of its commonest sense and of all.
	usual, kinds lexicon.Kind
	// lineages has, for its commonest senses, the sense and all that it is a sort of.
	lineages [][]lexicon.Sense
	// nounSenses are those of the nouns that it is said to be: "whose pet is ___".
	nounSenses []lexicon.Sense
	role       role
	shape      shape
	stations   []string
	habits     []string
	sex        lexicon.Sex
	// isPerson is for a common noun such as "boss" or "aunt", and mayBePerson for any word with such a sense.
	isPerson, mayBePerson bool
	// sorts has a bit for each noun of the setting that it is a sort of.
	sorts uint64
	// sampleOf is the noun that the story gives it as an example of, if any.
	sampleOf string
	// ofStory says that the story names it without listing it, as it might a host or a town.
	ofStory bool
	// isTied says that more than one mention speaks for it: a frame or a kind that others have, or a second clue.
	isTied bool
	// merit is the log-odds that it is an option, by the evidence.
	merit    float64
	evidence evidence
}

// role is a sort of option that seldom shares a category with another.
type role uint8

const (
	thing role = iota
	amount
	firstName
	surname
	// otherName is a capitalised word that acts as a name but is in no list of them.
	otherName
)

// mostCandidates bounds the work on a long text that is no puzzle.
const mostCandidates = 150

// candidates gathers the sightings of each possible option.
func (f *finder) candidates(enumerations []*enumeration) []*candidate {
	all := f.sightings()
	common, verbs := f.commonNouns(all), f.verbsOf(func(*sentence) bool { return true })
	storyVerbs := f.verbsOf(func(s *sentence) bool { return s.setting || s.part == inQuestion })
	capitalsMark := capitalsMarkOptions(slices.DeleteFunc(slices.Clone(all), func(s *sighting) bool { return common[s.value.key()] }))
	for _, s := range all {
		if !s.amount && !s.activity {
			s.trim(common, verbs, capitalsMark)
		}
	}
	kept := slices.DeleteFunc(all, func(s *sighting) bool {
		return len(s.value) == 0 || s.isOfPart() || f.isEntityNoun(s.value) || s.isDoneByAll(storyVerbs) || s.amount && (f.hasAmount(s.value) || (!s.inClue() || s.sentence.opening) && s.sentence.countAt(s.start) == f.size) || !s.amount && f.respells(s.value)
	})
	trimRareHeads(kept)
	unifyHeads(kept)
	frameAll(kept)
	countMeasuresAsThings(kept)
	joinSeries(kept, enumerations, f.size)
	kept = splitColours(f.splitFullNames(kept), f.asksColours())
	candidates := slices.DeleteFunc(f.merge(kept), func(c *candidate) bool { return !c.seen((*sighting).inClue) && !c.isHinted() })
	for _, c := range candidates {
		c.describe(f.asksSurnames)
	}
	candidates = withoutHosts(candidates, f.size)
	markOwners(candidates)
	f.sortBySetting(candidates)
	judge{f, candidates, capitalsMark, f.verbsOf((*sentence).inStory)}.weigh()
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return int(10 * (min(b.merit, 0) - min(a.merit, 0))) })
	candidates = candidates[:min(len(candidates), mostCandidates)]
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return a.firstSeen() - b.firstSeen() })
	return candidates
}

func (c *candidate) firstSeen() int { return c.sightings[0].value[0].Span.Start }

// capitalsMarkOptions reports whether the writer gives capitals to options that are common words: "the Red shirt".
func capitalsMarkOptions(all []*sighting) bool {
	const plainKinds = lexicon.Colour | lexicon.Animal | lexicon.Drink | lexicon.Food | lexicon.Sport | lexicon.Job | lexicon.Subject
	marked, unmarked := map[string]bool{}, map[string]bool{}
	for _, s := range all {
		if s.amount || len(s.value) == 0 || s.sentence.part != inClue || s.sentence.setting || s.start == 0 || s.title != "" {
			continue
		}
		if t := s.value[0]; lexicon.UsualKinds(t.Word)&plainKinds == 0 || lexicon.UsualKinds(t.Word)&lexicon.Proper != 0 {
			continue
		} else if t.proper {
			marked[t.Word] = true
		} else {
			unmarked[t.Word] = true
		}
	}
	return len(marked) >= 4 && len(marked) > 2*len(unmarked) && len(unmarked) < 3
}

// joinSeries gives a frame to the items of each short enumeration in the story.
func joinSeries(all []*sighting, enumerations []*enumeration, size int) {
	for n, e := range enumerations {
		if e.headings || !e.certain() || len(e.items) < 3 && (e.sentence.part == inClue || !e.apart && !e.introduced()) || size > 0 && len(e.items) > size {
			continue
		}
		for _, s := range all {
			if s.sentence == e.sentence && slices.ContainsFunc(e.items, func(item phrase) bool {
				return item.span().Start <= s.value[0].Span.Start && s.value[0].Span.End <= item.span().End
			}) {
				s.frames = append(s.frames, frame{kind: inSeries, word: strconv.Itoa(n)})
			}
		}
	}
}

// merge puts together the sightings of one option, under all its spellings.
func (f *finder) merge(all []*sighting) []*candidate {
	rivals := f.rivalNouns(all)
	var candidates []*candidate
	byKey := map[string][]*candidate{}
	for _, s := range all {
		key := s.key()
		at := slices.IndexFunc(byKey[key], func(c *candidate) bool { return !c.clashes(s, rivals) })
		var c *candidate
		if at >= 0 {
			c = byKey[key][at]
		} else if at = slices.IndexFunc(candidates, func(c *candidate) bool { return c.isVariant(s) && !c.clashes(s, rivals) }); at >= 0 {
			c = candidates[at]
			byKey[key] = append(byKey[key], c)
		} else if len(candidates) < 4*mostCandidates {
			c = &candidate{value: s.value}
			candidates, byKey[key] = append(candidates, c), append(byKey[key], c)
		} else {
			continue
		}
		c.sightings, s.candidate, s.slot.sightings = append(c.sightings, s), c, append(s.slot.sightings, s)
		for _, fr := range s.frames {
			if !slices.Contains(c.frames, fr) {
				c.frames = append(c.frames, fr)
			}
		}
	}
	return candidates
}

func (s *sighting) key() string {
	if s.activity {
		return lexicon.Lemma(s.value[0].Word, lexicon.Verb)
	}
	if q, n := quantity.Read(s.value.words()); s.amount && n > 0 {
		return strconv.FormatFloat(q.Value, 'f', -1, 64)
	}
	// The Blues are no colour.
	if word := s.value.spelled(); word != stem(word) && lexicon.UsualKinds(stem(word))&lexicon.Colour != 0 {
		return word
	}
	return s.value.key()
}

func (s *sighting) noun() string {
	if i := slices.IndexFunc(s.frames, func(fr frame) bool { return fr.kind == withNoun }); i >= 0 {
		return s.frames[i].word
	}
	return ""
}

// rivalNouns finds the pairs of nouns that are different categories even where they share a word: a red hat and a red coat.
func (f *finder) rivalNouns(all []*sighting) map[[2]string]bool {
	values, rivals := map[string]map[string]bool{}, map[[2]string]bool{}
	for i, s := range all {
		noun := s.noun()
		if noun == "" || s.sentence.part != inClue || s.value[0].proper && lexicon.UsualKinds(s.value.spelled())&notableKinds == 0 {
			continue
		}
		if values[noun] == nil {
			values[noun] = map[string]bool{}
		}
		values[noun][s.key()] = true
		if i > 0 && all[i-1].clause == s.clause && all[i-1].noun() != noun && all[i-1].noun() != "" && s.isAlike(all[i-1]) {
			rivals[[2]string{noun, all[i-1].noun()}], rivals[[2]string{all[i-1].noun(), noun}] = true, true
		}
	}
	for a, as := range values {
		for b, bs := range values {
			union := len(as)
			for key := range bs {
				if !as[key] {
					union++
				}
			}
			pair := [2]string{a, b}
			rivals[pair] = a != b && len(as) > 1 && len(bs) > 1 && (rivals[pair] || union > max(f.size, 3))
		}
	}
	return rivals
}

func (s *sighting) isAlike(other *sighting) bool {
	return lexicon.Kinds(s.value.spelled())&lexicon.Kinds(other.value.spelled())&notableKinds != 0
}

// clashes reports whether s uses the candidate's word for something else: a red hat and a red coat, Mr. Brown and brown shoes.
func (c *candidate) clashes(s *sighting, rivals map[[2]string]bool) bool {
	isNameFor := func(a, b *sighting) bool {
		isPerson := a.noun() == "surname" || a.isName() && a.standsAlone
		return isPerson && a.value[0].isCapitalized() && !b.value[0].isCapitalized()
	}
	return c.seen(func(old *sighting) bool {
		otherUnit := s.amount && old.head != s.head && old.head != "" && s.head != ""
		return otherUnit || rivals[[2]string{old.noun(), s.noun()}] || isNameFor(old, s) || isNameFor(s, old)
	})
}

// isVariant is for a typo, a derived form, or a part of a longer name.
func (c *candidate) isVariant(s *sighting) bool {
	old := c.sightings[0]
	if s.amount || old.amount {
		return false
	}
	a, b := c.value, s.value
	if len(a) > len(b) {
		a, b = b, a
	}
	sameFrame := slices.ContainsFunc(s.frames, func(fr frame) bool { return slices.Contains(c.frames, fr) })
	if len(a) < len(b) && (a.key() == b[:len(a)].key() || a.key() == b[len(b)-len(a):].key()) {
		if b[0].proper && a[0].proper {
			// "Large" is not "Extra large".
			if !b[len(b)-1].proper && a.key() != b[:len(a)].key() {
				return false
			}
			onePerson := (old.isName() || s.isName()) && old.head+s.head == "" && (old.standsAlone || s.standsAlone)
			return onePerson || sameFrame && lexicon.Classes(a.spelled()) == 0 || old.head != "" && old.head == s.head
		}
		// "the hat" is the straw hat that came before.
		recalls := len(s.value) < len(c.value) && s.determiner() == "the" && lexicon.IsA(b.spelled(), a.spelled())
		return !a[0].proper && a.key() == b[len(b)-len(a):].key() && (lexicon.Classes(b.spelled()) == 0 || recalls) && lexicon.UsualKinds(a[0].Word)&lexicon.Colour == 0
	}
	x, y := a.spelled(), b.spelled()
	if a[0].Word[0] == b[0].Word[0] && resembles(a.key(), b.key()) {
		unknown := func(word string) bool { return lexicon.Classes(word) == 0 && !isFirstName(word) }
		return a.key() == b.key() && lexicon.UsualKinds(a.key())&lexicon.Colour == 0 || (unknown(x) || unknown(y)) && old.clause != s.clause && old.sentence != s.sentence
	}
	return x[0] == y[0] && (slices.Contains(lexicon.Related(x), stem(y)) || x+"man" == y || y+"man" == x)
}
