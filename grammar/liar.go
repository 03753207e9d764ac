package grammar

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// inquiry is a liar puzzle as it is being read. Its first category is the cast.
type inquiry struct {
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

// utterance is one statement, which may be false.
type utterance struct {
	speech.Line
	// who is the speaker's place in the cast, or -1.
	who  int
	read bool
	reading
	// truth is a hidden category for whether it is true, or 0 if none was needed.
	truth int
}

// truthSignals are the words without one of which a text is no liar puzzle.
var truthSignals = wordSet(`lie lies lied lying liar liars truth truths truthful truthfully true false untrue falsehood falsehoods fib fibs honest
	correct knave knaves guilty innocent diurnal nocturnal unicorn bellini cellini tiger accomplice`)

// readLiars reads a puzzle in which statements may be false. It gives nil for any other text.
func readLiars(ctx context.Context, doc *nlp.Document) (*model.Puzzle, error) {
	signalled := false
	for word := range strings.FieldsFuncSeq(doc.Text, func(r rune) bool { return !unicode.IsLetter(r) }) {
		signalled = signalled || truthSignals[strings.ToLower(word)]
	}
	if !signalled || len(doc.Text) > maxLiarBytes {
		return nil, nil
	}
	q := &inquiry{doc: doc, script: speech.Divide(doc), tables: [][]entry{claimWords}, crowd: map[string]bool{}}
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
	said, guilt, falsity, counted := 0, 0, false, false
	for _, line := range q.script.Lines {
		if line.Kind == speech.Said {
			said++
		}
		symbols := q.label(line.Tokens)
		for i, s := range symbols {
			word := s.last()
			if word == "guilty" || word == "innocent" || word == "accomplice" {
				guilt += 2
			} else if guilt%2 == 0 && singular(word) == "suspect" {
				guilt++
			}
			falsity = falsity || s.is(kVerdict) && s.sense != "free" && s.sense != "reverse" && (s.sense != "true" || line.Kind != speech.Narration || !contains(symbols, kTally)) && line.Kind != speech.Item ||
				line.Kind == speech.Said && usualSignals[singular(word)]
			if s.is(kVerdict) && s.sense != "free" && s.sense != "reverse" && line.Kind != speech.Question {
				some := slices.ContainsFunc(symbols[:i], func(t *symbol) bool { return t.is(kTally) && t.sense != "all" })
				counted = counted || some && contains(symbols, kSaying) || s.sense == "mixed"
				falsity = falsity || some || slices.ContainsFunc(symbols, func(t *symbol) bool { return inscribed[singular(t.last())] })
			}
		}
		falsity = falsity || slices.ContainsFunc(line.Frame, func(t nlp.Token) bool { return t.Word == "unicorn" })
	}
	return said > 0 && falsity && (len(q.doc.Lists) < 2 || 2*said > len(q.doc.Clues)) || counted || guilt > 4 && len(q.doc.Lists) < 2
}

var (
	usualSignals = wordSet("knight knave diurnal nocturnal bellini cellini")
	inscribed    = wordSet("inscription sign label plaque engraving")
)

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

func (q *inquiry) saidBy(who int) []*utterance {
	return slices.DeleteFunc(slices.Clone(q.sayings), func(u *utterance) bool { return u.who != who })
}

// before gives the last thing that each of the n speakers before said, or nil if there are not so many.
func (q *inquiry) before(own *utterance, n int) []*utterance {
	var said []*utterance
	for _, u := range slices.Backward(q.sayings[:slices.Index(q.sayings, own)]) {
		if u.who != own.who && (len(said) == 0 || said[len(said)-1].who != u.who) {
			if said = append(said, u); len(said) == n {
				return said
			}
		}
	}
	return nil
}

// speakerOf takes a statement to its speaker.
func (q *inquiry) speakerOf(x entity) entity {
	if x.ref.Category == statements && q.sayings[x.ref.Option].who >= 0 {
		return entity{ref: model.Ref{Option: q.sayings[x.ref.Option].who}}
	}
	return x
}

// truthOf says that a statement is true. Where its claim cannot stand for that,
// as when two statements speak of each other, it gets an unknown of its own.
func (q *inquiry) truthOf(u *utterance, quoted bool) model.Formula {
	const maxCopied = 40
	switch {
	case u.who >= 0 && q.decided(u.who):
		return q.bound(u.who, "true", nil)
	case u.truth == 0 && u.read && u.fault == nil && (!quoted || formulaSize(u.formula) < maxCopied):
		return u.formula
	case u.truth == 0:
		u.truth = len(q.puzzle.Categories)
		q.puzzle.Categories = append(q.puzzle.Categories, model.Category{
			Name: "statement " + strconv.Itoa(slices.Index(q.sayings, u)+1), Kind: model.Variable, Hidden: true,
			Options: []model.Option{{Label: "true"}, {Label: "false"}},
		})
	}
	return model.Is(model.Whole, model.Ref{Category: u.truth})
}

func formulaSize(f model.Formula) int {
	size := 1
	for _, arg := range f.Args {
		size += formulaSize(arg)
	}
	return size
}

// takeSayings lists the statements. Items are among them only where nobody speaks and the story counts the true ones.
func (q *inquiry) takeSayings() {
	for _, line := range q.script.Lines {
		if line.Kind == speech.Said && !q.isChatter(line.Tokens) || line.Kind == speech.Item {
			q.sayings = append(q.sayings, &utterance{Line: line, who: q.find(line.Speaker)})
		}
	}
}

// hear reads the labels of one sentence.
func (h hearing) hear(labels []*symbol) reading {
	m := &meaning{scene: &scene{puzzle: h.puzzle, size: len(h.cast)}, discourse: discourse{hearing: &h}}
	if h.own != nil && h.own.who >= 0 {
		m.speaker = &entity{ref: model.Ref{Option: h.own.who}}
	}
	m.symbols, m.manner = tidy(h.forParser(labels))
	m.inclusive = !m.mannered("exclusive")
	whole := &symbol{tokens: slices.Concat(labels[0].tokens, labels[len(labels)-1].tokens)}
	f := model.True()
	if i := slices.IndexFunc(m.symbols, func(s *symbol) bool { return s.is(kNoun, kUnknown) }); i >= 0 {
		m.refuse(m.symbols[i], suggestClaim)
	} else if len(m.symbols) == 0 || len(m.symbols) > maxSymbols/4 {
		m.refuse(whole, suggestClaim)
	} else if result := parse(m.symbols); result.tree == nil {
		m.refuse(m.symbols[result.stuck], suggestClaim)
	} else {
		f = m.sentence(result.tree)
	}
	if m.fault != nil {
		f = model.True()
	}
	return reading{formula: f, fault: m.fault, outcome: m.outcome}
}

func (q *inquiry) readSaying(u *utterance) reading {
	h := hearing{inquiry: q, own: u, him: -1}
	refused := func(span model.Span, message string) reading {
		return reading{formula: model.True(), fault: &fault{span, message, `Say only who speaks: Ann says, "Bob is a knave."`}}
	}
	if u.Kind == speech.Said && u.who < 0 {
		return refused(spanOf(u.Tokens), "cannot tell who says this")
	}
	frame := q.label(u.Frame)
	if s := q.logicInFrame(frame); s != nil {
		return refused(s.span(), "cannot read "+strconv.Quote(oneLine(q.doc.Text[s.span().Start:s.span().End]))+" beside a statement")
	}
	// "He" is the speaker in reported speech, and otherwise the last one named.
	if others := slices.DeleteFunc(q.namedIn(frame), func(who int) bool { return who == u.who }); len(others) == 1 {
		h.him = others[0]
	} else if n := len(u.Frame); n > 0 && u.Frame[n-1].Span.End+1 >= u.Tokens[0].Span.Start && u.Frame[n-1].IsWord() && u.Frame[n-1].Span.End < u.Tokens[0].Span.Start {
		h.him = u.who
	}
	if i := slices.Index(q.sayings, u); i > 0 && q.sayings[i-1].who == u.who {
		if named := q.namedIn(q.label(q.sayings[i-1].Tokens)); len(named) == 1 && h.him < 0 {
			h.him = named[0]
		}
	}
	r := h.hear(q.withoutAddress(q.label(u.Tokens)))
	if r.fault != nil && q.grid != nil {
		return q.readOfGrid(u)
	}
	return r
}

func (q *inquiry) addClue(tokens []nlp.Token, text string, r reading, said *model.Statement) {
	clue := model.Clue{Text: text, Span: spanOf(tokens), Formula: r.formula, Mentions: r.mentions, Constructions: constructionNames(r.used), Statement: said}
	slices.SortFunc(clue.Mentions, func(a, b model.Mention) int { return a.Span.Start - b.Span.Start })
	clue.Mentions = slices.Compact(clue.Mentions)
	if r.fault != nil {
		problem := model.NewProblem(q.doc.Text, r.fault.span, r.fault.message)
		problem.Suggestion = r.fault.suggestion
		clue.Problem, clue.Formula, clue.Statement = &problem, model.True(), nil
	}
	for _, note := range r.notes {
		q.assume(note)
	}
	q.puzzle.Clues = append(q.puzzle.Clues, clue)
}

func (q *inquiry) textOf(tokens []nlp.Token) string {
	span := spanOf(tokens)
	return oneLine(q.doc.Text[span.Start:span.End])
}

func (q *inquiry) addSayings() {
	for i, u := range q.sayings {
		r, text := u.reading, q.textOf(u.Tokens)
		said := &model.Statement{Speaker: "Statement " + strconv.Itoa(i+1), Claim: u.formula, Truthful: model.False(), Lying: model.False()}
		r.formula, r.used = model.True(), append(r.used, cSpeech)
		if u.who >= 0 {
			said.Speaker = q.title(u.who)
			said.Truthful, said.Lying = q.bound(u.who, "true", nil), q.bound(u.who, "false", nil)
			r.formula, text = q.allows(u.who, u.formula), said.Speaker+": "+text
		}
		r.formula = model.And(append(slices.Clone(r.given), r.formula)...)
		if u.truth > 0 {
			r.formula = model.And(r.formula, model.Iff(q.truthOf(u, true), u.formula))
		}
		q.addClue(u.Tokens, text, r, said)
	}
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
