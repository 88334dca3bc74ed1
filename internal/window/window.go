//go:build !headless

package window

import (
	"bytes"
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/tickcade/tickcade/internal/device"
)

const ticksPerSecond = 60

// Run opens a window and drives app until it quits or fails. Call it once, from the main goroutine.
func Run(app device.App) error {
	w := &window{app: app, density: 1}
	want := app.Window()
	display := image.Pt(1280, 720)
	if monitor := ebiten.Monitor(); monitor != nil {
		display.X, display.Y = monitor.Size()
	}
	size := openingSize(want.Size, display)
	ebiten.SetWindowSize(size.X, size.Y)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetTPS(ticksPerSecond)
	w.grant(want)
	err := ebiten.RunGameWithOptions(w, &ebiten.RunGameOptions{X11ClassName: "Tickcade", X11InstanceName: "tickcade"})
	if err != nil && !w.opened {
		return fmt.Errorf(`cannot open a window: there is no display, or no graphics library (on Linux, libX11 and libGL); `+
			`use the "run" command to play without a window`+"\n(%w)", err)
	}
	return err
}

// window adapts an App to Ebitengine.
type window struct {
	app     device.App
	granted device.Window
	input   input
	opened  bool

	outside image.Point // in device-independent pixels
	density float64
	frame   *ebiten.Image
	beneath *ebiten.Image // nil unless the frame lies over a picture
	placed  placement
	refresh int
	rows    rows
	shown   shown
}

func (w *window) Update() error {
	if !w.opened {
		w.opened = true
		w.input.host.open(w.app.Audio())
	}
	if err := w.tick(); err != nil {
		return err
	}
	want := w.app.Window()
	if want.Quit {
		return ebiten.Termination
	}
	w.grant(want)
	return nil
}

func (w *window) tick() error {
	state := w.input.read(w.placed)
	state.WindowSize = w.outside
	return w.app.Tick(state)
}

var cursorShapes = [...]ebiten.CursorShapeType{
	device.CursorCrosshair:  ebiten.CursorShapeCrosshair,
	device.CursorHand:       ebiten.CursorShapePointer,
	device.CursorText:       ebiten.CursorShapeText,
	device.CursorMove:       ebiten.CursorShapeMove,
	device.CursorResizeEW:   ebiten.CursorShapeEWResize,
	device.CursorResizeNS:   ebiten.CursorShapeNSResize,
	device.CursorResizeNWSE: ebiten.CursorShapeNWSEResize,
	device.CursorResizeNESW: ebiten.CursorShapeNESWResize,
}

// grant acts only on what has changed, so as not to undo what the player has done through the window's own frame.
func (w *window) grant(want device.Window) {
	if want.Title != w.granted.Title {
		ebiten.SetWindowTitle(want.Title)
	}
	w.input.host.grant(want, w.granted)
	if want.Edits != w.granted.Edits {
		ebiten.SetScreenClearedEveryFrame(!want.Edits)
		w.shown = shown{}
	}
	if want.Cursor != w.granted.Cursor {
		mode := ebiten.CursorModeVisible
		if want.Cursor == device.CursorHidden {
			mode = ebiten.CursorModeHidden
		}
		ebiten.SetCursorMode(mode)
		ebiten.SetCursorShape(cursorShapes[want.Cursor])
	}
	w.granted = want
}

func (w *window) Draw(screen *ebiten.Image) {
	if w.opened {
		w.draw(screen)
	}
}

func (w *window) draw(screen *ebiten.Image) {
	frame := w.app.Frame(w.refresh)
	w.refresh++
	if frame.Rect.Empty() || w.granted.Edits && !w.shown.update(screen, frame, w.granted.Fill) {
		return
	}
	var beneath *image.RGBA
	var box image.Rectangle
	if app, ok := w.app.(device.Layered); ok {
		beneath, box = app.Beneath()
	}
	w.frame, w.beneath = upload(w.frame, frame), upload(w.beneath, beneath)
	if beneath == nil {
		w.placed = place(w.shownSize(frame), screen.Bounds().Size(), w.density, w.granted).from(screen.Bounds().Min)
		w.drawPicture(screen, w.frame, w.placed)
		return
	}
	w.placed = place(frame.Rect.Size(), screen.Bounds().Size(), w.density, w.granted).from(screen.Bounds().Min)
	w.drawPicture(screen, w.beneath, w.placed.within(box, w.shownSize(beneath)))
	drawScaled(screen, w.frame, w.placed, ebiten.BlendSourceOver)
}

// shown is what an editor's screen holds. Most of its frames are the same as the last, and Ebitengine rests the graphics
// card on a frame in which nothing is drawn.
type shown struct {
	screen *ebiten.Image
	fill   int
	pixels []byte
	rested int // frames
}

// update reports whether the screen must be drawn again, and clears it if so.
func (s *shown) update(screen *ebiten.Image, frame *image.RGBA, fill int) bool {
	const longestRest = 30 // X11 with no compositor forgets what another window has covered
	if s.rested++; s.rested < longestRest && s.screen == screen && s.fill == fill && bytes.Equal(s.pixels, frame.Pix) {
		return false
	}
	*s = shown{screen, fill, append(s.pixels[:0], frame.Pix...), 0}
	screen.Clear()
	return true
}

// upload returns a texture that holds the pixels, which is the old one if that is of their size. For nil it returns nil.
func upload(texture *ebiten.Image, pixels *image.RGBA) *ebiten.Image {
	if texture != nil && (pixels == nil || texture.Bounds().Size() != pixels.Rect.Size()) {
		texture.Deallocate()
		texture = nil
	}
	if pixels == nil {
		return nil
	}
	size := pixels.Rect.Size()
	if texture == nil {
		texture = ebiten.NewImage(size.X, size.Y)
	}
	texture.WritePixels(pixels.Pix[:4*size.X*size.Y])
	return texture
}

// shownSize is one eye's size if the picture is a pair to be interlaced.
func (w *window) shownSize(picture image.Image) image.Point {
	size := picture.Bounds().Size()
	if w.granted.Interlace {
		size.X /= 2
	}
	return size
}

func (w *window) drawPicture(screen, picture *ebiten.Image, p placement) {
	if w.granted.Interlace {
		w.rows.draw(screen, picture, w.shownSize(picture), p)
	} else {
		drawScaled(screen, picture, p, ebiten.BlendCopy)
	}
}

func drawScaled(screen, picture *ebiten.Image, p placement, blend ebiten.Blend) {
	options := ebiten.DrawImageOptions{Filter: filterFor(p), Blend: blend}
	options.GeoM.Scale(p.scaleX, p.scaleY)
	options.GeoM.Translate(p.left, p.top)
	screen.DrawImage(picture, &options)
}

// filterFor keeps pixels square and sharp. Between whole scales it blends only the one row where two of them meet.
func filterFor(p placement) ebiten.Filter {
	switch {
	case p.scaleX < 1:
		return ebiten.FilterLinear
	case p.scaleX == math.Floor(p.scaleX) && p.scaleY == math.Floor(p.scaleY):
		return ebiten.FilterNearest
	}
	return ebiten.FilterPixelated
}

// LayoutF leaves a plain fit to Ebitengine, which saves a pass over the window. For anything else it asks for the
// display's own pixels, so that the frame is still scaled only once.
func (w *window) LayoutF(width, height float64) (float64, float64) {
	w.outside = image.Pt(int(width), int(height))
	if monitor := ebiten.Monitor(); monitor != nil {
		w.density = monitor.DeviceScaleFactor()
	}
	if want := w.granted; w.frame != nil && w.beneath == nil && want.Fill == 0 && !want.Stretch && !want.Interlace {
		size := w.frame.Bounds().Size()
		return float64(size.X), float64(size.Y)
	}
	return max(width*w.density, 1), max(height*w.density, 1)
}

// Layout is never called, since there is LayoutF.
func (w *window) Layout(width, height int) (int, int) { return width, height }

// rows interlaces two eyes. That must follow scaling, because it is the display's rows that are polarised.
type rows struct {
	corners []ebiten.Vertex
	order   []uint32
}

func (r *rows) draw(screen, pair *ebiten.Image, eye image.Point, p placement) {
	r.corners, r.order = r.corners[:0], r.order[:0]
	for row := range int(float64(eye.Y) * p.scaleY) {
		y, first := int(p.top)+row, uint32(len(r.corners))
		for corner := range 4 {
			across := corner % 2 * eye.X
			r.corners = append(r.corners, ebiten.Vertex{
				DstX: float32(p.left + float64(across)*p.scaleX), DstY: float32(y + corner/2),
				SrcX: float32(y%2*eye.X + across), SrcY: float32((float64(row) + 0.5) / p.scaleY),
				ColorR: 1, ColorG: 1, ColorB: 1, ColorA: 1,
			})
		}
		r.order = append(r.order, first, first+1, first+2, first+1, first+2, first+3)
	}
	screen.DrawTriangles32(r.corners, r.order, pair, nil)
}
