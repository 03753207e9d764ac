package nlp

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// abbreviations keep their full stop, which then ends no sentence.
const abbreviations = wordlist.List("mr mrs ms dr prof st mt ft jr sr lt col gen capt sgt rev sen rep gov vs approx")

// bareNegatives are contractions typed without their apostrophe.
const bareNegatives = wordlist.List("isnt arent wasnt werent doesnt dont didnt hasnt havent hadnt cant couldnt wont wouldnt")

// splitPieces cuts text at spaces, hyphens and punctuation, and leaves
// contractions whole for prose.
func splitPieces(text string, span model.Span) []Token {
	// Most pieces follow a space, or are a stop, a comma or what follows a hyphen. All of those come before '/'.
	likely := 1
	for _, c := range []byte(text[span.Start:span.End]) {
		if c < '/' {
			likely++
		}
	}
	s := scanner{text: text[:span.End], at: span.Start, pieces: make([]Token, 0, likely)}
	for s.at < span.End {
		if c := text[s.at]; c == ' ' {
			s.at++
			continue
		} else if isASCIILetter(rune(c)) {
			s.word()
			continue
		}
		r, size := s.peek(0)
		next, _ := s.peek(size)
		switch {
		case unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Cf, r):
			s.at += size
		case isHyphen(r) && s.touchesWord() && isAlphanumeric(next):
			s.at += size
			s.hyphenated = true
		case unicode.IsDigit(r), strings.ContainsRune("-−.", r) && unicode.IsDigit(next) && !s.touches():
			s.number()
		case isAlphanumeric(r):
			s.word()
		default:
			s.punctuation(r, size)
		}
	}
	return s.pieces
}

type scanner struct {
	text       string
	at         int
	pieces     []Token
	hyphenated bool
	// quoted is set inside single quotes, where an apostrophe after "s" closes them.
	quoted bool
}

func (s *scanner) peek(offset int) (rune, int) {
	if s.at+offset >= len(s.text) {
		return ' ', 0
	}
	return utf8.DecodeRuneInString(s.text[s.at+offset:])
}

func (s *scanner) touches() bool {
	return len(s.pieces) > 0 && s.pieces[len(s.pieces)-1].Span.End == s.at
}

func (s *scanner) touchesWord() bool { return s.touches() && s.pieces[len(s.pieces)-1].IsWord() }

// emit makes a token of the text from start. An empty word stands for its plain form.
func (s *scanner) emit(start int, word string) {
	if word == "" {
		word = plainForm(s.text[start:s.at])
	}
	if word != "" {
		s.pieces = append(s.pieces, Token{s.text[start:s.at], word, model.Span{Start: start, End: s.at}, s.hyphenated})
	}
	s.hyphenated = false
}

// number takes "1,250.50", "11:30", "-5" or "21st".
func (s *scanner) number() {
	start := s.at
	_, size := s.peek(0)
	for s.at += size; ; s.at += size {
		var r rune
		r, size = s.peek(0)
		next, _ := s.peek(size)
		decimal := (r == '.' || r == ':') && unicode.IsDigit(next)
		if !unicode.IsDigit(r) && !decimal && (r != ',' || s.digitsAt(1) != 3) {
			break
		}
	}
	if after, _ := s.peek(2); s.at+2 <= len(s.text) && !isAlphanumeric(after) {
		switch strings.ToLower(s.text[s.at : s.at+2]) {
		case "st", "nd", "rd", "th":
			s.at += 2
		}
	}
	s.emit(start, strings.ReplaceAll(plainForm(s.text[start:s.at]), ",", ""))
}

func (s *scanner) digitsAt(offset int) int {
	n := 0
	for r, _ := s.peek(offset); r >= '0' && r <= '9'; r, _ = s.peek(offset + n) {
		n++
	}
	return n
}

func (s *scanner) word() {
	start, end := s.at, s.at
	for end < len(s.text) && isASCIILetter(rune(s.text[end])) {
		end++
	}
	if end-start < 2 && s.initials() {
		s.emit(start, strings.ReplaceAll(plainForm(s.text[start:s.at]), ".", ""))
		return
	}
	// Most words end at a space, and in no "t" that could be part of a "not".
	if s.at = end; end > start && (end == len(s.text) || s.text[end] == ' ') && s.text[end-1]|0x20 != 't' {
		s.emit(start, "")
		return
	}
	for s.at < len(s.text) && s.text[s.at] != ' ' {
		r, size := s.peek(0)
		next, _ := s.peek(size)
		joins := isApostrophe(r) || r == '\u00ad'
		if !isAlphanumeric(r) && !isMark(r) && (!joins || !unicode.IsLetter(next)) {
			break
		}
		s.at += size
	}
	word := plainForm(s.text[start:s.at])
	r, size := s.peek(0)
	next, _ := s.peek(size)
	switch {
	case r == '.' && abbreviations.Has(word):
		s.at++
	case (len(word) == 1 && word >= "a" && word <= "f" || word == "o" || word == "ab") && strings.ContainsRune("+-−", r) && !isAlphanumeric(next) && next != r:
		// A grade or a blood group.
		s.at += size
		word = ""
	case strings.HasSuffix(word, "nt") && bareNegatives.Has(word) && s.at-start == len(word):
		s.at -= len("nt")
		s.emit(start, "")
		start, word = s.at, "n't"
		s.at += len("nt")
	case word == "cannot" && s.at-start == len(word):
		s.at -= len("not")
		s.emit(start, "")
		start, word = s.at, "not"
		s.at += len("not")
	case (strings.HasSuffix(word, "'ve") || strings.HasSuffix(word, "'d")) && strings.Count(word, "'") == 1:
		// prose does not split these two.
		if cut := strings.LastIndexFunc(s.text[start:s.at], isApostrophe); cut > 0 {
			end := s.at
			s.at = start + cut
			s.emit(start, "")
			start, s.at, word = s.at, end, ""
		}
	}
	s.emit(start, word)
}

// initials takes "p.m." or "B.C.E.", with or without the last full stop.
func (s *scanner) initials() bool {
	n, letters := 0, 0
	for {
		r, size := s.peek(n)
		next, _ := s.peek(n + size)
		if !unicode.IsLetter(r) || isAlphanumeric(next) {
			break
		}
		n, letters = n+size, letters+1
		if next != '.' {
			break
		}
		n++
	}
	if letters < 2 {
		return false
	}
	s.at += n
	return true
}

func (s *scanner) punctuation(r rune, size int) {
	start, word := s.at, ""
	afterWord := s.touchesWord()
	s.at += size
	next, nextSize := s.peek(0)
	afterNext, _ := s.peek(nextSize)
	switch {
	case isApostrophe(r) && start > 0 && s.at-size == s.lastEnd() && unicode.ToLower(next) == 's' && !isAlphanumeric(afterNext):
		s.at += nextSize
		word = "'s"
	case isApostrophe(r) && afterWord && !s.quoted && strings.HasSuffix(s.pieces[len(s.pieces)-1].Word, "s"):
		word = "'s"
	case isApostrophe(r):
		if next == r {
			s.at += size
		}
		s.quoted, word = !s.quoted && isAlphanumeric(next), `"`
	case strings.ContainsRune("\"“”„«»", r):
		word = `"`
	case isHyphen(r) || r == '–' || r == '—' || r == '−':
		for next, nextSize = s.peek(0); next == r; next, nextSize = s.peek(0) {
			s.at += nextSize
		}
		word = "-"
	case r == '&':
		word = "and"
	}
	s.emit(start, word)
}

func (s *scanner) lastEnd() int {
	if len(s.pieces) == 0 {
		return -1
	}
	return s.pieces[len(s.pieces)-1].Span.End
}

func isAlphanumeric(r rune) bool {
	return isASCIILetter(r) || r > '/' && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

func isASCIILetter(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' }
func isMark(r rune) bool        { return r >= utf8.RuneSelf && unicode.IsMark(r) }
func isApostrophe(r rune) bool  { return r == '\'' || r == '’' || r == '‘' || r == '`' || r == '´' }
func isHyphen(r rune) bool      { return r == '-' || r == '‐' || r == '‑' }
