package sound

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// fileFormat is the newest version of sound and music files.
const fileFormat = 1

// maxEffectTicks bounds an effect, and any length of time in a file.
const maxEffectTicks = 3600

var (
	waves     = map[string]wave{"pulse": pulse, "triangle": triangle, "noise": noise}
	waveNames = []string{"pulse", "triangle", "noise"}

	plainTimbre = timbre{wave: pulse, duty: 1 << 31}
)

// readTimbre reads the keys that effects and voices share. What the table
// leaves out is as in t.
func readTimbre(table *content.Value, t timbre) timbre {
	if w, ok := waves[table.Get("wave").Choice("", waveNames...)]; ok {
		t.wave = w
	}
	if duty := table.Get("duty"); duty.Present() {
		t.duty = uint32(int64(duty.Num(50*fix.One, fix.One, 99*fix.One)) << 32 / int64(100*fix.One))
	}
	t.attack = readTicks(table.Get("attack"), t.attack, 0)
	t.decay = readTicks(table.Get("decay"), t.decay, 0)
	t.sustain = readPercent(table.Get("sustain"), t.sustain, full)
	t.release = readTicks(table.Get("release"), t.release, 0)
	if cents := table.Get("vibrato"); cents.Present() {
		t.vibrato = pitch(cents.Int(0, 0, 1200)) * semitone / 100
	}
	if cutoff := table.Get("cutoff"); cutoff.Present() {
		turn := int64(cutoff.Int(20000, 50, 20000)) * 44 / 7 // 2π times the frequency
		t.smoothing = int32(full * Rate / (Rate + turn))
	}
	return t
}

// readTicks returns a time in samples.
func readTicks(v *content.Value, otherwise int32, least fix.Num) int32 {
	ticks := v.Num(-1, least, maxEffectTicks*fix.One)
	if ticks < 0 {
		return otherwise
	}
	return int32(int64(ticks) * tickSamples / int64(fix.One))
}

// readPercent returns a share of whole.
func readPercent(v *content.Value, otherwise, whole int32) int32 {
	percent := v.Int(-1, 0, 100)
	if percent < 0 {
		return otherwise
	}
	return whole * int32(percent) / 100
}

// readPitch reads a note's name, or a frequency in hertz.
func readPitch(v *content.Value, otherwise pitch) pitch {
	if v.IsText() {
		p, err := parseNote(v.Text(""))
		if err != nil {
			v.Errorf("%q: %v", v.Key, err)
		}
		return p
	}
	hertz := v.Num(0, lowestHertz*fix.One, highestHertz*fix.One)
	if hertz == 0 {
		return otherwise
	}
	return pitchOf(int64(hertz) * 1000 / int64(fix.One))
}
