package content

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/tiled"
)

// MapFlags supplies what a map made for another engine lacks.
type MapFlags struct {
	Layers []LayerRole
	Start  *ColRow // the cell on whose bottom the player's feet start
	Finish *ColRow // the cell that is the goal
}

// LayerRole gives a role to the tiles of a layer that have none of their own. Its text form is NAME=ROLE.
type LayerRole struct{ Layer, Role string }

// String returns NAME=ROLE.
func (l LayerRole) String() string { return l.Layer + "=" + l.Role }

// UnmarshalText reads NAME=ROLE. Whether there is such a role is known only when a game opens.
func (l *LayerRole) UnmarshalText(text []byte) error {
	cut := strings.LastIndex(string(text), "=")
	if cut < 0 {
		return fmt.Errorf("%q has no role; write NAME=ROLE, such as Ground=solid", text)
	}
	*l = LayerRole{string(text[:cut]), Normal(string(text[cut+1:]))}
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

func (f MapFlags) checkRoles(roles Roles) error {
	for _, flag := range f.Layers {
		if _, known := roles.parse(flag.Role); !known {
			return Problem{Place: "--layer", Message: fmt.Sprintf("unknown role %q; %s", flag.Role, Suggest(flag.Role, roles.Names()))}
		}
	}
	return nil
}

// CheckFlags says which of the flags do not fit a level's first room.
func (r *Room) CheckFlags(flags MapFlags) error {
	if r.Map == nil {
		return nil
	}
	var problems Problems
	var names []string
	for _, leaf := range r.Map.Leaves() {
		for _, layer := range append(slices.Clone(leaf.Groups), leaf.Layer) {
			if leaf.Kind == tiled.TileLayer && !slices.Contains(names, layer.Name) {
				names = append(names, layer.Name)
			}
		}
	}
	for _, flag := range flags.Layers {
		if !slices.ContainsFunc(names, func(name string) bool { return SameName(name, flag.Layer) }) {
			problems.Add(r.Problem("--layer", "there is no tile layer %q; %s", flag.Layer, Suggest(flag.Layer, names)))
		}
	}
	bounds := r.Map.Bounds
	for i, cell := range [2]*ColRow{flags.Start, flags.Finish} {
		if cell != nil && !image.Pt(cell.Col, cell.Row).In(bounds) {
			problems.Add(r.Problem([2]string{"--start", "--finish"}[i], "cell %v is outside the map; choose one from %d,%d to %d,%d",
				cell, bounds.Min.X, bounds.Min.Y, bounds.Max.X-1, bounds.Max.Y-1))
		}
	}
	return problems.Err()
}
