package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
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
			if _, err := strconv.Atoi(name.Words[0]); q.vessel != "" && name.Vessel != "" && q.find(name) < 0 && (err == nil || q.narratesWord(name.Words[0])) &&
				contains(q.label(line.Tokens[name.From:name.To]), kNoun, kTally) && !lexicon.Set("other same")[name.Words[0]] {
				q.enrol(name)
			}
		}
	}
	q.addShortNames()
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
			return speech.IsSaying(t.Word) || lexicon.Set("inscribed engraved carved lid lids")[t.Word]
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
			if known > most && (2*known > len(speakers.cast) || known > 1 || list[0].Proper && len(speakers.cast) == 2) || known == most && known > 0 && len(list) > len(best) {
				best, most = list, known
			}
		}
	}
	return best
}

func isOfficer(name speech.Name) bool {
	return slices.ContainsFunc(name.Words, func(word string) bool {
		return lexicon.Set("inspector detective constable sergeant sheriff judge magistrate")[word]
	})
}

// hushNarrators makes narration of the speeches that set the puzzle out, such as those of the king who owns the doors.
func (q *inquiry) hushNarrators(list []speech.Name) {
	listed := &inquiry{cast: list}
	narrators := &inquiry{}
	for _, line := range q.lines(speech.Said) {
		name := line.Speaker
		symbols := q.label(line.Tokens)
		general := slices.ContainsFunc(ruleClauses(symbols), func(clause []*symbol) bool {
			return slices.ContainsFunc(clause, func(s *symbol) bool {
				return s.is(kNoun) && (!s.tokens[0].IsCapitalized() || strings.HasSuffix(s.last(), "s")) || s.is(kSaying, kTally)
			})
		})
		outsider := len(list) > 0 && listed.find(name) < 0 && len(name.Words) > 0 && name.Words[0] > ":"
		if q.vessel != "" && isPersonSpeaking(line) || outsider && (general || isOfficer(name) || !q.makesClaims(name)) || len(list) == 0 && (isOfficer(name) || q.onlyChats(name) || general && len(ruleClauses(symbols)) > 1 && !contains(symbols, kParty)) {
			narrators.enrol(name)
		}
	}
	counted := slices.ContainsFunc(q.lines(speech.Narration), func(line speech.Line) bool {
		symbols := q.label(line.Tokens)
		return contains(symbols, kVerdict) && contains(symbols, kTally) && contains(symbols, kSaying)
	})
	for i, line := range q.script.Lines {
		if line.Kind == speech.Said && (narrators.find(line.Speaker) >= 0 || q.vessel != "" && isPersonSpeaking(line)) {
			q.script.Lines[i].Kind = speech.Narration
		}
	}
	spoken := len(q.lines(speech.Said)) > 0
	for i, line := range q.script.Lines {
		if line.Kind == speech.Item && (spoken || !counted) {
			q.script.Lines[i].Kind = speech.Narration
		}
	}
}

// hushAlarm makes narration of a cry such as "The crown is gone!", in a case where nobody lies or speaks of a suspect.
func (q *inquiry) hushAlarm() {
	if !q.uses("guilty innocent") || q.uses("knight knave") || slices.ContainsFunc(q.script.Lines, func(line speech.Line) bool {
		symbols := q.label(line.Tokens)
		return contains(symbols, kVerdict) || line.Kind == speech.Said && slices.ContainsFunc(q.script.Names(line.Tokens), func(n speech.Name) bool { return n.Proper }) ||
			line.Kind == speech.Said && slices.ContainsFunc(symbols, func(s *symbol) bool { return s.is(kParty) && s.last() != "my" && s.last() != "our" })
	}) {
		return
	}
	for i, line := range q.script.Lines {
		if line.Kind == speech.Said {
			q.script.Lines[i].Kind = speech.Narration
		}
	}
}

// isPersonSpeaking tells "said the king" from "the gold one read", among things that bear writing.
func isPersonSpeaking(line speech.Line) bool {
	name := line.Speaker
	has := func(test func(word string) bool) bool { return slices.ContainsFunc(plainWords(line.Frame), test) }
	written := has(func(word string) bool {
		return speech.IsSaying(word) || word == "words" || lexicon.Set("read bear write inscribe engrave carve paint")[root(word)]
	})
	if len(name.Words) == 0 {
		return !written && has(func(word string) bool { return word == "he" || word == "she" })
	}
	word := name.Words[len(name.Words)-1]
	return name.Vessel == "" && len(line.Frame) > 1 && !written && line.Frame[0].Word != "on" && word > ":" &&
		lexicon.UsualKinds(name.Words[0])&(lexicon.Material|lexicon.Colour) == 0 && !lexicon.Set("other left right middle last")[word]
}

// makesClaims reports whether a speaker ever says what someone is or does.
func (q *inquiry) makesClaims(name speech.Name) bool {
	return slices.ContainsFunc(q.lines(speech.Said), func(line speech.Line) bool {
		symbols := q.label(line.Tokens)
		return slices.Equal(line.Speaker.Words, name.Words) && contains(symbols, kBe, kVerdict, kThere) && !slices.ContainsFunc(symbols, func(s *symbol) bool { return root(s.last()) == "know" })
	})
}

// onlyChats reports whether all that a speaker says is greeting or asking.
func (q *inquiry) onlyChats(name speech.Name) bool {
	return !slices.ContainsFunc(q.lines(speech.Said), func(line speech.Line) bool {
		return slices.Equal(line.Speaker.Words, name.Words) && !q.isChatter(line.Tokens)
	})
}

// enrolNamed adds those who are only spoken of. It waits until the names of kinds, which may have capitals too, are known.
func (q *inquiry) enrolNamed() {
	for _, line := range q.lines(speech.Said, speech.Item, speech.Narration) {
		symbols := q.label(line.Tokens)
		for _, name := range q.script.Names(line.Tokens) {
			i := slices.IndexFunc(symbols, func(s *symbol) bool { return s.to == name.To })
			if i < 0 || !symbols[i].is(kNoun) && !(symbols[i].is(kFiller) && name.Label == "A") || q.vessel != "" || isOfficer(name) {
				continue
			}
			rest := slices.DeleteFunc(slices.Clone(symbols[i+1:]), func(s *symbol) bool { return s.is(kFiller, kBe, kNot, kOnly) })
			next := symbolAt(rest, 0)
			switch {
			case line.Kind != speech.Narration:
				if name.Proper && (line.Kind == speech.Item || q.narratesWord(name.Words[len(name.Words)-1]) || len(name.Label) == 1) {
					q.enrol(name)
				}
			case q.day > 0 && contains(symbols, kVerdict) && (next.is(kVerdict) || next.is(kDays) && contains(symbols[:i], kDays) || next.is(kComma) && name.From == 0 && contains(symbols, kDays)),
				q.guilt > 0 && len(q.lines(speech.Said)) == 0 && name.Proper && next.is(kState, kWith):
				q.enrol(name)
			}
		}
	}
}

// eachCount calls f with each number of the story and the noun that it counts.
func (q *inquiry) eachCount(f func(line speech.Line, n int, noun *symbol)) {
	for _, line := range q.lines(speech.Narration, speech.Question) {
		symbols := q.label(line.Tokens)
		for i, s := range symbols {
			noun := symbolAt(symbols, i+1)
			for j := i + 2; noun.is(kNoun) && !isPlural(noun.last()) && symbolAt(symbols, j).is(kNoun, kParty) && j < i+4 && lexicon.Classes(noun.last()) != 0; j++ {
				noun = symbols[j]
			}
			if s.is(kTally) && noun.is(kNoun, kParty) && noun.sense != "named" {
				f(line, int(s.quantity.Value), noun)
			}
		}
	}
}

// countCast learns the noun of "three gnomes", and adds the doors that bear no sign.
func (q *inquiry) countCast() {
	q.eachCount(func(line speech.Line, n int, noun *symbol) {
		switch {
		case q.vessel == "" && n == len(q.cast) && n > 1 && (isPlural(noun.last()) || lexicon.Classes(noun.last()) == 0):
			q.crowd[stemOf(noun.last())] = true
		case q.vessel != "" && n > len(q.cast) && len(q.cast) > 0 && singular(noun.last()) == q.vessel:
			q.addSilentVessels(line.Tokens, min(n, model.MaxOptions))
		}
	})
}

// checkCount refuses a story that has more people than names, for "all of us" would then be misread.
func (q *inquiry) checkCount() {
	q.eachCount(func(_ speech.Line, n int, noun *symbol) {
		if n > len(q.cast) && q.vessel == "" && noun.means(kParty, "all") && q.day == 0 && (n < 10 || len(q.cast) > 6) {
			q.problem(&fault{noun.span(), "the story counts " + strconv.Itoa(n) + ", but only " + strconv.Itoa(len(q.cast)) + " are named", "List them all by name."})
		}
	})
}

func (q *inquiry) addSilentVessels(tokens []nlp.Token, n int) {
	for i := 1; i <= n && len(q.cast) < n; i++ {
		if _, err := strconv.Atoi(q.cast[0].Words[0]); err == nil {
			q.enrol(speech.Name{Words: []string{strconv.Itoa(i)}, Label: strconv.Itoa(i), Vessel: q.vessel})
		}
	}
	for _, t := range tokens {
		if len(q.cast) < n && lexicon.Kinds(t.Word)&(lexicon.Material|lexicon.Colour) != 0 && !speech.IsVessel(t.Word) && len(t.Word) > 2 && !q.isClaimed(t.Word) {
			q.enrol(speech.Name{Words: []string{t.Word}, Label: t.Text, Vessel: q.vessel})
		}
	}
	if len(q.cast) < n {
		q.problem(&fault{spanOf(tokens), "cannot find the name of each " + q.vessel, "Number them, or name each one."})
	}
}

// isClaimed reports whether some statement uses a word that it does not know as a name.
func (q *inquiry) isClaimed(word string) bool {
	return slices.ContainsFunc(q.openWords(speech.Said), func(s *symbol) bool { return s.last() == word })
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
	case q.vessel != "" && (len(name.Label) == 1 || name.Words[0] < ":" && name.Label == strings.ToUpper(name.Label)):
		return strings.ToUpper(q.vessel[:1]) + q.vessel[1:] + " " + name.Label
	case q.vessel != "":
		return "The " + strings.ToLower(name.Label) + " " + q.vessel
	}
	return name.Label
}
