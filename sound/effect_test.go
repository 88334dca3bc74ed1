package sound

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func TestEveryNoteIsInTune(t *testing.T) {
	names := []string{"C", "Db", "D", "D#", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"}
	for _, wave := range []string{"pulse", "triangle"} {
		for midi := 24; midi < 120; midi++ {
			name := fmt.Sprint(names[midi%12], midi/12-1)
			h := hearEffect(t, fmt.Sprintf(`tones = [{ wave = %q, pitch = %q, ticks = 12 }]`, wave, name), 12)
			inTune(t, wave+" "+name, h.ticks(1, 11), 440*math.Exp2(float64(midi-69)/12))
		}
	}
	inTune(t, "1234.5 Hz", hearEffect(t, `tones = [{ pitch = 1234.5 }]`, 6), 1234.5)
}

func TestLength(t *testing.T) {
	for text, want := range map[string]float64{
		`tones = [{ pitch = "A4" }]`:                                       6,
		`tones = [{ pitch = "A4", ticks = 2.5 }, { pitch = 90 }]`:          8.5,
		"ticks = 4\n" + `tones = [{ pitch = "A4 - . C5" }]`:                16,
		"repeat = 3\n" + `tones = [{ pitch = "A4 .", ticks = 2 }]`:         10,
		`tones = [{ pitch = "A4" }]` + "\n" + `under = { pitch = "A2 -" }`: 12,
	} {
		near(t, "the length of "+text, hearEffect(t, text, 30).length(), want, 0.02)
	}
}

func TestRunOfNotes(t *testing.T) {
	h := hearEffect(t, `tones = [{ pitch = "A4 - . A5", ticks = 5 }]`, 20)
	inTune(t, "the held note", h.ticks(0, 10), 440)
	near(t, "the rest", float64(h.ticks(10, 15).peak()), 0, 0)
	inTune(t, "the last note", h.ticks(15, 20), 880)
}

func TestSlideIsEvenInSemitones(t *testing.T) {
	h := hearEffect(t, `tones = [{ pitch = "A4", slide = "A6", ticks = 100 }]`, 100)
	inTune(t, "a quarter of the way", h.ticks(24, 26), 440*math.Sqrt2)
	inTune(t, "half way", h.ticks(49, 51), 880)
}

func TestDutyAndAverage(t *testing.T) {
	for _, duty := range []float64{12.5, 25, 50, 75} {
		h := hearEffect(t, fmt.Sprintf(`tones = [{ pitch = 120, duty = %v, ticks = 12 }]`, duty), 12).ticks(1, 11)
		var high, sum float64
		for _, s := range h {
			if sum += float64(s[0]); s[0] > 0 {
				high++
			}
		}
		near(t, "the duty", 100*high/float64(len(h)), duty, 0.5)
		near(t, "the average level", sum/float64(len(h)), 0, 10)
	}
}

func TestLoudnessOverTime(t *testing.T) {
	const tone = `tones = [{ pitch = 600, ticks = 100, %s }]`
	loudest := hearEffect(t, fmt.Sprintf(tone, "volume = 100"), 100).ticks(49, 51).rms()
	for keys, want := range map[string]float64{
		"volume = 25":                             0.25,
		"volume = 100, fade = 0":                  0.5,
		"volume = 20, fade = 60":                  0.4,
		"volume = 100, attack = 200":              0.25,
		"volume = 100, decay = 100":               0.25,
		"volume = 100, decay = 10, sustain = 70":  0.7,
		"volume = 100, decay = 100, sustain = 20": 0.4,
	} {
		near(t, "the level half way with "+keys, hearEffect(t, fmt.Sprintf(tone, keys), 100).ticks(49, 51).rms()/loudest, want, 0.01)
	}
	near(t, "the level half way through a release",
		hearEffect(t, fmt.Sprintf(tone, "volume = 100, release = 40"), 100).ticks(79, 81).rms()/loudest, 0.5, 0.01)
}

func TestVibrato(t *testing.T) {
	h := hearEffect(t, `tones = [{ pitch = 2000, ticks = 60, vibrato = 100 }]`, 60)
	var pitches []float64
	for at := 20 * tickSamples; at < 40*tickSamples; at += 100 {
		pitches = append(pitches, 1200*math.Log2(h[at:at+100].hertz()/2000))
	}
	near(t, "the highest point in cents", slices.Max(pitches), 100, 8)
	near(t, "the lowest point in cents", slices.Min(pitches), -100, 8)
}

func TestCutoffDullsHarmonics(t *testing.T) {
	plain := hearEffect(t, `tones = [{ pitch = 120, ticks = 30 }]`, 30)
	dull := hearEffect(t, `tones = [{ pitch = 120, ticks = 30, cutoff = 600 }]`, 30)
	near(t, "what is left at the cutoff", dull.strength(600)/plain.strength(600), math.Sqrt(0.5), 0.03)
}

func TestNoiseFollowsItsPitch(t *testing.T) {
	for _, hertz := range []float64{200, 1000, 8000} {
		h := hearEffect(t, fmt.Sprintf(`tones = [{ wave = "noise", pitch = %v, ticks = 120 }]`, hertz), 120)
		near(t, "how often noise crosses zero", h.hertz(), hertz, hertz/10)
		if tone := h.strength(hertz); tone > h.rms()/4 {
			t.Errorf("noise at %v Hz has a tone of %.0f in a level of %.0f", hertz, tone, h.rms())
		}
	}
}
