package sim

import (
	"fmt"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// ContentHash returns a hash of all that affects play in the level: its tiles with roles, its actors, how its rooms
// join, the game's settings and tables, and the timing and hitboxes of its sprites. Pictures and sounds are left out.
//
// Saves compare best runs by it, so what a level does not use must never come to count.
func (s *Stage) ContentHash() uint64 {
	digest, first := xxhash.New(), s.Rooms[0]
	fmt.Fprintln(digest, s.Game.Genre, s.Game.View, first.Bounds, s.Game.Book.Digest)
	first.hashTiles(digest)
	for _, property := range s.Game.Book.MapProperties {
		fmt.Fprintln(digest, first.Properties.Text(property.Name, ""))
	}
	fmt.Fprint(digest, s.Digest)
	for _, room := range s.Rooms {
		if room != first {
			fmt.Fprintln(digest, room.Name, room.Bounds)
			room.hashTiles(digest)
		}
		for _, placed := range room.Placed() {
			fmt.Fprintln(digest, placed.Kind.Name, placed.Object.Box, placed.Object.Properties)
		}
		for _, n := range room.Neighbours {
			fmt.Fprintln(digest, n.Name, n.Offset)
		}
	}
	for _, arrival := range s.arrivals {
		if arrival.From != nil {
			fmt.Fprintln(digest, arrival.Room.Name, arrival.Object.Name, arrival.Feet)
		}
	}
	for _, v := range s.Game.Variables {
		fmt.Fprintln(digest, v.Name, v.Value)
	}
	for _, kind := range s.Game.kinds {
		if kind.Digest == "" {
			kind.hashSprite(digest)
		}
	}
	for _, kind := range s.kinds {
		if kind.Digest != "" {
			fmt.Fprintln(digest, kind.Name, kind.Digest)
			kind.hashSprite(digest)
		}
	}
	return digest.Sum64()
}

// RoomHashes returns, for each room, a hash of all that affects play while the player is in it. An edit to one room
// leaves those of the others as they were, unless it is where they meet.
func (s *Stage) RoomHashes() (hashes []uint64) {
	digest := xxhash.New()
	fmt.Fprintln(digest, s.Game.Genre, s.Game.View, s.Game.Book.Digest, s.Digest, s.buttons, s.Game.slotWords)
	for _, property := range s.Game.Book.MapProperties {
		fmt.Fprintln(digest, s.Rooms[0].Properties.Text(property.Name, ""))
	}
	for _, kind := range s.Game.kinds {
		fmt.Fprintln(digest, kind.Name, kind.Digest)
		kind.hashSprite(digest)
	}
	shared := digest.Sum64()
	for _, room := range s.Rooms {
		digest.Reset()
		fmt.Fprintln(digest, shared, room.Name, room.Bounds)
		room.hashTiles(digest)
		for _, placed := range room.Placed() {
			fmt.Fprintln(digest, placed.Kind.Name, placed.Kind.Digest, placed.Object.ID, placed.Object.Box, placed.Object.Properties)
			for _, arrival := range room.ExitsOf(placed) {
				fmt.Fprintln(digest, arrival.Room.Name, arrival.Feet)
			}
		}
		for _, n := range room.Neighbours {
			fmt.Fprintln(digest, n.Name, n.Offset, n.Bounds)
			for _, placed := range n.Placed() {
				if placed.MayBeIn(room.Bounds.Grow(3*content.TileSide).Add(fix.Vec{}.Sub(n.Shift()))) && placed.Kind.Phase == PhasePlatform {
					fmt.Fprintln(digest, placed.Kind.Name, placed.Kind.Digest, placed.Object.Box, placed.Object.Properties)
				}
			}
			near := content.CellsOf(room.Bounds).Inset(-3).Sub(n.Offset).Intersect(content.CellsOf(n.Bounds))
			for i := range near.Dx() * near.Dy() {
				if cell := n.Grid.At(near.Min.X+i%near.Dx(), near.Min.Y+i/near.Dx()); cell != 0 {
					fmt.Fprint(digest, i, uint8(cell), n.Grid.Stack(cell).Tiles[0].Role)
				}
			}
		}
		hashes = append(hashes, digest.Sum64())
	}
	return hashes
}

func (r *Room) hashTiles(digest *xxhash.Digest) {
	grid := &r.Grid
	stacks := map[content.Cell]uint32{}
	row := make([]uint32, grid.Cols)
	for cells := range slices.Chunk(grid.Cells, max(grid.Cols, 1)) {
		for col, cell := range cells {
			if _, known := stacks[cell]; !known {
				tiles := slices.Clone(grid.Stack(cell).Tiles)
				for i := range tiles {
					if r.Roles.Named(tiles[i].Role).Choice.Cosmetic {
						tiles[i].Choice = ""
					}
				}
				stacks[cell] = uint32(xxhash.Sum64String(fmt.Sprint(tiles)))
			}
			row[col] = stacks[cell]
		}
		_, _ = digest.Write(bytesOf(row))
	}
}

func (k *Kind) hashSprite(digest *xxhash.Digest) {
	if !k.hasHitboxes && (k.sprite == nil || k.Data == nil) {
		return
	}
	for _, animation := range k.sprite.Animations {
		for _, step := range animation.Steps {
			fmt.Fprintln(digest, k.Name, animation.Name, step.Ticks, step.Hitboxes)
		}
	}
}
