package grammar

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// linking is an object as it stands to its subject, with what the rules of strangers ask about.
type linking struct {
	*meaning
	n           *nounPhrase
	object      *phrase
	in          *setting
	preposition string
	// verb is in dictionary form, and empty if there is none. identity says that it is a plain "is".
	verb     string
	identity bool
}

// strangerRules say whether an object is someone other than the subject, or
// another's thing. The first rule that applies decides, and else it is.
var strangerRules = []struct {
	example string
	another bool
	applies func(t *linking) bool
}{
	{"Ann plays chess with the pilot, and Bob with the baker", true, func(t *linking) bool {
		name := t.in.subject.head
		return t.in.describing && t.in.verb == nil && t.preposition != "" && !t.several && t.object.person && name.is(kMention) && t.at(at(slices.Index(t.symbols, name))).is(kBreak) &&
			t.categories[name.match.Options[0].Category].names && slices.Contains(t.used, cTwoPeople)
	}},
	{"The class clown danced with both Bob and Carl", true, (*linking).isOneOfNamed},
	{"Ann sat with Bob and his wife, where each row is a couple", true, (*linking).needsTwoCouples},
	{"Ann shops at the grocer's", true, func(t *linking) bool {
		core := t.n.Core
		return len(core) == 2 && t.at(core[1]).is(kPoss) && t.after("at") && t.sense(t.n.Article) == "the" && !t.several && t.object.anchor != nil && t.isSelf(t.object.anchor.ref)
	}},
	{"Ann had Bob to supper", true, func(t *linking) bool {
		end := int(t.n.place()) + len(t.n.Core)
		return t.verb == "have" && !t.several && t.in.direct && t.at(at(end)).last() == "to" && meals.Has(t.at(at(end+1)).last()) && t.object.anchor != nil
	}},
	{"Frost had a tooth pulled by the dentist", true, func(t *linking) bool {
		return t.verb == "have" && t.in.nested && t.after("by") && !t.several && t.in.subject.person && t.object.anchor != nil && t.isSelf(t.object.anchor.ref) && t.in.subject.anchor != nil && t.isSelf(t.in.subject.anchor.ref)
	}},
	{"Ann is Bob's neighbor", false, func(t *linking) bool { return t.isOwnedPlace(t.n) }},
	{"Comet belongs to the musher from Eagle", false, func(t *linking) bool { return t.verb == "belong" && t.after("to") && !t.in.nested }},
	{"Ann is from the Lee family", false, func(t *linking) bool {
		return t.lastNoun() == "family" && (len(t.n.Modifiers) == 0 || t.in.copula) && t.in.subject.head.last() != "family" && t.after("from", "in", "of")
	}},
	{"Leon has the cat on his right, and the dog behind him", true, func(t *linking) bool {
		return t.verb == "have" && slices.ContainsFunc(t.n.Modifiers, func(mod *modifier) bool {
			if mod.Phrase != nil && mod.Phrase.Relation != nil && !isComparative(t.sense(mod.Phrase.Relation.Head)) && t.object.anchor != nil && !t.in.nested {
				standard := mod.Phrase.Relation.Standard
				return standard == nil && len(t.strangers) > 0 || standard != nil && slices.Contains([]string{"him", "her", "it"}, t.at(standard.First.Pronoun).last())
			}
			return mod.Phrase != nil && mod.Phrase.Link != nil && mod.Phrase.Link.Object != nil && t.isOwnedPlace(mod.Phrase.Link.Object)
		})
	}},
	{"Ann ate the pie, which someone else had baked", true, (*linking).isSomeoneElses},
	{"Smith is the doctor's patient", true, func(t *linking) bool {
		core := t.n.Core
		return len(core) > 2 && t.identity && !t.several && t.in.subject.anchor != nil && t.isSelf(t.in.subject.anchor.ref) && t.object.anchor != nil && t.isSelf(t.object.anchor.ref) &&
			t.at(core[1]).is(kPoss) && t.at(core[2]).is(kNoun) && isPersonNoun(t.at(core[2]).first()) && !t.inHeading(singular(t.lastNoun()))
	}},
	{"Ann is an old friend of Bob's", true, func(t *linking) bool {
		core, holder := t.n.Core, t.in.subject
		return len(core) == 2 && t.at(core[1]).is(kPoss) && t.after("of") && !t.several && holder.person && holder.anchor == nil && len(holder.nouns) > 0 && !holder.definite &&
			t.object.anchor != nil && t.isSelf(t.object.anchor.ref)
	}},
	{"Ann likes her friend's gold phone", true, func(t *linking) bool {
		core := t.n.Core
		return !t.several && t.sense(t.n.Article) == "his" && len(core) > 2 && isKin(t.at(core[0]).last()) && !t.themed(t.at(core[0]).last()) && t.at(core[1]).is(kPoss) && t.object.anchor != nil
	}},
	{"Static shares a drummer with the folk band", true, func(t *linking) bool {
		return sharings.Has(t.verb) && t.after("with") && t.object.anchor != nil && t.object.definite && !t.in.describing && (!t.several || slices.ContainsFunc(t.symbols[:max(slices.Index(t.symbols, t.in.verb), 0)], func(s *symbol) bool { return s.is(kNoun) && isKin(s.last()) }))
	}},
	{"Ann applauded the mime", true, (*linking).isLookedOn},
	{"Ann spoke at Bob's party", true, func(t *linking) bool {
		noun := t.lastNoun()
		guest := t.isMainObject() && !t.several || t.object.anchor != nil && t.in.copula && !t.in.describing
		return guest && t.after("at", "to") && occasions.Has(noun) && !t.themed(noun) && t.in.subject.person && t.isSelf(t.object.anchor.ref) && t.sense(t.n.Article) != "his"
	}},
	{"Ann borrowed the baker's ladder", true, (*linking).isAnothersThing},
	{"Ann lent her pen to the baker and the cat owner", true, func(t *linking) bool {
		return !t.several && t.in.subject.person && (!t.in.nested || t.after("to")) && t.object.anchor != nil && t.in.people && (t.object.person || t.n.Article != 0)
	}},
	{"Ann had lunch with Bob and Carl, or with the riders of Tango and Sultan", true, func(t *linking) bool {
		if !t.joinsStranger() || !t.after("") {
			return false
		}
		last := t.strangers[len(t.strangers)-1]
		return isPlural(last.head.last()) || last.anchor != nil && (t.object.person || last.anchor.ref.Category == t.object.anchor.ref.Category)
	}},
	{"Ann argued with the baker and with the one in seat 3", true, func(t *linking) bool {
		return len(t.strangers) > 0 && t.object.anchor != nil && t.object.head.last() == "one" && t.in.subject.person && !t.in.copula
	}},
	{"Morag sold a puppy to Tweed's handler, where Morag is a handler", true, func(t *linking) bool {
		subject := t.in.subject.anchor
		return subject != nil && subject.value == nil && t.object.anchor != nil && !t.identity && !t.at(cmp.Or(t.n.Article, t.n.place())-1).is(kComma) && !t.in.copula && !t.in.describing && t.categories[subject.ref.Category].names && subject.ref.Category != t.object.anchor.ref.Category &&
			t.isPerson(t.lastNoun()) && !isPlural(t.lastNoun()) && (t.categories[subject.ref.Category].heading.has(t.lastNoun()) || t.lastNoun() == "owner" && !t.several) && t.in.subject.person && !t.after("as", "for", "of")
	}},
	{"Axel was mended by the robot in bay 2, where Axel is a robot", true, func(t *linking) bool {
		return !t.in.copula && !t.in.describing && t.object.anchor != nil && t.verb != "have" && !t.after("as") && t.mainNames() < 0 && t.isRowThing(t.in.subject) && t.isRowThing(t.object)
	}},
	{"Kate is Hugh's sister, or was at school with Meg's husband, where each row is a couple", true, (*linking).isOfAnotherCouple},
	{"Ann has the cat", false, func(t *linking) bool {
		return t.several || !t.in.subject.person || !t.object.person || t.in.subject.other || t.object.anchor == nil && t.object.count == nil && !t.object.plural
	}},
	{"Ann is Bob's sister", true, func(t *linking) bool { return t.object.other }},
	{"Ann played the baker at chess", true, func(t *linking) bool {
		end := t.n.place() + at(len(t.n.Core))
		return t.verb == "play" && t.in.direct && t.at(end).last() == "at" && t.at(end+1).is(kNoun) && lexicon.Kinds(t.at(end+1).last())&(lexicon.Sport|lexicon.Game) != 0
	}},
	{"Ann played the witch", false, func(t *linking) bool {
		return (t.verb == "play" || t.verb == "portray") && !t.in.nested && t.after("", "by")
	}},
	{"Ann owns Rex", false, func(t *linking) bool {
		return t.in.direct && !t.in.nested && (t.verb == "own" || t.verb == "have" || t.verb == "keep")
	}},
	{"Ann is the baker", false, func(t *linking) bool {
		return t.identity || t.in.nested && t.after("of") && (t.in.copula || t.in.describing || len(t.n.Modifiers) == 0 || t.n.Modifiers[0].Relative == nil) || t.in.verb == nil && t.in.describing && t.after("") || identities.Has(t.verb) && t.verb != "be" && t.in.copula
	}},
	{"the neighbor who hired Kyle, where the story says that each was hired", false, func(t *linking) bool {
		return t.in.describing && t.in.subject.anchor == nil && t.in.subject.core(probe).IsTrue() && t.verb != "" && t.verb != "be" && t.verb != "have" && t.themed(t.verb) && t.after("")
	}},
	{"the resident with a friend in Kenya, where the story says that each has a friend", false, func(t *linking) bool {
		return t.in.describing && t.in.subject.anchor == nil && t.in.subject.core(probe).IsTrue() && t.sense(t.n.Article) == "a" && t.theme["own "+t.lastNoun()]
	}},
	{"the man who hired the plumber", false, func(t *linking) bool {
		return t.isBareOption() && t.in.describing && t.in.subject.anchor == nil && !t.categories[t.object.anchor.ref.Category].names
	}},
	{"Ann hired the plumber, where the story says that each hired someone", false, func(t *linking) bool {
		return t.isBareOption() && t.verb != "be" && t.verb != "have" && t.verb != "" &&
			(t.categories[t.object.anchor.ref.Category].words.has(t.verb) && t.themed(t.verb) || t.after("", "by") && (t.theme["each "+t.in.verb.last()] || t.inHeading(t.verb+"er")))
	}},
}

func (t *linking) isAnother() bool {
	for _, rule := range strangerRules {
		if rule.applies(t) {
			return rule.another
		}
	}
	return true
}

func (t *linking) after(prepositions ...string) bool {
	return slices.Contains(prepositions, t.preposition)
}

func (t *linking) lastNoun() string {
	if n := len(t.object.nouns); n > 0 {
		return t.object.nouns[n-1].last()
	}
	return ""
}

// isRowThing reports whether a phrase is one of the things that the story counts and the first list names.
func (t *linking) isRowThing(p *phrase) bool {
	first := t.categories[0]
	if p.anchor == nil || first.scale != nil || len(first.labels[0]) == 0 || !first.labels[0][0].IsCapitalized() {
		return false
	}
	if len(p.nouns) == 0 {
		return p.anchor.ref.Category == 0 || p.person
	}
	noun := singular(p.nouns[len(p.nouns)-1].last())
	return first.heading.has(noun) && (t.theme["all "+noun+"s"] || t.theme["counted "+noun+"s"])
}

const meals = wordlist.List("supper dinner lunch tea breakfast")

// isOneOfNamed reports whether the object is one of two names in "with Bob and Carl", which cannot both be the subject's row.
func (t *linking) isOneOfNamed() bool {
	name := t.n.place()
	if t.several || t.negations > 0 || len(t.n.Core) != 1 || !t.at(name).is(kMention) || t.in.describing || t.in.group == nil || len(t.in.group.items) > 1 {
		return false
	}
	c := t.categories[t.at(name).match.Options[0].Category]
	pairsAt := func(first at) bool {
		return first > 1 && t.at(first-1).last() == "with" && t.at(first+1).is(kAnd) && !slices.ContainsFunc([]at{first, first + 2}, func(i at) bool {
			return !t.at(i).is(kMention) || t.at(i).match.Options[0].Category != c.index
		})
	}
	return c.names && (pairsAt(name) || pairsAt(name-2))
}

// joinsStranger reports whether the object goes on with a list of others.
func (t *linking) joinsStranger() bool {
	join := cmp.Or(t.n.Article, t.n.place()) - 1
	if t.several && t.at(join).is(kPrep) && t.object.person {
		// "to Carl and his wife, to Ted and his wife"
		join--
	}
	return len(t.strangers) > 0 && t.at(join).is(kAnd, kCommaAnd, kComma) && t.object.anchor != nil
}

// isBareOption reports whether the object is an option by itself, of another category than the subject's.
func (t *linking) isBareOption() bool {
	subject := t.in.subject.anchor
	return t.object.anchor != nil && len(t.object.nouns) == 0 && (subject == nil || subject.ref.Category != t.object.anchor.ref.Category)
}

// isMainObject reports whether the object names a row, and is what the clause's own verb acts on.
func (t *linking) isMainObject() bool {
	return t.in.verb != nil && t.object.anchor != nil && !t.in.nested && !t.in.describing && !t.in.copula
}

// isAnothersThing reports whether a person does something to a thing that is said to be someone's.
func (t *linking) isAnothersThing() bool {
	core := t.n.Core
	i := slices.IndexFunc(core, func(i at) bool { return t.at(i).is(kPoss) })
	if i <= 0 || !t.isMainObject() || !t.after("", "about", "for") && (i < 2 || t.inHeading(t.lastNoun()) || t.themed(t.lastNoun())) || t.several && !t.isFamilysThing() || !t.in.subject.person || t.verb == "have" || t.verb == "own" ||
		slices.ContainsFunc(core[i:], func(i at) bool { return t.at(i).is(kMention) }) || t.themed(t.at(core[len(core)-1]).last()) && t.themed(t.verb) {
		return false
	}
	owner := t.at(core[i-1]).last()
	return t.isSelf(t.object.anchor.ref) && (!t.themed(t.at(core[len(core)-1]).last()) || t.in.subject.anchor != nil) || isPersonNoun(owner) || strings.HasSuffix(owner, "er")
}

// isFamilysThing reports whether the object is like "the Lees' cat", of which the story says nothing.
func (t *linking) isFamilysThing() bool {
	return t.sense(t.n.Article) == "the" && t.categories[t.object.anchor.ref.Category].headedBy(surnameHeadings) && !t.themed(t.lastNoun()) && !t.isPerson(t.lastNoun()) && !t.themed(t.verb)
}

// isSomeoneElses reports whether an aside gives the object to "someone else" or "one of the others".
func (t *linking) isSomeoneElses() bool {
	if !t.isMainObject() || len(t.n.Modifiers) == 0 || t.at(t.n.place()).from >= len(t.words) {
		return false
	}
	rest := " " + strings.Join(t.words[t.at(t.n.place()).from:], " ")
	for _, end := range []string{";", " before ", " after ", " than "} {
		rest, _, _ = strings.Cut(rest, end)
	}
	return slices.ContainsFunc([]string{" someone else", " somebody else", " one of the other", " by another", " by a rival", " her classmate", " his classmate", " her colleague", " his colleague"}, func(words string) bool { return strings.Contains(rest, words) })
}

// onlookers are what one does to the act, entry or belongings of another. A preposition that the verb needs follows a "+".
const onlookers = wordlist.List(`admire applaud praise compliment congratulate envy covet criticize criticise mock heckle boo tease review judge watch
	photograph film sample taste tow block help assist rescue interrupt introduce dent ram overtake
	laugh+at marvel+at stare+at sneer+at scoff+at sleep+through cheer+for cheer+on vote+for listen+to complain+about comment+on
	rave+about trip+over bump+into collide+with back+into help+with`)

// occasions are what one is a guest at.
const occasions = wordlist.List("party wedding funeral dinner barbecue picnic christening housewarming reception recital concert lecture")

const writings = wordlist.List("card postcard letter note message email diary")

const transfers = wordlist.List("give lend pass hand sell send borrow buy")

const sharings = wordlist.List("share swap trade exchange compete argue quarrel")

var onlookerDoubt = doubt{key: "onlooker", weight: likelier, readings: []string{"done to what is another's", "tying its subject to what follows"}}

// isLookedOn reports whether the verb is an onlooker's, and not the one that the puzzle uses for having.
func (t *linking) isLookedOn() bool {
	if !t.isMainObject() || t.negations > 0 || t.in.subject.anchor == nil || !t.object.definite || t.categories[t.object.anchor.ref.Category].scale != nil && len(t.object.nouns) == 0 {
		return false
	}
	if subject := t.in.subject; !subject.person && len(subject.nouns) > 0 && writings.Has(singular(subject.nouns[0].last())) {
		// "Ann's postcard raved about the hotel" is of her own hotel.
		return false
	}
	verb := t.in.verb
	helps := verb.tokens != nil && verb.first() == "helped" && !t.themed("help")
	if !helps && (!onlookers.Has(strings.TrimSuffix(t.verb+"+"+t.preposition, "+")) || t.themed(t.verb) || t.uses[verb.last()] > 1) {
		return false
	}
	d := onlookerDoubt
	d.key, d.words = d.key+" "+t.verb, t.text(verb)
	return t.choose(d) == 0
}

// outsideKin are not of one's own household.
const outsideKin = wordlist.List("sister brother cousin friend twin aunt uncle niece nephew colleague")

var householdDoubt = doubt{key: "household", weight: likelier, readings: []string{"tying its subject to what follows", "done to someone of another row"}}

// isOfAnotherCouple reports whether the object is in another row, although a row holds several people.
func (t *linking) isOfAnotherCouple() bool {
	noun := t.lastNoun()
	if !t.several || t.object.anchor == nil || !t.in.subject.person || t.in.describing {
		return false
	}
	if t.identity {
		return outsideKin.Has(noun) && !t.themed(noun) && !t.inHeading(noun)
	}
	if subject := t.in.subject.anchor; subject != nil && t.isSelf(subject.ref) && (noun == "couple" || noun == "family") && t.after("to", "from") && t.object.definite && transfers.Has(t.verb) {
		return true
	}
	if t.listed || !t.object.person || t.in.verb == nil || t.negations > 0 || t.verb == "have" || t.verb == "marry" || pairWords.Has(t.in.verb.last()) {
		return false
	}
	if g := t.in.group; t.joinsStranger() || g != nil && len(g.items) > 1 && g.or == nil && t.after("with") && !t.mayBeCouple(g) {
		return true
	}
	if spouses[noun] != lexicon.Unknown {
		return true
	}
	d := householdDoubt
	d.key, d.words = d.key+" "+t.verb, t.text(t.in.verb)
	return (t.in.nested && t.after("with", "to") || !t.themed(t.verb) && t.uses[t.in.verb.last()] < 2 && t.verb != "be") && t.choose(d) == 1
}
