package editor

import (
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/editor/ui"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// notice takes the place of the hint in the status line for a while.
type notice struct {
	text   string
	colour color.NRGBA
	until  int // tick
}

func (e *Editor) say(format string, args ...any) {
	e.notice = notice{fmt.Sprintf(format, args...), ui.Accent, e.ticks + 3*sim.TicksPerSecond}
}

// report shows an error, and reports whether there was one.
func (e *Editor) report(err error) bool {
	if err != nil {
		e.notice = notice{err.Error(), ui.Danger, e.ticks + 6*sim.TicksPerSecond}
	}
	return err != nil
}

// complain shows an error that must not be missed, and reports whether there was one.
func (e *Editor) complain(title string, err error) bool {
	if err != nil {
		e.ask(dialog{title: title, text: brief(err), choices: []choice{{"OK", nil}}})
	}
	return err != nil
}

// brief returns as much of an error as fits a dialog.
func brief(err error) string {
	const most = 600
	text := []rune(err.Error())
	return string(text[:min(len(text), most)])
}

func (e *Editor) statusLine(r image.Rectangle) {
	u := &e.ui
	u.Pen.Fill(r, ui.Panel)
	r.Min.X, r.Max.X = r.Min.X+padding, r.Max.X-padding
	cell := e.camera.cell(e.cursor)
	u.Label(ui.Right(&r, 34), fmt.Sprintf("%d%%", 100*e.camera.zoom/content.TileUnits), ui.Dim, gfx.Right)
	u.Label(ui.Right(&r, 60), content.ColRow{Col: cell.X, Row: cell.Y}.String(), ui.Ink, gfx.Right)
	switch {
	case e.ticks < e.notice.until:
		u.Label(r, e.notice.text, e.notice.colour, gfx.Left)
	case u.Hint != "":
		u.Label(r, u.Hint, ui.Ink, gfx.Left)
	default:
		u.Label(r, "F1 lists the keys. P plays from the cursor.", ui.Dim, gfx.Left)
	}
}

type verdict struct {
	word, detail string
	colour       color.NRGBA
}

func (e *Editor) verdict() verdict {
	switch r := e.prover.report; {
	case !e.prover.current(e.doc) || !r.done:
		return verdict{"proving", "", ui.Dim}
	case r.result != nil:
		return verdict{string(r.result.Verdict), chart.Detail(*r.result), chart.Colour(r.result.Verdict)}
	case r.obstacle != nil:
		return verdict{"not proved", e.wordProblem(r.obstacle[0]), ui.Caution}
	}
	return verdict{"not playable", "see the errors below", ui.Danger}
}

// verdictBadge draws the verdict over the level, and reports whether the mouse is on it.
func (e *Editor) verdictBadge() (covered bool) {
	u, v := &e.ui, e.verdict()
	if v.word == "proving" {
		v.detail = "..."[:1+e.ticks/20%3]
	}
	word := ui.Width(v.word) + 2*padding
	lines := gfx.Wrap(nil, v.detail, e.camera.view.Dx()-word-5*padding)
	width := 0
	for _, line := range lines {
		width = max(width, ui.Width(line))
	}
	r := image.Rect(0, 0, word+width+2*padding, len(lines)*gfx.LineHeight+4).Add(e.camera.view.Min).Add(image.Pt(padding, padding))
	var closest content.ColRow
	var stopped bool
	if result := e.prover.report.result; result != nil && e.prover.current(e.doc) {
		closest, stopped = chart.Closest(*result)
	}
	if covered = stopped && u.Over(r); stopped && u.Spot("Verdict", r, "Click to see how far the prover got") {
		e.camera.centre(e.FindCell(closest.Col, closest.Row))
	}
	u.Plate(r, ui.Shade)
	badge := ui.Left(&r, word)
	u.Plate(badge, v.colour)
	u.Label(badge, v.word, ui.Well, gfx.Centre)
	r.Min = r.Min.Add(image.Pt(padding, 2))
	for _, line := range lines {
		u.Label(ui.Top(&r, gfx.LineHeight), line, ui.Ink, gfx.Left)
	}
	return covered
}

// mostProblems is how many are listed; the check command lists them all.
const mostProblems = 30

// problemList draws the level's problems over it, errors first, and reports whether the mouse is on them.
func (e *Editor) problemList() (covered bool) {
	u, view := &e.ui, e.camera.view
	var errs, warnings content.Problems
	for _, p := range slices.Concat(e.prover.report.problems, e.faults) {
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
		corner := view.Inset(padding)
		button := ui.Button{Name: "Warnings", Label: fmt.Sprintf("Warnings: %d", len(warnings)), On: e.shown.warnings, Hint: "Show or hide the warnings"}
		corner = ui.Bottom(&corner, ui.Row)
		if corner.Max.X = corner.Min.X + ui.Width(button.Label) + 3*padding; u.Button(corner, button) {
			e.shown.warnings = !e.shown.warnings
		}
		if covered = u.Over(corner); !e.shown.warnings {
			return covered
		}
		view.Max.Y = corner.Min.Y - 2
	}
	return e.problemRows(view, problems[:min(len(problems), mostProblems)]) || covered
}

func (e *Editor) problemRows(view image.Rectangle, problems content.Problems) (covered bool) {
	const mostLines, inset = 5, 14
	u := &e.ui
	lines, total := make([][]string, len(problems)), 0
	for i, p := range problems {
		lines[i] = gfx.Wrap(nil, e.wordProblem(p), view.Dx()-inset-2*padding-ui.ScrollBar)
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
				e.goTo(id)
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

// wordProblem leaves out the file's name if it is the one being edited.
func (e *Editor) wordProblem(p content.Problem) string {
	switch p.Warning = false; {
	case p.File != e.game.Folder.Name(e.doc.Map.Files[0]):
		return p.Error()
	case p.Place != "":
		return p.Place + ": " + p.Message
	}
	return p.Message
}

func (e *Editor) goTo(id int) {
	for _, f := range e.figuresOf(func(o *tiled.Object) bool { return o.ID == id }) {
		e.choose(selectTool)
		e.selection = []*tiled.Object{f.Object}
		e.camera.centre(f.body)
	}
}
