package grammar

import "slices"

// echoed gives the labels of a statement. "So did I" and "Neither is Bob" get those of
// the statement before, with the new subject, if that one says a single thing of a single speaker.
func (q *inquiry) echoed(u *utterance) []*symbol {
	own := q.withoutAddress(q.label(u.Tokens))
	subject, denied := echoSubject(own)
	i := slices.Index(q.sayings, u)
	if subject == nil || i < 1 {
		return own
	}
	before := q.echoed(q.sayings[i-1])
	at := slices.IndexFunc(before, func(s *symbol) bool { return !s.is(kWhen, kFiller) })
	if !symbolAt(before, at).means(kParty, "I", "named") || contains(before, kNot) != denied ||
		slices.ContainsFunc(before[at+1:], func(s *symbol) bool {
			return !s.is(kBe, kNot, kState, kVerdict, kWhen, kDays, kFiller) && s.last() != "."
		}) {
		return own
	}
	labels := make([]*symbol, len(before))
	for n, s := range before {
		// Any fault is then shown in the echo's own words.
		labels[n] = as(s.kind, s)
		labels[n].tokens = slices.Clone(s.tokens)
		for t := range s.tokens {
			labels[n].tokens[t].Span = own[0].span()
		}
	}
	labels[at] = subject
	return labels
}

// echoSubject finds the subject of "So am I", "Me too" or "Nor did Bob", and says whether the echo is of a denial.
func echoSubject(labels []*symbol) (subject *symbol, denied bool) {
	words := slices.DeleteFunc(slices.Clone(labels), func(s *symbol) bool {
		return s.last() == "the" || s.last() == "and" || !s.tokens[0].IsWord()
	})
	switch {
	case len(words) == 2 && words[0].means(kBe, "echo"):
		subject = words[1]
	case len(words) == 2 && words[0].last() == "me" && isAmong(words[1].last(), "too neither"):
		subject, denied = words[0], words[1].last() == "neither"
	case len(words) == 3 && isAmong(words[0].last(), "nor neither") && isAuxiliary(words[1].last()):
		subject, denied = words[2], true
	}
	if !subject.means(kParty, "I", "named") {
		return nil, false
	}
	return subject, denied
}

// withoutVouching drops the end of "The king says that one sign is true, and he is right".
// Among caskets and doors, "he" can be none of the cast.
func (q *inquiry) withoutVouching(symbols []*symbol) []*symbol {
	words := slices.DeleteFunc(slices.Clone(symbols), func(s *symbol) bool { return s.is(kFiller, kBe, kComma) || s.last() == "." })
	n := len(words)
	if q.vessel == "" || n < 4 || !words[n-3].means(kBreak, "and") || !words[n-2].means(kParty, "he") || !words[n-1].means(kVerdict, "true") ||
		words[n-2].last() != "he" && words[n-2].last() != "she" {
		return symbols
	}
	return symbols[:slices.Index(symbols, words[n-3])]
}

// withoutWitness drops the opening of "The king, who never lies, said that ...", where the king is none of the cast.
func (q *inquiry) withoutWitness(symbols []*symbol) []*symbol {
	who := slices.IndexFunc(symbols, func(s *symbol) bool { return s.last() == "who" })
	says := slices.IndexFunc(symbols, func(s *symbol) bool { return s.is(kSays) })
	if who < 2 || says < who+3 || says == len(symbols)-1 || symbols[says].last() != "that" || symbols[says].sense == "deny" || !symbols[says-1].is(kComma) {
		return symbols
	}
	only := func(part []*symbol, kinds ...kind) bool {
		return !slices.ContainsFunc(part, func(s *symbol) bool { return !s.is(kinds...) })
	}
	if habit := symbols[who+1 : says-1]; only(symbols[:who], kFiller, kNoun, kComma) && only(habit, kFiller, kNot, kBe, kVerdict) && verdictIn(habit) == "true" {
		return symbols[says+1:]
	}
	return symbols
}
