package grammar

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/internal/pack"
)

// maxSymbols bounds a sentence, and with it how deep the parser goes.
const maxSymbols = 400

// at is the place of a symbol in its sentence, from 1. In a tree, 0 is a symbol that is absent.
type at int

// symbolLexer hands labelled symbols to the parser. A token's value is only
// its place, so a tree serves every sentence that has the same kinds.
type symbolLexer struct {
	kinds string
	next  int
}

func (l *symbolLexer) Next() (lexer.Token, error) {
	position := lexer.Position{Offset: l.next}
	if l.next == len(l.kinds) {
		return lexer.EOFToken(position), nil
	}
	l.next++
	return lexer.Token{Type: lexer.TokenType(l.kinds[l.next-1]) + 1, Value: strconv.Itoa(l.next), Pos: position}, nil
}

type symbolDefinition struct{}

// Symbols is called for every terminal of every rule while the parser is built.
func (symbolDefinition) Symbols() map[string]lexer.TokenType { return tokenTypes() }

var tokenTypes = sync.OnceValue(func() map[string]lexer.TokenType {
	types := map[string]lexer.TokenType{"EOF": lexer.EOF}
	for k, name := range kindNames {
		types[name] = lexer.TokenType(k) + 1
	}
	return types
})

// Lex reads kinds, a byte each.
func (symbolDefinition) Lex(_ string, r io.Reader) (lexer.Lexer, error) {
	kinds, err := io.ReadAll(r)
	return &symbolLexer{kinds: string(kinds)}, err
}

// hearsay is a *claim. It is an interface so that the rules of liar puzzles,
// which take a third of the time to build, can be left out of the parser for grids.
type hearsay any

var (
	liarParser = parserWith(participle.Union[hearsay](&claim{}))
	gridParser = parserWith(participle.ParseTypeWith(func(*lexer.PeekingLexer) (hearsay, error) { return nil, participle.NextMatch }))
)

// parserWith gives a parser that is built when it is first asked for.
//
// participle copies its state for every alternative and option that it tries.
// So a rule that is tried often opens with a look-ahead, such as (?! Verb|EOF),
// that changes nothing but passes over the alternatives that cannot match.
func parserWith(claims participle.Option) func() *participle.Parser[sentence] {
	return sync.OnceValue(func() *participle.Parser[sentence] {
		return participle.MustBuild[sentence](participle.Lexer(symbolDefinition{}), participle.UseLookahead(participle.MaxLookahead), claims)
	})
}

// parsed is a tree, or else the index of the symbol at which parsing stopped.
type parsed struct {
	tree  *sentence
	stuck int
	// tangled says that parsing was given up.
	tangled bool
}

var (
	// trees remembers parses by their kinds. Puzzles repeat a few shapes of sentence.
	trees memo.Table[parsed]
	// keptTrees holds their nodes together.
	keptTrees pack.Crate
)

func parse(symbols []*symbol) parsed {
	kinds := make([]byte, 0, 32)
	for _, s := range symbols {
		kinds = append(kinds, byte(s.kind))
	}
	return *trees.Get(string(kinds), func(kinds string) parsed { return parseKinds([]byte(kinds)) })
}

func parseKinds(kinds []byte) (result parsed) {
	var options []participle.ParseOption
	if mayRunAway(kinds) {
		options = append(options, participle.Trace(new(fuel(stepsPerSymbol*len(kinds)))))
		defer func() {
			if cause := recover(); cause == errOutOfFuel {
				result = parsed{tangled: true}
			} else if cause != nil {
				panic(cause)
			}
		}()
	}
	parser := gridParser
	if slices.Max(kinds) >= byte(kParty) {
		parser = liarParser
	}
	tree, err := parser().ParseBytes("", kinds, options...)
	if err == nil {
		keptTrees.Pack(&tree)
		return parsed{tree: tree}
	}
	if failure, ok := errors.AsType[participle.Error](err); ok {
		return parsed{stuck: min(failure.Position().Offset, len(kinds)-1)}
	}
	return parsed{stuck: len(kinds) - 1}
}
