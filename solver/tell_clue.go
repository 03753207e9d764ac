package solver

import (
	"slices"
	"strconv"
	"strings"
)

// The wording of the techniques that read a clue.

func tellClue(t *teller, d *deduction) words {
	w := t.facing(d)
	switch {
	case d.impossible:
		w.conclusion = "So the clue cannot hold."
	case t.partAt(d.site).apart:
		w.conclusion = sentence("the two that it compares must be different, so " + t.conclude(d))
	case d.technique == eitherOr && d.marks[0].value && slices.ContainsFunc(d.grounds, func(g ground) bool { return !g.value }):
		w.conclusion = sentence("only one way is left: " + t.conclude(d))
	default:
		w.conclusion = so(t.conclude(d))
	}
	return w
}

// tellScale says why an X on a scale follows: the other entity would have nowhere to go.
func tellScale(t *teller, d *deduction) words {
	w, p := tellClue(t, d), t.partAt(d.site)
	if d.impossible || len(p.lines) != 2 {
		return w
	}
	if !slices.ContainsFunc(t.withoutRoutine(d.marks), func(m mark) bool { return !m.value }) {
		if slices.ContainsFunc(d.grounds, func(g ground) bool { return !g.value }) {
			w.conclusion = sentence("only one way is left: " + t.conclude(d))
		}
		return w
	}
	var parts []string
	for i, l := range p.lines {
		side := &deduction{site: d.site, marks: slices.DeleteFunc(t.withoutRoutine(d.marks), func(m mark) bool { return !t.inLine(m, l) })}
		if len(side.marks) == 0 {
			continue
		}
		clause := t.conclude(side)
		if other := p.lines[1-i]; !side.marks[0].value && other.option != t.whole() {
			clause += ", as that would leave no place for " + t.name(other.option)
		}
		if len(parts) == 0 {
			parts = append(parts, so(clause))
		} else {
			parts = append(parts, sentence("also, "+clause))
		}
	}
	w.conclusion = strings.Join(parts, " ")
	return w
}

// tellCases goes through a clue's cases, each with the grounds that rule it out or lead it to the marks.
func tellCases(t *teller, d *deduction) words {
	w, p := tellClue(t, d), t.partAt(d.site)
	reason, viable := []string{t.quote(p.clue)}, 0
	for _, c := range p.cases {
		outcome := func(fails bool) func() bool { return func() bool { return t.caseGives(c, fails, d.marks) } }
		fails := false
		t.replay(d, func(*grid) { fails = outcome(true)() })
		grounds := t.recall(t.fewest(d.grounds, outcome(fails)))
		switch way := t.describeCase(c.(*choice)); {
		case fails && grounds == "":
		case fails:
			reason = append(reason, sentence("it cannot be that "+way+", because "+grounds))
		case grounds == "":
			viable, reason = viable+1, append(reason, sentence("it may be that "+way))
		default:
			viable, reason = viable+1, append(reason, sentence("it may be that "+way+"; "+grounds))
		}
	}
	w.reason = strings.Join(reason, " ")
	if viable > 1 {
		w.conclusion = sentence("either way, " + t.conclude(d))
	} else if viable == 1 {
		w.conclusion = sentence("that is the only way left, so " + t.conclude(d))
	}
	return w
}

// caseGives reports whether a case fails on the scratch grid, or else, if it need not, shows some marks.
func (t *teller) caseGives(c condition, mustFail bool, marks []mark) bool {
	g := t.scratch
	if g.failed {
		return true
	}
	defer g.undo(len(g.trail))
	c.enforce(g, true)
	return g.failed || !mustFail && !slices.ContainsFunc(marks, func(m mark) bool { return !g.shows(m) })
}

func (t *teller) describeCase(c *choice) string {
	var cells []cell
	for _, fact := range c.formula.Facts() {
		cells = append(cells, t.orient(t.markOf(fact), t.number(fact.Entity)))
	}
	if len(cells) < len(c.formula.Conjuncts()) {
		return `"` + strings.TrimSuffix(t.puzzle.Say(c.formula), ".") + `"`
	}
	return strings.Join(t.say(cells), " and ")
}

// tellCrowding lists the places that the clue leaves its two entities, and then the third's claim.
func tellCrowding(t *teller, d *deduction) words {
	w, p := tellClue(t, d), t.partAt(d.site).condition.(*pair)
	w.look = strings.TrimSuffix(w.look, ".") + ", and at the room that it leaves for " + t.name(d.x) + "."
	var roomy, crowded []string
	t.replay(d, func(g *grid) {
		p.eachPlacing(g, d.site, func(i, j int, left set) {
			way := t.name(t.start[d.category]+i) + " and " + t.name(t.start[d.category]+j)
			if left == 0 {
				crowded = append(crowded, way)
			} else {
				roomy = append(roomy, way)
			}
		})
	})
	both, third := t.name(p.x.option)+" and "+t.name(p.y.option), t.name(d.x)
	if len(crowded) > 0 {
		w.reason += " " + sentence("if "+both+" took "+strings.Join(crowded, ", or ")+", no place would be left for "+third)
	}
	if len(roomy) > 0 && len(roomy) <= maxCases {
		w.reason += " " + sentence(both+" must take "+strings.Join(roomy, ", or "))
	} else if len(roomy) > 0 {
		w.reason += " " + sentence(both+" must leave a place for "+third)
	}
	return w
}

func tellStatement(t *teller, d *deduction) words {
	if d.inference == statementIsBroken {
		return tellClue(t, d)
	}
	w, p := t.facing(d), t.partAt(d.site)
	w.conclusion = so(t.conclude(d))
	// The grounds that give the first half of the inference come first, and any others after it.
	trigger, value := [...]condition{p.truthful, p.lying, p.claim, p.claim}[d.inference], d.inference != claimIsFalse
	first := t.fewest(d.grounds, func() bool { return t.scratch.failed || surely(t.scratch, trigger, value) })
	rest := slices.DeleteFunc(slices.Clone(d.grounds), func(g ground) bool { return slices.Contains(first, g) })
	verdict := [...]string{"this must be true", "this must be false", "this is false", "this is true"}[d.inference]
	switch {
	case len(first) > 0:
		verdict = t.recall(first) + ", so " + verdict
	case d.inference >= claimIsFalse:
		verdict += " in any case"
	}
	w.reason = t.quote(p.clue) + " " + sentence(verdict)
	if len(rest) > 0 && d.impossible {
		w.reason += " " + sentence("but "+t.recall(rest))
	} else if len(rest) > 0 {
		w.reason += " " + sentence("also, "+t.recall(rest))
	}
	if d.impossible {
		clash := [...]string{"it is false", "it is true", "it comes from one who tells the truth", "it comes from one who lies"}[d.inference]
		if w.conclusion = "But then " + clash + ", which is impossible."; len(rest) > 0 {
			w.conclusion = "Then " + clash + ", which is impossible."
		}
	}
	return w
}

// inscriptionsDecided says which inscriptions a deduction's grounds make true or false, if its clue counts them.
func (t *teller) inscriptionsDecided(d *deduction) []string {
	if d.technique != eitherOr || len(d.grounds) == 0 || dealsOut(&t.puzzle.Clues[t.partAt(d.site).clue].Formula, t.puzzle.Size()) {
		return nil
	}
	var verdicts []string
	t.replay(d, func(g *grid) {
		for _, p := range t.parts {
			if p.technique != truthOrLie || !isInscription(t.puzzle.Clues[p.clue]) {
				continue
			}
			if hold, fail := p.claim.may(g); hold != fail {
				verdicts = append(verdicts, t.clueName(p.clue)+" "+strconv.FormatBool(hold))
			}
		}
	})
	if len(verdicts) == 0 {
		return nil
	}
	return []string{"That makes " + list(verdicts, "and") + "."}
}
