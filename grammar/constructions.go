package grammar

import "slices"

// construction names a rule of the grammar, for measuring which rules a corpus uses.
type construction string

const (
	cLink         construction = "is or has"
	cNegation     construction = "negation"
	cRefusal      construction = "implicit negative"
	cRelative     construction = "relative clause"
	cAside        construction = "aside"
	cApposition   construction = "apposition"
	cPronoun      construction = "pronoun"
	cFormer       construction = "former and latter"
	cEllipsis     construction = "ellipsis"
	cFronted      construction = "fronted phrase"
	cCleft        construction = "it was ... who"
	cAnd          construction = "and"
	cOr           construction = "or"
	cNor          construction = "neither ... nor"
	cPairing      construction = "one ... the other"
	cInSomeOrder  construction = "in some order"
	cRespectively construction = "respectively"
	cDifferent    construction = "all different"
	cTwoPeople    construction = "one person and another"
	cSex          construction = "sex"
	cIf           construction = "if"
	cDenial       construction = "it is not true that"
	cCount        construction = "counting"
	cEvery        construction = "every and no"
	cExcept       construction = "except"
	cOnly         construction = "only"
	cCompare      construction = "comparison"
	cOffset       construction = "comparison by an amount"
	cBounded      construction = "at least and at most"
	cThreshold    construction = "comparison with a value"
	cMultiple     construction = "multiple"
	cSum          construction = "sum"
	cNext         construction = "next to"
	cOpposite     construction = "opposite"
	cRing         construction = "round table"
	cBetween      construction = "between"
	cGap          construction = "distance apart"
	cOwnedPlace   construction = "possessive place"
	cSuperlative  construction = "superlative"
	cPlace        construction = "ends and middle"
	cParity       construction = "odd and even"
	cPartOfTime   construction = "part of the day or week"
	cSpelling     construction = "spelling"
	cEarlier      construction = "earlier occasion"
	cFamily       construction = "family ties"
	cPlan         construction = "places in several rows"
	cRegular      construction = "regular English"
)

var constructions = []construction{
	cLink, cNegation, cRefusal, cRelative, cAside, cApposition, cPronoun, cFormer, cEllipsis, cFronted, cCleft, cAnd, cOr, cNor,
	cPairing, cInSomeOrder, cRespectively, cDifferent, cTwoPeople, cSex, cIf, cDenial, cCount, cEvery, cExcept, cOnly, cCompare,
	cOffset, cBounded, cThreshold, cMultiple, cSum, cNext, cOpposite, cRing, cBetween, cGap, cOwnedPlace, cSuperlative, cPlace,
	cParity, cPartOfTime, cSpelling, cEarlier, cFamily, cPlan, cRegular,
}

// Constructions names every rule of the grammar, as model.Clue's Constructions does.
func Constructions() []string {
	return constructionNames(slices.Concat(constructions, liarConstructions))
}

func constructionNames(list []construction) []string {
	names := make([]string, len(list))
	for i, c := range list {
		names[i] = string(c)
	}
	slices.Sort(names)
	return names
}
