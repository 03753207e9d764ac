package quantity

import (
	"strings"
	"sync"
)

// Era is the unit of a year written with "AD" or "BCE".
const Era = "era"

type unit struct {
	dimension Dimension
	// size is in the smallest unit of its system. Only units of one system convert.
	size      float64
	system    string
	spellings string
}

var units = map[string]unit{
	"second":     {Duration, 1, "clock", "seconds sec secs"},
	"minute":     {Duration, 60, "clock", "minutes min mins"},
	"hour":       {Duration, 3600, "clock", "hours hr hrs"},
	"day":        {Duration, 86400, "clock", "days nights"},
	"week":       {Duration, 7 * 86400, "clock", "weeks"},
	"fortnight":  {Duration, 14 * 86400, "clock", "fortnights"},
	"month":      {Duration, 1, "calendar", "months"},
	"year":       {Duration, 12, "calendar", "years yr yrs yo"},
	"decade":     {Duration, 120, "calendar", "decades"},
	"century":    {Duration, 1200, "calendar", "centuries"},
	"cent":       {Money, 1, "money", "cents ¢ pence penny pennies p"},
	"nickel":     {Money, 5, "money", "nickels"},
	"dime":       {Money, 10, "money", "dimes"},
	"quarter":    {Money, 25, "money", "quarters"},
	"dollar":     {Money, 100, "money", "dollars bucks usd"},
	"euro":       {Money, 100, "money", "euros €"},
	"sterling":   {Money, 100, "money", "quid"},
	"shilling":   {Money, 1, "shillings", "shillings"},
	"guinea":     {Money, 21, "shillings", "guineas"},
	"yen":        {Money, 1, "yen", ""},
	"inch":       {Length, 1, "imperial", "inches"},
	"foot":       {Length, 12, "imperial", "feet ft"},
	"yard":       {Length, 36, "imperial", "yards yd yds"},
	"mile":       {Length, 63360, "imperial", "miles mi"},
	"millimeter": {Length, 1, "metric", "millimeters millimetre millimetres mm"},
	"centimeter": {Length, 10, "metric", "centimeters centimetre centimetres cm"},
	"meter":      {Length, 1e3, "metric", "meters metre metres m"},
	"kilometer":  {Length, 1e6, "metric", "kilometers kilometre kilometres km"},
	"light year": {Length, 1, "space", ""},
	"ounce":      {Weight, 1, "avoirdupois", "ounces oz"},
	"pound":      {Weight, 16, "avoirdupois", "pounds lb lbs"},
	"ton":        {Weight, 32000, "avoirdupois", "tons"},
	"gram":       {Weight, 1, "grams", "grams g"},
	"kilogram":   {Weight, 1e3, "grams", "kilograms kilo kilos kg"},
	"milliliter": {Size, 1, "liters", "milliliters millilitre millilitres ml"},
	"liter":      {Size, 1e3, "liters", "liters litre litres"},
	"gallon":     {Size, 1, "gallons", "gallons gal"},
	"acre":       {Size, 1, "acres", "acres"},
	"mb":         {Size, 1, "mb", "megabyte megabytes"},
	"gb":         {Size, 1, "gb", "gigabyte gigabytes"},
	"tb":         {Size, 1, "tb", "terabyte terabytes"},
	"mph":        {Speed, 1, "mph", ""},
	"kph":        {Speed, 1, "kph", "kmh"},
	"knot":       {Speed, 1, "knots", "knots"},
	"degree":     {Temperature, 1, "degrees", "degrees °"},
	"percent":    {Number, 1, "percent", "% percentage"},
	"point":      {Score, 1, "points", "points pts"},
}

var currencySigns = map[string]string{"$": "dollar", "€": "euro", "£": "sterling", "¥": "yen"}

var unitNames = sync.OnceValue(func() map[string]string {
	names := map[string]string{}
	for name, u := range units {
		names[name] = name
		for spelling := range strings.FieldsSeq(u.spellings) {
			names[spelling] = name
		}
	}
	return names
})

func unitName(word string) string { return unitNames()[word] }

// UnitOf gives the standard name of the unit that a word spells, or "".
func UnitOf(word string) string { return unitName(word) }

// Convert changes a number from one unit to another, if they measure the same thing.
func Convert(value float64, from, to string) (float64, bool) {
	if from == to {
		return value, true
	}
	if from == "pound" && units[to].dimension == Money {
		from = "sterling"
	}
	a, b := units[from], units[to]
	if a.system == "" || a.system != b.system {
		return 0, false
	}
	return value * a.size / b.size, true
}
