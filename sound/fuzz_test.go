package sound

import (
	"os"
	"testing"

	"github.com/tickcade/tickcade/content"
)

// fuzzLoader requires that any input gives a problem that names its file, or a piece that plays.
func fuzzLoader(f *testing.F, name string, read func(*content.File) (*piece, content.Problems)) {
	game := folder{"a.wav": string(plainWAV.bytes())}.open(f)
	f.Fuzz(func(t *testing.T, data []byte) {
		p, problems := read(&content.File{Name: name, Path: name, Data: data, Folder: game.Folder})
		if p == nil {
			if problems.Err() == nil || problems[0].File != name {
				t.Fatalf("refused with %#v", problems)
			}
			return
		}
		checkNotes(t, p)
		m := NewMixer(game)
		m.music.play(p)
		if peak := listen(m, 12).peak(); peak >= full-1 {
			t.Fatalf("the peak is %d", peak)
		}
	})
}

// checkNotes tests what playing relies on, without playing for minutes.
func checkNotes(t *testing.T, p *piece) {
	if p.length <= 0 || p.loopFrom >= p.length || len(p.tracks) > maxTracks {
		t.Fatalf("%d tracks of %d samples loop from %d", len(p.tracks), p.length, p.loopFrom)
	}
	for _, track := range p.tracks {
		var free int32
		for _, n := range track.notes {
			if n.start < free || n.length <= 0 || n.end() > p.length || n.start < p.loopFrom && n.end() > p.loopFrom {
				t.Fatalf("%+v is out of place after %d", n, free)
			}
			free = n.end()
		}
	}
}

func addSeeds(f *testing.F, texts map[string]string, file string) {
	for text := range texts {
		if len(text) < 1000 {
			f.Add([]byte(text))
		}
	}
	shipped, err := os.ReadFile(file)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(shipped)
}

func FuzzEffect(f *testing.F) {
	addSeeds(f, faultyEffects, "../genre/parts/assets/sounds/die.sound.toml")
	fuzzLoader(f, "x.sound.toml", loadEffect)
}

func FuzzTune(f *testing.F) {
	addSeeds(f, faultyTunes, "../games/skyline/music/desert.music.toml")
	f.Add([]byte(`tempo = 400
intro = ["a-3"]
order = ["a", "a+2"]
swing = 75
voices = { v = { echo = 0.5 }, d = { wave = "drums", notes = "c k+s,h" } }
patterns.a = { chords = "C7 -", v = "- ~1+5,*! C4 -" }`))
	fuzzLoader(f, "x.music.toml", loadTune)
}

func FuzzWAV(f *testing.F) {
	for _, w := range []testWAV{plainWAV, {formatFloat, 2, 32, 96000, true}, {formatPCM, 2, 24, Rate, false}} {
		file := w.bytes()
		start := len(file) - 12 - w.rate/5*w.channels*w.bits/8
		f.Add(append(le.AppendUint32(file[:start-4:start-4], 48), file[start:start+48]...))
	}
	fuzzLoader(f, "x.wav", loadEffect)
}
