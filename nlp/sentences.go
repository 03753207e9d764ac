package nlp

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	openingMarks = "\"'“‘`(["
	closingMarks = "\"'”’)]»"

	// sentenceOpeners are written with a capital only at the start of a sentence.
	sentenceOpeners wordlist.List = " the a an of neither either if he she it they his her their this that these those there then each every no none one" +
		" both all someone somebody nobody everyone who whoever which what when where how in on at for from but so also however exactly only we you can using "
	// titleWords stand before a name, and shortForms anywhere.
	titleWords wordlist.List = "mr mrs ms mx dr prof st mt lt col gen capt sgt rev sen rep gov vs approx eg ie fr hon messrs"
	shortForms wordlist.List = " lb lbs oz ft in yd yds mi km kg cm mm min mins sec secs hr hrs yr yrs mo pt pts qt gal sq no nos vol apt rm fig inc ltd co corp bros" +
		" etc ave rd blvd ln dept jr sr jan feb mar apr jun jul aug sep sept oct nov dec mon tue tues wed thu thur thurs fri sat sun "
	timeSuffixes wordlist.List = "am pm bc bce ad ce ft"
	dayNames     wordlist.List = "monday tuesday wednesday thursday friday saturday sunday mon tue tues wed thu thur thurs fri sat sun"
	// letteredThings are named by a letter, which is then no initial: "room B."
	letteredThings wordlist.List = "room house door box casket seat table team gate row grade class group type vitamin plan lane flat apartment building suspect person platform block letter an a"
	speechVerbs    wordlist.List = " says said say claims claimed thinks thought states stated replies replied answers answered asks asked adds added reads read" +
		" remarks remarked declares declared believes insists insisted tells told writes wrote "
)

// Sentences splits tokens into sentences. A quotation or a parenthesis stays whole,
// and the full stop of an abbreviation or an initial ends nothing.
func Sentences(tokens []Token) [][]Token {
	if len(tokens) > 0 && !hasStop(tokens[:len(tokens)-1]) {
		return [][]Token{tokens}
	}
	s := sentenceSplitter{tokens: tokens}
	s.survey()
	var sentences [][]Token
	start := 0
	for i := 0; i < len(tokens); i++ {
		stop := i
		if end := s.closers[i]; end > 0 {
			// Only the last stop of a quotation can end the sentence that holds it.
			for i, stop = end, end; stop > start && isCloser(tokens[stop]); {
				stop--
			}
		}
		if !isStop(tokens[stop]) {
			continue
		}
		for i+1 < len(tokens) && s.trails(i+1) {
			i++
		}
		if i+1 < len(tokens) && s.ends(stop, i+1) {
			sentences, start = append(sentences, tokens[start:i+1:i+1]), i+1
		}
	}
	if start < len(tokens) {
		sentences = append(sentences, tokens[start:])
	}
	return sentences
}

type sentenceSplitter struct {
	tokens []Token
	// closers gives the closing mark of each opening mark that has one.
	closers map[int]int
	// bareLetters are the capitals that stand without a full stop, and so are names and not initials.
	bareLetters map[string]bool
	// cased says that sentences start with capitals.
	cased bool
}

func isCloser(t Token) bool { return t.Word == `"` || t.Word == ")" || t.Word == "]" }

func isStop(t Token) bool {
	return strings.HasSuffix(t.Text, ".") || t.Word == "!" || t.Word == "?" || t.Word == "..."
}

func hasStop(tokens []Token) bool {
	for i := range tokens {
		if isStop(tokens[i]) {
			return true
		}
	}
	return false
}

func (s *sentenceSplitter) touchesLast(i int) bool {
	return i > 0 && i < len(s.tokens) && s.tokens[i-1].Span.End == s.tokens[i].Span.Start
}

func (s *sentenceSplitter) word(i int) string {
	if i < 0 || i >= len(s.tokens) {
		return ""
	}
	return s.tokens[i].Word
}

// trails reports whether token i is more of the punctuation that ends a sentence.
func (s *sentenceSplitter) trails(i int) bool {
	t := s.tokens[i]
	return !t.IsWord() && isStop(t) || isCloser(t) && s.touchesLast(i) && s.closers[i] == 0
}

func (s *sentenceSplitter) survey() {
	s.closers, s.bareLetters = map[int]int{}, map[string]bool{}
	var quotes, brackets []int
	closeLast := func(open *[]int, i int) {
		if n := len(*open); n > 0 {
			s.closers[(*open)[n-1]], *open = i, (*open)[:n-1]
		}
	}
	seenWord := false
	for i, t := range s.tokens {
		switch {
		case t.Word == "(" || t.Word == "[":
			brackets = append(brackets, i)
		case t.Word == ")" || t.Word == "]":
			closeLast(&brackets, i)
		case t.Word == `"` && s.opensQuote(i, len(quotes) > 0):
			quotes = append(quotes, i)
		case t.Word == `"`:
			closeLast(&quotes, i)
		case len(t.Text) == 1 && t.IsCapitalized() && s.word(i+1) != "." && i > 0:
			s.bareLetters[t.Text] = true
		}
		if !seenWord && t.IsWord() {
			seenWord, s.cased = true, !startsLower(t.Text)
		}
	}
}

func (s *sentenceSplitter) opensQuote(i int, inside bool) bool {
	before, after := s.touchesLast(i), s.touchesLast(i+1) && s.tokens[i+1].IsWord()
	switch {
	case strings.ContainsAny(s.tokens[i].Text, "“„«"):
		return true
	case strings.ContainsAny(s.tokens[i].Text, "”»"):
		return false
	case before != after:
		return after
	}
	return !inside
}

// ends reports whether the stop at index stop ends a sentence, given the token that comes next.
func (s *sentenceSplitter) ends(stop, next int) bool {
	after := s.tokens[next]
	opener := after.IsCapitalized() && sentenceOpeners.Has(after.Word) && (hasLower(after.Text) || after.Word == "a" || after.Word == "the")
	switch {
	case strings.Contains(",;:", after.Word) || after.Word == "'s":
		return false
	case isCloser(s.tokens[next-1]):
		return s.endsAfterQuote(next)
	case s.tokens[stop].IsWord() && next == stop+1:
		return s.endsAtAbbreviation(stop, opener)
	case s.tokens[stop].Word != "." || next > stop+1:
		return !s.cased || !startsLower(after.Text)
	case stop == 0:
		return false
	}
	before := s.tokens[stop-1]
	switch {
	case utf8.RuneCountInString(before.Text) == 1 && unicode.IsLetter(firstRune(before.Text)) && !before.Hyphenated:
		return opener || s.endsAtLetter(stop-1)
	case s.touchesLast(next):
		return after.IsCapitalized() && hasLower(after.Text)
	case titleWords.Has(before.Word):
		return false
	case shortForms.Has(before.Word):
		return opener || after.IsCapitalized() && hasLower(after.Text) || !s.cased && sentenceOpeners.Has(after.Word)
	}
	return true
}

// endsAfterQuote keeps `"I lie." said Ann` and `"I lie." - Ann` together.
func (s *sentenceSplitter) endsAfterQuote(next int) bool {
	credited := s.word(next) == "-" || speechVerbs.Has(s.word(next)) || speechVerbs.Has(s.word(next+1)) && s.word(next+2) == "."
	return !credited && (!s.cased || !startsLower(s.tokens[next].Text))
}

// endsAtAbbreviation tells "at 1 p.m. Ann left" from "the 1 p.m. Yoga class", and "Elm St. The" from "St. Ives".
func (s *sentenceSplitter) endsAtAbbreviation(at int, opener bool) bool {
	word, after := s.word(at), s.tokens[at+1]
	if !timeSuffixes.Has(word) {
		return opener && (word == "st" || word == "dr" || !titleWords.Has(word))
	}
	modifies := wordlist.List("the a an 's").Has(s.word(at-2)) || dayNames.Has(after.Word) && s.word(at+2) != "'s"
	numbered := unicode.IsDigit(firstRune(s.word(at - 1)))
	return opener || numbered && !modifies && after.IsCapitalized() && hasLower(after.Text) || !s.cased && (after.Word == "the" || after.Word == "neither")
}

// endsAtLetter tells "in room B. Ann is" and "so is B. C lies" from "J. Smith" and "E. coli".
func (s *sentenceSplitter) endsAtLetter(at int) bool {
	letter, after := s.tokens[at], s.tokens[at+2]
	switch {
	case s.cased && startsLower(after.Text), at == 0:
		return false
	case s.cased && !letter.IsCapitalized(), letteredThings.Has(s.word(at - 1)), s.bareLetters[letter.Text], letter.Text == "I":
		return true
	}
	return !after.IsWord() || len(after.Text) == 1 && s.word(at+3) != "." || sentenceOpeners.Has(after.Word) || speechVerbs.Has(s.word(at+3))
}

// endsSentence reports whether a line of text stops as a sentence does.
func endsSentence(text string) bool {
	text = strings.TrimRight(text, closingMarks)
	if last := lastRune(text); last != '.' {
		return last == '!' || last == '?' || last == '…'
	}
	word := strings.TrimLeft(lastField(text[:len(text)-1]), openingMarks)
	return !titleWords.Has(plainForm(word))
}
