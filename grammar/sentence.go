package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/quantity"
	"github.com/nlsolve/nlsolve/model"
)

// sentence is "Tina finished ahead of Umar; the former wore white."
type sentence struct {
	Otherwise  at           `parser:"@Otherwise?"`
	Statements []*statement `parser:"@@ (Stop @@)*"`
}

// statement is "If Milo held ticket 3, he won the drum; otherwise he won the
// kite", "Hana won the robot unless Ivy did", or a compound by itself.
type statement struct {
	Opening   at         `parser:"( @If"`
	Condition *compound  `parser:"  @@ Then )?"`
	Main      *compound  `parser:"@@"`
	Closing   at         `parser:"( @If"`
	Proviso   *compound  `parser:"  @@ )?"`
	Otherwise *statement `parser:"( Otherwise @@ )?"`
}

// compound is "Bashful had a green cap and Dopey had a blue one."
type compound struct {
	Denied at              `parser:"@Deny?"`
	First  *clause         `parser:"@@"`
	Rest   []*joinedClause `parser:"@@*"`
}

type joinedClause struct {
	Join        at         `parser:"@Break"`
	Conditional *statement `parser:"( (?= If) @@"`
	Denied      at         `parser:"| @Deny?"`
	Clause      *clause    `parser:"  @@ )"`
}

func (m *meaning) sentence(s *sentence) model.Formula {
	formulas := make([]model.Formula, 0, 2)
	if m.mannered("tally") {
		return m.countTrue(s)
	}
	earlier := m.lastCondition
	for _, part := range s.Statements {
		formulas = append(formulas, m.statement(part))
	}
	if s.Otherwise != 0 {
		if earlier == nil || len(formulas) > 1 {
			m.refuse(m.at(s.Otherwise), suggestIf)
			return model.True()
		}
		return model.Or(*earlier, formulas[0])
	}
	return m.orViceVersa(model.And(formulas...))
}

// orViceVersa reads "Ann has the cat and Bob the dog, or vice versa".
func (m *meaning) orViceVersa(f model.Formula) model.Formula {
	if !m.mannered("any order") || slices.Contains(m.used, cInSomeOrder) {
		return f
	}
	// A clause with no verb gives its fact as taken for granted.
	facts := m.withGiven(f).Conjuncts()
	if len(facts) != 2 || len(model.And(facts...).Facts()) != 2 || !facts[0].Fact.Value || !facts[1].Fact.Value {
		return f
	}
	a, b := facts[0].Fact, facts[1].Fact
	if a.Entity.Category != b.Entity.Category {
		b.Entity, b.Attribute = b.Attribute, b.Entity
	}
	if a.Entity == b.Entity || a.Entity.Category != b.Entity.Category || a.Attribute.Category != b.Attribute.Category {
		return f
	}
	m.use(cInSomeOrder)
	m.given = nil
	return model.Or(model.And(facts...), model.And(model.Is(a.Entity, b.Attribute), model.Is(b.Entity, a.Attribute)))
}

// countTrue reads "Exactly one of these is true: Ann has the cat, or Bob is 30."
func (m *meaning) countTrue(s *sentence) model.Formula {
	m.use(cCount)
	var formulas []model.Formula
	for _, part := range s.Statements {
		if len(s.Statements) > 1 || part.Condition != nil || part.Proviso != nil || part.Main.Denied != 0 {
			formulas = append(formulas, m.statement(part))
			continue
		}
		formulas = append(formulas, m.clause(part.Main.First))
		for _, next := range part.Main.Rest {
			if next.Clause == nil || next.Denied != 0 || m.sense(next.Join) == "nor" {
				m.refuse(m.at(next.Join), suggestTally)
				break
			}
			formulas = append(formulas, m.clause(next.Clause))
		}
	}
	i := slices.Index(m.words, "of")
	q, _ := quantity.Read(m.words[i-1 : i])
	least, most := int(q.Value), int(q.Value)
	if len(formulas) <= least || len(m.passed) > 0 {
		m.fail(m.symbols[0], suggestTally, "cannot tell the statements apart")
	}
	if slices.Contains(m.words[:i], "least") {
		most = len(formulas)
	}
	return model.Count(least, most, formulas...)
}

func (m *meaning) statement(s *statement) model.Formula {
	if last := len(s.Main.Rest) - 1; s.Opening != 0 && last >= 0 && s.Main.Rest[last].Conditional != nil && m.sense(s.Main.Rest[last].Join) != "or" {
		// In "If A, B, and if C, D" the second condition stands beside the first.
		first := *s
		first.Main = &compound{Denied: s.Main.Denied, First: s.Main.First, Rest: s.Main.Rest[:last]}
		f := m.statement(&first)
		return model.And(f, m.statement(s.Main.Rest[last].Conditional))
	}
	if s.Opening == 0 && s.Closing == 0 && s.Otherwise == nil {
		return m.compound(s.Main)
	}
	var condition model.Formula
	word := s.Opening
	if s.Condition != nil {
		condition = m.condition(s.Condition, word)
	}
	main := m.compound(s.Main)
	if s.Proviso != nil {
		if word != 0 {
			m.refuse(m.at(s.Closing), `Give one condition: "If A and B, then C."`)
		}
		word = s.Closing
		condition = m.condition(s.Proviso, word)
	}
	if word == 0 {
		m.refuse(m.symbols[0], suggestIf)
		return main
	}
	m.use(cIf)
	var f model.Formula
	sense := m.sense(word)
	if sense == "if" && m.mannered("iff") {
		sense = "iff"
	}
	switch sense {
	case "unless":
		f, condition = model.Or(condition, main), model.Not(condition)
	case "only if":
		f = model.If(main, condition)
	case "iff":
		f = model.Iff(main, condition)
	default:
		f = model.If(condition, main)
	}
	m.lastCondition = &condition
	if s.Otherwise != nil {
		f = model.And(f, model.Or(condition, m.statement(s.Otherwise)))
	}
	return f
}

// condition must say something, or the clue would be taken to hold outright.
func (m *meaning) condition(c *compound, word at) model.Formula {
	passed, mentions := len(m.passed), len(m.mentions)
	if m.lastCondition != nil {
		// In "If he is ..., and if he isn't ...", what is left out is not the last predicate.
		m.lastPredicate = m.supposed
	}
	f := m.compound(c)
	m.supposed = m.lastPredicate
	if len(m.passed) > passed || f.IsTrue() && len(m.mentions) < mentions+2 {
		m.fail(m.at(word), suggestIf, "cannot read the condition after %q", m.text(m.at(word)))
	}
	return f
}

func (m *meaning) compound(c *compound) model.Formula {
	first := m.deniedClause(c.First, m.sense(c.Denied) == "nor")
	// The "neither" of "...; neither did Bob, and Cy is 30" denies only its own clause.
	echoes := m.sense(c.Denied) == "nor"
	if echoes {
		m.use(cDenial)
		first = model.Not(first)
	}
	if len(c.Rest) == 0 && (c.Denied == 0 || echoes) {
		return first
	}
	parts := []joined{{property: constant(first)}}
	for _, next := range c.Rest {
		join, named := m.at(next.Join), len(m.named)
		var f model.Formula
		if next.Conditional != nil {
			f = m.statement(next.Conditional)
		} else if f = m.deniedClause(next.Clause, join.sense == "nor" && join.marker == ""); next.Denied != 0 {
			f = model.Not(f)
		}
		if n := len(m.subjects); m.mannered("meanwhile") && n > 1 && m.subjects[n-1].person && m.subjects[n-2].person && m.subjects[n-1].head.is(kMention) {
			m.separate(&group{items: m.subjects[n-2:]})
		}
		m.contrast(join, f, named)
		if join.sense == "nor" && join.marker == "" {
			// "Ann isn't 30, nor is Bob"
			and := *join
			and.sense = "and"
			f, join = model.Not(f), &and
		}
		parts = append(parts, joined{join, constant(f)})
	}
	f := m.connect(parts)(probe)
	if c.Denied != 0 && !echoes {
		m.use(cDenial)
		return model.Not(f)
	}
	return f
}

// deniedClause reads a clause, which its caller will deny if it follows "nor".
func (m *meaning) deniedClause(c *clause, denied bool) model.Formula {
	if denied && c.Inverted != nil && c.Inverted.Predicates != nil {
		m.negations++
		defer func() { m.negations-- }()
	}
	return m.clause(c)
}

// joined is a part of a list, with the connective before it.
type joined struct {
	join *symbol
	property
}

func (j joined) isOr() bool {
	return j.join != nil && (j.join.sense == "or" || j.join.sense == "nor" || j.join.sense == "inclusive")
}

// connect joins parts by their connectives. A comma means what the next
// connective does, and "or" binds more tightly than "and" unless it is wide.
func (m *meaning) connect(parts []joined) property {
	if len(parts) == 1 {
		return parts[0].property
	}
	parts = slices.Clone(parts)
	for i := len(parts) - 2; i > 0; i-- {
		if parts[i].join.last() == "," {
			parts[i].join = parts[i+1].join
		}
	}
	wide := slices.ContainsFunc(parts, func(j joined) bool { return j.isOr() && j.join.wide })
	allOr := !slices.ContainsFunc(parts[1:], func(j joined) bool { return !j.isOr() })
	var groups []property
	var join *symbol
	start := 0
	for i := 1; i <= len(parts); i++ {
		if i == len(parts) || parts[i].isOr() == (wide || allOr) {
			groups = append(groups, m.connect(append([]joined{{property: parts[start].property}}, parts[start+1:i]...)))
			if start = i; i < len(parts) {
				join = parts[i].join
			}
		}
	}
	if !wide && !allOr {
		m.use(cAnd)
		return both(groups...)
	}
	return func(x entity) model.Formula {
		formulas := make([]model.Formula, len(groups))
		for i, group := range groups {
			formulas[i] = group(x)
		}
		return m.disjoin(join, formulas)
	}
}

var eitherOr = doubt{key: "either", words: "either ... or", readings: []string{"one or the other, but not both", "one or the other, or both"}}

// disjoin gives the meaning of formulas joined by "or" or "nor".
func (m *meaning) disjoin(join *symbol, formulas []model.Formula) model.Formula {
	if join.sense == "nor" && join.marker != "" {
		m.use(cNor)
		return model.Not(model.Or(formulas...))
	}
	m.use(cOr)
	if slices.ContainsFunc(formulas, model.Formula.IsTrue) && len(m.passed) > 0 {
		m.fail(join, suggestOr, "cannot read both sides of %q", m.text(join))
	}
	switch {
	case m.mannered("inclusive") || join.sense != "or" || m.negations > 0 || m.inclusive || exclusiveByNature(formulas):
	case m.mannered("exclusive") || join.marker == "either" && m.choose(eitherOr) == 0:
		return model.Count(1, 1, formulas...)
	}
	return model.Or(formulas...)
}

// exclusiveByNature reports whether no two of the formulas could hold: "Ann is red or blue".
func exclusiveByNature(formulas []model.Formula) bool {
	first := formulas[0].Fact
	rival := func(test func(model.Fact) bool) bool {
		return !slices.ContainsFunc(formulas, func(f model.Formula) bool { return f.Op != model.OpFact || !f.Fact.Value || !test(f.Fact) })
	}
	return rival(func(f model.Fact) bool {
		return f.Entity == first.Entity && f.Attribute.Category == first.Attribute.Category
	}) ||
		rival(func(f model.Fact) bool {
			return f.Attribute == first.Attribute && f.Entity.Category == first.Entity.Category
		})
}
