package discover

import (
	"slices"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	beForms   wordlist.List = `is are was were be been being am`
	haveForms wordlist.List = `has have had having`
	// fillers may stand between a subject or an auxiliary and its verb.
	fillers wordlist.List = `not never only also always just still already either neither both all each then`
	// puzzleVerbs are nouns as often as verbs in general text, but not in clues.
	puzzleVerbs wordlist.List = `drink smoke live play work ride drive like love study sport park paint order cook bake fish sail race train coach travel
		shop plant rent book water dress purchase practice practise major visit use need fancy favor favour rank place finish stand stay watch dance
		leave score cost breed head hail land room board star feature support pick design farm teach weigh measure pilot captain`
	// ranks are titles when a name follows.
	rankTitles wordlist.List = `doctor professor colonel captain major general sergeant lieutenant lady lord countess count baron baroness duke duchess
		aunt uncle reverend rev judge officer inspector detective senator father sister brother grandma grandpa cousin coach chef admiral canon nurse constable corporal mayor governor dame col capt sgt lt`
)

// tagAll gives each token its tag, from the closed classes, the lexicon and the token before.
func (f *finder) tagAll() {
	capitals, small := map[string]bool{}, map[string]bool{}
	verse := f.isVerse()
	for _, s := range f.sentences {
		shouts := s.shouts()
		for i, t := range s.phrase {
			if !t.isCapitalized() {
				small[t.Word] = true
			} else if !shouts && (!s.starts(i) && !(verse && f.startsLine(t)) || s.startsWithName(i)) {
				capitals[t.Word] = true
			}
		}
	}
	// In a text typed all in one case, capitals say nothing.
	caseless := !slices.ContainsFunc(f.sentences, func(s *sentence) bool {
		return slices.ContainsFunc(s.phrase, func(t Token) bool { return t.isCapitalized() && t.Text != strings.ToUpper(t.Text) })
	})
	for _, s := range f.sentences {
		shouts := s.shouts()
		for i := range s.phrase {
			t := &s.phrase[i]
			switch {
			case caseless, shouts:
				t.caseless = true
				t.proper = s.looksLikeName(i)
			case s.isQuoted(i, i+1):
				t.proper = t.isCapitalized() && !isFunctionWord(t.Word)
			case s.starts(i), verse && f.startsLine(*t):
				t.proper = t.isCapitalized() && (s.looksLikeName(i) || !isFunctionWord(t.Word) &&
					(capitals[t.Word] && (!small[t.Word] || s.verbFollows(i)) || s.at(i+1).isCapitalized() && lexicon.Usual(t.Word)&(lexicon.Verb|lexicon.Adverb) == 0))
			default:
				t.proper = t.isCapitalized() && t.Word != "i" && (!isFunctionWord(t.Word) || s.functionWordIsName(i))
			}
		}
		for i := range s.phrase {
			s.phrase[i].tag = s.tagAt(i)
		}
	}
	f.retagGerunds()
}

func (f *finder) startsLine(t Token) bool {
	return strings.HasSuffix(strings.TrimRight(f.Text[:t.Span.Start], " \t"), "\n")
}

// isVerse reports whether lines start with capitals even in the middle of a sentence.
func (f *finder) isVerse() bool {
	capitals := 0
	for _, s := range f.sentences {
		for _, t := range s.phrase[1:] {
			switch {
			case !t.isWord() || !f.startsLine(t):
			case !t.isCapitalized():
				return false
			case isFunctionWord(t.Word):
				capitals++
			}
		}
	}
	return capitals > 1
}

// shouts reports whether p is all in capitals.
func (p phrase) shouts() bool {
	return !slices.ContainsFunc(p, func(t Token) bool { return strings.ContainsFunc(t.Text, unicode.IsLower) })
}

// retagGerunds makes one noun phrase of "the bird watching badge" in a story about badges, but not of "the ship carrying rice".
func (f *finder) retagGerunds() {
	inStory := map[string]bool{}
	for _, s := range f.sentences {
		for _, t := range s.phrase {
			if t.tag == content && (s.part != inClue || s.opening && s.has(spreadWords)) {
				inStory[stem(t.Word)] = true
			}
		}
	}
	for _, s := range f.sentences {
		for i, t := range s.phrase {
			before, next := s.at(i-1), s.at(i+1)
			if t.tag == verb && strings.HasSuffix(t.Word, "ing") && before.tag == content && !inStory[stem(before.Word)] && !anybody.Has(before.Word) &&
				s.at(i-2).tag == determiner && next.tag == content && !next.proper && inStory[stem(next.Word)] {
				s.phrase[i].tag = content
			}
		}
	}
}

// startsWithName is for "Baker, Cooper and Smith" and "Baker lives", where a common noun would have an article.
func (p phrase) startsWithName(i int) bool {
	word := p[i].Word
	if isFunctionWord(word) || isNumber(word) || ordinal(word) > 0 || lexicon.Classes(word)&lexicon.Adverb != 0 && lexicon.Usual(word) == lexicon.Adverb {
		return false
	}
	if p.word(i+1) == "(" && p.word(i+2) == "who" {
		return true
	}
	if next := p.word(i + 1); next == "," || next == "and" {
		return wordlist.List("who whose").Has(p.word(i+2)) || next == "," && p.word(i+2) == "the" && p.word(i+4) == "," && closedClasses()[p.word(i+5)] == auxiliary || p.at(i+2).isCapitalized() && (next == "and" || wordlist.List(", and").Has(p.word(i+3)))
	}
	const massKinds = lexicon.Food | lexicon.Drink | lexicon.Sport | lexicon.Colour | lexicon.Subject | lexicon.Material | lexicon.Game | lexicon.Music
	if !p.verbFollows(i) || strings.HasSuffix(word, "ing") || anybody.Has(word) {
		return false
	}
	next := p.word(i + 1)
	if stem(word) != word {
		// "Waffles is" and "Mittens never sleeps" can be no plurals.
		if fillers.Has(next) {
			next = p.word(i + 2)
		}
		if form, lemma := formOf(next); lemma != "" && form == sForm && lexicon.Usual(next) == lexicon.Verb && !isFunctionWord(next) {
			return true
		}
		return wordlist.List("is was has does").Has(next) && lexicon.UsualKinds(word)&(lexicon.Sport|lexicon.Subject|lexicon.Game) == 0 && !p.isPassive(i+1)
	}
	return lexicon.Kinds(word)&massKinds == 0 || wordlist.List("has owns likes loves lives wears 's").Has(next) ||
		p[i:min(i+7, len(p))].has("older younger") || turnWords.Has(p.word(i+2)) || ordinal(p.word(i+2)) > 0
}

// isPassive is for "is drunk" at i.
func (p phrase) isPassive(i int) bool {
	if p.word(i+1) == "not" {
		i++
	}
	form, lemma := formOf(p.word(i + 1))
	return lemma != "" && form == pastForm
}

// functionWordIsName is for the capitals of "than Will", "and A" and "Mr. West", not of "at The Ritz".
func (p phrase) functionWordIsName(i int) bool {
	switch closedClasses()[p[i].Word] {
	case auxiliary, logic:
		return p[i].Text != strings.ToUpper(p[i].Text) && p.word(i-1) != ":"
	case title:
		return false
	case pronoun:
		return p[i].Text == "IT" || p[i].Text == "US"
	}
	return p[i].Word == "a" && (!p.at(i+1).isWord() || isFunctionWord(p.word(i+1)))
}

func (p phrase) verbFollows(i int) bool {
	next := p.word(i + 1)
	return closedClasses()[next] == auxiliary || wordlist.List("'s , and or nor").Has(next) || fillers.Has(next) ||
		lexicon.Classes(next)&lexicon.Verb != 0 && lexicon.Lemma(next, lexicon.Verb) != next
}

// looksLikeName judges a word whose capital, or lack of one, says nothing.
func (p phrase) looksLikeName(i int) bool {
	word := p[i].Word
	switch {
	case !p[i].isWord() || isNumber(word):
		// "One-Eye"
		return !p[i].caseless && p.at(i+1).Hyphenated && p.at(i+1).isCapitalized() && !hasDigit(word)
	case word == "a":
		return closedClasses()[p.word(i+1)] == auxiliary || wordlist.List(", and").Has(p.word(i+1)) ||
			lexicon.Usual(p.word(i+1)) == lexicon.Verb && strings.HasSuffix(p.word(i+1), "s")
	case word == "may":
		return closedClasses()[p.word(i-1)] == preposition || p.starts(i) && p.verbFollows(i) || !p.at(i+1).isWord()
	case word == "will":
		return p.starts(i) && (p.verbFollows(i) || p.at(i+1).isCapitalized() && !p.has("?"))
	case isFunctionWord(word):
		return false
	case closedClasses()[p.word(i-1)] == title, len(word) == 1:
		return true
	case lexicon.Classes(word) == 0:
		return p.starts(i) || p[i].caseless || isFirstName(word)
	case lexicon.UsualKinds(word)&lexicon.Proper != 0:
		return true
	}
	isSubject := p.starts(i) && (p.verbFollows(i) || !p[i].caseless && p.at(i+1).isCapitalized())
	return isFirstName(word) && closedClasses()[p.word(i-1)] != determiner &&
		(isSubject || p.word(i+1) == "'s" || p.word(i-1) == "than" || p[i].caseless && p.amongNames(i))
}

// amongNames is for a word that is also a first name, where a name is likelier than a noun: "ann, bill and rose", "next to mark".
func (p phrase) amongNames(i int) bool {
	before := p.word(i - 1)
	if wordlist.List(", and or nor").Has(before) {
		return p.at(i-2).proper || p.at(i-3).proper && p.word(i-2) == ","
	}
	isRelated := wordlist.List("neither either between").Has(before) || wordlist.List("next left right between").Has(p.word(i-2))
	return isRelated && lexicon.UsualKinds(p[i].Word)&notableKinds == 0
}

func isFirstName(word string) bool { return lexicon.Kinds(word)&lexicon.FirstName != 0 }

func (p phrase) tagAt(i int) tag {
	t, before := p[i], p.at(i-1)
	closed := closedClasses()[t.Word]
	switch {
	case t.Word == "'s":
		return determiner
	case !t.isWord():
		return punctuation
	case closed == title, t.isCapitalized() && rankTitles.Has(t.Word) && p.at(i+1).proper && before.tag != determiner:
		return title
	case t.Word == "one" && !t.Hyphenated && !p.at(i+1).Hyphenated && before.Word != "at", t.Word == "ones":
		return pronoun
	case isNumber(t.Word) && !p.startsCompound(i) && !p.startsTitle(i):
		return number
	case t.Word == "false" && before.tag == determiner && p.at(i+1).isWord() && !wordlist.List("one ones statement statements clue claim").Has(p.word(i+1)):
		// "the false teeth"
		return content
	case wordlist.List("can will might").Has(t.Word) && !before.proper && (articles.Has(before.Word) || before.tag == content && wordlist.List(", )").Has(p.word(i+1)) && wordlist.List(", ( a").Has(p.word(i-2))):
		return content
	case t.Word == "door" && before.Word == "next":
		return logic
	case t.Word == "am" && before.tag == number:
		return content
	case ordinal(t.Word) > 0:
		if p.word(i+1) == "aid" || p.at(i+1).proper && t.proper {
			return content
		}
		return logic
	case !t.proper && p.at(i+1).Hyphenated && strings.HasSuffix(t.Word, "est") && lexicon.Usual(t.Word)&lexicon.Noun == 0,
		t.Hyphenated && before.tag == logic && strings.HasSuffix(before.Word, "est"):
		// "longest-serving"
		return logic
	case t.proper, t.Hyphenated && before.tag == content, closed != logic && p.at(i+1).Hyphenated && p.word(i+1) != "most":
		return content
	case t.Word == "that" && (before.tag == content || before.tag == pronoun || before.Word == ","):
		return pronoun
	case wordlist.List("like own").Has(t.Word) && (before.tag == pronoun || wordlist.List("to not they do does did").Has(before.Word)):
		return verb
	case t.Word == "left" && (before.tag == pronoun || before.tag == content) && p.word(i+1) != "of":
		return verb
	case closed != untagged:
		return closed
	case t.Word == "may":
		return auxiliary
	case t.Word == "surnamed", lexicon.Classes(t.Word) == 0 && len(t.Word) > 5 && strings.HasSuffix(t.Word, "ed") && closedClasses()[p.word(i+1)] == preposition:
		// The lexicon lacks "carpooled".
		return verb
	}
	return p.openTag(i)
}

// startsCompound is for the number of "Four-leaf clover", which measures nothing.
func (p phrase) startsCompound(i int) bool {
	next := p.at(i + 1)
	return (p[i].proper || next.isCapitalized()) && next.Hyphenated && quantity.UnitOf(next.Word) == "" && !isNumber(next.Word)
}

// startsTitle is for the number of "the Three Tuns" and "ordered Four cheese pizza".
func (p phrase) startsTitle(i int) bool {
	next := p.at(i + 1)
	return p[i].proper && !p[i].caseless && !p.starts(i) && p.word(i-1) != ":" && !hasDigit(p[i].Word) && next.isWord() && !isFunctionWord(next.Word) &&
		(next.proper && p.word(i-1) == "the" || !next.proper && !p.at(i-1).proper && p.at(i-1).tag != content && stem(next.Word) == next.Word && lexicon.Usual(next.Word) == lexicon.Noun)
}

func (p phrase) openTag(i int) tag {
	classes := lexicon.Classes(p[i].Word)
	switch {
	case classes&lexicon.Verb != 0 && p.isVerb(i, classes):
		return verb
	case classes&lexicon.Adjective != 0 && p.isComparative(i, classes),
		classes == lexicon.Adjective && wordlist.List("more most less least").Has(p.word(i-1)):
		return logic
	case classes&lexicon.Adverb != 0 && lexicon.Usual(p[i].Word) == lexicon.Adverb && !(classes&lexicon.Noun != 0 && articles.Has(p.word(i-1)) && !p.at(i+1).isWord()):
		return adverb
	}
	return content
}

// isComparative is for "older" and "oldest", but not "tin opener".
func (p phrase) isComparative(i int, classes lexicon.Class) bool {
	word := p[i].Word
	if !strings.HasSuffix(word, "er") && !strings.HasSuffix(word, "est") || lexicon.Lemma(word, lexicon.Adjective) == word {
		return false
	}
	if classes&lexicon.Noun != 0 && strings.HasSuffix(word, "er") && articles.Has(p.word(i-1)) && p.at(i-2).tag == preposition && !p.at(i+1).isWord() {
		// "in the cooler"
		return false
	}
	isJob := lexicon.UsualKinds(word)&lexicon.Job != 0 && articles.Has(p.word(i-1))
	return classes&lexicon.Noun == 0 || p.word(i+1) == "than" || lexicon.Usual(word) != lexicon.Noun && p.at(i-1).tag != content && !isJob
}
