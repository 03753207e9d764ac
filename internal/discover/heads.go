package discover

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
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
			// "driving schools"
			if t := s.phrase[i]; s.setting && strings.HasSuffix(t.Word, "ing") && s.at(i+1).tag == content && s.at(i-1).tag == content {
				common[t.Word] = true
			}
			if !s.inStory() || s.phrase[i].tag != number {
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
		sets := s.sentence.setting && s.sentence.part != inQuestion || s.sentence.part == inStory
		if sets && !s.isAside() && !s.namesAnIndividual() || s.sentence.part == inQuestion && !s.isAskedAbout() && !s.isAside() {
			for i, t := range s.value {
				if !t.proper && (i > 0 || lexicon.UsualKinds(t.Word)&lexicon.Colour == 0) {
					common[stem(t.Word)] = true
				}
			}
		}
		if _, last := s.value.cutLastWord(); s.isAttribute() && !last.isProper() {
			common[last.key()] = true
		}
		if s.isPlaceholder() {
			noteModifier(s.value.key(), s.sentence.phrase[s.end:min(s.end+4, len(s.sentence.phrase))].key())
		}
		if s.sentence.word(s.start-1) == "whose" && len(s.value) == 1 {
			noteModifier(s.value.key(), strconv.Itoa(s.clause)+".")
		}
		if owner := s.sentence.at(s.start - 2); s.sentence.word(s.start-1) == "'s" && len(s.value) == 1 && !s.value[0].proper {
			noteModifier(s.value.key(), owner.Word)
		}
		// A noun that follows two different words is what they are sorts of.
		for rest, last := s.value.cutLastWord(); len(rest) > 0 && !last.isProper(); rest, last = rest.cutLastWord() {
			noteModifier(last.key(), rest.key())
		}
	}
	return common
}

// namesAnIndividual is for "the maid was played by a woman", which may speak of an option.
func (s *sighting) namesAnIndividual() bool {
	word := s.value.spelled()
	return s.determiner() == "the" && s.sentence.part == inStory && !s.sentence.opening && stem(word) == word && !anybody.Has(word) &&
		lexicon.UsualKinds(word)&(lexicon.Person|lexicon.Animal) != 0 && s.slot.duty == asSubject
}

// isAttribute is for what everyone has: the pet of "whose pet is a cat", but not the lamp of "whose lamp was broken".
func (s *sighting) isAttribute() bool {
	p := s.sentence
	switch p.word(s.start - 1) {
	case "one":
		return p.word(s.end) == "each"
	case "favorite", "favourite":
		return true
	case "whose":
		return haveForms.Has(p.word(s.end)) || beForms.Has(p.word(s.end)) && !p.isPassive(s.end)
	case "'s":
		return len(s.value) == 1 && beForms.Has(p.word(s.end)) && !p.isPassive(s.end) && (p.word(s.end+1) != "in" || lexicon.UsualKinds(s.value[0].Word)&notableKinds == 0)
	}
	return false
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
	isSubject := p.word(s.start-1) == "the" && p.at(s.start-2).tag != verb && !haveForms.Has(p.word(s.start-2)) && p.word(s.start-2) != "with"
	return isSubject && (wordlist.List("who that whose which where").Has(next.Word) || !isJob && wordlist.List("with from").Has(next.Word))
}

// isEntityNoun is for the noun that the story counts, and its synonyms: "the spectre" among five ghosts.
func (f *finder) isEntityNoun(p phrase) bool {
	senses := lexicon.Senses(f.entity)
	return p.key() == f.entity || !p[0].proper && slices.ContainsFunc(lexicon.Senses(p.spelled()), func(sense lexicon.Sense) bool {
		return slices.ContainsFunc(senses[:min(3, len(senses))], func(own lexicon.Sense) bool { return own == sense || own.Parent() == sense })
	})
}

// isOfPart is for the ceiling of "The pancakes, one of which is on the ceiling, ...". What holds of only a part of an option is no option.
func (s *sighting) isOfPart() bool {
	p := s.sentence.phrase
	comma := s.start
	for comma > 0 && p[comma].Word != "," {
		comma--
	}
	return comma > 0 && s.inClue() && wordlist.List("one some most").Has(p.word(comma+1)) && p.word(comma+2) == "of" && p.word(comma+3) == "which" && !p[:comma].has("and")
}

// isDoneByAll is for "Ann's pick" and "Ann picked", where the story says that each picked something.
func (s *sighting) isDoneByAll(storyVerbs map[string]bool) bool {
	if len(s.value) > 1 || s.value[0].proper || !s.activity && (s.determiner() != "own" || s.head != "") {
		return false
	}
	word := s.value[0].Word
	return slices.ContainsFunc(append(lexicon.Related(word), word), func(form string) bool {
		lemma := lexicon.Lemma(form, lexicon.Verb)
		return lemma != "" && storyVerbs[verbFrame(lemma, "").word] && lexicon.UsualKinds(word)&notableKinds == 0
	})
}

// isAside is for the options that a story lets slip: "(one is a baker)", "including the red one".
func (s *sighting) isAside() bool {
	const reach = 9
	before, after := s.sentence.phrase[:s.start], s.sentence.phrase[s.end:]
	// "Mrs. Hatcher among them", "Edna and the others"
	if after.word(0) == "among" && after.word(1) == "them" || s.value[0].proper && after.word(0) == "and" && after.word(1) == "the" && (after.word(2) == "others" || after.word(2) == "other" && after.at(3).tag == number) {
		return true
	}
	for i := len(before) - 1; i >= 0 && !wordlist.List(") each different").Has(before[i].Word); i-- {
		word, rest := before[i].Word, before[i:]
		startsClause := i == 0 || wordlist.List("( - , ; and :").Has(before[i-1].Word)
		oneIs := word == "one" && startsClause && (!vagueNouns.Has(rest.word(1)) || before.word(i-1) == "(" || rest.has("name surname")) && (rest.hasVerbBefore(len(rest)) || rest.word(1) == "'s" || before.word(i-1) == "(" && rest.at(1).tag == preposition) && len(rest) < reach
		// "the fourth city was Lima"
		lastIs := (ordinal(word) > 2 || word == "remaining" || word == "other") && before.word(i-1) == "the" && len(rest) < 5 && rest.at(1).tag == content && rest.has(beForms) && !s.sentence.at(s.end).isWord()
		inOneCase := word == "one" && before.word(i-1) == "in" && wordlist.List("case instance").Has(rest.word(1)) && len(rest) < reach
		// "one of them a pharmacy", "among them a slug", "(one, thimbles)"
		verbless := word == "one" && startsClause && (len(rest) < 5 && rest.word(1) == "of" && rest.word(2) == "them" || len(rest) < 4 && before.word(i-1) == "(" && rest.word(1) == ",") ||
			(word == "among" && rest.word(1) == "them" || word == "such" && rest.word(1) == "as" && before.has("different") || word == "one" && rest.word(1) == "being") && len(rest) < 5
		if oneIs || lastIs || inOneCase || verbless || wordlist.List("including include included includes").Has(word) {
			return !beForms.Has(s.sentence.word(s.end))
		}
	}
	return false
}

// isAskedAbout is for the zebra of "Who owns the zebra?"
func (s *sighting) isAskedAbout() bool {
	p := s.sentence.phrase
	const specific = lexicon.Animal | lexicon.Drink | lexicon.Food | lexicon.Sport | lexicon.Instrument | lexicon.Colour | lexicon.Nationality
	if word := s.value[0].Word; p.word(s.start-1) == "the" && lexicon.UsualKinds(word)&specific != 0 && !vagueNouns.Has(stem(word)) && !p.has("each") {
		return true
	}
	i := s.start - 1
	for wordlist.List("the a an to in at from as").Has(p.word(i)) {
		i--
	}
	// "What colour is Ingrid's tent?"
	if s.value[0].proper && isFirstName(s.value[0].Word) && p.word(s.end) == "'s" && beForms.Has(p.word(s.start-1)) {
		return true
	}
	// "Which boat is bound for Vigo?"
	if s.value[0].proper && p.at(i).tag == preposition && p.word(s.end) == "?" && wordlist.List("who which whose").Has(p.word(0)) && !p.has("each and") {
		return true
	}
	// "Who comes to work by bicycle?"
	if wordlist.List("by on with").Has(p.word(i)) && p.word(s.end) == "?" && p.has("who") && !p.has("what which where each") {
		return true
	}
	isObject := (p.at(i).tag == verb || p.at(i).tag == auxiliary) && !requestWords.Has(p.word(i))
	if !isObject || p.word(s.end) == "of" || p[s.start:min(s.end+2, len(p))].has("each 's") {
		return false
	}
	return p[max(0, i-5):i].has("who which whose what") || wordlist.List("who which").Has(p.word(0)) && !p.has("each and what") || p.word(s.end) == "?"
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
func (s *sighting) trim(common, verbs map[string]bool, capitalsMark bool) {
	isVague := func(word phrase) bool {
		return vagueNouns.Has(word.key()) || anybody.Has(word.key()) || anybody.Has(word[0].Word) && len(word) == 1
	}
	value := s.value
	if capitalsMark || value[len(value)-1].proper {
		if at := slices.IndexFunc(value, func(t Token) bool { return t.proper }); at > 0 && !value[at].Hyphenated && lexicon.UsualKinds(value[at-1].Word)&lexicon.Colour == 0 {
			value = value[at:]
		}
	}
	for len(value) > 0 {
		rest, last := value.cutLastWord()
		if verb := agentVerb(last.key()); len(rest) > 0 && !last.isProper() && isAgent(verb, value, common[last.key()], verbs[verb]) {
			s.frames, value = append(s.frames, verbFrame(verb, "")), rest
			continue
		}
		isCommon := common[last.key()] && (!last.isProper() || len(rest) > 1)
		if !isCommon && (!isVague(last) || last.isProper() || len(rest) > 0 && !anybody.Has(last.key()) && !rest.canModify()) {
			break
		}
		if !isCommon && len(rest) == 0 && s.head == "" && !anybody.Has(last.key()) && s.sentence.word(s.start-1) == "a" && s.sentence.part == inStory && s.isAside() {
			// "(in one case, a birthday)"
			break
		}
		if s.head == "" || vagueNouns.Has(s.head) || anybody.Has(s.head) {
			s.head = last.key()
		}
		value = rest
	}
	// "red-haired"
	if len(value) == 2 && value[1].Hyphenated && strings.HasSuffix(value[1].Word, "ed") && lexicon.Kinds(value[0].Word)&lexicon.Colour != 0 {
		s.head, value = strings.TrimSuffix(value[1].Word, "ed"), value[:1]
	}
	// Words that every option shares may come first too: "flamboyant red".
	for len(value) > 1 && !value[0].proper && (common[value[:1].key()] || isVague(value[:1])) && !value[1].Hyphenated && lexicon.Classes(value.spelled()) == 0 {
		if value = value[1:]; s.head == "" && value[0].proper {
			s.head = stem(s.value[0].Word)
		}
	}
	s.value = value
}

// trimRareHeads parts off a head that only one option has: that of "the History
// student", or of "the Large cup" if "Large" stands without it elsewhere.
func trimRareHeads(all []*sighting) {
	const ofPeople = lexicon.Subject | lexicon.Sport | lexicon.Instrument | lexicon.Game | lexicon.Music | lexicon.Nationality
	values := map[string]bool{}
	for _, s := range all {
		values[s.value.spelling()] = true
	}
	for _, s := range all {
		rest, last := s.value.cutLastWord()
		if !s.amount && len(rest) > 0 && last[0].Word == "'s" && values[rest.spelling()] {
			// "at Philip's" is no shop where Philip is named by himself.
			s.value = rest
		}
		if s.amount || len(rest) == 0 || last.isProper() || lexicon.Classes(s.value.spelled()) != 0 || strings.HasSuffix(last[0].Word, "ing") {
			continue
		}
		isPerson := lexicon.UsualKinds(last.spelled())&lexicon.Person != 0
		isApart := values[rest.spelling()] && (rest[0].proper || values[last.spelling()] || isPerson)
		if isApart || rest[0].proper && (strings.ContainsAny(rest[0].Word, "+-") || isPerson && lexicon.UsualKinds(rest.spelled())&ofPeople != 0) {
			s.value, s.head = rest, last.key()
		}
	}
}

// unifyHeads takes "bike" and "bicycle" for one head.
func unifyHeads(all []*sighting) {
	var heads []string
	for _, s := range all {
		if s.amount || s.head == "" || slices.Contains(heads, s.head) {
			continue
		}
		senses := lexicon.Senses(s.head)
		if at := slices.IndexFunc(heads, func(head string) bool {
			others := lexicon.Senses(head)
			return len(senses) > 0 && len(others) > 0 && (slices.Contains(others[:min(2, len(others))], senses[0]) || slices.Contains(senses[:min(2, len(senses))], others[0]))
		}); at >= 0 {
			s.synonym = heads[at]
		} else {
			heads = append(heads, s.head)
		}
	}
}

// canModify is true for the "red" of "red team" and false for the "deck" of "deck hand".
func (p phrase) canModify() bool {
	last := p[len(p)-1]
	return last.proper || lexicon.Classes(last.Word)&lexicon.Adjective != 0 || lexicon.Kinds(last.Word)&notableKinds != 0 || vagueNouns.Has(stem(last.Word))
}

// isAgent is for "the tea drinker" and "the trophy winner", but not "the bus driver", which is a job.
// Any such noun will do if it follows several words.
func isAgent(verb string, chunk phrase, recurs, verbIsUsed bool) bool {
	rest, last := chunk.cutLastWord()
	switch {
	case verb == "", (lexicon.UsualKinds(chunk.spelled())|lexicon.UsualKinds(chunk.key()))&(lexicon.Job|lexicon.Furniture) != 0:
		return false
	case wordlist.List("own smoke drink eat like love win buy grow wear use teach sell").Has(verb):
		return true
	}
	isPerson := lexicon.UsualKinds(last.spelled())&lexicon.Person != 0
	if isPerson && (recurs && lexicon.Links(verb) || verbIsUsed && rest[0].proper) {
		return true
	}
	return (puzzleVerbs.Has(verb) || wordlist.List("keep collect read make").Has(verb)) && isPerson && (rest[0].proper && lexicon.Classes(rest.spelled()) == 0 || lexicon.UsualKinds(rest.spelled())&notableKinds != 0)
}

// spelled is the phrase as the lexicon would have it.
func (p phrase) spelled() string { return strings.Join(p.words(), " ") }

// agentVerb returns "smoke" for "smoker".
func agentVerb(noun string) string {
	if noun == "instructor" {
		return "teach"
	}
	if noun = stem(noun); len(noun) > 3 && (strings.HasSuffix(noun, "er") || strings.HasSuffix(noun, "or")) {
		return lexicon.Lemma(noun[:len(noun)-2]+"ing", lexicon.Verb)
	}
	return ""
}
