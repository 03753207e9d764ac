package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// alias is a way to name one of the cast.
type alias struct {
	words []string
	who   int
}

// find gives the place in the cast of the one whom a name fits, or -1. "Bram" fits "Old Bram".
func (q *inquiry) find(name speech.Name) int {
	within := func(short, long []string) bool {
		return len(short) > 0 && !slices.ContainsFunc(short, func(word string) bool {
			return !slices.ContainsFunc(long, func(other string) bool { return nameStem(other) == nameStem(word) })
		})
	}
	if who := slices.IndexFunc(q.cast, func(n speech.Name) bool { return slices.Equal(n.Words, name.Words) }); who >= 0 {
		return who
	}
	if i := slices.IndexFunc(q.aliases, func(a alias) bool { return slices.Equal(a.words, name.Words) }); i >= 0 {
		return q.aliases[i].who
	}
	return slices.IndexFunc(q.cast, func(n speech.Name) bool { return within(n.Words, name.Words) || within(name.Words, n.Words) })
}

func (q *inquiry) enrol(name speech.Name) {
	switch who := q.find(name); {
	case len(name.Words) == 0 || len(q.cast) > model.MaxOptions:
		return
	case who < 0:
		q.cast = append(q.cast, name)
		q.aliases = append(q.aliases, alias{name.Words, len(q.cast) - 1})
	default:
		q.aliases = append(q.aliases, alias{name.Words, who})
		if len(name.Words) < len(q.cast[who].Words) {
			q.cast[who].Words, q.cast[who].Label = name.Words, name.Label
		}
	}
}

func (q *inquiry) lines(kinds ...speech.Kind) []speech.Line {
	return slices.DeleteFunc(slices.Clone(q.script.Lines), func(line speech.Line) bool { return !slices.Contains(kinds, line.Kind) })
}

// findCast finds the speakers, and those who are listed with them but say nothing.
func (q *inquiry) findCast() {
	q.findVessel()
	q.hushAlarm()
	list := q.castList()
	q.hushNarrators(list)
	list = q.castList()
	for _, name := range list {
		q.enrol(name)
	}
	for _, line := range q.lines(speech.Said) {
		if n, err := strconv.Atoi(strings.Join(line.Speaker.Words, "")); err == nil && n >= 1 && n <= len(list) && q.find(line.Speaker) < 0 {
			// "The first said ..."
			q.aliases = append(q.aliases, alias{line.Speaker.Words, n - 1})
		}
		q.enrol(line.Speaker)
	}
	for _, line := range q.lines(speech.Said) {
		for _, name := range q.script.Names(line.Tokens) {
			if q.isSilentVessel(name, line) {
				q.enrol(name)
			}
		}
	}
	q.addShortNames()
}

// isSilentVessel holds for a casket or a door that a speech names, and that bears no words itself.
func (q *inquiry) isSilentVessel(name speech.Name, line speech.Line) bool {
	if q.vessel == "" || name.Vessel == "" || q.find(name) >= 0 || isAmong(name.Words[0], "other same") {
		return false
	}
	_, err := strconv.Atoi(name.Words[0])
	return (err == nil || q.narratesWord(name.Words[0])) && contains(q.label(line.Tokens[name.From:name.To]), kNoun, kTally)
}

// addShortNames lets each word that only one of the cast has stand for that one: "Hare" for "March Hare".
func (q *inquiry) addShortNames() {
	for who, name := range q.cast {
		last := name.Words[len(name.Words)-1]
		shared := slices.ContainsFunc(q.cast, func(other speech.Name) bool { return other.Label != name.Label && slices.Contains(other.Words, last) })
		switch {
		case len(name.Words) == 1:
		case shared:
			q.crowd[stemOf(last)] = true
			q.aliases = append(q.aliases, alias{name.Words[:len(name.Words)-1], who})
		default:
			q.aliases = append(q.aliases, alias{[]string{last}, who})
		}
	}
}

// findVessel tells a cast of caskets or doors from one of people.
func (q *inquiry) findVessel() {
	said := q.lines(speech.Said)
	if i := slices.IndexFunc(said, func(line speech.Line) bool { return line.Speaker.Vessel != "" }); i >= 0 {
		q.vessel = said[i].Speaker.Vessel
		return
	}
	// "Gold: ..." after "three caskets, each with an inscription"
	written := slices.ContainsFunc(q.lines(speech.Narration), func(line speech.Line) bool {
		return slices.ContainsFunc(line.Tokens, func(t nlp.Token) bool {
			return speech.IsSaying(t.Word) || isAmong(t.Word, "inscribed engraved carved lid lids")
		})
	})
	things := slices.ContainsFunc(said, func(line speech.Line) bool {
		return slices.ContainsFunc(line.Tokens, func(t nlp.Token) bool { return speech.IsVessel(t.Word) || t.Word == "here" })
	})
	for _, line := range q.lines(speech.Narration) {
		for _, t := range line.Tokens {
			if written && things && q.vessel == "" && speech.IsVessel(t.Word) && isPlural(t.Word) {
				q.vessel = singular(t.Word)
			}
		}
	}
}

// castList finds the list of names in the story that has the most speakers. Where nobody speaks, it is the longest.
func (q *inquiry) castList() []speech.Name {
	speakers := &inquiry{}
	for _, line := range q.lines(speech.Said) {
		speakers.enrol(line.Speaker)
	}
	var best []speech.Name
	most := 0
	for _, line := range q.lines(speech.Narration, speech.Question, speech.Item) {
		for _, list := range speech.Lists(line.Tokens, q.script.Names(line.Tokens)) {
			known := 0
			for _, name := range list {
				if speakers.find(name) >= 0 {
					known++
				}
			}
			if len(speakers.cast) == 0 && (list[0].Proper || len(list) > 2) && !slices.ContainsFunc(list, isOfficer) {
				known = len(list)
			}
			enough := known > 1 || 2*known > len(speakers.cast) || list[0].Proper && len(speakers.cast) == 2
			fuller := known == most && known > 0 && len(list) > len(best)
			if known > most && enough || fuller {
				best, most = list, known
			}
		}
	}
	return best
}

// enrolNamed adds those who are only spoken of. It waits until the names of kinds, which may have capitals too, are known.
func (q *inquiry) enrolNamed() {
	for _, line := range q.lines(speech.Said, speech.Item, speech.Narration) {
		symbols := q.label(line.Tokens)
		for _, name := range q.script.Names(line.Tokens) {
			i := slices.IndexFunc(symbols, func(s *symbol) bool { return s.to == name.To })
			open := i >= 0 && (symbols[i].is(kNoun) || symbols[i].is(kFiller) && name.Label == "A")
			if open && q.vessel == "" && !isOfficer(name) && q.speaksOfCast(line.Kind, name, symbols, i) {
				q.enrol(name)
			}
		}
	}
}

// speaksOfCast reports whether a line treats the name at i as one of the cast.
func (q *inquiry) speaksOfCast(line speech.Kind, name speech.Name, symbols []*symbol, i int) bool {
	if line != speech.Narration {
		return name.Proper && (line == speech.Item || len(name.Label) == 1 || q.narratesWord(name.Words[len(name.Words)-1]))
	}
	next := symbolAt(withoutKinds(symbols[i+1:], kFiller, kBe, kNot, kOnly), 0)
	hasDays := next.is(kVerdict) || // "The Owl lies ..."
		next.is(kDays) && contains(symbols[:i], kDays) || // "... on Mondays, and the Cat on Fridays"
		next.is(kComma) && name.From == 0 && contains(symbols, kDays) // "The Owl, who is old, ..."
	accused := name.Proper && next.is(kState, kWith)
	return q.day > 0 && hasDays && contains(symbols, kVerdict) || q.guilt > 0 && accused && len(q.lines(speech.Said)) == 0
}

// namedIn lists those of the cast whom some words name, each once.
func (q *inquiry) namedIn(symbols []*symbol) []int {
	var named []int
	for _, s := range symbols {
		if s.means(kParty, "named") && !slices.Contains(named, s.match.Options[0].Option) {
			named = append(named, s.match.Options[0].Option)
		}
	}
	return named
}

// title is how a speaker is called in prose: "Ann", "Door 2", "The gold casket".
func (q *inquiry) title(who int) string {
	name := q.cast[who]
	switch {
	case q.vessel != "" && (len(name.Label) == 1 || startsWithDigit(name.Words[0]) && name.Label == strings.ToUpper(name.Label)):
		return strings.ToUpper(q.vessel[:1]) + q.vessel[1:] + " " + name.Label
	case q.vessel != "":
		return "The " + strings.ToLower(name.Label) + " " + q.vessel
	}
	return name.Label
}
