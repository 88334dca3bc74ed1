package gallery

import (
	"flag"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

var (
	campaigns = flag.Int("campaigns", 12, "how many campaigns each test player plays")
	seeds     = flag.Int("seeds", 1, "with how many seeds each night is played, to measure its cost")
)

// lastNight plays Vesper from its first night, and returns the one on which the player falls.
func lastNight(seed uint64, player func(*sim.World) sim.Input) int {
	run := replay.NewRun(vesperNight(1), seed, nil, true)
	for !run.Over() {
		_ = run.Step(player(run.World))
	}
	return rulesOf(run.World).night.number
}

// With -v and -campaigns 200, this prints the table in docs/gallery.md.
func TestDifficulty(t *testing.T) {
	for _, c := range []struct {
		name     string
		skill    skill
		survives int // this night, in every campaign
		from, to int // the nights on which most campaigns end
		percent  int // what "most" means
	}{
		{"idle", skill{}, 1, 2, 3, 100},
		{"novice", novice, 5, 8, 16, 80},
		{"typical", typical, 10, 17, 32, 80},
		{"sharp", sharp, 20, 28, 48, 80},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var nights []int
			expected := 0
			for seed := range uint64(*campaigns) {
				player := newPerson(seed+1, c.skill).input
				if c.name == "idle" {
					player = func(*sim.World) sim.Input { return sim.Input{} }
				}
				night := lastNight(seed+1, player)
				if nights = append(nights, night); night >= c.from && night <= c.to {
					expected++
				}
			}
			slices.Sort(nights)
			t.Logf("%s: earliest %d, median %d, latest %d; %d of %d on nights %d to %d",
				c.name, nights[0], nights[len(nights)/2], nights[len(nights)-1], expected, len(nights), c.from, c.to)
			if nights[0] <= c.survives || expected*100 < c.percent*len(nights) {
				t.Errorf("fell on nights %v; want all after %d, and %d%% from %d to %d", nights, c.survives, c.percent, c.from, c.to)
			}
		})
	}
}

// lifeLost returns the parts of life that a player loses in a night from the starting kit, if it never runs out.
func lifeLost(night int, seed uint64, player func(*sim.World) sim.Input) (parts int) {
	w := vesperNight(night).NewWorld(seed, nil)
	for h := hunterOf(w); w.Outcome() == sim.Playing; h.Lives = fullLife {
		w.Step(player(w))
		parts += int(fullLife - h.Lives)
	}
	return parts
}

// With -v and -seeds 16, this prints the figures in docs/gallery.md.
func TestEachWaveCostsMoreLife(t *testing.T) {
	const waves, nights = 16, 16
	for _, c := range []struct {
		name   string
		player func(seed uint64) func(*sim.World) sim.Input
		apart  int // how many waves it takes for the rise to stand clear of luck
	}{
		{"idle", func(uint64) func(*sim.World) sim.Input { return func(*sim.World) sim.Input { return sim.Input{} } }, 1},
		{"typical", func(seed uint64) func(*sim.World) sim.Input { return newPerson(seed, typical).input }, 3},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			var parts, blocks [waves]int
			for wave := range waves {
				for i := range nights * *seeds {
					seed := uint64(1 + i/nights)
					parts[wave] += lifeLost(1+wave*nights+i%nights, seed, c.player(seed))
				}
				blocks[wave] = parts[wave] / (blockParts * nights * *seeds)
				if before := wave - c.apart; before >= 0 && parts[wave] <= parts[before] {
					t.Errorf("wave %d costs %d parts, and wave %d cost %d", wave+1, parts[wave], before+1, parts[before])
				}
			}
			t.Logf("blocks lost in a night of each wave: %v", blocks)
		})
	}
}
