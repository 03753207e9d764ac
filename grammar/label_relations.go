package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// withVerb puts in the "is" that a phrase holds if it starts with a verb: "beat" is "is ahead of".
func (l *labeller) withVerb(p *path, cost int, s *symbol) []candidate {
	first := l.word(s.from)
	verbal := haveForms.Has(first) || first == "neither" || lexicon.Classes(first)&lexicon.Verb != 0 && !strings.HasSuffix(first, "ing") &&
		(lexicon.Usual(first) == lexicon.Verb || lexicon.Lemma(first, lexicon.Verb) != first && s.kind != kTrait) && first != "left" ||
		s.kind == kTrait && (first == "starts" || first == "begins") && l.verbless(p) || (first == "face" || first == "equal" && s.from+1 == s.to) && l.verbless(p) || strings.HasPrefix(first, "out") && s.kind == kRelation || s.kind == kSum && l.verbless(p) && p.previous() != nil
	if !verbal || p.previous().is(kVerb, kPrep, kDet, kAmount, kDegree) || isComparative(s.sense) && !strings.HasPrefix(first, "out") {
		return l.only(true, cost, s)
	}
	return []candidate{choice(cost, l.symbol(kVerb, "", s.from, 0), s), choice(cost+1, s)}
}

// isNounOfTheme reports whether a verb of order, such as "trail" or "lead", stands at i as a noun that the story uses.
func (l *labeller) isNounOfTheme(p *path, i int) bool {
	word, before := l.words[i], p.previous()
	form, _ := l.formAt(i)
	if form != baseForm && form != sForm || lexicon.Classes(word)&lexicon.Noun == 0 || lexicon.Classes(word)&(lexicon.Adverb|lexicon.Adjective) != 0 || !l.themed(singular(word)) {
		return false
	}
	return before.is(kDet, kPoss) || before.is(kTrait, kMention) && (form == baseForm && !l.pluralSubject(p) || !l.verbless(p) && !l.tokens[min(i+1, len(l.tokens)-1)].IsWord())
}

const choosings = wordlist.List("choose pick prefer select favor favour")

// pursuits are the verbs whose "after" gives no order.
const pursuits = wordlist.List("name look send chase seek hanker")

const particles = wordlist.List("behind before over")

func (l *labeller) fitRelation(p *path, s *symbol) []candidate {
	before := p.previous()
	_, quantityFollows := l.quantityAt(s.to)
	_, amountFollows := l.amountEnd(s.to)
	switch {
	case s.sense == "same left" || s.sense == "same right":
		// "To the left of Ann is Bob, and to the right is Carl."
		return []candidate{choice(-1, l.symbol(kRelation, s.last(), s.from, s.to-s.from), l.symbol(kThen, "", s.to, 0))}
	case s.last() == "later" && before.is(kAnd, kCommaAnd, kBut, kRel) && l.isPastAt(s.to) && l.usuallyVerb(s.to):
		// "and later bought doughnuts"
		return l.only(true, 0, as(kFiller, s))
	case s.from+1 == s.to && l.isNounOfTheme(p, s.from):
		// "the longest trail", where the story is of trails
		return l.only(true, 0, l.symbol(kNoun, "", s.from, 1))
	case strings.HasPrefix(s.last(), "beat") && s.from+1 == s.to && l.word(s.to) == "the" && lexicon.UsualKinds(l.word(s.to+1))&lexicon.Instrument != 0 && !l.isOpen(s.to+2):
		// "beats the drum"
		return l.plainCandidates(p)
	case strings.HasPrefix(s.last(), "trail") && (l.word(s.to) == "in" || l.word(s.to) == "home"):
		// "trailed in last"
		return l.plainCandidates(p)
	case amountFollows && s.from+1 == s.to && l.usuallyVerb(s.from) && !isComparative(s.sense):
		// "followed two months after"
		return l.plainCandidates(p)
	case (s.sense == "next after" || s.sense == "next before") && (s.last() == "from" || s.last() == "to" || s.last() == "for") && (!l.hasOrder() || l.hasAmounts() && !l.hasDimension(quantity.Place) && !l.hasDimension(quantity.Time) || quantityFollows > 0):
		// "handed over $5 to"
		return nil
	case strings.HasPrefix(s.last(), "reach") && l.matchAt(s.to).Length > 0 && !slices.ContainsFunc(p.clause(), func(s *symbol) bool { return s.is(kNot) || s.negated && !contains(p.clause(), kRel) }):
		return l.plainCandidates(p)
	case (s.first() == "touch" || s.first() == "touching") && !l.namesLikeSubject(p, s.to+1):
		// Who "didn't touch the cake" had none.
		return l.plainCandidates(p)
	case s.sense == "beside" && !l.suitsSome(s.sense) && l.namesLandmark(s.to):
		return l.only(true, 0, as(kPrep, s))
	case isAmong(s.first(), "on behind under underneath beneath") && !before.is(kAmount, kDegree) && l.namesHidingPlace(p, s.to):
		// "was found behind the curtains"
		return l.doubted(l.only(true, 0, as(kPrep, s)))
	case (s.first() == "faced" || s.first() == "faces") && l.word(s.to) == "the" && l.isOpen(s.to+1) && l.matchAt(s.to+1).Length == 0 && !l.suitsSome(s.sense):
		// "faced the judge at noon"
		return l.plainCandidates(p)
	case s.last() == "behind" && slices.Contains(l.words[s.to:min(s.to+3, len(l.words))], "door") && l.word(s.to) != "door":
		// "lives behind the grey door"
		return l.only(true, 0, as(kPrep, s))
	case strings.HasPrefix(s.first(), "follow") && s.from+1 == s.to && l.namesFollowing(s.to):
		return l.plainCandidates(p)
	case s.last() == "past" && l.scaleOptionAt(s.to):
		return l.only(true, -1, s)
	case s.sense == "at most" && s.first() == "by":
		q, _ := l.quantityAt(s.to)
		return l.only(s.last() == "of" && quantityFollows > 0 || l.timeAt(s.to) && l.measures(q) && l.matchAt(s.to).Way != mention.Whole || l.timeAt(s.to) && l.matchAt(s.to).Length == 0, -2, s)
	case s.sense != "next before" && strings.Contains(" "+strings.Join(s.words(), " "), " next ") && s.first() == "the" && before == nil, s.sense == "next before" && s.first() == "the" && before == nil:
		// "The next one after Ann" is a subject.
		return []candidate{choice(-1, l.symbol(kDet, "the", s.from, 0), l.symbol(kNoun, "", s.from, 0), s)}
	case s.last() == "yet" || s.first() == "yet":
		return l.only(before.is(kVerb) && before.negated, -2, s)
	case s.last() == "on" && s.sense == "next above":
		return l.only(before.is(kVerb) && slices.Contains([]string{"rest", "sit", "stack", "lie", "stand", "be"}, before.verb) && l.suitsSome("above") && (l.themed("stack") || l.themed("pile")), 0, s)
	case s.sense == "below" && s.first() == "down" && s.last() == "from":
		// Two doors down from Ann may be on either side of her.
		return l.only(l.hasDimension(quantity.Floor), -2, s)
	case s.sense == "away":
		return l.only(before.is(kAmount) && (s.last() != "of" || p.back(1).is(kBound)) || slices.Contains(s.words(), "or") && before.is(kDegree), -1, s)
	case (s.sense == "at least" || s.sense == "at most") && quantityFollows == 0 && !(s.last() != "by" && l.isOpen(s.to) && l.scaleOptionAt(s.to)) && s.last() != "than" && !slices.Contains(s.words(), "or"):
		return nil
	case s.last() == "over" && before.is(kMention, kNoun) && lastVerb(p.clause()) != nil && choosings.Has(lastVerb(p.clause()).verb) && quantityFollows == 0 && l.hasContent(s.to, min(s.to+2, len(l.words))):
		// "chose the cat over the dog"
		return []candidate{choice(-1, l.symbol(kBut, "but", s.from, 0), as(kNot, s))}
	case (s.last() == "better" || s.last() == "more") && l.word(s.to) == "than" && l.prefers(p, s.to+1):
		return []candidate{choice(-1, l.symbol(kBut, "but", s.from, 0), l.symbol(kNot, "", s.from, s.to+1-s.from))}
	case s.sense == "over" && before.is(kVerb) && slices.Contains([]string{"hand", "fork", "turn", "take", "give"}, before.verb):
		return l.only(true, 0, as(kPrep, s))
	case (s.last() == "over" || s.last() == "under") && quantityFollows == 0:
		if !l.hasDimension(quantity.Floor) {
			return l.only(true, 0, as(kPrep, s))
		}
	case (s.sense == "at least" || s.sense == "at most") && !strings.HasPrefix(s.last(), "reach") && l.boundFollows(p, s), s.sense == "beyond" && !before.is(kAmount, kDegree) && (s.last() == "past" || !l.suitsSome(s.sense)):
		return nil
	case isComparative(s.sense) && !strings.HasPrefix(s.sense, "next ") && s.last() != "than" && s.last() != "to" && s.last() != "of" && !strings.HasPrefix(s.last(), "out"):
		return l.fitComparative(p, s)
	}
	candidates := l.withVerb(p, 0, s)
	if s.last() == "behind" && lastVerb(p.clause()) != nil && lastVerb(p.clause()).verb == "leave" && !before.is(kAmount, kDegree) && (l.usuallyVerb(s.to) || l.has(s.to, kPrep)) {
		return l.only(true, 0, as(kFiller, s))
	}
	if particles.Has(s.last()) && !before.is(kAmount, kDegree) && (s.to == len(l.words) || !l.tokens[s.to].IsWord() && l.word(s.to) != `"` && l.word(s.to) != "$") {
		// "left his umbrella behind"
		return append(candidates, choice(1, as(kFiller, s)))
	}
	if !before.is(kAmount, kDegree) && !l.suitsSome(s.sense) && s.from+1 == s.to && s.sense != "beside" {
		// "gave up after running into a tree", in a puzzle with no times
		loose := as(kPrep, s)
		loose.unsure = true
		if l.isOpen(s.to) || l.has(s.to, kDet) && l.word(s.to) != "the" || l.matchAt(s.to).Way == mention.Valued {
			return l.only(true, 0, loose)
		}
	}
	if (s.sense == "after" || s.sense == "before") && !before.is(kAmount, kDegree) && l.isOpen(s.to) {
		loose := as(kPrep, s)
		loose.unsure = true
		candidates = append(candidates, choice(3, loose))
	}
	if s.sense == "after" && !before.is(kAmount, kDegree) {
		next := s.to
		if isAmong(l.word(next), "just only exactly") {
			next++
		}
		if q, n := l.quantityAt(next); n > 0 && q.Form == quantity.Cardinal && (isPlural(l.word(next+n)) || l.lastsAt(next)) || before.is(kVerb, kPrep) && pursuits.Has(before.verb) {
			// "gave up after six lessons", "named after"
			candidates = append(candidates, choice(-1, as(kPrep, s)))
		}
	}
	return candidates
}

// namesLikeSubject reports whether the option at i is of the category that the clause opens with.
func (l *labeller) namesLikeSubject(p *path, i int) bool {
	match := l.matchAt(i)
	return match.Length > 0 && slices.ContainsFunc(subjectOf(p.clause()), func(s *symbol) bool {
		return s.is(kMention) && s.match.Options[0].Category == match.Options[0].Category
	})
}

const landmarkHeadings = wordlist.List("landmark location place position site spot")

// namesLandmark reports whether words like "the west gate" stand at i, from a list of where things are.
func (l *labeller) namesLandmark(i int) bool {
	match := l.matchAt(i + 1)
	return l.word(i) == "the" && match.Length > 0 && !l.isOpen(i+1+match.Length) && l.categories[match.Options[0].Category].headedBy(landmarkHeadings)
}

// lastsAt reports whether a length of time starts at i, so that "returned after 9 days" gives it and is no comparison.
func (l *labeller) lastsAt(i int) bool {
	q, _ := l.quantityAt(i)
	return q.Unit != "" && l.someScale(func(scale *quantity.Scale) bool {
		_, ok := scale.Measure(q)
		return ok && scale.Dimension == quantity.Duration
	})
}

const likings = wordlist.List("like love enjoy prefer")

// prefers reports whether the option at i is the less liked of two from one list: "liked the cat better than the dog".
func (l *labeller) prefers(p *path, i int) bool {
	if l.word(i) == "the" {
		i++
	}
	verb, first, second := lastVerb(p.clause()), p.previous(), l.matchAt(i)
	return verb != nil && likings.Has(verb.verb) && !verb.negated && first.is(kMention) && second.Length > 0 &&
		second.Options[0].Category == first.match.Options[0].Category && l.categories[second.Options[0].Category].scale == nil
}

// fitComparative takes a comparative together with all up to its "than":
// "earlier in the week than", "as many points as".
func (l *labeller) fitComparative(p *path, s *symbol) []candidate {
	closing := "than"
	if strings.HasPrefix(s.sense, "as ") {
		closing = "as"
	}
	if q, n := l.quantityAt(s.to + 1); l.word(s.to) == "by" && n > 0 && closing == "than" {
		// "younger by five years than"
		if end := s.to + 1 + slices.Index(l.words[s.to+1:], "than"); end > s.to && end <= s.to+2+n {
			amount := l.symbol(kAmount, "", s.to+1, end-s.to-1)
			amount.quantity = q
			return []candidate{choice(0, amount, l.symbol(kRelation, s.sense, s.from, end+1-s.from))}
		}
	}
	const longestGap = 8
	for i := s.to; i < min(len(l.words), s.to+longestGap); i++ {
		if l.words[i] == closing {
			return l.only(true, 0, l.symbol(kRelation, s.sense, s.from, i+1-s.from))
		}
		if l.matchAt(i).Length > 0 && l.matchAt(i).Way == mention.Whole || l.words[i] == "by" && l.spots[min(i+1, len(l.spots)-1)].quantityLength > 0 || l.has(i, kComma, kAnd, kBut, kOr, kNot, kStop, kRel) {
			break
		}
	}
	switch before := p.previous(); {
	case l.word(s.to) == "to" && s.sense == "far-" && slices.Contains(l.words[s.to:], "than") && l.matchAt(s.to+1).Length > 0:
		return nil
	case closing == "as":
		return nil
	case before.is(kDet) && l.word(s.to+1) == "of" && slices.Contains([]string{"up", "down", "placed"}, l.word(s.to)):
		// "the higher up of Ann and Bob"
		return l.only(true, 0, l.symbol(kTrait, s.sense, s.from, s.to+1-s.from))
	case before.is(kDet) && before.sense == "the" && isAuxiliary(l.word(s.to)):
		return l.only(true, 0, l.symbol(kTrait, "of two "+s.sense, s.from, s.to-s.from))
	case before.is(kDet) && l.word(s.to) == "of":
		// "the younger of the two girls"
		return l.only(true, 0, as(kTrait, s))
	case before.is(kDet) && before.sense == "the" && l.startsNoun(s.to) && s.sense != "many+":
		return l.only(true, 0, l.symbol(kTrait, "of two "+s.sense, s.from, s.to-s.from))
	case s.first() == "a" && contains(p.symbols, kRelation) && l.nounsEndPart(s.to) > s.to:
		// "..., and in a higher-numbered room" compares the same two again.
		return l.only(true, 0, l.symbol(kRelation, s.sense, s.from, l.nounsEndPart(s.to)-s.from))
	case l.word(s.to) == "in" && l.word(s.to+1) == "the" && spanNouns.Has(l.word(s.to+2)) && (s.to+3 == len(l.words) || !l.tokens[s.to+3].IsWord() || l.has(s.to+3, kAnd, kBut)):
		// "but came earlier in the week"
		return l.only(true, 0, l.symbol(kRelation, s.sense, s.from, s.to+3-s.from))
	case l.has(s.to, kRelation) && s.sense == "far+":
		return l.only(true, 0, l.symbol(kDegree, "any", s.from, s.to-s.from))
	}
	return l.only(true, 0, s)
}

const spanNouns = wordlist.List("week day month year morning afternoon evening season order")

// nounsEndPart gives the end of a few plain words from i, if a mark of punctuation follows them, and else i.
func (l *labeller) nounsEndPart(i int) int {
	end := i
	for end < i+3 && (l.isOpen(end) || l.word(end) == "one") {
		end++
	}
	if end < len(l.words) && l.tokens[end].IsWord() {
		return i
	}
	return end
}

// sharedByMany are what people of different rows can have in common.
const sharedByMany = wordlist.List("school college university church club choir gym firm company dentist doctor barber hairdresser")

func (l *labeller) fitMutual(p *path, s *symbol) []candidate {
	if s.sense == "company" {
		// Two who came "in the same wagon" are two, whatever else that says.
		subject := subjectOf(p.clause())
		s.sense, s.unsure = "different", true
		return l.only((!l.listed || sharedByMany.Has(s.last()) && !l.inHeading(s.last())) && !l.several && (!l.hasOrder() || quantity.UnitOf(s.last()) == "" && !l.placeNoun(s.last()) && s.last() != "time") && !l.themed(s.last()) && !spelledWords.Has(s.last()) && (s.first() != "the" || p.previous().is(kVerb) && p.previous().verb != "be") && contains(subject, kAnd, kCommaAnd) && l.word(s.to) != "as" && !p.previous().negated, 0, s)
	}
	if s.sense == "apart" {
		return l.only(p.previous().is(kAmount), -1, s)
	}
	if s.last() == "separate" && (p.previous().is(kAmount) || p.back(1).is(kCount)) {
		return nil
	}
	if s.sense == "ends" && s.first() == "either" && !contains(p.clause(), kAnd, kCommaAnd) {
		return nil
	}
	return l.withVerb(p, -1, s)
}

const followedHeadings = wordlist.List("sport team club diet recipe route trail religion")

// namesFollowing reports whether the option at i is of a kind that has followers: "follows hockey".
func (l *labeller) namesFollowing(i int) bool {
	if l.word(i) == "the" {
		i++
	}
	match := l.matchAt(i)
	return match.Length > 0 && !l.isOpen(i+match.Length) && l.word(i+match.Length) != "'s" && (l.word(i-1) != "the" || !l.hasOrder()) && l.categories[match.Options[0].Category].headedBy(followedHeadings) &&
		l.categories[match.Options[0].Category].index != 0 && l.mainNames() >= 0
}

// scaleOptionAt reports whether an option of a scale stands at i, perhaps after its article and noun: "round 2".
func (l *labeller) scaleOptionAt(i int) bool {
	for end := i + 3; i < end && (l.matchAt(i).Length > 0 || l.word(i) == "the" || l.isOpen(i)); i++ {
		if match := l.matchAt(i); match.Length > 0 {
			return l.categories[match.Options[0].Category].scale != nil
		}
	}
	return false
}

// secondEndAt finds the "than" of "closer to Ann than to Bob" or "than he is to Bob", or returns 0.
func (l *labeller) secondEndAt(s *symbol) int {
	than := s.to + slices.Index(l.words[s.to:], "than")
	if than > s.to && (l.word(than+1) == s.last() || subjectPronouns.Has(l.word(than+1)) && l.word(than+3) == s.last()) && l.hasContent(s.to, than) {
		return than
	}
	return 0
}

// secondEnd labels that "than to" as the "and" between two ends.
func (l *labeller) secondEnd(p *path) []candidate {
	for _, s := range p.clause() {
		if s.is(kBetween) && s.sense != "" && l.secondEndAt(s) == p.at {
			return l.only(true, 0, l.symbol(kAnd, "and", p.at, 1+slices.Index(l.words[p.at:], s.last())))
		}
	}
	return nil
}

func (l *labeller) fitBetween(p *path, s *symbol) []candidate {
	before := p.previous()
	if s.sense == "closer" || s.sense == "farther" {
		return l.only(l.secondEndAt(s) > 0, -2, s)
	}
	if before == nil && slices.Contains(l.words, "one") && slices.ContainsFunc(l.spotsAfter(0), func(i int) bool { return l.has(i, kOther) }) {
		// "Between Ann and Bob, one is 30 and the other 40."
		return l.only(true, 0, l.symbol(kPrep, "", s.from, s.to-s.from))
	}
	return l.withVerb(p, 0, s)
}

func (l *labeller) fitDegree(p *path, s *symbol) []candidate {
	before := p.previous()
	if relation, ok := l.starts(s.to, kRelation); ok && l.word(s.to) != "left" {
		// "immediately preceded" is "was immediately before".
		if verbal := l.withVerb(p, 0, l.symbol(kRelation, relation.sense, s.to, relation.length)); len(verbal) > 1 {
			return []candidate{choice(-1, l.symbol(kVerb, "", s.from, 0), s)}
		}
	}
	if before.is(kNot) && s.sense == "next" && !l.has(s.to, kRelation, kBetween, kMutual) && (s.to == len(l.words) || !l.tokens[s.to].IsWord() || l.word(s.to) == "so") {
		return l.only(true, -1, s)
	}
	return l.only(l.plainlyHas(s.to, kRelation, kBetween, kDegree) || l.has(s.to, kMutual) && s.sense == "next", -1, s)
}

// sideOfEnd labels ", with Ann on the left" after "between Ann and Bob" by the side that it puts the second on, or returns nil.
func (l *labeller) sideOfEnd(p *path, comma *symbol) *symbol {
	side := l.lastWord()
	named := comma.to + slices.IndexFunc(l.spots[comma.to:], func(s spot) bool { return s.match.Length > 0 })
	between := slices.IndexFunc(p.symbols, func(s *symbol) bool { return s.is(kBetween) })
	if l.word(comma.to) != "with" || side != "left" && side != "right" || named < comma.to || between < 0 {
		return nil
	}
	ends := p.symbols[between:]
	i := slices.IndexFunc(ends, func(s *symbol) bool { return s.is(kMention) && s.match.Options[0] == l.matchAt(named).Options[0] })
	if i < 0 || l.hasContent(named+l.matchAt(named).Length, named+slices.Index(l.words[named:], side)-2) {
		return nil
	}
	if !contains(ends[:i], kAnd) {
		side = map[string]string{"left": "right", "right": "left"}[side]
	}
	return l.symbol(kManner, side, comma.from, len(l.words)-comma.from)
}

var frontedSenses = map[string]string{"more": "many+", "less": "many-", "fewer": "many-"}

// frontedComparative labels "More was paid for the lamp than for the vase" as "the lamp was paid more than the vase", or returns nil.
func (l *labeller) frontedComparative(p *path) []candidate {
	if p.at > 0 && l.words[p.at] != "than" {
		return nil
	}
	sense := frontedSenses[l.words[0]]
	if sense == "" {
		return nil
	}
	be, than := slices.IndexFunc(l.words, func(word string) bool { return beForms.Has(word) }), slices.Index(l.words, "than")
	if be < 1 || be > 2 || than < be+4 || !l.isPastAt(be+1) || !l.has(be+2, kPrep) || l.word(than+1) != l.words[be+2] {
		return nil
	}
	switch p.at {
	case 0:
		return l.only(true, 0, l.symbol(kFiller, "", 0, be+3))
	case than:
		verb := l.symbol(kVerb, "", 1, be+1)
		_, verb.verb = formOf(l.words[be+1])
		return []candidate{choice(0, verb, l.symbol(kRelation, sense, than, 1), l.symbol(kFiller, "", than+1, 1))}
	}
	return nil
}
