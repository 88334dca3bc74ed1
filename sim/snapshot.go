package sim

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/cespare/xxhash/v2"

	"github.com/tickcade/tickcade/content"
)

// Snapshot is the whole state of a world at the end of a tick. Its size follows what is awake, not the level's size.
// It means something only to worlds of the same Stage, in the same program; to keep a run, keep its inputs.
type Snapshot []uint32

// Save returns the world's state, written over reuse, which may be nil. It allocates only if reuse is too small.
func (w *World) Save(reuse Snapshot) Snapshot {
	s := slices.Grow(reuse[:0], headerWords)[:headerWords]
	*overlay[header](s) = w.head
	live := w.live[:w.head.top]
	s = append(append(append(s, live...), w.sleeping...), w.changes...)
	for from := live.next(0); from >= 0; {
		to := live.nextMissing(from)
		s = append(s, w.slots[from*w.stride:to*w.stride]...)
		from = live.next(to)
	}
	return s
}

// Restore puts the world back as it was when a snapshot was saved, with no events.
func (w *World) Restore(s Snapshot) {
	clear(w.live[:w.head.top])
	w.head, s = *overlay[header](s), s[headerWords:]
	live := w.live[:w.head.top]
	s = s[copy(live, s):]
	s = s[copy(w.sleeping, s):]
	w.restoreTiles(s[:w.head.changes])
	s = s[w.head.changes:]
	for from := live.next(0); from >= 0; {
		to := live.nextMissing(from)
		s = s[copy(w.slots[from*w.stride:to*w.stride], s):]
		from = live.next(to)
	}
	w.events = w.events[:0]
}

var headerLayout = func() layout {
	mask := make(layout, headerWords)
	_ = mask.mark(reflect.TypeFor[header](), 0, "header") // it holds only what an actor may
	return mask
}()

// Hash returns a hash of the whole state, which is the same on every machine. It may differ between releases.
func (w *World) Hash() uint64 {
	if w.hashed == nil {
		w.hashed = make([]uint32, headerWords+len(w.sleeping)+len(w.slots))
	}
	*overlay[header](w.hashed) = w.head
	n := headerLayout.copyMasked(w.hashed, w.hashed)
	n += copy(w.hashed[n:], w.sleeping)
	for a := range w.Actors() {
		n += w.kinds[a.kind].layout.copyMasked(w.hashed[n:], w.slots[int(a.ref.slot)*w.stride:])
	}
	return xxhash.Sum64(bytesOf(w.hashed[:n]))
}

// copyMasked copies state without its padding, where assignment may have left rubbish, and returns its length.
func (mask layout) copyMasked(to, from []uint32) int {
	to, from = to[:len(mask)], from[:len(mask)]
	for i, bits := range mask {
		to[i] = from[i] & bits
	}
	return len(mask)
}

// ContentHash returns a hash of all that affects play in the level: its tiles with roles, its actors, the game's
// settings and tables, and the timing and hitboxes of its sprites. Pictures and sounds are left out.
func (s *Stage) ContentHash() uint64 {
	digest := xxhash.New()
	grid := &s.Level.Grid
	fmt.Fprintln(digest, s.Game.Genre, s.Game.View, s.Level.Bounds, s.Game.Book.Digest)
	stacks := map[content.Cell]uint32{}
	row := make([]uint32, grid.Cols)
	for cells := range slices.Chunk(grid.Cells, max(grid.Cols, 1)) {
		for col, cell := range cells {
			if _, known := stacks[cell]; !known {
				stacks[cell] = uint32(xxhash.Sum64String(fmt.Sprint(grid.Stack(cell).Tiles)))
			}
			row[col] = stacks[cell]
		}
		_, _ = digest.Write(bytesOf(row))
	}
	for _, property := range s.Game.Book.MapProperties {
		fmt.Fprintln(digest, s.Level.Properties.Text(property.Name, ""))
	}
	for _, placed := range s.placed {
		fmt.Fprintln(digest, placed.Kind.Name, placed.Object.Box, placed.Object.Properties)
	}
	for _, kind := range s.Game.kinds {
		if kind.hasHitboxes || kind.sprite != nil && kind.Data != nil {
			for _, animation := range kind.sprite.Animations {
				for _, step := range animation.Steps {
					fmt.Fprintln(digest, kind.Name, animation.Name, step.Ticks, step.Hitboxes)
				}
			}
		}
	}
	return digest.Sum64()
}
