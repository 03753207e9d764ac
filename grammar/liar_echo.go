package grammar

import "slices"

// echoed gives the labels of a statement. One that leans on the statement before, as "So did I"
// and "No, I'm not" do, gets the words that it leaves out.
func (q *inquiry) echoed(u *utterance) []*symbol {
	own := q.withoutAddress(q.label(u.Tokens))
	subject, denied := echoSubject(own)
	protest := protestIn(own)
	mine := slices.IndexFunc(own, func(s *symbol) bool { return s.last() == "mine" })
	i := slices.Index(q.sayings, u)
	if subject == nil && protest == nil && mine < 0 || i < 1 {
		return own
	}
	before := q.echoed(q.sayings[i-1])
	day := slices.IndexFunc(before, func(s *symbol) bool { return s.is(kVerdict) && s.marker == "day" })
	at := simpleSubject(before)
	switch {
	case mine >= 0 && day >= 0 && !contains(before[:day], kVerdict) && !contains(before[day+1:], kVerdict):
		// "Yesterday was one of mine too."
		return slices.Insert(own, mine+1, borrowed(before[day:day+1], own[mine])...)
	case subject != nil && at >= 0 && contains(before, kNot) == denied:
		return slices.Replace(borrowed(before, own[0]), at, at+1, subject)
	case protest != nil && at >= 0 && !contains(before, kNot) && slices.Equal(q.namedIn(before), []int{u.who}):
		if symbolAt(before, at+1).is(kBe) {
			at++
		}
		return slices.Insert(borrowed(before, own[0]), at+1, protest)
	case protest != nil && own[0] == protest && q.guilt > 0 && q.kinds == 0 && !contains(before, kVerdict):
		// "Not I!"
		innocent := implied(kState, "", protest)
		innocent.match.Options = q.states(q.guilt)[1:]
		return []*symbol{own[1], implied(kBe, "", protest), innocent}
	}
	return own
}

// simpleSubject finds the subject of a statement that says a single thing of a single speaker, or gives -1.
func simpleSubject(labels []*symbol) int {
	at := slices.IndexFunc(labels, func(s *symbol) bool { return !s.is(kWhen, kFiller) })
	if !symbolAt(labels, at).means(kParty, "I", "named") || slices.ContainsFunc(labels[at+1:], func(s *symbol) bool {
		return !s.is(kBe, kNot, kState, kVerdict, kWhen, kDays, kFiller) && s.last() != "."
	}) {
		return -1
	}
	return at
}

// borrowed copies labels to the place of an echo, so that any fault is shown in the echo's own words.
func borrowed(labels []*symbol, echo *symbol) []*symbol {
	copies := make([]*symbol, len(labels))
	for n, s := range labels {
		copies[n] = as(s.kind, s)
		copies[n].tokens = slices.Clone(s.tokens)
		for t := range s.tokens {
			copies[n].tokens[t].Span = echo.span()
		}
	}
	return copies
}

// protestIn finds the "not" of "I am not" and "Not I".
func protestIn(labels []*symbol) *symbol {
	words := slices.DeleteFunc(slices.Clone(labels), func(s *symbol) bool { return isAmong(s.last(), ". ! ,") })
	switch {
	case len(words) == 3 && words[0].means(kParty, "I") && words[1].is(kBe) && words[2].last() == "not" && isAmong(words[1].last(), "am do"):
		return words[2]
	case len(words) == 2 && words[0].last() == "not" && isAmong(words[1].last(), "i me"):
		return words[0]
	}
	return nil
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
