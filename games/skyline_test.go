package games_test

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

type skyline struct{ builtIn }

func openSkyline(t *testing.T) skyline { return skyline{openBuiltIn(t, "skyline")} }

func (skyline) earned(w *sim.World, name string) bool {
	return slices.ContainsFunc(w.Stage.Rules.(sim.Marker).Marks(w), func(m sim.Mark) bool { return m.Name == name && m.Earned })
}

func (skyline) count(stage *sim.Stage, kind string) (n int) {
	for _, placed := range stage.Rooms[0].Placed() {
		if placed.Kind == stage.Game.Kind(kind) {
			n++
		}
	}
	return n
}

// gemTiles counts the tiles that are gems, or prizes that give one.
func (skyline) gemTiles(stage *sim.Stage) (n int) {
	grid := &stage.Rooms[0].Grid
	for range grid.Homes(parts.Gem) {
		n++
	}
	for _, stack := range grid.Homes(parts.Prize) {
		if stack.Tile(parts.Prize).Choice == "gem" {
			n++
		}
	}
	return n
}

// holds reports whether any cell that a box overlaps has a role.
func (skyline) holds(stage *sim.Stage, box fix.Box, role string) bool {
	grid := &stage.Rooms[0].Grid
	for i, cell := range grid.Cells {
		if grid.Stack(cell).Has(role) && content.CellBox(grid.Col+i%grid.Cols, grid.Row+i/grid.Cols).Overlaps(box) {
			return true
		}
	}
	return false
}

func TestSkylineReplaysEarnEveryMark(t *testing.T) {
	s := openSkyline(t)
	for _, level := range s.Levels() {
		t.Run(level, func(t *testing.T) {
			stage := s.stage(t, level)
			finish := s.win(t, stage, level)
			if !s.earned(finish, "finished") || !s.earned(finish, "time") || finish.Harmed() {
				t.Errorf("the plain replay should finish unhurt and in time; it takes %d ticks", finish.Tick())
			}
			if s.earned(finish, "gems") {
				t.Errorf("a dash for the goal meets the gem score, with %d points", finish.Score())
			}
			gems := s.win(t, stage, level+".gems")
			if got, all := int(platformer.HeroOf(gems).Gems), s.gemTiles(stage)+s.count(stage, "gem"); got != all || !s.earned(gems, "gems") {
				t.Errorf("the gems replay takes %d of %d gems for %d points; want all, and the gem score", got, all, gems.Score())
			}
			if !s.earned(s.win(t, stage, level+".diamond"), "diamond") {
				t.Error("the diamond replay does not earn its mark")
			}
		})
	}
}

func TestSkylineHasNoUnplayedReplay(t *testing.T) {
	s := openSkyline(t)
	played := []string{"skyscrapers.fastest"}
	for _, level := range s.Levels() {
		played = append(played, level, level+".gems", level+".diamond")
	}
	for _, name := range s.Names(content.Replays) {
		if !slices.Contains(played, name) {
			t.Errorf("no test plays replays/%s%s", name, replay.Ending)
		}
	}
}

func TestSkylineLevelsAreComplete(t *testing.T) {
	s := openSkyline(t)
	var tunes []string
	for _, level := range s.Levels() {
		stage := s.stage(t, level)
		tunes = append(tunes, stage.Rooms[0].Properties.Text("music", ""))
		if stage.Rooms[0].Properties.Text("title", "") == "" {
			t.Errorf("%s has no title", level)
		}
		if s.count(stage, "diamond") != 1 || s.count(stage, "checkpoint") == 0 || s.count(stage, "message") == 0 {
			t.Errorf("%s should have one diamond, a checkpoint and a message", level)
		}
	}
	if got, want := strings.Join(tunes, " "), "city desert mine sky storm desert mine sky"; got != want {
		t.Errorf("the tunes are %q, want %q", got, want)
	}
}

func TestSkylineSunAttacksEvenAFastRunner(t *testing.T) {
	s := openSkyline(t)
	play := simtest.Start(t, s.stage(t, "desert"), s.replay(t, "desert").Seed)
	swooped := false
	play.EachTick = func() { swooped = swooped || simtest.First[platformer.Sun](play).State(play.World) == "swoop" }
	if play.Run(s.replay(t, "desert").Script.String()); !swooped {
		t.Error("the level is over before the Sun swoops")
	}
}

func TestSkyscrapersIngredients(t *testing.T) {
	s := openSkyline(t)
	stage := s.stage(t, "skyscrapers")
	var overSpikes fix.Vec // how far the lifts above the pit travel
	for lift := range sim.PlacedAs[platformer.Lift](stage.Rooms[0]) {
		under := lift.Box()
		if under.Max.Y += 3 * content.TileSide; s.holds(stage, under, parts.Spike) {
			overSpikes = overSpikes.Add(fix.Vec{X: lift.DX.Abs(), Y: lift.DY.Abs()})
		}
	}
	blockBetween := false
	for pulley := range sim.PlacedAs[platformer.Pulley](stage.Rooms[0]) {
		blockBetween = blockBetween || s.holds(stage, pulley.Box().Union(stage.Rooms[0].Find(pulley.Partner).Actor.Base().Box()), parts.Solid)
	}
	busyBarrel := false
	for barrel := range sim.PlacedAs[platformer.Barrel](stage.Rooms[0]) {
		busyBarrel = barrel.Every == 45
	}
	bounds, properties := stage.Rooms[0].Bounds, stage.Rooms[0].Properties
	midway := bounds
	midway.Min.X, midway.Max.X = bounds.Size().X/5*2, bounds.Size().X/5*3
	for ingredient, present := range map[string]bool{
		"the fifth place":                 slices.Index(s.Levels(), "skyscrapers") == 4,
		"a time limit of 20":              properties.Text("time-limit", "") == "20",
		"greys":                           properties.Text("greyscale", "") == "true",
		"rain":                            slices.ContainsFunc(stage.Rooms[0].Map.Files, func(f string) bool { return path.Base(f) == "rain.png" }),
		"two pairs of pulleys":            s.count(stage, "pulley") >= 4,
		"a block between two platforms":   blockBetween,
		"lifts both ways over the spikes": overSpikes.X > 0 && overSpikes.Y > 0,
		"hydrants":                        s.count(stage, "hydrant") >= 2,
		"paper planes":                    s.count(stage, "planes") > 0,
		"a heart block midway":            s.holds(stage, midway, parts.HeartBlock),
		"a busy barrel":                   busyBarrel,
	} {
		if !present {
			t.Errorf("it lacks %s", ingredient)
		}
	}
}

func TestSkyscrapersNeedsNoWaiting(t *testing.T) {
	s := openSkyline(t)
	stage, fastest := s.stage(t, "skyscrapers"), s.replay(t, "skyscrapers.fastest")
	if w := s.win(t, stage, "skyscrapers.fastest"); w.Tick() < 15*sim.TicksPerSecond || w.Tick() > 18*sim.TicksPerSecond || w.Harmed() {
		t.Errorf("the fastest run takes %d ticks; want 15 to 18 seconds, unhurt", w.Tick())
	}
	w := stage.NewWorld(fastest.Seed, nil)
	for input := range fastest.Script.Inputs() {
		if w.Step(input); w.Tick() > sim.TicksPerSecond && w.Player().Vel.X < fix.One {
			t.Fatalf("the hero dawdles on tick %d", w.Tick())
		}
	}
}

func TestSkyscrapersLedgeNeedsARunningJump(t *testing.T) {
	stage := openSkyline(t).stage(t, "skyscrapers")
	ledge := content.CellBox(13, 16).Union(content.CellBox(17, 16)) // the air above the second tower's roof
	// reached tries a full jump from every point of the way, on the roofs before the ledge and under it.
	reached := func(buttons string) bool {
		for runUp := 1; runUp <= 200; runUp++ {
			play, stood := simtest.Start(t, stage, 1), false
			play.EachTick = func() {
				hero := play.World.Player()
				stood = stood || hero.Grounded && hero.Box().Overlaps(ledge)
			}
			if play.Run(fmt.Sprintf("%s*%d %[1]s+jump*60", buttons, runUp)); stood {
				return true
			}
		}
		return false
	}
	if walking, running := reached("right"), reached("right+run"); walking || !running {
		t.Errorf("reached walking: %v, running: %v; want running alone", walking, running)
	}
}

func TestSkylineAllocatesNothingInPlay(t *testing.T) {
	const ticksPerFrame = 8 // drawing them all would take too long
	s := openSkyline(t)
	for _, level := range s.Levels() {
		stage, recorded := s.stage(t, level), s.replay(t, level+".gems")
		renderer, err := gfx.NewRenderer(stage)
		if err != nil {
			t.Fatal(err)
		}
		w, inputs := stage.NewWorld(recorded.Seed, nil), slices.Collect(recorded.Script.Inputs())
		start := w.Save(nil)
		allocates := alloctest.Allocates(func() {
			w.Restore(start)
			for tick, input := range inputs {
				w.Step(input)
				if renderer.Observe(w); tick%ticksPerFrame == 0 {
					renderer.Draw(w)
				}
			}
		})
		if allocates || w.Outcome() != sim.Won {
			t.Errorf("%s ends %v, and allocates: %t; want a win and no allocation", level, w.Outcome(), allocates)
		}
	}
}
