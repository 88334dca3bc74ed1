//go:build !headless

package window

import (
	"io"

	"github.com/ebitengine/oto/v3"
)

const (
	// bufferSamples must be a power of two: over plain http there are no worklets, and oto uses a ScriptProcessorNode.
	bufferSamples = 4096
	ticksAhead    = 6 // sound shares one thread with the game
)

// speaker is a page's sound. Where a browser has none to give, it does nothing.
type speaker struct {
	context *oto.Context
	player  *oto.Player
}

// open does not wait for oto to be ready, which it is only after a key, click or touch.
func (s *speaker) open(stream io.Reader) {
	defer func() { _ = recover() }() // which is how an exception from the browser arrives
	if context, _, err := openSpeaker(bufferSamples); err == nil {
		s.context, s.player = context, startPlayer(context, stream, ticksAhead)
	}
}

// setAudible stops the sound at its place, or asks for it to go on. A browser allows that once the player has done something.
func (s *speaker) setAudible(audible bool) {
	if s.context == nil {
		return
	}
	// In a browser, neither can fail.
	if audible {
		_ = s.context.Resume()
	} else {
		_ = s.context.Suspend()
	}
}
