package web

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

// TestInChromium runs the tests in browser/ against a server of its own.
// NLSOLVE_BROWSER=required makes a missing tool a failure, and NLSOLVE_BROWSER=off skips the test.
func TestInChromium(t *testing.T) {
	mode := os.Getenv("NLSOLVE_BROWSER")
	if mode == "off" || mode == "" && testing.Short() {
		t.Skip("the browser tests are switched off")
	}
	need := func(what string, found bool) {
		if !found && mode == "required" {
			t.Fatalf("%s is not installed", what)
		} else if !found {
			t.Skipf("%s is not installed; .ci/checks/web installs it and runs the browser tests", what)
		}
	}
	browser := find(cmp.Or(os.Getenv("CHROMIUM"), "chromium"), "chromium-browser", "google-chrome")
	need("Chromium", browser != "")
	need("Node.js", find("node") != "")
	_, err := os.Stat("node_modules/playwright-core")
	need("playwright-core", err == nil)

	files, err := filepath.Glob("browser/*.test.js")
	require.NoError(t, err)
	require.NotEmpty(t, files)
	server := start(t, Options{})
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			node := exec.CommandContext(t.Context(), "node", "--test-reporter=spec", file)
			node.Env = append(os.Environ(), "NLSOLVE_URL="+server.URL, "CHROMIUM="+browser)
			output, err := node.CombinedOutput()
			t.Logf("\n%s", output)
			require.NoError(t, err)
		})
	}
}

// find gives the path of the first of some programs that is installed.
func find(programs ...string) string {
	for _, program := range programs {
		if path, err := exec.LookPath(program); err == nil {
			return path
		}
	}
	return ""
}
