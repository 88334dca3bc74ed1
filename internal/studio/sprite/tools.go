package sprite

import (
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/viewport"
)

type tool int

const (
	pencilTool tool = iota
	eraserTool
	fillTool
	lineTool
	rectangleTool
	ellipseTool
	pickTool
	selectTool
	hitboxTool
	originTool
)

var toolNotes = [...]struct {
	name, icon string
	key        rune
	hint       string
}{
	pencilTool:    {"Pencil", "brush", 'B', "Drag to draw. The right button picks a colour"},
	eraserTool:    {"Erase", "eraser", 'E', "Drag to make pixels clear"},
	fillTool:      {"Fill", "fill", 'F', "Click to fill an area of one colour"},
	lineTool:      {"Line", "line", 'L', "Drag out a line"},
	rectangleTool: {"Rectangle", "rectangle", 'R', "Drag out a rectangle. Shift fills it"},
	ellipseTool:   {"Ellipse", "ellipse", 'O', "Drag out an ellipse. Shift fills it"},
	pickTool:      {"Pick a colour", "pick", 'I', "Click to take a pixel's colour"},
	selectTool:    {"Select", "select", 'V', "Drag out a box, and then drag it or press the arrows to move it. Drawing stays inside it"},
	hitboxTool:    {"Hitbox", "hitbox", 'H', "Drag out the hitbox for this step, or drag inside one to move it. It may reach outside the frame"},
	originTool:    {"Origin", "origin", 'P', "Click the point that sits on the actor, in every frame"},
}

// tools is what the mouse does on the frame.
type tools struct {
	tool      tool
	colour    color.NRGBA
	mirror    bool
	selection selection
	copied    selection
	drag      *drag
}

// drag is an edit that is under way. The files change when it ends.
type drag struct {
	from, last image.Point
	pixels     *image.NRGBA // the frame as it would be
	picture    *content.Picture
	box        image.Rectangle // a hitbox, or the origin in its corner
	grabbed    image.Rectangle // what is being moved, where it was
	selection  selection       // as it was
}

// Dragging implements tab.Tab.
func (e *Editor) Dragging() bool { return e.tools.drag != nil }

// CancelDrag implements tab.Tab.
func (e *Editor) CancelDrag() { e.tools.selection, e.tools.drag = e.tools.drag.selection, nil }

func (e *Editor) useTool(r image.Rectangle) {
	u, t, mouse := e.workspace.UI, &e.tools, &e.workspace.UI.In.Mouse
	at := e.view.pixelAt(mouse.At)
	clicked := u.Spot("Canvas", r, toolNotes[t.tool].hint) && !u.In.Held(device.KeySpace)
	switch picking := mouse.Buttons[device.MouseRight].Held() && e.view.pointing || clicked && t.tool == pickTool; {
	case (clicked || picking) && e.sprite.locked != nil:
		u.Report(e.sprite.locked)
	case picking:
		if pixels := e.frame().pixels; at.In(pixels.Rect) {
			t.colour = pixels.NRGBAAt(at.X, at.Y)
		}
	case clicked:
		e.startDrag(at)
	}
	if t.drag == nil {
		return
	}
	if e.continueDrag(at); !mouse.Buttons[device.MouseLeft].Held() {
		e.endDrag()
	}
}

func (e *Editor) startDrag(at image.Point) {
	t, pixels := &e.tools, e.frame().pixels
	t.drag = &drag{from: at, last: at, pixels: crop(pixels, pixels.Rect), selection: t.selection}
	switch t.tool {
	case selectTool:
		if at.In(t.selection.area) {
			t.selection, t.drag.grabbed = t.selection.lifted(pixels), t.selection.area
		}
	case hitboxTool:
		for _, h := range e.current().hitboxes {
			if at.In(h.box) && !e.workspace.UI.In.Shift() {
				e.hitbox, t.drag.grabbed = h.name, h.box
			}
		}
	}
}

func (e *Editor) continueDrag(at image.Point) {
	t, d, original := &e.tools, e.tools.drag, e.frame().pixels
	box, filled, bounds := viewport.Span(d.from, at), e.workspace.UI.In.Shift(), original.Rect
	if !t.selection.area.Empty() {
		bounds = bounds.Intersect(t.selection.area)
	}
	if !d.grabbed.Empty() {
		box = d.grabbed.Add(at.Sub(d.from))
	}
	if t.tool == lineTool || t.tool == rectangleTool || t.tool == ellipseTool {
		paste(d.pixels, original, image.Point{})
	}
	var drawn []image.Point
	switch t.tool {
	case pencilTool, eraserTool:
		drawn = line(d.last, at)
	case fillTool:
		if d.picture == nil {
			drawn = area(original, bounds, at)
		}
	case lineTool:
		drawn = line(d.from, at)
	case rectangleTool:
		drawn = shape(box.Intersect(bounds), filled, func(p image.Point) bool { return p.In(box) })
	case ellipseTool:
		drawn = shape(box.Intersect(bounds), filled, func(p image.Point) bool { return inEllipse(p, box) })
	case selectTool:
		if !d.grabbed.Empty() {
			t.selection.area = box
			d.pixels = t.selection.laid()
		} else if t.selection = (selection{}); at != d.from {
			t.selection.area = box.Intersect(original.Rect)
		}
	case hitboxTool:
		d.box = box
	case originTool:
		d.box.Min = e.view.pixelAt(e.workspace.UI.In.Mouse.At.Add(image.Pt(e.view.scale/2, e.view.scale/2)))
	}
	t.plot(drawn, bounds)
	d.last, d.picture = at, content.NewPicture(d.pixels)
}

// plot colours pixels of a drag, and their reflections if the mirror is on.
func (t *tools) plot(drawn []image.Point, bounds image.Rectangle) {
	pixels, colour := t.drag.pixels, t.colour
	if t.tool == eraserTool {
		colour = color.NRGBA{}
	}
	for _, p := range drawn {
		if p.In(bounds) {
			pixels.SetNRGBA(p.X, p.Y, colour)
		}
		if p.X = pixels.Rect.Max.X - 1 - p.X; t.mirror && p.In(bounds) {
			pixels.SetNRGBA(p.X, p.Y, colour)
		}
	}
}

func (e *Editor) endDrag() {
	d := e.tools.drag
	switch e.tools.drag = nil; e.tools.tool {
	case hitboxTool:
		e.workspace.UI.Report(e.editHitboxes(func(boxes []hitbox) []hitbox { return withHitbox(boxes, hitbox{e.hitbox, d.box}) }))
	case originTool:
		e.do(func(s *sprite) error { s.origin = &d.box.Min; return nil })
	default:
		e.paint(d.pixels)
	}
}

func (e *Editor) editHitboxes(change func([]hitbox) []hitbox) error {
	return e.editAnimation(func(a *animation) { a.steps[e.step].hitboxes = change(a.steps[e.step].hitboxes) })
}

// withHitbox returns a copy of some hitboxes, with one added or in place of its namesake.
func withHitbox(boxes []hitbox, h hitbox) []hitbox {
	boxes = slices.Clone(boxes)
	if at := slices.IndexFunc(boxes, func(other hitbox) bool { return content.SameName(other.name, h.name) }); at >= 0 {
		boxes[at].box = h.box
		return boxes
	}
	return append(boxes, h)
}
