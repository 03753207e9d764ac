package generate

import (
	"fmt"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

var (
	metals = []string{"gold", "silver", "lead"}
	// makers has first the one who writes the truth.
	makers = []string{"Bellini", "Cellini"}
)

// The categories of a caskets puzzle, after the caskets themselves.
const (
	hidingPlace = 1
	maker       = 2
)

// caskets is a puzzle in the making, and the thing that it hides.
type caskets struct {
	dice
	*model.Puzzle
	prize string
}

func draftCaskets(d dice, _ int) *model.Puzzle {
	c := caskets{d, &model.Puzzle{Title: "Portia's Caskets", Family: "caskets"}, pick(d, "ring", "locket", "key", "letter")}
	c.Categories = []model.Category{category("caskets", model.OneToOne, metals...), category(c.prize, model.Variable, metals...)}
	rule, inscriptions := pick(d, c.counted, c.counted, c.made)()
	lines := make([]string, len(metals))
	for i, metal := range metals {
		lines[i] = fmt.Sprintf(`The %s casket reads, "%s"`, metal, inscriptions[i])
	}
	askWhich(c.Puzzle, fmt.Sprintf("Which casket holds the %s?", c.prize), hidingPlace)
	story := fmt.Sprintf("Portia has three caskets: %s. She has hidden a %s in one of them. %s", series(metals, "and"), c.prize, rule)
	c.Text = paragraphs(c.Title, story, strings.Join(lines, "\n"), c.Questions[0].Text)
	return c.Puzzle
}

// counted gives each casket one inscription, and says how many are true.
func (c caskets) counted() (rule string, inscriptions []string) {
	var claims []model.Formula
	for casket := range metals {
		inscription := c.place(casket)
		inscriptions, claims = append(inscriptions, inscription.sentence()), append(claims, inscription.means)
	}
	count := pick(c.dice,
		claim{"exactly one of the three inscriptions is true", model.Count(1, 1, claims...)},
		claim{"exactly one of the three inscriptions is false", model.Count(2, 2, claims...)},
		claim{"at most one of the three inscriptions is true", model.Count(0, 1, claims...)},
		claim{"at least two of the three inscriptions are true", model.Count(2, 3, claims...)},
	)
	addClue(c.Puzzle, count.sentence(), count.means)
	return count.sentence(), inscriptions
}

// made gives each casket two inscriptions, which are true or false according to its maker.
func (c caskets) made() (rule string, inscriptions []string) {
	c.Categories = append(c.Categories, category("makers", model.Shared, makers...))
	for casket := range metals {
		other, by := c.others(len(metals), casket)[0], c.IntN(len(makers))
		first := c.place(casket)
		second := claim{fmt.Sprintf("the %s casket was made by %s", metals[other], makers[by]), has(other, maker, by)}
		for _, inscription := range []claim{first, second} {
			addClue(c.Puzzle, inscription.sentence(), model.Iff(has(casket, maker, 0), inscription.means))
		}
		inscriptions = append(inscriptions, first.sentence()+" "+second.sentence())
	}
	return "Every casket was made by either Bellini or Cellini. Each sentence that Bellini engraves is true, and each sentence that Cellini engraves is false.", inscriptions
}

// place is "the ring is not in the gold casket".
func (c caskets) place(casket int) claim {
	about := c.IntN(len(metals))
	where, there := "the "+metals[about]+" casket", variableIs(hidingPlace, about)
	if about == casket {
		where = "this casket"
	}
	return pick(c.dice,
		claim{"the " + c.prize + " is in " + where, there},
		claim{where + " holds the " + c.prize, there},
		claim{"the " + c.prize + " is not in " + where, model.Not(there)},
		claim{where + " does not hold the " + c.prize, model.Not(there)},
	)
}
