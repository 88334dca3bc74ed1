package content

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/ldtk"
	"github.com/tickcade/tickcade/tiled"
)

// ldtkLevel is a map of the game that is a level of an LDtk project.
type ldtkLevel struct {
	*ldtk.Level
	project *ldtkProject
}

// ldtkProject is a project, with what the game knows its parts by.
type ldtkProject struct {
	*ldtk.Project
	names    map[*ldtk.Level]string
	ids      map[*ldtk.Entity]int
	paths    map[*ldtk.Field]int // the IDs of the objects that stand for entities' points
	tileSize int
}

// LDtkLevel returns the level of an LDtk project that a map's name stands for, or nil.
func (g *Game) LDtkLevel(name string) *ldtk.Level { return g.ldtkLevels[norm.NFC.String(name)].Level }

// addLDtk reads a project, and adds its levels to the game's maps in the project's order.
func (g *Game) addLDtk(file entry) (problems Problems) {
	loaded, err := ldtk.Load(g.Folder.FS, path.Join(g.Folder.Dir, file.relative))
	problemOf := func(fault *ldtk.Error, warning bool) Problem {
		return Problem{Warning: warning, File: g.Folder.Name(fault.File), Line: fault.Line, Place: fault.Place, Message: fault.Message}
	}
	if fault, ok := errors.AsType[*ldtk.Error](err); ok {
		return Problems{problemOf(fault, false)}
	}
	for _, fault := range loaded.Warnings {
		problems.Add(problemOf(fault, true))
	}
	project := &ldtkProject{loaded, map[*ldtk.Level]string{}, map[*ldtk.Entity]int{}, map[*ldtk.Field]int{}, ldtkTileSize(loaded)}
	taken, label := map[string]bool{}, g.Folder.Name(loaded.Files[0])
	for _, name := range g.Maps() {
		taken[name] = true
	}
	for _, world := range loaded.Worlds {
		for _, level := range world.Levels {
			names := []string{level.Name, world.Name + "." + level.Name, file.name + "." + world.Name + "." + level.Name}
			free := slices.IndexFunc(names, func(name string) bool { return name != "" && !taken[norm.NFC.String(name)] })
			if free < 0 {
				problems.Add(Problem{File: label, Message: fmt.Sprintf("several levels are named %q; rename them", level.Name)})
				return problems
			}
			name := norm.NFC.String(names[free])
			taken[name], project.names[level], g.ldtkLevels[name] = true, name, ldtkLevel{level, project}
			g.maps = append(g.maps, entry{name, file.relative})
			project.numberEntities(level)
			if world.Layout == ldtk.Free || world.Layout == ldtk.GridVania {
				place := worldPlace{label, tiled.WorldMap{X: float64(level.At.X), Y: float64(level.At.Y)}}
				if len(loaded.Worlds) > 1 || level.Depth != 0 { // levels join only at one depth
					place.world = fmt.Sprintf("%s (%s, depth %d)", label, world.Name, level.Depth)
				}
				g.placements[name] = place
			}
		}
	}
	if len(project.names) == 0 {
		problems.Add(Problem{File: label, Message: "the project has no levels; add one in LDtk"})
	}
	return problems
}

// ldtkTileSize returns the side of a tile in all of a project's rooms: the default grid size if a layer of tiles or
// values has it, or else that of the first IntGrid, or else of the first layer of tiles.
func ldtkTileSize(project *ldtk.Project) int {
	best, size := 0, max(project.GridSize, 1)
	for _, world := range project.Worlds {
		for _, level := range world.Levels {
			for _, layer := range slices.Backward(level.Layers) {
				rank := map[ldtk.LayerKind]int{ldtk.IntGrid: 2, ldtk.Tiles: 1, ldtk.AutoLayer: 1}[layer.Kind]
				if rank > 0 && layer.GridSize == project.GridSize {
					return layer.GridSize
				}
				if rank > best {
					best, size = rank, layer.GridSize
				}
			}
		}
	}
	return size
}

// numberEntities makes object IDs of IIDs, so that a saved game still knows its objects after the level is edited.
func (p *ldtkProject) numberEntities(level *ldtk.Level) {
	const most = 1 << 30
	used, last := map[int]bool{}, map[int]int{}
	idOf := func(name string) int {
		hash := int(KeyOf(name)%most) + 1
		id := cmp.Or(last[hash], hash)
		for used[id] {
			id = id%most + 1
		}
		used[id], last[hash] = true, id
		return id
	}
	for _, layer := range level.Layers {
		for _, entity := range layer.Entities {
			p.ids[entity] = idOf(entity.IID)
			for i, field := range entity.Fields {
				if field.Type == "Point" && len(field.Items) > 0 {
					p.paths[&entity.Fields[i]] = idOf(entity.IID + field.Name)
				}
			}
		}
	}
}

// properties turns the fields of a level, or of an entity in it, into properties. Those with no value are left out.
func (l ldtkLevel) properties(fields []ldtk.Field) (properties tiled.Properties) {
	for i, field := range fields {
		if len(field.Items) == 0 {
			continue
		}
		property := l.property(field.Type, field.Items[0])
		if id := l.project.paths[&fields[i]]; id != 0 {
			property = tiled.Property{Type: tiled.TypeObject, Value: fmt.Sprint(id)}
		} else if field.Array {
			property = tiled.Property{Type: tiled.TypeList}
			for _, item := range field.Items {
				property.Members = append(property.Members, l.property(field.Type, item))
			}
		}
		property.Name = field.Name
		// One reference says both where an exit leads and where in that room.
		if to := field.Items[0].Entity; to != nil && !field.Array && (SameName(field.Name, "at") || SameName(field.Name, "to")) {
			if property.Name = "at"; to.Level != l.Level {
				properties = append(properties, tiled.Property{Name: "to", Type: tiled.TypeString, Value: l.project.names[to.Level]})
			}
		}
		properties = append(properties, property)
	}
	return properties
}

func (l ldtkLevel) property(kind string, item ldtk.Item) tiled.Property {
	whole := func(name string, n int) tiled.Property {
		return tiled.Property{Name: name, Type: tiled.TypeInt, Value: fmt.Sprint(n)}
	}
	switch kind {
	case "Int":
		return tiled.Property{Type: tiled.TypeInt, Value: item.Text}
	case "Float":
		return tiled.Property{Type: tiled.TypeFloat, Value: item.Text}
	case "Bool":
		return tiled.Property{Type: tiled.TypeBool, Value: item.Text}
	case "Color":
		return tiled.Property{Type: tiled.TypeColour, Value: item.Text}
	case "FilePath":
		return tiled.Property{Type: tiled.TypeFile, Value: item.Text}
	case "Point":
		return tiled.Property{Type: tiled.TypeClass, Members: tiled.Properties{whole("x", item.Cell.X), whole("y", item.Cell.Y)}}
	case "EntityRef":
		return tiled.Property{Type: tiled.TypeObject, Value: fmt.Sprint(l.project.ids[item.Entity])}
	}
	return tiled.Property{Type: tiled.TypeString, Value: item.Text}
}
