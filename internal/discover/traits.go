package discover

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// notableKinds are the kinds that tell one category from another.
const notableKinds = ^(lexicon.Proper | lexicon.Person | lexicon.FirstName | lexicon.Surname | lexicon.RareName | lexicon.Language)

func (c *candidate) seen(test func(*sighting) bool) bool {
	return slices.ContainsFunc(c.sightings, test)
}

// describe finds the candidate's role, shape, kinds and sex.
func (c *candidate) describe(asksSurnames bool) {
	c.role = c.findRole()
	first := c.value[0].Word
	// "The van is Gray" gives a colour, unless the puzzle has surnames to find.
	isSubject := func(s *sighting) bool { return !s.sentence.phrase[max(0, s.start-2):s.start].has(beForms) }
	if c.role >= firstName && !asksSurnames && lexicon.UsualKinds(c.value.spelled())&lexicon.Colour != 0 && !c.seen(isSubject) {
		c.role = thing
	}
	c.shape, c.stations, c.habits = c.findShape(), c.findStations(), c.findHabits()
	if c.role == firstName && asksSurnames && c.shape == anyName {
		c.role = otherName
	}
	if c.role >= firstName && c.role != surname {
		c.sex = lexicon.SexOfName(first)
	}
	if c.role != amount && c.shape != anActivity && !c.shape.isPersonal() {
		c.findKinds()
	}
	for _, s := range c.sightings {
		c.sampleOf = cmp.Or(c.sampleOf, s.sampleOf())
	}
	c.ofStory = c.role != amount && c.value[0].proper && !c.isHinted() && c.seen(func(s *sighting) bool { return s.sentence.part == inStory })
}

// actsAsName is for a capitalised word with no article that is a subject or an owner, or that something is named.
func (s *sighting) actsAsName() bool {
	p := s.sentence
	return s.value[0].proper && s.head == "" && !articles.Has(p.word(s.start-1)) &&
		(s.standsAlone || s.title != "" || !s.inClue() && s.leadsCompanions() || p.word(s.end) == "'s" && p.at(s.end+1).isWord() || wordlist.List("name child parent husband wife owner").Has(s.noun()) ||
			s.isName() && s.station() == "after a preposition" && lexicon.Kinds(s.value.spelled())&(lexicon.Place|lexicon.Month|lexicon.Weekday|lexicon.Surname) == 0 && p.word(s.start-1) != "as")
}

// isCalledFirstName is for "first name (one is Lorna)" and "one first name is Clyde".
func (s *sighting) isCalledFirstName() bool {
	before := strings.Join(s.sentence.phrase[max(0, s.start-5):s.start].words(), " ")
	return s.value[0].proper && (strings.HasSuffix(before, "first name is") || before == "first name ( one is")
}

func (c *candidate) findRole() role {
	first := c.value[0].Word
	inDate := func(s *sighting) bool {
		return isDate(first) && (!isFirstName(first) || weekdays.Has(first) || wordlist.List("in on during").Has(s.sentence.word(s.start-1)) || s.head != "" || s.noun() != "")
	}
	acts, headed := c.seen((*sighting).actsAsName), c.seen(func(s *sighting) bool { return s.head != "" })
	usual := lexicon.UsualKinds(c.value.spelled())
	onlyAsPerson := !headed && !slices.ContainsFunc(c.frames, func(fr frame) bool {
		return fr.kind == withNoun || fr.isOfPlace() || wordlist.List("on in at about").Has(fr.word) || wordlist.List("on in at about").Has(fr.particle)
	})
	onlyAName := len(c.value) == 1 && (lexicon.Classes(first) == 0 || usual&^lexicon.Language == lexicon.Proper)
	namesNoThing := len(c.frames) == 0 || c.frames[0].word == "name" || lexicon.Kinds(c.value.spelled())&notableKinds == 0
	switch {
	case c.sightings[0].amount:
		return amount
	case c.seen((*sighting).isCalledFirstName):
		return firstName
	case slices.Contains(c.frames, surnameFrame):
		return surname
	case c.seen(inDate):
		return thing
	case c.seen((*sighting).isName) && (acts || onlyAsPerson && onlyAName):
		return firstName
	case acts && !headed && namesNoThing && usual&(lexicon.Place|lexicon.Nationality) == 0:
		return otherName
	}
	return thing
}

func (c *candidate) findKinds() {
	first, last, head := c.value[0], c.value[len(c.value)-1], c.sightings[0].head
	c.findSenses()
	c.isPerson = lexicon.UsualKinds(c.value.spelled())&(lexicon.Person|lexicon.Proper) == lexicon.Person
	// The lexicon lacks "midfielder".
	if lexicon.Classes(last.Word) == 0 && c.seen((*sighting).hasArticle) && (strings.HasSuffix(last.Word, "er") || strings.HasSuffix(last.Word, "ist")) {
		c.isPerson = true
	}
	c.mayBePerson = c.isPerson || lexicon.Kinds(c.value.spelled())&lexicon.Person != 0
	words := []string{c.value.spelled(), last.Word}
	// "Orange juice" is a drink, but "red fox" and "French bread" may only give a colour and a country.
	isAdjective := lexicon.UsualKinds(words[0])&(lexicon.Colour|lexicon.Nationality) != 0
	if whole := words[0] + " " + head; head != "" && (!isAdjective || lexicon.UsualKinds(whole)&lexicon.Drink != 0) {
		words = slices.Insert(words, 0, whole)
	}
	if len(c.value) == 2 && first.proper && !last.proper {
		words = append(words, first.Word)
	}
	for _, word := range words {
		if c.kinds == 0 {
			c.usual, c.kinds = lexicon.UsualKinds(word)&notableKinds, lexicon.Kinds(word)&notableKinds
		}
	}
	if c.isTitle() && lexicon.Classes(c.value.spelled()) == 0 {
		c.usual = 0
	}
	// A march with no capital is a tune.
	if !first.isCapitalized() && !first.caseless && c.seen((*sighting).hasArticle) {
		c.usual, c.kinds = c.usual&^lexicon.Month, c.kinds&^lexicon.Month
	}
	// The Red and the Orange are rivers, but not in a puzzle.
	if c.usual&lexicon.Colour != 0 {
		c.kinds &^= lexicon.Place
	}
	for _, fr := range c.frames {
		kind := fr.impliedKind()
		if kind == lexicon.Place && (!first.proper || c.usual&(lexicon.Month|lexicon.Weekday) != 0) {
			continue
		}
		// Of a word's kinds, the one that its frame calls for is the one meant.
		if c.kinds&kind != 0 && (fr.kind == withNoun || head == "") {
			c.usual = kind
		}
		c.kinds |= kind
	}
	// A cellist may stand among instruments, a golfer among sports and a Finn among countries.
	if c.usual&lexicon.Nationality != 0 {
		c.kinds |= lexicon.Place
	} else if last.Word == "player" {
		c.kinds |= lexicon.Kinds(c.value[:len(c.value)-1].spelled()) & (lexicon.Instrument | lexicon.Sport | lexicon.Game)
		c.frames = append(c.frames, verbFrame("play", ""))
	} else if lexicon.UsualKinds(first.Word)&lexicon.Person != 0 {
		for _, word := range lexicon.Related(first.Word) {
			c.kinds |= lexicon.UsualKinds(word) & (lexicon.Instrument | lexicon.Sport)
		}
	}
}

// isTitle is for "Toy Story" and "Blue Master", whose last word need not say what they are.
func (c *candidate) isTitle() bool { return len(c.value) > 1 && c.value[len(c.value)-1].proper }

func (c *candidate) findSenses() {
	senses := lexicon.Senses(c.value.spelled())
	if senses == nil && !c.isTitle() {
		senses = lexicon.Senses(c.value[len(c.value)-1].Word)
	}
	for _, sense := range senses[:min(len(senses), 4)] {
		var lineage []lexicon.Sense
		for ; sense != 0; sense = sense.Parent() {
			lineage = append(lineage, sense)
		}
		c.lineages = append(c.lineages, lineage)
	}
	for _, s := range c.sightings {
		if noun := s.noun(); noun != "" && s.head == "" {
			c.nounSenses = append(c.nounSenses, lexicon.Senses(noun)...)
		}
	}
}

// impliedKind is what a frame expects: a drink after "drinks", an animal after "whose pet is".
func (f frame) impliedKind() lexicon.Kind {
	switch {
	case f.isOfPlace():
		return lexicon.Place
	case f.kind == afterVerb:
		for kind, verbs := range map[lexicon.Kind]wordlist.List{
			lexicon.Drink: "drink", lexicon.Food: "eat bake cook roast", lexicon.Vehicle: "drive", lexicon.Job: "become", lexicon.Subject: "study", lexicon.Plant: "grow plant",
		} {
			if verbs.Has(f.word) {
				return kind
			}
		}
	case f.kind == withNoun:
		for _, k := range kindNames {
			if k.nouns.Has(f.word) && k.kind&(lexicon.Month|lexicon.Weekday|lexicon.Building) == 0 {
				return k.kind
			}
		}
	}
	return 0
}

// sortBySetting notes which of the setting's nouns each candidate is a sort of.
func (f *finder) sortBySetting(candidates []*candidate) {
	tried := map[string]bool{f.entity: true}
	for _, s := range f.sentences {
		for _, t := range s.phrase {
			if s.part == inClue && !s.setting || t.tag != content || t.proper || t.names != nil {
				continue
			}
			noun := dictionaryForm(t.Word, lexicon.Noun)
			if !tried[noun] && !anybody.Has(noun) && !sortWords.Has(noun) && !wordlist.List("thing item object side name color colour").Has(noun) {
				tried[noun] = true
				f.sortByNoun(noun, candidates)
			}
		}
	}
}

// sortByNoun marks the candidates that are sorts of a noun, in the sense that has most of them.
// A sense that has more than one category's worth says nothing.
func (f *finder) sortByNoun(noun string, candidates []*candidate) {
	var best []*candidate
	for _, sense := range lexicon.Senses(noun) {
		group := &candidate{nounSenses: []lexicon.Sense{sense}}
		sorts := slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool {
			return c.shape == aBareName || c.usual == lexicon.Colour || !c.isSortOf(group)
		})
		if len(sorts) > len(best) && (f.size == 0 || len(sorts) <= f.size+1) {
			best = sorts
		}
	}
	if len(best) < 2 || len(f.settingNouns) == 64 {
		return
	}
	for _, c := range best {
		c.sorts |= 1 << len(f.settingNouns)
	}
	f.settingNouns = append(f.settingNouns, noun)
}

// sampleOf gives the noun of "a different job (one is a baker)". Samples of two such nouns are of two categories,
// which "three women (one is Ann) and two men (one is Bob)" are not.
func (s *sighting) sampleOf() string {
	p, be := s.sentence.phrase, s.start-1
	if articles.Has(p.word(be)) {
		be--
	}
	if noun := p.word(be - 3); !s.inClue() && beForms.Has(p.word(be)) && p.word(be-1) == "one" && p.word(be-2) == "(" && stem(noun) == noun && lexicon.SexOfWord(noun) == lexicon.Unknown {
		return noun
	}
	return ""
}
