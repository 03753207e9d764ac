package grammar

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// orderingVerbs compare their subject with their object, unless the story uses them otherwise.
// Any other verb made with "out" means "ahead", as "outswam" does.
var orderingVerbs = map[string]string{
	"top": "over", "surpass": "over", "eclipse": "over", "outstrip": "over", "outsell": "over", "outnumber": "over", "dwarf": "over", "overtop": "over",
	"outlast": "late+", "outstay": "late+", "outlive": "long+", "outgrow": "tall+", "outsleep": "long+",
	"pip": "next ahead", "relieve": "next after", "replace": "next after",
}

// notOrdering are the verbs that only look as if they were made with "out".
const notOrdering = wordlist.List("outfit outline outlaw outrage output outsource")

// passives give the sense of "was outdone by" from that of "outdid".
var passives = map[string]string{
	"over": "under", "ahead": "behind", "next ahead": "next behind", "next after": "next before", "late+": "late-", "long+": "long-", "tall+": "tall-",
}

// orderingVerbAt labels a verb that compares, with its "by" if it is passive, or returns nil.
func (l *labeller) orderingVerbAt(i int) *symbol {
	form, verb := l.formAt(i)
	if rest, ok := strings.CutPrefix(l.words[i], "out"); ok && form == notVerb && !l.tokens[i].IsCapitalized() {
		form, verb = formOf(rest)
		verb = "out" + verb
	}
	sense := orderingVerbs[verb]
	if sense == "" && strings.HasPrefix(verb, "out") && len(verb) > len("out") && !notOrdering.Has(verb) {
		sense = "ahead"
	}
	if sense == "" || form != pastForm && form != sForm || l.themed(l.words[i]) || !l.isOpen(i) || l.matchAt(i).Length > 0 {
		return nil
	}
	if l.word(i+1) == "by" {
		return l.symbol(kRelation, passives[sense], i, 2)
	}
	if l.has(i+1, kPrep, kComma, kAnd) || l.word(i+1) == "that" || i+1 == len(l.words) || !l.tokens[i+1].IsWord() && l.word(i+1) != "$" || sense == "over" && !l.hasAmounts() || strings.HasPrefix(sense, "next") && !l.hasOrder() {
		return nil
	}
	return l.symbol(kRelation, sense, i, 1)
}

// orderingCandidates labels a verb that compares where a verb can stand.
func (l *labeller) orderingCandidates(p *path) []candidate {
	before := p.previous()
	if before == nil || before.is(kDet, kPrep, kTrait) {
		return nil
	}
	s := l.orderingVerbAt(p.at)
	switch {
	case s == nil, !strings.HasPrefix(l.words[p.at], "out") && s.last() != "by" && l.verbless(p) && l.surelyFiniteFollows(s.to):
		return nil
	case before.is(kVerb, kDegree):
		return l.only(true, 0, s)
	}
	return []candidate{choice(0, l.symbol(kVerb, "", p.at, 0), s), choice(1, s)}
}

// matchings are the words after "would have" that say that two would then be equal.
const matchings = wordlist.List("as with match matched equal equalled equaled tie tied")

// shortfallEnd reads on from the comparative at i in "Had Ann paid $5 more, she
// would have paid the same as Bob". It gives the index of Bob, or 0.
func (l *labeller) shortfallEnd(i int) int {
	would := slices.Index(l.words, "would")
	supposed := would >= 0 && l.word(would+1) == "have" && (l.words[0] == "had" || l.words[0] == "if")
	if !supposed && slices.ContainsFunc(l.words[:i], func(word string) bool { return strings.HasPrefix(word, "need") }) {
		// "needs 5 more to have as many as Bob"
		would = i + slices.Index(l.words[i:], "to") - 1
		supposed = true
	}
	if !supposed || would < i || would > i+5 || slices.Contains(l.words, "not") || l.hasContent(i+1, would+1) {
		return 0
	}
	for j := would + 2; j < min(would+8, len(l.words)) && l.matchAt(j).Length == 0; j++ {
		if l.has(j, kRelation) && l.phrases(j)[0].sense != "same" && !strings.HasPrefix(l.phrases(j)[0].sense, "as ") || l.has(j, kFactor) {
			return 0
		}
		if matchings.Has(l.words[j]) && !matchings.Has(l.word(j+1)) && !l.has(j, kRelation) {
			return j + 1
		}
	}
	return 0
}

// shortfall labels such a sentence as "Ann paid $5 less than Bob".
func (l *labeller) shortfall(p *path) []candidate {
	if p.at == 0 && (l.words[0] == "had" || l.words[0] == "if") {
		opens := slices.ContainsFunc(l.spotsAfter(0), func(i int) bool {
			end, ok := l.amountEnd(i)
			return ok && l.shortfallEnd(end) > 0
		})
		return l.only(opens, 0, l.symbol(kFiller, "", 0, 1))
	}
	if !p.previous().is(kAmount) {
		return nil
	}
	relation, ok := l.starts(p.at, kRelation)
	if end := l.shortfallEnd(p.at); ok && end > 0 && isComparative(relation.sense) {
		return l.only(true, 0, l.symbol(kRelation, reversed(relation.sense), p.at, end-p.at))
	}
	return nil
}

// reversed gives "old-" for "old+", and the other way round.
func reversed(sense string) string {
	return strings.Map(func(r rune) rune {
		if r == '+' || r == '-' {
			return '+' + '-' - r
		}
		return r
	}, sense)
}

const journeys = wordlist.List("go drive walk head hurry move proceed travel fly sail rush run")

// errand labels "She went straight from the bank to the post office, and from there to the pool" as
// "the bank was just before the post office, which was just before the pool", or returns nil.
func (l *labeller) errand(p *path) []candidate {
	if l.word(2) != "from" && l.word(3) != "from" || !journeys.Has(l.lexeme(1).verb) || !subjectPronouns.Has(l.words[0]) && l.matchAt(0).Length > 0 || l.isOpen(0) && !l.themed(l.words[0]) {
		return nil
	}
	from := slices.Index(l.words, "from")
	to := from + 1 + slices.Index(l.words[from+1:], "to")
	if from < 2 || from > 3 || to <= from || !l.hasOrder() || !l.hasContent(from, to) || !l.hasContent(to, len(l.words)) || l.scaleOptionAt(from+1) {
		return nil
	}
	before := func(n int) []*symbol {
		return []*symbol{l.symbol(kVerb, "", p.at, 0), l.symbol(kRelation, "next before", p.at, n)}
	}
	switch onward := l.words[p.at:min(p.at+5, len(l.words))]; {
	case p.at == 0:
		return l.only(true, 0, l.symbol(kFiller, "", 0, from+1))
	case p.at == to:
		return []candidate{choice(0, before(1)...)}
	case strings.Join(onward, " ") == ", and from there to":
		return []candidate{choice(0, append([]*symbol{l.symbol(kComma, "", p.at, 0), l.symbol(kRel, "that", p.at, 0)}, before(5)...)...)}
	}
	return nil
}

// alternation labels "Men and women alternated" as "no two men were adjacent, and no two women were", or returns nil.
func (l *labeller) alternation(p *path) []candidate {
	i := p.at
	if l.word(i) == "the" {
		i++
	}
	if l.word(i+1) != "and" || !sexedPlurals.Has(l.word(i)) || !sexedPlurals.Has(l.word(i+2)) || len(p.clause()) > 0 {
		return nil
	}
	end := i + 3
	if l.usuallyVerb(end) && l.word(end+1) == "alternately" {
		end++
	}
	if !strings.HasPrefix(l.word(end), "alternate") || slices.Contains(l.words[end:], ",") {
		return nil
	}
	var symbols []*symbol
	for _, noun := range []int{i, i + 2} {
		two, are := l.symbol(kCount, "", noun, 0), l.symbol(kVerb, "auxiliary", end, 0)
		two.quantity.Value, are.verb = 2, "be"
		symbols = append(symbols, l.symbol(kCount, "none", noun, 0), two, l.symbol(kNoun, "", noun, 1), are, l.symbol(kMutual, "adjacent", end, 1), l.symbol(kStop, "", end+1, 0))
	}
	return []candidate{choice(0, symbols[:len(symbols)-1]...)}
}
