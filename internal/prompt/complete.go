package prompt

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/render"
)

// complete takes the word at the cursor as far as all its completions agree, and lists them if that is no further.
func (s *session) complete(l line) line {
	start, matches := s.completions(l.text[:l.cursor])
	if len(matches) == 0 {
		return l
	}
	word := commonStart(matches)
	if len(matches) == 1 && !strings.HasSuffix(word, "/") {
		word += " "
	}
	if len(word) <= l.cursor-start {
		s.say(render.Faint, "%s", strings.Join(matches, "  "))
		return l
	}
	return l.replace(start, l.cursor, render.Safe(word))
}

// completions tries the longest ending of what is typed first, as a label or a path may have spaces in it.
func (s *session) completions(typed string) (start int, matches []string) {
	name, operands, hasOperands := strings.Cut(typed, " ")
	candidates := s.options()
	if c, ok := find(strings.TrimLeft(name, "/:")); ok && hasOperands && c.completes != nil {
		candidates, start = c.completes(s, operands), len(name)+1
	} else if !hasOperands {
		start = len(name) - len(strings.TrimLeft(name, "/:"))
		if names := startingWith(commandNames(), name[start:], strings.HasPrefix); len(names) > 0 {
			return start, names
		}
	}
	for ; start <= len(typed); start++ {
		if start == 0 || typed[start-1] == ' ' {
			if matches = startingWith(candidates, typed[start:], hasPrefixFold); len(matches) > 0 {
				break
			}
		}
	}
	return start, matches
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}

func startingWith(words []string, prefix string, starts func(word, prefix string) bool) []string {
	return slices.Compact(slices.DeleteFunc(slices.Sorted(slices.Values(words)), func(word string) bool { return !starts(word, prefix) }))
}

func commonStart(words []string) string {
	common := []rune(words[0])
	for _, word := range words {
		for !hasPrefixFold(word, string(common)) {
			common = common[:len(common)-1]
		}
	}
	return string(common)
}

func commandNames() (names []string) {
	for _, c := range commands() {
		names = append(names, c.name)
	}
	return names
}

func (s *session) options() (labels []string) {
	if s.puzzle == nil {
		return nil
	}
	for _, category := range s.puzzle.Categories {
		for _, option := range category.Options {
			if option.Label != "" && !category.Hidden {
				labels = append(labels, option.Label)
			}
		}
	}
	return labels
}

func (s *session) labels(string) (labels []string) {
	if s.puzzle == nil {
		return nil
	}
	for _, clue := range cluesOf(s.puzzle) {
		labels = append(labels, clue.Label)
	}
	return labels
}

func (s *session) onOff(string) []string { return []string{"on", "off"} }

func (s *session) formats(typed string) []string {
	if _, path, ok := strings.Cut(typed, " "); ok {
		return s.files(path)
	}
	return formatNames()
}

func (s *session) files(typed string) (paths []string) {
	folder, name := filepath.Split(typed)
	entries, _ := os.ReadDir(filepath.Clean(pathOf(folder))) // A folder that cannot be read offers nothing.
	for _, entry := range entries {
		switch path := folder + entry.Name(); {
		case name == "" && entry.Name()[0] == '.':
		case entry.IsDir():
			paths = append(paths, path+"/")
		default:
			paths = append(paths, path)
		}
	}
	return paths
}
