package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// certain reports whether the enumeration is surely of options, whatever the size.
func (e *enumeration) certain() bool {
	if e.headings {
		return false
	}
	if e.isCountedInOpening() || e.spread && e.sentence.inProse && e.sentence.word(0) == "one" && 2*e.mentioned > len(e.items) {
		return true
	}
	if before := e.before(); e.sentence.part == inClue && !e.uniform() {
		// "There are three boxes: ..." declares, whereas "The three boys are: ..." may be a clue.
		return e.apart && e.mentioned > 1 && slices.ContainsFunc(before, func(t Token) bool { return cardinal(t.Word) == len(e.items) }) &&
			!beForms.Has(before.word(len(before)-2)) && !before.has("the all by") || e.apart && e.mentioned > 1 && (e.sentence.setting || before.has("each"))
	}
	introduced := e.apart || e.sentence.part != inClue || e.sentence.setting || e.introduced() ||
		e.opensText()
	return introduced && (2*e.mentioned >= len(e.items) || e.apart && e.mentioned > 0)
}

// isCountedInOpening is for either list of "He left his mill, his farm and his books to his three sons, Al, Bo and Cy."
func (e *enumeration) isCountedInOpening() bool {
	s := e.sentence
	if !s.opening || !s.inProse || len(e.items) < 3 || 2*e.mentioned < len(e.items) || s.has("not neither nor than different") || slices.ContainsFunc(e.items, func(item phrase) bool { return len(item) > 2 }) {
		return false
	}
	for i := range s.phrase {
		if s.countAt(i) == len(e.items) {
			return allProper(e.items) || !slices.ContainsFunc(e.items, func(item phrase) bool { return item[len(item)-1].proper })
		}
	}
	return false
}

// hasLeadIn is for a first item that only leads up to the others: "The pets, a cat, ...", "On a train, the driver, ...".
func (e *enumeration) hasLeadIn() bool {
	before, first := e.before(), e.items[0]
	isPlural := func(item phrase) bool { return stem(item[len(item)-1].Word) != item[len(item)-1].Word }
	switch rest := (&enumeration{items: e.items[1:]}); {
	case e.apart:
		return false
	case rest.ofNumbers():
		return !e.ofNumbers()
	case allProper(e.items):
		// "members of the Chess Club, Dobbs, ..."
		return before.word(len(before)-1) == "the" && !slices.ContainsFunc(rest.items, func(item phrase) bool { return len(item) >= len(first) })
	}
	return len(before) > 0 && len(before) < 4 && before[0].tag == preposition || isPlural(first) && !slices.ContainsFunc(e.items[1:], isPlural)
}

// mayBePart is for "two boys, Dan and Eric" and "the men played the butler and the cook", which another list may complete.
func (e *enumeration) mayBePart() bool {
	before := e.before()
	if !allProper(e.items) {
		return e.mentioned > 0 && e.sex() != lexicon.Unknown
	}
	return e.mentioned > 0 || slices.ContainsFunc(before[max(0, len(before)-4):], func(t Token) bool { return cardinal(t.Word) == len(e.items) })
}

// opensText is for a list on a line of its own, or one with which a puzzle in running prose begins.
func (e *enumeration) opensText() bool {
	s := e.sentence
	return s.opening && (len(e.before()) == 0 || len(e.before()) < 3 && wordlist.List("messrs mesdames").Has(s.word(0))) && (!s.hasVerbBefore(len(s.phrase)) || s.inProse && len(e.items) > 2 && !s.has("not never neither nor than"))
}

// before returns the words of the sentence that come before the list.
func (e *enumeration) before() phrase {
	at := slices.IndexFunc(e.sentence.phrase, func(t Token) bool { return t.Span.Start >= e.items[0][0].Span.Start })
	return e.sentence.phrase[:at]
}

// introduced is for "the names are ...", "in some order" and the like.
func (e *enumeration) introduced() bool {
	before := e.before()
	return (before[max(0, len(before)-7):].has("are were named called namely include included :") || before.word(0) == "they" && e.sentence.opening) && !before.has("not neither nor than") ||
		e.sentence.has("necessarily respectively order") && !e.sentence.has("between")
}

// uniform reports whether the items are alike, unlike "Ann, Mr. Lee, the baker and Tom's wife".
func (e *enumeration) uniform() bool {
	if before := e.before(); e.sentence.part == inClue && e.saidToDiffer() && before.has("who that whose") {
		return false
	}
	shared := ^lexicon.Kind(0)
	titled, bare, numbers, firstNames := 0, 0, 0, 0
	for i, item := range e.items {
		named := withoutArticle(item)
		if item.has("who whose that with from") || len(item) > 4 {
			return false
		}
		shared &= lexicon.Kinds(named[len(named)-1].Word) &^ (lexicon.Proper | lexicon.Person)
		switch {
		case item[0].tag == title:
			titled++
		case slices.ContainsFunc(item, func(t Token) bool { return t.tag == number }):
			numbers++
		case len(item) == len(named) && (i > 0 || len(e.items[1]) == len(withoutArticle(e.items[1])) || !articles.Has(e.sentence.word(len(e.before())-1))):
			bare++
			if isFirstName(item[0].Word) && item[0].proper {
				firstNames++
			}
		}
	}
	n := len(e.items)
	opening := (e.sentence.setting || e.sentence.opening) && !e.saidToDiffer()
	return titled == n || numbers == n || shared != 0 && titled == 0 || firstNames == n || opening && (bare+titled == n || bare == 0) ||
		bare == n && firstNames == 0 && e.introduced() || e.definesPlural()
}

// saidToDiffer is for the clue "Ann, the baker and the Finn are three different people."
func (e *enumeration) saidToDiffer() bool {
	for i, t := range e.sentence.phrase {
		if t.Word == "different" && e.sentence.phrase[max(0, i-3):i].has("are were") {
			return true
		}
	}
	return false
}

// definesPlural is for "The toys are ...", which lists them, unlike "The four children are ...", which may be a clue.
func (e *enumeration) definesPlural() bool {
	before := e.before()
	be := slices.IndexFunc(before, func(t Token) bool { return t.Word == "are" || t.Word == "were" })
	return be > 0 && be < 5 && len(before)-be < 4 && !anybody.Has(stem(before[be-1].Word)) && !before.has("not neither") &&
		!slices.ContainsFunc(before, func(t Token) bool { return t.tag == number || t.proper }) &&
		!slices.ContainsFunc(e.items, func(item phrase) bool {
			return withoutArticle(item)[0].proper != withoutArticle(e.items[0])[0].proper || item.has("'s")
		})
}

// namesHeadings reports whether the list is of what each entity has, or of what is asked for.
func (e *enumeration) namesHeadings() bool {
	before := e.before()
	last, nextToLast := before.word(len(before)-1), before.word(len(before)-2)
	requested, inQuestion := before.has(requestWords), e.sentence.part == inQuestion
	switch {
	case len(e.items) == 2 && len(e.items[1]) == 2 && e.items[1][0].tag == number && (anybody.Has(e.items[1][1].Word) || anybody.Has(stem(e.items[1][1].Word))):
		// "three women and two men"
		return true
	case allProper(e.items) && !requested, e.ofNumbers():
		return false
	case slices.ContainsFunc(e.items, func(item phrase) bool { return item.has("each different favorite favourite certain name names their") }):
		return true
	case last == "same":
		return true
	case last == ":":
		if !wordlist.List("determine categories characteristics attributes").Has(nextToLast) {
			return false
		}
	case wordlist.List("( - either namely are were").Has(last), allProper(e.items), articles.Has(last) && nextToLast == "(":
		return false
	}
	spread := before.has(spreadWords) && !wordlist.List("from among between").Has(last)
	seldomNamed := 2*e.mentioned <= len(e.items)
	eachHas := before.has("each") && (haveForms.Has(last) || haveForms.Has(nextToLast) || requested)
	return eachHas || inQuestion && !e.apart && !e.introduced() || seldomNamed && (requested || inQuestion || spread)
}

// ofNumbers reports whether every item has a number or a date.
func (e *enumeration) ofNumbers() bool {
	return !slices.ContainsFunc(e.items, func(item phrase) bool {
		return !slices.ContainsFunc(item, func(t Token) bool {
			return t.tag == number || isDate(t.Word) || ordinal(t.Word) > 0 || wordlist.List("noon midday midnight").Has(t.Word)
		})
	})
}
