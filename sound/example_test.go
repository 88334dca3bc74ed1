package sound_test

import (
	"bytes"
	"fmt"
	"image"
	"log"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sound"
)

func Example() {
	files := fstest.MapFS{
		"game.toml": {},
		"sounds/shot.sound.toml": {Data: []byte(`
			priority = 10
			tones = [{ pitch = "E6", slide = "E5", fade = 0 }]`)},
		"sounds/power-up.sound.toml": {Data: []byte(`
			priority = 60
			tones = [{ pitch = "C5 E5 G5 C6", ticks = 5 }]`)},
	}
	game, err := content.Open(content.Folder{FS: files, Dir: "."}, content.MapFlags{},
		content.Defaults{Genre: "example", View: image.Pt(384, 216)})
	if err != nil {
		log.Fatal(err)
	}

	mixer := sound.NewMixer(game)
	mixer.Play("power-up")
	mixer.Play("shot")
	fmt.Println("playing", mixer.Playing())

	var pcm []byte
	for mixer.Playing() != "" {
		pcm = mixer.AppendTick(pcm)
	}
	var wav bytes.Buffer
	if err := sound.EncodeWAV(&wav, pcm); err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(pcm)/sound.TickBytes, "ticks in", wav.Len(), "bytes")
	// Output:
	// playing power-up
	// 20 ticks in 64044 bytes
}
