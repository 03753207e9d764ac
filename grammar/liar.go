package grammar

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/internal/memo"
	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// inquiry is a liar puzzle as it is being read. Its first category is the cast.
type inquiry struct {
	ctx    context.Context
	doc    *nlp.Document
	script *speech.Script
	puzzle *model.Puzzle
	// tables are the vocabularies in force.
	tables [][]entry

	cast    []speech.Name
	aliases []alias
	// vessel is the noun for a cast of things that hold something: "casket".
	vessel string
	// crowd holds the nouns by which the story calls any of the cast: "gnome".
	crowd map[string]bool

	// These are indexes of categories, or 0 for one that the puzzle lacks: knight
	// or knave, awake or asleep, tiger or treasure, guilty or innocent, and today.
	kinds, moods, contents, guilt, day int
	// prize says that one thing is hidden, and that all else is empty.
	prize bool
	terms []term
	deed  deed
	rules []truthRule
	// usual holds the rules of a well-known family, for a text that gives none.
	usual []string
	// grid is set when the statements are about a grid.
	grid *draft

	sayings []*utterance
}

// truthSignals are the words without one of which a text is no liar puzzle.
const truthSignals = wordlist.List(`lie lies lied lying liar liars truth truths truthful truthfully true false untrue falsehood falsehoods fib fibs honest
	truly honestly falsely untruthful untruth untruths dishonest fibbed fibbing fibber fibbers truthteller truthtellers
	correct knave knaves guilty innocent diurnal nocturnal unicorn bellini cellini tiger accomplice`)

// readLiars reads a puzzle in which statements may be false. It gives nil for any other text.
func readLiars(ctx context.Context, doc *nlp.Document) (*model.Puzzle, error) {
	if len(doc.Text) > maxLiarBytes || !signalsLiars(doc.Text) {
		return nil, nil
	}
	q := &inquiry{ctx: ctx, doc: doc, script: speech.Divide(doc), tables: [][]entry{claimWords}, crowd: map[string]bool{}}
	q.puzzle = &model.Puzzle{Title: doc.Title, Text: doc.Text, Family: "liars", Categories: []model.Category{{Name: "speakers", Kind: model.OneToOne}}}
	if !q.concernsLiars() {
		return nil, nil
	}
	q.findCast()
	q.findStates()
	if len(q.cast) > model.MaxOptions {
		return nil, &model.LimitError{What: "options in a category", Limit: model.MaxOptions}
	}
	if len(q.cast) == 0 {
		q.puzzle.Categories = nil
		q.problem(&fault{spanOf(q.script.Lines[0].Tokens), "cannot tell who the statements are by, or about", `Give each its speaker: Ann says, "Bob is a knave."`})
		return q.puzzle, nil
	}
	q.takeSayings()
	q.splitPairs()
	story := q.readRules()
	for _, u := range q.sayings {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		u.reading, u.read = q.readSaying(u), true
	}
	q.readStory(story)
	q.addSayings()
	q.ask()
	q.finish()
	if len(q.puzzle.Categories) > model.MaxCategories {
		return nil, &model.LimitError{What: "categories", Limit: model.MaxCategories}
	}
	return q.puzzle, nil
}

// maxLiarBytes is far more than 64 speakers need, and bounds the time that reading takes.
const maxLiarBytes = 1 << 16

// concernsLiars looks for speakers and talk of lying, for a count of true statements, or for evidence of guilt.
func (q *inquiry) concernsLiars() bool {
	said, verdicts, suspects, falsity := 0, 0, 0, false
	speakers := map[string]bool{}
	for _, line := range q.script.Lines {
		symbols := q.label(line.Tokens)
		if line.Kind != speech.Question && countsVerdicts(symbols) {
			return true
		}
		if line.Kind == speech.Said {
			said++
			speakers[line.Speaker.Label] = true
		}
		falsity = falsity || speaksOfFalsity(line, symbols)
		for _, s := range symbols {
			if isAmong(s.last(), "guilty innocent accomplice") {
				verdicts++
			} else if singular(s.last()) == "suspect" {
				suspects = 1
			}
		}
	}
	if len(q.doc.Lists) < 2 {
		// One stray "false" in the story does not make speeches of a dozen numbered clues.
		return said > 0 && falsity && 8*said > len(q.doc.Clues) || verdicts > 1 && verdicts+suspects > 2
	}
	// A grid is a liar puzzle only if most of its clues are speeches.
	return falsity && 2*said > len(q.doc.Clues) && len(speakers) > 1
}

// countsVerdicts holds for "only one statement is true" and "one truth and one lie".
func countsVerdicts(symbols []*symbol) bool {
	return containsSense(symbols, kVerdict, "mixed") || contains(symbols, kSaying) && numbersVerdict(symbols)
}

func numbersVerdict(symbols []*symbol) bool {
	number := slices.IndexFunc(symbols, countsSome)
	return number >= 0 && slices.ContainsFunc(symbols[number:], isFirmVerdict)
}

// speaksOfFalsity tells "Bob lies" and "the sign is true" from a grid's "all the clues are true".
func speaksOfFalsity(line speech.Line, symbols []*symbol) bool {
	names := func(list string) bool {
		return slices.ContainsFunc(symbols, func(s *symbol) bool { return isAmong(singular(s.last()), list) })
	}
	switch {
	case slices.ContainsFunc(line.Frame, func(t nlp.Token) bool { return t.Word == "unicorn" }),
		line.Kind == speech.Said && names("knight knave diurnal nocturnal bellini cellini"):
		return true
	case !slices.ContainsFunc(symbols, isFirmVerdict):
		return false
	case line.Kind == speech.Said, line.Kind == speech.Question,
		numbersVerdict(symbols), names("inscription sign label plaque engraving"):
		return true
	}
	onlyTrue := !slices.ContainsFunc(symbols, func(s *symbol) bool { return isFirmVerdict(s) && s.sense != "true" })
	return line.Kind == speech.Narration && !(onlyTrue && contains(symbols, kTally))
}

func (q *inquiry) states(c int) []model.Ref {
	refs := make([]model.Ref, len(q.puzzle.Categories[c].Options))
	for o := range refs {
		refs[o] = model.Ref{Category: c, Option: o}
	}
	return refs
}

func (q *inquiry) isContent(s *symbol) bool {
	return s.is(kState) && s.match.Options[0].Category == q.contents
}

func (q *inquiry) everyone() []entity {
	all := make([]entity, len(q.cast))
	for who := range all {
		all[who] = entity{ref: model.Ref{Option: who}}
	}
	return all
}

func (q *inquiry) assume(note string) {
	if !slices.Contains(q.puzzle.Assumptions, note) {
		q.puzzle.Assumptions = append(q.puzzle.Assumptions, note)
	}
}

func (q *inquiry) problem(f *fault) {
	problem := model.NewProblem(q.doc.Text, f.span, f.message)
	problem.Suggestion = f.suggestion
	q.puzzle.Problems = append(q.puzzle.Problems, problem)
}

// finish numbers the clues in the order of the text, and names the family.
func (q *inquiry) finish() {
	p := q.puzzle
	slices.SortStableFunc(p.Clues, func(a, b model.Clue) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	slices.SortFunc(p.PassedOver, func(a, b model.Span) int { return cmp.Compare(a.Start, b.Start) })
	counts := map[bool]int{}
	for i := range p.Clues {
		clue := &p.Clues[i]
		story := len(q.sayings) > 0 && !slices.ContainsFunc(q.sayings, func(u *utterance) bool { return spanOf(u.Tokens) == clue.Span })
		counts[story]++
		if clue.Label = strconv.Itoa(counts[story]); story {
			clue.Label = "story " + clue.Label
		}
	}
	switch {
	case q.day > 0 && len(q.rules) > 0:
		p.Family = "lion-unicorn"
	case q.moods > 0:
		p.Family = "dreams"
	case q.prize:
		p.Family = "caskets"
	case q.contents > 0:
		p.Family = "tigers"
	case q.kinds > 0:
		p.Family = "knights"
	case q.guilt > 0 && len(q.sayings) == 0:
		p.Family = "craig"
	}
}

// signalsLiars reports whether a text has a word about truth or lies.
func signalsLiars(text string) bool {
	before := ""
	for start, end := 0, 0; start < len(text); start = end {
		word := ""
		if word, end = nextWord(text, start); len(word) > 2 && truthSignals.Has(word) || (word == "right" || word == "wrong" || word == "mistaken") && beForms.Has(before) {
			return true
		}
		before = word
	}
	return false
}

// nextWord gives the next run of letters in lower case, and where it ends.
func nextWord(text string, start int) (word string, end int) {
	small := true
	for end = start; end < len(text); {
		if text[end]-'a' < 26 {
			end++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[end:])
		if unicode.IsLetter(r) {
			small = false
		} else if start == end {
			start += size
		} else {
			break
		}
		end += size
	}
	if small {
		return text[start:end], end
	}
	return *lowered.Get(text[start:end], strings.ToLower), end
}

var lowered memo.Table[string]
