package speech

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// block is a paragraph, an item of a list, or a line of dialogue.
type block struct {
	tokens []nlp.Token
	// item says that a number or a bullet stood before it.
	item     bool
	indented bool
	// apart says that a blank line stood before it.
	apart bool
}

// blocksOf joins the lines that were only wrapped. It leaves out the title and the choices.
func blocksOf(doc *nlp.Document) []block {
	var blocks []block
	apart, start := true, 0
	for text := range strings.Lines(doc.Text) {
		tokens := nlp.Tokenize(doc.Text, model.Span{Start: start, End: start + len(text)})
		start += len(text)
		if len(doc.Choices) > 0 {
			first, last := doc.Choices[0].Span, doc.Choices[len(doc.Choices)-1].Span
			tokens = slices.DeleteFunc(tokens, func(t nlp.Token) bool { return t.Span.Start >= first.Start && t.Span.Start < last.End })
		}
		tokens, item := withoutLabel(tokens)
		tokens = slices.DeleteFunc(tokens, func(t nlp.Token) bool { return t.Word == "*" || t.Word == "_" || t.Word == "#" })
		if !slices.ContainsFunc(tokens, nlp.Token.IsWord) || len(blocks) == 0 && doc.Title != "" && strings.Trim(text, "#*_= \t\r\n") == doc.Title {
			apart = true
			continue
		}
		if last := len(blocks) - 1; !apart && !item && wraps(blocks[last], tokens) {
			blocks[last].tokens = append(blocks[last].tokens, tokens...)
			continue
		}
		blocks = append(blocks, block{tokens: tokens, item: item, apart: apart, indented: text[0] == ' ' || text[0] == '\t'})
		apart = false
	}
	return blocks
}

// withoutLabel takes off "1.", "(a)" or a bullet.
func withoutLabel(tokens []nlp.Token) (rest []nlp.Token, item bool) {
	short := func(i int) bool {
		return i < len(tokens) && (isDigits(tokens[i].Word) || len(tokens[i].Word) == 1 && tokens[i].IsWord() && !tokens[i].IsCapitalized())
	}
	switch first := word(tokens, 0); {
	case first == "-" || first == "•" || first == "*" && word(tokens, 1) != "*":
		return tokens[1:], true
	case first == "(" && short(1) && word(tokens, 2) == ")":
		return tokens[3:], true
	case short(0) && (word(tokens, 1) == "." || word(tokens, 1) == ")"):
		return tokens[2:], true
	case (first == "statement" || first == "clue" || first == "fact") && short(1) && word(tokens, 2) == ":":
		return tokens[3:], true
	}
	return tokens, false
}

// wraps reports whether a line goes on from the block before it.
func wraps(before block, line []nlp.Token) bool {
	last := before.tokens[len(before.tokens)-1]
	switch {
	case quotesIn(before.tokens)%2 == 1:
		return true
	case last.Word == ":" || line[0].IsCapitalized() && headingEnd(line) > 0 && !dangles.Has(last.Word):
		return false
	case isStop(last) || last.Word == `"` && (line[0].IsCapitalized() || line[0].Word == `"`):
		return false
	}
	const narrowest = 40 // no text is wrapped at fewer columns
	long := last.Span.End-before.tokens[0].Span.Start >= narrowest
	return !line[0].IsCapitalized() || dangles.Has(last.Word) || long && !before.item && headingEnd(before.tokens) == 0
}

const dangles = wordlist.List(", and or nor the a of is are that if then")

// maxHeading is the most tokens that stand before the colon in a line of dialogue.
const maxHeading = 6

// headingEnd finds the colon of "Ann: ...", or gives 0.
func headingEnd(tokens []nlp.Token) int {
	for i, t := range tokens[:min(len(tokens), maxHeading+1)] {
		if t.Word == ":" {
			return i
		} else if t.Word == `"` || isStop(t) {
			break
		}
	}
	return 0
}

// sentencesOf cuts at the stops outside quotations, and after a quotation that ends its sentence.
func sentencesOf(tokens []nlp.Token) [][]nlp.Token {
	var sentences [][]nlp.Token
	start, quoted := 0, false
	for i, t := range tokens {
		ends := isStop(t) && !quoted && word(tokens, i+1) != "." && word(tokens, i+1) != ")"
		if t.Word == `"` {
			quoted = !quoted
			ends = !quoted && isStop(tokens[i-1]) && !attributes(tokens[i+1:], tokens[start].Word == `"` && quotesIn(tokens[start:i]) == 1)
		}
		if ends || i == len(tokens)-1 {
			if slices.ContainsFunc(tokens[start:i+1], nlp.Token.IsWord) {
				sentences = append(sentences, tokens[start:i+1:i+1])
			}
			start = i + 1
		}
	}
	return sentences
}

// attributes reports whether the words after a quotation belong to its sentence: "Not I!" Ann cried.
func attributes(rest []nlp.Token, speakerOwed bool) bool {
	if len(rest) == 0 || rest[0].Word == `"` {
		return false
	}
	if !rest[0].IsCapitalized() {
		return true
	}
	end := slices.IndexFunc(rest, func(t nlp.Token) bool { return isStop(t) || t.Word == `"` })
	return speakerOwed && end > 1 && end < 6 && isStop(rest[end]) && slices.ContainsFunc(rest[:end], says)
}

// withoutScareQuotes drops the marks round a word or two: they are called "knights".
func withoutScareQuotes(tokens []nlp.Token) []nlp.Token {
	var kept []nlp.Token
	for i := 0; i < len(tokens); i++ {
		length := slices.IndexFunc(tokens[i+1:], func(t nlp.Token) bool { return t.Word == `"` })
		switch {
		case tokens[i].Word != `"` || length < 0:
			kept = append(kept, tokens[i])
			continue
		case length <= 3 && naming.Has(word(tokens, i-1)):
			kept = append(kept, tokens[i+1:i+1+length]...)
		default:
			kept = append(kept, tokens[i:i+2+length]...)
		}
		i += length + 1
	}
	return kept
}

const naming = wordlist.List("called named the a as or")

func quotesIn(tokens []nlp.Token) int {
	n := 0
	for _, t := range tokens {
		if t.Word == `"` {
			n++
		}
	}
	return n
}

func isStop(t nlp.Token) bool { return t.Word == "." || t.Word == "!" || t.Word == "?" }

func isDigits(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

func word(tokens []nlp.Token, i int) string {
	if i < 0 || i >= len(tokens) {
		return ""
	}
	return tokens[i].Word
}
