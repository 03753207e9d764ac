package grammar

import "slices"

// tidy leaves out what the parser does not see, and makes one symbol of each run of nouns.
func tidy(symbols []*symbol) (seen []*symbol, manner []string) {
	seen = make([]*symbol, 0, len(symbols))
	for i, s := range symbols {
		var before *symbol
		if len(seen) > 0 {
			before = seen[len(seen)-1]
		}
		switch {
		case s.kind == kManner && s.sense == "flip":
			for j, verb := range slices.Backward(seen) {
				if verb.is(kVerb) {
					seen[j] = as(kVerb, verb)
					seen[j].negated = !verb.negated
					break
				}
			}
		case s.kind == kManner:
			manner = append(manner, s.sense)
		case s.kind >= kFiller:
		case s.kind == kComma && (before == nil || before.is(kVerb) && !nextIs(symbols[i+1:], kVerb) && !endsContactClause(seen) || before.is(kComma, kBreak, kAnd, kBut, kCommaAnd, kStop, kThen, kRel, kDeny) || endsClause(symbols[i+1:])):
		case s.kind == kNoun && (before.is(kNoun, kMention) || before == nil && len(s.tokens) == 2 && nextIs(symbols[i+1:], kDet)) && s.first() == "last" && !nextIs(symbols[i+1:], kPoss) && s.last() != "name" && s.last() != "names" && s.sense != "earlier":
			// "last spring" is no part of the noun before it.
		case s.kind == kNoun && before.is(kNoun):
			joined := *before
			joined.tokens, joined.to = slices.Concat(before.tokens, s.tokens), s.to
			if s.match.Length > 0 {
				joined.match = s.match
			}
			if s.sense == "earlier" {
				joined.sense = s.sense
			}
			joined.unsure = before.unsure || s.unsure
			seen[len(seen)-1] = &joined
		default:
			seen = append(seen, s)
		}
	}
	return endRemarks(seen), manner
}

func nextIs(rest []*symbol, k kind) bool {
	i := slices.IndexFunc(rest, func(s *symbol) bool { return s.kind < kFiller })
	return i >= 0 && rest[i].is(k)
}

func endsClause(rest []*symbol) bool {
	for _, s := range rest {
		if s.kind < kFiller {
			return s.is(kStop, kClose, kThen, kIf, kBreak, kOther, kAnd, kOpen)
		}
	}
	return true
}

// endsContactClause reports whether symbols end as "the one Ann bought" does, so that the verb has its object already.
func endsContactClause(symbols []*symbol) bool {
	n := len(symbols)
	return n > 3 && symbols[n-3].is(kRel) && symbols[n-3].sense == "that" && symbols[n-2].is(kMention, kPronoun) && symbols[n-1].sense != "auxiliary"
}
