package rooms

import (
	"cmp"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/internal/chart"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// Note is one of an audit's findings, with what to do about it.
type Note struct {
	Kind       NoteKind
	Room, Text string
	Cell       *image.Point // nil if it is nowhere in particular
	Trap       *prove.Trap  // nil unless it is about one
}

// NoteKind says how much a note matters.
type NoteKind uint8

// The kinds of note.
const (
	Fault NoteKind = iota
	Warning
	Remark
)

// tightSlack is the most ticks of slack at which people often miss a jump.
const tightSlack = 8

// Notes puts an audit's findings into words, the gravest first.
func Notes(stage *sim.Stage, found prove.Findings) (notes []Note) {
	add := func(kind NoteKind, room *sim.Room, at *fix.Vec, format string, args ...any) *Note {
		note := Note{Kind: kind, Room: room.Name, Text: fmt.Sprintf(format, args...)}
		if at != nil {
			note.Cell = &image.Point{X: content.CellOf(at.X), Y: content.CellOf(at.Y)}
		}
		notes = append(notes, note)
		return &notes[len(notes)-1]
	}
	if found.Verdict == prove.Unbeatable || found.Verdict == prove.Unknown {
		add(Fault, stage.Rooms[0], nil, "No way to win was found: %s", found.Reason)
	}
	for i, trap := range found.Traps {
		what := fmt.Sprint("Softlock ", i+1)
		if trap.Checkpoint {
			what += ", which a checkpoint saves"
		}
		if !trap.Certain {
			what = "Likely " + strings.ToLower(what)
		}
		add(Fault, trap.Room, &trap.At, "%s: %s. Add a way back, or a way to lose.", what, trap.Cause).Trap = &found.Traps[i]
	}
	for _, jump := range slices.SortedStableFunc(slices.Values(found.Jumps), func(a, b prove.Jump) int { return cmp.Compare(a.Slack, b.Slack) }) {
		if jump.Slack <= tightSlack {
			add(Warning, jump.Room, &jump.At, "A jump has %s. Shorten it, or give it a run-up.", chart.Slack(jump.Slack))
		}
	}
	var shut *sim.Room
	for _, missed := range found.Unreached {
		if missed.Kind == "room" {
			shut = missed.Room
			add(Warning, missed.Room, nil, "The player never got into this room.")
		} else if missed.Room != shut {
			at := chart.SpotOf(missed).At
			add(Warning, missed.Room, &at, "The player never reached the %s at %v.", missed.Kind, content.ColRow{Col: content.CellOf(at.X), Row: content.CellOf(at.Y)})
		}
	}
	if found.Optional != nil {
		add(Remark, stage.Rooms[0], nil, "It can be won without %s.", strings.Join(found.Optional, ", or "))
	}
	return notes
}
