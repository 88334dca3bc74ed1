//go:build e2e

package e2e

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// place is a point as parts of the page's width and height.
type place struct{ across, down float64 }

// grasp is a way to hold a phone, and where the controls then are.
type grasp struct {
	size                                  image.Point
	moveStick, aimStick, jump, reload, at place // at is on the picture
	play                                  place // in the level select
}

var grasps = map[string]grasp{
	"upright":  {image.Pt(390, 844), place{0.25, 0.83}, place{0.75, 0.83}, place{0.86, 0.82}, place{0.5, 0.87}, place{0.7, 0.3}, place{0.7, 0.96}},
	"sideways": {image.Pt(844, 390), place{0.076, 0.75}, place{0.924, 0.75}, place{0.94, 0.78}, place{0.055, 0.79}, place{0.7, 0.3}, place{0.7, 0.92}},
}

// touch puts a finger some CSS pixels to the right of a place.
func (b *tab) touch(p place, right float64) grip {
	return b.finger(p.across+right/float64(b.size.X), p.down)
}

func (b *tab) tapPixel(at image.Point) {
	b.t.Helper()
	b.tap(b.finger(float64(at.X)/float64(b.size.X), float64(at.Y)/float64(b.size.Y)))
}

func (b *tab) picture() image.Image {
	b.t.Helper()
	data, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.must(err)
	picture, err := png.Decode(bytes.NewReader(data))
	b.must(err)
	return picture
}

// chosenRow waits for a menu whose lit row is as high as a finger, less the gap around it, and returns that row.
func (b *tab) chosenRow() (row image.Rectangle) {
	b.t.Helper()
	b.waitFor("a row as large as a finger", func() bool {
		shot := b.picture()
		lit := func(x, y int) bool {
			return color.RGBAModel.Convert(shot.At(x, y)) == color.RGBA{0x41, 0x3a, 0x78, 255}
		}
		for y := range b.size.Y {
			for x := 0; x < b.size.X; x++ {
				width, height := 0, 0
				for lit(x+width, y) {
					width++
				}
				for width > 100 && lit(x+width-6, y+height) {
					height++
				}
				foot := 6 // a room on the pause map has the same colour, but ground breaks its foot
				for foot < width-6 && lit(x+foot, y+height-3) {
					foot++
				}
				if row = image.Rect(x, y, x+width, y+height); height >= 38 && foot == width-6 {
					return true
				}
				x += width
			}
		}
		return false
	})
	return row
}

func middleOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func runsAndJumps(b *tab, g grasp) {
	b.hold(b.touch(g.moveStick, 40), "the stick to move the hero", moves("hero", 8, 0))
	standing := b.scene()
	b.waitFor("the button to make the hero jump", func() bool {
		defer b.frames()
		defer b.touch(g.jump, 0)()()
		b.frames()
		return moves("hero", 0, -4)(standing, b.scene())
	})
}

var phonePlayers = map[string]func(b *tab, g grasp){
	"skyline": runsAndJumps,
	"undertow": func(b *tab, g grasp) {
		if g.size.Y > g.size.X {
			g.jump.down = 0.87 // its buttons take two rows
		}
		runsAndJumps(b, g)
	},
	"vesper": func(b *tab, g grasp) {
		b.hold(b.touch(g.at, 0), "a touch to fire", spendsARound)
		b.hold(b.touch(g.reload, 0), "the button to reload", func(before, now scene) bool { return now.Status.Loaded > before.Status.Loaded })
	},
	"gridlock": func(b *tab, g grasp) {
		b.hold(b.touch(g.moveStick, 40), "the left stick to move the ship", moves("ship", 8, 0))
		b.hold(b.touch(g.aimStick, -40), "the right stick to aim and fire", shoots(-1))
	},
}

func TestAPhonePlaysEachGameWithFingersAlone(t *testing.T) {
	for name, play := range phonePlayers {
		t.Run(name, func(t *testing.T) {
			b := openTab(t, exportWeb(t, name))
			for way, g := range grasps {
				b.resize(g.size.X, g.size.Y, chromedp.EmulateTouch, chromedp.EmulateMobile)
				evaluate[bool](b, "localStorage.clear(), true")
				b.load(chromedp.Reload())
				b.keepPicture(way + "-1-title")
				row := b.chosenRow() // before any touch
				if next := middleOf(row); way == "upright" {
					b.tapPixel(next.Add(image.Pt(0, 44)))
				} else {
					b.tapPixel(next.Add(image.Pt(row.Dx(), 0)))
				}
				b.waitForTitle("Options")
				b.keepPicture(way + "-2-options")
				b.tapPixel(image.Pt(40, 28))
				b.waitFor("Back to lead to the title", func() bool { return !strings.Contains(b.title(), " - ") })
				b.tapPixel(middleOf(row))
				b.waitFor("what Play leads to", func() bool { return strings.Contains(b.title(), " - ") })
				b.keepPicture(way + "-3-start")
				b.play(b.touch(g.play, 0))
				play(b, g)
				b.keepPicture(way + "-4-play")
				b.tapPixel(image.Pt(g.size.X-28, 28))
				b.waitForTitle("Paused")
				b.keepPicture(way + "-5-pause")
				b.tapPixel(middleOf(b.chosenRow()))
				b.waitFor("play to go on", func() bool { return !strings.HasSuffix(b.title(), "Paused") })
			}
		})
	}
}

func TestAPhoneTalksAndFightsInTheAdventure(t *testing.T) {
	game := filepath.Join(t.TempDir(), "quest")
	tickcade(t, "new", game, "--genre", "adventure")
	b := openTab(t, exportWeb(t, game))
	buttons := map[string][2]place{"upright": {{0.86, 0.87}, {0.65, 0.87}}, "sideways": {{0.947, 0.8}, {0.932, 0.61}}}
	for way, g := range grasps {
		b.resize(g.size.X, g.size.Y, chromedp.EmulateTouch, chromedp.EmulateMobile)
		evaluate[bool](b, "localStorage.clear(), true")
		b.load(chromedp.Reload())
		b.tapPixel(middleOf(b.chosenRow()))
		b.play(b.touch(g.at, 0))
		use, attack := buttons[way][0], buttons[way][1]
		b.hold(b.finger(g.moveStick.across, g.moveStick.down-40/float64(g.size.Y)), "the hero to reach the beacon", moves("hero", 0, -51))
		b.hold(b.touch(g.moveStick, 40), "the hero to reach the elder", moves("hero", 18, 0))
		b.tap(b.touch(use, 0))
		b.keepPicture(way + "-1-talk")
		b.waitFor("the elder to give the sword", func() bool {
			b.tap(b.touch(use, 0))
			return b.scene().Variables["sword"] == 1
		})
		// A swing is over too soon to be seen from outside the page.
		b.run(`(function watch() {
			window.swung ||= tickcade.trace()?.actors.some((a) => a.kind == "hero-slash");
			requestAnimationFrame(watch);
		})()`)
		b.waitFor("the talk to end, and the sword to swing", func() bool {
			b.tap(b.touch(use, 0))
			b.tap(b.touch(attack, 0))
			return evaluate[bool](b, "!!window.swung")
		})
		b.keepPicture(way + "-2-play")
		b.tapPixel(image.Pt(g.size.X-28, 28))
		b.waitForTitle("Paused")
		b.keepPicture(way + "-3-map")
	}
}
