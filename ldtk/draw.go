package ldtk

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
)

// Draw draws the level as LDtk exports it: its background, and the tiles of its
// visible layers. Entities are left out. A level with no tiles at all shows the
// colours of its IntGrids instead. Pixel (0,0) of dst is the level's, so dst
// may cover any part of it.
func (l *Level) Draw(dst *image.RGBA) {
	l.DrawBackground(dst)
	for _, layer := range l.Layers {
		if l.Shows(layer) {
			layer.Draw(dst)
		}
	}
}

// Shows reports whether [Level.Draw] draws one of the level's layers.
func (l *Level) Shows(layer *Layer) bool {
	hasTiles := func(layer *Layer) bool { return layer.Visible && layer.Tiles != nil && layer.Tileset.Image != nil }
	return hasTiles(layer) || layer.Visible && layer.Kind == IntGrid && !slices.ContainsFunc(l.Layers, hasTiles)
}

// DrawBackground fills dst with the level's colour, and draws its image.
func (l *Level) DrawBackground(dst *image.RGBA) {
	draw.Draw(dst, dst.Rect, image.NewUniform(l.Colour), image.Point{}, draw.Src)
	b := l.Background
	if b == nil {
		return
	}
	columns := make([]int, dst.Rect.Dx())
	for i := range columns {
		columns[i] = b.source(dst.Rect.Min.X+i-b.At.X, b.Scale.X, b.Crop.X, b.Crop.Width)
	}
	for y := dst.Rect.Min.Y; y < dst.Rect.Max.Y; y++ {
		row := b.source(y-b.At.Y, b.Scale.Y, b.Crop.Y, b.Crop.Height)
		for i, column := range columns {
			blend(dst, dst.Rect.Min.X+i, y, b.Image.NRGBAAt(column, row), 255)
		}
	}
}

// source returns the column or row of the image that lies under the middle of a pixel, or -1.
func (b *Background) source(pixel int, scale, start, length float64) int {
	along := (float64(pixel) + 0.5) / scale
	if b.Repeat {
		along -= float64(length * math.Floor(along/length))
	}
	if !(along >= 0 && along < length && math.Abs(start+along) < maxLevelSide) {
		return -1
	}
	return int(math.Floor(start + along))
}

// Draw draws the layer's tiles, even if it is hidden. An IntGrid with none shows the colours of its values.
func (l *Layer) Draw(dst *image.RGBA) {
	for _, tile := range l.Tiles {
		l.DrawTile(dst, tile)
	}
	if l.Tiles != nil && l.Tileset.Image != nil {
		return
	}
	colours := map[int32]*image.Uniform{}
	for _, v := range l.Values {
		v.Colour.A = uint8(math.Round(255 * l.Opacity))
		colours[v.Number] = image.NewUniform(v.Colour)
	}
	for i, number := range l.Cells {
		if colour := colours[number]; colour != nil && number != 0 {
			draw.Draw(dst, l.CellRect(i), colour, image.Point{}, draw.Over)
		}
	}
}

// CellRect returns the pixels of the level that one of the layer's Cells covers.
func (l *Layer) CellRect(index int) image.Rectangle {
	corner := image.Pt(index%l.Size.X, index/l.Size.X).Mul(l.GridSize).Add(l.Offset)
	return image.Rect(0, 0, l.GridSize, l.GridSize).Add(corner)
}

// TileRect returns the pixels of the level that one of the layer's Tiles covers.
func (l *Layer) TileRect(t Tile) image.Rectangle {
	return image.Rect(0, 0, l.Tileset.TileSize, l.Tileset.TileSize).Add(t.At).Add(l.Offset)
}

// DrawTile draws one of the layer's Tiles.
func (l *Layer) DrawTile(dst *image.RGBA, t Tile) {
	if l.Tileset.Image == nil {
		return
	}
	whole, alpha := l.TileRect(t), int(math.Round(255*l.Opacity*t.Opacity))
	seen := whole.Intersect(dst.Rect)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			u, v := x-whole.Min.X, y-whole.Min.Y
			if t.FlipX {
				u = whole.Max.X - 1 - x
			}
			if t.FlipY {
				v = whole.Max.Y - 1 - y
			}
			blend(dst, x, y, l.Tileset.Image.NRGBAAt(t.From.X+u, t.From.Y+v), alpha)
		}
	}
}

// blend lays a colour, faded by an opacity from 0 to 255, over a pixel that is in dst.
func blend(dst *image.RGBA, x, y int, c color.NRGBA, opacity int) {
	const whole = 255 * 255
	alpha, pixel := int(c.A)*opacity, dst.Pix[dst.PixOffset(x, y):][:4]
	for i, channel := range [4]uint8{c.R, c.G, c.B, 255} {
		pixel[i] = uint8((int(channel)*alpha + int(pixel[i])*(whole-alpha) + whole/2) / whole)
	}
}
