package content

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/tiled"
)

// CheckTileset lists what is wrong with the classes and properties of a tileset that was read from the folder.
func (f Folder) CheckTileset(set *tiled.Tileset, roles Roles) (problems Problems) {
	for _, tile := range set.Tiles {
		if role := f.roleOf(tile, Naming{roles: roles}, nil, &problems); role != nil {
			// Only the project knows the word for an enum that is saved as a number.
			plain := slices.DeleteFunc(slices.Clone(tile.Properties), func(p tiled.Property) bool { return p.CustomType != "" && p.Type == tiled.TypeInt })
			role.read(Properties(plain), func(_, fault string) { problems.Add(f.tileProblem(tile, fault)) })
		}
	}
	return problems
}

// tileProblem puts a fault in its tileset's file, where it is cured for every map at once.
func (f Folder) tileProblem(tile *tiled.Tile, fault string) Problem {
	return Problem{File: f.Name(tile.Tileset.File), Place: tilePlace(tile), Message: fault}
}

// roleOf is Naming.TileRole, with a warning of a class that is nearly a role.
func (f Folder) roleOf(tile *tiled.Tile, n Naming, layerRole *Role, problems *Problems) *Role {
	role := n.TileRole(tile, layerRole)
	if _, own := n.ownRole(tile.Class, tile.Properties); role != nil || own {
		return role
	}
	if nearest, ok := Nearest(tile.Class, n.roles.Names()); ok {
		warning := f.tileProblem(tile, fmt.Sprintf("class %q is not a role, so the tile is scenery; did you mean %q?", tile.Class, nearest))
		warning.Warning = true
		problems.Add(warning)
	}
	return nil
}

// LayerPlace names a layer in a message.
func LayerPlace(layer *tiled.Layer) string { return fmt.Sprintf("layer %q", layer.Name) }

func tilePlace(tile *tiled.Tile) string {
	return fmt.Sprintf("tile %d of tileset %q", tile.ID, tile.Tileset.Name)
}

// SpentTile returns the tile that shows in place of one on a layer once its role has been removed, or nil. layerRole is
// that of LayerRole. The error is a Problem that names no file.
func (r *Room) SpentTile(tile *tiled.Tile, leaf tiled.Leaf, layerRole *Role) (*tiled.Tile, error) {
	properties, place := Properties(tile.Properties), ""
	role := r.TileRole(tile, layerRole)
	if _, own := properties.Get(spentProperty); !own && role != nil && role.Leaves != "" {
		properties, place = r.Classes.tileProperties(tile, leaf, role), LayerPlace(leaf.Layer)+", "
	}
	p, given := properties.Get(spentProperty)
	if !given {
		return nil, nil
	}
	if id, ok := p.Int(); ok && tile.Tileset.Tile(id) != nil {
		return tile.Tileset.Tile(id), nil
	}
	return nil, Problem{Place: place + tilePlace(tile), Message: fmt.Sprintf("property %q is %q; make it the ID of a tile in the same tileset", p.Name, p.Value)}
}
