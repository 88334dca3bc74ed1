package chart

import (
	"image"
	"testing"

	"github.com/tickcade/tickcade/gfx"
)

func TestLabelsAreWholeAndApart(t *testing.T) {
	canvas := gfx.NewCanvas(image.Pt(200, 100))
	inked := func(places ...image.Point) (pixels int) {
		var labels Labels
		canvas.Clear(gfx.RGB(0))
		for _, at := range places {
			labels.Add("to vault", at, gfx.TextStyle{Align: gfx.Centre, Scale: 2})
		}
		labels.Draw(canvas.Pen(0, 0), canvas.Bounds())
		for i, frame := 0, canvas.Frame(gfx.Stereo{}); i < len(frame.Pix); i += 4 {
			pixels += int(frame.Pix[i] / 255)
		}
		return pixels
	}
	one := inked(image.Pt(100, 40))
	for _, at := range []image.Point{{100, 40}, {0, -5}, {199, 97}} {
		if three := inked(at, at.Add(image.Pt(7, 2)), at); one == 0 || three != 3*one {
			t.Errorf("three labels at %v cover %d pixels, and one covers %d", at, three, one)
		}
	}
	if pixels := inked(image.Pt(400, 40)); pixels != 0 {
		t.Errorf("a label out of view covers %d pixels", pixels)
	}
}
