package discover

import (
	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// governor reads the verb, preposition or noun that the token at i ends.
func (p phrase) governor(i int) (frame, bool) {
	particle := ""
	if p.at(i).tag == preposition {
		if p.relatesEntities(i) {
			return frame{}, false
		}
		particle = p[i].Word
		for i--; i >= 0 && (p[i].tag == preposition || p[i].tag == adverb || fillers.Has(p[i].Word)); {
			i--
		}
	}
	switch t := p.at(i); {
	case t.tag == verb:
		return p.afterVerb(i, particle)
	case (t.Word == "but" || t.Word == ",") && p.word(i+1) == "not":
		// "went to Rome, but not to Paris"
		for j := i - 1; j >= 0; j-- {
			if p[j].tag == verb {
				if particle == "" && p.at(j+1).tag == preposition {
					particle = p[j+1].Word
				}
				return p.afterVerb(j, particle)
			}
		}
	case particle != "" && wordlist.List("or nor").Has(t.Word) && p.at(i-1).proper:
		// "belongs to Ann or to Bo"
		for i--; p.at(i).proper; {
			i--
		}
		return p.governor(i)
	case haveForms.Has(t.Word), particle == "with" && t.tag != auxiliary:
		return verbFrame("have", ""), true
	case beForms.Has(t.Word):
		return p.afterBe(i, particle)
	case t.tag == content && !t.proper:
		return p.afterNoun(i, particle)
	}
	return frame{kind: afterPreposition, word: particle}, particle != "" && particle != "of"
}

// relatesEntities is for the preposition of "left of", "next to" or "before".
func (p phrase) relatesEntities(i int) bool {
	word, before := p[i].Word, p.at(i-1)
	if p.completesVerb(i) {
		return false
	}
	return relationWords.Has(word) && (word != "as" || p.word(i-2) == "as") || turnWords.Has(word) || stackWords.Has(word) || before.tag == logic && !fillers.Has(before.Word) && !wordlist.List("more less most least").Has(before.Word)
}

// completesVerb is for the "after" of "looks after", which gives no order.
func (p phrase) completesVerb(i int) bool {
	return p[i].Word == "after" && wordlist.List("look looks looked looking named sent chased").Has(p.word(i-1))
}

func (p phrase) afterVerb(i int, particle string) (frame, bool) {
	word := p[i].Word
	lemma := lexicon.Lemma(word, lexicon.Verb)
	// These take another entity, and not something that the subject has.
	marries := wordlist.List("marry wed engage").Has(lemma) && !wordlist.List("in for on").Has(particle)
	isPastime := lexicon.UsualKinds(p.word(i+1))&(lexicon.Sport|lexicon.Game|lexicon.Music) != 0
	actsOn := particle == "" && (turnWords.Has(word) && !isPastime || !lexicon.Links(word) && isFirstName(p.word(i+1)))
	switch {
	case word == "surnamed":
		return surnameFrame, true
	case particle == "" && (lemma == "name" || lemma == "call" || lemma == "nickname"):
		return frame{kind: withNoun, word: "name"}, true
	case particle == "by", marries, actsOn, lemma == "belong", lemma == "include":
		return frame{}, false
	}
	return verbFrame(lemma, particle), true
}

func (p phrase) afterBe(i int, particle string) (frame, bool) {
	if p[i].Word == "be" && p.word(i-1) == "to" && particle == "" {
		return verbFrame("become", ""), true
	}
	if p.word(i-1) == "name" && wordlist.List("first given").Has(p.word(i-2)) {
		return frame{}, false
	}
	if at := p.attributeBefore(i); at >= 0 && (particle == "" || particle == "in" || particle == "on") {
		return nounFrame(p, at), true
	}
	return verbFrame("be", particle), particle != ""
}

// afterNoun reads "a fan of", "allergic to", "the train from" and "the color".
func (p phrase) afterNoun(i int, particle string) (frame, bool) {
	word := p[i].Word
	switch {
	case particle == "of" && wordlist.List("afraid scared frightened terrified fear").Has(word):
		return verbFrame("fear", ""), true
	case particle == "of" && wordlist.List("fan lover enthusiast fond").Has(word):
		return verbFrame("like", ""), true
	case particle == "of" && word == "recipient":
		return verbFrame("get", ""), true
	case particle == "of" && word == "owner" && !isFirstName(p.word(i+2)):
		return verbFrame("have", ""), true
	case particle == "of" && wordlist.List("buyer purchaser wearer drinker driver grower").Has(word):
		return verbFrame(agentVerb(word), ""), true
	case particle != "" && lexicon.Usual(word) == lexicon.Adjective:
		return verbFrame(word, particle), true
	case anybody.Has(word):
		return frame{kind: afterPreposition, word: particle}, particle != "" && particle != "of"
	case particle == "":
		return nounFrame(p, i), true
	case particle != "of":
		return frame{afterPreposition, particle, stem(word)}, true
	case p.at(i+2).tag != content || p.at(i+2).proper:
		return frame{}, false
	}
	// What is done to "a glass of milk" is done to the milk.
	for i--; p.at(i).tag == determiner || p.at(i).tag == content; {
		i--
	}
	return p.governor(i)
}

// attributeBefore finds the noun of "Ann's shoes are", "whose last name is" or "the team's colors were".
func (p phrase) attributeBefore(be int) int {
	// "one" stands for the noun before the bracket: "a different job (one is".
	if p.word(be-1) == "one" && wordlist.List("( -").Has(p.word(be-2)) && p.at(be-3).tag == content {
		return be - 3
	}
	if t := p.at(be - 1); t.tag != content || t.proper || anybody.Has(t.Word) && t.Word != "child" {
		return -1
	}
	i := be - 1
	for i >= 0 && (p[i].tag == content && !p[i].proper || wordlist.List("favorite favourite last first").Has(p[i].Word)) {
		i--
	}
	isOwned := wordlist.List("'s whose his her their its").Has(p.word(i)) || p[max(i, 0):be].has("favorite favourite")
	if isOwned || wordlist.List("color colour name surname").Has(stem(p.word(be-1))) {
		return be - 1
	}
	return -1
}

// predicate reads "is drunk in" or "is Ann's favorite drink" at i.
func (p phrase) predicate(i int) (frame, bool) {
	if !beForms.Has(p.word(i)) {
		return frame{}, false
	}
	for i++; fillers.Has(p.word(i)) || p.word(i) == "being"; {
		i++
	}
	form, lemma := formOf(p.word(i))
	if p.at(i).tag == verb && (form == pastForm || ownPasts.Has(lemma)) && !wordlist.List("bear marry seat locate situate dress name call").Has(lemma) {
		return verbFrame(lemma, ""), true
	}
	for j := i; j < min(i+4, len(p)-1); j++ {
		if wordlist.List("favorite favourite").Has(p[j].Word) && p[j+1].tag == content {
			return nounFrame(p, j+1), true
		}
	}
	return frame{}, false
}
