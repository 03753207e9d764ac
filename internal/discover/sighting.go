package discover

import (
	"cmp"
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// sighting is one place where the text may name an option that nothing declares.
type sighting struct {
	sentence *sentence
	// The chunk is the tokens from start to end: "red cotton shirt".
	start, end int
	// value is its distinguishing words, and head the noun after them, if any.
	value phrase
	head  string
	// synonym is an earlier head that means the same.
	synonym string
	// frames are the contexts that it stands in.
	frames    []frame
	slot      *slot
	candidate *candidate
	// clause is the same for sightings that are said of one entity.
	clause int
	// title is "mr" or the like.
	title string
	// standsAlone says that it names an entity by itself, as a subject does.
	standsAlone bool
	// objectOf is the verb of "observed Venus", which is a frame only if things that are no people follow it too.
	objectOf frame
	// startsFullName is for the Ann of "Ann Lee", and endsFullName for the Lee.
	startsFullName, endsFullName bool
	// amount is set for a number, and activity for a verb.
	amount, activity bool
}

func (s *sighting) chunk() phrase { return s.sentence.phrase[s.start:s.end] }

const (
	// relationWords part what is said of one entity from what is said of another.
	relationWords wordlist.List = `than next between beside as and or nor , ; - ( ) : neighbor neighbour neighbors neighbours door across behind near`
	articles      wordlist.List = `a an the`
	// vagueNouns are never options, and are heads when they follow one.
	vagueNouns wordlist.List = `name surname color colour kind type sort brand variety flavor flavour style place side row line thing item number
		day month year week time age hour date morning afternoon evening night clue puzzle fact way part piece pair bit lot set group family couple team
		nationality pet hobby job profession occupation drink beverage sport animal food choice preference home birthday hand corner front back top bottom
		table seat chair spot floor house wife husband spouse partner total amount case old young new good best course statement question answer present gift
		size business industry sector border edge extremity turn final quarter dozen fortnight male female glad`
)

// sightings finds the chunks of content words that no declared option explains.
func (f *finder) sightings() []*sighting {
	var all []*sighting
	clause := 0
	for _, s := range f.sentences {
		if f.ctx.Err() != nil {
			return nil
		}
		slots := s.cutSlots()
		for i := 0; i < len(s.phrase); i++ {
			if s.changesEntity(i) {
				clause++
			}
			if name, _ := s.holidayAt(i); name != nil && s.has("born birthday month") && f.namesMonths() {
				i += len(name) - 1
				continue
			}
			found := cmp.Or(f.amountAt(s, i), s.chunkAt(i), s.activityAt(i, slots[i]))
			if found == nil {
				continue
			}
			i, found.sentence, found.clause, found.slot = found.end-1, s, clause, slots[i]
			found.dropKnownName()
			if found.dropKnownNoun(); len(found.value) > 0 && !found.isKnown() {
				all = append(all, found)
			}
		}
	}
	return all
}

// changesEntity reports whether what follows the token at i may be about another entity than what came before.
func (s *sentence) changesEntity(i int) bool {
	t := s.phrase[i]
	switch {
	case i == 0:
		return true
	case t.names != nil, s.completesVerb(i):
		return false
	case t.tag == verb && s.at(i-1).tag == content:
		// "The girl left of the one who likes golf | likes chess."
		if first := slices.IndexFunc(s.phrase, func(t Token) bool { return t.tag == verb || t.tag == auxiliary }); s.phrase[:first].has("left right next") {
			return true
		}
	}
	return t.tag == conjunction || t.tag == verb && !lexicon.Links(t.Word) ||
		slices.ContainsFunc([]wordlist.List{relationWords, sideWords, stackWords, turnWords}, func(l wordlist.List) bool { return l.Has(t.Word) })
}

// dropKnownName leaves the new half of "Ann Lee", if the other is a known option.
func (s *sighting) dropKnownName() {
	if len(s.value) != 2 || !s.value[0].proper || !s.value[1].proper || s.value[1].Hyphenated || s.chunk()[0].declares {
		return
	}
	isName := func(t Token) bool { return t.names != nil && !t.inPart && t.names.group.people }
	switch first, last := s.value[0], s.value[1]; {
	case isName(first) && last.names == nil:
		s.start, s.value, s.endsFullName = s.end-1, s.value[1:], true
	case isName(last) && first.names == nil && s.title == "":
		s.end, s.value, s.startsFullName = s.start+1, s.value[:1], true
	}
}

// dropKnownNoun leaves the colour or material of "the red pickup", if the rest is a known option.
func (s *sighting) dropKnownNoun() {
	known := slices.IndexFunc(s.value, func(t Token) bool { return t.names != nil })
	if s.amount || known < 1 || s.value[known].inPart || s.value[known].Hyphenated || s.value[0].declares || !s.inClue() || s.value[known].names.group.people ||
		lexicon.UsualKinds(s.value[:known].spelled())&(lexicon.Colour|lexicon.Material) == 0 {
		return
	}
	s.end, s.value = s.end-len(s.value)+known, s.value[:known]
}

// isKnown reports whether the chunk is part of a declaration, or names an option that is already known.
func (s *sighting) isKnown() bool {
	return slices.ContainsFunc(s.chunk(), func(t Token) bool {
		return t.declares || t.names != nil && (!t.inPart || t.proper || t.Span == s.value[0].Span)
	})
}

// chunkAt takes a run of nouns and adjectives, which a name starts afresh: "his friend | Tom".
func (s *sentence) chunkAt(start int) *sighting {
	found := &sighting{start: start}
	if s.phrase[start].tag == title {
		found.title = s.phrase[start].Word
		start++
	}
	end := start
	for ; end < len(s.phrase); end++ {
		t, before := s.phrase[end], s.at(end-1)
		if end > start && found.title == "" && s.continuesName(start, end) {
			continue
		}
		startsName := end > start && t.proper && !t.Hyphenated && !before.proper && before.tag == content &&
			(!articles.Has(s.word(start-1)) || isFirstName(t.Word) && lexicon.Classes(before.Word)&lexicon.Adjective == 0)
		if t.tag != content || startsName {
			break
		}
	}
	if end == start {
		return nil
	}
	found.end, found.value = end, s.phrase[start:end]
	return found
}

// continuesName reports whether the token at i, though no noun, belongs to the name that began at start.
func (p phrase) continuesName(start, i int) bool {
	t, before, next := p[i], p.at(i-1), p.at(i+1)
	switch {
	case !before.proper:
		return false
	case t.Text == "&":
		return next.proper
	case t.Word == "'s":
		// "Hadrian's Wall", "Valentine's day", or a shop: "at Luigi's,".
		ends := !next.isWord() || next.tag == verb || isFunctionWord(next.Word) && next.tag != logic
		isShop := wordlist.List("at from to").Has(p.word(start-1)) && p.at(start-2).tag != logic && ends
		return next.proper && (!isFirstName(before.Word) || landmarks.Has(next.Word) || p.word(start-1) == "the") || next.Word == "day" || isShop
	case t.tag == number:
		// "Apollo 13"
		return hasDigit(t.Word) && !next.Hyphenated && next.tag != content && !isDate(before.Word)
	}
	// "Isle of Man", but not "the Captain of Ann's team".
	return (t.Word == "of" || t.Word == "the") && next.proper && !isFirstName(next.Word) && lexicon.Kinds(before.Word)&(lexicon.Person|lexicon.FirstName) == 0
}

// landmarks end a place's name that starts with a person's: "Miller's Cove".
const landmarks wordlist.List = `cove point bay creek hill pond lake rock island landing mill corner ridge falls farm wood woods field bridge beach peak hollow crossing ferry wharf park`

// activityAt takes a verb that is itself the option, for its slot has no noun: "the child who skates", "Ann fell overboard."
func (s *sentence) activityAt(i int, in *slot) *sighting {
	if s.phrase[i].tag != verb || s.part != inClue || s.setting || s.phrase[i].names != nil {
		return nil
	}
	rest := in.phrase[in.index(s.phrase[i])+1:]
	if len(rest) > 0 && rest[len(rest)-1].tag == punctuation {
		rest = rest[:len(rest)-1]
	}
	// What follows "than" or "before" completes the verb.
	after := s.at(i + 1 + len(rest))
	if comparingWords.Has(after.Word) || after.Word == `"` || after.Word == ":" || slices.ContainsFunc(rest, func(t Token) bool {
		return t.tag == verb || t.tag == logic || t.tag == number || t.tag == title || t.tag == content && !vagueNouns.Has(stem(t.Word)) || t.Word == "one" || t.Word == "there"
	}) {
		return nil
	}
	form, lemma := formOf(s.phrase[i].Word)
	if weakFrames.Has(lemma) || s.word(i-1) == "to" && s.at(i-2).tag == logic || turnWords.Has(lemma) || s.phrase[:i].has("which that") && form != ingForm && beForms.Has(s.word(i-1)) {
		return nil
	}
	return &sighting{start: i, end: i + 1, value: s.phrase[i : i+1], activity: true}
}
