package route

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// A cost is in half ticks, so that crossing a tile at a run is nearly a whole number.
type cost = int32

const halves = 2

// action is what the hero does in one phase of a flight.
type action uint8

const (
	stand  action = iota
	up            // one row
	across        // one column either way, or none; this is what takes time
	down          // one row
)

type phase struct {
	action action
	next   int
	extra  cost
	rising bool
}

// flight is the highest jump as a series of phases: standing, the rise, some slack at the top for a late take-off and
// the width of the foot, a dash, and a fall that ends in a loop. A jump in the air carries on the rise.
type flight struct {
	phases   []phase
	tile     cost  // to run across one
	dashing  int   // the first of a dash; it is falling for a hero who has none
	kicking  int   // the one after a kick off a wall
	falling  int   // the phase after walking off a ledge or cutting a jump short
	dropping int   // the first that goes down
	plunging int   // the start of the loop
	withRows []int // for each number of rows that are left to rise, the earliest phase with that many
	into     [][]int
}

const (
	mostRows   = 24
	upCost     = 3
	downCost   = 2
	daringCost = 10 // for each step that needs a run-up or a perfect take-off
	slackSteps = 3
)

func newFlight(hero *Abilities) flight {
	f := flight{tile: max(cost((halves * content.TileSide).Div(hero.Speed).Round()), 1)}
	add := func(a action, extra cost, rising bool) {
		f.phases = append(f.phases, phase{a, len(f.phases) + 1, extra, rising})
	}
	add(stand, 0, false)
	arc, apex, apexTick := hero.highestJump()
	airRise, airTicks := hero.AirJump.apex(hero.MaxFall)
	rows, risen, steps := min((apex+airRise).Floor()/content.TileUnits, mostRows), 0, 0
	rise := func(tick int, height fix.Num) {
		for ; cost(steps+1)*f.tile <= cost(tick)*halves+1 && steps < 2*mostRows || tick == apexTick+airTicks && risen < rows; steps++ {
			for ; risen < min((height+content.TileSide/2).Floor()/content.TileUnits, rows); risen++ {
				add(up, upCost+cost(max(risen+2-rows, 0))*daringCost, true)
			}
			add(across, 0, true)
		}
	}
	arc.heights(hero.MaxFall, func(tick int, height fix.Num) bool {
		rise(tick, height)
		return tick < apexTick
	})
	if airTicks > 0 {
		hero.AirJump.heights(hero.MaxFall, func(tick int, height fix.Num) bool {
			rise(apexTick+tick, apex+height)
			return tick < airTicks
		})
	}
	for range slackSteps - 1 {
		add(across, daringCost, false)
	}
	f.dashing = len(f.phases)
	for range content.CellOf(hero.Dash.Length + content.TileSide/2) {
		add(across, 0, false)
	}
	f.falling = len(f.phases)
	add(across, 0, false)
	f.dropping = len(f.phases)
	add(down, downCost, false)
	add(across, 0, false)
	add(down, downCost, false)
	f.plunging = len(f.phases)
	add(across, 0, false)
	for range min(max(hero.MaxFall.Div(hero.Speed).Round(), 1), 4) {
		add(down, downCost, false)
	}
	f.phases[len(f.phases)-1].next = f.plunging

	f.withRows, f.into = make([]int, rows+1), make([][]int, len(f.phases))
	left := rows
	f.withRows[left] = 1
	for p, phase := range f.phases {
		if p > 0 {
			f.into[phase.next] = append(f.into[phase.next], p)
		}
		if phase.action == up {
			left--
			f.withRows[left] = p + 1
		}
	}
	kick, _ := hero.Kick.apex(hero.MaxFall)
	f.kicking = f.withRows[min(content.CellOf(kick), rows)]
	return f
}
