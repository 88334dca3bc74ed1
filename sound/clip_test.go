package sound

import (
	"bytes"
	"io"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/content"
)

func rollFile() *content.File {
	return &content.File{Path: "a.music.toml", Data: []byte(`
[voices]
lead = {}
hiss = { wave = "noise", notes = "1" }
[patterns.a]
chords = "C | G"
lead = "C4+E4 - . D4 | -"`)}
}

func TestARollWritesOutEveryNote(t *testing.T) {
	roll, err := LoadRoll(rollFile())
	if err != nil {
		t.Fatal(err)
	}
	lead, hiss := roll.Patterns[0].Parts[0], roll.Patterns[0].Parts[1]
	if !lead.Plain || !slices.Equal(lead.Notes, []RollNote{{0, 2 * Beat, 60}, {0, 2 * Beat, 64}, {3 * Beat, 8 * Beat, 62}}) {
		t.Errorf("the lead is %+v", lead)
	}
	if hiss.Plain || !slices.Equal(hiss.Notes, []RollNote{{0, 4 * Beat, 48}, {4 * Beat, 8 * Beat, 55}}) {
		t.Errorf("the part with chords is %+v", hiss)
	}
}

func TestAClipPlaysAnyStretch(t *testing.T) {
	clip, err := LoadClip(rollFile())
	if err != nil {
		t.Fatal(err)
	}
	from := 2 * Rate
	whole, _ := io.ReadAll(clip.Play(0, clip.Samples()))
	playback := clip.Play(from-Rate/4, clip.Samples()+Rate)
	part, _ := io.ReadAll(playback)
	if len(whole) != 4*Rate*frameBytes || len(part) != 13*Rate/4*frameBytes {
		t.Fatalf("there are %d and %d bytes", len(whole), len(part))
	}
	const second = Rate * frameBytes
	if !bytes.Equal(part[9*second/4:][:second/2], whole[:second/2]) || bytes.Count(part[:second/8], []byte{0}) > second/16 {
		t.Error("it does not come in at once, or does not loop to its start")
	}
	if at, playing := playback.At(); at != Rate || playing || !bytes.Equal(part[len(part)-frameBytes:], make([]byte, frameBytes)) {
		t.Errorf("it ends at %d on %v; playing is %t", at, part[len(part)-frameBytes:], playing)
	}
}
