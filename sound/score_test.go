package sound

import (
	"math"
	"slices"
	"testing"
)

// At the default tempo a beat is 30 ticks.
const oneVoice = "\nvoices.v = { wave = \"triangle\" }\n"

func TestScores(t *testing.T) {
	const a3, c4, cs4, d4, e4, g4, a4, b4, e5 = 220, 261.63, 277.18, 293.66, 329.63, 392, 440, 493.88, 659.26
	type beats = []float64
	for name, c := range map[string]struct {
		text  string
		ticks int
		want  beats // the pitch of each span of that many ticks; 0 is silence
	}{
		"notes, holds, rests and the loop": {oneVoice + `patterns.a.v = "A4 - . E4"`, 30, beats{a4, a4, 0, e4, a4}},
		"bars share out their time":        {oneVoice + `patterns.a.v = "A4 | C4 E4 | - ."`, 60, beats{a4, a4, c4, e4, e4, 0}},
		"commas split a step":              {oneVoice + `patterns.a.v = "A4,B4,C4 E4 . ."`, 10, beats{a4, b4, c4, e4, e4, e4, 0}},
		"tempo and beats":                  {"tempo = 180\nbeats = 3" + oneVoice + `patterns.a.v = "A4 B4 C4"`, 20, beats{a4, b4, c4, a4}},
		"swing":                            {"tempo = 90\nbeats = 1\nswing = 75" + oneVoice + `patterns.a.v = "A4 B4"`, 10, beats{a4, a4, a4, b4, a4}},
		"order and shifts":                 {`order = ["b", "a-1", "a-1+2", "b-12"]` + oneVoice + "patterns.a-1.v = \"C4\"\npatterns.b.v = \"A4\"", 120, beats{a4, c4, d4, a3, a4}},
		"an intro plays once":              {`intro = ["i"]` + oneVoice + "patterns.i.v = \"C4\"\npatterns.a.v = \"A4\"", 120, beats{c4, a4, a4, a4}},
		"no loop":                          {"loop = false" + oneVoice + `patterns.a.v = "A4"`, 120, beats{a4, 0}},
		"a figure follows the chords":      {oneVoice + `patterns.a = { chords = "Am | A7", v = "1 3 5 7" }`, 30, beats{a3, c4, e4, a4, a3, cs4, e4, g4}},
		"a held chord":                     {oneVoice + `patterns.a = { chords = "Am - - G", v = "8 12 1 8" }`, 30, beats{a4, e5, a3, g4}},
		"a voice's usual part, and like": {`voices.v = { wave = "triangle", lowest = "D4", notes = "1" }
			patterns.a.chords = "G"
			patterns.b = { like = "a", v = "3" }
			patterns.c = { like = "b", chords = "C" }`, 120, beats{g4, b4, e5}},
	} {
		t.Run(name, func(t *testing.T) {
			h := hearTune(t, c.text, c.ticks*len(c.want))
			for i, hertz := range c.want {
				inTune(t, "a span", h.ticks(i*c.ticks, (i+1)*c.ticks), hertz)
			}
		})
	}
}

func TestWholeChordIsFoldedAboveLowest(t *testing.T) {
	h := hearTune(t, `voices.v = { wave = "triangle", lowest = "G3" }`+"\n"+`patterns.a = { chords = "F", v = "*" }`, 120)
	for hertz, sounds := range map[float64]bool{174.61: false, 220: true, 261.63: true, 349.23: true, 440: false} {
		if got := h.strength(hertz); got > 1000 != sounds {
			t.Errorf("%v Hz has a strength of %.0f", hertz, got)
		}
	}
}

func TestGlideAndAccent(t *testing.T) {
	h := hearTune(t, `voices.v = { wave = "triangle", glide = 20 }`+"\n"+`patterns.a.v = "A5 ~A6 A5! ."`, 120)
	inTune(t, "half way through the glide", h.ticks(39, 41), 880*math.Sqrt2)
	inTune(t, "its end", h.ticks(50, 60), 1760)
	near(t, "the accent", h.ticks(60, 90).rms()/h.ticks(0, 30).rms(), 1.4, 0.01)
}

func TestEchoCrossesTheLoopOnTheOtherSide(t *testing.T) {
	h := hearTune(t, `voices.v = { wave = "triangle", echo = 1, pan = 100 }`+"\n"+`patterns.a.v = ". . . A4"`, 150)
	near(t, "the level before the note", h.ticks(0, 90).rms(), 0, 0)
	near(t, "the note in the left ear", h.ticks(90, 120).strength(440), 0, 0)
	inTune(t, "the echo", h.ticks(120, 150), 440)
	near(t, "its level", float64(h.ticks(120, 150).peak())/float64(h.peak()), 0.3, 0.01)
}

func TestDrumsRiseFromKickToHat(t *testing.T) {
	h := hearTune(t, `voices.d.wave = "drums"`+"\n"+`patterns.a.d = "k t s o"`, 120)
	var pitches []float64
	for beat := range 4 {
		pitches = append(pitches, h.ticks(beat*30+1, beat*30+7).hertz())
		near(t, "the level once a drum has died", h.ticks(beat*30+15, beat*30+30).rms(), 0, 0)
	}
	if !slices.IsSorted(pitches) || pitches[0] < 40 || pitches[0] > 120 || pitches[3] < 5000 {
		t.Errorf("kick, tom, snare and hat are at %.0f Hz", pitches)
	}
}
