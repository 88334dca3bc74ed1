package chart

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// grade is a range of slack, in words. People's timing errs by a few ticks.
type grade struct {
	least      int
	name, whom string
	colour     color.NRGBA
}

var grades = [...]grade{
	{16, "easy", "most people will make it at once", green},
	{9, "fair", "a beginner will miss it now and then", gfx.RGB(0xffe650)},
	{4, "tight", "most people will need a few tries", orange},
	{0, "brutal", "even an expert will mostly miss it", gfx.RGB(0xff60e8)},
}

func gradeOf(slack int) grade {
	return grades[slices.IndexFunc(grades[:], func(g grade) bool { return slack >= g.least })]
}

// AuditPicture draws a whole level with what an audit found, under the verdict and a legend.
func AuditPicture(stage *sim.Stage, seed uint64, f prove.Findings) (*image.RGBA, error) {
	const mostLines = 16
	lines := Summary(f)
	if len(lines) > mostLines {
		lines = append(lines[:mostLines], "and more")
	}
	r := report{verdict: f.Verdict, legend: auditLegend(f.Falls), seed: seed, mark: func(p gfx.Painter, labels *Labels, room *sim.Room) { DrawFindings(p, labels, room, f) }}
	r.text = strings.Join(append([]string{fmt.Sprintf("%s (seed %d)", stage.Name, seed)}, lines...), "\n")
	return r.picture(stage)
}

// auditLegend leaves out jumps and ground for a game in which nothing falls.
func auditLegend(falls bool) []legendEntry {
	line := func(colour color.NRGBA) func(gfx.Pen, image.Rectangle) {
		return func(pen gfx.Pen, box image.Rectangle) { pen.Fill(image.Rect(0, 6, 16, 9).Add(box.Min), colour) }
	}
	entries := []legendEntry{
		{"softlock", func(pen gfx.Pen, box image.Rectangle) { markTrap(pen, box.Min.Add(image.Pt(7, 7)), 1) }},
		{"the way into it", line(red)},
		{"no win from here", func(pen gfx.Pen, box image.Rectangle) { markStuck(pen, box) }},
		{"easiest route", line(white)},
		{"never reached", markUntouched},
	}
	if !falls {
		return entries
	}
	for i, g := range grades {
		label := fmt.Sprintf("%s jump: %d+ ticks of slack", g.name, g.least)
		if i > 0 {
			label = fmt.Sprintf("%s: %d-%d", g.name, max(g.least, 1), grades[i-1].least-1)
		}
		entries = append(entries, legendEntry{label, line(g.colour)})
	}
	return append(entries, legendEntry{"ground never stood on", func(pen gfx.Pen, box image.Rectangle) {
		markUnvisited(pen, box.Min.Add(image.Pt(0, 7)), box.Min.Add(image.Pt(7, 7)))
		markUnvisited(pen, box.Min.Add(image.Pt(8, 7)), box.Min.Add(image.Pt(15, 7)))
	}})
}

// DrawFindings draws what an audit found in a room.
func DrawFindings(p gfx.Painter, labels *Labels, room *sim.Room, f prove.Findings) {
	if len(f.Ground) > 0 && f.Verdict != prove.Incomplete {
		eachSurface(p, room, f.Ground, func(from, to fix.Vec, reached bool) {
			if !reached && f.Falls {
				markUnvisited(p.Pen, p.Point(from), p.Point(to))
			}
		})
	}
	stuck := map[image.Point]bool{}
	for _, trap := range f.Traps {
		for _, feet := range trap.Ground {
			if cell := cellAt(feet.At.Sub(fix.Vec{Y: 1})); feet.Room == room && !stuck[cell] {
				stuck[cell] = true
				markStuck(p.Pen, p.Rect(content.CellBox(cell.X, cell.Y)))
			}
		}
	}
	for _, u := range f.Unreached {
		if box := p.Rect(u.Box); u.Room == room && u.Kind == "room" {
			frame(p.Pen, box.Inset(1), orange)
			const text = "never reached"
			labels.Add(text, box.Min.Add(box.Size().Sub(gfx.Measure(text)).Div(2)), gfx.TextStyle{Colour: orange, Outline: ink})
		} else if u.Room == room {
			markUntouched(p.Pen, box.Inset(-2))
			labels.avoid(queryOf(box.Inset(-2)))
		}
	}
	DrawRoute(p, room, prove.Result{Verdict: routeVerdict(f), Route: f.Route})
	for _, j := range f.Jumps {
		drawPath(p, room, f.Route[j.From:j.To], gradeOf(j.Slack).colour, 3)
	}
	for _, trap := range f.Traps {
		drawPath(p, room, trap.Route[trap.From:], red, 3)
	}
	drawLabels(p, labels, room, f)
}

func routeVerdict(f prove.Findings) prove.Verdict {
	if f.Replay != nil {
		return prove.Beatable
	}
	return f.Verdict
}

func drawLabels(p gfx.Painter, labels *Labels, room *sim.Room, f prove.Findings) {
	for _, j := range f.Jumps {
		if j.Room != room || j.Slack == prove.MostSlack {
			continue
		}
		top := j.At
		for _, spot := range f.Route[j.From:j.To] {
			if spot.Room == room && spot.At.Y < top.Y {
				top = spot.At
			}
		}
		text := strconv.Itoa(j.Slack)
		size := gfx.Measure(text).Mul(2)
		at := p.Point(top).Sub(image.Pt(size.X/2, size.Y+2))
		at.Y = max(at.Y, p.Rect(room.Bounds).Min.Y+2)
		labels.Add(text, at, gfx.TextStyle{Colour: gradeOf(j.Slack).colour, Outline: ink, Scale: 2})
	}
	for i, trap := range f.Traps {
		if at := p.Point(trap.CausedAt.At); trap.CausedAt.Room == room {
			p.Pen.Circle(at, 11, ink)
			p.Pen.Circle(at, 10, red)
			p.Pen.Circle(at, 9, red)
			labels.Add(fmt.Sprint("cause ", i+1), at.Add(image.Pt(13, -14)), gfx.TextStyle{Colour: gfx.RGB(0xffa0ac), Outline: ink})
		}
		if trap.Room == room {
			markTrap(p.Pen, p.Point(trap.At), i+1)
			labels.avoid(image.Rect(-10, -10, 11, 11).Add(p.Point(trap.At)))
		}
	}
}

func markTrap(pen gfx.Pen, at image.Point, number int) {
	text := strconv.Itoa(number)
	pen.Disc(at, 10, ink)
	pen.Disc(at, 9, white)
	pen.Disc(at, 7, red)
	pen.Text(text, at.Sub(gfx.Measure(text).Div(2)).Add(image.Pt(1, 1)), gfx.TextStyle{Colour: white})
}

// markStuck hatches a cell.
func markStuck(pen gfx.Pen, box image.Rectangle) {
	pen.Fill(box, color.NRGBA{red.R, red.G, red.B, 110})
	for x := 0; x < 2*box.Dx(); x += max(box.Dx()/2, 2) {
		pen.Clip(box).Line(box.Min.Add(image.Pt(x, 0)), box.Min.Add(image.Pt(x-box.Dy(), box.Dy())), red)
	}
}

func markUnvisited(pen gfx.Pen, from, to image.Point) {
	for down := range 2 {
		pen.Line(from.Add(image.Pt(0, down)), from.Add(to.Sub(from).Div(2)).Add(image.Pt(0, down)), orange)
	}
}
