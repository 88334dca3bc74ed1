package sound

// A fader moves a gain to its target in steps too small to click.
type fader struct{ gain, target int32 }

func (f *fader) next(speed int32) int32 {
	f.gain += min(max(f.target-f.gain, -speed), speed)
	return f.gain
}

// A channel plays one piece at a time. What is replaced or paused fades out first.
type channel struct {
	playing  *piece
	waiting  *piece // takes over once playing has faded; nil for silence
	leaving  bool
	paused   bool
	at       int32 // samples played; it stops counting at the piece's length
	cursors  [maxTracks]cursor
	stream   *stream // of recorded music
	share    fader   // from 0 to crossFade: how far it has come in over another tune
	presence fader   // full unless leaving or paused
	volume   fader
	speed    int32 // of both faders, each sample
}

// newChannel returns a silent channel whose fades last this many samples.
func newChannel(fade int32) channel {
	return channel{volume: fader{full, full}, share: fader{crossFade, crossFade}, speed: (full + fade - 1) / fade}
}

// holder returns the piece that has the channel, if any.
func (c *channel) holder() *piece {
	if c.leaving {
		return c.waiting
	}
	return c.playing
}

// play replaces what is playing with p, or with silence if p is nil.
func (c *channel) play(p *piece) {
	if c.audible() {
		c.waiting, c.leaving = p, true
		return
	}
	c.begin(p)
}

func (c *channel) audible() bool {
	return c.playing != nil && c.at > 0 && c.presence.gain > 0
}

func (c *channel) begin(p *piece) {
	c.playing, c.waiting, c.leaving, c.at = p, nil, false, 0
	c.presence.gain, c.stream = full, nil
	if p != nil {
		if p.recording != nil {
			c.stream = newStream(p.recording, p.filter, true)
		}
		for i := range p.tracks {
			c.cursors[i] = cursor{at: -p.tracks[i].delay}
		}
	}
}

func (c *channel) setVolume(gain int32) {
	c.volume.target = gain
	if !c.audible() {
		c.volume.gain = gain
	}
}

// mix adds the channel's next samples to out. It overwrites scratch.
func (c *channel) mix(out, scratch []frame) {
	for len(out) > 0 && c.playing != nil && (!c.paused || c.audible()) {
		count := int32(len(out))
		c.presence.target = full
		if c.leaving || c.paused {
			c.presence.target = 0
			count = min(count, (c.presence.gain+c.speed-1)/c.speed)
		}
		if c.share.target == 0 {
			count = min(count, c.share.gain)
		}
		if !c.playing.loops {
			count = min(count, c.playing.length-c.at)
		}
		for i, f := range c.render(scratch[:count]) {
			gain := int64(c.presence.next(c.speed) * c.volume.next(c.speed) / full)
			if rest := int64(crossFade - c.share.next(1)); rest > 0 {
				gain -= gain * rest * rest / (crossFade * crossFade) // a curve that keeps two tunes about as loud as one
			}
			out[i].left += int32(int64(f.left) * gain / full)
			out[i].right += int32(int64(f.right) * gain / full)
		}
		out = out[count:]
		over := !c.playing.loops && c.at == c.playing.length
		if c.share == (fader{}) {
			c.begin(nil)
		} else if over || c.leaving && c.presence.gain == 0 {
			c.begin(c.waiting)
		}
	}
}

// render fills out with the next samples of the piece, at its own loudness.
func (c *channel) render(out []frame) []frame {
	p := c.playing
	clear(out)
	for i := range p.tracks {
		c.cursors[i].mix(out, &p.tracks[i], p)
	}
	if p.sample != nil {
		for i := range out {
			s := p.sample[int(c.at)+i]
			out[i] = frame{int32(s[0]), int32(s[1])}
		}
	}
	if c.stream != nil {
		for i := range out {
			s := c.stream.next()
			out[i] = frame{int32(clip(s[0] * recordedMusicGain)), int32(clip(s[1] * recordedMusicGain))}
		}
	}
	c.at = min(c.at+int32(len(out)), p.length)
	return out
}
