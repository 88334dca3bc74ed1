package aseprite

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"time"
)

const (
	fileMagic  = 0xA5E0
	frameMagic = 0xF1FA

	chunkOldPalette    = 0x0004
	chunkSixBitPalette = 0x0011
	chunkLayer         = 0x2004
	chunkCel           = 0x2005
	chunkTags          = 0x2018
	chunkPalette       = 0x2019
	chunkSlice         = 0x2022
	chunkTileset       = 0x2023

	headerLayerOpacity = 1
	headerGroupBlend   = 2

	layerVisible    = 1
	layerBackground = 8
	layerReference  = 64

	kindImage   = 0
	kindGroup   = 1
	kindTilemap = 2

	sliceNinePatch = 1
	slicePivot     = 2

	defaultDuration = 100 // milliseconds
)

// decoder reads a native file in two passes. The first checks every header and
// adds up the sizes; only the second inflates pixels.
type decoder struct {
	Sprite
	budget

	size         image.Point
	pixelSize    int // bytes
	layerOpacity bool
	duration     int // of frames that give none

	palette                *palette
	oldPalette, newPalette bool // which kinds of chunk have been seen

	groups       []int // the groups that are open, outermost first
	tilesets     map[uint32]*tileset
	layerTileset map[int]uint32
	packed       []packed
}

// Size returns the size of the canvas, from the header of a native file. It
// reports whether data starts as such a file does.
func Size(data []byte) (size image.Point, ok bool) {
	r := &reader{rest: data}
	r.skip(4)
	ok = r.word() == fileMagic
	r.skip(2)
	return image.Pt(r.word(), r.word()), ok
}

// Decode reads a sprite from the contents of a native file.
func Decode(data []byte) (*Sprite, error) {
	d := &decoder{tilesets: map[uint32]*tileset{}, layerTileset: map[int]uint32{}}
	r := &reader{rest: data}
	if err := d.readHeader(r); err != nil {
		return nil, err
	}
	for frame := range d.Frames {
		if err := d.readFrame(r.block(), frame); err != nil {
			return nil, fmt.Errorf("frame %d: %w", frame, err)
		}
	}
	if err := d.chargeGroups(); err != nil {
		return nil, err
	}
	if err := inflate(d.packed); err != nil {
		return nil, err
	}
	// Only versions before 1.3.5 write both kinds of palette.
	d.blender.tiesKeepChannel = d.oldPalette && d.newPalette
	sprite := d.Sprite // a copy, so that the file's bytes can be freed
	return &sprite, nil
}

func (d *decoder) readHeader(r *reader) error {
	r.skip(4) // the file's size, which Aseprite ignores too
	if r.word() != fileMagic {
		return errors.New("not an Aseprite file; save it from Aseprite as .aseprite, or export a sheet with JSON data")
	}
	frames := r.word()
	d.size = image.Pt(r.word(), r.word())
	depth, flags := r.word(), r.dword()
	d.duration = cmp.Or(r.word(), defaultDuration)
	r.skip(8)
	d.palette = &palette{transparent: r.byte()}
	r.skip(99)
	d.pixelSize, d.greyscale = depth/8, depth == 16
	d.layerOpacity = flags&headerLayerOpacity != 0
	d.isolateGroups = flags&headerGroupBlend != 0

	const frameHeaderSize = 16
	switch {
	case r.short:
		return r.err()
	case depth != 8 && depth != 16 && depth != 32:
		return unknown("colour depth", depth)
	case frames == 0:
		return damaged("it has no frames")
	case frames > len(r.rest)/frameHeaderSize:
		return damaged("the header promises %d frames, but only %d bytes follow", frames, len(r.rest))
	}
	if err := cmp.Or(checkSize("the canvas", d.size), d.decode(4*area(d.size)*int64(frames))); err != nil {
		return err
	}
	d.Frames = make([]Frame, frames)
	return nil
}

func (d *decoder) readFrame(r *reader, frame int) error {
	magic, oldCount, duration := r.word(), r.word(), r.word()
	r.skip(2)
	count := cmp.Or(r.dword(), uint32(oldCount))
	if r.short {
		return r.err()
	}
	if magic != frameMagic {
		return damaged("no frame starts here")
	}
	d.Frames[frame].Size = d.size
	d.Frames[frame].Duration = time.Duration(cmp.Or(duration, d.duration)) * time.Millisecond
	for range count {
		chunk := r.block()
		err := d.readChunk(chunk, frame)
		// Whatever else seems wrong with a truncated chunk is only a symptom.
		if err = cmp.Or(chunk.err(), err); err != nil {
			return err
		}
	}
	d.Frames[frame].palette = d.palette
	return nil
}

func (d *decoder) readChunk(r *reader, frame int) error {
	switch kind := r.word(); kind {
	case chunkOldPalette, chunkSixBitPalette:
		return d.readOldPalette(r, kind == chunkSixBitPalette)
	case chunkPalette:
		return d.readPalette(r)
	case chunkLayer:
		return d.readLayer(r)
	case chunkCel:
		return d.readCel(r, frame)
	case chunkTags:
		return d.readTags(r)
	case chunkSlice:
		return d.readSlice(r)
	case chunkTileset:
		return d.readTileset(r)
	}
	return nil
}

func (d *decoder) readLayer(r *reader) error {
	flags, kind, depth := r.word(), r.word(), r.word()
	r.skip(4)
	blend, opacity := r.word(), r.byte()
	r.skip(3)
	layer := Layer{
		Name:       r.text(),
		Parent:     -1,
		Group:      kind == kindGroup,
		Visible:    flags&layerVisible != 0,
		Reference:  flags&layerReference != 0,
		Opacity:    255,
		background: flags&layerBackground != 0,
	}
	switch {
	case len(d.Layers) == maxLayers:
		return fmt.Errorf("more than the limit of %d layers; merge some", maxLayers)
	case depth > maxDepth:
		return fmt.Errorf("layer %q is nested past the limit of %d deep; ungroup it", layer.Name, maxDepth)
	case depth > len(d.groups):
		return damaged("layer %q is in a group that does not exist", layer.Name)
	case kind > kindTilemap:
		return fmt.Errorf("layer %q: %w", layer.Name, unknown("layer type", kind))
	case blend > int(Divide):
		return fmt.Errorf("layer %q: %w", layer.Name, unknown("blend mode", blend))
	}
	if !layer.background && (!layer.Group || d.isolateGroups) {
		layer.Blend = Blend(blend)
		if d.layerOpacity {
			layer.Opacity = opacity
		}
	}
	if d.groups = d.groups[:depth]; depth > 0 {
		layer.Parent = d.groups[depth-1]
	}
	switch kind {
	case kindGroup:
		d.groups = append(d.groups, len(d.Layers))
	case kindTilemap:
		d.layerTileset[len(d.Layers)] = r.dword()
	}
	d.Layers = append(d.Layers, layer)
	return nil
}

// chargeGroups counts the canvases on which groups are drawn apart.
func (d *decoder) chargeGroups() error {
	for _, layer := range d.Layers {
		if layer.Group && d.isolateGroups {
			if err := cmp.Or(d.decode(4*area(d.size)), d.blend(area(d.size)*int64(len(d.Frames)))); err != nil {
				return err
			}
		}
	}
	return nil
}

func (d *decoder) readTags(r *reader) error {
	count := r.word()
	r.skip(8)
	for ; count > 0 && !r.short; count-- {
		tag := Tag{From: r.word(), To: r.word(), Direction: Direction(r.byte()), Repeat: r.word()}
		r.skip(10)
		tag.Name = r.text()
		if err := cmp.Or(r.err(), d.decode(recordSize)); err != nil {
			return err
		}
		if tag.Direction > PingPongReverse {
			d.warn(tag.Name, "its direction, %d, is unknown, so it plays forward; choose another in the tag's properties", tag.Direction)
			tag.Direction = Forward
		}
		d.addTag(tag, "frames were deleted after it was made, so move or delete it")
	}
	return nil
}

func (d *decoder) readSlice(r *reader) error {
	count, flags := r.dword(), r.dword()
	r.skip(4)
	slice := Slice{Name: r.text()}
	if err := d.decode(int64(count) * recordSize); err != nil {
		return fmt.Errorf("slice %q: %w", slice.Name, err)
	}
	for ; count > 0 && !r.short; count-- {
		frame, bounds := r.long(), r.box()
		var centre box
		var pivot *box
		if flags&sliceNinePatch != 0 {
			centre = r.box()
		}
		if flags&slicePivot != 0 {
			pivot = &box{X: r.long(), Y: r.long()}
		}
		key, err := newSliceKey(frame, bounds, centre, pivot)
		if err != nil {
			return fmt.Errorf("slice %q: %w", slice.Name, err)
		}
		slice.Keys = append(slice.Keys, key)
	}
	return d.addSlice(slice)
}
