package content

import (
	"errors"
	"image"
	"math"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/internal/pixels"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/tiled"
)

// Maps lists the names of all the game's maps: Tiled's, sorted, and then the levels of each LDtk project in its own
// order. Which of them are levels is for the rules to say.
func (g *Game) Maps() []string {
	names := make([]string, len(g.maps))
	for i, m := range g.maps {
		names[i] = m.name
	}
	return names
}

// MapPath returns the path of a map, or of its LDtk project, relative to the game's folder.
func (g *Game) MapPath(name string) (string, error) {
	for _, m := range g.maps {
		if m.name == norm.NFC.String(name) {
			return m.relative, nil
		}
	}
	return "", Problem{File: g.Folder.Label, Message: "there is no level \"" + name + "\"; " + Suggest(name, g.Maps())}
}

// MapNamed returns the map that an exit means, however loosely that writes it: as a name, a file or a path.
func (g *Game) MapNamed(written string) (name string, ok bool) {
	written = norm.NFC.String(path.Base(strings.ReplaceAll(strings.TrimSpace(written), `\`, "/")))
	stem, _ := Maps.Cut(written)
	for _, m := range g.maps {
		if m.name == written || m.name == stem {
			return m.name, true
		}
		if !ok && SameName(m.name, stem) {
			name, ok = m.name, true
		}
	}
	return name, ok
}

func (g *Game) readLevels(order *Value) {
	g.maps = slices.CompactFunc(g.Folder.list(Maps.Folder, Maps.Endings...), func(a, b entry) bool { return a.name == b.name })
	for _, project := range g.Folder.list(LDtkProjects.Folder, LDtkProjects.Endings...) {
		order.document.problems.Add(g.addLDtk(project))
	}
	if !order.Present() {
		return
	}
	g.Listed = []string{}
	for _, item := range order.Items() {
		switch name := norm.NFC.String(item.Text("")); {
		case !item.IsText():
		case !slices.Contains(g.Maps(), name):
			item.Errorf("there is no map %q in the folder \"levels\"; %s", name, Suggest(name, g.Maps()))
		case slices.Contains(g.Listed, name):
			item.Errorf("level %q is listed twice; remove one", name)
		default:
			g.Listed = append(g.Listed, name)
		}
	}
	if len(order.Items()) == 0 && len(g.maps) > 0 {
		order.Errorf("\"levels\" is empty, so the game has no levels; list some maps, or remove the key")
	}
}

// worldPlace is where a world file puts a map.
type worldPlace struct {
	world string // as the user would write it
	tiled.WorldMap
}

// readWorlds reads the world files beside the maps and beside game.toml.
func (g *Game) readWorlds() (problems Problems) {
	nameOf := map[string]string{}
	for _, m := range g.maps {
		nameOf[norm.NFC.String(path.Join(g.Folder.Dir, m.relative))] = m.name
	}
	for _, file := range slices.Concat(g.Folder.list(Worlds.Folder, Worlds.Endings...), g.Folder.list(".", Worlds.Endings...)) {
		fsPath := path.Join(g.Folder.Dir, file.relative)
		maps, err := tiled.LoadWorld(g.Folder.FS, fsPath)
		if fault, ok := errors.AsType[*tiled.Error](err); ok {
			problems.Add(g.Folder.MapProblem(fault))
		}
		world := g.Folder.Name(fsPath)
		for _, m := range maps {
			warn := func(message string) {
				problems.Add(Problem{Warning: true, File: world, Place: g.Folder.Name(m.File), Message: message})
			}
			name, ours := nameOf[norm.NFC.String(m.File)]
			switch earlier, placed := g.placements[name]; {
			case !ours:
				warn("this is no map in the folder \"levels\", so no room joins it; correct its name, or remove it from the world")
			case placed && earlier.WorldMap != m:
				warn("the map has a place in " + earlier.world + " already, and that is used; remove one of the two")
			case !placed:
				g.placements[name] = worldPlace{world, m}
			}
		}
	}
	return problems
}

// MapsOfWorld lists the maps that a room's World holds.
func (g *Game) MapsOfWorld(world string) []string {
	if world == "" {
		return nil
	}
	return slices.DeleteFunc(g.Maps(), func(name string) bool { return g.placements[name].world != world })
}

func (r *Room) takePlace(p worldPlace, problems *Problems) {
	col, row := p.X/float64(r.Map.TileWidth), p.Y/float64(r.Map.TileHeight)
	r.World, r.Origin = p.world, image.Pt(pixels.Round(col), pixels.Round(row))
	if col != math.Trunc(col) || row != math.Trunc(row) {
		warning := r.Warning("", "the map lies between tiles, so it joins its neighbours at the nearest whole tile; move it onto the grid")
		if r.LDtk == nil {
			warning.File, warning.Place = p.world, r.File
		}
		problems.Add(warning)
	}
}

// CellsInWorld returns the cells that the room covers in its World.
func (r *Room) CellsInWorld() image.Rectangle {
	return image.Rect(0, 0, r.Grid.Cols, r.Grid.Rows).Add(image.Pt(r.Grid.Col, r.Grid.Row)).Add(r.Origin)
}

// Touches reports whether two rooms meet in a world, if only at a corner.
func (r *Room) Touches(other *Room) bool { return !r.margin(other).Empty() }

// SharesEdge reports whether two rooms meet in a world along more than a corner.
func (r *Room) SharesEdge(other *Room) bool {
	a, b := r.CellsInWorld(), other.CellsInWorld()
	return r.Touches(other) && (a.Min.X < b.Max.X && b.Min.X < a.Max.X || a.Min.Y < b.Max.Y && b.Min.Y < a.Max.Y)
}

func (r *Room) margin(other *Room) image.Rectangle {
	if r.World == "" || r.World != other.World {
		return image.Rectangle{}
	}
	return r.CellsInWorld().Inset(-1).Intersect(other.CellsInWorld())
}
