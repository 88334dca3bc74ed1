//go:build !headless

package window

import (
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/tickcade/tickcade/sound"
)

// speaker holds on to the player, which stops if it is collected.
type speaker struct{ player *oto.Player }

// play starts the stream once the sound device is ready, which in a browser is after the first touch or key.
// With no device, the game goes on in silence.
func (s *speaker) play(stream io.Reader) {
	if stream == nil {
		return
	}
	ticksAhead := 3
	if runtime.GOOS == "js" {
		ticksAhead = 6 // sound shares one thread with the game there
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, ApplicationName: "Tickcade",
		BufferSize: time.Duration(ticksAhead-1) * time.Second / ticksPerSecond,
	})
	if err != nil {
		return
	}
	if <-ready; context.Err() != nil {
		return
	}
	s.player = context.NewPlayer(stream)
	s.player.SetBufferSize(ticksAhead * sound.TickBytes)
	s.player.Play()
}
