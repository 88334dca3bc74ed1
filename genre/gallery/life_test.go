package gallery

import (
	"slices"
	"testing"

	"github.com/tickcade/tickcade/sim"
)

func TestBitesToABlock(t *testing.T) {
	for kind, bites := range map[string]int{"bat": 4, "big-bat": 4, "countess": 4, "spore": 16} {
		s := begin(t, nightOf(kind+" = 1, pickup = 0"), 1, nil)
		s.await(kind)
		for bitten := 0; bitten < bites; {
			line := s.wait()
			if line.Tick > 3000 {
				t.Fatalf("a %s bit only %d times", kind, bitten)
			}
			if line.heard("bite") {
				bitten++
				if biter, _ := line.find(kind); biter.Z > Foreground.Floor() || !biter.Harmful {
					t.Errorf("bitten by %+v", biter)
				}
			}
			want := status{Night: 1, Life: 32 - bitten/bites, Parts: 32*256 - bitten*256/bites, Gun: "pistol", Loaded: 6, Reserve: 60}
			if line.Status != want || line.heard("block-lost") != (bitten == bites) || s.world.Harmed() != (bitten > 0) {
				t.Fatalf("after %d bites of a %s: %+v with sounds %v", bitten, kind, line.Status, line.Sounds)
			}
		}
	}
}

func TestBitesQuickenWithTheNight(t *testing.T) {
	game := must(openFiles(Genre(), "nights.toml", "nights = 256\nhunger = 0.03\n[[night]]\ncreatures = { spore = 1 }"))
	last := 0
	for _, night := range []string{"1", "9", "17", "100", "256"} {
		lost := 32*256 - begin(t, must(game.Stage(night)), 1, nil).play("wait*1500").Status.Parts
		if lost <= last {
			t.Errorf("night %s cost %d parts, and the one before it %d", night, lost, last)
		}
		last = lost
	}
}

func TestTheGameEndsAtNoLife(t *testing.T) {
	s := begin(t, nightOf("bat = 1, pickup = 0"), 1, sim.Carry{"parts": 100, "score": 7})
	line := s.wait()
	for line.Outcome == "playing" && line.Status.Life == 1 {
		line = s.wait()
	}
	if line.Outcome != "lost" || line.Status.Life != 0 || line.Status.Parts != 0 {
		t.Fatalf("%s with %+v", line.Outcome, line.Status)
	}
	biter, _ := line.find("bat")
	if after := s.shoot(biter, 0); after.Status != line.Status || after.Score != 7 {
		t.Errorf("a shot after the end gave %+v and %d points", after.Status, after.Score)
	}
	if carry := s.world.Stage.Rules.Carry(s.world); len(carry) > 0 {
		t.Errorf("a new game would start with %v", carry)
	}
}

func TestPickups(t *testing.T) {
	stage := nightOf("")
	want := map[string][2]int{"pistol": {6, 108}, "shotgun": {2, 22}, "rifle": {5, 15}, "machine-gun": {30, 90}}
	var seen []string
	for seed := range uint64(30) {
		for life, healed := range map[int]int{10: 18, 24: 32, 30: 32} {
			s := begin(t, stage, seed, sim.Carry{"parts": life * 256, "gun": 1})
			gift := s.await("pickup")
			line := s.shoot(gift, 0)
			expected, sound := status{Night: 1, Life: healed, Parts: healed * 256, Gun: "shotgun", Loaded: 1, Reserve: 6}, "life"
			if rounds, isGun := want[gift.State]; isGun {
				expected, sound = status{Night: 1, Life: life, Parts: life * 256, Gun: gift.State, Loaded: rounds[0], Reserve: rounds[1]}, "ammo"
				if gift.State == "shotgun" {
					expected.Reserve-- // the shot that took it
				}
			}
			if _, left := line.find("pickup"); left || line.Status != expected || !line.heard(sound) {
				t.Fatalf("a pickup of %s gave %+v and %v, want %+v", gift.State, line.Status, line.Sounds, expected)
			}
			seen = append(seen, gift.State)
		}
	}
	if slices.Sort(seen); len(slices.Compact(seen)) != 5 {
		t.Errorf("the only gifts were %v", slices.Compact(seen))
	}
}

func TestTheScoreStopsAtEightDigits(t *testing.T) {
	s := begin(t, nightOf("bat = 1"), 1, sim.Carry{"score": 99_999_950})
	if line := s.shoot(s.await("bat"), 0); line.Score != 99_999_999 || !line.heard("kill") {
		t.Errorf("score %d, sounds %v", line.Score, line.Sounds)
	}
}
