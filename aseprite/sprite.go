// Package aseprite reads sprites made with Aseprite: its own files (.aseprite
// and .ase) and the JSON sheets that it exports.
//
// Frames are drawn as Aseprite draws them, with the same pixels on every
// machine. Colour profiles are ignored. A damaged file, or one past a limit, is
// an error and never a panic. The limits are 8,192 pixels a side, 65,535 frames,
// 256 layers nested 32 deep, files of 256 MiB, 512 MiB decoded in all (counting
// one picture of each frame), and 2^30 pixels to blend over all frames.
package aseprite

import (
	"fmt"
	"image"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/tickcade/tickcade/internal/files"
)

// Sprite is a stack of layers, seen through a run of frames.
type Sprite struct {
	Frames []Frame // in file order; never empty
	Layers []Layer // bottom first; a group comes before its members
	Tags   []Tag
	Slices []Slice

	// Flattened names the layers that an export merged into a sheet's single
	// layer. It is empty for native files and for sheets split by layer.
	Flattened []string

	// Warnings says which tags were left out or changed, and why. A tag never
	// causes an error.
	Warnings []string

	isolateGroups bool // groups are drawn apart, then blended as one layer
	greyscale     bool // colour blend modes count as Normal
	blender       blender
}

// Frame is one moment of a sprite. [Sprite.Image] draws it.
type Frame struct {
	Name     string      // a sheet's name for the frame; empty in native files
	Size     image.Point // of the canvas, before any trimming
	Duration time.Duration

	cels    []cel
	palette *palette
}

// Layer is one sheet of the stack, or a group of them. Changing Visible, Opacity
// or Blend changes what [Sprite.Image] draws.
type Layer struct {
	Name      string
	Parent    int // the index of the group that holds the layer, or -1
	Group     bool
	Visible   bool // the layer's own switch; a hidden group hides it too
	Reference bool // a picture to trace from, never part of a frame
	Opacity   uint8
	Blend     Blend

	background bool // the transparent index is a colour like any other
}

// Load reads a sprite from fsys: an exported sheet if name ends in ".json", and
// a native file otherwise. A sheet's picture is found relative to the sheet; if
// the sheet names none, it is the PNG of the same name. Errors begin with name.
func Load(fsys fs.FS, name string) (*Sprite, error) {
	sprite, err := load(fsys, name)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return sprite, nil
}

func load(fsys fs.FS, name string) (*Sprite, error) {
	data, err := files.Read(fsys, name)
	if err != nil {
		return nil, err
	}
	if strings.EqualFold(path.Ext(name), ".json") {
		return decodeSheet(fsys, name, files.Text(data))
	}
	return Decode(data)
}

// CelBounds returns the rectangle that a layer occupies in a frame, whether or
// not the layer is visible. It may leave the canvas, and it is empty where the
// layer has no cel.
func (s *Sprite) CelBounds(frame, layer int) image.Rectangle {
	if c := s.Frames[frame].cel(layer); c != nil {
		return c.bounds
	}
	return image.Rectangle{}
}

func (f *Frame) cel(layer int) *cel {
	for i := range f.cels {
		if f.cels[i].layer == layer {
			return &f.cels[i]
		}
	}
	return nil
}
