package content

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// Scenery is the name of the role that does nothing, even on a layer that has a role.
const Scenery = "scenery"

// Role is something that tiles can do. A genre declares its own, and its rules look for them by name.
type Role struct {
	Name      string // in Normal form; a tile has the role if this is its class
	Help      string // what it does, in a few words, for editors
	Collision Collision
	// Harmful says that touching it hurts, for outlines and for the prover.
	Harmful bool
	// Removable lets a world take it from a cell. Leaves names the role of what is then left in its shape, if anything.
	Removable bool
	Leaves    string
	// Returns says that a removed tile is only away for a while: no checkpoint keeps that. The rules put it back.
	Returns bool
	// Whole makes a tile that covers several cells act as one thing, as a Removable one always does.
	Whole bool
	// Top names the role of a square that is added to the topmost cell of each column of these.
	Top string
	// Number and Choice are the properties that its tiles have, if their names are not "".
	Number TileNumber
	Choice TileChoice
	// Unlisted leaves it out of what editors offer.
	Unlisted bool
}

// Collision is how a role stops bodies.
type Collision uint8

// The collisions.
const (
	Passable    Collision = iota
	BlocksAbove           // it carries what comes down on it
	BlocksAll
)

// TileNumber is a property of tiles that is a number.
type TileNumber struct {
	Name               string
	Default, Low, High int
	// Fraction makes those three, and the tile's Number, count in steps of a fix.Num.
	Fraction bool
	// Sideways says that it points to the right, so that a tile which is flipped horizontally has its negative.
	Sideways bool
}

// TileChoice is a property of tiles that is one of a few words. The first is the default.
type TileChoice struct {
	Name    string
	Choices []string
	// Turns says that the choices are "left", "right", "up" and "down", and follow a tile that is flipped or rotated.
	Turns bool
	// Cosmetic says that it changes only what is seen or heard, so that it is no part of a level's content hash.
	Cosmetic bool
}

// flippedWay returns a direction as a tile's flips leave it.
func flippedWay(direction string, gid tiled.GID) string {
	ways := []string{"left", "right", "up", "down"}
	way := slices.Index(ways, direction)
	if way < 0 {
		return direction
	}
	if gid&tiled.FlipDiagonal != 0 {
		way ^= 2
	}
	if way < 2 && gid&tiled.FlipHorizontal != 0 || way >= 2 && gid&tiled.FlipVertical != 0 {
		way ^= 1
	}
	return ways[way]
}

// spentProperty is the ID of the tile to show in place of one that has been removed and has left something.
const spentProperty = "spent"

// Properties lists those that the role's tiles have, with their defaults. A "spent" of 0 is among them, since Tiled
// has no number that means none.
func (r *Role) Properties() (properties Properties) {
	if n := r.Number; n.Name != "" && n.Fraction {
		properties = append(properties, tiled.Property{Name: n.Name, Type: tiled.TypeFloat, Value: asTyped(fix.Num(n.Default))})
	} else if n.Name != "" {
		properties = append(properties, tiled.Property{Name: n.Name, Type: tiled.TypeInt, Value: strconv.Itoa(n.Default)})
	}
	if r.Leaves != "" {
		properties = append(properties, tiled.Property{Name: spentProperty, Type: tiled.TypeInt, Value: "0"})
	}
	if r.Choice.Name != "" {
		properties = append(properties, tiled.Property{Name: r.Choice.Name, Type: tiled.TypeString, Value: r.Choice.Choices[0]})
	}
	return properties
}

// read returns a tile of the role, without its shape.
func (r *Role) read(properties Properties, report func(property, fault string)) RoleTile {
	tile := RoleTile{Role: r.Name, Number: r.Number.Default}
	if property, given := properties.Get(r.Number.Name); given && r.Number.Name != "" {
		if fault := r.Number.read(property, &tile.Number); fault != "" {
			report(r.Number.Name, fmt.Sprintf("%q is %q; it must be %s", r.Number.Name, property.Value, fault))
		}
	}
	if choice := r.Choice; choice.Name != "" {
		if tile.Choice = Normal(properties.Text(choice.Name, choice.Choices[0])); !slices.Contains(choice.Choices, tile.Choice) {
			report(choice.Name, fmt.Sprintf("%q cannot be %q; %s", choice.Name, tile.Choice, Suggest(tile.Choice, choice.Choices)))
		}
	}
	return tile
}

func (n TileNumber) read(property tiled.Property, into *int) (wanted string) {
	value, ok := property.Int()
	wanted = fmt.Sprintf("a whole number from %d to %d", n.Low, n.High)
	if n.Fraction {
		float, isNumber := property.Float()
		fixed, fits := fix.FromFloat(float)
		value, ok = int(fixed), isNumber && fits
		wanted = fmt.Sprintf("a number from %s to %s", asTyped(fix.Num(n.Low)), asTyped(fix.Num(n.High)))
	}
	if !ok || value < n.Low || value > n.High {
		return wanted
	}
	*into = value
	return ""
}

// Roles is the roles of one genre.
type Roles []Role

// Named returns the role with a name, in any form that Normal makes the same, or nil. It allocates nothing.
func (rs Roles) Named(name string) *Role {
	for i := range rs {
		if SameName(rs[i].Name, name) {
			return &rs[i]
		}
	}
	return nil
}

// Names lists the roles that are offered, and then Scenery.
func (rs Roles) Names() (names []string) {
	for _, role := range rs {
		if !role.Unlisted {
			names = append(names, role.Name)
		}
	}
	return append(names, Scenery)
}

// parse returns the role of a class, which is nil for Scenery, and reports whether the class is either.
func (rs Roles) parse(class string) (role *Role, known bool) {
	role = rs.Named(class)
	return role, role != nil || SameName(class, Scenery)
}

// check finds the slips that a Go program can make in declaring roles.
func (rs Roles) check() error {
	for i := range rs {
		role := &rs[i]
		leaves := rs.Named(role.Leaves)
		switch {
		case role.Name == "" || role.Name != Normal(role.Name) || role.Name == Scenery || rs.Named(role.Name) != role:
			return fmt.Errorf("role %q: give it a name of its own, in lower case with dashes", role.Name)
		case role.Leaves != "" && (leaves == nil || leaves.Removable):
			return fmt.Errorf("role %q leaves %q; name a role of the genre that is not Removable", role.Name, role.Leaves)
		case role.Top != "" && rs.Named(role.Top) == nil:
			return fmt.Errorf("role %q has %q on top; name a role of the genre", role.Name, role.Top)
		case role.Choice.Name != "" && len(role.Choice.Choices) == 0:
			return fmt.Errorf("role %q has no Choices for %q; list some", role.Name, role.Choice.Name)
		}
	}
	return nil
}
