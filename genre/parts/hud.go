package parts

import (
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// HUDLayout is a genre's HUD, as it is until the table [hud] of game.toml changes it.
type HUDLayout struct {
	// Figures that share a place make a row, from its side of the screen inward.
	Figures []HUDFigure
	// Margin is from the sides of the screen, and from its top to the first row of text. The default is 8 by 7.
	Margin image.Point
	// Band is the height of a backing that the genre draws along the top. Text on it has no outline.
	Band int
}

// HUDFigure is one of a genre's own figures, and how it is shown. Its functions must not allocate.
type HUDFigure struct {
	// Name is its key in [hud]. Leaving out "score", or the figure of the genre's record, takes it off the menus too.
	Name  string
	Value func(w *sim.World) int
	// Max is what a fraction, a bar or a row of icons counts up to. It may be nil.
	Max func(w *sim.World) int
	// Shown is nil for a figure that every level has.
	Shown func(w *sim.World) bool
	// Colour is that of its text or its bar. It may be nil, or return the zero colour, for the usual one.
	Colour func(w *sim.World) color.NRGBA

	As Display
	At Place
	// Point, unless it is zero, is the top left of its text, in place of At.
	Point image.Point
	// Icon and Empty are animations of the sprite "hud", 9 units wide about their origins.
	Icon, Empty string
	Digits      int // at least

	// These three hold only while the game leaves the figure's look alone.

	// Slot, unless it is 0, is the width that it takes in its row, whatever it shows.
	Slot int
	// AlignRight ends a bare number at the right of its Slot.
	AlignRight bool
	// Draw draws it within its Slot in a way of the genre's own. The point is the top left of its text.
	Draw func(p gfx.Painter, at fix.Vec)
}

// Display is a way to show a number.
type Display uint8

// The displays.
const (
	AsNumber   Display = iota
	AsFraction         // 3/10
	AsIcons
	AsBar
	AsTime    // ticks, as 1:05.2
	AsSeconds // ticks, rounded up
	asLabel   // the icon and the label, with no number
	asItems
)

// Place is a corner of the screen, the middle of an edge, or its centre.
type Place uint8

// The places, across and then down.
const (
	TopLeft Place = iota
	Top
	TopRight
	Left
	Centre
	Right
	BottomLeft
	Bottom
	BottomRight
	atPoint // even if the point is zero
)

// HUD shows a genre's figures and a game's variables over the world. It never affects play.
//
// A genre calls [ReadHUD] and [HUD.Declare] in its Open, and [HUD.For] as it makes a level's rules. Rules that embed
// the result are a gfx.StatusDrawer.
type HUD struct {
	rows    []hudRow
	band    int
	leftOut []string
	uses    []sim.Use
	// placed is the variables that [hud] shows or leaves out by name, and which are therefore not among the items.
	placed []string

	items   []heldItem // of one level
	keyIcon hudIcon
}

// hudRow is the entries that share a place.
type hudRow struct {
	hudAnchor
	entries []hudEntry
}

// hudAnchor is the point that a row grows from, at the top of its text.
type hudAnchor struct {
	at    image.Point
	align gfx.Align
}

// hudEntry is a figure or a variable, as the game shows it.
type hudEntry struct {
	HUDFigure
	icon, empty hudIcon
	label       string
	row         int // from 0, at the edge
	barWidth    int
	// keyIcon draws the level's keys as its icon.
	keyIcon bool
}

// Declare tells a rulebook which variables the HUD reads, and what the game leaves out.
func (h *HUD) Declare(book *sim.Rulebook) {
	book.Variables = slices.Concat(book.Variables, sim.OnlyShown(h.uses))
	book.Style.LeftOut = slices.Concat(book.Style.LeftOut, h.leftOut)
}

// For returns the HUD of a level, which knows its keys and items.
func (h *HUD) For(stage *sim.Stage) *HUD {
	level := *h
	level.findItems(stage)
	return &level
}

// Shows reports whether the game has not left a figure out.
func (h *HUD) Shows(figure string) bool { return !slices.Contains(h.leftOut, figure) }

// UsesBand reports whether anything is placed on the layout's Band.
func (h *HUD) UsesBand() bool {
	return slices.ContainsFunc(h.rows, func(row hudRow) bool { return row.at.Y < h.band })
}

func (h *HUD) add(e hudEntry, anchor hudAnchor) {
	at := slices.IndexFunc(h.rows, func(row hudRow) bool { return row.hudAnchor == anchor })
	if at < 0 {
		at, h.rows = len(h.rows), append(h.rows, hudRow{hudAnchor: anchor})
	}
	h.rows[at].entries = append(h.rows[at].entries, e)
}

// anchorOf finds an entry's place in a view. Rows count downward, but upward from the bottom.
func (l HUDLayout) anchorOf(e *hudEntry, view image.Point) hudAnchor {
	down := e.row * rowStep
	if e.Point != (image.Point{}) || e.At == atPoint {
		return hudAnchor{at: e.Point.Add(image.Pt(0, down))}
	}
	xs := [...]int{l.Margin.X, view.X / 2, view.X - l.Margin.X}
	ys := [...]int{l.Margin.Y + down, (view.Y-gfx.CapHeight)/2 + down, view.Y - usualMargin.Y - gfx.CapHeight - down}
	return hudAnchor{image.Pt(xs[e.At%3], ys[e.At/3]), gfx.Align(e.At % 3)}
}

// hudIcon is an animation in a cell of its row. The zero hudIcon is none.
type hudIcon struct {
	animation *content.Animation
	standard  string      // or else the name of one in the sprite "hud"
	origin    image.Point // from the left of the cell and the top of the text
	width     int
	still     bool
}

func standardIcon(name string) hudIcon {
	if name == "" {
		return hudIcon{}
	}
	return hudIcon{standard: name, origin: image.Pt(4, 3), width: 9}
}

// iconOf centres an animation on the text, wherever its origin is.
func iconOf(animation *content.Animation) hudIcon {
	var bounds image.Rectangle
	for _, step := range animation.Steps {
		bounds = bounds.Union(image.Rectangle{Max: step.Picture.Size()}.Sub(step.Origin))
	}
	return hudIcon{animation: animation, origin: image.Pt(0, gfx.CapHeight/2-bounds.Dy()/2).Sub(bounds.Min), width: bounds.Dx()}
}
