package discover

import (
	"cmp"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// kinships pair the relatives that someone has with what that makes them. Each starts with the word that stands for all.
var kinships = [...][2]wordlist.List{
	{"parent mother mom mum father dad", "child son daughter kid baby"},
	{"owner", "pet dog cat horse puppy kitten"},
	{"wife girlfriend bride", "husband boyfriend groom"},
}

// kinship returns the word that stands for a relative, and the one for whoever has that relative.
func kinship(word string) (same, converse string) {
	for _, pair := range kinships {
		for side, words := range pair {
			if words.Has(word) {
				return words.Nth(1), pair[1-side].Nth(1)
			}
		}
	}
	return "", ""
}

// relativeOf returns what the name from start to end is to others: "child" for Ann in "Ann's mother",
// "the mother of Ann" or "Ann and her mother", and "parent" in "his mother, who is not Ann".
func (p phrase) relativeOf(start, end int) string {
	same := func(i int) string { kin, _ := kinship(p.word(i)); return strings.Replace(kin, "pet", "name", 1) }
	converse := func(i int) string { _, kin := kinship(p.word(i)); return strings.Replace(kin, "pet", "name", 1) }
	i := p.beforeDeterminers(start)
	switch {
	case p.word(end) == "'s":
		return converse(end + 1)
	case p.word(i-1) == "owned" && p.word(i) == "by", strings.HasPrefix(p.word(i-1), "belong") && p.word(i) == "to":
		return "owner"
	case wordlist.List("own owns ride rides rode").Has(p.word(i)) || p.word(start-1) == "own":
		return "name"
	case p.word(start-1) == "of" && isFirstName(p.word(start)):
		return converse(start - 2)
	case p.word(end) == "the" && lexicon.UsualKinds(p.word(end+1))&lexicon.Animal != 0:
		return "name"
	case p.word(end) == "and" && wordlist.List("his her").Has(p.word(end+1)):
		return converse(end + 2)
	case p.word(i) == "," && p.word(end) == "," || p.at(i).tag == content && i == start-1 && !anybody.Has(p.word(i)):
		return cmp.Or(same(i), same(i-1))
	case beForms.Has(p.word(i)) && p.word(i-1) == "who" && p.word(i-2) == ",":
		return same(i - 3)
	case p.word(start-1) == "than" && p.word(1) == "'s" && !p.at(end).isWord() && p.at(3).isVerbal():
		// "Ann's dog is older than Rex."
		return same(2)
	case start == 0 && p.comparedWith(end) > 0:
		// "Rex is older than Ann's dog."
		return same(p.comparedWith(end))
	case beForms.Has(p.word(end)):
		// "Rex is not Ann's dog"
		if j := slices.IndexFunc(p[end:min(end+4, len(p))], func(t Token) bool { return t.Word == "'s" }); j > 0 && !p.at(end+j+2).isWord() {
			return same(end + j + 1)
		}
	}
	return ""
}

// comparedWith finds the "dog" of the first "than Ann's dog" from i on, or gives 0.
func (p phrase) comparedWith(i int) int {
	than := i + slices.IndexFunc(p[i:], func(t Token) bool { return t.Word == "than" })
	if than < i || p.word(than+2) != "'s" {
		return 0
	}
	if same, _ := kinship(p.word(than + 3)); same == "" {
		return 0
	}
	return than + 3
}

// kin is "child", "wife" or the like if a clue makes the candidate one, or "name" if something is named by it.
func (c *candidate) kin() string {
	for _, fr := range c.frames {
		if same, _ := kinship(fr.word); fr.kind == withNoun && (same != "" || fr.word == "name") {
			return fr.word
		}
	}
	return ""
}

// markOwners takes whoever has something for an owner, in a puzzle where the things owned have names too.
func markOwners(candidates []*candidate) {
	if !slices.ContainsFunc(candidates, func(c *candidate) bool { return c.kin() == "name" }) {
		return
	}
	for _, c := range candidates {
		if c.role >= firstName && c.kin() == "" && c.seen(func(s *sighting) bool {
			next := s.sentence.word(s.end)
			return next == "'s" || s.sentence.phrase[s.end:].has("own owns") && s.start == 0
		}) {
			c.frames = append(c.frames, frame{kind: withNoun, word: "owner"})
		}
	}
}
