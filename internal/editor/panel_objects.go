package editor

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

func (e *Editor) objectPanel(r image.Rectangle) {
	const height, leastWidth = 36, 48
	u, classes := &e.ui, e.game.Classes()
	columns := (r.Dx() - ui.ScrollBar) / leastWidth
	whole := (len(classes) + columns - 1) / columns * height
	room := r.Dy() - 4*ui.Row
	if len(e.selection) > 0 {
		// The same for every object, so that the classes hold still while one is placed after another.
		room = max((r.Dy()-9*ui.Row)/height, 2)*height + height/3
	}
	grid := ui.Top(&r, min(whole, room))
	u.Plate(grid, ui.Well)
	u.Scroll("classes", grid, whole, func(all image.Rectangle) {
		for i, kind := range classes {
			width := all.Dx() / columns
			e.classButton(image.Rect(0, 0, width, height).Add(all.Min).Add(image.Pt(i%columns*width, i/columns*height)), kind)
		}
	})
	if len(e.selection) == 0 {
		ui.Top(&r, padding)
		u.Paragraph(&r, "Choose a class, then click in the level to place it. Select an object (V) to move it and to see its properties.", ui.Dim)
		return
	}
	e.selectionForm(r)
}

func (e *Editor) classButton(r image.Rectangle, kind *sim.Kind) {
	u := &e.ui
	if u.Button(r, ui.Button{Name: "class " + kind.Name, On: e.tool == placeTool && e.class == kind, Flat: true, Hint: "Place: " + kind.Name}) {
		e.class = kind
		e.choose(placeTool)
	}
	r = r.Inset(1)
	u.Label(ui.Bottom(&r, gfx.LineHeight), kind.Name, ui.Ink, gfx.Centre)
	if kind.Art() == nil {
		u.Pen.Outline(ui.Centred(r, image.Pt(18, 14)), ui.Accent)
		return
	}
	picture := e.look.portrait(kind.Art()).Picture
	if size := picture.Size(); max(size.X, size.Y) > r.Dy() {
		picture = e.look.within(picture, r.Dy())
	}
	u.Pen.Picture(picture, ui.Centred(r, picture.Size()).Min, gfx.Style{})
}

// selectionForm shows the first selected object. A change goes to all that are selected and of its class.
func (e *Editor) selectionForm(r image.Rectangle) {
	u, first := &e.ui, e.selection[0]
	alike := slices.DeleteFunc(slices.Clone(e.selection), func(o *tiled.Object) bool { return content.Normal(o.Class) != content.Normal(first.Class) })
	title := describe(first)
	if len(e.selection) > 1 {
		title = fmt.Sprintf("%d objects (%d %s)", len(e.selection), len(alike), first.Class)
	}
	row := e.heading(&r, title)
	if u.Button(ui.Right(&row, ui.Row), ui.Button{Name: "Delete objects", Icon: "minus", Flat: true, Hint: "Delete the selection (Delete)"}) {
		e.deleteSelection()
	}
	properties := e.propertiesOf(first)
	u.Scroll("object", r, (len(properties)+4)*formRow, func(form image.Rectangle) {
		var classes []choice
		for _, kind := range e.game.Classes() {
			classes = append(classes, choice{kind.Name, func() {
				for _, object := range alike {
					e.doc.Rename(object, object.Name, kind.Name)
				}
			}})
		}
		e.dropDown(e.formRow(&form, "class"), "Class", first.Class, "What kind of actor it is", classes)
		for _, p := range properties {
			e.propertyRow(&form, p, first.Properties, alike)
		}
		if len(e.selection) > 1 {
			return
		}
		u.Field(e.formRow(&form, "name"), ui.Field{Name: "Object name", Value: first.Name, Hint: "For your own use", Set: func(name string) error {
			e.doc.Rename(first, name, first.Class)
			return nil
		}})
		e.geometryRows(&form, first)
	})
}

// geometryRows shows an object's place and size as Tiled does, in the map's pixels.
func (e *Editor) geometryRows(form *image.Rectangle, object *tiled.Object) {
	number := func(r image.Rectangle, name string, value, least float64, set func(float64)) {
		e.ui.Field(r, ui.Field{Name: name, Value: strconv.FormatFloat(value, 'f', -1, 64), Hint: name + ", in the map's pixels", Set: func(text string) error {
			const most = 1e7
			f, ok := tiled.Property{Value: text}.Float()
			if !ok || f < least || f > most {
				return fmt.Errorf("%s must be a number from %.0f to %.0f", name, least, most)
			}
			set(f)
			return nil
		}})
	}
	left, right := halves(e.formRow(form, "x, y"))
	number(left, "X", object.X, -1e7, func(x float64) { e.doc.Move(object, tiled.Point{X: x, Y: object.Y}) })
	number(right, "Y", object.Y, -1e7, func(y float64) { e.doc.Move(object, tiled.Point{X: object.X, Y: y}) })
	if r := object.Rect(); object.Shape != tiled.ShapePoint {
		left, right = halves(e.formRow(form, "size"))
		number(left, "Width", r.Width, 1, func(width float64) { r.Width = width; e.doc.Reshape(object, r) })
		number(right, "Height", r.Height, 1, func(height float64) { r.Height = height; e.doc.Reshape(object, r) })
	}
}

func halves(r image.Rectangle) (left, right image.Rectangle) {
	left = ui.Left(&r, r.Dx()/2-1)
	ui.Left(&r, 2)
	return left, r
}
