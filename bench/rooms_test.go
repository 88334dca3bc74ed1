package bench

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// withRooms returns a course as the first of some rooms in a world ten rooms wide. Each has its own walkers and gems.
func withRooms(count int) simtest.Level {
	gems := func(level simtest.Level) simtest.Level {
		level.Text = strings.Replace(level.Text, strings.Repeat(".", 20), strings.Repeat("*", 20), 1)
		return level
	}
	level := gems(course.Course(1, courseCols))
	if count == 1 {
		return level
	}
	level.At, level.Rooms = &image.Point{}, map[string]simtest.Level{}
	for i := 1; i < count; i++ {
		room := gems(course.Course(uint64(1+i), courseCols))
		room.Text = strings.NewReplacer("P", ".", "G", ".").Replace(room.Text)
		room.At = &image.Point{X: i % 10 * courseCols, Y: i / 10 * len(strings.Fields(room.Text))}
		level.Rooms[fmt.Sprint("room-", i)] = room
	}
	return level
}

// BenchmarkRooms plays the same route through one room, alone and among 100, and takes snapshots half way along it.
func BenchmarkRooms(b *testing.B) {
	inputs := slices.Collect(proveCourse(b, withRooms(1).Stage(b, platformer.Genre())).Replay.Script.Inputs())
	for _, count := range []int{1, 100} {
		stage := withRooms(count).Stage(b, platformer.Genre())
		if len(stage.Rooms) != count {
			b.Fatalf("the level has %d rooms, not %d", len(stage.Rooms), count)
		}
		b.Run(fmt.Sprint("tick/", count), func(b *testing.B) {
			w := stage.NewWorld(1, nil)
			start := w.Save(nil)
			for b.Loop() {
				w.Restore(start)
				for _, input := range inputs {
					w.Step(input)
				}
			}
			if w.Outcome() != sim.Won {
				b.Fatalf("the route ends %v", w.Outcome())
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(inputs)), "ns/tick")
		})
		b.Run(fmt.Sprint("snapshot/", count), func(b *testing.B) {
			w := stage.NewWorld(1, nil)
			for _, input := range inputs[:len(inputs)/2] {
				w.Step(input)
			}
			var saved sim.Snapshot
			for b.Loop() {
				saved = w.Save(saved)
				w.Restore(saved)
				w.Hash()
			}
			b.ReportMetric(float64(len(saved)), "bytes")
		})
	}
}
