package sprite

import (
	"errors"
	"fmt"
	"image"
	"image/color"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/ui"
)

const (
	swatchSide  = 11
	swatchesRow = 12
	maxSwatches = 256
)

// standardColours is a palette to start from: greys, and three tones of each of eight hues.
func standardColours() (colours []color.NRGBA) {
	for _, rgb := range []uint32{
		0x1f1633, 0x3c3a5a, 0x5f6688, 0x8f9bb8, 0x96204a, 0x6e3828, 0xa8501c, 0xb08a1e, 0x1f6b45, 0x16708a, 0x2e3d8f, 0x5a2a8a,
		0x000000, 0xcfd6e6, 0xeda574, 0xffd9ae, 0xe5394a, 0xb0642f, 0xf08424, 0xffc930, 0x3fae4c, 0x22b8ab, 0x3f6fd6, 0xa04fd0,
		0xffffff, 0xfffaf0, 0xff6fae, 0xffc2dc, 0xff8566, 0xe8a85c, 0xffb060, 0xfff07a, 0xa4e86a, 0x7af5d6, 0x5ab8f5, 0xd9a0ff,
	} {
		colours = append(colours, gfx.RGB(rgb))
	}
	return colours
}

func (e *Editor) drawColour(r image.Rectangle, c color.NRGBA) {
	pen := e.workspace.UI.Pen
	pen.Fill(r, checks[0])
	pen.Fill(image.Rectangle{Min: r.Min, Max: r.Min.Add(r.Size().Div(2))}, ui.Dim)
	pen.Fill(image.Rectangle{Min: r.Min.Add(r.Size().Div(2)), Max: r.Max}, ui.Dim)
	pen.Fill(r, c)
}

// runPalette cuts from the top of r the colour in use, the sprite's colours and the standard ones.
func (e *Editor) runPalette(r *image.Rectangle) {
	u, t := e.workspace.UI, &e.tools
	row := ui.Top(r, ui.Row)
	e.drawColour(ui.Left(&row, 22), t.colour)
	ui.Left(&row, ui.Padding)
	if u.Button(ui.Right(&row, 40), ui.Button{Label: "Mix…", Hint: "Mix a colour, or replace this one in every frame"}) {
		e.mix()
	}
	ui.Right(&row, ui.Padding)
	u.Field(row, ui.Field{Name: "Colour", Value: colourText(t.colour), Hint: "The colour to draw with, as #rrggbb or #rrggbbaa", Set: func(text string) error {
		colour, ok := parseColour(text)
		if !ok {
			return errors.New("that is not a colour; type #rrggbb or #rrggbbaa")
		}
		e.useColour(colour)
		return nil
	}})
	for i, colours := range [][]color.NRGBA{append([]color.NRGBA{{}}, e.colours...), standardColours()} {
		ui.Top(r, ui.Padding)
		name := []string{"This sprite's colour", "The standard colour"}[i]
		u.Scroll(name, ui.Top(r, 3*swatchSide), (len(colours)+swatchesRow-1)/swatchesRow*swatchSide, func(whole image.Rectangle) {
			for n, c := range colours {
				cell, hint := cellOf(n, swatchesRow, image.Pt(swatchSide, swatchSide)).Add(whole.Min), name+" "+colourText(c)
				if c.A == 0 {
					hint = "Clear, for erasing with any tool"
				}
				if u.Spot("colour "+colourText(c), cell, hint) {
					e.useColour(c)
				}
				if e.drawColour(image.Rectangle{Min: cell.Min, Max: cell.Max.Sub(image.Pt(1, 1))}, c); c == t.colour {
					u.Pen.Outline(cell.Inset(1), ui.Well)
					u.Pen.Outline(cell, ui.Ink)
				}
			}
		})
	}
}

// useColour also takes up the pencil, unless the tool has a use for a colour.
func (e *Editor) useColour(c color.NRGBA) {
	if e.tools.colour = c; e.tools.tool == eraserTool || e.tools.tool >= pickTool {
		e.tools.tool = pencilTool
	}
}

func (e *Editor) mix() {
	u, was := e.workspace.UI, e.tools.colour
	mixed := was
	u.Ask(ui.Dialog{
		Title: "Mix a colour", Text: "Replace puts it in place of the old colour in every frame.", Height: 4 * ui.FormRowHeight,
		Body: func(r image.Rectangle) {
			sample := ui.Right(&r, 50)
			e.drawColour(ui.Top(&sample, sample.Dy()/2), was)
			e.drawColour(sample, mixed)
			for i, channel := range []*uint8{&mixed.R, &mixed.G, &mixed.B, &mixed.A} {
				name := []string{"Red", "Green", "Blue", "Opacity"}[i]
				value, _ := u.Slider(u.FormRow(&r, name), ui.Slider{Name: name, Hint: "Drag, or turn the wheel", Text: fmt.Sprint(*channel), Value: int(*channel), High: 255})
				*channel = uint8(value)
			}
		},
		Choices: []ui.Choice{{Label: "Use", Run: func() { e.useColour(mixed) }}, {Label: "Replace", Run: func() {
			if e.do(func(s *sprite) error { s.recolour(was, mixed); return nil }) {
				e.useColour(mixed)
			}
		}}, {Label: "Cancel"}},
	})
}
