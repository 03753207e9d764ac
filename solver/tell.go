package solver

import (
	"slices"
	"strings"
)

// recall words some grounds, each with the step that it comes from.
func (t *teller) recall(grounds []ground) string {
	cells := make([]cell, len(grounds))
	for i, g := range grounds {
		cells[i] = t.orient(g.mark, g.subject)
		cells[i].note = t.cited[g.cause]
		if g.cause != g.mark && t.oneToOne.has(t.owner[g.b]) {
			cells[i].note = takenNote(cells[i].note)
		}
	}
	return clauses(t.say(cells))
}

// takenNote cites the O that crossed a cell out in passing.
func takenNote(cited string) string {
	switch cited {
	case citeSupposed:
		return "supposed taken"
	case citeGiven:
		return "taken by your O"
	}
	return "taken in " + cited
}

// conclude words a deduction's marks, from the side of the options whose lines it reads.
func (t *teller) conclude(d *deduction, favoured ...int) string {
	for i, m := range d.marks {
		for _, option := range [2]int{m.a, m.b} {
			if d.technique == directFact && slices.ContainsFunc(d.marks[:i], func(n mark) bool { return n.a == option || n.b == option }) {
				favoured = append(favoured, option)
			}
		}
	}
	if len(favoured) == 0 && d.technique != directFact && d.technique < suppose {
		for _, l := range d.reads(t.sheet) {
			favoured = append(favoured, l.option)
		}
	}
	var cells []cell
	for _, m := range t.withoutRoutine(d.marks) {
		cells = append(cells, t.orient(m, favoured...))
	}
	return clauses(t.say(cells))
}

// withoutRoutine leaves out the Xs that one of the Os crosses out anyway.
func (b *board) withoutRoutine(marks []mark) []mark {
	return slices.DeleteFunc(slices.Clone(marks), func(x mark) bool {
		return !x.value && slices.ContainsFunc(marks, func(o mark) bool { return o.value && b.sharesLine(x, o) })
	})
}

func so(conclusion string) string { return sentence("so " + conclusion) }

// facing starts a step with its clue, if it has one, and its grounds.
func (t *teller) facing(d *deduction) (w words) {
	var reason []string
	if d.part != 0 {
		clue := t.partAt(d.site).clue
		w.look, reason = "Look at clue "+t.puzzle.Clues[clue].Label+".", []string{t.quote(clue)}
	}
	switch grounds := t.recall(d.grounds); {
	case grounds == "":
	case d.impossible && d.part != 0:
		reason = append(reason, sentence("but "+grounds))
	default:
		reason = append(reason, sentence(grounds))
	}
	w.reason = strings.Join(reason, " ")
	return w
}

// replay leaves a deduction's grounds on the scratch grid while look runs.
func (t *teller) replay(d *deduction, look func(g *grid)) {
	t.putAll(d.grounds)
	look(t.scratch)
	t.scratch.undo(0)
}

func (t *teller) against(category int, options ...int) string {
	var names []string
	for _, option := range options {
		if option == t.whole() {
			return "Look at what is left for " + t.categoryName(category) + "."
		}
		names = append(names, t.name(option))
	}
	return "Look at " + list(names, "and") + " under " + t.categoryName(category) + "."
}

func tellClue(t *teller, d *deduction) words {
	w := t.facing(d)
	switch {
	case d.impossible:
		w.conclusion = "So the clue cannot hold."
	case t.partAt(d.site).apart:
		w.conclusion = sentence("the two that it compares must be different, so " + t.conclude(d))
	case d.technique == eitherOr && len(d.grounds) > 0 && d.marks[0].value:
		w.conclusion = sentence("only one way is left: " + t.conclude(d))
	default:
		w.conclusion = so(t.conclude(d))
	}
	return w
}

func tellLastBlank(t *teller, d *deduction) words {
	w := t.facing(d)
	w.look = t.against(d.category, d.x)
	switch {
	case !d.impossible:
		w.conclusion = "Only one option is left: " + sentenceEnd(t.conclude(d))
	case slices.ContainsFunc(d.grounds, func(g ground) bool { return g.value }):
		w.conclusion = "These cannot both be so."
	default:
		w.conclusion = sentence("that leaves nothing for " + t.subject(cell{subject: d.x, object: t.start[d.category]}))
	}
	return w
}

func tellTransposition(t *teller, d *deduction) words {
	// Start from the option that gains the marks: "Ann goes with red, and red ... So Ann ...".
	gainer := d.gainer()
	d.grounds[0].subject = gainer
	w := words{look: "Look at the O of " + t.name(d.x) + " and " + t.name(d.y) + ": they share all their marks."}
	w.reason = sentence(t.recall(d.grounds[:1]) + ", and " + t.recall(d.grounds[1:]))
	if d.impossible {
		w.conclusion = sentence("that leaves nothing under " + t.categoryName(d.category) + " for the two to share")
	} else {
		w.conclusion = so(t.conclude(d, gainer, d.x, d.y))
	}
	return w
}

func tellCross(t *teller, d *deduction) words {
	w := t.facing(d)
	w.look = t.against(d.category, d.x, d.y)
	w.reason += " " + sentence("that leaves nothing under "+t.categoryName(d.category)+" for "+t.name(d.x)+" and "+t.name(d.y)+" to share")
	w.conclusion = "Yet they must go together."
	if !d.impossible {
		w.conclusion = so(t.conclude(d))
	}
	return w
}

func tellGroup(t *teller, d *deduction) words {
	w := t.facing(d)
	group, taken := list(t.names(t.owner[d.x], d.group), "and"), list(t.names(d.category, d.taken), "and")
	w.look = "Look at " + group + " under " + t.categoryName(d.category) + "."
	w.reason += " Between them, " + group + " must use up " + sentenceEnd(taken)
	w.conclusion = "That leaves too few for the rest."
	if !d.impossible {
		var favoured []int
		for i := range t.all[t.owner[d.x]].each {
			favoured = append(favoured, d.x+i)
		}
		w.conclusion = so(t.conclude(d, favoured...))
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
	var ways []string
	t.replay(d, func(g *grid) {
		for i := range g.at(p.x).each {
			for j := range (p.holds[i] & g.at(p.y)).each {
				ways = append(ways, t.name(t.start[d.category]+i)+" and "+t.name(t.start[d.category]+j))
			}
		}
	})
	if len(ways) > 0 && len(ways) <= maxCases {
		w.reason += " " + sentence(t.name(p.x.option)+" and "+t.name(p.y.option)+" could take "+strings.Join(ways, ", or "))
	}
	w.reason += " " + sentence("they must leave room for "+t.name(d.x))
	return w
}

func tellStatement(t *teller, d *deduction) words {
	if d.inference == statementIsBroken {
		return tellClue(t, d)
	}
	w, p := t.facing(d), t.partAt(d.site)
	w.conclusion = "That is impossible."
	if !d.impossible {
		w.conclusion = so(t.conclude(d))
	}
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
	return w
}

func tellSuppose(t *teller, d *deduction) words {
	supposed := t.orient(mark{d.x, d.y, true})
	return words{
		look:       strings.TrimSuffix(t.against(t.owner[supposed.object], supposed.subject), ".") + ", and try an option.",
		reason:     sentence("suppose " + t.say([]cell{supposed})[0]),
		conclusion: so(t.conclude(d)),
	}
}

func tellSearch(t *teller, d *deduction) words {
	w := words{look: "No short chain of reasoning is left.", reason: "Try every table that is left against all the clues."}
	w.conclusion = "None fits."
	if !d.impossible {
		w.conclusion = sentence("in each one that fits, " + t.conclude(d))
	}
	return w
}
