package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"nlsolve": main}) }

// TestScripts runs the transcripts. $ROOT is the repository. With UPDATE=1, "cmp" rewrites the expected files.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: os.Getenv("UPDATE") != "",
		Cmds:          map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "saveas": saveAs, "solvesalike": solvesAlike},
		Setup: func(env *testscript.Env) error {
			root, err := filepath.Abs("../..")
			env.Setenv("ROOT", root)
			return err
		},
	})
}

// exits runs a program and checks its exit code: "exits 3 nlsolve solve bad.txt".
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code, err := 0, ts.Exec(args[1], args[2:]...)
	if exited, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exited.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, expected %s", code, args[0])
	}
}

// onWindows saves a text in an encoding, with Windows line ends.
func onWindows(e encoding.Encoding) func(string) string {
	return func(text string) string {
		saved, err := e.NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		if err != nil {
			panic(err)
		}
		return saved
	}
}

// savings are the ways in which editors save a text.
var savings = map[string]func(string) string{
	"utf-8-bom":    onWindows(unicode.UTF8BOM),
	"utf-16le":     onWindows(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
	"utf-16be":     onWindows(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
	"windows-1252": onWindows(charmap.Windows1252),
	"old-mac":      strings.NewReplacer("\n", "\r").Replace,
	"padded":       strings.NewReplacer("\n", " \t\n").Replace,
	"no-break":     strings.NewReplacer(" is ", "\u00a0is\u00a0", " flew ", "\u00a0flew\u00a0").Replace,
	"decomposed":   norm.NFD.String,
}

// saveAs copies a file as an editor would save it: "saveas utf-16le from.txt to.txt".
func saveAs(ts *testscript.TestScript, _ bool, args []string) {
	ts.Check(os.WriteFile(ts.MkAbs(args[2]), []byte(savings[args[0]](ts.ReadFile(args[1]))), 0o666))
}

// solvesAlike saves a puzzle in every way, and compares what solve prints: "solvesalike puzzle.txt answer".
func solvesAlike(ts *testscript.TestScript, _ bool, args []string) {
	for way := range savings {
		saveAs(ts, false, []string{way, args[0], way})
		ts.Check(ts.Exec("nlsolve", "solve", way))
		if got := norm.NFC.String(ts.ReadFile("stdout")); got != ts.ReadFile(args[1]) {
			ts.Fatalf("saved as %s, it gives:\n%s", way, got)
		}
	}
}
