package replay

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/sim"
)

// checkEvery is how many ticks lie between the checks of a replay.
const checkEvery = 30

// Run is one try at a level, or one campaign of them. It keeps its inputs so that it can become a Replay. Live play,
// scripts and replays all go through it, so they agree on what follows what.
type Run struct {
	// World is the level being played. In a campaign it changes after each win.
	World *sim.World

	first    *sim.Stage
	seed     uint64
	from     *sim.Progress
	campaign bool
	script   Script
	ticks    int
	// Of the level being played:
	began   *sim.Progress
	earlier int // the ticks of the levels before it
	saves   []save
	carry   sim.Carry // as it was won, in a campaign
}

// save is how things stood on a tick on which a checkpoint kept them.
type save struct {
	tick     int
	progress *sim.Progress
}

// NewRun starts a level. from may be nil. With campaign, a win leads on to the next level, with the same seed and what
// the player carries.
func NewRun(stage *sim.Stage, seed uint64, from *sim.Progress, campaign bool) *Run {
	r := &Run{first: stage, seed: seed, from: from.Clone(), campaign: campaign, script: NewScript(stage.Game.Actions)}
	// Room for a few minutes of lively play, so that a tick seldom allocates even here.
	r.script.Steps = make([]Step, 0, 4096)
	r.World, r.began = stage.NewWorld(seed, r.from), r.from
	return r
}

// Ticks returns how many ticks have been played, in all levels.
func (r *Run) Ticks() int { return r.ticks }

// Over reports whether the run has been lost, or won with no level to go on to.
func (r *Run) Over() bool { return r.World.Outcome() != sim.Playing && r.Next() == "" }

// Next returns the level that a campaign goes on to now, or "".
func (r *Run) Next() string {
	if !r.campaign || r.World.Outcome() != sim.Won {
		return ""
	}
	levels := r.World.Stage.Game.Levels()
	if at := slices.Index(levels, r.World.Stage.Name); at >= 0 && at+1 < len(levels) {
		return levels[at+1]
	}
	return ""
}

// Advance goes on to the Next level, if there is one. The error is that it does not load.
func (r *Run) Advance() error {
	name := r.Next()
	if name == "" {
		return nil
	}
	stage, err := r.World.Stage.Game.Stage(name)
	if err != nil {
		return err
	}
	won := r.World
	r.began, r.earlier, r.saves = &sim.Progress{Carry: r.carry}, r.ticks, nil
	r.World = stage.NewWorld(r.seed, r.began)
	r.World.ContinueTrace(won)
	return nil
}

// Step plays a tick, in the Next level if there is one. The error is that of Advance, or the world's Fault.
func (r *Run) Step(input sim.Input) error {
	if err := r.Advance(); err != nil {
		return err
	}
	r.StepInLevel(input)
	return r.World.Fault()
}

// StepInLevel plays a tick of the level that the run is in. Once that has been won or lost, ticks play out its ending,
// and are not recorded.
func (r *Run) StepInLevel(input sim.Input) {
	w, playing := r.World, r.World.Outcome() == sim.Playing
	input = Canonical(input)
	if w.Step(input); !playing {
		return
	}
	r.script = r.script.Append(input, 1)
	r.ticks++
	if w.JustSaved() {
		r.saves = append(r.saves, save{w.Tick(), w.Progress()})
	}
	if r.campaign && w.Outcome() == sim.Won {
		r.carry = w.Stage.Rules.Carry(w)
	}
}

// Saved returns how things stood when a checkpoint last kept them in this try, or nil if none has.
func (r *Run) Saved() *sim.Progress {
	if len(r.saves) == 0 {
		return nil
	}
	return r.saves[len(r.saves)-1].progress
}

// Retry returns how the next try begins, after a loss: as things stood at the last checkpoint, with the clock running
// on; or else as this level began.
func (r *Run) Retry() *sim.Progress {
	next := cmp.Or(r.Saved(), r.began).Clone()
	if next.Room != "" {
		next.Clock = r.World.Clock()
	}
	if retrier, ok := sim.RulesAs[sim.Retrier](r.World.Stage); ok {
		retrier.Retry(r.World, next)
	}
	return next
}

// Replay returns the run so far. It plays the inputs again in a fresh world to work out the checks.
func (r *Run) Replay() (*Replay, error) {
	game := r.first.Game
	replay := &Replay{
		Game: game.Name, Genre: game.Genre, Level: r.first.Name, Seed: r.seed, Flags: game.Flags,
		From: r.from, Campaign: r.campaign, Content: r.first.ContentHash(), Script: r.script.Cut(r.ticks),
	}
	again := NewRun(r.first, r.seed, r.from, r.campaign)
	// A long run has its checks further apart, so that its file stays small.
	every := checkEvery * (1 + r.ticks/(2000*checkEvery))
	for input := range r.script.Inputs() {
		if err := again.Step(input); err != nil {
			return nil, err
		}
		if again.ticks%every == 0 || again.ticks == 1 || again.ticks == r.ticks {
			replay.Checks = append(replay.Checks, Check{again.ticks, checksum(again.World)})
		}
	}
	return replay, nil
}
