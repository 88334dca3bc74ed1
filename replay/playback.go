package replay

import (
	"fmt"

	"github.com/tickcade/tickcade/sim"
)

// Playback plays a Replay and checks that it stays in step.
type Playback struct {
	*Run
	replay *Replay
	cursor Cursor
	checks []Check
	agreed int   // the last tick whose check passed
	fault  error // in the script
}

// Play starts a replay on the stage of its level.
func (r *Replay) Play(stage *sim.Stage) *Playback {
	script, err := r.Script.For(stage.Game.Actions)
	return &Playback{Run: NewRun(stage, r.Seed, r.From, r.Campaign), replay: r, cursor: script.Cursor(), checks: r.Checks, fault: r.scriptProblem(err)}
}

// Done reports whether all the replay's inputs have been played, or the run is over.
func (p *Playback) Done() bool {
	// A replay that has lost all its inputs but not its checks must still get as far as failing one.
	return p.fault == nil && (p.cursor.Done() && (p.ticks > 0 || len(p.checks) == 0) || p.Over())
}

// Next plays the replay's next tick. If the run is now known to differ from the recorded one, the error is an
// *OutOfStep, once.
func (p *Playback) Next() error {
	if fault := p.fault; fault != nil {
		p.fault, p.checks = nil, nil
		return fault
	}
	if err := p.Step(p.cursor.Next()); err != nil || len(p.checks) == 0 {
		return err
	}
	check := p.checks[0]
	if check.Tick == p.ticks && check.Sum == checksum(p.World) {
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

func (e *OutOfStep) Error() string { return e.Describe() + "; record it again" }

// Describe says what is wrong and why, without the cure.
func (e *OutOfStep) Describe() string {
	cause := "the content is as it was, so the replay was edited or the game's code has changed"
	if e.ContentChanged {
		cause = "the likely cause is that the content (the level, settings, tables or sprites) has changed since it was recorded"
	}
	return fmt.Sprintf("the replay is out of step at tick %d (it agreed at tick %d); %s", e.Tick, e.Agreed, cause)
}
