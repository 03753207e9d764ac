package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/internal/quantity"
)

// lexeme is what holds of a word in any sentence. It is shared, and never changed.
type lexeme struct {
	// patterns are those that can start with the word, in the order of the vocabulary.
	patterns []pattern
	// closed says that the word is an auxiliary, or by itself an entry of the vocabulary.
	closed    bool
	auxiliary bool
	// known says that the dictionary or the vocabulary has it.
	known bool
	// counts says that a quantity can start with it.
	counts bool
	form   verbForm
	// verb is its dictionary form as a verb, if it can be one.
	verb string
	// hints are the dimensions that it hints at.
	hints []quantity.Dimension
}

var lexemes memo.Table[lexeme]

func lexemeOf(word string) *lexeme { return lexemes.Get(word, newLexeme) }

func newLexeme(word string) lexeme {
	x := lexeme{patterns: patternsFrom(word), auxiliary: beForms.Has(word) || doForms.Has(word) || haveForms.Has(word) || modalForms.Has(word)}
	x.closed = x.auxiliary || slices.ContainsFunc(x.patterns, func(p pattern) bool { return p.isOnly(word) })
	x.known = x.auxiliary || x.patterns != nil || lexicon.Classes(word) != 0 || lexicon.Kinds(word) != 0
	x.counts = quantity.CanStart(word)
	x.form, x.verb = findForm(word)
	for _, hint := range hints {
		if hint.words.Has(word) {
			x.hints = append(x.hints, hint.dimension)
		}
	}
	return x
}

func isAuxiliary(word string) bool { return lexemeOf(word).auxiliary }

func formOf(word string) (verbForm, string) {
	x := lexemeOf(word)
	return x.form, x.verb
}

// lexeme is that of the word at i.
func (l *labeller) lexeme(i int) *lexeme {
	if x := l.spots[i].lexeme; x != nil {
		return x
	}
	return lexemeOf(l.words[i])
}
