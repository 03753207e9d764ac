package grammar

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/nlsolve/nlsolve/model"
)

// entity is a row, named by one of its options.
type entity struct {
	ref model.Ref
	// bound marks a row that a quantifier runs over, of which nothing may be taken as given.
	bound bool
	// bare marks an option that stands as a value and not as someone: "later than 12:30".
	bare bool
	// sum holds the entities of "Ann and Bob together", and value a number that is no option.
	sum   []entity
	value *symbol
	// op joins the entities of sum, if they are not added.
	op model.TermOp
}

// probe stands for any row. A property applied to it shows what the property is about.
var probe = entity{ref: model.Ref{Category: -2, Option: -2}, bound: true}

// property is something that can be said of an entity.
type property func(entity) model.Formula

func anything(entity) model.Formula { return model.True() }

func both(properties ...property) property {
	all := anything
	for _, p := range slices.Backward(properties) {
		if rest := all; isAnything(rest) {
			all = p
		} else if !isAnything(p) {
			all = func(x entity) model.Formula { return model.And(p(x), rest(x)) }
		}
	}
	return all
}

// isAnything knows the function anything itself, which most phrases start from and both leaves out.
func isAnything(p property) bool {
	return reflect.ValueOf(p).UnsafePointer() == codeOfAnything
}

var codeOfAnything = reflect.ValueOf(anything).UnsafePointer()

func not(p property) property { return func(x entity) model.Formula { return model.Not(p(x)) } }

func constant(f model.Formula) property { return func(entity) model.Formula { return f } }

// fault is the reason why words were not read.
type fault struct {
	span       model.Span
	message    string
	suggestion string
}

// meaning turns the trees of one clue into a formula.
type meaning struct {
	*scene
	choices map[string]int
	scratch *scratch
	// symbols and manner are those of the sentence in hand.
	symbols []*symbol
	manner  []string
	// ranking is the manner that gives a list's order, if any.
	ranking *symbol
	// words are its words, the idle ones too.
	words []string
	fault *fault
	// outright says that the fault is the sentence's and not its labelling's.
	outright bool
	// fragments allows a sentence with no verb.
	fragments bool
	// topic is the subject of the clause in hand.
	topic *phrase
	outcome
	discourse
}

// outcome is all that reading a clue yields besides its formula.
type outcome struct {
	// given is what the clue takes for granted, which holds whatever it goes on to deny.
	given    []model.Formula
	doubts   []doubt
	mentions []model.Mention
	used     []construction
	// scales are the categories whose order the clue relies on.
	scales []int
	// notes are assumptions. unsure are readings that stand only if the puzzle then has one solution.
	notes  []string
	unsure []fault
	passed []model.Span
}

// at returns the symbol at a place, or nil if there is none.
func (m *meaning) at(i at) *symbol {
	if i <= 0 || int(i) > len(m.symbols) {
		return nil
	}
	return m.symbols[i-1]
}

func (m *meaning) sense(i at) string {
	if s := m.at(i); s != nil {
		return s.sense
	}
	return ""
}

func (m *meaning) text(s *symbol) string { return m.spanText(s.span()) }

func (s *scene) spanText(span model.Span) string { return oneLine(s.puzzle.Text[span.Start:span.End]) }

// fail records the first reason why the sentence cannot be read. Reading goes on, to no effect.
func (m *meaning) fail(s *symbol, suggestion, format string, args ...any) {
	if m.fault == nil {
		m.fault = &fault{s.span(), fmt.Sprintf(format, args...), suggestion}
	}
}

func (m *meaning) refuse(s *symbol, suggestion string) {
	m.fail(s, suggestion, "cannot read %q", m.text(s))
}

// refuseOutright refuses words whatever their labels, so that no less likely labelling gets round the reason.
func (m *meaning) refuseOutright(s *symbol, suggestion string) {
	m.outright = m.fault == nil
	m.refuse(s, suggestion)
}

func (m *meaning) use(c construction) {
	if !slices.Contains(m.used, c) {
		if m.used == nil {
			m.used = make([]construction, 0, 4)
		}
		m.used = append(m.used, c)
	}
}

func (m *meaning) assume(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(m.notes, note) {
		m.notes = append(m.notes, note)
	}
}

func (m *meaning) give(f model.Formula) {
	if !f.IsTrue() {
		m.given = append(m.given, f)
	}
}

// withGiven says that some formulas hold, and all that is taken for granted.
func (m *meaning) withGiven(formulas ...model.Formula) model.Formula {
	return model.And(append(append(make([]model.Formula, 0, 6), m.given...), formulas...)...)
}

// apart takes two entities named apart to be different, as the genre does.
func (m *meaning) apart(x, y entity) {
	if x.isRow() && y.isRow() && x.ref != y.ref {
		m.give(model.Not(model.Is(x.ref, y.ref)))
	}
}

func (x entity) isRow() bool { return !x.bound && !x.bare && x.sum == nil && x.value == nil }

// has says that an entity has an option of any kind of category.
func (m *meaning) has(x entity, option model.Ref) model.Formula {
	if m.puzzle.Categories[option.Category].Kind == model.Variable {
		return model.Is(model.Whole, option)
	}
	return model.Is(x.ref, option)
}

// anchorOf finds an option that names the entity of which a property holds.
func (m *meaning) anchorOf(p property) (entity, bool) { return m.anchorIn(p(probe)) }

// anchorIn finds the option that a formula gives to the probe.
func (m *meaning) anchorIn(f model.Formula) (entity, bool) {
	for _, part := range f.Conjuncts() {
		if fact := part.Fact; part.Op == model.OpFact && fact.Value && fact.Entity == probe.ref && m.puzzle.Categories[fact.Attribute.Category].Kind == model.OneToOne {
			return entity{ref: fact.Attribute}, true
		}
	}
	return entity{}, false
}

// rows lists every row, named by the category that makes a property simplest.
func (m *meaning) rows(p property) []entity {
	c := m.categoryAbout(p(probe))
	rows := make([]entity, m.size)
	for o := range rows {
		rows[o] = entity{ref: model.Ref{Category: max(c, 0), Option: o}, bound: true}
	}
	return rows
}

// categoryAbout finds the first one-to-one category in which a formula looks at the probe, or -1.
func (m *meaning) categoryAbout(f model.Formula) int {
	c := -1
	if f.Op == model.OpFact && f.Fact.Entity == probe.ref {
		c = f.Fact.Attribute.Category
	}
	for terms := slices.Clone(f.Terms); len(terms) > 0 && c < 0; terms = append(terms[1:], terms[0].Args...) {
		if terms[0].Entity == probe.ref {
			c = terms[0].Category
		}
	}
	if c >= 0 && m.puzzle.Categories[c].Kind == model.OneToOne {
		return c
	}
	for _, arg := range f.Args {
		if c := m.categoryAbout(arg); c >= 0 {
			return c
		}
	}
	return -1
}

// each applies a property to every row.
func (m *meaning) each(p property) []model.Formula {
	if m.effort += m.size; m.effort > maxEffort {
		m.fail(m.symbols[0], "Split it into shorter sentences.", "the sentence has too many descriptions inside one another")
		return nil
	}
	var formulas []model.Formula
	for _, x := range m.rows(p) {
		formulas = append(formulas, p(x))
	}
	return formulas
}

// maxEffort bounds the rows that the quantifiers of one clue may run over.
const maxEffort = 20000

// exists says that some row has a property.
func (m *meaning) exists(p property) model.Formula {
	if x, ok := m.anchorOf(p); ok {
		x.bound = true
		return p(x)
	}
	return model.Or(m.each(p)...)
}

// mannered reports whether the sentence has a phrase such as "respectively".
func (m *meaning) mannered(sense string) bool { return slices.Contains(m.manner, sense) }

// keepsOrder reports whether the sentence says "in that order", and notes that a rule took that up.
func (m *meaning) keepsOrder() bool {
	if m.mannered("in order") && !m.mannered("ordered") {
		m.manner = append(slices.Clip(m.manner), "ordered")
	}
	return m.mannered("in order")
}

// weight says how a wording's first reading stands to its rivals.
type weight uint8

const (
	// even readings are all tried, and two different single solutions make the puzzle ambiguous.
	even weight = iota
	// likelier has rivals that are tried only if it gives no single solution.
	likelier
	// stronger is a first reading that adds to its rival, and is dropped if it is not needed.
	stronger
)

// doubt is a wording with more than one reading. It has one reading throughout a puzzle.
type doubt struct {
	key    string
	words  string
	weight weight
	// readings says what each reading takes the words to mean, the default first.
	readings []string
}

// choose gives the reading in force for a doubt.
func (m *meaning) choose(d doubt) int {
	if !slices.ContainsFunc(m.doubts, func(known doubt) bool { return known.key == d.key }) {
		m.doubts = append(m.doubts, d)
	}
	return min(m.choices[d.key], len(d.readings)-1)
}

// mentionsProbe reports whether a formula still speaks of the probe, and so of no row in particular.
func mentionsProbe(f model.Formula) bool {
	return slices.ContainsFunc(f.Terms, measuresProbe) || f.Op == model.OpFact && (f.Fact.Entity == probe.ref || f.Fact.Attribute == probe.ref) || slices.ContainsFunc(f.Args, mentionsProbe)
}

func measuresProbe(t model.Term) bool {
	return (t.Op == model.TermValue || t.Op == model.TermRank) && t.Entity == probe.ref || slices.ContainsFunc(t.Args, measuresProbe)
}

// doubtWord lets a reading stand only if the puzzle then has one solution.
func (m *meaning) doubtWord(s *symbol, reading string) {
	m.unsure = append(m.unsure, fault{span: s.span(), message: reading})
}
