package grammar

import (
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/discover"
	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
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

var (
	surnameHeadings = lexicon.Set("surname last family")
	ownerHeadings   = lexicon.Set("owner adopter customer breeder handler family child friend")
	placeHeadings   = lexicon.Set("street road address town city village lane avenue")
	makerHeadings   = lexicon.Set("composer poet playwright")
	roleHeadings    = lexicon.Set("part role")
	jobHeadings     = lexicon.Set("job occupation profession career position role character trade nationality breed species")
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
		case surnames || s.namesPeople(c) || c.index == 0 && s.inHeading("breed") && !c.heading["breed"]:
			c.names, s.selves[c.index] = true, true
			if !surnames && !c.headedBy(roleHeadings) {
				persons++
			}
		case (c.heading["breed"] || c.heading["species"]) && s.categories[0].headedBy(ownerHeadings):
		case c.heading["position"] && !c.mostly(lexicon.Job|lexicon.Person) && !c.mostly(lexicon.Sport):
			// Such positions are where things stand.
		case c.headedBy(jobHeadings) && !made.Position, (made.Guessed || c.index == 0 && c.heading["owner"]) && c.mostly(lexicon.Job):
			s.selves[c.index] = true
		}
	}
	s.several = persons > 1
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

var firstNameHeadings = lexicon.Set("first christian given forename")

// goesWithFirstNames reports whether a category of plain "names" must be the surnames, since another is the first names.
func (s *scene) goesWithFirstNames(c *category) bool {
	return strings.EqualFold(s.puzzle.Categories[c.index].Name, "names") && s.namesPeople(c) &&
		s.some(func(other *category) bool { return other.headedBy(firstNameHeadings) }) && !s.some(func(other *category) bool { return other.headedBy(surnameHeadings) })
}

// mensTitles are, in puzzles, all but always men's.
var mensTitles = lexicon.Set("major colonel general admiral brigadier canon")

// sexAfterTitle is the sex that "Major Howe" or "Cousin Jill" suggests.
func sexAfterTitle(label []nlp.Token) lexicon.Sex {
	switch {
	case len(label) < 2:
	case mensTitles[label[0].Word]:
		return lexicon.Male
	case isKin(label[0].Word):
		return lexicon.SexOfName(label[1].Word)
	}
	return lexicon.Unknown
}

// allOfSex reports whether some category is stated to be all of one sex.
func (s *scene) allOfSex(sex lexicon.Sex) bool {
	return s.some(func(c *category) bool {
		return !slices.ContainsFunc(s.options(c.index), func(option model.Ref) bool { return s.stated[option] != sex })
	})
}

// noteSexes learns from "two girls (Bridget and Jo)" and "Bridget and Jo are girls".
func (s *scene) noteSexes(tokens []nlp.Token) {
	if !slices.ContainsFunc(tokens, func(t nlp.Token) bool { return lexicon.SexOfWord(singular(t.Word)) != lexicon.Unknown }) {
		return
	}
	words := plainWords(tokens)
	var sex lexicon.Sex
	var waiting []model.Ref
	for i := 0; i < len(words); i++ {
		word, match := words[i], s.matcher.At(tokens[i:], words[i:])
		switch stated := lexicon.SexOfWord(singular(word)); {
		case match.Length > 0 && match.Way == mention.Whole && s.categories[match.Options[0].Category].names:
			if sex == lexicon.Unknown {
				waiting = append(waiting, match.Options[0])
			} else {
				s.stated[match.Options[0]] = sex
			}
			i += match.Length - 1
		case stated != lexicon.Unknown && isPersonNoun(word) && len(waiting) > 0 && slices.ContainsFunc(words[max(i-3, 0):i], func(w string) bool { return beForms[w] }):
			for _, option := range waiting {
				s.stated[option] = stated
			}
			waiting = nil
		case stated != lexicon.Unknown && isPersonNoun(word):
			sex, waiting = stated, nil
		case word == "and" && len(waiting) == 0 && sex == lexicon.Unknown, listingWords[word]:
		default:
			if sex = lexicon.Unknown; word != "a" && word != "the" && word != "both" && word != "all" {
				waiting = nil
			}
		}
	}
}

var listingWords = lexicon.Set("( , : - and or are is were was named called")

func (c *category) headedBy(words map[string]bool) bool {
	for word := range c.heading {
		if words[word] {
			return true
		}
	}
	return false
}

// onlyDescribes reports whether the options stand before the noun for them, as in "the Lisp programmer", and so are not its names.
func (c *category) onlyDescribes(clues []nlp.Passage) bool {
	n := 0
	for _, clue := range clues {
		for i := 2; i < len(clue.Tokens); i++ {
			noun := clue.Tokens[i].Word
			if c.heading[noun] && isAgent(noun) && clue.Tokens[i-2].Word == "the" && slices.ContainsFunc(c.labels, func(label []nlp.Token) bool { return len(label) == 1 && label[0].Word == clue.Tokens[i-1].Word }) {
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
	for word := range c.heading {
		headed = headed || word == "name" || isPersonNoun(word)
	}
	return capitals == len(c.labels) && (c.isTitled() || headed && !c.mostly(lexicon.Nationality|lexicon.Job) ||
		c.mostly(lexicon.FirstName) && !c.mostly(lexicon.Colour|lexicon.Place|lexicon.Plant) && !c.headedBy(placeHeadings))
}

func isPersonNoun(word string) bool {
	return personNouns[singular(word)] || lexicon.UsualKinds(word)&lexicon.Person != 0 && lexicon.UsualKinds(word)&lexicon.Proper == 0
}

// isAgent reports whether a word made from an option names the person who has it: "skydiver".
func isAgent(word string) bool {
	return lexicon.Kinds(word)&lexicon.Person != 0 || strings.HasSuffix(word, "er") || strings.HasSuffix(word, "ist")
}

// isPerson knows too what the story calls its people: "three ushers".
func (s *scene) isPerson(word string) bool {
	if !personNouns[word] && s.some(func(c *category) bool { return c.heading[word] && s.puzzle.Categories[c.index].Position }) && lexicon.UsualKinds(word)&lexicon.Job == 0 && lexicon.Kinds(word)&lexicon.Vehicle != 0 {
		// "the middle trailer"
		return false
	}
	if s.theme["own "+word] && !personNouns[word] && lexicon.Kinds(word)&lexicon.Job == 0 && !isKin(word) {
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

// noteTitle learns a sex from "Mr." or "Miss" before a surname.
func (s *scene) noteTitle(tokens []nlp.Token, i int, match mention.Match) {
	option := match.Options[0]
	if i == 0 || len(match.Options) > 1 || !mention.IsTitle(tokens[i-1].Word) || !s.selves[option.Category] {
		return
	}
	if sex := lexicon.SexOfWord(tokens[i-1].Word); sex != lexicon.Unknown && s.stated[option] == lexicon.Unknown {
		s.stated[option] = sex
		delete(s.hinted, option)
	}
}

// ofSex says that an entity is none of those known to be of the other sex.
// Where a row holds a couple, a sex says nothing.
func (m *meaning) ofSex(sex lexicon.Sex) property {
	if sex == lexicon.Unknown || m.several || m.oneSex() {
		return anything
	}
	others := opposed(m.stated, sex)
	guessed := opposed(m.hinted, sex)
	return func(x entity) model.Formula {
		ruledOut := others
		// A hint about the very person spoken of yields to the text.
		if _, hinted := m.hinted[x.ref]; len(guessed) > 0 && (x.bound || !hinted) && m.choose(m.sexDoubt()) == 0 {
			ruledOut = slices.Concat(others, guessed)
		}
		var facts []model.Formula
		for _, other := range ruledOut {
			if other != x.ref || x.bound {
				facts = append(facts, model.Not(model.Is(x.ref, other)))
			}
		}
		if len(facts) > 0 {
			m.use(cSex)
		}
		if x.isRow() && !m.categories[x.ref.Category].names && len(facts) > 0 && !m.sexesKnown() && len(m.unsure) == 0 {
			m.unsure = append(m.unsure, fault{span: m.sexWord(sex), message: "as ruling out only those whose sex is known"})
		}
		return model.And(facts...)
	}
}

var (
	childNouns  = lexicon.Set("son daughter boy girl")
	parentNouns = lexicon.Set("mother father mum mom dad")
)

// relativeOfSex reads "Howard's daughter" and "Kofi's father" where a row holds a parent and a child:
// the sex is that of the one list of names that has both sexes. Titles mark the list of parents.
func (m *meaning) relativeOfSex(noun *symbol) property {
	word := noun.last()
	if word == "man" || word == "woman" {
		return m.grownOfSex(noun)
	}
	if !childNouns[word] && !parentNouns[word] {
		return anything
	}
	sex := lexicon.SexOfWord(word)
	var others []model.Ref
	for _, c := range m.categories {
		unlike := slices.DeleteFunc(m.options(c.index), func(option model.Ref) bool { return m.sexOf(option) == sex || m.sexOf(option) == lexicon.Unknown })
		if len(unlike) > 0 && !c.mostly(lexicon.Relative) && (c.isTitled() || !m.listed && c.headedBy(surnameHeadings)) == parentNouns[word] && slices.ContainsFunc(m.options(c.index), func(option model.Ref) bool { return m.sexOf(option) == sex }) {
			if others != nil {
				return anything
			}
			others = unlike
		}
	}
	if len(others) == 0 || childNouns[word] && m.choose(m.sexDoubt()) > 0 {
		return anything
	}
	m.use(cSex)
	return not(m.oneOf(others))
}

// grownOfSex reads "a woman" where a row holds two names, as of a dog and its owner, and only one list is all of men and women.
func (m *meaning) grownOfSex(noun *symbol) property {
	mixed := slices.DeleteFunc(slices.Clone(m.categories), func(c *category) bool {
		sexes := map[lexicon.Sex]bool{}
		for _, option := range m.options(c.index) {
			sexes[m.sexOf(option)] = true
		}
		return len(sexes) != 2 || sexes[lexicon.Unknown]
	})
	if len(mixed) != 1 || m.sense(at(slices.Index(m.symbols, noun))) != "a" || m.choose(m.sexDoubt()) > 0 {
		return anything
	}
	m.use(cSex)
	return not(m.oneOf(slices.DeleteFunc(m.options(mixed[0].index), func(option model.Ref) bool { return m.sexOf(option) == lexicon.SexOfWord(noun.last()) })))
}

// sexWord finds the word of the sentence that gives a sex.
func (m *meaning) sexWord(sex lexicon.Sex) model.Span {
	for _, s := range m.symbols {
		for _, token := range s.tokens {
			if lexicon.SexOfWord(singular(token.Word)) == sex {
				return token.Span
			}
		}
	}
	return m.symbols[len(m.symbols)-1].span()
}

// oneSex reports whether the story makes everyone one sex: "Four girls ...".
func (s *scene) oneSex() bool {
	return slices.ContainsFunc(strings.Fields("men women boys girls ladies gentlemen brothers sisters"), func(word string) bool { return s.theme["all "+word] })
}

func opposed(sexes map[model.Ref]lexicon.Sex, sex lexicon.Sex) []model.Ref {
	var options []model.Ref
	for option, own := range sexes {
		if own != sex && own != lexicon.Unknown {
			options = append(options, option)
		}
	}
	slices.SortFunc(options, func(a, b model.Ref) int { return (a.Category-b.Category)*model.MaxOptions + a.Option - b.Option })
	return options
}

func (m *meaning) sexDoubt() doubt {
	var parts []string
	for _, group := range []struct {
		other lexicon.Sex
		word  string
	}{{lexicon.Male, "female"}, {lexicon.Female, "male"}} {
		var names []string
		for _, option := range opposed(m.hinted, group.other) {
			names = append(names, m.puzzle.Option(option).Label)
		}
		if len(names) > 0 {
			parts = append(parts, fmt.Sprintf("%s as %s", listed(names, "and"), group.word))
		}
	}
	return doubt{key: "sex", weight: stronger, readings: []string{"From their first names, took " + strings.Join(parts, ", and ") + ".", ""}}
}

// sexOf is the sex of an option, stated or hinted.
func (s *scene) sexOf(option model.Ref) lexicon.Sex {
	if sex := s.stated[option]; sex != lexicon.Unknown {
		return sex
	}
	return s.hinted[option]
}

// sexesKnown reports whether every row's sex is known, so that "the women" can be counted on.
func (s *scene) sexesKnown() bool {
	return s.several || s.oneSex() || s.some(func(c *category) bool {
		for o := range c.labels {
			if s.sexOf(model.Ref{Category: c.index, Option: o}) == lexicon.Unknown {
				return false
			}
		}
		return true
	})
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
