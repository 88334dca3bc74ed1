package level

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/roles"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/tiled"
)

// mapPanel is the tab with the map's settings and the layer's.
type mapPanel struct {
	ui           *ui.UI
	room         *room
	pane         *pane
	toolbox      *toolbox
	propertyForm *propertyForm
}

func (mp *mapPanel) draw(r image.Rectangle) {
	u, m, properties := mp.ui, mp.room.doc.Map, mp.room.mapProperties()
	u.Scroll("map", r, (len(properties)+8)*ui.FormRowHeight, func(form image.Rectangle) {
		size := ui.Button{Name: "Resize", Label: strconv.Itoa(m.Width) + " × " + strconv.Itoa(m.Height) + " tiles…", Hint: "Resize the map"}
		if m.Infinite {
			size.Label, size.Disabled, size.Hint = "infinite", true, "This map grows as you paint"
		}
		if u.Button(mp.ui.FormRow(&form, "size"), size) {
			mp.askSize()
		}
		row := mp.ui.Heading(&form, "Properties")
		if u.Button(ui.Right(&row, ui.Row), ui.Button{Name: "Add property", Icon: "plus", Flat: true, Hint: "Add a property to the map"}) {
			mp.ui.AskName("New property", "It starts as empty text, which also serves for a number.", "", mp.room.addMapProperty)
		}
		for _, p := range properties {
			mp.propertyForm.row(&form, p, m.Properties, []*tiled.Object{nil})
		}
		if layer := mp.toolbox.currentLayer(); layer != nil {
			mp.layerForm(&form, layer)
		}
	})
}

// askSize asks for the map's new size, and for the side or corner to which what is there keeps.
func (mp *mapPanel) askSize() {
	const square = 15
	u, m := mp.ui, mp.room.doc.Map
	typed, anchor := [2]string{strconv.Itoa(m.Width), strconv.Itoa(m.Height)}, image.Pt(0, 2)
	field := func(i int) ui.Field {
		return ui.Field{Name: [2]string{"Columns", "Rows"}[i], Value: typed[i], Set: func(text string) error { typed[i] = text; return nil }}
	}
	body := func(r image.Rectangle) {
		corner := ui.Right(&r, 3*square+60).Min
		for i := range 9 {
			at := image.Pt(i%3, i/3)
			button := ui.Button{Name: fmt.Sprint("anchor ", at.X, at.Y), On: at == anchor, Hint: "Keep the level against this side or corner"}
			if u.Button(image.Rect(0, 0, square-1, square-1).Add(corner).Add(at.Mul(square)), button) {
				anchor = at
			}
		}
		ui.Top(&r, square/2)
		u.Field(mp.ui.FormRow(&r, "columns"), field(0))
		u.Field(mp.ui.FormRow(&r, "rows"), field(1))
	}
	resize := func() {
		var size [2]int
		for i, text := range typed {
			n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 15)
			if err != nil {
				mp.ui.Complain("The map was not resized", fmt.Errorf("%q is not a size; give a whole number of tiles, up to 4096", text))
				return
			}
			size[i] = int(n)
		}
		corner := image.Pt((m.Width-size[0])*anchor.X/2, (m.Height-size[1])*anchor.Y/2)
		if !mp.ui.Complain("The map was not resized", mp.room.doc.Resize(image.Rect(0, 0, size[0], size[1]).Add(corner), rooms.Plays(mp.room.game, m))) {
			mp.pane.camera.Origin = mp.pane.camera.Origin.Add(corner.Mul(mp.pane.camera.Zoom))
		}
	}
	u.Focus(field(0))
	mp.ui.Ask(ui.Dialog{
		Title: "Resize the map", Text: "The blue square is where the level stays. Tiles that fall outside are dropped.",
		Height: 3 * square, Body: body, Choices: []ui.Choice{{Label: "Resize", Run: resize}, {Label: "Cancel", Run: nil}},
	})
}

func (mp *mapPanel) layerForm(form *image.Rectangle, layer *tiled.Layer) {
	mp.ui.Heading(form, "This layer")
	mp.ui.Field(mp.ui.FormRow(form, "name"), ui.Field{Name: "Layer name", Value: layer.Name, Set: func(name string) error {
		mp.room.doc.SetLayer(layer, name, layer.Class, layer.Visible)
		return nil
	}})
	for _, leaf := range mp.room.doc.Map.Leaves() {
		if leaf.Layer == layer && layer.Kind == tiled.TileLayer {
			mp.roleRow(mp.ui.FormRow(form, "role"), leaf)
		}
	}
	if mp.ui.CheckBox(mp.ui.FormRow(form, "visible"), "Layer visible", layer.Visible, "Whether the game draws it") {
		mp.room.doc.SetLayer(layer, layer.Name, layer.Class, !layer.Visible)
		delete(mp.pane.hidden, layer)
	}
}

// roleRow shows the role that a layer has in the game, wherever it comes from, and offers to set the layer's class.
func (mp *mapPanel) roleRow(r image.Rectangle, leaf tiled.Leaf) {
	layer, role := leaf.Layer, mp.room.game.LayerRole(leaf)
	roleAs := func(class string) *content.Role {
		other := leaf
		other.Layer = &tiled.Layer{Kind: layer.Kind, Name: layer.Name, Class: class}
		return mp.room.game.LayerRole(other)
	}
	if len(mp.room.game.Roles) == 0 || roleAs(mp.room.game.Roles[0].Name) == roleAs(content.Scenery) {
		hint := "Given to this name by --layer, or by [layers] in game.toml; change it there"
		mp.ui.Button(r, ui.Button{Name: "Layer role", Label: roles.Name(role), Disabled: true, Hint: hint})
		return
	}
	none := "none"
	if inherited := roleAs(""); inherited != nil {
		none = inherited.Name + " (its group's)"
	}
	choices, current := []ui.Choice{{Label: none, Run: func() { mp.room.doc.SetLayer(layer, layer.Name, "", layer.Visible) }}}, none
	for _, name := range mp.room.game.Roles.Names() {
		choices = append(choices, ui.Choice{Label: name, Run: func() { mp.room.doc.SetLayer(layer, layer.Name, name, layer.Visible) }})
	}
	if mp.room.game.Role(layer.Class) != nil || content.SameName(layer.Class, content.Scenery) {
		current = roles.Name(role)
	}
	mp.ui.DropDown(r, "Layer role", current, "The role of its tiles that have none of their own", choices)
}
