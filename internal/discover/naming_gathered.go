package discover

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// tally counts what the members of a cluster are, and the nouns and verbs that they go with.
type tally struct {
	members      []*candidate
	roles        map[role]int
	sexes        map[lexicon.Sex]int
	nouns, verbs map[string]int
}

func newTally(members []*candidate) tally {
	t := tally{members, map[role]int{}, map[lexicon.Sex]int{}, map[string]int{}, map[string]int{}}
	for _, c := range members {
		t.roles[c.role]++
		t.sexes[c.sex]++
		for _, fr := range c.frames {
			if fr.kind == withNoun {
				t.nouns[fr.word]++
			} else if fr.kind == afterVerb && fr.word != "be" {
				t.verbs[fr.word]++
			}
		}
	}
	return t
}

// sharedNoun returns the noun that at least half the members go with, if there is one.
func (t tally) sharedNoun() string {
	if noun := commonest(t.nouns); 2*t.nouns[noun] >= len(t.members) {
		return noun
	}
	return ""
}

// nameGathered names a group, and gives it its words.
func (f *finder) nameGathered(g *group, t tally) {
	if g.people = t.roles[firstName]+t.roles[surname]+t.roles[otherName] > len(t.members)/2; g.people {
		if g.name = f.nameOfPeople(t); g.name == "last names" {
			g.words, g.surnames = []string{"name", "surname"}, t.roles[surname] > 0
		}
		return
	}
	kind := f.kindNoun(func(kind lexicon.Kind) bool { return shareKind(t.members, kind) })
	if t.roles[amount] > 0 {
		g.name = f.nameOfAmounts(t)
	} else {
		g.name = plural(f.nounOfThings(t, kind))
	}
	g.addUses(t.members)
	g.addWord(kind)
	g.addWord(stem(g.name))
}

func (f *finder) nameOfPeople(t tally) string {
	men, women := t.sexes[lexicon.Male], t.sexes[lexicon.Female]
	switch noun := t.sharedNoun(); {
	case t.roles[surname] > t.roles[firstName]:
		return "last names"
	case f.asksSurnames && t.roles[otherName] > t.roles[firstName]:
		return "last names"
	case noun != "" && noun != "name":
		return plural(noun)
	case f.couples && men > 0 && women == 0:
		return "men"
	case f.couples && women > 0 && men == 0:
		return "women"
	}
	return f.entityName()
}

// nounOfThings goes by the things' own noun, then by the setting, then by their kind or their verb.
func (f *finder) nounOfThings(t tally, kind string) string {
	noun, verb, sort := t.sharedNoun(), commonest(t.verbs), f.sortNoun(t.members)
	object := f.objectOf(verb)
	switch {
	case kind == "month" || kind == "day":
		return kind
	case noun != "" && noun != f.entity && !placeNouns.Has(noun):
		return noun
	case !slices.ContainsFunc(t.members, func(c *candidate) bool {
		return !c.value[0].proper || !streetWords.Has(c.sightings[0].chunk().word(len(c.sightings[0].chunk())-1))
	}):
		return "street"
	case object != "" && (sort == "" || sort == kind) && (kind == "" || 2*t.verbs[verb] > len(t.members) && lexicon.Kinds(object) != 0):
		return object
	case sort != "" || kind != "":
		return cmp.Or(sort, kind)
	case !slices.ContainsFunc(t.members, func(c *candidate) bool { return !c.isPerson }):
		return "person"
	case t.members[0].sightings[0].activity:
		return "activity"
	}
	return cmp.Or(map[string]string{"shop": "store", "smoke": "smoke", "drink": "drink", "teach": "subject"}[verb], "item")
}

// nameTheLast gives a group that nothing names the one noun that the story has left: "a different reason".
func (f *finder) nameTheLast(groups []*group) {
	nouns := slices.DeleteFunc(slices.Clone(f.agenda.open), func(noun string) bool {
		return strings.HasPrefix(noun, "something ") || lexicon.UsualKinds(noun)&lexicon.Person != 0 || anybody.Has(noun) || slices.ContainsFunc(groups, func(g *group) bool { return g.name == plural(noun) || slices.Contains(g.words, noun) })
	})
	nameless := slices.DeleteFunc(slices.Clone(groups), func(g *group) bool { return g.name != "items" && g.name != "events" })
	if len(nouns) == 1 && len(nameless) == 1 {
		nameless[0].name = plural(nouns[0])
		nameless[0].addWord(nouns[0])
	}
}

// renameTwin tells a group from another of its name, if it is the number or the colour of that other.
func (f *finder) renameTwin(g *group, all []*group) {
	twin := slices.IndexFunc(all, func(other *group) bool { return other != g && other.name == g.name })
	switch {
	case twin < 0:
	case g.name == "last names" && !g.surnames && all[twin].surnames:
		g.name, g.words = "names", nil
	case g.isScale() && !all[twin].isScale():
		g.name = "number of " + g.name
	case g.isUsually(lexicon.Colour):
		g.name = f.kindName(g.isUsually)
	}
}

// addUses takes the nouns and verbs of the candidates' frames as the group's words.
func (g *group) addUses(members []*candidate) {
	uses := map[frame]int{}
	for _, c := range members {
		for _, fr := range c.frames {
			uses[fr]++
			isVerb := fr.kind == afterVerb && fr.word != "be" && !lexicon.Denies(fr.word)
			if fr.kind == withNoun || isVerb && (lexicon.Links(fr.word) || uses[fr] > 1 && !c.standsAlone()) {
				g.addWord(fr.word)
			}
		}
	}
}

func (f *finder) nameOfAmounts(t tally) string {
	unit, verb := cmp.Or(t.members[0].sightings[0].head, commonest(t.nouns)), commonest(t.verbs)
	// The text's own word is better than the standard name of its unit: nights, not days.
	if _, last := t.members[0].value.cutLastWord(); last[0].tag == content && len(last[0].Word) > 3 && unit != "age" && unit != "time" && unit != "date" {
		unit = dictionaryForm(last[len(last)-1].Word, lexicon.Noun)
	}
	hasSign := !t.members[0].value[0].isWord()
	switch {
	case hasSign, wordlist.List("dollar euro cent").Has(unit), unit == "pound" && wordlist.List("pay cost spend").Has(verb):
		return "prices"
	case verb == "weigh":
		return "weights"
	case unit == "percent" || unit == "%":
		delete(t.nouns, unit)
		return plural(cmp.Or(t.sharedNoun(), "percentage"))
	case unit != "" && unit != f.entity:
		return plural(unit)
	case wordlist.List("leave arrive depart start begin").Has(verb):
		return "times"
	case verb == "" && f.says("age ages aged old older oldest young younger youngest"):
		return "ages"
	case verb == "score":
		return "scores"
	}
	return "numbers"
}

// sortNoun finds a noun of the setting that most of the candidates are sorts of: "planet" for Mars and Venus.
func (f *finder) sortNoun(members []*candidate) string {
	best, most := "", 2*len(members)/3
	for bit, noun := range f.settingNouns {
		n := 0
		for _, c := range members {
			n += int(c.sorts >> bit & 1)
		}
		if n > most {
			best, most = noun, n
		}
	}
	return best
}

// objectOf finds the noun of "smoke a different brand" in the setting.
func (f *finder) objectOf(lemma string) string {
	for _, s := range f.sentences {
		for i, t := range s.phrase {
			if s.part == inClue && !s.setting || t.tag != verb || s.word(i-1) == "one" || verbFrame(lexicon.Lemma(t.Word, lexicon.Verb), "").word != lemma {
				continue
			}
			j := i + 1
			for j < len(s.phrase) && (s.phrase[j].tag == determiner || s.phrase[j].tag == logic) {
				j++
			}
			if sortWords.Has(stem(s.word(j))) && s.word(j+1) == "of" {
				j += 2
			}
			for s.at(j).tag == content && s.at(j+1).tag == content {
				j++
			}
			noun := s.at(j)
			isHeading := noun.tag == content && !noun.proper && noun.names == nil && !sortWords.Has(stem(noun.Word))
			if isHeading && s.phrase[i:j].has("a an different certain") && !weakFrames.Has(lemma) {
				return dictionaryForm(noun.Word, lexicon.Noun)
			}
		}
	}
	return ""
}

func commonest(counts map[string]int) string {
	best := ""
	for _, word := range slices.Sorted(maps.Keys(counts)) {
		if counts[word] > counts[best] {
			best = word
		}
	}
	return best
}
