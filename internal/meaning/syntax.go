// Package meaning evaluates the Python expressions that say what the clues of
// a corpus mean. It shares nothing with the grammar or the solver that it judges.
package meaning

import (
	"sync"

	"github.com/alecthomas/participle/v2"
	"github.com/alecthomas/participle/v2/lexer"
)

// conditional is "Ann < Bob if Ann == red else Ann > Bob".
type conditional struct {
	Then *disjunction `parser:"@@"`
	If   *disjunction `parser:"( 'if' @@"`
	Else *conditional `parser:"  'else' @@ )?"`
}

// disjunction is "Ann == red or Bob == red".
type disjunction struct {
	Parts []*conjunction `parser:"@@ ( 'or' @@ )*"`
}

// conjunction is "Ann == red and Bob == blue".
type conjunction struct {
	Parts []*comparison `parser:"@@ ( 'and' @@ )*"`
}

// comparison is "not Ann < Bob < Cy" or "Ann not in (red, blue)".
type comparison struct {
	Nots  []string    `parser:"@'not'*"`
	First *arithmetic `parser:"@@"`
	Links []*link     `parser:"@@*"`
}

type link struct {
	Operator string      `parser:"@( '==' | '!=' | '<=' | '>=' | '<' | '>' | 'in' | 'not' 'in' )"`
	Right    *arithmetic `parser:"@@"`
}

// arithmetic is "2 * v[Ann] + 10". It is kept flat, and operators gives the precedence.
type arithmetic struct {
	First *operand     `parser:"@@"`
	Rest  []*operation `parser:"@@*"`
}

type operation struct {
	Operator string   `parser:"@( '|' | '^' | '&' | '+' | '-' | '*' | '//' | '/' | '%' )"`
	Right    *operand `parser:"@@"`
}

// operand is "-3", "v[Ann]", "abs(Ann - Bob)", "(Ann, Bob)" or "{Ann, Bob}".
type operand struct {
	Minuses  []string       `parser:"@'-'*"`
	Number   *float64       `parser:"( @Number"`
	Name     string         `parser:"| @Name"`
	Call     *items         `parser:"  ( '(' @@ ')' )?"`
	Brackets *items         `parser:"| '(' @@ ')'"`
	List     *items         `parser:"| '[' @@ ']'"`
	Set      *items         `parser:"| '{' @@ '}' )"`
	Indexes  []*conditional `parser:"( '[' @@ ']' )*"`
}

// items is "Ann, Bob" or "x > Cy for x in (Ann, Bob)".
type items struct {
	First    *conditional   `parser:"@@"`
	Variable string         `parser:"( 'for' @Name"`
	Source   *disjunction   `parser:"  'in' @@"`
	Filter   *disjunction   `parser:"  ( 'if' @@ )? )?"`
	Comma    bool           `parser:"( @','"`
	Rest     []*conditional `parser:"  ( @@ ','? )* )?"`
}

var parser = sync.OnceValue(func() *participle.Parser[conditional] {
	return participle.MustBuild[conditional](participle.Elide("Space"), participle.Lexer(lexer.MustSimple([]lexer.SimpleRule{
		{Name: "Space", Pattern: `\s+`},
		{Name: "Number", Pattern: `\d+(\.\d*)?|\.\d+`},
		{Name: "Keyword", Pattern: `(and|or|not|in|if|else|for)\b`},
		{Name: "Name", Pattern: `[\pL_][\pL\pN_]*`},
		{Name: "Operator", Pattern: `==|!=|<=|>=|//|[-+*/%<>|^&(){}\[\],]`},
	})))
})
