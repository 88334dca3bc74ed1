//go:build !headless && !js

package window

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/tickcade/tickcade/sound"
)

// Play plays PCM with no window, until it ends or the context does.
func Play(ctx context.Context, pcm io.Reader) error {
	const buffer = 100 * time.Millisecond
	quietenSoundLibraries()
	noSpeaker := errors.New("there is no sound device that works")
	speaker, ready, err := openSpeaker(int(sound.Rate * buffer / time.Second))
	if err != nil || !mayHaveSpeaker() {
		return noSpeaker
	}
	<-ready
	player := startPlayer(speaker, pcm, 4*ticksAhead)
	for player.IsPlaying() && speaker.Err() == nil && ctx.Err() == nil {
		time.Sleep(buffer / 10)
	}
	if speaker.Err() != nil {
		return noSpeaker
	}
	time.Sleep(2 * buffer) // the device has yet to play the last of it
	return nil
}
