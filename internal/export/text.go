package export

import (
	"context"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/solver"
)

// writeText writes the layout that docs/regular.md describes and grammar.Read reads back.
func writeText(p *model.Puzzle, _ *solver.Result) ([]byte, error) {
	var out lines
	if p.Title != "" {
		out.add("%s", textTitle(p.Title))
	}
	out.add("%s", textHeading)
	if p.Family != "grid" {
		out.add("Family: %s", textField(p.Family, ""))
	}
	out.gap()
	for _, category := range p.Categories {
		out.add("- %s%s: %s", textField(category.Name, ":("), textTraits(category), textOptions(category))
	}
	out.gap()
	for _, clue := range p.Clues {
		textClue(&out, p, clue)
	}
	for _, problem := range p.Problems {
		out.add("Unread: %s (%s)", oneLine(problem.Text), oneLine(problem.Message))
	}
	out.gap()
	for _, question := range p.Questions {
		textQuestion(&out, p, question)
	}
	if p.AsksOnly {
		out.add("Only the questions need an answer.")
	}
	out.gap()
	if p.SizeGuessed {
		out.add("The number of rows is a guess.")
	}
	for _, assumption := range p.Assumptions {
		out.add("Assumption: %s", textField(assumption, ""))
	}
	if out.Len() > model.MaxTextBytes {
		return nil, &model.LimitError{What: "bytes of text", Limit: model.MaxTextBytes}
	}
	return out.bytes(), nil
}

const textHeading = "This puzzle is written in regular English."

// textField quotes a string that holds one of the marks that would end it, or that would not survive as typed.
func textField(text, marks string) string {
	if text == "" || text != oneLine(text) || text[0] == '"' || strings.ContainsAny(text, marks) ||
		strings.ContainsFunc(text, func(r rune) bool { return !strconv.IsPrint(r) }) {
		return strconv.Quote(text)
	}
	return text
}

var (
	plainLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+[a-z]?|[A-Za-z]|[a-z]+ \d+)$`) })
	thousands  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^,=]*\d(,\d{3})+([^\d,=][^,=]*)?$`) })
)

// textTitle quotes a title that would pass for a clue or for the heading.
func textTitle(title string) string {
	if end := strings.IndexAny(title, ".)"); title == textHeading || end > 0 && plainLabel().MatchString(title[:end]) {
		return strconv.Quote(title)
	}
	return textField(title, "")
}

func textTraits(c model.Category) string {
	var traits []string
	for _, trait := range []struct {
		holds bool
		words string
	}{
		{c.Kind != model.OneToOne, string(c.Kind)}, {c.Ordered, "ordered"}, {c.Cyclic, "cyclic"}, {c.Position, "position"},
		{c.Hidden, "hidden"}, {c.Guessed, "guessed"}, {c.Unit != "", "in " + textField(c.Unit, ",)")},
	} {
		if trait.holds {
			traits = append(traits, trait.words)
		}
	}
	if traits == nil {
		return ""
	}
	return " (" + strings.Join(traits, ", ") + ")"
}

func textOptions(c model.Category) string {
	return strings.Join(mapped(c.Options, func(option model.Option) string {
		label, value := option.Label, strconv.FormatFloat(option.Value, 'f', -1, 64)
		switch {
		case label == "":
			label = "?"
		case label == "?":
			label = `"?"`
		case thousands().MatchString(label):
			label = textField(label, "")
		default:
			label = textField(label, ",=")
		}
		if c.Ordered && strings.ReplaceAll(label, ",", "") != value || !c.Ordered && option.Value != 0 {
			return label + " = " + value
		}
		return label
	}), ", ")
}

func textClue(out *lines, p *model.Puzzle, clue model.Clue) {
	label := clue.Label
	if !plainLabel().MatchString(label) {
		label = strconv.Quote(label)
	}
	switch said := clue.Statement; {
	case clue.Problem != nil:
		out.add("%s. Unread: %s", label, strings.TrimSpace(strings.TrimPrefix(oneLine(clue.Text), "Unread:")))
	case said != nil && onlyStates(p, clue):
		out.add("%s. %s says: %s", label, textField(said.Speaker, ":"), p.Say(said.Claim))
		for _, term := range termsOfTruth(p, said) {
			out.add("   %s", term)
		}
	default:
		out.add("%s. %s", label, p.Say(clue.Formula))
	}
}

// termsOfTruth says when a statement must be true, and when false.
func termsOfTruth(p *model.Puzzle, said *model.Statement) []string {
	if said.Truthful.IsFalse() && said.Lying.IsFalse() {
		return []string{"This may be true or false."}
	}
	return []string{"True when: " + p.Say(said.Truthful), "False when: " + p.Say(said.Lying)}
}

// onlyStates reports whether a clue means just what its statement does, which
// is all that would be read back. When in doubt, the formula itself is written.
func onlyStates(p *model.Puzzle, clue model.Clue) bool {
	said := clue.Statement
	stated := model.And(model.If(said.Truthful, said.Claim), model.If(said.Lying, model.Not(said.Claim)))
	if reflect.DeepEqual(stated, clue.Formula) {
		return true
	}
	ctx, cancel := context.WithTimeout(context.Background(), 100*time.Millisecond)
	defer cancel()
	differ := model.Puzzle{Categories: p.Categories, Clues: []model.Clue{{Formula: model.Not(model.Iff(stated, clue.Formula))}}}
	result, err := solver.Solve(ctx, &differ, solver.Options{Limit: 1, Brief: true})
	return err == nil && result.Status == solver.Contradictory
}

func textQuestion(out *lines, p *model.Puzzle, q model.Question) {
	kind := ""
	if q.Many {
		kind += " (all that hold)"
	}
	if q.Table {
		kind += " (the whole table)"
	}
	out.add("Question%s: %s", kind, textField(q.Text, ""))
	for _, choice := range q.Choices {
		reply := textField(choice.Reply, ":")
		// "- " and "4. " would start an item of their own.
		if strings.HasPrefix(reply, "- ") || strings.Contains(reply, ". ") {
			reply = strconv.Quote(choice.Reply)
		}
		out.add("   %s: %s", reply, p.Say(choice.When))
	}
}
