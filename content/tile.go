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
		if made := f.readTile(tile, Scenery, &problems); made != nil {
			// Only the project knows the word for an enum that is saved as a number.
			plain := slices.DeleteFunc(slices.Clone(tile.Properties), func(p tiled.Property) bool { return p.CustomType != "" && p.Type == tiled.TypeInt })
			made.readGift(Properties(plain), func(_, fault string) { problems.Add(f.tileProblem(tile, fault)) })
		}
	}
	return problems
}

// tileProblem puts a fault in its tileset's file, where it is cured for every map at once.
func (f Folder) tileProblem(tile *tiled.Tile, fault string) Problem {
	return Problem{File: f.Name(tile.Tileset.File), Place: tilePlace(tile), Message: fault}
}

// readTile returns a tile with only its role on a layer, or nil for scenery.
func (f Folder) readTile(tile *tiled.Tile, layerRole Role, problems *Problems) *RoleTile {
	role, own := tileRole(tile, layerRole)
	if role != Scenery {
		return &RoleTile{Role: role}
	}
	if nearest, ok := Nearest(tile.Class, RoleNames()); ok && !own {
		warning := f.tileProblem(tile, fmt.Sprintf("class %q is not a role, so the tile is scenery; did you mean %q?", tile.Class, nearest))
		warning.Warning = true
		problems.Add(warning)
	}
	return nil
}

// readGift reads what a gem or a prize gives.
func (t *RoleTile) readGift(properties Properties, report func(property, fault string)) {
	if t.Role == Gem || t.Role == Prize {
		t.Value = defaultGemValue
		if value, ok := properties.Get("value"); ok {
			if t.Value, ok = value.Int(); !ok || t.Value < 0 || t.Value > 1_000_000 {
				report("value", fmt.Sprintf("\"value\" is %q; it must be a whole number from 0 to 1000000", value.Value))
			}
		}
	}
	if t.Role == Prize {
		if t.Item = Normal(properties.Text("item", "gem")); !slices.Contains(prizeItems, t.Item) {
			report("item", fmt.Sprintf("\"item\" cannot be %q; %s", t.Item, Suggest(t.Item, prizeItems)))
		}
	}
}
