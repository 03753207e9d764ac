package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// kindNames names a category whose options are of one kind. Where the text
// has one of the nouns it is used, and otherwise the first.
var kindNames = [...]struct {
	kind  lexicon.Kind
	nouns wordlist.List
}{
	{lexicon.Month, "month"}, {lexicon.Weekday, "day"}, {lexicon.Colour, "color colour"}, {lexicon.Nationality, "nationality"},
	{lexicon.Job, "job profession occupation career"}, {lexicon.Drink, "drink beverage"}, {lexicon.Animal, "animal pet"},
	{lexicon.Sport, "sport hobby"}, {lexicon.Instrument, "instrument"}, {lexicon.Relative, "relative"}, {lexicon.Fruit, "fruit"},
	{lexicon.Food, "food dish snack meal dessert"}, {lexicon.Place, "location country city town state destination"}, {lexicon.Subject, "subject"},
	{lexicon.Vehicle, "vehicle"}, {lexicon.Plant, "plant flower tree"}, {lexicon.Clothing, "garment"}, {lexicon.Material, "material"},
	{lexicon.Game, "game"}, {lexicon.Music, "genre"}, {lexicon.Furniture, "furniture"}, {lexicon.Building, "building room"},
	{lexicon.Genre, "genre"}, {lexicon.Tool, "tool weapon"}, {lexicon.BodyPart, "part"},
}

// sortWords only lead up to the noun that names a category: "a type of flower".
const sortWords wordlist.List = `kind type sort variety piece order particular given`

// nameFromIntroduction names an enumeration or a range by the words before it.
func (f *finder) nameFromIntroduction(g *group, before phrase, inParts bool) {
	// An earlier list of the sentence has its own introduction.
	for i := len(before) - 1; i >= 0; i-- {
		if before[i].declares {
			before = before[i+1:]
			break
		}
	}
	at := introducingNoun(g, before)
	if at >= 0 && stem(before.word(at+1)) == "name" {
		at++
	}
	noun := ""
	if at >= 0 {
		noun = dictionaryForm(before[at].Word, lexicon.Noun)
	}
	first := g.options[0].tokens[0]
	isLiving := lexicon.UsualKinds(noun)&(lexicon.Person|lexicon.Animal) != 0
	adjacent := at >= 0 && at == len(before)-2 && wordlist.List("( :").Has(before.word(at+1))
	g.people = first.tag == title || g.isOfKind(lexicon.FirstName) && first.isCapitalized() && !g.isTime() && (isLiving || !adjacent || noun == "name")
	if adjacent && g.isOfKind(lexicon.FirstName) && !g.most(isDate) && quantity.UnitOf(plural(noun)) != "" {
		// "went out last night (Dev, Hannah and Jake)"
		g.people, adjacent = true, false
	}
	g.people = g.people || first.proper && g.options[len(g.options)-1].tokens[0].proper && f.kindNoun(g.isUsually) == "" && (at < 0 || before[at:].has("named called by"))
	// "bound for Bristol, Exeter and Taunton"
	goneTo := wordlist.List("for to from in").Has(before.word(len(before)-1)) && first.tag != title && g.isOfKind(lexicon.Place) && !g.isUsually(lexicon.FirstName) && !f.couples && len(f.groups) > 0
	verbAt := len(before) - 2
	if before.word(verbAt) == "one" {
		// "live one at Ely, one at Lynn and one at Thetford"
		verbAt--
	}
	if _, verb := formOf(before.word(verbAt)); first.proper && first.tag != title && wordlist.List("from in at").Has(before.word(len(before)-1)) && wordlist.List("hail come live settle reside").Has(verb) {
		// "they hailed from Ely, Lynn and Thetford"
		g.people, g.name = false, f.untaken("locations", "homes")
		return
	}
	if goneTo && !slices.ContainsFunc(g.options, func(o *option) bool {
		return lexicon.Kinds(o.tokens.spelled())&lexicon.Place == 0 && isFirstName(o.tokens[0].Word)
	}) && (at < 0 || isLiving) {
		g.people, g.name = false, "locations"
		return
	}
	switch {
	case len(g.words) > 0:
		g.name = plural(g.words[0])
	case before.word(len(before)-1) == "numbered" && before.lastPlural() != "":
		g.name, g.words = plural(before.lastPlural()), []string{before.lastPlural(), "number"}
	case g.most(isDate) && !g.people && !(adjacent && noun != "year" && noun != "week"):
		g.name = f.kindName(g.isUsually)
	case g.isTime() && !adjacent && !g.people && !g.most(func(word string) bool { return cardinal(word) > 1000 }):
		g.name, g.words = "times", []string{"time"}
	case at >= 0 && !adjacent && !g.people && before[at:].has("of") && f.kindNoun(g.isUsually) != "" && before[at:].hasVerbBefore(len(before)-at):
		g.name = f.kindName(g.isUsually)
	case wordlist.List("messrs mesdames").Has(before.word(len(before) - 1)):
		g.name, g.people = "names", true
	case before[max(0, len(before)-7):].has("surnamed") && first.proper:
		g.name, g.people, g.words = "last names", true, []string{"name", "surname"}
	case !adjacent && at >= 0 && g.isUsually(lexicon.Job) && !first.proper && lexicon.UsualKinds(noun)&lexicon.Person == 0 && !jobNouns.Has(noun):
		// "In private life they are a banker, a chemist ..."
		g.name = f.untaken("jobs", "occupations")
	case first.proper && !adjacent && !isLiving && before.isRollCall():
		// "The president and the secretary of our club are Ames and Boyle."
		g.name, g.people = f.entityName(), true
	case noun == "name", noun == "surname", noun == "forename":
		g.nameNames(before, at)
	case g.people && at >= 0 && first.tag == title && before.nearPerson() != "":
		g.name = plural(before.nearPerson())
	case g.people && (inParts || !isLiving || first.tag == title && lexicon.UsualKinds(noun)&lexicon.Person == 0):
		g.name = f.entityName()
	case g.isScale() && !g.isTime() && before[max(0, len(before)-6):].has("aged age ages old"):
		g.name, g.words = "ages", []string{"age"}
	case !adjacent && !first.proper && before.word(0) != "the" && at >= 0 && before.at(at-1).Word == "certain":
		g.name = f.kindName(g.isOfKind)
	case noun != "" && (!isLiving || first.isCapitalized() || adjacent || g.isOfKind(lexicon.Person|lexicon.Animal)):
		g.name, g.words = plural(noun), []string{noun}
	case g.isScale() && !g.most(isDate):
		g.name = map[bool]string{true: "times", false: "numbers"}[g.isTime()]
	default:
		g.name = f.kindName(g.isOfKind)
	}
	if g.people {
		return
	}
	g.addWord(f.kindNoun(g.isOfKind))
	for i := len(before) - 1; i >= max(0, len(before)-8); i-- {
		if t := before[i]; t.tag == verb && !lexicon.Denies(t.Word) && !requestWords.Has(t.Word) && !turnWords.Has(t.Word) {
			g.addWord(lexicon.Lemma(t.Word, lexicon.Verb))
			break
		}
	}
}

const jobNouns wordlist.List = `job occupation profession career trade role part post office position rank costume character`

// untaken gives the first of two names if no group has it yet.
func (f *finder) untaken(name, other string) string {
	if slices.ContainsFunc(f.groups, func(g *group) bool { return g.name == name }) {
		return other
	}
	return name
}

// isRollCall reports whether p is all that stands between a list of people and their names: "of our club are".
func (p phrase) isRollCall() bool {
	return len(p) > 2 && len(p) < 8 && wordlist.List("of at in on").Has(p[0].Word) && wordlist.List("are were").Has(p[len(p)-1].Word)
}

// nearPerson returns a noun for a person from the last few words: the customer of "one customer a day (".
func (p phrase) nearPerson() string {
	for _, t := range slices.Backward(p[max(0, len(p)-5):]) {
		if t.tag == content && !t.proper && lexicon.UsualKinds(t.Word)&lexicon.Person != 0 {
			return dictionaryForm(t.Word, lexicon.Noun)
		}
	}
	return ""
}

// nameNames tells apart "last names", "first names" and "the wives' names".
func (g *group) nameNames(before phrase, at int) {
	g.name, g.people, g.words = "names", true, []string{"name"}
	owner := slices.IndexFunc(before, func(t Token) bool {
		return t.tag == content && lexicon.UsualKinds(t.Word)&(lexicon.Person|lexicon.Animal) != 0
	})
	switch {
	case nounFrame(before, at) == surnameFrame:
		g.name = "last names"
		g.addWord("surname")
	case wordlist.List("first christian given").Has(before.word(at - 1)), stem(before.word(at)) == "forename":
		g.name = "first names"
	case owner >= 0:
		g.name = plural(dictionaryForm(before[owner].Word, lexicon.Noun))
	}
}

// introducingNoun finds the noun that the options are sorts of, or that is counted or said to be different, or else the last.
func introducingNoun(g *group, before phrase) int {
	last, marked := -1, -1
	// In "the store where each made his purchase", it is the store.
	for i := len(before) - 1; i > 0 && before[i].Word != ","; i-- {
		afterNoun := before[i-1].tag == content && !before[i-1].proper
		isRelative := wordlist.List("where that which").Has(before[i].Word) || wordlist.List("each he she they").Has(before[i].Word) && before[max(0, i-4):i].has("the")
		if afterNoun && isRelative &&
			before.word(len(before)-1) == "(" && !before[i:].has("different a") {
			return i - 1
		}
	}
	for i, t := range before {
		isNoun := t.tag == content && !t.proper && !sortWords.Has(stem(t.Word)) && lexicon.Classes(t.Word)&^lexicon.Noun != lexicon.Adjective|lexicon.Adverb &&
			(lexicon.Classes(t.Word)&lexicon.Noun != 0 || lexicon.Classes(t.Word) == 0) || wordlist.List("position positions").Has(t.Word)
		if !isNoun || before.at(i+1).tag == content && !before.at(i+1).proper && lexicon.Classes(before.word(i+1))&lexicon.Noun != 0 {
			continue
		}
		if !anybody.Has(stem(t.Word)) && g.most(func(word string) bool { return lexicon.IsA(word, t.Word) }) && !g.isOfKind(lexicon.FirstName) {
			return i
		}
		if before.word(i-1) == "of" && wordlist.List("number amount").Has(before.word(i-2)) && g.isScale() {
			return i
		}
		last = i
		j := i - 1
		for j >= 0 && (before[j].tag == content || before[j].Word == "of" && sortWords.Has(stem(before.word(j-1)))) {
			j--
		}
		if before.word(j) == "different" || before.word(j) == "one" || before.at(j).tag == number {
			marked = i
		}
	}
	if wordlist.List("names surnames").Has(before.word(last)) {
		return last
	}
	if marked >= 0 && !before[marked:].hasVerbBefore(max(0, last-marked)) && last-marked < 9 && !before[marked:].has("each with") {
		return marked
	}
	if last >= 0 && before[last:].hasVerbBefore(len(before)-last) && len(before)-last > 2 && !before[last:].has("are were is was") {
		return -1
	}
	return last
}

func (f *finder) entityName() string {
	taken := func(noun string) bool {
		return slices.ContainsFunc(f.groups, func(g *group) bool { return g.name == plural(noun) })
	}
	isOneSex := lexicon.SexOfWord(f.entity) == lexicon.Unknown || f.sex != lexicon.Unknown || f.couples
	if f.entity != "" && isOneSex && !taken(f.entity) && lexicon.Kinds(f.entity)&(lexicon.Person|lexicon.Animal) != 0 && f.entity != "couple" {
		return plural(f.entity)
	}
	// "The girl with red shoes" says what the entities are, unless others have a title of the other sex.
	for _, s := range f.sentences {
		for i, t := range s.phrase {
			if s.word(i-1) != "the" || f.couples || !wordlist.List("girl boy woman man lady child kid student").Has(t.Word) {
				continue
			}
			if sex := lexicon.SexOfWord(t.Word); sex == f.sex || sex == lexicon.Unknown {
				return plural(t.Word)
			}
		}
	}
	return "names"
}

func (f *finder) kindName(most func(lexicon.Kind) bool) string {
	if noun := f.kindNoun(most); noun != "" {
		return plural(noun)
	}
	return "items"
}

func (f *finder) kindNoun(most func(lexicon.Kind) bool) string {
	for _, k := range kindNames {
		if !most(k.kind) {
			continue
		}
		for _, s := range f.sentences {
			if i := slices.IndexFunc(s.phrase, func(t Token) bool { return k.nouns.Has(stem(t.Word)) }); i >= 0 {
				return stem(s.word(i))
			}
		}
		return k.nouns.Nth(1)
	}
	return ""
}
