package gfx

import (
	"image"
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// The colours of outlines.
const (
	solidColour  = 0x40e0ff
	ledgeColour  = 0xffe040
	harmColour   = 0xff3040
	safeColour   = 0x50ff70
	asleepColour = 0xb0b0b0
)

// Shapes draws the collision shapes of a grid's tiles, coloured by their roles.
func (p Painter) Shapes(grid *content.Grid, roles content.Roles) {
	seen := p.Seen()
	for row := content.CellOf(seen.Min.Y); row <= content.CellOf(seen.Max.Y); row++ {
		for col := content.CellOf(seen.Min.X); col <= content.CellOf(seen.Max.X); col++ {
			tiles := grid.Stack(grid.At(col, row)).Tiles
			here := grid.At(col, row) & content.CellFull
			buried := [2]bool{here&grid.At(col, row-1) != 0, here&grid.At(col, row+1) != 0}
			for i := range tiles {
				p.outlineShape(&tiles[i].Shape, content.CellBox(col, row).Min, roleColour(roles.Named(tiles[i].Role)), buried)
			}
		}
	}
}

func (p Painter) drawOutlines() {
	w := p.World
	p.Shapes(&w.Grid, w.Room.Roles)
	for a := range w.Sleepers() {
		p.outlineActor(a, RGB(asleepColour))
	}
	for a := range w.Actors() {
		p.outlineActor(a, dangerColour(a.Harmful))
	}
}

func roleColour(role *content.Role) color.NRGBA {
	switch {
	case role.Collision == content.BlocksAll:
		return RGB(solidColour)
	case role.Collision == content.BlocksAbove || role.Top != "":
		return RGB(ledgeColour)
	}
	return dangerColour(role.Harmful)
}

func dangerColour(harmful bool) color.NRGBA {
	if harmful {
		return RGB(harmColour)
	}
	return RGB(safeColour)
}

// outlineShape shades each stretch of like columns, and marks its top and bottom unless they are buried.
func (p Painter) outlineShape(shape *content.Shape, corner fix.Vec, colour color.NRGBA, buried [2]bool) {
	shade := colour
	shade.A = 64
	for start, end := 0, 0; start < content.TileUnits; start = end {
		top, bottom := shape.Top[start], shape.Bottom[start]
		for end < content.TileUnits && shape.Top[end] == top && shape.Bottom[end] == bottom {
			end++
		}
		if top >= bottom {
			continue
		}
		area := p.Rect(fix.Box{Min: fix.Vec{X: fix.Int(start), Y: top}, Max: fix.Vec{X: fix.Int(end), Y: bottom}}.Add(corner))
		upper, lower := area, area
		upper.Max.Y, lower.Min.Y = area.Min.Y+1, area.Max.Y-1
		p.Pen.Fill(area, shade)
		for i, edge := range [2]image.Rectangle{upper, lower} {
			if !buried[i] {
				p.Pen.Fill(edge, colour)
			}
		}
	}
}

func (p Painter) outlineActor(a *sim.Actor, colour color.NRGBA) {
	pen := p.Shifted(a.Z).Pen
	pen.Outline(p.Rect(a.Box()), colour)
	for _, hitbox := range p.World.Hitboxes(a) {
		pen.Outline(p.Rect(p.World.Place(a, hitbox)), dangerColour(!p.World.Kind(a).SafeHitboxes))
	}
}

// Hitbox outlines a box that an actor works out for itself, if the renderer is showing hitboxes.
func (p Painter) Hitbox(box fix.Box) {
	if p.renderer.Outlines {
		p.at(orderOutlines, 0).Outline(box, dangerColour(false))
	}
}
