package check

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/tiled"
)

var (
	giftProperties  = []string{"value", "item", "spent"}
	layerProperties = slices.Concat(giftProperties, []string{"drift-x", "drift-y"})
)

// tilesAndLayers looks for classes and properties that do nothing. A map with no game may be another engine's, whose
// words are its own, so there only what looks like a slip counts.
func (c *checker) tilesAndLayers(level *content.Level) {
	for _, leaf := range level.Map.Leaves() {
		for _, layer := range append(slices.Clone(leaf.Groups), leaf.Layer) {
			c.layer(level, layer)
		}
		role, seen := level.LayerRole(leaf), map[tiled.GID]bool{0: true}
		var last tiled.GID
		for _, gid := range leaf.Cells {
			if gid = gid.Unflipped(); gid != last && !seen[gid] {
				seen[gid] = true
				c.paintedTile(level.Map.Tile(gid), role)
			}
			last = gid
		}
	}
}

func (c *checker) layer(level *content.Level, layer *tiled.Layer) {
	place := fmt.Sprintf("layer %q", layer.Name)
	_, isRole := content.ParseRole(layer.Class)
	_, near := content.Nearest(layer.Class, content.RoleNames())
	switch holdsTiles := layer.Kind == tiled.TileLayer || layer.Kind == tiled.GroupLayer; {
	case isRole || content.Normal(layer.Class) == "" || content.Normal(layer.Class) == "drifting" || level.Classes.OfLayer(layer) != nil:
	case holdsTiles && (near || !c.game.Bare):
		c.add(level.Warning(place, "class %q is not a role, so it does nothing; %s", layer.Class, content.Suggest(layer.Class, content.RoleNames())))
	}
	for _, fault := range c.unknownProperties(layer.Properties, layerProperties) {
		c.add(level.Warning(place, "%s", fault))
	}
}

func (c *checker) paintedTile(tile *tiled.Tile, layerRole content.Role) {
	warn := func(format string, args ...any) {
		c.add(content.Problem{
			Warning: true, File: c.game.Folder.Name(tile.Tileset.File),
			Place: fmt.Sprintf("tile %d of tileset %q", tile.ID, tile.Tileset.Name), Message: fmt.Sprintf(format, args...),
		})
	}
	role := content.TileRole(tile, layerRole)
	_, isRole := content.ParseRole(tile.Class)
	_, near := content.Nearest(tile.Class, content.RoleNames())
	switch class := content.Normal(tile.Class); {
	case isRole || class == "" || near && role == content.Scenery: // loading the level has told of that slip
	case c.game.Kind(class) != nil:
		warn("class %q is an actor's, so painting the tile makes no actor; place it in an object layer", tile.Class)
		return
	case near || !c.game.Bare:
		warn("class %q is not a role, so the tile is %s; %s", tile.Class, role, content.Suggest(tile.Class, content.RoleNames()))
	}
	if role&(content.Gem|content.Prize) != 0 {
		for _, fault := range c.unknownProperties(tile.Properties, append(slices.Clone(giftProperties), "awake")) {
			warn("%s", fault)
		}
	}
}

func (c *checker) unknownProperties(properties tiled.Properties, known []string) (faults []string) {
	for _, property := range properties {
		_, near := content.Nearest(property.Name, known)
		if !slices.Contains(known, content.Normal(property.Name)) && (near || !c.game.Bare) {
			faults = append(faults, fmt.Sprintf("unknown property %q, so it does nothing; %s", property.Name, content.Suggest(property.Name, known)))
		}
	}
	return faults
}
