package discover

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// enumerations finds every list in running text, and how much of each the other sentences name.
func (f *finder) enumerations() []*enumeration {
	users := map[string][]*sentence{}
	for _, s := range f.sentences {
		for _, t := range s.phrase {
			if key := stem(t.Word); !s.setting && t.isWord() && t.names == nil && len(users[key]) < 2 && !slices.Contains(users[key], s) {
				users[key] = append(users[key], s)
			}
		}
	}
	var all []*enumeration
	for _, s := range f.sentences {
		for _, e := range findEnumerations(s) {
			if first := f.itemBefore(e); first != nil {
				e.items = append([]phrase{first}, e.items...)
			}
			used := func(word string) bool {
				return slices.ContainsFunc(users[stem(word)], func(user *sentence) bool { return user != s })
			}
			for _, item := range trimShared(e.items) {
				if slices.ContainsFunc(item, func(t Token) bool {
					return (t.tag >= verb || len(item) == 1) && (used(t.Word) || slices.ContainsFunc(lexicon.Related(t.Word), used))
				}) {
					e.mentioned++
				}
			}
			e.headings = e.namesHeadings()
			all = append(all, e)
		}
	}
	return all
}

// itemBefore finds an item that stands apart from its list, or returns nil: the aunt of "One is her aunt,
// and the others are ...", or the host of "Kay invited four friends (...)" if the story then counts five.
func (f *finder) itemBefore(e *enumeration) phrase {
	before := e.before()
	if others := slices.IndexFunc(before, func(t Token) bool { return t.Word == "others" }); others > 4 && before[0].Word == "one" && beForms.Has(before.word(others+1)) && len(before) < others+4 {
		lead := splitAt(before[:others-1], ", ; and")
		if item := trailingItem(lead[0], e.items, false); len(lead) == 1 && len(item) > 0 {
			return item
		}
	}
	countsOneMore := func(s *sentence) bool {
		return s.setting && slices.ContainsFunc(s.phrase, func(t Token) bool { return s.word(s.index(t)-1) == "the" && s.countAt(s.index(t)) == len(e.items)+1 })
	}
	if len(before) > 2 && isFirstName(before[0].Word) && before[1].tag == verb && e.apart && allProper(e.items) && slices.ContainsFunc(f.sentences, countsOneMore) {
		return before[:1]
	}
	return nil
}

// trimShared drops articles, and the noun that ends every item: "a red book, a blue book".
func trimShared(items []phrase) []phrase {
	trimmed := make([]phrase, len(items))
	for i, item := range items {
		if trimmed[i] = item; !item[0].isCapitalized() || i == 0 && (!item.at(1).proper || wordlist.List("messrs mesdames").Has(item[0].Word)) {
			trimmed[i] = withoutArticle(item)
		}
	}
	// "painted red, green and blue"
	if first := trimmed[0]; len(first) > 1 && first[0].tag == verb && len(items) > 2 && len(trimmed[1]) == len(first)-1 &&
		(lexicon.Kinds(first[1].Word)&lexicon.Kinds(trimmed[1][0].Word)&notableKinds != 0 || trimmed[1][len(trimmed[1])-1].tag == number) {
		trimmed[0] = first[1:]
	}
	// The unit of "1, 1 1/2 or 2 acres" belongs to them all.
	isWord := func(t Token) bool { return t.tag == content }
	last := trimmed[len(items)-1]
	if unit := slices.IndexFunc(last, isWord); unit > 0 && last[0].tag == number && !slices.ContainsFunc(slices.Concat(trimmed[:len(items)-1]...), isWord) &&
		!wordlist.List("am pm").Has(last[unit].Word) {
		trimmed[len(items)-1] = last[:unit]
		return trimmed
	}
	// The noun of "red, blue and black jackets" belongs to them all.
	if len(items) > 2 && len(last) > 1 && sharesLastNoun(trimmed[:len(items)-1], last) {
		trimmed[len(items)-1] = last[:len(trimmed[0])]
		return trimmed
	}
	for !slices.ContainsFunc(trimmed, func(item phrase) bool {
		last := item[len(item)-1]
		isNoun := (last.tag == content || last.Word == "one") && !last.proper && !last.Hyphenated
		return len(item) < 2 || !isNoun || last.Word != trimmed[0][len(trimmed[0])-1].Word || item[len(item)-2].tag == number
	}) {
		for i, item := range trimmed {
			trimmed[i] = item[:len(item)-1]
		}
	}
	return trimmed
}

func sharesLastNoun(others []phrase, last phrase) bool {
	n := len(others[0])
	if len(last) <= n || last[n].tag != content || last[n].proper || last[n].Hyphenated {
		return false
	}
	kinds := lexicon.Kinds(last[n-1].Word) & (notableKinds | lexicon.Proper)
	for _, other := range others {
		if len(other) != n {
			return false
		}
		kinds &= lexicon.Kinds(other[n-1].Word)
	}
	return last[n-1].tag == number || ordinal(last[n-1].Word) > 0 || last[n-1].proper ||
		kinds != 0 && lexicon.Classes(last.spelled()) == 0 && (kinds&lexicon.Colour != 0 || stem(last[n].Word) != last[n].Word)
}

// declaredGroups makes a group of each enumeration and range that has as many options as the puzzle has entities.
func (f *finder) declaredGroups(all []*enumeration) {
	for i := 0; i < len(all); i++ {
		e, parts := all[i], all[i:i+1]
		if len(e.items) != f.size && len(e.finer) == f.size {
			e.items = e.finer
		}
		if len(e.items) == f.size+1 && e.hasLeadIn() {
			e.items, e.mentioned = e.items[1:], min(e.mentioned, f.size)
			e.headings = e.namesHeadings()
		}
		if len(e.items) < f.size {
			parts = f.completing(all[i:])
		} else if len(e.items) > f.size || !f.accepts(e) {
			continue
		}
		if parts != nil {
			f.declare(parts)
			i += len(parts) - 1
		}
	}
	for _, s := range f.sentences {
		f.declareRanges(s)
	}
}

// accepts judges an enumeration that has the right length.
func (f *finder) accepts(e *enumeration) bool {
	if f.size == 2 && !e.apart && !e.sentence.setting {
		return false
	}
	listed := 0
	for _, item := range e.items {
		if slices.ContainsFunc(item, func(t Token) bool { return t.names != nil || t.Word == "etc" }) {
			listed++
		}
	}
	if 2*listed >= f.size {
		return false
	}
	if e.certain() {
		return true
	}
	numbers := e.ofNumbers()
	s := e.sentence
	mayDeclare := s.part != inClue || (s.opening || numbers && s.mentions() == 0 && !s.has("not neither")) && e.uniform()
	return !e.headings && mayDeclare &&
		(numbers || len(f.Lists) == 0 && (e.apart || e.mentioned > 0 && (allProper(e.items) || e.introduced() || (s.inStory() || 2*e.mentioned > len(e.items)) && e.uniform())))
}

// completing returns the short lists that make up one: "three boys (Al, Bo and Cy) and two girls (Di and Eve)".
func (f *finder) completing(all []*enumeration) []*enumeration {
	total := 0
	for i, e := range all {
		near := e.sentence == all[0].sentence || i == 1 && e.sex() != all[0].sex()
		isClue := e.sentence.part == inClue && !e.sentence.setting && !e.sentence.opening
		if e.headings || !near || isClue || !e.apart && !e.mayBePart() {
			return nil
		}
		if total += len(e.items); total == f.size {
			return all[:i+1]
		}
	}
	return nil
}

// sex is that of the nearest noun for people before the list.
func (e *enumeration) sex() lexicon.Sex {
	before := e.before()
	if !allProper(e.items) {
		// "The women played a maid and a nun"
		if verb := before.beforeDeterminers(len(before)); before.at(verb).isVerbal() && wordlist.List("men women boys girls ladies").Has(before.word(verb-1)) {
			return lexicon.SexOfWord(before[verb-1].Word)
		}
		return lexicon.Unknown
	}
	if wordlist.List("or and").Has(before.word(len(before)-3)) && lexicon.SexOfWord(before.word(len(before)-4)) != lexicon.Unknown {
		return lexicon.Unknown
	}
	for i := len(before) - 1; i >= max(0, len(before)-6); i-- {
		t := before[i]
		if t.tag == content && !t.proper && !wordlist.List("name first given").Has(stem(t.Word)) {
			return lexicon.SexOfWord(t.Word)
		}
		if t.tag == verb && !wordlist.List("named called").Has(t.Word) || t.proper {
			break
		}
	}
	return lexicon.Unknown
}

// numbering gives the labels of "numbered 1, 2, 3 and 4" and where they start, or else nil.
func (e *enumeration) numbering() (labels []string, start int) {
	for i, item := range e.items {
		last := item[len(item)-1]
		if last.Word != strconv.Itoa(i+1) {
			return nil, 0
		}
		labels = append(labels, last.Word)
	}
	start = e.sentence.index(e.items[0][len(e.items[0])-1])
	if e.sentence.word(start-1) != "numbered" {
		return nil, 0
	}
	return labels, start
}

func (f *finder) declare(parts []*enumeration) {
	if labels, start := parts[0].numbering(); len(labels) == f.size {
		f.markDeclared(parts[0].sentence, slices.Concat(parts[0].items...).span())
		f.declareRange(parts[0].sentence, start, Token{}, labels)
		return
	}
	g := &group{origin: fromStory}
	seen := map[string]bool{}
	for _, e := range parts {
		for i, item := range trimShared(e.items) {
			if seen[item.key()] {
				return
			}
			seen[item.key()] = true
			o := g.add(item.spelling(), item)
			if o.sex = e.sentence.sexOfItem(item); o.sex == lexicon.Unknown {
				o.sex = e.sex()
			}
			if last := e.items[i][len(e.items[i])-1]; last.Span != item[len(item)-1].Span && last.Word != "one" {
				g.addWord(cmp.Or(map[string]string{"old": "age"}[last.Word], stem(last.Word)))
			}
		}
	}
	repeated := slices.IndexFunc(f.groups, func(old *group) bool {
		same := 0
		for _, o := range old.options {
			// "The Foxes" are "Fox".
			if key := o.tokens.key(); seen[key] || seen[key+"e"] || seen[key+"se"] || seen[strings.TrimSuffix(key, "e")] || seen[strings.TrimSuffix(key, "se")] {
				same++
			}
		}
		// Hats and scarves may come in the same colours.
		return 2*same > f.size && (old.origin == fromList || !parts[0].apart || !old.isOfKind(lexicon.Colour) && !old.isScale())
	})
	for _, e := range parts {
		last := e.items[len(e.items)-1]
		f.markDeclared(e.sentence, model.Span{Start: e.items[0][0].Span.Start, End: last[len(last)-1].Span.End})
	}
	if last := parts[0].items[len(parts[0].items)-1]; parts[0].countsTurns() {
		// "the first, second, third and fourth grades"
		if noun := parts[0].sentence.at(parts[0].sentence.index(last[len(last)-1]) + 1); noun.isWord() && !noun.proper && stem(noun.Word) != noun.Word && !isFunctionWord(noun.Word) && lexicon.Classes(noun.Word)&lexicon.Noun != 0 {
			g.addWord(stem(noun.Word))
		}
	}
	if slices.Contains(g.words, "o'clock") {
		// Without their unit, the numbers would not be read as times.
		for _, o := range g.options {
			o.label += " o'clock"
		}
	}
	before := parts[0].before()
	if lead := parts[0].items[0][0]; wordlist.List("messrs mesdames").Has(lead.Word) {
		before = append(slices.Clip(before), lead)
	}
	f.nameFromIntroduction(g, before, len(parts) > 1)
	if repeated < 0 {
		f.groups = append(f.groups, g)
	} else if old := f.groups[repeated]; old.origin != fromList && g.name == "last names" {
		f.groups[repeated] = g
	}
}

// sexOfItem reads the title of "Mrs. Lee" or the mark of "Kim (F)".
func (p phrase) sexOfItem(item phrase) lexicon.Sex {
	if item[0].tag == title {
		return lexicon.SexOfWord(item[0].Word)
	}
	at := p.index(item[len(item)-1])
	if p.word(at+1) != "(" || p.word(at+3) != ")" {
		return lexicon.Unknown
	}
	return map[string]lexicon.Sex{"m": lexicon.Male, "f": lexicon.Female}[p.word(at+2)] | lexicon.SexOfWord(p.word(at+2))
}

func (f *finder) markDeclared(s *sentence, span model.Span) {
	for i, t := range s.phrase {
		if t.Span.Start >= span.Start && t.Span.End <= span.End {
			s.phrase[i].declares = true
		}
	}
}

// declarations returns the stretches that only declare options or the size:
// the whole sentence, unless it goes on to say something of one option.
func (f *finder) declarations(named map[model.Span]use) []model.Span {
	var spans []model.Span
	for _, s := range f.sentences {
		if !s.setting && s.part != inStory && !slices.ContainsFunc(s.phrase, func(t Token) bool { return t.declares }) {
			continue
		}
		var own []model.Span
		saysMore, letsOn := false, false
		for i, t := range s.phrase {
			switch {
			case !t.declares:
				saysMore = saysMore || t.names != nil && !t.inPart || named[t.Span] == inEarnest
				letsOn = letsOn || named[t.Span] == inPassing
			case s.at(i - 1).declares:
				own[len(own)-1].End = t.Span.End
			default:
				own = append(own, t.Span)
			}
		}
		switch {
		case s.part == inQuestion, saysMore:
			spans = append(spans, own...)
		case (len(own) > 0 || letsOn) && !s.ordersItsList(), s.setting && s.onlyCounts(f.size):
			spans = append(spans, s.span())
		}
	}
	return spans
}

// ordersItsList is for "Al, Bo and Cy finished in that order", which is a clue.
func (s *sentence) ordersItsList() bool {
	denied := s.has("not necessarily no some another irrespective")
	for i, t := range s.phrase {
		if !denied && (t.Word == "respectively" || t.Word == "order" && wordlist.List("that this").Has(s.word(i-1))) {
			return true
		}
	}
	return false
}

// onlyCounts is for "There are five houses in a row."
func (s *sentence) onlyCounts(size int) bool {
	counts := false
	for i, t := range s.phrase {
		switch {
		case s.countAt(i) == size:
			counts = true
		case t.tag == number && t.Word != "1" && cardinal(t.Word) != size,
			t.tag == logic && !spreadWords.Has(t.Word) && !wordlist.List("left right first certain next other").Has(t.Word):
			return false
		}
	}
	return counts
}
