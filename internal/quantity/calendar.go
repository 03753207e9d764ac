package quantity

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	minutesPerDay = 24 * 60
	halfDay       = minutesPerDay / 2
)

var (
	months = strings.Fields(`january february march april may june july august september october november december`)
	days   = strings.Fields("monday tuesday wednesday thursday friday saturday sunday")
	// shortNames are the abbreviations that have more than three letters.
	shortNames = []string{"sept", "tues", "thur", "thurs"}
)

// calendarIndex counts from 1, and knows "sept", "thurs" and "mondays".
func calendarIndex(names []string, word string) float64 {
	if len(word) < 3 || isDigits(word) {
		return 0
	}
	for i, name := range names {
		if word[0] != name[0] {
			continue
		}
		short := len(word) == 3 || slices.Contains(shortNames, word)
		if strings.TrimSuffix(word, "s") == name || short && strings.HasPrefix(name, word) {
			return float64(i + 1)
		}
	}
	return 0
}

// readClock takes "11:30 am", "1 pm", "noon", "six o'clock" or "half past eleven".
func readClock(c cursor) (Quantity, int) {
	if isArticle(c.at(0)) && c.at(1) != "half" && c.at(1) != "quarter" {
		return Quantity{}, 0
	}
	shift, n := readClockShift(c)
	q, m := readHour(c.from(n), n > 0)
	if m == 0 {
		return Quantity{}, 0
	}
	q.Value += shift
	return q, n + m
}

func readClockShift(c cursor) (float64, int) {
	n := 0
	if c.at(0) == "a" {
		n++
	}
	switch {
	case c.has(n, "half", "past"):
		return 30, n + 2
	case c.has(n, "quarter", "past"), c.has(n, "quarter", "after"):
		return 15, n + 2
	case c.has(n, "quarter", "to"):
		return -15, n + 2
	}
	if minutes, m := readSmall(c); m > 0 && c.at(m) == "past" {
		return minutes, m + 1
	}
	return 0, 0
}

func readHour(c cursor, certain bool) (Quantity, int) {
	switch c.at(0) {
	case "noon", "midday":
		return Quantity{Value: halfDay, Form: Clock}, 1
	case "midnight":
		return Quantity{Form: Clock}, 1
	}
	hour, n := readSmall(c)
	minute := 0.0
	if h, m, ok := splitClock(c.at(0), ":"); ok {
		hour, minute, n, certain = h, m, 1, true
	} else if h, m, ok := splitClock(c.at(0), "."); ok && (c.at(1) == "am" || c.at(1) == "pm") {
		hour, minute = h, m
	}
	if n == 0 {
		return Quantity{}, 0
	}
	if c.at(n) == "o'clock" {
		n, certain = n+1, true
	}
	q := Quantity{Value: hour*60 + minute, Form: Clock}
	if hour == 12 {
		hour = 0
	}
	switch c.at(n) {
	case "am", "midnight":
		q.Value = hour*60 + minute
	case "pm", "noon":
		if hour < 12 {
			q.Value = hour*60 + minute + halfDay
		}
	default:
		if !certain {
			return Quantity{}, 0
		}
		q.Loose = true
		return q, n
	}
	return q, n + 1
}

func splitClock(word, separator string) (hour, minute float64, ok bool) {
	before, after, found := strings.Cut(word, separator)
	if !found || len(after) < 2 {
		return 0, 0, false
	}
	hour, hourErr := strconv.ParseFloat(before, 64)
	minute, minuteErr := strconv.ParseFloat(after, 64)
	return hour, minute, hourErr == nil && minuteErr == nil && hour < 1e6 && minute < 60
}

// readDate takes "Friday", "June", "June 10th", "the 3rd of May", "March 2010" or "2010-03-14".
func readDate(c cursor) (Quantity, int) {
	if weekday := calendarIndex(days, c.at(0)); weekday > 0 {
		return Quantity{Value: weekday, Form: Weekday}, 1
	}
	month, n := calendarIndex(months, c.at(0)), 1
	day, m := 0.0, 0
	if month == 0 {
		if day, n = readDay(c); n == 0 {
			return readNumericDate(c)
		}
		if c.at(n) == "of" {
			n++
		}
		if month, m = calendarIndex(months, c.at(n)), 1; month == 0 {
			return Quantity{}, 0
		}
	} else if c.at(1) == "." && len(c.at(0)) <= 4 {
		if day, m = readDay(c.from(2)); m > 0 {
			m++
		}
	} else {
		day, m = readDay(c.from(1))
	}
	n += m
	year, m := readYear(c.from(n), day > 0)
	if day == 0 {
		return Quantity{Value: year*12 + month, Form: Month}, n + m
	}
	return date(year, month, day), n + m
}

// readNumericDate takes only the year-first order, which cannot be read two ways.
func readNumericDate(c cursor) (Quantity, int) {
	year, n := readYear(c, false)
	if n == 0 {
		return Quantity{}, 0
	}
	month, m := readDay(c.from(1))
	day, d := readDay(c.from(2))
	if n+m+d != 3 || month > 12 || len(c.at(1)) != 2 {
		return Quantity{}, 0
	}
	return date(year, month, day), 3
}

func readDay(c cursor) (float64, int) {
	if q, n := readOrdinal(c); n > 0 && q.Value <= 31 {
		return q.Value, n
	}
	if !isDigits(c.at(0)) || strings.ContainsAny(c.at(0), ".:") || unitName(c.at(1)) != "" {
		return 0, 0
	}
	if day, err := strconv.Atoi(c.at(0)); err == nil && day >= 1 && day <= 31 {
		return float64(day), 1
	}
	return 0, 0
}

func readYear(c cursor, afterDay bool) (float64, int) {
	n := 0
	if afterDay && c.at(0) == "," {
		n++
	}
	if len(c.at(n)) != 4 || !isDigits(c.at(n)) {
		return 0, 0
	}
	year, err := strconv.Atoi(c.at(n))
	if err != nil {
		return 0, 0
	}
	return float64(year), n + 1
}

// date counts days. With no year given, the year is not a leap year.
func date(year, month, day float64) Quantity {
	const secondsPerDay = 60 * minutesPerDay
	when := time.Date(max(int(year), 1), time.Month(month), int(day), 0, 0, 0, 0, time.UTC)
	return Quantity{Value: float64((when.Unix()-time.Time{}.Unix())/secondsPerDay + 1), Form: Date, Day: day}
}
