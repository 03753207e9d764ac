package generate

import (
	"fmt"

	"github.com/nlsolve/nlsolve/model"
)

var roles = []string{"knight", "knave"}

// islander is one speaker among the people of a knights puzzle.
type islander struct {
	dice
	names []string
	self  int
}

func knight(who int) model.Formula { return has(who, 1, 0) }

func draftKnights(d dice, size int) *model.Puzzle {
	names := sample(d, firstNames, size)
	p := &model.Puzzle{Title: "Knights and Knaves", Family: "knights"}
	p.Categories = []model.Category{category("islanders", model.OneToOne, names...), category("kinds", model.Shared, roles...)}
	for self, name := range names {
		c := islander{d, names, self}.claim()
		addClue(p, quote(d, name, c), model.Iff(knight(self), c.means))
	}
	story := "Each native of this island is either a knight or a knave. A knight always tells the truth, and a knave always lies. " +
		d.say([]string{"At the ferry you meet %s natives: %s.", "On the cliff path you meet %s natives: %s."}, numberWords[size], series(names, "and"))
	p.Text = paragraphs(p.Title, story, clueLines(p, false), "Which of them are knights, and which are knaves?")
	return p
}

func (s islander) claim() claim {
	others := s.others(len(s.names), s.self)
	a, b := others[0], s.self
	if len(others) > 1 && !s.oneIn(3) {
		b = others[1]
	}
	switch s.IntN(9) {
	case 0, 1:
		return s.role(a)
	case 2, 3, 4:
		return compound(s.dice, s.role(a), s.role(b))
	case 5, 6:
		return s.couple(a, b)
	case 7:
		reported := s.role(b)
		return claim{s.names[a] + " would say that " + reported.words, model.Iff(knight(a), reported.means)}
	}
	return s.count()
}

// role is "Anika is a knave", or "I am a knight".
func (s islander) role(who int) claim {
	role, subject := s.IntN(2), s.names[who]+" is"
	if who == s.self {
		subject = "I am"
	}
	if s.oneIn(6) {
		return claim{subject + " not a " + roles[role], model.Not(has(who, 1, role))}
	}
	return claim{subject + " a " + roles[role], has(who, 1, role)}
}

// couple is "Anika and I are of the same kind". Only b may be the speaker.
func (s islander) couple(a, b int) claim {
	both, role := s.names[a]+" and "+s.names[b], s.IntN(2)
	if b == s.self {
		both = s.names[a] + " and I"
	}
	same := model.Iff(knight(a), knight(b))
	return pick(s.dice,
		claim{both + " are of the same kind", same},
		claim{both + " are of different kinds", model.Not(same)},
		claim{both + " are both " + roles[role] + "s", model.And(has(a, 1, role), has(b, 1, role))},
	)
}

// count is "at least two of us are knaves".
func (s islander) count() claim {
	size, role := len(s.names), s.IntN(2)
	each := make([]model.Formula, size)
	for who := range each {
		each[who] = has(who, 1, role)
	}
	n := 1 + s.IntN(size-1)
	words := fmt.Sprintf("%s of us are %ss", numberWords[n], roles[role])
	if n == 1 {
		words = "one of us is a " + roles[role]
	}
	return pick(s.dice,
		claim{"exactly " + words, model.Count(n, n, each...)},
		claim{"at least " + words, model.Count(n, size, each...)},
		claim{"at most " + words, model.Count(0, n, each...)},
	)
}
