// Package discover finds the categories of a puzzle: in its lists, then in the
// enumerations and ranges of its story, then in the words of its clues.
//
// For the last, each run of nouns and adjectives is a sighting. The sightings
// of one thing make a candidate. Cues, each with a fitted weight, give a
// candidate its merit as an option and two candidates their affinity. The
// candidates are sorted into clusters no larger than the puzzle. A cluster
// becomes a group, and a group a category.
//
// The stages, each with its files:
//
//	lists          listed, mentions, synonyms
//	words          sentence, tag, verbs
//	the story      stretch, enumeration, size, declared, ranges, naming, agenda
//	sightings      slot, sighting, amounts, heads, frame, governor, kin, compounds
//	candidates     candidate, traits, shape, cue, merit
//	clusters       affinity, cluster, rivals
//	categories     gathered, events, calendar, doubts, order, places, plan, group
package discover

import (
	"context"
	"fmt"
	"slices"

	"github.com/nlsolve/nlsolve/internal/lexicon"
	"github.com/nlsolve/nlsolve/internal/plan"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

const (
	mostGuesses = 24
	// mostTokens and longestSentence bound the text that is searched for options that no list gives.
	mostTokens, longestSentence = 5000, 250
)

// finder holds what is known of one text.
type finder struct {
	*nlp.Document
	// ctx is that of the call to Categories.
	ctx       context.Context
	sentences []*sentence
	// groups are those that the text lists or declares.
	groups []*group
	// size is the number of entities, or 0 while it is unknown, and entity is the noun for one.
	size   int
	entity string
	// sex is that of all the entities, if the text gives them one.
	sex lexicon.Sex
	// couples says that each entity is a man and a woman, and asksSurnames that the story speaks of last names.
	couples, asksSurnames bool
	agenda                agenda
	// settingNouns are the nouns of the setting that several candidates are sorts of.
	settingNouns []string
	// synonyms has an assumption for each word that is taken to name an option.
	synonyms []string
	// refusal is the reason for making no guess, once one is known.
	refusal *model.Problem
}

// Categories returns rival guesses at a puzzle's categories, the likeliest
// first, or else the reasons why there is none. It gives neither once ctx is done.
func Categories(ctx context.Context, doc *nlp.Document) ([]Guess, []model.Problem) {
	f, problems := newFinder(ctx, doc)
	if len(problems) > 0 {
		return nil, problems
	}
	var guesses []Guess
	if f.isSearchable() && (len(f.groups) == 0 || f.leavesOptionsOut()) {
		guesses = f.search()
	} else if len(f.groups) > 0 {
		f.addFollowingNouns()
		f.findSynonyms()
		guesses = f.guesses(reading{}, f.size)
	}
	if ctx.Err() != nil {
		return nil, nil
	}
	if len(guesses) == 0 {
		return nil, []model.Problem{f.noPuzzle()}
	}
	return guesses[:min(len(guesses), mostGuesses)], nil
}

// isSearchable reports whether the text is short enough to search, and notes the sentence that makes it too long.
func (f *finder) isSearchable() bool {
	tokens := 0
	for _, s := range f.sentences {
		if tokens += len(s.phrase); tokens > mostTokens || len(s.phrase) > longestSentence {
			message := fmt.Sprintf("too long to search for options: the limit is %d words and marks, and %d in a sentence", mostTokens, longestSentence)
			problem := f.problem(s.phrase[:1].span(), message, listAdvice)
			f.refusal = &problem
			return false
		}
	}
	return true
}

// newFinder reads the lists.
func newFinder(ctx context.Context, doc *nlp.Document) (f *finder, problems []model.Problem) {
	f = &finder{Document: doc, ctx: ctx, sentences: splitSentences(doc)}
	if f.groups, problems = f.listedGroups(); len(f.groups) > 0 {
		f.size = len(f.groups[0].options)
		f.markMentions()
	}
	f.markOrderWords()
	return f, problems
}

// readDeclarations takes the size and the categories that the story gives.
func (f *finder) readDeclarations() []*enumeration {
	f.tagAll()
	f.readStory()
	enumerations := f.enumerations()
	f.chooseSize(enumerations)
	if f.size > 0 {
		f.declaredGroups(enumerations)
		f.markMentions()
		f.addFollowingNouns()
		f.promoteFacts()
		f.findSynonyms()
	}
	f.agenda = f.readAgenda()
	return enumerations
}

// search looks beyond the lists.
func (f *finder) search() []Guess {
	enumerations := f.readDeclarations()
	if f.ctx.Err() != nil {
		return nil
	}
	if f.size == 0 {
		return f.guessSize(enumerations)
	}
	s := f.newSorter(enumerations)
	var guesses []Guess
	for _, r := range f.gather(s) {
		guesses = append(guesses, f.guesses(r, f.size)...)
	}
	return guesses
}

func (f *finder) newSorter(enumerations []*enumeration) *sorter {
	f.settingNouns = nil
	candidates := f.candidates(enumerations)
	return &sorter{ctx: f.ctx, candidates: candidates, affinity: f.affinities(candidates), size: f.size, exact: true, wanted: f.wanted(), capped: f.agenda.whole}
}

// promoteFacts treats as a clue each sentence of the story that says something of a known option.
func (f *finder) promoteFacts() {
	for _, s := range f.sentences {
		if s.part == inStory && !s.setting && !slices.ContainsFunc(s.phrase, func(t Token) bool { return t.declares }) &&
			slices.ContainsFunc(s.phrase, func(t Token) bool {
				// "a second pitcher of water" names no place.
				return t.names != nil && !t.inPart && (ordinal(t.Word) == 0 || s.word(s.index(t)-1) != "a")
			}) {
			s.part = inClue
		}
	}
}

// readStory notes what the text says of its entities as a whole.
func (f *finder) readStory() {
	sexes := map[lexicon.Sex]bool{}
	for _, s := range f.sentences {
		s.setting = s.describesSetting()
		if s.has("boys") && s.has("girls") {
			sexes[lexicon.Male], sexes[lexicon.Female] = true, true
		}
		// "A couple of" counts no couples.
		pairs := s.has("couples") || s.has("couple wives husbands") && !s.has("a of")
		f.couples = f.couples || pairs || (s.setting || s.part != inClue) && s.has("wife husband married girlfriend boyfriend")
		for i, t := range s.phrase {
			f.asksSurnames = f.asksSurnames || stem(t.Word) == "surname" || t.Word == "full" && s.word(i-1) == "in" || t.tag == title && s.part == inClue ||
				stem(t.Word) == "name" && wordlist.List("last full whole family").Has(s.word(i-1))
			if t.tag == content && anybody.Has(t.Word) || t.tag == title {
				sexes[lexicon.SexOfWord(t.Word)] = true
			}
		}
	}
	if sexes[lexicon.Male] != sexes[lexicon.Female] {
		if f.sex = lexicon.Female; sexes[lexicon.Male] {
			f.sex = lexicon.Male
		}
	}
}

// guessSize takes the smallest size that the named options allow, and then one more.
func (f *finder) guessSize(enumerations []*enumeration) []Guess {
	_, most := f.naturalSizes(enumerations)
	if f.size = max(most, f.highestPlace()); f.size < 2 {
		return nil
	}
	s := f.newSorter(enumerations)
	var guesses []Guess
	for _, r := range f.gather(s) {
		for size := f.size; size <= f.size+1; size++ {
			for _, guess := range f.guesses(r, size) {
				guess.SizeGuessed = true
				guess.Assumptions = append([]string{sizeAssumption(guess, f.size)}, guess.Assumptions...)
				guesses = append(guesses, guess)
			}
		}
	}
	return guesses
}

func sizeAssumption(guess Guess, smallest int) string {
	c := guess.Categories[0]
	spell := func(n int) string { return cardinals.Nth(n) }
	if len(c.Options) > smallest {
		return fmt.Sprintf("There are %s %s: %s cannot satisfy the clues.", spell(len(c.Options)), c.Name, spell(smallest))
	}
	return fmt.Sprintf("There are %s %s: the text gives no number, and names no more.", spell(smallest), c.Name)
}

// guesses joins a reading to the listed and declared groups, with and without places as the text allows.
func (f *finder) guesses(r reading, size int) []Guess {
	groups := slices.Concat(f.groups, r.groups)
	if len(groups) == 0 {
		return nil
	}
	if len(f.Lists) == 0 {
		slices.SortStableFunc(groups, func(a, b *group) int { return a.column() - b.column() })
	}
	o := f.readOrder(size, r.named)
	if rows := plan.Find(f.Document, size); rows != nil {
		groups = withPlan(groups, rows, o)
	} else if o.grid != nil && !o.round && o.sides > 0 && o.stack > 0 {
		problem := f.problem(o.grid.span(), "the places are in more than one row, and cannot be worked out from the text",
			`Give the rows, as in "Boxes 1 to 3 are on the top row, and 4 to 6 on the bottom row."`)
		f.refusal = &problem
		return nil
	}
	var guesses []Guess
	for _, placed := range withPlaces(groups, size, o) {
		if len(placed) > 1 {
			guess := newGuess(placed, size)
			guess.Declared, guess.Unsure, guess.Handicap = f.declarations(r.named), r.unsure, r.handicap
			guess.Assumptions = append(guess.Assumptions, f.synonyms...)
			guess.Shaky = r.shaky
			guesses = append(guesses, guess)
		}
	}
	return guesses
}

// column puts places first, then people, and scales last.
func (g *group) column() int {
	switch {
	case g.position:
		return 0
	case g.people && g.name != "last names":
		return 1
	case g.people:
		return 2
	case g.isScale():
		return 4
	}
	return 3
}

func (f *finder) noPuzzle() model.Problem {
	switch {
	case f.refusal != nil:
		return *f.refusal
	case len(f.Lists) == 1:
		return f.problem(spanOf(f.Lists[0]), fmt.Sprintf("%q is the only list, and the clues give nothing to match it with", f.groups[0].name), listAdvice)
	case len(f.sentences) == 0:
		return f.problem(model.Span{}, "there is no puzzle here: no lists of options, and no clues", listAdvice)
	}
	return f.problem(f.sentences[0].span(), "cannot find a puzzle here: no two sets of options to match are listed or named", listAdvice)
}

func (f *finder) problem(span model.Span, message, suggestion string) model.Problem {
	problem := model.NewProblem(f.Text, span, message)
	problem.Suggestion = suggestion
	return problem
}
