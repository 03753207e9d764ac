package grammar

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// regularHeading is the line by which a text says that it is laid out as
// `convert --to text` writes it.
const regularHeading = "This puzzle is written in regular English."

// regularUnbound stands below a statement that no rule makes true or false, such as an inscription.
const regularUnbound = "This may be true or false."

// regularFallback reads the clues that are not in regular English. Each stands
// unread in p.Clues under its passage's label, to be overwritten.
type regularFallback func(p *model.Puzzle, clues []nlp.Passage)

// readRegularPuzzle reads a text that has the heading, and is false for any
// other. The fallback may be nil. The error is always a *model.LimitError.
func readRegularPuzzle(data []byte, english regularFallback) (*model.Puzzle, bool, error) {
	text, ok := regularText(data)
	if !ok {
		return nil, false, nil
	}
	if len(text) > model.MaxTextBytes {
		return nil, true, &model.LimitError{What: "bytes of text", Limit: model.MaxTextBytes}
	}
	p := &model.Puzzle{Family: "grid", Text: text}
	r := regularReader{Puzzle: p}
	items := regularItems(p.Text)
	heading := slices.IndexFunc(items, func(item regularItem) bool { return item[0].text == regularHeading })
	if heading < 0 {
		return nil, false, nil
	}
	if len(items) > 3*model.MaxClues {
		return nil, true, &model.LimitError{What: "clues", Limit: model.MaxClues}
	}
	// Only a line that stands alone above the heading is a title.
	if heading == 1 && len(items[0]) == 1 && !regularClueLabel().MatchString(items[0][0].text) {
		p.Title, items = regularUnquoted(items[0][0].text), items[1:]
	}
	if err := r.read(items, english); err != nil {
		return nil, true, err
	}
	return p, true, nil
}

// regularText decodes a file that has the heading, however an editor has saved it.
func regularText(data []byte) (string, bool) {
	if !bytes.Contains(data, []byte("regular")) && bytes.IndexByte(data, 0) < 0 {
		return "", false
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
	if !utf8.Valid(data) || bytes.ContainsAny(data, "\x00\r") {
		// A text past a limit is refused when it is read as free English.
		doc, err := nlp.Layout(context.Background(), data)
		if err != nil {
			return "", false
		}
		text = doc.Text
	}
	text = strings.ReplaceAll(text, "\u00a0", " ")
	return text, strings.Contains(text, regularHeading)
}

// regularReader fills in a puzzle from its items.
type regularReader struct {
	*model.Puzzle
	// lists holds the line of each category.
	lists      []regularLine
	listFailed bool
	names      *regularNames
	// edited holds the clues that are not in regular English.
	edited []nlp.Passage
	labels map[string]bool
}

func (r *regularReader) read(items []regularItem, english regularFallback) error {
	var rest []regularItem
	for _, item := range items {
		if !r.setting(item) && !r.list(item) {
			rest = append(rest, item)
		}
	}
	if err := r.checkLists(); err != nil || len(r.Categories) == 0 {
		return err
	}
	r.names, r.labels = newRegularNames(r.Puzzle), map[string]bool{}
	for _, item := range rest {
		if !r.question(item) {
			r.clue(item)
		}
	}
	if len(r.edited) > 0 && english != nil && len(r.Clues) <= model.MaxClues {
		english(r.Puzzle, r.edited)
	}
	for i := range r.Clues {
		regularAttribute(&r.Clues[i])
	}
	if limit, ok := errors.AsType[*model.LimitError](r.Validate()); ok {
		return limit
	}
	return nil
}

func (r *regularReader) problem(line regularLine, message string) *model.Problem {
	return new(model.NewProblem(r.Text, line.span(), message))
}

func (r *regularReader) complain(line regularLine, message string) {
	r.Problems = append(r.Problems, *r.problem(line, message))
}

const regularStillUnread = `this was not read when the puzzle was converted: restate it without "Unread:", or remove it`

// setting reads a line that is about the puzzle as a whole.
func (r *regularReader) setting(item regularItem) bool {
	if len(item) > 1 {
		return false
	}
	line := item[0]
	key, value, _ := strings.Cut(line.text, ": ")
	switch {
	case line.text == regularHeading:
	case line.text == "Only the questions need an answer.":
		r.AsksOnly = true
	case line.text == "The number of rows is a guess.":
		r.SizeGuessed = true
	case key == "Family":
		r.Family = regularUnquoted(value)
	case key == "Assumption":
		r.Assumptions = append(r.Assumptions, regularUnquoted(value))
	case key == "Unread":
		r.complain(line, regularStillUnread)
	default:
		return false
	}
	return true
}

// question reads "Question: Who has red shoes?" and the replies indented below it.
func (r *regularReader) question(item regularItem) bool {
	key, text, _ := strings.Cut(item[0].text, ": ")
	kind, ok := strings.CutPrefix(key, "Question")
	question := model.Question{
		Text: regularUnquoted(text), Span: item[0].span(),
		Many: strings.Contains(kind, "all that hold"), Table: strings.Contains(kind, "the whole table"),
	}
	if !ok || kind != "" && !question.Many && !question.Table {
		return false
	}
	for _, line := range item[1:] {
		reply, when, found := line.field(":")
		f, _, read := r.names.read(when.tokens(r.Text))
		if !found || !read {
			r.complain(line, `cannot read this reply: write it in regular English, as in "Ann: Ann is red."`)
		}
		question.Choices = append(question.Choices, model.Choice{Reply: reply, When: f})
	}
	r.Questions = append(r.Questions, question)
	return true
}

// regularClueLabel matches "4. ", "b) ", "story 1. " and any label in quotes.
var regularClueLabel = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\d+[a-z]?|[A-Za-z]|[a-z]+ \d+|"(?:[^"\\]|\\.)*")[.)]\s+`)
})

// clue reads any item that is nothing else, so that no line is passed over.
func (r *regularReader) clue(item regularItem) {
	terms := slices.IndexFunc(item, func(line regularLine) bool {
		return line != item[0] && (strings.HasPrefix(line.text, "True when:") || strings.HasPrefix(line.text, "False when:") || line.text == regularUnbound)
	})
	if terms < 0 {
		terms = len(item)
	}
	words := item[:terms].joined(r.Text)
	label := strconv.Itoa(len(r.Clues) + 1)
	if match := regularClueLabel().FindStringSubmatch(words.text); match != nil {
		label, words = regularUnquoted(match[1]), words.after(len(match[0]))
	} else if strings.HasPrefix(words.text, "- ") {
		words = words.after(len("-"))
	}
	clue := model.Clue{Label: r.unique(label), Text: words.oneLine(), Span: words.span(), Formula: model.True()}
	claim, ok := words, true
	if terms < len(item) {
		clue.Statement, claim, ok = r.statement(words, item[terms:])
	}
	switch {
	case strings.HasPrefix(words.text, "Unread:"):
		clue.Problem = r.problem(words, regularStillUnread)
	case !ok:
		clue.Problem = r.problem(words, `cannot read this statement: it needs "Ann says:", and then a line each for "True when:" and "False when:" in regular English`)
	default:
		r.meaning(&clue, claim)
	}
	r.Clues = append(r.Clues, clue)
}

func (r *regularReader) meaning(clue *model.Clue, words regularLine) {
	tokens := words.tokens(r.Text)
	var read bool
	if clue.Formula, clue.Mentions, read = r.names.read(tokens); read {
		clue.Constructions = []string{"regular"}
		return
	}
	clue.Problem = r.problem(words, "cannot read this as regular English about the options listed")
	r.edited = append(r.edited, nlp.Passage{
		Label: clue.Label, Text: words.oneLine(), Span: words.span(), Tokens: tokens, Paragraph: len(r.Clues),
	})
}

// unique tells apart two clues that were given one number.
func (r *regularReader) unique(label string) string {
	if r.labels[label] {
		label = fmt.Sprintf("%s (item %d)", label, len(r.Clues)+1)
		return r.unique(label)
	}
	r.labels[label] = true
	return label
}

// statement reads "Zoey says: ..." and the lines below it, but for the claim itself.
func (r *regularReader) statement(words regularLine, terms []regularLine) (*model.Statement, regularLine, bool) {
	speaker, claim, ok := words.field(" says:")
	if ok && len(terms) == 1 && terms[0].text == regularUnbound {
		return &model.Statement{Speaker: speaker, Truthful: model.False(), Lying: model.False()}, claim, true
	}
	if !ok || len(terms) != 2 {
		return nil, claim, false
	}
	var when [2]model.Formula
	for i, want := range []string{"True when", "False when"} {
		key, condition, _ := terms[i].field(":")
		if when[i], _, ok = r.names.read(condition.tokens(r.Text)); !ok || key != want {
			return nil, claim, false
		}
	}
	return &model.Statement{Speaker: speaker, Truthful: when[0], Lying: when[1]}, claim, true
}

// regularAttribute makes a clue that so far holds only a claim say who claims it.
func regularAttribute(clue *model.Clue) {
	said := clue.Statement
	if said == nil || clue.Problem != nil {
		clue.Statement = nil
		return
	}
	said.Claim = clue.Formula
	clue.Formula = model.And(model.If(said.Truthful, said.Claim), model.If(said.Lying, model.Not(said.Claim)))
}
