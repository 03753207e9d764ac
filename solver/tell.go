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
	if cited == citeGiven {
		return "taken by your O"
	}
	return "taken in " + strings.TrimPrefix(cited, "supposed in ")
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
		w.look, reason = "Look at "+t.clueName(clue)+".", []string{t.quote(clue)}
	}
	switch grounds := t.recall(d.grounds); {
	case grounds == "":
	case d.impossible && d.part != 0:
		reason = append(reason, sentence("but "+grounds))
	default:
		reason = append(reason, sentence(grounds))
	}
	w.reason = strings.Join(append(reason, t.inscriptionsDecided(d)...), " ")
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
