package quantity

import (
	"math"
	"slices"
	"strings"
)

// Scale is the order that a category's options lie in.
type Scale struct {
	Dimension Dimension
	Form      Form
	// Unit is the standard name of what the values count, or empty.
	Unit string
	// Values has a number for each option, and NaN for one that has no label.
	Values []float64
	// Quantities has each option as its label gives it. It is nil for a series
	// of words such as small, medium and large.
	Quantities []Quantity
	// Affixes are the words around the number in the labels: "chapter", "wins".
	Affixes []string
}

// ScaleOf finds the scale of a category from the plain words of its heading
// and labels. An option that is never named has no words.
func ScaleOf(heading []string, labels [][]string) (Scale, bool) {
	if slices.ContainsFunc(heading, func(word string) bool { return slices.Contains(clockHeadings, strings.TrimSuffix(word, "s")) }) {
		labels = withColons(labels)
	}
	if datesInFigures(heading, labels) {
		return Scale{}, false
	}
	s, ok := numericScale(labels)
	if !ok {
		return seriesScale(heading, labels)
	}
	named := headingDimension(append(slices.Clone(heading), s.Affixes...))
	switch s.Form {
	case Clock:
		s.Dimension, s.Unit = Time, "minute"
		s.settleClock()
	case Weekday:
		s.Dimension, s.Unit = Time, "day"
		s.unwrap(7)
	case Month:
		s.Dimension, s.Unit = Time, "month"
		s.unwrap(12)
	case Date:
		s.Dimension, s.Unit = Time, "day"
		s.unwrap(365)
	default:
		s.settleDimension(heading, named)
	}
	return s, true
}

var clockHeadings = []string{"time", "departure", "arrival", "appointment", "train", "buse", "ferrie", "flight", "sailing", "start", "slot", "showing", "bedtime"}

// withColons respells times that are all written as 9.40.
func withColons(labels [][]string) [][]string {
	respelled := slices.Clone(labels)
	for i, label := range labels {
		if len(label) == 0 {
			continue
		}
		hour, minute, ok := splitClock(label[0], ".")
		if !ok || len(label) > 1 || hour > 23 || math.Mod(minute, 5) != 0 {
			return labels
		}
		respelled[i] = []string{strings.Replace(label[0], ".", ":", 1)}
	}
	return respelled
}

// numericScale needs one quantity in each label, all of one form and among the same words.
func numericScale(labels [][]string) (Scale, bool) {
	s := Scale{Values: make([]float64, len(labels)), Quantities: make([]Quantity, len(labels))}
	found := false
	for i, label := range labels {
		if len(label) == 0 {
			s.Values[i], s.Quantities[i].Value = math.NaN(), math.NaN()
			continue
		}
		q, affixes, ok := splitLabel(label)
		if !ok || found && !s.admits(q, affixes) {
			return Scale{}, false
		}
		if !found {
			s.Form, found = q.Form, true
		}
		if len(s.Affixes) == 0 {
			s.Affixes = affixes
		}
		if s.Unit == "" {
			s.Unit = q.Unit
		}
		s.Values[i], s.Quantities[i] = q.Value, q
		if q.Unit != "" {
			s.Values[i], _ = Convert(q.Value, q.Unit, s.Unit)
		}
	}
	return s, found && distinct(s.Values)
}

func (s *Scale) admits(q Quantity, affixes []string) bool {
	if _, converts := Convert(1, q.Unit, s.Unit); !converts && q.Unit != "" && s.Unit != "" {
		return false
	}
	sameForm := q.Form == s.Form || q.Form <= Ordinal && s.Form <= Ordinal
	return sameForm && (len(affixes) == 0 || len(s.Affixes) == 0 || slices.Equal(affixes, s.Affixes))
}

func splitLabel(label []string) (q Quantity, affixes []string, ok bool) {
	for i := 0; i < len(label); i++ {
		next, n := Read(label[i:])
		switch {
		case n > 0 && ok && (q.Form != Weekday || next.Form == Weekday):
			return q, nil, false
		case n > 0:
			// In "Monday, June 3" the date is the finer quantity.
			q, ok = next, true
			i += n - 1
		case label[i] != "the" && label[i][0] >= 'a':
			affixes = append(affixes, strings.TrimSuffix(strings.TrimSuffix(label[i], "s"), "e"))
		}
	}
	return q, affixes, ok
}

func distinct(values []float64) bool {
	for i, value := range values {
		if slices.Contains(values[:i], value) {
			return false
		}
	}
	return true
}

func (s *Scale) settleDimension(heading []string, named Dimension) {
	if s.Unit == "" {
		for _, word := range append(slices.Clone(heading), s.Affixes...) {
			if unit := unitName(word); unit != "" && len(word) > 2 {
				s.Unit = unit
			}
		}
	}
	measured := units[s.Unit].dimension
	calendarYears := !slices.ContainsFunc(s.Values, func(v float64) bool { return v < 1000 || v > 2999 || v != math.Trunc(v) })
	datedHeading := slices.ContainsFunc(heading, func(word string) bool {
		return slices.Contains([]string{"vintage", "date", "born", "birth", "built", "founded"}, strings.TrimSuffix(word, "s"))
	})
	switch {
	case s.Unit == Era, calendarYears && (s.Unit == "year" && named != Age || s.Unit == "decade" || s.Unit == "" && (datedHeading || named == Number && s.looksRecent())):
		s.Dimension, s.Unit = Time, "year"
	case s.Form == Ordinal && (datedHeading || s.Unit == "day"):
		s.Dimension, s.Unit = Time, "day"
	case named == Age && s.Unit == "":
		s.Dimension, s.Unit = Age, "year"
	case s.Form == Ordinal && named != Floor && named != Score:
		s.Dimension = Place
	case named == Number && measured != "", (named == Length || named == Distance) && measured == Duration, named == Place && measured != "" && measured != Score:
		s.Dimension = measured
	default:
		s.Dimension = named
	}
	if s.Dimension == Money && s.Unit == "" {
		s.Unit = "dollar"
	}
}

// looksRecent tells 1984, 1988, 1992 from 1000, 1500, 2000.
func (s *Scale) looksRecent() bool {
	return !slices.ContainsFunc(s.Values, func(v float64) bool { return v < 1400 || v > 2100 }) &&
		slices.ContainsFunc(s.Values, func(v float64) bool { return math.Mod(v, 50) > 0 })
}

// settleClock puts times with no "am" or "pm" in the order listed, or else in the waking day.
func (s *Scale) settleClock() {
	if !slices.ContainsFunc(s.Quantities, func(q Quantity) bool { return q.Loose }) {
		s.unwrap(minutesPerDay)
		return
	}
	const firstMorningHour = 7 * 60
	if !slices.ContainsFunc(s.Values, func(v float64) bool { return v >= 10*60 }) {
		return
	}
	for i, q := range s.Quantities {
		// Midnight after a loose 11:00 is its 12:00.
		if q.Loose && q.Value < firstMorningHour || q.Value == 0 && i > 0 {
			s.Values[i] += halfDay
		}
	}
}

// unwrap keeps the order of a list that runs over the end of a period, as
// November, December, January does.
func (s *Scale) unwrap(period float64) {
	wrap := 0
	for i := 1; i < len(s.Values); i++ {
		switch step := s.Values[i] - s.Values[i-1]; {
		case step < 0 && wrap == 0 && step+period <= period/4:
			wrap = i
		case !(step > 0 && step <= period/3):
			return
		}
	}
	if wrap == 0 || s.Values[len(s.Values)-1] >= s.Values[0] {
		return
	}
	for i := wrap; i < len(s.Values); i++ {
		s.Values[i] += period
	}
}

func seriesScale(heading []string, labels [][]string) (Scale, bool) {
	named := headingDimension(heading)
	for _, known := range series {
		if known.dimension == Score && named != Score && !slices.ContainsFunc(labels, hasGradeSign) {
			continue
		}
		if len(labels) > 0 && len(labels[0]) == 1 && !strings.Contains(known.members, labels[0][0]) {
			continue
		}
		members := strings.Split(known.members, ",")
		if known.dimension == Floor && countsDown(labels) {
			members = strings.Split("bottom,seventh,sixth,fifth,fourth,third,second,top", ",")
		}
		if values, ok := seriesValues(members, heading, labels); ok {
			s := Scale{Dimension: known.dimension, Form: Ordinal, Values: values}
			if known.dimension == Place && named == Floor {
				s.Dimension = Floor
			}
			lettersAsNames := strings.HasPrefix(known.members, "a,") && named != Place && named != Floor
			return s, !lettersAsNames
		}
	}
	return Scale{}, false
}

// countsDown reports whether levels are listed as "top, second, third, bottom".
func countsDown(labels [][]string) bool {
	return len(labels) > 2 && slices.Contains(labels[0], "top") && slices.Contains(labels[1], "second")
}

func hasGradeSign(label []string) bool {
	return len(label) == 1 && len(label[0]) == 2 && strings.ContainsAny(label[0][1:], "+-")
}

// seriesValues ranks the labels from 1 by their order among members.
func seriesValues(members, heading []string, labels [][]string) ([]float64, bool) {
	indexes := make([]float64, len(labels))
	for i, label := range labels {
		own := slices.DeleteFunc(slices.Clone(label), func(word string) bool {
			return len(label) > 1 && (slices.Contains(heading, word) || slices.Contains(heading, word+"s") || word == "floor" || word == "the")
		})
		index := slices.Index(members, strings.Join(own, " "))
		if index < 0 {
			return nil, false
		}
		indexes[i] = float64(index)
	}
	sorted := slices.Sorted(slices.Values(indexes))
	for i, index := range indexes {
		indexes[i] = float64(slices.Index(sorted, index) + 1)
	}
	return indexes, distinct(indexes)
}

// Names reports whether q is the given option, however either is written:
// "1 pm" is "1:00pm", "75 cents" is "$0.75" and "the tenth" is "June 10".
func (s *Scale) Names(q Quantity, option int) bool {
	if s.Quantities == nil {
		return false
	}
	own := s.Quantities[option]
	switch {
	case own.Form == Clock && q.Form == Cardinal && q.Unit == "":
		return math.Mod(own.Value, halfDay) == math.Mod(asClock(q.Value), halfDay) && q.Value < 24
	case own.Form == Clock && q.Form == Clock && (own.Loose || q.Loose):
		return math.Mod(own.Value, halfDay) == math.Mod(q.Value, halfDay)
	case own.Form == Date && q.Form == Ordinal:
		return own.Day == q.Value
	case own.Form == Ordinal && q.Form == Date, own.Form == Cardinal && q.Form == Date && s.Unit == "day":
		return own.Value == q.Day
	case own.Form > Ordinal || q.Form > Ordinal:
		return own.Form == q.Form && own.Value == q.Value
	case own.Form == Cardinal && q.Form == Clock:
		return false
	}
	value, ok := s.Measure(q)
	return ok && math.Abs(value-s.Values[option]) < 1e-9
}

// Measure gives q as a value on the scale, whether or not an option has it.
func (s *Scale) Measure(q Quantity) (float64, bool) {
	for i, own := range s.Quantities {
		if own.Form > Ordinal && s.Names(q, i) {
			return s.Values[i], true
		}
	}
	switch {
	case s.Quantities == nil:
		return 0, false
	case s.Form == Clock && q.Form == Cardinal && q.Unit == "" && q.Value < 24:
		return s.nearest(asClock(q.Value), halfDay), true
	case s.Form == Clock && q.Form == Clock && (q.Loose || s.Quantities[0].Loose):
		return s.nearest(q.Value, halfDay), true
	case s.Form == Date && q.Form == Ordinal:
		return s.Values[0] - s.Quantities[0].Day + q.Value, true
	case s.Form > Ordinal || q.Form > Ordinal:
		return q.Value, s.Form == q.Form
	case q.Unit == Era:
		return q.Value, s.Dimension == Time
	case q.Unit == "" || s.Unit == "" && s.Dimension != Place && s.Dimension != Floor:
		return q.Value, true
	case s.Dimension == Time:
		return 0, false
	}
	return Convert(q.Value, q.Unit, s.Unit)
}

// asClock takes 9 or 9.40 as a time of day.
func asClock(value float64) float64 {
	hour, fraction := math.Modf(value)
	return hour*60 + math.Round(fraction*100)
}

// nearest moves a time by half a day if that brings it closer to the options.
func (s *Scale) nearest(value, period float64) float64 {
	return value + period*math.Round((s.Values[len(s.Values)/2]-value)/period)
}
