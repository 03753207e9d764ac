package grammar

import (
	"fmt"
	"maps"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// verdictFor applies the rules to a speaker in some states. It gives "" if none applies, and "clash" if they disagree.
func (q *inquiry) verdictFor(who int, states map[int]int) string {
	for _, fallback := range []bool{false, true} {
		verdict := ""
		for _, rule := range q.rules {
			applies := rule.fallback == fallback && (rule.who == nil || slices.Contains(rule.who, who))
			for c, options := range rule.when {
				applies = applies && slices.Contains(options, states[c])
			}
			switch {
			case !applies:
			case verdict == "" || rule.verdict == "free":
				verdict = rule.verdict
			case verdict != rule.verdict && verdict != "free":
				return "clash"
			}
		}
		if verdict != "" {
			return verdict
		}
	}
	return ""
}

func (q *inquiry) verdictOfKind(kind model.Ref) string {
	if q.moods+q.day > 0 {
		return "free"
	}
	return q.verdictFor(0, map[int]int{kind.Category: kind.Option})
}

// factors lists the categories on which truthfulness depends.
func (q *inquiry) factors() []int {
	used := map[int]bool{}
	for _, rule := range q.rules {
		for c := range rule.when {
			used[c] = true
		}
	}
	return slices.Sorted(maps.Keys(used))
}

// eachCase calls f with every choice of an option from each factor.
func (q *inquiry) eachCase(factors []int, states map[int]int, f func()) {
	if len(factors) == 0 {
		f()
		return
	}
	for o := range q.states(factors[0]) {
		states[factors[0]] = o
		q.eachCase(factors[1:], states, f)
	}
}

// verdictsOf collects the verdicts that the rules can give a speaker.
func (q *inquiry) verdictsOf(who int) map[string]bool {
	found, states := map[string]bool{}, map[int]int{}
	q.eachCase(q.factors(), states, func() { found[q.verdictFor(who, states)] = true })
	return found
}

// decided reports whether a speaker is always bound either to tell the truth or to lie.
func (q *inquiry) decided(who int) bool {
	found := q.verdictsOf(who)
	return !found[""] && !found["free"] && !found["clash"]
}

// completeRules fills in the days that a rule leaves out, and gives the reason if the rules do not fit together.
func (q *inquiry) completeRules() string {
	for who, name := range q.cast {
		found := q.verdictsOf(who)
		switch {
		case found["clash"]:
			return fmt.Sprintf("as they were read, the rules have %s both lie and tell the truth", name.Label)
		case q.day > 0 && len(q.rules) > 0 && !slices.ContainsFunc(q.rules, func(rule truthRule) bool {
			return !rule.fallback && (rule.who == nil || slices.Contains(rule.who, who))
		}):
			return fmt.Sprintf("no rule says on which days %s lies", name.Label)
		case !found[""] || len(q.rules) == 0 || q.kinds == 0 && q.day == 0 && (q.prize || q.guilt > 0):
		case q.day > 0 && len(found) == 2 && !found["free"]:
			verdict, does := "true", "tells the truth"
			if found["true"] {
				verdict, does = "false", "lies"
			}
			q.rules = append(q.rules, truthRule{who: []int{who}, verdict: verdict, fallback: true})
			q.assume(fmt.Sprintf("Took it that %s %s on the days that the rules leave out.", name.Label, does))
		case len(q.saidBy(who)) > 0 || q.vessel == "":
			return fmt.Sprintf("cannot tell from the rules when %s lies and when not", name.Label)
		}
	}
	return ""
}

// bound says that the rules bind a speaker to a verdict, on the day to which shift takes today.
func (q *inquiry) bound(who int, verdict string, shift func(int) int) model.Formula {
	states := map[int]int{}
	var from func(factors []int) model.Formula
	from = func(factors []int) model.Formula {
		if len(factors) == 0 {
			if q.verdictFor(who, states) == verdict {
				return model.True()
			}
			return model.False()
		}
		c, branches := factors[0], []model.Formula{}
		var outright []int
		for o := range q.states(c) {
			if states[c] = o; c == q.day && shift != nil {
				states[c] = shift(o)
			}
			if f := from(factors[1:]); f.IsTrue() {
				outright = append(outright, o)
			} else {
				branches = append(branches, model.And(q.anyOf(who, c, func(option int) bool { return option == o }), f))
			}
		}
		return model.Or(append(branches, q.anyOf(who, c, func(o int) bool { return slices.Contains(outright, o) }))...)
	}
	return from(q.factors())
}

// anyOf says that a speaker's option in a category, or today, passes a test.
func (q *inquiry) anyOf(who, c int, test func(option int) bool) model.Formula {
	owner := model.Ref{Option: who}
	if c == q.day {
		owner = model.Whole
	}
	var ways []model.Formula
	for _, state := range q.states(c) {
		if test(state.Option) {
			ways = append(ways, model.Is(owner, state))
		}
	}
	if len(ways) == len(q.states(c)) {
		return model.True()
	}
	return model.Or(ways...)
}

// allows says that the rules let a speaker make a claim.
func (q *inquiry) allows(who int, claim model.Formula) model.Formula {
	if q.decided(who) {
		return model.Iff(q.bound(who, "true", nil), claim)
	}
	return model.And(model.If(q.bound(who, "true", nil), claim), model.If(q.bound(who, "false", nil), model.Not(claim)))
}
