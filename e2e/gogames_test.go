//go:build e2e

package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// buildProgram compiles a game in Go that is in the checkout, and returns its path.
func buildProgram(t *testing.T, dir string) string {
	t.Helper()
	program := filepath.Join(t.TempDir(), "tickcade-game")
	output(t, exec.Command("go", "build", "-o", program, dir))
	return program
}

// The fixtures leave out what a move to a newer kit replaces: the folder "kit", go.mod and go.sum.
func TestStoredGoStartersWorkWithTodaysKit(t *testing.T) {
	dirs, _ := filepath.Glob("../testdata/version-*/go-starters/*")
	if len(dirs) == 0 {
		t.Fatal("there are none")
	}
	output(t, exec.Command("go", append([]string{"test", "-tags", "headless"}, dirs...)...))
	for _, dir := range dirs {
		program := buildProgram(t, dir)
		if said := output(t, exec.Command(program, "check")); said != "no problems\n" {
			t.Errorf("%s: check says %s", dir, said)
		}
		replays, _ := filepath.Glob(dir + "/game/replays/*.replay")
		if len(replays) == 0 {
			t.Errorf("%s has no replays", dir)
		}
		for _, name := range replays {
			if said := output(t, exec.Command(program, "run", "--replay", name)); !strings.Contains(said, "won after") {
				t.Errorf("%s: %s", name, said)
			}
		}
	}
}

func TestAGenreFromOutsideTheKit(t *testing.T) {
	program, dir := buildProgram(t, "../examples/genre"), t.TempDir()
	run := func(args ...string) string { return output(t, exec.Command(program, args...)) }
	if said := run("check"); said != "no problems\n" {
		t.Errorf("check says %s", said)
	}
	win := filepath.Join(dir, "win.replay")
	run("prove", "--level", "shaft", "--goal", "cleared", "--nodes", "500000", "--record", win)
	if said := run("run", "--replay", win, "--json"); !strings.Contains(said, `"won"`) || !strings.Contains(said, `"rocks":0`) {
		t.Errorf("the win ends %s", said)
	}

	try := filepath.Join(dir, "try.replay")
	p := newDesktop(t).startBinary(program, "play", "--record", try)
	p.waitForTitle("The Shaft")
	p.xdotool("keydown", "Right")
	p.waitFor("the miner to dig through to the goal", func() bool {
		p.press("space")
		time.Sleep(300 * time.Millisecond) // a miner who swings does not walk
		return !strings.HasSuffix(p.title(), "The Shaft")
	})
	p.xdotool("keyup", "Right")
	p.stop(os.Interrupt)
	if said := run("run", "--replay", try); !strings.Contains(said, "won after") || !strings.Contains(said, "score 20") {
		t.Errorf("the try ends %s", said)
	}
}

func TestAWorldInAnEbitengineGameOfOnesOwn(t *testing.T) {
	p := newDesktop(t).startBinary(buildProgram(t, "../examples/embedding"))
	p.waitForTitle("Wins: 0")
	p.waitFor("the level to show inside the game's own frame", func() bool {
		picture := p.screenshot()
		frame, sky := picture.RGBAAt(picture.Rect.Min.X+8, picture.Rect.Min.Y+8), picture.RGBAAt(middleOf(picture.Rect).X, middleOf(picture.Rect).Y)
		return frame.R == 0x96 && sky.R == 0x2b
	})
	p.xdotool("keydown", "Right")
	p.waitForTitle("Wins: 1")
	p.xdotool("keyup", "Right")
	if p.press("Escape"); p.wait() != 0 {
		t.Errorf("it failed: %s", p.stderr())
	}
}
