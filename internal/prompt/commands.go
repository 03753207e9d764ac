package prompt

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/render"
)

// command is something that can be typed at the prompt in place of a clue.
type command struct {
	name, operands, about string
	run                   func(s *session, ctx context.Context, operands string) error
	// completes gives the words that Tab offers for the operands. Nil means the options.
	completes func(s *session, typed string) []string
	// spoils says that the command gives away the answer.
	spoils bool
}

func commands() []command {
	type S = *session
	return []command{
		{name: "list", about: "the clues, each with its facts", run: S.list},
		{name: "edit", operands: "[CLUE [TEXT]]", about: "change a clue, by default the last", run: S.edit, completes: S.labels},
		{name: "drop", operands: "CLUE...", about: "take out clues, or a list by its name", run: S.drop, completes: S.labels},
		{name: "add", operands: "TEXT", about: "add a clue that looks like something else", run: S.add},
		{name: "undo", about: "take back the last change", run: S.undo},
		{name: "categories", about: "the option lists; type one again to correct it", run: S.categories},
		{name: "text", about: "the puzzle's text as it stands", run: S.text},
		{name: "grid", about: "the grid of what is known", run: S.grid},
		{name: "solve", about: "the answer", run: S.solve, spoils: true},
		{name: "explain", about: "every step, with its reason", run: S.explain, spoils: true},
		{name: "ask", operands: "QUESTION", about: `the same as a line that ends in "?"`, run: S.ask, spoils: true},
		{name: "why", operands: "QUESTION", about: "the steps to one cell: why isn't Ann red?", run: S.why, spoils: true},
		{name: "mark", operands: "[A = B | A != B]", about: "put your own O or X, or see your grid", run: S.mark},
		{name: "unmark", operands: "A = B | all", about: "rub out your marks", run: S.unmark},
		{name: "hint", about: "the next step from your marks; again for more", run: S.hint},
		{name: "spoilers", operands: "on | off", about: "off holds the answer back", run: S.spoilers, completes: S.onOff},
		{name: "load", operands: "FILE", about: "read a puzzle from a file", run: S.load, completes: S.files},
		{name: "save", operands: "FILE", about: "write the puzzle's text", run: S.save, completes: S.files},
		{name: "export", operands: "FORMAT FILE", about: strings.Join(formatNames(), ", "), run: S.export, completes: S.formats},
		{name: "new", about: "start again with nothing", run: S.clear},
		{name: "restore", operands: "[N]", about: "the work of the last session, or the Nth last", run: S.restore},
		{name: "help", about: "this list", run: S.help},
		{name: "quit", about: "leave, as Ctrl-D does", run: S.quit},
	}
}

var aliases = map[string]string{"exit": "quit", "?": "help", "marks": "mark", "delete": "drop", "answer": "solve"}

// command finds the command that a line gives, if any. "Mark is 20" is a clue,
// so a command with operands is in lower case, or has a slash or colon before it.
func (s *session) command(line string) (run func(context.Context) error, ok bool) {
	word, operands, _ := strings.Cut(line, " ")
	name, operands := strings.ToLower(strings.TrimLeft(word, "/:")), strings.TrimSpace(operands)
	forced := strings.IndexAny(word, "/:") == 0
	c, known := find(name)
	switch {
	case !known && forced:
		return func(context.Context) error { return fmt.Errorf(`there is no command %q. "help" lists them`, name) }, true
	case !known, !forced && operands != "" && !s.isMeant(c, word, operands):
		return nil, false
	}
	return func(ctx context.Context) error {
		if operands == "" && c.operands != "" && c.operands[0] != '[' {
			return fmt.Errorf("usage: %s %s", c.name, c.operands)
		}
		if c.spoils && s.NoSpoilers {
			return errHeldBack
		}
		return c.run(s, ctx, operands)
	}, true
}

// isMeant tells a command with operands from a clue that starts with the same word.
func (s *session) isMeant(c command, word, operands string) bool {
	switch {
	case c.name == "why", c.name == "help" && !strings.Contains(operands, " "):
		return true
	case c.operands == "" || word != strings.ToLower(word):
		return false
	}
	isOption := s.puzzle != nil && len(optionsIn(s.puzzle, word)) > 0
	return !isOption || strings.Contains(operands, "=")
}

func find(name string) (command, bool) {
	all := commands()
	i := slices.IndexFunc(all, func(c command) bool { return c.name == name || c.name == aliases[name] })
	if i < 0 {
		return command{}, false
	}
	return all[i], true
}

func (s *session) help(context.Context, string) error {
	s.say(render.Plain, "Paste a whole puzzle, or type it a line at a time:")
	for _, line := range [][2]string{
		{"pets: cat, dog, fish", "an option list; lists may be left out"},
		{"Ann has no cat.", "a clue"},
		{"Who has the dog?", "a question"},
	} {
		s.Paragraph(fmt.Sprintf("  %-24s", line[0]), render.Faint, line[1])
	}
	s.Heading("Commands")
	for _, c := range commands() {
		s.Paragraph(fmt.Sprintf("  %-24s", c.name+" "+c.operands), render.Faint, c.about)
	}
	s.Line("")
	s.say(render.Plain, "Tab completes commands, options and files. Ctrl-C cancels a line or a long solve.")
	return nil
}

func (s *session) quit(context.Context, string) error {
	s.left = true
	return nil
}
