package sound

import (
	"bytes"
	"reflect"
)

const (
	// musicFade is the samples in which a tune gives way to the next, or to a pause.
	musicFade = Rate / 20
	// crossFade is the samples for which two tunes overlap.
	crossFade = Rate
)

// PreloadMusic opens some tunes now, so that none is read on the way from one room to the next.
func (m *Mixer) PreloadMusic(names ...string) {
	m.loading.Lock()
	defer m.loading.Unlock()
	for _, name := range names {
		m.tuneCalled(name)
	}
}

// Music changes to a tune, or to none if name is "". Naming the present tune
// changes nothing, so a screen may call it on every tick.
func (m *Mixer) Music(name string) { m.changeTune(name, m.cutTo) }

// CrossFade is like [Mixer.Music], but the old tune dies away over a second as the new one swells.
func (m *Mixer) CrossFade(name string) { m.changeTune(name, m.fadeTo) }

func (m *Mixer) changeTune(name string, change func(*piece)) {
	m.loading.Lock()
	defer m.loading.Unlock()
	if name != m.tuneName {
		m.tuneName, m.tune = name, m.tuneCalled(name)
		change(m.tune)
	}
}

func (m *Mixer) tuneCalled(name string) *piece {
	if name == "" {
		return nil
	}
	return m.library.get(tuneKind, name)
}

func (m *Mixer) cutTo(tune *piece) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	m.music.play(tune)
	m.oldMusic.play(nil)
	if !m.music.audible() {
		m.music.share.gain = crossFade
	}
}

func (m *Mixer) fadeTo(tune *piece) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	m.music, m.oldMusic = m.oldMusic, m.music
	m.music.share.target, m.oldMusic.share.target = crossFade, 0
	if !m.oldMusic.audible() {
		m.oldMusic.begin(nil)
	}
	if m.music.holder() == tune {
		return // a tune that is called back before it has gone plays on
	}
	if !m.music.audible() {
		m.music.share.gain = 0
	}
	m.music.play(tune)
}

// Pause holds the music at its place, or lets it go on. Effects still play, for the sake of menus.
func (m *Mixer) Pause(paused bool) {
	m.mixing.Lock()
	defer m.mixing.Unlock()
	m.music.paused, m.oldMusic.paused = paused, paused
}

func sameTune(a, b *piece) bool {
	if a != nil && b != nil && a.recording != nil && b.recording != nil {
		return bytes.Equal(a.recording.file, b.recording.file)
	}
	return reflect.DeepEqual(a, b)
}
