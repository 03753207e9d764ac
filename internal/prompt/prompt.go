// Package prompt is the interactive prompt: paste a puzzle or type it a clue
// at a time, and see at once what is known.
//
// The work in hand is always one plain text, which every command edits and
// the ordinary reader reads, so the prompt can never disagree with "solve".
package prompt

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/model"
)

// Options says how the prompt starts.
type Options struct {
	// Folder keeps the history and the work in hand between runs.
	Folder string
	// File, if set, is loaded first.
	File       string
	NoSpoilers bool
}

// session is one run of the prompt.
type session struct {
	*render.Screen
	store *store
	work
	// earlier holds the work before each change, for undo.
	earlier []work
	// puzzle is the reading of puzzle.Text, which may be behind the work.
	puzzle *model.Puzzle
	// drawn is the last grid, against which new marks are picked out.
	drawn drawing
	// hints counts the hints given since the last change.
	hints int
	// followUp, if set, takes the next line.
	followUp *followUp
	left     bool
}

// work is all that the user has made.
type work struct {
	Text string `json:"text"`
	// Marks are the user's own, one to a line.
	Marks      []string `json:"marks,omitempty"`
	NoSpoilers bool     `json:"no_spoilers,omitempty"`
}

// followUp is a line that a command asks for: a clue to edit, or a yes or no.
type followUp struct {
	prompt, draft string
	take          func(ctx context.Context, line string) error
}

// Run runs the prompt on a terminal until the user leaves or the context ends.
func Run(ctx context.Context, in, out *os.File, options Options) error {
	cooked, err := term.MakeRaw(int(in.Fd()))
	if err != nil {
		return errors.New(`the prompt needs a terminal; "nlsolve solve" reads from a pipe`)
	}
	defer term.Restore(int(in.Fd()), cooked)
	s := &session{Screen: render.NewScreen(crlf{out}, out), store: newStore(options.Folder), work: work{NoSpoilers: options.NoSpoilers}}
	e := newEditor(ctx, in, out, s)
	if s.Boxes {
		fmt.Fprint(out, bracketsOn)
		defer fmt.Fprint(out, bracketsOff)
	}
	s.greet()
	if options.File != "" {
		e.interruptibly(ctx, func(ctx context.Context) { s.complain(s.load(ctx, options.File)) })
	}
	for !s.left {
		s.turn(ctx, e)
	}
	if s.Text != "" && s.store.err == nil {
		s.Line(`Your work is kept: type "restore" next time.`)
	}
	return nil
}

func (s *session) greet() {
	s.say(render.Plain, `Paste a puzzle, or type option lists and clues a line at a time. "help" lists the commands, and Ctrl-D leaves.`)
	if kept := s.store.kept(); len(kept) > 0 {
		s.say(render.Faint, `"restore" brings back your last work: %s`, kept[0].summary())
	}
}

func (s *session) turn(ctx context.Context, e *editor) {
	asked := followUp{prompt: "> ", take: s.enter}
	if s.followUp != nil {
		asked, s.followUp = *s.followUp, nil
	}
	line, err := e.readLine(asked.prompt, asked.draft)
	s.Width = e.width
	switch {
	case errors.Is(err, errInterrupted):
		s.say(render.Faint, "Cancelled. Ctrl-D leaves.")
	case err != nil:
		s.left = true
	case strings.TrimSpace(line) != "":
		e.interruptibly(ctx, func(ctx context.Context) { s.complain(asked.take(ctx, strings.TrimSpace(line))) })
	}
}

func (s *session) complain(err error) {
	if errors.Is(err, context.Canceled) {
		s.say(render.Yellow, "Stopped. Your work is as you left it.")
	} else if err != nil {
		s.say(render.Red, "%v", err)
	}
}

func (s *session) say(style render.Style, format string, args ...any) {
	s.Paragraph("", style, fmt.Sprintf(format, args...))
}

// change makes new work current, and keeps it before anything slow is done with it.
func (s *session) change(next work) error {
	if len(next.Text) > model.MaxTextBytes {
		return &model.LimitError{What: "bytes of text", Limit: model.MaxTextBytes}
	}
	s.earlier = append(s.earlier, s.work)
	s.adopt(next)
	return nil
}

func (s *session) adopt(next work) {
	s.work, s.hints = next, 0
	warned := s.store.err != nil
	if s.store.keep(next); s.store.err != nil && !warned {
		s.say(render.Yellow, `Your work cannot be kept for "restore", so "save" it: %v`, s.store.err)
	}
}

// rewrite changes the text alone.
func (s *session) rewrite(text string) error {
	return s.change(work{text, s.Marks, s.NoSpoilers})
}
