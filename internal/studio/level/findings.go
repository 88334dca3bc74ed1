package level

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// findings shows the verdict and the problems over the room.
type findings struct {
	ui      *ui.UI
	room    *room
	prover  *prover
	pane    *pane
	toolbox *toolbox

	showWarnings bool
	shown        *bool // the prover's marks are
	watch        func(stage *sim.Stage, r *replay.Replay, from int) error
	// visit opens a room and then calls next.
	visit func(name string, next func())
}

type verdict struct {
	word, detail string
	colour       color.NRGBA
}

func (fd *findings) verdict() verdict {
	switch r := fd.prover.report; {
	case !fd.prover.current() || !r.done:
		return verdict{"proving", "", ui.Dim}
	case r.result != nil:
		detail := chart.Detail(*r.result)
		if rooms := len(r.stage.Rooms); rooms > 1 {
			detail = fmt.Sprintf("level %s, %d rooms: %s", r.stage.Name, rooms, detail)
		}
		return verdict{string(r.result.Verdict), detail, chart.Colour(r.result.Verdict)}
	case r.obstacle != nil:
		return verdict{"not proved", fd.room.wordProblem(r.obstacle[0]), ui.Caution}
	}
	return verdict{"not playable", "see the errors below", ui.Danger}
}

// verdictBadge draws the verdict over the level, and reports whether the mouse is on it.
func (fd *findings) verdictBadge() (covered bool) {
	u, v := fd.ui, fd.verdict()
	if v.word == "proving" {
		v.detail = "..."[:1+fd.ui.Ticks/20%3]
	}
	r := fd.drawVerdict(v, fd.pane.camera.View.Min.Add(image.Pt(ui.Padding, ui.Padding)))
	var closest content.ColRow
	var stopped bool
	result := fd.prover.report.result
	if result != nil && fd.prover.current() {
		closest, stopped = chart.Closest(*result)
	}
	if covered = stopped && u.Over(r); stopped && u.Spot("Verdict", r, "Click to see how far the prover got") {
		camera := &fd.pane.camera
		fd.visit(result.Route[len(result.Route)-1].Room.Name, func() { camera.Centre(camera.CellAt(closest.Col, closest.Row)) })
	}
	switch below := image.Pt(r.Min.X, r.Max.Y+1); {
	case !*fd.shown || !fd.prover.current():
	case v.word != string(prove.Beatable):
		fd.surveyNote(below)
	case !fd.prover.report.unaudited:
		return fd.auditNotes(below)
	}
	return covered
}

// drawVerdict returns the place that it takes, from a corner.
func (fd *findings) drawVerdict(v verdict, corner image.Point) image.Rectangle {
	u, word := fd.ui, ui.Width(v.word)+2*ui.Padding
	lines := gfx.Wrap(nil, v.detail, fd.pane.camera.View.Dx()-word-5*ui.Padding)
	whole := image.Rect(0, 0, word+widest(lines)+2*ui.Padding, max(len(lines), 1)*gfx.LineHeight+4).Add(corner)
	r := whole
	u.Plate(r, ui.Shade)
	badge := ui.Left(&r, word)
	u.Plate(badge, v.colour)
	u.Label(badge, v.word, ui.Well, gfx.Centre)
	r.Min = r.Min.Add(image.Pt(ui.Padding, 2))
	for _, line := range lines {
		u.Label(ui.Top(&r, gfx.LineHeight), line, ui.Ink, gfx.Left)
	}
	return whole
}

// mostProblems is how many are listed; the check command lists them all.
const mostProblems = 30

// problemList draws the level's problems over it, errors first, and reports whether the mouse is on them.
func (fd *findings) problemList() (covered bool) {
	u, view := fd.ui, fd.pane.camera.View
	var errs, warnings content.Problems
	for _, p := range slices.Concat(fd.prover.report.problems, fd.room.faults) {
		if p.Warning {
			warnings = append(warnings, p)
		} else {
			errs = append(errs, p)
		}
	}
	problems := slices.Concat(errs, warnings)
	if len(problems) == 0 {
		return false
	}
	// Warnings alone fold away, since a map from another engine may have hundreds.
	if errs == nil {
		corner := view.Inset(ui.Padding)
		button := ui.Button{Name: "Warnings", Label: fmt.Sprintf("Warnings: %d", len(warnings)), On: fd.showWarnings, Hint: "Show or hide the warnings"}
		corner = ui.Bottom(&corner, ui.Row)
		if corner.Max.X = corner.Min.X + ui.Width(button.Label) + 3*ui.Padding; u.Button(corner, button) {
			fd.showWarnings = !fd.showWarnings
		}
		if covered = u.Over(corner); !fd.showWarnings {
			return covered
		}
		view.Max.Y = corner.Min.Y - 2
	}
	return fd.problemRows(view, problems[:min(len(problems), mostProblems)]) || covered
}

func (fd *findings) problemRows(view image.Rectangle, problems content.Problems) (covered bool) {
	const mostLines, inset = 5, 14
	u := fd.ui
	lines, total := make([][]string, len(problems)), 0
	for i, p := range problems {
		lines[i] = gfx.Wrap(nil, fd.room.wordProblem(p), view.Dx()-inset-2*ui.Padding-ui.ScrollBar)
		total += len(lines[i])
	}
	r := ui.Bottom(&view, min(total, mostLines)*gfx.LineHeight+2*2)
	u.Pen.Fill(r, ui.Shade)
	u.Scroll("problems", r.Inset(2), total*gfx.LineHeight, func(list image.Rectangle) {
		for i, p := range problems {
			row, mark, colour := ui.Top(&list, len(lines[i])*gfx.LineHeight), "✗", ui.Danger
			if p.Warning {
				mark, colour = "!", ui.Caution
			}
			var id int
			if n, _ := fmt.Sscanf(p.Place, "object %d", &id); n == 1 && u.Spot(p.Place, row, "Click to go to the object") {
				if name, ok := fd.room.game.MapNamed(p.File); ok {
					fd.visit(name, func() { fd.toolbox.goTo(id) })
				}
			}
			margin := ui.Left(&row, inset)
			u.Label(ui.Top(&margin, gfx.LineHeight), mark, colour, gfx.Centre)
			for _, line := range lines[i] {
				u.Label(ui.Top(&row, gfx.LineHeight), line, ui.Ink, gfx.Left)
			}
		}
	})
	return u.Over(r)
}
