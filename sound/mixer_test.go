package sound

import (
	"bytes"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/sim"
)

func steady(priority, hertz, ticks int) string {
	return fmt.Sprintf("priority = %d\n"+`tones = [{ wave = "triangle", pitch = %d, ticks = %d, volume = 100 }]`, priority, hertz, ticks)
}

var band = folder{
	"sounds/shot.sound.toml":     steady(10, 200, 20),
	"sounds/step.sound.toml":     steady(10, 100, 20),
	"sounds/power-up.sound.toml": steady(60, 300, 30),
	"music/low.music.toml":       `voices.v = { wave = "triangle", volume = 100 }` + "\n" + `patterns.a.v = "A2 A3"`,
	"music/high.music.toml":      `voices.v = { wave = "triangle", volume = 100 }` + "\n" + `patterns.a.v = "E3"`,
}

func TestPriority(t *testing.T) {
	for _, c := range []struct {
		first, second string
		gap           int
		hertz, length float64
	}{
		{"power-up", "shot", 5, 300, 25},
		{"power-up", "shot", 0, 300, 30},
		{"shot", "power-up", 5, 300, 30},
		{"shot", "power-up", 0, 300, 30},
		{"shot", "step", 5, 100, 20},
		{"shot", "shot", 5, 200, 20},
		{"power-up", "shot", 30, 200, 20},
	} {
		what := fmt.Sprintf("%s %d ticks after %s", c.second, c.gap, c.first)
		m := band.mixer(t)
		m.Play(c.first)
		listen(m, c.gap)
		m.Play(c.second)
		h := listen(m, 40)
		inTune(t, what, h.ticks(1, 15), c.hertz)
		near(t, "the length of "+what, h.length(), c.length, 0.15)
	}
}

func TestEffectThatWaitsKeepsItsPriority(t *testing.T) {
	m := band.mixer(t)
	m.Play("shot")
	listen(m, 2)
	m.Play("power-up")
	m.Play("step")
	if got := m.Playing(); got != "power-up" {
		t.Errorf("%q has the channel", got)
	}
	inTune(t, "the winner", listen(m, 10).ticks(1, 10), 300)
	m.Stop()
	near(t, "what follows Stop", listen(m, 5).length(), 0, 0.15)
	if got := m.Playing(); got != "" {
		t.Errorf("%q has the channel after Stop", got)
	}
}

func TestObservePlaysOnlySoundEvents(t *testing.T) {
	var w sim.World
	w.Sound("shot")
	w.Effect("power-up", fix.Vec{})
	m := band.mixer(t)
	m.Observe(&w)
	inTune(t, "what is heard", listen(m, 20), 200)
}

func TestMusicHasChannelsOfItsOwn(t *testing.T) {
	effect, music, both := band.mixer(t), band.mixer(t), band.mixer(t)
	effect.Play("shot")
	music.Music("low")
	both.Play("shot")
	both.Music("low")
	a, b := listen(effect, 30), listen(music, 30)
	for i, s := range listen(both, 30) {
		if s[0] != a[i][0]+b[i][0] {
			t.Fatalf("sample %d is %d, not %d + %d", i, s[0], a[i][0], b[i][0])
		}
	}
}

func TestVolumes(t *testing.T) {
	level := func(effects, music int, play func(*Mixer, string), name string) float64 {
		m := band.mixer(t)
		m.SetVolume(effects, music)
		play(m, name)
		return listen(m, 20).rms()
	}
	effect, music := level(100, 100, (*Mixer).Play, "shot"), level(100, 100, (*Mixer).Music, "low")
	near(t, "an effect at 50", level(50, 0, (*Mixer).Play, "shot")/effect, 0.25, 0.001)
	near(t, "an effect past 100", level(900, 0, (*Mixer).Play, "shot")/effect, 1, 0)
	near(t, "an effect below 0", level(-5, 100, (*Mixer).Play, "shot"), 0, 0)
	near(t, "music at 50", level(0, 50, (*Mixer).Music, "low")/music, 0.25, 0.001)
	near(t, "music at 0", level(100, 0, (*Mixer).Music, "low"), 0, 0)
}

func TestPauseHoldsMusicButNotEffects(t *testing.T) {
	m := band.mixer(t)
	m.Music("low")
	listen(m, 30)
	m.Pause(true)
	near(t, "the fade", listen(m, 200).length(), 3, 0.1)
	m.Play("shot")
	inTune(t, "an effect in the pause", listen(m, 20), 200)
	m.Pause(false)
	h := listen(m, 60)
	inTune(t, "the rest of the first note", h.ticks(3, 27), 110)
	inTune(t, "the second note", h.ticks(27, 60), 220)
}

func TestChangingMusic(t *testing.T) {
	m := band.mixer(t)
	m.Music("low")
	listen(m, 50)
	m.Music("low")
	m.Reload(band.open(t))
	inTune(t, "a tune named again and reloaded", listen(m, 30).ticks(10, 30), 220)
	m.Reload(folder{"music/low.music.toml": band["music/high.music.toml"]}.open(t))
	inTune(t, "an edited tune", listen(m, 30).ticks(4, 30), 164.81)
	m.Music("")
	near(t, "the fade", listen(m, 30).length(), 3, 0.1)
}

func meddle(t *rapid.T, m *Mixer) {
	switch rapid.IntRange(0, 5).Draw(t, "action") {
	case 0:
		m.Play(rapid.SampledFrom([]string{"shot", "step", "power-up"}).Draw(t, "effect"))
	case 1:
		m.Music(rapid.SampledFrom([]string{"", "low", "high"}).Draw(t, "tune"))
	case 2:
		m.Pause(rapid.Bool().Draw(t, "paused"))
	case 3:
		m.SetVolume(rapid.IntRange(0, 100).Draw(t, "effects"), rapid.IntRange(0, 100).Draw(t, "music"))
	case 4:
		m.Stop()
	case 5:
		m.CrossFade(rapid.SampledFrom([]string{"", "low", "high"}).Draw(t, "tune"))
	}
}

// The band plays low triangles, whose own slopes are gentle, so any jump is a click.
func TestNothingClicks(t *testing.T) {
	game := band.open(t)
	rapid.Check(t, func(t *rapid.T) {
		m := NewMixer(game)
		var h heard
		for range 40 {
			meddle(t, m)
			h = append(h, listen(m, rapid.IntRange(0, 4).Draw(t, "ticks"))...)
		}
		if jump := h.steepest(); jump > 800 {
			t.Fatalf("the level jumps by %d", jump)
		}
	})
}

func TestReadsOfAnySizeAgree(t *testing.T) {
	game := band.open(t)
	rapid.Check(t, func(t *rapid.T) {
		whole, pieces := NewMixer(game), NewMixer(game)
		for _, name := range []string{"low", "high"} {
			for _, m := range []*Mixer{whole, pieces} {
				m.Music(name)
				m.Play("shot")
			}
			var want []byte
			for range 6 {
				want = whole.AppendTick(want)
			}
			got := make([]byte, 6*TickBytes)
			for chunk := range slices.Chunk(got, rapid.IntRange(1, 9000).Draw(t, "size")) {
				if n, err := pieces.Read(chunk); n != len(chunk) || err != nil {
					t.Fatalf("read %d of %d bytes: %v", n, len(chunk), err)
				}
			}
			if !bytes.Equal(got, want) {
				t.Fatal("the PCM differs")
			}
		}
	})
}

func TestTheLoudestMixDoesNotClip(t *testing.T) {
	var tune strings.Builder
	for i := range maxVoices {
		fmt.Fprintf(&tune, `voices.v%d = { wave = "triangle", volume = 100, notes = "A2+A2+A2+A2!" }`+"\n", i)
	}
	h := hearTune(t, tune.String()+"[patterns.a]", 30)
	if peak := h.peak(); peak <= knee || peak >= full-1 {
		t.Errorf("the peak is %d, want between %d and %d", peak, knee, full-1)
	}
	inTune(t, "the squeezed wave, which would wrap if it overflowed,", h, 110)
}

func TestMissingSoundIsSilentAndReportedOnce(t *testing.T) {
	m := NewMixer(band.open(t))
	m.Play("shoot")
	m.Play("shoot")
	near(t, "its level", listen(m, 2).rms(), 0, 0)
	const want = `sounds: there is no sound "shoot"; did you mean "shot"?`
	if got := m.Problems().Error(); got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	m := band.mixer(t)
	m.Preload()
	pcm := make([]byte, 0, TickBytes)
	if alloctest.Allocates(func() {
		for range 300 {
			m.Music("high")
			m.Music("low")
			m.Play("shot")
			m.SetVolume(80, 70)
			m.Pause(false)
			m.AppendTick(pcm)
		}
	}) {
		t.Error("a tick allocates")
	}
}

// As in a window, the speakers read all the while that the game makes each of its calls. Run it with -race.
func TestReadingWhilePlaying(t *testing.T) {
	m, edited := band.mixer(t), folder{"music/low.music.toml": band["music/high.music.toml"]}.open(t)
	game := band.open(t)
	var w sim.World
	w.Sound("shot")
	var reads atomic.Int64
	var over atomic.Bool
	var speakers sync.WaitGroup
	speakers.Go(func() {
		for pcm := make([]byte, 1000); !over.Load(); runtime.Gosched() {
			_, _ = m.Read(pcm) // it never fails
			reads.Add(1)
		}
	})
	for i := range 30 {
		for _, call := range []func(){
			m.Preload, func() { m.Play("power-up") }, func() { m.Playing() }, m.Stop, func() { m.Observe(&w) },
			func() { m.Music([]string{"low", "high", ""}[i%3]) }, func() { m.SetVolume(100, i) }, func() { m.Pause(i%2 == 0) },
			func() { m.CrossFade("high") }, func() { m.PreloadMusic("low") }, func() { m.Reload(edited) }, func() { _ = m.Problems() }, func() { m.Reload(game) },
		} {
			// Only a read stands between two calls, so that the locking in one cannot hide its lack in the other.
			call()
			for before := reads.Load(); reads.Load() == before; {
				runtime.Gosched()
			}
		}
	}
	over.Store(true)
	speakers.Wait()
	m.Music("")
	listen(m, 4)
	m.Play("power-up")
	inTune(t, "the last effect", listen(m, 20).ticks(1, 20), 300)
}
