package shell

import (
	"fmt"
	"image"
	"math"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// windows are those of phones with and without a browser's bars, of tablets, and of frames in a page.
var windows = []image.Point{upright, sideways, {390, 664}, {844, 340}, {375, 553}, {667, 331}, {360, 640}, {640, 360}, {768, 1024}, {1024, 768}, {1366, 768}, {500, 500}}

// fingerSized reports whether a length on the overlay is as long as a finger is wide.
func fingerSized(length int, h *handheld, window image.Point) bool {
	return float64(length)*min(float64(window.X)/float64(h.size.X), float64(window.Y)/float64(h.size.Y)) >= fingerWidth-0.5
}

func (c control) bounds() image.Rectangle {
	return image.Rectangle{Min: c.centre, Max: c.centre}.Inset(-c.radius)
}

func TestControlsKeepClearOfThePictureAndOfEachOther(t *testing.T) {
	var schemes []scheme
	for _, sc := range []scheme{{moves: true}, {moves: true, aim: sim.AimStick}, {aim: sim.AimCursor}, {}} {
		for range 7 {
			schemes = append(schemes, sc)
			sc.actions = append(slices.Clip(sc.actions), gameAction{label: "Action"})
		}
	}
	for _, window := range windows {
		for _, picture := range []image.Point{{384, 216}, {320, 192}, {256, 224}, {256, 400}} {
			for _, sc := range schemes {
				h := handheldForPlay(window, picture, sc)
				name := fmt.Sprintf("%v in %v, moves %t, aim %d, %d buttons", picture, window, sc.moves, sc.aim, len(sc.actions))
				if share := max(h.picture.Dx()*100/h.size.X, h.picture.Dy()*100/h.size.Y); share < 40 || h.pause.Overlaps(h.picture) {
					t.Errorf("%s: the picture is at %v of %v", name, h.picture, h.size)
				}
				buttons := 0
				for i, c := range h.controls {
					box := c.bounds()
					if box.Overlaps(h.picture) || box.Overlaps(h.pause) || !box.In(image.Rectangle{Max: h.size}) || !fingerSized(box.Dx(), &h, window) {
						t.Errorf("%s: a control is at %v, and the picture at %v of %v", name, box, h.picture, h.size)
					}
					for _, other := range h.controls[:i] {
						if gap := c.centre.Sub(other.centre); math.Hypot(float64(gap.X), float64(gap.Y)) < float64(c.radius+other.radius) {
							t.Errorf("%s: %v overlaps %v", name, box, other.bounds())
						}
					}
					if c.kind == buttonControl {
						buttons++
					}
				}
				if buttons != len(sc.actions) {
					t.Errorf("%s: %d are placed", name, buttons)
				}
			}
		}
	}
}

func controlNamed(s *Shell, label string) control {
	return s.handheld.controls[slices.IndexFunc(s.handheld.controls, func(c control) bool { return c.label == label })]
}

func TestFingersBecomeInput(t *testing.T) {
	push := func(s *Shell, label string, x, y int) image.Point {
		c := controlNamed(s, label)
		return c.centre.Add(image.Pt(x, y).Mul(c.radius))
	}
	for _, c := range []struct {
		name, game string
		do         func(p *player, s *Shell)
		want       string
	}{
		{"the stick, a switch and a button", "skyline", func(p *player, s *Shell) {
			p.touch(push(s, "Move", 1, 0), 1)
			p.touch(push(s, "Run", 0, 0), 1)
			p.touch(push(s, "Jump", 0, 0), 1)
			p.touch(push(s, "Run", 0, 0), 1)
		}, "right run jump+run wait"},
		{"a thumb that strays keeps its stick", "skyline", func(p *player, s *Shell) {
			p.in.Touches = []device.Touch{{ID: 4, At: push(s, "Move", -1, 0), Began: true}}
			p.wait(1)
			p.in.Touches[0].At = push(s, "Move", 5, 0)
			p.wait(1)
		}, "left right"},
		{"two sticks", "gridlock", func(p *player, s *Shell) {
			p.in.Touches = []device.Touch{{ID: 1, At: push(s, "Move", 0, -1), Began: true}, {ID: 2, At: push(s, "Aim and fire", 0, 1), Began: true}}
			p.wait(2)
		}, "stick:90+up+fire*2"},
		{"a tap fires only on the picture", "vesper", func(p *player, s *Shell) {
			p.touch(push(s, "Reload", 0, 0), 1)
			p.touch(s.handheld.picture.Min.Add(image.Pt(-1, -1)), 1)
			p.touch(s.handheld.picture.Min, 1)
			p.wait(1)
			p.touch(s.handheld.picture.Max.Sub(image.Pt(1, 1)), 1)
		}, "aim:160,96+reload wait aim:0,0+fire wait aim:319,191+fire"},
	} {
		for _, window := range []image.Point{upright, sideways} {
			var got *replay.Replay
			p, config := newPlayer(t), recordingTo(&got)
			p.window, config.Touch = window, true
			s := p.startAt(builtIn(c.game), "", config)
			p.wait(1)
			s.current.restart(nil) // without the tick that measured the window
			c.do(p, s)
			p.look(fmt.Sprint("touch-", window.X, "-", c.game, "-play"))
			if err := s.Close(); err != nil || got.Script.String() != c.want {
				t.Errorf("%s in %v: got %q (%v), want %q", c.name, window, got.Script, err, c.want)
			}
		}
	}
}

// inspect checks that the screen can be worked by a finger.
func (p *player) inspect(name string) {
	p.t.Helper()
	s := p.app.(*Shell)
	p.wait(fadeTicks)
	if p.window == upright || p.window == sideways {
		p.look(fmt.Sprint("touch-", p.window.X, "-", s.game.Name, "-", name))
	}
	var targets []image.Rectangle
	if l, ok := s.screen.(*levelSelect); ok {
		targets = []image.Rectangle{l.cell(0), l.cell(gridPage - 1), l.playButton(), l.watch}
	} else {
		m := menuOf(s)
		targets = []image.Rectangle{m.box, m.line(0).Add(image.Pt(0, m.scroll))}
	}
	for _, box := range targets {
		underBack := s.hasBackButton() && box.Add(s.ui.origin).Overlaps(s.handheld.back)
		if underBack || !box.In(image.Rectangle{Max: s.ui.size}) || !fingerSized(min(box.Dx(), box.Dy()), &s.handheld, p.window) {
			p.t.Errorf("%s in %v: %v of %v cannot be tapped", name, p.window, box, s.ui.size)
		}
	}
}

func (p *player) tapBack() {
	p.t.Helper()
	if s := p.app.(*Shell); !s.hasBackButton() {
		p.t.Fatalf("%q has no Back button", p.screen())
	} else {
		p.tap(middle(s.handheld.back))
	}
}

func TestFingersAloneWorkEveryMenu(t *testing.T) {
	game := builtIn("skyline")
	win := committedReplay(game, game.Levels()[0])
	for _, window := range windows {
		p := newPlayer(t)
		p.window, p.seed = window, win.Seed
		s := p.start(game, Config{Touch: true, Embedded: true})
		p.inspect("title")
		p.tapItem("Options")
		p.inspect("options")
		p.tapItem("Reduced flashing")
		p.tapItem("Keys…")
		p.inspect("keys")
		p.tapItem("Back")
		p.tapItem("3D glasses…")
		p.tap(setting(menuOf(s).line(0)).Min.Add(s.ui.origin)) // the mode before Off
		p.inspect("flicker")
		p.tapBack()
		s.stereo.Mode = gfx.Off
		p.tapItem("Calibrate…")
		p.inspect("calibration")
		for range 3 {
			p.tapBack()
		}
		p.tapItem("Play")
		p.reach("Choose a level")
		p.inspect("levels")
		p.tap(middle(s.screen.(*levelSelect).playButton()).Add(s.ui.origin))
		p.reach("Get ready")
		p.wait(fadeTicks)
		if window == upright || window == sideways {
			p.look(fmt.Sprint("touch-", window.X, "-skyline-card"))
		}
		p.reach(s.screen.(*card).scene.title())
		p.perform(win.Script)
		p.reach("Level clear!")
		p.tap(image.Point{})
		p.wait(mashTicks)
		p.inspect("results")
		p.tapItem("Try again")
		p.wait(2 * fadeTicks)
		p.tap(middle(s.handheld.pause))
		p.inspect("pause")
		p.tapItem("Title screen")
		if p.reach(""); !p.saved("skyline").Options.ReducedFlashing {
			t.Errorf("in %v the option was not changed", window)
		}
	}
}

func TestAFingerTapsOnlyWhatItCameDownOn(t *testing.T) {
	p := newPlayer(t)
	s := p.startAt(builtIn("skyline"), "", Config{Touch: true})
	p.wait(1)
	p.in.Touches = []device.Touch{{ID: 1, At: middle(s.handheld.picture), Began: true}}
	p.wait(1)
	p.in.Unfocused = true
	p.wait(1)
	p.in.Touches = nil // over the menu that has come up
	if p.wait(2 * fadeTicks); p.screen() != "Paused" {
		t.Fatalf("lifting a finger led to %q", p.screen())
	}
	p.in.Touches = []device.Touch{{ID: 2, At: middle(menuOf(s).line(0)), Began: true}}
	p.wait(1)
	p.in.Touches[0].At.Y += 40
	p.wait(1)
	p.in.Touches = nil
	if p.wait(2); p.screen() != "Paused" {
		t.Errorf("a drag led to %q", p.screen())
	}
	p.touch(middle(menuOf(s).line(0)), 1)
	p.in.TouchCancelled = true
	if p.wait(2); p.screen() != "Paused" {
		t.Errorf("a cancelled touch led to %q", p.screen())
	}
}

func TestTheLayoutFollowsTheWindowAndTheDevice(t *testing.T) {
	p := newPlayer(t)
	s := p.start(builtIn("vesper"), Config{})
	p.wait(1)
	p.touch(middle(menuOf(s).line(0)), 3) // the first tap goes to what was seen, though the layout changes under it
	p.reach("Briefing")
	for _, window := range []image.Point{upright, sideways} {
		p.in.WindowSize = window
		p.wait(400)
		p.look(fmt.Sprint("touch-", window.X, "-vesper-briefing"))
		if size := s.Frame(0).Rect.Size(); (size.X > size.Y) != (window.X > window.Y) || size == s.game.View {
			t.Errorf("in %v the frame is %v", window, size)
		}
	}
	p.press(device.KeyEscape)
	if size := s.Frame(0).Rect.Size(); size != s.game.View || s.beneath != nil {
		t.Errorf("after a key the frame is %v", size)
	}
	for ticks := 0; p.screen() != "Game over" && ticks < 50_000; ticks++ {
		p.wait(1)
	}
	p.tap(image.Point{})
	for _, p.window = range []image.Point{upright, sideways} {
		p.in.WindowSize = p.window
		p.inspect("game-over")
	}
}
