package solver

// tally says that from least to most of its parts hold. And and or are tallies too.
type tally struct {
	parts       []condition
	least, most int
}

func (t *tally) may(g *grid) (hold, fail bool) {
	must, can := 0, 0
	for _, part := range t.parts {
		hold, fail := part.may(g)
		if hold {
			can++
		}
		if !fail {
			must++
		}
	}
	return max(must, t.least) <= min(can, t.most), must < t.least || can > t.most
}

func (t *tally) enforce(g *grid, value bool) {
	var room [8]condition
	open, held := room[:0], 0
	for _, part := range t.parts {
		if hold, fail := part.may(g); !fail {
			held++
		} else if hold {
			open = append(open, part)
		}
	}
	// From least to most of the open parts are to hold.
	least, most := t.least-held, t.most-held
	if !value {
		switch tooFew, tooMany := least > 0, most < len(open); {
		case least > most, tooFew && tooMany:
			return
		case tooFew:
			least, most = 0, least-1
		default:
			least, most = most+1, len(open)
		}
	}
	switch {
	case max(least, 0) > min(most, len(open)):
		g.failed = true
	case least == len(open), most == 0:
		for _, part := range open {
			part.enforce(g, most != 0)
		}
	case least > 0:
		g.whicheverHolds(open, true)
	case most < len(open):
		g.whicheverHolds(open, false)
	}
}

// whicheverHolds crosses out what cannot be, whichever of the cases has the value.
func (g *grid) whicheverHolds(cases []condition, value bool) {
	if g.failed {
		return
	}
	var room [16]change
	shared, viable, start := room[:0], false, len(g.trail)
	for _, c := range cases {
		if c.enforce(g, value); !g.failed {
			if !viable {
				shared, viable = append(shared, g.trail[start:]...), true
			}
			shared = g.widen(shared)
		}
		if g.undo(start); viable && len(shared) == 0 {
			return
		}
	}
	g.failed = !viable
	for _, c := range shared {
		g.narrow(int(c.option), int(c.category), c.after)
	}
}

// widen lets each change keep what is open now, and drops those left with no effect.
func (g *grid) widen(changes []change) []change {
	kept := changes[:0]
	for _, c := range changes {
		if c.after |= g.at(c.line()); c.before&^c.after != 0 {
			kept = append(kept, c)
		}
	}
	return kept
}
