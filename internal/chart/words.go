package chart

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// Detail says what a verdict rests on: the time of the win, or the reason and the closest approach.
func Detail(result prove.Result) string {
	if result.Verdict == prove.Beatable {
		return fmt.Sprintf("best found %.2f s (%d ticks)", float64(result.Ticks)/sim.TicksPerSecond, result.Ticks)
	}
	if _, ok := Closest(result); ok {
		return fmt.Sprintf("%s; closest approach: cell %s on tick %d", result.Reason, placeName(result.Route[len(result.Route)-1]), len(result.Route))
	}
	return result.Reason
}

// Closest returns the cell of the closest approach, if the result is not a win and has one.
func Closest(result prove.Result) (cell content.ColRow, ok bool) {
	if result.Verdict == prove.Beatable || len(result.Route) == 0 {
		return cell, false
	}
	end := result.Route[len(result.Route)-1].At
	return content.ColRow{Col: content.CellOf(end.X), Row: content.CellOf(end.Y)}, true
}

// Slack says how hard a jump is.
func Slack(ticks int) string {
	g := gradeOf(ticks)
	return fmt.Sprintf("%d %s of slack: %s; %s", ticks, plural(ticks, "tick"), g.name, g.whom)
}

// SpotOf returns the cell to name for something that was never reached: the one that it stands in, or a room's first.
func SpotOf(u prove.Unreached) prove.Spot {
	if u.Kind == "room" {
		return prove.Spot{Room: u.Room, At: u.Box.Min}
	}
	return prove.Spot{Room: u.Room, At: u.Box.Feet().Sub(fix.Vec{Y: 1})}
}

func placeName(spot prove.Spot) string {
	name := fmt.Sprintf("%d,%d", content.CellOf(spot.At.X), content.CellOf(spot.At.Y))
	if len(spot.Room.Stage.Rooms) > 1 {
		name += " of " + spot.Room.Name
	}
	return name
}

// Summary puts an audit's findings into words, a line for each.
func Summary(f prove.Findings) (lines []string) {
	if f.Reason != "" {
		lines = append(lines, f.Reason)
	}
	for i, trap := range f.Traps {
		line := fmt.Sprintf("softlock %d at %s: %s", i+1, placeName(trap.Spot), trap.Cause)
		if trap.Checkpoint {
			line += "; a checkpoint there spoils the save"
		}
		if !trap.Certain {
			line += " (no way out was found, though none is ruled out)"
		}
		lines = append(lines, line)
	}
	if at := slices.IndexFunc(f.Jumps, func(j prove.Jump) bool { return j.Slack == f.Hardest }); at >= 0 && f.Hardest < prove.MostSlack {
		lines = append(lines, fmt.Sprintf("the hardest jump, at %s, has %s", placeName(f.Jumps[at].Spot), Slack(f.Hardest)))
	} else if at >= 0 {
		lines = append(lines, "every jump of the easiest route has half a second of slack, or more")
	}
	if f.Optional != nil {
		lines = append(lines, "it can be won without "+strings.Join(f.Optional, ", or without "))
	}
	if names := unreachedNames(f); names != nil {
		lines = append(lines, "never reached: "+strings.Join(names, "; "))
	}
	return lines
}

func plural(count int, noun string) string {
	if count == 1 {
		return noun
	}
	return noun + "s"
}

// unreachedNames leaves out what is in a room that it names.
func unreachedNames(f prove.Findings) (names []string) {
	const most = 12
	var room *sim.Room
	for _, u := range f.Unreached {
		if u.Kind == "room" {
			room, names = u.Room, append(names, "the room "+u.Room.Name)
		} else if u.Room != room {
			names = append(names, fmt.Sprintf("the %s at %s", u.Kind, placeName(SpotOf(u))))
		}
	}
	if len(names) > most {
		names = append(names[:most], fmt.Sprintf("and %d more", len(names)-most))
	}
	return names
}
