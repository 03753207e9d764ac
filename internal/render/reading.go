package render

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
)

// Reading writes how a puzzle was read: its categories, each clue beside its
// meaning, its questions, and what was passed over.
func (s *Screen) Reading(p *model.Puzzle) {
	reading := report.Parse(p)
	s.Categories(reading.Categories)
	if len(p.Clues) > 0 {
		s.Heading("Clues")
	}
	for _, clue := range p.Clues {
		s.Paragraph("  "+clue.Label+". ", Plain, clue.Text)
		s.Meaning(strings.Repeat(" ", Width(clue.Label)+6), p, clue)
	}
	if len(p.Questions) > 0 {
		s.Heading("Questions")
	}
	for _, question := range p.Questions {
		s.Paragraph("  ", Plain, question.Text)
	}
	if len(reading.PassedOver) > 0 {
		s.Heading("Passed over")
	}
	for _, passage := range reading.PassedOver {
		s.Paragraph("  - ", Faint, passage.Text)
	}
	s.Assumptions(reading.Assumptions)
}

// Categories writes the option lists, each with what is special about it.
func (s *Screen) Categories(categories []report.Category) {
	if len(categories) > 0 {
		s.Line("%s", s.Paint(Bold, "Categories"))
	}
	for _, category := range categories {
		s.Line("  %s%s", OptionList(category), s.Paint(Faint, traits(category)))
	}
}

func traits(c report.Category) string {
	var names []string
	for _, trait := range []struct {
		name string
		has  bool
	}{
		{string(c.Kind), c.Kind != model.OneToOne}, {"positions", c.Position}, {"ordered", c.Ordered && !c.Position},
		{"in " + c.Unit, c.Unit != ""}, {"cyclic", c.Cyclic}, {"hidden", c.Hidden}, {"guessed", c.Guessed},
	} {
		if trait.has {
			names = append(names, trait.name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	return "  (" + strings.Join(names, ", ") + ")"
}

// Meaning writes a clue's facts and formulas, one a line, and regular English for any that is more than a fact.
func (s *Screen) Meaning(indent string, p *model.Puzzle, clue model.Clue) {
	switch {
	case clue.Problem != nil:
		s.Paragraph(indent, Red, "not read: "+clue.Problem.Message)
	case clue.Statement != nil && clue.Formula.IsTrue():
		s.Paragraph(indent, Faint, "claims, truly or falsely:")
		s.formula(indent+"  ", p, clue.Statement.Claim)
	default:
		s.formula(indent, p, clue.Formula)
	}
}

func (s *Screen) formula(indent string, p *model.Puzzle, f model.Formula) {
	if f.IsTrue() {
		s.Paragraph(indent, Faint, "true of every table")
	}
	parts := f.Conjuncts()
	for _, part := range parts {
		if part.Op == model.OpFact {
			s.Paragraph(indent, Cyan, fmt.Sprintf("%s → %t", pair(p, part.Fact), part.Fact.Value))
		} else {
			s.Paragraph(indent, Cyan, notation(p, part))
		}
	}
	if len(f.Facts()) < len(parts) {
		s.Paragraph(indent, Faint, "that is: "+p.Say(f))
	}
}

// pair is "<girls:Abby, shoes:blue>": each option has its category as its type.
func pair(p *model.Puzzle, fact model.Fact) string {
	return "<" + typed(p, fact.Entity) + ", " + typed(p, fact.Attribute) + ">"
}

func typed(p *model.Puzzle, option model.Ref) string {
	if option == model.Whole {
		return "puzzle"
	}
	label := p.Option(option).Label
	if label == "" {
		label = "?"
	}
	return p.Categories[option.Category].Name + ":" + label
}

func notation(p *model.Puzzle, f model.Formula) string {
	switch {
	case f.IsTrue() || f.IsFalse():
		return strconv.FormatBool(f.IsTrue())
	case f.Op == model.OpFact && f.Fact.Value:
		return pair(p, f.Fact)
	case f.Op == model.OpFact:
		return "not " + pair(p, f.Fact)
	case f.Op == model.OpCompare:
		return arithmetic(p, f.Terms[0], false) + " " + string(f.Relation) + " " + arithmetic(p, f.Terms[1], false)
	}
	name := string(f.Op)
	if f.Op == model.OpCount && f.Min == f.Max {
		name = fmt.Sprintf("exactly %d of", f.Min)
	} else if f.Op == model.OpCount {
		name = fmt.Sprintf("%d to %d of", f.Min, f.Max)
	}
	args := make([]string, len(f.Args))
	for i, arg := range f.Args {
		args[i] = notation(p, arg)
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

var operators = map[model.TermOp]string{
	model.TermPlus: " + ", model.TermMinus: " - ", model.TermTimes: " * ", model.TermGap: " - ", model.TermModulo: " mod ",
}

func arithmetic(p *model.Puzzle, t model.Term, nested bool) string {
	switch t.Op {
	case model.TermNumber:
		return strconv.FormatFloat(t.Number, 'f', -1, 64)
	case model.TermValue:
		return p.Categories[t.Category].Name + "(" + typed(p, t.Entity) + ")"
	case model.TermRank:
		return "rank in " + p.Categories[t.Category].Name + "(" + typed(p, t.Entity) + ")"
	}
	text := arithmetic(p, t.Args[0], true) + operators[t.Op] + arithmetic(p, t.Args[1], true)
	switch {
	case t.Op == model.TermGap:
		return "|" + text + "|"
	case nested:
		return "(" + text + ")"
	}
	return text
}
