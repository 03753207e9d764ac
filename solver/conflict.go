package solver

import (
	"math"
	"slices"
)

// conflict finds clues that clash, of which none can be spared. It must follow
// a search that found no solution. Quick looks drop most of the suspects, a
// stretch at a time, so that the full searches at the end are of few clues.
func (s *search) conflict() []int {
	suspects := s.usedClues()
	for stretch := len(suspects) / 2; stretch > 0; stretch /= 2 {
		suspects = s.dropStretches(suspects, stretch, firstPatience)
	}
	return s.dropStretches(suspects, 1, math.MaxInt)
}

// dropStretches drops each stretch without which the rest can be shown to
// clash, and with it the clues that the proof never used.
func (s *search) dropStretches(suspects []int, stretch, maxPatience int) []int {
	for end := len(suspects); end > 0 && s.err == nil; {
		start := max(end-stretch, 0)
		s.keepOnly(slices.Delete(slices.Clone(suspects), start, end))
		if s.restart() && (s.persist(maxPatience) || !s.failed) {
			end = start
			continue
		}
		first := suspects[start]
		suspects = s.usedClues()
		end, _ = slices.BinarySearch(suspects, first)
	}
	return suspects
}

func (p *propagator) keepOnly(clues []int) {
	for i := range p.puzzle.Clues {
		p.off[i], p.used[i] = true, false
	}
	for _, i := range clues {
		p.off[i] = false
	}
}

func (p *propagator) usedClues() (clues []int) {
	for i := range p.puzzle.Clues {
		if p.used[i] {
			clues = append(clues, i)
		}
	}
	return clues
}
