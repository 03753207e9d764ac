//go:build unix

package main

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	petLists = "people: Ann, Bob, Cy\npets: cat, dog, fish\n"
	petClues = "1. Ann has the cat.\n2. Bob doesn't have the dog.\n"
	patience = 30 * time.Second
)

// user sits at a pseudo-terminal with nlsolve running in it.
type user struct {
	*testing.T
	process  *exec.Cmd
	terminal *os.File
	mutex    sync.Mutex
	unseen   string
}

func openPrompt(t *testing.T, home string, args ...string) *user {
	u := &user{T: t, process: exec.Command("nlsolve", args...)}
	u.process.Dir, u.process.Env = home, append(os.Environ(), "NLSOLVE_HOME="+filepath.Join(home, "kept"), "TERM=xterm", "NO_COLOR=1")
	var err error
	u.terminal, err = pty.StartWithSize(u.process, &pty.Winsize{Rows: 50, Cols: 200})
	require.NoError(t, err)
	t.Cleanup(func() {
		u.process.Process.Kill()
		u.process.Wait()
		u.terminal.Close()
	})
	go io.Copy(u, u.terminal)
	u.sees(`Ctrl-D leaves`)
	return u
}

func (u *user) Write(output []byte) (int, error) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	u.unseen += strings.ReplaceAll(string(output), "\r", "")
	return len(output), nil
}

// sees waits for a pattern, and returns all the output up to its end.
func (u *user) sees(pattern string) string {
	u.Helper()
	wanted := regexp.MustCompile("(?s)" + pattern)
	for start := time.Now(); ; time.Sleep(2 * time.Millisecond) {
		u.mutex.Lock()
		output := u.unseen
		at := wanted.FindStringIndex(output)
		if at != nil {
			u.unseen = output[at[1]:]
		}
		u.mutex.Unlock()
		if at != nil {
			return output[:at[1]]
		}
		require.Less(u, time.Since(start), patience, "expected %q in:\n%s", pattern, output)
	}
}

func (u *user) presses(keys string) {
	_, err := u.terminal.WriteString(keys)
	require.NoError(u, err)
}

// types enters a line, and waits for a reply and then for the next prompt.
func (u *user) types(line, reply string) string {
	u.Helper()
	u.presses(line + "\r")
	return u.sees(reply + `.*?\n> `)
}

func (u *user) pastes(text, reply string) string {
	u.Helper()
	u.presses("\x1b[200~" + strings.ReplaceAll(text, "\n", "\r") + "\x1b[201~")
	return u.sees(reply + `.*?\n> `)
}

func TestPromptTakesAPasteAsOneText(t *testing.T) {
	u := openPrompt(t, t.TempDir())
	story := strings.Repeat("It was a fine morning in the village. ", 200)
	u.pastes(story+"\n\n"+petLists+"\n\n"+petClues, `│ Bob +│ fish │.*Solved`)

	u.pastes(petLists+"\n1. Ann has the dog.\n", `This is a new puzzle.*Ambiguous`)
	u.pastes("Bob has the cat.\nCy doesn't have the dog.\n", `Added to the puzzle.*│ Cy +│ fish │`)
	u.types("text", `1\. Ann has the dog\.\n2\. Bob has the cat\.\n3\. Cy`)

	u.pastes(strings.Repeat("Far too much.\n", 100_000), `past the limit of 1048576 bytes`)
	u.types("solve", `│ Cy +│ fish │`)
}

func TestPromptKnowsAPasteWithoutBrackets(t *testing.T) {
	u := openPrompt(t, t.TempDir())
	u.presses(petLists + "\n" + petClues)
	u.sees(`Pasted 4 lines.*Solved`)
}

func TestPromptTakesCluesOneAtATime(t *testing.T) {
	u := openPrompt(t, t.TempDir())
	u.types("people: Ann, Bob, Cy", `Kept`)
	u.types("pets: cat, dog, fish", `Categories`)
	u.types("Ann has the cat.", `<people:Ann, pets:cat> → true.*Ann │ O X X │.*more than one solution`)
	u.types("Bob has the cat.", `No table satisfies clues 1 and 2 together`)
	u.types("undo", `Undone.*more than one solution`)
	u.types("Bob sat catty-corner to Cy.", `Clue 2: cannot read "catty-corner to".*\^{15}`)

	u.presses("edit\r")
	u.sees(`2> Bob sat catty-corner to Cy\.`)
	u.types("\x17\x17\x17\x17has the fish.", `2\. Bob has the fish\..*Ann │ O x x │\n *Bob │ x X O │.*Solved`)

	u.types("Who has the dog?", `\nCy`)
	u.types("why isn't Cy the cat owner?", `Cy is not cat\..*Clue 1`)
	u.types("explain", `Clue 2.*Solved`)
	u.types("drop 7", `there is no clue "7": the puzzle has clues 1 and 2`)
	u.types("drop 1", `Dropped: Ann has the cat`)
	assert.NotContains(t, u.types("list", `1\. Bob has the fish`), "cat")
}

func TestPromptGuessesAndCorrectsCategories(t *testing.T) {
	u := openPrompt(t, t.TempDir())
	u.types("Abby wasn't born in April but has blue shoes.", `\n`)
	u.types("The girl with red shoes was born in January.", `January`)
	u.types("Paula's shoes are Brown.", `shoes: blue, red, Brown +\(guessed\)`)
	u.types("girls: Abby, Paula, Brenda, Mary", `shoes: blue, red, Brown, \?\n.*Mary │`)
	u.types("shoes: blue, red, Brown, green", `shoes: blue, red, Brown, green\n.*more than one solution`)
}

func TestPromptHoldsTheAnswerBack(t *testing.T) {
	u := openPrompt(t, t.TempDir(), "prompt", "--no-spoilers")
	assert.NotContains(t, u.pastes(petLists+"\n"+petClues, `held back`), "fish")
	for _, line := range []string{"solve", "explain", "Who has the dog?", "why isn't Cy cat?"} {
		u.types(line, `the answer is held back`)
	}
	u.types("hint", `Look at clue 1`)
	u.types("mark Ann = dog", `Ann │ X O X │`)
	u.types("hint", `(?i)wrong|mistake|cannot`)
	u.types("unmark all", `Ann │ · · · │`)
	u.types("spoilers on", `is shown`)
	u.types("solve", `│ Cy +│ dog +│`)
}

func TestPromptCompletesAndRemembersLines(t *testing.T) {
	home := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(home, "village pets.txt"), []byte(petLists+"\n"+petClues), 0o666))
	u := openPrompt(t, home)
	u.types("lo\tvill\t", `Solved`)
	u.types("Who has the fi\t?", `\nBob`)
	u.presses("ex\t\t")
	u.sees(`explain  export`)
	u.presses("\x03")
	u.sees(`Cancelled.*?\n> `)
	u.types("expo\tmini\tpets.mzn", `Wrote pets.mzn`)
	assert.FileExists(t, filepath.Join(home, "pets.mzn"))

	again := openPrompt(t, home)
	again.types("\x1b[A", `export minizinc pets.mzn.*no puzzle yet`)
}

func TestPromptAsksBeforeReplacingAFile(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "mine.txt")
	require.NoError(t, os.WriteFile(path, []byte("precious"), 0o666))
	u := openPrompt(t, home)
	u.pastes(petLists+"\n"+petClues, `Solved`)
	for _, step := range []struct{ reply, message, contents string }{
		{"n", "nothing was written", "precious"}, {"y", "Wrote mine.txt", petLists + "\n" + petClues},
	} {
		u.presses("save mine.txt\r")
		u.sees(`Replace it\? \(y/n\) `)
		u.types(step.reply, step.message)
		contents, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Equal(t, step.contents, string(contents))
	}
}

func TestPromptRestoresWorkAfterAnyExit(t *testing.T) {
	for name, leave := range map[string]func(*user){
		"Ctrl-D":  func(u *user) { u.presses("\x04"); u.sees(`Your work is kept.*\x1b\[\?2004l`) },
		"SIGTERM": func(u *user) { u.process.Process.Signal(syscall.SIGTERM); u.sees(`\x1b\[\?2004l`) },
		"SIGKILL": func(u *user) { u.process.Process.Kill() },
	} {
		t.Run(name, func(t *testing.T) {
			home := t.TempDir()
			u := openPrompt(t, home)
			u.pastes(petLists+"\n"+petClues, `Solved`)
			u.types("mark Bob != cat", `Bob │ X`)
			leave(u)
			assert.Equal(t, name == "SIGKILL", u.process.Wait() != nil)

			next := openPrompt(t, home)
			next.types("colours: red, blue", `Kept`) // Starting something else first loses nothing.
			next.types("restore", `with 1 mark.*2\. Bob doesn't have the dog.*Solved`)
		})
	}
}

func TestPromptRestoresWorkOfVersion1(t *testing.T) {
	home := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(home, "kept"), os.DirFS("testdata/version1/prompt")))
	u := openPrompt(t, home)
	u.presses("\x1b[A")
	u.sees(`mark Bob != cat`)
	u.presses("\x15")
	u.types("restore", `with 1 mark.*2\. Bob doesn't have the dog.*held back`)
	u.types("mark", `Bob │ x`)
}

func TestPromptStopsALongSolve(t *testing.T) {
	// Twelve even numbers never add up to an odd one, which search is slow to find out.
	var people, ages, sum []string
	for i := range 24 {
		people, ages = append(people, fmt.Sprint("P", i)), append(ages, fmt.Sprint(2*i+2))
		sum = append(sum, people[i]+"'s age")
	}
	u := openPrompt(t, t.TempDir())
	u.presses(fmt.Sprintf("\x1b[200~This puzzle is written in regular English.\n\n- people: %s\n- ages (ordered): %s\n\n1. %s is 301.\x1b[201~",
		strings.Join(people, ", "), strings.Join(ages, ", "), strings.Join(sum[:12], " plus ")))
	u.sees(`Pasted`)
	u.presses("\x03")
	u.sees(`Stopped.*?\n> `)
	u.types("text", `is 301`)
}
