package content

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/tiled"
)

// Naming gives a map's own names the meaning that the flags and game.toml say they have.
type Naming struct {
	roles Roles
	kinds map[string]Properties // the classes of actors
	// In each of these the first that matches wins.
	layers  []LayerRole
	tiles   []TileRole
	classes []ClassAlias

	tileLayers []string // the names of one map's tile layers
}

// readNaming takes the flags, and then the tables of game.toml that say the same things.
func (g *Game) readNaming(top *Value) {
	flags := g.Flags
	g.Naming = Naming{g.Roles, g.declared, slices.Clone(flags.Layers), slices.Clone(flags.Tiles), slices.Clone(flags.Classes), nil}
	role := func(v *Value) string {
		if _, known := g.Roles.parse(v.Text(Scenery)); known {
			return Normal(v.Text(Scenery))
		}
		return v.Choice(Scenery, g.Roles.Names()...)
	}
	for _, v := range top.Get("layers").Fields() {
		g.layers = append(g.layers, LayerRole{v.Key, role(v)})
	}
	for _, v := range top.Get("tiles").Fields() {
		g.tiles = append(g.tiles, TileRole{v.Key, role(v)})
	}
	for _, v := range top.Get("classes").Fields() {
		g.classes = append(g.classes, ClassAlias{v.Key, Normal(v.Text(Scenery))})
	}
}

// alias returns our class for one of theirs.
func (n Naming) alias(theirs string) (ours string, ok bool) {
	for _, given := range n.classes {
		if SameName(given.Theirs, theirs) && strings.TrimSpace(theirs) != "" {
			return given.Ours, true
		}
	}
	return theirs, false
}

// roleOfClass is Roles.parse for a class that may be theirs.
func (n Naming) roleOfClass(class string) (role *Role, known bool) {
	ours, _ := n.alias(class)
	return n.roles.parse(ours)
}

func (n Naming) isKind(class string) bool {
	_, declared := n.kinds[Normal(class)]
	return declared
}

// LayerRole returns the role that a layer gives to its tiles and shapes that have none, or nil. A group passes its role
// to its tile layers, or to its object layers if it holds no tile layer. Likewise, a name that a tile layer has does
// not stand for an object layer.
func (n Naming) LayerRole(leaf tiled.Leaf) *Role {
	for _, layer := range slices.Backward(append(slices.Clone(leaf.Groups), leaf.Layer)) {
		if leaf.Kind == tiled.ObjectLayer && holdsTiles(layer) {
			return nil
		}
		for _, given := range n.layers {
			if SameName(given.Layer, layer.Name) && (leaf.Kind != tiled.ObjectLayer || !slices.Contains(n.tileLayers, Normal(layer.Name))) {
				return n.roles.Named(given.Role)
			}
		}
		if role, ok := n.roleOfClass(layer.Class); ok {
			return role
		}
		if ours, aliased := n.alias(layer.Name); aliased {
			if role, ok := n.roles.parse(ours); ok {
				return role
			}
		}
	}
	return nil
}

// forMap returns the naming of one map.
func (n Naming) forMap(m *tiled.Map) Naming {
	for _, leaf := range m.Leaves() {
		if leaf.Kind == tiled.TileLayer {
			n.tileLayers = append(n.tileLayers, Normal(leaf.Name))
		}
	}
	return n
}

func holdsTiles(layer *tiled.Layer) bool {
	return layer.Kind == tiled.TileLayer || slices.ContainsFunc(layer.Layers, holdsTiles)
}

// TileRole returns a tile's role on a layer that has the given one. Either is nil for scenery.
func (n Naming) TileRole(tile *tiled.Tile, layerRole *Role) *Role {
	if role, own := n.ownRole(tile.Class, tile.Properties); own {
		return role
	}
	return layerRole
}

// ownRole returns the role that a class gives, or else a property.
func (n Naming) ownRole(class string, properties tiled.Properties) (role *Role, own bool) {
	if role, own = n.roleOfClass(class); own {
		return role, true
	}
	for _, given := range n.tiles {
		if p, ok := Properties(properties).Get(Normal(given.Property)); ok && isSet(p) {
			return n.roles.Named(given.Role), true
		}
	}
	return nil, false
}

// isSet reports whether a property is other than false, 0 or empty, whatever its type.
func isSet(p tiled.Property) bool {
	number, isNumber := p.Float()
	return p.Type == tiled.TypeClass || p.Members != nil || Normal(p.Value) != "" && Normal(p.Value) != "false" && (!isNumber || number != 0)
}

// ClassOf returns an object's class as the game knows it. An alias of its name, or else of its layer's, serves for an
// object whose own class means nothing here. So does a role that is also an actor's class, such as a gem.
func (n Naming) ClassOf(o *tiled.Object, leaf tiled.Leaf) string {
	class, aliased := n.alias(o.Class)
	if _, isRole := n.roles.parse(class); aliased || isRole || n.isKind(class) {
		return class
	}
	if ours, ok := n.alias(o.Name); ok {
		return ours
	}
	role, own := n.ownRole("", o.Properties)
	if !own {
		for _, layer := range slices.Backward(append(slices.Clone(leaf.Groups), leaf.Layer)) {
			if ours, ok := n.alias(layer.Name); ok && n.isKind(ours) {
				return ours
			}
		}
		role = n.LayerRole(leaf)
	}
	if role != nil && n.isKind(role.Name) && o.Shape != tiled.ShapeText {
		return role.Name
	}
	return class
}

// shapeRole returns the role of an object of a class, and whether that is its own and not its layer's.
// It returns nil and true for one that is said to be scenery.
func (n Naming) shapeRole(o *tiled.Object, class string, layerRole *Role) (role *Role, own bool) {
	if n.isKind(class) || !hasShape(o) && !SameName(class, Scenery) {
		return nil, false
	}
	if role, own = n.roles.parse(class); !own {
		role, own = n.ownRole("", o.Properties)
	}
	if own {
		return role, true
	}
	return layerRole, false
}

// UnknownClass returns the cause and the cure if a name is neither an actor's class nor a role, and otherwise "".
func (n Naming) UnknownClass(name string) string {
	if _, isRole := n.roles.parse(name); isRole || n.isKind(name) {
		return ""
	}
	known := slices.DeleteFunc(slices.Sorted(maps.Keys(n.kinds)), func(kind string) bool { return kind == MapClass })
	return fmt.Sprintf("unknown class or role %q; %s", name, Suggest(name, append(known, n.roles.Names()...)))
}

// IsRole reports whether a class is a role or scenery, by itself or by an alias.
func (n Naming) IsRole(class string) bool {
	_, known := n.roleOfClass(class)
	return known
}

// RoleProperties lists the properties that give tiles a role, in Normal form.
func (n Naming) RoleProperties() (names []string) {
	for _, given := range n.tiles {
		names = append(names, Normal(given.Property))
	}
	return names
}
