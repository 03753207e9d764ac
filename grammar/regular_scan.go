package grammar

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/alecthomas/participle/v2/lexer"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// regularKeywords gives each symbol of the grammar its wordings, divided by "|".
// Say quotes any label that could hold an exact wording. The loose ones are
// tried only when the exact ones fail.
var regularKeywords = []struct{ symbol, exact, loose string }{
	{".", ".", "!"},
	{",", ",", ""},
	{":", ":", ""},
	{";", ";", "; and"},
	{"[", "[|(", ""},
	{"]", "]|)", ""},
	{"owns", "'s", ""},
	{"and", "and", ", and|&"},
	{"or", "or", ", or"},
	{"if", "if", ""},
	{"then", "then|, then", ""},
	{"iff", "if and only if", ", if and only if|iff|exactly when"},
	{"not", "it is false that", "not|it is not true that|it is not the case that"},
	{"but not both", "but not both|, but not both", ""},
	{"true", "anything is possible", ""},
	{"false", "nothing is possible", ""},
	{"exactly", "exactly", ""},
	{"at least", "at least", ""},
	{"at most", "at most", "no more than"},
	{"between", "between", ""},
	{"of these", "of these is true|of these are true", "of these|of these holds|of these hold|of the following|of the following is true|of the following are true"},
	{"is", "is", "are|was|has"},
	{"is not", "is not", "are not|was not|does not have"},
	{"=", "is equal to", "equals|=|= ="},
	{"!=", "is not equal to", "does not equal|! =|≠"},
	{"<", "is less than", "<|is fewer than"},
	{"<=", "is at most", "< =|≤|is no more than|is not more than"},
	{">", "is more than", ">|is greater than"},
	{">=", "is at least", "> =|≥|is no less than|is not less than"},
	{"plus", "plus", "+"},
	{"minus", "minus", "-|−"},
	{"times", "times", "*|×|multiplied by"},
	{"modulo", "modulo", "mod"},
	{"gap", "the gap between", "gap between"},
	{"rank by", "rank by", "rank in"},
}

type regularWording struct {
	words  []string
	symbol string
	loose  bool
}

// regularWordings finds wordings by their first word, longest first.
var regularWordings = sync.OnceValue(func() map[string][]regularWording {
	byFirst := map[string][]regularWording{}
	for _, keyword := range regularKeywords {
		for i, wordings := range []string{keyword.exact, keyword.loose} {
			for wording := range strings.SplitSeq(wordings, "|") {
				if words := strings.Fields(wording); len(words) > 0 {
					byFirst[words[0]] = append(byFirst[words[0]], regularWording{words, keyword.symbol, i > 0})
				}
			}
		}
	}
	for _, wordings := range byFirst {
		slices.SortStableFunc(wordings, func(a, b regularWording) int { return len(b.words) - len(a.words) })
	}
	return byFirst
})

const (
	regularSymbol lexer.TokenType = iota + 1
	// regularName is the type of a token whose value is an index into the scan's phrases.
	regularName
)

// regularDefinition tells participle the types of token. It is always handed a finished scan.
type regularDefinition struct{}

func (regularDefinition) Symbols() map[string]lexer.TokenType {
	return map[string]lexer.TokenType{"EOF": lexer.EOF, "Symbol": regularSymbol, "Name": regularName}
}

func (regularDefinition) Lex(string, io.Reader) (lexer.Lexer, error) {
	return nil, errors.New("regular English is read from tokens")
}

// regularPhrase is a run of words that holds no keyword: an option, a category or a number.
type regularPhrase struct {
	text   string
	span   model.Span
	quoted bool
	// category is the "hats" of "red (hats)".
	category *regularPhrase
}

// regularScan turns a clue's tokens into symbols and phrases, and hands them to participle.
type regularScan struct {
	names   *regularNames
	loose   bool
	rest    []nlp.Token
	out     []lexer.Token
	phrases []regularPhrase
	// open holds the places in out of the brackets that are not yet closed.
	open []int
}

// Next implements lexer.Lexer.
func (s *regularScan) Next() (lexer.Token, error) {
	if len(s.out) == 0 {
		return lexer.Token{Type: lexer.EOF}, nil
	}
	token := s.out[0]
	s.out = s.out[1:]
	return token, nil
}

func scanRegular(names *regularNames, tokens []nlp.Token, loose bool) (*regularScan, bool) {
	s := &regularScan{names: names, loose: loose, rest: regularFullStops(tokens)}
	for len(s.rest) > 0 {
		if symbol, length := s.keyword(s.rest); length > 0 && s.known() == 0 {
			s.rest = s.rest[length:]
			if !s.emit(symbol) {
				return nil, false
			}
			continue
		}
		phrase, ok := s.phrase()
		if ok && len(s.rest) > 0 && s.rest[0].Text == "(" {
			phrase.category, ok = s.qualifier()
		}
		if !ok {
			return nil, false
		}
		s.out = append(s.out, lexer.Token{Type: regularName, Value: strconv.Itoa(len(s.phrases))})
		s.phrases = append(s.phrases, phrase)
	}
	if len(s.out) == 0 || s.out[len(s.out)-1].Value != "." {
		s.emit(".")
	}
	return s, len(s.open) == 0
}

// regularFullStops takes the stop off "St." and "p.m.", where it may be the sentence's.
func regularFullStops(tokens []nlp.Token) []nlp.Token {
	split := make([]nlp.Token, 0, len(tokens)+1)
	for _, token := range tokens {
		if stem, ok := strings.CutSuffix(token.Text, "."); ok && stem != "" {
			end := token.Span.End
			token.Text, token.Span.End = stem, end-1
			split = append(split, token)
			token = nlp.Token{Text: ".", Word: ".", Span: model.Span{Start: end - 1, End: end}}
		}
		split = append(split, token)
	}
	return split
}

// emit adds a symbol. Square and round brackets are alike in the text: a pair
// becomes square once it is seen to hold a verb, and is otherwise part of a term.
func (s *regularScan) emit(symbol string) bool {
	switch symbol {
	case "[":
		s.open, symbol = append(s.open, len(s.out)), "("
	case "]":
		if len(s.open) == 0 {
			return false
		}
		if s.out[s.open[len(s.open)-1]].Value == "(" {
			symbol = ")"
		}
		s.open = s.open[:len(s.open)-1]
	case "is", "is not", "=", "!=", "<", "<=", ">", ">=", "true", "false":
		for _, at := range s.open {
			s.out[at].Value = "["
		}
	}
	s.out = append(s.out, lexer.Token{Type: regularSymbol, Value: symbol})
	return len(s.open) <= model.MaxNesting
}

// regularWord is what a token is as a keyword. Accents count, so that "Ör" is a name.
func regularWord(token nlp.Token) string {
	switch {
	case token.Word == "'s" || token.Text == "'s":
		return "'s"
	case token.Word == "not" && strings.ContainsAny(token.Text, "'’"):
		return "not"
	}
	return strings.ToLower(token.Text)
}

func (s *regularScan) keyword(tokens []nlp.Token) (symbol string, length int) {
	for _, wording := range regularWordings()[regularWord(tokens[0])] {
		n := len(wording.words)
		if (s.loose || !wording.loose) && n <= len(tokens) &&
			slices.EqualFunc(tokens[:n], wording.words, func(t nlp.Token, word string) bool { return regularWord(t) == word }) {
			return wording.symbol, n
		}
	}
	return "", 0
}

// regularLongestName bounds the tokens of a label that is known without its quotes.
const regularLongestName = 12

// known measures a label or a category's name that comes next, keywords and
// all: salt and pepper. It is 0 in an exact scan, which needs quotes for that.
func (s *regularScan) known() int {
	if !s.loose {
		return 0
	}
	// A lone keyword is a name only where one is needed: "Ann's times".
	shortest := 2
	if len(s.out) > 0 && (s.out[len(s.out)-1].Value == "owns" || s.out[len(s.out)-1].Value == "rank by") {
		shortest = 1
	}
	for n := min(len(s.rest), regularLongestName); n >= shortest; n-- {
		if s.names.has(regularJoin(s.rest[:n])) {
			return n
		}
	}
	return 0
}

func (s *regularScan) phrase() (regularPhrase, bool) {
	if closer, ok := regularQuotes[s.rest[0].Text]; ok {
		phrase, ok := s.enclosed(closer)
		phrase.quoted = true
		return phrase, ok
	}
	n := max(s.known(), 1)
	if len(s.rest) > 2 && s.rest[1].Text == "." && slices.Contains(regularTitles, regularWord(s.rest[0])) {
		n = max(n, 2)
	}
	for ; n < len(s.rest); n++ {
		if _, length := s.keyword(s.rest[n:]); length > 0 || regularQuotes[s.rest[n].Text] != "" {
			break
		}
	}
	return s.take(n), true
}

var (
	regularQuotes = map[string]string{`"`: `"`, "“": "”"}
	regularTitles = []string{"mr", "mrs", "ms", "dr"}
)

// enclosed takes an opening mark, some words and the closing mark.
func (s *regularScan) enclosed(closer string) (regularPhrase, bool) {
	s.rest = s.rest[1:]
	n := slices.IndexFunc(s.rest, func(t nlp.Token) bool { return t.Text == closer })
	if n <= 0 {
		return regularPhrase{}, false
	}
	phrase := s.take(n)
	s.rest = s.rest[1:]
	return phrase, true
}

// qualifier takes `(hats)` or `("hats (felt)")`.
func (s *regularScan) qualifier() (*regularPhrase, bool) {
	if len(s.rest) < 2 || regularQuotes[s.rest[1].Text] == "" {
		phrase, ok := s.enclosed(")")
		return &phrase, ok
	}
	s.rest = s.rest[1:]
	phrase, ok := s.phrase()
	if !ok || len(s.rest) == 0 || s.rest[0].Text != ")" {
		return nil, false
	}
	s.rest = s.rest[1:]
	return &phrase, true
}

func (s *regularScan) take(n int) regularPhrase {
	words := s.rest[:n]
	s.rest = s.rest[n:]
	return regularPhrase{text: regularJoin(words), span: model.Span{Start: words[0].Span.Start, End: words[n-1].Span.End}}
}

// regularJoin spells tokens as they were typed, with a space for each gap or hyphen.
func regularJoin(tokens []nlp.Token) string {
	var text strings.Builder
	for i, token := range tokens {
		if i > 0 && tokens[i-1].Span.End < token.Span.Start {
			text.WriteByte(' ')
		}
		text.WriteString(token.Text)
	}
	return text.String()
}
