package nlp

import (
	"slices"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// splitOptions cuts a list at its separators. plain is false where nothing but spaces or "and" parts the options.
func splitOptions(body excerpt) (options []excerpt, plain bool) {
	body = withoutFinalStop(body.trimAny(" \t;|"))
	if n := len(body.text); n > 2 && strings.Contains("[] {} ()", body.text[:1]+body.text[n-1:]) && strings.Count(body.text, body.text[:1]) == 1 {
		body = body.cut(1, n-1)
	}
	for _, separators := range []string{";", "|•·", ","} {
		if !strings.ContainsAny(body.text, separators) {
			continue
		}
		if options = splitAt(body, separators); len(options) > 1 {
			return tidyOptions(options), true
		}
	}
	if options = splitAtGaps(body); len(options) > 1 {
		return tidyOptions(options), true
	}
	for _, separator := range []string{" / ", " - ", " – ", "/", " or ", " and ", " "} {
		if options = splitAtText(body, separator); len(options) > 1 {
			if separator == " " && !sameShape(options) {
				break
			}
			return tidyOptions(options), len(options) > 2 && separator != " "
		}
	}
	return nil, false
}

// splitAt cuts at the separators that are outside quotes, brackets and numbers such as "1,500".
func splitAt(e excerpt, separators string) []excerpt {
	parts := make([]excerpt, 0, 8)
	start, depth, quoted := 0, 0, false
	balanced := strings.Count(e.text, `"`)%2 == 0 && strings.Count(e.text, "(") == strings.Count(e.text, ")")
	grouped := groupsThousands(e.text)
	for i, r := range e.text {
		switch {
		case balanced && r == '(':
			depth++
		case balanced && r == ')':
			depth--
		case balanced && r == '"':
			quoted = !quoted
		case depth > 0 || isASCIILetter(r) || !strings.ContainsRune(separators, r), quoted && !strings.HasPrefix(e.text[i:], `,"`):
		case r == ',' && grouped && isThousandsComma(e.text, i):
		default:
			end := i + len(string(r))
			if quoted {
				// The comma of "Jaws," "Up," stands inside the quotes.
				parts, start = append(parts, e.cut(start, i).trimAny("\" ")), end+1
				continue
			}
			parts, start = append(parts, e.cut(min(start, i), i).trim()), end
		}
	}
	parts = append(parts, e.from(start).trim())
	return slices.DeleteFunc(parts, func(part excerpt) bool { return part.text == "" })
}

func isThousandsComma(text string, i int) bool {
	return i > 0 && isDigitByte(text[i-1]) && i+4 <= len(text) && allDigits(text[i+1:i+4]) && (i+4 == len(text) || !isDigitByte(text[i+4]))
}

// groupsThousands is false for "100,200,300" and "50,100,150", whose commas all part options.
func groupsThousands(text string) bool {
	return strings.Trim(text, "0123456789,") != "" || strings.Contains(text, ",0") || strings.Count(text, ",") < 2
}

// splitAtGaps cuts at tabs and at runs of spaces.
func splitAtGaps(e excerpt) []excerpt {
	var parts []excerpt
	start := 0
	for i := range len(e.text) + 1 {
		if i == len(e.text) || e.text[i] == '\t' || strings.HasPrefix(e.text[i:], "  ") {
			if part := e.cut(start, i).trim(); part.text != "" {
				parts = append(parts, part)
			}
			start = i
		}
	}
	return parts
}

func splitAtText(e excerpt, separator string) []excerpt {
	var parts []excerpt
	for {
		at := strings.Index(e.text, separator)
		if at < 0 {
			return append(parts, e.trim())
		}
		parts, e = append(parts, e.upTo(at).trim()), e.from(at+len(separator))
	}
}

// tidyOptions drops quotes and the "and" before the last option, and mends "May 5, 1990" and "Al Day, Jr.".
func tidyOptions(parts []excerpt) []excerpt {
	options := make([]excerpt, 0, len(parts))
	for i, part := range parts {
		if first := firstField(part.text); i == len(parts)-1 && first != part.text && wordlist.List("and or &").Has(strings.ToLower(first)) {
			part = part.from(len(first)).trim()
		}
		if n := len(options); n > 0 && belongsTo(options[n-1].text, part.text) {
			var b excerptBuilder
			b.append(options[n-1])
			b.add(", ", options[n-1].span().End, options[n-1].span().End+1)
			b.append(part)
			options[n-1] = b.excerpt()
			continue
		}
		options = append(options, unquoted(part))
	}
	return options
}

func belongsTo(option, part string) bool {
	if len(part) > len("1990") || strings.Contains(option, ",") {
		return false
	}
	day := lastField(option)
	dated := len(part) == 4 && allDigits(part) && day != option && startsUpper(option) && day != "" && len(day) <= 4 && isDigitByte(day[0]) && !(len(day) > 2 && allDigits(day))
	return dated || wordlist.List("Jr. Sr. Jr Sr Inc. Ltd.").Has(part)
}

func unquoted(e excerpt) excerpt {
	if strings.ContainsRune("\"'“‘`", firstRune(e.text)) && strings.ContainsRune("\"'”’`", lastRune(e.text)) {
		return e.trimAny("\"'“‘`”’ ")
	}
	return e
}

// splitLast returns the options with the last one cut at its "and" or "or", if that may end the list.
func (d listDraft) splitLast() []excerpt {
	n := len(d.options) - 1
	last := d.options[n]
	if d.closed || !strings.Contains(last.text, " ") {
		return d.options
	}
	for _, word := range []string{" or ", " OR ", " and ", " AND ", " & "} {
		if at := strings.LastIndex(last.text, word); at > 0 {
			return append(d.options[:n:n], unquoted(last.upTo(at).trim()), unquoted(last.from(at+len(word)).trim()))
		}
	}
	return d.options
}

func endsInAbbreviation(text string) bool {
	word, stopped := strings.CutSuffix(strings.ToLower(lastField(text)), ".")
	word = strings.TrimLeft(word, "0123456789:.")
	return stopped && (shortForms.Has(word) || titleWords.Has(word) || len(word) > 2 && word[len(word)-2] == '.')
}

// withoutFinalStop drops the full stop after a list, but not that of "9 a.m." or of "5 lbs., 6 lbs.".
func withoutFinalStop(body excerpt) excerpt {
	text, stopped := strings.CutSuffix(body.text, ".")
	if !stopped || strings.Contains(text, ".,") && (endsInAbbreviation(body.text) || len(lastField(text)) == 1) || strings.HasSuffix(strings.ToLower(text), ".m") {
		return body
	}
	return body.upTo(len(text)).trim()
}

// cutAtSentenceEnd parts a list from the sentences that follow it in the same paragraph.
func cutAtSentenceEnd(e excerpt) (list, rest excerpt) {
	end := firstSentenceEnd(e.text)
	return e.upTo(end), e.from(end).trim()
}

// firstSentenceEnd is the length of text, unless another sentence follows the first.
func firstSentenceEnd(text string) int {
	// No list within the limits is longer.
	const reach = 256 * model.MaxOptions
	start := text[:min(len(text), reach)]
	if !strings.Contains(start, ". ") {
		return len(text)
	}
	for _, sentence := range Sentences(splitPieces(start, model.Span{End: len(start)})) {
		end := sentence[len(sentence)-1].Span.End
		next := strings.Trim(text[end:], " \t")
		next = next[:min(len(next), 80)]
		if comma := strings.IndexAny(next, ",;"); comma >= 0 && !hasFiniteVerb(next) {
			next = next[:comma]
		}
		// "Wm. Penn, Geo. Fox" goes on with an option, and not with a sentence.
		if lastRune(text[:end]) == '.' && len(strings.Fields(next)) > 2 {
			return end
		}
	}
	return len(text)
}

func isClockTime(text string) bool {
	return text != "" && isDigitByte(text[0]) && len(text) < 12
}

// areOptions tells a list's options from the clauses of a speech and the descriptions of a clue.
func areOptions(options []excerpt, heading string) bool {
	clauses, sure, described := 0, 0, 0
	for _, option := range options {
		if len(option.text) > 120 || option.text != "?" && !strings.ContainsFunc(option.text, func(r rune) bool { return isAlphanumeric(r) || unicode.Is(unicode.So, r) }) {
			return false
		}
		if !strings.ContainsFunc(option.text, func(r rune) bool { return !isAlphanumeric(r) }) {
			continue // One word is neither a clause nor a description.
		}
		words := typedWords(option.text)
		if len(words) > 10 {
			return false
		}
		if len(words) > 1 && hasFiniteVerb(option.text) && !isClockTime(option.text) {
			clauses++
			if !isHeadline(option.text) {
				sure++
			}
		}
		if len(words) > 1 && (strings.EqualFold(words[0], "the") && (startsLower(words[1]) || !hasLower(option.text)) || wordlist.List("who whose whoever").HasAny(words)) {
			described++
		}
	}
	switch category := looksLikeCategory(heading); {
	case len(options) < 2, clauses*2 >= len(options) && (sure > 0 || !category), sure > 0 && !category:
		return false
	}
	return described == 0 || isShortHeading(heading) && !countWords.HasAny(lowerWords(heading)) || described == len(options) && !hasFiniteVerb(heading)
}

// cellShape tells numbers, names and plain words apart.
func cellShape(text string) int {
	switch r := firstRune(strings.TrimLeft(text, openingMarks+"$£€#")); {
	case unicode.IsDigit(r):
		return 0
	case unicode.IsUpper(r):
		return 1
	}
	return 2
}

// sameShape reports whether words with only spaces between them are alike enough to be options.
func sameShape(words []excerpt) bool {
	return len(words) > 2 && !slices.ContainsFunc(words, func(word excerpt) bool {
		lower := strings.ToLower(word.text)
		return word.text == "" || cellShape(word.text) != cellShape(words[0].text) || len(lower) > 1 && (linkingWords.Has(lower) || finiteVerbs.Has(lower))
	})
}
