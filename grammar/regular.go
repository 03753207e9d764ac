package grammar

import (
	"slices"
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// This is the grammar of regular English, which model's Say writes and
// docs/regular.md describes. One token always chooses between its alternatives,
// so it takes linear time. Its literals are the symbols of regularKeywords.

// regularClue is "Abby is not April. Abby is blue."
type regularClue struct {
	Sentences []regularFormula `parser:"(@@ '.')+"`
}

// regularFormula is a sentence, or what stands between brackets.
type regularFormula struct {
	If    *regularIf    `parser:"  @@"`
	Count *regularCount `parser:"| @@"`
	Plain *regularPlain `parser:"| @@"`
}

// regularIf is "If Ann is red, then Bob is blue."
type regularIf struct {
	Condition regularChain `parser:"'if' @@"`
	Then      regularChain `parser:"('then' | ',') @@"`
}

// regularCount is "At least 2 of these are true: Ann is red; Bob is blue; Cy is 30."
type regularCount struct {
	Bound string         `parser:"@('exactly' | 'at least' | 'at most' | 'between')"`
	First int            `parser:"@Name"`
	Last  *int           `parser:"('and' @Name)?"`
	Items []regularChain `parser:"'of these' ':' @@ (';' @@)*"`
}

// regularPlain is "Ann is red or Ann is blue, but not both." or "Ann is red if and only if Bob is blue."
type regularPlain struct {
	Chain   regularChain   `parser:"@@"`
	NotBoth bool           `parser:"( @'but not both'"`
	Iff     *regularClause `parser:"| 'iff' @@ )?"`
}

// regularChain is "Ann is red and Bob is blue and Cy is 30".
type regularChain struct {
	First regularClause `parser:"@@"`
	Rest  []regularLink `parser:"@@*"`
}

// regularLink is "or Bob is blue".
type regularLink struct {
	Op     string        `parser:"@('and' | 'or')"`
	Clause regularClause `parser:"@@"`
}

// regularClause is "Ann is red", or "it is false that [Ann is red and Bob is blue]".
type regularClause struct {
	Constant string          `parser:"  @('true' | 'false')"`
	Denied   *regularFormula `parser:"| 'not' '[' @@ ']'"`
	Group    *regularFormula `parser:"| '[' @@ ']'"`
	Claim    *regularClaim   `parser:"| @@"`
}

// regularClaim is "Ann is not red" or "Ann's age is less than 30". The "blue" of "Ann is red or blue" has only Left.
type regularClaim struct {
	Left     regularTerm  `parser:"@@"`
	Relation string       `parser:"( @('is' | 'is not' | '=' | '!=' | '<' | '<=' | '>' | '>=')"`
	Right    *regularTerm `parser:"  @@ )?"`
}

// regularTerm is "2 times Bob's age plus 10" or "the gap between Ann's house and Bob's house".
type regularTerm struct {
	Gap   []regularOperand `parser:"  'gap' @@ 'and' @@"`
	First *regularOperand  `parser:"| @@"`
	Rest  []regularStep    `parser:"  @@*"`
}

// regularStep is "plus 10".
type regularStep struct {
	Op      string         `parser:"@('plus' | 'minus' | 'times' | 'modulo')"`
	Operand regularOperand `parser:"@@"`
}

// regularOperand is "red", "10", "Ann's age", "Ann's rank by age" or "(Ann's seat plus 1)".
type regularOperand struct {
	Group *regularTerm `parser:"  '(' @@ ')'"`
	Name  int          `parser:"| @Name"`
	Rank  bool         `parser:"  ( 'owns' @'rank by'?"`
	Scale *int         `parser:"    @Name )?"`
}

var regularParser = sync.OnceValue(func() *participle.Parser[regularClue] {
	return participle.MustBuild[regularClue](participle.Lexer(regularDefinition{}))
})

// readRegularClue reads a clue that is written in regular English.
func readRegularClue(p *model.Puzzle, tokens []nlp.Token) (model.Formula, bool) {
	if len(tokens) > maxRegularTokens {
		return model.True(), false
	}
	f, _, ok := newRegularNames(p).read(tokens)
	return f, ok
}

// looksRegular is a cheap test for the clues that are to be tried as regular
// English before any other reading: those with a mark of it that free English
// could take another way, as in "Ann's house is Bob's house minus 1".
func looksRegular(tokens []nlp.Token) bool {
	owns, verb := false, false
	for _, token := range tokens {
		if token.IsWord() && token.Word != "is" && token.Word != "possible" {
			continue
		}
		switch regularWord(token) {
		case "[", "(", ";", `"`, "“", "possible":
			return true
		case "'s":
			owns = true
		case "is":
			verb = true
		}
	}
	return owns && verb
}

// read tries the exact language first, so that nothing that Say writes can be
// taken for one of the looser wordings.
func (n *regularNames) read(tokens []nlp.Token) (model.Formula, []model.Mention, bool) {
	for _, loose := range []bool{false, true} {
		scan, ok := scanRegular(n, tokens, loose)
		if !ok || slices.ContainsFunc(scan.phrases, n.foreign) {
			continue
		}
		stream, err := lexer.Upgrade(scan)
		if err != nil {
			continue
		}
		tree, err := regularParser().ParseFromLexer(stream)
		if err != nil {
			continue
		}
		meaning := regularMeaning{regularNames: n, phrases: scan.phrases}
		f := meaning.clue(tree)
		alone := model.Puzzle{Categories: n.puzzle.Categories, Clues: []model.Clue{{Formula: f}}}
		if !meaning.failed && alone.Validate() == nil {
			return f, meaning.mentions, true
		}
	}
	return model.True(), nil, false
}
