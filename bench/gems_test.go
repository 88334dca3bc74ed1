package bench

import (
	"strings"
	"testing"
	"time"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

// gemRoad returns a level with about so many gems, three deep along the ground.
func gemRoad(t testing.TB, gems int) *sim.Stage {
	row := strings.Repeat("*", gems/3)
	text := ".\n.\n.\n." + row + "\n." + row + "\nP" + row + "..G\n" + strings.Repeat("#", len(row)+4)
	return simtest.Level{Text: text}.Stage(t, platformer.Genre())
}

// BenchmarkGems proves a level with 10,000 gems and one with 1,000, and reports the ratio of their times.
func BenchmarkGems(b *testing.B) {
	stages := [2]*sim.Stage{gemRoad(b, 1000), gemRoad(b, 10_000)}
	var times [2]time.Duration
	var nodes [2]int
	for b.Loop() {
		for i, stage := range stages {
			result, err := prove.Level(b.Context(), stage, prove.Options{Goal: "gems", Nodes: 20_000_000})
			if err != nil || result.Verdict != prove.Beatable {
				b.Fatalf("%s: %s: %v", result.Verdict, result.Reason, err)
			}
			times[i], nodes[i] = times[i]+result.Elapsed, result.Nodes
		}
	}
	b.ReportMetric(float64(times[1])/float64(times[0]), "ratio")
	b.ReportMetric(float64(nodes[1])/float64(nodes[0]), "node-ratio")
}
