package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
)

// Carry implements sim.Rules. A win carries hearts, size and score to the next level. A checkpoint keeps the score that
// was brought in, since unpack counts the rest again, and the hero's size.
func (r *rules) Carry(w *sim.World) sim.Carry {
	hero := heroOrNobody(w)
	if w.Outcome() == sim.Won {
		return sim.Carry{"hearts": int(hero.Lives), "big": oneIf(hero.Big), "score": w.Score()}
	}
	return sim.Carry{"score": int(hero.brought), "big": oneIf(hero.Big), "diamond": oneIf(hero.Diamond)}
}

func (r *rules) unpack(w *sim.World, hero *Hero, carry sim.Carry) {
	hero.Lives, hero.Big, hero.Diamond = r.mostHearts(w), carry["big"] != 0, carry["diamond"] != 0
	hero.brought = int32(w.Score())
	if hearts := carry["hearts"]; hearts > 0 {
		hero.Lives = int32(min(hearts, int(hero.Lives)))
	}
	if w.Room.Index > 0 {
		hero.entry = hero.Feet()
	}
	if w.LastingHash() == 0 {
		return
	}
	for _, found := range r.treasure {
		for _, thing := range slices.Concat(found.gems, found.diamonds) {
			if thing.Gone(w) {
				hero.Gems += int32(oneIf(thing.Name == "gem"))
				w.AddScore(thing.Points)
			}
		}
	}
}

// Retry implements sim.Retrier. A level of one room is a course to be raced, so after a checkpoint its gem tiles and
// its diamond stay taken, whenever that was, and the hero, the bricks, the prizes and the other pickups are afresh.
func (r *rules) Retry(lost *sim.World, next *sim.Progress) {
	room := lost.Room
	if len(r.stage.Rooms) > 1 || next.Room == "" {
		return
	}
	kept := next.Rooms[room.Name]
	kept.Tiles = slices.DeleteFunc(kept.Tiles, func(tile sim.TileChange) bool { return !tile.Set && tile.Role != parts.Breakable })
	for _, gem := range r.treasure[0].gems {
		if gem.Role == parts.Gem && gem.Gone(lost) {
			kept.Tiles = append(kept.Tiles, sim.TileChange{Col: gem.Cell.X, Row: gem.Cell.Y, Role: parts.Gem})
		}
	}
	afresh := map[int]bool{}
	for _, placed := range room.Placed() {
		switch placed.Actor.(type) {
		case *parts.GemPickup, *parts.HeartPickup, *Mushroom, *Diamond:
			afresh[placed.Object.ID] = placed.Sets == 0
		}
	}
	kept.Gone = slices.DeleteFunc(kept.Gone, func(id int) bool { return afresh[id] })
	next.Rooms[room.Name], next.Carry["big"], next.Carry["diamond"] = kept, 0, oneIf(heroOrNobody(lost).Diamond)
}

func oneIf(truth bool) int {
	if truth {
		return 1
	}
	return 0
}
