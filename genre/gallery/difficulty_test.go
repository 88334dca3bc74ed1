package gallery

import (
	"flag"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

var campaigns = flag.Int("campaigns", 12, "how many campaigns each test player plays")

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
