package discover

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// Token is a word, a number or a mark of punctuation, with what has been found out about it.
type Token struct {
	nlp.Token

	tag tag
	// proper says that the token has a capital that its place does not explain.
	proper bool
	// caseless says that it was typed among words all in one case, so that proper is a guess.
	caseless bool
	// names is the declared option that the token helps to name, if any.
	names *option
	// inPart says that it is only one word of that option's label.
	inPart bool
	// declares says that the token is part of an enumeration or a range.
	declares bool
	// nearOrder says that it is, or is next to, a word that may give a place or an order.
	nearOrder bool
}

func (t Token) isWord() bool {
	if t.Word != "" && 'a' <= t.Word[0] && t.Word[0] <= 'z' {
		return true
	}
	r, _ := utf8.DecodeRuneInString(strings.TrimPrefix(t.Word, "-"))
	return unicode.IsLetter(r) || unicode.IsDigit(r)
}

func (t Token) isCapitalized() bool {
	if t.caseless {
		return t.proper || t.tag == title
	}
	r, _ := utf8.DecodeRuneInString(t.Text)
	return unicode.IsUpper(r)
}

// phrase is a run of tokens.
type phrase []Token

func phraseOf(tokens []nlp.Token) phrase {
	p := make(phrase, len(tokens))
	for i, t := range tokens {
		p[i].Token = t
	}
	return p
}

// at returns a token, or an empty one beyond either end.
func (p phrase) at(i int) Token {
	if i < 0 || i >= len(p) {
		return Token{}
	}
	return p[i]
}

func (p phrase) word(i int) string {
	if i < 0 || i >= len(p) {
		return ""
	}
	return p[i].Word
}

func (p phrase) span() model.Span {
	return model.Span{Start: p[0].Span.Start, End: p[len(p)-1].Span.End}
}

// key is the same for phrases that differ only in case, spacing or a plural.
func (p phrase) key() string {
	var key strings.Builder
	for _, t := range p {
		key.WriteString(stem(t.Word))
	}
	return key.String()
}

// stem drops the ending of a regular plural.
func stem(word string) string {
	switch n := len(word); {
	case n < 4 || word[n-1] != 's' || word[n-2] == 's':
		return word
	case strings.HasSuffix(word, "ies") && n > 5:
		return word[:n-3] + "y"
	case strings.HasSuffix(word, "ches"), strings.HasSuffix(word, "shes"), strings.HasSuffix(word, "xes"), strings.HasSuffix(word, "sses"):
		return word[:n-2]
	}
	return word[:len(word)-1]
}

// index returns the place of one of p's tokens.
func (p phrase) index(t Token) int {
	return slices.IndexFunc(p, func(own Token) bool { return own.Span == t.Span })
}
