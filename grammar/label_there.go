package grammar

import (
	"slices"
	"strings"
)

// "There are ten more shells in the red bucket than in Ann's" is labelled in
// the order of "the red bucket is ten more shells than Ann's".

// comparedThere finds the parts of such a sentence: where its comparative is, where its first phrase starts, and its "than".
func (l *labeller) comparedThere() (comparative, first, than int, ok bool) {
	if than = slices.Index(l.words, "than"); l.words[0] != "there" || !beForms.Has(l.word(1)) || than < 0 || !l.has(than+1, kPrep) {
		return 0, 0, 0, false
	}
	comparative = 2
	if bound, bounded := l.starts(2, kBound); bounded {
		comparative += bound.length
	}
	_, n := l.quantityAt(comparative)
	comparative += n
	relation, compares := l.starts(comparative, kRelation)
	first = comparative + slices.Index(l.words[min(comparative, than):than], l.words[than+1]) + 1
	return comparative, first, than, compares && strings.HasPrefix(relation.sense, "many") && first > comparative && !l.hasContent(comparative, first)
}

// thereCandidates labels the start of such a sentence, and its "than".
func (l *labeller) thereCandidates(p *path) []candidate {
	comparative, first, than, ok := l.comparedThere()
	switch {
	case ok && p.at == 0:
		return l.only(true, 0, l.symbol(kFiller, "", 0, first))
	case !ok || p.at != than:
		return nil
	}
	symbols, number := []*symbol{l.symbol(kVerb, "", than, 0)}, 2
	if bound, bounded := l.starts(2, kBound); bounded {
		symbols, number = append(symbols, l.symbol(kBound, bound.sense, 2, bound.length)), 2+bound.length
	}
	if number < comparative {
		amount := l.symbol(kAmount, "", number, comparative-number)
		amount.quantity, _ = l.quantityAt(number)
		symbols = append(symbols, amount)
	}
	relation, _ := l.starts(comparative, kRelation)
	return []candidate{choice(0, append(symbols, l.symbol(kRelation, relation.sense, comparative, first-1-comparative), l.symbol(kFiller, "", than, 2))...)}
}
