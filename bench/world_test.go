package bench

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/games"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// BenchmarkSnapshot saves, restores and hashes Skyline's "skyscrapers" once 20 actors are awake.
func BenchmarkSnapshot(b *testing.B) {
	b.Run("kit", func(b *testing.B) {
		game, err := sim.Open(games.Folders()[0], content.MapFlags{}, games.Genres()...)
		if err != nil {
			b.Fatal(err)
		}
		stage, err := game.Stage("skyscrapers")
		if err != nil {
			b.Fatal(err)
		}
		w := stage.NewWorld(1, nil)
		awake := func() int { return len(slices.Collect(w.Actors())) }
		for awake() < 20 && w.Tick() < 3600 {
			w.Step(sim.Input{})
		}
		var saved sim.Snapshot
		for b.Loop() {
			saved = w.Save(saved)
			w.Restore(saved)
			w.Hash()
		}
		b.ReportMetric(float64(awake()), "actors")
	})
	b.Run("plain", func(b *testing.B) {
		state, saved := make([]byte, 4096), make([]byte, 4096)
		for b.Loop() {
			copy(saved, state)
			copy(state, saved)
			xxhash.Sum64(state)
		}
	})
}

// wide returns a course of 200 columns, repeated side by side with its walkers, and with one start and one goal.
func wide(times int) simtest.Level {
	level := course.Course(1, courseCols)
	rows := strings.Fields(level.Text)
	for i, row := range rows {
		rows[i] += strings.Repeat(strings.NewReplacer("P", ".", "G", ".").Replace(row), times-1)
	}
	level.Text = strings.Join(rows, "\n")
	return level
}

// BenchmarkMapArea loads and plays a map, and one of ten times its area.
func BenchmarkMapArea(b *testing.B) {
	for _, times := range []int{1, 10} {
		folder, err := wide(times).FS(platformer.Genre())
		if err != nil {
			b.Fatal(err)
		}
		game, err := sim.Open(content.Folder{FS: folder, Dir: "."}, content.MapFlags{}, platformer.Genre())
		if err != nil {
			b.Fatal(err)
		}
		load := func() *sim.World {
			stage, err := game.Stage("")
			if err != nil {
				b.Fatal(err)
			}
			return stage.NewWorld(1, nil)
		}
		b.Run(fmt.Sprint("load/", times), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				runtime.KeepAlive(load())
			}
		})
		b.Run(fmt.Sprint("tick/", times), func(b *testing.B) {
			w, script := load(), proveCourse(b, wide(1).Stage(b, platformer.Genre())).Replay.Script
			start := w.Save(nil)
			for b.Loop() {
				w.Restore(start)
				for input := range script.Inputs() {
					w.Step(input)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*w.Tick()), "ns/tick")
		})
	}
}
