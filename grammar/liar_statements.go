package grammar

import (
	"slices"
	"strconv"

	"github.com/nlsolve/nlsolve/internal/speech"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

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
		truth := model.Category{
			Name: "statement " + strconv.Itoa(slices.Index(q.sayings, u)+1), Kind: model.Variable, Hidden: true,
			Options: []model.Option{{Label: "true"}, {Label: "false"}},
		}
		if q.grid != nil {
			// The grammar of grids drops any category that its scene does not know.
			q.grid.addHidden(truth, nil)
		} else {
			q.puzzle.Categories = append(q.puzzle.Categories, truth)
		}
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
	m := &meaning{scene: &scene{puzzle: h.puzzle, size: len(h.cast)}, scratch: new(scratch), discourse: discourse{hearing: &h}}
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
	} else if u.isReported() {
		h.him = u.who
	}
	if i := slices.Index(q.sayings, u); i > 0 && q.sayings[i-1].who == u.who {
		if named := q.namedIn(q.label(q.sayings[i-1].Tokens)); len(named) == 1 && h.him < 0 {
			h.him = named[0]
		}
	}
	r := h.hear(q.echoed(u))
	if r.fault != nil && q.grid != nil {
		return q.readOfGrid(u)
	}
	return r
}

// isReported holds where only a space parts the statement from "Ann says that".
func (u *utterance) isReported() bool {
	n := len(u.Frame)
	return n > 0 && u.Frame[n-1].IsWord() && u.Frame[n-1].Span.End+1 == u.Tokens[0].Span.Start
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

// wordsOf gives a statement's text without the "said Ann" that may interrupt it.
func (q *inquiry) wordsOf(u *utterance) string {
	i := slices.IndexFunc(u.Tokens, func(t nlp.Token) bool { return len(u.Frame) > 0 && t.Span.Start > u.Frame[0].Span.Start })
	if i <= 0 {
		return q.textOf(u.Tokens)
	}
	return q.textOf(u.Tokens[:i]) + " " + q.textOf(u.Tokens[i:])
}

func (q *inquiry) addSayings() {
	for i, u := range q.sayings {
		r, text := u.reading, q.wordsOf(u)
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
