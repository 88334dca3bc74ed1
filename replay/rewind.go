package replay

import (
	"slices"

	"github.com/tickcade/tickcade/sim"
)

const (
	// RewindTicks is how far back a Rewinder can go: a minute.
	RewindTicks = 60 * sim.TicksPerSecond
	// keepEvery is how many ticks lie between snapshots. The ticks between are played again from the inputs.
	keepEvery = 30
)

// Rewinder lets a run of one level go backwards. Going back cuts the run's recording short.
type Rewinder struct {
	run       *Run
	snapshots [RewindTicks/keepEvery + 2]sim.Snapshot
	inputs    [RewindTicks + 2*keepEvery]sim.Input
	earliest  int // the tick beyond which it cannot go back
	base      int // the world's tick when the Rewinder was made; snapshots are counted from it
}

// NewRewinder starts to keep the history of the level that a run is in. From now on, step it through the Rewinder.
func NewRewinder(run *Run) *Rewinder {
	r := &Rewinder{run: run, base: run.World.Tick()}
	r.snapshots[0] = run.World.Save(nil)
	return r
}

func (r *Rewinder) now() int { return r.run.World.Tick() - r.base }

func (r *Rewinder) snapshot(tick int) *sim.Snapshot {
	return &r.snapshots[tick/keepEvery%len(r.snapshots)]
}

// Step plays a tick of that level. The error is the world's Fault.
func (r *Rewinder) Step(input sim.Input) error {
	r.inputs[r.now()%len(r.inputs)] = Canonical(input)
	r.run.StepInLevel(input)
	now := r.now()
	if now%keepEvery == 0 {
		*r.snapshot(now) = r.run.World.Save(*r.snapshot(now))
	}
	r.earliest = max(r.earliest, now-RewindTicks)
	return r.run.World.Fault()
}

// Back goes back by some ticks, or as far as it can, and returns how many it went.
func (r *Rewinder) Back(ticks int) int {
	now := r.now()
	target := max(now-ticks, r.earliest)
	if target >= now {
		return 0
	}
	w := r.run.World
	w.Restore(*r.snapshot(target))
	for r.now() < target {
		w.Step(r.inputs[r.now()%len(r.inputs)])
	}
	r.run.cutTo(w.Tick())
	return now - target
}

func (r *Run) cutTo(ticks int) {
	r.saves = slices.DeleteFunc(r.saves, func(s save) bool { return s.tick > ticks })
	for ticks += r.earlier; r.ticks > ticks; {
		last := &r.script.Steps[len(r.script.Steps)-1]
		cut := min(last.Ticks, r.ticks-ticks)
		r.ticks -= cut
		if last.Ticks -= cut; last.Ticks == 0 {
			r.script.Steps = r.script.Steps[:len(r.script.Steps)-1]
		}
	}
}
