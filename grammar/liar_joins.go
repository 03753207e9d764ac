package grammar

import "slices"

// markJoins settles what commas, "either" and "neither" do.
func markJoins(symbols []*symbol) []*symbol {
	var out []*symbol
	condition := false
	for i, s := range symbols {
		last, next := symbolAt(out, len(out)-1), symbolAt(symbols, i+1)
		switch {
		case s.is(kMarker):
			if next.is(kOutOf) {
				one := implied(kTally, "some", s)
				one.quantity.Value = 1
				out = append(out, implied(kBound, ">=", s), one)
			}
			continue
		case s.is(kComma) && joinsNothing(last, next),
			s.is(kBreak) && last == nil, s.is(kStop) && (next == nil || last == nil), s.is(kThen) && !condition:
			continue
		case s.is(kComma) && condition && last.is(kState, kVerdict, kDays, kWhen, kParty, kBe, kNot) && !contains(symbols[i:], kThen) && hasPredicate(out):
			s.kind, condition = kThen, false
		case s.is(kComma):
			s.kind, s.sense = kBreak, "and"
		case s.is(kIf, kThen):
			condition = s.is(kIf) && (last == nil || last.is(kBreak, kSays, kStop, kDeny))
		case s.means(kBreak, "and", "or") && symbolAt(symbols, i-1).is(kComma) && !condition && isReporting(out) && !symbolAt(symbols, i-2).means(kParty, "named"):
			// The comma of "Ann would say that P, and Q" closes the report.
			if s.kind = kStop; s.sense == "or" {
				s.kind = kUnknown
			}
		case s.means(kBreak, "or"):
			// "P and Q, or R" and "either P and Q or R", but "P, and Q or R" and "P and either Q or R"
			s.wide = !containsBeside(symbols, func(before, and, next *symbol) bool {
				return and.means(kBreak, "and") && and.last() != "," && (before.is(kComma) || next.is(kMarker) || and.last() == "but")
			})
		case s.means(kTally, "none") && s.last() == "neither" && last.is(kBe) && next.is(kState, kDays, kVerdict):
			s.kind = kNot
		case s.means(kTally, "none") && s.last() == "neither" && last.is(kThen) && next.is(kBe):
			s.kind, s.sense = kDeny, ""
		}
		out = append(out, s)
	}
	return out
}

// joinsNothing holds for a comma at an end, or beside a word that does the joining.
func joinsNothing(last, next *symbol) bool {
	return last == nil || last.is(kBreak, kIf, kThen, kSays, kDeny, kStop) ||
		next == nil || next.is(kBreak, kThen, kIf, kStop, kComma, kOtherwise, kManner)
}

// isReporting reports whether a "would say that" or an "it is false that" is open.
func isReporting(symbols []*symbol) bool {
	for _, s := range slices.Backward(symbols) {
		if s.is(kSays, kDeny, kStop) {
			return !s.is(kStop)
		}
	}
	return false
}

// hasPredicate reports whether the latest condition has more than a subject.
func hasPredicate(symbols []*symbol) bool {
	for _, s := range slices.Backward(symbols) {
		if s.is(kBe, kVerdict, kState, kWith) || s.is(kIf) {
			return !s.is(kIf)
		}
	}
	return false
}
