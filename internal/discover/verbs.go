package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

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

// isVerb decides by the tags before a word, and by the closed classes after it.
func (p phrase) isVerb(i int, classes lexicon.Class) bool {
	form, lemma := formOf(p[i].Word)
	j := i - 1
	for j >= 0 && (p[j].tag == adverb || fillers.has(p[j].Word) && (j > 0 || form != baseForm)) {
		j--
	}
	before, next := p.at(j), closedClasses()[p.word(i+1)]
	ends := !p.at(i+1).isWord() && p.word(i+1) != "$" && p.word(i+1) != `"` || next == auxiliary || next == conjunction
	usual := lexicon.Usual(p[i].Word) == lexicon.Verb
	likely := usual || puzzleVerbs.has(lemma)
	hasObject := !ends && (next == untagged || next == determiner)
	switch {
	case before.tag == determiner && !wordList("this another").has(before.Word), before.tag == title, before.Word == "other" && p.at(j-1).tag == number, before.tag == number && form == sForm && (!usual || !hasDigit(before.Word) && !wordList("other no at").has(p.word(j-1))),
		wordList("different favorite favourite same").has(before.Word):
		return false
	case before.tag == pronoun, before.Word == "other":
		return form != baseForm || before.Word != "one" && (likely || !ends && before.Word != "which" && before.Word != "what")
	case beForms.has(before.Word):
		return form == pastForm && (usual || !ends) || form == ingForm && (!ends || p.at(j-1).tag == pronoun)
	case haveForms.has(before.Word):
		return form == pastForm && (next != untagged || usual && !strings.HasSuffix(p[i].Word, "ed")) || classes == lexicon.Verb
	case before.tag == auxiliary:
		return true
	case before.Word == "to":
		return form == baseForm && (likely || next == determiner)
	case before.tag == preposition, before.tag == verb:
		return form == ingForm && (next == determiner || hasObject && likely && p.at(i+1).proper || before.tag == verb && hasObject && puzzleVerbs.has(lemma)) ||
			classes == lexicon.Verb && (form != ingForm && form != pastForm || !hasObject)
	case form == pastForm:
		return usual || !ends && strings.HasSuffix(p[i].Word, "ed") || !p.hasVerbBefore(i) && !ends && before.tag == content
	case form == ingForm:
		return hasObject || !ends && before.tag == content && (likely || anybody.has(before.Word))
	case form == sForm:
		if classes != lexicon.Verb && p.isPluralHere(i) {
			return false
		}
		return classes == lexicon.Verb || !ends && (likely && !p.nounThenVerb(i) || next == determiner || !p.hasVerbBefore(i) && before.tag == content && !p.hasAuxiliaryAfter(i))
	}
	return classes == lexicon.Verb || !ends && likely && (next == determiner || !p.hasVerbBefore(i) && i > 0 && (p.word(j) != stem(p.word(j)) || p[:i].has("and")))
}

// isPluralHere is for "blankets" in "the yellow blankets covered him".
func (p phrase) isPluralHere(i int) bool {
	before, next := p.at(i-1), p.word(i+1)
	if lexicon.Usual(p[i].Word) == lexicon.Verb {
		return false
	}
	form, lemma := formOf(next)
	return lemma != "" && form == pastForm && lexicon.Usual(next) == lexicon.Verb && !p.at(i+1).proper && !puzzleVerbs.has(stem(p[i].Word)) ||
		before.tag == content && lexicon.UsualKinds(before.Word)&lexicon.Colour != 0 && p.at(i-2).tag == determiner
}

// nounThenVerb is for "drinks" in "who likes fizzy drinks lives here".
func (p phrase) nounThenVerb(i int) bool {
	next := p.at(i + 1)
	form, lemma := formOf(next.Word)
	return p.hasVerbBefore(i) && !next.proper && form == sForm && lemma != "" && (lexicon.Usual(next.Word) == lexicon.Verb || lemma == "live") && p.at(i+2).isWord()
}

func (p phrase) hasVerbBefore(i int) bool {
	return slices.ContainsFunc(p[:i], func(t Token) bool { return t.tag == verb || t.tag == auxiliary })
}

func (p phrase) hasAuxiliaryAfter(i int) bool {
	return slices.ContainsFunc(p[i:min(i+4, len(p))], func(t Token) bool { return closedClasses()[t.Word] == auxiliary })
}
