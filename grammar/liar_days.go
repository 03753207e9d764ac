package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

var weekdays = strings.Fields("Monday Tuesday Wednesday Thursday Friday Saturday Sunday")

// weekdayOf gives the place in the week of "monday" or "mondays", or -1.
func weekdayOf(word string) int {
	return slices.IndexFunc(weekdays, func(name string) bool { return strings.EqualFold(name, strings.TrimSuffix(word, "s")) })
}

func dayAt(l *labeller, i int) *symbol {
	day := weekdayOf(l.words[i])
	if day < 0 {
		return nil
	}
	s := l.symbol(kDays, "", i, 1)
	s.match.Options = []model.Ref{{Option: day}}
	return s
}

// joinDays makes one symbol of "Monday, Tuesday or Friday" and of "Monday to Wednesday".
// The options of a symbol for days are only their places in the week.
func joinDays(symbols []*symbol) []*symbol {
	var out []*symbol
	last := -1
	for i, s := range symbols {
		if days, ok := map[string][]int{"weekday": {0, 1, 2, 3, 4}, "weekend": {5, 6}}[s.sense]; ok && s.is(kDays) {
			for _, day := range days {
				s.match.Options = append(s.match.Options, model.Ref{Option: day})
			}
		}
		if !s.is(kDays) {
			out = append(out, s)
			continue
		}
		link, ok := dayLink(out[last+1:])
		if last < 0 || !ok || link != "to" && opensRule(symbols[:i], symbols[i+1:], out[last+1:]) {
			last, out = len(out), append(out, s)
			continue
		}
		days := out[last]
		for day := (days.match.Options[len(days.match.Options)-1].Option + 1) % 7; link == "to" && day != s.match.Options[0].Option; day = (day + 1) % 7 {
			days.match.Options = append(days.match.Options, model.Ref{Option: day})
		}
		days.match.Options, days.marker = append(days.match.Options, s.match.Options...), link
		days.tokens, days.to, out = slices.Concat(days.tokens, s.tokens), s.to, out[:last+1]
	}
	return out
}

// opensRule tells the second day of "lies on Monday, and on Friday he is truthful" from one more of a list.
func opensRule(before, after, between []*symbol) bool {
	verdict := slices.IndexFunc(after, func(s *symbol) bool { return s.is(kVerdict) })
	return contains(before, kVerdict) && containsWord(between, "on") && verdict >= 0 &&
		!slices.ContainsFunc(after[:verdict], func(s *symbol) bool { return s.is(kStop, kOtherwise) }) &&
		!slices.ContainsFunc(after[:verdict], func(s *symbol) bool {
			i := slices.Index(after, s)
			return s.is(kBreak) && !symbolAt(after, i+1).is(kDays)
		})
}

// dayLink reads the words between two days as "and", "or" or "to".
func dayLink(between []*symbol) (link string, ok bool) {
	for _, s := range between {
		switch word := s.last(); word {
		case "to", "through", "until", "till", "-":
			link = "to"
		case "and", "or":
			link = word
		case "nor":
			link = "or"
		case ",", "on", "a", "every", "the":
		default:
			return "", false
		}
	}
	if len(between) == 0 {
		link = "to"
	}
	return link, true
}

func namesDay(s *symbol, day int) bool {
	return slices.Contains(s.match.Options, model.Ref{Option: day})
}

// daysOff gives how many days from today some words point to.
func daysOff(when *symbol) int {
	if when == nil {
		return 0
	}
	n := int(when.number) % 7
	if off, ok := map[string]int{"#": n, "-#": -n, "#+1": n + 1, "-#-1": -n - 1}[when.sense]; ok {
		return off
	}
	off, _ := strconv.Atoi(when.sense)
	return off
}

func shiftBy(off int) func(int) int { return func(day int) int { return (day + off + 14) % 7 } }

// onDays says something of the day or days that some words point to. shift takes today to such a day.
func (m *meaning) onDays(when *symbol, f func(shift func(int) int) model.Formula) model.Formula {
	if !when.is(kDays) {
		if daysOff(when) != 0 {
			m.use(cOtherDay)
		}
		return f(shiftBy(daysOff(when)))
	}
	var each []model.Formula
	for _, day := range when.match.Options {
		each = append(each, f(func(int) int { return day.Option }))
	}
	if when.marker == "or" {
		return model.Or(each...)
	}
	return model.And(each...)
}

// isDay is "is Monday or Friday", said of today, yesterday or some such day.
func (m *meaning) isDay(days, when *symbol) property {
	return func(x entity) model.Formula {
		if m.hearing.day == 0 || x.ref != model.Whole || when.is(kDays) || days.marker == "and" {
			m.refuse(days, `Say "Today is Monday" or "Yesterday was Friday or Saturday".`)
			return model.True()
		}
		return m.onDays(when, func(shift func(int) int) model.Formula {
			return m.hearing.anyOf(0, m.hearing.day, func(today int) bool { return namesDay(days, shift(today)) })
		})
	}
}
