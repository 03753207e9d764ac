package grammar

import (
	"strings"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// axis says which scales a wording suits, the likeliest first, and whether it
// means the greater (+) or the lesser (-) value on each. "*" is any scale of
// amounts. "age+ time-" is "older": the greater age, or the earlier birth.
type axis string

// adjective is a gradable word: its forms, the axis of its comparative, and
// its opposite's forms.
type adjective struct {
	name         string
	axis         axis
	more, lesser string
}

// Each of more and lesser is "positive comparative superlative". A form that
// is "-" is made with "more" or "most".
var adjectives = []adjective{
	{"old", "age+ time- duration+", "old older|elder oldest|eldest", "young younger youngest"},
	{"new", "time+ age- duration-", "new|recent|modern|recently newer newest", "ancient - -"},
	{"late", "time+ place+ duration+ floor+ number+", "late later latest", "early|soon|promptly earlier|sooner earliest|soonest"},
	{"tall", "height+ length+ floor+ size+", "tall taller tallest", ""},
	{"long", "length+ duration+ distance+ height+ age+ number+ time-", "long|lengthy longer|lengthier longest|lengthiest", "short|brief shorter|briefer shortest|briefest"},
	{"high", "floor+ height+ score+ depth- *+ place-", "high|highly|lofty higher|loftier highest|loftiest", "low lower lowest"},
	{"big", "size+ *+ place+ floor+", "big|large|great bigger|larger|greater biggest|largest|greatest", "small|little|tiny smaller|lesser|tinier|littler smallest|tiniest|littlest"},
	{"many", "*+", "many|much more most", "few fewer|less fewest|least"},
	{"heavy", "weight+", "heavy|hefty|weighty heavier|heftier|weightier heaviest|heftiest|weightiest", "light lighter lightest"},
	{"fast", "speed+ duration- place- time-", "fast|quick|quickly faster|quicker|speedier|swifter fastest|quickest|speediest|swiftest", "slow|slowly slower slowest"},
	{"dear", "money+", "expensive|costly|pricey|dear|valuable|rich|wealthy|profitable|lucrative dearer|pricier|costlier|richer|wealthier dearest|priciest|costliest|richest|wealthiest",
		"cheap|inexpensive|poor|affordable cheaper|poorer cheapest|poorest"},
	{"far", "distance+ length+ place+ number+", "far|distant farther|further farthest|furthest", "close|near closer|nearer closest|nearest"},
	{"deep", "depth+ length+", "deep deeper deepest", "shallow shallower shallowest"},
	{"wide", "length+ size+ number+", "wide|broad|thick wider|broader|thicker widest|broadest|thickest", "narrow|thin narrower|thinner narrowest|thinnest"},
	{"strong", "weight+", "strong stronger strongest", "weak weaker weakest"},
	{"hot", "temperature+", "hot|warm hotter|warmer hottest|warmest", "cold|cool colder|cooler coldest|coolest"},
	{"loud", "number+ score+", "loud|noisy louder|noisier loudest|noisiest", "quiet quieter quietest"},
	{"bright", "number+", "bright|powerful brighter brightest", "dim|faint dimmer|fainter dimmest|faintest"},
	{"busy", "number+", "busy|full|crowded|populous busier|fuller busiest|fullest", "empty emptier emptiest"},
	{"popular", "number+ score+", "popular - -", "unpopular - -"},
	{"often", "duration- number+", "often|frequently - -", ""},
	{"steep", "number+ money+", "steep steeper steepest", ""},
	{"fat", "weight+", "fat|plump fatter|plumper fattest|plumpest", "slim slimmer slimmest"},
	{"seasoned", "duration+", "experienced - -", ""},
	{"good", "place- score+ duration- number+ money+", "good|well better best", "bad|badly|poorly worse worst"},
}

// axes are those of the relations and traits that are no adjective's.
var axes = map[string]axis{
	"left": "place- number-", "right": "place+ number+", "leftmost": "place- number-", "rightmost": "place+ number+",
	"clockwise": "place+", "counterclockwise": "place-",
	"above": "floor+ height+ depth- place- *+", "below": "floor- height- depth+ place+ *-",
	"top": "floor+ place- score+ *+", "bottom": "floor- place+ score- *-",
	"over": "*+ floor+", "under": "*- floor-", "at least": "*+ time+ place+ floor+", "at most": "*- time- place- floor-",
	"north": "place+ distance+ number+ length+", "south": "place- distance- number- length-",
	"east": "place+ distance+ number+ length+", "west": "place- distance- number- length-",
	"before": "time- place- duration- number- floor-", "after": "time+ place+ duration+ number+ floor+",
	"first": "place- time- floor- duration- score+", "last": "place+ time+ floor+ duration+ score-",
	"ahead": "place- duration- time- score+ number+ distance+ length+", "behind": "place+ duration+ time+ score- number- distance- length-",
	"short of": "distance- length- *-", "beyond": "distance+ length+ place+ time+ number+",
	"outscore": "score+ number+", "outscored": "score- number-", "outspend": "money+",
	"least": "*- place- time- floor-", "most": "*+ place+ time+ floor+",
	"winner": "place- duration- score+ number+",
	"beside": "place+ floor+ number+ time+", "opposite": "place+", "end": "place+ number+", "between": "place+ floor+ time+ *+",
	"away": "place+ floor+ time+ *+", "same": "*+ place+ floor+ time+", "parity": "place+ number+ floor+ *+ time+", "clock": "time+",
}

// comparisonWords makes the comparatives and superlatives of every adjective.
// Their senses are the adjective's name and a sign: "old-" is "younger".
func comparisonWords() []entry {
	var entries []entry
	for _, a := range adjectives {
		for i, forms := range []string{a.more, a.lesser} {
			if forms == "" {
				continue
			}
			form := strings.Fields(forms)
			sense, opposite := a.name+"+-"[i:i+1], a.name+"-+"[i:i+1]
			comparatives, superlatives := "more "+form[0], "#th? most "+form[0]
			if form[1] != "-" {
				comparatives += ", " + form[1]
				superlatives += ", #th? " + form[2]
				entries = append(entries,
					entry{kRelation, "as " + opposite, "no " + form[1] + " than"},
					entry{kRelation, "next " + sense, "the? next " + form[1] + " _|one? after|than|from|above|below"},
					entry{kRelation, "next " + opposite, "the? next " + form[2] + " _|one? after"})
			}
			entries = append(entries,
				entry{kRelation, sense, comparatives},
				entry{kRelation, opposite, "less " + form[0]},
				entry{kRelation, "as " + sense, "as " + form[0] + ", so " + form[0] + " > as"},
				entry{kTrait, sense, superlatives},
				entry{kTrait, opposite, "#th? least " + form[0]})
		}
	}
	return entries
}

// axisOf finds the axis of a sense, and turns it round for an adjective's opposite.
func axisOf(sense string) axis {
	sense = strings.TrimPrefix(strings.TrimPrefix(sense, "as "), "next ")
	if a, ok := axes[sense]; ok {
		return a
	}
	for _, a := range adjectives {
		switch sign, named := strings.CutPrefix(sense, a.name); {
		case named && sign == "+":
			return a.axis
		case named && sign == "-":
			return axis(reversed(string(a.axis)))
		}
	}
	return ""
}

// isComparative reports whether a relation's sense is one that takes "than" or "as".
func isComparative(sense string) bool {
	return strings.HasSuffix(sense, "+") || strings.HasSuffix(sense, "-")
}

// suits gives the direction of an axis on a dimension, or 0 if it does not
// suit, and how far down the axis's list the dimension comes.
func (a axis) suits(d quantity.Dimension) (sign float64, position int) {
	amounts := d != quantity.Time && d != quantity.Place && d != quantity.Floor
	for field := range strings.FieldsSeq(string(a)) {
		if name := field[:len(field)-1]; name == string(d) || name == "*" && amounts {
			if strings.HasSuffix(field, "-") {
				return -1, position
			}
			return 1, position
		}
		position++
	}
	return 0, 0
}

// own is the dimension that an axis is first of all about.
func (a axis) own() quantity.Dimension {
	first, _, _ := strings.Cut(string(a), " ")
	return quantity.Dimension(strings.TrimRight(first, "+-"))
}

// hints are the words that say what "more" or "higher" is more of.
var hints = []struct {
	dimension quantity.Dimension
	words     wordlist.List
}{
	{quantity.Money, "pay cost spend earn charge price fee fine sell owe salary money cash bill tip donate worth wage income rent bid"},
	{quantity.Weight, "weigh weight"},
	{quantity.Score, "score point vote mark grade goal rating"},
	{quantity.Age, "age"},
	{quantity.Time, "decade century"},
	{quantity.Height, "height"},
	{quantity.Distance, "distance"},
	{quantity.Speed, "speed"},
	{quantity.Floor, "floor storey story level"},
}

func hintsOf(dimension quantity.Dimension) wordlist.List {
	for _, hint := range hints {
		if hint.dimension == dimension {
			return hint.words
		}
	}
	return ""
}
