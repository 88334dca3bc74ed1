//go:build e2e

package e2e

import (
	"io"
	"os"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/sketch"
	"github.com/tickcade/tickcade/sound"
)

// keepSamples keeps what the page sends to its speakers, but for silence, which a slow machine adds.
const keepSamples = `
	window.samples = [];
	{
		const post = MessagePort.prototype.postMessage;
		MessagePort.prototype.postMessage = function (data, ...more) {
			if (data instanceof Float32Array) data.forEach((level) => level && samples.push(Math.round(level * 32768)));
			return post.call(this, data, ...more);
		};
	}`

// A second of each file takes in several turns of its loop.
func TestAPagePlaysRecordedMusicAsTheDesktopDoes(t *testing.T) {
	for _, name := range []string{"stereo.ogg", "stereo.mp3"} {
		t.Run(name, func(t *testing.T) {
			file, err := os.ReadFile("../sound/testdata/" + name)
			if err != nil {
				t.Fatal(err)
			}
			dir := t.TempDir()
			sketch.Game(sketch.Files{"music/title" + name[len("stereo"):]: string(file), "levels/a.tmx": sketch.Map(".P.G ####")}).Write(t, dir)
			b := openTab(t, exportWeb(t, dir), keepSamples)
			b.tap(b.key("KeyQ"))
			b.until("samples.length > 96000 && audible()")
			got := evaluate[[]int](b, "samples.slice(0, 96000)")
			for i, want := range titleSamples(t, dir)[:len(got)] {
				if got[i] < want-1 || got[i] > want+1 {
					t.Fatalf("sample %d is %d, want %d", i, got[i], want)
				}
			}
		})
	}
}

// titleSamples returns two seconds of a game's title music at the usual volume, but for silence.
func titleSamples(t *testing.T, dir string) (samples []int) {
	game, err := content.Open(content.Folder{FS: os.DirFS(dir), Dir: "."}, content.MapFlags{}, content.Defaults{Genre: "platformer"})
	if err != nil {
		t.Fatal(err)
	}
	mixer, pcm := sound.NewMixer(game), make([]byte, 120*sound.TickBytes)
	mixer.SetVolume(80, 70)
	mixer.Music("title")
	if _, err := io.ReadFull(mixer, pcm); err != nil {
		t.Fatal(err)
	}
	for pair := range slices.Chunk(pcm, 2) {
		if level := int(int8(pair[1]))<<8 | int(pair[0]); level != 0 {
			samples = append(samples, level)
		}
	}
	return samples
}
