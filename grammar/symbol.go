package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// kind is the part that a run of words plays in a sentence. The kinds are the
// grammar's terminals.
type kind uint8

const (
	kMention   kind = iota // an option: "Ann", "$4.50"
	kValue                 // a quantity that is no option: "over 25"
	kAmount                // the size of a difference: "ten years" older
	kCount                 // how many: "two", "no one", "both"
	kBound                 // "at least", "exactly"
	kDegree                // "immediately", "somewhere"
	kRelation              // "older than", "next to", "beat"
	kMargin                // "by three points"
	kFactor                // "twice", "half"
	kBetween               // "between"
	kMutual                // "next to each other", "apart", "all different"
	kTrait                 // "oldest", "odd-numbered", "at one end"
	kSum                   // "the sum of", "together"
	kDet                   // "the", "a", "her"
	kNoun                  // any word that carries no logic
	kPronoun               // "she", "the latter"
	kPoss                  // "'s"
	kPrep                  // a preposition, or a verb that is not finite
	kVerb                  // a finite verb with its auxiliaries and "not"
	kNot                   // "not" away from a verb
	kRel                   // "who", "which"
	kCleft                 // the "who" of "It was Ann who"
	kAnd                   // "and" within a clause
	kBut                   // "but" within a clause
	kCommaAnd              // ", and" within a clause
	kOr                    // "or" or "nor" within a clause
	kInnerOr               // "or" or "nor" within a description
	kComma                 // ","
	kBreak                 // a connective between clauses
	kStop                  // ";"
	kOpen                  // "("
	kClose                 // ")"
	kEnd                   // the end of a remark, which has no word
	kIf                    // "if", "unless", "only if"
	kThen                  // "then", or the comma after an opening phrase
	kOtherwise             // "otherwise"
	kDeny                  // "it is not true that"
	kThere                 // the "there" of "there are"
	kOne                   // "one" in "one ... and the other"
	kOther                 // "and the other"
	kExcept                // "except", "other than"
	kAmong                 // the "of" in "the older of Ann and Bob"
	kOnly                  // "only"
	kUnknown               // words that may carry logic and that no rule reads

	// The kinds below are those of liar puzzles.
	kParty   // who is spoken of: "Ann", "us", "this casket"
	kState   // what one may be or hold: "a knave", "guilty", "a tiger"
	kSaying  // "statement", "the second inscription"
	kVerdict // "lies", "tells the truth", "false"
	kBe      // "is", "holds", "was made by"
	kTally   // "two", "both", "none"
	kOutOf   // "of", "among"
	kSays    // "would say that"
	kAlike   // "the same kind as", "different"
	kWith    // "works with"
	kWhen    // "yesterday", "in three days"
	kDays    // "Monday or Friday", "the weekend"

	// The kinds below never reach the parser.
	kFiller // "also", "however"
	kMarker // "either", "neither", "both"
	kManner // "respectively", "in some order"
)

var kindNames = [...]string{
	"Mention", "Value", "Amount", "Count", "Bound", "Degree", "Relation", "Margin", "Factor", "Between", "Mutual",
	"Trait", "Sum", "Det", "Noun", "Pronoun", "Poss", "Prep", "Verb", "Not", "Rel", "Cleft", "And", "But", "CommaAnd",
	"Or", "InnerOr", "Comma", "Break", "Stop", "Open", "Close", "End", "If", "Then", "Otherwise", "Deny", "There", "One",
	"Other", "Except", "Among", "Only", "Unknown",
	"Party", "State", "Saying", "Verdict", "Be", "Tally", "OutOf", "Says", "Alike", "With", "When", "Days",
}

// symbol is a run of tokens labelled with its kind.
type symbol struct {
	kind kind
	// sense tells symbols of one kind apart: "older", "nor", "the".
	sense  string
	tokens []nlp.Token
	// from and to are the indexes of the tokens in their sentence.
	from, to int

	match    mention.Match
	quantity quantity.Quantity
	// number is the number inside a phrase such as "third from the left".
	number float64
	// verb is the dictionary form of a verb, or of a Prep that is a verb.
	verb string
	// negated marks a verb with "not", or one that denies.
	negated bool
	// marker is the "either" or "neither" that an "or" answers.
	marker string
	// wide marks an "or" that binds less tightly than "and", and a "not" over a whole subject.
	wide bool
	// unsure marks a label that stands only if the puzzle then has one solution.
	unsure bool
}

func (s *symbol) span() model.Span { return spanOf(s.tokens) }

func (s *symbol) is(kinds ...kind) bool {
	return s != nil && slices.Contains(kinds, s.kind)
}

func (s *symbol) words() []string { return plainWords(s.tokens) }

// first is the plain form of the symbol's first word, or empty for a word that is only understood.
func (s *symbol) first() string {
	if s == nil || len(s.tokens) == 0 {
		return ""
	}
	return s.tokens[0].Word
}

// last is the plain form of the symbol's last word, which is the head of a noun.
func (s *symbol) last() string {
	if s == nil || len(s.tokens) == 0 {
		return ""
	}
	return s.tokens[len(s.tokens)-1].Word
}

func spanOf(tokens []nlp.Token) model.Span {
	if len(tokens) == 0 {
		return model.Span{}
	}
	return model.Span{Start: tokens[0].Span.Start, End: tokens[len(tokens)-1].Span.End}
}

func plainWords(tokens []nlp.Token) []string {
	words := make([]string, len(tokens))
	for i, token := range tokens {
		words[i] = token.Word
	}
	return words
}
