package world

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
)

// view draws the plan, and works the mouse on it.
type view struct {
	w        *tab.Workspace
	plan     *plan
	examiner *examiner
	goTo     func(room string, object int)

	camera   viewport.Viewport
	pictures pictures
	joining  bool   // a drag makes exits, and does not move a room
	variable string // whose uses are marked
	wanted   string // a room to bring into view
	drag     func() // carries on what a mouse button began
	clicked  int    // the tick of the last click on the selected room
}

var (
	joinedColour = gfx.RGB(0x50ff70)
	exitColour   = gfx.RGB(0xff9cf0)
	setsColour   = gfx.RGB(0xffe060)
)

func (v *view) seeAll() {
	v.camera.Fit(v.plan.bounds.Inset(-gap), 1, 8, v.plan.named[v.plan.selected].cells.Min)
}

func (v *view) run(pane image.Rectangle) {
	u, c := v.w.UI, &v.camera
	if c.View != pane {
		c.View = pane
		v.seeAll()
	}
	if r := v.plan.named[v.wanted]; r != nil {
		if v.wanted = ""; !c.Cells(r.cells).In(pane) {
			c.Centre(c.Cells(r.cells))
		}
	}
	if u.Over(pane) {
		c.TurnWheel(u.In, v.plan.bounds)
	}
	c.KeepNear(v.plan.bounds)
	v.draw()
	if v.drag != nil {
		v.drag()
	} else if u.Over(pane) {
		v.point(u.In)
	}
}

func (v *view) middleOf(cell image.Point) image.Point {
	return viewport.Middle(v.camera.CellAt(cell.X, cell.Y))
}

func (v *view) draw() {
	u, c := v.w.UI, &v.camera
	v.pictures.begin(c.Zoom)
	seen := slices.DeleteFunc(slices.Clone(v.plan.rooms), func(r *room) bool { return !c.Cells(r.cells).Overlaps(c.View) })
	for _, r := range seen {
		v.pictures.draw(u.Pen, r, c.Cells(r.cells))
		u.Pen.Outline(c.Cells(r.cells), ui.Faint)
		u.Spot("room "+r.Name, c.Cells(r.cells), "")
	}
	u.Pen.Outline(c.Cells(v.plan.named[v.plan.selected].cells), ui.Accent)
	u.Pen.Outline(c.Cells(v.plan.named[v.plan.selected].cells).Inset(-1), ui.Accent)
	for _, e := range v.plan.edges {
		u.Pen.Fill(c.Cells(e.line).Inset(-1), joinedColour)
	}
	for _, exit := range v.plan.exits {
		from := v.middleOf(v.plan.named[exit.From.Name].cellOf(exit.Object))
		if to, ok := v.plan.arrival(exit); ok {
			viewport.Arrow(u.Pen, from, v.middleOf(to), exitColour)
		}
		u.Pen.Disc(from, 2, exitColour)
	}
	for _, r := range seen {
		v.drawLabel(r, c.Cells(r.cells).Intersect(c.View))
	}
	for _, f := range v.examiner.findings {
		if r := v.plan.named[f.room]; r != nil && f.cell != nil {
			u.Pen.Disc(v.middleOf(f.cell.Add(r.offset())), 4, ui.Well)
			u.Pen.Disc(v.middleOf(f.cell.Add(r.offset())), 3, f.colour())
		}
	}
	v.drawUses()
}

// drawLabel writes a room's name, with a sign if a level starts there, and how many findings it has.
func (v *view) drawLabel(r *room, place image.Rectangle) {
	u, row := v.w.UI, ui.Top(&place, gfx.LineHeight+1)
	if found := v.examiner.in(r.Name); found != nil {
		count := fmt.Sprint(len(found))
		badge := ui.Right(&row, ui.Width(count)+6)
		u.Plate(badge, found[0].colour())
		u.Label(badge, count, ui.Well, gfx.Centre)
	}
	if slices.Contains(v.plan.game.Levels(), r.Name) {
		sign := ui.Left(&row, 12)
		u.Pen.Fill(sign, ui.Shade)
		u.Icon(sign, "play", joinedColour)
	}
	name := ui.Shorten(r.Name, max(row.Dx()-4, 16))
	row.Max.X = row.Min.X + ui.Width(name) + 4
	u.Pen.Fill(row, ui.Shade)
	u.Label(row, name, ui.Ink, gfx.Centre)
}

// drawUses draws an arrow from each thing that sets the chosen variable to each that reads it.
func (v *view) drawUses() {
	const mostArrows = 400
	var setters, readers []image.Point
	pen := v.w.UI.Pen
	for _, use := range v.examiner.uses {
		if r := v.plan.named[use.Room.Name]; r != nil && use.Variable == v.variable {
			at, colour := v.middleOf(r.cellOf(use.Object)), ui.Accent
			if use.Sets {
				setters, colour = append(setters, at), setsColour
			} else {
				readers = append(readers, at)
			}
			pen.Disc(at, 4, ui.Well)
			pen.Disc(at, 3, colour)
		}
	}
	for i := range min(len(setters)*len(readers), mostArrows) {
		viewport.Arrow(pen, setters[i%len(setters)], readers[i/len(setters)], setsColour)
	}
}

func (v *view) hold(button device.MouseButton, step func(in *device.State, last bool)) {
	v.drag = func() {
		last := !v.w.UI.In.Mouse.Buttons[button].Held()
		if step(v.w.UI.In, last); last {
			v.drag = nil
		}
	}
}

func (v *view) point(in *device.State) {
	const doubleClick = sim.TicksPerSecond * 2 / 5
	u, r, left := v.w.UI, v.plan.at(v.camera.Cell(in.Mouse.At)), in.Mouse.Buttons[device.MouseLeft].Pressed()
	u.Hint = "Drag a room against another to join their edges. Double-click one to paint it."
	if v.joining {
		u.Hint = "Drag from a place in one room to a place in another, for an exit each way. With Shift, one way."
	}
	switch {
	case in.Mouse.Buttons[device.MouseMiddle].Pressed():
		v.pan(in, device.MouseMiddle)
	case !left:
	case r == nil || in.Held(device.KeySpace):
		v.pan(in, device.MouseLeft)
	case v.joining:
		v.dragExit(in)
	case r.Name == v.plan.selected && v.clicked != 0 && u.Ticks-v.clicked < doubleClick:
		v.clicked = 0
		v.goTo(r.Name, 0)
	default:
		v.plan.selected, v.clicked = r.Name, u.Ticks
		v.dragRoom(in, r)
	}
}

func (v *view) pan(in *device.State, button device.MouseButton) {
	grip := v.camera.Origin.Sub(in.Mouse.At)
	v.hold(button, func(in *device.State, _ bool) {
		v.camera.Origin, v.w.UI.Cursor = in.Mouse.At.Add(grip), device.CursorMove
	})
}

// scrollToward scrolls while the mouse is past the view's edge, and returns the cell at the mouse.
func (v *view) scrollToward(at image.Point) image.Point {
	view := v.camera.View
	inside := image.Pt(min(max(at.X, view.Min.X), view.Max.X-1), min(max(at.Y, view.Min.Y), view.Max.Y-1))
	v.camera.Origin = v.camera.Origin.Add(inside.Sub(at).Div(8))
	return v.camera.Cell(inside)
}

func (v *view) dragRoom(in *device.State, r *room) {
	const snap, slip = 8, 3 // in pixels
	u, c, start, from, moved := v.w.UI, &v.camera, v.camera.Cell(in.Mouse.At), in.Mouse.At, false
	v.hold(device.MouseLeft, func(in *device.State, last bool) {
		if moved = moved || !in.Mouse.At.Sub(from).In(image.Rect(-slip, -slip, slip, slip)); !moved {
			return
		}
		cells := r.cells.Add(v.scrollToward(in.Mouse.At).Sub(start))
		if v.clicked = 0; !in.Alt() {
			cells = v.plan.snapped(r, cells, snap/c.Zoom)
		}
		touched, err := v.plan.neighbours(r, cells)
		var joined []string
		for _, other := range touched {
			if !v.plan.bothLevels(r, other) {
				joined = append(joined, other.Name)
			}
		}
		colour := ui.Ink
		switch u.Hint = "It touches no other room here. Alt stops it snapping; Esc cancels."; {
		case err != nil:
			colour, u.Hint = ui.Danger, "Not here: "+err.Error()
		case joined != nil:
			colour, u.Hint = joinedColour, "It will join "+strings.Join(joined, " and ")
		case touched != nil:
			u.Hint = "These will stay apart, since game.toml lists both as levels."
		}
		v.pictures.draw(u.Pen, r, c.Cells(cells))
		if u.Pen.Outline(c.Cells(cells), colour); last && cells != r.cells {
			u.Report(v.plan.move(v.w, r, cells))
		}
	})
}

// spotAt returns where an exit would stand, and reports whether a cell is in a room.
func (v *view) spotAt(cell image.Point) (spot rooms.Spot, inFrame image.Point, ok bool) {
	r := v.plan.at(cell)
	if r == nil {
		return spot, v.middleOf(cell), false
	}
	spot = rooms.Spot{Room: r.Room, Cell: cell.Sub(r.offset())}.Standing(v.plan.game)
	return spot, v.middleOf(spot.Cell.Add(r.offset())), true
}

func (v *view) dragExit(in *device.State) {
	u, start := v.w.UI, v.camera.Cell(in.Mouse.At)
	v.hold(device.MouseLeft, func(in *device.State, last bool) {
		from, tail, _ := v.spotAt(start)
		to, head, ok := v.spotAt(v.scrollToward(in.Mouse.At))
		u.Hint = "Let go where the player should come out. With Shift, there is no way back. Esc cancels."
		viewport.Arrow(u.Pen, tail, head, ui.Ink)
		if last && ok && to.Room != from.Room && !u.Complain("The rooms were not joined", rooms.Join(v.w, from, to, !in.Shift())) {
			u.Say("Joined %s to %s. Move the exits, or change whether they need a press, in the Level tab.", from.Room.Name, to.Room.Name)
		}
	})
}
