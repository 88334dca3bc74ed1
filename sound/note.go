package sound

// full is a gain of one, and the peak of a wave before its gain.
const full = 1 << 15

const (
	// edge is the fewest samples in which anything starts or stops. Two
	// milliseconds are too short to hear as a fade and too long to click.
	edge = Rate / 500

	vibratoPeriod = Rate / 6
	// vibratoOnset lets vibrato grow, so that quick notes stay in tune.
	vibratoOnset = Rate / 4
)

type wave uint8

const (
	pulse wave = iota
	triangle
	noise
)

// A timbre is what an instrument adds to a pitch. Lengths are in samples.
type timbre struct {
	wave                   wave
	duty                   uint32 // the part of a turn for which a pulse is high
	attack, decay, release int32
	sustain                int32 // the gain that decay ends at
	vibrato                pitch
	smoothing              int32 // how much of the last sample stays in the next, of full
}

// A note is the one thing that the synthesiser plays: effects, tunes and drums
// all become lists of them when they are loaded.
type note struct {
	timbre
	start, length int32
	from, to      pitch
	slide         int32 // the samples taken to get from one pitch to the other
	gain, endGain int32
}

func (n *note) end() int32 { return n.start + n.length }

// between returns the value that is t/span of the way from a to b, and b after that.
func between(a, b, t, span int32) int32 {
	if t >= span {
		return b
	}
	return a + int32(int64(b-a)*int64(t)/int64(span))
}

// pitchAt returns the pitch t samples into the note.
func (n *note) pitchAt(t int32) pitch {
	p := between(int32(n.from), int32(n.to), t, n.slide)
	if n.vibrato != 0 {
		depth := between(0, int32(n.vibrato), t, vibratoOnset)
		p += triangleAt(uint32(t)*(1<<32/vibratoPeriod)) * depth / full
	}
	return pitch(p)
}

// gainAt returns the gain t samples into the note. It is 0 at both ends.
func (n *note) gainAt(t int32) int32 {
	gain := between(n.gain, n.endGain, t, n.length)
	if n.decay > 0 && t > n.attack {
		// Squared, because struck things lose most of their sound early.
		left := between(full, 0, t-n.attack, n.decay)
		gain = gain * between(n.sustain, full, left*left/full, full) / full
	}
	gain = between(0, gain, t, max(n.attack, edge))
	return between(0, gain, n.length-t, max(min(n.release, n.length/2), edge))
}
