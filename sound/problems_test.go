package sound

import (
	"os"
	"slices"
	"strings"
	"testing"
)

var faultyEffects = map[string]string{
	``:                                `the sound has no tones`,
	strings.Repeat(" ", 257<<10):      `over the limit of 256 KiB`,
	`tones = [`:                       `:1: this is not valid TOML`,
	`version = 2`:                     `:1: format version 2 is newer`,
	`tones = ["C4"]`:                  `:1: each of "tones" must be a table`,
	`tones = [{ ticks = 3 }]`:         `:1: "pitch" is missing`,
	`tones = [{ pitch = "" }]`:        `:1: "pitch" is empty`,
	`tones = [{ pitch = 5 }]`:         `:1: "pitch" is 5; it must be from 17 to 15800`,
	`wav = "boom.wav"`:                `:1: sounds/boom.wav: no such file`,
	`wav = "x.sound.toml"`:            `:1: sounds/x.sound.toml: this is not an Ogg Vorbis, MP3 or WAV file`,
	"wav = \"a.wav\"\ntones = []":     `:2: a sound has "wav" or "tones", not both`,
	"tones = [\n{ pitch = \"H4\" },]": `:2: "pitch": "H4" is not a note; write a capital from A to G`,

	"[[tones]]\npitch = 90\nvolme = 3":                     `:3: unknown key "volme"; did you mean "volume"?`,
	"[[tones]]\npitch = 90\nwave = \"triangel\"":           `:3: "wave" cannot be "triangel"; did you mean "triangle"?`,
	"[[tones]]\npitch = 90\nslide = \"up\"":                `:3: "slide": "up" is not a note`,
	"priority = 101\ntones = [{ pitch = 90 }]":             `:1: "priority" is 101; it must be a whole number from 0 to 100`,
	"repeat = 2\ntones = [{ pitch = 90, ticks = 2000 }]":   `:2: "tones" lasts over 3600 ticks`,
	"ticks = 3600\ntones = [{ pitch = \"C4 - - - - -\" }]": `:2: "tones" lasts over 3600 ticks`,
}

const voiceV = "[voices.v]\n[patterns.a]\n"

var faultyTunes = map[string]string{
	``:                                       `the tune has no voices`,
	`[voices.v]`:                             `the tune has no patterns`,
	`[voices.like]`:                          `:1: "like" means something else`,
	"[voices.v]\n[voices.V]":                 `:2: two voices are called "V"`,
	voiceV:                                   `:2: pattern "a" has no bars`,
	voiceV + `v = ""`:                        `:3: "v" is empty`,
	voiceV + `v = "C4 | C4 D4 E4 F4 G4 - ."`: `:3: "v", bar 2: 7 steps do not divide evenly among 4 beats; make it 4 or 8`,
	voiceV + `v = "C4 c4"`:                   `:3: "v", bar 1: "c4" is not a note`,
	voiceV + `v = "C4,C4,C4,C4,C4"`:          `:3: "v", bar 1: commas split a step into at most 4`,
	voiceV + `v = "1+3+5+7+8"`:               `:3: "v", bar 1: a voice plays at most 4 notes together`,
	voiceV + `v = "4"`:                       `:3: "v", bar 1: a chord has no note 4`,
	voiceV + `v = "1"`:                       `:2: voice "v" plays numbers or "*", but pattern "a" has no chords`,
	voiceV + `chords = "Cmin"`:               `:3: "chords", bar 1: "Cmin" is not a chord; write one like C, Cm,`,
	voiceV + `vv = "C4"`:                     `:3: unknown key "vv"`,
	voiceV + `like = "b"`:                    `:3: there is no pattern "b" above this one`,

	voiceV + "chords = \"C|F|G\"\nv = \"1|5\"":               `:4: "v" has 2 bars, which do not repeat evenly in the 3 of pattern "a"`,
	"voices.d.wave = \"drums\"\npatterns.a.d = \"k x\"":      `:2: "d", bar 1: "x" is not a drum`,
	"order = [\"b\"]\n" + voiceV + `v = "C4"`:                `:1: there is no pattern "b"`,
	"order = []\n" + voiceV + `v = "C4"`:                     `:1: there is nothing to play`,
	"order = [\"a+25\"]\n" + voiceV + `v = "C4"`:             `:1: "a" is shifted by 25 semitones`,
	voiceV + `v = "` + strings.Repeat("C4 ", 36) + `"`:       `:3: "v", bar 1: 36 steps are over the limit`,
	voiceV + `v = "` + strings.Repeat("C4|", 257) + `"`:      `:3: "v", bar 257: a pattern has at most 256 bars`,
	"tempo = 20\n" + voiceV + bars("C4", 51):                 `the tune lasts over 10 minutes`,
	voiceV + bars(strings.Repeat("1+3+5+8,*,*,* ", 32), 250): `the tune has over 100000 notes`,
}

func bars(bar string, count int) string {
	return "chords = \"C\"\nv = \"" + strings.Repeat(bar+"|", count) + `"`
}

func TestFaultsNameFileLineCauseAndCure(t *testing.T) {
	for file, cases := range map[string]map[string]string{"sounds/x.sound.toml": faultyEffects, "music/x.music.toml": faultyTunes} {
		for text, want := range cases {
			if strings.HasPrefix(want, ":") {
				want = file + want
			}
			if got := Check(folder{file: text}.open(t)).Error(); !strings.Contains(got, want) || !strings.HasPrefix(got, file) {
				t.Errorf("%.100s\ngot  %s\nwant %s", text, got, want)
			}
		}
	}
}

func TestCheckListsEveryProblem(t *testing.T) {
	problems := Check(folder{
		"sounds/a.sound.toml": "volume = 200\ntones = [{ pitch = \"Z\" }]",
		"sounds/b.wav":        "OggS",
		"music/c.music.toml":  "tempo = 0\n" + voiceV + `v = "C4 C4 C4"`,
	}.open(t))
	if len(problems) != 5 {
		t.Errorf("got %d problems, want 5:\n%v", len(problems), problems)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const tune = "[voices.lead]\nwave = \"triangle\"\n[patterns.a]\nlead = \"\"\"\nC4 E4\nG4 -\n\"\"\"\n"
	saved := "\ufeff" + strings.NewReplacer("\n", "\r\n", "lead =", "Lead =", "triangle", "Triangle", "C4 ", "C4\t").Replace(tune)
	m := folder{"music/Été chaud.Music.TOML": saved}.mixer(t)
	m.Music("été-chaud")
	if !slices.Equal(listen(m, 200), hearTune(t, tune, 200)) {
		t.Error("the tune sounds different")
	}
}

func TestTheManualsExamplesLoad(t *testing.T) {
	page, err := os.ReadFile("../docs/sound.md")
	if err != nil {
		t.Fatal(err)
	}
	var examples []string
	for _, block := range strings.Split(string(page), "```toml")[1:] {
		text, _, _ := strings.Cut(block, "```")
		examples = append(examples, text)
	}
	if len(examples) != 3 {
		t.Fatalf("found %d examples, want 3", len(examples))
	}
	game := folder{
		"sounds/a.sound.toml":       examples[0],
		"sounds/b.sound.toml":       examples[2],
		"sounds/takes/briefing.wav": string(plainWAV.bytes()),
		"music/c.music.toml":        examples[1],
	}.open(t)
	if problems := Check(game); len(problems) > 0 {
		t.Error(problems)
	}
}
