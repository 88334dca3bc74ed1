package gfx_test

import (
	"bytes"
	"image/color"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

func TestThePlayerHoldsStillWhileTheViewFollows(t *testing.T) {
	for _, tile := range []int{8, 15, 16, 17, 18, 21, 24, 32} {
		y := newToy(t, "", onBlack, heroAt)
		var err error
		if y.Renderer, err = gfx.NewZoomedRenderer(y.world.Stage, tile); err != nil {
			t.Fatal(err)
		}
		places := map[int]bool{}
		for tick := range 40 {
			y.step(1, func(w *sim.World) {
				w.Player().Pos = w.Player().Pos.Add(fix.Vec{X: fix.One * 13 / 10, Y: fix.One * 7 / 10})
				w.MoveView(w.Player().Feet().Sub(fix.Vec{X: fix.Int(21) + fix.Half/2, Y: fix.Int(27)}))
			})
			y.Draw(y.world)
			frame := y.Canvas.Frame(gfx.Stereo{})
			for i := 4 * frame.Rect.Dx() * tile; tick > 0 && i < len(frame.Pix); i += 4 { // below the status bar
				if c := (color.RGBA{frame.Pix[i], frame.Pix[i+1], frame.Pix[i+2], 255}); c.B > 0 {
					places[i] = true
					break
				}
			}
		}
		if len(places) != 1 {
			t.Errorf("with tiles of %d pixels the player was in %d places", tile, len(places))
		}
	}
}

// A view of an odd width that follows the player has its corner on a half unit.
func TestAViewOnAHalfPixelIsDrawnAlikeWhetherOrNotItFollowedThere(t *testing.T) {
	frameAfter := func(steps ...int) []byte {
		y := newToy(t, "", onBlack, heroAt)
		for _, step := range steps {
			y.step(1, func(w *sim.World) {
				w.Player().Pos.X += fix.Int(step)
				w.MoveView(w.Player().Feet().Sub(fix.Vec{X: fix.Int(21) + fix.Half, Y: fix.Int(27)}))
			})
		}
		y.Draw(y.world)
		return y.Canvas.Frame(gfx.Stereo{}).Pix
	}
	if !bytes.Equal(frameAfter(2, 2, 2), frameAfter(6, 0, 0)) {
		t.Error("the pictures differ")
	}
}
