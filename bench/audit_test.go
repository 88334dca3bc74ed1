package bench

import (
	"reflect"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// timedAudit returns the findings, without what differs from run to run, and the time that they took.
func timedAudit(b *testing.B, stage *sim.Stage, memory *prove.Memory) (prove.Findings, time.Duration) {
	findings, err := prove.Audit(b.Context(), stage, prove.AuditOptions{Seed: 1, Nodes: 50_000_000, Memory: memory})
	if err != nil || findings.Verdict != prove.Clear && findings.Verdict != prove.Trapped {
		b.Fatal(findings.Verdict, findings.Reason, err)
	}
	elapsed := findings.Elapsed
	findings.Elapsed = 0
	return findings, elapsed
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

func dungeon(b *testing.B, rooms int) *sim.Stage {
	return course.NewDungeon(1, rooms, 3, 0).Level().Stage(b, platformer.Genre())
}

// BenchmarkAudit reports each cost as a ratio to its own baseline.
func BenchmarkAudit(b *testing.B) {
	b.Run("course", func(b *testing.B) {
		var audits, proofs time.Duration
		for stages := courses(b, 20); b.Loop(); {
			for _, stage := range stages {
				_, elapsed := timedAudit(b, stage, nil)
				audits, proofs = audits+elapsed, proofs+proveCourse(b, stage).Elapsed
			}
		}
		b.ReportMetric(float64(audits)/float64(proofs), "x-prove")
	})
	b.Run("rooms", func(b *testing.B) {
		var times [2]time.Duration
		var bytes [2]float64
		for stages := [2]*sim.Stage{dungeon(b, 10), dungeon(b, 100)}; b.Loop(); {
			for i, stage := range stages {
				before, memory := heapInUse(), &prove.Memory{}
				findings, elapsed := timedAudit(b, stage, memory)
				times[i], bytes[i] = times[i]+elapsed, bytes[i]+heapInUse()-before
				runtime.KeepAlive([]any{memory, findings})
			}
		}
		b.ReportMetric(float64(times[1])/float64(times[0]), "x-time")
		b.ReportMetric(bytes[1]/bytes[0], "x-memory")
	})
	b.Run("edit", func(b *testing.B) {
		level := course.NewDungeon(1, 30, 3, 0).Level()
		before := level.Stage(b, platformer.Genre())
		room := level.Rooms[course.RoomName(15)]
		rows := strings.Fields(room.Text)
		rows[5] = "#...###" + rows[5][7:]
		room.Text = strings.Join(rows, "\n")
		level.Rooms[course.RoomName(15)] = room
		after := level.Stage(b, platformer.Genre())
		var first, again time.Duration
		for b.Loop() {
			memory := &prove.Memory{}
			_, whole := timedAudit(b, before, memory)
			_, part := timedAudit(b, after, memory)
			first, again = first+whole, again+part
		}
		b.ReportMetric(float64(again)/float64(first), "x-first")
	})
	b.Run("cores", func(b *testing.B) {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
		var one, two time.Duration
		for stage := dungeon(b, 60); b.Loop(); {
			runtime.GOMAXPROCS(1)
			alone, slow := timedAudit(b, stage, nil)
			runtime.GOMAXPROCS(2)
			shared, fast := timedAudit(b, stage, nil)
			if one, two = one+slow, two+fast; !reflect.DeepEqual(alone, shared) {
				b.Fatal("the findings differ")
			}
		}
		b.ReportMetric(float64(one)/float64(two), "x-as-fast")
	})
}
