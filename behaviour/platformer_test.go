package behaviour_test

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/simtest"
)

const shelf = `
	............
	............
	P....#..e...
	##...#####..
	##..........
	############`

func TestWalkersTurnAtWallsAndLedgesOrFall(t *testing.T) {
	p, e := inPlatformer(t, shelf, `state.walk.do = [{ verb = "walk", speed = 1 }]`)
	left, right, floor := fix.Max, fix.Num(0), e.Feet().Y
	p.EachTick = func() { left, right = min(left, e.Pos.X), max(right, e.Box().Max.X) }
	if p.Run("wait*400"); left != fix.Int(96) || right.Round() != 160 || e.Feet().Y != floor {
		t.Errorf("it walked from %v to %v", left, right)
	}
	p, e = inPlatformer(t, shelf, `state.walk.do = [{ verb = "walk", speed = 1, ledges = "fall" }]`)
	if p.Run("wait*150"); e.Feet().Y != floor+fix.Int(32) {
		t.Errorf("its feet are at %v", e.Feet().Y)
	}
}

func TestHoppersLeaveTheGroundAndStopWhereTheyLand(t *testing.T) {
	p, e := inPlatformer(t, "........\n........\nP......e\n########", `
		state.rest.on = [{ when = "timer", ticks = 10, go = "leap" }]
		state.leap = { do = [{ verb = "hop", chase = true, speed = 1 }], on = [{ when = "air", go = "fly" }] }
		state.fly.on = [{ when = "ground", go = "done" }]
		state.done = {}`)
	top := e.Pos.Y
	p.EachTick = func() { top = min(top, e.Pos.Y) }
	p.Run("wait*100")
	if moved := e.Centre().Sub(e.Origin); e.State(p.World) != "done" || moved != fix.V(-23, 0) || (e.Pos.Y-top).Floor() != 16 {
		t.Errorf("it is in %q, moved by %v, and rose %v", e.State(p.World), moved, e.Pos.Y-top)
	}
}

func TestAFallerWaitsForTheHeroBelow(t *testing.T) {
	p, e := inPlatformer(t, "....e...\n........\n........\nP.......\n########", `
		state.hang.on = [{ when = "lined-up", way = "below", within = 30, go = "drop" }]
		state.drop = { do = [{ verb = "fall" }], on = [{ when = "ground", go = "smash" }] }
		state.smash.do = [{ verb = "die" }]`)
	if p.Run("wait*60"); e.Centre() != e.Origin {
		t.Fatal("it did not hang still")
	}
	p.Until("right", func() bool { return e.State(p.World) == "drop" }).Run("wait*40")
	if foe(p.World) != nil {
		t.Error("it did not smash")
	}
}

func TestTableEnemiesSleepAndTakeADirection(t *testing.T) {
	level := levelWith("P"+strings.Repeat(".", 40)+"e...\n"+strings.Repeat("#", 45), "sprite = 'walker'\nstate.walk.do = [{ verb = 'walk' }]")
	level.Objects['e'] = simtest.Object{Class: "foe", Properties: map[string]string{"direction": "right"}}
	p := level.Start(t, platformer.Genre())
	if trace := string(p.Run("wait*20").World.AppendTrace(nil)); !strings.Contains(trace, `"state":"walk","harmful":true,"asleep":true`) {
		t.Fatal(trace)
	}
	if p.Until("right", func() bool { return foe(p.World) != nil }); foe(p.World).Vel.X != fix.Half {
		t.Errorf("it set off at %v", foe(p.World).Vel)
	}
}

func TestTableEnemiesRideLifts(t *testing.T) {
	level := levelWith("....e.......\nP...L.......\n##..........", "sprite = 'walker'\ngravity = 0.25\n[state.walk]")
	level.Objects['L'] = simtest.Object{Class: "lift", Width: 32, Height: 8, Properties: map[string]string{"dx": "64"}}
	p := level.Start(t, platformer.Genre()).Run("wait*50")
	if e := foe(p.World); e == nil || !e.Grounded || e.Centre().X < e.Origin.X+fix.Int(8) {
		t.Errorf("it was not carried: %+v", e)
	}
}

func TestStomps(t *testing.T) {
	const drop = "...\n.P.\n...\n.e.\n###"
	p, e := inPlatformer(t, drop, "life = 2\nscore = 300\n[state.walk]")
	w := p.World
	if p.Until("wait", func() bool { return p.Heard("stomp") == 1 }); e.Life != 1 || w.Player().Vel.Y >= 0 {
		t.Errorf("after one stomp it has %d life", e.Life)
	}
	if p.Until("wait", func() bool { return foe(w) == nil }); w.Harmed() || w.Score() != 300 {
		t.Errorf("the hero was hurt, or scored %d", w.Score())
	}
	p, e = inPlatformer(t, drop, "stomp = false\n[state.walk]")
	if p.Run("wait*60"); !p.World.Harmed() || e.Life != 1 {
		t.Error("a spiky enemy should hurt the hero, and live")
	}
}

func TestATableReplacesABuiltInEnemy(t *testing.T) {
	level := simtest.Level{
		Text: "P...w\n#####", Objects: map[rune]simtest.Object{'w': {Class: "walker"}},
		Files: map[string]string{"enemies/Walker.toml": "[state.sulk]"},
	}
	w := level.Start(t, platformer.Genre()).Run("wait*5").World
	if e := foe(w); e == nil || e.State(w) != "sulk" {
		t.Error("the walker is still the built-in one")
	}
}
