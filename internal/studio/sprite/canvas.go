package sprite

import (
	"image"
	"image/color"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
)

const maxZoom = 32

var (
	checks      = [2]color.NRGBA{gfx.RGB(0x62667f), gfx.RGB(0x70748d)}
	gridColour  = gfx.RGBA(0x14141f30)
	onionTints  = [2]color.NRGBA{gfx.RGBA(0xff506080), gfx.RGBA(0x50c0ff80)} // the step before, and the step after
	hitboxShade = gfx.RGBA(0xff708030)
)

// view is how the frame is shown.
type view struct {
	zoom        int // 0 fits the frame
	pan         image.Point
	grid, onion bool
	reveal      bool // the lists must scroll to the step

	// As of the last tick.
	scale    int
	corner   image.Point
	mouse    image.Point
	pointing bool
	first    int // the step at the left of the strip
}

func (v *view) pixelAt(screen image.Point) image.Point {
	at, scale := screen.Sub(v.corner), max(v.scale, 1)
	return at.Sub(at.Mod(image.Rect(0, 0, scale, scale))).Div(scale)
}

func (v *view) onScreen(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(v.scale), Max: r.Max.Mul(v.scale)}.Add(v.corner)
}

func (v *view) zoomBy(steps int) {
	was := max(v.scale, 1)
	v.zoom = min(max(was+steps*max(was/4, 1), 1), maxZoom)
	v.pan, v.scale = v.pan.Mul(v.zoom).Div(was), v.zoom
}

// place works out where a frame goes in r, after any scrolling.
func (v *view) place(u *ui.UI, r image.Rectangle, size image.Point) {
	const margin, wheelStep = 16, 24
	mouse, wheel := &u.In.Mouse, image.Point{}
	if v.pointing = u.Over(r); v.pointing {
		wheel = image.Pt(int(mouse.WheelX*wheelStep), int(mouse.WheelY*wheelStep))
		if mouse.Buttons[device.MouseMiddle].Held() || u.In.Held(device.KeySpace) && mouse.Buttons[device.MouseLeft].Held() {
			v.pan = v.pan.Add(mouse.At.Sub(v.mouse))
		}
	}
	switch {
	case u.In.Control() && wheel.Y != 0:
		v.zoomBy(min(max(wheel.Y, -1), 1))
	case u.In.Shift():
		v.pan.X += wheel.X + wheel.Y
	default:
		v.pan = v.pan.Add(wheel)
	}
	if v.mouse, v.scale = mouse.At, v.zoom; v.zoom == 0 {
		v.scale = min(max(min((r.Dx()-margin)/max(size.X, 1), (r.Dy()-margin)/max(size.Y, 1)), 1), maxZoom)
	}
	spare := size.Mul(v.scale).Sub(r.Inset(margin / 2).Size()).Div(2)
	v.pan = image.Pt(min(max(v.pan.X, -max(spare.X, 0)), max(spare.X, 0)), min(max(v.pan.Y, -max(spare.Y, 0)), max(spare.Y, 0)))
	v.corner = ui.Centred(r, size.Mul(v.scale)).Min.Add(v.pan)
}

func (e *Editor) runCanvas(r image.Rectangle) {
	u, v := e.workspace.UI, &e.view
	v.place(u, r, e.frame().size())
	e.useTool(r)

	at, picture := e.current(), e.frame().picture
	if d := e.tools.drag; d != nil && d.picture != nil {
		picture = d.picture
	}
	whole := v.onScreen(image.Rectangle{Max: picture.Size()})
	u.Spot("Frame", whole, toolNotes[e.tools.tool].hint)
	e.drawChecks(whole, r)
	if steps := e.shown().steps; v.onion {
		for i, other := range []step{steps[(e.step+len(steps)-1)%len(steps)], steps[(e.step+1)%len(steps)]} {
			if other.frame != at.frame && (i == 0 || len(steps) > 2) {
				corner := e.sprite.originOf(at).Sub(e.sprite.originOf(other)).Mul(v.scale).Add(v.corner)
				u.Pen.Picture(e.sprite.frames[other.frame].picture, corner, gfx.Style{Scale: v.scale, Fade: 150, Tint: onionTints[i]})
			}
		}
	}
	u.Pen.Picture(picture, v.corner, gfx.Style{Scale: v.scale})
	if seen := whole.Intersect(r); v.grid && v.scale >= 5 {
		for x := seen.Min.X + (v.scale - (seen.Min.X-v.corner.X)%v.scale); x < seen.Max.X; x += v.scale {
			u.Pen.Fill(image.Rect(x, seen.Min.Y, x+1, seen.Max.Y), gridColour)
		}
		for y := seen.Min.Y + (v.scale - (seen.Min.Y-v.corner.Y)%v.scale); y < seen.Max.Y; y += v.scale {
			u.Pen.Fill(image.Rect(seen.Min.X, y, seen.Max.X, y+1), gridColour)
		}
	}
	e.drawMarks(r, whole)
	if e.sprite.locked != nil {
		u.Label(ui.Top(&r, ui.Row), e.sprite.locked.Error(), ui.Caution, gfx.Centre)
	}
}

// drawChecks draws what shows through clear pixels.
func (e *Editor) drawChecks(whole, visible image.Rectangle) {
	pen, side := e.workspace.UI.Pen.Clip(whole), e.view.scale*max(4, 16/e.view.scale)
	pen.Fill(whole, checks[0])
	seen := whole.Intersect(visible).Sub(whole.Min)
	for cell := range points(viewport.Span(seen.Min.Div(side), seen.Max.Div(side))) {
		if (cell.X+cell.Y)%2 == 1 {
			pen.Fill(image.Rect(0, 0, side, side).Add(cell.Mul(side)).Add(whole.Min), checks[1])
		}
	}
}

// drawMarks draws over the art: the mirror, the hitboxes, the origin, the selection and the pixel under the mouse.
func (e *Editor) drawMarks(pane, whole image.Rectangle) {
	u, v, t, at := e.workspace.UI, &e.view, &e.tools, e.current()
	if middle := (whole.Min.X + whole.Max.X) / 2; t.mirror {
		u.Pen.Fill(image.Rect(middle, whole.Min.Y-4, middle+1, whole.Max.Y+4), ui.Accent)
	}
	boxes, origin := at.hitboxes, e.sprite.originOf(at)
	if t.drag != nil && t.tool == hitboxTool {
		boxes = withHitbox(boxes, hitbox{e.hitbox, t.drag.box})
	} else if t.drag != nil && t.tool == originTool {
		origin = t.drag.box.Min
	}
	var names chart.Labels
	for _, h := range boxes {
		box := v.onScreen(h.box)
		if u.Pen.Outline(box, ui.Danger); t.tool == hitboxTool {
			u.Pen.Fill(box, hitboxShade)
			names.Add(h.name, box.Min.Add(image.Pt(3, 3)), gfx.TextStyle{Colour: ui.Ink})
		}
	}
	names.Draw(u.Pen, pane)
	cross := origin.Mul(v.scale).Add(v.corner)
	u.Pen.Line(cross.Sub(image.Pt(4, 0)), cross.Add(image.Pt(4, 0)), ui.Caution)
	u.Pen.Line(cross.Sub(image.Pt(0, 4)), cross.Add(image.Pt(0, 4)), ui.Caution)
	outline := func(r image.Rectangle) {
		u.Pen.Outline(v.onScreen(r).Inset(-1), ui.Well)
		u.Pen.Outline(v.onScreen(r), ui.Ink)
	}
	if !t.selection.area.Empty() {
		outline(t.selection.area)
	}
	if pixel := v.pixelAt(u.In.Mouse.At); v.pointing && t.tool < selectTool && u.In.Mouse.At.In(whole) {
		outline(viewport.Span(pixel, pixel))
	}
}
