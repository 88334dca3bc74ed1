// Package chart puts what a search found into words, and draws it over its level: the route, the ground that was and
// was not reached, and the things that were never touched. The marks differ in shape as well as colour.
package chart

import (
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
	violet = gfx.RGB(0xb48cff)
	white  = gfx.RGB(0xffffff)
	ink    = gfx.RGB(0x14141f)
)

// Colour returns the colour that stands for a verdict.
func Colour(verdict prove.Verdict) color.NRGBA {
	switch verdict {
	case prove.Beatable, prove.Clear:
		return green
	case prove.Unbeatable, prove.Trapped:
		return red
	}
	return orange
}

// DrawRoute draws the way that the player went in a room, with a dot wherever they came in. If that is not a win, its
// end is marked.
func DrawRoute(p gfx.Painter, room *sim.Room, result prove.Result) {
	route := result.Route
	drawPath(p, room, route, white, 2)
	for i, spot := range route {
		if spot.Room == room && (i == 0 || leaps(route[i-1], spot)) {
			p.Pen.Disc(p.Point(spot.At), 3, white)
		}
		if spot.Room == room && i == len(route)-1 && result.Verdict != prove.Beatable {
			markStop(p.Pen, p.Point(spot.At))
		}
	}
}

// drawPath draws the part of a route that is in a room, with a shadow.
func drawPath(p gfx.Painter, room *sim.Room, route []prove.Spot, colour color.NRGBA, width int) {
	seen := p.Seen().Grow(content.TileSide)
	for down := width; down >= 0; down-- {
		for i := 1; i < len(route); i++ {
			from, to := route[i-1], route[i]
			if from.Room == room && from != to && !leaps(from, to) && (seen.Contains(from.At) || seen.Contains(to.At)) {
				shift, stroke := image.Pt(down, down), colour
				if down == width {
					stroke = ink
				}
				p.Pen.Line(p.Point(from.At).Add(shift), p.Point(to.At).Add(shift), stroke)
				p.Pen.Line(p.Point(from.At).Add(image.Pt(0, down)), p.Point(to.At).Add(image.Pt(0, down)), stroke)
			}
		}
	}
}

// leaps reports whether the player was taken from one spot to the next, and did not cover the ground between.
func leaps(from, to prove.Spot) bool {
	way := to.At.Sub(from.At)
	return from.Room != to.Room || max(way.X.Abs(), way.Y.Abs()) > 2*content.TileSide
}

// markLeap draws a dashed line.
func markLeap(pen gfx.Pen, from, to image.Point, colour color.NRGBA) {
	const dash, period = 5, 9
	way := to.Sub(from)
	length := max(way.X, -way.X, way.Y, -way.Y)
	for start := 0; start < length; start += period {
		a, b := from.Add(way.Mul(start).Div(length)), from.Add(way.Mul(min(start+dash, length)).Div(length))
		pen.Line(a, b, colour)
		pen.Line(a.Add(image.Pt(1, 1)), b.Add(image.Pt(1, 1)), colour)
	}
}

// DrawSurvey marks where the player got to in a room, and its goal and things to collect. Only a survey that ran to its
// end may also mark where they did not.
func DrawSurvey(p gfx.Painter, labels *Labels, room *sim.Room, result prove.Result) {
	drawGround(p, room, result)
	for _, target := range result.Targets {
		box := p.Rect(target.Box).Inset(-2)
		switch {
		case target.Room != room:
		case target.Touched:
			markTouched(p.Pen, box)
		case target.OutOfReach:
			markOutOfReach(p.Pen, box)
		case !result.SurveyCutShort:
			markUntouched(p.Pen, box)
			labels.avoid(queryOf(box))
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
	pen.Text("?", queryOf(box).Min, gfx.TextStyle{Colour: orange, Outline: ink})
}

// queryOf returns where the question mark of an untouched thing goes.
func queryOf(box image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: gfx.Measure("?")}.Add(image.Pt(box.Max.X-2, box.Min.Y-3))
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

func markFootprint(pen gfx.Pen, at image.Point) { pen.Fill(image.Rect(-1, -1, 2, 2).Add(at), green) }

// marksSurfaces reports whether a survey can say of all that can be stood on whether it was reached. From above, the
// top of a wall is no ground.
func marksSurfaces(game *sim.Game, result prove.Result) bool {
	return len(result.Ground) > 0 && !result.SurveyCutShort && !game.Book.FromAbove
}

func drawGround(p gfx.Painter, room *sim.Room, result prove.Result) {
	surfaces, seen := marksSurfaces(room.Stage.Game, result), p.Seen()
	if surfaces {
		eachSurface(p, room, result.Ground, func(from, to fix.Vec, reached bool) {
			markGround(p.Pen, p.Point(from), p.Point(to).Sub(image.Pt(1, 0)), reached)
		})
	}
	for _, feet := range result.Ground {
		// A lift is none of the surfaces.
		if feet.Room == room && seen.Contains(feet.At) && (!surfaces || !overTiles(&room.Grid, feet.At)) {
			markFootprint(p.Pen, p.Point(feet.At))
		}
	}
}

// eachSurface visits the half tiles in view that can be stood on, with whether each is among some ground.
func eachSurface(p gfx.Painter, room *sim.Room, ground []prove.Spot, visit func(from, to fix.Vec, reached bool)) {
	grid, seen, stood := &room.Grid, p.Seen(), indexFeet(ground, room)
	for row := max(content.CellOf(seen.Min.Y), grid.Row); row <= min(content.CellOf(seen.Max.Y), grid.Row+grid.Rows-1); row++ {
		for col := max(content.CellOf(seen.Min.X), grid.Col); col <= min(content.CellOf(seen.Max.X), grid.Col+grid.Cols-1); col++ {
			for half := range 2 {
				// The top of a level's ceiling is only ground if the player gets there.
				if from, to, ok := surface(room.Room, col, row, half); ok {
					if reached := stood.near(from.Add(to.Sub(from).Half())); reached || row > grid.Row {
						visit(from, to, reached)
					}
				}
			}
		}
	}
}

func overTiles(grid *content.Grid, feet fix.Vec) bool {
	const reach = content.TileSide / 2
	row := content.CellOf(feet.Y)
	return (grid.At(content.CellOf(feet.X-reach), row)|grid.At(content.CellOf(feet.X+reach), row))&carries != 0
}
