package editor

import (
	"image"
	"image/color"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/tiled"
)

// The orders of the level's pane, which lies under the widgets. Tools draw as they run, before the level is drawn.
const (
	orderLevel = -2
	orderTools = -1
)

func (e *Editor) pen(order int) gfx.Pen { return e.canvas.Pen(order, 0).Clip(e.camera.view) }

// levelPane runs the tools and draws the level.
func (e *Editor) levelPane(in *device.State) {
	e.look.setZoom(e.camera.zoom)
	covered := e.verdictBadge()
	covered = e.problemList() || covered
	over := e.ui.Over(e.camera.view) && !covered
	if over {
		e.camera.turnWheel(in, e.doc.Map.Bounds)
		e.look.setZoom(e.camera.zoom)
		e.cursor = in.Mouse.At
		e.useTool(in)
	}
	if e.drag != nil && e.drag(in) {
		e.drag = nil
	}
	e.camera.keepNear(e.doc.Map.Bounds)
	e.drawLevel(e.pen(orderLevel))
}

func (e *Editor) drawLevel(pen gfx.Pen) {
	m, c := e.doc.Map, &e.camera
	area := c.cells(m.Bounds)
	if m.Infinite {
		area = c.view
	}
	pen.Fill(area, gfx.RGB(0x39507a))
	pen.Fill(area, m.Background)
	scene := &gfx.Scene{TileSize: image.Pt(c.zoom, c.zoom), RenderOrder: m.RenderOrder}
	for _, leaf := range m.Leaves() {
		const overhang = 8 // cells from which a large tile may reach into view
		switch shifted := c.shifted(leaf.Offset); {
		case !e.shows(leaf):
		case leaf.Kind == tiled.ObjectLayer:
			e.drawObjects(pen, leaf)
		case leaf.Kind == tiled.ImageLayer:
			e.drawBackdrop(pen.Clip(area), leaf, shifted.origin.Add(e.parallax(leaf)))
		default:
			pen.Layer(scene, e.look.ready(m, leaf, shifted.seen().Inset(-overhang)), shifted.origin, 0)
		}
	}
	if e.shown.grid && c.zoom >= 8 {
		e.drawGrid(pen.Clip(area))
	}
	pen.Outline(area.Inset(-1), ui.Faint)
	painter := pen.InUnits(c.origin, c.zoom)
	if level := e.prover.report.level; e.shown.shapes && level != nil {
		painter.Shapes(&level.Grid, level.Roles)
	}
	if r := e.prover.report; e.shown.route && r.result != nil && len(r.result.Route) > 0 && e.prover.current(e.doc) {
		if painter.World = r.world; r.survey != nil {
			chart.DrawGround(painter, r.result.Route[0].Room, *r.survey)
			chart.DrawTargets(painter, r.result.Route[0].Room, *r.survey)
		}
		chart.DrawRoute(painter, r.result.Route[0].Room, *r.result)
	}
	e.drawObjectMarks(pen)
}

// shows reports whether a layer is drawn. The eye in the layer list overrides the file.
func (e *Editor) shows(leaf tiled.Leaf) bool {
	if hidden, chosen := e.hidden[leaf.Layer]; chosen {
		return !hidden
	}
	return leaf.Visible
}

// drawBackdrop draws an image layer. A panorama is made for the game's view and the pane shows more, so its sky is
// carried upward and its ground downward.
func (e *Editor) drawBackdrop(pen gfx.Pen, leaf tiled.Leaf, at image.Point) {
	layer := e.look.layer(e.doc.Map, leaf)
	if layer.Image == nil {
		return
	}
	pixels, above, below := layer.Image.Image(), e.camera.view, e.camera.view
	above.Max.Y, below.Min.Y = at.Y, at.Y+pixels.Rect.Dy()
	pinnedSky := leaf.Parallax.Y == 0 && layer.Image.Opaque()
	if leaf.RepeatX && leaf.Parallax.Y < 1 && (!leaf.RepeatY || pinnedSky) {
		if sky := pixels.RGBAAt(0, 0); sky.A == 255 && !above.Empty() {
			pen.Fill(above, color.NRGBA(sky))
		}
		if ground := pixels.RGBAAt(0, pixels.Rect.Dy()-1); ground.A == 255 && !below.Empty() {
			pen.Fill(below, color.NRGBA(ground))
		}
		pen = pen.Clip(image.Rect(above.Min.X, above.Max.Y, above.Max.X, below.Min.Y))
	}
	pen.Layer(&gfx.Scene{}, layer, at, 0)
}

// parallax returns how far a backdrop moves when the game's view is as near as it can be to the middle of the pane.
func (e *Editor) parallax(leaf tiled.Leaf) image.Point {
	c := &e.camera
	whole, view := c.cells(e.doc.Map.Bounds), ui.Centred(c.view, c.units(e.game.View))
	eye := middle(view).Sub(image.Pt(slack(whole.Min.X, whole.Max.X, view.Min.X, view.Max.X), slack(whole.Min.Y, whole.Max.Y, view.Min.Y, view.Max.Y)))
	away := eye.Sub(c.point(e.doc.Map.ParallaxOrigin))
	lag := func(pixels int, factor float64) int { return int(float64(pixels) * (1 - min(max(factor, -8), 8))) }
	return image.Pt(lag(away.X, leaf.Parallax.X), lag(away.Y, leaf.Parallax.Y))
}

func (e *Editor) drawGrid(pen gfx.Pen) {
	colour, lines := gfx.RGBA(0x80808030), e.camera.cells(e.camera.seen())
	for x := lines.Min.X; x < lines.Max.X; x += e.camera.zoom {
		pen.Fill(image.Rect(x, lines.Min.Y, x+1, lines.Max.Y), colour)
	}
	for y := lines.Min.Y; y < lines.Max.Y; y += e.camera.zoom {
		pen.Fill(image.Rect(lines.Min.X, y, lines.Max.X, y+1), colour)
	}
}

// frameAround marks a rectangle so that it shows on any ground.
func frameAround(pen gfx.Pen, r image.Rectangle) {
	pen.Outline(r.Inset(-1), ui.Well)
	pen.Outline(r, ui.Ink)
}

// caption writes a word over the level, centred above a point.
func caption(pen gfx.Pen, text string, above image.Point) {
	pen.Text(ui.Shorten(text, 160), above.Sub(image.Pt(0, gfx.LineHeight)), gfx.TextStyle{Colour: ui.Ink, Outline: ui.Well, Align: gfx.Centre})
}
