package mapedit

import (
	"cmp"
	"errors"
	"fmt"
	"html"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/undo"
	"github.com/tickcade/tickcade/tiled"
)

// Objects returns every object with its layer, back to front.
func (d *Document) Objects() iter.Seq2[*tiled.Object, tiled.Leaf] {
	return func(yield func(*tiled.Object, tiled.Leaf) bool) {
		for _, leaf := range d.Map.Leaves() {
			for _, object := range leaf.Objects {
				if !yield(object, leaf) {
					return
				}
			}
		}
	}
}

// AddObject adds a rectangle of a class to an object layer, or a point if the rectangle has no size.
func (d *Document) AddObject(layer *tiled.Layer, class string, r tiled.Rect) (*tiled.Object, error) {
	object := newObject()
	object.Class, object.X, object.Y, object.Width, object.Height = class, r.X, r.Y, r.Width, r.Height
	if r.Width == 0 && r.Height == 0 {
		object.Shape = tiled.ShapePoint
	}
	return object, d.add(layer, object)
}

// AddShape adds a polygon or a polyline through some points of an object layer.
func (d *Document) AddShape(layer *tiled.Layer, class string, shape tiled.Shape, points []tiled.Point) (*tiled.Object, error) {
	object := newObject()
	object.Class, object.Shape, object.X, object.Y = class, shape, points[0].X, points[0].Y
	for _, p := range points {
		object.Points = append(object.Points, tiled.Point{X: tidy(p.X - object.X), Y: tidy(p.Y - object.Y)})
	}
	return object, d.add(layer, object)
}

// SetPoints sets the points of a polygon or a polyline, from its X and Y.
func (d *Document) SetPoints(object *tiled.Object, points []tiled.Point) {
	if !slices.Equal(points, object.Points) {
		undo.Assign(d.History, &object.Points, points)
	}
}

// newObject returns what an object with no attributes loads as.
func newObject() *tiled.Object {
	return &tiled.Object{Shape: tiled.ShapeRectangle, Visible: true, Opacity: 1}
}

func (d *Document) add(layer *tiled.Layer, object *tiled.Object) error {
	count := 0
	for _, leaf := range d.Map.Leaves() {
		count += len(leaf.Objects)
	}
	if count >= maxObjects {
		return fmt.Errorf("a map can have at most %d objects; delete one first", maxObjects)
	}
	object.ID = d.takeID()
	undo.Assign(d.History, &layer.Objects, append(slices.Clip(layer.Objects), object))
	return nil
}

func (d *Document) takeID() int {
	undo.Assign(d.History, &d.nextObjectID, d.nextObjectID+1)
	return d.nextObjectID - 1
}

// Duplicate copies objects, each within its layer. Links among them become links among the copies.
func (d *Document) Duplicate(objects ...*tiled.Object) (copies []*tiled.Object, err error) {
	chosen, newID := setOf(objects), map[string]string{}
	for object, leaf := range d.Objects() {
		if !chosen[object] {
			continue
		}
		twin := new(*object)
		if err := d.add(leaf.Layer, twin); err != nil {
			return copies, err
		}
		d.objectOrigin[twin], copies = d.objectOrigin[object], append(copies, twin)
		newID[strconv.Itoa(object.ID)] = strconv.Itoa(twin.ID)
	}
	for _, twin := range copies {
		d.relink(twin, newID)
	}
	return copies, nil
}

// Delete removes objects, and cuts the links to them.
func (d *Document) Delete(objects ...*tiled.Object) {
	doomed, newID := setOf(objects), map[string]string{}
	for _, object := range objects {
		newID[strconv.Itoa(object.ID)] = "0"
	}
	for _, leaf := range d.Map.Leaves() {
		if kept := slices.DeleteFunc(slices.Clone(leaf.Objects), func(o *tiled.Object) bool { return doomed[o] }); len(kept) < len(leaf.Objects) {
			undo.Assign(d.History, &leaf.Objects, kept)
		}
	}
	for object := range d.Objects() {
		d.relink(object, newID)
	}
}

func setOf(objects []*tiled.Object) map[*tiled.Object]bool {
	set := map[*tiled.Object]bool{}
	for _, object := range objects {
		set[object] = true
	}
	return set
}

func (d *Document) relink(object *tiled.Object, newID map[string]string) {
	for _, p := range object.Properties {
		if id := newID[p.Value]; p.Type == tiled.TypeObject && p.Value != "0" && id != "" {
			p.Value = id
			d.setProperty(&object.Properties, p)
		}
	}
}

// Link makes a property of one object refer to another.
func (d *Document) Link(from *tiled.Object, property string, to *tiled.Object) {
	if to.ID == 0 { // in a map from before objects had numbers
		undo.Assign(d.History, &to.ID, d.takeID())
	}
	d.setProperty(&from.Properties, tiled.Property{Name: property, Type: tiled.TypeObject, Value: strconv.Itoa(to.ID)})
}

// Move sets an object's X and Y.
func (d *Document) Move(object *tiled.Object, to tiled.Point) {
	if to.X != object.X || to.Y != object.Y {
		moved := *object
		moved.X, moved.Y = tidy(to.X), tidy(to.Y)
		undo.Assign(d.History, object, moved)
	}
}

// tidy drops the noise that arithmetic leaves in the last digits.
func tidy(f float64) float64 {
	if round := math.Round(f*1e6) / 1e6; math.Abs(round-f) < 1e-10 {
		return round + 0 // never minus zero
	}
	return f
}

// Reshape moves and stretches an object so that its Rect is r. A point only moves.
func (d *Document) Reshape(object *tiled.Object, r tiled.Rect) {
	o, was := *object, object.Rect()
	switch {
	case r == was:
		return
	case len(o.Points) > 0:
		o.Points = slices.Clone(o.Points)
		for i, p := range o.Points {
			o.Points[i] = tiled.Point{X: tidy(p.X * r.Width / cmp.Or(was.Width, 1)), Y: tidy(p.Y * r.Height / cmp.Or(was.Height, 1))}
		}
	case o.Shape != tiled.ShapePoint:
		o.Width, o.Height = tidy(r.Width), tidy(r.Height)
	}
	now := o.Rect()
	o.X, o.Y = tidy(o.X+r.X-now.X), tidy(o.Y+r.Y-now.Y)
	undo.Assign(d.History, object, o)
}

// Rename sets an object's name and class. Where one is empty, the object takes its template's or its tile's.
func (d *Document) Rename(object *tiled.Object, name, class string) {
	inherited := d.inheritance(object)
	name, class = cmp.Or(name, inherited.Name), cmp.Or(class, inherited.Class)
	if name != object.Name || class != object.Class {
		undo.Assign(d.History, &object.Name, name)
		undo.Assign(d.History, &object.Class, class)
	}
}

// inheritance returns the name, class and properties that an object would have if it had none of its own.
func (d *Document) inheritance(object *tiled.Object) tiled.Object {
	var inherited tiled.Object
	if name := object.Template; name != "" {
		if d.templates[name] == nil {
			// Should the template have gone missing, saving will say so.
			// It is given a blank tile, since the object's tile need not be the template's.
			const blank = `<tileset firstgid="1"><tile id="0"/></tileset>`
			if m, err := d.loadFragment(blank+`<objectgroup><object gid="1" template="%s"/></objectgroup>`, name); err == nil {
				d.templates[name] = m.Layers[0].Objects[0]
			}
		}
		inherited = *cmp.Or(d.templates[name], &inherited)
	}
	if tile := object.Tile; tile != nil {
		inherited.Class = cmp.Or(inherited.Class, tile.Class)
		inherited.Properties = slices.Concat(tile.Properties, inherited.Properties) // Get finds the last
	}
	return inherited
}

// loadFragment loads a map that holds only some XML, in which %s stands for the path of a file.
func (d *Document) loadFragment(xml, file string) (*tiled.Map, error) {
	const empty = `<map orientation="orthogonal" width="0" height="0" tilewidth="1" tileheight="1">`
	return d.load(fmt.Appendf(nil, empty+xml+"</map>", html.EscapeString("/"+file)))
}

// SetProperty sets a property of an object, or of the map if object is nil. One whose name differs only as
// content.Normal allows is the same property. The error says that the value does not suit the type.
func (d *Document) SetProperty(object *tiled.Object, p tiled.Property) error {
	p, err := checkProperty(p)
	if err == nil {
		d.setProperty(d.propertiesOf(object), p)
	}
	return err
}

// checkProperty returns a property with its value spelt as Tiled would.
func checkProperty(p tiled.Property) (tiled.Property, error) {
	ok, want := true, ""
	switch p.Type {
	case tiled.TypeInt, tiled.TypeObject:
		var n int
		n, ok = p.Int()
		p.Value, want = strconv.Itoa(n), "a whole number"
	case tiled.TypeFloat:
		var f float64
		f, ok = p.Float()
		p.Value, want = strconv.FormatFloat(f, 'f', -1, 64), "a number, such as 1.5"
	case tiled.TypeBool:
		var b bool
		b, ok = p.Bool()
		p.Value, want = strconv.FormatBool(b), "true or false"
	case tiled.TypeColour:
		_, ok = p.Colour()
		want = "a colour, such as #ff8000"
	case tiled.TypeClass, tiled.TypeList:
		ok, want = false, "edited in Tiled"
	}
	if !ok {
		return p, fmt.Errorf("%q must be %s", p.Name, want)
	}
	if strings.TrimSpace(p.Name) == "" {
		return p, errors.New("a property needs a name")
	}
	return p, nil
}

func (d *Document) propertiesOf(object *tiled.Object) *tiled.Properties {
	if object == nil {
		return &d.Map.Properties
	}
	return &object.Properties
}

// findProperty returns the place of the property that a game would read, or -1.
func findProperty(properties tiled.Properties, name string) int {
	for i, p := range slices.Backward(properties) {
		if content.Normal(p.Name) == content.Normal(name) {
			return i
		}
	}
	return -1
}

func (d *Document) setProperty(properties *tiled.Properties, p tiled.Property) {
	list, at := slices.Clone(*properties), findProperty(*properties, p.Name)
	if at < 0 {
		undo.Assign(d.History, properties, append(list, p))
		return
	}
	if p.Name = list[at].Name; p.Type == list[at].Type {
		p.CustomType = list[at].CustomType
	}
	if !sameProperty(p, list[at]) {
		list[at] = p
		undo.Assign(d.History, properties, list)
	}
}

func sameProperty(a, b tiled.Property) bool {
	return a.Name == b.Name && a.Type == b.Type && a.CustomType == b.CustomType && a.Value == b.Value &&
		slices.EqualFunc(a.Members, b.Members, sameProperty)
}

// ResetProperty removes a property from an object, or from the map if object is nil. An object goes back to the value
// of its template or its tile, if there is one.
func (d *Document) ResetProperty(object *tiled.Object, name string) {
	properties := d.propertiesOf(object)
	at := findProperty(*properties, name)
	if at < 0 {
		return
	}
	list := slices.Delete(slices.Clone(*properties), at, at+1)
	if object != nil {
		if inherited, ok := d.inheritance(object).Properties.Get((*properties)[at].Name); ok {
			list = slices.Insert(list, at, inherited)
		}
	}
	if !slices.EqualFunc(list, *properties, sameProperty) {
		undo.Assign(d.History, properties, list)
	}
}
