package solver

import "slices"

// conflict finds clues that clash, of which none can be spared. It must follow
// a search that found no solution. It tries to drop the suspects a stretch at
// a time, and after each success also drops those that the proof never used.
func (s *search) conflict() []int {
	suspects := s.usedClues()
	for stretch := max(len(suspects)/2, 1); s.err == nil; stretch /= 2 {
		for end := len(suspects); end > 0 && s.err == nil; {
			start := max(end-stretch, 0)
			if !s.clash(slices.Delete(slices.Clone(suspects), start, end)) {
				end = start
				continue
			}
			first := suspects[start]
			suspects = s.usedClues()
			end, _ = slices.BinarySearch(suspects, first)
		}
		if stretch == 1 {
			break
		}
	}
	return suspects
}

// clash reports whether some clues have no solution by themselves.
func (s *search) clash(clues []int) bool {
	s.keepOnly(clues)
	return !s.restart() || s.find() == nil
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
