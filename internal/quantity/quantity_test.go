package quantity

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Each text has the words that are to be left over after its "|".
func TestRead(t *testing.T) {
	for text, want := range map[string]Quantity{
		"1250.5 | apples":        {Value: 1250.5},
		"-5 degrees":             {Value: -5, Unit: "degree"},
		".5":                     {Value: 0.5},
		"twenty one | boats":     {Value: 21},
		"two hundred five":       {Value: 205},
		"a dozen | eggs":         {Value: 12},
		"4 million":              {Value: 4e6},
		"2 1 / 2 miles":          {Value: 2.5, Unit: "mile"},
		"$ 4.50 | more":          {Value: 4.5, Unit: "dollar"},
		"£ 3":                    {Value: 3, Unit: "sterling"},
		"an hour and a half":     {Value: 1.5, Unit: "hour"},
		"half an hour | later":   {Value: 0.5, Unit: "hour"},
		"5 feet 6 inches":        {Value: 5.5, Unit: "foot"},
		"3 hours | and 2 pounds": {Value: 3, Unit: "hour"},
		"12 per cent":            {Value: 12, Unit: "percent"},
		"300 bc":                 {Value: -300, Unit: Era},
		"third | from the left":  {Value: 3, Form: Ordinal},
		"twenty second":          {Value: 22, Form: Ordinal},
		"41st":                   {Value: 41, Form: Ordinal},
		"11:30 am":               {Value: 690, Form: Clock},
		"12 am":                  {Value: 0, Form: Clock},
		"12:15 pm":               {Value: 735, Form: Clock},
		"2.45 pm":                {Value: 885, Form: Clock},
		"noon":                   {Value: 720, Form: Clock},
		"six o'clock":            {Value: 360, Form: Clock, Loose: true},
		"quarter to three":       {Value: 165, Form: Clock, Loose: true},
		"ten past four":          {Value: 250, Form: Clock, Loose: true},
		"thurs":                  {Value: 4, Form: Weekday},
		"mondays":                {Value: 1, Form: Weekday},
		"sept":                   {Value: 9, Form: Month},
		"march 2010":             {Value: 2010*12 + 3, Form: Month},
		"feb . 2":                {Value: 33, Form: Date, Day: 2},
		"3rd of march":           {Value: 62, Form: Date, Day: 3},
		"may | 3 days":           {Value: 5, Form: Month},
	} {
		taken, rest, _ := strings.Cut(text, "|")
		got, n := Read(strings.Fields(taken + rest))
		assert.Equal(t, want, got, text)
		assert.Len(t, strings.Fields(taken), n, text)
	}
}

func TestReadTakesNothingFromOtherWords(t *testing.T) {
	for _, text := range []string{"", "newt", "a newt", "a second", "half", "$", "-", "marc", "sunny", "infinity", "nan", "99999999999999999999"} {
		_, n := Read(strings.Fields(text))
		assert.Zero(t, n, text)
	}
}

func TestDatesCountLeapDays(t *testing.T) {
	before, _ := Read(strings.Fields("february 28 , 2024"))
	after, _ := Read(strings.Fields("2024 03 01"))
	assert.Equal(t, 2.0, after.Value-before.Value)
}

func TestConvertKeepsToOneSystem(t *testing.T) {
	for _, c := range []struct {
		from, to string
		want     float64
	}{{"hour", "minute", 120}, {"year", "month", 24}, {"pound", "ounce", 32}, {"pound", "cent", 200}, {"month", "day", 0}, {"mile", "hour", 0}} {
		got, ok := Convert(2, c.from, c.to)
		assert.Equal(t, c.want, got, c)
		assert.Equal(t, c.want != 0, ok, c)
	}
}

func scaleOf(list string) (Scale, bool) {
	heading, options, _ := strings.Cut(list, ": ")
	var labels [][]string
	for label := range strings.SplitSeq(options, ",") {
		labels = append(labels, strings.Fields(label))
	}
	return ScaleOf(strings.Fields(heading), labels)
}

func TestScaleOf(t *testing.T) {
	for list, want := range map[string]Scale{
		"ages: 9, 7, 8":                     {Dimension: Age, Values: []float64{9, 7, 8}},
		"fares: $ 2, 50 cents":              {Dimension: Money, Values: []float64{2, 0.5}},
		"days: saturday, sunday, monday":    {Dimension: Time, Values: []float64{6, 7, 8}},
		"times: 11:00, 12:00, 1:00":         {Dimension: Time, Values: []float64{660, 720, 780}},
		"departures: 9.40, 10.05":           {Dimension: Time, Values: []float64{580, 605}},
		"cups: large, small, medium":        {Dimension: Size, Values: []float64{3, 1, 2}},
		"lanes: b, a, c":                    {Dimension: Place, Values: []float64{2, 1, 3}},
		"house prices: 100, 200":            {Dimension: Money, Values: []float64{100, 200}},
		"floors: top floor, ground, middle": {Dimension: Floor, Values: []float64{3, 1, 2}},
	} {
		got, ok := scaleOf(list)
		require.True(t, ok, list)
		assert.Equal(t, want, Scale{Dimension: got.Dimension, Values: got.Values}, list)
	}
}

func TestListsWithoutAnOrder(t *testing.T) {
	for _, list := range []string{"pets: newt, cat", "teams: a, b, c", "ages: 7, seven", "things: 3 miles, 2 hours", "names: april, june, ida", "models: zed 3, vex 4"} {
		_, ok := scaleOf(list)
		assert.False(t, ok, list)
	}
}

func TestAnUnnamedOptionHasNoValue(t *testing.T) {
	s, ok := scaleOf("ages: 7, , 9")
	require.True(t, ok)
	assert.True(t, math.IsNaN(s.Values[1]))
}
