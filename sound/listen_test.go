package sound

import (
	"encoding/binary"
	"image"
	"io/fs"
	"math"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
)

// folder is a game's files, by path.
type folder map[string]string

func (f folder) open(t testing.TB) *content.Game {
	t.Helper()
	files := fstest.MapFS{"game.toml": {}}
	for name, text := range f {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return openGame(t, files, nil)
}

func openGame(t testing.TB, files, assets fs.FS) *content.Game {
	t.Helper()
	game, err := content.Open(content.Folder{FS: files, Dir: "."}, content.MapFlags{},
		content.Defaults{Genre: "test", View: image.Pt(64, 64), Assets: assets})
	if err != nil {
		t.Fatal(err)
	}
	return game
}

// mixer returns a mixer that fails the test if it ends with any problem.
func (f folder) mixer(t testing.TB) *Mixer {
	t.Helper()
	m := NewMixer(f.open(t))
	t.Cleanup(func() {
		if problems := m.Problems(); len(problems) > 0 {
			t.Error(problems)
		}
	})
	return m
}

func hearEffect(t testing.TB, text string, ticks int) heard {
	t.Helper()
	m := folder{"sounds/x.sound.toml": text}.mixer(t)
	m.Play("x")
	return listen(m, ticks)
}

func hearTune(t testing.TB, text string, ticks int) heard {
	t.Helper()
	m := folder{"music/x.music.toml": text}.mixer(t)
	m.Music("x")
	return listen(m, ticks)
}

// heard is what came out of a mixer, left and right.
type heard [][2]int16

func listen(m *Mixer, ticks int) heard {
	h := make(heard, 0, ticks*tickSamples)
	var pcm []byte
	for range ticks {
		pcm = m.AppendTick(pcm[:0])
		for at := 0; at < len(pcm); at += frameBytes {
			h = append(h, [2]int16{int16(binary.LittleEndian.Uint16(pcm[at:])), int16(binary.LittleEndian.Uint16(pcm[at+2:]))})
		}
	}
	return h
}

func (h heard) ticks(from, until int) heard { return h[from*tickSamples : until*tickSamples] }

// hertz times the rising crossings of zero in the left ear.
func (h heard) hertz() float64 {
	var crossings []float64
	for i := 1; i < len(h); i++ {
		if a, b := float64(h[i-1][0]), float64(h[i][0]); a < 0 && b >= 0 {
			crossings = append(crossings, float64(i)-b/(b-a))
		}
	}
	if len(crossings) < 2 {
		return 0
	}
	return float64(len(crossings)-1) * Rate / (crossings[len(crossings)-1] - crossings[0])
}

// strength is the amplitude of one frequency in the left ear.
func (h heard) strength(hertz float64) float64 {
	var re, im float64
	for i, s := range h {
		sin, cos := math.Sincos(2 * math.Pi * hertz * float64(i) / Rate)
		re, im = re+cos*float64(s[0]), im+sin*float64(s[0])
	}
	return 2 * math.Hypot(re, im) / float64(len(h))
}

// length is the ticks up to the last sample that is not silent.
func (h heard) length() float64 {
	for len(h) > 0 && h[len(h)-1] == [2]int16{} {
		h = h[:len(h)-1]
	}
	return float64(len(h)) / tickSamples
}

func (h heard) peak() (peak int) {
	for _, s := range h {
		peak = max(peak, int(s[0]), -int(s[0]), int(s[1]), -int(s[1]))
	}
	return peak
}

func (h heard) rms() float64 {
	var sum float64
	for _, s := range h {
		sum += float64(s[0])*float64(s[0]) + float64(s[1])*float64(s[1])
	}
	return math.Sqrt(sum / float64(2*len(h)))
}

// steepest is the largest move from one sample to the next, starting from silence.
func (h heard) steepest() (steepest int) {
	last := 0
	for _, s := range h {
		steepest = max(steepest, int(s[0])-last, last-int(s[0]))
		last = int(s[0])
	}
	return steepest
}

func near(t testing.TB, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.2f, want %.2f ± %.2f", what, got, want, tolerance)
	}
}

// inTune allows five cents either way.
func inTune(t testing.TB, what string, h heard, hertz float64) {
	t.Helper()
	near(t, "the pitch of "+what, h.hertz(), hertz, hertz*0.003)
}
