package world

import (
	"cmp"
	"context"
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// finding is something wrong in a room.
type finding struct {
	room, text string
	grave      bool
	object     int          // its ID, or 0
	cell       *image.Point // nil if it is nowhere in particular
}

func (f finding) colour() color.NRGBA {
	if f.grave {
		return ui.Danger
	}
	return ui.Caution
}

// report is what is known of the game so far.
type report struct {
	uses     []rooms.Use
	findings []finding
	levelOf  map[string]string        // by room
	verdicts map[string]prove.Verdict // by level; "" for one that cannot be audited
	done     bool
}

// in returns a room's findings, the grave ones first.
func (r *report) in(room string) (found []finding) {
	for _, grave := range []bool{true, false} {
		for _, f := range r.findings {
			if f.room == room && f.grave == grave {
				found = append(found, f)
			}
		}
	}
	return found
}

// examiner checks and audits each level in the background.
type examiner struct {
	report
	memory  prove.Memory
	cancel  context.CancelFunc
	reports chan report // closed when the work ends; nil while there is none
	stale   bool        // the work is on an earlier plan
}

func (x *examiner) restart() {
	if x.report = (report{}); x.reports != nil {
		x.stale = true
		x.cancel()
	}
}

// poll starts the work if it is wanted, and takes in any news.
func (x *examiner) poll(p *plan, seed uint64) (news bool) {
	if x.reports == nil && !x.done {
		var all []*content.Room
		for _, r := range p.rooms {
			all = append(all, r.Room)
		}
		ctx, cancel := context.WithCancel(context.Background())
		x.cancel, x.reports, x.stale = cancel, make(chan report, 1), false
		go examine(ctx, x.reports, p.game, all, p.selected, prove.AuditOptions{Seed: seed, Memory: &x.memory})
	}
	select {
	case r, more := <-x.reports:
		if !more {
			x.cancel()
			x.reports = nil
		} else if !x.stale {
			x.report = r
		}
		return true
	default:
		return false
	}
}

func (x *examiner) stop() {
	if x.reports != nil {
		x.cancel()
		for range x.reports {
			continue
		}
		x.reports = nil
	}
}

// examine reports after the levels are loaded, and after each is audited. The first is that of the selected room.
func examine(ctx context.Context, reports chan<- report, game *sim.Game, all []*content.Room, selected string, options prove.AuditOptions) {
	r := report{levelOf: map[string]string{}, verdicts: map[string]prove.Verdict{}}
	send := func() {
		if ctx.Err() == nil {
			reports <- report{r.uses, slices.Clip(r.findings), r.levelOf, maps.Clone(r.verdicts), r.done}
		}
	}
	defer close(reports)
	defer func() {
		if fault := recover(); fault != nil { // a game's own Go actor may fail, and must not take unsaved work with it
			r.findings = append(r.findings, finding{room: selected, text: fmt.Sprint("the game's code failed: ", fault), grave: true})
		}
		r.done = true
		send()
	}()
	r.uses = rooms.Uses(game, all...)
	stages := r.load(ctx, game, all)
	if at := slices.IndexFunc(stages, func(s *sim.Stage) bool { return s.Room(selected) != nil }); at >= 0 {
		stages[0], stages[at] = stages[at], stages[0]
	}
	for _, stage := range stages {
		if send(); ctx.Err() != nil {
			return
		}
		found, _ := prove.Audit(ctx, stage, options) // a level that cannot be searched has no verdict
		r.verdicts[stage.Name] = found.Verdict
		for _, note := range rooms.Notes(stage, found) {
			if note.Kind != rooms.Remark {
				r.findings = append(r.findings, finding{room: note.Room, text: note.Text, grave: note.Kind == rooms.Fault, cell: note.Cell})
			}
		}
	}
}

// load returns the levels that can be played, and notes the problems of all.
func (r *report) load(ctx context.Context, game *sim.Game, all []*content.Room) (stages []*sim.Stage) {
	for _, level := range game.Levels() {
		if ctx.Err() != nil {
			return nil
		}
		var problems content.Problems
		its, _ := game.Rooms(level)
		stage, err := game.Stage(level)
		if problems.Add(err); stage != nil {
			problems.Add(stage.Warnings)
			stages = append(stages, stage)
		} else {
			r.verdicts[level] = ""
		}
		for _, room := range its {
			r.levelOf[room.Name] = cmp.Or(r.levelOf[room.Name], level)
		}
		for _, p := range problems {
			f := finding{room: level, grave: !p.Warning}
			if at := slices.IndexFunc(its, func(room *content.Room) bool { return room.File == p.File }); at >= 0 {
				f.room, f.text = its[at].Name, p.Message
				if _, _ = fmt.Sscanf(p.Place, "object %d", &f.object); p.Place != "" {
					f.text = p.Place + ": " + p.Message
				}
			} else {
				p.Warning = false
				f.text = p.Error()
			}
			if !slices.Contains(r.findings, f) {
				r.findings = append(r.findings, f)
			}
		}
	}
	for _, room := range all {
		if r.levelOf[room.Name] == "" {
			r.findings = append(r.findings, finding{room: room.Name, text: "No level leads here. Drag it against another room, or join them with Exits."})
		}
	}
	return stages
}
