package grammar

import (
	"math"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// quantityCandidates labels a quantity, which may also be a word of the vocabulary: "first", "a day".
func (l *labeller) quantityCandidates(p *path) []candidate {
	i := p.at
	q, n := l.quantityAt(i)
	phrases := l.phrases(i)
	switch word := l.word(i); {
	case word == "may" && l.word(i+1) == "not" && l.word(i-1) != "or" && !l.tokens[i].IsCapitalized() && (l.themed("must") || l.uses["must"] > 0):
		// Among the rules of a timetable, "may not" forbids.
		verb := l.symbol(kVerb, "auxiliary", i, 2)
		verb.verb, verb.negated = "do", true
		if l.couldBeFinite(i+2) && l.matchAt(i+2).Length == 0 {
			l.takeVerb(verb, i+2)
		}
		return l.only(true, 0, l.finishGroup(verb))
	case word == "may" && !l.tokens[i].IsCapitalized() && l.cased:
		return l.only(true, 0, l.symbol(kUnknown, "", i, 1))
	case q.Form > quantity.Ordinal && n == 1 && l.matchAt(i).Way != mention.Valued && (len(word) == 3 || !l.hasForm(q.Form)),
		q.Form > quantity.Clock && len(word) == 3 && l.cased && !l.tokens[i].IsCapitalized() && word[0] > '9':
		// "sat", "sun", or a day in a puzzle without days
		if l.matchAt(i).Way == mention.Valued {
			return l.plainCandidates(p)
		}
		return nil
	case word == "a" || word == "an":
		if _, amount := l.amountEnd(i); !amount && !p.previous().is(kMargin, kMutual, kRelation) && !(p.previous().is(kBound) && p.back(1).is(kMargin)) && l.matchAt(i).Length == 0 {
			return l.phraseCandidates(p)
		}
	case n == 1 && q.Form == quantity.Cardinal && i == 0 && l.word(1) == "or" && l.word(2) == "more" && l.isOpen(3):
		// "Two or more houses stand between ..."
		count := l.symbol(kCount, "", 0, 3)
		count.quantity = q
		return []candidate{choice(0, l.symbol(kBound, ">=", 0, 0), count)}
	case word == "one" && n == 1:
		if candidates := l.oneCandidates(p); candidates != nil {
			return candidates
		}
	case len(phrases) > 0 && phrases[0].length == n && l.matchAt(i).Length == 0, len(phrases) > 0 && phrases[0].length == n && phrases[0].sense == "%" && !l.counts("percent"):
		return l.phraseCandidates(p)
	}
	return l.numberCandidates(p)
}

// oneCandidates labels "one" where it is no number.
func (l *labeller) oneCandidates(p *path) []candidate {
	i, before := p.at, p.previous()
	_, amount := l.amountEnd(i)
	pairs := !contains(p.symbols, kOne) && slices.ContainsFunc(l.spotsAfter(i), func(j int) bool { return l.has(j, kOther) })
	switch {
	case before.is(kDet, kTrait, kOnly) && !(amount && l.isOpen(i+1)), l.has(i+1, kRel),
		before.is(kMention, kNoun) && (p.back(1).is(kDet, kPoss) || p.back(1).is(kMention) && p.back(2).is(kDet)) && !amount &&
			(!pairs || l.word(i+1) == "," || l.word(i+1) == "and") && !l.describes(before.last(), l.matchAt(i).Options):
		return l.only(true, 0, l.symbol(kNoun, "", i, 1))
	case before.is(kVerb) && before.verb != "be" && !amount && contains(p.symbols, kMention) && (l.has(i+1, kDet, kComma, kAnd, kBut) || i+2 >= len(l.words)) && !l.hasDimension(quantity.Number) && !l.hasDimension(quantity.Score):
		// "has never had a perm and didn't get one"
		return l.only(true, 0, l.symbol(kNoun, "", i, 1))
	case before.is(kVerb) && before.verb != "be" && l.word(i+1) == "in" && partsOfDay.Has(l.word(i+3)):
		// "led one in the afternoon" tells no time.
		return l.only(true, 0, l.symbol(kNoun, "", i, 1))
	case before.is(kPrep) && before.last() == "in" && p.back(1).is(kNoun) && l.matchAt(i).Length == 0 && !l.startsNoun(i+1) && l.word(i+1) != "of":
		// "a hole in one"
		return l.only(true, 0, l.symbol(kNoun, "", i, 1))
	case pairs && !before.is(kVerb, kBound, kPrep):
		n := 1
		if l.word(i+1) == "of" && l.word(i+2) == "them" {
			if before.is(kStop, kBreak) {
				// "Ann and Bob aren't married; one of them ..., and the other ..."
				return []candidate{choice(0, l.symbol(kOne, "", i, 1), l.symbol(kPrep, "", i+1, 1), l.symbol(kPronoun, "he", i+2, 1))}
			}
			n = 3
		}
		return []candidate{choice(0, l.symbol(kOne, "", i, n)), choice(4, l.symbol(kNoun, "", i, 1))}
	case (before == nil || before.is(kBreak, kStop, kOpen)) && l.couldBeFinite(i+1) && l.usuallyVerb(i+1):
		return l.only(true, 0, l.symbol(kNoun, "someone", i, 1))
	}
	return nil
}

func (l *labeller) spotsAfter(i int) []int {
	var after []int
	for j := i + 1; j < len(l.words); j++ {
		after = append(after, j)
	}
	return after
}

// numberCandidates tells an option ("paid $5") from an amount ("paid $5
// more"), a count ("five friends") and a value that is no option ("over 25").
func (l *labeller) numberCandidates(p *path) []candidate {
	i, before := p.at, p.previous()
	q, n := l.quantityAt(i)
	made := func(k kind, length int) *symbol {
		s := l.symbol(k, "", i, length)
		s.quantity = q
		if match := l.matchAt(i); k == kCount && !l.placesOnly(match.Options) {
			s.match = match
		}
		return s
	}
	var candidates []candidate
	match := l.matchAt(i)
	named := match.Length > 0 && match.Way <= mention.Valued
	if named {
		candidates = append(candidates, choice(1, l.mentionSymbol(i)))
	}
	labelled := named && (before.is(kNoun) && l.describes(before.last(), match.Options) || before.is(kDet) && before.sense == "the" && l.words[i][0] <= '9')
	if end, ok := l.amountEnd(i); ok && (!p.back(1).is(kThere) || l.has(end, kBetween)) || before.is(kMargin) || before.is(kMutual) && before.sense == "differ" ||
		before.is(kBound) && (p.back(1).is(kMargin) || p.back(1).is(kMutual)) {
		cost := 0
		if labelled || named && before.is(kPrep) && slices.Contains([]string{"at", "in", "on", "for"}, before.last()) && q.Unit == "" && end == i+n {
			cost = 2
		}
		if !ok {
			end = i + n
			if l.isOpen(end) && !l.usuallyVerb(end) {
				end++
			}
		}
		if relation, found := l.starts(end, kRelation); found && (isComparative(relation.sense) && (cost == 0 || slices.Contains(l.words[end:min(end+4, len(l.words))], "than")) || l.word(end+relation.length-1) == "than" && l.words[i][0] > '9') {
			candidates, cost = nil, 0
		}
		if l.words[i] == "one" && end > i+n && cost == 0 || q.Form == quantity.Ordinal {
			// "one stool from" is no stool 1.
			candidates = nil
		}
		return append(candidates, choice(cost, made(kAmount, end-i)))
	}
	if q.Form == quantity.Cardinal && q.Unit != "" && p.back(1).is(kThere) && l.has(i+n, kBetween) && l.counts(q.Unit) && q.Value == math.Trunc(q.Value) {
		// "There are two nights between" counts those that lie between.
		return l.only(true, 0, made(kCount, n))
	}
	if q.Form == quantity.Cardinal && q.Unit == "" && l.countsThings(i) {
		length := n
		if l.word(i+n) == "of" {
			if length++; l.words[i][0] > '9' && !labelled {
				candidates = nil
			}
		}
		cost, spelled := 2, l.words[i][0] > '9'
		switch {
		case labelled, named && l.describesScale(l.word(i+n)) && !l.has(i+n+1, kBetween) && !before.is(kBound):
		case !named, length > n, spelled && before == nil && isPlural(l.word(i+n)) && l.placeNoun(l.word(i+n)), spelled && before == nil && l.has(i+n+2, kBetween), before.is(kBound), p.back(1).is(kThere), l.has(i+n+1, kBetween), l.word(i+n) == "other",
			l.placesOnly(match.Options), spelled && !l.describes(l.word(i+n), match.Options) && !before.is(kPrep, kVerb) && !l.tokens[i+n].Hyphenated,
			spelled && before.is(kDet) && int(q.Value) == l.size && isPlural(l.word(i+n)):
			cost = 0
		}
		if spelled && named && l.placeNoun(l.word(i+n)) && isPlural(l.word(i+n)) && l.placesOnly(match.Options) {
			// "two floors" is never floor 2.
			candidates = nil
		}
		if spelled && named && isPlural(l.word(i+n)) && l.isPerson(l.word(i+n)) && l.hasForm(quantity.Clock) && !l.describes(l.word(i+n), match.Options) {
			// "two visitors" is no time.
			candidates = nil
		}
		if spelled && cost == 0 && named && l.placesOnly(match.Options) && !before.is(kPrep, kNoun) {
			candidates = nil
		}
		if !named && before.is(kVerb, kPrep, kSum) && contains(p.clause(), kSum) {
			return l.only(true, 0, made(kValue, n))
		}
		if !named && (before.is(kRelation, kVerb) || before.last() == "past" || before.is(kAnd) && p.back(1).is(kValue, kMention) && contains(p.clause(), kBetween)) && l.describesScale(l.word(i+n)) && !p.back(1).is(kThere) {
			return l.only(true, 0, made(kValue, n))
		}
		return append(candidates, choice(cost, made(kCount, length)))
	}
	switch {
	case q.Form == quantity.Cardinal && l.words[i][0] > '9' && l.has(i+n, kMutual) && l.phrases(i + n)[0].sense == "consecutive":
		// "on three consecutive days"
		return l.only(true, 0, made(kFiller, n))
	case q.Form == quantity.Cardinal && (int(q.Value) == l.size || q.Value == 2 && p.back(2).is(kTrait, kNoun) && contains(p.clause(), kTrait) && !l.has(i+n, kTrait)) && l.words[i][0] > '9' && before.is(kDet) && p.back(1).last() == "of" && !l.isOpen(i+n):
		// "the last of the four"
		return l.only(true, 0, made(kCount, n))
	case l.words[i] == "two" && before.last() == "the" && len(p.clause()) == 1 && len(p.symbols) > 1 && l.usuallyVerb(i+1):
		// "..., though the two aren't adjacent"
		return l.only(true, 0, made(kCount, n))
	case named:
		return candidates
	case q.Form == quantity.Ordinal && hintsOf(quantity.Floor).Has(l.word(i+n)) && l.hasDimension(quantity.Floor) && contains(p.clause(), kRelation, kBetween):
		// "below the sixth floor", where nobody is on that floor
		floor := made(kValue, n)
		floor.quantity.Form = quantity.Cardinal
		return l.only(true, 0, floor)
	case q.Form == quantity.Ordinal && singular(l.word(i+n)) == "grader":
		return l.only(true, 0, made(kNoun, n))
	case q.Form == quantity.Ordinal && l.traitSuits("first") && !l.hasForm(quantity.Date):
		rank := l.symbol(kTrait, "first", i, n)
		rank.number = q.Value
		return l.only(true, 0, rank)
	case q.Form == quantity.Cardinal && int(q.Value) == l.size && before.is(kDet):
		return l.only(true, 0, made(kCount, n))
	case l.isStrayYear(q, before):
		return l.only(true, 0, made(kNoun, n))
	case l.measures(q) || contains(p.symbols, kSum):
		return l.only(true, 0, made(kValue, n))
	}
	plain := made(kNoun, n)
	plain.sense = "quantity"
	plain.unsure = !l.themed(l.words[i]) && q.Form <= quantity.Ordinal
	return l.only(true, 0, plain)
}

// isStrayYear is for "since 1998" where no list comes near such a number.
func (l *labeller) isStrayYear(q quantity.Quantity, before *symbol) bool {
	return q.Form == quantity.Cardinal && q.Unit == "" && q.Value > 1500 && q.Value < 2100 && (before.last() == "since" || before.last() == "in") &&
		!l.someScale(func(scale *quantity.Scale) bool {
			return scale.Form != quantity.Clock && slices.Max(scale.Values) > 1000
		})
}

// countsThings reports whether the number at i is followed by what it counts.
func (l *labeller) countsThings(i int) bool {
	_, n := l.quantityAt(i)
	next := l.word(i + n)
	return next == "of" || next == "other" || next == "others" || l.isOpen(i+n) && (isPlural(next) || !l.usuallyVerb(i+n) || l.usuallyVerb(i+n+1)) ||
		l.has(i+n, kTrait) && l.words[i][0] > '9'
}

func (s *scene) placesOnly(options []model.Ref) bool {
	return !slices.ContainsFunc(options, func(option model.Ref) bool {
		scale := s.categories[option.Category].scale
		return scale == nil || scale.Dimension != quantity.Place && scale.Dimension != quantity.Floor
	})
}

// amountEnd reports whether the quantity at i is the size of a difference, and
// where it ends: "two floors" below, "3 or 4 years" older, "30 minutes" apart.
func (l *labeller) amountEnd(i int) (int, bool) {
	q, n := l.quantityAt(i)
	if relation, ok := l.starts(i+n, kRelation); ok && n > 0 && q.Form == quantity.Ordinal && l.word(i+n) == "to" && (relation.sense == "left" || relation.sense == "right") {
		// "second to the left of Ann"
		return i + n, true
	}
	if n == 0 || q.Form != quantity.Cardinal || q.Unit == quantity.Era {
		return 0, false
	}
	end := i + n
	if l.word(end) == "or" {
		_, ok := l.amountEnd(end + 1)
		return end, ok && l.word(end+1) != "a"
	}
	if rate := l.word(end); q.Unit != "" && (rate == "a" || rate == "an" || rate == "per") && l.differenceAt(end+2) {
		// "$1.50 an hour more"
		return end + 2, true
	}
	for nouns := 0; nouns <= 2; nouns++ {
		if l.differenceAt(end) {
			return end, true
		}
		if l.matchAt(end).Length > 0 || l.has(end, kDet) && q.Unit != "" {
			return end, q.Unit != "" && slices.ContainsFunc(l.words[end:], func(word string) bool { return word == "junior" || word == "senior" })
		}
		if !l.isOpen(end) && l.word(end) != "difference" && quantity.UnitOf(l.word(end)) == "" || strings.HasSuffix(l.word(end), "ed") || (nouns > 0 || q.Unit != "") && l.couldBeFinite(end) && !gapWords.Has(l.word(end)) && !gapWords.Has(l.word(end+1)) ||
			personNouns.Has(singular(l.word(end))) || l.word(end) == "old" || l.tokens[end].Hyphenated {
			break
		}
		end++
	}
	return 0, false
}

// measuresIn reports whether a noun is what a scale counts, as "vote" and "stroke" are, and not a place on it.
func (l *labeller) measuresIn(noun string) bool {
	return !l.placeNoun(noun) && !l.isPerson(noun) && l.some(func(c *category) bool {
		return c.scale != nil && c.scale.Form == quantity.Cardinal && c.scale.Dimension != quantity.Place && c.scale.Dimension != quantity.Floor &&
			(c.heading.has(noun) || slices.Contains(c.scale.Affixes, noun+"s") || c.scale.Dimension == quantity.Score && (noun == "stroke" || noun == "shot" || hintsOf(quantity.Score).Has(noun)))
	})
}

const gapWords = wordlist.List("gap difference")

func (l *labeller) differenceAt(i int) bool {
	if degree, ok := l.starts(i, kDegree); ok && l.has(i+degree.length, kRelation) {
		i += degree.length
	}
	if before := singular(l.word(i - 1)); l.has(i, kBetween) {
		_, n := l.quantityAt(i - 1)
		measured := quantity.UnitOf(before) != "" && quantity.UnitOf(before) != "day" && quantity.UnitOf(before) != "month" || n > 0 && l.word(i-2) == "$" || n > 0 && l.word(i-2) == "of" && gapWords.Has(l.word(i-3)) || gapWords.Has(before) || l.measuresIn(before) || l.word(i) != "between" && quantity.UnitOf(before) != ""
		return measured && l.word(i+1) != "them"
	}
	if mutual, ok := l.starts(i, kMutual); ok {
		return mutual.sense == "apart"
	}
	if l.word(i) == "to" && (l.has(i+1, kDet) || l.matchAt(i+1).Length > 0) && !l.has(i, kRelation) {
		// "two seats to Ann's left"
		side := i + slices.IndexFunc(l.words[i:], func(word string) bool { return word == "left" || word == "right" })
		return side > i && slices.ContainsFunc(l.words[i:side], func(word string) bool { return word == "'s" || word == "his" || word == "her" || word == "its" })
	}
	relation, ok := l.starts(i, kRelation)
	if !ok || slices.Contains([]string{"beside", "opposite", "same", "at least", "at most"}, relation.sense) || strings.HasPrefix(relation.sense, "as ") {
		return false
	}
	if l.word(i) == "of" {
		return slices.Contains(l.words[max(i-4, 0):i], "within")
	}
	if l.word(i) == "from" {
		return l.placeNoun(l.word(i-1)) || quantity.UnitOf(l.word(i-1)) != "" && l.hasDimension(quantity.Time) && l.matchAt(i-2).Length == 0
	}
	return !l.usuallyVerb(i) || l.word(i) == "left" || l.word(i+relation.length-1) == "than" || isComparative(relation.sense)
}

// withClosingBound labels "160 cm at most" and "a B or better" as if the bound came first.
func (l *labeller) withClosingBound(value *symbol) []*symbol {
	if !value.is(kValue) && (!value.is(kMention) || l.categories[value.match.Options[0].Category].scale == nil) {
		return nil
	}
	for i := value.to; i <= value.to+2 && i < len(l.words); i++ {
		sense, n := closingBound(l, i)
		if after := i + n; n > 0 && (after == len(l.words) || !l.tokens[after].IsWord() && l.words[after] != "$" || l.has(after, kAnd, kBut) || isAuxiliary(l.words[after])) {
			return []*symbol{l.symbol(kBound, ">=", i, 0), l.symbol(kRelation, "as "+sense, i, n), value, l.symbol(kFiller, "", value.to, after-value.to)}
		}
		if !l.isOpen(i) {
			break
		}
	}
	return nil
}

func closingBound(l *labeller, i int) (sense string, length int) {
	rest := strings.Join(l.words[i:min(i+4, len(l.words))], " ") + " "
	for _, bound := range [][2]string{
		{"at most ", "at most"}, {"at the most ", "at most"}, {"at least ", "at least"}, {"at the least ", "at least"}, {"at the very least ", "at least"},
		{"at the earliest ", "late+"}, {"at the latest ", "late-"}, {"at best ", "good-"}, {"at worst ", "good+"}, {"or over ", "at least"}, {"or under ", "at most"},
	} {
		if strings.HasPrefix(rest, bound[0]) {
			return bound[1], strings.Count(bound[0], " ")
		}
	}
	if relation, ok := l.starts(i+1, kRelation); ok && l.words[i] == "or" && relation.length == 1 {
		return relation.sense, 2
	}
	return "", 0
}
