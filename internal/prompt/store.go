package prompt

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/nlsolve/nlsolve/internal/wholefile"
)

const (
	historyLines = 500
	keptSessions = 20
)

// store keeps the history and each session's work in a folder. Every session
// has a file of its own, so a new one never overwrites work not yet restored.
type store struct {
	folder, own string
	// history has the latest line last.
	history []string
	// err is the last failure to keep the work.
	err error
}

func newStore(folder string) *store {
	s := &store{folder: folder, own: fmt.Sprintf("work-%d-%d.json", time.Now().UnixNano(), os.Getpid())}
	// The folder is private. If it cannot be made, keep will say so.
	if folder != "" && os.MkdirAll(folder, 0o700) == nil {
		s.history = s.readHistory()
	}
	return s
}

func (s *store) readHistory() []string {
	data, _ := os.ReadFile(filepath.Join(s.folder, "history")) // There is none at first.
	lines := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	return lines[max(len(lines)-historyLines, 0):]
}

func (s *store) remember(line string) {
	if strings.TrimSpace(line) == "" || len(s.history) > 0 && s.history[len(s.history)-1] == line {
		return
	}
	s.history = append(s.history, line)
	if s.folder != "" {
		// It is read again so as to keep the lines of other sessions. Losing it loses no work.
		_ = wholefile.Write(filepath.Join(s.folder, "history"), []byte(strings.Join(append(s.readHistory(), line), "\n")+"\n"), true)
	}
}

// keep leaves the last work in place when the new work is empty.
func (s *store) keep(w work) {
	if w.Text == "" {
		return
	}
	if s.folder == "" {
		s.err = errors.New("there is no home folder, and NLSOLVE_HOME is not set")
		return
	}
	data, _ := json.Marshal(w) // Strings always marshal.
	s.err = wholefile.Write(filepath.Join(s.folder, s.own), data, true)
	others := s.others()
	for _, name := range others[min(len(others), keptSessions):] {
		os.Remove(filepath.Join(s.folder, name))
	}
}

// others lists the files of other sessions, the latest first.
func (s *store) others() (names []string) {
	entries, _ := os.ReadDir(s.folder) // A folder that cannot be read has nothing to restore.
	for _, entry := range slices.Backward(entries) {
		if isWork, _ := filepath.Match("work-*.json", entry.Name()); isWork && entry.Name() != s.own {
			names = append(names, entry.Name())
		}
	}
	return names
}

// kept lists the work of other sessions, the latest first.
func (s *store) kept() (works []work) {
	for _, name := range s.others() {
		var w work
		if data, err := os.ReadFile(filepath.Join(s.folder, name)); err == nil && json.Unmarshal(data, &w) == nil && w.Text != "" {
			works = append(works, w)
		}
	}
	return works
}

func (w work) summary() string {
	const most = 40
	first, _, _ := strings.Cut(strings.TrimSpace(w.Text), "\n")
	if letters := []rune(first); len(letters) > most {
		first = string(letters[:most]) + "…"
	}
	return first
}
