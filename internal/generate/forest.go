package generate

import (
	"fmt"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

var week = []string{"Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"}

// creatures lie on three days running, from an index into the week.
var creatures = []struct {
	name     string
	firstLie int
}{{"Lion", 0}, {"Unicorn", 3}}

const (
	lyingDays = 3
	// today is the index of the puzzle's variable.
	today = 1
	// forestClaims is how many things a creature may say: see forestClaim.
	forestClaims = 21
)

func draftForest(d dice, _ int) *model.Puzzle { return forest(d.IntN(forestClaims * forestClaims)) }

func everyForest(yield func(*model.Puzzle) bool) {
	for pair := 0; pair < forestClaims*forestClaims && yield(forest(pair)); pair++ {
	}
}

// forest writes the puzzle of one pair of claims. The pair fixes the wording
// too, so that different texts are different puzzles.
func forest(pair int) *model.Puzzle {
	d := newDice(uint64(pair))
	days := category("today", model.Variable, week...)
	days.Ordered, days.Cyclic = true, true
	for i := range days.Options {
		days.Options[i].Value = float64(i + 1)
	}
	p := &model.Puzzle{Title: "The Lion and the Unicorn", Family: "lion-unicorn"}
	p.Categories = []model.Category{category("creatures", model.OneToOne, creatures[0].name, creatures[1].name), days}
	var rules []string
	for speaker, n := range []int{pair / forestClaims, pair % forestClaims} {
		creature, c := creatures[speaker], forestClaim(d, speaker, n)
		rules = append(rules, fmt.Sprintf("The %s lies every %s.", creature.name, series(week[creature.firstLie:][:lyingDays], "and")))
		addClue(p, quote(d, "the "+creature.name, c), model.Iff(model.Not(lies(speaker, 0)), c.means))
	}
	askWhich(p, "On which day of the week does she meet them?", today)
	rules = append(rules, "On the other days they tell the truth. Alice, who has lost track of the days, meets them under an oak.")
	p.Text = paragraphs(p.Title, strings.Join(rules, " "), clueLines(p, false), p.Questions[0].Text)
	return p
}

// forestClaim is one of the seven days, a weekday, the weekend, or that either
// creature lies or is truthful yesterday, today or tomorrow.
func forestClaim(d dice, speaker, n int) claim {
	switch {
	case n < len(week):
		return claim{d.say([]string{"it is %s today", "today is a %s"}, week[n]), amongDays(n, 1)}
	case n == len(week):
		return claim{"it is a weekday today", amongDays(0, 5)}
	case n == len(week)+1:
		return claim{"it is the weekend now", amongDays(5, 2)}
	}
	n -= len(week) + 2
	about, honesty, when := n/6, n/3%2, n%3
	wordings := [2][3][2]string{
		{{"I was lying yesterday", "the % was lying yesterday"}, {"today is one of my lying days", "the % is lying today"}, {"I will be lying tomorrow", "the % will lie tomorrow"}},
		{{"I was truthful yesterday", "the % told the truth yesterday"}, {"I am telling the truth today", "the % is telling the truth today"}, {"I will be truthful tomorrow", "the % will tell the truth tomorrow"}},
	}[honesty][when]
	c := claim{wordings[0], lies(about, when-1)}
	if about != speaker {
		c.words = fill(wordings[1], creatures[about].name)
	}
	if honesty == 1 {
		c.means = model.Not(c.means)
	}
	return c
}

// lies says that a creature lies on the day that is some days after today.
func lies(creature, after int) model.Formula {
	return amongDays(creatures[creature].firstLie-after, lyingDays)
}

// amongDays says that today is one of a run of days, which may wrap round the week.
func amongDays(first, count int) model.Formula {
	days := make([]model.Formula, count)
	for i := range days {
		days[i] = variableIs(today, (first+i+len(week))%len(week))
	}
	return model.Or(days...)
}
