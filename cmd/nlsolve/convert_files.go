package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/report"
	"github.com/nlsolve/nlsolve/internal/wholefile"
)

// planConversions pairs each puzzle named by the operands with the file that it goes to.
func planConversions(operands []string, out, extension string) ([]conversion, error) {
	if len(operands) == 0 {
		operands = []string{"-"}
	}
	if out == "-" {
		out = ""
	}
	many := len(operands) > 1 || isFolder(operands[0])
	switch {
	case out == "" && many:
		return nil, errors.New("several puzzles need a folder to go to: give one with --out")
	case out == "":
		return []conversion{{from: operands[0]}}, nil
	case !many && !isFolder(out) && !os.IsPathSeparator(out[len(out)-1]):
		return guarded([]conversion{{from: operands[0], to: out}}), nil
	case slices.Contains(operands, "-"):
		return nil, errors.New("standard input has no name to go by in a folder: give --out a file, and no other puzzle")
	}
	if info, err := os.Stat(out); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, but --out needs a folder here", out)
	}
	var jobs []conversion
	for _, operand := range operands {
		jobs = append(jobs, puzzlesIn(operand, out)...)
	}
	for i, job := range jobs {
		jobs[i].to = filepath.Join(out, strings.TrimSuffix(job.to, filepath.Ext(job.to))+extension)
	}
	return guarded(jobs), nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir() && path != "-"
}

// puzzlesIn lists a file, or the puzzles below a folder, each going to its name
// within that folder. It does not enter hidden folders, or the one being written.
func puzzlesIn(root, out string) []conversion {
	if !isFolder(root) {
		return []conversion{{from: root, to: filepath.Base(root)}}
	}
	var jobs []conversion
	// Each error is kept with its path, so the walk itself has none.
	_ = fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		path, extension := filepath.Join(root, name), strings.ToLower(filepath.Ext(name))
		switch {
		case err != nil:
			jobs = append(jobs, conversion{err: report.FileError(path, err)})
		case name == ".":
		case entry.IsDir() && (entry.Name()[0] == '.' || realPath(path) == realPath(out)):
			return fs.SkipDir
		case entry.Name()[0] != '.' && (extension == ".txt" || extension == ".json"):
			// Opening a pipe would wait for ever.
			if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
				jobs = append(jobs, conversion{from: path, to: filepath.FromSlash(name)})
			}
		}
		return nil
	})
	if jobs == nil {
		return []conversion{{err: fmt.Errorf("%s has no .txt or .json files", root)}}
	}
	return jobs
}

// realPath is the same for all the ways to spell a file's name.
func realPath(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

// guarded fails each job that would replace a puzzle being read, or an earlier job's result, even with --force.
func guarded(jobs []conversion) []conversion {
	read, written := map[string]bool{}, map[string]string{}
	for _, job := range jobs {
		read[realPath(job.from)] = true
	}
	for i, job := range jobs {
		switch to := realPath(job.to); {
		case job.err != nil:
		case read[to]:
			jobs[i].err = fmt.Errorf("%s is being converted, so it is not replaced: give another --out", job.to)
		case written[to] != "":
			jobs[i].err = fmt.Errorf("%s is not converted, as %s already goes to %s", job.from, written[to], job.to)
		default:
			written[to] = job.from
		}
	}
	return jobs
}

func writeWhole(path string, data []byte, replace bool) error {
	err := wholefile.Write(path, data, replace)
	if errors.Is(err, wholefile.ErrExists) {
		return fmt.Errorf("%w: replace it with --force", err)
	}
	return err
}
