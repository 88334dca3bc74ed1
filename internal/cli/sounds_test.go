package cli

import (
	"os"
	"testing"

	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sound"
)

func TestRenderWritesASoundOrATune(t *testing.T) {
	inSketch(t, sketch.Files{
		"sounds/beep.sound.toml": "tones = [{ pitch = 1000, ticks = 12 }]",
		"music/tune.music.toml":  "[voices.lead]\n[patterns.a]\nlead = 'B5'",
		"music/take.wav":         toneWAV(1000),
	})
	for file, want := range map[string]struct {
		ticks int
		hertz float64
	}{"sounds/beep.sound.toml": {12, 1000}, "music/tune.music.toml": {120, 987.77}, "music/take.wav": {6, 1000}} {
		invoke(t, "render -o out.wav --json game/"+file).exits(0, `"seconds"`)
		wav, length := textOf(t, "out.wav"), want.ticks*sound.TickBytes
		if header := string(sound.WAVHeader(length)); len(wav) != len(header)+length || wav[:len(header)] != header || strengthAt(wav, 0, want.hertz) < 2000 {
			t.Errorf("%s gave %d bytes, not %d ticks at %v Hz", file, len(wav), want.ticks, want.hertz)
		}
	}
}

func TestSoundsThatCannotBePlayedOrWritten(t *testing.T) {
	inSketch(t, sketch.Files{"sounds/bad.sound.toml": "tones = [{ pitch = 'H5' }]", "sounds/song.flac": "fLaC and so on"})
	sketch.Files{"take.wav": toneWAV(500), "loud.sound.toml": "wav = 'take.wav'", "notes.txt": "mine"}.Write(t, ".")
	for _, command := range []string{"play", "render -o out.wav"} {
		invoke(t, command+" game/sounds/bad.sound.toml").refuses("bad.sound.toml:1", "not a note")
		invoke(t, command+" game/sounds/song.flac").refuses("FLAC")
		invoke(t, command+" gone.music.toml").refuses("gone.music.toml")
		invoke(t, command+" take.wav --level one").refuses("leave them out")
	}
	invoke(t, "render take.wav -o notes.txt").refuses("left alone")
	for _, line := range []string{"take.wav -o take.wav", "loud.sound.toml -o take.wav", "take.wav -o game/sounds/jump.wav"} {
		invoke(t, "render "+line).refuses("content")
	}
	if _, err := os.Stat("out.wav"); err == nil || textOf(t, "take.wav") != toneWAV(500) {
		t.Error("a command that was refused wrote a file")
	}
}
