package discover

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
)

// isScale reports whether the options are numbers, dates or grades.
func (g *group) isScale() bool {
	return g.isTime() || g.most(func(word string) bool {
		return isNumber(word) || ordinal(word) > 0 || len(word) == 2 && strings.ContainsAny(word[1:], "+-")
	})
}

func (g *group) isTime() bool {
	return g.most(func(word string) bool {
		return isDate(word) || shortDays.Has(word) || strings.Contains(word, ":") && len(word) > 1 ||
			wordlist.List("am pm noon o'clock morning afternoon evening spring summer autumn winter").Has(word) ||
			len(word) == 4 && cardinal(word) > 1000 && cardinal(word) < 2200
	}) || slices.ContainsFunc(g.words, wordlist.List("time o'clock day date year month hour week").Has) && (g.origin == fromList || g.most(hasDigit))
}

// isPlaces reports whether the options are themselves places: "1st" to "4th", or houses 1 to 4.
func (g *group) isPlaces(o order) bool {
	if !g.most(func(word string) bool {
		return len(word) == 1 || isNumber(word) || ordinal(word) > 0 || sideWords.Has(word) || stackWords.Has(word)
	}) {
		return false
	}
	named := slices.ContainsFunc(g.words, func(word string) bool {
		return placeNouns.Has(word) && strings.Contains(strings.ToLower(g.name), word[:len(word)-1])
	})
	upToSize := func(read func(string) int) bool {
		return g.most(func(word string) bool { return read(word) > 0 && read(word) <= len(g.options) })
	}
	switch {
	case g.most(func(word string) bool { return wordlist.List("left middle right center centre top bottom").Has(word) }):
		return true
	case o.sides+o.stack > 0 && g.isLetters():
		return true
	case g.most(isDate):
		return false
	case g.origin != fromClues && g.most(isNumber) && !g.isTime() && o.laidOut != "" && slices.Contains(g.words, o.laidOut):
		return true
	case named && (g.origin != fromClues || !o.row):
		return g.most(func(word string) bool {
			return isNumber(word) || ordinal(word) > 0 || len(word) == 1 || stackWords.Has(word)
		})
	}
	return upToSize(ordinal) && !g.isTime() || g.origin == fromList && g.countsFromOne() && g.numbersPlaces(o)
}

// mayBePlaces reports whether the options are plain numbers that measure nothing known.
func (g *group) mayBePlaces() bool {
	if !g.isScale() {
		return false
	}
	labels := make([][]string, len(g.options))
	for i, o := range g.options {
		labels[i] = o.tokens.words()
	}
	scale, ok := quantity.ScaleOf(strings.Fields(strings.ToLower(g.name)), labels)
	return ok && slices.Contains([]quantity.Dimension{quantity.Number, quantity.Place, quantity.Floor}, scale.Dimension)
}

// numbersPlaces tells "huts: 1, 2, 3" from "ages: 1, 2, 3" in a puzzle about a row.
func (g *group) numbersPlaces(o order) bool {
	switch {
	case slices.ContainsFunc(g.words, wordlist.List("age year score point count child kid pet goal grade").Has):
		return false
	case o.declared && !strings.Contains(g.name, " of ") && slices.ContainsFunc(g.words, func(word string) bool { return placeNouns.Has(word) || wordlist.List("number no address").Has(word) }):
		return true
	case o.declared && o.noun != "":
		return slices.Contains(g.words, o.noun) || !placeNouns.Has(o.noun) && o.sides > 0
	}
	return o.declared || o.sides > 0 || o.row && o.stack+o.turns > 0
}

func (g *group) countsFromOne() bool {
	return !slices.ContainsFunc(g.options, func(o *option) bool {
		return !slices.ContainsFunc(o.tokens, func(t Token) bool { return cardinal(t.Word) > 0 && cardinal(t.Word) <= len(g.options) })
	})
}

// isLetters is for places lettered A to D, but not for people called A to D.
func (g *group) isLetters() bool {
	for i, o := range g.options {
		if o.label != string(rune('A'+i)) {
			return false
		}
	}
	return g.lettered || slices.ContainsFunc(g.words, placeNouns.Has)
}

// withPlaces adds to the ways of waysToPlace one in which the places only serve
// the reasoning, if the text neither numbers them nor asks for them. Mirror
// images and turns of a table are then one solution.
func withPlaces(groups []*group, size int, o order) [][]*group {
	ways := waysToPlace(groups, size, o)
	isPlaced := func(way []*group) bool { return len(way) > len(groups) }
	if len(groups) < 2 || o.declared || o.numbered || o.sought || o.nth > 0 || o.sides+o.stack == 0 || !slices.ContainsFunc(ways, isPlaced) {
		return ways
	}
	hidden := o.places(size)
	hidden.hidden = true
	at := len(ways)
	if o.round {
		at = 0
	}
	return slices.Insert(ways, at, append(slices.Clone(groups), hidden))
}

// waysToPlace returns the ways to give the groups a category of places, or to
// leave them without one, the likeliest first.
func waysToPlace(groups []*group, size int, o order) [][]*group {
	if i := slices.IndexFunc(groups, func(g *group) bool { return g.position || g.isPlaces(o) }); i >= 0 {
		groups[i].position, groups[i].cyclic = true, o.round
		return [][]*group{groups}
	}
	if o.sides+o.stack+o.turns+o.nth+o.ranks == 0 && !o.numbered && !o.row {
		return [][]*group{groups}
	}
	scale, used := slices.ContainsFunc(groups, (*group).isScale), o.sides+o.stack+o.turns+o.nth > 0
	if scale && !used && !o.declared && !o.numbered && len(groups) > 1 {
		// Its comparisons are of the scale.
		return [][]*group{groups}
	}
	placed, time := append([]*group{o.places(size)}, groups...), slices.ContainsFunc(groups, (*group).isTime)
	switch {
	case !o.declared && !o.numbered && slices.ContainsFunc(groups, func(g *group) bool { return g.origin == fromList && g.mayBePlaces() }):
		if o.sides > 0 || o.row && used {
			return [][]*group{groups, placed}
		}
	case o.sides == 0 && !o.declared && slices.ContainsFunc(groups, func(g *group) bool { return g.origin == fromStory && g.countsFromOne() }):
		// "Acts 1 to 4" give the order.
		if used {
			return [][]*group{groups, placed}
		}
	case o.declared, len(groups) == 1 && (used || o.ranks > 0 || o.row), o.numbered && !scale, (o.row || o.round) && (o.sides > 0 || used && !scale):
		return [][]*group{placed}
	case o.sides > 1, !scale && (o.sides+o.nth > 0 || o.turns+o.stack > 1), o.row && o.noun != "" && used,
		o.numbered && (o.nouns > 1 || o.row || groups[0].origin != fromList):
		return [][]*group{placed, groups}
	case o.sides > 0, o.numbered, o.row && used, used && !scale, o.noun == "floor" && o.stack > 0,
		!time && (o.nth > 0 || o.turns > 1) && (o.sought || !slices.ContainsFunc(groups, func(g *group) bool { return g.origin == fromList && g.isScale() })):
		return [][]*group{groups, placed}
	}
	return [][]*group{groups}
}

func (o order) places(size int) *group {
	g := &group{origin: fromOrder, position: true, cyclic: o.round}
	noun := o.noun
	switch {
	case o.upward && noun != "floor":
		noun = "level"
	case noun != "":
	case o.round:
		noun = "seat"
	case o.sides > 0 || o.row:
		noun = "position"
	case o.turns+o.stack == 0 && o.ranks > 0:
		noun = "rank"
	default:
		noun = "place"
	}
	g.name, g.words = plural(noun), []string{noun}
	g.addWord(o.noun)
	for n := range size {
		g.add(strconv.Itoa(n+1), nil)
	}
	return g
}

func plural(noun string) string {
	irregular := map[string]string{
		"o'clock": "times", "foot": "feet", "fish": "fish", "music": "music", "tshirt": "T-shirts", "child": "children", "grandchild": "grandchildren", "life": "lives", "person": "people", "wife": "wives", "shelf": "shelves",
	}
	switch n := len(noun); {
	case irregular[noun] != "":
		return irregular[noun]
	case strings.HasSuffix(noun, "man") && noun != "human":
		return noun[:n-2] + "en"
	case n < 2 || wordlist.List("mm cm km kg lb ft oz mph").Has(noun) || stem(noun) != noun:
		return noun
	case noun[n-1] == 'y' && !strings.ContainsAny(noun[n-2:n-1], "aeiou"):
		return noun[:n-1] + "ies"
	case strings.ContainsAny(noun[n-1:], "sxz") || strings.HasSuffix(noun, "ch") || strings.HasSuffix(noun, "sh"):
		return noun + "es"
	}
	return noun + "s"
}
