package nlp

import (
	"github.com/nlsolve/nlsolve/internal/discover"
	"github.com/nlsolve/nlsolve/model"
)

// Guess is one way to divide a puzzle's options into categories.
type Guess struct {
	// Categories are one-to-one and of equal size. They have labels but no values yet.
	Categories []model.Category
	// Aliases are the other ways in which the text names an option.
	Aliases map[model.Ref][]string
	// Words has, for each category, the nouns and verbs that the text uses for
	// it, in dictionary form: "shirt", "wear".
	Words [][]string
	// Sexes has "male" or "female" for the options whose sex the text states.
	Sexes map[model.Ref]string
	// Declared holds the stretches of story or clue that only declare options or the size.
	Declared []model.Span
	// Assumptions has a sentence for each thing that was guessed.
	Assumptions []string
	// SizeGuessed says that the text does not give the number of entities.
	SizeGuessed bool
	// Unsure says where the categories are only a stab. If the clues then have no
	// single solution, this is likelier to be the reason than a fault in the puzzle.
	Unsure []model.Problem
}

// Discover finds a document's categories: in its lists, then in its story,
// then in its clues. It returns rival guesses, the likeliest first, or else
// the reasons why there is none.
func Discover(doc *Document) ([]Guess, []model.Problem) {
	source := discover.Source{
		Text:      doc.Text,
		Story:     discoverPassages(doc.Story...),
		Clues:     discoverPassages(doc.Clues...),
		Questions: discoverPassages(doc.Questions...),
		Choices:   discoverPassages(doc.Choices...),
	}
	for _, list := range doc.Lists {
		source.Lists = append(source.Lists, discover.List{
			Name: list.Name, Heading: discoverPassages(list.Heading)[0], Options: discoverPassages(list.Options...),
		})
	}
	found, problems := discover.Categories(source)
	guesses := make([]Guess, len(found))
	for i, guess := range found {
		guesses[i] = Guess(guess)
	}
	return guesses, problems
}

func discoverPassages(passages ...Passage) []discover.Passage {
	converted := make([]discover.Passage, len(passages))
	for i, passage := range passages {
		tokens := make([]discover.Token, len(passage.Tokens))
		for j, t := range passage.Tokens {
			tokens[j] = discover.Token{Text: t.Text, Word: t.Word, Span: t.Span, Hyphenated: t.Hyphenated}
		}
		converted[i] = discover.Passage{Text: passage.Text, Span: passage.Span, Tokens: tokens}
	}
	return converted
}
