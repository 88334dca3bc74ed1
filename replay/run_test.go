package replay_test

import (
	"errors"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// runner goes a unit a tick, and rolls for points when it jumps.
type runner struct{ sim.Actor }

func (r *runner) Update(w *sim.World) {
	r.Pos.X += w.Axis(sim.Left, sim.Right).Times(fix.One)
	if w.Pressed(sim.Jump) {
		w.AddScore(w.Random(1000))
	}
}

// race is won at a distance from the start, and lost by firing.
type race struct{ length fix.Num }

func (race) Start(w *sim.World, _ sim.Carry) { w.Spawn("runner", fix.Vec{}) }
func (race) Status(*sim.World) []sim.Figure  { return nil }
func (race) Carry(w *sim.World) sim.Carry    { return sim.Carry{"score": w.Score()} }

func (r race) Step(w *sim.World) {
	if w.Update(sim.PhasePlayer); w.Player().Pos.X >= r.length {
		w.End(sim.Won)
	} else if w.Held(sim.Fire) {
		w.End(sim.Lost)
	}
}

func carrying(score int) *sim.Progress { return &sim.Progress{Carry: sim.Carry{"score": score}} }

func raceOf(t testing.TB, length int) *sim.Stage {
	t.Helper()
	rules := race{fix.Int(length)}
	genre := sim.Genre{
		Defaults: content.Defaults{Genre: "race", View: image.Pt(64, 64)},
		Actions:  actions,
		Cast:     []*sim.Kind{sim.Define("runner", runner{}, sim.Traits{Phase: sim.PhasePlayer, Sprite: sim.NoSprite})},
		Open: func(game *content.Game, _ []*sim.Kind) (sim.Rulebook, error) {
			return sim.Rulebook{
				Rules: func(*sim.Stage) (sim.Rules, error) { return rules, nil }, Spare: 1, Digest: rules.length.String(),
				Levels: []string{"heat", "final"}, Level: func(name string) (*content.Room, error) { return game.BlankRoom(name), nil },
			}, nil
		},
	}
	game, err := sim.OpenMap(content.Folder{FS: fstest.MapFS{}, Dir: "."}, "race", content.MapFlags{}, genre)
	if err != nil {
		t.Fatal(err)
	}
	stage, err := game.Stage("")
	if err != nil {
		t.Fatal(err)
	}
	return stage
}

// recorded plays a script, and returns the run's replay as it is read back from its file.
func recorded(t *testing.T, run *replay.Run, script string) *replay.Replay {
	t.Helper()
	for input := range scriptOf(t, script).Inputs() {
		if err := run.Step(input); err != nil {
			t.Fatal(err)
		}
	}
	r, err := run.Replay()
	if err == nil {
		r, err = replay.Parse("a.replay", r.Bytes())
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestPlaybackReachesTheSameState(t *testing.T) {
	stage := raceOf(t, 100)
	for _, c := range []struct {
		script   string
		campaign bool
		kept     string
		level    string
		outcome  sim.Outcome
	}{
		{"", false, "", "heat", sim.Playing},
		{"jump right*200", false, "jump right*100", "heat", sim.Won},
		{"jump fire right*200", true, "jump fire", "heat", sim.Lost},
		{"jump right*100 jump right*200", true, "jump right*100 jump right*100", "final", sim.Won},
	} {
		r := recorded(t, replay.NewRun(stage, 7, carrying(5000), c.campaign), c.script)
		straight := replay.NewRun(stage, 7, carrying(5000), c.campaign)
		recorded(t, straight, c.kept)
		w, err := r.Verify(stage)
		if err != nil || r.Script.String() != c.kept || w.Hash() != straight.World.Hash() || w.Room.Name != c.level || w.Outcome() != c.outcome || w.Score() < 5000 {
			t.Errorf("%q: kept %q and ended %v in %s with %d points: %v", c.script, r.Script, w.Outcome(), w.Room.Name, w.Score(), err)
		}
	}
}

func TestOutOfStep(t *testing.T) {
	const script = "wait*40 jump right*100"
	for name, c := range map[string]struct {
		length int
		edit   func(r *replay.Replay)
		want   replay.OutOfStep
	}{
		"another seed":   {100, func(r *replay.Replay) { r.Seed++ }, replay.OutOfStep{Tick: 60, Agreed: 30}},
		"another carry":  {100, func(r *replay.Replay) { r.From = carrying(1) }, replay.OutOfStep{Tick: 1}},
		"inputs cut":     {100, func(r *replay.Replay) { r.Script = r.Script.Cut(70) }, replay.OutOfStep{Tick: 70, Agreed: 60}},
		"cut at a check": {100, func(r *replay.Replay) { r.Script = r.Script.Cut(60) }, replay.OutOfStep{Tick: 60, Agreed: 59}},
		"no inputs":      {100, func(r *replay.Replay) { r.Script = replay.Script{} }, replay.OutOfStep{Tick: 1}},
		"an early win":   {60, func(*replay.Replay) {}, replay.OutOfStep{Tick: 101, Agreed: 90, ContentChanged: true}},
		"no win":         {101, func(*replay.Replay) {}, replay.OutOfStep{Tick: 141, Agreed: 120, ContentChanged: true}},
	} {
		r := recorded(t, replay.NewRun(raceOf(t, 100), 7, nil, false), script)
		c.edit(r)
		_, err := r.Verify(raceOf(t, c.length))
		if got, ok := errors.AsType[*replay.OutOfStep](err); !ok || *got != c.want || strings.Contains(err.Error(), "likely cause") != c.want.ContentChanged {
			t.Errorf("%s: got %#v, want %+v", name, err, c.want)
		}
	}
}

func TestAChangeThatMakesNoDifferenceIsInStep(t *testing.T) {
	r := recorded(t, replay.NewRun(raceOf(t, 100), 7, nil, false), "jump right*50")
	if _, err := r.Verify(raceOf(t, 90)); err != nil {
		t.Error(err)
	}
}

func TestALongRunHasASmallFile(t *testing.T) {
	if r := recorded(t, replay.NewRun(raceOf(t, 100), 7, nil, false), "wait*500000"); len(r.Bytes()) > 40_000 || len(r.Checks) < 1000 {
		t.Errorf("%d checks in %d bytes", len(r.Checks), len(r.Bytes()))
	}
}

func TestRewindingRetracesTheRunAndCutsItsRecording(t *testing.T) {
	stage, random := raceOf(t, 100_000), rand.New(rand.NewPCG(3, 4))
	run := replay.NewRun(stage, 7, nil, false)
	recorded(t, run, "jump*7") // a rewinder need not start with its run
	rewinder, hashes, earliest := replay.NewRewinder(run), []uint64{run.World.Hash()}, 0
	for range 60 {
		for range random.IntN(2500) {
			if err := rewinder.Step(sim.Input{Buttons: sim.Buttons(random.IntN(32))}); err != nil {
				t.Fatal(err)
			}
			hashes = append(hashes, run.World.Hash())
		}
		now, asked := len(hashes)-1, random.IntN(1<<random.IntN(14))
		earliest = max(earliest, now-replay.RewindTicks)
		went := rewinder.Back(asked)
		if hashes = hashes[:now+1-went]; went != min(asked, now-earliest) || run.World.Hash() != hashes[now-went] {
			t.Fatalf("at %d, asked for %d and went back %d, or to another state", now, asked, went)
		}
	}
	if w, err := recorded(t, run, "").Verify(stage); err != nil || w.Hash() != run.World.Hash() {
		t.Errorf("the recording does not lead to where the run is: %v", err)
	}
}

func TestRewindingOutOfALoss(t *testing.T) {
	run := replay.NewRun(raceOf(t, 100), 7, nil, false)
	rewinder := replay.NewRewinder(run)
	for input := range scriptOf(t, "right*10 fire wait*40").Inputs() {
		if err := rewinder.Step(input); err != nil {
			t.Fatal(err)
		}
	}
	if rewinder.Back(20); !run.Over() || run.Ticks() != 11 {
		t.Errorf("within the ending, the run has %d ticks", run.Ticks())
	}
	rewinder.Back(26)
	if r := recorded(t, run, "right*200"); r.Script.String() != "right*100" {
		t.Errorf("the recording is %q", r.Script)
	}
}

func TestACampaignsLaterLevelRewindsAndIsRetriedWithItsCarry(t *testing.T) {
	run := replay.NewRun(raceOf(t, 100), 7, carrying(5000), true)
	run.World.AddScore(1)
	recorded(t, run, "right*100")
	if err := run.Advance(); err != nil {
		t.Fatal(err)
	}
	rewinder := replay.NewRewinder(run)
	for input := range scriptOf(t, "jump*40").Inputs() {
		if err := rewinder.Step(input); err != nil {
			t.Fatal(err)
		}
	}
	rewinder.Back(15)
	if r := recorded(t, run, ""); r.Script.String() != "right*100 jump*25" {
		t.Errorf("the recording is %q", r.Script)
	}
	if got := run.Retry().Carry["score"]; got != 5001 {
		t.Errorf("a retry brings %d points, not 5001", got)
	}
}
