package tiles

import (
	"cmp"
	"fmt"
	"image"
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/studio/roles"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// rolePage paints roles on tiles, and sets the properties that go with them.
type rolePage struct {
	*tileset
	role string // on the brush; "" only selects
}

func (*rolePage) button() ui.Button {
	return ui.Button{Label: "Roles", Hint: "What each tile does to the player"}
}

func (p *rolePage) mark(tile *tiled.Tile, r image.Rectangle) {
	role := p.game.TileRole(tile, nil)
	if c := roles.Colour(role); role != nil && role.Name == p.role {
		p.UI.Pen.Fill(r, color.NRGBA{c.R, c.G, c.B, 70})
	}
	roles.Mark(p.UI, r, role)
	p.markSelected(tile, r)
}

func (p *rolePage) use(at pointer) {
	what := "Click to see its properties, or choose a role to paint."
	if p.role != "" {
		what = "Click or drag to make it " + p.role + "; the right button takes a role away."
	}
	p.UI.Hint = fmt.Sprintf("Tile %d: %s. %s", at.tile.ID, roles.Name(p.game.TileRole(at.tile, nil)), what)
	if at.give {
		p.selected = at.tile.ID
	}
	switch {
	case at.give && p.role != "" && !content.SameName(at.tile.Class, p.role):
		p.change(func(f *mapedit.Tileset) { f.SetClass(at.tile.ID, p.role) })
	case at.take && at.tile.Class != "":
		p.change(func(f *mapedit.Tileset) { f.SetClass(at.tile.ID, "") })
	}
}

func (p *rolePage) draw(r image.Rectangle) {
	const columns, mostRows = 2, 10
	u, names := p.UI, append([]string{""}, p.game.Roles.Names()...)
	rows := (len(names) + columns - 1) / columns
	list := ui.Top(&r, min(rows, mostRows)*ui.Row)
	u.Plate(list, ui.Well)
	u.Scroll("roles", list, rows*ui.Row, func(all image.Rectangle) {
		for i, name := range names {
			place := image.Rect(0, 0, all.Dx()/columns, ui.Row).Add(all.Min).Add(image.Pt(i%columns*all.Dx()/columns, i/columns*ui.Row))
			role, hint := p.game.Role(name), "Nothing, even on a layer that has a role"
			if role != nil {
				hint = role.Help
			} else if name == "" {
				hint = "Click a tile to see its properties, and change nothing"
			}
			if u.Button(place, ui.Button{Name: "role " + name, On: name == p.role, Flat: true, Hint: hint}) {
				p.role = name
			}
			sign := ui.Left(&place, ui.Row)
			if roles.Mark(u, sign.Inset(3), role); name == "" {
				u.Icon(sign, "select", ui.Ink)
			}
			u.Label(place, cmp.Or(name, "only select"), ui.Ink, gfx.Left)
		}
	})
	tile := p.Tile(p.selected)
	if tile == nil {
		return
	}
	role := p.game.TileRole(tile, nil)
	if u.Heading(&r, fmt.Sprintf("Tile %d: %s", tile.ID, roles.Name(role))); role != nil {
		u.Paragraph(&r, role.Help, ui.Dim)
	}
	for _, property := range sim.RoleProperties(role) {
		p.propertyRow(u.FormRow(&r, property.Name), tile, property)
	}
}

func (p *rolePage) propertyRow(r image.Rectangle, tile *tiled.Tile, property sim.Property) {
	own, name := content.Properties(tile.Properties).Text(property.Name, ""), "property "+property.Name
	set := func(value string) error {
		return p.edit(func(f *mapedit.Tileset) {
			f.SetProperty(tile.ID, tiled.Property{Name: property.Name, Type: property.Type, Value: value})
		})
	}
	if property.Choices == nil {
		hint := property.Name + ": a number; leave it empty for the default"
		p.UI.Field(r, ui.Field{Name: name, Value: cmp.Or(own, property.Default), Default: own == "", Hint: hint, Set: set})
		return
	}
	var choices []ui.Choice
	for _, value := range property.Choices {
		choices = append(choices, ui.Choice{Label: value, Run: func() { p.UI.Report(set(value)) }})
	}
	p.UI.DropDown(r, name, cmp.Or(own, property.Default), property.Name+": one of a list", choices)
}
