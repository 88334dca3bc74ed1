// Package viewport pans and zooms over a grid of cells, for the studio's tabs.
package viewport

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// Viewport says what part of a map is shown. As in the game, a cell is square whatever its shape in the map.
type Viewport struct {
	Zooms  []int           // the sizes at which a cell can be drawn, in order
	View   image.Rectangle // its part of the frame
	Origin image.Point     // where the map's (0, 0) falls in the frame
	Zoom   int
	Tile   tiled.Point // the size of a cell in the map's pixels
	wheel  float64     // what a smooth wheel has turned toward the next zoom
}

// Middle returns the middle of a rectangle.
func Middle(r image.Rectangle) image.Point { return r.Min.Add(r.Size().Div(2)) }

// Point converts from the map's pixels to the frame's. Wild numbers are held within what 32 bits can add up.
func (c *Viewport) Point(p tiled.Point) image.Point {
	scaled := func(pixels, tile float64) int {
		return int(math.Floor(min(max(pixels*float64(c.Zoom)/tile, -1<<26), 1<<26) + 0.5))
	}
	return c.Origin.Add(image.Pt(scaled(p.X, c.Tile.X), scaled(p.Y, c.Tile.Y)))
}

// Rect is Point for a rectangle.
func (c *Viewport) Rect(r tiled.Rect) image.Rectangle {
	return image.Rectangle{Min: c.Point(tiled.Point{X: r.X, Y: r.Y}), Max: c.Point(tiled.Point{X: r.X + r.Width, Y: r.Y + r.Height})}
}

// InMap converts from the frame's pixels to the map's.
func (c *Viewport) InMap(p image.Point) tiled.Point {
	p = p.Sub(c.Origin)
	return tiled.Point{X: float64(p.X) * c.Tile.X / float64(c.Zoom), Y: float64(p.Y) * c.Tile.Y / float64(c.Zoom)}
}

// Cell returns the cell that holds a pixel of the frame.
func (c *Viewport) Cell(p image.Point) image.Point {
	p = p.Sub(c.Origin)
	return p.Sub(p.Mod(image.Rect(0, 0, c.Zoom, c.Zoom))).Div(c.Zoom)
}

// Cells returns the pixels of the frame that some cells cover.
func (c *Viewport) Cells(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(c.Zoom), Max: r.Max.Mul(c.Zoom)}.Add(c.Origin)
}

// CellAt is Cells for one.
func (c *Viewport) CellAt(col, row int) image.Rectangle {
	return c.Cells(image.Rect(col, row, col+1, row+1))
}

// Seen returns the cells that are in view.
func (c *Viewport) Seen() image.Rectangle { return Span(c.Cell(c.View.Min), c.Cell(c.View.Max)) }

// Span returns the rectangle of cells that has two of them at its corners.
func Span(a, b image.Point) image.Rectangle {
	r := image.Rect(a.X, a.Y, b.X, b.Y)
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// Shifted returns the viewport as a layer with an offset sees it.
func (c *Viewport) Shifted(offset tiled.Point) *Viewport {
	moved := *c
	moved.Origin = c.Point(offset)
	return &moved
}

// Units converts a length in the simulation's units to the frame's pixels.
func (c *Viewport) Units(p image.Point) image.Point { return p.Mul(c.Zoom).Div(content.TileUnits) }

// Resize keeps the bottom left of the view, where a level's start and floor are.
func (c *Viewport) Resize(view, bounds image.Rectangle) {
	if view != c.View {
		c.Origin.Y += view.Max.Y - c.View.Max.Y
		c.View = view
		c.Settle(bounds)
	}
}

// zoomBy goes some steps along the zooms, and keeps what is at a pixel there.
func (c *Viewport) zoomBy(steps int, about image.Point) {
	zoom := c.Zooms[min(max(slices.Index(c.Zooms, c.Zoom)+steps, 0), len(c.Zooms)-1)]
	c.Origin, c.Zoom = about.Sub(about.Sub(c.Origin).Mul(zoom).Div(c.Zoom)), zoom
}

// Fit shows as much of the map as it can at a zoom from least to most, and centres on a cell where it cannot show all.
func (c *Viewport) Fit(bounds image.Rectangle, least, most int, focus image.Point) {
	c.Zoom = least
	for _, zoom := range c.Zooms {
		if zoom > least && zoom <= most && bounds.Dx()*zoom <= c.View.Dx() && bounds.Dy()*zoom <= c.View.Dy() {
			c.Zoom = zoom
		}
	}
	c.Centre(c.Cells(Span(focus, focus)))
	c.Settle(bounds)
}

// Settle shows as little as it can of what lies outside the map.
func (c *Viewport) Settle(bounds image.Rectangle) {
	whole := c.Cells(bounds)
	c.Origin.X += Slack(whole.Min.X, whole.Max.X, c.View.Min.X, c.View.Max.X)
	c.Origin.Y += Slack(whole.Min.Y, whole.Max.Y, c.View.Min.Y, c.View.Max.Y)
}

// Slack returns how far to move a stretch so that it covers a view, or else lies in its middle.
func Slack(from, to, viewFrom, viewTo int) int {
	if to-from <= viewTo-viewFrom {
		return (viewFrom + viewTo - from - to) / 2
	}
	return min(viewFrom-from, 0) + max(viewTo-to, 0)
}

// Centre brings some pixels of the frame to the middle of the view.
func (c *Viewport) Centre(r image.Rectangle) { c.Origin = c.Origin.Add(Middle(c.View).Sub(Middle(r))) }

// KeepNear stops the map from being lost off the side.
func (c *Viewport) KeepNear(bounds image.Rectangle) {
	const corner = 32
	whole, view := c.Cells(bounds), c.View.Inset(corner)
	c.Origin.X += max(view.Min.X-whole.Max.X, 0) + min(view.Max.X-whole.Min.X, 0)
	c.Origin.Y += max(view.Min.Y-whole.Max.Y, 0) + min(view.Max.Y-whole.Min.Y, 0)
}

// TurnWheel scrolls, or with Ctrl zooms. A map that has no more to show above or below scrolls sideways.
func (c *Viewport) TurnWheel(in *device.State, bounds image.Rectangle) {
	const notch = 32
	across, down := in.Mouse.WheelX, in.Mouse.WheelY
	switch whole := c.Cells(bounds); {
	case in.Control():
		steps, rest := math.Modf(c.wheel + down)
		c.zoomBy(int(steps), in.Mouse.At)
		c.wheel = rest
		return
	case in.Shift(), whole.Min.Y >= c.View.Min.Y && whole.Max.Y <= c.View.Max.Y:
		across, down = across+down, 0
	}
	c.Origin = c.Origin.Add(image.Pt(int(across*notch), int(down*notch)))
}

// Arrows returns the direction of the arrow keys for which down is true.
func Arrows(down func(device.Key) bool) (direction image.Point) {
	for key, step := range map[device.Key]image.Point{device.KeyLeft: {X: -1}, device.KeyRight: {X: 1}, device.KeyUp: {Y: -1}, device.KeyDown: {Y: 1}} {
		if down(key) {
			direction = direction.Add(step)
		}
	}
	return direction
}

// Commands returns those that zoom. seeAll is run to see the whole map.
func (c *Viewport) Commands(seeAll func()) []ui.Command {
	zoom := func(steps int) func() {
		return func() { c.zoomBy(steps, Middle(c.View)) }
	}
	return []ui.Command{
		{Name: "Zoom out", Icon: "zoom-out", Key: ui.Letter('-'), Run: zoom(-1)},
		{Name: "Zoom in", Icon: "zoom-in", Key: ui.Letter('+'), Run: zoom(1)},
		{Name: "Zoom in", Key: ui.Letter('='), Run: zoom(1)},
		{Name: "See it all", Key: ui.Letter('0'), Run: seeAll},
	}
}

// Arrow draws one between two pixels of the frame.
func Arrow(pen gfx.Pen, from, to image.Point, colour color.NRGBA) {
	pen.Line(from, to, colour)
	pen.Disc(from, 1, colour)
	back := math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X))
	for _, spread := range [2]float64{-0.5, 0.5} {
		sin, cos := math.Sincos(back + spread)
		pen.Line(to, to.Add(image.Pt(int(math.Round(6*cos)), int(math.Round(6*sin)))), colour)
	}
}
