// Package chart draws what a search found over its level: the route, the ground that was and was not reached, and
// the things that were never touched. The marks differ in shape as well as colour.
package chart

import (
	"fmt"
	"image"
	"image/color"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

var (
	green  = gfx.RGB(0x3ce88c)
	red    = gfx.RGB(0xff4058)
	orange = gfx.RGB(0xffa830)
	white  = gfx.RGB(0xffffff)
	ink    = gfx.RGB(0x14141f)
)

// Colour returns the colour that stands for a verdict.
func Colour(verdict prove.Verdict) color.NRGBA {
	switch verdict {
	case prove.Beatable:
		return green
	case prove.Unbeatable:
		return red
	}
	return orange
}

// Detail says what a verdict rests on: the time of the win, or the reason and the closest approach.
func Detail(result prove.Result) string {
	if result.Verdict == prove.Beatable {
		return fmt.Sprintf("best found %.2f s (%d ticks)", float64(result.Ticks)/sim.TicksPerSecond, result.Ticks)
	}
	if cell, ok := Closest(result); ok {
		return fmt.Sprintf("%s; closest approach: cell %v on tick %d", result.Reason, cell, len(result.Route))
	}
	return result.Reason
}

// Closest returns the cell of the closest approach, if the result is not a win and has one.
func Closest(result prove.Result) (cell content.ColRow, ok bool) {
	if result.Verdict == prove.Beatable || len(result.Route) == 0 {
		return cell, false
	}
	end := result.Route[len(result.Route)-1]
	return content.ColRow{Col: content.CellOf(end.X), Row: content.CellOf(end.Y)}, true
}

// DrawRoute draws the way that the player went. If that is not a win, its end is marked.
func DrawRoute(p gfx.Painter, result prove.Result) {
	if len(result.Route) == 0 {
		return
	}
	seen := p.Seen().Grow(content.TileSide)
	for _, stroke := range [...]struct {
		colour color.NRGBA
		down   int
	}{{ink, 2}, {white, 0}, {white, 1}} {
		for i, to := range result.Route[1:] {
			if from := result.Route[i]; from != to && (seen.Contains(from) || seen.Contains(to)) {
				shift := image.Pt(stroke.down, stroke.down)
				p.Pen.Line(p.Point(from).Add(shift), p.Point(to).Add(shift), stroke.colour)
			}
		}
	}
	p.Pen.Disc(p.Point(result.Route[0]), 3, white)
	if result.Verdict != prove.Beatable {
		markStop(p.Pen, p.Point(result.Route[len(result.Route)-1]))
	}
}

// DrawTargets marks the goal and the things to collect.
func DrawTargets(p gfx.Painter, result prove.Result) {
	for _, target := range result.Targets {
		box := p.Rect(target.Box).Inset(-2)
		switch {
		case target.Touched:
			markTouched(p.Pen, box)
		case target.OutOfReach:
			markOutOfReach(p.Pen, box)
		default:
			markUntouched(p.Pen, box)
		}
	}
}

func markStop(pen gfx.Pen, at image.Point) {
	pen.Disc(at, 8, ink)
	pen.Disc(at, 7, white)
	pen.Disc(at, 5, red)
	pen.Fill(image.Rect(-3, -1, 4, 2).Add(at), white)
}

func markTouched(pen gfx.Pen, box image.Rectangle) { pen.Outline(box.Inset(2), green) }

func markUntouched(pen gfx.Pen, box image.Rectangle) {
	frame(pen, box, orange)
	pen.Text("?", image.Pt(box.Max.X-2, box.Min.Y-3), gfx.TextStyle{Colour: orange, Outline: ink})
}

func markOutOfReach(pen gfx.Pen, box image.Rectangle) {
	frame(pen, box, red)
	for shift := range 2 {
		pen.Line(image.Pt(box.Min.X+shift, box.Min.Y), image.Pt(box.Max.X-2+shift, box.Max.Y-1), red)
		pen.Line(image.Pt(box.Min.X+shift, box.Max.Y-1), image.Pt(box.Max.X-2+shift, box.Min.Y), red)
	}
}

func frame(pen gfx.Pen, box image.Rectangle, colour color.NRGBA) {
	pen.Outline(box.Inset(-1), ink)
	pen.Outline(box, colour)
	pen.Outline(box.Inset(1), colour)
}

// markGround draws a stretch of ground: a solid line if it was reached, and a dashed one if not.
func markGround(pen gfx.Pen, from, to image.Point, reached bool) {
	colour := green
	if !reached {
		colour, to = red, from.Add(to.Sub(from).Mul(5).Div(8))
	}
	for down := -1; down <= 1; down++ {
		pen.Line(from.Add(image.Pt(0, down)), to.Add(image.Pt(0, down)), colour)
	}
}

// DrawGround marks all that can be stood on, by whether the search stood there. It marks nothing if the player never
// stood at all: there was no survey, or the genre has no ground.
func DrawGround(p gfx.Painter, result prove.Result) {
	if len(result.Ground) == 0 {
		return
	}
	grid, seen := &p.World.Stage.Level.Grid, p.Seen()
	stood := indexFeet(result.Ground)
	for row := max(content.CellOf(seen.Min.Y), grid.Row); row <= min(content.CellOf(seen.Max.Y), grid.Row+grid.Rows-1); row++ {
		for col := max(content.CellOf(seen.Min.X), grid.Col); col <= min(content.CellOf(seen.Max.X), grid.Col+grid.Cols-1); col++ {
			for half := range 2 {
				if from, to, ok := surface(grid, col, row, half); ok {
					reached := stood.near(from.Add(to.Sub(from).Half()))
					// The top of a level's ceiling is only ground if the player gets there.
					if reached || row > grid.Row {
						markGround(p.Pen, p.Point(from), p.Point(to).Sub(image.Pt(1, 0)), reached)
					}
				}
			}
		}
	}
	for _, feet := range result.Ground {
		if seen.Contains(feet) && !overTiles(grid, feet) {
			p.Pen.Fill(image.Rect(-1, -1, 2, 2).Add(p.Point(feet)), green) // on a lift, say
		}
	}
}

func overTiles(grid *content.Grid, feet fix.Vec) bool {
	const reach = content.TileSide / 2
	row := content.CellOf(feet.Y)
	return (grid.At(content.CellOf(feet.X-reach), row)|grid.At(content.CellOf(feet.X+reach), row))&carries != 0
}
