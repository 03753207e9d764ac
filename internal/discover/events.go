package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// mishaps are the verbs that deny elsewhere, but that tell an event: "lost his wig".
const mishaps wordlist.List = `lose miss forget break drop fail spill mislay`

// areEvents reports whether the options are things that happened, each told with a verb of its own.
func areEvents(members []*candidate) bool {
	told, verbs := 0, map[string]bool{}
	for _, c := range members {
		if c.shape != aCommonNoun && c.shape != anActivity {
			return false
		}
		if words := c.sightings[0].event(); words != nil && words[0].tag == verb {
			told++
			verbs[lexicon.Lemma(words[0].Word, lexicon.Verb)] = true
		}
	}
	tied := len(slices.DeleteFunc(slices.Clone(members), func(c *candidate) bool { return !c.isTied || c.shape == anActivity }))
	return 2*told > len(members) && !shareKind(members, lexicon.Colour) && slices.ContainsFunc(members, func(c *candidate) bool { return !c.isPerson }) && 2*tied <= len(members)
}

// event returns all that a sighting's slot tells, from its verb on: "ran over a policeman's foot".
// It returns nil if any of those words may carry logic or name something else.
func (s *sighting) event() phrase {
	if !s.isNeeded() {
		return nil
	}
	words := s.slot.phrase
	at := words.index(s.value[0])
	for len(words) > 1 && !words[len(words)-1].isWord() {
		words = words[:len(words)-1]
	}
	start := slices.IndexFunc(words[:at+1], func(t Token) bool { return t.tag == verb })
	// What comes before an infinitive is left for the grammar to judge: "can't wait to | start a diary".
	for i := max(start, 0) + 1; i <= at; i++ {
		if words[i-1].Word == "to" && words[i].tag == verb {
			start = i
		}
	}
	if start < 0 || s.slot.duty == asSubject || s.slot.duty == asStandard {
		start = max(0, words.index(s.slot.sightings[0].value[0]))
	}
	if words = words[start:]; slices.ContainsFunc(words, Token.carriesLogic) {
		return nil
	}
	return words
}

func (t Token) carriesLogic() bool {
	switch t.tag {
	case verb:
		return lexicon.Denies(t.Word) && !mishaps.Has(lexicon.Lemma(t.Word, lexicon.Verb))
	case content, adverb:
		return t.proper || t.names != nil && !t.inPart
	}
	return t.tag == logic || t.tag == number || t.tag == conjunction || denyingWords.Has(t.Word) || t.Word == "without" || t.Word == "except"
}

// tellEvents labels each option of a group with its event, and lets every telling of it name it.
func (f *finder) tellEvents(g *group, members []*candidate) {
	g.name, g.words, g.events = "events", nil, true
	for i, c := range members {
		o := g.options[i]
		o.aliases = append(o.aliases, o.label)
		for _, s := range slices.Backward(c.sightings) {
			if words := s.event(); words != nil {
				o.aliases = append(o.aliases, words.spelling())
				o.tokens = f.ownWords(words, s, members)
				o.label = o.tokens.spelling()
			}
		}
	}
}

// ownWords cuts an event down to the words that the text uses for nothing else, since any word of a label may name it.
func (f *finder) ownWords(event phrase, s *sighting, members []*candidate) phrase {
	isTaken := func(t Token) bool {
		return t.tag >= verb && slices.ContainsFunc(f.sentences, func(other *sentence) bool {
			return !other.inStory() && slices.ContainsFunc(other.phrase, func(u Token) bool { return sameWord(t, u) && !tellsEvent(u, members) })
		})
	}
	start, end := event.index(s.value[0]), event.index(s.value[len(s.value)-1])+1
	for i := end; i < len(event) && !isTaken(event[i]); i++ {
		if event[i].tag == content || i == len(event)-1 {
			end = i + 1
		}
	}
	for i := start - 1; i >= 0 && !isTaken(event[i]); i-- {
		if event[i].tag >= verb {
			start = i
		}
	}
	return event[start:end]
}

func sameWord(a, b Token) bool {
	return a.Word[0] == b.Word[0] && dictionaryForm(a.Word, lexicon.Verb) == dictionaryForm(b.Word, lexicon.Verb)
}

func tellsEvent(t Token, members []*candidate) bool {
	return slices.ContainsFunc(members, func(c *candidate) bool {
		return c.seen(func(s *sighting) bool { return s.slot.index(t) >= 0 })
	})
}
