package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// splitFullNames makes "Ann Lee" two sightings if first and last names are categories of their own.
func (f *finder) splitFullNames(all []*sighting) []*sighting {
	isFull := func(s *sighting) bool {
		return s.isName() && len(s.value) == 2 && !s.value[1].Hyphenated && isFirstName(s.value[0].Word) && lexicon.Kinds(s.value.spelled()) == 0 && !slices.ContainsFunc(s.frames, frame.isOfPlace) && !s.isAddress() &&
			(s.standsAlone || f.asksSurnames || s.title != "" || s.sentence.word(s.end) == "'s")
	}
	full, parts := map[string]bool{}, map[string]bool{}
	for _, s := range all {
		if isFull(s) && s.sentence.part == inClue {
			full[s.value.key()], parts[s.value[0].Word], parts[s.value[1].Word] = true, true, true
		}
	}
	lone := slices.ContainsFunc(all, func(s *sighting) bool {
		return s.sentence.part == inClue && len(s.value) == 1 && !parts[s.value[0].Word] && slices.Contains(s.frames, surnameFrame)
	})
	if len(full) == f.size || !lone && !f.asksSurnames {
		return all
	}
	var split []*sighting
	for _, s := range all {
		if !isFull(s) {
			split = append(split, s)
			continue
		}
		first, last := *s, *s
		first.value, first.frames, first.title, first.standsAlone, first.startsFullName = s.value[:1], nil, "", true, true
		last.value, last.frames = s.value[1:], []frame{surnameFrame}
		split = append(split, &first, &last)
	}
	return split
}

const streetWords wordlist.List = `lane street road avenue way drive court place close hill park square row green terrace boulevard crescent`

// isAddress tells "on Mill Lane" from a Ms. Lane.
func (s *sighting) isAddress() bool {
	return s.title == "" && streetWords.Has(s.value[1].Word) && wordlist.List("on in at along near off").Has(s.sentence.word(s.start-1)) && s.sentence.word(s.end) != "'s"
}

// splitColours makes "pink petunias" two sightings if other colours stand by themselves, or the story asks for colours.
func splitColours(all []*sighting, asksColours bool) []*sighting {
	isColour := func(p phrase) bool { return lexicon.UsualKinds(p.spelled())&lexicon.Colour != 0 }
	leads := func(s *sighting) bool {
		return len(s.value) > 1 && s.head == "" && !s.value[1].Hyphenated && isColour(s.value[:1]) &&
			!(s.value[0].proper && s.value[1].proper) && lexicon.Classes(s.value.spelled()) == 0
	}
	alone := map[string]bool{}
	for _, s := range all {
		if s.sentence.part == inClue && len(s.value) == 1 && lexicon.Kinds(s.value[0].Word)&lexicon.Colour != 0 && !s.isName() &&
			(isColour(s.value) || s.sentence.word(s.start-1) == "in") {
			alone[s.value.key()] = true
		}
	}
	var split []*sighting
	for _, s := range all {
		if !leads(s) || len(alone) < 2 && !asksColours {
			split = append(split, s)
			continue
		}
		colour, rest := *s, *s
		colour.value, colour.frames, colour.standsAlone, rest.value = s.value[:1], nil, false, s.value[1:]
		split = append(split, &colour, &rest)
	}
	return split
}

// countMeasuresAsThings makes "the 5-mile race" an option like "the relay race", if no other clue speaks of miles.
func countMeasuresAsThings(all []*sighting) {
	heads := map[string]int{}
	for _, s := range all {
		heads[s.head]++
	}
	for _, s := range all {
		chunk := s.chunk()
		noun := stem(chunk[len(chunk)-1].Word)
		if s.amount && len(chunk) > 2 && !chunk.has("old") && s.head != "" && !anybody.Has(s.head) && heads[s.head] == 1 && heads[noun] > 1 && noun != s.head {
			s.amount, s.value, s.head = false, chunk[:len(chunk)-1], noun
			s.frames[0] = frame{kind: withNoun, word: noun}
		}
	}
}

func (f *finder) asksColours() bool { return f.inSetting("color") || f.inSetting("colour") }
