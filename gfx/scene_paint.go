package gfx

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/tickcade/tickcade/internal/pixels"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// artRecipe says how to make one picture of a Scene. Equal recipes share a picture.
type artRecipe struct {
	source  *tiled.Image
	part    image.Rectangle
	flips   tiled.GID
	tint    color.NRGBA
	opacity uint8
	bounds  image.Rectangle // before it is turned about (0, 0)
	turn    fix.Angle
	repeats image.Point // further copies across and down
	nearest bool        // shrink by dropping pixels
}

func (r artRecipe) bytes() int64 {
	size := r.turnedBounds().Size()
	width, height := int64(size.X)*int64(r.repeats.X+1), int64(size.Y)*int64(r.repeats.Y+1)
	return 256 + 4*width*height + 16*height // with a row's index and one run
}

func (r artRecipe) paint() *image.RGBA {
	img := image.NewRGBA(image.Rectangle{Max: r.part.Size()})
	draw.Draw(img, img.Rect, r.source.Pixels, r.part.Min, draw.Src)
	if r.flips != 0 {
		img = pixels.Flip(img, r.flips&tiled.FlipHorizontal != 0, r.flips&tiled.FlipVertical != 0, r.flips&tiled.FlipDiagonal != 0)
	}
	if r.tint != (color.NRGBA{255, 255, 255, 255}) {
		tintPixels(img.Pix, r.tint)
	}
	if size := r.bounds.Size(); size != img.Rect.Size() {
		img = pixels.Resample(img, size, r.nearest)
	}
	if r.opacity < 255 {
		for i, c := range img.Pix {
			img.Pix[i] = byteProduct(c, r.opacity)
		}
	}
	if r.turn != 0 {
		img = r.turned(img)
	}
	if r.repeats != (image.Point{}) {
		img = repeatPixels(img, r.repeats.X+1, r.repeats.Y+1)
	}
	return img
}

func byteProduct(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }

func darkened(c color.NRGBA) color.NRGBA {
	return color.NRGBA{byteProduct(c.R, c.A), byteProduct(c.G, c.A), byteProduct(c.B, c.A), c.A}
}

// tintPixels multiplies as Tiled does: it tints each pixel as if white were behind it, then gives back its alpha.
func tintPixels(pix []byte, tint color.NRGBA) {
	for ; len(pix) >= 4; pix = pix[4:] {
		alpha := pix[3]
		for i, t := range [3]uint8{tint.R, tint.G, tint.B} {
			pix[i] = byteProduct(byteProduct(byteProduct(pix[i]+(255-alpha), t), alpha), tint.A)
		}
		pix[3] = byteProduct(alpha, tint.A)
	}
}

func (r artRecipe) turnedBounds() image.Rectangle {
	if r.turn == 0 {
		return r.bounds
	}
	sin, cos := int64(r.turn.Sin()), int64(r.turn.Cos())
	var bounds image.Rectangle
	for i, corner := range [4]image.Point{r.bounds.Min, {r.bounds.Max.X, r.bounds.Min.Y}, {r.bounds.Min.X, r.bounds.Max.Y}, r.bounds.Max} {
		x, y := int64(corner.X), int64(corner.Y)
		at := image.Pt(int((x*cos-y*sin+int64(fix.Half))>>fix.Shift), int((x*sin+y*cos+int64(fix.Half))>>fix.Shift))
		if i == 0 {
			bounds = image.Rectangle{Min: at, Max: at}
		}
		bounds = image.Rect(min(bounds.Min.X, at.X), min(bounds.Min.Y, at.Y), max(bounds.Max.X, at.X), max(bounds.Max.Y, at.Y))
	}
	return bounds
}

// turned gives each pixel of the turned picture the colour of the one under its middle.
func (r artRecipe) turned(src *image.RGBA) *image.RGBA {
	bounds := r.turnedBounds()
	dst := image.NewRGBA(image.Rectangle{Max: bounds.Size()})
	sin, cos := int64(r.turn.Sin()), int64(r.turn.Cos())
	for y := range bounds.Dy() {
		for x := range bounds.Dx() {
			twiceX, twiceY := 2*int64(bounds.Min.X+x)+1, 2*int64(bounds.Min.Y+y)+1
			from := image.Pt(int((twiceX*cos+twiceY*sin)>>(fix.Shift+1)), int((twiceY*cos-twiceX*sin)>>(fix.Shift+1))).Sub(r.bounds.Min)
			dst.SetRGBA(x, y, src.RGBAAt(from.X, from.Y))
		}
	}
	return dst
}

func repeatPixels(src *image.RGBA, across, down int) *image.RGBA {
	size := src.Rect.Size()
	dst := image.NewRGBA(image.Rect(0, 0, across*size.X, down*size.Y))
	for i := range across * down {
		draw.Draw(dst, src.Rect.Add(image.Pt(i%across*size.X, i/across*size.Y)), src, image.Point{}, draw.Src)
	}
	return dst
}
