//go:build e2e

package e2e

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/tickcade/tickcade/internal/sketch"
)

// exportWeb exports a game with the release, and returns the address of its page.
func exportWeb(t *testing.T, game ...string) string {
	t.Helper()
	return host(t, exportFolder(t, game...))
}

func exportFolder(t *testing.T, game ...string) string {
	t.Helper()
	out := filepath.Join(t.TempDir(), "web")
	withoutGo(t, release(t)).run(slices.Concat([]string{"tickcade", "export", "web", "-o", out}, game)...)
	return out
}

func TestTheWebPlayerIsSmall(t *testing.T) {
	player, err := os.ReadFile(filepath.Join(release(t), "players", "player.wasm"))
	if err != nil {
		t.Fatal(err)
	}
	var compressed bytes.Buffer
	w := gzip.NewWriter(&compressed)
	if _, err := w.Write(player); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	if t.Logf("%d bytes, %d gzipped", len(player), compressed.Len()); compressed.Len() > 5_000_000 {
		t.Error("that is over 5 MB")
	}
}

// moves returns a test of whether an actor has gone some way, in units.
func moves(kind string, right, down float64) func(before, now scene) bool {
	return func(before, now scene) bool {
		x0, y0, _ := before.find(kind)
		x, y, ok := now.find(kind)
		return ok && (x-x0)*right+(y-y0)*down >= right*right+down*down
	}
}

func spendsARound(before, now scene) bool { return now.Status.Loaded == before.Status.Loaded-1 }

// shoots returns a test of whether a shot is flying to the left (-1) or the right (1) of the ship.
func shoots(way float64) func(before, now scene) bool {
	return func(_, now scene) bool {
		ship, _, _ := now.find("ship")
		shot, _, ok := now.find("shot")
		return ok && (shot-ship)*way > 16
	}
}

// In these, the page has the shape of a platformer's or an arena's view.
var players = map[string]func(b *tab){
	"skyline": func(b *tab) {
		b.hold(b.key("ArrowRight"), "a key to move the hero", moves("hero", 8, 0))
		b.tap(b.mouse(chromedp.ButtonMiddle, 0.5, 0.5))
		b.waitForTitle("Paused")
		b.tap(b.key("Escape"))
		b.resize(b.size.X, b.size.Y, chromedp.EmulateTouch)
		b.hold(b.finger(0.04, 0.71), "the stick to move the hero", moves("hero", -8, 0))
		standing := b.scene()
		b.waitFor("the button to make the hero jump", func() bool {
			defer b.frames()
			defer b.finger(0.9, 0.77)()() // again and again, since on a slow machine a jump can pass unseen
			b.frames()
			return moves("hero", 0, -4)(standing, b.scene())
		})
	},
	"vesper": func(b *tab) {
		b.hold(b.key("Space"), "a key to fire", spendsARound)
		b.hold(b.mouse(chromedp.ButtonLeft, 0.3, 0.3), "a click to fire", spendsARound)
		b.hold(b.mouse(chromedp.ButtonRight, 0.3, 0.3), "a right click to reload", func(before, now scene) bool { return now.Status.Loaded > before.Status.Loaded })
		b.resize(b.size.X, b.size.Y, chromedp.EmulateTouch)
		b.hold(b.finger(0.7, 0.3), "a touch to fire", spendsARound)
	},
	"gridlock": func(b *tab) {
		b.hold(b.key("ArrowLeft"), "a key to move the ship", moves("ship", -8, 0))
		b.hold(b.mouse(chromedp.ButtonLeft, 0.98, 0.7), "the mouse to aim and fire", shoots(1))
		b.resize(b.size.X, b.size.Y, chromedp.EmulateTouch)
		b.hold(b.finger(0.22, 0.71), "the stick to move the ship", moves("ship", 8, 0))
		b.hold(b.finger(0.78, 0.71), "the other stick to aim and fire", shoots(-1))
	},
}

func TestABrowserPlaysEachGame(t *testing.T) {
	for name, play := range players {
		t.Run(name, func(t *testing.T) {
			b := openTab(t, exportWeb(t, name))
			bar := evaluate[[]float64](b, "bar")
			if len(bar) < 3 || !slices.IsSorted(bar) || bar[0] > 0.5 || bar[len(bar)-1] != 1 {
				t.Errorf("the loading bar went %v", bar)
			}
			const hasSound = `sounds.some((context) => context.state == "running")`
			if evaluate[bool](b, hasSound) {
				t.Error("the browser allows sound before the first key, so this test cannot tell whether a key starts it")
			}
			b.keepPicture("title")
			b.lowerTheMusic(name, 60)
			b.until("audible()")
			b.load(chromedp.Reload())
			b.lowerTheMusic(name, 50) // on from where it was left

			b.play(b.key("Enter"))
			play(b)
		})
	}
}

// lowerTheMusic goes from the title to the options and back.
func (b *tab) lowerTheMusic(game string, want int) {
	b.t.Helper()
	b.tap(b.key("ArrowDown"))
	b.tap(b.key("Enter"))
	b.waitForTitle("Options")
	b.tap(b.key("ArrowDown"))
	b.tap(b.key("ArrowLeft"))
	b.waitFor(fmt.Sprint("the music to be saved at ", want), func() bool {
		return evaluate[int](b, `JSON.parse(localStorage["tickcade/`+game+`/save.json"] ?? "{}").options?.music ?? 0`) == want
	})
	b.tap(b.key("Escape"))
	b.tap(b.key("ArrowUp"))
}

const corridor = `
	......
	.P..G.
	######`

func TestAZippedGameKeepsItsTitleAsTextAndItsWins(t *testing.T) {
	const title = `</title><script>window.hacked=1</script>"&amp;`
	dir := t.TempDir()
	sketch.Game(sketch.Files{
		"game.toml":    fmt.Sprintf("title = '%s'\n[screens]\ntagline = '\"><img src=x onerror=\"window.hacked=1\">'\n", title),
		"levels/a.tmx": sketch.Map(corridor),
		"levels/b.tmx": sketch.Map(corridor, sketch.Properties("title=Second")),
	}).Write(t, filepath.Join(dir, "game"))
	withoutGo(t, release(t)).run("tickcade", "export", "web", filepath.Join(dir, "game"), "-o", filepath.Join(dir, "game.zip"))
	archive, err := zip.OpenReader(filepath.Join(dir, "game.zip"))
	if err != nil {
		t.Fatal(err)
	}
	defer archive.Close()
	if err := os.CopyFS(filepath.Join(dir, "web"), archive); err != nil {
		t.Fatal(err)
	}

	b := openTab(t, host(t, filepath.Join(dir, "web")))
	if heading := evaluate[string](b, `document.querySelector("h1").textContent`); heading != title || b.title() != title {
		t.Errorf("the heading is %q and the title %q", heading, b.title())
	}
	b.play(b.key("Enter"))
	b.hold(b.key("ArrowRight"), "a win", func(_, _ scene) bool { return strings.HasSuffix(b.title(), "Level clear!") })
	b.load(chromedp.Reload())
	b.play(b.key("Enter"))
	b.waitForTitle("Second")
	if evaluate[bool](b, `"hacked" in window || document.scripts.length != 3 || document.images.length != 0`) {
		t.Error("the game's text has become a part of the page")
	}
}

func TestABareMapPlaysWithItsFlagsAndItsEncoding(t *testing.T) {
	dir := t.TempDir()
	// In Shift JIS, these two bytes are the first syllable of the layer's name.
	text := strings.Replace(sketch.Map("...... ...... ######"), `name="Ground"`, "name=\"\x82\xa0\"", 1)
	_, text, _ = strings.Cut(text, "<map")
	text = `<?xml version="1.0" encoding="Shift_JIS"?><map` + text
	sketch.Game(sketch.Files{"other maps/town.tmx": text}).Write(t, dir)
	b := openTab(t, exportWeb(t, filepath.Join(dir, "other maps", "town.tmx"), "--layer", "あ=solid", "--start", "1,1", "--finish", "4,1"))
	b.hold(b.key("ArrowRight"), "a win", func(_, _ scene) bool { return strings.HasSuffix(b.title(), "Level clear!") })
}

func TestAPageSpeaksTheBrowsersLanguage(t *testing.T) {
	t.Parallel()
	b := openTab(t, exportWeb(t, "skyline"), `Object.defineProperty(navigator, "languages", { value: ["fr-FR", "ja-JP", "en"] })`)
	b.waitFor("the choice of levels", func() bool {
		if strings.HasSuffix(b.title(), "ステージ選択") {
			return true
		}
		b.tap(b.key("Enter"))
		time.Sleep(time.Second) // for the fade
		return false
	})
	b.keepPicture("levels")
	if got := evaluate[string](b, `document.documentElement.lang + document.getElementById("message").textContent`); got != "ja荷物はひとつ。階段はなし。" {
		t.Errorf("the page says %q", got)
	}
}
