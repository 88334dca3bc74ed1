package aseprite

import (
	"cmp"
	"fmt"
	"image"
)

const (
	celRaw = iota
	celLinked
	celCompressed
	celTilemap
)

// cel is what one layer shows in one frame.
type cel struct {
	layer   int
	bounds  image.Rectangle // on the canvas
	opacity uint8
	z       int // how many layers forward to draw it
	picture picture
}

func (d *decoder) readCel(r *reader, frame int) error {
	layer := r.word()
	if layer >= len(d.Layers) || d.Layers[layer].Group {
		return damaged("a cel is on layer %d, which is a group or does not exist", layer)
	}
	if err := d.readLayerCel(r, frame, layer); err != nil {
		return fmt.Errorf("layer %q: %w", d.Layers[layer].Name, err)
	}
	return nil
}

func (d *decoder) readLayerCel(r *reader, frame, layer int) (err error) {
	if d.Frames[frame].cel(layer) != nil {
		return damaged("it has two cels")
	}
	at := image.Pt(r.signedWord(), r.signedWord())
	c := cel{layer: layer, opacity: r.byte()}
	kind := r.word()
	c.z = r.signedWord()
	r.skip(5)

	var size image.Point
	switch kind {
	case celLinked:
		target := r.word()
		if target >= frame || d.Frames[target].cel(layer) == nil {
			return damaged("its cel is linked to frame %d, where there is no earlier cel", target)
		}
		source := d.Frames[target].cel(layer)
		c.picture, size = source.picture, source.bounds.Size()
	case celRaw, celCompressed, celTilemap:
		if size = image.Pt(r.word(), r.word()); size.X == 0 || size.Y == 0 {
			return nil
		}
		place := place{frame, "layer", d.Layers[layer].Name}
		if kind == celTilemap {
			c.picture, size, err = d.readTilemap(r, size, layer, place)
		} else {
			c.picture, err = d.readBitmap(r, size, kind == celCompressed, place)
		}
		if err != nil {
			return err
		}
	default:
		return unknown("cel type", kind)
	}
	c.bounds = image.Rectangle{Min: at, Max: at.Add(size)}
	d.Frames[frame].cels = append(d.Frames[frame].cels, c)
	drawn := c.bounds.Intersect(image.Rectangle{Max: d.size})
	return cmp.Or(d.decode(recordSize), d.blend(area(drawn.Size())))
}

func (d *decoder) readBitmap(r *reader, size image.Point, compressed bool, place place) (*bitmap, error) {
	if err := checkSize("its cel", size); err != nil {
		return nil, err
	}
	b := &bitmap{stride: size.X * d.pixelSize, pixelSize: d.pixelSize}
	length := area(size) * int64(d.pixelSize)
	if compressed {
		return b, d.inflateLater(&b.pix, r.rest, length, place)
	}
	b.pix = r.bytes(length)
	return b, d.decode(length)
}
