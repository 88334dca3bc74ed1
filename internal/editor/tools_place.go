package editor

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// placement returns where an object of the chosen class would go: a point on the floor of the cell at the cursor, or
// for a zone a rectangle that starts in that cell.
func (e *Editor) placement(in *device.State, c *camera) tiled.Rect {
	cell, free := c.cell(e.cursor), c.inMap(e.cursor)
	r := tiled.Rect{X: float64(cell.X) * c.tile.X, Y: float64(cell.Y) * c.tile.Y}
	if e.class.Zone {
		r.Width = float64(max(e.class.Size.X.Floor(), 1)) * c.tile.X / content.TileUnits
		r.Height = float64(max(e.class.Size.Y.Floor(), 1)) * c.tile.Y / content.TileUnits
	} else {
		r.X, r.Y = r.X+c.tile.X/2, r.Y+c.tile.Y
	}
	if in.Alt() {
		r.X, r.Y = math.Round(free.X), math.Round(free.Y)
	}
	return r
}

func (e *Editor) place(in *device.State, pressed bool) {
	leaf, _ := e.leafOf(e.objectLayer)
	first := e.placement(in, e.camera.shifted(leaf.Offset))
	show := func(r tiled.Rect) {
		ghost := &tiled.Object{Class: e.class.Name, X: r.X, Y: r.Y, Width: r.Width, Height: r.Height}
		e.drawActor(e.pen(orderTools), e.figureOf(ghost, leaf), gfx.Style{Fade: 90})
	}
	if !pressed {
		show(first)
		return
	}
	start := e.camera.shifted(leaf.Offset).cell(e.cursor)
	e.holdInLevel(device.MouseLeft, func(in *device.State, last bool) {
		c := e.camera.shifted(leaf.Offset)
		r := e.placement(in, c)
		if area := span(start, c.cell(e.cursor)); e.class.Zone && area.Size() != image.Pt(1, 1) {
			r = tiled.Rect{X: float64(area.Min.X) * c.tile.X, Y: float64(area.Min.Y) * c.tile.Y, Width: float64(area.Dx()) * c.tile.X, Height: first.Height}
			if area.Dy() > 1 {
				r.Height = float64(area.Dy()) * c.tile.Y
			}
		}
		if show(r); last && e.workOn(&e.objectLayer, tiled.ObjectLayer) {
			e.addObject(r)
		}
	})
}

// addObject adds an object of the chosen class. A level has one player, so that is moved if it is there already.
func (e *Editor) addObject(r tiled.Rect) {
	if player := e.player(); player != nil && e.class.Name == e.game.Book.Player {
		was := player.Rect()
		e.doc.Move(player, tiled.Point{X: player.X + r.X - was.X - was.Width/2, Y: player.Y + r.Y - was.Y - was.Height})
		e.selection = []*tiled.Object{player}
	} else if object, err := e.doc.AddObject(e.objectLayer, e.class.Name, r); !e.report(err) {
		e.selection = []*tiled.Object{object}
	}
}

// player returns the object where the level starts, or nil.
func (e *Editor) player() *tiled.Object {
	for object := range e.doc.Objects() {
		if content.Normal(object.Class) == e.game.Book.Player {
			return object
		}
	}
	return nil
}

func (e *Editor) dragLink(from *tiled.Object) {
	e.selection = []*tiled.Object{from}
	properties := e.propertiesOf(from)
	at := slices.IndexFunc(properties, func(p sim.Property) bool { return p.Type == tiled.TypeObject })
	if at < 0 {
		e.report(fmt.Errorf("%s has no property that refers to another object", describe(from)))
		return
	}
	e.holdInLevel(device.MouseLeft, func(_ *device.State, last bool) { e.aimLink(from, properties[at].Name, last) })
}

// aimLink draws a link from an object to the cursor, and if done makes it to the object there.
func (e *Editor) aimLink(from *tiled.Object, property string, done bool) {
	e.ui.Hint, e.ui.Cursor = fmt.Sprintf("Choose the object for %q. Esc cancels.", property), device.CursorCrosshair
	for _, f := range e.figuresOf(func(o *tiled.Object) bool { return o == from }) {
		arrow(e.pen(orderTools), middle(f.body), e.cursor, linkColour)
	}
	if others := slices.DeleteFunc(e.pile(), func(f figure) bool { return f.Object == from }); done && len(others) > 0 {
		e.doc.Link(from, property, others[0].Object)
		e.linking = ""
	}
}
