package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/discover"
	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// people is what a scene knows of the people in its rows.
type people struct {
	// selves are the categories whose options are the row's own person: first names, surnames, jobs.
	selves map[int]bool
	// several says that a row holds more than one person, as with couples, or pupils and their teachers.
	several bool
	// stated holds the sexes that the text gives, and hinted those that first names suggest.
	stated, hinted map[model.Ref]lexicon.Sex
	// ties holds the hidden category of each tie that matters, by its name.
	ties map[string]int
}

const (
	surnameHeadings   = wordlist.List("surname last family")
	ownerHeadings     = wordlist.List("owner adopter customer breeder handler family child friend")
	placeHeadings     = wordlist.List("street road address town city village lane avenue location home")
	makerHeadings     = wordlist.List("composer poet playwright")
	attendantHeadings = wordlist.List("guide driver host hostess instructor teacher coach waiter server agent")
	roleHeadings      = wordlist.List("part role")
	jobHeadings       = wordlist.List("job occupation profession career position role character trade nationality breed species")
)

func (s *scene) findPeople(doc *nlp.Document, guess discover.Guess) {
	s.people = people{selves: map[int]bool{}, stated: map[model.Ref]lexicon.Sex{}, hinted: map[model.Ref]lexicon.Sex{}}
	persons := 0
	for _, c := range s.categories {
		made := s.puzzle.Categories[c.index]
		surnames := c.headedBy(surnameHeadings) || s.goesWithFirstNames(c)
		switch {
		case c.scale != nil && c.scale.Quantities != nil || made.Kind != model.OneToOne:
		case made.Guessed && !surnames && !c.mostly(lexicon.FirstName|lexicon.Nationality) && c.onlyDescribes(doc.Clues):
		case c.headedBy(makerHeadings) && !s.theme["all "+strings.ToLower(made.Name)] && c.index > 0 && s.themed("by"):
			// A row has a piece by a composer, and is not the composer.
		case surnames || s.namesPeople(c) || c.index == 0 && s.inHeading("breed") && !c.heading.has("breed"):
			c.names, s.selves[c.index] = true, true
			if !surnames && !c.headedBy(roleHeadings) {
				persons++
			}
		case (c.heading.has("breed") || c.heading.has("species")) && s.categories[0].headedBy(ownerHeadings):
		case c.heading.has("position") && !c.mostly(lexicon.Job|lexicon.Person) && !c.mostly(lexicon.Sport):
			// Such positions are where things stand.
		case c.headedBy(jobHeadings) && !made.Position, (made.Guessed || c.index == 0 && c.heading.has("owner")) && c.mostly(lexicon.Job):
			s.selves[c.index] = true
		}
	}
	// A family is not its guide.
	s.several = persons > 1 || s.some(func(c *category) bool { return c.names && c.heading.has("family") && !c.heading.has("name") }) &&
		s.some(func(c *category) bool { return c.names && c.headedBy(attendantHeadings) })
	for option, sex := range guess.Sexes {
		s.stated[option] = lexicon.SexOfWord(map[string]string{"male": "he", "female": "she"}[sex])
	}
	for _, passage := range doc.Story {
		s.noteSexes(passage.Tokens)
	}
	s.several = s.several || s.allOfSex(lexicon.Male) && s.allOfSex(lexicon.Female)
	for _, c := range s.categories {
		for o, label := range c.labels {
			option := model.Ref{Category: c.index, Option: o}
			if !c.names || len(label) == 0 || s.stated[option] != lexicon.Unknown {
				continue
			}
			if sex := lexicon.SexOfWord(label[0].Word); sex != lexicon.Unknown && (len(label) > 1 && mention.IsTitle(label[0].Word) || isKin(label[0].Word)) {
				s.stated[option] = sex
			} else if sex := lexicon.SexOfName(label[0].Word); sex != lexicon.Unknown && !c.headedBy(surnameHeadings) && !c.headedBy(roleHeadings) && !s.goesWithFirstNames(c) && c.mostly(lexicon.FirstName) {
				s.hinted[option] = sex
			} else if sex := sexAfterTitle(label); sex != lexicon.Unknown {
				s.hinted[option] = sex
			}
		}
	}
}

const firstNameHeadings = wordlist.List("first christian given forename")

// goesWithFirstNames reports whether a category of plain "names" must be the surnames, since another is the first names.
func (s *scene) goesWithFirstNames(c *category) bool {
	return strings.EqualFold(s.puzzle.Categories[c.index].Name, "names") && s.namesPeople(c) &&
		s.some(func(other *category) bool { return other.headedBy(firstNameHeadings) }) && !s.some(func(other *category) bool { return other.headedBy(surnameHeadings) })
}

func (c *category) headedBy(words wordlist.List) bool { return words.HasAny(c.heading) }

// onlyDescribes reports whether the options stand before the noun for them, as in "the Lisp programmer", and so are not its names.
func (c *category) onlyDescribes(clues []nlp.Passage) bool {
	n := 0
	for _, clue := range clues {
		for i := 2; i < len(clue.Tokens); i++ {
			noun := clue.Tokens[i].Word
			if c.heading.has(noun) && isAgent(noun) && clue.Tokens[i-2].Word == "the" && slices.ContainsFunc(c.labels, func(label []nlp.Token) bool { return len(label) == 1 && label[0].Word == clue.Tokens[i-1].Word }) {
				n++
			}
		}
	}
	return n > 1
}

// isTitled reports whether the options have titles such as "Mrs". One is not enough: a boat may be the Lady Maud.
func (c *category) isTitled() bool {
	titled := 0
	for _, label := range c.labels {
		if len(label) > 1 && mention.IsTitle(label[0].Word) {
			titled++
		}
	}
	return titled > 1
}

func (s *scene) namesPeople(c *category) bool {
	capitals, headed := 0, false
	for _, label := range c.labels {
		if len(label) == 0 || label[0].IsCapitalized() || !s.cased || strings.ToUpper(label[0].Text) == label[0].Text {
			capitals++
		}
	}
	for _, word := range c.heading {
		headed = headed || word == "name" || isPersonNoun(word)
	}
	return capitals == len(c.labels) && (c.isTitled() || headed && !c.mostly(lexicon.Nationality|lexicon.Job) ||
		c.mostly(lexicon.FirstName) && !c.mostly(lexicon.Colour|lexicon.Place|lexicon.Plant) && !c.headedBy(placeHeadings))
}

func isPersonNoun(word string) bool {
	return personNouns.Has(singular(word)) || lexicon.UsualKinds(word)&lexicon.Person != 0 && lexicon.UsualKinds(word)&lexicon.Proper == 0
}

// isAgent reports whether a word made from an option names the person who has it: "skydiver".
func isAgent(word string) bool {
	return lexicon.Kinds(word)&lexicon.Person != 0 || strings.HasSuffix(word, "er") || strings.HasSuffix(word, "ist")
}

// isPerson knows too what the story calls its people: "three ushers".
func (s *scene) isPerson(word string) bool {
	if !personNouns.Has(word) && s.some(func(c *category) bool { return c.heading.has(word) && s.puzzle.Categories[c.index].Position }) && lexicon.UsualKinds(word)&lexicon.Job == 0 && lexicon.Kinds(word)&lexicon.Vehicle != 0 {
		// "the middle trailer"
		return false
	}
	if s.theme["own "+word] && !personNouns.Has(word) && lexicon.Kinds(word)&lexicon.Job == 0 && !isKin(word) {
		return false
	}
	if agent := singular(word); strings.HasSuffix(agent, "ant") && lexicon.Kinds(word)&lexicon.Person != 0 && lexicon.UsualKinds(word)&(lexicon.Animal|lexicon.Plant|lexicon.Food) == 0 && len(agent) > 6 ||
		strings.HasSuffix(agent, "er") && lexicon.Classes(word) == 0 && lexicon.Kinds(word) == 0 && s.theme["all "+agent+"s"] {
		// "entrant", "carer"
		return true
	}
	return isPersonNoun(word) || s.theme["all "+word+"s"] && lexicon.Kinds(word)&lexicon.Person != 0
}

// titlesAreOthers reports whether the clues speak of "Mr. Lund's pupil", in a story that asks for
// nobody's surname. The people with titles are then not those with first names.
func (s *scene) titlesAreOthers(sentences [][]nlp.Token, story []nlp.Passage) bool {
	if s.listed || s.themed("full") || s.themed("surname") || s.theme["last name"] || s.theme["last names"] {
		return false
	}
	for _, passage := range story {
		words := plainWords(passage.Tokens)
		for i := 1; i < len(words); i++ {
			if words[i-1] == "different" && isPersonNoun(words[i]) && slices.ContainsFunc(words[i:min(i+6, len(words))], mention.IsTitle) && s.mainNames() >= 0 && !s.categories[s.mainNames()].headedBy(surnameHeadings) {
				// "a different neighbor (one was Mrs. Wren)"
				return true
			}
		}
	}
	n := 0
	for _, tokens := range sentences {
		for i := 3; i < len(tokens); i++ {
			if tokens[i-1].Word == "'s" && mention.IsTitle(tokens[i-3].Word) && isPersonNoun(tokens[i].Word) && !isKin(tokens[i].Word) {
				n++
			}
		}
	}
	return n > 1
}

// isSelf reports whether an option, as a noun by itself, is the row's own person.
func (s *scene) isSelf(option model.Ref) bool { return s.selves[option.Category] }

func (s *scene) isAge(option model.Ref) bool {
	scale := s.categories[option.Category].scale
	return scale != nil && scale.Dimension == quantity.Age
}

// listed joins words as English does: "a, b and c".
func listed(words []string, last string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + last + " " + words[len(words)-1]
}
