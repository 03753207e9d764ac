package grammar

import (
	"slices"

	"github.com/nlsolve/nlsolve/internal/mention"
	"github.com/nlsolve/nlsolve/model"
)

// These checks catch a sentence that parsed and had a meaning, but not its writer's.

// cannotHold reports whether a formula's plain facts and comparisons clash among themselves.
func cannotHold(f model.Formula) bool {
	parts := f.Conjuncts()
	if f.IsFalse() || len(parts) > 2*model.MaxOptions {
		return f.IsFalse()
	}
	// Each row holds options that the facts give to one entity.
	var rows [][]model.Ref
	rowOf := func(option model.Ref) int {
		return slices.IndexFunc(rows, func(row []model.Ref) bool { return slices.Contains(row, option) })
	}
	for _, part := range parts {
		if part.Op != model.OpFact || !part.Fact.Value {
			continue
		}
		joined := []model.Ref{part.Fact.Entity, part.Fact.Attribute}
		for _, option := range joined[:2] {
			if i := rowOf(option); i >= 0 {
				joined, rows = append(joined, rows[i]...), slices.Delete(rows, i, i+1)
			}
		}
		if slices.ContainsFunc(joined, func(a model.Ref) bool {
			return slices.ContainsFunc(joined, func(b model.Ref) bool { return a.Category == b.Category && a != b })
		}) {
			return true
		}
		rows = append(rows, joined)
	}
	together := func(a, b model.Ref) bool { return rowOf(a) >= 0 && rowOf(a) == rowOf(b) }
	return len(rows) > 0 && slices.ContainsFunc(parts, func(part model.Formula) bool {
		return part.Op == model.OpFact && !part.Fact.Value && together(part.Fact.Entity, part.Fact.Attribute)
	})
}

// clashes is cannotHold where options name rows. An option that many may have names none.
func (m *meaning) clashes(f model.Formula) bool {
	if !slices.ContainsFunc(m.puzzle.Categories, func(c model.Category) bool { return c.Kind != model.OneToOne }) {
		return cannotHold(f)
	}
	return cannotHold(model.And(slices.DeleteFunc(slices.Clone(f.Conjuncts()), func(part model.Formula) bool {
		return part.Op == model.OpFact && m.puzzle.Categories[part.Fact.Attribute.Category].Kind != model.OneToOne
	})...))
}

// neverTrue faults a reading that no table allows. Far more often than the writer, the reading is at fault.
func neverTrue(span model.Span) *fault {
	return &fault{span, "as far as it can be read, this could never be true", suggestPlain}
}

// plainlyFalse reports whether a sentence that can never hold is too simple to have been misread: "Ann is Bob".
func (m *meaning) plainlyFalse() bool {
	return m.listed && !m.fragments && len(m.mentions) <= 3 && !slices.ContainsFunc(m.symbols, func(s *symbol) bool {
		return !s.is(kMention, kDet, kNoun, kVerb, kPoss, kPrep, kRel, kAnd) || s.is(kAnd) && contains(m.symbols, kPrep) || s.is(kPrep) && len(m.mentions) > 2
	})
}

// hasRivals reports whether another reading of the clue may yet be taken.
func (m *meaning) hasRivals() bool {
	return slices.ContainsFunc(m.doubts, func(d doubt) bool { return d.weight != stronger })
}

// dropped finds an option that the sentence names and its meaning leaves
// out. Two of one category may have been told apart, which needs no formula.
func (m *meaning) dropped(f model.Formula) *symbol {
	if len(m.bygone) > 0 || m.hearing != nil {
		return nil
	}
	for _, s := range m.symbols {
		if !s.is(kMention) || s.match.Way > mention.Valued || s.match.Way == mention.Valued && s.first()[0] > '9' || len(s.match.Options) > 1 {
			continue
		}
		option := s.match.Options[0]
		alone := !slices.ContainsFunc(m.mentions, func(other model.Mention) bool {
			return other.Option.Category == option.Category && other.Span != s.span()
		})
		toldApart := !alone && (m.isSelf(option) || slices.Contains(m.used, cTwoPeople) || slices.Contains(m.used, cDifferent) || option.Category == 0 || len(m.mentions) == 2)
		if !toldApart && len(m.mentions) > 1 && !speaksOf(f, option) {
			return s
		}
	}
	return nil
}

// speaksOf reports whether a formula looks at an option's category.
func speaksOf(f model.Formula, option model.Ref) bool {
	var inTerm func(model.Term) bool
	inTerm = func(t model.Term) bool {
		return (t.Op == model.TermValue || t.Op == model.TermRank) && (t.Entity.Category == option.Category || t.Category == option.Category) || slices.ContainsFunc(t.Args, inTerm)
	}
	return f.Op == model.OpFact && (f.Fact.Entity.Category == option.Category || f.Fact.Attribute.Category == option.Category) ||
		slices.ContainsFunc(f.Terms, inTerm) || slices.ContainsFunc(f.Args, func(arg model.Formula) bool { return speaksOf(arg, option) })
}
