package content

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Role is what a tile does. Roles are bits, so that one value can hold all those of a cell.
type Role uint16

// The roles. Scenery, the zero Role, does nothing.
const (
	Solid Role = 1 << iota
	OneWay
	Ladder
	Spike
	Lava
	Gem
	Brick
	Prize
	HeartBlock

	Scenery Role = 0
	// Blocking is the roles that stop a body from every side.
	Blocking = Solid | Brick | Prize | HeartBlock
	// Changing is the roles that a world can remove from a cell.
	Changing = Gem | Brick | Prize
)

var roleNames = [...]string{"solid", "one-way", "ladder", "spike", "lava", "gem", "brick", "prize", "heart-block"}

// RoleNames lists the names that ParseRole accepts.
func RoleNames() []string { return append(slices.Clone(roleNames[:]), "scenery") }

// ParseRole returns the role with the given name, in any form that Normal makes the same.
func ParseRole(name string) (Role, bool) {
	name = Normal(name)
	if at := slices.Index(roleNames[:], name); at >= 0 {
		return 1 << at, true
	}
	return Scenery, name == "scenery"
}

// String returns the names of the roles, joined by "+".
func (r Role) String() string {
	var names []string
	for i, name := range roleNames {
		if r&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	if names == nil {
		return "scenery"
	}
	return strings.Join(names, "+")
}

// MapFlags supplies what a map made for another engine lacks.
type MapFlags struct {
	Layers []LayerRole
	Start  *ColRow // the cell on whose bottom the player's feet start
	Finish *ColRow // the cell that is the goal
}

// LayerRole gives a role to the tiles of a layer that have none of their own. Its text form is NAME=ROLE.
type LayerRole struct {
	Layer string
	Role  Role
}

// String returns NAME=ROLE.
func (l LayerRole) String() string { return l.Layer + "=" + l.Role.String() }

// UnmarshalText reads NAME=ROLE.
func (l *LayerRole) UnmarshalText(text []byte) error {
	cut := strings.LastIndex(string(text), "=")
	if cut < 0 {
		return fmt.Errorf("%q has no role; write NAME=ROLE, such as Ground=solid", text)
	}
	name := string(text[cut+1:])
	role, ok := ParseRole(name)
	if !ok {
		return fmt.Errorf("unknown role %q; %s", name, Suggest(name, RoleNames()))
	}
	*l = LayerRole{string(text[:cut]), role}
	return nil
}

// ColRow is a cell, in Tiled's own tile coordinates. Its text form is COL,ROW.
type ColRow struct{ Col, Row int }

// String returns COL,ROW.
func (c ColRow) String() string { return fmt.Sprintf("%d,%d", c.Col, c.Row) }

// UnmarshalText reads COL,ROW.
func (c *ColRow) UnmarshalText(text []byte) error {
	before, after, _ := strings.Cut(string(text), ",")
	col, colErr := strconv.ParseInt(strings.TrimSpace(before), 10, 32)
	row, rowErr := strconv.ParseInt(strings.TrimSpace(after), 10, 32)
	if colErr != nil || rowErr != nil {
		return fmt.Errorf("%q is not a cell; write COL,ROW in whole tiles, such as 2,18", text)
	}
	*c = ColRow{int(col), int(row)}
	return nil
}
