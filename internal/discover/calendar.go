package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// holidays are the days that clues name in place of their months.
var holidays = [...]struct{ first, name, month string }{
	{"new", "new year", "January"}, {"valentine", "valentine", "February"}, {"patrick", "patrick 's day", "March"}, {"fool", "fool", "April"},
	{"independence", "independence day", "July"}, {"halloween", "halloween", "October"}, {"thanksgiving", "thanksgiving", "November"},
	{"christmas", "christmas", "December"},
}

// holidayAt returns the tokens and the month of a holiday whose name starts at i, or of "the sixth month".
func (p phrase) holidayAt(i int) (phrase, string) {
	if n := ordinal(p[i].Word); n > 0 && n <= 12 && p.word(i+1) == "month" {
		return p[i : i+2], capitalize(months.Nth(n))
	}
	if !p[i].proper {
		return nil, ""
	}
	for _, h := range holidays {
		for end := i + 1; stem(p[i].Word) == stem(h.first) && end <= min(i+3, len(p)); end++ {
			if p[i:end].spelled() != h.name {
				continue
			}
			for wordlist.List("'s day eve").Has(p.word(end)) {
				end++
			}
			return p[i:end], h.month
		}
	}
	return nil, ""
}

// addHolidays lets "born on Halloween" name October among months.
func (f *finder) addHolidays(groups []*group) {
	at := slices.IndexFunc(groups, func(g *group) bool { return g.most(months.Has) && !g.most(hasDigit) && g.name == "months" })
	for _, s := range f.sentences {
		for i := range s.phrase {
			name, month := s.holidayAt(i)
			if at < 0 || name == nil || s.part != inClue || !s.has("born birthday month") {
				continue
			}
			g := groups[at]
			known := slices.IndexFunc(g.options, func(o *option) bool { return o.label == month })
			if known < 0 && len(g.options) < f.size {
				known = len(g.options)
				g.addLabels([]string{month})
			}
			if known >= 0 {
				g.options[known].aliases = append(g.options[known].aliases, name.spelling())
			}
		}
	}
}

// namesMonths reports whether the clues name several months, for one of which a holiday may stand.
func (f *finder) namesMonths() bool {
	n := 0
	for _, s := range f.sentences {
		if s.part == inClue && slices.ContainsFunc(s.phrase, func(t Token) bool { return t.proper && months.Has(t.Word) }) {
			n++
		}
	}
	return n > 1
}

// completeWeek puts weekdays in order, and names the missing ones if the first and the last leave room for no others.
func (f *finder) completeWeek(g *group) {
	day := func(o *option) int { return weekdays.Place(stem(strings.ToLower(o.label))) }
	if slices.ContainsFunc(g.options, func(o *option) bool { return day(o) == 0 }) {
		return
	}
	slices.SortFunc(g.options, func(a, b *option) int { return day(a) - day(b) })
	first, last := day(g.options[0]), day(g.options[len(g.options)-1])
	const friday = 5
	if f.size == friday && last <= friday {
		first, last = 1, friday
	}
	if last-first+1 == f.size && len(g.options) < f.size {
		g.options = nil
		g.addLabels(calendarRun(weekdays, first, f.size))
	}
}
