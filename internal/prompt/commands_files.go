package prompt

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/nlsolve/nlsolve/internal/export"
	"github.com/nlsolve/nlsolve/internal/render"
	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/internal/wholefile"
)

// pathOf does what a shell would have done to a path: it drops quotes, and expands "~/".
func pathOf(typed string) string {
	path := strings.Trim(typed, `"'`)
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if home, err := os.UserHomeDir(); err == nil {
			return home + string(filepath.Separator) + rest
		}
	}
	return path
}

func (s *session) load(ctx context.Context, path string) error {
	data, err := report.ReadFile(pathOf(path))
	if err != nil {
		return err
	}
	return s.start(ctx, data)
}

func (s *session) save(_ context.Context, path string) error {
	if s.Text == "" {
		return errors.New("there is nothing to save yet")
	}
	return s.write(pathOf(path), []byte(strings.TrimRight(s.Text, "\r\n")+"\n"), false)
}

func (s *session) export(ctx context.Context, operands string) error {
	name, path, _ := strings.Cut(operands, " ")
	format, err := export.Find(name)
	if err != nil {
		return err
	}
	if path = strings.TrimSpace(path); path == "" {
		return fmt.Errorf("name the file too: export %s puzzle%s", name, format.Extension)
	}
	p, err := s.ready(ctx)
	if err != nil {
		return err
	}
	data, err := format.Write(p)
	if err != nil {
		return err
	}
	return s.write(pathOf(path), data, false)
}

func formatNames() (names []string) {
	for _, format := range export.Formats {
		names = append(names, format.Name)
	}
	return names
}

// write asks before it replaces a file.
func (s *session) write(path string, data []byte, replace bool) error {
	err := wholefile.Write(path, data, replace)
	if err == nil {
		s.say(render.Plain, "Wrote %s.", path)
	} else if errors.Is(err, wholefile.ErrExists) {
		s.followUp = &followUp{prompt: path + " exists. Replace it? (y/n) ", take: func(_ context.Context, reply string) error {
			if !strings.EqualFold(reply, "y") && !strings.EqualFold(reply, "yes") {
				return errors.New("nothing was written")
			}
			return s.write(path, data, true)
		}}
		return nil
	}
	return err
}

func (s *session) restore(ctx context.Context, operands string) error {
	kept := s.store.kept()
	if len(kept) == 0 {
		return errors.New("there is no earlier work to restore")
	}
	n, err := strconv.Atoi(cmp.Or(operands, "1"))
	if err != nil || n < 1 || n > len(kept) {
		for i, w := range kept {
			s.Line("  restore %-2d  %s", i+1, w.summary())
		}
		return nil
	}
	w := kept[n-1]
	w.NoSpoilers = w.NoSpoilers || s.NoSpoilers
	if err := s.change(w); err != nil {
		return err
	}
	s.say(render.Faint, "Restored, with %s of your own.", render.Count(len(w.Marks), "mark"))
	return errors.Join(s.text(ctx, ""), s.showAll(ctx))
}
