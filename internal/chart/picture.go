package chart

import (
	"fmt"
	"image"
	"image/draw"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/atlas"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// A picture's measures, in pixels. A level that is too large is drawn smaller, and one that is too long is folded.
const (
	leastWidth = 704
	mostSide   = 4096
	foldGap    = 8
	margin     = 10
)

// mostPixels bounds a picture of rooms that lie far apart.
const mostPixels = 4 * mostSide * mostSide

// report is what a picture shows besides the level.
type report struct {
	verdict       prove.Verdict
	text, caution string
	legend        []legendEntry
	route         []prove.Spot
	mark          func(p gfx.Painter, labels *Labels, room *sim.Room)
	// How the level begins.
	seed uint64
	from *sim.Progress
}

// Picture draws a whole level with the result of its survey, under the verdict and a legend.
func Picture(stage *sim.Stage, options prove.Options, result prove.Result) (*image.RGBA, error) {
	return reportOf(stage, options, result).picture(stage)
}

func reportOf(stage *sim.Stage, options prove.Options, result prove.Result) report {
	r := report{verdict: result.Verdict, legend: legendOf(stage.Game, result), route: result.Route, seed: options.Seed, from: options.From}
	r.text = fmt.Sprintf("%s (goal %s, seed %d): %s%s", stage.Name, options.Goal, options.Seed, Detail(result), tally(result))
	if result.SurveyCutShort {
		r.caution = cutShort
	}
	r.mark = func(p gfx.Painter, labels *Labels, room *sim.Room) {
		DrawSurvey(p, labels, room, result)
		DrawRoute(p, room, result)
	}
	return r
}

func (r report) picture(stage *sim.Stage) (*image.RGBA, error) {
	plan := atlas.Of(stage)
	if len(plan.Links) > 0 {
		r.legend = append(slices.Clone(r.legend), exitEntry)
	}
	cells := plan.Bounds.Size()
	if int64(cells.X)*int64(cells.Y) > mostPixels {
		return nil, stage.Rooms[0].Problem("", "its rooms spread over %d × %d cells, past the limit of %d for a picture; move them closer together", cells.X, cells.Y, mostPixels)
	}
	tile, stripCols, strips := layOut(cells)
	renderer, err := gfx.NewZoomedRenderer(stage, tile)
	if err != nil {
		return nil, err
	}
	strip := image.Pt(stripCols, cells.Y).Mul(tile)
	width := max(strip.X, leastWidth)
	head := r.heading(width)
	picture := image.NewRGBA(image.Rect(0, 0, width, head.Rect.Dy()+strips*(strip.Y+foldGap)-foldGap))
	draw.Draw(picture, picture.Rect, image.NewUniform(ink), image.Point{}, draw.Src)
	draw.Draw(picture, head.Rect, head, image.Point{}, draw.Src)

	canvas := gfx.NewCanvas(strip)
	for i := range strips {
		s := sheet{
			stage: stage, report: r, plan: plan, renderer: renderer,
			tile: tile, cells: image.Rect(i*stripCols, 0, (i+1)*stripCols, cells.Y),
		}
		s.draw(canvas)
		at := image.Pt((width-strip.X)/2, head.Rect.Dy()+i*(strip.Y+foldGap))
		draw.Draw(picture, image.Rectangle{at, at.Add(strip)}, canvas.Frame(gfx.Stereo{}), image.Point{}, draw.Src)
	}
	return picture, nil
}

// layOut returns the largest tile at which a level fits, and the strips that it is folded into.
func layOut(cells image.Point) (tile, stripCols, strips int) {
	for tile = content.TileUnits; ; tile-- {
		strips = (cells.X + mostSide/tile - 1) / (mostSide / tile)
		if tile == 1 || strips*(cells.Y*tile+foldGap) <= mostSide {
			return tile, (cells.X + strips - 1) / strips, strips
		}
	}
}

type legendEntry struct {
	label string
	mark  func(pen gfx.Pen, box image.Rectangle)
}

var exitEntry = legendEntry{"exit", func(pen gfx.Pen, box image.Rectangle) {
	markLeap(pen, box.Min.Add(image.Pt(0, 6)), box.Min.Add(image.Pt(16, 6)), violet)
}}

func legendOf(game *sim.Game, result prove.Result) []legendEntry {
	ground := []legendEntry{{"reached", func(pen gfx.Pen, box image.Rectangle) { markFootprint(pen, box.Min.Add(image.Pt(7, 7))) }}}
	if marksSurfaces(game, result) {
		ground = []legendEntry{
			{"ground reached", func(pen gfx.Pen, box image.Rectangle) { sampleGround(pen, box, true) }},
			{"never reached", func(pen gfx.Pen, box image.Rectangle) { sampleGround(pen, box, false) }},
		}
	}
	return slices.Concat([]legendEntry{
		{"route", func(pen gfx.Pen, box image.Rectangle) { pen.Fill(image.Rect(0, 6, 16, 8).Add(box.Min), white) }},
		{"closest approach", func(pen gfx.Pen, box image.Rectangle) { markStop(pen, box.Min.Add(image.Pt(7, 7))) }},
	}, ground, []legendEntry{{"touched", markTouched}, {"never touched", markUntouched}, {"proved out of reach", markOutOfReach}})
}

func sampleGround(pen gfx.Pen, box image.Rectangle, reached bool) {
	for x := 0; x < 2*halfTile; x += halfTile {
		markGround(pen, box.Min.Add(image.Pt(x, 7)), box.Min.Add(image.Pt(x+halfTile-1, 7)), reached)
	}
}

const cutShort = "The survey was cut short, so more may be within reach than is shown. Give it a larger --timeout or --nodes."

// heading draws the verdict and the legend, enlarged over a wide level so that they can be read when it is shrunk.
func (r report) heading(width int) *image.RGBA {
	legend := r.legend
	zoom := max(width/1100, 1)
	width /= zoom
	lines := gfx.Wrap(nil, r.text, width-2*margin)
	var caution []string
	if r.caution != "" {
		caution = gfx.Wrap(nil, r.caution, width-2*margin)
	}
	const verdictHeight, rowHeight, markSide = 22, 20, 14
	places := make([]image.Point, len(legend))
	at := image.Pt(margin, margin+verdictHeight+(len(lines)+len(caution))*gfx.LineHeight+4)
	for i, entry := range legend {
		across := markSide + 8 + gfx.Measure(entry.label).X
		if at.X+across > width-margin {
			at = image.Pt(margin, at.Y+rowHeight)
		}
		places[i] = at
		at.X += across + 14
	}
	canvas := gfx.NewCanvas(image.Pt(width, at.Y+markSide+margin))
	canvas.Clear(ink)
	pen := canvas.Pen(0, 0)
	pen.Text(strings.ToUpper(string(r.verdict)), image.Pt(margin, margin), gfx.TextStyle{Colour: Colour(r.verdict), Scale: 2})
	pen.Text(strings.Join(lines, "\n"), image.Pt(margin, margin+verdictHeight), gfx.TextStyle{})
	pen.Text(strings.Join(caution, "\n"), image.Pt(margin, margin+verdictHeight+len(lines)*gfx.LineHeight), gfx.TextStyle{Colour: orange})
	for i, entry := range legend {
		entry.mark(pen, image.Rect(0, 0, markSide, markSide).Add(places[i]))
		pen.Text(entry.label, places[i].Add(image.Pt(markSide+8, 4)), gfx.TextStyle{Colour: gfx.RGB(0xc0c4d8)})
	}
	return content.NewPicture(canvas.Frame(gfx.Stereo{})).Resampled(canvas.Size().Mul(zoom)).Image()
}

// tally counts the targets that were missed.
func tally(result prove.Result) string {
	untouched, outOfReach := 0, 0
	for _, target := range result.Targets {
		if !target.Touched {
			untouched++
			if target.OutOfReach {
				outOfReach++
			}
		}
	}
	if untouched == 0 {
		return ""
	}
	return fmt.Sprintf("\nNever touched: %d of %d targets. Proved out of reach: %d.", untouched, len(result.Targets), outOfReach)
}
