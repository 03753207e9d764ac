package lexicon

import (
	_ "embed"
	"slices"
	"strings"
)

// Kind is a set of the sorts of thing that a word can name.
type Kind uint32

// The kinds of word.
const (
	// Person is any noun for a person, jobs and nationalities among them.
	Person Kind = 1 << iota
	Job
	Colour
	Animal
	Drink
	Food
	Sport
	Nationality
	// Place is a named country, state, city, island or the like.
	Place
	Month
	Weekday
	FirstName
	Plant
	Fruit
	Instrument
	Clothing
	Vehicle
	Subject
	Material
	Game
	Building
	Furniture
	Language
	Relative
	Music
	BodyPart
	Tool
	// Genre is a sort of book or film.
	Genre
	// Surname is a word that ends more famous names than it starts.
	Surname
	// RareName is a first name that may as well be a surname.
	RareName
	// Proper is a word that the dictionary spells with a capital.
	Proper
)

// Sex is male, female or unknown.
type Sex uint8

// The sexes.
const (
	Unknown Sex = iota
	Male
	Female
)

var (
	//go:embed data/names.txt
	names string
	// parents has a line for each sense of a noun, with the number of the
	// sense that it is a sort of, or 0.
	//go:embed data/parents.txt
	parents string
)

const parentWidth = len("zzzz\n")

func (f forms) kinds(field int) Kind {
	return Kind(number(f.found.field(field)) | number(f.own.field(field)))
}

// Kinds returns the kinds of all but the rare senses of word.
func Kinds(word string) Kind { return recordOf(word).kinds }

// UsualKinds returns the kinds of the commonest sense of word. It never includes FirstName.
func UsualKinds(word string) Kind { return recordOf(word).usualKinds }

// SexOfName returns the sex that a first name suggests, or Unknown if it is
// no first name or is commonly given to both.
func SexOfName(name string) Sex { return recordOf(name).nameSex }

// SexOfWord returns the sex that a title, pronoun or noun states: "mrs", "his", "actress".
func SexOfWord(word string) Sex { return recordOf(word).sex }

func sexOf(flags string) Sex {
	switch male, female := strings.Contains(flags, "m"), strings.Contains(flags, "f"); {
	case male && !female:
		return Male
	case female && !male:
		return Female
	}
	return Unknown
}

// Sense is one meaning of a noun.
type Sense int

// Senses returns the meanings of a noun, the commonest first and without the rarest.
func Senses(noun string) []Sense {
	var senses []Sense
	f := formsOf(noun, Noun)
	for _, from := range slices.Compact([]entry{f.found, f.own}) {
		for digits := range strings.FieldsSeq(from.field(fieldSenses)) {
			senses = append(senses, Sense(number(digits)))
		}
	}
	return senses
}

// Parent returns the sense that s is a sort of, or 0 at the top: a tree for an oak.
func (s Sense) Parent() Sense {
	return Sense(number(parents[int(s)*parentWidth:][:parentWidth-1]))
}

// IsA reports whether some sense of noun is a sort of some sense of group: "oak", "trees".
func IsA(noun, group string) bool {
	groups := Senses(group)
	for _, sense := range Senses(noun) {
		for sense = sense.Parent(); sense != 0; sense = sense.Parent() {
			for _, g := range groups {
				if g == sense {
					return true
				}
			}
		}
	}
	return false
}

// Familiarity grows with the logarithm of how often a noun is used, from 0 for one that is unknown.
func Familiarity(noun string) int { return formsOf(noun, Noun).found.weight(Noun) }
