package behaviour_test

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/alloctest"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// plague breeds and shoots as fast as a table can.
const plague = `
sprite = ""
touch = false
death = [{ verb = "spawn", kind = "foe", count = 256, most = 256 }]
state.a.do = [
  { verb = "spawn", kind = "foe", every = 1, count = 4, most = 256 },
  { verb = "ring", every = 1, count = 360, speed = 0 },
]`

const everyWord = `
sprite = ""
life = 3
touch = false
death = [{ verb = "ring" }]

[state.fly]
do = [
  { verb = "home" }, { verb = "drift", wave = 1 }, { verb = "orbit" }, { verb = "return" }, { verb = "bounce" },
  { verb = "aim" }, { verb = "reverse" }, { verb = "brake" }, { verb = "aimed", scatter = 5 }, { verb = "fan" },
  { verb = "spiral" }, { verb = "spawn", kind = "foe", after = 9, most = 5 }, { verb = "sound", name = "win" },
  { verb = "effect", sprite = "bullet" }, { verb = "shake" }, { verb = "set", change = "laps += 1", ticks = 30 },
  { verb = "launch", height = 0.5 }, { verb = "hurt", if = "laps = 2" }, { verb = "heal" }, { verb = "music", name = "" },
  { verb = "tile", role = "" }, { verb = "win", if = "laps > 99" }, { verb = "lose", if = "laps > 99" },
  { verb = "go", to = "level", after = 15 }, { verb = "move", by = [8, 8], repeat = true, after = 18 },
]
on = [{ when = "timer", ticks = [20, 40], go = ["walk", "fly"] }, { when = "hit", go = "walk" }]

[state.walk]
do = [{ verb = "wander" }, { verb = "walk" }, { verb = "hop" }, { verb = "fall" }, { verb = "pushed" }, { verb = "die", after = 30 }]
on = [
  { when = "touched", go = "fly" }, { when = "entered", go = "fly" }, { when = "stood-on", go = "fly" },
  { when = "used", go = "fly" }, { unless = "empty", go = "fly" },
  { when = "life", at-most = 1, go = "fly" }, { when = "near", go = "fly" }, { when = "far", distance = 300, go = "fly" },
  { when = "lined-up", way = "below", go = "fly" }, { when = "arrived", go = "fly" }, { when = "wall", go = "fly" },
  { when = "ledge", go = "fly" }, { when = "ground", go = "fly" }, { when = "air", go = "end" },
]

[state.end]
do = [{ verb = "look", ticks = 2, if = "not seen" }, { verb = "set", change = "seen" }, { verb = "say", text = "Hm.", if = "laps > 3" }]
on = [{ when = "animation-ends", go = "fly" }]`

func TestEveryWordIsDeterministicAndAllocatesNothing(t *testing.T) {
	for _, word := range builtInWords(t) {
		if !strings.Contains(everyWord, ` = "`+word.Name+`"`) {
			t.Errorf("add %q to everyWord", word.Name)
		}
	}
	for _, genre := range []sim.Genre{arena.Genre(), platformer.Genre()} {
		stage := levelWith(room, everyWord).Stage(t, genre)
		simtest.Deterministic(t, stage, 7, "stick:0+fire*200")
		w := stage.NewWorld(1, nil)
		start := w.Save(nil)
		allocates := alloctest.Allocates(func() {
			w.Restore(start)
			for range 300 {
				w.Step(sim.Input{Buttons: sim.Fire, Aiming: true})
			}
		})
		if allocates || count(w, "bullet") == 0 {
			t.Errorf("%s: allocates is %v, with %d bullets", genre.Genre, allocates, count(w, "bullet"))
		}
	}
}

func TestEndlessSpawningStopsAtTheLimitAndTheShipCanStillShoot(t *testing.T) {
	p := levelWith(room, plague).Start(t, arena.Genre()).Run("wait*30")
	if n := p.World.Count(sim.PhaseCast); n != 2304 {
		t.Fatalf("there are %d actors", n)
	}
	if p.Run("stick:0+fire*70"); p.Heard("shoot") != 10 || p.World.Score() == 0 {
		t.Errorf("the ship fired %d of 10 shots, and scored %d", p.Heard("shoot"), p.World.Score())
	}
	p = levelWith(room, plague).Start(t, platformer.Genre()).Run("wait*30")
	if n := p.World.Count(sim.PhaseCast); n != 512 || p.World.Spawn("gem", p.World.Player().Feet()) == nil {
		t.Errorf("a platformer has %d actors, or no room for a gem", n)
	}
}

func TestSpawnKeepsToItsMost(t *testing.T) {
	p, _ := inArena(t, `state.a.do = [{ verb = "spawn", kind = "foe", every = 1, count = 3 }]`)
	if n := count(p.Run("wait*20").World, "foe"); n != 16 {
		t.Errorf("there are %d", n)
	}
}
