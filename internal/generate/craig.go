package generate

import (
	"context"
	"fmt"

	"github.com/nlsolve/nlsolve/model"
)

var verdicts = []string{"guilty", "innocent"}

func guilty(who int) model.Formula { return has(who, 1, 0) }

// draftCraig decides who is guilty, and gathers evidence until it proves just that.
func draftCraig(ctx context.Context, d dice, opts Options) (*model.Puzzle, error) {
	names := sample(d, firstNames, opts.Size)
	p := &model.Puzzle{Title: "A Case for Inspector Craig", Family: "craig"}
	p.Categories = []model.Category{category("suspects", model.OneToOne, names...), category("verdicts", model.Shared, verdicts...)}
	truth := make(model.Table, opts.Size)
	for who := range truth {
		truth[who] = []int{who, d.IntN(2)}
	}
	truth[d.IntN(opts.Size)][1] = 0 // Somebody did it.
	clues := &clueSet{puzzle: p}
	err := clues.complete(ctx, opts.Size, func() claim {
		for {
			if c := evidence(d, names); p.Holds(c.means, truth) {
				return c
			}
		}
	})
	if err != nil {
		return nil, err
	}
	story := fmt.Sprintf("%s. Inspector Craig has %s suspects: %s. Any number of them may be guilty, and the rest are innocent. His notebook holds these facts.",
		pick(d, "A violin has vanished from the opera house", "The museum's sapphire has been stolen", "The harbour office has been robbed"),
		numberWords[opts.Size], series(names, "and"))
	p.Text = paragraphs(p.Title, story, clueLines(clues.finish(), true), "Which suspects are guilty, and which are innocent?")
	return p, nil
}

// evidence is a claim about two or three suspects. None gives a verdict away outright.
func evidence(d dice, names []string) claim {
	who := d.Perm(len(names))
	a, b := names[who[0]], names[who[1]]
	x, y := guilty(who[0]), guilty(who[1])
	verdict := func(i int) claim {
		v := d.IntN(2)
		return claim{names[who[i]] + " is " + verdicts[v], has(who[i], 1, v)}
	}
	first, second, third := verdict(0), verdict(1), verdict(2)
	return pick(d,
		claim{a + " never works without " + b, model.If(x, y)},
		claim{a + " never works with " + b, model.Not(model.And(x, y))},
		claim{"at least one of " + a + " and " + b + " is guilty", model.Or(x, y)},
		claim{"exactly one of " + a + " and " + b + " is guilty", model.Count(1, 1, x, y)},
		claim{"if " + first.words + ", then " + second.words, model.If(first.means, second.means)},
		claim{"if " + first.words + " and " + second.words + ", then " + third.words, model.If(model.And(first.means, second.means), third.means)},
		claim{"if " + first.words + ", then " + second.words + " or " + third.words, model.If(first.means, model.Or(second.means, third.means))},
	)
}
