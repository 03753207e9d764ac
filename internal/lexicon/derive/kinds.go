package main

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// kindRoots names the senses below which each kind lies.
var kindRoots = map[lexicon.Kind]string{
	lexicon.Person: "person operator#2",
	lexicon.Job: `worker professional creator#2 entertainer scientist engineer businessperson communicator expert
		lawman politician spiritual_leader administrator farmer athlete scholar#1 student trainer defender guard fireman operator#2 spaceman`,
	lexicon.Colour:      "chromatic_color achromatic_color",
	lexicon.Animal:      "animal",
	lexicon.Drink:       "beverage water#6 juice",
	lexicon.Food:        "food#2 nutriment foodstuff#2",
	lexicon.Sport:       "sport athletic_game bowling martial_art exercise",
	lexicon.Nationality: "inhabitant",
	lexicon.Place:       "location land#4 body_of_water geological_formation",
	lexicon.Month:       "gregorian_calendar_month",
	lexicon.Weekday:     "day_of_the_week",
	lexicon.Plant:       "plant#2",
	lexicon.Fruit:       "edible_fruit",
	lexicon.Instrument:  "musical_instrument",
	lexicon.Clothing:    "clothing footwear#2 jewelry",
	lexicon.Vehicle:     "vehicle public_transport",
	lexicon.Subject:     "discipline",
	lexicon.Material:    "fabric metallic_element alloy wood gem#2 mineral rock#2 leather plastic glass",
	lexicon.Game:        "game",
	lexicon.Building:    "building room housing place_of_business facility",
	lexicon.Furniture:   "furniture",
	lexicon.Language:    "natural_language",
	lexicon.Relative:    "relative",
	lexicon.Music:       "music_genre",
	lexicon.BodyPart:    "external_body_part joint#1",
	lexicon.Tool:        "tool weapon kitchen_utensil",
}

// usualKinds are the everyday senses that WordNet ranks low or lacks.
var usualKinds = map[lexicon.Kind]string{
	lexicon.Job: "astronaut cashier barista bartender firefighter programmer realtor chef coach vet",
	lexicon.Vehicle: `van suv scooter bike audi bentley bmw buick cadillac chevrolet chevy chrysler citroen ferrari fiat honda hyundai kia lamborghini
		lexus mazda nissan peugeot porsche renault saab skoda subaru toyota volkswagen volvo`,
	lexicon.Colour:   "blond blonde brunette auburn white black gray grey brown orange gold silver bronze violet indigo lavender lilac teal turquoise cyan aqua ivory cream maroon navy tan amber fuchsia khaki",
	lexicon.Drink:    "water lemonade cola soda smoothie milkshake cappuccino latte juice",
	lexicon.Animal:   "beagle boxer slug snail turtle goldfish hamster parrot canary guinea_pig gerbil",
	lexicon.Genre:    `action adventure animation biography comedy documentary drama fantasy horror memoir musical mystery poetry romance science_fiction thriller western`,
	lexicon.Food:     `apple_pie bagel brownie cabbage carrot cheesecake chip cookie cupcake doughnut donut lettuce muffin pizza popcorn pretzel sourdough taco waffle`,
	lexicon.Building: "attic basement cellar conservatory den garage loft pantry porch shed stable",
	lexicon.Subject:  "art music drama english history geography computing law medicine",
	lexicon.Sport:    "cricket squash rugby bowling running hiking volleyball basketball baseball polo",
}

// alsoColours are things whose names are used for colours.
const alsoColours = "lime mint lemon peach plum cherry mustard rust sage sand slate charcoal copper jade emerald ruby sapphire aubergine grape mango tangerine ginger tabby calico tortoiseshell chestnut bay piebald roan"

// mostSenses is how many senses of a noun count.
const mostSenses = 6

type kindTable struct {
	w     *wordNet
	kinds map[*synset]lexicon.Kind
	added map[string]lexicon.Kind
}

func newKindTable(w *wordNet) *kindTable {
	t := &kindTable{w, map[*synset]lexicon.Kind{}, map[string]lexicon.Kind{}}
	for kind, roots := range kindRoots {
		for s := range w.below(noun, roots) {
			if s.isInstance() == (kind == lexicon.Place) {
				t.kinds[s] |= kind
			}
		}
	}
	for kind, words := range usualKinds {
		for word := range strings.FieldsSeq(words) {
			t.added[plain(word)] |= kind
		}
	}
	for word, balance := range lastNameBalance(w) {
		if balance > 0 {
			t.added[word] |= lexicon.Surname
		}
	}
	for s, kind := range t.kinds {
		if kind&lexicon.Nationality != 0 && !s.capital[0] {
			t.kinds[s] &^= lexicon.Nationality
		}
	}
	return t
}

// lastNameBalance counts the famous people whose names end with each word, less those whose names start with it.
func lastNameBalance(w *wordNet) map[string]int {
	balance := map[string]int{}
	for _, s := range w.synsets {
		if s.class != noun || !isFamous(s) {
			continue
		}
		votes := map[string]int{}
		for _, name := range s.words {
			if parts := strings.Fields(name); len(parts) > 1 && parts[len(parts)-1] == s.words[0] && parts[0] != "saint" && parts[0] != "st." {
				votes[parts[0]], votes[s.words[0]] = -1, 1
			}
		}
		for word, vote := range votes {
			balance[word] += vote
		}
	}
	return balance
}

func isFamous(s *synset) bool { return s.isInstance() && s.file == personFile }

// keptSenses returns the plain senses of a noun, and then its most famous bearer.
func (t *kindTable) keptSenses(word string) []*synset {
	senses := t.plainSenses(word)
	if i := slices.IndexFunc(t.w.senses[noun][word], isFamous); i >= 0 {
		senses = append(senses, t.w.senses[noun][word][i])
	}
	return senses
}

// plainSenses returns the senses of a noun that are not famous people.
func (t *kindTable) plainSenses(word string) []*synset {
	senses := slices.DeleteFunc(slices.Clone(t.w.senses[noun][word]), isFamous)
	return senses[:min(len(senses), mostSenses)]
}

const personFile = 18

// of returns the kinds of a word's first sense and of all its senses.
func (t *kindTable) of(word string) (usual, all lexicon.Kind) {
	for i, s := range t.plainSenses(word) {
		kind := t.kinds[s]
		// A dog, a fox and a tiger are people only in a manner of speaking.
		if i > 0 && t.w.counts[noun][word][i] == 0 && all&lexicon.Person == 0 && (i > 1 || usual != 0) && !s.capitalizes(word) {
			kind &^= lexicon.Person | lexicon.Job | lexicon.Relative
		}
		if all |= kind; i == 0 {
			usual = kind
		}
	}
	if senses := t.w.senses[noun][word]; len(senses) > 0 && !t.hasLowerCase(word) {
		usual |= lexicon.Proper
	}
	for _, s := range t.w.common(adjective, word) {
		if s.capitalizes(word) && slices.ContainsFunc(s.targets(`\`), func(to *synset) bool { return t.kinds[to]&lexicon.Place != 0 }) {
			usual |= lexicon.Nationality | lexicon.Proper
		}
	}
	// WordNet often puts the fur or the tree before the otter or the peach.
	if usual&^(lexicon.Plant|lexicon.Material|lexicon.Food) == 0 && t.w.total(noun, word) < 12 {
		for i, s := range t.plainSenses(word) {
			if i < 3 && (i == 1 || t.kinds[s]&lexicon.Fruit != 0) {
				usual |= t.kinds[s] & (lexicon.Animal | lexicon.Fruit)
			}
		}
	}
	usual |= t.added[word]
	if slices.Contains(strings.Fields(alsoColours), word) {
		all |= lexicon.Colour
	}
	return usual, all | usual
}

func (t *kindTable) hasLowerCase(word string) bool {
	return slices.ContainsFunc(t.w.senses[:], func(senses map[string][]*synset) bool {
		return slices.ContainsFunc(senses[word], func(s *synset) bool { return !s.capitalizes(word) })
	})
}

// worthKeeping leaves out numerals, abbreviations, Latin species and compounds of no kind.
func worthKeeping(w *wordNet, word string, kinds lexicon.Kind) bool {
	if strings.ContainsAny(word, "0123456789./'(") {
		return false
	}
	if !strings.Contains(word, " ") {
		return true
	}
	if kinds&lexicon.Proper != 0 {
		return kinds&^(lexicon.Proper|lexicon.Plant|lexicon.Animal) != 0
	}
	return strings.Count(word, " ") < 3 && len(w.senses[noun][word]) > 0 && (kinds != 0 || w.senses[noun][word][0].file == artifactFile)
}

const artifactFile = 6
