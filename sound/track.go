package sound

// A frame is one sample for each ear, with room to add many.
type frame struct{ left, right int32 }

// A track is notes in order, one at a time.
type track struct {
	notes []note
	pan   int32 // from -full, left, to full, right
	delay int32 // how late the whole track plays, for an echo
}

// A piece is a loaded effect or tune. It never changes.
type piece struct {
	tracks    []track
	sample    [][2]int16 // a recording, at Rate
	recording *recording // or one that is decoded as it plays
	filter    *filter    // for that
	length    int32
	loops     bool
	loopFrom  int32
	priority  int
}

// maxTracks bounds the work of one sample.
const maxTracks = 48

// controlSpan is how many samples share a pitch and a slope of gain.
const controlSpan = 32

// A cursor is a place in a track that is being played.
type cursor struct {
	oscillator
	at          int32 // in samples; negative until an echo begins
	index       int   // of the note that is playing or next
	gain, slope int32 // with 8 extra bits
}

// mix adds the track's next samples to out.
func (c *cursor) mix(out []frame, t *track, p *piece) {
	for len(out) > 0 {
		if c.at == p.length {
			if !p.loops {
				return
			}
			c.at, c.index = p.loopFrom, 0
		}
		for c.index < len(t.notes) && t.notes[c.index].end() <= c.at {
			c.index++
		}
		count := min(int32(len(out)), p.length-c.at)
		if c.index < len(t.notes) {
			if n := &t.notes[c.index]; n.start > c.at {
				count = min(count, n.start-c.at)
			} else {
				count = c.sound(out[:count], n, t.pan)
			}
		}
		c.at += count
		out = out[count:]
	}
}

// sound adds the note up to the end of a control span, and returns how many
// samples that was. Spans count from the note's start, so the result does not
// depend on how much is read at a time.
func (c *cursor) sound(out []frame, n *note, pan int32) int32 {
	t := c.at - n.start
	until := min(t-t%controlSpan+controlSpan, n.length)
	if t == 0 {
		c.oscillator = newOscillator(n)
	}
	if t%controlSpan == 0 {
		c.step = n.pitchAt(t).step()
		c.gain = n.gainAt(t) << 8
		c.slope = (n.gainAt(until)<<8 - c.gain) / (until - t)
	}
	left, right := full-max(pan, 0), full+min(pan, 0)
	out = out[:min(int32(len(out)), until-t)]
	for i := range out {
		level := c.next(&n.timbre) * (c.gain >> 8) / full
		c.gain += c.slope
		out[i].left += level * left / full
		out[i].right += level * right / full
	}
	return int32(len(out))
}
