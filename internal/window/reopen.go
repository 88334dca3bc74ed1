//go:build !headless && !js

package window

import (
	"io"
	"math"
	"runtime"
	"time"
	_ "unsafe" // for go:linkname

	"github.com/tickcade/tickcade/sound"
)

const (
	ticksAhead = 3
	// speakerPatience is the time between looks at the sound device. A sound server can restart within it.
	speakerPatience = 2 * time.Second
)

// otoHasContext is how oto refuses a second context. It also gives up a context for good when its device has been away,
// so there is no other way to have sound again.
//
//go:linkname otoHasContext github.com/ebitengine/oto/v3.contextCreated
var otoHasContext bool

// keepPlaying plays a stream whenever there is a sound device. With none, the game goes on in silence.
func keepPlaying(stream io.Reader) {
	quietenSoundLibraries()
	tries := math.MaxInt
	if runtime.GOOS == "darwin" {
		tries = 500 // each takes one of the 2,000 callbacks that a process can ever have
	}
	for ; tries > 0; time.Sleep(speakerPatience) {
		if mayHaveSpeaker() {
			playUntilLost(stream)
			tries--
		}
	}
}

func playUntilLost(stream io.Reader) {
	otoHasContext = false
	speaker, ready, err := openSpeaker((ticksAhead - 1) * sound.Rate / ticksPerSecond)
	if err != nil {
		return
	}
	if <-ready; speaker.Err() == nil {
		player := startPlayer(speaker, stream, ticksAhead)
		for speaker.Err() == nil {
			time.Sleep(speakerPatience)
		}
		player.PauseAndStopReading()
	}
	last := make(lastRead)
	player := startPlayer(speaker, last, 1)
	<-last
	runtime.KeepAlive(player)
}

// lastRead ends the goroutine that reads it. A context has one for reading, and no way to close it.
type lastRead chan struct{}

func (done lastRead) Read([]byte) (int, error) {
	close(done)
	runtime.Goexit()
	return 0, io.EOF
}
