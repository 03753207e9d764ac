package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// example is a line of shell from the manual, with the output shown under it if it follows a "$".
type example struct {
	command, output string
	transcript      bool
}

var (
	program = regexp.MustCompile(`(\./|go run \./cmd/)nlsolve\b`)
	// runnable picks out the commands that run nlsolve and end by themselves.
	runnable = regexp.MustCompile(`(^|\| *)nlsolve +(--|solve|parse|explain|hint|check|convert|coverage|generate)`)
)

func examplesIn(page string) (found []example) {
	for i, block := range strings.Split(page, "```") {
		if i%2 == 0 {
			continue
		}
		inTranscript := false
		for line := range strings.Lines(block) {
			command, prompted := strings.CutPrefix(strings.TrimSpace(line), "$ ")
			command = program.ReplaceAllString(command, "nlsolve")
			switch {
			case inTranscript && !prompted:
				found[len(found)-1].output += line
			case runnable.MatchString(command) && (prompted || strings.Contains(command, "corpus/")):
				found, inTranscript = append(found, example{command: command, transcript: prompted}), prompted
			default:
				inTranscript = false
			}
		}
	}
	return found
}

// TestManual runs the examples of the README and of the pages on commands. One after a "$"
// must print what is shown, where "..." stands for any text. One on a file of the corpus must succeed.
func TestManual(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the examples are for a Unix shell")
	}
	root, err := filepath.Abs("../..")
	require.NoError(t, err)
	pages, err := filepath.Glob(filepath.Join(root, "*.md"))
	require.NoError(t, err)
	ran := 0
	for _, path := range append(pages, filepath.Join(root, "docs/commands.md"), filepath.Join(root, "docs/coverage.md")) {
		page, err := os.ReadFile(path)
		require.NoError(t, err)
		folder := t.TempDir()
		require.NoError(t, os.Symlink(filepath.Join(root, "corpus"), filepath.Join(folder, "corpus")))
		for _, e := range examplesIn(string(page)) {
			ran++
			t.Run(filepath.Base(path)+"/"+e.command, func(t *testing.T) { e.check(t, folder) })
		}
	}
	assert.NotZero(t, ran)
}

func (e example) check(t *testing.T, folder string) {
	shell := exec.CommandContext(t.Context(), "sh", "-c", e.command)
	shell.Dir = folder
	output, err := shell.CombinedOutput()
	if !e.transcript || strings.TrimSpace(e.output) == "" {
		require.NoError(t, err, "%s", output)
		return
	}
	pattern := strings.NewReplacer(`\.\.\.`+"\n", `.*`, `\.\.\.`, `.*`).Replace(regexp.QuoteMeta(strings.TrimSpace(e.output)))
	assert.Regexp(t, `(?s)\A`+pattern+`\z`, strings.TrimSpace(string(output)))
}
