package nlp

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/jdkato/prose/v2"
	"golang.org/x/text/unicode/norm"

	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// Token is a word, a number or a mark of punctuation.
type Token struct {
	// Text is the token as it was typed.
	Text string
	// Word is its plain form: lower case, no accents or ligatures, one kind of
	// quote and dash, "not" for "n't", "mr" for "Mr." and "pm" for "p.m.".
	Word string
	Span model.Span
	// Hyphenated says that a hyphen, which is not itself a token, ties this token to the one before.
	Hyphenated bool
}

// IsWord reports whether t is a word or a number, and not punctuation or "'s".
func (t Token) IsWord() bool {
	return t.Word != "" && t.Word[0]-'a' < 26 || startsWord(t.Word)
}

func startsWord(word string) bool { return isAlphanumeric(firstRune(strings.TrimPrefix(word, "-"))) }

// IsCapitalized reports whether t starts with a capital letter.
func (t Token) IsCapitalized() bool {
	r, _ := utf8.DecodeRuneInString(t.Text)
	return unicode.IsUpper(r)
}

// Tokenize splits a span of text into tokens.
//
// prose finds the words and splits contractions. It drops or panics on some
// input and gives no offsets, so it is handed an ASCII stand-in that has one
// letter for each character of a word and no punctuation but the apostrophes
// of contractions. Its tokens are then mapped back by their lengths.
func Tokenize(text string, span model.Span) []Token {
	pieces := splitPieces(text, span)
	splits := proseSplits(pieces)
	if splits == nil {
		expandContractions(pieces)
		return pieces
	}
	tokens := make([]Token, 0, len(pieces)+2)
	for i, piece := range pieces {
		if splits[i] == nil {
			tokens = append(tokens, piece)
			continue
		}
		start, words := piece.Span.Start, splits[i]
		for start < piece.Span.End {
			end := piece.Span.End
			if len(words) > 0 {
				end = advance(text, start, words[0], end)
				words = words[1:]
			}
			part := piece
			if end-start < len(piece.Text) {
				part = newToken(text, start, end)
				part.Hyphenated = piece.Hyphenated && start == piece.Span.Start
			}
			tokens = append(tokens, part)
			start = end
		}
	}
	expandContractions(tokens)
	return tokens
}

// recentSplits spares prose the words that it has split before.
var recentSplits memo.Table[[]int]

// proseSplits gives the lengths of the tokens that prose makes of a piece, for each piece that it splits.
// A stand-in with no apostrophe is all letters, which prose would leave whole.
func proseSplits(pieces []Token) (splits map[int][]int) {
	for i := range pieces {
		if !strings.ContainsFunc(pieces[i].Text, isApostrophe) || !pieces[i].IsWord() {
			continue
		}
		if lengths := *recentSplits.Get(pieces[i].Text, proseLengths); len(lengths) > 1 {
			if splits == nil {
				splits = map[int][]int{}
			}
			splits[i] = lengths
		}
	}
	return splits
}

// proseLengths gives the lengths of prose's tokens for a word, or none if they do not cover its stand-in.
func proseLengths(word string) (lengths []int) {
	standIn := asciiStandIn(word)
	doc, err := prose.NewDocument(standIn+" ",
		prose.WithSegmentation(false), prose.WithTagging(false), prose.WithExtraction(false))
	if err != nil {
		return nil
	}
	covered := 0
	for _, token := range doc.Tokens() {
		lengths, covered = append(lengths, len(token.Text)), covered+len(token.Text)
	}
	if covered != len(standIn) {
		return nil
	}
	return lengths
}

var contractions = []string{"n't", "'s", "'re", "'m", "'ll"}

func asciiStandIn(word string) string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case isApostrophe(r):
			return '\''
		case r < utf8.RuneSelf && unicode.IsLetter(r):
			return unicode.ToLower(r)
		}
		return 'x'
	}, word)
	for _, ending := range contractions {
		if stem, ok := strings.CutSuffix(plain, ending); ok && stem != "" {
			return strings.ReplaceAll(stem, "'", "x") + ending
		}
	}
	return strings.ReplaceAll(plain, "'", "x")
}

// advance moves n characters on from start, but not past limit.
func advance(text string, start, n, limit int) int {
	for ; n > 0 && start < limit; n-- {
		_, size := utf8.DecodeRuneInString(text[start:])
		start += size
	}
	return start
}

var (
	expansions = map[string]string{"n't": "not", "'re": "are", "'m": "am", "'ll": "will", "'ve": "have", "'d": "would"}
	// negatedStems are what is left of "can't", "won't" and the like.
	negatedStems = map[string]string{"ca": "can", "wo": "will", "sha": "shall", "ai": "is"}
	// After these, "'s" is "is" and not a possessive.
	contractedSubjects = wordlist.List("it he she that there who what here where")
)

func expandContractions(tokens []Token) {
	for i := 1; i < len(tokens); i++ {
		token, before := &tokens[i], &tokens[i-1]
		if !strings.HasPrefix(token.Word, "'") && token.Word != "n't" {
			continue
		}
		if stem, ok := negatedStems[before.Word]; ok && token.Word == "n't" {
			before.Word = stem
		}
		if word, ok := expansions[token.Word]; ok {
			token.Word = word
		} else if token.Word == "'s" && contractedSubjects.Has(before.Word) {
			token.Word = "is"
		}
	}
}

func newToken(text string, start, end int) Token {
	return Token{Text: text[start:end], Word: plainForm(text[start:end]), Span: model.Span{Start: start, End: end}}
}

// recentForms spares the making of a new string for each capital.
var recentForms memo.Table[string]

func plainForm(text string) string {
	for i := range len(text) {
		if c := text[i]; c >= 'A' && c <= 'Z' || c >= utf8.RuneSelf {
			return *recentForms.Get(text, plainer)
		}
	}
	return text
}

func plainer(text string) string {
	if strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		text = strings.Map(func(r rune) rune {
			switch {
			case isApostrophe(r):
				return '\''
			case r == '−':
				return '-'
			case r >= 0x300 && r <= 0x36f, unicode.Is(unicode.Cf, r):
				return -1
			}
			return r
		}, norm.NFKD.String(strings.ReplaceAll(text, "´", "'")))
	}
	return strings.ToLower(text)
}
