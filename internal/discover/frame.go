package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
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
var synonyms = [...]wordList{
	"have own keep raise breed rear possess", "like love enjoy prefer favor favour adore fancy listen", "wear dress sport don", "buy purchase",
	"go head travel fly sail journey", "live reside dwell", "choose pick select opt", "get receive", "drink sip", "eat dine", "come hail", "see spot sight",
	"fear scare frighten terrify", "want plan hope intend wish", "build make construct",
}

func verbFrame(lemma, particle string) frame {
	if i := slices.IndexFunc(synonyms[:], func(l wordList) bool { return l.has(lemma) }); i >= 0 {
		lemma = synonyms[i].nth(1)
	}
	switch {
	case lemma == "go" && particle == "for":
		particle = "to"
	case lemma == "wear", lemma == "like", lemma == "fear", lemma == "play" && particle == "with":
		particle = ""
	case particle == "from" && (lemma == "come" || lemma == "be"):
		return frame{kind: afterPreposition, word: "from"}
	}
	return frame{afterVerb, lemma, particle}
}

// isOfPlace is for "from ___", "lives in ___" and "going to ___".
func (f frame) isOfPlace() bool {
	return f.kind == afterPreposition && f.word == "from" || f.kind == afterVerb && (f.word == "visit" || f.word == "go" && f.particle == "to" || f.word == "live" && f.particle == "in")
}

var surnameFrame = frame{kind: withNoun, word: "surname"}

func nounFrame(p phrase, i int) frame {
	word := stem(p[i].Word)
	if word == "name" && wordList("last family second").has(p.word(i-1)) {
		return surnameFrame
	}
	if relative, _ := kinship(word); relative != "" && relative != "pet" {
		word = relative
	} else if relative, _ = kinship(p.word(i - 2)); relative != "" && word == "name" {
		word = relative
	}
	// In "the shirt color was red", it is the shirt that is red.
	if wordList("color colour").has(word) && p.at(i-1).tag == content && !p.at(i-1).proper {
		word = stem(p.word(i - 1))
	}
	return frame{kind: withNoun, word: word}
}

// findFrames reads the words on each side of a sighting. The one before may pass on its frames: "not red or blue".
func (s *sighting) findFrames(previous *sighting) {
	p := s.sentence.phrase
	switch {
	case s.activity:
		s.frames = []frame{{kind: asVerb}}
		return
	case s.title != "" && s.title != "sir", s.value[0].proper && (wordList("family household").has(s.head) || p.word(s.end) == "'s" && p.word(s.end+1) == "family"),
		s.value[0].proper && wordList("child boy girl kid twin").has(s.head) && lexicon.Kinds(s.value.spelled())&(lexicon.Nationality|lexicon.Place) == 0:
		s.frames = append(s.frames, surnameFrame)
	case s.head != "" && !anybody.has(s.head):
		s.frames = append(s.frames, frame{kind: withNoun, word: s.head})
	}
	i := s.start - 1
	for i >= 0 && (p[i].tag == determiner && p[i].Word != "'s" || p[i].tag == adverb || fillers.has(p[i].Word) || wordList(`" own favorite favourite`).has(p[i].Word)) {
		i--
	}
	if previous != nil && previous.sentence == s.sentence && previous.end == i && wordList("or nor and").has(p.word(i)) && !previous.standsAlone && !p.startsClause(s.end) &&
		(p.word(i) != "and" || !p[:i].has("between") && s.isName() == previous.isName()) {
		for _, inherited := range previous.frames {
			if inherited.kind != withNoun || s.head == "" && previous.head == "" && s.title == previous.title {
				s.frames = append(s.frames, inherited)
			}
		}
		if previous.head == "" && s.head != "" && s.start == i+1 && len(previous.value) == 1 && lexicon.Kinds(previous.value[0].Word)&lexicon.Kinds(s.value[0].Word)&^lexicon.Proper != 0 {
			previous.frames = append(previous.frames, frame{kind: withNoun, word: s.head})
		}
		return
	}
	if p.word(s.start-1) == "to" && (!s.isName() || beForms.has(p.word(s.start-2))) && lexicon.Usual(s.value[0].Word) == lexicon.Verb {
		s.frames = append(s.frames, frame{kind: asVerb})
	}
	if kin := p.relativeOf(s.start, s.end); kin != "" && s.value[0].proper && s.head == "" && !s.hasArticle() {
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
		s.standsAlone = p.word(i) != "'s" && !wordList("a an").has(p.word(s.start-1)) || lexicon.Kinds(s.value[len(s.value)-1].Word)&lexicon.Person != 0
	}
}

// kinships pair the relatives that someone has with what that makes them. Each starts with the word that stands for all.
var kinships = [...][2]wordList{
	{"parent mother mom mum father dad", "child son daughter kid baby"},
	{"owner", "pet dog cat horse puppy kitten"},
	{"wife girlfriend bride", "husband boyfriend groom"},
}

// kinship returns the word that stands for a relative, and the one for whoever has that relative.
func kinship(word string) (same, converse string) {
	for _, pair := range kinships {
		for side, words := range pair {
			if words.has(word) {
				return words.nth(1), pair[1-side].nth(1)
			}
		}
	}
	return "", ""
}

// relativeOf returns "child" for Ann in "Ann's mother" or "the mother of Ann".
func (p phrase) relativeOf(start, end int) (converse string) {
	if p.word(end) == "'s" {
		_, converse = kinship(p.word(end + 1))
	} else if before := p[max(0, start-2):start].spelled(); before == "owned by" || before == "belongs to" {
		converse = "owner"
	} else if p.word(start-1) == "of" && isFirstName(p.word(start)) {
		_, converse = kinship(p.word(start - 2))
	}
	return converse
}

// startsClause reports whether a verb comes at i, so that what came before was its subject.
func (p phrase) startsClause(i int) bool {
	return (p.at(i).tag == verb || p.at(i).tag == auxiliary || p.word(i) == "'s") && !p[:i].has("who that whose")
}

// governor reads the verb, preposition or noun that the token at i ends.
func (p phrase) governor(i int) (frame, bool) {
	particle := ""
	if p.at(i).tag == preposition {
		particle = p[i].Word
		if relationWords.has(particle) && particle != "as" || turnWords.has(particle) || stackWords.has(particle) || p.at(i-1).tag == logic && !fillers.has(p.word(i-1)) {
			return frame{}, false
		}
		for i--; i >= 0 && (p[i].tag == preposition || p[i].tag == adverb || fillers.has(p[i].Word)); {
			i--
		}
	}
	t := p.at(i)
	switch {
	case t.tag == verb:
		if t.Word == "surnamed" {
			return surnameFrame, true
		}
		lemma := lexicon.Lemma(t.Word, lexicon.Verb)
		if particle == "by" || wordList("marry wed engage").has(lemma) && particle != "in" && particle != "for" && particle != "on" || particle == "" && (turnWords.has(t.Word) || !lexicon.Links(t.Word) && isFirstName(p.word(i+1))) {
			return frame{}, false
		}
		if wordList("name call").has(lemma) && particle == "" {
			return frame{kind: withNoun, word: strings.Replace(lemma, "call", "name", 1)}, true
		}
		return verbFrame(lemma, particle), true
	case haveForms.has(t.Word), particle == "with" && t.tag != auxiliary:
		return verbFrame("have", ""), true
	case beForms.has(t.Word):
		if t.Word == "be" && p.word(i-1) == "to" && particle == "" {
			return verbFrame("become", ""), true
		}
		if at := p.attributeBefore(i); at >= 0 && (particle == "" || particle == "in" || particle == "on") {
			return nounFrame(p, at), true
		}
		return verbFrame("be", particle), particle != ""
	case particle != "" && t.tag == content && !t.proper && !anybody.has(t.Word) && particle != "of":
		return frame{afterPreposition, particle, stem(t.Word)}, true
	case particle == "of" && wordList("afraid scared frightened terrified fear").has(t.Word):
		return verbFrame("fear", ""), true
	case particle != "" && t.tag == content && !t.proper && t.Word != "fond" && lexicon.Usual(t.Word) == lexicon.Adjective:
		return verbFrame(t.Word, particle), true
	case particle == "of" && wordList("fan lover enthusiast fond").has(t.Word):
		return verbFrame("like", ""), true
	case particle == "of" && wordList("buyer purchaser wearer drinker driver grower").has(t.Word):
		return verbFrame(agentVerb(t.Word), ""), true
	case particle == "of" && t.tag == content && !t.proper && p.at(i+2).tag == content && !p.at(i+2).proper && !anybody.has(t.Word):
		// What is done to "a glass of milk" is done to the milk.
		for i--; p.at(i).tag == determiner || p.at(i).tag == content; {
			i--
		}
		return p.governor(i)
	case particle == "of":
		return frame{}, false
	case particle == "" && t.tag == content && !t.proper && !anybody.has(t.Word):
		return nounFrame(p, i), true
	}
	return frame{kind: afterPreposition, word: particle}, particle != ""
}

// attributeBefore finds the noun of "Ann's shoes are", "whose last name is" or "the team's colors were".
func (p phrase) attributeBefore(be int) int {
	// "one" stands for the noun before the bracket: "a different job (one is".
	if p.word(be-1) == "one" && wordList("( -").has(p.word(be-2)) && p.at(be-3).tag == content {
		return be - 3
	}
	if t := p.at(be - 1); t.tag != content || t.proper || anybody.has(t.Word) && t.Word != "child" {
		return -1
	}
	i := be - 1
	for i >= 0 && (p[i].tag == content && !p[i].proper || wordList("favorite favourite last first").has(p[i].Word)) {
		i--
	}
	if wordList("'s whose his her their its").has(p.word(i)) || wordList("color colour name surname").has(stem(p.word(be-1))) || p[max(i, 0):be].has("favorite favourite") {
		return be - 1
	}
	return -1
}

// predicate reads "is drunk in" or "is Ann's favorite drink" at i.
func (p phrase) predicate(i int) (frame, bool) {
	if !beForms.has(p.word(i)) {
		return frame{}, false
	}
	for i++; fillers.has(p.word(i)); {
		i++
	}
	if form, lemma := formOf(p.word(i)); p.at(i).tag == verb && form == pastForm && !wordList("bear marry seat locate situate dress name call").has(lemma) {
		return verbFrame(lemma, ""), true
	}
	for j := i; j < min(i+4, len(p)-1); j++ {
		if wordList("favorite favourite").has(p[j].Word) && p[j+1].tag == content {
			return nounFrame(p, j+1), true
		}
	}
	return frame{}, false
}

// isName reports whether the sighting has the look of a person's name.
func (s *sighting) isName() bool {
	p := s.sentence.phrase
	if s.title != "" {
		return true
	}
	return !s.amount && s.head == "" && s.value[0].proper && s.value[len(s.value)-1].proper && len(s.value) <= 3 &&
		!articles.has(p.word(s.start-1)) && isFirstName(s.value[0].Word)
}

func (s *sighting) hasArticle() bool {
	return s.head == "" && articles.has(s.sentence.word(s.start-1))
}
