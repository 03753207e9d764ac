package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/nlp"
)

// In a grid puzzle, whoever speaks tells the truth. So a speech is read as its sentences.

const sayingVerbs = wordlist.List("said says remarked observed replied answered agreed exclaimed cried noted commented responded laughed added")

// splitQuoted parts a sentence into what is said and who says it. With no quotation marks, all of it is said.
func splitQuoted(tokens []nlp.Token) (said, speaker []nlp.Token) {
	quoted := false
	for _, token := range tokens {
		switch {
		case token.Word == `"`:
			quoted = !quoted
		case quoted:
			said = append(said, token)
		case !sayingVerbs.Has(token.Word) && (token.IsWord() || len(speaker) > 0 && token.Word != "."):
			speaker = append(speaker, token)
		}
	}
	if said == nil {
		return tokens, nil
	}
	return said, speaker
}

// splitSpeeches gives the story with a passage for each sentence of a speech by "he" or "she".
func splitSpeeches(doc *nlp.Document) []nlp.Passage {
	if len(doc.Clues) > 0 {
		return doc.Story
	}
	var story []nlp.Passage
	for _, passage := range doc.Story {
		said, speaker := splitQuoted(passage.Tokens)
		sentences := nlp.Sentences(said)
		if len(sentences) < 2 || len(speaker) == 0 || slices.ContainsFunc(speaker, func(t nlp.Token) bool { return t.IsWord() && t.Word != "he" && t.Word != "she" }) {
			story = append(story, passage)
			continue
		}
		for _, tokens := range sentences {
			passage.Tokens, passage.Span = tokens, spanOf(tokens)
			passage.Text = oneLine(doc.Text[passage.Span.Start:passage.Span.End])
			story = append(story, passage)
		}
	}
	return story
}
