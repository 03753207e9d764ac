package discover

import (
	"cmp"
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

const (
	// largestCount bounds the sizes that a story is believed to state.
	largestCount = 16
	// notEntities are counted in stories without being what the puzzle is about.
	notEntities wordlist.List = `clue hint statement condition fact rule category time attribute characteristic side thing question`
)

// collectives has the words for a group at the index of its size.
var collectives = [...]wordlist.List{
	3: "trio threesome triplets", 4: "quartet foursome quadruplets", 5: "quintet fivesome quintuplets", 6: "sextet", 7: "septet", 8: "octet",
}

// countAt reads "five" in "five old friends", "each of the five" or "a quintet", and otherwise returns 0.
func (p phrase) countAt(i int) int {
	n, _ := p.counted(i)
	return n
}

// counted also returns the noun that is counted, if there is one.
func (p phrase) counted(i int) (int, string) {
	if n := slices.IndexFunc(collectives[:], func(l wordlist.List) bool { return l.Has(p[i].Word) }); n > 0 {
		return n, p.pluralAfter(i + 1)
	}
	n := cardinal(p[i].Word)
	if n > 2 && n <= largestCount && p.at(i+1).Hyphenated && (wordlist.List("story storey floor lane person man member").Has(p.word(i+1)) || p.saysEach(p.word(i+1))) {
		return n, ""
	}
	if n < 2 || n > largestCount || p.at(i+1).Hyphenated || p[i].Hyphenated || wordlist.List("no to $ and through or").Has(p.word(i-1)) && !p.endsSum(i) {
		return 0, ""
	}
	noun := p.pluralAfter(i)
	switch {
	case noun != "" && offsetWords.Has(p.word(i+2)) && !wordlist.List("up down over").Has(p.word(i+2)):
		// "three places ahead"
		return 0, ""
	case noun == "time" && p.saysEach("time"):
		// "had to stop five times, each time in a different town"
		return n, ""
	case notEntities.Has(noun), quantity.UnitOf(noun) != "" && !placeNouns.Has(noun) && !p.has("consecutive successive different each"):
		return 0, ""
	case noun != "":
		return n, noun
	case wordlist.List("the all these first").Has(p.word(i - 1)), p.word(i+1) == "of" && (i == 0 || wordlist.List("them us").Has(p.word(i+2))):
		return n, ""
	}
	return 0, ""
}

// endsSum is for the "two" of "three boys and two girls".
func (p phrase) endsSum(i int) bool { return p.word(i-1) == "and" && p.pluralAfter(i) != "" }

// pluralAfter returns the singular of the plural noun that ends the phrase after i.
func (p phrase) pluralAfter(i int) string {
	if p.word(i+1) == "of" {
		i++
	}
	for j := i + 1; j < len(p) && j < i+6; j++ {
		word := p[j].Word
		modifies := word == "'s" || wordlist.List("the his her their my our different distinct other favorite favourite separate adjacent").Has(word)
		if !modifies && (!p[j].isWord() || p[j].tag == verb && p.word(i-2) != "there" || isFunctionWord(word) && !p[j].Hyphenated && word != "former") {
			break
		}
		if lemma := lexicon.Lemma(word, lexicon.Noun); (lemma != "" && lemma != word || stem(word) != word || word == "people") && p.word(j+1) != "'s" {
			return stem(dictionaryForm(word, lexicon.Noun))
		}
	}
	return ""
}

// statedSize is a number of entities that the text speaks of.
type statedSize struct {
	size, votes int
	// entity is the noun that is counted, if any.
	entity string
	// enumerated says that a list in the story is as long.
	enumerated bool
}

// statedSizes weighs the counts and the enumerations of the story, and returns the likeliest first.
func (f *finder) statedSizes(enumerations []*enumeration) []statedSize {
	var sizes ballot
	for _, s := range f.sentences {
		if s.part != inClue || s.setting || s.has(": are were") {
			sizes.countIn(s, f.couples)
		}
		if n := s.rangeLength(); n > 2 {
			sizes.vote(n, "", 1)
		}
	}
	for _, e := range enumerations {
		if n := len(e.items); e.countsTurns() {
			sizes.vote(n, "", 5).enumerated = true
		} else if e.certain() && !e.hasLeadIn() && n > 2 && n <= model.MaxOptions {
			sizes.vote(n, "", 5).enumerated = true
		} else if e.sentence.part == inStory && !e.headings && n > 2 && n <= largestCount && e.ofNumbers() {
			sizes.vote(n, "", 2)
		}
	}
	slices.SortStableFunc(sizes, func(a, b statedSize) int { return cmp.Or(b.votes-a.votes, b.size-a.size) })
	return sizes
}

// countsTurns is for "first, second, third, or fourth" in the story or its question.
func (e *enumeration) countsTurns() bool {
	for i, item := range e.items {
		if !slices.ContainsFunc(item, func(t Token) bool { return ordinal(t.Word) == i+1 || t.isCapitalized() && cardinal(t.Word) == i+1 }) {
			return false
		}
	}
	return len(e.items) > 3 && e.sentence.inStory()
}

type ballot []statedSize

func (b *ballot) vote(size int, noun string, votes int) *statedSize {
	isPerson := func(noun string) bool { return lexicon.Kinds(noun)&lexicon.Person != 0 }
	if isPerson(noun) || placeNouns.Has(noun) {
		votes++
	}
	// A story usually starts by counting its entities.
	if size > 2 && !slices.ContainsFunc(*b, func(s statedSize) bool { return s.size > 2 }) {
		votes += 2
	}
	i := slices.IndexFunc(*b, func(s statedSize) bool { return s.size == size })
	if i < 0 {
		i, *b = len(*b), append(*b, statedSize{size: size})
	}
	s := &(*b)[i]
	if s.votes += votes; s.entity == "" || isPerson(noun) && !isPerson(s.entity) {
		s.entity = noun
	}
	return s
}

func (b *ballot) countIn(s *sentence, couples bool) {
	sets := s.part != inClue || s.setting
	var sexes [3]int
	for i := range s.phrase {
		// In a clue, only "The five friends are ..." gives the size.
		if n, noun := s.counted(i); n > 0 && (sets || i == 1 && n > 2) {
			b.vote(n, noun, min(n-1, 2))
			sexes[lexicon.SexOfWord(noun)] = n
		}
	}
	// "Five men and five women" are more often five couples than ten people.
	if men, women := sexes[lexicon.Male], sexes[lexicon.Female]; men > 0 && women > 0 && (men != women || men < 4 && !couples) {
		// A total that the story has already given outweighs the lists of its parts.
		if slices.ContainsFunc(*b, func(s statedSize) bool { return s.size == men+women }) {
			b.vote(men+women, "", 9)
		}
		b.vote(men+women, "", 9)
	}
	if n, _ := s.companions(); sets && n > 0 {
		b.vote(n, "", 6)
	}
}

// chooseSize takes the likeliest stated size that the clues bear out. It leaves the size 0 if there is none.
func (f *finder) chooseSize(enumerations []*enumeration) {
	sizes := f.statedSizes(enumerations)
	if f.size == 0 && len(sizes) > 0 && !sizes[0].enumerated && (len(sizes) > 1 || sizes[0].size < 4) {
		usual, most := f.naturalSizes(enumerations)
		// A small count gives way to a larger one, or if it is a stray "two stars".
		larger := slices.ContainsFunc(sizes, func(s statedSize) bool { return s.size >= usual })
		sizes = slices.DeleteFunc(sizes, func(s statedSize) bool {
			isStray := s.size == 2 && !placeNouns.Has(s.entity) && lexicon.UsualKinds(s.entity)&lexicon.Person == 0
			return s.size < usual && (larger || isStray)
		})
		// "Eight guests, in four couples" are four entities.
		if i := slices.IndexFunc(sizes, func(s statedSize) bool { return s.size <= most+2 && s.size > 2 }); i > 0 && most > 2 {
			sizes = sizes[i:]
		}
	}
	for _, s := range sizes {
		if f.size == 0 || f.size == s.size {
			f.size, f.entity = s.size, s.entity
			return
		}
	}
}

// naturalSizes sorts the candidates with no limit, and returns the lower median and the greatest size of the sound clusters.
func (f *finder) naturalSizes(enumerations []*enumeration) (usual, most int) {
	s := f.newSorter(enumerations)
	s.size, s.exact = largestCount, false
	var sizes []int
	for _, c := range s.best() {
		if s.cohesion(c) <= 2 {
			continue
		}
		// Names may be two categories that only the size can part.
		if most = max(most, len(c)); s.candidates[c[0]].role < firstName {
			sizes = append(sizes, len(c))
		}
	}
	if slices.Sort(sizes); len(sizes) == 0 {
		return 0, most
	}
	return sizes[(len(sizes)-1)/2], most
}

// companions counts "Ann and her four friends", "Al, Bo and three others" or "my four friends and I", and returns the names among them.
func (p phrase) companions() (int, phrase) {
	for i := range p {
		if n, _ := p.counted(i); n > 0 && p.word(i-1) == "my" && p[i:min(i+6, len(p))].has("i") {
			return n + 1, nil
		}
		// "Ann and her husband and three other couples"
		if p[i].proper && p.word(i+1) == "and" && wordlist.List("husband wife").Has(p.word(i+3)) && p.word(i+4) == "and" && p.word(i+6) == "other" {
			if n := p.countAt(i + 5); n > 0 {
				return n + 1, p[i : i+1]
			}
		}
		j := i + 2
		for wordlist.List("his her my their each of").Has(p.word(j)) {
			j++
		}
		isFamily := p[i].Word == "family" && p.at(i-1).proper
		if !p[i].proper && p[i].Word != "i" && !isFamily || p.word(i+1) != "and" || j >= len(p) {
			continue
		}
		n, noun := p.counted(j)
		if p.word(j+1) == "others" {
			n = cardinal(p[j].Word)
		}
		areOthers := p[i:min(j+3, len(p))].has("his her my their other others")
		first, names := i, 1
		if isFamily {
			first--
		}
		for p.word(first-1) == "," && p.at(first-2).proper && !isDate(p.word(first-2)) && !p.endsOpeningPhrase(first-2) {
			first, names = first-2, names+1
		}
		if n > 0 && (areOthers || names == 1 && lexicon.Kinds(noun)&lexicon.Person != 0) {
			return n + names, p[first : i+1]
		}
	}
	return 0, nil
}

// endsOpeningPhrase reports whether the name that ends at i is like that of "On their tour of Portugal, Hal and ...".
func (p phrase) endsOpeningPhrase(i int) bool {
	for p.at(i).proper {
		i--
	}
	if articles.Has(p.word(i)) {
		i--
	}
	return p[0].tag == preposition && p.at(i).tag == preposition && !p[:max(i, 0)].has(",")
}

func (s *sighting) leadsCompanions() bool {
	_, names := s.sentence.companions()
	return names.index(s.value[len(s.value)-1]) >= 0
}

// saysEach is for the "each week" that makes "a four-week cruise" a count.
func (p phrase) saysEach(noun string) bool {
	for i, t := range p {
		if t.Word == "each" && p.word(i+1) == noun {
			return true
		}
	}
	return false
}
