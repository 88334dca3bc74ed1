package sound

import (
	"hash/crc32"
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
)

var shippedGenres = map[string]string{"skyline": "platformer", "vesper": "gallery", "gridlock": "arena", "undertow": "platformer"}

// soundsOnly hides a game's settings, which need its genre.
type soundsOnly struct{ fs.FS }

func (s soundsOnly) Open(name string) (fs.File, error) {
	if name == "game.toml" {
		return fstest.MapFS{name: {}}.Open(name)
	}
	return s.FS.Open(name)
}

func shipped(t testing.TB, name string) *content.Game {
	t.Helper()
	genre := content.Defaults{Genre: "test", Assets: os.DirFS("../genre/" + shippedGenres[name])}
	if genre.SharedAssets = os.DirFS("../genre/parts"); shippedGenres[name] == "gallery" {
		genre.SharedAssets = nil // it has no maps
	}
	game, err := content.Open(content.Folder{FS: soundsOnly{os.DirFS("../games/" + name)}, Dir: "."}, content.MapFlags{}, genre)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestShippedSound(t *testing.T) {
	for name := range shippedGenres {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game := shipped(t, name)
			if problems := Check(game); len(problems) > 0 {
				t.Fatal(problems)
			}
			if len(Effects(game)) < 20 || len(Tunes(game)) < 6 {
				t.Fatalf("found only %v and %v", Effects(game), Tunes(game))
			}
			loudestEffect := checkEffects(t, game)
			for _, tune := range Tunes(game) {
				if peak := checkTune(t, game, tune); peak+loudestEffect >= knee {
					t.Errorf("%s peaks at %d and an effect at %d: together they would be squeezed", tune, peak, loudestEffect)
				}
			}
		})
	}
}

func TestTheAdventuresSound(t *testing.T) {
	genre := content.Defaults{Genre: "test", Assets: os.DirFS("../genre/adventure"), SharedAssets: os.DirFS("../genre/parts")}
	game, err := content.Open(content.Folder{FS: soundsOnly{os.DirFS("../internal/scaffold/templates/adventure/game")}, Dir: "."}, content.MapFlags{}, genre)
	if err != nil {
		t.Fatal(err)
	}
	loudestEffect := checkEffects(t, game)
	for _, tune := range Tunes(game) {
		if peak := checkTune(t, game, tune); peak+loudestEffect >= knee {
			t.Errorf("%s peaks at %d and an effect at %d: together they would be squeezed", tune, peak, loudestEffect)
		}
	}
}

// checkEffects returns the highest peak among the synthesised effects, which are the ones heard in play.
func checkEffects(t *testing.T, game *content.Game) (loudest int) {
	var all []heard
	for _, name := range Effects(game) {
		m := NewMixer(game)
		var h heard
		for m.Play(name); m.Playing() != ""; {
			h = append(h, listen(m, 1)...)
		}
		if h.rms() < 500 || h.peak() >= knee {
			t.Errorf("%s has a level of %.0f and a peak of %d", name, h.rms(), h.peak())
		}
		if slices.ContainsFunc(all, func(other heard) bool { return slices.Equal(other, h) }) {
			t.Errorf("%s is a copy of another effect", name)
		}
		all = append(all, h)
		if m.library.get(effectKind, name).sample == nil {
			loudest = max(loudest, h.peak())
		}
	}
	return loudest
}

func checkTune(t *testing.T, game *content.Game, name string) (peak int) {
	m := NewMixer(game)
	m.Music(name)
	length := int(m.tune.length)
	near(t, "the seconds of "+name, float64(length)/Rate, 45, 15)
	h := listen(m, length/tickSamples+4*60)
	for second := range length / Rate {
		near(t, "the level of a second of "+name, h[second*Rate:][:Rate].rms(), 3200, 1700)
	}
	// The first seconds lack the echo of the last.
	if !slices.Equal(h[length+2*Rate:][:Rate], h[2*Rate:][:Rate]) {
		t.Errorf("%s differs the second time round", name)
	}
	gap := slices.IndexFunc(h[length:], func(s [2]int16) bool { return s != [2]int16{} })
	if gap > edge || h[length-1:length+1].steepest() > h[length-Rate:length-1].steepest()/2 {
		t.Errorf("%s has a seam: %v, then %d samples of silence", name, h[length-2:length+2], gap)
	}
	return h.peak()
}

func TestShotsNeverCutOffPowerUps(t *testing.T) {
	for _, c := range [][3]string{{"skyline", "grow", "jump"}, {"vesper", "life", "shotgun"}, {"gridlock", "charge", "shoot"}} {
		alone, crowded := NewMixer(shipped(t, c[0])), NewMixer(shipped(t, c[0]))
		alone.Play(c[1])
		crowded.Play(c[1])
		for range 30 {
			crowded.Play(c[2])
			if !slices.Equal(listen(alone, 1), listen(crowded, 1)) {
				t.Fatalf("%s cuts off %s", c[2], c[1])
			}
		}
	}
}

func TestChargeLastsAsLongAsTheZappers(t *testing.T) {
	m := NewMixer(shipped(t, "gridlock"))
	m.Play("charge")
	near(t, "its length", listen(m, 60).length(), 45, 0.02)
}

// The tune and the effect are the test's own, so the sum changes only if the synthesiser does.
func TestSameBytesOnEveryMachine(t *testing.T) {
	m := folder{
		"sounds/x.wav": string(chunk("RIFF", slices.Concat(plainWAV.bytes()[8:48], chunk("data", []byte(voiceV+oneVoice))))),
		"music/x.music.toml": `tempo = 133.3
			swing = 60
			voices.v = { duty = 12.5, vibrato = 30, decay = 9, sustain = 40, cutoff = 3000, echo = 0.75, pan = -30 }
			voices.d = { wave = "drums", notes = "k+c h s t,o" }
			patterns.a = { chords = "Dm7 G", v = "1 ~12 *! -" }`,
	}.mixer(t)
	m.Music("x")
	m.Play("x")
	sum := crc32.NewIEEE()
	for range 200 {
		sum.Write(m.AppendTick(nil))
	}
	if got, want := sum.Sum32(), uint32(0xb377710d); got != want {
		t.Errorf("the checksum is %#x, want %#x", got, want)
	}
}
