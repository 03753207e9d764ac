// Package wholefile writes a file completely or not at all.
package wholefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/nlsolve/nlsolve/internal/report"
)

// ErrExists is in the error for a file that is there already and may not be replaced.
var ErrExists = errors.New("exists")

// Write writes under a temporary name and then moves the file into place,
// so that it is never seen half written.
func Write(path string, data []byte, replace bool) error {
	old, err := os.Lstat(path)
	switch exists := err == nil; {
	case exists && !old.Mode().IsRegular():
		return fmt.Errorf("%s exists, and is not an ordinary file", path)
	case exists && !replace:
		return fmt.Errorf("%s %w", path, ErrExists)
	}
	temporary := filepath.Join(filepath.Dir(path), fmt.Sprintf(".nlsolve-%x", rand.Uint64()))
	defer os.Remove(temporary)
	if err = writeSynced(temporary, data, old); err == nil {
		err = moveIntoPlace(temporary, path, replace)
	}
	if err != nil {
		return fmt.Errorf("cannot write %w", report.FileError(path, err))
	}
	return nil
}

// writeSynced gives a new file the permissions of the old one, if there is one.
func writeSynced(path string, data []byte, old fs.FileInfo) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	permissions := fs.FileMode(0o666)
	if old != nil {
		permissions = old.Mode().Perm()
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, permissions)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Sync(), file.Close())
}

// moveIntoPlace prefers a link, which fails if another program has just made the file. Not every file system has links.
func moveIntoPlace(from, to string, replace bool) error {
	if !replace {
		if err := os.Link(from, to); err == nil || errors.Is(err, fs.ErrExist) {
			return errors.Unwrap(err)
		}
	}
	return errors.Unwrap(os.Rename(from, to))
}
