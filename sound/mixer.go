// Package sound turns a game's events into PCM. A [Mixer] plays effects on one
// channel, by priority, and a looping tune beside them. It works in whole
// numbers, so the same calls give the same bytes on every machine, and it
// allocates nothing once a sound has been loaded.
//
// The file formats are described in docs/sound.md.
package sound

import (
	"encoding/binary"
	"reflect"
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

	// musicFade is the samples in which a tune gives way to the next, or to a pause.
	musicFade = Rate / 20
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

	mixing         sync.Mutex
	effects, music channel
	effectName     string
	sum, scratch   [tickSamples]frame
	pcm            [TickBytes]byte
	unread         []byte // the rest of a sample that a Read stopped inside
}

// NewMixer returns a silent mixer at full volume. It reads each sound when it is first played.
func NewMixer(game *content.Game) *Mixer {
	return &Mixer{library: newLibrary(game), effects: newChannel(edge), music: newChannel(musicFade)}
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
	if tune := m.tuneCalled(m.tuneName); !reflect.DeepEqual(tune, m.tune) {
		m.startTune(tune)
	}
}

// Problems lists what was wrong with the sounds and tunes asked for so far, each once.
func (m *Mixer) Problems() content.Problems {
	m.loading.Lock()
	defer m.loading.Unlock()
	return slices.Clone(m.library.problems)
}

// Play starts an effect, unless the one that is playing has a higher priority.
func (m *Mixer) Play(name string) {
	m.loading.Lock()
	p := m.library.get(effectKind, name)
	m.loading.Unlock()
	if p == nil {
		return
	}
	m.mixing.Lock()
	defer m.mixing.Unlock()
	if holder := m.effects.holder(); holder == nil || holder.priority <= p.priority {
		m.effects.play(p)
		m.effectName = name
	}
}

// Observe plays the sounds of the tick that w has just run. Call it once after each step.
func (m *Mixer) Observe(w *sim.World) {
	for _, event := range w.Events() {
		if event.Kind == sim.EventSound {
			m.Play(event.Name)
		}
	}
}

// Playing returns the name of the effect that has the channel, or "" if none has.
func (m *Mixer) Playing() string {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	if m.effects.holder() == nil {
		return ""
	}
	return m.effectName
}

// Stop ends the effect that is playing, whatever its priority.
func (m *Mixer) Stop() {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	m.effects.play(nil)
}

// Music changes to a tune, or to none if name is "". Naming the present tune
// changes nothing, so a screen may call it on every tick.
func (m *Mixer) Music(name string) {
	m.loading.Lock()
	defer m.loading.Unlock()
	if name != m.tuneName {
		m.tuneName = name
		m.startTune(m.tuneCalled(name))
	}
}

func (m *Mixer) tuneCalled(name string) *piece {
	if name == "" {
		return nil
	}
	return m.library.get(tuneKind, name)
}

func (m *Mixer) startTune(tune *piece) {
	m.tune = tune
	m.mixing.Lock()
	defer m.mixing.Unlock()
	m.music.play(tune)
}

// Pause holds the music at its place, or lets it go on. Effects still play, for the sake of menus.
func (m *Mixer) Pause(paused bool) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	m.music.paused = paused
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
	m.effects.setVolume(gain(effects))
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
	m.effects.mix(sum, m.scratch[:])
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
