package content

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/ldtk"
	"github.com/tickcade/tickcade/tiled"
)

// maxCell is the furthest that a cell may lie from the origin, so that distances fit in a fix.Num.
const maxCell = 16000

// Room is a map as the simulation sees it. A genre without maps may fill one in itself.
type Room struct {
	Name    string
	File    string      // as the user would write it
	Map     *tiled.Map  // nil for a room without one
	LDtk    *ldtk.Level // the level that Map was made of, if any
	Bounds  fix.Box
	Grid    Grid
	Objects []Object // those that have a class
	Roles   Roles
	Naming
	Properties Properties
	Classes    *Classes // whose defaults are in Properties, Objects and Grid already
	// TilePixels is how many pixels of the frame stand for 16 units.
	TilePixels int
	// World is the world file that holds the map, or "". Origin is where the map's cell (0, 0) lies among its cells.
	World  string
	Origin image.Point
	// Unknown names a class of its tiles that is no role, if the map is a game's. The game's Go code may make it one.
	Unknown  string
	Warnings Problems

	landmarks []Object // the objects that have no class, or are ground or scenery; others may refer to them
	edgeTops  []edgeTop
	actors    map[*tiled.Object]bool
	homes     map[*tiled.Object]cellRole // of the shapes that act as one thing
}

// Object is an object of a map, in units.
type Object struct {
	ID         int
	Name       string
	Class      string    // as written, or as an alias makes it
	Box        fix.Box   // empty for a point
	Points     []fix.Vec // of a polygon or a polyline
	Properties Properties
	Source     *tiled.Object // nil if no map holds it
	Role       *Role         // of ground that has the ConditionalClass

	place string // if its ID would mean nothing to its maker
}

// Place names the object in a message.
func (o *Object) Place() string {
	return cmp.Or(o.place, fmt.Sprintf("object %d (%s)", o.ID, Normal(cmp.Or(o.Class, o.Name))))
}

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

// Number returns a property of the map, which must be from low to high, or otherwise if there is none.
func (r *Room) Number(name string, otherwise, low, high fix.Num) (fix.Num, error) {
	property, ok := r.Properties.Get(name)
	if !ok {
		return otherwise, nil
	}
	if f, ok := property.Float(); ok {
		if n, ok := fix.FromFloat(f); ok && n >= low && n <= high {
			return n, nil
		}
	}
	return otherwise, r.Problem("map properties", "%q is %q; it must be a number from %s to %s", name, property.Value, asTyped(low), asTyped(high))
}

// Problem returns an error at a place in the room. Say the cause and the cure.
func (r *Room) Problem(place, format string, args ...any) Problem {
	if r.LDtk != nil {
		place = strings.TrimSuffix(fmt.Sprintf("level %q, %s", r.LDtk.Name, place), ", ")
	}
	return Problem{File: r.File, Place: place, Message: fmt.Sprintf(format, args...)}
}

// Warning is Problem for something that does not stop the level from being played.
func (r *Room) Warning(place, format string, args ...any) Problem {
	problem := r.Problem(place, format, args...)
	problem.Warning = true
	return problem
}

// BlankRoom returns a room with no map, of the size of the view.
func (g *Game) BlankRoom(name string) *Room {
	return &Room{
		Name: name, File: path.Join(g.Folder.Label, "game.toml"),
		Bounds:     fix.Box{Max: fix.V(g.View.X, g.View.Y)},
		Grid:       Grid{Stacks: make([]Stack, 1)},
		TilePixels: g.tilePixels(image.Pt(TileUnits, TileUnits)),
	}
}

// Room reads one of the game's maps. See RoomOf.
func (g *Game) Room(name string) (*Room, error) { return g.RoomLoader()(name) }

// RoomLoader returns a function like Room whose rooms share their tilesets and images. It is for one goroutine, and
// does not notice a file that changes.
func (g *Game) RoomLoader() func(name string) (*Room, error) {
	cache := tiled.NewCache(g.Folder.FS)
	return func(name string) (*Room, error) {
		relative, err := g.MapPath(name)
		if err != nil {
			return nil, err
		}
		var m *tiled.Map
		if level, ok := g.ldtkLevels[norm.NFC.String(name)]; ok {
			m, err = level.asMap(g.Folder.Name(level.File))
		} else {
			m, err = g.Folder.loadMap(cache, relative)
		}
		if err != nil {
			return nil, err
		}
		return g.RoomOf(name, m)
	}
}

// RoomOf makes a room of a map that has been read, which must not change afterwards.
// If the faults leave something to examine further, it returns the room along with the error.
func (g *Game) RoomOf(name string, m *tiled.Map) (*Room, error) {
	name = norm.NFC.String(name)
	r := &Room{Name: name, File: name, Map: m, LDtk: g.LDtkLevel(name), Roles: g.Roles, Naming: g.forMap(m)}
	if len(m.Files) > 0 {
		r.File = g.Folder.Name(m.Files[0])
	}
	shapes, err := r.traceShapes()
	if err != nil {
		return nil, err
	}
	if m = r.Map; m.Bounds.Empty() {
		return nil, r.Problem("", "the map has no tiles; paint some ground")
	}
	if !m.Bounds.In(image.Rect(-maxCell, -maxCell, maxCell, maxCell)) {
		return nil, r.Problem("", "tiles lie past the limit of %d cells from the origin; move them with Map > Offset Map", maxCell)
	}
	r.Bounds = CellBox(m.Bounds.Min.X, m.Bounds.Min.Y).Union(CellBox(m.Bounds.Max.X-1, m.Bounds.Max.Y-1))
	r.TilePixels = g.tilePixels(image.Pt(m.TileWidth, m.TileHeight))

	var problems Problems
	r.Classes, problems = g.ReadClasses(m)
	r.Properties = r.Classes.mapProperties(m)
	for _, fault := range m.Warnings {
		warning := g.Folder.MapProblem(fault)
		warning.Warning = true
		problems.Add(warning)
	}
	if problems.Err() != nil {
		return nil, problems // whatever else is wrong may only follow from these
	}
	if place, ok := g.placements[name]; ok {
		r.takePlace(place, &problems)
	}
	r.buildGrid(g, shapes, &problems)
	r.readObjects(&problems)
	if err := problems.Err(); err != nil {
		return r, err
	}
	r.Warnings = problems
	return r, nil
}

// LayerShift returns a layer's offset to the nearest whole cells: how far from their own cells its tiles act.
func (r *Room) LayerShift(leaf tiled.Leaf) image.Point {
	cells := func(pixels float64, side int) int {
		return int(min(max(math.Round(pixels/float64(side)), -2*maxCell), 2*maxCell))
	}
	return image.Pt(cells(leaf.Offset.X, r.Map.TileWidth), cells(leaf.Offset.Y, r.Map.TileHeight))
}

// IsScenery reports whether one of the map's objects is no actor, so that it is drawn as the map has it.
func (r *Room) IsScenery(o *tiled.Object) bool { return !r.actors[o] }

// HomeOf returns the role of a shape that acts as one thing, and the cell that it belongs to. For any other, the role is nil.
func (r *Room) HomeOf(o *tiled.Object) (role *Role, cell image.Point) {
	if home, ok := r.homes[o]; ok {
		return r.Roles.Named(home.role), r.Grid.CellAt(home.index)
	}
	return nil, cell
}

// objectOf returns an object of a class, without its box or its properties.
func (r *Room) objectOf(source *tiled.Object, class string) Object {
	object := Object{ID: source.ID, Name: source.Name, Class: class, Source: source}
	if r.LDtk != nil {
		object.place = fmt.Sprintf("entity %s at %.0f,%.0f", source.Class, source.X, source.Y)
	}
	return object
}

func (r *Room) readObjects(problems *Problems) {
	inherited := 0
	r.actors = map[*tiled.Object]bool{}
	for _, leaf := range r.Map.Leaves() {
		layerRole := r.LayerRole(leaf)
		for _, source := range leaf.Objects {
			class := r.ClassOf(source, leaf)
			if role, own := r.shapeRole(source, class, layerRole); role != nil || own || Normal(class) == "" {
				r.readLandmark(source, role, leaf.Offset, problems)
				continue
			}
			object := r.objectOf(source, class)
			object.Properties, r.actors[source] = r.Classes.objectProperties(source, class, leaf), r.isKind(class)
			if inherited += countMembers(tiled.Properties(object.Properties)) - countMembers(source.Properties); inherited > maxInherited {
				problems.Add(r.Problem("", "its objects take more than the limit of %d properties from their classes; remove some members", maxInherited))
				return
			}
			var ok bool
			if object.Box, ok = r.objectBox(source, leaf.Offset); !ok {
				problems.Add(r.Problem(object.Place(), "it lies past the limit of %d cells from the origin; move it onto the map", maxCell))
				continue
			}
			object.Points = r.objectPoints(source, leaf.Offset)
			r.Objects = append(r.Objects, object)
		}
	}
}

// objectBox returns the box around an object as Tiled shows it, rotation and all.
func (r *Room) objectBox(o *tiled.Object, offset tiled.Point) (box fix.Box, ok bool) {
	rect := o.Rect()
	for i := range 4 {
		p := tiled.Point{X: rect.X + float64(rect.Width*float64(i&1)), Y: rect.Y + float64(rect.Height*float64(i>>1))}
		if o.Rotation != 0 {
			p = turned(o, tiled.Point{X: p.X - o.X, Y: p.Y - o.Y})
		}
		corner, ok := r.inUnits(p, offset)
		if !ok {
			return box, false
		}
		if i == 0 {
			box = fix.Box{Min: corner, Max: corner}
		}
		box = box.Union(fix.Box{Min: corner, Max: corner})
	}
	return box, true
}

// objectPoints returns those of an object whose box is within the limits.
func (r *Room) objectPoints(o *tiled.Object, offset tiled.Point) (points []fix.Vec) {
	for _, p := range o.Points {
		point, _ := r.inUnits(turned(o, p), offset)
		points = append(points, point)
	}
	return points
}

func (r *Room) inUnits(p, offset tiled.Point) (at fix.Vec, ok bool) {
	x, y := (p.X+offset.X)/float64(r.Map.TileWidth), (p.Y+offset.Y)/float64(r.Map.TileHeight)
	if !(math.Abs(x) <= maxCell && math.Abs(y) <= maxCell) {
		return at, false
	}
	at.X, _ = fix.FromFloat(x * TileUnits)
	at.Y, _ = fix.FromFloat(y * TileUnits)
	return at, true
}
