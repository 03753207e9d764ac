package discover

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// slot is a stretch of a clue that should name an option: a subject, a predicate,
// a relative clause, or what follows "than". If nothing else in it does, its
// nouns are likely to, however ordinary they are.
type slot struct {
	phrase
	duty duty
	// A subject and its predicate point to each other.
	subject, predicate *slot
	// sightings are those in it that are left once the common nouns have gone.
	sightings []*sighting
}

// duty is what a slot does in its clue.
type duty string

const (
	asSubject   duty = "subject"     // "The lamp | cost $2"
	asStatement duty = "statement"   // "Ann | lost a shoe"
	asDenial    duty = "denial"      // "Ann | did not lose a shoe"
	asIdentity  duty = "description" // "the one | who lost a shoe"
	asRemark    duty = "remark"      // "Ann, | who lost a shoe"
	asStandard  duty = "standard"    // "older | than the baker"
	asProperty  duty = "property"    // "Ann's | lamp"
	asFragment  duty = "fragment"
)

const (
	relativePronouns wordlist.List = `who whose whom that which whoever where`
	comparingWords   wordlist.List = `than between beside behind next left right above below ahead opposite before after`
	denyingWords     wordlist.List = `not never neither nor no`
)

// cutSlots gives each token of a sentence its slot.
func (s *sentence) cutSlots() []*slot {
	of := make([]*slot, len(s.phrase))
	previous, start := &slot{}, 0
	for i := 1; i <= len(s.phrase); i++ {
		if i < len(s.phrase) && !s.opensSlot(start, i) {
			continue
		}
		current := &slot{phrase: s.phrase[start:i], duty: s.dutyOf(start, i, previous.duty)}
		if current.phrase[0].isVerbal() {
			current.subject, previous.predicate = previous, current
		}
		for j := start; j < i; j++ {
			of[j] = current
		}
		if start = i; slices.ContainsFunc(current.phrase, func(t Token) bool { return t.isWord() && t.tag != conjunction }) {
			previous = current
		}
	}
	return of
}

func (t Token) isVerbal() bool { return t.tag == verb || t.tag == auxiliary }

// opensSlot reports whether the slot that began at start ends before i.
func (p phrase) opensSlot(start, i int) bool {
	t, before, next := p[i], p[i-1], p.word(i+1)
	switch {
	case t.names != nil && t.names == before.names, t.Hyphenated, p.completesVerb(i):
		return false
	case t.tag == conjunction, wordlist.List(", ; ( ) : -").Has(t.Word), t.tag == pronoun && relativePronouns.Has(t.Word):
		return true
	case comparingWords.Has(t.Word) && t.tag != verb:
		// "gave up after losing a shoe" compares nothing.
		return !turnWords.Has(t.Word) || !strings.HasSuffix(next, "ing") && next != "a" && next != "an"
	case before.Word == "'s":
		return p.at(i-2).proper && !t.proper
	case !t.isVerbal(), strings.HasSuffix(t.Word, "ing"), before.tag == auxiliary, before.Word == "to":
		return false
	case before.tag == verb:
		// "who paints | has a cat", but not "who got stuck"
		return p[start].Word == "who" && i == start+2 && !weakFrames.Has(lexicon.Lemma(before.Word, lexicon.Verb))
	}
	last := i - 1
	for last > start && (p[last].tag == adverb || fillers.Has(p[last].Word)) {
		last--
	}
	return p[last].tag == content || p[last].tag == number || p[last].Word == "one" || p[last].tag == logic && p[start:last].hasVerbBefore(last-start)
}

func (p phrase) dutyOf(start, end int, previous duty) duty {
	own := p[start:end]
	hasVerb, first := own.hasVerbBefore(len(own)), own[0].Word
	switch {
	case own.has(denyingWords) && (hasVerb || previous == asDenial || own.has("not")):
		return asDenial
	case relativePronouns.Has(first) && wordlist.List(", ( -").Has(p.word(start-1)):
		return asRemark
	case relativePronouns.Has(first), hasVerb && previous == asStandard && own[0].tag == verb:
		return asIdentity
	case comparingWords.Has(first):
		return asStandard
	case p.word(start-1) == "'s" && !own[0].isVerbal():
		return asProperty
	case hasVerb && p.at(end).isVerbal():
		return asIdentity
	case hasVerb:
		return asStatement
	case p.at(end).isVerbal(), start == 0 && own[0].tag != preposition:
		return asSubject
	case previous != "" && (wordlist.List("and or nor").Has(first) || first == "," && previous == asStandard):
		return previous
	}
	return asFragment
}

// isFilled reports whether the slot has a known option, a name, a number or a word of order.
func (s *slot) isFilled() bool {
	return slices.ContainsFunc(s.phrase[min(1, len(s.phrase)-1):], Token.orders) || slices.ContainsFunc(s.phrase, func(t Token) bool { return t.names != nil && !t.inPart }) ||
		slices.ContainsFunc(s.sightings, func(seen *sighting) bool { return seen.amount || seen.value[0].proper })
}

// orders is for "third", "older", "most" and "middle".
func (t Token) orders() bool {
	return t.tag == number || t.tag == logic && (t.nearOrder && !fillers.Has(t.Word) || strings.HasSuffix(t.Word, "er") && t.Word != "never" || wordlist.List("more less twice half").Has(t.Word))
}

// company says what else in its slot could be the option that a sighting seems to be.
// Of several nouns that nothing ties to others, one stands for all: "a bout of hysteria in the car".
func (s *sighting) company() string {
	all := s.slot.sightings
	switch {
	case s.slot.isFilled():
		return "filled"
	case s.candidate.isTied && slices.ContainsFunc(all, func(other *sighting) bool { return other != s && other.candidate.isTied }):
		return "among others"
	case s.candidate.isTied:
		return "chief"
	case slices.ContainsFunc(all, func(other *sighting) bool { return other.candidate.isTied }):
		return "beside a chief"
	case s != s.slot.chief(), s.slot.subject.tellsEvent():
		return "trailing"
	}
	return "chief"
}

// tellsEvent reports whether a subject is the option, so that its predicate only goes on about it:
// "whose luggage | went to the wrong airport", "Ann's evidence in court | was given at length".
func (s *slot) tellsEvent() bool {
	return s != nil && len(s.sightings) > 0 && !s.isFilled() && !s.sightings[0].candidate.isTied &&
		(s.phrase[0].Word == "whose" || s.duty == asProperty && len(s.sightings) > 1)
}

// chief returns the sighting that says most: the rarest word that does not only carry what follows, as a box of chocolates does.
func (s *slot) chief() *sighting {
	use := func(seen *sighting) int {
		if wordlist.List("of ' 's").Has(seen.sentence.word(seen.end)) || seen.activity {
			return math.MaxInt
		}
		return lexicon.Familiarity(seen.value.spelled())
	}
	return slices.MinFunc(s.sightings, func(a, b *sighting) int { return cmp.Compare(use(a), use(b)) })
}

// isNeeded reports whether a clue would have a slot with no option in it, were s none.
func (s *sighting) isNeeded() bool { return s.inClue() && s.company() == "chief" }

func (s *sighting) inClue() bool { return s.sentence.part == inClue && !s.sentence.setting }
