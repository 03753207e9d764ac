package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/plan"
)

// withPlan makes the plan's places the category of places, in place of any group made of some of their labels.
func withPlan(groups []*group, rows *plan.Plan, o order) []*group {
	isPlace := func(word string) bool {
		return slices.ContainsFunc(rows.Places, func(place plan.Place) bool { return strings.EqualFold(place.Label, word) })
	}
	places := o.places(0)
	if i := slices.IndexFunc(groups, func(g *group) bool { return g.most(isPlace) }); i >= 0 {
		if groups[i].origin == fromList {
			groups[i].position = true
			return groups
		}
		groups = slices.Delete(slices.Clone(groups), i, i+1)
	}
	if plan.IsRowNoun(places.words[0]) {
		places.name, places.words = "places", []string{"place"}
	}
	for _, place := range rows.Places {
		places.add(place.Label, nil)
	}
	return append([]*group{places}, groups...)
}
