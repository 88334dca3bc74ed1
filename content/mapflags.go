package content

import (
	"fmt"
	"image"
	"strconv"
	"strings"
)

// MapFlags supplies what a map made for another engine lacks.
type MapFlags struct {
	Layers  []LayerRole
	Tiles   []TileRole
	Classes []ClassAlias
	Start   *ColRow // the cell on whose bottom the player's feet start
	Finish  *ColRow // the cell that is the goal
}

// LayerRole gives a role to the tiles and shapes of a layer that have none of their own. Its text form is NAME=ROLE.
type LayerRole struct{ Layer, Role string }

// String returns NAME=ROLE.
func (l LayerRole) String() string { return l.Layer + "=" + l.Role }

// UnmarshalText reads NAME=ROLE. Whether there is such a role is known only when a game opens.
func (l *LayerRole) UnmarshalText(text []byte) (err error) {
	l.Layer, l.Role, err = cutPair(text, "role; write NAME=ROLE, such as Ground=solid")
	return err
}

// TileRole gives a role to the tiles that have a property. Its text form is PROPERTY=ROLE.
type TileRole struct{ Property, Role string }

// String returns PROPERTY=ROLE.
func (t TileRole) String() string { return t.Property + "=" + t.Role }

// UnmarshalText reads PROPERTY=ROLE.
func (t *TileRole) UnmarshalText(text []byte) (err error) {
	t.Property, t.Role, err = cutPair(text, "role; write PROPERTY=ROLE, such as collides=solid")
	return err
}

// ClassAlias makes another engine's name for objects or a layer stand for a class or a role. Its text form is
// THEIRS=OURS.
type ClassAlias struct{ Theirs, Ours string }

// String returns THEIRS=OURS.
func (c ClassAlias) String() string { return c.Theirs + "=" + c.Ours }

// UnmarshalText reads THEIRS=OURS.
func (c *ClassAlias) UnmarshalText(text []byte) (err error) {
	c.Theirs, c.Ours, err = cutPair(text, "class; write THEIRS=OURS, such as player_spawn=hero")
	return err
}

// cutPair parts a name as it is written from the Normal one after the last "=".
func cutPair(text []byte, lack string) (theirs, ours string, err error) {
	cut := strings.LastIndex(string(text), "=")
	if cut < 0 {
		return "", "", fmt.Errorf("%q has no %s", text, lack)
	}
	return string(text[:cut]), Normal(string(text[cut+1:])), nil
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

func (f MapFlags) checkRoles(roles Roles) error {
	var problems Problems
	check := func(flag, role string) {
		if _, known := roles.parse(role); !known {
			problems.Add(Problem{Place: flag, Message: fmt.Sprintf("unknown role %q; %s", role, Suggest(role, roles.Names()))})
		}
	}
	for _, flag := range f.Layers {
		check("--layer", flag.Role)
	}
	for _, flag := range f.Tiles {
		check("--tiles", flag.Role)
	}
	return problems.Err()
}

// Check says which of the flags do not fit a level's rooms. Some of the problems may be only warnings.
func (f MapFlags) Check(rooms []*Room) (problems Problems) {
	r := rooms[0]
	if r.Map == nil {
		return nil
	}
	var names MapNames
	if f.Layers != nil || f.Tiles != nil || f.Classes != nil {
		names.Add(rooms...)
	}
	for _, flag := range f.Layers {
		if fault := names.LacksLayer(flag.Layer); fault != "" {
			problems.Add(r.Problem("--layer", "there is no %s", fault))
		}
	}
	// Another level of the game may have what these two name.
	for _, flag := range f.Tiles {
		if fault := names.LacksProperty(flag.Property); fault != "" {
			problems.Add(r.Warning("--tiles", "there is no %s", fault))
		}
	}
	for _, flag := range f.Classes {
		if fault := r.UnknownClass(flag.Ours); fault != "" {
			problems.Add(r.Problem("--class", "%s", fault))
		} else if fault := names.LacksClass(flag.Theirs); fault != "" {
			problems.Add(r.Warning("--class", "there is no %s", fault))
		}
	}
	bounds := r.Map.Bounds
	for i, cell := range [2]*ColRow{f.Start, f.Finish} {
		if cell != nil && !image.Pt(cell.Col, cell.Row).In(bounds) {
			problems.Add(r.Problem([2]string{"--start", "--finish"}[i], "cell %v is outside the map; choose one from %d,%d to %d,%d",
				cell, bounds.Min.X, bounds.Min.Y, bounds.Max.X-1, bounds.Max.Y-1))
		}
	}
	return problems
}
