package replay

import (
	"fmt"
	"maps"
	"slices"

	"github.com/tickcade/tickcade/sim"
)

// checkEvery is how many ticks lie between the checks of a replay.
const checkEvery = 30

// Run plays a level, or a campaign of them, and keeps its inputs so that it can become a Replay.
type Run struct {
	// World is the level being played. In a campaign it changes on the tick after each win.
	World *sim.World

	first    *sim.Stage
	seed     uint64
	carry    sim.Carry
	campaign bool
	script   Script
	ticks    int
}

// NewRun starts a level. With campaign, a win leads on to the next level with what the player carries.
func NewRun(stage *sim.Stage, seed uint64, carry sim.Carry, campaign bool) *Run {
	// Room for a few minutes of lively play, so that a tick seldom allocates even here.
	script := make(Script, 0, 4096)
	return &Run{World: stage.NewWorld(seed, carry), first: stage, seed: seed, carry: maps.Clone(carry), campaign: campaign, script: script}
}

// Ticks returns how many ticks have been played, in all levels.
func (r *Run) Ticks() int { return r.ticks }

// Over reports whether the run has been lost, or won with no level to go on to.
func (r *Run) Over() bool { return r.World.Outcome() != sim.Playing && r.next() == "" }

// next returns the level that the run goes on to now, if any.
func (r *Run) next() string {
	if !r.campaign || r.World.Outcome() != sim.Won {
		return ""
	}
	levels := r.World.Stage.Game.Levels()
	if at := slices.Index(levels, r.World.Stage.Level.Name); at >= 0 && at+1 < len(levels) {
		return levels[at+1]
	}
	return ""
}

// Step plays a tick. Once the run is Over, ticks play out its ending and are not recorded.
// The only error is that a campaign's next level does not load.
func (r *Run) Step(input sim.Input) error {
	if name := r.next(); name != "" {
		stage, err := r.World.Stage.Game.Stage(name)
		if err != nil {
			return err
		}
		won := r.World
		r.World = stage.NewWorld(r.seed, won.Stage.Rules.Carry(won))
		r.World.ContinueTrace(won)
	}
	input = Canonical(input)
	if r.World.Outcome() == sim.Playing {
		r.script = r.script.Append(input, 1)
		r.ticks++
	}
	r.World.Step(input)
	return nil
}

// Replay returns the run so far. It plays the inputs again in a fresh world to work out the checks.
func (r *Run) Replay() (*Replay, error) {
	game := r.first.Game
	replay := &Replay{
		Game: game.Name, Genre: game.Genre, Level: r.first.Level.Name, Seed: r.seed, Flags: game.Flags,
		Carry: r.carry, Campaign: r.campaign, Content: r.first.ContentHash(), Script: slices.Clone(r.script),
	}
	again := NewRun(r.first, r.seed, r.carry, r.campaign)
	// A long run has its checks further apart, so that its file stays small.
	every := checkEvery * (1 + r.ticks/(2000*checkEvery))
	for input := range r.script.Inputs() {
		if err := again.Step(input); err != nil {
			return nil, err
		}
		if again.ticks%every == 0 || again.ticks == 1 || again.ticks == r.ticks {
			replay.Checks = append(replay.Checks, Check{again.ticks, Checksum(again.World)})
		}
	}
	return replay, nil
}

// Playback plays a Replay and checks that it stays in step.
type Playback struct {
	*Run
	replay *Replay
	cursor Cursor
	checks []Check
	agreed int // the last tick whose check passed
}

// Play starts a replay on the stage of its level.
func (r *Replay) Play(stage *sim.Stage) *Playback {
	return &Playback{Run: NewRun(stage, r.Seed, r.Carry, r.Campaign), replay: r, cursor: r.Script.Cursor(), checks: r.Checks}
}

// Done reports whether all the replay's inputs have been played, or the run is over.
func (p *Playback) Done() bool {
	// A replay that has lost all its inputs but not its checks must still get as far as failing one.
	return p.cursor.Done() && (p.ticks > 0 || len(p.checks) == 0) || p.Over()
}

// Next plays the replay's next tick. If the run is now known to differ from the recorded one, the error is an
// *OutOfStep, once.
func (p *Playback) Next() error {
	if err := p.Step(p.cursor.Next()); err != nil || len(p.checks) == 0 {
		return err
	}
	check := p.checks[0]
	if check.Tick == p.ticks && check.Sum == Checksum(p.World) {
		p.agreed, p.checks = p.ticks, p.checks[1:]
		if len(p.checks) == 0 || !p.Done() {
			return nil
		}
	} else if check.Tick > p.ticks && !p.Done() {
		return nil
	}
	p.checks = nil
	return &OutOfStep{Tick: p.ticks, Agreed: min(p.agreed, p.ticks-1), ContentChanged: p.first.ContentHash() != p.replay.Content}
}

// Verify plays a whole replay on the stage of its level, and returns the world as it ends.
func (r *Replay) Verify(stage *sim.Stage) (*sim.World, error) {
	p := r.Play(stage)
	for !p.Done() {
		if err := p.Next(); err != nil {
			return p.World, err
		}
	}
	return p.World, nil
}

// OutOfStep is the error of a replay that does not give the run that it recorded.
type OutOfStep struct {
	Tick           int // the first that is known to differ
	Agreed         int // the last that is known to agree
	ContentChanged bool
}

func (e *OutOfStep) Error() string {
	cause := "the content is as it was, so the replay was edited or the game's code has changed"
	if e.ContentChanged {
		cause = "the likely cause is that the content (the level, settings, tables or sprites) has changed since it was recorded"
	}
	return fmt.Sprintf("the replay is out of step at tick %d (it agreed at tick %d); %s; record it again", e.Tick, e.Agreed, cause)
}
