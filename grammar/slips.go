package grammar

import (
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
)

// A misspelled "not" or "before" must never be passed over as a word that says nothing.

// logicWords are those whose slips of the pen are mended.
var logicWords = strings.Fields(`not never neither either except unless before after between immediately directly exactly beside adjacent
	opposite behind ahead above below left right next twice than without respectively`)

// respelled mends one slip in a word of logic, or in the comparative before "than": "niether", "younder".
func (l *labeller) respelled(i int) string {
	word := l.words[i]
	if len(word) < 3 || !l.isStrange(i) {
		return word
	}
	for _, form := range logicWords {
		// Any word of three letters is close to some other, so there only two letters may be swapped.
		if (len(word) > 4 || len(word) == len(form) && sameLetters(word, form)) && mention.OneSlipApart(form, word) {
			return form
		}
	}
	for _, a := range adjectives {
		if l.word(i+1) != "than" || len(word) < 5 {
			break
		}
		for _, form := range strings.FieldsFunc(a.more+" "+a.lesser, func(r rune) bool { return r == ' ' || r == '|' }) {
			if strings.HasSuffix(form, "er") && mention.OneSlipApart(form, word) {
				return form
			}
		}
	}
	return word
}

func sameLetters(a, b string) bool { return strings.Trim(a, b) == "" && strings.Trim(b, a) == "" }

// isStrange reports whether the token at i is a word that neither the dictionary, the vocabulary nor the puzzle has.
func (l *labeller) isStrange(i int) bool {
	word := l.words[i]
	return !l.lexeme(i).known && l.spots[i].match.Length == 0 && word[0] >= 'a' && word[0] <= 'z' && (i == 0 || !l.cased || !l.tokens[i].IsCapitalized()) && !l.theme[word]
}

// hidesLogic reports whether a strange word is a word of logic run together with another, as "isnot" and "beforethe" are.
func (l *labeller) hidesLogic(i int) bool {
	if !l.isStrange(i) {
		return false
	}
	isWord := func(part string) bool {
		return isAuxiliary(part) || lexemeOf(part).patterns != nil || len(part) > 2 && lexicon.Classes(part) != 0
	}
	for _, form := range append([]string{"nt", "nor", "or"}, logicWords...) {
		after, opens := strings.CutPrefix(l.words[i], form)
		before, closes := strings.CutSuffix(l.words[i], form)
		if opens && len(form) > 2 && isWord(after) || closes && (len(form) > 2 && isWord(before) || isAuxiliary(before)) {
			return true
		}
	}
	return false
}
