package aseprite

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tickcade/tickcade/internal/files"
)

// sheetDecoder turns a sheet's JSON and picture into a Sprite.
type sheetDecoder struct {
	Sprite
	budget
	picture image.Rectangle
	cuts    []cut
}

// cut is a cel that waits for the sheet's picture to be decoded.
type cut struct {
	frame, layer int
	from         image.Rectangle // on the picture
	to           image.Point     // on the canvas
}

func decodeSheet(fsys fs.FS, name string, data []byte) (*Sprite, error) {
	d := &sheetDecoder{}
	s, err := parseSheet(data, &d.budget)
	if err != nil {
		return nil, err
	}
	pictureName, pictureData, err := readPicture(fsys, name, s.Meta.Image)
	if err == nil {
		d.picture.Max, err = files.ImageSize(pictureData)
	}
	if err != nil {
		return nil, fmt.Errorf("image %s: %w", pictureName, err)
	}
	if err := d.read(s); err != nil {
		return nil, err
	}
	picture, err := files.DecodeImage(pictureData)
	if err != nil {
		return nil, fmt.Errorf("image %s: %w", pictureName, err)
	}
	for _, c := range d.cuts {
		// An export pads each cel to the canvas, so its pixels give its bounds.
		if used := usedBounds(picture, c.from); !used.Empty() {
			frame := &d.Frames[c.frame]
			frame.cels = append(frame.cels, cel{
				layer:   c.layer,
				bounds:  used.Sub(c.from.Min).Add(c.to),
				opacity: 255,
				picture: bitmapOf(picture.SubImage(used).(*image.NRGBA)),
			})
		}
	}
	sprite := d.Sprite
	return &sprite, nil
}

// readPicture finds a sheet's picture. Old versions of Aseprite wrote its full
// path on the artist's machine, of which only the last part is of use.
func readPicture(fsys fs.FS, sheet, ref string) (name string, data []byte, err error) {
	ref = strings.ReplaceAll(ref, `\`, "/")
	switch {
	case ref == "":
		ref = strings.TrimSuffix(path.Base(sheet), path.Ext(sheet)) + ".png"
	case path.IsAbs(ref) || strings.Index(ref, ":/") == 1:
		ref = path.Base(ref)
	}
	name = files.Resolve(sheet, ref)
	data, err = files.Read(fsys, name)
	return name, data, err
}

func (d *sheetDecoder) read(s *sheet) error {
	if err := d.decode(4 * area(d.picture.Max)); err != nil {
		return err
	}
	runs, err := d.splitLayers(s)
	if err != nil {
		return err
	}
	d.Frames = make([]Frame, len(runs[0]))
	for layer, run := range runs {
		for frame, entry := range run {
			if err := d.readFrame(entry, frame, layer); err != nil {
				return fmt.Errorf("frame %d (%q): %w", frame, entry.Filename, err)
			}
		}
	}
	for _, tag := range s.Meta.FrameTags {
		d.readTag(tag)
	}
	for _, slice := range s.Meta.Slices {
		if err := d.readSlice(slice); err != nil {
			return fmt.Errorf("slice %q: %w", slice.Name, err)
		}
	}
	return nil
}

func (d *sheetDecoder) readFrame(entry sheetFrame, frame, layer int) error {
	whole := &box{W: entry.Frame.W, H: entry.Frame.H}
	from, fromErr := entry.Frame.rectangle()
	to, toErr := cmp.Or(entry.SpriteSourceSize, whole).rectangle()
	canvas, canvasErr := cmp.Or(entry.SourceSize, whole).rectangle()
	if err := cmp.Or(fromErr, toErr, canvasErr, checkSize("its canvas", canvas.Size())); err != nil {
		return err
	}
	switch {
	case entry.Rotated:
		return errors.New("it is rotated on the sheet; pack the sheet without rotation")
	case entry.Duration < 0:
		return damaged("it lasts %d milliseconds", entry.Duration)
	case !from.In(d.picture):
		return fmt.Errorf("it covers %v, outside the image's %d × %d pixels; export the image and the JSON together", from, d.picture.Dx(), d.picture.Dy())
	}
	// Inner padding widens the rectangle on the sheet equally on every side.
	if padding := from.Dx() - to.Dx(); padding > 0 && padding == from.Dy()-to.Dy() {
		from = from.Inset(padding / 2)
	}
	d.cuts = append(d.cuts, cut{frame, layer, from, to.Min})
	if layer == 0 {
		d.Frames[frame] = Frame{
			Name:     entry.Filename,
			Size:     canvas.Size(),
			Duration: time.Duration(cmp.Or(entry.Duration, defaultDuration)) * time.Millisecond,
		}
		if err := d.decode(4 * area(canvas.Size())); err != nil {
			return err
		}
	}
	return d.blend(area(from.Size()))
}

func (d *sheetDecoder) readTag(t sheetTag) {
	directions := []string{"forward", "reverse", "pingpong", "pingpong_reverse"}
	direction := slices.Index(directions, cmp.Or(t.Direction, "forward"))
	if direction < 0 {
		d.warn(t.Name, "its direction, %.40q, is unknown, so it plays forward; use one of %s", t.Direction, strings.Join(directions, ", "))
	}
	repeat, err := strconv.ParseUint(cmp.Or(strings.Trim(string(t.Repeat), `"`), "0"), 10, 16)
	if err != nil {
		d.warn(t.Name, "it repeats %.40s times, so it loops; use a whole number from 0 to 65535", t.Repeat)
		repeat = 0
	}
	d.addTag(Tag{Name: t.Name, From: int(t.From), To: int(t.To), Direction: Direction(max(direction, 0)), Repeat: int(repeat)},
		"the other frames were not exported, so export all frames, without Ignore Empty")
}

func (d *sheetDecoder) readSlice(s sheetSlice) error {
	slice := Slice{Name: s.Name}
	for _, k := range s.Keys {
		key, err := newSliceKey(k.Frame, k.Bounds, k.Centre, k.Pivot)
		if err != nil {
			return err
		}
		slice.Keys = append(slice.Keys, key)
	}
	return d.addSlice(slice)
}

// usedBounds shrinks r to the pixels in it that are not clear.
func usedBounds(picture *image.NRGBA, r image.Rectangle) (used image.Rectangle) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		left, right := r.Min.X, r.Max.X
		for left < right && picture.NRGBAAt(left, y).A == 0 {
			left++
		}
		for left < right && picture.NRGBAAt(right-1, y).A == 0 {
			right--
		}
		used = used.Union(image.Rect(left, y, right, y+1))
	}
	return used
}
