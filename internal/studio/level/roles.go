package level

import (
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/ui"
)

func roleColour(role *content.Role) color.NRGBA {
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

// roleIcon goes by what a role does, so that a game's own roles have marks too.
func roleIcon(role *content.Role) string {
	switch {
	case role.Harmful:
		return "harmful"
	case isPlainWall(role):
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

func roleName(role *content.Role) string {
	if role == nil {
		return content.Scenery
	}
	return role.Name
}

// isPlainWall reports whether a role blocks from every side and does nothing else.
func isPlainWall(role *content.Role) bool {
	return role != nil && role.Collision == content.BlocksAll && !role.Harmful && !role.Removable && !role.Whole
}
