package behaviour_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func TestMovingVerbs(t *testing.T) {
	for _, test := range []struct {
		verbs       string
		ticks, x, y int
	}{
		{`{ verb = "drift", speed = 1, angle = 90 }`, 20, 0, 20},
		{`{ verb = "drift", speed = 1, turn = 6 }`, 60, 0, 0},
		{`{ verb = "drift", speed = 1, wave = 1, period = 60 }`, 15, 15, 10},
		{`{ verb = "drift", speed = 2, times = 10 }, { verb = "brake", ease = 2, after = 10 }`, 60, 22, 0},
		{`{ verb = "home", turn = 180, ease = 1, fastest = 2 }`, 20, -40, 0},
		{`{ verb = "bounce", speed = 2 }`, 100, 70, 0}, // the wall is 134 units away
		{`{ verb = "drift", speed = 2, times = 10 }, { verb = "return", after = 10 }`, 60, 0, 0},
		{`{ verb = "drift", speed = 1 }, { verb = "reverse", after = 9 }`, 30, -12, 0},
		{`{ verb = "fall", gravity = 0.5 }`, 4, 0, 5},
		{`{ verb = "walk", speed = 1 }`, 10, 10, 0},
	} {
		p, e := inArena(t, "state.a.do = ["+test.verbs+"]")
		moved := p.Run(fmt.Sprint("wait*", test.ticks)).World.Get(e.Ref()).Centre().Sub(e.Origin)
		if moved.X.Round() != test.x || moved.Y.Round() != test.y {
			t.Errorf("%s moved by %v, want %d, %d", test.verbs, moved, test.x, test.y)
		}
	}
}

func TestOrbitGoesRoundAtItsRadius(t *testing.T) {
	p, e := inArena(t, `state.a.do = [{ verb = "orbit", radius = 30 }]`)
	p.Run("wait*60")
	var swept fix.Angle
	for range 189 { // the circumference
		before := e.Centre().Sub(e.Origin).Angle()
		p.Run("wait")
		out := e.Centre().Sub(e.Origin)
		if swept += (out.Angle() - before).Wrap(); out.Len().Round() != 30 {
			t.Fatalf("it is %v from the centre", out.Len())
		}
	}
	if degrees := fix.Num(swept).Round(); degrees < 355 || degrees > 365 {
		t.Errorf("it went round %d degrees", degrees)
	}
}

func TestShootingVerbs(t *testing.T) {
	for verb, want := range map[string][]int{
		`"aimed"`:                        {180},
		`"aimed", every = 4, times = 2`:  {180, 180},
		`"aimed", after = 20`:            nil,
		`"fan"`:                          {160, 180, -160},
		`"fan", count = 1`:               {180},
		`"fan", toward = "heading"`:      {-20, 0, 20},
		`"ring", count = 4, angle = 10`:  {10, 100, -170, -80},
		`"spiral", count = 2, turn = 15`: {0, 180, 15, -165},
	} {
		p, _ := inArena(t, "state.a.do = [{ verb = "+verb+" }]")
		var got []int
		for _, b := range simtest.All[behaviour.Bullet](p.Run("wait*10")) {
			got = append(got, fix.Num(b.Vel.Angle()).Round())
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s shot at %v, want %v", verb, got, want)
		}
	}
}

func TestBulletsHaveTheSizeOfTheirSpriteAndEndAtWalls(t *testing.T) {
	p, _ := inArena(t, `state.a.do = [{ verb = "aimed", toward = "right", times = 1, speed = 2, sprite = "orb" }]`)
	if b := simtest.First[behaviour.Bullet](p.Run("wait*65")); b.Size != fix.V(7, 7) {
		t.Errorf("its size is %v", b.Size)
	}
	if count(p.Run("wait*5").World, "bullet") != 0 {
		t.Error("it went into the wall")
	}
}

func TestConditions(t *testing.T) {
	for _, test := range []struct {
		verb, when, script string
		tick               int // the first in the next state
	}{
		{"", `"timer", ticks = 30`, "wait", 31},
		{"", `"near", distance = 101`, "right", 14},
		{"", `"far", distance = 137`, "left", 5},
		{"", `"lined-up", way = "column", within = 11`, "right", 59},
		{"", `"lined-up", way = "row"`, "wait", 1},
		{"", `"hit"`, "stick:0+fire", 23},
		{"", `"life", at-most = 3`, "stick:0+fire", 30},
		{`{ verb = "drift", speed = 2 }`, `"wall"`, "wait", 69},
		{`{ verb = "return" }`, `"arrived"`, "wait", 1},
	} {
		p, e := inArena(t, fmt.Sprintf("life = 5\n[state.a]\ndo = [%s]\non = [{ when = %s, go = 'b' }]\n[state.b]", test.verb, test.when))
		if p.Until(test.script, func() bool { return e.State(p.World) == "b" }); p.World.Tick() != test.tick {
			t.Errorf("%s held on tick %d, want %d", test.when, p.World.Tick(), test.tick)
		}
	}
}

func TestOneTransitionInATick(t *testing.T) {
	p, e := inArena(t, `
		state.a.on = [{ when = "far", go = "b" }]
		state.b.on = [{ when = "far", go = "c" }]
		state.c.on = [{ when = "far", go = "a" }]`)
	for _, want := range []string{"b", "c", "a"} {
		if got := e.State(p.Run("wait").World); got != want {
			t.Fatalf("it is in %q, want %q", got, want)
		}
	}
}

func TestRandomTimersAndChoicesCoverTheirRange(t *testing.T) {
	p, e := inArena(t, `
		state.a.on = [{ when = "timer", ticks = [3, 5], go = ["b", "c"] }]
		state.b.on = [{ when = "far", go = "a" }]
		state.c.on = [{ when = "far", go = "a" }]`)
	var seen []string
	for range 600 {
		waited := e.StateTicks() + 1
		if state := e.State(p.Run("wait").World); state != "a" {
			seen = append(seen, fmt.Sprint(state, waited))
		}
	}
	slices.Sort(seen)
	if seen = slices.Compact(seen); !slices.Equal(seen, []string{"b3", "b4", "b5", "c3", "c4", "c5"}) {
		t.Errorf("saw %v", seen)
	}
}

func TestShieldsAndDeaths(t *testing.T) {
	p, e := inArena(t, `
		score = 70
		death = [{ verb = "spawn", kind = "turret", count = 2, radius = 30 }, { verb = "sound", name = "phase" }, { verb = "die" }]
		state.a = { shielded = true, on = [{ when = "timer", ticks = 60, go = "b" }] }
		state.b = {}`)
	w := p.World
	if p.Run("stick:0+fire*60"); e.Life != 1 {
		t.Fatal("the shield let a shot through")
	}
	p.Until("stick:0+fire", func() bool { return !w.Alive(&e.Actor) })
	if w.Score() != 70 || count(w, "turret") != 2 || p.Heard("phase") != 1 || p.Heard("explode") != 1 {
		t.Errorf("score %d, %d turrets, %d sounds", w.Score(), count(w, "turret"), p.Heard("phase"))
	}
	p, e = inArena(t, `state.a.do = [{ verb = "die", after = 5 }]`)
	if w = p.Run("wait*6").World; w.Alive(&e.Actor) || w.Score() != 0 {
		t.Error("die should remove it, for no points")
	}
}

func TestGoWordsBelongToOneGenre(t *testing.T) {
	counted := behaviour.Condition("Counted", func(args behaviour.Args) behaviour.Test {
		to := int32(args.Get("to").Int(1, 1, 100))
		return func(_ *sim.World, e *behaviour.Enemy) bool { return e.Memory[0] >= to }
	})
	tally := behaviour.Verb("tally", func(behaviour.Args) behaviour.Action {
		return func(_ *sim.World, e *behaviour.Enemy) { e.Memory[0] += 2 }
	})
	const table = "[state.a]\ndo = [{ verb = 'tally' }]\non = [{ when = 'counted', to = 10, go = 'b' }]\n[state.b]"
	p, e := inArena(t, table, counted, tally)
	if p.Until("wait", func() bool { return e.State(p.World) == "b" }); p.World.Tick() != 6 || e.Memory[0] != 0 {
		t.Errorf("it moved on at tick %d, remembering %v", p.World.Tick(), e.Memory)
	}
	if _, err := levelWith(room, table).Load(arena.Genre()); err == nil {
		t.Error("one genre's words leaked into another")
	}
}
