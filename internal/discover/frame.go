package discover

import (
	"cmp"
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// frame is a context that the options of one category share: "drinks ___", "the ___ house".
type frame struct {
	kind frameKind
	word string
	// particle is the preposition after a verb.
	particle string
}

type frameKind uint8

const (
	afterVerb frameKind = iota
	withNoun
	afterPreposition
	// inSeries is for items of one enumeration.
	inSeries
	// asVerb is for options that are verbs.
	asVerb
)

// synonyms are verbs that one puzzle uses in turn for one category. The first stands for all.
var synonyms = [...]wordlist.List{
	"have own keep raise breed rear possess", "like love enjoy prefer favor favour adore fancy listen", "wear dress sport don", "buy purchase",
	"go head travel fly sail journey", "live reside dwell", "choose pick select opt", "get receive give present award", "drink sip", "eat dine", "come hail", "see spot sight",
	"fear scare frighten terrify", "want plan hope intend wish", "build make construct",
}

func verbFrame(lemma, particle string) frame {
	if i := slices.IndexFunc(synonyms[:], func(l wordlist.List) bool { return l.Has(lemma) }); i >= 0 {
		lemma = synonyms[i].Nth(1)
	}
	switch {
	case lemma == "go" && particle == "for":
		particle = "to"
	case lemma == "wear", lemma == "like", lemma == "fear", lemma == "get" && particle == "with", lemma == "play" && particle == "with":
		particle = ""
	case particle == "from" && (lemma == "come" || lemma == "be"):
		return frame{kind: afterPreposition, word: "from"}
	}
	return frame{afterVerb, lemma, particle}
}

// sharesNoun ties "the Asus laptop" to "a laptop from Sony", and "whose drink is" to "drinks".
func (f frame) sharesNoun(other frame) bool {
	if other.kind == withNoun {
		f, other = other, f
	}
	return f.kind == withNoun && (other.word == f.word || other.particle == f.word)
}

// isOfPlace is for "from ___", "lives in ___" and "going to ___".
func (f frame) isOfPlace() bool {
	switch f.word {
	case "from":
		return f.kind == afterPreposition
	case "go":
		return f.particle == "to"
	case "live":
		return f.particle == "in"
	}
	return f.kind == afterVerb && f.word == "visit"
}

var surnameFrame = frame{kind: withNoun, word: "surname"}

func nounFrame(p phrase, i int) frame {
	word := stem(p[i].Word)
	if word == "name" && wordlist.List("last family second").Has(p.word(i-1)) {
		return surnameFrame
	}
	if relative, _ := kinship(word); relative != "" && relative != "pet" {
		word = relative
	} else if relative, _ = kinship(p.word(i - 2)); relative != "" && word == "name" {
		word = relative
	}
	// In "the shirt color was red", it is the shirt that is red.
	if wordlist.List("color colour").Has(word) && p.at(i-1).tag == content && !p.at(i-1).proper {
		word = stem(p.word(i - 1))
	}
	return frame{kind: withNoun, word: word}
}

// findFrames reads the words on each side of a sighting.
func (s *sighting) findFrames(previous *sighting) {
	p := s.sentence.phrase
	switch {
	case s.activity:
		s.frames = []frame{{kind: asVerb}}
		return
	case s.isCalledFirstName():
		return
	case s.isSurname():
		s.frames = append(s.frames, surnameFrame)
	case wordlist.List("fan enthusiast").Has(s.head):
		s.frames = append(s.frames, verbFrame("like", ""))
	case s.head != "" && !anybody.Has(s.head):
		s.frames = append(s.frames, frame{kind: withNoun, word: cmp.Or(s.synonym, s.head)})
	}
	// "a 40% discount"
	if noun := stem(p.word(s.end - 1)); s.amount && s.end > s.start+len(s.value) && s.head != "age" && noun != s.head && !anybody.Has(noun) {
		s.frames = append(s.frames, frame{kind: withNoun, word: noun})
	}
	s.frames = append(s.frames, s.framesOfHeading()...)
	i := p.beforeDeterminers(s.start)
	if s.inherit(previous, i) {
		return
	}
	// "wants to Travel"
	if p.word(s.start-1) == "to" && (!s.isName() || beForms.Has(p.word(s.start-2))) && lexicon.Usual(s.value[0].Word) == lexicon.Verb {
		s.frames = append(s.frames, frame{kind: asVerb})
	}
	if kin := p.relativeOf(s.start, s.end); kin != "" && s.value[0].proper && s.head == "" && !s.hasArticle() && (kin != "name" || s.isName()) {
		s.frames = append(s.frames, frame{kind: withNoun, word: kin})
	}
	if found, ok := p.governor(i); ok {
		s.frames = append(s.frames, found)
		if found.kind == withNoun && p[max(0, i-3):i].has("favorite favourite") {
			s.frames = append(s.frames, verbFrame("like", ""))
		}
	} else if found, ok := p.predicate(s.end); ok && s.head == "" && !s.isName() {
		s.frames = append(s.frames, found)
	} else {
		if p.at(i).tag == verb && !turnWords.Has(p.word(i)) {
			s.objectOf = verbFrame(lexicon.Lemma(p.word(i), lexicon.Verb), "")
		}
		isPerson := lexicon.Kinds(s.value[len(s.value)-1].Word)&lexicon.Person != 0
		s.standsAlone = isPerson || p.word(i) != "'s" && !wordlist.List("a an").Has(p.word(s.start-1))
	}
}

// framesOfHeading gives an option in an aside the frames of what it is an example of: "worked in a different shop (one in a bakery)".
func (s *sighting) framesOfHeading() (frames []frame) {
	p := s.sentence.phrase
	open := s.start
	for open > 0 && p[open].Word != "(" && p[open].Word != ")" {
		open--
	}
	if s.inClue() || s.amount || p[open].Word != "(" || p.at(open-1).tag != content || p.at(open-1).proper || !s.isAside() {
		return nil
	}
	start := open - 1
	for p.at(start-1).tag == content {
		start--
	}
	if p.word(start-1) != "different" || p.word(open-1) == "name" {
		return nil
	}
	if found, ok := p.governor(p.beforeDeterminers(start - 1)); ok && found.rank() <= 3 {
		frames = append(frames, found)
	}
	return append(frames, nounFrame(p, open-1))
}

// frameAll finds the frames of every sighting.
func frameAll(all []*sighting) {
	var previous *sighting
	uses := map[frame]int{}
	for _, s := range all {
		s.findFrames(previous)
		previous = s
		for _, fr := range s.frames {
			if s.value[0].proper && !s.isName() {
				uses[fr]++
			}
		}
	}
	for _, s := range all {
		if ending := s.ending(); ending != "" && slices.ContainsFunc(all, func(other *sighting) bool { return other.ending() == ending && other.value.key() != s.value.key() }) {
			s.frames = append(s.frames, frame{kind: withNoun, word: ending})
		}
		if s.objectOf.word != "" && uses[s.objectOf] > 0 {
			s.frames, s.standsAlone = append(s.frames, s.objectOf), false
		}
		// "The gold investor" invests in gold.
		if len(s.frames) > 0 && s.frames[0].kind == afterVerb && s.frames[0].particle == "" && s.head == "" && len(s.value) < len(s.chunk()) {
			for _, other := range all {
				if i := slices.IndexFunc(other.frames, func(fr frame) bool { return fr.kind == afterVerb && fr.word == s.frames[0].word }); i >= 0 && other != s {
					s.frames[0].particle = cmp.Or(s.frames[0].particle, other.frames[i].particle)
				}
			}
		}
	}
}

// ending is the last word of a name such as "Mill Street", if it is a common noun.
func (s *sighting) ending() string {
	if _, last := s.value.cutLastWord(); len(last) == 1 && len(s.value) > 1 && last.isProper() && !s.isName() && lexicon.Usual(last[0].Word) == lexicon.Noun {
		return last[0].Word
	}
	return ""
}

// isSurname is for "Mr. Lee", "the Lee family" and "the Lee boy", but not "the Greek boy".
func (s *sighting) isSurname() bool {
	p := s.sentence
	switch {
	case s.title != "":
		return s.title != "sir"
	case !s.value[0].proper, s.endsFullName:
		return s.endsFullName
	case wordlist.List("child boy girl kid twin").Has(s.head):
		return lexicon.Kinds(s.value.spelled())&(lexicon.Nationality|lexicon.Place) == 0
	}
	return wordlist.List("family household").Has(s.head) || p.word(s.end) == "'s" && p.word(s.end+1) == "family"
}

// beforeDeterminers goes back from start past words such as "not the".
func (p phrase) beforeDeterminers(start int) int {
	i := start - 1
	for ; i >= 0; i-- {
		t := p[i]
		if (t.tag != determiner || t.Word == "'s") && t.tag != adverb && !fillers.Has(t.Word) && !wordlist.List(`" own favorite favourite`).Has(t.Word) {
			break
		}
	}
	return i
}

// inherit shares frames across the conjunction at i, as in "was not red or blue", and reports whether it did.
func (s *sighting) inherit(previous *sighting, i int) bool {
	p := s.sentence.phrase
	if previous == nil || previous.sentence != s.sentence || previous.end != i || previous.standsAlone || p.startsClause(s.end) {
		return false
	}
	if word := p.word(i); word != "or" && word != "nor" && (word != "and" || p[:i].has("between") || s.isName() != previous.isName()) {
		return false
	}
	// In "rescued neither Blunt nor Fiona", both are people.
	if s.isName() && len(s.value) == 1 && lexicon.Classes(s.value[0].Word) == 0 && previous.value[0].proper && previous.head == "" &&
		!previous.hasArticle() && previous.noun() == "" && !slices.ContainsFunc(previous.frames, frame.isOfPlace) {
		s.standsAlone, previous.standsAlone, previous.frames = true, true, nil
		return true
	}
	for _, inherited := range previous.frames {
		if inherited.kind != withNoun || s.head == "" && previous.head == "" && s.title == previous.title {
			s.frames = append(s.frames, inherited)
		}
	}
	// The noun of "the red or blue hat" goes the other way.
	alike := lexicon.Kinds(previous.value[0].Word)&lexicon.Kinds(s.value[0].Word)&^lexicon.Proper != 0
	if alike && previous.head == "" && s.head != "" && s.start == i+1 && len(previous.value) == 1 {
		previous.frames = append(previous.frames, frame{kind: withNoun, word: s.head})
	}
	return true
}

// startsClause reports whether a verb comes at i, so that what came before was its subject.
func (p phrase) startsClause(i int) bool {
	return (p.at(i).tag == verb || p.at(i).tag == auxiliary || p.word(i) == "'s") && !p[:i].has("who that whose")
}

// isName reports whether the sighting has the look of a person's name.
func (s *sighting) isName() bool {
	p := s.sentence.phrase
	if s.title != "" {
		return true
	}
	return !s.amount && s.head == "" && s.value[0].proper && s.value[len(s.value)-1].proper && len(s.value) <= 3 &&
		!articles.Has(p.word(s.start-1)) && isFirstName(s.value[0].Word)
}

func (s *sighting) hasArticle() bool {
	return s.head == "" && s.value[len(s.value)-1].Span == s.sentence.phrase[s.end-1].Span && articles.Has(s.sentence.word(s.start-1))
}
