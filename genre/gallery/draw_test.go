package gallery

import (
	"bytes"
	"fmt"
	"image"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// dot is a sprite of one pixel, in a colour that nothing else has.
const dot = "[palette]\nx = \"#01fe02\"\n[frames]\ndot = \"x\"\n[animations]\nicon.frames = [\"dot\"]\ncrosshair.frames = [\"dot\"]"

// dots returns where the dots are in the field, in a side-by-side frame.
func dots(w *sim.World, depth int) (found []image.Point) {
	renderer := must(gfx.NewRenderer(w.Stage))
	renderer.Draw(w)
	frame := renderer.Canvas.Frame(gfx.Stereo{Mode: gfx.SideBySide, Depth: depth})
	for y := range 160 {
		for x := range 640 {
			if c := frame.RGBAAt(x, y); c.R == 1 && c.G == 0xfe {
				found = append(found, image.Pt(x, y))
			}
		}
	}
	return found
}

func TestSceneryFollowsThePerspectiveTableAndWraps(t *testing.T) {
	for _, row := range []struct{ z, speed, height, apart int }{{204, 1, 40, 13}, {51, 4, 10, 3}} {
		game := must(openFiles(Genre(), "sprites/dot.sprite.toml", dot, "nights.toml", "nights = 2\n[[night]]\ncreatures = { pickup = 0 }", "scenery.toml",
			fmt.Sprintf("[[perspective]]\nz = %d\nspeed = %d\nground = %d\nsize = \"icon\"\non-ground = { dot = 1 }", row.z, row.speed, row.height)))
		for night, heading := range map[string]int{"1": -1, "2": 1} {
			s := begin(t, must(game.Stage(night)), 1, nil)
			s.play("aim:-99,-99")
			for at := dots(s.world, 0); len(at) == 0 || at[0].X < 60 || at[0].X > 260; at = dots(s.world, 0) {
				s.play("wait*20")
			}
			from, eyes := dots(s.world, 0)[0], dots(s.world, 8)
			if apart := eyes[1].X - 320 - eyes[0].X; from.Y != 159-row.height || apart != row.apart {
				t.Errorf("row %+v is at %v, and %d apart for the eyes", row, from, apart)
			}
			s.play("wait*10")
			to := dots(s.world, 0)[0]
			if to != from.Add(image.Pt(10*row.speed*heading, 0)) {
				t.Errorf("night %s: row %+v moved from %v to %v in ten ticks", night, row, from, to)
			}
			if s.play("wait*%d", (320+2*wrapMargin)/row.speed); !slices.Contains(dots(s.world, 0), to) {
				t.Errorf("night %s: row %+v did not come round again", night, row)
			}
		}
	}
}

func TestTwelveMountainsStandStill(t *testing.T) {
	scenery := vesperNight(1).Base.(*rules).scenery
	if len(scenery.mountains) != 12 || slices.ContainsFunc(scenery.mountains, func(m mountain) bool { return m.z <= scenery.pieces[0].z }) {
		t.Errorf("mountains: %+v", scenery.mountains)
	}
	game := must(openFiles(Genre(), "sprites/mountain.sprite.toml", dot, "scenery.toml", "mountains = [{ x = 100, height = 20 }]"))
	s := begin(t, must(game.Stage("")), 1, nil)
	before := dots(s.world, 0)
	if s.play("wait*40"); len(before) != 2 || !slices.Equal(before, dots(s.world, 0)) {
		t.Errorf("a mountain went from %v to %v", before, dots(s.world, 0))
	}
}

func TestTheCrosshairTakesItsTargetsDepth(t *testing.T) {
	s := begin(t, nightOf("bat = 1"), 1, nil)
	bat := s.await("bat")
	for range 30 {
		x, y := bat.middle()
		bat, _ = s.play("aim:%f,%f", x, y).find("bat")
	}
	if z := int(s.world.Player().Z); z < bat.Z || z > bat.Z+2 {
		t.Errorf("the crosshair is at %d, over a bat at %d", z, bat.Z)
	}
	if s.play("aim:1,1*30"); s.world.Player().Z != 0 {
		t.Errorf("over nothing, the crosshair is at %d", s.world.Player().Z)
	}
}

func TestThePanelShowsEveryFigure(t *testing.T) {
	panel := func(night int, carry sim.Carry) []byte {
		frame := simtest.Frame(t, vesperNight(night).NewWorld(1, &sim.Progress{Carry: carry}))
		return frame.Pix[frame.PixOffset(0, 160):]
	}
	plain := panel(1, nil)
	for name, n := range map[string]int{"gun": 1, "pistol-loaded": 5, "pistol-reserve": 59, "parts": 8192 - 64, "score": 10_000_000} {
		if bytes.Equal(panel(1, sim.Carry{name: n}), plain) {
			t.Errorf("the panel does not show %s", name)
		}
	}
	if bytes.Equal(panel(2, nil), plain) {
		t.Error("the panel does not show the night")
	}
}

// played returns the inputs of a typical player on a night, and a second more.
func played(stage *sim.Stage, seed uint64) (script replay.Script) {
	w, player := stage.NewWorld(seed, nil), newPerson(seed, typical)
	for w.Outcome() == sim.Playing {
		input := player.input(w)
		script = script.Append(input, 1)
		w.Step(input)
	}
	return script.Append(sim.Input{}, sim.TicksPerSecond)
}

func TestNoTickOrFrameAllocates(t *testing.T) {
	for _, night := range []int{16, 100} { // a win and a loss
		stage := vesperNight(night)
		script, w, renderer := played(stage, 1), stage.NewWorld(1, nil), must(gfx.NewRenderer(stage))
		start := w.Save(nil)
		if alloctest.Allocates(func() {
			w.Restore(start)
			for cursor := script.Cursor(); !cursor.Done(); {
				w.Step(cursor.Next())
				renderer.Observe(w)
				if renderer.Draw(w); w.Tick()%100 == 0 {
					renderer.Canvas.Frame(gfx.Stereo{Mode: gfx.RedCyan, Depth: gfx.DefaultDepth})
				}
			}
		}) {
			t.Errorf("night %d allocates", night)
		}
	}
}

func TestSavingAndRestoringChangesNothing(t *testing.T) {
	for _, night := range []int{4, 15, 32, 256} {
		stage := vesperNight(night)
		if err := simtest.Compare(stage, 2, played(stage, 2)); err != nil {
			t.Errorf("night %d: %v", night, err)
		}
	}
}
