package grammar

import (
	"cmp"
	"iter"
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/nlp"
)

// A word may be labelled in several ways: "drinks" is a verb or a noun, "and"
// joins phrases or clauses, "3" is an option or an amount. The parser gives
// one parse, so it is offered one labelling after another, likeliest first.
const (
	maxLabellings = 48
	maxCost       = 7
	// never is the cost of a label that is ruled out.
	never = maxCost + 1
)

// labeller labels the tokens of one sentence.
type labeller struct {
	*scene
	scratch *scratch
	tokens  []nlp.Token
	words   []string
	spots   []spot
	// looksBack says that the sentence speaks of an earlier occasion.
	looksBack bool
}

// spot is what starts at one token, whatever comes before it.
type spot struct {
	lexeme  *lexeme
	match   mention.Match
	phrases []phraseMatch
	// kinds has a bit for the kind of each phrase, and the bit phrased once they have been looked for.
	kinds    uint64
	quantity quantity.Quantity
	// quantityLength is 0 where no quantity starts.
	quantityLength int
}

const phrased = 1 << 63

func (s *scene) newLabeller(tokens []nlp.Token) *labeller { return s.labellerIn(new(scratch), tokens) }

func (s *scene) labellerIn(memory *scratch, tokens []nlp.Token) *labeller {
	l := &labeller{scene: s, scratch: memory, tokens: tokens, words: memory.words.take(len(tokens)), spots: memory.spots.take(len(tokens))}
	for i := range tokens {
		l.words[i] = tokens[i].Word
	}
	var surveyed []mention.Match
	if len(tokens) > 0 {
		surveyed = s.matches[&tokens[0]]
	}
	for i, word := range l.words {
		spot := &l.spots[i]
		if spot.lexeme = lexemeOf(word); len(surveyed) == len(tokens) {
			spot.match = surveyed[i]
		} else {
			spot.match = s.matcher.At(tokens[i:], l.words[i:])
		}
		if spot.lexeme.counts {
			spot.quantity, spot.quantityLength = quantity.Read(l.words[i:])
		}
		if spot.quantityLength == 0 && !spot.lexeme.known {
			l.words[i] = l.respelled(i)
			spot.lexeme = lexemeOf(l.words[i])
		}
	}
	l.looksBack = l.speaksOfEarlier()
	return l
}

func (l *labeller) word(i int) string {
	if i < 0 || i >= len(l.words) {
		return ""
	}
	return l.words[i]
}

// lastWord is the sentence's last, punctuation apart.
func (l *labeller) lastWord() string {
	for i, token := range slices.Backward(l.tokens) {
		if token.IsWord() {
			return l.words[i]
		}
	}
	return ""
}

func (l *labeller) quantityAt(i int) (quantity.Quantity, int) {
	if i >= len(l.spots) {
		return quantity.Quantity{}, 0
	}
	return l.spots[i].quantity, l.spots[i].quantityLength
}

func (l *labeller) matchAt(i int) mention.Match {
	if i < 0 || i >= len(l.spots) {
		return mention.Match{}
	}
	return l.spots[i].match
}

func (l *labeller) phrases(i int) []phraseMatch {
	if i >= len(l.spots) {
		return nil
	}
	spot := &l.spots[i]
	if spot.kinds == 0 {
		spot.phrases, spot.kinds = l.phrasesAt(i), phrased
		for _, phrase := range spot.phrases {
			spot.kinds |= 1 << phrase.kind
		}
	}
	return spot.phrases
}

// starts finds a phrase of one of the kinds at i.
func (l *labeller) starts(i int, kinds ...kind) (phraseMatch, bool) {
	for _, phrase := range l.phrases(i) {
		if slices.Contains(kinds, phrase.kind) {
			return phrase, true
		}
	}
	return phraseMatch{}, false
}

func (l *labeller) has(i int, kinds ...kind) bool {
	return len(l.phrases(i)) > 0 && slices.ContainsFunc(kinds, func(k kind) bool { return l.spots[i].kinds&(1<<k) != 0 })
}

// plainlyHas is has, but not at "from" or "of", which are mostly mere prepositions.
func (l *labeller) plainlyHas(i int, kinds ...kind) bool {
	return l.has(i, kinds...) && l.word(i) != "from" && l.word(i) != "of"
}

// isOpen reports whether the token at i is a word that names no option and is not in the vocabulary.
func (l *labeller) isOpen(i int) bool {
	if i >= len(l.words) || l.lexeme(i).closed || !l.tokens[i].IsWord() || l.spots[i].quantityLength > 0 {
		return false
	}
	match := &l.spots[i].match
	return match.Length == 0 || match.Way > mention.Valued
}

// isOnly reports whether a word is the whole of a pattern.
func (p *pattern) isOnly(word string) bool {
	return !slices.ContainsFunc(p.steps, func(step patternStep) bool {
		return !step.optional && (step.ahead || !step.has(word))
	})
}

// candidate is one way to label the next tokens.
type candidate struct {
	cost    int
	symbols []*symbol
}

func choice(cost int, symbols ...*symbol) candidate { return candidate{cost, symbols} }

// symbol labels n tokens from i. With n at 0 it stands for a word that is understood.
func (l *labeller) symbol(k kind, sense string, i, n int) *symbol {
	s := &l.scratch.symbols.take(1)[0]
	s.kind, s.sense, s.tokens, s.from, s.to = k, sense, l.tokens[i:i+n], i, i+n
	return s
}

// labellings yields the labellings of the sentence, the cheapest first.
func (l *labeller) labellings() iter.Seq[[]*symbol] {
	return func(yield func([]*symbol) bool) {
		waiting := append(make([]path, 0, 16), path{})
		for tried := 0; tried < maxLabellings && len(waiting) > 0; tried++ {
			cheapest := 0
			for i := range waiting {
				if waiting[i].cost < waiting[cheapest].cost {
					cheapest = i
				}
			}
			p := waiting[cheapest]
			waiting = slices.Delete(waiting, cheapest, cheapest+1)
			p.symbols = append(append(l.scratch.runs.take(len(l.tokens) + 2)[:0], p.symbols...), p.pending...)
			for p.at < len(l.tokens) {
				candidates := l.candidates(&p)
				if len(candidates) > 1 {
					slices.SortStableFunc(candidates, func(a, b candidate) int { return a.cost - b.cost })
				}
				for _, other := range candidates[1:] {
					if cost := p.cost + other.cost - candidates[0].cost; cost <= maxCost && other.cost < never {
						waiting = append(waiting, path{p.symbols, other.symbols, other.end(), cost})
					}
				}
				p.symbols, p.at = append(p.symbols, candidates[0].symbols...), candidates[0].end()
			}
			if !yield(p.symbols) {
				return
			}
		}
	}
}

func (c candidate) end() int { return c.symbols[len(c.symbols)-1].to }

// setCandidates labels the words of constructions that span more than a phrase, or returns nil.
func (l *labeller) setCandidates(p *path) []candidate {
	if s := cmp.Or(l.planTraitAt(p.at), l.rankingAt(p.at)); s != nil {
		return l.only(true, 0, s)
	}
	if found := l.idleTime(p); found != nil {
		return found
	}
	if found := l.frontedComparative(p); found != nil {
		return found
	}
	if verb := l.lexeme(p.at).verb; verb != "" && denyingIdioms[verb] != nil {
		if found := l.denyingIdiom(p); found != nil {
			return found
		}
	}
	if found := l.alternation(p); found != nil {
		return found
	}
	if found := l.errand(p); found != nil {
		return found
	}
	if found := l.shortfall(p); found != nil {
		return found
	}
	if l.words[p.at] == "than" || l.words[p.at] == "there" {
		if found := append(l.secondEnd(p), l.thereCandidates(p)...); found != nil {
			return found
		}
	}
	return l.changeAt(p)
}

// candidates lists the labels for the tokens at the end of a path. There is always one.
func (l *labeller) candidates(p *path) []candidate {
	i := p.at
	match, phrases := l.matchAt(i), l.phrases(i)
	phraseLength := 0
	if len(phrases) > 0 {
		phraseLength = phrases[0].length
	}
	if found := l.possessedPlace(p); found != nil && match.Length <= 1 && (match.Length == 0 || match.Way != mention.Whole || found.to > i+1 || possessedPlaces[l.words[i]] == "" || p.previous().sense == "his" && p.back(1).last() != "for" || l.matchAt(i-2).Length > 0) {
		return []candidate{choice(0, found)}
	}
	if set := l.setCandidates(p); set != nil {
		return set
	}
	_, quantityLength := l.quantityAt(i)
	var candidates []candidate
	switch {
	case match.Length > 0 && match.Way == mention.Whole && match.Length >= max(phraseLength, quantityLength):
		candidates = l.mentionCandidates(p, phraseLength)
	case quantityLength > 0 && quantityLength >= phraseLength:
		candidates = l.quantityCandidates(p)
	case phraseLength > 0:
		candidates = l.phraseCandidates(p)
	}
	if len(candidates) == 0 {
		return l.wordCandidates(p)
	}
	for _, c := range candidates {
		if bounded := l.withClosingBound(c.symbols[len(c.symbols)-1]); bounded != nil {
			return []candidate{choice(0, bounded...)}
		}
	}
	return candidates
}

func dearer(candidates []candidate, by int) []candidate {
	for i := range candidates {
		if candidates[i].cost < never {
			candidates[i].cost += by
		}
	}
	return candidates
}

// startsNoun reports whether a noun phrase could go on at i, after its article.
func (l *labeller) startsNoun(i int) bool {
	_, n := l.quantityAt(i)
	return l.isOpen(i) || l.matchAt(i).Length > 0 || n > 0 || l.has(i, kTrait, kNoun) || l.word(i) == `"` || wishes.Has(l.word(i)) || l.word(i) == "next" && l.word(i-1) != "the" && !l.hasOrder()
}
