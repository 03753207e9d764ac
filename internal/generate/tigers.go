package generate

import (
	"fmt"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

// contents are what a room may hold, as a sentence puts them.
var contents = []string{"treasure", "a tiger"}

func draftTigers(d dice, _ int) *model.Puzzle {
	p := &model.Puzzle{Title: "Tigers and Treasure", Family: "tigers"}
	p.Categories = []model.Category{category("rooms", model.OneToOne, "1", "2"), category("contents", model.Shared, "treasure", "tiger")}
	first, second := sign(d, 0), sign(d, 1)
	byContents := func(trueWith int) claim {
		const rule = "the sign on room %d is true if that room holds %s, and false if it holds %s"
		one, other := contents[trueWith], contents[1-trueWith]
		return claim{
			fmt.Sprintf(rule, 1, one, other) + ". " + capital(fmt.Sprintf(rule, 2, other, one)),
			model.And(model.Iff(has(0, 1, trueWith), first.means), model.Iff(has(1, 1, 1-trueWith), second.means)),
		}
	}
	rule := pick(d, byContents(0), byContents(1),
		claim{"the two signs are either both true or both false", model.Iff(first.means, second.means)},
		claim{"exactly one of the two signs is true", model.Count(1, 1, first.means, second.means)},
	)
	addClue(p, rule.sentence(), rule.means)
	var lines []string
	for room, c := range []claim{first, second} {
		lines = append(lines, fmt.Sprintf(`The sign on room %d reads, "%s"`, room+1, c.sentence()))
	}
	story := "A king shows his prisoner the doors of two rooms. Each room holds either treasure or a tiger, and both may hold the same. " + rule.sentence()
	p.Text = paragraphs(p.Title, story, strings.Join(lines, "\n"), "What does each room hold?")
	return p
}

func sign(d dice, room int) claim {
	holds := func(subject string, which int) claim {
		thing := d.IntN(2)
		return claim{d.say([]string{"%s holds %s", "there is %[2]s in %[1]s"}, subject, contents[thing]), has(which, 1, thing)}
	}
	here, there, thing := holds("this room", room), holds("the other room", 1-room), d.IntN(2)
	return pick(d, here, there, compound(d, here, there), compound(d, there, here),
		claim{"at least one of the rooms holds " + contents[thing], model.Or(has(0, 1, thing), has(1, 1, thing))},
		claim{"both rooms hold " + []string{"treasure", "tigers"}[thing], model.And(has(0, 1, thing), has(1, 1, thing))},
	)
}
