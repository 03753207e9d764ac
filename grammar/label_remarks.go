package grammar

import "slices"

// A remark such as ", who has the cat" ends at a comma, unless that comma parts the items of a list inside it.
// This file tells the two apart.

// endsInRemark reports whether a clause so far ends like ", who has the cat" or ", aged 30", with no list begun in that.
func endsInRemark(clause []*symbol) bool {
	for i, s := range slices.Backward(clause) {
		if s.is(kComma, kCommaAnd) || s.is(kMarker) && !slices.ContainsFunc(clause[i:], func(s *symbol) bool { return s.marker != "" && s.last() != "," }) {
			rest := clause[i+1:]
			return s.is(kComma) && len(rest) > 0 && (rest[0].is(kRel) || rest[0].is(kPrep) && rest[0].verb != "" || !rest[0].is(kDet, kMention) && rest[0].last() != clause[1].last() && clause[0].is(kMarker) && !contains(clause, kVerb) && (rest[0].is(kPrep) || rest[0].first() == "aged"))
		}
	}
	return false
}

// openRelative gives the symbols from the "who" of a relative clause that has its verb and has not ended, or nil.
func openRelative(clause []*symbol) []*symbol {
	for i, s := range slices.Backward(clause) {
		switch {
		case s.is(kComma, kCommaAnd, kOr, kClose, kAnd, kBut):
			return nil
		case s.is(kRel):
			if rest := clause[i:]; contains(rest, kVerb) && !contains(rest[slices.Index(rest, lastVerb(rest)):], kRel) && lastVerb(rest) == rest[slices.IndexFunc(rest, func(s *symbol) bool { return s.is(kVerb) })] {
				return rest
			}
			return nil
		}
	}
	return nil
}

// innerAlternative labels a comma or an "or" as part of a list inside a relative
// clause, as in "Ann, who isn't Lee, Fox, or Orr, came first", or returns nil.
func (l *labeller) innerAlternative(p *path, join *symbol) *symbol {
	clause := p.clause()
	relative := openRelative(clause)
	if relative == nil || !p.previous().is(kMention, kNoun, kPoss) {
		return nil
	}
	if i := slices.IndexFunc(relative, func(s *symbol) bool { return s.is(kInnerOr) && s.last() == "," }); i >= 0 && join.is(kOr) && !slices.ContainsFunc(relative[i:], func(s *symbol) bool { return s.is(kInnerOr) && s.last() != "," }) {
		inner := as(kInnerOr, join)
		inner.sense, inner.marker = relative[i].sense, relative[i].marker
		return inner
	}
	or := join.to + slices.IndexFunc(l.words[join.to:], func(word string) bool { return word == "or" || word == "nor" })
	// In "Neither the one who has the cat, the dog owner, nor ...", the list is the outer one.
	answers := slices.ContainsFunc(inView(clause[:len(clause)-len(relative)], &symbol{}), func(s *symbol) bool {
		return s.is(kMarker) && s.sense[0] == 'n' == (l.word(or) == "nor") && s.sense != "both"
	})
	closed := slices.ContainsFunc(relative, func(s *symbol) bool { return s.is(kInnerOr) && s.last() != "," })
	if !join.is(kComma) || or <= join.to || closed || answers && !contains(relative, kMarker) && !contains(clause, kOr) && !l.commaClosesList(relative, or) || !l.listsAlike(relative, join.to, or) && !l.listsInSubject(p, relative, or) {
		return nil
	}
	inner := l.symbol(kInnerOr, "or", join.from, 1)
	if i := slices.IndexFunc(relative, func(s *symbol) bool { return s.is(kMarker) }); i >= 0 {
		if inner.marker = relative[i].sense; inner.marker == "neither" {
			inner.sense = "nor"
		}
	}
	return inner
}

// staysInDescription reports whether an "and" joins two objects in "The one who has eggs and tea is ...". The singular verb shows that it joins no subjects.
func (l *labeller) staysInDescription(p *path, and *symbol) bool {
	relative := openRelative(p.clause())
	if relative == nil || lastVerb(relative).negated || contains(relative, kRelation, kBetween, kSum) || !l.verbless(p) || contains(p.clause(), kMarker, kBetween, kSum, kCount) || !p.clause()[0].is(kDet) {
		return false
	}
	i := and.to
	if l.word(i) == "a" || l.word(i) == "an" || l.word(i) == "the" {
		i++
	}
	option := l.matchAt(i)
	if i += option.Length; l.isOpen(i) && !l.usuallyVerb(i) {
		i++
	}
	form, _ := l.formAt(i)
	return option.Length > 0 && !l.isSelf(option.Options[0]) && l.usuallyVerb(i) && (form == sForm || l.word(i) == "is" || l.word(i) == "was" || l.word(i) == "has")
}

// goesOnListing reports whether a comma is the first of "isn't 30, 35, or 40,".
func (l *labeller) goesOnListing(p *path, comma *symbol) bool {
	or := comma.to + slices.IndexFunc(l.words[comma.to:], func(word string) bool { return word == "or" || word == "nor" })
	return or > comma.to && p.previous().is(kMention, kNoun) && !contains(p.clause(), kOr, kInnerOr) && l.listsAlike(p.clause(), comma.to, or)
}

// listsAlike reports whether nothing but options like the last one named stand from a token to the item after "or".
func (l *labeller) listsAlike(relative []*symbol, from, or int) bool {
	category := -1
	for _, s := range relative {
		if s.is(kMention) {
			category = s.match.Options[0].Category
		}
	}
	for i := from; i < len(l.words); i++ {
		match := l.matchAt(i)
		switch {
		case match.Length > 0 && match.Options[0].Category != category:
			return false
		case match.Length > 0 && i > or:
			return true
		case match.Length > 0:
			i += match.Length - 1
		case i != or && !l.has(i, kDet, kComma, kPrep, kPoss) && !(l.isOpen(i) && !l.usuallyVerb(i) && !l.isPerson(l.words[i])):
			return false
		}
	}
	return false
}

// listsInSubject reports whether a denying remark on the subject runs past "or", up to a comma and the main verb.
func (l *labeller) listsInSubject(p *path, relative []*symbol, or int) bool {
	before := p.clause()[:len(p.clause())-len(relative)]
	end := or + slices.Index(l.words[or:], ",")
	return len(before) > 1 && before[len(before)-1].is(kComma) && !contains(before, kMarker, kVerb) && (lastVerb(relative).negated || contains(relative, kMarker)) &&
		end > or && l.couldBeFinite(end+1) && l.usuallyVerb(end+1) && !l.surelyFiniteIn(p.at, or)
}

// commaClosesList reports whether a relative clause is a remark, and a comma follows the item after "or".
func (l *labeller) commaClosesList(relative []*symbol, or int) bool {
	item := or + 1
	if l.has(item, kDet) {
		item++
	}
	return l.word(relative[0].from-1) == "," && l.word(item+l.matchAt(item).Length) == ","
}

// verbAfterRemark reports whether words like "Hal, who came first, is" start at i. Only a subject is followed so.
func (l *labeller) verbAfterRemark(i int) bool {
	comma := i + slices.Index(l.words[i:], ",")
	if comma < i || !l.has(comma+1, kRel) || slices.ContainsFunc(l.words[i:comma], isAuxiliary) {
		return false
	}
	end := comma + 1 + slices.Index(l.words[comma+1:], ",")
	return end > comma && l.surelyFiniteIn(end, end+1)
}

// surelyFiniteIn reports whether a main verb follows some comma between two tokens.
func (l *labeller) surelyFiniteIn(from, to int) bool {
	for i := from; i < to; i++ {
		if l.words[i] == "," && l.couldBeFinite(i+1) && l.usuallyVerb(i+1) && l.matchAt(i+1).Length == 0 {
			return true
		}
	}
	return false
}

// endRemarks marks where a remark on one of several subjects ends. The
// comparison in "Ann, who came after Bob, and Cy are 30 and 40" would take Cy in.
func endRemarks(symbols []*symbol) []*symbol {
	owed := 1
	for i := 0; i < len(symbols); i++ {
		switch s := symbols[i]; {
		case s.is(kBreak, kStop, kIf, kThen):
			owed = 1
		case s.is(kVerb) && !symbols[max(i-1, 0)].is(kAnd, kBut, kOr, kInnerOr):
			owed--
		case s.is(kOpen) && !symbolAt(symbols, i+1).is(kRel):
			i += max(0, slices.IndexFunc(symbols[i:], func(s *symbol) bool { return s.is(kClose) }))
		case s.is(kRel):
			if owed++; owed <= 2 && i > 1 && symbols[i-1].is(kComma) {
				if end, depth := remarkEnd(symbols, i, owed == 2); depth > 0 {
					symbols = slices.Insert(symbols, end, slices.Repeat([]*symbol{{kind: kEnd, from: symbols[end].from, to: symbols[end].from}}, depth)...)
				}
			}
		}
	}
	return symbols
}

// remarkEnd finds the comma that ends the remark at start, if more subjects or alternatives follow it, and how many remarks end there.
func remarkEnd(symbols []*symbol, start int, inSubject bool) (end, depth int) {
	owed, joined, outer := 1, false, false
	depth = 1
	for i := start + 1; i < len(symbols); i++ {
		s, before := symbols[i], symbols[i-1]
		switch {
		case s.is(kBreak, kStop, kIf, kThen, kEnd):
			return 0, 0
		case s.is(kOpen):
			i += max(0, slices.IndexFunc(symbols[i:], func(s *symbol) bool { return s.is(kClose) }))
		case s.is(kRel):
			if owed++; before.is(kComma) && end == 0 {
				depth++
			}
			outer = outer || before.is(kComma) && end > 0
		case s.is(kVerb) && before.is(kAnd, kBut, kOr, kInnerOr):
		case s.is(kVerb) && owed > 0:
			owed--
		case s.is(kVerb):
			// A comma before the main verb closes the remark, unless a later subject has one too.
			if !inSubject || !joined || before.is(kComma, kCommaAnd) && !outer {
				return 0, 0
			}
			return end, depth
		case s.is(kComma, kCommaAnd) && end == 0 && owed == 0 && !symbolAt(symbols, i+1).is(kRel):
			end = i
		}
		if end > 0 && s.is(kAnd, kCommaAnd, kOr) {
			if joined, outer = true, outer || s.marker != ""; !inSubject && (s.sense == "or" || s.sense == "nor") && (s.marker != "" || s.first() == ",") {
				return end, depth
			}
		}
	}
	return 0, 0
}

// inView leaves out the remarks and brackets that an "or" cannot reach into. From inside one, it reaches nothing outside.
func inView(symbols []*symbol, or *symbol) []*symbol {
	view := make([]*symbol, 0, len(symbols))
	var starts []int
	closeRemarks := func() {
		for len(starts) > 0 && view[starts[len(starts)-1]].is(kComma) {
			view, starts = view[:starts[len(starts)-1]], starts[:len(starts)-1]
		}
	}
	for i, s := range symbols {
		switch opens := s.is(kComma) && symbolAt(symbols, i+1).is(kRel); {
		case opens, s.is(kOpen):
			starts = append(starts, len(view))
		case s.is(kClose):
			if closeRemarks(); len(starts) > 0 {
				view, starts = view[:starts[len(starts)-1]], starts[:len(starts)-1]
			}
			continue
		case s.is(kComma, kCommaAnd, kBreak, kStop):
			closeRemarks()
		}
		view = append(view, s)
	}
	if len(starts) == 0 {
		return view
	}
	inner := view[starts[len(starts)-1]:]
	pending := slices.ContainsFunc(inner, func(s *symbol) bool { return s.is(kMarker) && s.sense != "both" }) &&
		!slices.ContainsFunc(inner, func(s *symbol) bool { return s.marker != "" && s.last() != "," })
	if inner[0].is(kOpen) || pending || or.first() != "," && or.last() == "or" {
		return inner
	}
	closeRemarks()
	return inView(view, or)
}
