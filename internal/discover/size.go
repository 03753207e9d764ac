package discover

import (
	"maps"
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
)

const (
	// largestCount bounds the sizes that a story is believed to state.
	largestCount = 16
	// notEntities are counted in stories without being what the puzzle is about.
	notEntities wordList = `clue hint statement condition fact rule category time attribute characteristic side thing question`
)

var collectives = [...]wordList{3: "trio threesome triplets", 4: "quartet foursome quadruplets", 5: "quintet fivesome quintuplets", 6: "sextet", 7: "septet", 8: "octet"}

// countAt reads "five" in "five old friends", "each of the five" or "a quintet", and otherwise returns 0.
func (p phrase) countAt(i int) int {
	n, _ := p.counted(i)
	return n
}

// counted also returns the noun that is counted, if there is one.
func (p phrase) counted(i int) (int, string) {
	if n := slices.IndexFunc(collectives[:], func(l wordList) bool { return l.has(p[i].Word) }); n > 0 {
		return n, p.pluralAfter(i + 1)
	}
	n := cardinal(p[i].Word)
	if n > 2 && n <= largestCount && p.at(i+1).Hyphenated && wordList("story storey floor lane person man member").has(p.word(i+1)) {
		return n, ""
	}
	if n < 2 || n > largestCount || p.at(i+1).Hyphenated || p[i].Hyphenated || wordList("no to $ and through or").has(p.word(i-1)) && !p.endsSum(i) {
		return 0, ""
	}
	noun := p.pluralAfter(i)
	switch {
	case notEntities.has(noun), quantity.UnitOf(noun) != "" && !placeNouns.has(noun) && !p.has("consecutive successive different each"):
		return 0, ""
	case noun != "":
		return n, noun
	case wordList("the all these first").has(p.word(i - 1)), p.word(i+1) == "of" && (i == 0 || wordList("them us").has(p.word(i+2))):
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
		if !p[j].isWord() && word != "'s" || p[j].tag == verb || isFunctionWord(word) && !wordList("the his her their my our different distinct other favorite favourite separate adjacent").has(word) {
			break
		}
		if lemma := lexicon.Lemma(word, lexicon.Noun); (lemma != "" && lemma != word || stem(word) != word || word == "people") && p.word(j+1) != "'s" {
			return stem(dictionaryForm(word, lexicon.Noun))
		}
	}
	return ""
}

// statedSize weighs the counts and the enumerations of the story. It returns
// 0 if the text gives no size, and the noun that names the entities, if any.
func (f *finder) statedSize(enumerations []*enumeration) (size int, entity string) {
	votes, nouns := map[int]int{}, map[int]string{}
	first := 2
	vote := func(n int, noun string, weight int) {
		isPerson := noun != "" && lexicon.Kinds(noun)&lexicon.Person != 0
		if isPerson || placeNouns.has(noun) {
			weight++
		}
		votes[n] += weight + first
		first = 0
		if nouns[n] == "" || isPerson && lexicon.Kinds(nouns[n])&lexicon.Person == 0 {
			nouns[n] = noun
		}
	}
	for _, s := range f.sentences {
		if s.part == inClue && !s.setting && !s.has(": are were") {
			continue
		}
		var sexes [3]int
		for i := range s.phrase {
			n, noun := s.counted(i)
			if n == 0 || s.part == inClue && !s.setting && (i != 1 || n < 3) {
				continue
			}
			vote(n, noun, min(n-1, 2))
			sexes[lexicon.SexOfWord(noun)] = n
		}
		// "Five men and five women" are more often five couples than ten people.
		if men, women := sexes[lexicon.Male], sexes[lexicon.Female]; men > 0 && women > 0 && (men != women || men < 4 && !f.couples) {
			vote(men+women, "", 9)
		}
		if s.part != inClue || s.setting {
			if n := s.companions(); n > 0 {
				vote(n+1, "", 6)
			}
		}
	}
	for _, e := range enumerations {
		if e.certain() && len(e.items) > 2 {
			votes[len(e.items)] += 5
		}
	}
	for _, n := range slices.Sorted(maps.Keys(votes)) {
		if votes[n] >= votes[size] && n <= model.MaxOptions {
			size = n
		}
	}
	return size, nouns[size]
}

// companions reads the four of "Ann and her four friends" or "my four friends and I", who are five.
func (p phrase) companions() int {
	for i := range p {
		if n, _ := p.counted(i); n > 0 && p.word(i-1) == "my" && p[i:min(i+6, len(p))].has("i") {
			return n
		}
		j := i + 2
		for wordList("his her my their each of").has(p.word(j)) {
			j++
		}
		if (p[i].proper || p[i].Word == "i") && p.word(i+1) == "and" && j < len(p) && p.word(i-1) != "," {
			if n, noun := p.counted(j); n > 0 && (lexicon.Kinds(noun)&lexicon.Person != 0 || p[i:min(j+3, len(p))].has("his her my other")) {
				return n
			}
		}
	}
	return 0
}

func (s *sighting) leadsCompanions() bool {
	return s.sentence.word(s.end) == "and" && s.sentence.companions() > 0
}
