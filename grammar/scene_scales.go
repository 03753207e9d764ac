package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// scaleOf finds a category's order. Places are in order even when their labels do not show it.
func scaleOf(c *model.Category, heading []string, labels [][]string) (quantity.Scale, bool) {
	scale, ok := quantity.ScaleOf(heading, labels)
	if !ok && (c.Position || c.Ordered) {
		scale, ok = quantity.Scale{Dimension: quantity.Number, Form: quantity.Ordinal}, true
		for o := range labels {
			scale.Values = append(scale.Values, float64(o+1))
		}
	}
	if ok && c.Position && scale.Dimension == quantity.Number {
		scale.Dimension = quantity.Place
	}
	for o, option := range c.Options {
		if ok && c.Ordered {
			scale.Values[o] = option.Value
		}
	}
	return scale, ok
}

func (s *scene) someScale(test func(*quantity.Scale) bool) bool {
	return s.some(func(c *category) bool { return c.scale != nil && !s.hidden(c) && test(c.scale) })
}

func (s *scene) isShared(c *category) bool { return s.puzzle.Categories[c.index].Kind == model.Shared }

func (s *scene) hasDimension(d quantity.Dimension) bool {
	return s.someScale(func(scale *quantity.Scale) bool { return scale.Dimension == d })
}

func (s *scene) hasForm(form quantity.Form) bool {
	return s.someScale(func(scale *quantity.Scale) bool { return scale.Form == form })
}

func (s *scene) suitsSome(sense string) bool {
	return s.someScale(func(scale *quantity.Scale) bool {
		sign, _ := axisOf(sense).suits(scale.Dimension)
		return sign != 0
	})
}

func (s *scene) hasOrder() bool { return s.suitsSome("after") }

func (s *scene) hasAmounts() bool {
	return s.someScale(func(scale *quantity.Scale) bool { return scale.Form == quantity.Cardinal })
}

func (s *scene) measures(q quantity.Quantity) bool {
	return s.someScale(func(scale *quantity.Scale) bool {
		_, ok := scale.Measure(q)
		return ok
	})
}

// counts reports whether some scale can be counted off in the unit that a word names.
func (s *scene) counts(word string) bool {
	return s.someScale(func(scale *quantity.Scale) bool {
		_, ok := quantity.Convert(1, quantity.UnitOf(word), scale.Unit)
		return ok
	})
}

func (s *scene) describesScale(word string) bool {
	return s.some(func(c *category) bool {
		return c.scale != nil && (c.heading.has(singular(word)) || slices.Contains(c.scale.Affixes, word)) && c.scale.Dimension != quantity.Place && c.scale.Dimension != quantity.Floor
	})
}

// placeNouns count steps along any scale: "two places after".
const placeNouns = wordlist.List("place position spot seat chair house door slot space step turn rank stop floor level number row")

func (s *scene) placeNoun(word string) bool {
	word = singular(word)
	return placeNouns.Has(word) || s.some(func(c *category) bool {
		return c.scale != nil && c.heading.has(word) && (c.scale.Dimension == quantity.Place || c.scale.Dimension == quantity.Floor)
	})
}
