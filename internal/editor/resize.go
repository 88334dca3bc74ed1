package editor

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/tiled"
)

// askSize asks for the map's new size, and for the side or corner to which what is there keeps.
func (e *Editor) askSize() {
	const square = 15
	u, m := &e.ui, e.doc.Map
	typed, anchor := [2]string{strconv.Itoa(m.Width), strconv.Itoa(m.Height)}, image.Pt(0, 2)
	field := func(i int) ui.Field {
		return ui.Field{Name: [2]string{"Columns", "Rows"}[i], Value: typed[i], Set: func(text string) error { typed[i] = text; return nil }}
	}
	body := func(r image.Rectangle) {
		corner := ui.Right(&r, 3*square+60).Min
		for i := range 9 {
			at := image.Pt(i%3, i/3)
			button := ui.Button{Name: fmt.Sprint("anchor ", at.X, at.Y), On: at == anchor, Hint: "Keep the level against this side or corner"}
			if u.Button(image.Rect(0, 0, square-1, square-1).Add(corner).Add(at.Mul(square)), button) {
				anchor = at
			}
		}
		ui.Top(&r, square/2)
		u.Field(e.formRow(&r, "columns"), field(0))
		u.Field(e.formRow(&r, "rows"), field(1))
	}
	resize := func() {
		var size [2]int
		for i, text := range typed {
			n, err := strconv.ParseUint(strings.TrimSpace(text), 10, 15)
			if err != nil {
				e.complain("The map was not resized", fmt.Errorf("%q is not a size; give a whole number of tiles, up to 4096", text))
				return
			}
			size[i] = int(n)
		}
		corner := image.Pt((m.Width-size[0])*anchor.X/2, (m.Height-size[1])*anchor.Y/2)
		if !e.complain("The map was not resized", e.doc.Resize(image.Rect(0, 0, size[0], size[1]).Add(corner), e.plays)) {
			e.camera.origin = e.camera.origin.Add(corner.Mul(e.camera.zoom))
		}
	}
	u.Focus(field(0))
	e.ask(dialog{
		title: "Resize the map", text: "The blue square is where the level stays. Tiles that fall outside are dropped.",
		height: 3 * square, body: body, choices: []choice{{"Resize", resize}, {"Cancel", nil}},
	})
}

// plays reports whether a layer holds an actor or a tile with a role.
func (e *Editor) plays(leaf tiled.Leaf) bool {
	role := e.game.LayerRole(leaf)
	return slices.ContainsFunc(leaf.Objects, func(o *tiled.Object) bool { return e.kindOf(o) != nil }) ||
		slices.ContainsFunc(leaf.Cells, func(gid tiled.GID) bool {
			return gid != 0 && e.game.Roles.OfTile(e.doc.Map.Tile(gid), role) != nil
		})
}
