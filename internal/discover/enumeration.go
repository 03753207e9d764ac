package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// enumeration is a list in running text: "(Ann, Bea, and Cy)".
type enumeration struct {
	sentence *sentence
	items    []phrase
	// finer has the items when every "and" and "or" parts two of them.
	finer []phrase
	// apart says that brackets, dashes or a colon set it off.
	apart bool
	// spread says that it runs "one ..., one ... and one ...".
	spread bool
	// mentioned counts the items that other sentences name.
	mentioned int
	// headings says that it names categories and not options: "a color, a pet and a hobby".
	headings bool
}

// longestItem is the most tokens that an item may have.
const longestItem = 9

// findEnumerations returns the lists of one sentence.
func findEnumerations(s *sentence) []*enumeration {
	var parts []stretch
	var spreads []*enumeration
	done := 0
	for _, clause := range splitAt(s.phrase, ";") {
		spread := oneAndAnother(s, clause)
		if spread == nil {
			continue
		}
		start, end := s.index(clause[slices.IndexFunc(clause, func(t Token) bool { return t.Word == "one" })]), spread.items[len(spread.items)-1]
		parts, spreads = append(parts, stretches(s.phrase[done:start], false)...), append(spreads, spread)
		done = s.index(end[len(end)-1]) + 1
	}
	if spreads == nil {
		// The items themselves may be parted by semicolons.
		if spread := oneAndAnother(s, s.phrase); spread != nil {
			return []*enumeration{spread}
		}
	}
	parts = append(parts, stretches(s.phrase[done:], false)...)
	var found []*enumeration
	for _, stretch := range parts {
		pieces := stretch.pieces()
		for len(pieces) > 0 {
			items, rest, whole := takeItems(pieces, stretch.apart)
			if len(items) > 1 {
				e := &enumeration{sentence: s, items: items, apart: stretch.apart && whole}
				for _, item := range items {
					e.finer = append(e.finer, splitAt(item, "and or")...)
				}
				found = append(found, e)
			}
			pieces = rest
		}
	}
	if titles := quotedTitles(s); titles != nil {
		span := slices.Concat(titles.items...).span()
		found = slices.DeleteFunc(found, func(e *enumeration) bool {
			return e.items[1][0].Span.Start >= span.Start && e.items[1][0].Span.End <= span.End
		})
		spreads = append(spreads, titles)
	}
	found = append(found, spreads...)
	slices.SortStableFunc(found, func(a, b *enumeration) int { return a.items[0][0].Span.Start - b.items[0][0].Span.Start })
	return found
}

func isJoiner(t Token) bool { return (t.Word == "and" || t.Word == "or") && !t.Hyphenated }

// takeItems reads a list whose first item ends the first piece. It also
// returns the pieces left to search, and whether the list is all of them.
func takeItems(pieces []phrase, apart bool) (items, rest []phrase, whole bool) {
	var middle []phrase
	end := 1
	for ; end < len(pieces) && !isJoiner(pieces[end][0]) && isItem(pieces[end], apart); end++ {
		if slices.ContainsFunc(pieces[end], isJoiner) && (!closesLater(pieces[end+1:], apart) || !apart && joinsAlike(pieces[end], middle)) {
			break
		}
		middle = append(middle, pieces[end])
	}
	var tail phrase
	switch {
	case end < len(pieces) && isJoiner(pieces[end][0]) && len(middle) > 0:
		tail = pieces[end][1:]
	case end < len(pieces) && joinerAfterItem(pieces[end], apart) > 0 && !pieces[0].endsInPair():
		at := joinerAfterItem(pieces[end], apart)
		middle, tail = append(middle, pieces[end][:at]), pieces[end][at+1:]
	case len(middle) < 2:
		return takePair(pieces, apart)
	case end < len(pieces) && len(leadingItem(pieces[end], middle, false)) > 0 && pieces[end][0].proper:
		tail = pieces[end]
	}
	first := trailingItem(pieces[0], middle, apart)
	// In "four pets, cat, dog, fish and newt", the list starts after the comma.
	if !apart && len(first) > 0 && !allProper(middle) && middle[0][0].tag != number && pieces[0].endsInCount(len(first)) {
		first = nil
	}
	items, rest, whole = middle, pieces[end:], end == len(pieces)
	if len(first) > 0 {
		items = append([]phrase{first}, middle...)
	}
	if tail != nil {
		last := leadingItem(tail, middle, apart)
		rest = pieces[end+1:]
		// "or garage, or washing the blinds" goes on.
		for len(last) > 0 && apart && len(rest) > 0 && isJoiner(rest[0][0]) && isItem(rest[0][1:], apart) && rest[0][1].tag != number {
			items, last, tail, rest = append(items, last), rest[0][1:], rest[0][1:], rest[1:]
		}
		if len(last) > 0 {
			items = append(items, last)
		}
		if len(last) < len(tail) {
			rest = append([]phrase{tail[len(last):]}, rest...)
		}
		whole = len(last) == len(tail)
	}
	return items, rest, whole
}

// endsInPair is for "Al and Bo", but not "and are 10".
func (p phrase) endsInPair() bool {
	end := p[max(0, len(p)-3):]
	return slices.ContainsFunc(end, isJoiner) && !end.hasVerbBefore(len(end))
}

// endsInCount reports whether the last n tokens are a plural after a number or "different".
func (p phrase) endsInCount(n int) bool {
	before, last := p.at(len(p)-n-1), p.word(len(p)-1)
	return (before.tag == number || before.Word == "different") && stem(last) != last
}

// takePair reads "Nina and Paula" within the first piece.
func takePair(pieces []phrase, apart bool) (items, rest []phrase, whole bool) {
	piece := pieces[0]
	for i, t := range piece {
		if !isJoiner(t) || i == 0 || i == len(piece)-1 || piece[i-1].tag != content && piece[i-1].tag != number {
			continue
		}
		like := []phrase{piece[i-1 : i]}
		first, last := trailingItem(piece[:i], like, false), leadingItem(piece[i+1:], like, false)
		if len(first) > 0 && len(last) > 0 {
			if after := piece[i+1+len(last):]; len(after) > 0 {
				return []phrase{first, last}, append([]phrase{after}, pieces[1:]...), false
			}
			return []phrase{first, last}, pieces[1:], apart
		}
	}
	return nil, pieces[1:], false
}

// joinsAlike is for the end of "Al, Bo, Cy and Di, and their wives".
func joinsAlike(piece phrase, earlier []phrase) bool {
	at := slices.IndexFunc(piece, isJoiner)
	allNames := !slices.ContainsFunc(earlier, func(item phrase) bool { return !item[0].isCapitalized() })
	return piece.at(at-1).tag == number || allNames && piece.at(at-1).proper && piece.at(at+1).proper && piece[at].Text != "&"
}

// closesLater reports whether a later piece ends the list, so that "fish and chips" is one item.
func closesLater(pieces []phrase, apart bool) bool {
	for _, piece := range pieces {
		if isJoiner(piece[0]) {
			startsClause := len(piece) > 4 || piece.at(1).tag == verb || wordlist.List("their his her").Has(piece.word(1))
			return isItem(piece[1:], apart) && (apart || !startsClause) && cardinal(piece.word(1)) == 0
		}
		if !isItem(piece, apart) || piece.has("respectively order") {
			return false
		}
		if slices.ContainsFunc(piece, isJoiner) {
			return apart
		}
	}
	return false
}

func joinerAfterItem(piece phrase, apart bool) int {
	if at := slices.IndexFunc(piece, isJoiner); at > 0 && isItem(piece[:at], apart) {
		return at
	}
	return -1
}

// isItem reports whether p could be the whole of an item. A list that is set apart may have verb phrases.
func isItem(p phrase, apart bool) bool {
	if len(p) == 0 || len(p) > longestItem {
		return false
	}
	if len(p) == 1 && (len(p[0].Word) == 1 || p[0].Word == "one" || ordinal(p[0].Word) > 0 || apart && p[0].Word != "respectively") {
		return p[0].isWord()
	}
	if p[0].tag == preposition && !p[0].isCapitalized() || p[0].tag == conjunction || p.has("respectively necessarily order named called including namely variously") {
		return false
	}
	if !apart && len(p) > 1 && cardinal(p[0].Word) > 2 && !hasDigit(p[0].Word) && !p[0].proper && lexicon.UsualKinds(p[len(p)-1].Word)&lexicon.Person != 0 {
		// "four colleagues" leads up to their names.
		return false
	}
	if !apart && len(p) > 3 && p[0].Word == "the" && !p[1].proper && stem(p[1].Word) != p[1].Word && p[2].Word == "of" && !p[3].proper {
		// So does "the posts of clerk".
		return false
	}
	// "choosing from film", "wearing jerseys of black" and "taken by Hank" lead up to a list.
	if form, lemma := formOf(p[0].Word); !apart && lemma != "" && form >= ingForm && !p[0].proper && (p.at(1).tag == preposition || p[len(p)-1].tag == number && (len(p) == 2 || len(p) == 3 && !p[1].isWord()) || len(p) == 3 && p[1].tag == number || p[0].Word == "wearing" || p.word(2) == "of" && stem(p[1].Word) != p[1].Word && len(p) == 4) {
		return false
	}
	named := false
	for i, t := range p {
		// "a red one" is an item, but "one is red" and "dogs named Rex" are not.
		isSubject := t.tag == pronoun && (t.Word != "one" || i < len(p)-1 || i < 2)
		isPredicate := t.tag == auxiliary || t.tag == verb && !apart && i > 0 && (p[i-1].proper || p.at(i+1).proper)
		if !t.isCapitalized() && (isSubject || isPredicate) {
			return false
		}
		named = named || t.tag == content || t.tag == number || t.tag == verb
	}
	return named
}

func allProper(items []phrase) bool {
	return !slices.ContainsFunc(items, func(item phrase) bool {
		item = withoutArticle(item)
		return !item[0].isCapitalized() && !item[len(item)-1].proper
	})
}

func withoutArticle(p phrase) phrase {
	if len(p) > 1 && p[1].Word != "." && wordlist.List("a an the some his her their messrs mesdames").Has(p[0].Word) {
		return p[1:]
	}
	return p
}

// fits reports whether a token could be part of an item like the others. A unit fits only after its number.
func fits(t Token, others []phrase, after bool) bool {
	switch {
	case t.proper && after && !slices.ContainsFunc(others, func(other phrase) bool { return len(other) > 1 || other[0].tag != number }):
		return false
	case t.proper, t.tag == title, t.Hyphenated, t.tag == number && (!allProper(others) || others[0][len(others[0])-1].tag == number), wordlist.List("$ £ € % # * '").Has(t.Word):
		return true
	case slices.ContainsFunc(others, func(other phrase) bool { return len(other) > 1 && other[len(other)-1].Word == t.Word }):
		return true
	case allProper(others):
		// The full stop of an initial.
		return t.Word == "." && others[0].has(".")
	case others[0][0].tag == number || ordinal(others[0][0].Word) > 0:
		return t.tag == content && after || ordinal(t.Word) > 0 || t.Word == "one" || t.Word == "ground" && others[0][0].Word == "first" || wordlist.List("am pm noon midnight o'clock").Has(t.Word)
	case len(others[0]) == 1 && len(others[0][0].Word) == 1:
		return len(t.Word) == 1 && t.isWord()
	}
	return t.tag == content
}

// trailingItem takes the first item from the end of the words that introduce the list.
func trailingItem(p phrase, others []phrase, apart bool) phrase {
	intro := slices.IndexFunc(p, func(t Token) bool { return wordlist.List("either named called namely including are were").Has(t.Word) })
	if intro < 0 && len(p) > 3 && p[0].Word == "one" && p[1].Word == "each" && p[2].Word == "of" {
		return p[3:]
	}
	if apart && intro < 0 && len(others) > 0 && isItem(p, true) && (!allProper(others) || p[0].isCapitalized() || p[0].tag == determiner) {
		return p
	}
	// "walking a dog, washing windows and weeding"
	isGerund := func(t Token) bool {
		return strings.HasSuffix(t.Word, "ing") && lexicon.Classes(t.Word)&lexicon.Verb != 0
	}
	if at := len(p) - min(4, len(p)); len(others) > 1 && isGerund(others[0][0]) && isGerund(others[1][0]) && slices.ContainsFunc(p[at:], isGerund) {
		return p[at+slices.IndexFunc(p[at:], isGerund):]
	}
	start := len(p)
	for start > 0 && (fits(p[start-1], others, false) || start == len(p) && p[start-1].tag == verb && !allProper(others) ||
		start < len(p) && start > 1 && p[start-1].Word == "'s" && p[start-2].proper && allProper(others)) {
		start--
		// "In a country school Latin, algebra and ..."
		if start < len(p)-1 && p[start+1].proper && !p[start].proper && p[start].tag == content && lexicon.Classes(p[start].Word)&lexicon.Adjective == 0 {
			return p[start+1:]
		}
		// In "the colors red, blue and green", the plural introduces the list.
		if start < len(p)-1 && !p[start].proper && p[start].tag == content && stem(p[start].Word) != p[start].Word {
			return p[start+1:]
		}
		if len(others[0]) == 1 && (len(p[start].Word) == 1 && p[start].tag != number || p[start].tag == number && !wordlist.List("$ £ €").Has(p.word(start-1))) {
			break
		}
	}
	if start < len(p) && p[start].tag == number && others[0][0].tag == content {
		start++
	}
	return p[start:]
}

// leadingItem takes the last item from the start of the words that follow the last "and".
func leadingItem(p phrase, others []phrase, apart bool) phrase {
	runsOn := len(p) > 0 && allProper(others) && p.has("in") && !p[len(p)-1].proper
	if apart && isItem(p, true) && !runsOn {
		return p
	}
	if p.at(0).tag == preposition && articles.Has(p.word(1)) && len(others) > 1 && articles.Has(others[0][0].Word) {
		// "in the hall, the den and on the porch"
		p = p[1:]
	}
	start := len(p) - len(withoutArticle(p))
	end := start
	for ; end < len(p); end++ {
		t, next := p[end], p.at(end+1)
		loneVerb := end == start && t.tag == verb && !allProper(others) && !next.isWord()
		inName := end > start && (t.Word == "'s" && (end == len(p)-1 || next.proper) || t.Word == "of" && next.proper && p[end-1].proper)
		// "a pair of gloves."
		inMeasure := end > start && t.Word == "of" && next.tag == content && !next.proper && len(p) <= end+3 && !allProper(others) && p[start].tag == content
		if !fits(t, others, end > start) && !loneVerb && !inName && !inMeasure {
			break
		}
	}
	if end == start {
		return nil
	}
	return p[:end]
}
