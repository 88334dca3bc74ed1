package editor

import (
	"cmp"
	"errors"
	"image"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

const formRow = ui.Row + 1

// propertiesOf lists what an object's kind reads, then whatever else the object has.
func (e *Editor) propertiesOf(object *tiled.Object) []sim.Property {
	var known []sim.Property
	if kind := e.kindOf(object); kind != nil {
		known = kind.Properties()
	}
	for other, leaf := range e.doc.Objects() {
		if other == object {
			known = withDefaults(known, e.classes.OfObject(object.Class, leaf))
		}
	}
	return withOthers(known, object.Properties)
}

// withDefaults gives properties the defaults that the map takes from its project and its layers.
func withDefaults(known []sim.Property, defaults content.Properties) []sim.Property {
	for i, p := range known {
		known[i].Default = defaults.Text(content.Normal(p.Name), p.Default)
	}
	return known
}

func withOthers(known []sim.Property, present tiled.Properties) []sim.Property {
	for _, p := range present {
		if !slices.ContainsFunc(known, func(k sim.Property) bool { return content.Normal(k.Name) == content.Normal(p.Name) }) {
			known = append(known, sim.Property{Name: p.Name, Type: p.Type})
		}
	}
	return known
}

// formRow cuts a labelled row from the top of a form, and returns the room for its value.
func (e *Editor) formRow(form *image.Rectangle, label string) image.Rectangle {
	row := ui.Top(form, formRow)
	row.Max.Y--
	e.ui.Label(ui.Left(&row, row.Dx()/3), label, ui.Dim, gfx.Left)
	ui.Left(&row, 2)
	ui.Right(&row, resetWidth)
	return row
}

const resetWidth = 12

func (e *Editor) dropDown(r image.Rectangle, name, current, hint string, choices []choice) {
	if e.ui.Button(r, ui.Button{Name: name, Label: current, Menu: true, Hint: hint}) {
		e.menu(r, current, choices)
	}
}

// checkBox reports whether it was clicked.
func (e *Editor) checkBox(r image.Rectangle, name string, on bool, hint string) bool {
	box, icon := ui.Left(&r, r.Dy()), ""
	if on {
		icon = "tick"
	}
	return e.ui.Button(box, ui.Button{Name: name, Icon: icon, On: on, Hint: hint})
}

var typeHints = map[tiled.PropertyType]string{
	tiled.TypeInt: "a whole number", tiled.TypeFloat: "a number", tiled.TypeBool: "yes or no", tiled.TypeColour: "a colour, such as #ff8000",
	tiled.TypeString: "text; Shift+Enter starts a line", tiled.TypeObject: "click here, then on another object",
}

// propertyRow edits one property of some owners, of which nil is the map.
func (e *Editor) propertyRow(form *image.Rectangle, p sim.Property, present tiled.Properties, owners []*tiled.Object) {
	u, r, name := &e.ui, e.formRow(form, p.Name), "property "+p.Name
	now, isSet := content.Properties(present).Get(content.Normal(p.Name))
	if !isSet {
		now.Value = p.Default
	}
	set := func(value string) (err error) {
		for _, owner := range owners {
			err = cmp.Or(err, e.doc.SetProperty(owner, tiled.Property{Name: p.Name, Type: p.Type, Value: value}))
		}
		return err
	}
	hint := p.Name + ": " + typeHints[p.Type]
	switch {
	case typeHints[p.Type] == "":
		u.Label(r, "("+string(p.Type)+"; edit it in Tiled)", ui.Dim, gfx.Left)
	case p.Choices != nil:
		var choices []choice
		for _, value := range p.Choices {
			choices = append(choices, choice{value, func() { e.report(set(value)) }})
		}
		e.dropDown(r, name, now.Value, p.Name+": one of a list", choices)
	case p.Type == tiled.TypeBool:
		if on, _ := now.Bool(); e.checkBox(r, name, on, hint) {
			e.report(set(strconv.FormatBool(!on)))
		}
	case p.Type == tiled.TypeObject && owners[0] != nil:
		if u.Button(r, ui.Button{Name: name, Icon: "link", Label: e.nameOfLink(now.Value), On: e.linking == p.Name, Hint: hint}) {
			e.linking = p.Name
		}
	default:
		u.Field(r, ui.Field{Name: name, Value: now.Value, Default: !isSet, Hint: hint, Set: set})
	}
	reset := image.Rect(r.Max.X, r.Min.Y, r.Max.X+resetWidth, r.Max.Y)
	if isSet && u.Button(reset, ui.Button{Name: "reset " + p.Name, Icon: "cross", Flat: true, Hint: "Go back to the default"}) {
		for _, owner := range owners {
			e.doc.ResetProperty(owner, p.Name)
		}
	}
}

func (e *Editor) nameOfLink(id string) string {
	for object := range e.doc.Objects() {
		if object.ID != 0 && strconv.Itoa(object.ID) == id {
			return describe(object)
		}
	}
	return "none"
}

// mapProperties lists what the screens and the genre read from a map, then whatever else it has.
func (e *Editor) mapProperties() []sim.Property {
	if e.tunes == nil {
		e.tunes = e.game.Names(content.Tunes)
	}
	known := []sim.Property{{Name: "title", Type: tiled.TypeString}, {Name: "music", Type: tiled.TypeString, Choices: e.tunes}}
	known = slices.DeleteFunc(known, func(p sim.Property) bool {
		return slices.ContainsFunc(e.game.Book.MapProperties, func(own sim.Property) bool { return own.Name == p.Name })
	})
	return withOthers(withDefaults(append(known, e.game.Book.MapProperties...), e.classes.OfMap(e.doc.Map)), e.doc.Map.Properties)
}

func (e *Editor) mapPanel(r image.Rectangle) {
	u, m, properties := &e.ui, e.doc.Map, e.mapProperties()
	u.Scroll("map", r, (len(properties)+8)*formRow, func(form image.Rectangle) {
		size := ui.Button{Name: "Resize", Label: strconv.Itoa(m.Width) + " × " + strconv.Itoa(m.Height) + " tiles…", Hint: "Resize the map"}
		if m.Infinite {
			size.Label, size.Disabled, size.Hint = "infinite", true, "This map grows as you paint"
		}
		if u.Button(e.formRow(&form, "size"), size) {
			e.askSize()
		}
		row := e.heading(&form, "Properties")
		if u.Button(ui.Right(&row, ui.Row), ui.Button{Name: "Add property", Icon: "plus", Flat: true, Hint: "Add a property to the map"}) {
			e.askName("New property", "It starts as empty text, which also serves for a number.", "", e.addMapProperty)
		}
		for _, p := range properties {
			e.propertyRow(&form, p, m.Properties, []*tiled.Object{nil})
		}
		if layer := e.currentLayer(); layer != nil {
			e.layerForm(&form, layer)
		}
	})
}

func (e *Editor) addMapProperty(name string) error {
	if _, exists := content.Properties(e.doc.Map.Properties).Get(content.Normal(name)); exists {
		return errors.New("the map has that property already; choose another name")
	}
	return e.doc.SetProperty(nil, tiled.Property{Name: name, Type: tiled.TypeString})
}

func (e *Editor) layerForm(form *image.Rectangle, layer *tiled.Layer) {
	e.heading(form, "This layer")
	e.ui.Field(e.formRow(form, "name"), ui.Field{Name: "Layer name", Value: layer.Name, Set: func(name string) error {
		e.doc.SetLayer(layer, name, layer.Class, layer.Visible)
		return nil
	}})
	for _, leaf := range e.doc.Map.Leaves() {
		if leaf.Layer == layer && layer.Kind == tiled.TileLayer {
			e.roleRow(e.formRow(form, "role"), leaf)
		}
	}
	if e.checkBox(e.formRow(form, "visible"), "Layer visible", layer.Visible, "Whether the game draws it") {
		e.doc.SetLayer(layer, layer.Name, layer.Class, !layer.Visible)
		delete(e.hidden, layer)
	}
}

// roleRow shows the role that a layer has in the game, wherever it comes from, and offers to set the layer's class.
func (e *Editor) roleRow(r image.Rectangle, leaf tiled.Leaf) {
	layer, role := leaf.Layer, e.game.LayerRole(leaf)
	roleAs := func(class string) *content.Role {
		other := leaf
		other.Layer = &tiled.Layer{Kind: layer.Kind, Name: layer.Name, Class: class}
		return e.game.LayerRole(other)
	}
	if len(e.game.Roles) == 0 || roleAs(e.game.Roles[0].Name) == roleAs(content.Scenery) {
		hint := "Given to this name by --layer, or by [layers] in game.toml; change it there"
		e.ui.Button(r, ui.Button{Name: "Layer role", Label: roleName(role), Disabled: true, Hint: hint})
		return
	}
	none := "none"
	if inherited := roleAs(""); inherited != nil {
		none = inherited.Name + " (its group's)"
	}
	choices, current := []choice{{none, func() { e.doc.SetLayer(layer, layer.Name, "", layer.Visible) }}}, none
	for _, name := range e.game.Roles.Names() {
		choices = append(choices, choice{name, func() { e.doc.SetLayer(layer, layer.Name, name, layer.Visible) }})
	}
	if e.game.Role(layer.Class) != nil || content.SameName(layer.Class, content.Scenery) {
		current = roleName(role)
	}
	e.dropDown(r, "Layer role", current, "The role of its tiles that have none of their own", choices)
}
