package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// linkedModules has the path and the folder, with a tab between, of each module in the binary on any platform,
// with or without go.work.
func linkedModules(t *testing.T) (modules []string) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		list := exec.CommandContext(t.Context(), "go", "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}}\t{{.Dir}}{{end}}{{end}}")
		list.Env = append(os.Environ(), "GOOS="+system, "GOWORK=off")
		output, err := list.Output()
		require.NoError(t, err)
		modules = append(modules, strings.Split(strings.TrimSpace(string(output)), "\n")...)
	}
	slices.Sort(modules)
	return slices.Compact(modules)
}

func licencesIn(t *testing.T, folder string) (texts []string) {
	for _, pattern := range []string{"NOTICE*", "LICENSE*", "COPYING*", "PATENTS", "THIRD_PARTY_LICENSES/*"} {
		paths, err := filepath.Glob(filepath.Join(folder, pattern))
		require.NoError(t, err)
		for _, path := range paths {
			text, err := os.ReadFile(path)
			require.NoError(t, err)
			texts = append(texts, fmt.Sprintf("-- %s\n\n%s\n\n", filepath.Base(path), strings.TrimSpace(strings.ReplaceAll(string(text), "\r", ""))))
		}
	}
	require.NotEmpty(t, texts, "%s has no licence", folder)
	return texts
}

// TestNotices keeps notices.txt in step with what is built into the binary. With UPDATE=1 it rewrites the file.
func TestNotices(t *testing.T) {
	var wanted strings.Builder
	add := func(name, folder string) {
		fmt.Fprintf(&wanted, "==== %s\n\n%s", name, strings.Join(licencesIn(t, folder), ""))
	}
	add("nlsolve", "../..")
	add("The word lists (internal/lexicon/data)", "../../internal/lexicon/data")
	for _, module := range linkedModules(t) {
		path, folder, _ := strings.Cut(module, "\t")
		if path == "golang.org/x/sys" {
			path += ", and Go's runtime and standard library"
		}
		add(path, folder)
	}
	if os.Getenv("UPDATE") != "" {
		require.NoError(t, os.WriteFile("notices.txt", []byte(wanted.String()), 0o666))
		return
	}
	printed, err := exec.CommandContext(t.Context(), "nlsolve", "notices").Output()
	require.NoError(t, err)
	assert.Equal(t, wanted.String(), string(printed), "run: UPDATE=1 go test ./cmd/nlsolve -run Notices")
}
