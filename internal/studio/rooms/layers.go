package rooms

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/roles"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

// Plays returns a test of whether a layer of a map holds an actor or a tile with a role.
func Plays(game *sim.Game, m *tiled.Map) func(tiled.Leaf) bool {
	return func(leaf tiled.Leaf) bool {
		role := game.LayerRole(leaf)
		return slices.ContainsFunc(leaf.Objects, func(o *tiled.Object) bool { return role != nil || game.Kind(game.ClassOf(o, leaf)) != nil }) ||
			slices.ContainsFunc(leaf.Cells, func(gid tiled.GID) bool { return gid != 0 && game.TileRole(m.Tile(gid), role) != nil })
	}
}

// Ground returns the layer with the most solid tiles, and its commonest ones under the open sky and under others.
func Ground(game *sim.Game, m *tiled.Map) (ground *tiled.Layer, surface, below tiled.GID) {
	most := -1
	for _, leaf := range m.Leaves() {
		role, counts, total := game.LayerRole(leaf), [2]map[tiled.GID]int{{}, {}}, 0
		var best [2]tiled.GID
		for i, gid := range leaf.Cells {
			if gid == 0 || !roles.IsPlainWall(game.TileRole(m.Tile(gid), role)) {
				continue
			}
			depth := 1
			if above := i - leaf.Bounds.Dx(); above >= 0 && leaf.Cells[above] == 0 {
				depth = 0
			}
			if counts[depth][gid]++; counts[depth][gid] > counts[depth][best[depth]] {
				best[depth] = gid
			}
			total++
		}
		if leaf.Kind == tiled.TileLayer && total >= most {
			most, ground, surface, below = total, leaf.Layer, best[0], best[1]
		}
	}
	if surface == 0 || below == 0 {
		surface, below = surface|below, surface|below
	}
	return ground, surface, below
}

// CastLayer returns the layer that holds the player, or else the front one with objects. Its Layer may be nil.
func CastLayer(game *sim.Game, m *tiled.Map) (cast tiled.Leaf) {
	for _, leaf := range m.Leaves() {
		for _, object := range leaf.Objects {
			if content.Normal(game.ClassOf(object, leaf)) == game.Book.Player {
				return leaf
			}
		}
		if leaf.Kind == tiled.ObjectLayer {
			cast = leaf
		}
	}
	return cast
}
