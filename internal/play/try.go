package play

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// Try is play from a start or a checkpoint to a win or a loss. In a campaign it goes on through the levels.
type Try struct {
	// Result is nil until the level ends.
	Result *Result

	session    *Session
	run        *replay.Run
	rewinder   *replay.Rewinder // only for a designer
	first      string           // the level that it began in
	from       *sim.Progress
	savedAs    string // the ID of its saved game, or ""
	ghost      ghost
	hasInput   bool
	teleported bool // so its inputs do not repeat it
}

// Sequel is what follows the end of a level.
type Sequel uint8

// The sequels.
const (
	Results   Sequel = iota // of a level that stands alone
	Retry                   // see Try.Retry
	NextLevel               // see Try.Advance
	GameOver                // of a campaign
	Ending
)

// Start begins a level afresh.
func (s *Session) Start(stage *sim.Stage) *Try {
	t := s.begin(stage, nil)
	s.ownHighScore = 0
	return t
}

func (s *Session) begin(stage *sim.Stage, from *sim.Progress) *Try {
	s.Abandon()
	s.Refresh() // for the ghost
	t := &Try{session: s, first: stage.Name, from: from, run: replay.NewRun(stage, s.seed(), from, s.campaign() && !s.config.OneLevel)}
	if best := s.BestReplay(stage); best != nil && s.Record().Ghost {
		t.ghost = newGhost(stage, best, t.World().Clock())
	}
	t.startHistory()
	s.current = t
	return t
}

func (t *Try) startHistory() {
	if t.session.config.Designing {
		t.rewinder = replay.NewRewinder(t.run)
	}
}

// World returns the level in play.
func (t *Try) World() *sim.World { return t.run.World }

// HasCheckpoint reports whether Retry would go back to one.
func (t *Try) HasCheckpoint() bool { return t.run.Retry().Room != "" }

// Step plays a tick, and keeps whatever it has earned. The error is the world's Fault, after which nothing is kept.
func (t *Try) Step(input sim.Input) error {
	w := t.World()
	t.hasInput = t.hasInput || input.Buttons != 0
	if t.rewinder != nil {
		_ = t.rewinder.Step(input)
	} else {
		t.run.StepInLevel(input)
	}
	t.ghost.step()
	if w.Fault() != nil || t.Result != nil {
		return w.Fault()
	}
	if t.session.followHighScore(w); w.JustSaved() {
		t.saveGame()
	}
	if w.Outcome() != sim.Playing {
		t.conclude()
	}
	return nil
}

// conclude saves the result at once, so that quitting while the ending plays out loses nothing.
func (t *Try) conclude() {
	s, w := t.session, t.World()
	t.Result = &Result{Won: w.Outcome() == sim.Won, Score: w.Score(), Measure: s.Record().Of(w)}
	s.record(t)
	if !t.Result.Won || t.run.Next() != "" {
		s.Flush()
		return
	}
	if !s.campaign() {
		s.keepWin(t)
	}
	s.Discard(t.SavedGames()) // which writes the win with it
}

// Sequel says what follows, once there is a Result.
func (t *Try) Sequel() Sequel {
	switch s := t.session; {
	case !t.Result.Won && (s.config.OneLevel || s.Game.Book.Style.Retries):
		return Retry
	case !s.campaign():
		return Results
	case !t.Result.Won:
		return GameOver
	case t.run.Next() != "":
		return NextLevel
	}
	return Ending
}

// Retry starts the next try, from the last checkpoint.
func (t *Try) Retry() *Try {
	next := t.session.begin(t.World().Stage, t.run.Retry())
	next.savedAs = t.savedAs
	return next
}

// Advance goes on to a campaign's next level. The error is that it does not load.
func (t *Try) Advance() error {
	if err := t.run.Advance(); err != nil {
		return err
	}
	t.Result, t.ghost = nil, ghost{}
	t.startHistory()
	return nil
}

// Rewind goes back by some ticks, in a session that is Designing.
func (t *Try) Rewind(ticks int) {
	t.rewinder.Back(ticks)
	if t.ghost = (ghost{}); t.World().Outcome() == sim.Playing {
		t.Result = nil
	}
}

// MoveTo starts a try on a newer reading of the level, with the player where they are in this one if that place is
// still there. In a level of several rooms they keep what they have done.
func (t *Try) MoveTo(stage *sim.Stage) *Try {
	old, from := t.World(), t.from
	switch {
	case old.Stage.Name != stage.Name:
		return t.session.Start(stage)
	case len(old.Stage.Rooms) > 1 && t.Result == nil:
		from = old.Progress()
	case len(old.Stage.Rooms) > 1 && !t.Result.Won, stage.Name != t.first:
		from = t.run.Retry()
	}
	next := t.session.begin(stage, from)
	if t.Result == nil && !takePlace(next.World(), old) {
		return t.session.begin(stage, from)
	}
	next.teleported = t.Result == nil
	next.startHistory()
	return next
}

// takePlace puts the player where they are in another world, or the least way above that is clear. If there is no such
// place, it returns false and w is of no more use.
func takePlace(w, old *sim.World) bool {
	was, room := old.Player(), w.Stage.Room(old.Room.Name)
	if was == nil || w.Player() == nil || room == nil {
		return false
	}
	if room != w.Room {
		w.Teleport(room, was.Feet())
	}
	player := w.Player()
	player.SetFeet(was.Feet())
	for room.Map != nil && !physics.Clear(w, player.Box()) {
		if player.Pos.Y -= fix.One; player.Pos.Y < room.Bounds.Min.Y {
			return false
		}
	}
	player.Vel, player.FacingLeft, player.Grounded = was.Vel, was.FacingLeft, false
	w.Teleport(room, player.Feet()) // so that an exit which they stand in waits
	w.MoveView(old.View().Min)
	return true
}
