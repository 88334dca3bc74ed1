package platformer

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/refute"
	"github.com/tickcade/tickcade/sim"
)

// beingBig is to the argument as an ability is. No variable can have the name.
const beingBig = "being big"

// Refute implements prove.Refuter.
func (r *rules) Refute(request prove.Request) prove.Refutation {
	if _, standard := request.Start.Stage.Game.Kind("hero").Initial().(*Hero); !standard {
		return prove.Refutation{Obstacle: "nothing bounds what the game's own hero can do"}
	}
	w := request.Start
	if hero := HeroOf(w); hero == nil || hero.state == grabbed {
		return prove.Refutation{Obstacle: "nothing is ruled out while a plane has the hero"}
	}
	needs := r.needs(w, request.Goal)
	argue := func(big bool) prove.Refutation {
		argument := r.argument(w, needs, big)
		argument.Demand = request.Demand
		return argument.Refute()
	}
	refutation := argue(false)
	switch {
	case refutation.Reason != "" && r.mayComeBig(w) && argue(true).Reason == "":
		return prove.Refutation{Obstacle: "a hero who starts small cannot win, but one who is big from an earlier level, as in run --campaign, might"}
	case refutation != prove.Refutation{}:
	case r.possible&dive == 0 && anyRoomHas(r.stage, parts.Water):
		refutation.Doubt = "nothing sets \"dive\", but a way under water is never ruled out"
	case r.possible&wallJump != 0:
		refutation.Doubt = "with \"wall-jump\", no climb up a wall is ruled out"
	}
	return refutation
}

// mayComeBig reports whether a world is the start of a level for a small hero, which a campaign may bring a big one to.
func (r *rules) mayComeBig(w *sim.World) bool {
	return w.Tick() == 0 && !HeroOf(w).Big && slices.Index(r.stage.Game.Levels(), r.stage.Name) > 0
}

func (r *rules) needs(w *sim.World, goal string) (needs []refute.Need) {
	diamond := refute.Need{Name: "the diamond"}
	for _, found := range r.treasure {
		for _, gem := range found.gems {
			if goal == allGems && !gem.Gone(w) {
				needs = append(needs, refute.NeedOf(gem))
			}
		}
		for _, c := range found.diamonds {
			diamond.Places = append(diamond.Places, refute.NeedOf(c).Places...)
		}
	}
	// One that a table drops will do as well.
	dropped := slices.ContainsFunc(r.stage.Kinds(), func(k *sim.Kind) bool { return slices.Contains(k.Spawns, theDiamond) })
	if goal == theDiamond && !HeroOf(w).Diamond && diamond.Places != nil && !dropped {
		needs = append(needs, diamond)
	}
	return needs
}

func (r *rules) argument(w *sim.World, needs []refute.Need, big bool) refute.Argument {
	hero := HeroOf(w)
	largest := fix.Vec{X: max(r.small.X, r.big.X), Y: max(r.small.Y, r.big.Y)}
	b := &bound{rules: r, world: w, hero: hero}
	a := refute.Argument{
		World: w, Smallest: fix.Vec{X: min(r.small.X, r.big.X), Y: min(r.small.Y, r.big.Y)}, Largest: largest, Pit: r.pitRows(),
		Abilities: []refute.Ability{{Name: beingBig, Gain: "a mushroom", Absent: !r.hasMushroom(), Held: big || hero.Big || hero.Size != r.small}},
		Knows:     func(t *refute.Thing) bool { return modelled(t.Actors[0]) },
		Reach:     b.reach, Explain: b.explain, Needs: needs,
	}
	// What is under way goes on, though its variable has just become 0.
	busy := ability(oneIf(hero.state == dashing))*dash | ability(oneIf(hero.arms.swings()))*sword | ability(oneIf(hero.wallTicks > 0))*wallJump
	for actor := range w.InPhase(sim.PhaseCast) {
		busy |= ability(oneIf(sim.As[parts.Shot](w, actor) != nil)) * shoot
	}
	strikes := map[ability]fix.Num{sword: r.bladeLength(), shoot: refute.Anywhere}
	for i, name := range abilityNames {
		a.Abilities = append(a.Abilities, refute.Ability{Name: name, Held: busy>>i&1 != 0, Strikes: strikes[1<<i]})
	}
	return a
}

func (r *rules) hasMushroom() bool {
	return slices.ContainsFunc(r.treasure, func(t treasure) bool { return t.mushrooms != nil }) ||
		slices.ContainsFunc(r.stage.Kinds(), func(k *sim.Kind) bool { return slices.Contains(k.Spawns, "mushroom") })
}

// pitRows returns how many rows under a room the hero's feet can be in before the level is lost.
func (r *rules) pitRows() int { return max(r.small.Y, r.big.Y).Ceil()/content.TileUnits + 3 }

// bladeLength bounds how far from the body any swing reaches.
func (r *rules) bladeLength() (length fix.Num) {
	for aim := range r.art.blades[0] {
		box := r.bladeBox(armState(aim))
		length = max(length, box.Max.X-r.small.X/2, -box.Min.X-r.small.X/2, box.Max.Y, -box.Min.Y-r.small.Y)
	}
	return cmp.Or(length+max(r.small.X-r.big.X, r.small.Y-r.big.Y, 0), 1)
}

// allTargets is those of a level's rooms, from the world that has a hash.
type allTargets struct {
	hash   uint64
	byRoom [][]prove.Target
}

// Targets implements prove.Targeter.
func (r *rules) Targets(start *sim.World, room *sim.Room) []prove.Target {
	known := sim.Scratch[allTargets](start)
	if known.byRoom != nil && known.hash == start.Hash() {
		return known.byRoom[room.Index]
	}
	var all []parts.Treasure
	var needs []refute.Need
	for _, found := range r.treasure {
		all = slices.Concat(all, found.goals, found.diamonds, found.gems)
	}
	for _, c := range all {
		needs = append(needs, refute.NeedOf(c))
	}
	*known = allTargets{start.Hash(), make([][]prove.Target, len(r.treasure))}
	for i, touchable := range r.argument(start, needs, r.mayComeBig(start)).Touchable() {
		c := all[i]
		known.byRoom[c.Room.Index] = append(known.byRoom[c.Room.Index], prove.Target{Name: c.Name, Room: c.Room, Box: c.Box, OutOfReach: !touchable})
	}
	return known.byRoom[room.Index]
}
