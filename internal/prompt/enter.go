package prompt

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/export"
	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
)

// wholeSentences is how many sentences on one line make it a puzzle, when there is none yet.
const wholeSentences = 3

// enter takes a line or a paste for what it is: a command, a list, a question, a clue or a puzzle.
func (s *session) enter(ctx context.Context, line string) error {
	if strings.Contains(line, "\n") || len(line) > longestLine {
		return s.paste(ctx, line)
	}
	if run, ok := s.command(line); ok {
		return run(ctx)
	}
	sentences := len(nlp.Sentences(tokens(line)))
	list, isList := parseList(line)
	switch {
	case sentences >= wholeSentences && (s.Text == "" || sentences >= 2*wholeSentences):
		return s.paste(ctx, line)
	case isList:
		return s.setLists(ctx, list)
	case strings.HasSuffix(line, "?"):
		return s.ask(ctx, line)
	case len(tokens(line)) == 1:
		return fmt.Errorf(`%q is not a command, and too short for a clue. "help" lists the commands`, line)
	}
	return s.add(ctx, line)
}

func tokens(text string) []nlp.Token { return nlp.Tokenize(text, model.Span{End: len(text)}) }

// read reads the work in hand, unless that has been done.
func (s *session) read(ctx context.Context) (*model.Puzzle, error) {
	if s.puzzle == nil || s.puzzle.Text != s.Text {
		p, err := report.Load(ctx, []byte(s.Text))
		if err != nil {
			return nil, err
		}
		// Spans point into the decoded text.
		s.puzzle, s.Text = p, p.Text
	}
	return s.puzzle, nil
}

// ready is read for the commands that need categories.
func (s *session) ready(ctx context.Context) (*model.Puzzle, error) {
	p, err := s.read(ctx)
	if err == nil && len(p.Categories) == 0 {
		return nil, errors.New("there is no puzzle yet: paste one, or type option lists and clues")
	}
	return p, err
}

// paste corrects the lists if the text is only lists, adds its lines if they are
// more clues for an unfinished puzzle, and otherwise starts a new puzzle.
func (s *session) paste(ctx context.Context, text string) error {
	if len(text) > model.MaxTextBytes {
		return &model.LimitError{What: "bytes of text", Limit: model.MaxTextBytes}
	}
	lines := slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
	s.say(render.Faint, "Pasted %s.", render.Count(len(lines), "line"))
	var lists []optionList
	for _, line := range lines {
		if list, ok := parseList(line); ok {
			lists = append(lists, list)
		}
	}
	if len(lists) == len(lines) && s.Text != "" {
		return s.setLists(ctx, lists...)
	}
	if longer, ok := s.continued(ctx, text); ok {
		s.say(render.Plain, `Added to the puzzle in hand. For a new puzzle, type "new" and paste again.`)
		return errors.Join(s.rewrite(longer), s.showAll(ctx))
	}
	return s.start(ctx, []byte(text))
}

// continued adds pasted clues to the work in hand, if they are about its options.
func (s *session) continued(ctx context.Context, pasted string) (string, bool) {
	p, err := s.ready(ctx)
	doc, docErr := nlp.Layout(ctx, []byte(pasted))
	if err != nil || docErr != nil || len(doc.Lists) > 0 || len(doc.Clues)+len(doc.Story) == 0 {
		return "", false
	}
	if len(doc.Clues) == 0 { // A few bare sentences look like a story.
		doc.Clues, doc.Story = doc.Story, nil
	}
	for _, clue := range doc.Clues {
		repeated := slices.ContainsFunc(p.Clues, func(own model.Clue) bool { return own.Text == clue.Text })
		if repeated || len(p.Clues) > 0 && len(optionsIn(p, clue.Text)) == 0 {
			return "", false
		}
	}
	if len(p.Clues) == 0 {
		return strings.TrimSpace(s.Text) + "\n\n" + pasted + "\n", len(optionsIn(p, pasted)) > 1
	}
	text, last := s.Text, p.Clues
	for _, clue := range doc.Clues {
		var at int
		text, at = withClue(text, last, clue.Text)
		last = []model.Clue{{Span: model.Span{Start: at, End: at + len(clue.Text)}}}
	}
	for _, question := range doc.Questions {
		text += "\n" + question.Text + "\n"
	}
	return text, len(doc.Story) == 0
}

// start makes a whole text the work in hand. Puzzle JSON becomes regular English, which can be edited.
func (s *session) start(ctx context.Context, data []byte) error {
	if report.IsJSON(data) {
		p, err := report.Load(ctx, data)
		if err != nil {
			return err
		}
		format, _ := export.Find("text")
		if data, err = format.Write(p); err != nil {
			return err
		}
	}
	doc, err := nlp.Layout(ctx, data)
	if err != nil {
		return err
	}
	if s.Text != "" {
		s.say(render.Faint, `This is a new puzzle. "undo" brings back the last.`)
	}
	if err := s.change(work{Text: doc.Text, NoSpoilers: s.NoSpoilers}); err != nil {
		return err
	}
	return s.showAll(ctx)
}

func (s *session) add(ctx context.Context, clue string) error {
	p, err := s.read(ctx)
	if err != nil {
		return err
	}
	text, at := withClue(s.Text, cluesOf(p), labelAtStart().ReplaceAllString(clue, ""))
	if err := s.rewrite(text); err != nil {
		return err
	}
	return s.showChange(ctx, at)
}

// setLists adds or corrects option lists. Lists that were guessed are written
// into the text too, as the puzzle will be read from its lists from now on.
func (s *session) setLists(ctx context.Context, lists ...optionList) error {
	p, err := s.read(ctx)
	if err != nil {
		return err
	}
	var all []optionList
	for _, category := range report.Parse(p).Categories {
		if guessed, ok := parseList(render.OptionList(category)); ok && category.Guessed && category.Listable() {
			i := slices.IndexFunc(lists, func(list optionList) bool { return list.replaces(guessed) })
			if i < 0 {
				all = append(all, guessed.resized(len(lists[0].options)))
			} else {
				all = append(all, lists[i])
			}
		}
	}
	text := s.Text
	for _, list := range append(all, lists...) {
		if text, err = withList(text, list); err != nil {
			return err
		}
	}
	if err := s.rewrite(text); err != nil {
		return err
	}
	if err := s.categories(ctx, ""); err != nil || len(s.puzzle.Clues) == 0 {
		return err
	}
	return s.showChange(ctx, nowhere)
}

// optionsIn finds the options that a text spells out, in order, taking the longest label at each word.
func optionsIn(p *model.Puzzle, text string) (found []model.Ref) {
	spelling := func(text string) (words []string) {
		for _, token := range tokens(text) {
			if token.IsWord() {
				words = append(words, strings.TrimSuffix(token.Word, "s"))
			}
		}
		return words
	}
	var refs []model.Ref
	var labels [][]string
	for c, category := range p.Categories {
		for o, option := range category.Options {
			refs, labels = append(refs, model.Ref{Category: c, Option: o}), append(labels, spelling(option.Label))
		}
	}
	for words := spelling(text); len(words) > 0; {
		best, length := -1, 0
		for i, label := range labels {
			if len(label) > length && len(label) <= len(words) && slices.Equal(label, words[:len(label)]) {
				best, length = i, len(label)
			}
		}
		if words = words[max(length, 1):]; best >= 0 {
			found = append(found, refs[best])
		}
	}
	return found
}
