package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// offsetWords follow a number that is a difference and not an option.
const offsetWords wordlist.List = `more less fewer than before after between away apart ahead behind above below earlier later times down up over short`

// amountAt takes a number, a time or a date. One that is an offset, a count or a place has no value.
func (f *finder) amountAt(s *sentence, start int) *sighting {
	t := s.phrase[start]
	isDay := months.Has(t.Word) && t.proper && hasDigit(s.word(start+1))
	if t.tag != number && !isDay && !wordlist.List("$ £ € noon midnight").Has(t.Word) {
		return nil
	}
	q, n := quantity.Read(s.phrase[start:min(start+6, len(s.phrase))].words())
	// A hyphen may have been typed with a space after it: "5- mile".
	if s.word(start+1) == "-" && s.joinsWords(start+1) {
		n, q.Unit = 3, quantity.UnitOf(s.word(start+2))
	}
	end := min(start+max(n, 1), len(s.phrase))
	found := &sighting{sentence: s, start: start, amount: true, value: s.phrase[start:end]}
	for s.at(end).tag == content && !s.at(end).proper && s.word(end) != "short" || s.at(end).Hyphenated {
		end++
	}
	found.end = end
	switch {
	case found.isOffset(q), found.isCount(), found.isPlace(q, f.size):
		found.value = nil
	case found.chunk().has("old") || wordlist.List("aged age").Has(s.word(start-1)) || end == start+1 && found.followsPerson() && f.says("old older younger age ages oldest youngest"):
		digits := 1
		for s.at(start+digits).tag == number || s.word(start+digits) == "one" {
			digits++
		}
		found.head, found.value = "age", s.phrase[start:min(start+digits, end)]
	default:
		found.head = found.measure(q)
	}
	return found
}

// followsPerson is for "Ann is 12" and "who is not 12".
func (s *sighting) followsPerson() bool {
	p := s.sentence
	be := p.beforeDeterminers(s.start)
	return beForms.Has(p.word(be)) && p.word(s.start-1) != "the" && (p.at(be-1).proper || wordlist.List("who he she").Has(p.word(be-1))) && cardinal(p.word(s.start)) > 0 && cardinal(p.word(s.start)) < 120
}

// isOffset is for "two years older", "by $5" and "three seats to the left".
func (s *sighting) isOffset(q quantity.Quantity) bool {
	p := s.sentence
	next := p.at(s.end)
	if wordlist.List("by least most than within").Has(p.word(s.start-1)) || next.tag == logic && strings.HasSuffix(next.Word, "er") {
		return true
	}
	if next.Word == "away" && q.Unit != "" && s.sentence.word(s.end+1) != "from" {
		// "150 miles away"
		return false
	}
	isSteps := (next.Word == "to" || next.Word == "from") && placeNouns.Has(stem(p.word(s.end-1)))
	return q.Form == quantity.Cardinal && !s.chunk().has("old") && (isSteps || offsetWords.Has(next.Word))
}

// isCount is for "no two" and "the five friends".
func (s *sighting) isCount() bool {
	p, before := s.sentence, s.sentence.word(s.start-1)
	return wordlist.List("no all other").Has(before) || p.countAt(s.start) > 0 && (p.setting || p.word(s.start-2) == "there" || before == "the" && !hasDigit(p.word(s.start)) && p.at(s.start).isWord())
}

// isPlace is for the small numbers of "house 2", "clue 3" and "two of them".
func (s *sighting) isPlace(q quantity.Quantity, size int) bool {
	p, before := s.sentence, s.sentence.at(s.start-1)
	if q.Form != quantity.Cardinal || q.Unit != "" || q.Value > float64(max(size, 3)) {
		return false
	}
	return p.word(s.end) == "of" || before.tag == content || placeNouns.Has(stem(before.Word)) || placeNouns.Has(stem(p.word(s.start+1))) ||
		wordlist.List("# and or").Has(before.Word)
}

// measure says what a number is of: its unit, or else the noun after or before it.
func (s *sighting) measure(q quantity.Quantity) string {
	p := s.sentence
	after, before, last := s.start+len(s.value), p.at(s.start-1), p.word(s.end-1)
	switch {
	case q.Form == quantity.Clock:
		return "time"
	case q.Form == quantity.Date:
		return "date"
	case q.Unit != "":
		return q.Unit
	case q.Value > 1000 && q.Value < 2200 && len(s.value[0].Text) == 4 && stem(last) == last:
		return "year"
	case after < s.end && !anybody.Has(p.word(after)):
		return stem(p.word(after))
	case before.tag == content && !before.proper && before.Word != "number":
		return stem(before.Word)
	}
	return ""
}

// hasAmount is for "fifteen lessons", where 15 is an option that is already known.
func (f *finder) hasAmount(p phrase) bool {
	q, _ := quantity.Read(p.words())
	return !hasDigit(p.spelled()) && slices.ContainsFunc(f.groups, func(g *group) bool {
		return !g.position && slices.ContainsFunc(g.options, func(o *option) bool {
			own, n := quantity.Read(o.tokens.words())
			return n > 0 && own.Value == q.Value
		})
	})
}
