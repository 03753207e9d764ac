package solver

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

// Week solves a puzzle whose only unknown is the day, by sets. Days are indexes of the category's options.
type Week struct {
	Category int
	Speakers []DaySets
	// Days are those in every speaker's Fits.
	Days []int
}

// DaySets are the days that one clue allows. A clue that is no statement counts as told by a speaker who never lies.
type DaySets struct {
	Clue    int
	Speaker string
	// Holds are the days on which the statement is true, and Lying those on which the speaker lies.
	Holds, Lying []int
	// Truths are the days of Holds on which the speaker may tell the truth, and Lies the days
	// on which the speaker may lie and the statement fails. Fits is their union.
	Truths, Lies, Fits []int
}

// weekOf is nil unless the day is all that is unknown and someone speaks.
func weekOf(p *model.Puzzle) *Week {
	if len(p.Categories) != 2 || p.Categories[1].Kind != model.Variable || !p.Categories[1].Cyclic || !hasStatements(p) {
		return nil
	}
	daysWhen := func(f model.Formula) (days []int) {
		table := make(model.Table, p.Size())
		for day := range p.Categories[1].Options {
			for i := range table {
				table[i] = []int{i, day}
			}
			if p.Holds(f, table) {
				days = append(days, day)
			}
		}
		return days
	}
	week, all := &Week{Category: 1}, []model.Formula{}
	for i, clue := range p.Clues {
		if clue.Formula.IsTrue() && clue.Statement == nil {
			continue
		}
		s := cmp.Or(clue.Statement, &model.Statement{Claim: clue.Formula, Truthful: model.True(), Lying: model.False()})
		all = append(all, clue.Formula)
		week.Speakers = append(week.Speakers, DaySets{
			Clue: i, Speaker: s.Speaker, Holds: daysWhen(s.Claim), Lying: daysWhen(s.Lying), Fits: daysWhen(clue.Formula),
			Truths: daysWhen(model.And(clue.Formula, s.Claim)), Lies: daysWhen(model.And(clue.Formula, model.Not(s.Claim))),
		})
	}
	week.Days = daysWhen(model.And(all...))
	return week
}

func hasStatements(p *model.Puzzle) bool {
	return slices.ContainsFunc(p.Clues, func(c model.Clue) bool { return c.Statement != nil })
}

// weekSteps gives a step to each speaker, and a last one to the days that they share, unless there are several.
func (b *board) weekSteps(week *Week) (steps []Step) {
	var crossed []model.Fact
	for _, sets := range week.Speakers {
		step := Step{Technique: Sets, Clue: sets.Clue, Look: "Look at " + b.clueName(sets.Clue) + "."}
		step.Reason, step.Conclusion = b.tellSets(week, sets)
		for day := range b.all[week.Category].each {
			if !slices.Contains(sets.Fits, day) {
				step.Marks = append(step.Marks, b.fact(mark{b.whole(), b.start[week.Category] + day, false}))
				crossed = appendNew(crossed, step.Marks[len(step.Marks)-1])
			}
		}
		steps = append(steps, step)
	}
	steps = append(steps, b.intersection(week, crossed))
	for i := range steps {
		steps[i].Label, steps[i].Text = strconv.Itoa(i+1), steps[i].Reason+" "+steps[i].Conclusion
	}
	return steps
}

func (b *board) days(week *Week, days []int, conjunction string) string {
	if len(days) == b.all[week.Category].count() {
		return "any day"
	}
	var names []string
	for _, day := range days {
		names = append(names, b.name(b.start[week.Category]+day))
	}
	return cmp.Or(list(names, conjunction), "no day")
}

func (b *board) tellSets(week *Week, sets DaySets) (reason, conclusion string) {
	who := sets.Speaker
	if b.puzzle.Clues[sets.Clue].Statement == nil {
		return b.quote(sets.Clue), "That allows " + b.days(week, sets.Fits, "or") + "."
	}
	reasons := []string{b.quote(sets.Clue), "That is true on " + b.days(week, sets.Holds, "and") + "."}
	if len(sets.Holds) > 0 {
		reasons = append(reasons, "Of those days, "+who+" tells the truth on "+strings.Replace(b.days(week, sets.Truths, "and"), "no day", "none", 1)+".")
	}
	if len(sets.Lying) > 0 {
		reasons = append(reasons, sentence(who+" lies on "+b.days(week, sets.Lying, "and")),
			"Of those days, the statement is false on "+strings.Replace(b.days(week, sets.Lies, "and"), "no day", "none", 1)+".")
	}
	return strings.Join(reasons, " "), "So " + who + " could say it on " + b.days(week, sets.Fits, "or") + "."
}

func (b *board) intersection(week *Week, crossed []model.Fact) Step {
	step := Step{Technique: Sets, Clue: NoClue, Premises: crossed, Look: "Look for the days that suit every speaker."}
	var sets []string
	for i, speaker := range week.Speakers {
		sets = append(sets, b.days(week, speaker.Fits, "or")+" (step "+strconv.Itoa(i+1)+")")
	}
	step.Reason = "The day must be " + strings.Join(sets, ", and also ") + "."
	switch len(week.Days) {
	case 0:
		step.Impossible, step.Conclusion = true, "No day is, so there is no solution."
	case 1:
		today := mark{b.whole(), b.start[week.Category] + week.Days[0], true}
		step.Marks, step.Conclusion = []model.Fact{b.fact(today)}, so(b.say([]cell{b.orient(today)})[0])
	default:
		step.Conclusion = "It could be " + b.days(week, week.Days, "or") + ", and the clues do not say which."
	}
	return step
}
