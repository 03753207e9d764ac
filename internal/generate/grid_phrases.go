package generate

import (
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// ref is the option that an entity has in a category.
func (g *grid) ref(entity, category int) model.Ref {
	return model.Ref{Category: category, Option: g.table[entity][category]}
}

func (g *grid) rank(r model.Ref) model.Term { return model.Rank(r, g.scale()) }

// subjectFirst shuffles the categories. A name that would come second mostly
// goes first, as "Anika wore red" reads better than "the one in red was Anika".
func (g *grid) subjectFirst() []int {
	order := g.Perm(len(g.traits))
	if slices.Index(order, 0) == 1 && !g.oneIn(5) {
		order[0], order[1] = order[1], order[0]
	}
	return order
}

// twoOnScale names two entities by anything but the scale, and gives the steps that a is above b.
func (g *grid) twoOnScale() (a, b model.Ref, gap int) {
	who, scale := g.Perm(len(g.table)), g.scale()
	return g.ref(who[0], g.IntN(scale)), g.ref(who[1], g.IntN(scale)), g.table[who[0]][scale] - g.table[who[1]][scale]
}

func (g *grid) label(r model.Ref) string { return g.traits[r.Category].Options[r.Option] }

// subject is "Anika", or "the baker in the red apron".
func (g *grid) subject(r model.Ref) string {
	t := &g.traits[r.Category]
	clumsy := t.Does == g.traits[0].Does // "the one who is the barber"
	switch {
	case r.Category == 0:
		return g.label(r)
	case len(t.Called) > 0 && (clumsy || !g.oneIn(3)):
		return fill(pick(g.dice, t.Called...), g.label(r))
	}
	return "the " + pick(g.dice, g.theme.Person, g.theme.Person, "person", "one") + " who " + g.does(r)
}

func (g *grid) object(r model.Ref) string { return fill(g.traits[r.Category].Object, g.label(r)) }

func (g *grid) does(r model.Ref) string { return g.traits[r.Category].Does + " " + g.object(r) }

func (g *grid) doesNot(r model.Ref) string { return g.traits[r.Category].DoesNot + " " + g.object(r) }

func (g *grid) relate(a model.Ref, verb string, b model.Ref) string {
	return g.subject(a) + " " + verb + " " + g.subject(b)
}
