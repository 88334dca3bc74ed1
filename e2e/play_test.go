//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// traceLine is the part of a trace that these tests read.
type traceLine struct {
	Tick    int
	Outcome string
	Score   int
	Status  struct{ Loaded int }
}

func traceOf(t *testing.T, game, recording string) (lines []traceLine) {
	t.Helper()
	for text := range strings.Lines(tickcade(t, "run", game, "--replay", recording, "--trace", "-")) {
		var line traceLine
		if err := json.Unmarshal([]byte(text), &line); err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	return lines
}

func scriptOf(t *testing.T, recording string) replay.Script {
	t.Helper()
	data, err := os.ReadFile(recording)
	if err != nil {
		t.Fatal(err)
	}
	r, err := replay.Parse(recording, data)
	if err != nil {
		t.Fatal(err)
	}
	return r.Script
}

func (d *desktop) saved(game string) *saves.Store {
	d.t.Helper()
	store, err := saves.OpenIn(filepath.Join(d.config, "tickcade"), game)
	if err != nil {
		d.t.Fatal(err)
	}
	return store
}

// settle pauses and resumes, which shows that the game has taken in every event sent so far.
func (p *program) settle() {
	p.t.Helper()
	p.pause()
	p.press("Escape")
	p.waitFor("play to go on", func() bool { return !strings.HasSuffix(p.title(), "Paused") })
}

func (p *program) pause() {
	p.t.Helper()
	p.press("Escape")
	p.waitForTitle("Paused")
}

// down moves down a menu. Two presses in one tick would count as one, so it waits to see the chosen line move.
func (p *program) down() {
	p.t.Helper()
	chosenRow := func() int {
		shot, bar := p.screenshot(), color.RGBA{0x41, 0x3a, 0x78, 255}
		for y := shot.Rect.Dy() - 1; y >= 8; y-- {
			for x := 0; x < shot.Rect.Dx(); x += 16 {
				if shot.RGBAAt(x, y) == bar && shot.RGBAAt(x, y-8) == bar && shot.RGBAAt(x+60, y) == bar {
					return y
				}
			}
		}
		return 0
	}
	var was int
	p.waitFor("a menu", func() bool { was = chosenRow(); return was != 0 })
	p.press("Down")
	p.waitFor("the menu to move", func() bool { now := chosenRow(); return now != was && now != 0 })
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// corridorGame makes a game of one short, flat level, and returns its folder.
func corridorGame(t *testing.T) string {
	dir := filepath.Join(t.TempDir(), "café game")
	if err := os.MkdirAll(filepath.Join(dir, "levels"), 0o755); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(dir, "game.toml"), "name = \"corridor\"\n")
	writeFile(t, filepath.Join(dir, "levels", "hall.tmx"), corridorMap("#102030"))
	paintTile(t, dir, color.RGBA{200, 100, 50, 255})
	return dir
}

// paintTile writes the corridor's only tile, which is kept outside the game's folder.
func paintTile(t *testing.T, dir string, colour color.RGBA) {
	var text strings.Builder
	if err := png.Encode(&text, image.NewPaletted(image.Rect(0, 0, 16, 16), color.Palette{colour})); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(dir, "..", "tile.png"), text.String())
}

func corridorMap(sky string) string {
	return `<map orientation="orthogonal" width="24" height="14" tilewidth="16" tileheight="16" backgroundcolor="` + sky + `">
	<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="1" columns="1">
	<image source="../../tile.png" width="16" height="16"/><tile id="0" type="solid"/></tileset>
	<layer name="ground" width="24" height="14"><data encoding="csv">` + strings.Repeat("0,", 24*10) + strings.Repeat("1,", 24*4-1) + `1</data></layer>
	<objectgroup name="cast"><object id="1" type="hero" x="24" y="160"><point/></object>
	<object id="2" type="goal" x="200" y="160"><point/></object></objectgroup></map>`
}

func TestRecordedKeysReplayToTheSameState(t *testing.T) {
	d, game, recording := newDesktop(t), corridorGame(t), filepath.Join(t.TempDir(), "try.replay")
	p := d.start("play", game, "--record", recording)
	p.waitForTitle("Hall")
	p.xdotool("key", "--delay", 0, "space") // down and up well inside one tick
	p.xdotool("keydown", "Right")
	p.waitForTitle("Level clear!")
	p.xdotool("keyup", "Right")

	// The save comes from the live world, and the trace from playing the file in another process.
	best, trace := d.saved("corridor").Levels["hall"].Best, traceOf(t, game, recording)
	if last := trace[len(trace)-1]; last.Outcome != "won" || last.Tick != best.Measure {
		t.Errorf("the live run won at tick %d, and its replay ends with %+v", best.Measure, last)
	}
	if script := scriptOf(t, recording); !strings.Contains(script.String(), "jump") {
		t.Errorf("the short press was lost: %v", script)
	}
	p.stop(os.Interrupt)
	if code := d.start("play", game, "--replay", recording).wait(); code != 0 {
		t.Errorf("showing the replay gave exit code %d", code)
	}
}

func TestSignalsSaveTheRecording(t *testing.T) {
	d := newDesktop(t)
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		recording := filepath.Join(t.TempDir(), "try.replay")
		p := d.start("play", "skyline", "--record", recording)
		p.press("a")
		p.settle()
		p.stop(signal)
		if script := scriptOf(t, recording); len(traceOf(t, "skyline", recording)) != script.Ticks() || script.Ticks() == 0 {
			t.Errorf("%v: recorded %q", signal, script)
		}
	}
}

func TestAnOptionSurvivesARestart(t *testing.T) {
	d := newDesktop(t)
	for _, want := range []int{60, 50} { // the second start goes on from where the first left the volume
		p := d.start()
		p.press("Return")
		for _, screen := range []string{"Skyline", "Choose a level"} {
			p.waitForTitle(screen)
			p.press("Return")
		}
		p.waitForTitle("Get ready")
		p.waitFor("the level", func() bool { return !strings.HasSuffix(p.title(), "Get ready") })
		p.pause()
		p.down()
		p.down()
		p.press("Return")
		p.waitForTitle("Options")
		p.down()
		p.press("Left")
		p.waitFor(fmt.Sprint("the music to be saved at ", want), func() bool { return d.saved("skyline").Options.Music == want })
		p.press("Escape")
		p.waitForTitle("Paused")
		p.down()
		p.down()
		p.down()
		p.press("Return")
		if code := p.wait(); code != 0 {
			t.Fatalf("Quit gave exit code %d\n%s", code, p.stderr())
		}
	}
}

func TestTheMouseAimsFiresAndReloads(t *testing.T) {
	const width, height = 320, 192
	d := newDesktop(t)
	for _, size := range []image.Point{{640, 384}, {1100, 576}} { // the second has bars at its sides
		recording := filepath.Join(t.TempDir(), "night.replay")
		p := d.start("play", "vesper", "--record", recording, "--seed", "1")
		p.xdotool("windowmove", p.window, 0, 0, "windowsize", "--sync", p.window, size.X, size.Y)
		scale := size.Y / height
		left := (size.X - width*scale) / 2
		p.waitFor("the picture to fit", func() bool {
			shot, black := p.screenshot(), color.RGBA{A: 255}
			return shot.RGBAAt(left, 0) != black && shot.RGBAAt(size.X-left-1, size.Y/2) != black && (left == 0 || shot.RGBAAt(left-1, 0) == black)
		})
		p.settle()
		p.settle()
		clicks := []struct{ button, x, y int }{{1, 100, 50}, {3, 100, 50}, {1, 319, 0}, {1, 160, 180}}
		for _, click := range clicks {
			p.pointAt(left+click.x*scale+1, click.y*scale+1)
			p.xdotool("click", click.button)
			p.settle()
		}
		p.stop(syscall.SIGTERM)

		var got []string
		var last sim.Buttons
		trace, tick := traceOf(t, "vesper", recording), 0
		for input := range scriptOf(t, recording).Inputs() {
			if input.Buttons&^last != 0 {
				got = append(got, fmt.Sprintf("%v,%v:%d", input.Pointer.X, input.Pointer.Y, trace[tick].Status.Loaded))
			}
			last, tick = input.Buttons, tick+1
		}
		if want := []string{"100,50:5", "100,50:6", "319,0:5", "160,180:6"}; !slices.Equal(got, want) {
			t.Errorf("in a window of %v the places and rounds loaded were %q, want %q", size, got, want)
		}
	}
}

func TestTheHighScoreSurvivesARestart(t *testing.T) {
	d, recording := newDesktop(t), filepath.Join(t.TempDir(), "night.replay")
	game := sureShot(t)
	score, shots := 0, 10
	waitFor(t, "a kill", func() bool {
		p := d.start("play", game, "--level", "16", "--record", recording)
		p.pointAt(p.bounds().Dx()/2, p.bounds().Dy()*2/5)
		shots *= 2
		for shot := range shots {
			p.xdotool("click", 1+shot%5/4*2, "sleep", 0.1) // every fifth reloads
		}
		p.stop(syscall.SIGTERM)
		trace := traceOf(t, game, recording)
		score = trace[len(trace)-1].Score
		return score > 0
	})
	// A second start that writes the save for another reason must have read the score and kept it.
	p := d.start("play", "vesper")
	p.press("Return")
	p.waitForTitle("Briefing")
	p.stop(syscall.SIGTERM)
	if save := d.saved("vesper"); save.HighScore != score || !save.Briefed {
		t.Errorf("scored %d, and saved %+v", score, save.Save)
	}
}

func TestWatchReloadsWhatIsSaved(t *testing.T) {
	d, game := newDesktop(t), corridorGame(t)
	p, level := d.start("play", game, "--watch"), filepath.Join(game, "levels", "hall.tmx")
	shows := func(what string, tenthsDown int, colour color.RGBA) {
		t.Helper()
		p.waitFor(what, func() bool {
			shot := p.screenshot()
			return shot.RGBAAt(shot.Rect.Dx()*9/10, shot.Rect.Dy()*tenthsDown/10) == colour
		})
	}
	shows("the first sky", 5, color.RGBA{0x10, 0x20, 0x30, 255})
	writeFile(t, level, corridorMap("#405060"))
	shows("the second sky", 5, color.RGBA{0x40, 0x50, 0x60, 255})
	paintTile(t, game, color.RGBA{10, 200, 30, 255})
	shows("the new tile", 8, color.RGBA{10, 200, 30, 255})
	writeFile(t, level, "<map")
	p.waitFor("the error", func() bool { return strings.Contains(p.stderr(), "hall.tmx") })
	shows("the last good sky", 5, color.RGBA{0x40, 0x50, 0x60, 255})
	writeFile(t, level, corridorMap("#708090"))
	shows("the mended sky", 5, color.RGBA{0x70, 0x80, 0x90, 255})
	p.stop(os.Interrupt)
}

func TestInterlacedEyesTakeRowsOfTheDisplay(t *testing.T) {
	p := newDesktop(t).start("play", "vesper", "--level", "1", "--stereo", "interlaced", "--depth", "8")
	p.waitFor("neighbouring rows of one enlarged pixel to differ", func() bool {
		shot := p.screenshot()
		row := func(y int) string { return string(shot.Pix[y*shot.Stride:][:shot.Stride]) }
		y := 100 * shot.Rect.Dy() / 192 // among the mountains
		return shot.Rect.Size() == image.Pt(960, 576) && row(y) != row(y+1) && row(y) == row(y+2)
	})
}

func TestPlayWithNoDisplayPointsToRun(t *testing.T) {
	recording := filepath.Join(t.TempDir(), "old.replay")
	old, err := os.ReadFile("../games/skyline/replays/barrel-works.diamond.replay")
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, recording, string(old))
	cmd := exec.Command(binary(t), "play", "skyline", "--record", recording)
	cmd.Env = []string{"HOME=" + t.TempDir()}
	said, _ := cmd.CombinedOutput()
	if kept, _ := os.ReadFile(recording); cmd.ProcessState.ExitCode() != 2 || !strings.Contains(string(said), `"run"`) || string(kept) != string(old) {
		t.Errorf("exit code %d, and the recording is %q: %s", cmd.ProcessState.ExitCode(), kept, said)
	}
}
