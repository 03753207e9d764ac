package grammar

import (
	"slices"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/model"
)

// regularMeaning turns a tree of regular English into a formula. Once failed is
// set, what it returns is to be thrown away.
type regularMeaning struct {
	*regularNames
	phrases  []regularPhrase
	mentions []model.Mention
	failed   bool
}

func (m *regularMeaning) require(ok bool) bool {
	m.failed = m.failed || !ok
	return ok
}

func (m *regularMeaning) clue(tree *regularClue) model.Formula {
	parts := make([]model.Formula, len(tree.Sentences))
	for i := range tree.Sentences {
		parts[i] = m.formula(&tree.Sentences[i])
	}
	return model.And(parts...)
}

func (m *regularMeaning) formula(f *regularFormula) model.Formula {
	switch {
	case f.If != nil:
		return model.If(m.chain(f.If.Condition), m.chain(f.If.Then))
	case f.Count != nil:
		return m.count(f.Count)
	}
	chain := f.Plain.Chain
	switch {
	case f.Plain.NotBoth:
		m.require(len(chain.Rest) == 1 && chain.Rest[0].Op == "or")
		return model.Count(1, 1, m.clauses(chain)...)
	case f.Plain.Iff != nil:
		// "A and B if and only if C" could be bracketed in two ways.
		m.require(len(chain.Rest) == 0)
		return model.Iff(m.clause(chain.First), m.clause(*f.Plain.Iff))
	}
	return m.chain(chain)
}

func (m *regularMeaning) count(c *regularCount) model.Formula {
	items := make([]model.Formula, len(c.Items))
	for i, item := range c.Items {
		items[i] = m.chain(item)
	}
	least := m.wholeNumber(c.First)
	most := least
	m.require((c.Bound == "between") == (c.Last != nil))
	switch {
	case c.Last != nil:
		most = m.wholeNumber(*c.Last)
		m.require(least <= most)
	case c.Bound == "at least":
		most = len(items)
	case c.Bound == "at most":
		least = 0
	}
	return model.Count(least, most, items...)
}

func (m *regularMeaning) wholeNumber(name int) int {
	phrase := m.phrases[name]
	n, err := strconv.Atoi(phrase.text)
	if err != nil {
		n = slices.Index(regularCounts, strings.ToLower(phrase.text))
	}
	m.require(n >= 0 && phrase.category == nil)
	return n
}

// chain refuses "A and B or C", which needs brackets.
func (m *regularMeaning) chain(c regularChain) model.Formula {
	has := func(op string) bool {
		return slices.ContainsFunc(c.Rest, func(link regularLink) bool { return link.Op == op })
	}
	if has("or") && m.require(!has("and")) {
		return model.Or(m.clauses(c)...)
	}
	return model.And(m.clauses(c)...)
}

// clauses carries the subject of "Ann is red or blue or green" through the chain.
func (m *regularMeaning) clauses(c regularChain) []model.Formula {
	first := c.First.Claim
	shared := first != nil && first.Relation == "is" && !slices.ContainsFunc(c.Rest, func(link regularLink) bool {
		return link.Clause.Claim == nil || link.Clause.Claim.Right != nil
	})
	parts := []model.Formula{m.clause(c.First)}
	for _, link := range c.Rest {
		if shared {
			link.Clause.Claim = &regularClaim{Left: first.Left, Relation: "is", Right: &link.Clause.Claim.Left}
			// Reading a long subject again for each link would take quadratic time.
			if !m.require(first.Left.lone() != nil) {
				break
			}
		}
		parts = append(parts, m.clause(link.Clause))
	}
	return parts
}

func (m *regularMeaning) clause(c regularClause) model.Formula {
	switch {
	case m.failed || c.Constant == "true":
		return model.True()
	case c.Constant == "false":
		return model.False()
	case c.Denied != nil:
		return model.Not(m.formula(c.Denied))
	case c.Group != nil:
		return m.formula(c.Group)
	case !m.require(c.Claim.Right != nil):
		return model.True()
	case c.Claim.Relation == "is not" || c.Claim.Relation == "!=":
		return model.Not(m.claim(c.Claim, model.Equal))
	case c.Claim.Relation == "is":
		return m.claim(c.Claim, model.Equal)
	}
	return m.claim(c.Claim, model.Relation(c.Claim.Relation))
}

// lone is the term's only operand, if it has no arithmetic.
func (t *regularTerm) lone() *regularOperand {
	if t.First == nil || t.First.Group != nil || len(t.Rest) > 0 {
		return nil
	}
	return t.First
}

// claim is a fact when it ends in an option, and otherwise a comparison.
func (m *regularMeaning) claim(c *regularClaim, relation model.Relation) model.Formula {
	left, right := c.Left.lone(), c.Right.lone()
	if left != nil && right != nil && right.Scale == nil {
		object := m.phrases[right.Name]
		_, numeric := object.number()
		switch {
		case left.Scale == nil && relation == model.Equal && (!numeric || strings.HasPrefix(c.Relation, "is")):
			return m.fact(m.phrases[left.Name], object)
		case left.Scale != nil:
			if measure := m.operand(*left); !m.failed && m.namesOption(object, measure) {
				return m.againstOption(measure, relation, object)
			}
		}
	}
	return model.Compare(m.term(&c.Left), relation, m.term(c.Right))
}

// namesOption tells the "3" of "Ann's time is 3", where that is the label of 180 minutes, from the number.
func (m *regularMeaning) namesOption(object regularPhrase, measure model.Term) bool {
	number, numeric := object.number()
	return !numeric || !m.puzzle.Categories[measure.Category].Ordered || measure.Op == model.TermValue &&
		slices.ContainsFunc(m.labelled(regularKey(object.text), measure.Category), func(r model.Ref) bool {
			return m.puzzle.Option(r).Value != number
		})
}

// fact is "Ann is red" or "today is Monday".
func (m *regularMeaning) fact(subject, object regularPhrase) model.Formula {
	if c, ok := m.variable(subject); ok {
		return model.Is(model.Whole, m.mention(object, c))
	}
	entity, attribute := m.mention(subject, regularAny), m.mention(object, regularAny)
	// "Knight is knave" and "knight is Ann" do not say whose option is meant.
	m.require(!m.failed && m.puzzle.Categories[entity.Category].Kind == model.OneToOne)
	return model.Is(entity, attribute)
}

// againstOption is "Ann's hat is red" or "Ann's month is less than April".
func (m *regularMeaning) againstOption(measure model.Term, relation model.Relation, object regularPhrase) model.Formula {
	option := m.mention(object, measure.Category)
	switch {
	case m.failed:
		return model.True()
	case relation == model.Equal:
		return model.Is(measure.Entity, option)
	case measure.Op == model.TermRank:
		return model.Compare(measure, relation, model.Number(float64(m.puzzle.Categories[option.Category].Rank(option.Option))))
	}
	return model.Compare(measure, relation, model.Number(m.puzzle.Option(option).Value))
}

func (m *regularMeaning) mention(phrase regularPhrase, within int) model.Ref {
	option, ok := m.option(phrase, within)
	// Some phrases are read twice, but their first readings come in the order of the text.
	if m.require(ok) && (len(m.mentions) == 0 || m.mentions[len(m.mentions)-1].Span.Start < phrase.span.Start) {
		m.mentions = append(m.mentions, model.Mention{Span: phrase.span, Option: option})
	}
	return option
}

// term binds "times" before "plus" and "minus". People differ over "modulo", so it stands alone.
func (m *regularMeaning) term(t *regularTerm) model.Term {
	if t.First == nil {
		return model.Arithmetic(model.TermGap, m.operand(t.Gap[0]), m.operand(t.Gap[1]))
	}
	products, ops := []model.Term{m.operand(*t.First)}, []model.TermOp{}
	for _, step := range t.Rest {
		op, operand := model.TermOp(step.Op), m.operand(step.Operand)
		m.require(op != model.TermModulo || len(t.Rest) == 1)
		if last := &products[len(products)-1]; op == model.TermTimes {
			*last = model.Arithmetic(op, *last, operand)
		} else {
			products, ops = append(products, operand), append(ops, op)
		}
	}
	total := products[0]
	for i, op := range ops {
		total = model.Arithmetic(op, total, products[i+1])
	}
	return total
}

func (m *regularMeaning) operand(o regularOperand) model.Term {
	if o.Group != nil {
		return m.term(o.Group)
	}
	owner := m.phrases[o.Name]
	if o.Scale == nil {
		number, ok := owner.number()
		m.require(ok)
		return model.Number(number)
	}
	scale := m.phrases[*o.Scale]
	if c, ok := m.variable(owner); ok {
		op := model.TermOp(strings.ToLower(scale.text))
		m.require(!o.Rank && scale.category == nil && (op == model.TermValue || op == model.TermRank))
		return model.Term{Op: op, Entity: model.Whole, Category: c}
	}
	entity := m.mention(owner, regularAny)
	c, ok := m.category(scale)
	m.require(ok && !m.failed && m.puzzle.Categories[entity.Category].Kind == model.OneToOne)
	if o.Rank {
		return model.Rank(entity, c)
	}
	return model.Value(entity, c)
}
