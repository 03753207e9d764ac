package grammar

import (
	"maps"
	"slices"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// truthRule says that speakers in some states tell the truth, lie, or may do either.
type truthRule struct {
	// who is nil for a rule of everyone.
	who []int
	// when gives, for each category that matters, the options under which the rule applies.
	when map[int][]int
	// verdict is "true", "false" or "free".
	verdict string
	// fallback marks a rule for "otherwise" or "the rest of the week".
	fallback bool
}

var oppositeVerdicts = map[string]string{"true": "false", "false": "true", "free": "free"}

// ruleClauses cuts a sentence so that each part has one verdict. Words with
// no verdict of their own go with the next one, or at the end with the last.
func ruleClauses(symbols []*symbol) [][]*symbol {
	var clauses [][]*symbol
	start, cut := 0, -1
	for i, s := range symbols {
		switch {
		case s.is(kBreak, kComma, kStop, kOtherwise) && s.sense != "rest" && contains(symbols[start:i], kVerdict) && !opensCondition(symbols, i):
			// "lies, but only on Mondays, and ..." keeps its days.
			if piece := symbols[max(cut, start):i]; cut < 0 || trailsRule(symbols[start:cut], piece, s) {
				cut = i
			}
		case !s.is(kVerdict) || !contains(symbols[start:i], kVerdict):
		case cut < 0,
			s.sense == "free" && !contains(symbols[cut:i], kState, kNoun, kParty),                       // "lies, but only sometimes"
			symbols[cut].means(kBreak, "or") && !contains(symbols[cut:i], kState, kNoun, kDays, kParty): // "lies or tells the truth"
			cut = -1
		default:
			clauses, start, cut = append(clauses, symbols[start:cut]), cut, -1
		}
	}
	if contains(symbols[start:], kVerdict) {
		clauses = append(clauses, symbols[start:])
	}
	return clauses
}

// opensCondition tells the "while" of "true while awake" from one that means "but".
func opensCondition(symbols []*symbol, i int) bool {
	next := slices.IndexFunc(symbols[i+1:], func(s *symbol) bool { return !s.is(kParty, kBe, kFiller) })
	return symbols[i].last() == "while" && !symbols[i-1].is(kComma, kStop) && next >= 0 && symbols[i+1+next].is(kState) && isMoodWord(symbols[i+1+next].last())
}

// trailsRule reports whether the words between two commas belong to the verdict before them.
func trailsRule(before, piece []*symbol, end *symbol) bool {
	return !piece[0].is(kStop) && contains(piece, kDays) && !contains(before, kDays) && !containsSense(piece, kParty, "named") ||
		contains(piece, kExcept) || len(piece) == 1 && piece[0].is(kComma) && !end.is(kComma) ||
		slices.ContainsFunc(piece, func(s *symbol) bool { return namingWords.Has(s.last()) })
}

const namingWords = wordlist.List("called named known")

// verdictIn gives the verdict of a clause, with its negations applied.
func verdictIn(clause []*symbol) string {
	verdict := ""
	for i, s := range clause {
		if !s.is(kVerdict) {
			continue
		}
		own := s.sense
		for j := i - 1; j >= 0 && !clause[j].is(kBreak, kComma, kStop, kThen, kVerdict) && oppositeVerdicts[own] != ""; j-- {
			if (clause[j].is(kNot) && !deniesState(clause[j+1:]) || clause[j].means(kTally, "none")) && !clause[j+1].is(kDays) {
				own = oppositeVerdicts[own]
			}
		}
		if verdict != "" && verdict != own {
			return "free"
		}
		verdict = own
	}
	return verdict
}

// deniesState reports whether a "not" belongs to a condition: "if it does not hold the ring".
func deniesState(rest []*symbol) bool {
	i := slices.IndexFunc(rest, func(s *symbol) bool { return !s.is(kBe, kFiller) })
	return i >= 0 && rest[i].is(kState)
}

// isRule tells "Knaves lie" and "The Fox lies on Mondays" from "Ann lies" and "One sign is true".
func (q *inquiry) isRule(symbols []*symbol) bool {
	named := len(q.namedIn(symbols))
	ofStates := contains(symbols, kState) && (named == 0 || q.vessel != "" || named == len(q.cast) && named > 1)
	habit := named > 0 && (containsSense(symbols, kFiller, "always") || containsWord(symbols, "never"))
	ofDays := q.day > 0 && (habit || contains(symbols, kDays) || containsSense(symbols, kOtherwise, "rest"))
	reverses := containsSense(symbols, kVerdict, "reverse") && (named > 0 || q.moods > 0)
	goesOn := len(q.rules) > 0 && (reverses || contains(symbols, kOtherwise))
	return contains(symbols, kVerdict) && (ofStates || ofDays || goesOn)
}

// addRules reads a sentence of rules. It adds none if it gives a reason why it cannot.
func (q *inquiry) addRules(symbols []*symbol) *symbol {
	rules := slices.Clone(q.rules)
	for _, clause := range ruleClauses(withGapsFilled(symbols)) {
		if stray := q.strayIn(clause); stray != nil {
			return stray
		}
		rule := q.ruleOf(clause)
		var last truthRule
		if len(rules) > 0 {
			last = rules[len(rules)-1]
		}
		switch {
		case rule.verdict == "reverse":
			reversed := q.reversed(rules, rule)
			if len(reversed) == 0 {
				return clause[0]
			}
			rules = append(rules, reversed...)
			continue
		case rule.verdict == "mixed":
			return clause[0]
		case rule.verdict == "free" && len(rule.when) == 0:
			continue
		case rule.who == nil && len(rule.when) == 0 && !rule.fallback:
			if !contains(clause, kNoun, kParty, kSaying) || q.kinds == 0 {
				return clause[0]
			}
			continue
		}
		if rule.fallback && rule.who == nil && slices.ContainsFunc(clause, func(s *symbol) bool {
			return s.means(kParty, "they", "all") || s.means(kTally, "all") && s.last() != "every"
		}) && q.day > 0 {
			last.who = nil // "On other days they all tell the truth."
		}
		q.inherit(&rule, last, clause)
		rules = append(rules, rule)
		if containsSense(clause, kIf, "iff", "only if") {
			rules = append(rules, truthRule{who: rule.who, when: q.lasting(rule.when), verdict: oppositeVerdicts[rule.verdict], fallback: true})
		}
	}
	q.rules = rules
	return nil
}

// withGapsFilled repeats the verdict that "the Owl lies on Mondays, and the Cat on Fridays" leaves out.
func withGapsFilled(symbols []*symbol) []*symbol {
	var filled []*symbol
	var verdict *symbol
	for i, s := range symbols {
		filled = append(filled, s)
		rest := withoutKinds(symbols[i+1:], kFiller, kOnly)
		onlyDays := symbolAt(rest, 0).is(kDays) && (len(rest) == 1 || rest[1].is(kComma, kBreak, kStop))
		if s.is(kVerdict) {
			verdict = s
		} else if s.means(kParty, "named") && verdict != nil && onlyDays && !contains(symbols[:i], kNot) {
			filled = append(filled, as(kVerdict, verdict))
		}
	}
	return filled
}

// strayIn finds a word of a rule that may carry logic and that rules do not take.
func (q *inquiry) strayIn(clause []*symbol) *symbol {
	for i, s := range clause {
		if q.isStray(clause, i) {
			return s
		}
	}
	return nil
}

func (q *inquiry) isStray(clause []*symbol, i int) bool {
	before, s, next := symbolAt(clause, i-1), clause[i], symbolAt(clause, i+1)
	switch s.kind {
	case kUnknown:
		return !harmlessInRules.Has(s.last())
	case kWhen:
		return s.sense != "0"
	case kBound:
		return !next.is(kTally)
	case kIf:
		return s.sense == "unless"
	case kDays:
		return q.day == 0
	case kNoun: // Someone unknown, with days of their own.
		return s.tokens[0].IsCapitalized() && contains(clause[:i], kDays) && contains(clause[i:], kDays)
	case kSays: // "... lies, and says that Ann ..."
		return s.last() == "that" && contains(clause[:i], kVerdict) && len(q.namedIn(clause[i:])) > 0
	case kOtherwise:
		return s.sense == "rest" && contains(clause, kDays) && !contains(clause[:i], kNot, kExcept)
	case kExcept:
		return !contains(clause[i:], kDays) && before.last() != "to"
	case kTally:
		ofStatements := s.quantity.Value != 1 && next.is(kSaying, kVerdict) || before.is(kBound) && q.kinds == 0 && q.day == 0
		ofDays := q.day > 0 && singular(next.last()) == "day" && !contains(clause, kDays)
		theRest := before.means(kParty, "other") && int(s.quantity.Value) == len(q.cast)-1 && q.guilt > 0
		return s.sense == "" && !theRest && (ofStatements || ofDays)
	}
	return false
}

const harmlessInRules = wordlist.List("think thinks thought believe believes believed dreamed dreamt might remaining different same equally claim claims should once")

func (q *inquiry) ruleOf(clause []*symbol) truthRule {
	rule := truthRule{when: map[int][]int{}, verdict: verdictIn(clause)}
	verdict := slices.IndexFunc(clause, func(s *symbol) bool { return s.is(kVerdict) })
	for i, s := range clause {
		switch {
		case s.means(kParty, "named") && (q.day > 0 || q.vessel != ""):
			if i < verdict && rule.who != nil && !q.listedAt(clause, i) {
				rule.who = nil
			}
			if i < verdict || rule.who == nil || q.vessel != "" {
				rule.who = append(rule.who, s.match.Options[0].Option)
			}
		case s.is(kState):
			state := s.match.Options[0]
			if _, known := rule.when[state.Category]; known && i > verdict {
				continue
			}
			rule.when[state.Category] = []int{state.Option}
			denied := slices.IndexFunc(clause[:i], func(n *symbol) bool { return n.is(kNot) || n.last() == "without" })
			if denied >= 0 && deniesState(clause[denied+1:i+1]) {
				rule.when[state.Category] = slices.Delete(indexes(len(q.states(state.Category))), state.Option, state.Option+1)
			}
		case s.is(kDays):
			excepted := contains(clause[:i], kExcept) || i > verdict && contains(clause[verdict:i], kNot) || i > 0 && clause[i-1].last() == "but"
			rule.when[q.day] = append(rule.when[q.day], slices.DeleteFunc(indexes(7), func(day int) bool { return namesDay(s, day) == excepted })...)
		case s.is(kOtherwise), s.means(kParty, "other") && q.guilt+q.contents > 0 && !contains(clause, kState) && (q.prize || q.guilt > 0):
			rule.fallback = true
		case s.means(kParty, "other") && q.vessel != "" && len(q.cast) == 2 && len(q.rules) > 0 && len(q.rules[0].who) == 1:
			rule.who = []int{1 - q.rules[0].who[0]}
		}
	}
	if _, named := rule.when[q.day]; named {
		rule.fallback = false
	}
	return rule
}

// listedAt reports whether the name at i is joined to the one before it by "and".
func (q *inquiry) listedAt(clause []*symbol, i int) bool {
	for i--; i > 0 && clause[i].is(kFiller); {
		i--
	}
	return i > 0 && clause[i].means(kBreak, "and") && clause[i-1].means(kParty, "named")
}

func indexes(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// lasting keeps the condition that says what a speaker is, without those that come and go.
func (q *inquiry) lasting(when map[int][]int) map[int][]int {
	kept := map[int][]int{}
	if kinds, ok := when[q.kinds]; ok && len(when) > 1 {
		kept[q.kinds] = kinds
	}
	return kept
}

// inherit gives "but false when asleep" the subject of the rule before it.
func (q *inquiry) inherit(rule *truthRule, last truthRule, clause []*symbol) {
	if rule.who != nil {
		if days, ok := last.when[q.day]; ok && len(rule.when) == 0 && !rule.fallback && containsWord(clause, "then those") {
			rule.when[q.day] = days
		}
		return
	}
	rule.who = last.who
	if rule.fallback {
		maps.Copy(rule.when, q.lasting(last.when))
		return
	}
	for c, options := range last.when {
		if _, own := rule.when[c]; !own && (c == q.kinds && q.moods+q.day > 0 || c == q.moods) {
			rule.when[c] = options
		}
	}
}

// reversed gives the rules of "With the second door it is the other way round".
func (q *inquiry) reversed(rules []truthRule, subject truthRule) []truthRule {
	var made []truthRule
	for _, rule := range rules {
		if subject.who == nil && len(subject.when) == 0 || subject.who != nil && !slices.Equal(rule.who, rules[len(rules)-1].who) {
			continue
		}
		rule.when, rule.verdict = maps.Clone(rule.when), oppositeVerdicts[rule.verdict]
		maps.Copy(rule.when, subject.when)
		if subject.who != nil {
			rule.who = subject.who
		}
		made = append(made, rule)
	}
	return made
}
