package nlp

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/model"
)

// excerpt is cleaned text that remembers where each of its bytes was typed.
type excerpt struct {
	text   string
	origin []int32
}

func (e excerpt) cut(start, end int) excerpt { return excerpt{e.text[start:end], e.origin[start:end]} }
func (e excerpt) from(start int) excerpt     { return e.cut(start, len(e.text)) }
func (e excerpt) upTo(end int) excerpt       { return e.cut(0, end) }
func (e excerpt) trim() excerpt              { return e.trimAny(" \t") }

// trimAny trims characters that are not letters.
func (e excerpt) trimAny(characters string) excerpt {
	if e.text != "" && isASCIILetter(rune(e.text[0])) && isASCIILetter(rune(e.text[len(e.text)-1])) {
		return e
	}
	e = e.from(len(e.text) - len(strings.TrimLeft(e.text, characters)))
	return e.upTo(len(strings.TrimRight(e.text, characters)))
}

func (e excerpt) span() model.Span {
	if e.text == "" {
		return model.Span{}
	}
	return model.Span{Start: int(e.origin[0]), End: int(e.origin[len(e.origin)-1]) + 1}
}

// tokens returns the excerpt's tokens, with spans in the excerpt.
func (e excerpt) tokens() []Token { return Tokenize(e.text, model.Span{End: len(e.text)}) }

func (e excerpt) passage() Passage { return e.passageOf(e.tokens()) }

// passageOf makes a passage of some of the excerpt's tokens, whose spans it moves to the typed text.
func (e excerpt) passageOf(tokens []Token) Passage {
	if len(tokens) == 0 {
		return Passage{Span: e.span()}
	}
	whole := e.cut(tokens[0].Span.Start, tokens[len(tokens)-1].Span.End)
	for i := range tokens {
		tokens[i].Span = e.cut(tokens[i].Span.Start, tokens[i].Span.End).span()
	}
	return Passage{Text: singleSpaced(whole.text), Span: whole.span(), Tokens: tokens[:len(tokens):len(tokens)]}
}

func singleSpaced(text string) string {
	if !strings.Contains(text, "  ") && !strings.Contains(text, "\t") {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// excerptBuilder gathers an excerpt.
type excerptBuilder struct {
	text   []byte
	origin []int32
}

// add appends clean text that stands for the typed bytes from start to end.
func (b *excerptBuilder) add(clean string, start, end int) {
	b.text = append(b.text, clean...)
	for i := range len(clean) - 1 {
		b.origin = append(b.origin, int32(min(start+i, end-1)))
	}
	if len(clean) == 1 && end-start > 1 {
		end = start + 1
	}
	b.origin = append(b.origin, int32(end-1))
}

func (b *excerptBuilder) append(e excerpt) {
	b.text, b.origin = append(b.text, e.text...), append(b.origin, e.origin...)
}

func (b *excerptBuilder) excerpt() excerpt { return excerpt{string(b.text), b.origin} }

// typedWords splits text into words roughly, for judging what kind of line it is.
func typedWords(text string) []string {
	words := make([]string, 0, min(len(text)/4+1, 32))
	start := 0
	for at, r := range text {
		if isASCIILetter(r) || isAlphanumeric(r) || r == '\'' || r == '’' || isMark(r) {
			continue
		}
		if start < at {
			words = append(words, text[start:at])
		}
		_, size := utf8.DecodeRuneInString(text[at:])
		start = at + size
	}
	if start < len(text) {
		words = append(words, text[start:])
	}
	return words
}

// recentWords spares a heading or an option being split again by each pass.
var recentWords memo.Table[[]string]

// lowerWords is typedWords in lower case. They may be shared, and must not be changed.
func lowerWords(text string) []string {
	const longest = 24
	split := func(text string) []string { return slices.Clip(typedWords(strings.ToLower(text))) }
	if len(text) > longest {
		return split(text)
	}
	return *recentWords.Get(text, split)
}

func firstField(text string) string {
	end := 0
	for end < len(text) && text[end] != ' ' && text[end] != '\t' {
		end++
	}
	return text[:end]
}

func lastField(text string) string {
	start := len(text)
	for start > 0 && text[start-1] != ' ' && text[start-1] != '\t' {
		start--
	}
	return text[start:]
}

func firstRune(text string) rune {
	r, _ := utf8.DecodeRuneInString(text)
	return r
}

func lastRune(text string) rune {
	r, _ := utf8.DecodeLastRuneInString(text)
	return r
}

func startsUpper(text string) bool {
	return unicode.IsUpper(firstRune(strings.TrimLeft(text, openingMarks)))
}
func startsLower(text string) bool { return unicode.IsLower(firstRune(text)) }
func hasLower(text string) bool    { return strings.ContainsFunc(text, unicode.IsLower) }
func isDigitByte(b byte) bool      { return b >= '0' && b <= '9' }
func allDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}
