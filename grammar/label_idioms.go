package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// denyingIdioms follow a verb, given in dictionary form, and make it deny what comes after them. "_" is any word.
var denyingIdioms = map[string][]string{
	"draw":  {"the line at"},
	"turn":  {"up _ nose at", "_ nose up at", "_ back on"},
	"know":  {"better than to"},
	"give":  {"a wide berth to"},
	"steer": {"_ clear of"},
	"keep":  {"_ clear of", "well away from"},
	"stay":  {"_ clear of", "well away from"},
	"say":   {"no to"},
	"be":    {"a stranger to", "the last _ who would", "the last _ that would"},
}

// denyingIdiom labels a verb together with the idiom that it starts, or returns nil.
func (l *labeller) denyingIdiom(p *path) []candidate {
	form, verb := l.formAt(p.at)
	if beForms.Has(l.words[p.at]) {
		verb = "be"
	} else if form == notVerb || form == baseForm || form == ingForm {
		return nil
	}
	for _, idiom := range denyingIdioms[verb] {
		if idiom != "" && idiom[0] != '_' && !strings.HasPrefix(idiom, l.word(p.at+1)) {
			continue
		}
		words := strings.Fields(idiom)
		if !slices.EqualFunc(words, l.words[p.at+1:min(p.at+1+len(words), len(l.words))], func(a, b string) bool { return a == "_" || a == b }) {
			continue
		}
		n := 1 + len(words)
		if last := words[len(words)-1]; last == "would" || verb == "know" {
			n = min(n+1, len(l.words)-p.at)
		}
		s := l.symbol(kVerb, "refusal", p.at, n)
		s.verb, s.negated = "refuse", true
		return l.only(true, 0, s)
	}
	return nil
}

// doubtfulStates may keep someone from what follows, or be felt about what is another's: "was away on Monday", "was jealous of the leek".
const doubtfulStates = wordlist.List("away busy elsewhere unavailable jealous envious impressed intrigued baffled")

// isDoubtfulState reports whether the word at i is one of doubtfulStates after "is", in a sense that the story does not give it.
func (l *labeller) isDoubtfulState(i int) bool {
	word := l.word(i)
	return doubtfulStates.Has(word) && slices.ContainsFunc(l.words[max(i-2, 0):i], func(word string) bool { return beForms.Has(word) }) && l.has(i+1, kPrep) && !l.themed(word) && l.uses[word] < 2 &&
		!slices.ContainsFunc(l.words[max(i-3, 0):i], func(word string) bool { return word == "who" })
}

// factives take for granted what follows their "that": who was surprised that Ann won knows that she did.
const factives = wordlist.List(`find found discover discovered learn learned learnt know knew knows notice noticed realize realized realise realised
	remember remembers remembered recalls recalled forgot admit admitted admits reveal revealed regret regretted surprised delighted pleased glad happy relieved
	disappointed sorry annoyed amazed astonished dismayed proud thrilled`)

// factiveThat labels the "that" of "was glad to learn that ...", which starts a statement of its own, or returns nil.
func (l *labeller) factiveThat(p *path, s *symbol) *symbol {
	if s.last() != "that" || s.to != s.from+1 || !factives.Has(l.word(s.from-1)) || !l.surelyFiniteFollows(s.to+1) || l.couldBeFinite(s.to) && l.usuallyVerb(s.to) ||
		l.verbless(p) || contains(p.symbols, kIf, kOr, kInnerOr, kMarker) || contains(afterLastComma(p.symbols), kRel) {
		return nil
	}
	return l.symbol(kBreak, "and", s.from, 1)
}

// isStayAtHome reports whether the word at i ends "stayed home" or "at home", in a sentence that names a time
// and a story that does not speak of homes. Who was at home on Monday may not have had Monday's turn.
func (l *labeller) isStayAtHome(i int) bool {
	if l.words[i] != "home" && l.words[i] != "indoors" || l.matchAt(i).Length > 0 || l.themed(l.words[i]) || l.uses[l.words[i]] > 1 {
		return false
	}
	_, verb := formOf(l.word(i - 1))
	return (l.word(i-1) == "at" || isAmong(verb, "stay remain")) && l.hasDimension(quantity.Time) && slices.ContainsFunc(l.spotsAfter(-1), l.scaleOptionAt)
}

// checkStates doubts each of doubtfulStates that an option follows, a stay at home, and a "used to" that may no longer hold.
func (m *meaning) checkStates(l *labeller) {
	for i, word := range l.words {
		formerly := word == "used" && l.word(i+1) == "to" && i > 0 && l.matchAt(i-1).Length > 0 && l.isSelf(l.matchAt(i - 1).Options[0]) && l.uses[word] < 2 && !l.themed(word)
		if len(word) > 3 && ((formerly || l.isDoubtfulState(i)) && l.matchAt(i).Length == 0 && l.hasContent(i+2, min(i+5, len(l.words))) || l.isStayAtHome(i)) {
			m.doubtWord(&symbol{tokens: l.tokens[i : i+1]}, "as tying its subject to what follows")
		}
	}
}
