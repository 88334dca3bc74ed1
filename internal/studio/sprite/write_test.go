package sprite

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/studio/asset/assettest"
	"github.com/tickcade/tickcade/internal/tomledit"
)

// change makes one edit of any kind.
func change(s *sprite, r *rand.Rand) error {
	n, a := r.IntN(len(s.frames)), &s.animations[r.IntN(len(s.animations))]
	at, size, name := r.IntN(len(a.steps)), s.frames[n].size(), fmt.Sprint("é-", r.Uint32())
	colour := color.NRGBA{R: uint8(r.Uint32()), G: uint8(r.Uint32()), A: uint8(255 >> r.IntN(2))}
	switch r.IntN(13) {
	case 0:
		pixels := flipped(s.frames[n].pixels, true)
		pixels.SetNRGBA(r.IntN(size.X), r.IntN(size.Y), colour)
		s.frames[n] = s.frames[n].with(pixels)
	case 1:
		added := step{frame: s.addFrame(n, a.name, s.frames[n].pixels), ticks: 1 + r.IntN(9)}
		a.steps = slices.Insert(a.steps, at, added)
	case 2:
		return s.deleteFrame(n)
	case 3:
		return s.resize(size, image.Pt(1+r.IntN(30), 1+r.IntN(30)))
	case 4:
		s.recolour(s.frames[n].pixels.NRGBAAt(size.X/2, size.Y/2), colour)
	case 5:
		a.steps[at].ticks++
	case 6:
		a.steps[at].hitboxes = withHitbox(a.steps[at].hitboxes, hitbox{"blade", image.Rect(-2, r.IntN(5), 4, 9)})
	case 7:
		a.name, a.loop = name, !a.loop
	case 8:
		s.animations = append(s.animations, animation{name: name, steps: []step{{frame: n, ticks: 3}}})
	case 9:
		if len(s.animations) > 1 {
			s.animations = s.animations[1:]
		}
	case 10:
		s.origin = new(image.Pt(r.IntN(9), -r.IntN(9)))
	case 11:
		s.origin, s.centred = nil, !s.centred
	default:
		a.steps[at].hitboxes, a.steps = nil, a.steps[min(at, 1):]
		slices.Reverse(a.steps)
	}
	return nil
}

// wantLoaded compares what the game reads, less any scale, with what the editor meant.
func wantLoaded(t *testing.T, file content.File, meant *sprite) {
	text, err := tomledit.Parse(file.Data)
	assettest.Must(t, err)
	text.Delete("scale")
	file.Data, _ = text.Bytes()
	loaded, err := content.LoadSprite(&file)
	assettest.Must(t, err)
	same := loaded.Centred == meant.centred && slices.EqualFunc(loaded.Frames, meant.frames, func(p *content.Picture, f frame) bool {
		return p.Size() == f.size() && bytes.Equal(p.Image().Pix, f.picture.Image().Pix)
	}) && slices.EqualFunc(loaded.Animations, meant.animations, func(l *content.Animation, a animation) bool {
		return l.Name == content.Normal(a.name) && l.Loop == a.loop && slices.EqualFunc(l.Steps, a.steps, func(l content.Step, at step) bool {
			return l.Picture == loaded.Frames[at.frame] && l.Ticks == at.ticks && l.Origin == meant.originOf(at) &&
				slices.EqualFunc(l.Hitboxes, at.hitboxes, func(b content.Hitbox, h hitbox) bool {
					box := h.box.Sub(l.Origin)
					return b.Name == h.name && b.Box == fix.Box{Min: fix.V(box.Min.X, box.Min.Y), Max: fix.V(box.Max.X, box.Max.Y)}
				})
		})
	})
	if !same {
		t.Fatalf("%d frames with %+v were written as\n%.6000s", len(meant.frames), meant.animations, file.Data)
	}
}

func TestAnyEditLoadsAsItWasMeantAndCanBeUndone(t *testing.T) {
	assettest.EditAll(t, content.Sprites, New, func(t *testing.T, e *Editor, r *rand.Rand) {
		for range 8 {
			var meant *sprite
			var refusal error
			err := e.edit(func(s *sprite) error { meant, refusal = s, change(s, r); return refusal })
			if refusal == nil {
				assettest.Must(t, err)
				wantLoaded(t, *e.browser.File, meant)
			}
		}
	})
}

func TestTheFramesOfASheetAreGuessed(t *testing.T) {
	for _, c := range []struct {
		sheet, cell image.Point
		art         image.Rectangle
	}{
		{image.Pt(96, 64), image.Pt(24, 32), image.Rect(3, 4, 20, 32)},
		{image.Pt(64, 16), image.Pt(16, 16), image.Rect(0, 0, 16, 16)},
		{image.Pt(128, 32), image.Pt(32, 32), image.Rect(12, 10, 20, 22)},
		{image.Pt(30, 50), image.Pt(30, 50), image.Rect(1, 1, 29, 49)},
	} {
		pixels := blank(c.sheet)
		for p := range points(pixels.Rect) {
			if p.Mod(image.Rectangle{Max: c.cell}).In(c.art) {
				pixels.SetNRGBA(p.X, p.Y, color.NRGBA{A: 255})
			}
		}
		if got := guessCell(pixels); got != c.cell {
			t.Errorf("frames of %v were taken for %v", c.cell, got)
		}
	}
}
