package shell

import (
	"image"
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
)

// The colours are told apart by brightness, so that they survive coloured glasses.
var (
	colourInk   = gfx.RGB(0x140e26)
	colourPanel = gfx.RGBA(0x1f1633f0)
	colourWell  = gfx.RGB(0x0a0716)
	colourRow   = gfx.RGB(0x2b2248)
	colourEdge  = gfx.RGB(0x6f7bb0)
	colourBar   = gfx.RGB(0x413a78)
	colourDim   = gfx.RGB(0x9aa4c8)
	colourText  = gfx.RGB(0xfffaf0)
	colourGold  = gfx.RGB(0xffd75e)
	colourAmber = gfx.RGB(0xf29a3a)
	colourRust  = gfx.RGB(0x96304a)
	colourGood  = gfx.RGB(0xbff573)
	colourAlarm = gfx.RGB(0xff9a85)
)

// The orders of what the shell draws, back to front. Within one, later covers earlier.
const (
	orderMenus = gfx.OrderOverlay + iota
	orderFade
	orderNotice
)

// The depths of a menu: its chosen line stands out from the rest, and they from their panel.
const (
	depthChosen   = 0
	depthText     = 32
	depthPanel    = 64
	depthBackdrop = 224
)

// leastRoom is the smallest screen that the menus are laid out for.
var leastRoom = image.Pt(256, 180)

// zoomFor returns how many times a frame must be enlarged to have room for the menus.
func zoomFor(frame image.Point) int {
	return max((leastRoom.X+frame.X-1)/frame.X, (leastRoom.Y+frame.Y-1)/frame.Y)
}

// canvases has one canvas of each size. Sharing it keeps the eyes of alternate frames in turn from screen to screen.
type canvases map[image.Point]*gfx.Canvas

func (cs canvases) of(size image.Point) *gfx.Canvas {
	if cs[size] == nil {
		cs[size] = gfx.NewCanvas(size)
	}
	return cs[size]
}

// ui draws on a canvas in the measure of menus, which is a whole number of its pixels.
type ui struct {
	canvas   *gfx.Canvas
	marks    *content.Sprite
	language *gfx.Language
	origin   image.Point // of its part of the canvas
	size     image.Point
	clip     image.Rectangle // if not empty, nothing is drawn outside it
	scale    int
	finger   int // the least size of what is to be touched, or 0 if the player is not using fingers
	order    int
	z        uint8
}

func newUI(canvas *gfx.Canvas, marks *content.Sprite, language *gfx.Language) ui {
	size := canvas.Size()
	scale := max(min(size.X/leastRoom.X, size.Y/leastRoom.Y), 1)
	return ui{canvas: canvas, marks: marks, language: language, size: size.Div(scale), scale: scale, order: orderMenus, z: depthText}
}

func (u ui) at(z uint8) ui { u.z = z; return u }

func (u ui) pen() gfx.Pen {
	pen := u.canvas.Pen(u.order, u.z)
	if !u.clip.Empty() {
		return pen.Clip(u.pixels(u.clip))
	}
	return pen
}

func (u ui) pixel(x, y int) image.Point { return u.origin.Add(image.Pt(x, y)).Mul(u.scale) }

func (u ui) pixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: u.pixel(r.Min.X, r.Min.Y), Max: u.pixel(r.Max.X, r.Max.Y)}
}

func rect(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// centred returns a rectangle that is in the middle of the screen from side to side.
func (u ui) centred(y, width, height int) image.Rectangle {
	return rect((u.size.X-width)/2, y, width, height)
}

func (u ui) fill(r image.Rectangle, colour color.NRGBA) { u.pen().Fill(u.pixels(r), colour) }

// band fills the screen from side to side.
func (u ui) band(y, height int, colour color.NRGBA) { u.fill(rect(-1, y, u.size.X+2, height), colour) }

// rounded fills a rectangle but for its corners.
func (u ui) rounded(r image.Rectangle, colour color.NRGBA) {
	u.fill(rect(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), colour)
	u.fill(rect(r.Min.X, r.Min.Y+1, r.Dx(), r.Dy()-2), colour)
	u.fill(rect(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), colour)
}

// border draws the edge of what rounded fills.
func (u ui) border(r image.Rectangle, colour color.NRGBA) {
	u.fill(rect(r.Min.X+1, r.Min.Y, r.Dx()-2, 1), colour)
	u.fill(rect(r.Min.X+1, r.Max.Y-1, r.Dx()-2, 1), colour)
	u.fill(rect(r.Min.X, r.Min.Y+1, 1, r.Dy()-2), colour)
	u.fill(rect(r.Max.X-1, r.Min.Y+1, 1, r.Dy()-2), colour)
}

func (u ui) panel(r image.Rectangle) {
	u = u.at(depthPanel)
	u.rounded(r.Inset(-1).Add(image.Pt(1, 2)), gfx.RGBA(0x00000050))
	u.rounded(r, colourPanel)
	u.border(r.Inset(-1), colourInk)
	u.border(r, colourEdge)
	u.fill(rect(r.Min.X+1, r.Min.Y+1, r.Dx()-2, 1), colourBar)
	for _, corner := range [...]image.Point{r.Min, {r.Max.X - 2, r.Min.Y}, {r.Min.X, r.Max.Y - 2}, r.Max.Sub(image.Pt(2, 2))} {
		u.fill(rect(corner.X, corner.Y, 2, 2), colourGold)
	}
}

// button draws something to tap. The main one of a screen stands out.
func (u ui) button(r image.Rectangle, label string, main bool) {
	face, edge, letters := colourRow, colourEdge, colourText
	if main {
		face, edge, letters = colourBar, colourGold, colourGold
	}
	u.rounded(r, face)
	u.border(r, edge)
	u.text(label, r.Min.X+r.Dx()/2, r.Min.Y+(r.Dy()-gfx.CapHeight)/2, letters, gfx.Centre)
}

// text draws a line with a shadow, for use on a panel.
func (u ui) text(text string, x, y int, colour color.NRGBA, align gfx.Align) {
	u.pen().Text(text, u.pixel(x, y), gfx.TextStyle{Colour: colour, Shadow: colourInk, Align: align, Scale: u.scale, Font: u.language.Font})
}

// caption draws a centred line with an outline, for use over anything.
func (u ui) caption(text string, x, y int, colour color.NRGBA) {
	u.pen().Text(text, u.pixel(x, y), gfx.TextStyle{Colour: colour, Outline: colourInk, Align: gfx.Centre, Scale: u.scale, Font: u.language.Font})
}

// heading draws a centred line in raised, two-tone letters, up to size times the usual if they fit.
func (u ui) heading(text string, y, size int) {
	fitted := max(min(size, (u.size.X-16)/max(u.widthOf(text), 1)), 1)
	pen, scale := u.pen(), fitted*u.scale
	at := u.pixel(u.size.X/2, y+(size-fitted)*gfx.CapHeight/2)
	style := gfx.TextStyle{Align: gfx.Centre, Scale: scale, Colour: colourInk, Font: u.language.Font}
	raise := (fitted + 1) / 2
	for down := -1; down <= raise+1; down++ {
		for across := -1; across <= 1; across++ {
			pen.Text(text, at.Add(image.Pt(across, down).Mul(u.scale)), style)
		}
	}
	style.Colour = colourRust
	pen.Text(text, at.Add(image.Pt(0, raise*u.scale)), style)
	style.Colour = colourAmber
	pen.Text(text, at, style)
	upper := u.canvas.Reach()
	style.Colour, upper.Max.Y = colourGold, at.Y+4*scale
	pen.Clip(upper).Text(text, at, style)
	style.Colour, upper.Max.Y = colourText, at.Y+scale
	pen.Clip(upper).Text(text, at, style)
}

// icon draws an animation of the sprite "marks" about its middle, and reports whether there is one of that name.
func (u ui) icon(name string, ticks, x, y int) bool {
	if u.marks == nil {
		return false
	}
	animation := u.marks.Find(content.KeyOf(name))
	if animation != nil {
		picture := animation.At(ticks).Picture
		u.picture(picture, image.Pt(x, y).Sub(picture.Size().Div(2)))
	}
	return animation != nil
}

func (u ui) picture(picture *content.Picture, at image.Point) {
	u.pen().Picture(picture, u.pixel(at.X, at.Y), gfx.Style{Scale: u.scale})
}
