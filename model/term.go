package model

// Relation compares two numbers.
type Relation string

// The relations.
const (
	Equal    Relation = "="
	NotEqual Relation = "!="
	Less     Relation = "<"
	AtMost   Relation = "<="
	Greater  Relation = ">"
	AtLeast  Relation = ">="
)

var opposites = map[Relation]Relation{
	Equal: NotEqual, NotEqual: Equal,
	Less: AtLeast, AtLeast: Less,
	Greater: AtMost, AtMost: Greater,
}

// Tolerance is how far apart two numbers may be and still be equal, so that
// sums of cents come out as they do on paper.
const Tolerance = 1e-6

// TermOp is the operator at the top of a term.
type TermOp string

// The operators of terms.
const (
	TermNumber TermOp = "number" // Number itself
	TermValue  TermOp = "value"  // the value of Entity's option in Category
	TermRank   TermOp = "rank"   // the rank of Entity's option in Category, from 1
	TermPlus   TermOp = "plus"   // Args[0] + Args[1]
	TermMinus  TermOp = "minus"  // Args[0] - Args[1]
	TermTimes  TermOp = "times"  // Args[0] * Args[1]
	TermGap    TermOp = "gap"    // |Args[0] - Args[1]|
	TermModulo TermOp = "modulo" // Args[0] modulo the positive number Args[1]; never negative
)

// Term is a number that depends on the table.
type Term struct {
	Op     TermOp
	Number float64
	// Entity is an option of a one-to-one category, or Whole when Category is a Variable.
	Entity Ref
	// Category is the index of an ordered category.
	Category int
	Args     []Term
}

// Number is the constant n.
func Number(n float64) Term { return Term{Op: TermNumber, Number: n} }

// Value is the number that an entity has in an ordered category.
func Value(entity Ref, category int) Term {
	return Term{Op: TermValue, Entity: entity, Category: category}
}

// Rank is an entity's place in an ordered category, from 1 for the least value.
func Rank(entity Ref, category int) Term {
	return Term{Op: TermRank, Entity: entity, Category: category}
}

// Arithmetic applies one of the operators that take two terms.
func Arithmetic(op TermOp, a, b Term) Term { return Term{Op: op, Args: []Term{a, b}} }

// Compare says that a stands in a relation to b.
func Compare(a Term, relation Relation, b Term) Formula {
	return Formula{Op: OpCompare, Relation: relation, Terms: []Term{a, b}}
}
