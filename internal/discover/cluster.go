package discover

import (
	"cmp"
	"context"
	"slices"
)

// cluster is the indexes of the candidates that make one category, in ascending order.
type cluster []int

// partition is a set of clusters. The candidates in none are not options.
type partition []cluster

const (
	// openingCost is charged for each category, and vacancyCost for an option that is never named.
	openingCost = 3.0
	vacancyCost = 5.0
	// gapCost is for an amount that is never named, which comparisons can still settle.
	gapCost = 2.0
	// voidCost is for each other vacancy after the first. Two options that no clue names could change
	// places, so a puzzle with one solution seldom has them.
	voidCost = 7.0
	// leastCohesion is what it takes to add anything to a cluster's worth, and meritShare is how much its members' merits count.
	leastCohesion, meritShare = 2.0, 2.0
	// wantedWorth is for each category that the agenda calls for, and surplusCost for each beyond it.
	wantedWorth, surplusCost = 4.0, 3.0
	// rivalMargin is how much worse than the best partition a rival may be.
	rivalMargin = 7.0
	// contestMargin is how much worse than a partition another may be, and still cast doubt on its solution.
	contestMargin = 2.0
	// sureMargin is how much better than any other a partition must be to be beyond doubt.
	sureMargin = 6.0
)

// sorter searches for the partitions of greatest worth.
type sorter struct {
	ctx        context.Context
	candidates []*candidate
	affinity   [][]float64
	// size is the most that a cluster may hold. Vacancies are free if it is only a bound.
	size  int
	exact bool
	// wanted is how many clusters the agenda calls for, and capped says that more are unlikely.
	wanted int
	capped bool
}

// expectation is the worth of having n clusters.
func (s *sorter) expectation(n int) float64 {
	worth := wantedWorth * float64(min(n, s.wanted))
	if s.capped {
		worth -= surplusCost * float64(max(0, n-max(0, s.wanted)))
	}
	return worth
}

// cohesion is the mean affinity within a cluster.
func (s *sorter) cohesion(c cluster) float64 {
	if len(c) < 2 {
		return 0
	}
	sum := 0.0
	for i, a := range c {
		for _, b := range c[:i] {
			sum += s.affinity[a][b]
		}
	}
	return 2 * sum / float64(len(c)*(len(c)-1))
}

func (s *sorter) worth(c cluster) float64 {
	switch {
	case len(c) < 2:
		return 0
	case len(c) > s.size:
		return never * float64(len(c))
	}
	worth := (s.cohesion(c)-leastCohesion)*float64(len(c)) - openingCost
	switch vacancies := float64(s.size - len(c)); {
	case !s.exact:
		worth -= 2 * openingCost
	case s.candidates[c[0]].role == amount:
		worth -= gapCost * vacancies
	case vacancies > 1:
		worth -= vacancyCost + voidCost*(vacancies-1)
	default:
		worth -= vacancyCost * vacancies
	}
	for _, i := range c {
		worth += meritShare * s.candidates[i].merit
	}
	return worth
}

// agglomerate joins the two closest clusters for as long as any are close and fit in one.
func (s *sorter) agglomerate() partition {
	const closeEnough = 1.2
	var p partition
	for i, c := range s.candidates {
		if c.merit > slightMerit {
			p = append(p, cluster{i})
		}
	}
	for {
		best, x, y := closeEnough, -1, -1
		for i, a := range p {
			for j, b := range p[:i] {
				if len(a)+len(b) <= s.size {
					if link := s.link(a, b); link > best {
						best, x, y = link, j, i
					}
				}
			}
		}
		if x < 0 {
			return p
		}
		p[x] = p[x].with(p[y]...)
		p = slices.Delete(p, y, y+1)
	}
}

// link is the mean affinity between two clusters, and a little more for likely options.
func (s *sorter) link(a, b cluster) float64 {
	sum := 0.0
	for _, i := range a {
		for _, j := range b {
			sum += s.affinity[i][j] + min(s.candidates[i].merit, s.candidates[j].merit)/10
		}
	}
	return sum / float64(len(a)*len(b))
}

func (c cluster) with(more ...int) cluster {
	joined := slices.Concat(c, more)
	slices.Sort(joined)
	return joined
}

func (c cluster) without(i int) cluster {
	return slices.DeleteFunc(slices.Clone(c), func(j int) bool { return j == i })
}

// change replaces up to two clusters. An index past the end adds one.
type change struct {
	at   [2]int
	with [2]cluster
	gain float64
}

func (p partition) apply(c change) partition {
	changed := append(slices.Clone(p), nil, nil)
	changed[c.at[0]], changed[c.at[1]] = c.with[0], c.with[1]
	return slices.DeleteFunc(changed, func(c cluster) bool { return len(c) < 2 })
}

// changes lists the moves, swaps, joins and removals that lose no more than a margin.
func (s *sorter) changes(p partition, margin float64) []change {
	var all []change
	worths := make([]float64, len(p)+2)
	home := slices.Repeat([]int{-1}, len(s.candidates))
	for k, c := range p {
		worths[k] = s.worth(c)
		for _, i := range c {
			home[i] = k
		}
	}
	spare := len(p)
	try := func(x int, a cluster, y int, b cluster) {
		n := len(p) + min(len(a)/2, 1) + min(len(b)/2, 1)
		for _, k := range [...]int{x, y} {
			if k < len(p) {
				n--
			}
		}
		if gain := s.worth(a) + s.worth(b) - worths[x] - worths[y] + s.expectation(n) - s.expectation(len(p)); gain > -margin {
			all = append(all, change{[2]int{x, y}, [2]cluster{slices.Clone(a), slices.Clone(b)}, gain})
		}
	}
	var one, other cluster
	replaced := func(buffer, c cluster, out, in int) cluster {
		buffer = slices.DeleteFunc(append(buffer[:0], c...), func(i int) bool { return i == out })
		if in >= 0 {
			at, _ := slices.BinarySearch(buffer, in)
			buffer = slices.Insert(buffer, at, in)
		}
		return buffer
	}
	for x, c := range p {
		try(x, nil, spare, nil)
		for y, d := range p[:x] {
			if len(c)+len(d) <= s.size {
				try(x, nil, y, d.with(c...))
			}
		}
		for _, out := range c {
			try(x, c.without(out), spare, nil)
		}
		for in, y := range home {
			if y == x || s.link(c, cluster{in}) < -3 && len(c) > 1 && s.link(c[1:], cluster{in}) < -3 && s.link(c[:1], cluster{in}) < -3 {
				continue
			}
			for _, out := range append(cluster{-1}, c...) {
				one = replaced(one, c, out, in)
				switch {
				case len(one) > s.size:
				case y < 0:
					try(x, one, spare, nil)
					// The one displaced may have a home elsewhere.
					for z, d := range p {
						if out >= 0 && z != x && len(d) < s.size && s.link(d, cluster{out}) > 0 {
							try(x, one, z, d.with(out))
						}
					}
				case out < 0 || x < y:
					other = replaced(other, p[y], in, out)
					try(x, one, y, other)
				}
			}
		}
	}
	if leftovers := s.leftovers(home); len(leftovers) > 1 {
		try(spare, leftovers, spare+1, nil)
	}
	slices.SortStableFunc(all, func(a, b change) int { return cmp.Compare(b.gain, a.gain) })
	return all
}

// leftovers gathers the best cluster of the candidates that have no category, for they may be one: a marathon, a book, a mountain.
func (s *sorter) leftovers(home []int) cluster {
	var best cluster
	for first := range home {
		for c := (cluster{first}); home[first] < 0 && s.candidates[first].merit > slightMerit && len(c) < s.size; {
			next, most := -1, never/2
			for i, candidate := range s.candidates {
				if home[i] >= 0 || slices.Contains(c, i) {
					continue
				}
				if gain := s.link(c, cluster{i}) + candidate.merit; gain > most {
					next, most = i, gain
				}
			}
			if next < 0 {
				break
			}
			if c = c.with(next); s.worth(c) > s.worth(best) {
				best = c
			}
		}
	}
	return best
}

// best improves the first partition until no change gains anything.
func (s *sorter) best() partition {
	p := s.agglomerate()
	// Stray candidates are cheaper to place from outside than as clusters of one.
	p = slices.DeleteFunc(p, func(c cluster) bool { return len(c) == 1 })
	for range 2 * len(s.candidates) {
		if s.ctx.Err() != nil {
			return nil
		}
		changes := s.changes(p, -0.01)
		if len(changes) > 0 {
			p = p.apply(changes[0])
		} else if better := s.dissolveOne(p); better != nil {
			p = better
		} else {
			break
		}
	}
	return p
}

// dissolveOne deals a cluster out among the others if that gains anything, and otherwise returns nil.
func (s *sorter) dissolveOne(p partition) partition {
	for x, c := range p {
		rest, gain := slices.Delete(slices.Clone(p), x, x+1), s.expectation(len(p)-1)-s.expectation(len(p))-s.worth(c)
		for _, i := range c {
			best, at := 0.0, -1
			for y, d := range rest {
				if more := s.worth(d.with(i)) - s.worth(d); more > best {
					best, at = more, y
				}
			}
			if at >= 0 {
				rest[at], gain = rest[at].with(i), gain+best
			}
		}
		if gain > 0.01 {
			return rest
		}
	}
	return nil
}
