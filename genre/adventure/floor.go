package adventure

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// footing is a set of the kinds of floor that are not plain.
type footing uint8

const (
	pit footing = 1 << iota
	water
	ice
	ledge
	spikes
)

func footingOf(role string) footing {
	switch role {
	case pitRole:
		return pit
	case parts.Water:
		return water
	case parts.Ice:
		return ice
	case ledgeRole:
		return ledge
	case parts.Spike:
		return spikes
	}
	return 0
}

// floorIn returns the kinds of floor that a box overlaps, in the room or just over its edge.
func floorIn(w *sim.World, box fix.Box) (found footing) {
	for row := content.CellOf(box.Min.Y); row <= content.CellOf(box.Max.Y-1); row++ {
		for col := content.CellOf(box.Min.X); col <= content.CellOf(box.Max.X-1); col++ {
			if cell := w.Grid.At(col, row); cell&content.CellPassable == 0 && (cell != 0 || w.Grid.Index(col, row) >= 0) {
				continue
			}
			tiles := w.StackAt(col, row).Tiles
			for i := range tiles {
				if kind := footingOf(tiles[i].Role); kind != 0 && tiles[i].Shape.Overlaps(box.Add(content.CellBox(-col, -row).Min)) {
					found |= kind
				}
			}
		}
	}
	return found
}

// floorUnder returns the kinds of floor that are all round the middle of a body, unless a platform bears it.
func floorUnder(w *sim.World, a *sim.Actor) footing {
	middle := fix.BoxAt(a.Centre(), fix.Vec{}).Grow(fix.One)
	found := floorIn(w, middle)
	if found == 0 || onPlatform(w, middle) {
		return 0
	}
	for _, corner := range [...]fix.Vec{middle.Min, {X: middle.Max.X - 1, Y: middle.Min.Y}, {X: middle.Min.X, Y: middle.Max.Y - 1}, middle.Max.Sub(fix.Vec{X: 1, Y: 1})} {
		found &= floorIn(w, fix.BoxAt(corner, fix.Vec{X: 1, Y: 1}))
	}
	return found
}

// onPlatform reports whether a box overlaps something that carries, such as a raft.
func onPlatform(w *sim.World, box fix.Box) bool {
	for a := range w.InPhase(sim.PhasePlatform) {
		if a.Box().Overlaps(box) && physics.SurfaceOf(w, a) == content.BlocksAbove {
			return true
		}
	}
	return false
}

func hasTerrain(w *sim.World) bool { return rulesOf(w.Stage).terrain || w.AnyTileSet() }

func barsWalkers(w *sim.World, box fix.Box) bool {
	return hasTerrain(w) && floorIn(w, box)&(pit|water|ledge) != 0
}

func barsBlocks(w *sim.World, box fix.Box) bool { return floorIn(w, box)&(water|ledge) != 0 }

func barsHero(w *sim.World, box fix.Box) bool {
	if !hasTerrain(w) {
		return false
	}
	found := floorIn(w, box)
	return found&ledge != 0 || found&water != 0 && w.Variable(swimVariable) == 0 && !onPlatform(w, box.Grow(fix.One))
}

func barsAtLedges(w *sim.World, box fix.Box) bool { return hasTerrain(w) && floorIn(w, box)&ledge != 0 }

// barrier returns what the hero is kept out of. One who has been left at the water's edge is free to move in
// that, but not to go through a ledge.
func (h *Hero) barrier(w *sim.World) func(*sim.World, fix.Box) bool {
	if barsHero(w, h.Box()) {
		return barsAtLedges
	}
	return barsHero
}

// isOutOfDepth reports whether a hero who cannot swim is in water.
func isOutOfDepth(w *sim.World, a *sim.Actor) bool {
	return hasTerrain(w) && floorUnder(w, a)&water != 0 && w.Variable(swimVariable) == 0
}

// wayOf returns a length in a ledge's direction.
func wayOf(direction string, length fix.Num) fix.Vec {
	switch direction {
	case "left":
		return fix.Vec{X: -length}
	case "right":
		return fix.Vec{X: length}
	case "up":
		return fix.Vec{Y: -length}
	}
	return fix.Vec{Y: length}
}

// isOpen reports whether a box is on the map and in no wall.
func isOpen(w *sim.World, box fix.Box) bool {
	return !physics.BelowMap(w, box) && physics.Clear(w, box)
}
