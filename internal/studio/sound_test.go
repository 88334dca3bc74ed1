package studio_test

import (
	"bytes"
	"image"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sound"
)

// heard returns the next second of the window's sound.
func (u *user) heard() []byte {
	pcm := make([]byte, 60*sound.TickBytes)
	_, err := io.ReadFull(u.Audio(), pcm)
	must(u.t, err)
	return pcm
}

func isSilent(pcm []byte) bool { return bytes.Count(pcm, []byte{0}) == len(pcm) }

// wantHeard requires that what is playing is the start of a file, once that is saved.
func (u *user) wantHeard(file string) {
	u.t.Helper()
	heard := u.heard()
	clip, err := sound.LoadClip(u.savedFile(file))
	must(u.t, err)
	if want, _ := io.ReadAll(clip.Play(0, clip.Samples())); isSilent(heard) || !bytes.HasPrefix(heard, want[:min(len(want), len(heard))]) {
		u.t.Fatalf("%s is not what is heard", file)
	}
}

// slide clicks a slider some hundredths of the way along.
func (u *user) slide(name string, percent int) {
	r := u.Find(name)
	u.drag(image.Pt(r.Min.X+(r.Dx()-1)*percent/100, middle(r).Y))
}

func TestEveryChangeToAnEffectIsHeard(t *testing.T) {
	const file, text = "sounds/jump.sound.toml", "# Up.\nvolume = 40\ntones = [{ pitch = 'C5 - G5' }] # two\n"
	u := editIn(t, "Sound", map[string]string{file: text})
	if !isSilent(u.heard()) {
		t.Error("the tab makes a noise when it opens")
	}
	u.slide("Volume", 100)
	u.wantHeard(file)
	u.moveTo(u.control("Pitch"))
	u.in.Mouse.WheelY = 1
	u.tick()
	u.wantHeard(file)
	u.fillIn("Notes", "H5")
	u.wantText(file, "# Up.\nvolume = 40\ntones = [{ pitch = 'C#5 - G#5', volume = 100 }] # two\n")
	u.press(device.KeyControl, device.KeyZ)
	u.wantHeard(file)
	u.click("Reset Volume", "Add to under", "Wave", "choice noise")
	u.wantText(file, "# Up.\nvolume = 40\ntones = [{ pitch = 'C5 - G5' }] # two\nunder = [\n  { pitch = 'C5 - G5', wave = \"noise\" },\n]\n")
	u.click("Remove this tone")
	u.wantText(file, text)

	seen := map[string]bool{}
	for _, name := range u.Controls() {
		if strings.HasPrefix(name, "preset ") || strings.HasPrefix(name, "Change") {
			u.click(name)
			u.wantHeard(file)
			seen[u.savedText(file)] = true
		}
	}
	if len(seen) != 13 {
		t.Errorf("twelve presets and a mutation gave %d sounds", len(seen))
	}
	u.shoot("effect")
	u.wantHints()
}

// drawNote drags along a row of a roll of four bars, counted from its top, between eighths.
func (u *user) drawNote(row, from, to int) {
	r := u.Find("Roll")
	at := func(eighth int) image.Point { return r.Min.Add(image.Pt((2*eighth+1)*r.Dx()/64, 7*row+3)) }
	u.drag(at(from), at(to))
}

func TestWritingATune(t *testing.T) {
	const file = "music/march.music.toml"
	u := editIn(t, "Sound", nil)
	want := func(lines ...string) {
		t.Helper()
		for _, line := range lines {
			if text := u.savedText(file); !slices.Contains(strings.Split(text, "\n"), line) {
				t.Fatalf("there is no line %s in\n%s", line, text)
			}
		}
	}
	u.click("Tunes", "choice New tune…")
	u.write("march")
	u.press(device.KeyEnter)
	const c5 = 17 // the row
	u.drawNote(c5, 0, 2)
	if isSilent(u.heard()) || !isSilent(u.heard()) {
		t.Error("the note is not heard just once")
	}
	u.drawNote(c5-2, 6, 9)
	u.holding(func() { u.drawNote(c5-4, 0, 0) }, device.KeyShift)
	want(`lead = "C5+E5 - - . . . D5 - | - . . . | . | ."`)
	u.drawNote(c5-2, 7, 17)
	u.drawNote(c5, 1, 1)
	want(`lead = "E5 - - . . . . . | . . . . | D5 . | ."`)
	u.click("voice drums")
	u.drawNote(0, 8, 8)
	want(`drums = "k h s h k h s h | k+c h s h k h s h | k h s h k h s h | k h s h k h s h"`)
	u.shoot("drums")

	u.press(device.KeySpace)
	u.heard()
	u.fillIn("Bars", "2")
	clip, err := sound.LoadClip(u.savedFile(file))
	must(t, err)
	if on, _ := io.ReadAll(clip.Play(sound.Rate, 3*sound.Rate)); !bytes.HasPrefix(on, u.heard()) {
		t.Error("the changed pattern does not play on from where it was")
	}
	u.fillIn("Order", "a a+2")
	u.click("Pattern", "choice Duplicate this pattern…")
	u.write("b")
	u.press(device.KeyEnter)
	want(`order = ["a", "a+2", "b"]`, "[patterns.b]")
	u.click("Voices", "choice Delete this voice", "Pattern", "choice a", "Pattern", "choice Delete this pattern")
	u.wantText(file, `tempo = 120
order = ["b"]

[voices]
lead = { duty = 25, volume = 70, decay = 20, sustain = 60, release = 3 }
bass = { wave = "triangle", release = 3 }

[patterns.b]
lead = "E5 - - . . . . . | . . . ."
`)
	if u.click("tab Level"); !isSilent(u.heard()) {
		t.Error("the tune plays on in another tab")
	}
}

func TestAPartThatFollowsChordsIsOnlyShown(t *testing.T) {
	u := editIn(t, "Sound", nil)
	u.click("Tunes", "choice theme (built in)")
	u.shoot("tune")
	u.wantHints()
	u.click("voice bass")
	u.shoot("tune chords")
	if u.drawNote(3, 0, 2); u.CanUndo() {
		t.Error("it was edited")
	}
}

func TestAnyEditsOfATuneCanBeUndone(t *testing.T) {
	r, u := rand.New(rand.NewPCG(1, 0)), editIn(t, "Sound", nil)
	u.click("Tunes", "choice theme (built in)")
	if !u.wantUndoable(func() {
		for range 200 {
			u.fumble(r)
		}
	}) {
		t.Error("nothing was edited, so nothing was tested")
	}
}

func TestARecordingIsDroppedInAndPlayed(t *testing.T) {
	var wav bytes.Buffer
	must(t, sound.EncodeWAV(&wav, bytes.Repeat([]byte{0, 20, 0, 20, 0, 200, 0, 200}, 4000)))
	u := editIn(t, "Level", nil)
	u.drop("song.flac", []byte("fLaC and so on"))
	u.click("choice OK")
	u.drop("cut.wav", wav.Bytes()[:30])
	if u.click("choice Effect", "choice OK"); u.CanUndo() {
		t.Error("a file that cannot be played was added")
	}
	u.drop("Big bang.wav", wav.Bytes())
	u.click("choice Effect")
	u.wantHeard("sounds/big-bang.wav")
	u.slide("Volume", 100)
	u.wantText("sounds/big-bang.sound.toml", "wav = \"big-bang.wav\"\nvolume = 100\n")
	u.drop("theme.wav", wav.Bytes())
	u.click("choice Music", "Listen")
	u.wantText("music/theme.wav", wav.String())
	if u.heard(); isSilent(u.heard()) {
		t.Error("the music does not loop")
	}
}
