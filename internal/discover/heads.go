package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// commonNouns returns the words that name categories or entities and not options.
func (f *finder) commonNouns(all []*sighting) map[string]bool {
	common := map[string]bool{}
	for _, g := range f.groups {
		common[stem(strings.ToLower(g.name))] = true
	}
	modifiers := map[string]string{}
	noteModifier := func(noun, modifier string) {
		if old, seen := modifiers[noun]; !seen {
			modifiers[noun] = modifier
		} else if !strings.HasSuffix(old, modifier) && !strings.HasSuffix(modifier, old) {
			common[noun] = true
		}
	}
	for _, s := range f.sentences {
		for i := range s.phrase {
			if s.part == inClue && !s.setting || s.phrase[i].tag != number {
				continue
			}
			if _, noun := s.counted(i); noun != "" {
				common[noun] = true
			}
		}
	}
	for _, s := range all {
		if s.amount {
			continue
		}
		sets := s.sentence.setting || s.sentence.part == inStory
		if sets && !s.isAside() || s.sentence.part == inQuestion && !s.isAskedAbout() {
			for _, t := range s.value {
				if !t.proper && lexicon.UsualKinds(t.Word)&lexicon.Colour == 0 {
					common[stem(t.Word)] = true
				}
			}
		}
		before, next := s.sentence.word(s.start-1), s.sentence.word(s.end)
		isAttribute := wordList("favorite favourite whose").has(before) || before == "'s" && beForms.has(next) && len(s.value) == 1
		if _, last := s.value.cutLastWord(); isAttribute && !last.isProper() {
			common[last.key()] = true
		}
		if s.isPlaceholder() {
			common[s.value.key()] = true
		}
		if owner := s.sentence.at(s.start - 2); before == "'s" && len(s.value) == 1 && !s.value[0].proper {
			noteModifier(s.value.key(), owner.Word)
		}
		// A noun that follows two different words is what they are sorts of.
		for rest, last := s.value.cutLastWord(); len(rest) > 0 && !last.isProper(); rest, last = rest.cutLastWord() {
			noteModifier(last.key(), rest.key())
		}
	}
	return common
}

// isPlaceholder is for a noun that only carries what follows it: "the letter that came from Rye", "a vase of tulips".
func (s *sighting) isPlaceholder() bool {
	p := s.sentence
	if len(s.value) > 1 || s.value[0].proper || s.activity || p.part != inClue {
		return false
	}
	next, isJob := p.at(s.end), lexicon.UsualKinds(s.value[0].Word)&(lexicon.Job|lexicon.Animal|lexicon.Relative) != 0
	if next.Word == "of" {
		return p.at(s.end+1).tag == content && !p.at(s.end+1).proper
	}
	isSubject := p.word(s.start-1) == "the" && p.at(s.start-2).tag != verb && !haveForms.has(p.word(s.start-2)) && p.word(s.start-2) != "with"
	return isSubject && (wordList("who that whose which where").has(next.Word) || !isJob && wordList("with from").has(next.Word))
}

// isAside is for the options that a story lets slip: "(one is a baker)", "including the red one".
func (s *sighting) isAside() bool {
	const reach = 9
	before := s.sentence.phrase[:s.start]
	for i := len(before) - 1; i >= 0 && !wordList(") each different").has(before[i].Word); i-- {
		word, rest := before[i].Word, before[i:]
		startsClause := i == 0 || wordList("( - , ; and :").has(before[i-1].Word)
		oneIs := word == "one" && startsClause && (!vagueNouns.has(rest.word(1)) || before.word(i-1) == "(") && rest.hasVerbBefore(len(rest)) && len(rest) < reach
		if oneIs || wordList("including include included includes").has(word) {
			return !beForms.has(s.sentence.word(s.end))
		}
	}
	return false
}

// isAskedAbout is for the zebra of "Who owns the zebra?"
func (s *sighting) isAskedAbout() bool {
	p := s.sentence.phrase
	const specific = lexicon.Animal | lexicon.Drink | lexicon.Food | lexicon.Sport | lexicon.Instrument | lexicon.Colour | lexicon.Nationality
	if word := s.value[0].Word; p.word(s.start-1) == "the" && lexicon.UsualKinds(word)&specific != 0 && !vagueNouns.has(stem(word)) && !p.has("each") {
		return true
	}
	i := s.start - 1
	for wordList("the a an to in at from").has(p.word(i)) {
		i--
	}
	isObject := (p.at(i).tag == verb || p.at(i).tag == auxiliary) && !requestWords.has(p.word(i))
	if !isObject || p.word(s.end) == "of" || p[s.start:min(s.end+2, len(p))].has("each 's") {
		return false
	}
	return p[max(0, i-5):i].has("who which whose what") || p.word(s.end) == "?"
}

// cutLastWord parts off the last word, which may have hyphens.
func (p phrase) cutLastWord() (rest, last phrase) {
	i := len(p) - 1
	for i > 0 && p[i].Hyphenated {
		i--
	}
	return p[:i], p[i:]
}

// isProper is false for "T-shirt", whose capital is its own.
// The end of "Luigi's" counts as part of the name.
func (p phrase) isProper() bool {
	return p[0].Word == "'s" || p[0].proper && (len(p) == 1 || len(p[0].Text) > 1)
}

// trim parts a chunk into its value and its head.
func (s *sighting) trim(common map[string]bool, capitalsMark bool) {
	isVague := func(word phrase) bool {
		return vagueNouns.has(word.key()) || anybody.has(word.key()) || anybody.has(word[0].Word) && len(word) == 1
	}
	value := s.value
	if capitalsMark || value[len(value)-1].proper {
		if at := slices.IndexFunc(value, func(t Token) bool { return t.proper }); at > 0 && !value[at].Hyphenated {
			value = value[at:]
		}
	}
	for len(value) > 0 {
		rest, last := value.cutLastWord()
		if verb := agentVerb(last.key()); len(rest) > 0 && !last.isProper() && isAgent(verb, value, common[last.key()]) {
			s.frames, value = append(s.frames, verbFrame(verb, "")), rest
			continue
		}
		isCommon := common[last.key()] && (!last.isProper() || len(rest) > 1)
		if !isCommon && (!isVague(last) || last.isProper() || len(rest) > 0 && !anybody.has(last.key()) && !rest.canModify()) {
			break
		}
		if s.head == "" || vagueNouns.has(s.head) || anybody.has(s.head) {
			s.head = last.key()
		}
		value = rest
	}
	// Words that every option shares may come first too: "flamboyant red".
	for len(value) > 1 && !value[0].proper && (common[value[:1].key()] || isVague(value[:1])) && !value[1].Hyphenated && lexicon.Classes(value.spelled()) == 0 {
		if value = value[1:]; s.head == "" && value[0].proper {
			s.head = stem(s.value[0].Word)
		}
	}
	s.value = value
}

// canModify is true for the "red" of "red team" and false for the "deck" of "deck hand".
func (p phrase) canModify() bool {
	last := p[len(p)-1]
	return last.proper || lexicon.Classes(last.Word)&lexicon.Adjective != 0 || lexicon.Kinds(last.Word)&notableKinds != 0 || vagueNouns.has(stem(last.Word))
}

// isAgent is for "the tea drinker" and "the trophy winner", but not "the bus driver", which is a job.
// Any such noun will do if it follows several words.
func isAgent(verb string, chunk phrase, recurs bool) bool {
	rest, last := chunk.cutLastWord()
	switch {
	case verb == "", lexicon.UsualKinds(chunk.spelled())&(lexicon.Job|lexicon.Furniture) != 0:
		return false
	case wordList("own smoke drink eat like love win buy grow wear use teach sell").has(verb):
		return true
	}
	isPerson := lexicon.UsualKinds(last.spelled())&lexicon.Person != 0
	if recurs && isPerson && lexicon.Links(verb) {
		return true
	}
	return (puzzleVerbs.has(verb) || wordList("keep collect read make").has(verb)) && isPerson && (chunk[0].proper || lexicon.Kinds(rest.spelled())&notableKinds != 0)
}

// spelled is the phrase as the lexicon would have it.
func (p phrase) spelled() string { return strings.Join(p.words(), " ") }

// agentVerb returns "smoke" for "smoker".
func agentVerb(noun string) string {
	if noun == "instructor" {
		return "teach"
	}
	if base, ok := strings.CutSuffix(stem(noun), "er"); ok && len(base) > 1 {
		return lexicon.Lemma(base+"ing", lexicon.Verb)
	}
	return ""
}
