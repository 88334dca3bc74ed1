package aseprite

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
)

const (
	tilesetEmbedded    = 2
	tilesetZeroIsEmpty = 4
)

// tileset is a column of tiles, one below another.
type tileset struct {
	bitmap
	size  image.Point // of a tile
	first uint32      // the lowest id that is not the empty tile
	count uint32
}

// tilemap is a picture made of a tileset's tiles.
type tilemap struct {
	set      *tileset
	columns  int
	cells    []byte
	cellSize int // bytes

	idMask, flipX, flipY, flipDiagonal uint32
}

func (m *tilemap) at(x, y int, ink ink) color.NRGBA {
	size := m.set.size
	offset := (y/size.Y*m.columns + x/size.X) * m.cellSize
	var cell uint32
	for i, b := range m.cells[offset : offset+m.cellSize] {
		cell |= uint32(b) << (8 * i)
	}
	x, y = x%size.X, y%size.Y
	if cell&m.flipX != 0 {
		x = size.X - 1 - x
	}
	if cell&m.flipY != 0 {
		y = size.Y - 1 - y
	}
	if cell&m.flipDiagonal != 0 {
		x, y = y, x
	}
	id := cell & m.idMask
	if id < m.set.first || id >= m.set.count || x >= size.X || y >= size.Y {
		return color.NRGBA{}
	}
	return m.set.at(x, int(id)*size.Y+y, ink)
}

func (d *decoder) readTileset(r *reader) error {
	id, flags, count := r.dword(), r.dword(), r.dword()
	set := &tileset{count: count, size: image.Pt(r.word(), r.word())}
	set.bitmap = bitmap{stride: set.size.X * d.pixelSize, pixelSize: d.pixelSize}
	r.skip(16)
	name := r.text()
	if flags&tilesetZeroIsEmpty != 0 {
		set.first = 1
	}
	d.tilesets[id] = set
	if err := d.readTiles(r, set, flags, place{0, "tileset", name}); err != nil {
		return fmt.Errorf("tileset %q: %w", name, err)
	}
	return nil
}

func (d *decoder) readTiles(r *reader, set *tileset, flags uint32, place place) error {
	const hasLink = 1
	if err := cmp.Or(checkSize("a tile", set.size), d.decode(recordSize)); err != nil || set.count == 0 {
		return err
	}
	if flags&tilesetEmbedded == 0 {
		return errors.New("its tiles are in another file; keep them in the sprite, or export a sheet")
	}
	if flags&hasLink != 0 {
		r.skip(8)
	}
	length := area(set.size) * int64(set.count) * int64(d.pixelSize)
	return d.inflateLater(&set.pix, r.bytes(int64(r.dword())), length, place)
}

// readTilemap reads a cel of so many cells, and returns its size in pixels.
func (d *decoder) readTilemap(r *reader, cells image.Point, layer int, place place) (*tilemap, image.Point, error) {
	bits := r.word()
	id, isTilemap := d.layerTileset[layer]
	m := &tilemap{
		set: d.tilesets[id], columns: cells.X, cellSize: bits / 8,
		idMask: r.dword(), flipX: r.dword(), flipY: r.dword(), flipDiagonal: r.dword(),
	}
	r.skip(10)
	switch {
	case !isTilemap || m.set == nil:
		return nil, cells, damaged("it has tiles but no tileset")
	case bits != 8 && bits != 16 && bits != 32:
		return nil, cells, unknown("number of bits per tile", bits)
	}
	size := image.Pt(cells.X*m.set.size.X, cells.Y*m.set.size.Y)
	if err := checkSize("its cel", size); err != nil {
		return nil, size, err
	}
	return m, size, d.inflateLater(&m.cells, r.rest, area(cells)*int64(m.cellSize), place)
}
