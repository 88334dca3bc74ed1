package simtest

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"testing"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/sim"
)

// updateVariable is the environment variable that makes Golden write its pictures.
const updateVariable = "TICKCADE_UPDATE"

// Frame draws a world as its player sees it, without passing effects such as particles.
func Frame(t testing.TB, w *sim.World) *image.RGBA {
	t.Helper()
	renderer, err := gfx.NewRenderer(w.Stage)
	if err != nil {
		t.Fatal(err)
	}
	renderer.Draw(w)
	return renderer.Canvas.Frame(gfx.Stereo{})
}

// Golden fails the test unless a world's Frame is exactly the PNG at path.
// With TICKCADE_UPDATE=1 in the environment, it writes the PNG instead.
func Golden(t testing.TB, w *sim.World, path string) {
	t.Helper()
	frame := Frame(t, w)
	if os.Getenv(updateVariable) != "" {
		if err := writePNG(path, frame); err != nil {
			t.Fatal(err)
		}
		return
	}
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v; run the test with %s=1 to write it, then look at it", err, updateVariable)
	}
	golden, err := files.DecodeImage(data)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	if golden.Rect != frame.Rect {
		t.Fatalf("%s is %v and the frame is %v; if that is right, run with %s=1", path, golden.Rect.Size(), frame.Rect.Size(), updateVariable)
	}
	// A frame is opaque, so its bytes mean the same premultiplied or not.
	for i := range frame.Pix {
		if frame.Pix[i] != golden.Pix[i] {
			t.Fatalf("%s differs from the frame, first at pixel %d,%d; if the frame is right, run with %s=1", path, i%frame.Stride/4, i/frame.Stride, updateVariable)
		}
	}
}

func writePNG(path string, picture image.Image) error {
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return files.WriteAtomic(path, data.Bytes())
}
