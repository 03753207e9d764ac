package solver

import (
	"context"

	"github.com/nlsolve/nlsolve/model"
)

// rule is one part of a clue that holds by itself.
type rule struct {
	condition
	clue    int
	watched []int
	queued  bool
}

// propagator draws all that follows from the grid's rules and from each clue by itself.
type propagator struct {
	*grid
	compiler compiler
	rules    []rule
	// watchers lists, for each option, the rules that read its lines.
	watchers [][]int32
	// off marks the clues that are set aside, and used those that have ruled something out.
	off, used []bool

	// followed is how much of the trail has been followed up.
	followed int
	queue    []int32
	// unmatched holds, for each category, the later ones whose matrix with it has changed.
	unmatched []set
	matching  matching
	// culprits are the options involved in the last failure.
	culprits []int

	ctx   context.Context
	ticks int
	// err is why the work was given up. Once it is set, every grid fails.
	err error
}

func newPropagator(ctx context.Context, b *board) *propagator {
	clues := b.puzzle.Clues
	p := &propagator{
		grid: newGrid(b), compiler: compiler{board: b}, ctx: ctx, err: ctx.Err(),
		watchers: make([][]int32, len(b.owner)), unmatched: make([]set, b.width),
		rules: make([]rule, 0, len(clues)+1), off: make([]bool, len(clues)+1), used: make([]bool, len(clues)+1),
	}
	for i := range clues {
		parts := clues[i].Formula.Conjuncts()
		for j := range parts {
			p.addRule(&parts[j], i)
		}
	}
	return p
}

func (p *propagator) addRule(f *model.Formula, clue int) {
	start, id := len(p.compiler.watched), int32(len(p.rules))
	r := rule{condition: p.compiler.compile(f), clue: clue}
	distinct := p.compiler.watched[:start]
	for _, option := range p.compiler.watched[start:] {
		if list := p.watchers[option]; len(list) == 0 || list[len(list)-1] != id {
			p.watchers[option], distinct = append(list, id), append(distinct, option)
		}
	}
	p.compiler.watched, r.watched = distinct, distinct[start:]
	p.rules = append(p.rules, r)
}

func (p *propagator) dropLastRule() {
	for _, option := range p.rules[len(p.rules)-1].watched {
		p.watchers[option] = p.watchers[option][:len(p.watchers[option])-1]
	}
	p.rules = p.rules[:len(p.rules)-1]
}

func (p *propagator) wake(id int32) {
	if r := &p.rules[id]; !r.queued && !p.off[r.clue] {
		r.queued, p.queue = true, append(p.queue, id)
	}
}

// restart clears the grid and draws what the clues that are not set aside give.
func (p *propagator) restart() bool {
	p.back(0)
	for id := range p.rules {
		p.wake(int32(id))
	}
	return p.propagate()
}

// back returns to a grid from which all had been drawn.
func (p *propagator) back(length int) {
	p.undo(length)
	p.followed = length
}

// propagate applies the cheapest rule that has something new to read, until
// none has. It reports whether the grid is still possible.
func (p *propagator) propagate() bool {
	next := 0
	p.culprits = p.culprits[:0]
	for working := true; working && !p.failed; {
		switch {
		case p.stopped():
			p.failed = true
		case p.followed < len(p.trail):
			p.followChange()
		case next < len(p.queue):
			p.apply(&p.rules[p.queue[next]])
			next++
		default:
			working = p.matchNext()
		}
	}
	for _, id := range p.queue[next:] {
		p.rules[id].queued = false
	}
	p.queue = p.queue[:0]
	clear(p.unmatched)
	return !p.failed
}

// stopped looks at the context now and then.
func (p *propagator) stopped() bool {
	if p.ticks++; p.ticks%1024 == 0 && p.err == nil {
		p.err = p.ctx.Err()
	}
	return p.err != nil
}

func (p *propagator) followChange() {
	c := p.trail[p.followed]
	p.followed++
	option, category := int(c.option), int(c.category)
	if p.open(option, category) != c.after {
		return // A later change to the same line will be followed.
	}
	for _, id := range p.watchers[option] {
		p.wake(id)
	}
	if owner := p.owner[option]; owner < category && p.oneToOne.has(owner) {
		p.unmatched[owner] |= only(category) & p.oneToOne
	}
	if p.follow(option, category); p.failed {
		p.culprits = append(p.culprits, option, p.start[category]+c.before.first())
	}
}

func (p *propagator) apply(r *rule) {
	r.queued = false
	before := len(p.trail)
	r.enforce(p.grid, true)
	if p.failed {
		p.culprits = append(p.culprits, r.watched...)
	}
	if p.failed || len(p.trail) > before {
		p.used[r.clue] = true
	}
}

// matchNext pairs off one matrix that has changed, and reports whether there was one.
func (p *propagator) matchNext() bool {
	for a, others := range p.unmatched {
		if others != 0 {
			p.unmatched[a] &= others - 1
			p.matching.match(p.grid, a, others.first())
			return true
		}
	}
	return false
}
