package level

import (
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/tiled"
)

// zooms is the sizes at which a cell can be drawn. As in the game, a cell is square whatever its shape in the map.
var zooms = []int{2, 4, 8, 12, 16, 24, 32, 48, 64}

// camera says what part of the map is shown.
type camera struct {
	view   image.Rectangle // the level's pane
	origin image.Point     // where the map's (0, 0) falls in the frame
	zoom   int
	tile   tiled.Point // the size of a cell in the map's pixels
	wheel  float64     // what a smooth wheel has turned toward the next zoom
}

func middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// point converts from the map's pixels to the frame's. Wild numbers are held within what 32 bits can add up.
func (c *camera) point(p tiled.Point) image.Point {
	scaled := func(pixels, tile float64) int {
		return int(math.Floor(min(max(pixels*float64(c.zoom)/tile, -1<<26), 1<<26) + 0.5))
	}
	return c.origin.Add(image.Pt(scaled(p.X, c.tile.X), scaled(p.Y, c.tile.Y)))
}

func (c *camera) rect(r tiled.Rect) image.Rectangle {
	return image.Rectangle{Min: c.point(tiled.Point{X: r.X, Y: r.Y}), Max: c.point(tiled.Point{X: r.X + r.Width, Y: r.Y + r.Height})}
}

// inMap converts from the frame's pixels to the map's.
func (c *camera) inMap(p image.Point) tiled.Point {
	p = p.Sub(c.origin)
	return tiled.Point{X: float64(p.X) * c.tile.X / float64(c.zoom), Y: float64(p.Y) * c.tile.Y / float64(c.zoom)}
}

// cell returns the cell that holds a pixel of the frame.
func (c *camera) cell(p image.Point) image.Point {
	p = p.Sub(c.origin)
	return p.Sub(p.Mod(image.Rect(0, 0, c.zoom, c.zoom))).Div(c.zoom)
}

// cells returns the pixels of the frame that some cells cover.
func (c *camera) cells(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(c.zoom), Max: r.Max.Mul(c.zoom)}.Add(c.origin)
}

// cellAt is cells for one.
func (c *camera) cellAt(col, row int) image.Rectangle {
	return c.cells(image.Rect(col, row, col+1, row+1))
}

func (c *camera) seen() image.Rectangle { return span(c.cell(c.view.Min), c.cell(c.view.Max)) }

// span returns the rectangle of cells that has two of them at its corners.
func span(a, b image.Point) image.Rectangle {
	r := image.Rect(a.X, a.Y, b.X, b.Y)
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// shifted returns the camera as a layer with an offset sees it.
func (c *camera) shifted(offset tiled.Point) *camera {
	moved := *c
	moved.origin = c.point(offset)
	return &moved
}

// units converts a length in the simulation's units to the frame's pixels.
func (c *camera) units(p image.Point) image.Point { return p.Mul(c.zoom).Div(content.TileUnits) }

// resize keeps the bottom left of the view, where a level's start and floor are.
func (c *camera) resize(view, bounds image.Rectangle) {
	if view != c.view {
		c.origin.Y += view.Max.Y - c.view.Max.Y
		c.view = view
		c.settle(bounds)
	}
}

// zoomBy goes some steps along the zooms, and keeps what is at a pixel there.
func (c *camera) zoomBy(steps int, about image.Point) {
	zoom := zooms[min(max(slices.Index(zooms, c.zoom)+steps, 0), len(zooms)-1)]
	c.origin, c.zoom = about.Sub(about.Sub(c.origin).Mul(zoom).Div(c.zoom)), zoom
}

// fit shows as much of the map as it can at a zoom from least to most, and centres on a cell where it cannot show all.
func (c *camera) fit(bounds image.Rectangle, least, most int, focus image.Point) {
	c.zoom = least
	for _, zoom := range zooms {
		if zoom > least && zoom <= most && bounds.Dx()*zoom <= c.view.Dx() && bounds.Dy()*zoom <= c.view.Dy() {
			c.zoom = zoom
		}
	}
	c.centre(c.cells(span(focus, focus)))
	c.settle(bounds)
}

// settle shows as little as it can of what lies outside the map.
func (c *camera) settle(bounds image.Rectangle) {
	whole := c.cells(bounds)
	c.origin.X += slack(whole.Min.X, whole.Max.X, c.view.Min.X, c.view.Max.X)
	c.origin.Y += slack(whole.Min.Y, whole.Max.Y, c.view.Min.Y, c.view.Max.Y)
}

// slack returns how far to move a stretch so that it covers a view, or else lies in its middle.
func slack(from, to, viewFrom, viewTo int) int {
	if to-from <= viewTo-viewFrom {
		return (viewFrom + viewTo - from - to) / 2
	}
	return min(viewFrom-from, 0) + max(viewTo-to, 0)
}

func (c *camera) centre(r image.Rectangle) { c.origin = c.origin.Add(middle(c.view).Sub(middle(r))) }

// keepNear stops the map from being lost off the side.
func (c *camera) keepNear(bounds image.Rectangle) {
	const corner = 32
	whole, view := c.cells(bounds), c.view.Inset(corner)
	c.origin.X += max(view.Min.X-whole.Max.X, 0) + min(view.Max.X-whole.Min.X, 0)
	c.origin.Y += max(view.Min.Y-whole.Max.Y, 0) + min(view.Max.Y-whole.Min.Y, 0)
}

// turnWheel scrolls, or with Ctrl zooms. A map that has no more to show above or below scrolls sideways.
func (c *camera) turnWheel(in *device.State, bounds image.Rectangle) {
	const notch = 32
	across, down := in.Mouse.WheelX, in.Mouse.WheelY
	switch whole := c.cells(bounds); {
	case in.Control():
		steps, rest := math.Modf(c.wheel + down)
		c.zoomBy(int(steps), in.Mouse.At)
		c.wheel = rest
		return
	case in.Shift(), whole.Min.Y >= c.view.Min.Y && whole.Max.Y <= c.view.Max.Y:
		across, down = across+down, 0
	}
	c.origin = c.origin.Add(image.Pt(int(across*notch), int(down*notch)))
}

// arrows returns the direction of the arrow keys for which down is true.
func arrows(down func(device.Key) bool) (direction image.Point) {
	for key, step := range map[device.Key]image.Point{device.KeyLeft: {X: -1}, device.KeyRight: {X: 1}, device.KeyUp: {Y: -1}, device.KeyDown: {Y: 1}} {
		if down(key) {
			direction = direction.Add(step)
		}
	}
	return direction
}
