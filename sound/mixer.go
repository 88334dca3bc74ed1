// Package sound turns a game's events into PCM. A [Mixer] plays effects by
// priority, and a looping tune beside them. It synthesises in whole numbers, so
// the same calls give the same bytes on every machine, and it allocates nothing
// once a sound has been loaded. Recorded music, which it decodes as it plays,
// keeps neither promise.
//
// The file formats are described in docs/sound.md.
package sound

import (
	"encoding/binary"
	"slices"
	"sync"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

const (
	// Rate is the samples a second in a mixer's PCM. A sample is a signed,
	// little-endian, 16-bit number for the left ear and one for the right.
	Rate = 48000
	// TickBytes is the size of the PCM for one tick.
	TickBytes = tickSamples * frameBytes

	tickSamples = Rate / sim.TicksPerSecond
	frameBytes  = 4

	// knee is the level above which the mix is squeezed, so that it never clips.
	knee = full * 7 / 8
)

// Mixer plays a game's sounds and music. Goroutines may share it: one can Read
// while another plays. A sound that is missing or faulty is silent, and is
// listed by [Mixer.Problems].
type Mixer struct {
	// Loading has its own lock, so that the speakers never wait for a file.
	loading  sync.Mutex
	library  *library
	tuneName string
	tune     *piece

	mixing          sync.Mutex
	effects         []effectChannel
	turns           int64    // how many effects have started
	music, oldMusic *channel // the second holds what is fading out beneath the first
	sum, scratch    [tickSamples]frame
	pcm             [TickBytes]byte
	unread          []byte // the rest of a sample that a Read stopped inside
}

// NewMixer returns a silent mixer at full volume. It reads each sound when it is first played.
func NewMixer(game *content.Game) *Mixer {
	m := &Mixer{
		library: newLibrary(game), effects: []effectChannel{{channel: newChannel(edge)}},
		music: new(newChannel(musicFade)), oldMusic: new(newChannel(musicFade)),
	}
	m.setChannels(game.EffectChannels)
	return m
}

// setChannels changes how many effects can play at once.
func (m *Mixer) setChannels(count int) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	for len(m.effects) < count {
		added := effectChannel{channel: newChannel(edge)}
		added.setVolume(m.effects[0].volume.target)
		m.effects = append(m.effects, added)
	}
	m.effects = m.effects[:max(count, 1)]
}

// Preload reads all the game's effects now, so that none is read during play.
func (m *Mixer) Preload() {
	m.loading.Lock()
	defer m.loading.Unlock()
	for _, name := range Effects(m.library.game) {
		m.library.get(effectKind, name)
	}
}

// Reload forgets what was loaded and takes sounds from game from now on. The tune plays on unless it has changed.
func (m *Mixer) Reload(game *content.Game) {
	m.loading.Lock()
	defer m.loading.Unlock()
	m.library = newLibrary(game)
	m.setChannels(game.EffectChannels)
	if tune := m.tuneCalled(m.tuneName); !sameTune(tune, m.tune) {
		m.tune = tune
		m.cutTo(tune)
	}
}

// Problems lists what was wrong with the sounds and tunes asked for so far, each once.
func (m *Mixer) Problems() content.Problems {
	m.loading.Lock()
	defer m.loading.Unlock()
	return slices.Clone(m.library.problems)
}

// Play starts an effect on a free channel. With none, it replaces the oldest of the effects with the lowest priority,
// unless that is higher than its own.
func (m *Mixer) Play(name string) {
	m.loading.Lock()
	p := m.library.get(effectKind, name)
	m.loading.Unlock()
	if p == nil {
		return
	}
	m.mixing.Lock()
	defer m.mixing.Unlock()
	chosen := &m.effects[0]
	for i := range m.effects {
		c := &m.effects[i]
		if c.holder() == p && (c.leaving || c.at == 0) {
			return // two copies in step would only be twice as loud
		}
		if c.priority() < chosen.priority() || c.priority() == chosen.priority() && c.turn < chosen.turn {
			chosen = c
		}
	}
	if chosen.priority() <= p.priority {
		m.turns++
		chosen.play(p)
		chosen.name, chosen.turn = name, m.turns
	}
}

// An effectChannel knows what was last started on it, and when.
type effectChannel struct {
	channel
	name string
	turn int64
}

// priority is below any effect's if the channel is free.
func (c *effectChannel) priority() int {
	if c.holder() == nil {
		return -1
	}
	return c.holder().priority
}

// Observe plays the sounds of the tick that w has just run. Call it once after each step.
func (m *Mixer) Observe(w *sim.World) {
	for _, event := range w.Events() {
		if event.Kind == sim.EventSound {
			m.Play(event.Name)
		}
	}
}

// Playing returns the name of the latest effect that has a channel, or "" if none has.
func (m *Mixer) Playing() (name string) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	var latest int64
	for i := range m.effects {
		if c := &m.effects[i]; c.holder() != nil && c.turn > latest {
			name, latest = c.name, c.turn
		}
	}
	return name
}

// Stop ends the effects that are playing, whatever their priority.
func (m *Mixer) Stop() {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	for i := range m.effects {
		m.effects[i].play(nil)
	}
}

// SetVolume sets the loudness of effects and of music, each from 0 to 100.
// The gain is the square of the setting, so that even steps sound even.
func (m *Mixer) SetVolume(effects, music int) {
	gain := func(percent int) int32 {
		percent = min(max(percent, 0), 100)
		return int32(percent * percent * full / (100 * 100))
	}
	m.mixing.Lock()
	defer m.mixing.Unlock()
	for i := range m.effects {
		m.effects[i].setVolume(gain(effects))
	}
	m.oldMusic.setVolume(gain(music))
	m.music.setVolume(gain(music))
}

// Read fills p with the next PCM. It never fails and never ends, and its bytes
// do not depend on how many are read at a time.
func (m *Mixer) Read(p []byte) (int, error) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	for wanted := p; len(wanted) > 0; {
		if len(m.unread) == 0 {
			m.unread = m.mix(min((len(wanted)+frameBytes-1)/frameBytes, tickSamples))
		}
		count := copy(wanted, m.unread)
		wanted, m.unread = wanted[count:], m.unread[count:]
	}
	return len(p), nil
}

// AppendTick reads exactly one tick's PCM onto the end of pcm, for [EncodeWAV].
func (m *Mixer) AppendTick(pcm []byte) []byte {
	pcm = slices.Grow(pcm, TickBytes)
	count, _ := m.Read(pcm[len(pcm):][:TickBytes])
	return pcm[:len(pcm)+count]
}

func (m *Mixer) mix(samples int) []byte {
	sum := m.sum[:samples]
	clear(sum)
	for i := range m.effects {
		m.effects[i].mix(sum, m.scratch[:])
	}
	m.oldMusic.mix(sum, m.scratch[:])
	m.music.mix(sum, m.scratch[:])
	pcm := m.pcm[:0]
	for _, f := range sum {
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(limit(f.left)))
		pcm = binary.LittleEndian.AppendUint16(pcm, uint16(limit(f.right)))
	}
	return pcm
}

// limit leaves levels up to the knee alone, and bends higher ones toward a ceiling that they never reach.
func limit(level int32) int16 {
	const room = full - 1 - knee
	switch over := int64(level) - knee; {
	case level < -knee:
		return -limit(-level)
	case over > 0:
		return int16(knee + over*room/(over+room))
	}
	return int16(level)
}
