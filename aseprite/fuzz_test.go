package aseprite_test

import (
	"io/fs"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/aseprite"
)

func FuzzNative(f *testing.F) {
	f.Add(knight())
	for _, c := range drawings() {
		f.Add(c.file)
	}
	f.Fuzz(func(t *testing.T, data []byte) { exercise(t, native(data), "s.aseprite") })
}

func FuzzSheet(f *testing.F) {
	f.Add([]byte(fullSheet))
	for _, c := range sheetDrawings() {
		f.Add(c.file)
	}
	fsys := sheet("")
	f.Fuzz(func(t *testing.T, data []byte) {
		fsys["art/s.json"].Data = data
		exercise(t, fsys, "art/s.json")
	})
}

// exercise checks that a file is refused by name, or that all of it can be used.
func exercise(t *testing.T, fsys fs.FS, name string) {
	s, err := aseprite.Load(fsys, name)
	if err != nil {
		if !strings.HasPrefix(err.Error(), name+": ") {
			t.Errorf("the error does not name the file: %v", err)
		}
		return
	}
	for i, frame := range s.Frames {
		if frame.Duration <= 0 {
			t.Errorf("frame %d lasts %v", i, frame.Duration)
		}
		if frame.Size.X*frame.Size.Y > 1<<14 {
			continue // too slow to be worth drawing
		}
		if got := s.Image(i).Rect.Size(); got != frame.Size {
			t.Errorf("frame %d is %v, want %v", i, got, frame.Size)
		}
		for layer := range s.Layers {
			s.LayerImage(i, layer)
		}
	}
	for _, tag := range s.Tags {
		for frame := range tag.Frames() {
			if frame < 0 || frame >= len(s.Frames) {
				t.Fatalf("%+v plays frame %d of %d", tag, frame, len(s.Frames))
			}
		}
	}
}
