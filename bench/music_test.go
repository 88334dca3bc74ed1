package bench

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sound"
)

// BenchmarkMusic's target: stereo Vorbis at 44.1 kHz is decoded in at most 1/50 of its length in time. The figure includes
// resampling, looping and mixing. The file is three seconds of Skyline, at quality 6.
func BenchmarkMusic(b *testing.B) {
	file, err := os.ReadFile("testdata/skyline.ogg")
	if err != nil {
		b.Fatal(err)
	}
	folder := content.Folder{FS: fstest.MapFS{"game.toml": {}, "music/recorded.ogg": {Data: file}}, Dir: "."}
	game, err := content.Open(folder, content.MapFlags{}, content.Defaults{Genre: "bench"})
	if err != nil {
		b.Fatal(err)
	}
	mixer := sound.NewMixer(game)
	mixer.Music("recorded")
	second := make([]byte, 60*sound.TickBytes)
	b.ReportAllocs()
	for b.Loop() {
		_, _ = mixer.Read(second) // it never fails
	}
	if problems := mixer.Problems(); len(problems) > 0 || slices.Max(second) == 0 {
		b.Fatalf("nothing was heard: %v", problems)
	}
	b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "ratio")
}
