package discover

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

const (
	// placeNouns name the places of a row, a stack or a ranking.
	placeNouns wordlist.List = `house position place placement seat floor chair lane room spot slot rank ranking order finish stall booth desk office
		apartment flat cottage cabin locker bay berth pitch plot lot space shelf storey story level table stool bed door box tent pen cage stand row square stop`
	sideWords  wordlist.List = `left right leftmost rightmost adjacent beside opposite clockwise counterclockwise anticlockwise`
	stackWords wordlist.List = `above below top bottom beneath upstairs downstairs behind front ahead middle center centre end ends between neighbor neighbour`
	turnWords  wordlist.List = `before after earlier later earliest latest last penultimate beat beaten preceded precedes followed follows prior`
	rankWords  wordlist.List = `than most least`
	// settingWords are the other words that say how entities are laid out.
	settingWords wordlist.List = `next across round circular circle table row line queue side numbered number # different position pyramid diagonal diagonally`
	meals        wordlist.List = `breakfast lunch tea dinner supper`
	// notTurns follow "first" or "last" without their giving a place.
	notTurns wordlist.List = `name names initial letter year week month night time weekend summer`
)

// order is what a text says of places and order.
type order struct {
	// sides counts words such as "left of"; stack, "above" and "middle"; turns, "before"; nth, "third"; ranks, "older than".
	sides, stack, turns, nth, ranks int
	// noun is what the places are called, and numbered says that the text gives some their numbers.
	noun     string
	numbered bool
	// nouns counts the uses of noun.
	nouns int
	// row says that the story lays the entities out, and round that they form a ring.
	row, round bool
	// declared says that the story numbers the places from 1, so that they are a category even if no clue uses them.
	declared bool
	// upward says that the story numbers a stack from the bottom.
	upward bool
	// laidOut is what stands in the row: the huts of "Four huts stand in a line".
	laidOut string
	// sought says that the story asks for an order, or is of a race.
	sought bool
	// grid is the words that put them in several rows or floors, which one scale cannot describe.
	grid phrase
}

// markOrderWords finds the few tokens that readOrder must look at.
func (f *finder) markOrderWords() {
	for _, s := range f.sentences {
		for i, t := range s.phrase {
			if s.word(i-1) == "'s" && placeNouns.Has(t.Word) {
				s.phrase[i].nearOrder = true
			}
			if t.names != nil && !t.inPart || len(t.Word) < 3 && t.Word != "#" && !hasDigit(t.Word) {
				continue
			}
			orders := *orderWords.Get(t.Word, mayOrder)
			for j := max(0, i-1); orders && j < min(i+2, len(s.phrase)); j++ {
				s.phrase[j].nearOrder = true
			}
		}
	}
}

var orderWords memo.Table[bool]

func mayOrder(word string) bool {
	return word != "one" && cardinal(word) > 0 || ordinal(word) > 0 || strings.HasSuffix(word, "est") ||
		slices.ContainsFunc([]wordlist.List{sideWords, stackWords, turnWords, rankWords, settingWords}, func(l wordlist.List) bool { return l.Has(word) })
}

// readOrder weighs the words of place and order that are not part of an option.
func (f *finder) readOrder(size int, named map[model.Span]use) order {
	var o order
	nouns := map[string]int{}
	for _, s := range f.sentences {
		isClue := s.part == inClue && !s.setting || s.part == inQuestion && len(f.Choices) > 0
		for i, t := range s.phrase {
			if !t.nearOrder || t.names != nil && !t.inPart || t.declares || named[t.Span] != unused {
				continue
			}
			noun, before := placeNounAt(s.phrase, i, size), s.word(i-1)
			if noun == "" && ordinal(before) > 0 && f.saysEach(t.Word) {
				// "the fourth week", where the story says "each week".
				noun, o.noun = t.Word, cmp.Or(o.noun, t.Word)
				o.nth++
			}
			// The story's word counts only in "the first house", and "Ann's house" only if the houses are numbered.
			counts := (isClue || placeNouns.Has(noun) && ordinal(before) > 0) && (before != "'s" || noun != "" && f.countsNoun(noun))
			if noun != "" && counts && named[s.at(i+1).Span] == unused {
				if nouns[noun]++; nouns[noun] > nouns[o.noun] && (placeNouns.Has(noun) || nouns[noun] > 1 || s.word(i+1) == "numbered" || s.standsAt(i) && f.inSetting(noun)) {
					o.noun = noun
				}
				o.nouns = nouns[o.noun]
				o.numbered = o.numbered || isClue && (cardinal(s.word(i+1)) > 0 || s.word(i-1) == "'s") && o.noun == noun
			}
			if isClue {
				o.count(s.phrase, i, size)
			}
		}
	}
	for _, s := range f.sentences {
		o.readSetting(f, s, size)
		o.upward = o.upward || o.stack > 0 && s.countsUpward()
		o.sought = o.sought || o.nth+o.turns > 0 && s.part != inClue && s.has("order race finished finishing") && !s.has("particular necessarily some")
	}
	return o
}

// countsNoun reports whether the text numbers things of one sort, as in "4 houses, numbered 1 to 4".
func (f *finder) countsNoun(noun string) bool {
	return slices.ContainsFunc(f.sentences, func(s *sentence) bool { return s.has("numbered row") && slices.Contains(s.words(), plural(noun)) })
}

// highestPlace is the greatest place that a clue names: 4 for "the fourth house".
func (f *finder) highestPlace() int {
	highest := 0
	for _, s := range f.sentences {
		for i, t := range s.phrase {
			n := ordinal(t.Word)
			if placeNouns.Has(s.word(i - 1)) {
				n += cardinal(t.Word)
			}
			if s.part == inClue && n <= largestCount/2 && !isDate(s.word(i-1)) && !notTurns.Has(s.word(i+1)) {
				highest = max(highest, n)
			}
		}
	}
	return highest
}

func (o *order) count(p phrase, i, size int) {
	word, next := p[i].Word, p.word(i+1)
	switch n := ordinal(word); {
	case (n > 0 || word == "last") && notTurns.Has(next), word == "last" && isDate(next), (word == "after" || word == "before") && meals.Has(next):
	case n > 0 && n <= size && !months.Has(p.word(i-1)):
		o.nth++
	case word == "left" || word == "right":
		if next == "of" || next == "hand" || next == "end" || next == "most" || wordlist.List("the far immediate his her their its 's").Has(p.word(i-1)) {
			o.sides++
		}
	case word == "next" && (next == "to" || next == "door"), word == "across" && next == "from", sideWords.Has(word):
		o.sides++
	case stackWords.Has(word):
		o.stack++
	case word == "beaten" && p[max(0, i-2):i].has("has have") && next != "by":
		// "has often beaten" tells of other occasions.
	case strings.HasPrefix(word, "beat") && p[i:].hasGame():
		// "beat the baker at chess" gives nobody a place.
	case turnWords.Has(word) && !p.completesVerb(i):
		o.turns++
	case rankWords.Has(word), len(word) > 5 && strings.HasSuffix(word, "est") && lexicon.Usual(word) == lexicon.Adjective:
		o.ranks++
	}
}

// placeNounAt returns the noun of "the third house", "the top floor" or "bay 3".
func placeNounAt(p phrase, i, size int) string {
	word, before := p[i].Word, p.word(i-1)
	n := cardinal(p.word(i + 1))
	if wordlist.List("number numbered # no").Has(p.word(i + 1)) {
		n = cardinal(p.word(i + 2))
	}
	switch {
	case before == "'s" && placeNouns.Has(word) && p.has("than plus minus gap"):
		return word
	case word == "position" && (ordinal(before) > 0 || n > 0):
		return word
	case !p[i].isWord(), isFunctionWord(word), isNumber(word), anybody.Has(word), notTurns.Has(word),
		wordlist.List("plus minus times modulo equals").Has(word):
		return ""
	case ordinal(before) > 0 || wordlist.List("top bottom middle center centre end").Has(before):
		if placeNouns.Has(word) || p.standsAt(i) {
			return word
		}
	case before == "last" && p.standsAt(i):
		return word
	case n > 0 && n <= size && p.at(i+1).names == nil && hasDigit(p.word(i+1)+p.word(i+2)) && lexicon.Usual(word) == lexicon.Noun:
		if after := p.at(i + 2); after.isWord() && !isFunctionWord(after.Word) && lexicon.Usual(after.Word) == lexicon.Noun {
			return ""
		}
		return word
	}
	return ""
}

// standsAt is for any noun in "at the third machine".
func (p phrase) standsAt(i int) bool {
	return wordlist.List("at in on").Has(p.word(i-3)) && p.word(i-2) == "the" && !p[i].isCapitalized() && lexicon.Classes(p[i].Word)&lexicon.Noun != 0 && quantity.UnitOf(p[i].Word) == ""
}

// readSetting looks for "in a row", "4 houses, numbered 1 to 4" and "a round table".
func (o *order) readSetting(f *finder, s *sentence, size int) {
	p := s.phrase
	for i, t := range p {
		before, next := p.word(i-1), p.word(i+1)
		switch word := t.Word; {
		case !t.nearOrder, t.names != nil && !t.inPart:
		case wordlist.List("round circular square").Has(word) && next == "table", word == "circle" && before == "a", word == "clockwise",
			word == "table" && (p.word(i-2) == "around" || p.word(i-3) == "around"):
			o.round = true
		case word == "table" && size == 4 && p.has("seated sat sit sitting") && o.sides > 0 && f.says("across opposite"):
			// Four who face each other at a table sit one to a side.
			o.round = true
		case wordlist.List("row line queue").Has(word) && wordlist.List("a straight same single in").Has(before),
			word == "left" && next == "to" && p.word(i+2) == "right", word == "by" && before == "side" && next == "side":
			o.row, o.laidOut = true, cmp.Or(o.laidOut, p[:i].lastPlural())
		case word == "numbered" && cardinal(next) == 1, word == "numbered" && next == "from":
			if noun := p[max(0, i-3):i].lastPlural(); o.noun == "" {
				o.noun = noun
			}
			upToSize := p[i:].has("1 one") && slices.ContainsFunc(p[i:], func(t Token) bool { return cardinal(t.Word) == size })
			o.row, o.declared = true, o.declared || s.part != inClue && upToSize
		case wordlist.List("rows floors storeys stories shelves columns tiers").Has(word) && cardinal(before) > 1 && cardinal(before) < size &&
			s.part == inStory && !p.has("between than apart") && !stackWords.Has(next):
			o.grid = p[i-1 : i+1]
		case word == "pyramid" && s.part != inClue && p.has("form forms formed arranged stacked"), wordlist.List("diagonally diagonal").Has(word) && !o.round:
			o.grid = p[i : i+1]
		case wordlist.List("row column").Has(word) && s.part == inClue && wordlist.List("above below").Has(next) && o.sides > 0:
			o.grid = p[i : i+2]
		case o.noun == "" && strings.HasSuffix(word, "s") && placeNouns.Has(stem(word)) && (cardinal(before) == size || before == "different"):
			o.noun = stem(word)
		}
	}
}

// lastPlural returns the singular of the last plural noun in p, if there is one.
func (p phrase) lastPlural() string {
	for _, t := range slices.Backward(p) {
		if stem(t.Word) != t.Word && !isFunctionWord(t.Word) && !wordlist.List("stands sits lives").Has(t.Word) {
			return dictionaryForm(t.Word, lexicon.Noun)
		}
	}
	return ""
}

func (f *finder) saysEach(noun string) bool {
	return wordlist.List("week day night month year round").Has(noun) && !slices.ContainsFunc(f.groups, (*group).isTime) &&
		slices.ContainsFunc(f.sentences, func(s *sentence) bool { return s.part != inClue && s.saysEach(noun) })
}

// countsUpward is for "numbered from the bottom" and "numbered from 1 at the bottom to 5 at the top".
func (s *sentence) countsUpward() bool {
	bottom := slices.IndexFunc(s.phrase, func(t Token) bool { return t.Word == "bottom" })
	before := s.phrase[max(0, bottom-3):max(0, bottom)]
	return before.has("1 one from") && !before.has("top") && s.has("numbered counted counting")
}

func (p phrase) hasGame() bool {
	at := slices.IndexFunc(p, func(t Token) bool { return t.Word == "at" })
	return at > 0 && p.at(at+1).names == nil && lexicon.Kinds(p.word(at+1))&(lexicon.Game|lexicon.Sport) != 0
}
