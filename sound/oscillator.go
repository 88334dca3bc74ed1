package sound

// An oscillator makes one note's wave. It starts afresh for each note, so a
// tune is the same, sample for sample, every time round.
type oscillator struct {
	phase, step uint32
	random      uint32
	drawn, held int32 // noise: the last random value, and the level being held
	smoothed    int32
}

func newOscillator(n *note) oscillator {
	return oscillator{random: uint32(n.start)*2654435761 | 1}
}

// next returns one sample, between -full and full.
func (o *oscillator) next(t *timbre) int32 {
	var level int32
	switch t.wave {
	case pulse:
		level = pulseAt(o.phase, o.step, t.duty)
		o.phase += o.step
	case triangle:
		level = triangleAt(o.phase)
		o.phase += o.step
	case noise:
		level = o.noise()
	}
	o.smoothed = level + int32(int64(o.smoothed-level)*int64(t.smoothing)/full)
	return o.smoothed
}

// triangleAt rises from 0 at the start of a turn.
func triangleAt(phase uint32) int32 {
	ramp := int32((phase + 1<<30) >> 15)
	if ramp > 2*full {
		ramp = 4*full - ramp
	}
	return ramp - full
}

// pulseAt averages 0 at any duty, so that notes do not thump as they start.
func pulseAt(phase, step, duty uint32) int32 {
	level := -int32(duty >> 17)
	if phase < duty {
		level += full
	}
	return level + rounding(phase, step) - rounding(phase-duty, step)
}

// rounding is what to add to a rising edge at phase 0 to spread it over two
// samples. Sharp edges would alias, and high notes would sound out of tune.
func rounding(phase, step uint32) int32 {
	switch {
	case phase < step:
		near := int32(uint64(step-phase) * full / uint64(step))
		return -near * near / (2 * full)
	case -phase < step:
		near := int32(uint64(step+phase) * full / uint64(step))
		return near * near / (2 * full)
	}
	return 0
}

// noise holds the difference of two random values, drawn three times a turn.
// That is loudest near the pitch: low noise rumbles and high noise hisses.
func (o *oscillator) noise() int32 {
	before := o.phase
	o.phase += 3 * o.step
	if o.phase < before {
		o.random ^= o.random << 13
		o.random ^= o.random >> 17
		o.random ^= o.random << 5
		drawn := int32(o.random>>17) - full/2
		o.drawn, o.held = drawn, drawn-o.drawn
	}
	return o.held
}
