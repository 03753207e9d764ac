package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Say writes a formula in regular English, which nlsolve reads back to the same
// meaning: "Abby is not April. Abby is blue." docs/regular.md gives its forms.
func (p *Puzzle) Say(f Formula) string {
	parts := f.Conjuncts()
	if f.IsTrue() {
		parts = []Formula{f}
	}
	sentences := make([]string, 0, len(parts))
	for i, part := range parts {
		switch {
		case part.Op == OpFact:
			sentences = append(sentences, capitalized(p.sayFact(part.Fact))+".")
		case !repeats(part, parts[:i]):
			sentences = append(sentences, capitalized(p.say(part, sentence))+".")
		}
	}
	return strings.Join(sentences, " ")
}

// capitalized leaves "iPad" and "eBay" as they are spelled.
func capitalized(s string) string {
	first, _, _ := strings.Cut(s, " ")
	if s[0] < 'a' || s[0] > 'z' || first != strings.ToLower(first) {
		return s
	}
	return strings.ToUpper(s[:1]) + s[1:]
}

// A level says how tightly a wording binds. One that stands where a tighter
// one is needed goes in brackets.
type level int

// The levels of formulas.
const (
	sentence level = iota // if, iff and counts
	chain                 // and, or
	clause                // facts and comparisons
)

// The levels of terms.
const (
	phrase  level = iota // the gap between, modulo
	sum                  // plus, minus
	product              // times
	operand              // numbers, values and ranks
)

var relationWords = map[Relation]string{
	Equal: "is", NotEqual: "is not",
	Less: "is less than", AtMost: "is at most",
	Greater: "is more than", AtLeast: "is at least",
}

func (p *Puzzle) say(f Formula, needed level) string {
	words, binds := p.wording(f)
	if binds < needed {
		return "[" + words + "]"
	}
	return words
}

func (p *Puzzle) sayAll(args []Formula, needed level, separator string) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = p.say(arg, needed)
	}
	return strings.Join(words, separator)
}

func (p *Puzzle) wording(f Formula) (string, level) {
	switch {
	case f.IsTrue():
		return "anything is possible", clause
	case f.IsFalse():
		return "nothing is possible", clause
	}
	switch f.Op {
	case OpFact:
		return p.sayFact(p.holderFirst(f.Fact)), clause
	case OpCompare:
		return p.sayComparison(f), clause
	case OpNot:
		if plain, ok := withoutDoubleNegative(f); ok {
			return p.wording(plain)
		}
		return "it is false that [" + p.say(f.Args[0], sentence) + "]", clause
	case OpAnd, OpOr:
		return p.sayAll(f.Args, clause, " "+string(f.Op)+" "), chain
	case OpIf:
		return "if " + p.sayAll(f.Args, chain, ", then "), sentence
	case OpIff:
		return p.sayAll(f.Args, clause, " if and only if "), sentence
	}
	return p.sayCount(f)
}

func (p *Puzzle) sayFact(fact Fact) string {
	verb := " is "
	if !fact.Value {
		verb = " is not "
	}
	if fact.Entity == Whole {
		return p.sayVariable(fact.Attribute.Category) + verb + p.sayWithin(fact.Attribute)
	}
	return p.sayOption(fact.Entity) + verb + p.sayOption(fact.Attribute)
}

func (p *Puzzle) sayCount(f Formula) (string, level) {
	if plain := Count(f.Min, f.Max, f.Args...); plain.Op != OpCount {
		return p.wording(plain)
	}
	bound, last := "", f.Max
	switch {
	case f.Min == 1 && f.Max == 1 && len(f.Args) == 2:
		return p.sayAll(f.Args, clause, " or ") + ", but not both", sentence
	case f.Min == f.Max:
		bound = "exactly"
	case f.Min <= 0:
		bound = "at most"
	case f.Max >= len(f.Args):
		bound, last = "at least", f.Min
	default:
		bound = fmt.Sprintf("between %d and", f.Min)
	}
	claim := fmt.Sprintf(" %d of these are true: ", last)
	if last == 1 {
		claim = " one of these is true: "
	}
	return bound + claim + p.sayAll(f.Args, chain, "; "), sentence
}

func (p *Puzzle) sayComparison(f Formula) string {
	verb := relationWords[f.Relation]
	// "3 is 4" would be a fact about two options.
	if f.Terms[0].Op == TermNumber && (f.Relation == Equal || f.Relation == NotEqual) {
		verb += " equal to"
	}
	left, right := f.Terms[0], p.sayTerm(f.Terms[1], phrase)
	// Where the option "3" is 180 minutes, "Ann's time is 3" would mean that option.
	if (left.Op == TermValue || left.Op == TermRank) && f.Terms[1].Op == TermNumber &&
		slices.ContainsFunc(p.Categories[left.Category].Options, func(o Option) bool {
			return soundAlike(o.Label, right) && o.Value != f.Terms[1].Number
		}) {
		right = "(" + right + ")"
	}
	return p.sayTerm(left, phrase) + " " + verb + " " + right
}

func (p *Puzzle) sayTerm(t Term, needed level) string {
	words, binds := p.termWording(t)
	if binds < needed {
		return "(" + words + ")"
	}
	return words
}

func (p *Puzzle) termWording(t Term) (string, level) {
	switch t.Op {
	case TermNumber:
		return strconv.FormatFloat(t.Number, 'f', -1, 64), operand
	case TermValue, TermRank:
		return p.sayMeasure(t), operand
	case TermGap:
		return "the gap between " + p.sayTerm(t.Args[0], operand) + " and " + p.sayTerm(t.Args[1], operand), phrase
	case TermModulo:
		return p.sayTerm(t.Args[0], operand) + " modulo " + p.sayTerm(t.Args[1], operand), phrase
	case TermTimes:
		return p.sayTerm(t.Args[0], product) + " times " + p.sayTerm(t.Args[1], operand), product
	}
	return p.sayTerm(t.Args[0], sum) + " " + string(t.Op) + " " + p.sayTerm(t.Args[1], product), sum
}

// sayMeasure is "Ann's age", "Ann's rank by age" or, of a variable, "today's rank".
func (p *Puzzle) sayMeasure(t Term) string {
	switch {
	case t.Entity == Whole:
		return p.sayVariable(t.Category) + "'s " + string(t.Op)
	case t.Op == TermRank && !p.Categories[t.Category].countsFromOne():
		return p.sayOption(t.Entity) + "'s rank by " + p.sayScale(t.Category)
	}
	return p.sayOption(t.Entity) + "'s " + p.sayScale(t.Category)
}

// countsFromOne reports whether each option's value is its rank, as with houses 1 to 5.
func (c *Category) countsFromOne() bool {
	for i, option := range c.Options {
		if option.Value != float64(c.Rank(i)) {
			return false
		}
	}
	return true
}
