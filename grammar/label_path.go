package grammar

import "slices"

// path is a labelling of the tokens before at.
type path struct {
	symbols []*symbol
	// pending are the last symbols of a path that waits. It shares the others with the path that it left.
	pending []*symbol
	at      int
	cost    int
}

// previous is the last symbol that the parser will see.
func (p *path) previous() *symbol { return p.back(0) }

func (p *path) back(n int) *symbol {
	for _, s := range slices.Backward(p.symbols) {
		if s.kind < kFiller {
			if n == 0 {
				return s
			}
			n--
		}
	}
	return nil
}

// clause is the symbols since the last connective between clauses.
func (p *path) clause() []*symbol {
	const clauseEnds uint64 = 1<<kBreak | 1<<kStop | 1<<kIf | 1<<kThen | 1<<kOtherwise
	for i, s := range slices.Backward(p.symbols) {
		if clauseEnds>>s.kind&1 != 0 {
			return p.symbols[i+1:]
		}
	}
	return p.symbols
}

func contains(symbols []*symbol, kinds ...kind) bool {
	return slices.ContainsFunc(symbols, func(s *symbol) bool { return s.is(kinds...) })
}

func opensWithPlace(clause []*symbol) bool {
	i := slices.IndexFunc(clause, func(s *symbol) bool { return s.kind < kFiller })
	if i < 0 || !clause[i].is(kPrep, kRelation, kAmount, kDegree, kBetween, kExcept) {
		return false
	}
	// "Two days after she saw Rome" has a verb of its own.
	return !contains(clause, kVerb) || contains(clause, kRel) && !contains(subjectOf(clause[slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerb) })+1:]), kComma) &&
		slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kRel) }) < slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerb) }) &&
		lastVerb(clause) == clause[slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerb) })]
}

// subjectOf is the symbols of a clause before its first verb.
func subjectOf(clause []*symbol) []*symbol {
	if i := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerb) }); i >= 0 {
		return clause[:i]
	}
	return clause
}

func lastVerb(clause []*symbol) *symbol {
	for _, s := range slices.Backward(clause) {
		if s.is(kVerb) {
			return s
		}
	}
	return nil
}

// lastVerbAt is the index of the token at which the clause's last verb starts, or 0.
func lastVerbAt(p *path) int {
	if verb := lastVerb(p.clause()); verb != nil {
		return verb.from
	}
	return 0
}

func afterLastComma(symbols []*symbol) []*symbol {
	for i, s := range slices.Backward(symbols) {
		if s.is(kComma) {
			return symbols[i+1:]
		}
	}
	return symbols
}
