package aseprite

import (
	"cmp"
	"image"
	"image/color"
	"slices"
)

// picture is the pixels of a cel, counted from the cel's top left.
type picture interface {
	at(x, y int, ink ink) color.NRGBA
}

// ink is what an indexed pixel needs to become a colour. Linked cels share
// pixels, but each frame can have its own palette.
type ink struct {
	*palette
	background bool
}

// bitmap is pixels as a file keeps them: an index, grey and alpha, or RGBA.
type bitmap struct {
	pix               []byte
	stride, pixelSize int
}

func (b *bitmap) at(x, y int, ink ink) color.NRGBA {
	p := b.pix[y*b.stride+x*b.pixelSize:]
	switch {
	case b.pixelSize == 4:
		return color.NRGBA{R: p[0], G: p[1], B: p[2], A: p[3]}
	case b.pixelSize == 2:
		return color.NRGBA{R: p[0], G: p[0], B: p[0], A: p[1]}
	case p[0] == ink.transparent && !ink.background:
		return color.NRGBA{}
	}
	return ink.colours[p[0]]
}

// bitmapOf shares the pixels of img.
func bitmapOf(img *image.NRGBA) *bitmap {
	return &bitmap{pix: img.Pix, stride: img.Stride, pixelSize: 4}
}

// Image draws a frame's visible layers on a new picture of the frame's size.
func (s *Sprite) Image(frame int) *image.NRGBA {
	return s.drawGroup(&s.Frames[frame], -1)
}

// LayerImage draws one layer of a frame alone, even if it is hidden. For a
// group, it draws the visible members.
func (s *Sprite) LayerImage(frame, layer int) *image.NRGBA {
	f := &s.Frames[frame]
	canvas := image.NewNRGBA(image.Rectangle{Max: f.Size})
	if s.Layers[layer].Group {
		s.drawCel(canvas, f, s.groupCel(f, layer))
	} else if c := f.cel(layer); c != nil {
		s.drawCel(canvas, f, *c)
	}
	return canvas
}

// drawGroup draws the members of a group, or with -1 the whole sprite.
func (s *Sprite) drawGroup(f *Frame, group int) *image.NRGBA {
	// A cel's z-index moves it along the order, in which hidden and empty layers
	// count too.
	type entry struct {
		cel
		order int
	}
	var entries []entry
	order := 0
	for i, layer := range s.Layers {
		if !s.inside(i, group) {
			continue
		}
		order++
		if !s.shown(i, group) {
			continue
		}
		if c := f.cel(i); c != nil {
			entries = append(entries, entry{*c, order + c.z})
		} else if layer.Group && s.isolateGroups {
			entries = append(entries, entry{cel{layer: i}, order})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int {
		// No z-index can put a cel behind the background.
		if aBack, bBack := s.Layers[a.layer].background, s.Layers[b.layer].background; aBack != bBack {
			if aBack {
				return -1
			}
			return 1
		}
		return cmp.Or(a.order-b.order, a.z-b.z)
	})

	canvas := image.NewNRGBA(image.Rectangle{Max: f.Size})
	for _, e := range entries {
		if e.picture == nil {
			e.cel = s.groupCel(f, e.layer)
		}
		s.drawCel(canvas, f, e.cel)
	}
	return canvas
}

// groupCel draws a group apart, so that it can be blended like one layer.
func (s *Sprite) groupCel(f *Frame, group int) cel {
	members := s.drawGroup(f, group)
	return cel{layer: group, bounds: members.Rect, opacity: 255, picture: bitmapOf(members)}
}

// inside reports whether a layer is drawn straight on to a group's canvas.
func (s *Sprite) inside(layer, group int) bool {
	parent := s.Layers[layer].Parent
	for parent > group && !s.isolateGroups {
		parent = s.Layers[parent].Parent
	}
	return parent == group
}

// shown reports whether a layer is visible, with all between it and group.
func (s *Sprite) shown(layer, group int) bool {
	for ; layer != group; layer = s.Layers[layer].Parent {
		if !s.Layers[layer].Visible || s.Layers[layer].Reference {
			return false
		}
	}
	return true
}

func (s *Sprite) drawCel(canvas *image.NRGBA, f *Frame, c cel) {
	layer := &s.Layers[c.layer]
	opacity := mul(int(c.opacity), int(layer.Opacity))
	ink := ink{f.palette, layer.background}
	mode := layer.Blend
	if s.greyscale && mode >= Hue && mode <= Luminosity {
		mode = Normal
	}
	clip := c.bounds.Intersect(canvas.Rect)
	for y := clip.Min.Y; y < clip.Max.Y; y++ {
		for x := clip.Min.X; x < clip.Max.X; x++ {
			if source := c.picture.at(x-c.bounds.Min.X, y-c.bounds.Min.Y, ink); source.A != 0 {
				canvas.SetNRGBA(x, y, s.blender.blend(mode, canvas.NRGBAAt(x, y), source, opacity))
			}
		}
	}
}
