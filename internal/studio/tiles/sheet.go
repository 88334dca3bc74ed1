package tiles

import (
	"cmp"
	"fmt"
	"image"
	"math"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// sheet shows the tiles in their rows and columns.
type sheet struct {
	*tileset
	camera viewport.Viewport
	fitted image.Rectangle // the bounds that the camera was last fitted to
	fault  error           // why the tileset does not load
	drag   func()          // carries on what a mouse button began
}

// pointer is the mouse over a tile.
type pointer struct {
	tile       *tiled.Tile
	place      image.Rectangle
	at         image.Point
	give, take bool // the left button is down, or the right
	began      bool // it has just gone down
}

var backdrop = gfx.RGB(0x39507a)

func (s *sheet) columns() int {
	return cmp.Or(s.Columns, int(math.Sqrt(float64(len(s.Tiles))))+1)
}

func (s *sheet) bounds() image.Rectangle {
	return image.Rect(0, 0, s.columns(), (len(s.Tiles)+s.columns()-1)/s.columns())
}

// tileAt returns nil where there is no tile.
func (s *sheet) tileAt(cell image.Point) *tiled.Tile {
	if at := cell.Y*s.columns() + cell.X; cell.In(s.bounds()) && at < len(s.Tiles) {
		return s.Tiles[at]
	}
	return nil
}

func (s *sheet) run(view image.Rectangle, p page) {
	u, c, bounds := s.UI, &s.camera, s.bounds()
	if c.View != view || s.fitted != bounds {
		c.View, s.fitted = view, bounds
		least := 12 // a tall sheet is scrolled, so that its tiles can be made out
		for _, zoom := range []int{16, 24} {
			if bounds.Dx()*zoom <= view.Dx() {
				least = zoom
			}
		}
		c.Fit(bounds, least, 48, image.Point{})
	}
	if u.Over(view) {
		c.TurnWheel(u.In, bounds)
	}
	c.KeepNear(bounds)
	u.Pen.Fill(c.Cells(bounds), backdrop)
	seen := c.Seen().Intersect(bounds)
	for y := seen.Min.Y; y < seen.Max.Y; y++ {
		for x := seen.Min.X; x < seen.Max.X; x++ {
			if tile, place := s.tileAt(image.Pt(x, y)), c.CellAt(x, y); tile != nil {
				s.drawTile(tile, place)
				u.Pen.Outline(image.Rectangle{Min: place.Min, Max: place.Max.Add(image.Pt(1, 1))}, gfx.RGBA(0x14141f60))
				p.mark(tile, place)
				u.Spot(fmt.Sprint("tile ", tile.ID), place, "")
			}
		}
	}
	if s.drag != nil {
		s.drag()
	} else if u.Over(view) {
		s.point(p)
	}
}

// hold calls step on each tick until a button is let go, and on that tick too.
func (s *sheet) hold(button device.MouseButton, step func(last bool)) {
	s.drag = func() {
		last := !s.UI.In.Mouse.Buttons[button].Held()
		if step(last); last {
			s.drag = nil
		}
	}
}

func (s *sheet) point(p page) {
	in := s.UI.In
	for _, button := range []device.MouseButton{device.MouseLeft, device.MouseRight, device.MouseMiddle} {
		if !in.Mouse.Buttons[button].Pressed() {
			continue
		}
		if button == device.MouseMiddle || in.Held(device.KeySpace) {
			grip := s.camera.Origin.Sub(in.Mouse.At)
			s.hold(button, func(bool) { s.camera.Origin = s.UI.In.Mouse.At.Add(grip) })
			return
		}
		from, how := in.Mouse.At, pointer{give: button == device.MouseLeft, take: button == device.MouseRight}
		s.hold(button, func(bool) {
			// A quick mouse passes over tiles between one tick and the next.
			way := s.UI.In.Mouse.At.Sub(from)
			steps := max(way.X, -way.X, way.Y, -way.Y)
			steps = (steps*4 + s.camera.Zoom - 1) / s.camera.Zoom
			for i := range steps {
				s.visit(p, from.Add(way.Mul(i+1).Div(steps)), how)
			}
			from = from.Add(way)
		})
		first := how
		first.began = true
		s.visit(p, from, first)
		return
	}
	s.visit(p, in.Mouse.At, pointer{})
}

func (s *sheet) visit(p page, at image.Point, how pointer) {
	cell := s.camera.Cell(at)
	if how.tile, how.place, how.at = s.tileAt(cell), s.camera.CellAt(cell.X, cell.Y), at; how.tile != nil && at.In(s.camera.View) {
		s.UI.Pen.Outline(how.place, ui.Accent)
		p.use(how)
	}
}

// markSelected frames a tile if it is the selected one.
func (t *tileset) markSelected(tile *tiled.Tile, r image.Rectangle) {
	if tile.ID == t.selected {
		t.UI.Pen.Outline(r, ui.Ink)
		t.UI.Pen.Outline(r.Inset(1), ui.Well)
	}
}

func isBlank(tile *tiled.Tile) bool {
	for y := tile.Rect.Min.Y; y < tile.Rect.Max.Y; y++ {
		for x := tile.Rect.Min.X; x < tile.Rect.Max.X; x++ {
			if tile.Image.Pixels.NRGBAAt(x, y).A != 0 {
				return false
			}
		}
	}
	return true
}
