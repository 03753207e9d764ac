package generate

import (
	"fmt"

	"github.com/nlsolve/nlsolve/model"
)

// mix is a column of weights in the table of shapes.
type mix int

const (
	plain mix = iota
	gentle
	mixed
	subtle
)

type weights [subtle + 1]int

// shapes are the kinds of clue, and how often each mix draws them. Each makes
// a claim that is true of the table, or none if its random choices do not fit.
//
// No wording leans on a convention of the genre. "Neither A nor B" names two
// options of one list, which differ anyway, and an "either" whose sides could
// both hold says "but not both".
var shapes = []struct {
	write   func(*grid) (claim, bool)
	weights weights
}{
	{(*grid).is, weights{plain: 6, gentle: 5, mixed: 2}},
	{(*grid).isNot, weights{plain: 3, gentle: 1, mixed: 2, subtle: 1}},
	{(*grid).isButNot, weights{plain: 2, gentle: 2, mixed: 1}},
	{(*grid).neitherSubject, weights{plain: 2, gentle: 1, mixed: 1, subtle: 1}},
	{(*grid).neitherObject, weights{plain: 2, gentle: 1, mixed: 1, subtle: 1}},
	{(*grid).allDifferent, weights{plain: 1, gentle: 1, mixed: 1, subtle: 1}},
	{(*grid).eitherObject, weights{gentle: 2, mixed: 2, subtle: 1}},
	{(*grid).eitherPredicate, weights{mixed: 2, subtle: 3}},
	{(*grid).pairing, weights{gentle: 1, mixed: 2, subtle: 3}},
	{(*grid).comparison, weights{gentle: 1, mixed: 3, subtle: 4}},
	{(*grid).offset, weights{gentle: 3, mixed: 4, subtle: 4}},
	{(*grid).beside, weights{gentle: 1, mixed: 3, subtle: 4}},
}

func (g *grid) clue(m mix) claim {
	total := 0
	for _, shape := range shapes {
		total += shape.weights[m]
	}
	for {
		i := 0
		for n := g.IntN(total); n >= shapes[i].weights[m]; i++ {
			n -= shapes[i].weights[m]
		}
		if c, ok := shapes[i].write(g); ok {
			return c
		}
	}
}

// "Anika wore the red apron."
func (g *grid) is() (claim, bool) {
	who, by := g.IntN(len(g.table)), g.subjectFirst()
	a, b := g.ref(who, by[0]), g.ref(who, by[1])
	words := g.subject(a) + " " + g.does(b)
	if a.Category == 0 && g.oneIn(4) {
		words = fmt.Sprintf("it %s %s who %s", g.traits[0].Does, g.subject(a), g.does(b))
	}
	return claim{words, model.Is(a, b)}, true
}

// "Anika didn't wear the red apron."
func (g *grid) isNot() (claim, bool) {
	who, by := g.Perm(len(g.table)), g.subjectFirst()
	a, b := g.ref(who[0], by[0]), g.ref(who[1], by[1])
	return claim{g.subject(a) + " " + g.doesNot(b), differ(a, b)}, true
}

// "Anika, who wore the red apron, didn't charge $4."
func (g *grid) isButNot() (claim, bool) {
	who, by := g.Perm(len(g.table)), g.subjectFirst()
	a, b, c := g.ref(who[0], by[0]), g.ref(who[0], by[1]), g.ref(who[1], by[2])
	wording := "%s %s but %s"
	if a.Category == 0 && g.oneIn(2) {
		wording = "%s, who %s, %s"
	}
	words := fmt.Sprintf(wording, g.subject(a), g.does(b), g.doesNot(c))
	return claim{words, model.And(model.Is(a, b), differ(a, c))}, b.Category != 0 && c.Category != 0
}

// "Neither Anika nor Bruno wore the red apron."
func (g *grid) neitherSubject() (claim, bool) {
	who, by := g.Perm(len(g.table)), g.subjectFirst()
	a, b, c := g.ref(who[0], by[0]), g.ref(who[1], by[0]), g.ref(who[2], by[1])
	words := fmt.Sprintf("neither %s nor %s %s", g.subject(a), g.subject(b), g.does(c))
	return claim{words, model.And(differ(a, c), differ(b, c))}, true
}

// "Anika wore neither the red apron nor the blue apron."
func (g *grid) neitherObject() (claim, bool) {
	who, by := g.Perm(len(g.table)), g.Perm(len(g.traits))
	a, b, c := g.ref(who[0], by[0]), g.ref(who[1], by[1]), g.ref(who[2], by[1])
	t := g.traits[by[1]]
	wording := pick(g.dice, "%s "+t.Does+" neither %s nor %s", "%s "+t.DoesNot+" %s or %s")
	return claim{fmt.Sprintf(wording, g.subject(a), g.object(b), g.object(c)), model.And(differ(a, b), differ(a, c))}, true
}

// "Anika, the baker in the red apron and the baker who charged $4 were three different bakers."
func (g *grid) allDifferent() (claim, bool) {
	who, by := g.Perm(len(g.table)), g.subjectFirst()
	a, b, c := g.ref(who[0], by[0]), g.ref(who[1], by[1]), g.ref(who[2], by[2])
	are := "were"
	if g.theme.Present {
		are = "are"
	}
	all := series([]string{g.subject(a), g.subject(b), g.subject(c)}, "and")
	words := fmt.Sprintf("%s %s three different %s", all, are, pick(g.dice, g.theme.People, "people"))
	return claim{words, model.And(differ(a, b), differ(a, c), differ(b, c))}, true
}

// "Anika wore either the red apron or the blue apron."
func (g *grid) eitherObject() (claim, bool) {
	who, by := g.Perm(len(g.table)), g.Perm(len(g.traits))
	a := g.ref(pick(g.dice, who[:2]...), by[0])
	b, c := g.ref(who[0], by[1]), g.ref(who[1], by[1])
	words := fmt.Sprintf("%s %s either %s or %s", g.subject(a), g.traits[by[1]].Does, g.object(b), g.object(c))
	if by[1] == 0 && g.oneIn(2) {
		words = fmt.Sprintf("either %s or %s %s", g.object(b), g.object(c), g.does(a))
	}
	return claim{words, model.Or(model.Is(a, b), model.Is(a, c))}, true
}

// "Anika either wore the red apron or charged $4, but not both."
func (g *grid) eitherPredicate() (claim, bool) {
	who, by := g.Perm(len(g.table)), g.subjectFirst()
	a := g.ref(pick(g.dice, who[:2]...), by[0])
	b, c := g.ref(who[0], by[1]), g.ref(who[1], by[2])
	words := fmt.Sprintf("%s either %s or %s, but not both", g.subject(a), g.does(b), g.does(c))
	if b.Category == 0 || c.Category == 0 || g.oneIn(3) {
		words = fmt.Sprintf("%s %s either %s or %s, but not both", g.subject(a), g.traits[0].Does, g.subject(b), g.subject(c))
	}
	return claim{words, model.Count(1, 1, model.Is(a, b), model.Is(a, c))}, true
}

// "Of Anika and the baker in the red apron, one charged $4 and the other came from Ely."
func (g *grid) pairing() (claim, bool) {
	who, by := g.Perm(len(g.table))[:2], g.subjectFirst()
	cut := 1 + g.IntN(len(by)-1)
	a, b := g.ref(who[0], pick(g.dice, by[:cut]...)), g.ref(who[1], pick(g.dice, by[:cut]...))
	shuffle(g.dice, who)
	x, y := g.ref(who[0], pick(g.dice, by[cut:]...)), g.ref(who[1], pick(g.dice, by[cut:]...))
	words := fmt.Sprintf("of %s and %s, one %s and the other %s", g.subject(a), g.subject(b), g.does(x), g.does(y))
	ways := model.Or(model.And(model.Is(a, x), model.Is(b, y)), model.And(model.Is(a, y), model.Is(b, x)))
	return claim{words, model.And(differ(a, b), ways)}, true
}

// "Anika charged more than Bruno."
func (g *grid) comparison() (claim, bool) {
	a, b, gap := g.twoOnScale()
	verb, relation := g.theme.Scale.More, model.Greater
	if gap < 0 {
		verb, relation = g.theme.Scale.Less, model.Less
	}
	return claim{g.relate(a, verb, b), model.Compare(g.rank(a), relation, g.rank(b))}, true
}

// "Anika charged $2 more than Bruno."
func (g *grid) offset() (claim, bool) {
	a, b, gap := g.twoOnScale()
	s := &g.theme.Scale
	verb, high, low := s.MoreBy, a, b
	if gap < 0 {
		verb, high, low, gap = s.LessBy, b, a, -gap
	}
	if gap > len(s.Gaps) {
		return claim{}, false
	}
	words := g.relate(a, fill(verb, pick(g.dice, "", "exactly ")+s.Gaps[gap-1]), b)
	sum := model.Arithmetic(model.TermPlus, g.rank(low), model.Number(float64(gap)))
	return claim{words, model.Compare(g.rank(high), model.Equal, sum)}, true
}

// "Anika lives next to Bruno."
func (g *grid) beside() (claim, bool) {
	a, b, gap := g.twoOnScale()
	s := &g.theme.Scale
	next := model.Compare(model.Arithmetic(model.TermGap, g.rank(a), g.rank(b)), model.Equal, model.Number(1))
	switch {
	case s.Beside == "":
		return claim{}, false
	case gap == 1 || gap == -1:
		return claim{g.relate(a, s.Beside, b), next}, true
	}
	// Across two lists, "not next to" would leave open whether the two are one person.
	return claim{g.relate(a, s.NotBeside, b), model.Not(next)}, a.Category == b.Category
}

func differ(a, b model.Ref) model.Formula { return model.Not(model.Is(a, b)) }
