//go:build !headless

package window

import (
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/tickcade/tickcade/sound"
)

// openSpeaker opens the sound device with a buffer of so many samples. The channel closes once that is done.
func openSpeaker(samples int) (*oto.Context, chan struct{}, error) {
	return oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: "Tickcade",
		BufferSize: time.Duration(samples)*time.Second/sound.Rate + 1, // oto rounds down
	})
}

// startPlayer plays a stream for as long as the player is kept from the collector.
func startPlayer(speaker *oto.Context, stream io.Reader, ticksAhead int) *oto.Player {
	player := speaker.NewPlayer(stream)
	player.SetBufferSize(ticksAhead * sound.TickBytes)
	player.Play()
	return player
}
