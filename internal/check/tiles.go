package check

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/tiled"
)

// propertiesOf lists the names of the properties of some roles, after some others.
func propertiesOf(roles content.Roles, names ...string) []string {
	for i := range roles {
		for _, property := range roles[i].Properties() {
			if !slices.Contains(names, property.Name) {
				names = append(names, property.Name)
			}
		}
	}
	return names
}

// tilesAndLayers looks for classes and properties that do nothing. A map with no game may be another engine's, whose
// words are its own, so there only what looks like a slip counts.
func (c *checker) tilesAndLayers(room *content.Room) {
	for _, leaf := range room.Map.Leaves() {
		for _, layer := range append(slices.Clone(leaf.Groups), leaf.Layer) {
			c.layer(room, layer)
		}
		role, seen := room.LayerRole(leaf), map[tiled.GID]bool{0: true}
		var last tiled.GID
		for _, gid := range leaf.Cells {
			if gid = gid.Unflipped(); gid != last && !seen[gid] {
				seen[gid] = true
				c.paintedTile(room.Map.Tile(gid), role)
			}
			last = gid
		}
	}
}

func (c *checker) layer(room *content.Room, layer *tiled.Layer) {
	place := content.LayerPlace(layer)
	isRole := c.game.IsRole(layer.Class)
	_, near := content.Nearest(layer.Class, c.game.Roles.Names())
	switch holdsTiles := layer.Kind == tiled.TileLayer || layer.Kind == tiled.GroupLayer; {
	case isRole || content.Normal(layer.Class) == "" || content.Normal(layer.Class) == "drifting" || room.Classes.OfLayer(layer) != nil:
	case room.LDtk != nil: // the class is the name of an IntGrid's value, which may serve only its rules
	case holdsTiles && (near || !c.game.Bare):
		c.add(room.Warning(place, "class %q is not a role, so it does nothing; %s", layer.Class, content.Suggest(layer.Class, c.game.Roles.Names())))
	}
	for _, fault := range c.unknownProperties(layer.Properties, propertiesOf(c.game.Roles, "drift-x", "drift-y")) {
		c.add(room.Warning(place, "%s", fault))
	}
}

func (c *checker) paintedTile(tile *tiled.Tile, layerRole *content.Role) {
	warn := func(format string, args ...any) {
		c.add(content.Problem{
			Warning: true, File: c.game.Folder.Name(tile.Tileset.File),
			Place: fmt.Sprintf("tile %d of tileset %q", tile.ID, tile.Tileset.Name), Message: fmt.Sprintf(format, args...),
		})
	}
	role, roleName := c.game.TileRole(tile, layerRole), content.Scenery
	if role != nil {
		roleName = role.Name
	}
	isRole := c.game.IsRole(tile.Class)
	_, near := content.Nearest(tile.Class, c.game.Roles.Names())
	switch class := content.Normal(tile.Class); {
	case isRole || class == "":
	case c.game.Kind(class) != nil:
		warn("class %q is an actor's, so painting the tile makes no actor; place it in an object layer", tile.Class)
		return
	case near && role == nil: // loading the level has told of that slip
	case near || !c.game.Bare:
		warn("class %q is not a role, so the tile is %s; %s", tile.Class, roleName, content.Suggest(tile.Class, c.game.Roles.Names()))
	}
	if role != nil && role.Properties() != nil {
		known := propertiesOf(content.Roles{*role}, c.game.RoleProperties()...)
		if kind := c.game.Kind(role.Name); kind != nil { // the tile hands its properties on to objects
			for _, property := range kind.Properties() {
				known = append(known, property.Name)
			}
		}
		for _, fault := range c.unknownProperties(tile.Properties, known) {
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
