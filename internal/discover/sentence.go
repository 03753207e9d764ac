package discover

import (
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/nlp"
)

// part is where a sentence stands in the puzzle.
type part uint8

const (
	inStory part = iota
	inClue
	inQuestion
)

type sentence struct {
	phrase
	part part
	// setting says that it describes the puzzle as a whole: "Each has a different pet."
	setting bool
	// opening says that it is one of the first two sentences, where a story would stand.
	opening bool
	// inProse says that the text has no clues apart from its story.
	inProse bool
}

// splitSentences returns all the sentences in the order of the text. Where no
// clue is set apart, the story is the clues.
func splitSentences(doc *nlp.Document) []*sentence {
	var sentences []*sentence
	add := func(passages []nlp.Passage, part part) {
		// Only a clue can have several sentences.
		several := part == inClue && len(doc.Clues) > 0
		for _, p := range passages {
			tokens, start := phraseOf(p.Tokens), 0
			for i, t := range tokens {
				if i == len(tokens)-1 || several && endsSentence(t.Word) && tokens[i+1].isCapitalized() {
					sentences = append(sentences, &sentence{phrase: tokens[start : i+1], part: part, inProse: len(doc.Clues) == 0})
					start = i + 1
				}
			}
		}
	}
	if len(doc.Clues) == 0 {
		add(doc.Story, inClue)
	} else {
		add(doc.Story, inStory)
	}
	add(doc.Clues, inClue)
	add(doc.Questions, inQuestion)
	add(doc.Choices, inQuestion)
	slices.SortStableFunc(sentences, func(a, b *sentence) int { return a.phrase[0].Span.Start - b.phrase[0].Span.Start })
	for _, s := range sentences[:min(2, len(sentences))] {
		s.opening = s.part != inClue || sentences[0].part == inClue
	}
	return sentences
}

func endsSentence(word string) bool { return word == "." || word == "?" || word == "!" }

// has reports whether any of the words is in p.
func (p phrase) has(words wordlist.List) bool {
	return slices.ContainsFunc(p, func(t Token) bool { return words.Has(t.Word) })
}

// starts reports whether the token at i would have a capital whatever it was.
func (p phrase) starts(i int) bool {
	before := p.word(i - 1)
	return i == 0 || i == 1 && !p[0].isWord() || endsSentence(before) && (len(p.word(i-2)) > 1 || isFunctionWord(p[i].Word))
}

// spelling is the phrase as typed, on one line.
func (p phrase) spelling() string {
	var text strings.Builder
	for i, t := range p {
		switch {
		case i == 0:
		case t.Hyphenated:
			text.WriteByte('-')
		case t.Span.Start > p[i-1].Span.End:
			text.WriteByte(' ')
		}
		text.WriteString(t.Text)
	}
	return text.String()
}

const (
	requestWords wordlist.List = `determine match figure identify discover deduce find work reconstruct tell`
	spreadWords  wordlist.List = `each different distinct unique respectively differently`
)

// opensWithCount is for "Five friends ..." and "there are five houses", but not "Ann sold five pies" or "The five are ...".
func (s *sentence) opensWithCount(i int) bool {
	thereAre := s.word(i-2) == "there"
	if i >= 4 && !thereAre && !(i < 8 && s.opening && s.inProse && s.word(0) == "a") || s.countAt(i) == 0 || s.has("between than : not neither") || s.part == inClue && (s.word(i-1) == "with" || haveForms.Has(s.word(i-1)) && !(s.opening && s.word(0) == "a")) {
		return false
	}
	return s.part != inClue || s.word(i-1) != "the" && (s.opening || thereAre || !s.hasVerbBefore(i))
}

// describesSetting reports whether a sentence is about all the entities at once.
func (s *sentence) describesSetting() bool {
	for i, t := range s.phrase {
		next := s.word(i + 1)
		switch {
		case t.Word == "each" && next == "other":
		case s.part == inClue && t.Word == "each" && i > 3 && !s.has("different"):
		case t.Word == "different" && s.part == inClue && s.phrase[max(0, i-3):i].has("are were") && s.phrase[:i].has(","):
			return false
		case spreadWords.Has(t.Word) && next != "from" && next != "than":
			return s.part != inClue || !slices.ContainsFunc(s.phrase, func(t Token) bool { return t.proper && !t.declares }) || s.word(0) == "each"
		case t.Word == "no" && (next == "two" || s.has("same") && i == 0):
			return true
		case s.opensWithCount(i):
			return true
		}
	}
	return false
}

// says reports whether the text has any of the words.
func (f *finder) says(words wordlist.List) bool {
	return slices.ContainsFunc(f.sentences, func(s *sentence) bool { return s.has(words) })
}

// inSetting reports whether the story or a question uses a noun.
func (f *finder) inSetting(noun string) bool {
	return slices.ContainsFunc(f.sentences, func(s *sentence) bool {
		return (s.part != inClue || s.setting) && slices.ContainsFunc(s.phrase, func(t Token) bool { return stem(t.Word) == noun })
	})
}
