package editor

import (
	"context"
	"fmt"
	"time"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

const surveyTime = 2 * time.Second

// report is what is known of one revision of the level.
type report struct {
	level    *content.Room // nil if the map makes none
	problems content.Problems
	obstacle content.Problems // why a level that can be played cannot be searched
	done     bool             // no more will be known
	result   *prove.Result    // nil if there was no search
	survey   *prove.Result    // nil until there has been one
	world    *sim.World       // at its start, for drawing the survey
}

// version is a document as it was at one time.
type version struct {
	doc      *mapedit.Document
	revision int
}

// prover examines the level in the background, one version at a time.
type prover struct {
	report   report // the latest, which may be of an earlier version
	reported version
	started  version
	cancel   context.CancelFunc
	reports  chan report // closed when the work ends; nil while there is none
}

// current reports whether the report is of the document as it stands.
func (p *prover) current(doc *mapedit.Document) bool {
	return p.reported == version{doc, doc.Revision()}
}

// followEdits cancels a search that an edit has made stale, and starts another when the mouse has let go.
func (e *Editor) followEdits() {
	p, now := &e.prover, version{e.doc, e.doc.Revision()}
	switch {
	case p.started == now:
	case p.reports != nil:
		p.cancel()
	case e.drag == nil:
		ctx, cancel := context.WithCancel(context.Background())
		p.started, p.cancel, p.reports = now, cancel, make(chan report, 3)
		go examine(ctx, p.reports, e.game, e.level, e.doc.Snapshot(), e.options.Seed)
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

// stop waits for the work to end, and forgets what is known.
func (p *prover) stop() {
	if p.reports != nil {
		p.cancel()
		for range p.reports {
			continue
		}
	}
	*p = prover{}
}

// examine reports when the level is loaded, when it has been searched, and, if no win was found, when it has been
// surveyed to show the designer where the player can get to.
func examine(ctx context.Context, reports chan<- report, game *sim.Game, name string, m *tiled.Map, seed uint64) {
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
			r.done = true
			send()
		}
	}()
	var stage *sim.Stage
	r.level, stage, r.problems = stageOf(game, name, m, nil)
	r.done = stage == nil
	if send(); r.done {
		return
	}
	result, err := prove.Level(ctx, stage, prove.Options{Seed: seed})
	if r.obstacle.Add(err); err == nil {
		r.result = &result
	}
	r.done = true
	if send(); err != nil || result.Verdict == prove.Beatable {
		return
	}
	if survey, err := prove.Level(ctx, stage, prove.Options{Seed: seed, Survey: true, Timeout: surveyTime}); err == nil {
		r.survey, r.world = &survey, stage.NewWorld(seed, nil)
		send()
	}
}

// stageOf makes a map ready to play, after adjust, if there is one, has had its level. The stage is nil if any of the
// problems is an error.
func stageOf(game *sim.Game, name string, m *tiled.Map, adjust func(*content.Room)) (*content.Room, *sim.Stage, content.Problems) {
	var problems content.Problems
	level, err := game.RoomOf(name, m)
	if problems.Add(err); level == nil {
		return nil, nil, problems
	}
	if adjust != nil {
		adjust(level)
	}
	stage, err := game.Stage(name, level)
	if problems.Add(err); stage != nil {
		problems.Add(stage.Warnings)
	}
	if problems.Err() != nil {
		stage = nil
	}
	return level, stage, problems
}
