package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// Mr. Black, Mr. Brown and Mr. Green wear black, brown and green ties, and "none of us has
// a tie that matches his name". Often one of them says so and another answers, so those are two.

const (
	nameWords    = wordlist.List("name names namesake surname surnames")
	noneWords    = wordlist.List("none no nobody neither not never")
	matchedWords = wordlist.List("match correspond same own suggest indicate imply suit fit agree bear namesake after like of")
)

// namesakes pairs each name with the option of another category that is spelled as it is, or returns nil.
func (s *scene) namesakes() []model.Formula {
	for _, names := range s.categories {
		for _, other := range s.categories {
			var pairs []model.Formula
			for i, name := range names.labels {
				if names == other || len(name) == 0 || !name[0].IsCapitalized() {
					break
				}
				word := singular(name[len(name)-1].Word)
				j := slices.IndexFunc(other.labels, func(label []nlp.Token) bool { return len(label) > 0 && singular(label[0].Word) == word })
				if j < 0 {
					break
				}
				pairs = append(pairs, model.Is(model.Ref{Category: names.index, Option: i}, model.Ref{Category: other.index, Option: j}))
			}
			if len(pairs) == s.size {
				return pairs
			}
		}
	}
	return nil
}

// deniesNamesakes reports whether some words say that nobody has what their name suggests, and no more.
func (s *scene) deniesNamesakes(said []nlp.Token) bool {
	words := plainWords(said)
	none := slices.IndexFunc(words, func(word string) bool { return noneWords.Has(word) })
	if none < 0 || (words[none] == "not" || words[none] == "never") && !slices.Contains(words[none:min(none+2, len(words))], "one") {
		return false
	}
	rest := words[none+1:]
	return slices.ContainsFunc(rest, func(word string) bool { return nameWords.Has(word) }) && slices.ContainsFunc(rest, func(word string) bool { return matchedWords.Has(root(word)) }) &&
		!slices.ContainsFunc(rest, func(word string) bool {
			return noneWords.Has(word) || spelledWords.Has(singular(word)) || word == "except" || word == "but"
		}) &&
		!s.mentionsOption(said[none:]) && s.namesOnlyWholeLists(said[:none])
}

// namesOnlyWholeLists reports whether some words name all the options of each category that they touch, and so only list them.
func (s *scene) namesOnlyWholeLists(tokens []nlp.Token) bool {
	words, named := plainWords(tokens), 0
	for i := 0; i < len(tokens); i++ {
		if match := s.matcher.At(tokens[i:], words[i:]); match.Length > 0 && match.Way == mention.Whole {
			named, i = named+1, i+match.Length-1
		}
	}
	return named%s.size == 0
}

// addNamesakes reads such a sentence, and the answer to it, in place of whatever was made of them.
func (d *draft) addNamesakes() {
	pairs := d.namesakes()
	if pairs == nil {
		return
	}
	passages := slices.Concat(d.doc.Story, d.doc.Clues)
	for i, passage := range passages {
		said, speaker := splitQuoted(passage.Tokens)
		if !d.deniesNamesakes(said) {
			continue
		}
		d.replaceSource(&source{Passage: passage, story: i < len(d.doc.Story), rule: new(model.Not(model.Or(pairs...)))})
		if i+1 == len(passages) || speaker == nil {
			continue
		}
		if answer, other := splitQuoted(passages[i+1].Tokens); other != nil && !d.mentionsOption(answer) {
			isNot := slices.Clone(tokensOf("is not"))
			isNot[0].Span = model.Span{Start: other[0].Span.Start, End: other[0].Span.Start}
			isNot[1].Span = isNot[0].Span
			d.replaceSource(&source{Passage: passages[i+1], story: i+1 < len(d.doc.Story), sentences: [][]nlp.Token{slices.Concat(speaker, isNot, other)}})
		}
	}
}

// replaceSource puts a source where its passage stands, whether that was a source or was passed over.
func (d *draft) replaceSource(s *source) {
	d.puzzle.PassedOver = slices.DeleteFunc(d.puzzle.PassedOver, func(span model.Span) bool { return span == s.Span })
	i := slices.IndexFunc(d.sources, func(other *source) bool { return other.Span.Start >= s.Span.Start })
	switch {
	case i < 0:
		d.sources = append(d.sources, s)
	case d.sources[i].Span == s.Span:
		s.Label, d.sources[i] = d.sources[i].Label, s
	default:
		d.sources = slices.Insert(d.sources, i, s)
	}
}
