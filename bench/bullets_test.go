package bench

import (
	"strings"
	"testing"
	"time"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

const stormBullets = 2000

// bulletStorm is an arena in which a table keeps stormBullets alive and in view, while a walled-in ship shoots.
func bulletStorm(tb testing.TB) (*sim.World, *gfx.Renderer) {
	open := "#" + strings.Repeat(".", 22) + "#\n"
	level := simtest.Level{
		Text: "########################\n#P#" + open[3:] + "###" + open[3:] + strings.Repeat(open, 3) +
			open[:11] + "f" + open[12:] + strings.Repeat(open, 6) + "########################",
		Objects:    map[rune]simtest.Object{'f': {Class: "fountain"}},
		Properties: map[string]string{"time-limit": "3600"},
		Files: map[string]string{"enemies/fountain.toml": `
			sprite = "spinner"
			state.spin.do = [{ verb = "spiral", every = 1, count = 10, turn = 7, speed = 0.42, life = 199 }]`},
	}
	stage := level.Stage(tb, arena.Genre())
	renderer, err := gfx.NewRenderer(stage)
	if err != nil {
		tb.Fatal(err)
	}
	w := stage.NewWorld(1, nil)
	for range 300 {
		w.Step(sim.Input{})
	}
	renderer.Draw(w) // the first frame loads the font, and makes the picture
	renderer.Canvas.Frame(gfx.Stereo{})
	return w, renderer
}

func TestBulletStormHasAllItsBulletsInView(t *testing.T) {
	w, _ := bulletStorm(t)
	seen := 0
	for a := range w.Actors() {
		if sim.As[behaviour.Bullet](w, a) != nil && w.View().Contains(a.Centre()) {
			seen++
		}
	}
	if seen != stormBullets || w.Harmed() {
		t.Errorf("%d bullets are in view; the ship is hurt: %t", seen, w.Harmed())
	}
}

// BenchmarkBullets's target: 2,000 live bullets are stepped and drawn in under 0.25 of a frame at 60 Hz.
func BenchmarkBullets(b *testing.B) {
	w, renderer := bulletStorm(b)
	begin := w.Save(nil)
	b.ReportAllocs()
	for b.Loop() {
		if w.Tick() > 100_000 {
			w.Restore(begin) // before the clock runs out
		}
		w.Step(sim.Input{Buttons: sim.Fire})
		renderer.Observe(w)
		renderer.Draw(w)
		renderer.Canvas.Frame(gfx.Stereo{})
	}
	b.ReportMetric(float64(b.Elapsed())/float64(b.N)/float64(time.Second/sim.TicksPerSecond), "frames/op")
}
