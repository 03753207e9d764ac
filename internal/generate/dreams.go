package generate

import (
	"fmt"

	"github.com/nlsolve/nlsolve/model"
)

// dreamStates are the options of the second and third categories. A dreamer
// believes the truth when their two options have the same index.
var dreamStates = [2][]string{{"diurnal", "nocturnal"}, {"awake", "asleep"}}

// dreamWords put the options of each into a sentence.
var dreamWords = [2]string{"a % native", "% now"}

const dreamRules = "Each native of the Isle of Dreams is either diurnal or nocturnal. " +
	"A diurnal native's beliefs are true while awake and false while asleep. " +
	"A nocturnal native's beliefs are false while awake and true while asleep."

func draftDreams(d dice, size int) *model.Puzzle {
	names := sample(d, firstNames, size)
	p := &model.Puzzle{Title: "The Isle of Dreams", Family: "dreams", Categories: []model.Category{
		category("natives", model.OneToOne, names...),
		category("kinds", model.Shared, dreamStates[0]...),
		category("states", model.Shared, dreamStates[1]...),
	}}
	for self, name := range names {
		right := model.Iff(has(self, 1, 0), has(self, 2, 0))
		for _, about := range []int{self, d.others(size, self)[0]} {
			which, state, subject := d.IntN(2), d.IntN(2), names[about]+" is "
			if about == self {
				subject = "I am "
			}
			belief := claim{subject + fill(dreamWords[which], dreamStates[which][state]), has(about, 1+which, state)}
			addClue(p, fmt.Sprintf(`%s %s, "%s"`, name, pick(d, "believes", "thinks"), belief.sentence()), model.Iff(right, belief.means))
		}
	}
	story := fmt.Sprintf("%s At the stroke of noon, %s natives, %s, hold these beliefs.", dreamRules, numberWords[size], series(names, "and"))
	p.Text = paragraphs(p.Title, story, clueLines(p, false), "Who is diurnal and who is nocturnal, and who is awake and who is asleep?")
	return p
}
