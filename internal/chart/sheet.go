package chart

import (
	"image"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/atlas"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// sheet is one strip of a picture: some cells of a level's atlas.
type sheet struct {
	stage *sim.Stage
	report
	plan     *atlas.Atlas
	renderer *gfx.Renderer
	tile     int
	cells    image.Rectangle
}

func (s *sheet) draw(canvas *gfx.Canvas) {
	canvas.Clear(ink)
	ground, marks, names := canvas.Pen(0, 0), canvas.Pen(1, 0), canvas.Pen(2, 0)
	for _, room := range s.stage.Rooms {
		part := s.plan.Rooms[room.Index].Intersect(s.cells)
		if part.Empty() {
			continue
		}
		box := image.Rectangle{s.pixel(part.Min), s.pixel(part.Max)}
		var labels Labels
		if len(s.stage.Rooms) > 1 {
			marks.Outline(box, gfx.RGB(0x8890b0))
			style := gfx.TextStyle{Outline: ink, Scale: max(s.tile/8, 1)}
			inset := image.Pt(2, 2).Mul(1 + style.Scale)
			names.Clip(box).Text(room.Name, box.Min.Add(inset), style)
			labels.avoid(image.Rectangle{Max: gfx.Measure(room.Name).Mul(style.Scale)}.Add(inset))
		}
		ground.Picture(s.room(room, part, &labels), box.Min, gfx.Style{})
	}
	half := image.Pt(s.tile/2, s.tile/2)
	for _, link := range s.plan.Links {
		to := s.pixel(s.plan.CellOf(link.To, link.Arrival)).Add(half)
		markLeap(marks, s.pixel(s.plan.CellOf(link.From, link.Exit)).Add(half), to, violet)
		marks.Circle(to, 4, violet)
	}
	for i := 1; i < len(s.route); i++ {
		if from, to := s.route[i-1], s.route[i]; leaps(from, to) {
			markLeap(marks, s.point(marks, from), s.point(marks, to), white)
		}
	}
}

func (s *sheet) pixel(cell image.Point) image.Point { return cell.Sub(s.cells.Min).Mul(s.tile) }

func (s *sheet) point(pen gfx.Pen, spot prove.Spot) image.Point {
	return pen.InUnits(s.pixel(s.plan.Offset(spot.Room)), s.tile).Point(spot.At)
}

// room draws the part of a room that is in some cells of the atlas, dimmed under its marks.
func (s *sheet) room(room *sim.Room, part image.Rectangle, labels *Labels) *content.Picture {
	w := s.stage.NewWorld(s.seed, s.from)
	if w.Room != room {
		from := s.from.Clone()
		from.Room = ""
		w = s.stage.StartingAt(room, room.Bounds.Min).NewWorld(s.seed, from)
		if player := w.Player(); player != nil {
			player.Hidden = true
		}
	}
	canvas, corner := gfx.NewCanvas(part.Size().Mul(s.tile)), part.Min.Sub(s.plan.Offset(room))
	p := s.renderer.DrawView(canvas, w, gfx.View{Corner: content.CellBox(corner.X, corner.Y).Min, Flat: true})
	p.Pen.Ramp(gfx.Ramp{Fade: 120, To: ink})
	s.mark(p.Above(1), labels, room)
	labels.Draw(p.Above(1).Pen, canvas.Bounds())
	return content.NewPicture(canvas.Frame(gfx.Stereo{}))
}
