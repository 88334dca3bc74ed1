package level

import (
	"cmp"
	"fmt"
	"image"
	"path"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// objectPanel is the tab that lists the cast and shows the selection.
type objectPanel struct {
	workspace    *tab.Workspace
	ui           *ui.UI
	room         *room
	pane         *pane
	toolbox      *toolbox
	placer       *placer
	propertyForm *propertyForm

	classes  []*sim.Kind
	listedOf *sim.Game // whose classes those are
	height   int       // of the list, when it was last drawn
}

// listClasses puts the game's own tables first, where a designer who has just written one will find it.
func (op *objectPanel) listClasses() []*sim.Kind {
	game := op.room.game
	if op.listedOf == game {
		return op.classes
	}
	var own, others []*sim.Kind
	for _, kind := range game.Classes() {
		if kind.Data != nil && slices.ContainsFunc(game.AssetKinds(), func(asset content.AssetKind) bool {
			return op.workspace.Files.Exists(path.Join(asset.Folder, kind.Name+".toml"))
		}) {
			own = append(own, kind)
		} else {
			others = append(others, kind)
		}
	}
	op.classes, op.listedOf = slices.Concat(own, others), game
	return op.classes
}

func (op *objectPanel) draw(r image.Rectangle) {
	const height, leastWidth = 36, 48
	u, classes := op.ui, op.listClasses()
	columns := (r.Dx() - ui.ScrollBar) / leastWidth
	whole := (len(classes) + columns - 1) / columns * height
	room := r.Dy() - 4*ui.Row
	if len(op.toolbox.selection) > 0 {
		// The same for every object, so that the classes hold still while one is placed after another.
		room = max((r.Dy()-9*ui.Row)/height, 2)*height + height/3
	}
	grid := ui.Top(&r, min(whole, room))
	// The list shrinks when an object is placed, which must not hide its class.
	if i := slices.Index(classes, op.placer.class); i >= 0 && op.height != grid.Dy() && op.toolbox.tool == placeTool {
		u.Reveal("classes", i/columns*height, (i/columns+1)*height, grid.Dy())
	}
	op.height = grid.Dy()
	u.Plate(grid, ui.Well)
	u.Scroll("classes", grid, whole, func(all image.Rectangle) {
		for i, kind := range classes {
			width := all.Dx() / columns
			op.classButton(image.Rect(0, 0, width, height).Add(all.Min).Add(image.Pt(i%columns*width, i/columns*height)), kind)
		}
	})
	if len(op.toolbox.selection) == 0 {
		ui.Top(&r, ui.Padding)
		u.Paragraph(&r, "Choose a class, then click in the level to place it. Select an object (V) to move it and to see its properties.", ui.Dim)
		return
	}
	op.selectionForm(r)
}

func (op *objectPanel) classButton(r image.Rectangle, kind *sim.Kind) {
	u := op.ui
	if u.Button(r, ui.Button{Name: "class " + kind.Name, On: op.toolbox.tool == placeTool && op.placer.class == kind, Flat: true, Hint: cmp.Or(kind.Help, "Place: "+kind.Name)}) {
		op.placer.class = kind
		op.toolbox.choose(placeTool)
	}
	r = r.Inset(1)
	u.Label(ui.Bottom(&r, gfx.LineHeight), kind.Name, ui.Ink, gfx.Centre)
	if kind.Art() == nil {
		u.Pen.Outline(ui.Centred(r, image.Pt(18, 14)), ui.Accent)
		return
	}
	picture := op.pane.look.emblem(kind.Art())
	if size := picture.Size(); max(size.X, size.Y) > r.Dy() {
		picture = op.pane.look.within(picture, r.Dy())
	}
	u.Pen.Picture(picture, ui.Centred(r, picture.Size()).Min, gfx.Style{})
}

// selectionForm shows the first selected object. A change goes to all that are selected and of its class.
func (op *objectPanel) selectionForm(r image.Rectangle) {
	u, first := op.ui, op.toolbox.selection[0]
	alike := slices.DeleteFunc(slices.Clone(op.toolbox.selection), func(o *tiled.Object) bool { return content.Normal(o.Class) != content.Normal(first.Class) })
	title := describe(first)
	if len(op.toolbox.selection) > 1 {
		title = fmt.Sprintf("%d objects (%d %s)", len(op.toolbox.selection), len(alike), first.Class)
	}
	row := op.ui.Heading(&r, title)
	if u.Button(ui.Right(&row, ui.Row), ui.Button{Name: "Delete objects", Icon: "minus", Flat: true, Hint: "Delete the selection (Delete)"}) {
		op.toolbox.deleteSelection()
	}
	properties := op.room.propertiesOf(first)
	u.Scroll("object", r, (len(properties)+4)*ui.FormRowHeight, func(form image.Rectangle) {
		var classes []ui.Choice
		for _, class := range op.classesFor(first) {
			classes = append(classes, ui.Choice{Label: class, Run: func() {
				for _, object := range alike {
					op.room.doc.Rename(object, object.Name, class)
				}
			}})
		}
		op.ui.DropDown(op.ui.FormRow(&form, "class"), "Class", first.Class, "What kind of actor it is, or its role as ground", classes)
		for _, p := range properties {
			op.propertyForm.row(&form, p, first.Properties, alike)
		}
		if len(op.toolbox.selection) > 1 {
			return
		}
		u.Field(op.ui.FormRow(&form, "name"), ui.Field{Name: "Object name", Value: first.Name, Hint: "What an exit calls it, to arrive here", Set: func(name string) error {
			doc := op.room.doc
			return doc.Try(func() error {
				changed, err := rooms.FollowObject(op.workspace, op.room.name, first.Name, name)
				if doc.Rename(first, name, first.Class); changed > 0 && err == nil {
					u.Say("What named it has followed: %d in all.", changed)
				}
				return err
			})
		}})
		op.geometryRows(&form, first)
	})
}

// classesFor lists the actors, and for a shape the roles: first, if it is no actor yet.
func (op *objectPanel) classesFor(object *tiled.Object) []string {
	var actors, ground []string
	for _, kind := range op.room.game.Classes() {
		actors = append(actors, kind.Name)
	}
	if object.Shape != tiled.ShapePoint {
		ground = slices.DeleteFunc(op.room.game.Roles.Names(), func(name string) bool { return slices.Contains(actors, name) })
	}
	if op.room.kindOf(object) == nil {
		return append(ground, actors...)
	}
	return append(actors, ground...)
}

// geometryRows shows an object's place and size as Tiled does, in the map's pixels.
func (op *objectPanel) geometryRows(form *image.Rectangle, object *tiled.Object) {
	number := func(r image.Rectangle, name string, value, least float64, set func(float64)) {
		op.ui.Field(r, ui.Field{Name: name, Value: strconv.FormatFloat(value, 'f', -1, 64), Hint: name + ", in the map's pixels", Set: func(text string) error {
			const most = 1e7
			f, ok := tiled.Property{Value: text}.Float()
			if !ok || f < least || f > most {
				return fmt.Errorf("%s must be a number from %.0f to %.0f", name, least, most)
			}
			set(f)
			return nil
		}})
	}
	left, right := halves(op.ui.FormRow(form, "x, y"))
	number(left, "X", object.X, -1e7, func(x float64) { op.room.doc.Move(object, tiled.Point{X: x, Y: object.Y}) })
	number(right, "Y", object.Y, -1e7, func(y float64) { op.room.doc.Move(object, tiled.Point{X: object.X, Y: y}) })
	if r := object.Rect(); object.Shape != tiled.ShapePoint {
		left, right = halves(op.ui.FormRow(form, "size"))
		number(left, "Width", r.Width, 1, func(width float64) { r.Width = width; op.room.doc.Reshape(object, r) })
		number(right, "Height", r.Height, 1, func(height float64) { r.Height = height; op.room.doc.Reshape(object, r) })
	}
}

func halves(r image.Rectangle) (left, right image.Rectangle) {
	left = ui.Left(&r, r.Dx()/2-1)
	ui.Left(&r, 2)
	return left, r
}
