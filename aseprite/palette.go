package aseprite

import (
	"cmp"
	"image/color"
)

// palette gives indexed pixels their colours. A longer one in a file is cut
// short, because a pixel is one byte.
type palette struct {
	colours     [256]color.NRGBA
	transparent uint8
}

// editPalette makes a copy to change, since earlier frames keep their colours.
func (d *decoder) editPalette() error {
	edited := *d.palette
	d.palette = &edited
	return d.decode(4 * int64(len(edited.colours)))
}

func (d *decoder) readPalette(r *reader) error {
	const hasName = 1
	d.newPalette = true
	if err := d.editPalette(); err != nil {
		return err
	}
	r.skip(4)
	first, last := int64(r.dword()), int64(r.dword())
	r.skip(8)
	for i := first; i <= last && !r.short; i++ {
		flags := r.word()
		colour := color.NRGBA{R: r.byte(), G: r.byte(), B: r.byte(), A: r.byte()}
		if flags&hasName != 0 {
			r.skip(int64(r.word()))
		}
		if i < int64(len(d.palette.colours)) {
			d.palette.colours[i] = colour
		}
	}
	return nil
}

func (d *decoder) readOldPalette(r *reader, sixBit bool) error {
	d.oldPalette = true
	if d.newPalette {
		return nil // a copy without alpha, for old programs
	}
	if err := d.editPalette(); err != nil {
		return err
	}
	channel := func() uint8 {
		v := r.byte()
		if sixBit {
			return v<<2 | v>>4&3
		}
		return v
	}
	i := 0
	for packets := r.word(); packets > 0 && !r.short; packets-- {
		i += int(r.byte())
		for range cmp.Or(int(r.byte()), 256) {
			colour := color.NRGBA{R: channel(), G: channel(), B: channel(), A: 255}
			if i < len(d.palette.colours) {
				d.palette.colours[i] = colour
			}
			i++
		}
	}
	return nil
}
