// Package speech divides the text of a liar puzzle into narration, questions
// and what each speaker says, and finds who the speakers are.
package speech

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/nlp"
)

// Kind tells what a line does.
type Kind uint8

// The kinds of line.
const (
	Narration Kind = iota
	Question
	// Said is a sentence that someone says, or that is written on something.
	Said
	// Item is a numbered or bulleted sentence with no speaker.
	Item
)

// Line is one sentence.
type Line struct {
	Kind   Kind
	Tokens []nlp.Token
	// Frame holds the words that attribute a speech: "cried the Fox".
	Frame []nlp.Token
	// Speaker is empty if the text does not show who speaks.
	Speaker Name
}

// Script is a text as lines.
type Script struct {
	Lines []Line
	// proper holds the words that have a capital in the middle of a sentence.
	proper map[string]bool
	// subject is whom "he said" would mean.
	subject Name
	// headed says that the subject was only the heading of a line.
	headed bool
}

// Divide finds the lines of a document.
func Divide(doc *nlp.Document) *Script {
	blocks := blocksOf(doc)
	s := &Script{proper: properWords(blocks)}
	var heading Line
	owed := false
	for _, b := range blocks {
		tokens := withoutScareQuotes(b.tokens)
		colon := headingEnd(tokens)
		if word(tokens, len(tokens)-1) == ":" {
			last := sentencesOf(tokens)
			if frame := last[len(last)-1]; s.heads(frame[:len(frame)-1]) {
				s.prose(tokens[:len(tokens)-len(frame)], false)
				heading, owed = s.framed(frame), true
				continue
			}
		}
		switch {
		case listsOptions(doc, tokens):
			heading = Line{}
			s.Lines = append(s.Lines, Line{Kind: Narration, Tokens: tokens})
		case colon > 0 && s.heads(tokens[:colon]):
			heading = s.framed(tokens[:colon])
			s.dialogue(heading, tokens[colon+1:])
		case heading.Frame != nil && (owed || !b.apart && (b.indented || b.item || tokens[0].Word == `"` && word(tokens, len(tokens)-1) == `"`)):
			s.dialogue(heading, tokens)
		default:
			heading = Line{}
			s.prose(tokens, b.item)
		}
		owed = false
	}
	return s
}

// listsOptions reports whether a line is one of a grid's lists, and no speech: "Pets: cat, dog, newt".
func listsOptions(doc *nlp.Document, line []nlp.Token) bool {
	return len(doc.Lists) > 1 && !slices.ContainsFunc(line, func(t nlp.Token) bool {
		return t.Word == "is" || t.Word == "am" || t.Word == "are" || t.Word == "was" || t.Word == `"`
	}) &&
		slices.ContainsFunc(doc.Lists, func(list nlp.List) bool {
			return len(list.Options) > 1 && list.Options[0].Span.Start >= line[0].Span.Start && list.Options[1].Span.End <= line[len(line)-1].Span.End
		})
}

// heads reports whether the words before a colon give a speaker: "Ann", "The gold casket reads".
func (s *Script) heads(frame []nlp.Token) bool {
	name := s.speakerIn(frame)
	switch {
	case len(frame) == 0 || quotesIn(frame) > 0 || sections.Has(word(frame, len(frame)-1)) && !says(frame[len(frame)-1]):
		return false
	case len(frame) == 1:
		return frame[0].IsWord()
	case len(name.Words) == 0 || len(Lists(frame, s.Names(frame))) > 0:
		return false
	}
	bare := !slices.ContainsFunc(slices.Concat(frame[:name.From], frame[name.To:]), func(t nlp.Token) bool {
		return t.IsWord() && !small.Has(t.Word) && !IsSaying(t.Word)
	})
	return bare || slices.ContainsFunc(frame, says) && !slices.ContainsFunc(frame, func(t nlp.Token) bool { return t.Word == "facts" || t.Word == "days" })
}

const sections = wordlist.List(`question questions puzzle rules rule note hint clues clue facts fact evidence options answer story problem suspects remember task background
	directions instructions goal objective tip tips hints notes scenario setup challenge introduction`)

func (s *Script) framed(frame []nlp.Token) Line {
	name := s.speakerIn(frame)
	if len(frame) == 1 && len(name.Words) == 0 && !pronouns.Has(frame[0].Word) {
		name = newName(frame, 0, 1)
	}
	if len(name.Words) == 0 && (len(frame) == 0 || slices.ContainsFunc(frame, func(t nlp.Token) bool { return pronouns.Has(t.Word) })) {
		name = s.subject
		if (name.Vessel != "" || s.headed) && slices.ContainsFunc(frame, func(t nlp.Token) bool { return t.Word == "he" || t.Word == "she" }) {
			name = Name{}
		}
	}
	s.headed = len(frame) == 1
	s.subject = name
	return Line{Kind: Said, Frame: frame, Speaker: name}
}

// dialogue takes what follows a heading. Where that is quoted, narration may come after it.
func (s *Script) dialogue(heading Line, tokens []nlp.Token) {
	if word(tokens, 0) != `"` {
		s.say(heading, tokens)
		return
	}
	for word(tokens, 0) == `"` {
		end := 1 + slices.IndexFunc(tokens[1:], func(t nlp.Token) bool { return t.Word == `"` })
		if end == 0 {
			end = len(tokens)
		}
		s.say(heading, tokens[1:end])
		tokens = tokens[min(end+1, len(tokens)):]
		for len(tokens) > 0 && (tokens[0].Word == "and" || !tokens[0].IsWord() && tokens[0].Word != `"`) {
			tokens = tokens[1:]
		}
	}
	s.prose(tokens, false)
}

func (s *Script) say(heading Line, tokens []nlp.Token) {
	for _, sentence := range sentencesOf(tokens) {
		if heading.Tokens, _ = withoutLabel(sentence); len(heading.Tokens) == 0 {
			continue
		}
		if last := len(heading.Tokens) - 1; last > 0 && heading.Tokens[last].Word == "," {
			heading.Tokens = heading.Tokens[:last]
		}
		if asks(sentence) {
			s.Lines = append(s.Lines, Line{Kind: Question, Tokens: sentence, Speaker: heading.Speaker})
		} else {
			s.Lines = append(s.Lines, heading)
		}
	}
}

func (s *Script) prose(tokens []nlp.Token, item bool) {
	if colon := headingEnd(tokens); colon == 1 && sections.Has(tokens[0].Word) {
		tokens = tokens[2:]
	}
	for _, sentence := range sentencesOf(tokens) {
		switch {
		case quotesIn(sentence) >= 2 && !(item && sentence[0].Word == `"` && !slices.ContainsFunc(outside(sentence), nlp.Token.IsWord)):
			s.quoted(sentence)
		case asks(sentence):
			s.Lines = append(s.Lines, Line{Kind: Question, Tokens: sentence})
		case s.reported(sentence):
		case item:
			s.Lines = append(s.Lines, Line{Kind: Item, Tokens: sentence})
		default:
			s.Lines = append(s.Lines, Line{Kind: Narration, Tokens: sentence})
			if name := s.speakerIn(sentence); len(name.Words) > 0 || !pronouns.Has(sentence[0].Word) {
				s.subject, s.headed = name, false
			}
		}
	}
}

const requests = wordlist.List("determine find identify decide deduce work figure name tell say classify")

func asks(sentence []nlp.Token) bool {
	return word(sentence, len(sentence)-1) == "?" || requests.Has(sentence[0].Word)
}

// stretches cuts a sentence at its quotation marks. The odd stretches are the quoted ones.
func stretches(sentence []nlp.Token) [][]nlp.Token {
	parts := [][]nlp.Token{nil}
	for _, t := range sentence {
		if t.Word == `"` {
			parts = append(parts, nil)
		} else {
			parts[len(parts)-1] = append(parts[len(parts)-1], t)
		}
	}
	if len(parts)%2 == 0 {
		parts = append(parts, nil)
	}
	return parts
}

func outside(sentence []nlp.Token) []nlp.Token {
	var frame []nlp.Token
	for i, part := range stretches(sentence) {
		if i%2 == 0 {
			frame = append(frame, part...)
		}
	}
	return frame
}

// quoted takes a sentence with quotations, whose speaker may stand before, after or between them.
func (s *Script) quoted(sentence []nlp.Token) {
	parts := stretches(sentence)
	if !slices.ContainsFunc(parts[0], nlp.Token.IsWord) {
		var words []nlp.Token
		for i := 1; i < len(parts); i += 2 {
			words = append(words, parts[i]...)
		}
		frame := outside(sentence)
		if !slices.ContainsFunc(frame, nlp.Token.IsWord) {
			frame = nil
		}
		s.say(s.framed(frame), words)
		return
	}
	var heading Line
	for i := 1; i < len(parts); i += 2 {
		frame := parts[i-1]
		if i == len(parts)-2 {
			frame = slices.Concat(frame, parts[i+1])
		}
		if i == 1 || len(s.speakerIn(frame).Words) > 0 {
			heading = s.framed(frame)
		} else {
			heading.Frame = frame
		}
		s.say(heading, parts[i])
	}
}

// reported takes "Ann says that P, and Bob says Q" and "According to Ann, P".
func (s *Script) reported(sentence []nlp.Token) bool {
	start := s.reportStart(sentence)
	if start == 0 {
		return false
	}
	heading, end := s.framed(sentence[:start]), len(sentence)
	for i := start + 1; i < len(sentence)-3 && end == len(sentence); i++ {
		next := i + 1
		if joins.Has(sentence[next].Word) {
			next++
		}
		if n := s.reportStart(sentence[next:]); (sentence[i].Word == "," || sentence[i].Word == ";" || joins.Has(sentence[i].Word) && next == i+1) && n > 0 && n < 6 &&
			s.speakerIn(sentence[next:next+n]).From <= 1 {
			end = i
		}
	}
	for i := start + 2; i < end-3; i++ {
		// "..., and also believed that ..." is a second statement.
		verb := i + 1
		if sentence[verb].Word == "also" {
			verb++
		}
		if sentence[i].Word == "and" && says(sentence[verb]) && word(sentence, verb+1) == "that" {
			s.say(heading, sentence[start:i])
			start, i = verb+2, verb+2
		}
	}
	s.say(heading, sentence[min(start, end):end])
	if rest := sentence[end:]; len(rest) > 0 {
		for !rest[0].IsWord() || joins.Has(rest[0].Word) {
			rest = rest[1:]
		}
		s.reported(rest)
	}
	return true
}

const joins = wordlist.List("and but while whereas")

// reportStart finds where the reported words of a sentence begin, or gives 0.
func (s *Script) reportStart(sentence []nlp.Token) int {
	if colon := slices.IndexFunc(sentence, func(t nlp.Token) bool { return t.Word == ":" }); colon > 0 && colon < len(sentence)-2 && s.heads(sentence[:colon]) {
		return colon + 1
	}
	if word(sentence, 0) == "according" {
		return 1 + slices.IndexFunc(sentence, func(t nlp.Token) bool { return t.Word == "," })
	}
	verb := slices.IndexFunc(sentence, says)
	if call := slices.IndexFunc(sentence, func(t nlp.Token) bool { return t.Word == "called" || t.Word == "calls" }); verb < 0 && (word(sentence, call+1) == "that" || word(sentence, call+2) == "that") {
		verb = call
	}
	if verb < 1 || slices.ContainsFunc(sentence[:verb], func(t nlp.Token) bool { return unreporting.Has(t.Word) }) {
		return 0
	}
	name := s.speakerIn(sentence[:verb+1])
	if len(name.Words) == 0 && !pronouns.Has(sentence[verb-1].Word) {
		return 0
	}
	start := verb + 1
	for i := start; i < min(verb+4, len(sentence)-2); i++ {
		if sentence[i].Word == "that" {
			return i + 1
		}
	}
	if word(sentence, start) == "you" || word(sentence, start) == "," {
		start++
	}
	rest := sentence[min(start, len(sentence)):]
	if names := s.Names(rest); len(rest) > 2 && lexicon.Lemma(sentence[verb].Word, lexicon.Verb) != "tell" && name.To >= verb-1 &&
		(clauseOpeners.Has(rest[0].Word) || len(names) > 0 && names[0].From == 0) && slices.ContainsFunc(rest[1:], isVerb) {
		return start
	}
	return 0
}

const (
	clauseOpeners = wordlist.List("he she they it i if either neither both today yesterday tomorrow exactly at")
	unreporting   = wordlist.List("who which whose whatever what everything anything nothing always never only if when would could each every")
	pronouns      = wordlist.List("he she it")
)
