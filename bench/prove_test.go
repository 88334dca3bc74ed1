package bench

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

const courseCols = 200

func courses(t testing.TB, count int) []*sim.Stage {
	game := course.Course(0, courseCols).Stage(t, platformer.Genre()).Game
	stages := make([]*sim.Stage, count)
	for i := range stages {
		var err error
		if stages[i], err = course.Course(uint64(i), courseCols).LoadIn(game); err != nil {
			t.Fatal(err)
		}
	}
	return stages
}

func proveCourse(t testing.TB, stage *sim.Stage) prove.Result {
	result, err := prove.Level(t.Context(), stage, prove.Options{Seed: 1, Nodes: 5_000_000})
	if err != nil {
		t.Error(err)
	}
	return result
}

func TestProverSolvesSampleOfCourses(t *testing.T) {
	for seed, stage := range courses(t, 40) {
		if result := proveCourse(t, stage); result.Verdict != prove.Beatable {
			t.Errorf("course %d is %s: %s\n%s", seed, result.Verdict, result.Reason, course.Course(uint64(seed), courseCols).Text)
		}
	}
}

// BenchmarkProve proves 1,000 courses one after another. Its time includes refuting, planning and confirming.
func BenchmarkProve(b *testing.B) {
	stages := courses(b, 1000)
	results := make([]prove.Result, len(stages))
	b.Run("search", func(b *testing.B) {
		var solved, nodes, ticks float64
		var slowest time.Duration
		for b.Loop() {
			for i, stage := range stages {
				if results[i] = proveCourse(b, stage); results[i].Verdict == prove.Beatable {
					solved++
				}
				nodes, ticks = nodes+float64(results[i].Nodes), ticks+float64(results[i].Simulated)
				slowest = max(slowest, results[i].Elapsed)
			}
		}
		levels, seconds := float64(b.N*len(stages)), b.Elapsed().Seconds()
		b.ReportMetric(solved/float64(b.N), "solved")
		b.ReportMetric(seconds/levels, "s/level")
		b.ReportMetric(slowest.Seconds(), "s/slowest")
		b.ReportMetric(nodes/levels, "nodes/level")
		b.ReportMetric(nodes/seconds, "nodes/s")
		b.ReportMetric(ticks/seconds, "ticks/s")
	})
}

// BenchmarkSearchRate compares the ticks a second of a long search with those of bare stepping along its best route.
func BenchmarkSearchRate(b *testing.B) {
	stages := courses(b, 8)
	b.Run("search", func(b *testing.B) {
		ticks := int64(0)
		for b.Loop() {
			for _, stage := range stages {
				result, _ := prove.Level(b.Context(), stage, prove.Options{Seed: 1, Nodes: 200_000, Fastest: true})
				ticks += result.Simulated
			}
		}
		b.ReportMetric(float64(ticks)/b.Elapsed().Seconds(), "ticks/s")
	})
	b.Run("bare", func(b *testing.B) {
		var plays []func() int
		for _, stage := range stages {
			script, w := proveCourse(b, stage).Replay.Script, stage.NewWorld(1, nil)
			start := w.Save(nil)
			plays = append(plays, func() int {
				w.Restore(start)
				for input := range script.Inputs() {
					w.Step(input)
				}
				return w.Tick()
			})
		}
		ticks := 0
		for b.Loop() {
			for _, play := range plays {
				ticks += play()
			}
		}
		b.ReportMetric(float64(ticks)/b.Elapsed().Seconds(), "ticks/s")
	})
}

// BenchmarkProveCores proves 200 courses from one goroutine and from a goroutine each, as the prove command does.
func BenchmarkProveCores(b *testing.B) {
	stages := courses(b, 200)
	for _, parallel := range []bool{false, true} {
		b.Run(fmt.Sprint("parallel=", parallel), func(b *testing.B) {
			for b.Loop() {
				var searches sync.WaitGroup
				for _, stage := range stages {
					if searches.Go(func() { proveCourse(b, stage) }); !parallel {
						searches.Wait()
					}
				}
				searches.Wait()
			}
		})
	}
}
