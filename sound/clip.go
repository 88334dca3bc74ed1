package sound

import (
	"io"
	"sync/atomic"

	"github.com/tickcade/tickcade/content"
)

// Clip is one effect or tune by itself, outside any game, as loud as a game plays it. It never changes.
type Clip struct{ piece *piece }

// LoadClip reads a sound or a tune. A recording is taken for music unless it lies among sounds.
func LoadClip(file *content.File) (*Clip, error) {
	p, problems := kindOf(file).read(file)
	if p == nil {
		return nil, problems.Err()
	}
	return &Clip{p}, problems.Err()
}

// Samples returns its length, up to where it ends or loops.
func (c *Clip) Samples() int {
	if r := c.piece.recording; r != nil {
		return int(r.loop.until * Rate / int64(r.rate))
	}
	return int(c.piece.length)
}

// Play returns its PCM from one sample up to another, which may lie past the end of a loop. A recording always starts
// at its beginning.
func (c *Clip) Play(from, until int) *Playback {
	p := &Playback{piece: c.piece, mixer: Mixer{music: new(newChannel(edge)), oldMusic: new(newChannel(edge))}}
	if !c.piece.loops {
		until = min(until, c.Samples())
	}
	channel := p.mixer.music
	if channel.begin(c.piece); from > 0 && len(c.piece.tracks) > 0 {
		channel.at, channel.presence.gain = c.piece.within(int64(from)), 0
		for i := range c.piece.tracks {
			channel.cursors[i].seek(&c.piece.tracks[i], channel.at)
		}
		p.read.Store(int64(from) * frameBytes)
	}
	p.end, p.cut = int64(until)*frameBytes, until != c.Samples()
	return p
}

// within returns the place in a piece that is reached after so many samples.
func (p *piece) within(samples int64) int32 {
	if over := samples - int64(p.length); over >= 0 && p.loops {
		return p.loopFrom + int32(over%int64(p.length-p.loopFrom))
	}
	return int32(min(samples, int64(p.length)))
}

// seek moves a new cursor on, perhaps into the middle of a note.
func (c *cursor) seek(t *track, samples int32) {
	c.at += samples
	for i := range t.notes {
		if n := &t.notes[i]; n.start < c.at && c.at < n.end() {
			c.oscillator = newOscillator(n)
		}
	}
}

// Playback is a stretch of a Clip as PCM, in a Mixer's format.
type Playback struct {
	mixer Mixer
	piece *piece
	read  atomic.Int64 // bytes, from the clip's start
	end   int64
	cut   bool // it ends in the middle of the clip
}

// Read implements io.Reader.
func (p *Playback) Read(pcm []byte) (int, error) {
	left := p.end - p.read.Load()
	if left <= 0 {
		return 0, io.EOF
	}
	if left <= edge*frameBytes && p.cut {
		p.mixer.music.play(nil) // a note that is cut short must not click
	} else if left > edge*frameBytes {
		left -= edge * frameBytes
	}
	count, err := p.mixer.Read(pcm[:min(int64(len(pcm)), left)])
	p.read.Add(int64(count))
	return count, err
}

// At returns the sample of the clip that will be read next, and reports whether there is one. Any goroutine may ask.
// In recorded music it is always 0.
func (p *Playback) At() (sample int, playing bool) {
	read := p.read.Load()
	return int(p.piece.within(read / frameBytes)), read < p.end
}
