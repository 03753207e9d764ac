package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// agenda is how many categories the text leads the reader to expect, places apart.
type agenda struct {
	count int
	// whole says that a request goes through them one by one, so that there are not likely to be more.
	whole bool
	// open has the nouns for what the story says is different, but does not list.
	open []string
}

const (
	askingWords wordlist.List = `who whom whose what which where when why how`
	// askingVerbs start a request, or stand for the name that it asks for.
	askingVerbs wordlist.List = requestWords + ` name say give sort match pair`
	// meansWords are of how to solve the puzzle, and not of what to find.
	meansWords wordlist.List = `clue information hint statement fact logic detail grid chart help rest puzzle below given following above provided diagram`
	// orderNouns ask for the places.
	orderNouns wordlist.List = `order position place placing rank ranking sequence`
)

// readAgenda counts what the requests ask for, and what the story says is different.
func (f *finder) readAgenda() agenda {
	asked, different := 0, map[string]bool{}
	for _, s := range f.sentences {
		if s.part == inQuestion && !s.has("supposing if") {
			asked = max(asked, f.countAsked(s.phrase))
		}
		for i, t := range s.phrase {
			if s.inStory() && wordlist.List("different differently distinct").Has(t.Word) {
				for _, noun := range s.nounsAfter(i) {
					different[noun] = !slices.ContainsFunc(s.phrase[i:], func(t Token) bool { return t.declares })
				}
				if s.word(i-1) == "something" {
					different["something "+s.word(i-2)] = true
				}
			}
			if s.inStory() && t.Word == "one" && sortWords.Has(s.word(i+1)) && s.word(i+2) == "of" && s.has("each") {
				for _, noun := range s.nounsAfter(i) {
					different[noun] = !slices.ContainsFunc(s.phrase[i:], func(t Token) bool { return t.declares })
				}
			}
		}
	}
	told, open := 1, []string(nil)
	for noun, isOpen := range different {
		if !f.asksPlaces(noun) {
			told++
			if isOpen && len(f.Lists) == 0 && !slices.ContainsFunc(f.groups, func(g *group) bool { return g.name == plural(noun) || slices.Contains(g.words, noun) }) {
				open = append(open, noun)
			}
		}
	}
	if f.asksSurnames && f.says("full surname surnames last") {
		told++
	}
	slices.Sort(open)
	return agenda{count: max(asked, told), whole: asked >= max(told, 3), open: open}
}

// asksForDeeds is for "what each does" and "what went wrong".
func (f *finder) asksForDeeds() bool {
	return slices.ContainsFunc(f.sentences, func(s *sentence) bool {
		return s.inStory() && (s.has("what") && s.has("do does did wrong happened befell") || s.setting && s.has("mishap hobby chore activity pastime sport way"))
	})
}

func (s *sentence) inStory() bool { return s.part != inClue || s.setting }

func (f *finder) asksPlaces(noun string) bool {
	if noun == "where" || placeNouns.Has(noun) && !orderNouns.Has(noun) {
		return f.says("row numbered left top")
	}
	return orderNouns.Has(noun) || slices.ContainsFunc(f.groups, func(g *group) bool { return g.position && slices.Contains(g.words, noun) })
}

// nounsAfter returns the heads of "a different make and colour", where i is at "different".
func (p phrase) nounsAfter(i int) (nouns []string) {
	for j := i + 1; p.at(j).tag == content || p.word(j) == "of" && sortWords.Has(stem(p.word(j-1))); j++ {
		if next := p.at(j + 1); next.tag == content || next.Word == "of" && sortWords.Has(stem(p[j].Word)) {
			continue
		}
		if nouns = append(nouns, stem(p[j].Word)); p.word(j+1) == "and" && p.at(j+2).tag == content && !p.at(j+3).isWord() ||
			p.word(j+1) == "," && p.at(j+2).tag == content && (p.word(j+3) == "and" && p.at(j+4).tag == content || p.word(j+3) == ",") {
			j++
		} else if p.word(j+1) == "," && p.word(j+2) == "and" && len(nouns) > 1 && p.at(j+3).tag == content {
			j += 2
		}
	}
	return nouns
}

// countAsked counts the things that a request asks for, with the entities' names if it takes those for granted.
func (f *finder) countAsked(request phrase) int {
	request = request.withoutBrackets()
	start := slices.IndexFunc(request, func(t Token) bool { return askingVerbs.Has(t.Word) || askingWords.Has(t.Word) })
	if start < 0 || start > 1 && !request.has(askingVerbs) {
		return 0
	}
	request = request[start:]
	separators := wordlist.List(", ; : - and well together")
	if request.has("match pair") {
		separators += " with"
	}
	n, named := 0, false
	for _, item := range splitAt(request, separators) {
		count, names := f.countItem(item, request.has("match pair") && n == 0)
		n, named = n+count, named || names
	}
	if !named && n > 0 && !request[:min(2, len(request))].has(":") {
		n++
	}
	return n
}

// countItem counts what one part of a request asks for, and says whether that includes the entities' names.
func (f *finder) countItem(item phrase, isEntity bool) (count int, names bool) {
	noun, asks := "", false
	for i, t := range item {
		switch word := stem(t.Word); {
		case askingWords.Has(t.Word) && (noun == "" || count > 0):
			asks = true
			if !f.asksPlaces(t.Word) && !slices.ContainsFunc(item[i+1:min(i+3, len(item))], func(t Token) bool { return t.tag != verb && f.asksPlaces(stem(t.Word)) }) {
				count++
			}
			names = names || t.Word == "who" || t.Word == "whose" || lexicon.UsualKinds(item.word(i+1))&lexicon.Person != 0 || item.word(i+1) == f.entity
		case word == "name", word == "surname", word == "identify" && wordlist.List("them each").Has(item.word(i+1)):
			noun, names = "name", true
		case word == "full" || word == "whole":
			count++
		case noun == "" && (t.tag == content || orderNouns.Has(word)) && !meansWords.Has(word) && !askingVerbs.Has(word) && item.word(i+1) != "'s":
			noun = word
		case noun == "" && t.Word == "first" && i == len(item)-1:
			noun = "name"
		}
	}
	if !asks && noun != "" && !f.asksPlaces(noun) {
		count++
	}
	return count, names || isEntity || !asks && noun != "" && (noun == f.entity || anybody.Has(noun) || lexicon.UsualKinds(noun)&(lexicon.Person|lexicon.Relative) == lexicon.Person)
}

func (p phrase) withoutBrackets() (outside phrase) {
	depth := 0
	for _, t := range p {
		switch {
		case t.Word == "(":
			depth++
		case t.Word == ")" && depth > 0:
			depth--
		case depth == 0:
			outside = append(outside, t)
		}
	}
	return outside
}

// wanted is how many categories the clues must give.
func (f *finder) wanted() int {
	n := f.agenda.count
	for _, g := range f.groups {
		if !g.position && !g.isPlaces(order{}) {
			n--
		}
	}
	if f.agenda.whole {
		return n
	}
	return max(n, len(f.agenda.open))
}
