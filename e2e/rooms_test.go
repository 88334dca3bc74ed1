//go:build e2e

package e2e

import (
	"image"
	"os"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/simtest"
)

// houseGame makes a game of three rooms, and returns its folder. The hall and the yard touch in a world, and the yard
// has an exit to the cellar. Walking right gets as far as the cellar's wall.
func houseGame(t *testing.T) string {
	room := func(above, things string) string {
		return strings.Repeat(strings.Repeat(".", 24)+"\n", 8) + above + "\n" + strings.Repeat(strings.Repeat(".", 24)+"\n", 2) +
			things + strings.Repeat("\n"+strings.Repeat("#", 24), 2)
	}
	folder, err := simtest.Level{
		At: &image.Point{}, Text: room("......----....###.......", "..............P...k....."),
		Rooms: map[string]simtest.Level{
			"yard":   {At: &image.Point{X: 24}, Text: room("..##..##..##..##........", "..........e.............")},
			"cellar": {Text: room("########################", ".r..c..#..............G.")},
		},
		Objects: map[rune]simtest.Object{
			'k': {Class: "key"}, 'c': {Class: "checkpoint"}, 'r': {Class: "entrance", Name: "stairs"},
			'e': {Class: "exit", Width: 16, Height: 16, Properties: map[string]string{"to": "cellar", "at": "stairs"}},
		},
		Files: map[string]string{"game.toml": "name = \"house\"\ntitle = \"House\"\n"},
	}.FS(platformer.Genre())
	dir := t.TempDir()
	if err == nil {
		err = os.CopyFS(dir, folder)
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestAGameOfRoomsIsContinuedAfterItsProgramIsKilled(t *testing.T) {
	d, game := newDesktop(t), houseGame(t)
	p := d.start("play", game)
	p.press("Return")
	p.waitForTitle("Level")
	p.xdotool("keydown", "Right")
	p.waitFor("a saved game", func() bool { return len(d.saved("house").Games) > 0 })
	p.xdotool("keyup", "Right")
	if err := p.cmd.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	p.wait()

	p = d.start("play", game)
	p.press("Return") // Continue
	p.waitForTitle("Level")
	p.xdotool("keydown", "Right")
	p.waitFor("the win", func() bool { p.press("space"); return strings.HasSuffix(p.title(), "Level clear!") })
	p.xdotool("keyup", "Right")
	save := d.saved("house")
	if run := save.Levels["level"].Best.Replay; len(save.Games) > 0 || !strings.Contains(run, "cellar") || !strings.Contains(run, "keys") {
		t.Errorf("the win left %d saved games, and began as in:\n%s", len(save.Games), run)
	}
}
