package level

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/studio/viewport"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

var wireColours = []color.NRGBA{gfx.RGB(0xffe060), gfx.RGB(0xffa050), gfx.RGB(0xc8a0ff), gfx.RGB(0x80ffd8), gfx.RGB(0xffffff), gfx.RGB(0xb8f060)}

// drawWires draws an arrow from what sets each variable to what reads it. It returns the selected object, or the one
// at the cursor, if that uses a variable.
func (v *view) drawWires(pen gfx.Pen) (focus figure) {
	const mostWires = 200 // past which they would hide the level
	uses, figures := v.prover.report.uses, map[int]figure{}
	for _, use := range uses {
		if use.Room.Name == v.room.name {
			figures[use.Object.ID] = figure{}
		}
	}
	here := map[string][]rooms.Use{}
	for _, f := range v.pane.figuresOf(func(o *tiled.Object) bool { _, used := figures[o.ID]; return used }) {
		figures[f.ID] = f
	}
	for _, use := range uses {
		if use.Room.Name == v.room.name && figures[use.Object.ID].Object != nil {
			here[use.Variable] = append(here[use.Variable], use)
		}
	}
	for _, f := range figures {
		if f.Object != nil && len(v.toolbox.selection) == 1 && f.Object == v.toolbox.selection[0] {
			focus = f
		}
	}
	if pile := v.pane.pile(); focus.Object == nil && v.toolbox.tool == selectTool && len(pile) > 0 {
		focus = figures[pile[0].ID]
	}
	drawn := 0
	for i, name := range v.prover.report.variables {
		colour := wireColours[i%len(wireColours)]
		for _, setter := range here[name] {
			for _, reader := range here[name] {
				from, to := figures[setter.Object.ID], figures[reader.Object.ID]
				switch {
				case !setter.Sets || reader.Sets || from.Object == to.Object:
				case from.Object == focus.Object || to.Object == focus.Object:
					viewport.Arrow(pen, viewport.Middle(from.body).Add(image.Pt(0, 1)), viewport.Middle(to.body).Add(image.Pt(0, 1)), ui.Well)
					viewport.Arrow(pen, viewport.Middle(from.body), viewport.Middle(to.body), colour)
				case drawn < mostWires:
					drawn++
					viewport.Arrow(pen, viewport.Middle(from.body), viewport.Middle(to.body), color.NRGBA{colour.R, colour.G, colour.B, 170})
				}
			}
		}
	}
	return focus
}

// labelUses says under an object what it sets and reads, and where the other ends are.
func (v *view) labelUses(focus figure) {
	at := feetOf(focus.body).Add(image.Pt(0, 4))
	for _, use := range v.prover.report.uses {
		if use.Room.Name == v.room.name && use.Object.ID == focus.ID {
			v.pane.labels.Add(v.wordUse(use), at, captionStyle)
			at.Y += gfx.LineHeight
		}
	}
}

// wordUse says what an object does with a variable, and where in other rooms the opposite is done.
func (v *view) wordUse(use rooms.Use) string {
	verb, opposite, lack := "reads ", "set", "nothing sets it"
	if use.Sets {
		verb, opposite, lack = "sets ", "read", "nothing reads it"
	}
	var elsewhere []string
	matched := slices.ContainsFunc(v.room.game.Book.Variables, func(u sim.Use) bool { return u.Variable == use.Variable && u.Sets != use.Sets }) ||
		!use.Sets && slices.ContainsFunc(v.room.game.Variables, func(s content.StartValue) bool { return s.Name == use.Variable })
	for _, other := range v.prover.report.uses {
		if other.Variable != use.Variable || other.Sets == use.Sets {
			continue
		}
		if matched = true; other.Room != use.Room && !slices.Contains(elsewhere, other.Room.Name) {
			elsewhere = append(elsewhere, other.Room.Name)
		}
	}
	switch {
	case !matched:
		return verb + use.Variable + " (" + lack + ")"
	case elsewhere != nil:
		return ui.Shorten(verb+use.Variable+" ("+opposite+" in "+strings.Join(elsewhere, ", ")+")", 300)
	}
	return verb + use.Variable
}
