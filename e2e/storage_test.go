//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

func TestTwoTabsShareTheirOptions(t *testing.T) {
	address := exportWeb(t, "skyline")
	first := openTab(t, address)
	ctx, stop := chromedp.NewContext(first.ctx)
	defer stop()
	second := &tab{t: t, ctx: ctx}
	second.resize(first.size.X, first.size.Y)
	second.load(chromedp.Navigate(address))
	for i, b := range []*tab{first, second, first} {
		_, err := chromedp.Call(b.ctx, page.BringToFront, cdp.Empty{})
		b.must(err)
		b.frames()
		b.lowerTheMusic("skyline", 60-10*i) // on from where the other left it
	}
}

// sureShot returns a copy of Vesper with a gun that cannot miss, since a test cannot follow a bat in real time.
func sureShot(t *testing.T) string {
	game := filepath.Join(t.TempDir(), "vesper")
	if err := os.CopyFS(game, os.DirFS("../games/vesper")); err != nil {
		t.Fatal(err)
	}
	guns, err := os.ReadFile(filepath.Join(game, "guns.toml"))
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(game, "guns.toml"), strings.Replace(string(guns), "[pistol]", "[pistol]\nreach = 8", 1))
	return game
}

func TestAPageKeepsTheHighScoreDuringANight(t *testing.T) {
	b := openTab(t, exportWeb(t, sureShot(t)))
	b.play(b.key("Enter"))
	b.waitFor("a kill", func() bool {
		if b.scene().Status.Loaded == 0 {
			b.tap(b.key("KeyX"))
		}
		b.tap(b.mouse(chromedp.ButtonLeft, 0.5, 0.4))
		return evaluate[int](b, "tickcade.trace().score") > 0
	})
	if !evaluate[bool](b, `JSON.parse(localStorage["tickcade/vesper/save.json"])["high-score"] == tickcade.trace().score`) {
		t.Error("the score would be lost if the page went now")
	}
}

func TestAPagePlaysOnWhenItCannotSave(t *testing.T) {
	b := openTab(t, exportWeb(t, "skyline"))
	g := grasps["upright"]
	b.resize(g.size.X, g.size.Y, chromedp.EmulateTouch, chromedp.EmulateMobile)
	warned := func() bool { // by a line of the colour of alarm, across the foot of the page
		shot := b.picture()
		for y := g.size.Y - 80; y < g.size.Y; y++ {
			if red, _, blue, _ := shot.At(2, y).RGBA(); red > blue+0x3000 {
				return true
			}
		}
		return false
	}
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("Access is denied", "SecurityError"); } });`,
	})
	b.must(err)
	b.load(chromedp.Reload())
	b.waitFor("the message", warned)
	b.keepPicture("blocked")
	b.tapPixel(middleOf(b.chosenRow()))
	b.play(b.touch(g.play, 0))
	if warned() {
		t.Error("the message is shown during play")
	}
}
