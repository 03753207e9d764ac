package nlp

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	// categoryNouns are common singular headings. Plurals are known by their form.
	categoryNouns wordlist.List = " name surname person people man men woman women child children age color colour pet job occupation profession nationality drink food" +
		" house position place rank order time day date month year price cost town city country state sport hobby car type item number score animal room floor seat" +
		" friend owner category size height weight subject fruit flower gift activity music team location beverage "
	subjectWords wordlist.List = "i you we they he she it there each every everyone everybody these those this"
	countWords   wordlist.List = "two three four five six seven eight nine ten eleven twelve"
	// namePreludes end the part of a heading that comes before the category's name.
	namePreludes wordlist.List = "a an the their his her its unique different distinct own following possible these has have of"
	nameCodas    wordlist.List = "are were is was include included follows as in alphabetical no particular some random order not necessarily be being"
)

// splitHeading cuts a line into a list's heading and the rest. sure is false where
// only a dash or a gap parts them. After "Note:", the heading may end in "are".
func splitHeading(line excerpt, noted, marked bool) (heading, body excerpt, sure bool) {
	if colon := headingColon(line.text); colon > 0 {
		return line.upTo(colon).trim(), line.from(colon + 1).trim(), true
	}
	if !noted && !marked && !strings.Contains(line.text, ",") {
		return excerpt{}, excerpt{}, false
	}
	start := line.text[:min(len(line.text), 80)]
	if comma := strings.IndexByte(withoutParenthesis(start), ','); comma >= 0 && !strings.Contains(start, "(") {
		start = start[:comma]
	} else if comma < 0 && marked {
		return line, excerpt{}, true
	}
	for _, verb := range []string{" are ", " were ", " is "} {
		if at := strings.Index(start, verb); noted && at > 0 {
			return line.upTo(at + len(verb) - 1), line.from(at + len(verb)).trim(), true
		}
	}
	for _, mark := range []string{"=", " - ", " – ", " — ", "—", " -- ", "->", "→", "\t", "  "} {
		at := strings.Index(start, mark)
		if at > 0 && isShortHeading(start[:at]) && strings.Contains(line.text[at:], ",") {
			if body = line.from(at + len(mark)).trim(); len(splitAtGaps(body)) == 1 {
				return line.upTo(at).trim(), body, looksLikeCategory(start[:at]) && !countWords.Has(strings.ToLower(firstField(start)))
			}
		}
	}
	return excerpt{}, excerpt{}, false
}

func withoutParenthesis(text string) string {
	before, rest, found := strings.Cut(text, "(")
	if _, after, closed := strings.Cut(rest, ")"); found && closed {
		return strings.TrimSpace(strings.TrimSpace(before) + after)
	}
	return text
}

// isShortHeading reports whether a heading is a noun phrase, and not a sentence.
func isShortHeading(heading string) bool {
	return len(heading) <= 120 && *shortHeadings.Get(heading, isNounPhrase)
}

// shortHeadings spares a heading being judged again by each pass.
var shortHeadings memo.Table[bool]

func isNounPhrase(heading string) bool {
	heading = withoutParenthesis(heading)
	words := lowerWords(heading)
	if len(words) == 0 || len(words) > 5 || hasFiniteVerb(heading) || subjectWords.Has(words[0]) || strings.Contains(heading, ",") {
		return false
	}
	return len(words) <= 3 || !wordlist.List("a an the").HasAny(words[1:]) && !countWords.HasAny(words[2:]) || slices.Contains(words, "of")
}

// isListHeading rules out requests, speakers and anything longer than one sentence.
func isListHeading(heading string) bool {
	if len(heading) > 160 {
		return false
	}
	heading = withoutParenthesis(heading)
	words := lowerWords(heading)
	if len(words) == 0 || len(words) > 20 || strings.ContainsAny(heading, "?!\"“") || endsSentence(heading) && !endsInAbbreviation(heading) {
		return false
	}
	if firstSentenceEnd(heading) < len(heading) {
		return false
	}
	request := requestVerbs.HasAny(words) && (len(words) > 1 && !isShortHeading(heading) || words[0] != "match" && requestVerbs.Has(words[0])) ||
		slices.Contains(words, "out") || askingWords.Has(words[0]) && len(words) > 1
	return !request && (len(words) == 1 || !speechVerbs.Has(words[len(words)-1]) || !hasLower(heading) && looksLikeCategory(heading) || wordlist.List("states read claims answers").Has(words[len(words)-1]))
}

// introducesList knows "The pets are" and "Their names, in no order, were".
func introducesList(heading string) bool {
	words := lowerWords(withoutParenthesis(heading))
	return len(words) > 1 && len(words) <= 10 && wordlist.List("are were follows").Has(words[len(words)-1])
}

// looksLikeCategory reports whether words are plural or a usual name for a category.
func looksLikeCategory(heading string) bool {
	words := lowerWords(withoutParenthesis(heading))
	if len(words) == 0 || allDigits(words[len(words)-1]) {
		return false
	}
	last := words[len(words)-1]
	return categoryNouns.HasAny(words) || len(last) > 3 && strings.HasSuffix(last, "s") && !strings.HasSuffix(last, "ss") && !strings.HasSuffix(last, "is") && !strings.HasSuffix(last, "us")
}

// name shortens the heading to a noun phrase: "Each person has a unique name" gives "name".
func (d listDraft) name() string { return *recentNames.Get(d.heading.text, nameOf) }

var recentNames memo.Table[string]

func nameOf(heading string) string {
	heading = withoutParenthesis(heading)
	short := isShortHeading(heading) && !wordlist.List("unique different").HasAny(lowerWords(heading))
	heading, _, _ = strings.Cut(heading, ",")
	words := strings.Fields(strings.Trim(heading, "#: "))
	lower := func(i int) string { return strings.ToLower(words[i]) }
	if !short {
		words = nounPhraseOf(words)
	}
	for len(words) > 1 && (allDigits(words[0]) || countWords.Has(lower(0)) || wordlist.List("the their possible").Has(lower(0))) {
		words = words[1:]
	}
	return strings.Join(words, " ")
}

func nounPhraseOf(words []string) []string {
	lower := func(i int) string { return strings.ToLower(words[i]) }
	end := len(words)
	for end > 1 && nameCodas.Has(lower(end-1)) {
		end--
	}
	// "The mothers' names in different houses are unique" has its name first.
	if end > 2 && wordlist.List("unique different distinct").Has(lower(end-1)) {
		for end = 1; end < len(words) && !wordlist.List("in are is were").Has(lower(end)); {
			end++
		}
	}
	start := 0
	for i := range end - 1 {
		kindOf := lower(i) == "of" && i > 0 && wordlist.List("type types kind kinds sort sorts are").Has(lower(i-1))
		article := wordlist.List("a an the").Has(lower(i)) && i > 0 && lower(i-1) == "of"
		if kindOf || lower(i) != "of" && !article && (namePreludes.Has(lower(i)) || countWords.Has(lower(i))) {
			start = i + 1
		}
	}
	if start == 0 && end > 2 && end == len(words) {
		start = end - 1
	}
	if start+1 < end && lower(start) == "for" {
		start++
	}
	for i := start + 1; i < end; i++ {
		if wordlist.List("for in that which they at").Has(lower(i)) {
			end = i
		}
	}
	return words[start:end]
}
