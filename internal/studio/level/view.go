package level

import (
	"image"
	"image/color"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// view draws the room in its pane, under what the prover found.
type view struct {
	room        *room
	prover      *prover
	pane        *pane
	toolbox     *toolbox
	objectArt   *objectArt
	objectTools *objectTools

	shown struct{ grid, shapes, route, wires bool }
}

func (v *view) draw(pen gfx.Pen) {
	m, c := v.room.doc.Map, &v.pane.camera
	area := c.Cells(m.Bounds)
	if m.Infinite {
		area = c.View
	}
	pen.Fill(area, gfx.RGB(0x39507a))
	pen.Fill(area, m.Background)
	scene := &gfx.Scene{TileSize: image.Pt(c.Zoom, c.Zoom), RenderOrder: m.RenderOrder}
	for _, leaf := range m.Leaves() {
		const overhang = 8 // cells from which a large tile may reach into view
		switch shifted := c.Shifted(leaf.Offset); {
		case !v.pane.shows(leaf):
		case leaf.Kind == tiled.ObjectLayer:
			v.objectArt.drawObjects(pen, leaf)
		case leaf.Kind == tiled.ImageLayer:
			v.drawBackdrop(pen.Clip(area), leaf, shifted.Origin.Add(v.parallax(leaf)))
		default:
			pen.Layer(scene, v.pane.look.ready(m, leaf, shifted.Seen().Inset(-overhang)), shifted.Origin, 0)
		}
	}
	if v.shown.grid && c.Zoom >= 8 {
		v.drawGrid(pen.Clip(area))
	}
	pen.Outline(area.Inset(-1), ui.Faint)
	painter := pen.InUnits(c.Origin, c.Zoom)
	r := v.prover.report
	if v.shown.shapes && r.room != nil {
		painter.Shapes(&r.room.Grid, r.room.Roles)
	}
	if v.shown.route && r.result != nil && v.prover.current() {
		here := r.stage.Room(v.room.name)
		if r.survey != nil {
			chart.DrawSurvey(painter, &v.pane.labels, here, *r.survey)
		}
		if r.audit != nil {
			chart.DrawFindings(painter, &v.pane.labels, here, *r.audit)
		} else {
			chart.DrawRoute(painter, here, *r.result)
		}
	}
	var focus figure
	if v.shown.wires && len(r.uses) > 0 {
		focus = v.drawWires(pen)
	}
	if area := c.Cells(v.toolbox.area); !area.Empty() {
		pen.Fill(area, gfx.RGBA(0x7fd0ff30))
		frameAround(pen, area)
	}
	v.drawObjectMarks(pen)
	// What comes and goes with the mouse is last, so that the other labels keep still.
	if focus.Object != nil {
		v.labelUses(focus)
	}
	if f := v.objectTools.pointedAt; f.Object != nil {
		v.pane.caption(describe(f.Object), image.Pt(viewport.Middle(f.body).X, f.body.Min.Y-2))
		v.objectTools.pointedAt = figure{}
	}
	v.pane.labels.Draw(pen, c.View)
}

// drawBackdrop draws an image layer. A panorama is made for the game's view and the pane shows more, so its sky is
// carried upward and its ground downward.
func (v *view) drawBackdrop(pen gfx.Pen, leaf tiled.Leaf, at image.Point) {
	layer := v.pane.look.layer(v.room.doc.Map, leaf)
	if layer.Image == nil {
		return
	}
	pixels, above, below := layer.Image.Image(), v.pane.camera.View, v.pane.camera.View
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
func (v *view) parallax(leaf tiled.Leaf) image.Point {
	c := &v.pane.camera
	whole, view := c.Cells(v.room.doc.Map.Bounds), ui.Centred(c.View, c.Units(v.room.game.View))
	eye := viewport.Middle(view).Sub(image.Pt(viewport.Slack(whole.Min.X, whole.Max.X, view.Min.X, view.Max.X), viewport.Slack(whole.Min.Y, whole.Max.Y, view.Min.Y, view.Max.Y)))
	away := eye.Sub(c.Point(v.room.doc.Map.ParallaxOrigin))
	lag := func(pixels int, factor float64) int { return int(float64(pixels) * (1 - min(max(factor, -8), 8))) }
	return image.Pt(lag(away.X, leaf.Parallax.X), lag(away.Y, leaf.Parallax.Y))
}

func (v *view) drawGrid(pen gfx.Pen) {
	colour, lines := gfx.RGBA(0x80808030), v.pane.camera.Cells(v.pane.camera.Seen())
	for x := lines.Min.X; x < lines.Max.X; x += v.pane.camera.Zoom {
		pen.Fill(image.Rect(x, lines.Min.Y, x+1, lines.Max.Y), colour)
	}
	for y := lines.Min.Y; y < lines.Max.Y; y += v.pane.camera.Zoom {
		pen.Fill(image.Rect(lines.Min.X, y, lines.Max.X, y+1), colour)
	}
}

// drawObjectMarks draws links, paths, where exits lead, the selection, and what the map flags place.
func (v *view) drawObjectMarks(pen gfx.Pen) {
	selected, linksTo := v.toolbox.selected(), map[string][]image.Point{}
	for _, f := range v.pane.figures() {
		for _, p := range f.Properties {
			if p.Type == tiled.TypeObject && p.Value != "0" {
				linksTo[p.Value] = append(linksTo[p.Value], viewport.Middle(f.body))
			}
		}
		if f.kind != nil {
			v.objectArt.drawPath(pen, f)
			v.objectArt.drawDestination(f)
		}
		if selected[f.Object] && (f.Points == nil || f.Rotation != 0 || len(selected) > 1) {
			frameAround(pen, f.body.Union(f.box).Inset(-1))
		}
	}
	for _, f := range v.pane.figuresOf(func(o *tiled.Object) bool { return len(linksTo) > 0 && linksTo[strconv.Itoa(o.ID)] != nil }) {
		for _, from := range linksTo[strconv.Itoa(f.ID)] {
			viewport.Arrow(pen, from, viewport.Middle(f.body), linkColour)
		}
	}
	for _, h := range v.objectTools.handles() {
		pen.Fill(h.place, ui.Ink)
		pen.Outline(h.place, ui.Well)
	}
	for _, g := range v.objectTools.shapeTools.grips() {
		if g.isSide {
			pen.Disc(g.at, 2, ui.Accent)
		} else {
			drawGrip(pen, g.at)
		}
	}
	for i, cell := range [2]*content.ColRow{v.room.game.Flags.Start, v.room.game.Flags.Finish} {
		if cell != nil {
			place := v.pane.camera.CellAt(cell.Col, cell.Row)
			pen.Outline(place, ui.Caution)
			v.pane.caption([2]string{"--start", "--finish"}[i], image.Pt(viewport.Middle(place).X, place.Min.Y))
		}
	}
}

// frameAround marks a rectangle so that it shows on any ground.
func frameAround(pen gfx.Pen, r image.Rectangle) {
	pen.Outline(r.Inset(-1), ui.Well)
	pen.Outline(r, ui.Ink)
}
