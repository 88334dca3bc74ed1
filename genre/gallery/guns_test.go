package gallery

import (
	"strings"
	"testing"

	"github.com/tickcade/tickcade/sim"
)

func TestGuns(t *testing.T) {
	const shot = "aim:160,80+fire wait "
	machineGun := sim.Carry{"gun": 3, "machine-gun-loaded": 30, "machine-gun-reserve": 40}
	nothing := sim.Carry{"pistol-loaded": 0, "pistol-reserve": 0, "shotgun-loaded": 0, "shotgun-reserve": 0}
	with := func(name string, n int) sim.Carry {
		carry := sim.Carry{name: n}
		for key := range nothing {
			carry[key] += 0
		}
		return carry
	}
	stage := nightOf("pickup = 0")
	for _, c := range []struct {
		name, script, gun string
		loaded, reserve   int
		sound             string // on the last tick
		carry             sim.Carry
	}{
		{"starts with a loaded pistol", "wait", "pistol", 6, 60, "night", nil},
		{"a shot spends a round", "aim:160,80+fire", "pistol", 5, 60, "pistol", nil},
		{"a held pistol fires once", "aim:160,80+fire*60", "pistol", 5, 60, "", nil},
		{"an empty gun clicks", strings.Repeat(shot, 6) + "fire", "pistol", 0, 60, "click", nil},
		{"the button reloads", shot + shot + "reload", "pistol", 6, 58, "reload", nil},
		{"a shot at the panel reloads", shot + "aim:160,160+fire", "pistol", 6, 59, "reload", nil},
		{"a shot just above the panel does not", shot + "aim:160,159.9+fire", "pistol", 4, 60, "pistol", nil},
		{"a shot off the left reloads", shot + "aim:-1,80+fire", "pistol", 6, 59, "reload", nil},
		{"a shot off the right reloads", shot + "aim:320,80+fire", "pistol", 6, 59, "reload", nil},
		{"a shot off the top reloads", shot + "aim:160,-1+fire", "pistol", 6, 59, "reload", nil},
		{"a shot off the bottom reloads", shot + "aim:160,500+fire", "pistol", 6, 59, "reload", nil},
		{"a held button reloads once", shot + "reload*30", "pistol", 6, 59, "", nil},
		{"a held shot at the panel reloads once", shot + "aim:160,170+fire*30", "pistol", 6, 59, "", nil},
		{"both ways at once reload once", shot + "aim:160,170+fire+reload", "pistol", 6, 59, "reload", nil},
		{"a partial clip", "reload", "pistol", 4, 0, "reload", sim.Carry{"pistol-loaded": 1, "pistol-reserve": 3}},
		{"reloading a full gun changes guns", "reload", "shotgun", 2, 6, "change-gun", nil},
		{"so does reloading with no reserve", "reload", "shotgun", 2, 6, "change-gun", sim.Carry{"pistol-loaded": 3, "pistol-reserve": 0}},
		{"changing passes empty guns and wraps round", "reload wait reload", "pistol", 6, 60, "change-gun", nil},
		{"changing passes an empty gun for a later one", "reload", "rifle", 0, 7, "change-gun", with("rifle-reserve", 7)},
		{"the only gun with rounds stays in hand", "reload", "pistol", 2, 0, "click", with("pistol-loaded", 2)},
		{"with every gun empty the pistol gets a clip", "reload", "pistol", 6, 0, "reload", with("gun", 2)},
		{"and again when that is spent", "reload " + strings.Repeat(shot, 6) + "reload", "pistol", 6, 0, "reload", nothing},
		{"each gun keeps its own counts", shot + "reload wait reload " + shot + "reload wait reload", "pistol", 6, 59, "change-gun", nil},
		{"the shotgun has its own sound", "reload aim:9,9+fire", "shotgun", 1, 6, "shotgun", nil},
		{"a held rifle fires once", "aim:9,9+fire*60", "rifle", 4, 0, "", sim.Carry{"gun": 2, "rifle-loaded": 5}},
		{"a held machine gun keeps firing", "aim:9,9+fire*51", "machine-gun", 19, 40, "machine-gun", machineGun},
		{"until it is empty", "aim:9,9+fire*400", "machine-gun", 0, 40, "", machineGun},
		{"but not once it is let go", "aim:9,9+fire*6 wait*60", "machine-gun", 28, 40, "", machineGun},
		{"nor while it is held over the panel", "aim:9,9+fire aim:9,170+fire*60", "machine-gun", 29, 40, "", machineGun},
		{"without a pointer, a shot lands mid-field", "fire", "pistol", 5, 60, "pistol", nil},
		{"and the direction buttons can reach the panel", "fire down*60 fire", "pistol", 6, 59, "reload", nil},
		{"an edited carry is brought within bounds", "wait*2", "machine-gun", 30, 0, "", sim.Carry{"gun": 99, "machine-gun-loaded": 1 << 20, "machine-gun-reserve": -4}},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := begin(t, stage, 1, c.carry).play("%s", c.script)
			if s := got.Status; s.Gun != c.gun || s.Loaded != c.loaded || s.Reserve != c.reserve {
				t.Errorf("got %s %d/%d, want %s %d/%d", s.Gun, s.Loaded, s.Reserve, c.gun, c.loaded, c.reserve)
			}
			if c.sound != "" && !got.heard(c.sound) || c.sound == "" && len(got.Sounds) > 0 {
				t.Errorf("heard %v, want %q", got.Sounds, c.sound)
			}
		})
	}
}

func holding(gun int) sim.Carry {
	return sim.Carry{"gun": gun, "rifle-loaded": 5, "machine-gun-loaded": 30}
}

func TestAShotTakesItsGunsPower(t *testing.T) {
	stage := nightOf("countess = 1, pickup = 0")
	for gun, power := range []int{1, 2, 4, 1} {
		s := begin(t, stage, 1, holding(gun))
		before := s.await("countess")
		line := s.shoot(before, 0)
		if after, _ := line.find("countess"); before.Life-after.Life != power || !line.heard("hit") {
			t.Errorf("%s: life went from %d to %d with sounds %v, want a hit of %d", line.Status.Gun, before.Life, after.Life, line.Sounds, power)
		}
	}
}

func TestTheShotgunReachesTwiceAsFar(t *testing.T) {
	stage := nightOf("bat = 1, pickup = 0")
	var reach [4]float64
	for gun := range reach {
		s := begin(t, stage, 1, holding(gun))
		target, start := s.await("bat"), s.world.Save(nil)
		for across := 0.0; s.shoot(target, across).Score > 0; across += 0.5 {
			reach[gun] = across
			s.world.Restore(start)
		}
		if reach[gun] < target.W/2 {
			t.Errorf("gun %d reaches %v from the middle, which is not all of a body %v wide", gun, reach[gun], target.W)
		}
	}
	if usual := reach[0]; reach != [4]float64{usual, 2 * usual, usual, usual} {
		t.Errorf("the four guns reach %v", reach)
	}
}

func TestAShotHitsEverythingInReach(t *testing.T) {
	s := begin(t, nightOf("bat = 16, pickup = 0"), 1, nil)
	for range 600 {
		actors := s.wait().Actors
		for i, a := range actors {
			for _, b := range actors[:i] {
				x, y := b.middle()
				if a.Kind == "bat" && b.Kind == "bat" && a.overlaps(traced{X: x, Y: y}) {
					if line := s.shoot(b, 0); line.Score < 200 || line.Status.Loaded != 5 {
						t.Errorf("one round at two bats scored %d and left %d loaded", line.Score, line.Status.Loaded)
					}
					return
				}
			}
		}
	}
	t.Fatal("no two bats crossed")
}
