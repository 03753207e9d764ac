package corpus

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/jsonl"
	"github.com/nlsolve/nlsolve/internal/report"
)

// source is a file of a corpus.
type source struct {
	name string
	open func() (io.ReadCloser, error)
}

// extensions are those of the files that are taken from a folder.
var extensions = []string{".txt", ".jsonl", ".ndjson"}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

func findSources(paths []string) ([]source, error) {
	if len(paths) == 0 {
		return walk(builtIn, ""), nil
	}
	var sources []source
	for _, path := range paths {
		info, err := os.Stat(path)
		if err != nil {
			return nil, report.FileError(path, err)
		}
		found := []source{{path, func() (io.ReadCloser, error) { return os.Open(path) }}}
		if info.IsDir() {
			found = walk(os.DirFS(path), path)
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s: the folder has no %s files", path, strings.Join(extensions, " or "))
		}
		sources = append(sources, found...)
	}
	return sources, nil
}

// walk passes over hidden files and folders. One that cannot be listed is a source that fails to open.
func walk(folder fs.FS, prefix string) (sources []source) {
	_ = fs.WalkDir(folder, ".", func(path string, entry fs.DirEntry, err error) error {
		name := filepath.Join(prefix, path)
		switch {
		case err != nil:
			sources = append(sources, source{name, func() (io.ReadCloser, error) { return nil, err }})
		case path != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case !entry.IsDir() && slices.Contains(extensions, extension(path)):
			sources = append(sources, source{name, func() (io.ReadCloser, error) { return folder.Open(path) }})
		}
		return nil
	})
	return sources
}

// trials yields the cases of each file in turn, reading no further ahead than it must.
func trials(sources []source) iter.Seq[trial] {
	return func(yield func(trial) bool) {
		for _, source := range sources {
			for t := range source.trials {
				if t.File = source.name; !yield(t) {
					return
				}
			}
		}
	}
}

func (s source) trials(yield func(trial) bool) {
	file, err := s.open()
	if err != nil {
		yield(trial{malformed: err})
		return
	}
	defer file.Close()
	if ext := extension(s.name); ext == ".jsonl" || ext == ".ndjson" {
		for line := range jsonl.Lines(file) {
			if !yield(keyedTrial(line)) {
				return
			}
		}
		return
	}
	data, err := report.ReadAll(file)
	if err != nil {
		yield(trial{malformed: err})
		return
	}
	slices.Values(textTrials(filepath.Base(s.name), data))(yield)
}

// textTrials takes a text for scenes of clues if it looks like them, and otherwise for one puzzle.
func textTrials(name string, data []byte) []trial {
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00a0", " ").Replace(string(jsonl.Text(data)))
	if lines := strings.Split(text, "\n"); hasScenes(lines) {
		return sceneTrials(lines)
	}
	return []trial{{Case: Case{Line: 1, ID: name}, kind: wholePuzzle, text: data, key: puzzleKey{}}}
}

func keyedTrial(line jsonl.Line) trial {
	var fields struct {
		ID   label   `json:"id"`
		Text *string `json:"text"`
		puzzleKey
	}
	t := trial{Case: Case{Line: line.Number}, kind: wholePuzzle}
	if t.malformed = line.Decode(&fields); t.malformed != nil {
		return t
	}
	if fields.Text == nil {
		t.malformed = errors.New(`the line has no "text"`)
		return t
	}
	if t.ID = string(fields.ID); t.ID == "" {
		t.ID = fmt.Sprintf("line %d", line.Number)
	}
	t.text, t.key, t.malformed = []byte(*fields.Text), fields.puzzleKey, fields.check()
	return t
}
