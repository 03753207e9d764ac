package discover

import (
	"fmt"
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
)

// findSynonyms ties "nap" to the option "sleep", if no clue names that option
// and the clue with the nap would otherwise have nothing to relate.
func (f *finder) findSynonyms() {
	var unmentioned []*option
	for _, g := range f.groups {
		for _, o := range g.options {
			if o.mentions == 0 && len(o.tokens) == 1 && !g.people && !isNumber(o.tokens[0].Word) {
				unmentioned = append(unmentioned, o)
			}
		}
	}
	for _, s := range f.sentences {
		if len(unmentioned) == 0 || s.part != inClue || s.setting || s.mentions() != 1 ||
			slices.ContainsFunc(s.phrase, func(t Token) bool { return hasDigit(t.Word) }) {
			continue
		}
		for i, t := range s.phrase {
			if t.names != nil || t.isCapitalized() || isFunctionWord(t.Word) || vagueNouns.Has(stem(t.Word)) || lexicon.Usual(t.Word) != lexicon.Noun {
				continue
			}
			matches := slices.DeleteFunc(slices.Clone(unmentioned), func(o *option) bool { return !isSynonym(t.Word, o.tokens[0].Word) })
			if len(matches) == 1 && !f.respells(s.phrase[i:i+1]) && !slices.Contains(matches[0].group.words, stem(t.Word)) && len(matches[0].aliases) == 0 {
				matches[0].aliases = []string{t.Text}
				f.synonyms = append(f.synonyms, fmt.Sprintf("Read %q as %s.", t.Text, matches[0].label))
			}
		}
	}
}

// isSynonym reports whether the commonest sense of word is a common sense of label, or a sort of one.
func isSynonym(word, label string) bool {
	senses, meant := lexicon.Senses(word), lexicon.Senses(label)
	meant = meant[:min(len(meant), 3)]
	return len(senses) > 0 && (slices.Contains(meant, senses[0]) || slices.Contains(meant, senses[0].Parent()))
}
