package level

import (
	"cmp"
	"context"
	"fmt"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/internal/studio/rooms"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// report is what is known of one revision of the level.
type report struct {
	room      *content.Room // nil if the map makes none
	stage     *sim.Stage    // the level that it belongs to; nil if that cannot be played
	problems  content.Problems
	uses      []rooms.Use // in all the level's rooms
	variables []string
	obstacle  content.Problems // why a level that can be played cannot be searched
	done      bool             // the verdict is known
	result    *prove.Result    // nil if there was no search
	survey    *prove.Result    // nil until there has been one
	surveying bool             // there will be one, or a better one

	audit     *prove.Findings // of a level that can be won; nil until there has been one
	notes     []rooms.Note
	unaudited bool // there will be none
}

// version is a document as it was at one time.
type version struct {
	doc      *mapedit.Document
	revision int
}

// prover examines the level in the background, one version at a time.
type prover struct {
	room   *room
	seed   uint64
	memory *prove.Memory

	report   report // the latest, which may be of an earlier version
	reported version
	started  version
	cancel   context.CancelFunc
	reports  chan report // closed when the work ends; nil while there is none
}

// current reports whether the report is of the document as it stands.
func (p *prover) current() bool { return p.reported == p.now() }

func (p *prover) now() version { return version{p.room.doc, p.room.doc.Revision()} }

// follow cancels a search that an edit has made stale, and starts another when the mouse has let go.
func (p *prover) follow(dragging bool) {
	switch now := p.now(); {
	case p.started == now:
	case p.reports != nil:
		p.cancel()
	case !dragging:
		ctx, cancel := context.WithCancel(context.Background())
		p.started, p.cancel, p.reports = now, cancel, make(chan report, 2+len(surveyTimes))
		go examine(ctx, p.reports, p.room.game, p.room.name, p.room.doc.Snapshot(), prove.AuditOptions{Seed: p.seed, Memory: p.memory})
	}
}

// poll takes in any news.
func (p *prover) poll() (news bool) {
	select {
	case r, more := <-p.reports:
		if more {
			p.report, p.reported = r, p.started
		} else {
			p.cancel()
			p.reports = nil
		}
		return true
	default:
		return false
	}
}

// pause stops any work, to be begun again. What was finished stays known.
func (p *prover) pause() {
	if p.reports != nil {
		p.stop()
	}
}

// stop waits for the work to end, and forgets what is known.
func (p *prover) stop() {
	if p.reports != nil {
		p.cancel()
		for range p.reports {
			continue
		}
	}
	*p = prover{room: p.room, seed: p.seed, memory: p.memory}
}

// examine reports when the level is loaded, when it has been searched, and when it has been audited. If no win was
// found, it is surveyed instead, to show the designer where the player can get to.
func examine(ctx context.Context, reports chan<- report, game *sim.Game, name string, m *tiled.Map, options prove.AuditOptions) {
	var r report
	send := func() {
		if ctx.Err() == nil {
			reports <- r
		}
	}
	defer close(reports)
	defer func() {
		// A game's own Go actor may fail, and must not take unsaved work with it.
		if fault := recover(); fault != nil {
			r.problems = append(content.Problems{{File: name, Message: fmt.Sprint("the game's code failed: ", fault)}}, r.problems...)
			r.done, r.unaudited, r.surveying = true, true, false
			send()
		}
	}()
	pace.Yield() // the stroke that has just ended is drawn first
	r.room, r.stage, r.problems = stageOf(game, name, m, nil)
	r.uses = rooms.Uses(game, roomsOf(game, r)...)
	r.variables, r.done = rooms.Variables(game, r.uses), r.stage == nil
	if send(); r.done {
		return
	}
	result, err := prove.Level(ctx, r.stage, prove.Options{Seed: options.Seed})
	if r.obstacle.Add(err); err == nil {
		r.result = &result
	}
	r.done, r.surveying = true, err == nil && result.Verdict != prove.Beatable
	if send(); err != nil {
		return
	}
	if result.Verdict == prove.Beatable {
		found, err := prove.Audit(ctx, r.stage, options)
		if r.unaudited = err != nil || found.Verdict == prove.Unknown; !r.unaudited {
			r.audit, r.notes = &found, rooms.Notes(r.stage, found)
		}
		send()
		return
	}
	for try := 0; r.surveying && ctx.Err() == nil; try++ {
		survey, err := prove.Level(ctx, r.stage, prove.Options{Seed: options.Seed, Survey: true, Timeout: surveyTimes[try]})
		if r.surveying = err == nil && survey.SurveyCutShort && try+1 < len(surveyTimes); err == nil {
			r.survey = &survey
		}
		send()
	}
}

// roomsOf returns the rooms of a report's level, even if that cannot be played.
func roomsOf(game *sim.Game, r report) (all []*content.Room) {
	switch {
	case r.stage != nil:
		for _, room := range r.stage.Rooms {
			all = append(all, room.Room)
		}
	case r.room != nil:
		all, _ = game.Rooms(cmp.Or(game.LevelOf(r.room.Name, r.room), r.room.Name), r.room) // the report has the problems
	}
	return all
}
