package gallery

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

func nightRules(number int) night { return vesperNight(number).Base.(*rules).night }

func crowdOf(n night) (total int) {
	for _, count := range n.crowd {
		total += count
	}
	return total
}

func TestAllNightsLoadAndRun(t *testing.T) {
	game := must(openVesper())
	if len(game.Levels()) != 256 || game.Book.Defined != 16 || len(game.Warnings) > 0 {
		t.Fatalf("%d nights, %d defined, warnings %v", len(game.Levels()), game.Book.Defined, game.Warnings)
	}
	for i, name := range game.Levels() {
		s := begin(t, must(game.Stage(name)), 1, nil)
		first := s.wait()
		if first.Status != (status{Night: i + 1, Life: 32, Parts: 8192, Gun: "pistol", Loaded: 6, Reserve: 60}) || !first.heard("night") {
			t.Fatalf("night %s starts with %+v and %v", name, first.Status, first.Sounds)
		}
		for s.world.Outcome() == sim.Playing {
			s.world.Step(sim.Input{})
		}
		if title := s.world.Stage.Rooms[0].Properties.Text("title", ""); !s.world.Harmed() || !strings.HasPrefix(title, "Night "+name+": ") {
			t.Fatalf("night %s, %q, did no harm or is misnamed", name, title)
		}
	}
	for _, name := range []string{"0", "257", "rooftops"} {
		if _, err := game.Stage(name); err == nil || !strings.Contains(err.Error(), "choose a number from 1 to 256") {
			t.Errorf("night %s: %v", name, err)
		}
	}
}

func TestEachWaveAddsToTheSameDesigns(t *testing.T) {
	const countess = 2 // her place in creatures.toml
	for number := 17; number <= 256; number++ {
		now, before := nightRules(number), nightRules(number-16)
		if now.design != before.design || crowdOf(now) < crowdOf(before) || now.life[countess] <= before.life[countess] || now.pace <= before.pace || now.ticks <= before.ticks {
			t.Fatalf("night %d is %+v, after %+v", number, now, before)
		}
	}
	if last, next := nightRules(16), nightRules(17); crowdOf(next) >= crowdOf(last) || next.pace >= last.pace {
		t.Errorf("night 17, %+v, is no easier than 16, %+v", next, last)
	}
	if bat := begin(t, vesperNight(17), 1, nil).await("bat"); bat.Life != 2 {
		t.Errorf("a bat of the second wave has life %d", bat.Life)
	}
}

func TestLateWavesGoOnFromTheEarlyOnes(t *testing.T) {
	const early = `nights = 10
hunger = 0.5
wave = { creatures.bat = 1.5, life.bat = 2, speed = 0.5, length = 1 }
night = [{ creatures.bat = 1, moon-speed = 240 }, { creatures.bat = 1, moon-speed = 240 }]
`
	const late = "late-wave = { from = 3, creatures.bat = 0.5, life.bat = 1, speed = 0.25, hunger = 0.125 }"
	plain, eased := must(openFiles(Genre(), "nights.toml", early)), must(openFiles(Genre(), "nights.toml", early+late))
	for _, c := range []struct {
		game        *sim.Game
		night, want string
	}{
		{eased, "1", "1 bats, life 1, speed 1, hunger 1, 80 ticks"},
		{eased, "4", "2 bats, life 3, speed 1.5, hunger 2.5, 160 ticks"},
		{eased, "5", "3 bats, life 4, speed 1.75, hunger 2.625, 160 ticks"},
		{eased, "10", "4 bats, life 6, speed 2.25, hunger 3.25, 160 ticks"},
		{plain, "10", "7 bats, life 9, speed 3, hunger 5.5, 400 ticks"},
	} {
		n := must(c.game.Stage(c.night)).Base.(*rules).night
		if got := fmt.Sprintf("%d bats, life %d, speed %v, hunger %v, %d ticks", n.crowd[0], n.life[0], n.pace, n.hunger, n.ticks); got != c.want {
			t.Errorf("night %s has %s, want %s", c.night, got, c.want)
		}
	}
	if must(plain.Stage("4")).ContentHash() != must(eased.Stage("4")).ContentHash() {
		t.Error("the late waves changed an early night's hash, which its records depend on")
	}
}

func TestTheMoonAndPickupsReverseEachNight(t *testing.T) {
	game := must(openFiles(Genre(), "nights.toml", "nights = 4\n[[night]]\nmoon-speed = 20\ncreatures = {}"))
	for i, heading := range []float64{-1, 1, -1, 1} {
		s := begin(t, must(game.Stage(game.Levels()[i])), 1, nil)
		line, pickups := s.look(), 0
		for line.Outcome == "playing" {
			line = s.wait()
			moon, _ := line.find("moon")
			if x, _ := moon.middle(); moon.VX*heading <= 0 || moon.Z != 255 || math.Abs(x-160-heading*(float64(line.Tick)/3-160)) > 0.01 {
				t.Fatalf("night %d, tick %d: %+v", i+1, line.Tick, moon)
			}
			if line.heard("pickup") {
				p, _ := line.find("pickup")
				if x, y := p.middle(); p.VX*heading <= 0 || (160-x)*heading < 158 || y < 120 || p.Z != 0 {
					t.Errorf("night %d: %+v", i+1, p)
				}
				pickups++
			}
		}
		if line.Outcome != "won" || line.Tick != 320*3 || !line.heard("dawn") || pickups == 0 {
			t.Errorf("night %d was %s on tick %d, with %v and %d pickups", i+1, line.Outcome, line.Tick, line.Sounds, pickups)
		}
	}
}

func TestLifeGunsAndScoreCarryOver(t *testing.T) {
	run := replay.NewRun(vesperNight(1), 1, &sim.Progress{Carry: sim.Carry{"score": 1234}}, true)
	script := must(replay.ParseScript("aim:5,80+fire reload wait reload fire", run.World.Stage.Actions)).Cursor()
	for run.World.Outcome() == sim.Playing {
		_ = run.Step(script.Next())
	}
	dusk := session{t, run.World}.look()
	_ = run.Step(sim.Input{})
	dusk.Status.Night++
	if next := (session{t, run.World}).play(""); next.Status != dusk.Status || next.Score != 1234 || next.Status.Life == 32 || next.Status.Gun != "shotgun" {
		t.Errorf("%+v became %+v with %d points", dusk.Status, next.Status, next.Score)
	}
	if pistol := hunterOf(run.World).ammo[0]; pistol != (ammo{6, 59}) {
		t.Errorf("the pistol has %+v", pistol)
	}
}

func TestNight256EndsInVictory(t *testing.T) {
	game := must(openFiles(Genre(), "nights.toml", "nights = 256\n[[night]]\nmoon-speed = 240\ncreatures = {}"))
	run := replay.NewRun(must(game.Stage("")), 1, nil, true)
	var nights []string
	for !run.Over() {
		_ = run.Step(sim.Input{})
		nights = append(nights, run.World.Room.Name)
	}
	if run.World.Outcome() != sim.Won || !slices.Equal(slices.Compact(nights), game.Levels()) || len(game.Levels()) != 256 {
		t.Errorf("%v after nights %v", run.World.Outcome(), slices.Compact(nights))
	}
}

func TestNothingHappensAfterDawn(t *testing.T) {
	s := begin(t, vesperNight(1), 1, nil)
	for s.world.Outcome() == sim.Playing {
		s.world.Step(sim.Input{})
	}
	won := s.look()
	later := s.play("fire wait*600")
	if later.Status != won.Status || later.Score != won.Score || len(later.Actors) != 1 {
		t.Errorf("%+v became %+v", won, later)
	}
}
