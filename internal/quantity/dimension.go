package quantity

import (
	"slices"
	"strings"
	"sync"
)

// Dimension is what a scale measures. It decides which comparisons suit the
// scale, and their direction: the older person has the greater Age but the
// lesser Time.
type Dimension string

// The dimensions.
const (
	Number      Dimension = "number" // a count of something, or of nothing known
	Age         Dimension = "age"
	Time        Dimension = "time" // a point on the clock or the calendar
	Duration    Dimension = "duration"
	Money       Dimension = "money"
	Length      Dimension = "length"
	Height      Dimension = "height"
	Depth       Dimension = "depth"
	Distance    Dimension = "distance"
	Weight      Dimension = "weight"
	Size        Dimension = "size"
	Speed       Dimension = "speed"
	Temperature Dimension = "temperature"
	Score       Dimension = "score"
	Place       Dimension = "place" // in a row, a queue or a race, from 1
	Floor       Dimension = "floor"
)

// headings are the words of a category's name that tell its dimension.
var headings = []struct {
	dimension Dimension
	words     string
}{
	{Age, "age old yo"},
	{Floor, "floor storey story level shelf shelve deck tier rung"},
	{Money, "price cost fee fare fine salary salarie wage pay income bill budget rent tip bid donation earning"},
	{Height, "height tall elevation altitude high"},
	{Depth, "depth deep"},
	{Distance, "distance range away mileage"},
	{Weight, "weight mass"},
	{Speed, "speed velocity"},
	{Temperature, "temperature"},
	{Score, "score point vote mark grade goal rating star win"},
	{Size, "size capacity capacitie area volume population"},
	{Length, "length long width wide diameter wingspan"},
	{Place, `place placement placing position rank ranking order finish standing house seat chair spot slot lane
		stall booth bay locker desk stop turn period chapter round`},
}

// headingRanks gives each word of headings its place in that table.
var headingRanks = sync.OnceValue(func() map[string]int {
	ranks := map[string]int{}
	for i, heading := range slices.Backward(headings) {
		for word := range strings.FieldsSeq(heading.words) {
			ranks[word] = i
		}
	}
	return ranks
})

func headingDimension(words []string) Dimension {
	first, dimension := len(headings), Number
	for _, word := range words {
		if rank, ok := headingRanks()[strings.TrimSuffix(word, "s")]; ok && rank < first {
			first, dimension = rank, headings[rank].dimension
		}
	}
	return dimension
}

// series are the options that have an order without being numbers, least first.
var series = []struct {
	dimension Dimension
	members   string
}{
	{Score, "f,d-,d,d+,c-,c,c+,b-,b,b+,a-,a,a+"},
	{Size, "tiny,extra small,xs,small,s,medium,m,large,l,big,extra large,xl,huge,giant,jumbo"},
	{Height, "very short,short,average,medium,tall,very tall,super tall"},
	{Place, "gold,silver,bronze"},
	{Place, "left,middle,center,centre,right"},
	{Floor, "cellar,basement,ground,bottom,first,second,third,fourth,fifth,sixth,seventh,middle,top,attic,garret,loft,penthouse"},
	{Age, "freshman,sophomore,junior,senior"},
	{Time, "dawn,morning,noon,midday,afternoon,evening,night,midnight"},
	{Time, "spring,summer,autumn,fall,winter"},
	{Time, "breakfast,brunch,lunch,tea,dinner,supper"},
	{Place, "a,b,c,d,e,f,g,h,i,j,k,l"},
}
