package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// markMentions ties tokens to the options that are listed or declared, so that
// they are not taken for new options or for words of order.
func (f *finder) markMentions() {
	starts, parts := make(map[string][]*option, f.size*len(f.groups)), map[string]*option{}
	for _, g := range f.groups {
		for _, o := range g.options {
			o.mentions = 0
			if len(o.tokens) == 0 {
				continue
			}
			first := stem(o.tokens[0].Word)
			starts[first] = append(starts[first], o)
			for _, t := range o.tokens {
				if len(o.tokens) > 1 && t.isWord() && !isFunctionWord(t.Word) && !isNumber(t.Word) {
					parts[stem(t.Word)] = o
				}
			}
		}
	}
	for _, s := range f.sentences {
		for i := 0; i < len(s.phrase); i++ {
			key := stem(s.phrase[i].Word)
			o := longestMatch(starts[key], s.phrase[i:])
			if o == nil {
				s.phrase[i].names, s.phrase[i].inPart = parts[key], true
				continue
			}
			for j := range o.tokens {
				s.phrase[i+j].names, s.phrase[i+j].inPart = o, false
			}
			if s.part == inClue {
				o.mentions++
			}
			i += len(o.tokens) - 1
		}
	}
}

func longestMatch(options []*option, p phrase) (longest *option) {
	for _, o := range options {
		if len(o.tokens) <= len(p) && (longest == nil || len(o.tokens) > len(longest.tokens)) &&
			slices.EqualFunc(o.tokens, p[:len(o.tokens)], func(a, b Token) bool { return stem(a.Word) == stem(b.Word) }) {
			longest = o
		}
	}
	return longest
}

// respells reports whether p is another spelling or a derived form of a known option.
func (f *finder) respells(p phrase) bool {
	key := p.key()
	var related []string
	for _, t := range p {
		related = append(related, lexicon.Related(t.Word)...)
	}
	for _, g := range f.groups {
		for _, o := range g.options {
			if resembles(key, o.tokens.key()) || slices.ContainsFunc(o.tokens, func(t Token) bool {
				return !isFunctionWord(t.Word) && (slices.Contains(related, stem(t.Word)) || resembles(key, t.Word) || sharesStart(key, t.Word))
			}) {
				return true
			}
		}
	}
	return false
}

// sharesStart is for "Sept" and "September", or "Leningrader" and "Leningrad".
func sharesStart(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return len(a) >= 3 && strings.HasPrefix(b, a) && (len(a) > 4 || isDate(b)) && !hasDigit(a)
}

// resembles reports whether two words are the same but for one slip of the keys.
func resembles(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	if a == b || len(b) < 5 || len(b)-len(a) > 1 || hasDigit(a) {
		return a == b
	}
	i := 0
	for i < len(a) && a[i] == b[i] {
		i++
	}
	if len(a) < len(b) {
		return a[i:] == b[i+1:]
	}
	return a[i+1:] == b[i+1:] || a[i] == b[i+1] && a[i+1] == b[i] && a[i+2:] == b[i+2:]
}

// leavesOptionsOut is a cheap test of whether the lists may be only some of the categories.
func (f *finder) leavesOptionsOut() bool {
	strangers := map[string]bool{}
	clues, thin := 0, 0
	for _, s := range f.sentences {
		mentions, commas := s.mentions(), 0
		for i, t := range s.phrase {
			switch {
			case t.names != nil:
			case s.part != inClue && (t.Word == "through" || s.opensRange(i)):
				return true
			case t.Word == ",":
				commas++
			case s.part == inClue && t.isCapitalized() && !isFunctionWord(t.Word):
				strangers[t.Word] = true
			}
		}
		if (s.part != inClue && mentions < 2 || mentions == 0) && commas >= f.size-2 && s.has("and or") && (len(f.groups) < 3 || f.cluesUseItems(s)) {
			return true
		}
		if s.part == inClue {
			if clues++; mentions == 0 || mentions == 1 && (len(f.groups) < 2 || !slices.ContainsFunc(s.phrase, func(t Token) bool { return t.nearOrder })) {
				thin++
			}
		}
	}
	return len(f.groups) < 2 || len(strangers) >= f.size-1 || clues > 2 && 2*thin > clues
}

// opensRange reports whether the token at i is the "to" of a range that no list gives: "Monday to Friday", "A to E".
func (s *sentence) opensRange(i int) bool {
	from, to := s.at(i-1), s.at(i+1)
	if s.word(i) != "to" && s.word(i) != "-" {
		return false
	}
	return s.word(i) == "to" && len(from.Word) == 1 && len(to.Word) == 1 && !s.has("numbered") ||
		from.names == nil && to.names == nil && (isDate(from.Word) && isDate(to.Word) || len(from.Word) > 1 && cardinal(to.Word) > cardinal(from.Word) && cardinal(from.Word) > 9)
}

// cluesUseItems reports whether other sentences use two of the words that stand before a sentence's commas.
func (f *finder) cluesUseItems(s *sentence) bool {
	used := 0
	for i, t := range s.phrase {
		if s.word(i+1) == "," && t.names == nil && !isFunctionWord(t.Word) && slices.ContainsFunc(f.sentences, func(other *sentence) bool {
			return other != s && other.part == inClue && slices.ContainsFunc(other.phrase, func(u Token) bool { return stem(u.Word) == stem(t.Word) })
		}) {
			used++
		}
	}
	return used > 1
}

// addFollowingNouns gives each group the nouns that the clues put after several of its options: "red shirt", "blue shirt".
func (f *finder) addFollowingNouns() {
	type use struct {
		group *group
		word  string
	}
	first := map[use]*option{}
	for _, s := range f.sentences {
		for i, t := range s.phrase {
			next := s.at(i + 1)
			if t.names == nil || t.inPart || next.names != nil || !next.isWord() || isFunctionWord(next.Word) {
				continue
			}
			u := use{t.names.group, stem(next.Word)}
			if o, seen := first[u]; !seen {
				first[u] = t.names
			} else if o != nil && o != t.names {
				first[u] = nil
				if form, lemma := formOf(next.Word); lexicon.Usual(next.Word) == lexicon.Noun && !anybody.Has(u.word) && (form == baseForm || !puzzleVerbs.Has(lemma)) {
					u.group.addWord(u.word)
				}
			}
		}
	}
}

// mentions counts the known options that p names.
func (p phrase) mentions() int {
	n := 0
	for i, t := range p {
		if t.names != nil && t.names != p.at(i-1).names {
			n++
		}
	}
	return n
}
