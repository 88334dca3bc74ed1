package gallery

import (
	"maps"
	"testing"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

func TestBatsFlyInAndLeave(t *testing.T) {
	life := map[string]int{}
	for _, kind := range []string{"bat", "big-bat"} {
		s := begin(t, nightOf(kind+" = 1, pickup = 0"), 1, nil)
		first := s.await(kind)
		life[kind] = first.Life
		widths := map[string]float64{}
		last := first
		for last.Z > 0 {
			now, _ := s.wait().find(kind)
			if now.ID != first.ID || now.Z > last.Z || now.W < last.W || now.Harmful && now.Z > Foreground.Floor() {
				t.Fatalf("went from %+v to %+v", last, now)
			}
			widths[now.State], last = now.W, now
		}
		if first.Z < 200 || widths["far"] == 0 || widths["far"] >= widths["middle"] || widths["middle"] >= widths["near"] {
			t.Errorf("a %s came from depth %d in the widths %v", kind, first.Z, widths)
		}
		for there := true; there && s.world.Tick() < 2000; {
			_, there = s.wait().find(kind)
		}
		if again := s.await(kind); again.ID == first.ID || again.Z != first.Z || s.world.Score() != 0 {
			t.Errorf("left alone, %+v came back as %+v", first, again)
		}
	}
	if life["big-bat"] <= life["bat"] {
		t.Errorf("life: %v", life)
	}
}

func TestFlyersHaveThreeSizesThatFlap(t *testing.T) {
	for _, kind := range []string{"bat", "big-bat", "countess"} {
		for _, size := range sizeNames {
			flap := must(openVesper()).Kind(kind).Art().Find(content.KeyOf(size))
			if flap == nil || len(flap.Steps) < 2 || flap.Steps[0].Picture == flap.Steps[1].Picture {
				t.Errorf("a %s %s has no two frames", size, kind)
			}
		}
	}
}

func TestTheCountessTurnsAtSixWalls(t *testing.T) {
	s := begin(t, nightOf("countess = 1, pickup = 0"), 1, nil)
	s.await("countess")
	walls := map[string]bool{}
	for range 900 {
		c, _ := s.wait().find("countess")
		if c.X < 0 || c.Y < 0 || c.X+c.W > 320 || c.Y+c.H > 160 || c.Life < 20 {
			t.Fatalf("%+v", c)
		}
		for wall, at := range map[string]bool{
			"left": c.X == 0, "right": c.X+c.W == 320, "top": c.Y == 0, "bottom": c.Y+c.H == 160, "front": c.Z == 0, "back": c.Z == Distance.Floor(),
		} {
			if at {
				walls[wall] = true
			}
		}
	}
	if len(walls) != 6 {
		t.Errorf("she reached only %v", walls)
	}
}

func TestSporesSitAtTheTopOrBottom(t *testing.T) {
	stage := nightOf("spore = 1, pickup = 0")
	corners := map[[2]bool]bool{}
	for seed := range uint64(24) {
		s := begin(t, stage, seed, nil)
		first := s.await("spore")
		later, _ := s.play("wait*200").find("spore")
		if first.Z != 0 || first.Y != 0 && first.Y+first.H != 160 || later.X != first.X || later.Y != first.Y {
			t.Fatalf("%+v, and later %+v", first, later)
		}
		if _, left := s.shoot(later, 0).find("spore"); left {
			t.Fatal("a spore outlived a hit")
		}
		corners[[2]bool{first.X < 160, first.Y == 0}] = true
	}
	if len(corners) != 4 {
		t.Errorf("spores grew only in %v", corners)
	}
}

func TestEachKindComesBackAfterItsOwnDelay(t *testing.T) {
	for kind, delay := range map[string]int{"spore": 120, "bat": 150, "big-bat": 260, "pickup": 420, "countess": 900} {
		creatures := kind + " = 1"
		if kind != "pickup" {
			creatures += ", pickup = 0"
		}
		s := begin(t, nightOf(creatures), 1, sim.Carry{"gun": 2, "rifle-loaded": 5, "rifle-reserve": 20})
		first := s.await(kind)
		killed := s.shoot(first, 0)
		for _, alive := killed.find(kind); alive; _, alive = killed.find(kind) {
			target, _ := s.play("reload").find(kind)
			killed = s.shoot(target, 0)
		}
		again := s.await(kind)
		if line := s.look(); line.Tick-killed.Tick+1 != delay || !line.heard(kind) || again.Life != first.Life {
			t.Errorf("a %s came back after %d ticks with sounds %v and life %d", kind, line.Tick-killed.Tick+1, line.Sounds, again.Life)
		}
		if (killed.Score > 0) != (kind != "pickup") {
			t.Errorf("a %s scored %d", kind, killed.Score)
		}
	}
}

// A crowded night, in which the oldest creature is shot again and again.
func TestArrivalsAreStaggeredAndApartAndCanBeHit(t *testing.T) {
	stage := nightOf("bat = 12, big-bat = 4, countess = 1, spore = 12, pickup = 2")
	s := begin(t, stage, 3, sim.Carry{"pistol-reserve": 999})
	known, kinds := map[int]bool{}, map[string]bool{}
	for line := s.look(); line.Tick < 1200; {
		if target := line.Actors[min(1, len(line.Actors)-1)]; line.Tick%8 == 0 && target.Kind != "moon" {
			line = s.shoot(target, 0)
			for _, a := range line.Actors {
				if a.ID == target.ID && a.Life >= target.Life {
					t.Fatalf("tick %d: a shot at the middle of %+v missed", line.Tick, target)
				}
			}
		} else if line.Status.Loaded == 0 {
			line = s.play("reload")
		} else {
			line = s.wait()
		}
		before := maps.Clone(known)
		for _, a := range line.Actors {
			if known[a.ID] = true; before[a.ID] {
				continue
			}
			kinds[a.Kind] = true
			for _, b := range line.Actors {
				if a.ID != b.ID && a.overlaps(b) {
					t.Fatalf("tick %d: %+v appeared on %+v", line.Tick, a, b)
				}
			}
		}
		if len(known) > len(before)+1 {
			t.Fatalf("tick %d: %d arrived together", line.Tick, len(known)-len(before))
		}
	}
	if len(known) < 80 || len(kinds) != 6 {
		t.Errorf("only %d arrivals, of %v", len(known), kinds)
	}
}
