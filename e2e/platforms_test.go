//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// digestOn builds the digest program with some settings of Go's, and returns what it prints under a runner.
func digestOn(t *testing.T, settings string, runner ...string) []string {
	path := filepath.Join(t.TempDir(), "digest")
	build := exec.Command("go", "build", "-o", path)
	if strings.Contains(settings, "wasm") { // as the web player is built
		flags, err := os.ReadFile("../internal/export/web-flags.txt")
		if err != nil {
			t.Fatal(err)
		}
		build.Args = append(build.Args, strings.Fields(string(flags))...)
	}
	build.Args = append(build.Args, "./digest")
	build.Env = append(append(os.Environ(), "CGO_ENABLED=0"), strings.Fields(settings)...)
	output(t, build)
	runner = append(runner, path)
	run := exec.Command(runner[0], runner[1:]...)
	run.Env = []string{"PATH=" + os.Getenv("PATH")} // Go's loader for wasm has little room for the environment
	return strings.Split(strings.TrimSpace(output(t, run)), "\n")
}

func TestReplaysAreTheSameOnEveryMachine(t *testing.T) {
	t.Parallel()
	want := digestOn(t, "GOARCH=amd64 GOAMD64=v1")
	committed, _ := filepath.Glob("../games/*/replays/*.replay")
	if len(want) != len(committed) || strings.Count(strings.Join(want, "\n"), " won ") != len(committed) {
		t.Fatalf("the games have %d replays, which must all win; got\n%s", len(committed), strings.Join(want, "\n"))
	}
	goRoot := strings.TrimSpace(output(t, exec.Command("go", "env", "GOROOT")))
	for settings, runner := range map[string][]string{
		"GOARCH=amd64 GOAMD64=v3": nil,
		"GOARCH=386":              nil,
		"GOARCH=arm64":            {"qemu-aarch64"},
		"GOOS=js GOARCH=wasm":     {"node", filepath.Join(goRoot, "lib/wasm/wasm_exec_node.js")},
	} {
		t.Run(settings, func(t *testing.T) {
			t.Parallel()
			if difference := cmp.Diff(want, digestOn(t, settings, runner...)); difference != "" {
				t.Error(difference)
			}
		})
	}
}
