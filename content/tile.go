package content

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/tiled"
)

const defaultGemValue = 100

var prizeItems = []string{"gem", "mushroom", "heart"}

// CheckTileset lists what is wrong with the classes and properties of a tileset that was read from the folder.
func (f Folder) CheckTileset(set *tiled.Tileset) (problems Problems) {
	for _, tile := range set.Tiles {
		f.readTile(tile, Scenery, &problems)
	}
	return problems
}

// readTile returns what a tile does on a layer, without its shape, or nil for scenery. Its faults are put in its
// tileset's file, where they are cured for every map at once.
func (f Folder) readTile(tile *tiled.Tile, layerRole Role, problems *Problems) *RoleTile {
	report := func(warning bool, format string, args ...any) {
		place := fmt.Sprintf("tile %d of tileset %q", tile.ID, tile.Tileset.Name)
		problems.Add(Problem{Warning: warning, File: f.Name(tile.Tileset.File), Place: place, Message: fmt.Sprintf(format, args...)})
	}
	role, own := tileRole(tile, layerRole)
	if role == Scenery {
		if nearest, ok := Nearest(tile.Class, RoleNames()); ok && !own {
			report(true, "class %q is not a role, so the tile is scenery; did you mean %q?", tile.Class, nearest)
		}
		return nil
	}
	made, properties := &RoleTile{Role: role}, Properties(tile.Properties)
	if role == Gem || role == Prize {
		made.Value = defaultGemValue
		if value, ok := properties.Get("value"); ok {
			if made.Value, ok = value.Int(); !ok || made.Value < 0 || made.Value > 1_000_000 {
				report(false, "\"value\" is %q; it must be a whole number from 0 to 1000000", value.Value)
			}
		}
	}
	if role == Prize {
		if made.Item = Normal(properties.Text("item", "gem")); !slices.Contains(prizeItems, made.Item) {
			report(false, "\"item\" cannot be %q; %s", made.Item, Suggest(made.Item, prizeItems))
		}
	}
	return made
}
