package grammar

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/discover"
	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// scene is what the sentences of one puzzle are read against: its categories,
// and what the text as a whole says of its words.
type scene struct {
	// ctx is that of the call that reads the scene, once there is one.
	ctx context.Context

	puzzle     *model.Puzzle
	categories []*category
	matcher    *mention.Matcher
	size       int
	// listed says that the text lists its options.
	listed bool
	// cluesStart is where in the text the first clue is, or 0 if no clues stand apart from the story.
	cluesStart int
	// cased is false for a text all in capitals or all in lower case.
	cased bool
	// theme holds the words of the story and the headings, as typed and in dictionary form.
	theme map[string]bool
	// aboutLoss says that the story is of things lost or broken, so that such verbs tie people to options.
	aboutLoss bool
	// uses counts the clues that use each word, in dictionary form.
	uses map[string]int
	// spelledOut holds the options whose whole label stands in some clue.
	spelledOut map[model.Ref]bool
	// frames gives the words that stand beside the options of each category. Few puzzles need them.
	frames func() map[frame]bool
	// countedFrom is "top" or "bottom" where the story says at which end the places start.
	countedFrom string
	// matches holds what starts at each token of the sentences surveyed, by their first token.
	matches map[*nlp.Token][]mention.Match
	// compassStart has, for "north" and "east", the end of that line at which the story says that the numbers start.
	compassStart map[string]string
	// plan is set where the places lie in several rows.
	plan *floorPlan
	people
}

// category adds to a model.Category what reading needs.
type category struct {
	index  int
	labels [][]nlp.Token
	// heading holds the words of its name, and words all that the text uses for it, in dictionary form.
	heading, words wordSet
	scale          *quantity.Scale
	// names says that its options are the names of people.
	names bool
}

var labelTokens memo.Table[[]nlp.Token]

// tokensOf gives the tokens of a label or a name. They are shared, and must not be changed.
func tokensOf(text string) []nlp.Token {
	return *labelTokens.Get(text, func(text string) []nlp.Token { return slices.Clip(nlp.Tokenize(text, model.Span{End: len(text)})) })
}

// newScene puts the categories of a guess into p, with their scales.
func newScene(p *model.Puzzle, doc *nlp.Document, guess discover.Guess) *scene {
	s := &scene{puzzle: p, listed: len(doc.Lists) > 0, theme: make(map[string]bool, 56), uses: make(map[string]int, 56), spelledOut: make(map[model.Ref]bool, 28)}
	p.Categories = slices.Clone(guess.Categories)
	s.size = p.Size()
	if len(doc.Clues) > 0 {
		s.cluesStart = doc.Clues[0].Span.Start
	}
	s.cased = strings.ContainsFunc(doc.Text, unicode.IsLower) && strings.ContainsFunc(doc.Text, unicode.IsUpper)
	var known []mention.Category
	for c := range p.Categories {
		known = append(known, s.addCategory(c, doc, guess))
	}
	s.matcher = mention.NewMatcher(known)
	for _, passage := range slices.Concat(doc.Story, doc.Questions) {
		words := plainWords(passage.Tokens)
		s.countedFrom = cmp.Or(s.countedFrom, countedFrom(words))
		s.noteCompass(words)
		if len(doc.Clues) > 0 || !s.mentionsOption(passage.Tokens) {
			addWords(s.theme, words)
			for i := 1; i < len(words); i++ {
				s.aboutLoss = s.aboutLoss || lossWords.Has(root(words[i])) || words[i-1] == "left" && (words[i] == "a" || words[i] == "something" || words[i] == "behind")
				if words[i-1] == "last" || words[i-1] == "each" || words[i-1] == "first" && i > 1 && (words[i-2] == "its" || words[i-2] == "their") {
					s.theme[words[i-1]+" "+words[i]] = true
				}
				if j := slices.Index(words[max(i-5, 0):i], "each"); j >= 0 && (words[i-1] == "a" || words[i-1] == "an" || words[i-1] == "different" || words[i-1] == "new") {
					// "Each ordered a smoothie" makes a smoothie something to have.
					s.theme["own "+words[i]] = true
				}
				// "Four women" makes "the women" all of them.
				if q, n := quantity.Read(words[i-1 : i]); n > 0 && int(q.Value) == s.size {
					s.theme["all "+words[i]] = true
					if i+1 < len(words) && !isPlural(words[i]) && isPlural(words[i+1]) {
						s.theme["counted "+words[i+1]] = true
					}
				}
			}
		}
	}
	s.findPeople(doc, guess)
	s.findPlan(doc)
	return s
}

const lossWords = wordlist.List("lose lost miss missing forget forgotten break broken damage damaged mislay misplace steal stolen misspell stumble eliminate mistake error mishap ruin spoil kill")

func addWords(set map[string]bool, words []string) {
	for _, word := range words {
		for _, form := range *wordForms.Get(word, dictionaryForms) {
			set[form] = true
		}
	}
}

// wordSet is a few words, each with its dictionary forms.
type wordSet []string

func (s wordSet) has(word string) bool { return slices.Contains(s, word) }

func (s *wordSet) add(words []string) {
	for _, word := range words {
		forms := *wordForms.Get(word, dictionaryForms)
		if len(*s) == 0 {
			*s = slices.Clip(forms)
			continue
		}
		for _, form := range forms {
			if !s.has(form) {
				*s = append(*s, form)
			}
		}
	}
}

var wordForms memo.Table[[]string]

// dictionaryForms gives a word with each of its dictionary forms.
func dictionaryForms(word string) []string {
	forms := []string{word}
	_, verb := findForm(word)
	for _, form := range []string{root(word), singular(word), verb} {
		if form != "" && !slices.Contains(forms, form) {
			forms = append(forms, form)
		}
	}
	return forms
}

func (s *scene) addCategory(index int, doc *nlp.Document, guess discover.Guess) mention.Category {
	made := &s.puzzle.Categories[index]
	made.Options = slices.Clone(made.Options)
	c := &category{index: index}
	name := plainWords(tokensOf(made.Name))
	heading := name
	for _, list := range doc.Lists {
		if list.Name == made.Name {
			heading = append(slices.Clone(name), plainWords(list.Heading.Tokens)...)
		}
	}
	s.countedFrom = cmp.Or(s.countedFrom, countedFrom(heading))
	c.heading.add(name)
	c.words.add(heading)
	addWords(s.theme, heading)
	if index < len(guess.Words) {
		c.words.add(guess.Words[index])
	}
	known := mention.Category{Heading: name, Aliases: map[int][][]nlp.Token{}}
	labels := make([][]string, 0, len(made.Options))
	c.labels = make([][]nlp.Token, 0, len(made.Options))
	for o, option := range made.Options {
		c.labels = append(c.labels, tokensOf(option.Label))
		labels = append(labels, plainWords(c.labels[o]))
		for _, alias := range guess.Aliases[model.Ref{Category: index, Option: o}] {
			known.Aliases[o] = append(known.Aliases[o], tokensOf(alias))
		}
	}
	if scale, ok := scaleOf(made, heading, labels); ok {
		c.scale = &scale
		c.words.add(append(slices.Clone(scale.Affixes), scale.Unit))
		made.Ordered, made.Unit = true, scale.Unit
		for o := range made.Options {
			made.Options[o].Value = scale.Values[o]
		}
	}
	known.Labels, known.Scale = c.labels, c.scale
	s.categories = append(s.categories, c)
	return known
}

// addHidden adds a category that only serves the reasoning. No words mention its options.
func (s *scene) addHidden(made model.Category, scale *quantity.Scale) *category {
	made.Hidden, made.Guessed = true, true
	c := &category{index: len(s.categories), scale: scale, labels: make([][]nlp.Token, len(made.Options))}
	s.puzzle.Categories, s.categories = append(s.puzzle.Categories, made), append(s.categories, c)
	return c
}

// survey notes how the clues use their words.
func (s *scene) survey(sentences [][]nlp.Token) {
	framed := make([]framedMention, 0, 3*len(sentences))
	s.findTies(sentences)
	s.matches = make(map[*nlp.Token][]mention.Match, len(sentences))
	for _, tokens := range sentences {
		words, matches := plainWords(tokens), make([]mention.Match, len(tokens))
		for i := range matches {
			matches[i] = s.matcher.At(tokens[i:], words[i:])
		}
		if len(tokens) > 0 {
			s.matches[&tokens[0]] = matches
		}
		for i := 0; i < len(words); i++ {
			match := matches[i]
			if match.Length == 0 || match.Way > mention.Valued {
				s.uses[words[i]]++
				continue
			}
			if len(match.Options) == 1 {
				s.spelledOut[match.Options[0]] = true
				framed = append(framed, framedMention{match.Options[0].Category, words, i, i + match.Length})
			}
			s.noteTitle(tokens, i, match)
			i += match.Length - 1
		}
	}
	s.frames = sync.OnceValue(func() map[frame]bool {
		frames := map[frame]bool{}
		for _, m := range framed {
			for _, word := range framesOf(m.words, m.from, m.to) {
				frames[frame{m.category, word}] = true
			}
		}
		return frames
	})
}

// frame is a word beside an option of a category, as framesOf marks it.
type frame struct {
	category int
	word     string
}

// framedMention is an option's place among the words of its sentence.
type framedMention struct {
	category int
	words    []string
	from, to int
}

// framesOf gives the words before and after a mention, marked by side.
func framesOf(words []string, from, to int) []string {
	before, after := "", ""
	for i := from - 1; i >= 0 && before == ""; i-- {
		if word := words[i]; word != "a" && word != "an" && (word != "the" || i == 0) {
			before = word
		}
	}
	if haveForms.Has(before) || strings.HasPrefix(before, "own") && before != "owner" {
		before = "has"
	}
	if to < len(words) {
		after = words[to]
	}
	return []string{before + "<", ">" + after}
}

func (s *scene) mentionsOption(tokens []nlp.Token) bool {
	words := plainWords(tokens)
	for i := range tokens {
		if match := s.matcher.At(tokens[i:], words[i:]); match.Length > 0 && match.Way == mention.Whole {
			return true
		}
	}
	return false
}

// themed reports whether the story or a heading uses a word.
func (s *scene) themed(word string) bool {
	_, verb := formOf(word)
	return s.theme[word] || s.theme[root(word)] || verb != "" && s.theme[verb]
}

// repeated reports whether the clues use a word too often for it to name one option.
func (s *scene) repeated(word string) bool { return s.listed && s.uses[word] > 3 }

func (s *scene) some(test func(*category) bool) bool { return slices.ContainsFunc(s.categories, test) }

func (s *scene) hidden(c *category) bool {
	return s.puzzle.Categories[c.index].Hidden && !s.puzzle.Categories[c.index].Position
}

func (s *scene) inHeading(word string) bool {
	return s.some(func(c *category) bool { return c.heading.has(word) })
}

func (s *scene) namesUnordered(word string) bool {
	return s.some(func(c *category) bool { return c.heading.has(word) && c.scale == nil })
}

// describes reports whether the text uses a word for the category of one of the options.
func (s *scene) describes(word string, options []model.Ref) bool {
	return slices.ContainsFunc(options, func(option model.Ref) bool {
		c := s.categories[option.Category]
		return c.words.has(singular(word)) || c.scale != nil && c.scale.Dimension == quantity.Place && placeNouns.Has(word)
	})
}

// unlisted reports whether a word looks like an option that no category has:
// a name, or a colour in a puzzle with colours.
func (s *scene) unlisted(token nlp.Token, first bool) bool {
	if s.themed(token.Word) || mention.IsTitle(token.Word) || !token.IsWord() {
		return false
	}
	if strings.HasSuffix(token.Word, "days") && lexicon.Kinds(singular(token.Word))&lexicon.Weekday != 0 && !s.hasForm(quantity.Weekday) {
		// "dine together on Fridays" tells of a habit.
		return false
	}
	if s.cased && token.IsCapitalized() && (!first || lexicon.Classes(token.Word) == 0 || lexicon.UsualKinds(token.Word)&lexicon.Proper != 0) {
		return true
	}
	const telling = lexicon.Colour | lexicon.Animal | lexicon.Drink | lexicon.Food | lexicon.Sport | lexicon.Job | lexicon.Instrument
	kinds := lexicon.UsualKinds(token.Word) & telling
	return kinds != 0 && !personNouns.Has(singular(token.Word)) && s.some(func(c *category) bool { return c.mostly(kinds) })
}

// mostly reports whether most options are words of one of the kinds.
func (c *category) mostly(kinds lexicon.Kind) bool {
	n, named := 0, 0
	for _, label := range c.labels {
		if len(label) == 0 {
			continue
		}
		named++
		if lexicon.Kinds(label[len(label)-1].Word)&kinds != 0 || kinds == lexicon.FirstName && lexicon.SexOfName(label[0].Word) != lexicon.Unknown {
			n++
		}
	}
	return 2*n > named
}
