package content

import (
	"fmt"
	"image"
	"math"
	"path"
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// maxCell is the furthest that a cell may lie from the origin, so that distances fit in a fix.Num.
const maxCell = 16000

// Level is a map as the simulation sees it. A genre without maps may fill one in itself.
type Level struct {
	Name       string
	File       string     // as the user would write it
	Map        *tiled.Map // nil for a level without one
	Bounds     fix.Box
	Grid       Grid
	Objects    []Object // those that have a class
	Properties Properties
	Classes    *Classes // whose defaults are in Properties, Objects and Grid already
	// TilePixels is how many pixels of the frame stand for 16 units.
	TilePixels int
	Warnings   Problems

	layerRoles []LayerRole // the first that matches wins
}

// Object is an object of a map, in units.
type Object struct {
	ID         int
	Class      string  // as written
	Box        fix.Box // empty for a point
	Properties Properties
	Source     *tiled.Object // nil if no map holds it
}

// Place names the object in a message.
func (o *Object) Place() string { return fmt.Sprintf("object %d (%s)", o.ID, Normal(o.Class)) }

// Properties is the custom properties of a map, a tile or an object.
type Properties tiled.Properties

// Get returns the last property whose name has the given Normal form.
func (ps Properties) Get(name string) (tiled.Property, bool) {
	for _, p := range slices.Backward(ps) {
		if Normal(p.Name) == name {
			return p, true
		}
	}
	return tiled.Property{}, false
}

// Text returns a property's value, or otherwise.
func (ps Properties) Text(name, otherwise string) string {
	if p, ok := ps.Get(name); ok {
		return p.Value
	}
	return otherwise
}

// Number returns a property of the level, which must be from low to high, or otherwise if there is none.
func (l *Level) Number(name string, otherwise, low, high fix.Num) (fix.Num, error) {
	property, ok := l.Properties.Get(name)
	if !ok {
		return otherwise, nil
	}
	if f, ok := property.Float(); ok {
		if n, ok := fix.FromFloat(f); ok && n >= low && n <= high {
			return n, nil
		}
	}
	return otherwise, l.Problem("map properties", "%q is %q; it must be a number from %s to %s", name, property.Value, asTyped(low), asTyped(high))
}

// Problem returns an error at a place in the level. Say the cause and the cure.
func (l *Level) Problem(place, format string, args ...any) Problem {
	return Problem{File: l.File, Place: place, Message: fmt.Sprintf(format, args...)}
}

// Warning is Problem for something that does not stop the level from being played.
func (l *Level) Warning(place, format string, args ...any) Problem {
	problem := l.Problem(place, format, args...)
	problem.Warning = true
	return problem
}

// BlankLevel returns a level with no map, of the size of the view.
func (g *Game) BlankLevel(name string) *Level {
	return &Level{
		Name: name, File: path.Join(g.Folder.Label, "game.toml"),
		Bounds:     fix.Box{Max: fix.V(g.View.X, g.View.Y)},
		Grid:       Grid{Stacks: make([]Stack, 1)},
		TilePixels: g.tilePixels(image.Pt(TileUnits, TileUnits)),
	}
}

// Level reads one of the game's maps. See LevelOf.
func (g *Game) Level(name string) (*Level, error) {
	relative, err := g.LevelPath(name)
	if err != nil {
		return nil, err
	}
	m, err := g.Folder.LoadMap(relative)
	if err != nil {
		return nil, err
	}
	return g.LevelOf(name, m)
}

// LevelOf makes a level of a map that has been read, which must not change afterwards.
// If the faults leave something to examine further, it returns the level along with the error.
func (g *Game) LevelOf(name string, m *tiled.Map) (*Level, error) {
	l := &Level{Name: name, File: name, Map: m}
	if len(m.Files) > 0 {
		l.File = g.Folder.Name(m.Files[0])
	}
	if m.Bounds.Empty() {
		return nil, l.Problem("", "the map has no tiles; paint some ground")
	}
	if !m.Bounds.In(image.Rect(-maxCell, -maxCell, maxCell, maxCell)) {
		return nil, l.Problem("", "tiles lie past the limit of %d cells from the origin; move them with Map > Offset Map", maxCell)
	}
	l.Bounds = CellBox(m.Bounds.Min.X, m.Bounds.Min.Y).Union(CellBox(m.Bounds.Max.X-1, m.Bounds.Max.Y-1))
	l.TilePixels = g.tilePixels(image.Pt(m.TileWidth, m.TileHeight))
	l.layerRoles = slices.Concat(g.Flags.Layers, g.layerRoles)

	var problems Problems
	l.Classes, problems = g.ReadClasses(m)
	l.Properties = l.Classes.mapProperties(m)
	for _, fault := range m.Warnings {
		warning := g.Folder.mapProblem(fault)
		warning.Warning = true
		problems.Add(warning)
	}
	if l.checkFlags(g.Flags, &problems); problems.Err() != nil {
		return nil, problems // whatever else is wrong may only follow from these
	}
	l.buildGrid(g.Folder, &problems)
	l.readObjects(&problems)
	if err := problems.Err(); err != nil {
		return l, err
	}
	l.Warnings = problems
	return l, nil
}

func (l *Level) checkFlags(flags MapFlags, problems *Problems) {
	var names []string
	for _, leaf := range l.Map.Leaves() {
		for _, layer := range append(slices.Clone(leaf.Groups), leaf.Layer) {
			if leaf.Kind == tiled.TileLayer && !slices.Contains(names, layer.Name) {
				names = append(names, layer.Name)
			}
		}
	}
	for _, flag := range flags.Layers {
		if !slices.ContainsFunc(names, func(name string) bool { return Normal(name) == Normal(flag.Layer) }) {
			problems.Add(l.Problem("--layer", "there is no tile layer %q; %s", flag.Layer, Suggest(flag.Layer, names)))
		}
	}
	bounds := l.Map.Bounds
	for i, cell := range [2]*ColRow{flags.Start, flags.Finish} {
		if cell != nil && !image.Pt(cell.Col, cell.Row).In(bounds) {
			problems.Add(l.Problem([2]string{"--start", "--finish"}[i], "cell %v is outside the map; choose one from %d,%d to %d,%d",
				cell, bounds.Min.X, bounds.Min.Y, bounds.Max.X-1, bounds.Max.Y-1))
		}
	}
}

// LayerRole returns the role that a layer gives to its tiles that have none. A group passes its role to its layers.
func (l *Level) LayerRole(leaf tiled.Leaf) Role {
	for _, layer := range slices.Backward(append(slices.Clone(leaf.Groups), leaf.Layer)) {
		for _, given := range l.layerRoles {
			if Normal(given.Layer) == Normal(layer.Name) {
				return given.Role
			}
		}
		if role, ok := ParseRole(layer.Class); ok {
			return role
		}
	}
	return Scenery
}

// LayerRole is Level.LayerRole for a map that has not been made into a level.
func (g *Game) LayerRole(leaf tiled.Leaf) Role {
	return (&Level{layerRoles: slices.Concat(g.Flags.Layers, g.layerRoles)}).LayerRole(leaf)
}

// LayerShift returns a layer's offset to the nearest whole cells: how far from their own cells its tiles act.
func (l *Level) LayerShift(leaf tiled.Leaf) image.Point {
	cells := func(pixels float64, side int) int {
		return int(min(max(math.Round(pixels/float64(side)), -2*maxCell), 2*maxCell))
	}
	return image.Pt(cells(leaf.Offset.X, l.Map.TileWidth), cells(leaf.Offset.Y, l.Map.TileHeight))
}

// TileRole returns a tile's role on a layer that has the given one.
func TileRole(tile *tiled.Tile, layerRole Role) Role {
	role, _ := tileRole(tile, layerRole)
	return role
}

func tileRole(tile *tiled.Tile, layerRole Role) (role Role, own bool) {
	if role, ok := ParseRole(tile.Class); ok {
		return role, true
	}
	return layerRole, false
}

func (l *Level) readObjects(problems *Problems) {
	inherited := 0
	for _, leaf := range l.Map.Leaves() {
		for _, source := range leaf.Objects {
			if Normal(source.Class) == "" {
				continue
			}
			object := Object{ID: source.ID, Class: source.Class, Properties: l.Classes.objectProperties(source, leaf), Source: source}
			if inherited += countMembers(tiled.Properties(object.Properties)) - countMembers(source.Properties); inherited > maxInherited {
				problems.Add(l.Problem("", "its objects take more than the limit of %d properties from their classes; remove some members", maxInherited))
				return
			}
			var ok bool
			if object.Box, ok = l.objectBox(source, leaf.Offset); !ok {
				problems.Add(l.Problem(object.Place(), "it lies past the limit of %d cells from the origin; move it onto the map", maxCell))
				continue
			}
			l.Objects = append(l.Objects, object)
		}
	}
}

// objectBox returns the box around an object as Tiled shows it, rotation and all.
func (l *Level) objectBox(o *tiled.Object, offset tiled.Point) (box fix.Box, ok bool) {
	r := o.Rect()
	for i := range 4 {
		p := tiled.Point{X: r.X + float64(r.Width*float64(i&1)), Y: r.Y + float64(r.Height*float64(i>>1))}
		if o.Rotation != 0 {
			p = turned(o, tiled.Point{X: p.X - o.X, Y: p.Y - o.Y})
		}
		x, y := (p.X+offset.X)/float64(l.Map.TileWidth), (p.Y+offset.Y)/float64(l.Map.TileHeight)
		if !(math.Abs(x) <= maxCell && math.Abs(y) <= maxCell) {
			return box, false
		}
		var corner fix.Vec
		corner.X, _ = fix.FromFloat(x * TileUnits)
		corner.Y, _ = fix.FromFloat(y * TileUnits)
		if i == 0 {
			box = fix.Box{Min: corner, Max: corner}
		}
		box = box.Union(fix.Box{Min: corner, Max: corner})
	}
	return box, true
}
