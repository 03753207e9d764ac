package discover

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// quotedTitles reads a list whose items are in quotation marks, and so may have commas and "and" in them.
func quotedTitles(s *sentence) *enumeration {
	e := &enumeration{sentence: s, apart: true}
	open, closed := -1, -1
	for i, t := range s.phrase {
		switch {
		case t.Word == `"` && open < 0:
			open = i
		case t.Word == `"`:
			item := s.phrase[open+1 : i]
			for len(item) > 0 && wordlist.List(", .").Has(item[len(item)-1].Word) {
				item = item[:len(item)-1]
			}
			if len(item) == 0 || closed >= 0 && slices.ContainsFunc(s.phrase[closed+1:open], func(t Token) bool { return t.Word != "," && !isJoiner(t) }) {
				return nil
			}
			e.items, open, closed = append(e.items, item), -1, i
		}
	}
	if len(e.items) < 3 {
		return nil
	}
	return e
}

// oneAndAnother reads "One is a teacher, another a lawyer, and the third a doctor".
func oneAndAnother(s *sentence, clause phrase) *enumeration {
	e := &enumeration{sentence: s, apart: true, spread: true}
	for _, piece := range splitAt(clause, ", ; and : - . ( ) while") {
		lead := piece
		if wordlist.List("the a").Has(lead[0].Word) {
			lead = lead[1:]
		} else if len(e.items) == 0 && lead.word(0) == "where" {
			lead = lead[1:]
		} else if len(e.items) == 0 && lead[0].tag == preposition && lead.word(2) == "one" {
			// "On weekdays one is a grocer"
			lead = lead[2:]
		} else if at := slices.IndexFunc(lead, func(t Token) bool { return t.Word == "one" }); len(e.items) == 0 && at > 0 && lead.at(at+1).tag == preposition && lead.word(at+1) != "of" {
			// "They live one at Bath, one at Ely and one at York"
			lead = lead[at:]
		}
		if word := lead.word(0); !wordlist.List("one another other last").Has(word) && ordinal(word) == 0 || len(e.items) == 0 && word != "one" {
			continue
		}
		end := len(piece)
		start := end
		for start > 1 && (piece[start-1].tag == content || piece[start-1].tag == number || start < end && isPlaceWord(piece[start-1].Word)) {
			start--
		}
		if start == 1 && ordinal(piece[0].Word) == 0 && ordinal(piece.word(1)) > 0 {
			// "a third fossils"
			start++
		}
		if start < end {
			e.items = append(e.items, piece[start:end])
		}
	}
	if len(e.items) < 3 || s.word(0) == "of" {
		return nil
	}
	return e
}

func isPlaceWord(word string) bool {
	return stackWords.Has(word) || sideWords.Has(word) || ordinal(word) > 0
}
