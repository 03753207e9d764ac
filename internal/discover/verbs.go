package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// ownPasts are the verbs whose past is spelled as they are.
const ownPasts wordlist.List = `cost put cut hit read beat bet shut quit hurt`

// verbForm is how a word that can be a verb is inflected.
type verbForm uint8

const (
	baseForm verbForm = iota
	sForm
	ingForm
	pastForm
)

func formOf(word string) (verbForm, string) {
	lemma := lexicon.Lemma(word, lexicon.Verb)
	switch {
	case lemma == word:
		return baseForm, lemma
	case strings.HasSuffix(word, "s"):
		return sForm, lemma
	case strings.HasSuffix(word, "ing"):
		return ingForm, lemma
	}
	return pastForm, lemma
}

// verbContext is what isVerb knows of a word and its neighbours.
type verbContext struct {
	form  verbForm
	lemma string
	// before is the token before, past any adverbs, and next is the closed class of the one after.
	before Token
	next   tag
	// onlyVerb says that the word has no other class, usual that it is mostly a verb, and likely that it is one in clues.
	onlyVerb, usual, likely bool
	// ends says that nothing follows that a verb could govern, and hasObject that a noun phrase does.
	ends, hasObject bool
}

// isVerb decides by the tags before a word, and by the closed classes after it.
func (p phrase) isVerb(i int, classes lexicon.Class) bool {
	c := verbContext{next: closedClasses()[p.word(i+1)], onlyVerb: classes == lexicon.Verb, usual: lexicon.Usual(p[i].Word) == lexicon.Verb}
	c.form, c.lemma = formOf(p[i].Word)
	if ownPasts.Has(p[i].Word) && (beForms.Has(p.word(i-1)) || haveForms.Has(p.word(i-1)) && c.next == preposition ||
		p.word(i-1) == "not" && beForms.Has(p.word(i-2)) || p.at(i-1).tag == content && p.lacksVerb(i) || p.at(i-1).proper && isFirstName(p.word(i-1))) {
		c.form = pastForm
	}
	j := i - 1
	for j >= 0 && (p[j].tag == adverb || fillers.Has(p[j].Word) && (j > 0 || c.form != baseForm)) {
		j--
	}
	c.before, c.likely = p.at(j), c.usual || puzzleVerbs.Has(c.lemma)
	c.ends = !p.at(i+1).isWord() && !wordlist.List(`$ £ € "`).Has(p.word(i+1)) || c.next == auxiliary || c.next == conjunction
	c.hasObject = !c.ends && (c.next == untagged || c.next == determiner)
	if p.opensNounPhrase(j, c.form) {
		return false
	}
	if is, settled := p.isVerbAfterFunctionWord(i, j, c); settled {
		return is
	}
	return p.isVerbAfterNoun(i, c)
}

// opensNounPhrase reports whether a noun or an adjective must follow the token at j.
func (p phrase) opensNounPhrase(j int, form verbForm) bool {
	t, before := p.at(j), p.at(j-1)
	if t.tag == number {
		// Not in "house 2 drinks tea", "born in 1950 lives here" or "no two own a cat".
		isLabel := before.tag == content || before.tag == preposition && len(t.Text) == 4 || wordlist.List("other no at").Has(before.Word)
		// "Five fishing boats"
		counted := form >= ingForm && p.word(j+2) != stem(p.word(j+2)) && cardinal(t.Word) > 1 && !isFunctionWord(p.word(j+2))
		return (form == sForm || counted) && !isLabel
	}
	// "Five pirate ships"
	if form == sForm && t.tag == content && stem(t.Word) == t.Word && !anybody.Has(t.Word) && j == 1 && cardinal(before.Word) > 1 {
		return true
	}
	if t.tag == content && !t.proper && lexicon.Classes(t.Word) == lexicon.Adjective && (before.tag == number || articles.Has(before.Word)) {
		return true
	}
	return t.tag == determiner && t.Word != "this" && t.Word != "another" || t.tag == title ||
		t.Word == "other" && before.tag == number || wordlist.List("different favorite favourite same more fewer").Has(t.Word)
}

func (p phrase) isVerbAfterFunctionWord(i, j int, c verbContext) (is, settled bool) {
	switch word := c.before.Word; {
	case c.before.tag == pronoun, word == "other":
		return c.form != baseForm || word != "one" && (c.likely || !c.ends && word != "which" && word != "what"), true
	case beForms.Has(word) && c.form == baseForm:
		// A participle that has lost its ending, but not "is dance".
		return c.usual && !puzzleVerbs.Has(c.lemma) && lexicon.Kinds(p[i].Word) == 0 && lexicon.Classes(p[i].Word)&lexicon.Adjective == 0, true
	case beForms.Has(word):
		return c.form == pastForm && (c.usual || !c.ends) || c.form == ingForm && (!c.ends || p.at(j-1).tag == pronoun), true
	case haveForms.Has(word):
		// "has never played tennis", but not "has fried eggs"
		return c.onlyVerb || c.form == pastForm && (c.next != untagged || wordlist.List("never ever not already").Has(p.word(i-1)) || c.usual && !strings.HasSuffix(p[i].Word, "ed")), true
	case c.before.tag == auxiliary:
		return true, true
	case word == "to":
		return c.form == baseForm && (c.likely || c.next == determiner), true
	case c.before.tag != preposition && c.before.tag != verb:
		return false, false
	case c.form == sForm && c.before.tag == verb && p.word(j-1) == "who":
		// "who skis eats goulash", but not "who likes plays"
		return c.onlyVerb || c.usual && !c.ends && !p.nounThenVerb(i) && !takesObject(lexicon.Lemma(word, lexicon.Verb)), true
	case c.form == ingForm && c.before.tag == verb && pastimeVerbs.Has(lexicon.Lemma(word, lexicon.Verb)) && (c.ends || p.isMainVerb(i+1)):
		// "likes sketching", "who likes fishing eats porridge"
		return false, true
	case c.form == ingForm:
		// "after buying the hat" and "enjoys playing chess", but not "likes swimming" or "with dancing bears".
		governs := c.next == determiner || c.hasObject && (c.likely && p.at(i+1).proper || c.before.tag == verb && puzzleVerbs.Has(c.lemma))
		return governs || c.onlyVerb && !c.hasObject && c.before.Word != "by" || c.usual && c.next == preposition && wordlist.List("after before by while").Has(c.before.Word), true
	case c.form == pastForm && lexicon.UsualKinds(p[i].Word)&(lexicon.Plant|lexicon.Food|lexicon.Material) != 0:
		// "gets spelt", "uses felt"
		return false, true
	case c.form == pastForm:
		isIrregular := !strings.HasSuffix(p[i].Word, "ed") && !strings.HasSuffix(p[i].Word, "n")
		return c.onlyVerb && (!c.hasObject || isIrregular) || c.usual && c.before.tag == verb && (c.next != untagged || puzzleVerbs.Has(c.lemma)), true
	}
	return c.onlyVerb, true
}

// pastimeVerbs take a form in "-ing" as their object.
const pastimeVerbs wordlist.List = `like love enjoy prefer hate dislike fancy go try practice practise teach study choose`

// isMainVerb is for "eats" in "The one who ... eats porridge", while the subject still lacks its verb.
func (p phrase) isMainVerb(i int) bool {
	form, lemma := formOf(p.word(i))
	return lemma != "" && (form == sForm || form == pastForm) && p.at(i+1).isWord() && (lexicon.Usual(p.word(i)) == lexicon.Verb || puzzleVerbs.Has(lemma)) && p.lacksVerb(i) &&
		closedClasses()[p.word(i+1)] != auxiliary
}

func takesObject(lemma string) bool {
	return puzzleVerbs.Has(lemma) || weakFrames.Has(verbFrame(lemma, "").word)
}

// isVerbAfterNoun tells "the owner drinks tea" from "the orange drinks".
func (p phrase) isVerbAfterNoun(i int, c verbContext) bool {
	// A subject that has had no verb yet needs one.
	wanted := p.lacksVerb(i) && c.before.tag == content
	switch {
	case c.form == pastForm && ownPasts.Has(p[i].Word) && c.before.proper && isFirstName(c.before.Word):
		return true
	case c.form == pastForm:
		return c.usual || !c.ends && (wanted || strings.HasSuffix(p[i].Word, "ed"))
	case c.form == ingForm && isJoiner(c.before) && lexicon.Classes(p[i:min(i+2, len(p))].spelled()) != 0:
		// "porter and booking clerk"
		return false
	case c.form == ingForm:
		// "Which magazine is Ruth reading?"
		return c.hasObject || c.before.proper && beForms.Has(p.word(i-2)) && p.word(i+1) == "?" || !c.ends && c.before.tag == content && (c.likely || anybody.Has(c.before.Word))
	case c.onlyVerb, wanted && c.form == sForm && p[i:].hasNoOtherVerb() && (c.before.proper || p[0].Word == "the" && (p.word(i-3) == "the" || p.word(i-2) == "the" && i > 2)):
		// "The owner from Bath reads."
		return true
	case c.ends:
		// "does not sing or yodel", "Bea, who has no dog, swims."
		before := p.at(i - 2)
		return wordlist.List("or nor").Has(c.before.Word) && before.tag == verb && c.form == baseForm && before.Word == lexicon.Lemma(before.Word, lexicon.Verb) ||
			wanted && c.form == sForm && c.before.proper && p.word(i+1) == "and" && lexicon.Usual(p.word(i+2)) == lexicon.Verb ||
			c.before.Word == "," && c.form == sForm && p.lacksVerb(i) && p.hasVerbBefore(i)
	case c.form == sForm:
		return !p.isPluralHere(i) && (c.likely && !p.nounThenVerb(i) || c.next == determiner || wanted && !p.hasAuxiliaryAfter(i))
	}
	if isJoiner(c.before) && p.word(i+1) == "of" {
		return false
	}
	pluralSubject := c.before.Word != stem(c.before.Word) || p[:i].has("and")
	return c.likely && (c.next == determiner || i > 0 && !p.hasVerbBefore(i) && pluralSubject)
}

// hasNoOtherVerb reports whether p is a word at the end of its sentence, or before a closing "to work".
func (p phrase) hasNoOtherVerb() bool {
	return len(p) == 2 && endsSentence(p[1].Word) || len(p) == 4 && p[1].Word == "to"
}

// isPluralHere is for "blankets" in "the yellow blankets covered him".
func (p phrase) isPluralHere(i int) bool {
	before, next := p.at(i-1), p.word(i+1)
	if lexicon.Usual(p[i].Word) == lexicon.Verb {
		return false
	}
	form, lemma := formOf(next)
	return lemma != "" && form == pastForm && lexicon.Usual(next) == lexicon.Verb && !p.at(i+1).proper && !puzzleVerbs.Has(stem(p[i].Word)) ||
		before.tag == content && lexicon.UsualKinds(before.Word)&lexicon.Colour != 0 && p.at(i-2).tag == determiner
}

// nounThenVerb is for "drinks" in "who likes fizzy drinks lives here".
func (p phrase) nounThenVerb(i int) bool {
	next := p.at(i + 1)
	form, lemma := formOf(next.Word)
	isVerb := form == sForm && lemma != "" && (lexicon.Usual(next.Word) == lexicon.Verb || lemma == "live")
	return isVerb && p.hasVerbBefore(i) && !next.proper && p.at(i+2).isWord()
}

func (p phrase) hasVerbBefore(i int) bool {
	return slices.ContainsFunc(p[:i], func(t Token) bool { return t.tag == verb || t.tag == auxiliary })
}

func (p phrase) hasAuxiliaryAfter(i int) bool {
	return slices.ContainsFunc(p[i:min(i+4, len(p))], func(t Token) bool { return closedClasses()[t.Word] == auxiliary })
}

// lacksVerb reports whether the verbs before i all belong to relative clauses.
func (p phrase) lacksVerb(i int) bool {
	owed := 1
	for j, t := range p[:i] {
		isVerb := func(t Token) bool { return t.tag == verb || t.tag == auxiliary }
		if t.tag == pronoun && wordlist.List("who that which").Has(t.Word) && j > 0 {
			owed++
		} else if isVerb(t) && !isVerb(p.at(j-1)) && !wordlist.List("not to").Has(p.word(j-1)) {
			owed--
		}
	}
	return owed > 0
}

// verbsOf returns the verbs of some of the sentences, in dictionary form and as their frames have them.
func (f *finder) verbsOf(counts func(*sentence) bool) map[string]bool {
	verbs := map[string]bool{}
	for _, s := range f.sentences {
		for _, t := range s.phrase {
			if t.tag == verb && counts(s) {
				lemma := lexicon.Lemma(t.Word, lexicon.Verb)
				verbs[lemma], verbs[verbFrame(lemma, "").word] = true, true
			}
		}
	}
	return verbs
}
