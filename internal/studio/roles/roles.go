// Package roles is how the studio shows the roles of tiles.
package roles

import (
	"image"
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/ui"
)

// Colour goes by what a role does. It takes nil for scenery.
func Colour(role *content.Role) color.NRGBA {
	switch {
	case role == nil:
		return ui.Ink
	case role.Harmful:
		return ui.Danger
	case role.Collision == content.BlocksAll:
		return gfx.RGB(0x40e0ff)
	case role.Removable:
		return gfx.RGB(0x50ff70)
	}
	return gfx.RGB(0xffe040)
}

// icon goes by what a role does, so that a game's own roles have marks too.
func icon(role *content.Role) string {
	switch {
	case role.Harmful:
		return "harmful"
	case IsPlainWall(role):
		return "wall"
	case role.Collision == content.BlocksAbove:
		return "ledge"
	case role.Top != "":
		return "climb"
	case role.Removable && role.Collision == content.Passable:
		return "pickup"
	case role.Removable && role.Leaves == "":
		return "breakable"
	}
	return "special"
}

// Name takes nil for scenery.
func Name(role *content.Role) string {
	if role == nil {
		return content.Scenery
	}
	return role.Name
}

// IsPlainWall reports whether a role blocks from every side and does nothing else.
func IsPlainWall(role *content.Role) bool {
	return role != nil && role.Collision == content.BlocksAll && !role.Harmful && !role.Removable && !role.Whole
}

// Wall returns the first role that is a plain wall, or nil.
func Wall(roles content.Roles) *content.Role {
	for i := range roles {
		if IsPlainWall(&roles[i]) {
			return &roles[i]
		}
	}
	return nil
}

// Mark draws a role's sign in the corner of a tile.
func Mark(u *ui.UI, tile image.Rectangle, role *content.Role) {
	if role == nil {
		return
	}
	// Most tiles with a role are plain solid, and a large mark on each would hide them all.
	mark := image.Rectangle{Min: tile.Max.Sub(image.Pt(7, 7)), Max: tile.Max}
	if IsPlainWall(role) {
		mark.Min = tile.Max.Sub(image.Pt(4, 4))
	}
	u.Pen.Fill(mark, ui.Well)
	u.Clipped(mark.Inset(1), func() { u.Icon(mark, icon(role), Colour(role)) })
}
