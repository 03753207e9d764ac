package discover

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/nlp"
)

// evenWords say that the options between the ends of a range are evenly spaced.
const evenWords wordlist.List = `interval intervals increment increments apart every steps multiples hourly evenly`

func (p phrase) words() []string {
	words := make([]string, len(p))
	for i, t := range p {
		words[i] = t.Word
	}
	return words
}

// mayHaveRange keeps the search away from clues such as "Ann came between 2 and 5."
func (s *sentence) mayHaveRange() bool {
	return s.part != inClue || s.setting || s.opening || s.has("numbered ranging range ranged")
}

// rangeAt reads "Monday through Friday", "1 to 5" or "A-E" at i, and says where it ends.
func (p phrase) rangeAt(i int) (low, high phrase, end int) {
	if low = p.endOfRange(i); low == nil || p[i].declares {
		return nil, nil, 0
	}
	j := i + len(low)
	if p.word(j) == "(" {
		j += 1 + max(0, slices.IndexFunc(p[j:], func(t Token) bool { return t.Word == ")" }))
	}
	joined := p.at(j).Hyphenated
	for wordlist.List("to through thru - until till").Has(p.word(j)) || p.word(j) == "and" && p.word(i-1) == "between" {
		j, joined = j+1, true
	}
	if p.word(j) == "the" && ordinal(low[0].Word) > 0 {
		j++
	}
	if high = p.endOfRange(j); !joined || high == nil {
		return nil, nil, 0
	}
	return low, high, j + len(high)
}

// rangeLength is the number of days, months or places in the sentence's first range of them.
func (s *sentence) rangeLength() int {
	for i := 0; i < len(s.phrase) && s.mayHaveRange(); i++ {
		low, high, _ := s.rangeAt(i)
		if low == nil || !isDate(low[0].Word) && cardinal(low[0].Word)+ordinal(low[0].Word) != 1 && low[0].Text != "A" {
			continue
		}
		for size := 2; size <= largestCount; size++ {
			if rangeLabels(low, high, size, false) != nil {
				return size
			}
		}
	}
	return 0
}

// declareRanges makes a group of each range that has as many options as the puzzle has entities.
func (f *finder) declareRanges(s *sentence) {
	for i := 0; i < len(s.phrase) && s.mayHaveRange(); i++ {
		if labels := s.runFrom(i, f.size); labels != nil {
			f.markDeclared(s, s.phrase[i].Span)
			f.declareRange(s, i, Token{}, labels)
		}
		low, high, end := s.rangeAt(i)
		if low == nil {
			continue
		}
		if labels := rangeLabels(low, high, f.size, s.has(evenWords)); labels != nil {
			f.markDeclared(s, s.phrase[i:end].span())
			f.declareRange(s, i, s.at(end), labels)
		}
	}
}

// declareRange takes where the range starts, and the word after it.
func (f *finder) declareRange(s *sentence, start int, after Token, labels []string) {
	g, before := &group{origin: fromStory}, s.phrase[:start]
	if after.tag == content && !after.proper && (hasDigit(labels[0]) || ordinal(labels[0]) > 0) {
		g.addWord(map[bool]string{true: "age", false: stem(after.Word)}[stem(after.Word) == "year" && before.has("age ages aged old")])
	}
	g.addLabels(labels)
	// It is the floors that are numbered in "a warehouse, the floors being numbered 1 to 5".
	for i := len(before) - 1; i >= 0 && g.words == nil && before.has("numbered lettered"); i-- {
		if t := before[i]; t.tag == content && !t.proper && (stem(t.Word) != t.Word || placeNouns.Has(t.Word) && t.Word != "row" || before.word(i+2) == "lettered") {
			g.addWord(dictionaryForm(t.Word, lexicon.Noun))
		}
	}
	if slices.ContainsFunc(f.groups, func(old *group) bool { return old.isScale() && old.repeats(g) }) {
		return
	}
	if n := len(before); n > 3 && orderNouns.Has(before[n-4].Word) && before[n-3].Word == "in" {
		// "place in line (1 through 5)"
		before = slices.Concat(before[:n-3], before[n-1:])
	}
	f.nameFromIntroduction(g, before, false)
	if labels[0] == "first" && before[max(0, len(before)-3):].has("order") {
		g.name, g.words = "places", []string{"place"}
	}
	g.lettered = before.has("lettered labelled labeled marked")
	if slices.ContainsFunc(f.groups, func(old *group) bool { return old.name == g.name }) && before.has("numbered") {
		g.name = "positions"
	}
	if s.countsUpward() && !slices.Contains(g.words, "floor") {
		g.name = "levels"
		g.addWord("level")
	}
	g.position = labels[0] == "1" && (before.has("numbered") || slices.ContainsFunc(g.words, placeNouns.Has)) ||
		wordlist.List("numbers numbered lettered").Has(s.word(start-1)) && s.has("order row line left")
	f.groups = append(f.groups, g)
}

// repeats reports whether a range only tells again what a scale gives: it starts with one of its options, or has its name.
func (g *group) repeats(told *group) bool {
	start, _ := quantity.Read(told.options[0].tokens.words())
	return slices.ContainsFunc(g.options, func(o *option) bool {
		own, n := quantity.Read(o.tokens.words())
		return o.tokens.key() == told.options[0].tokens.key() || g.origin == fromList && n > 0 && own.Value == start.Value && start.Value != 0
	}) || g.origin == fromList && (told.countsFromOne() || slices.ContainsFunc(told.words, func(word string) bool { return slices.Contains(g.words, word) }))
}

// runFrom spells out "four consecutive days, starting on Tuesday" if i is at its first day or month.
func (p phrase) runFrom(i, size int) []string {
	if !isDate(p[i].Word) || !p.has("consecutive successive") || !p[max(0, i-3):i].has("starting beginning started began from") {
		return nil
	}
	if day := weekdays.Place(p[i].Word); day > 0 {
		return calendarRun(weekdays, day, size)
	}
	return calendarRun(months, months.Place(p[i].Word), size)
}

// calendarRun names size days or months from the first, or none if there are not so many.
func calendarRun(names wordlist.List, first, size int) []string {
	all := strings.Fields(string(names))
	if size > len(all) {
		return nil
	}
	labels := make([]string, size)
	for i := range labels {
		labels[i] = capitalize(all[(first-1+i)%len(all)])
	}
	return labels
}

// endOfRange returns the quantity or the single capital that starts at i.
func (p phrase) endOfRange(i int) phrase {
	if i >= len(p) {
		return nil
	}
	if t := p[i]; len(t.Text) == 1 && t.isCapitalized() {
		return p[i : i+1]
	}
	if t := p[i]; t.tag != number && t.Word != "one" && !isDate(t.Word) && ordinal(t.Word) == 0 && !wordlist.List("$ £ € noon").Has(t.Word) {
		return nil
	}
	if _, n := quantity.Read(p[i:min(i+5, len(p))].words()); n > 0 {
		if n > 1 && p[i+1].Hyphenated && p[i+1].tag == number && hasDigit(p[i].Word) {
			n = 1
		}
		return p[i : i+n]
	}
	return nil
}

// rangeLabels spells out a range if it has size options.
func rangeLabels(low, high phrase, size int, even bool) []string {
	from, _ := quantity.Read(low.words())
	to, _ := quantity.Read(high.words())
	if isLetter := func(p phrase) bool { return len(p[0].Text) == 1 && p[0].isCapitalized() }; isLetter(low) != isLetter(high) {
		return nil
	} else if isLetter(low) {
		from.Value, to.Value = float64(low[0].Text[0]), float64(high[0].Text[0])
		return spell(from.Value, to.Value, size, false, func(v float64) string { return string(rune(v)) })
	}
	named := func(names wordlist.List, length int) []string {
		if (int(to.Value-from.Value)+length)%length != size-1 {
			return nil
		}
		return calendarRun(names, int(from.Value), size)
	}
	switch {
	case from.Form == quantity.Weekday && to.Form == quantity.Weekday:
		return named(weekdays, 7)
	case from.Form == quantity.Month && to.Form == quantity.Month && len(low)+len(high) == 2:
		return named(months, 12)
	case from.Form == quantity.Date && months.Has(low[0].Word):
		return spell(from.Day, max(to.Day, float64(ordinal(high[0].Word)+cardinal(high[0].Word))), size, false,
			func(v float64) string { return fmt.Sprintf("%s %v", low[0].Text, v) })
	case from.Form == quantity.Clock && to.Form == quantity.Clock:
		return clockLabels(from, to, size, even)
	case from.Form == quantity.Ordinal && to.Form == quantity.Ordinal && to.Value <= 12 && from.Value > 0:
		return spell(from.Value, to.Value, size, false, func(v float64) string { return ordinals.Nth(int(v)) })
	case from.Form == quantity.Cardinal && to.Form == quantity.Cardinal:
		prefix, suffix := "", ""
		if !low[0].isWord() {
			prefix = low[0].Text
		}
		if high.has("%") {
			suffix = "%"
		}
		return spell(from.Value, to.Value, size, even, func(v float64) string { return prefix + strconv.FormatFloat(v, 'f', -1, 64) + suffix })
	}
	return nil
}

func clockLabels(from, to quantity.Quantity, size int, even bool) []string {
	if to.Value < from.Value {
		to.Value += 12 * 60
	}
	even = even || to.Value-from.Value == float64(60*(size-1)) || to.Value-from.Value == float64(30*(size-1))
	return spell(from.Value, to.Value, size, even, func(v float64) string {
		hour, half := int(v)/60, ""
		if !from.Loose {
			half = []string{" am", " pm"}[hour/12%2]
		}
		return fmt.Sprintf("%d:%02d%s", (hour+11)%12+1, int(v)%60, half)
	})
}

// spell names the values from low to high in steps of one, or in any whole step if even is set.
func spell(low, high float64, size int, even bool, name func(float64) string) []string {
	step := (high - low) / float64(size-1)
	if step != 1 && (!even || step < 1 || step != float64(int(step))) {
		return nil
	}
	labels := make([]string, size)
	for i := range labels {
		labels[i] = name(low + step*float64(i))
	}
	return labels
}

func capitalize(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// addLabels adds options that the text implies but does not spell.
func (g *group) addLabels(labels []string) {
	for _, label := range labels {
		var tokens phrase
		for word := range strings.FieldsSeq(strings.NewReplacer("$", "$ ", "%", " %").Replace(label)) {
			tokens = append(tokens, Token{Token: nlp.Token{Text: word, Word: strings.ToLower(word)}})
		}
		g.add(label, tokens)
	}
}
