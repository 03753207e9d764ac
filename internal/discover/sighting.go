package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
)

// sighting is one place where the text may name an option that nothing declares.
type sighting struct {
	sentence *sentence
	// The chunk is the tokens from start to end: "red cotton shirt".
	start, end int
	// value is its distinguishing words, and head the noun after them, if any.
	value phrase
	head  string
	// frames are the contexts that it stands in.
	frames []frame
	// clause is the same for sightings that are said of one entity.
	clause int
	// title is "mr" or the like.
	title string
	// standsAlone says that it names an entity by itself, as a subject does.
	standsAlone bool
	// amount is set for a number, and activity for a verb.
	amount, activity bool
}

func (s *sighting) chunk() phrase { return s.sentence.phrase[s.start:s.end] }

const (
	// relationWords part what is said of one entity from what is said of another.
	relationWords wordList = `than next between beside as and or nor , ; - ( ) : neighbor neighbour neighbors neighbours door across behind near`
	offsetWords   wordList = `more less fewer than before after between away apart ahead behind above below earlier later times down up to from over short`
	// vagueNouns are never options, and are heads when they follow one.
	vagueNouns wordList = `name surname color colour kind type sort brand variety flavor flavour style place side row line thing item number
		day month year week time age hour date morning afternoon evening night clue puzzle fact way part piece pair bit lot set group family couple team
		nationality pet hobby job profession occupation drink beverage sport animal food choice preference home birthday hand corner front back top bottom
		table seat chair spot floor house wife husband spouse partner total amount case old young new good best course statement question answer present gift
		business industry sector`
)

// sightings finds the chunks of content words that no declared option explains.
func (f *finder) sightings() []*sighting {
	var all []*sighting
	clause := 0
	for _, s := range f.sentences {
		clause++
		for i := 0; i < len(s.phrase); {
			t := s.phrase[i]
			if t.names == nil && (relationWords.has(t.Word) || sideWords.has(t.Word) || stackWords.has(t.Word) || turnWords.has(t.Word) ||
				t.tag == conjunction || t.tag == verb && !lexicon.Links(t.Word)) {
				clause++
			}
			found := f.amountAt(s, i)
			if found == nil {
				found = s.chunkAt(i)
			}
			if found == nil {
				found = s.activityAt(i)
			}
			if name, _ := s.holidayAt(i); name != nil && s.has("born birthday month") && f.namesMonths() {
				i += len(name)
				continue
			}
			if found == nil {
				i++
				continue
			}
			i = found.end
			found.sentence, found.clause = s, clause
			if len(found.value) > 0 && !slices.ContainsFunc(found.chunk(), func(t Token) bool {
				return t.declares || t.names != nil && (!t.inPart || t.Span == found.value[0].Span || t.proper)
			}) {
				all = append(all, found)
			}
		}
	}
	return all
}

// chunkAt takes a run of nouns and adjectives, which a name starts afresh: "his friend | Tom".
func (s *sentence) chunkAt(start int) *sighting {
	found := &sighting{start: start}
	if s.phrase[start].tag == title {
		found.title = s.phrase[start].Word
		start++
	}
	end := start
	for ; end < len(s.phrase); end++ {
		t, before := s.phrase[end], s.at(end-1)
		inName := end > start && before.proper && (t.Text == "&" && s.at(end+1).proper || t.Word == "'s" && (s.at(end+1).proper && !isFirstName(before.Word) && found.title == "" || s.word(end+1) == "day" ||
			wordList("at from to").has(s.word(start-1)) && s.at(start-2).tag != logic && (!s.at(end+1).isWord() || isFunctionWord(s.word(end+1)) && s.at(end+1).tag != logic || s.at(end+1).tag == verb)) || hasDigit(t.Word) && t.tag == number && !s.at(end+1).Hyphenated && s.at(end+1).tag != content && !isDate(before.Word) ||
			wordList("of the").has(t.Word) && s.at(end+1).proper && !isFirstName(s.word(end+1)) && !isFirstName(before.Word) && lexicon.Kinds(before.Word)&lexicon.Person == 0)
		if !inName && (t.tag != content || end > start && t.proper && !before.proper && before.tag == content && !t.Hyphenated && !wordList("a an the").has(s.word(start-1))) {
			break
		}
	}
	if end == start {
		return nil
	}
	found.end, found.value = end, s.phrase[start:end]
	return found
}

// activityAt takes a verb that is itself the option: "the child who skates", "Ann does not knit."
func (s *sentence) activityAt(i int) *sighting {
	next := s.at(i + 1)
	if s.phrase[i].tag != verb || s.part != inClue || s.setting || next.isWord() && next.tag != auxiliary && next.tag != verb && next.tag != conjunction ||
		next.Word == "$" || next.Word == `"` || next.Word == "to" {
		return nil
	}
	before := s.at(i - 1)
	if form, lemma := formOf(s.phrase[i].Word); weakFrames.has(lemma) || turnWords.has(lemma) || form != ingForm && beForms.has(before.Word) ||
		!before.proper && !wordList("who not or nor is was").has(before.Word) {
		return nil
	}
	return &sighting{start: i, end: i + 1, value: s.phrase[i : i+1], activity: true}
}

// amountAt takes a number, a time or a date. One that is an offset, a count or a place has no value.
func (f *finder) amountAt(s *sentence, start int) *sighting {
	t := s.phrase[start]
	if t.tag != number && !wordList("$ £ € noon midnight").has(t.Word) && !(months.has(t.Word) && t.proper && hasDigit(s.word(start+1))) {
		return nil
	}
	q, n := quantity.Read(s.phrase[start:min(start+6, len(s.phrase))].words())
	// A hyphen may have been typed with a space after it: "5- mile".
	if s.word(start+1) == "-" && s.joinsWords(start+1) {
		n = 3
		q.Unit = quantity.UnitOf(s.word(start + 2))
	}
	end := min(start+max(n, 1), len(s.phrase))
	found := &sighting{start: start, amount: true, value: s.phrase[start:end]}
	for s.at(end).tag == content && !s.at(end).proper && s.word(end) != "short" || s.at(end).Hyphenated {
		end++
	}
	found.end = end
	chunk, before, next := s.phrase[start:end], s.word(start-1), s.at(end)
	isOffset := offsetWords.has(next.Word) && (next.Word != "to" && next.Word != "from" || placeNouns.has(stem(chunk[len(chunk)-1].Word))) && q.Form == quantity.Cardinal && !chunk.has("old") ||
		next.tag == logic && strings.HasSuffix(next.Word, "er") || wordList("by least most than within the no all other").has(before) && len(chunk) > 0 && (before != "the" || s.countAt(start) > 0 && next.tag != content && !hasDigit(t.Word))
	small := q.Form == quantity.Cardinal && q.Unit == "" && q.Value <= float64(max(f.size, 3))
	switch {
	case isOffset, s.setting && s.countAt(start) > 0, next.Word == "of" && small:
		found.value = nil
	case small && (placeNouns.has(stem(before)) || wordList("number # statement clue and or").has(before) || placeNouns.has(stem(s.word(start+1))) || s.at(start-1).tag == content):
		found.value = nil
	case chunk.has("old") || wordList("aged age").has(before):
		found.head, found.value = "age", chunk[:1+slices.IndexFunc(append(slices.Clone(chunk[1:]), Token{}), func(t Token) bool { return t.tag != number && t.Word != "one" })]
	case q.Form == quantity.Clock:
		found.head = "time"
	case q.Form == quantity.Date:
		found.head = "date"
	case q.Unit != "":
		found.head = q.Unit
	case q.Value > 1000 && q.Value < 2200 && len(t.Text) == 4 && stem(s.word(end-1)) == s.word(end-1):
		found.head = "year"
	case end > start+len(found.value) && !anybody.has(s.word(start+len(found.value))):
		found.head = stem(s.word(start + len(found.value)))
	case s.at(start-1).tag == content && !s.at(start-1).proper:
		found.head = stem(before)
	}
	return found
}
