package level

import (
	"fmt"
	"image"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// auditVerdict follows the prover's, for a level that can be won.
func (fd *findings) auditVerdict() verdict {
	found := fd.prover.report.audit
	if found == nil {
		return verdict{"auditing", "looking for softlocks, and for what cannot be reached", ui.Dim}
	}
	v := verdict{word: string(found.Verdict), detail: found.Reason, colour: chart.Colour(found.Verdict)}
	switch found.Verdict {
	case prove.Clear:
		if v.detail = "no softlock"; found.Hardest < prove.MostSlack {
			v.detail += "; the hardest jump has " + chart.Slack(found.Hardest)
		} else if len(found.Jumps) > 0 {
			v.detail += ", and no hard jump"
		}
	case prove.Trapped:
		v.detail = "the player can get stuck for good; click a softlock to watch how"
	}
	return v
}

// auditNotes draws the audit's verdict and findings from a corner down, and reports whether the mouse is on them.
func (fd *findings) auditNotes(corner image.Point) (covered bool) {
	const mostRows = 3
	u, notes, view := fd.ui, fd.prover.report.notes, fd.pane.camera.View
	v := fd.auditVerdict()
	badge := fd.drawVerdict(v, corner)
	hint := "T hides all this."
	if !fd.room.game.Book.FromAbove {
		hint = "A number over a jump is its slack: on how many ticks in a row it can be started. " + hint
	}
	u.Spot("audit "+v.word, badge, hint)
	corner.Y = badge.Max.Y + 1
	if len(notes) > mostRows {
		label := fmt.Sprintf("All %d findings", len(notes))
		more := image.Rect(0, 0, ui.Width(label)+2*ui.Padding, ui.Row).Add(corner)
		if u.Button(more, ui.Button{Name: "All findings", Label: label, Hint: "List all that the audit found, and go to one"}) {
			var choices []ui.Choice
			for _, note := range notes[:min(len(notes), 200)] {
				choices = append(choices, ui.Choice{Label: fd.wordNote(note), Run: func() { fd.follow(note) }})
			}
			u.Menu(more, "", choices)
		}
		covered, corner.Y, notes = u.Over(more), more.Max.Y+1, notes[:mostRows-1]
	}
	for i, note := range notes {
		text, icon, colour, hint := fd.wordNote(note), "harmful", ui.Caution, "Click to go there"
		lines := gfx.Wrap(nil, text, view.Dx()-ui.Row-4*ui.Padding)
		if note.Trap != nil {
			icon, colour, hint = "play", ui.Danger, "Click to watch the player get stuck. Esc comes back."
		} else if note.Kind == rooms.Remark {
			colour = ui.Dim
		}
		row := image.Rect(0, 0, widest(lines)+ui.Row+ui.Padding, len(lines)*gfx.LineHeight+2).Add(corner)
		covered, corner.Y = covered || u.Over(row), row.Max.Y+1
		u.Plate(row, ui.Shade)
		clicked := u.Button(row, ui.Button{Name: fmt.Sprint("finding ", i+1), Flat: true, Hint: hint})
		u.Icon(ui.Left(&row, ui.Row), icon, colour)
		for row.Min.Y++; len(lines) > 0; lines = lines[1:] {
			u.Label(ui.Top(&row, gfx.LineHeight), lines[0], ui.Ink, gfx.Left)
		}
		if clicked {
			fd.follow(note)
		}
	}
	return fd.trapSpots() || covered
}

func widest(lines []string) (width int) {
	for _, line := range lines {
		width = max(width, ui.Width(line))
	}
	return width
}

func (fd *findings) wordNote(note rooms.Note) string {
	if note.Room != fd.room.name && note.Kind != rooms.Remark {
		return "In " + note.Room + ": " + note.Text
	}
	return note.Text
}

// trapSpots makes the mark of each trap in the room a button.
func (fd *findings) trapSpots() (covered bool) {
	c := &fd.pane.camera
	for i, note := range fd.prover.report.notes {
		if note.Trap == nil || note.Room != fd.room.name {
			continue
		}
		spot := image.Rect(-9, -9, 10, 10).Add(c.Origin).Add(c.Units(image.Pt(note.Trap.At.X.Floor(), note.Trap.At.Y.Floor())))
		if covered = covered || fd.ui.Over(spot); fd.ui.Spot(fmt.Sprint("trap ", i+1), spot, "Click to watch. "+note.Text) {
			fd.follow(note)
		}
	}
	return covered
}

// follow goes to a finding. It shows a trap's replay, from a little before the step that cannot be undone.
func (fd *findings) follow(note rooms.Note) {
	stage, c := fd.prover.report.stage, &fd.pane.camera
	fd.visit(note.Room, func() {
		if note.Cell != nil && !c.CellAt(note.Cell.X, note.Cell.Y).In(c.View.Inset(c.Zoom)) {
			c.Centre(c.CellAt(note.Cell.X, note.Cell.Y))
		}
		if note.Trap != nil {
			fd.ui.Complain("The replay cannot be shown", fd.watch(stage, note.Trap.Replay, note.Trap.From-2*sim.TicksPerSecond))
		}
	})
}
