package adventure

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/refute"
	"github.com/tickcade/tickcade/sim"
)

// Refute implements prove.Refuter. It counts on walls and doors, and on no pit, water or ledge.
func (r *rules) Refute(request prove.Request) prove.Refutation {
	if _, standard := request.Start.Stage.Game.Kind("hero").Initial().(*Hero); !standard {
		return prove.Refutation{Obstacle: "nothing bounds what the game's own hero can do"}
	}
	w, size := request.Start, fix.V(heroSide, heroSide)
	hero, shooting := heroOrNobody(w), false
	for a := range w.InPhase(sim.PhaseCast) {
		shooting = shooting || sim.As[parts.Shot](w, a) != nil
	}
	flood := refute.Flood{Smallest: size, Largest: size, Blocks: blocksForGood}
	toFeet := hero.Feet().Sub(hero.Pos)
	argument := refute.Argument{
		World: w, Demand: request.Demand, Smallest: size, Largest: size, KnocksBack: true, Reach: flood.Reach, Explain: flood.Explain,
		Returns: []fix.Vec{hero.firm.Add(toFeet), hero.entry.Add(toFeet)},
		Abilities: []refute.Ability{
			{Name: swordVariable, Held: hero.state == swinging, Strikes: refute.Anywhere}, // its sprite may give it any length
			{Name: shootVariable, Held: shooting, Strikes: refute.Anywhere},
		},
	}
	for _, room := range r.rooms {
		for _, gem := range room.gems {
			if request.Goal == "gems" && !gem.Gone(w) {
				argument.Needs = append(argument.Needs, refute.NeedOf(gem))
			}
		}
	}
	refutation := argument.Refute()
	if r.terrain && refutation == (prove.Refutation{}) {
		refutation.Doubt = "no way over a pit, water or a ledge is ever ruled out"
	}
	return refutation
}

func blocksForGood(scene *refute.Scene, cell content.Cell, stack *content.Stack) bool {
	armed := scene.Has(swordVariable) || scene.Has(shootVariable)
	return cell&content.CellFull != 0 && (!armed || !stack.Has(parts.Breakable))
}
