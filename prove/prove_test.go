package prove_test

import (
	"context"
	"fmt"
	"log"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/course"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

func ExampleLevel() {
	for _, gap := range []int{4, 20} {
		text := "P" + strings.Repeat(".", 5+gap) + "G\n######" + strings.Repeat(".", gap) + "#"
		stage, err := simtest.Level{Text: strings.Repeat(".\n", 6) + text}.Load(platformer.Genre())
		if err != nil {
			log.Fatal(err)
		}
		result, err := prove.Level(context.Background(), stage, prove.Options{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("a gap of", gap, "is", result.Verdict)
	}
	// Output:
	// a gap of 4 is beatable
	// a gap of 20 is unbeatable
}

func search(t *testing.T, stage *sim.Stage, options prove.Options) prove.Result {
	t.Helper()
	result, err := prove.Level(t.Context(), stage, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func courseOf(t *testing.T, cols int) *sim.Stage {
	return course.Course(5, cols).Stage(t, platformer.Genre())
}

// blocked is a level that no search can win, and that its plane keeps from being refuted.
func blocked(t *testing.T, cols int) *sim.Stage {
	level := course.Course(5, cols)
	rows := strings.Fields(level.Text)
	for i, row := range rows {
		rows[i] = row[:cols-4] + "#" + row[cols-3:]
	}
	level.Text, level.Objects['p'] = "p"+strings.Join(rows, "\n")[1:], simtest.Object{Class: "unknown"}
	return level.Stage(t, platformer.Genre())
}

func TestSameSearchGivesSameReplay(t *testing.T) {
	stage, options := courseOf(t, 100), prove.Options{Nodes: 40_000, Fastest: true}
	first, second := search(t, stage, options), search(t, stage, options)
	if first.Nodes != options.Nodes || !reflect.DeepEqual(first.Replay, second.Replay) {
		t.Errorf("after %d nodes, the replays are\n%v\n%v", first.Nodes, first.Replay.Script, second.Replay.Script)
	}
}

func TestFastestImprovesOnTheFirstWin(t *testing.T) {
	stage := courseOf(t, 200)
	if first, best := search(t, stage, prove.Options{}), search(t, stage, prove.Options{Nodes: 150_000, Fastest: true}); best.Ticks >= first.Ticks {
		t.Errorf("the first win takes %d ticks and the best %d", first.Ticks, best.Ticks)
	}
}

func TestHumanHoldsEveryInput(t *testing.T) {
	script := search(t, courseOf(t, 200), prove.Options{Human: true}).Replay.Script
	for _, step := range script.Steps[:len(script.Steps)-1] {
		if step.Ticks < prove.HumanTicks {
			t.Fatalf("an input lasts %d ticks in %v", step.Ticks, script)
		}
	}
}

func TestUnknownGivesTheClosestApproach(t *testing.T) {
	result := search(t, blocked(t, 60), prove.Options{Nodes: 20_000})
	if end := result.Route[len(result.Route)-1]; result.Verdict != prove.Unknown || result.Replay != nil || end.At.X < fix.Int(54*16) {
		t.Errorf("%s, as far as %v", result.Verdict, end)
	}
}

func TestInterruptReportsWhatIsKnown(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	result, err := prove.Level(ctx, courseOf(t, 100), prove.Options{Nodes: 1 << 30, Fastest: true, Progress: func(nodes int) {
		if nodes > 10_000 {
			interrupt()
		}
	}})
	if interrupt(); err != nil || result.Verdict != prove.Beatable || result.Nodes > 20_000 {
		t.Errorf("%s after %d nodes: %v", result.Verdict, result.Nodes, err)
	}
}

func TestLongLevelStaysWithinItsMemory(t *testing.T) {
	var most uint64
	checked := 0
	result := search(t, blocked(t, 2000), prove.Options{Nodes: 1_000_000, Progress: func(nodes int) {
		if nodes > checked+100_000 {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			most, checked = max(most, memory.HeapAlloc), nodes
		}
	}})
	if end := result.Route[len(result.Route)-1]; most == 0 || most > 128<<20 || end.At.X < fix.Int(1990*16) {
		t.Errorf("it held %d MiB, and got as far as %v", most>>20, end)
	}
}

func TestSurveyTellsWhatWasReached(t *testing.T) {
	stage := simtest.Level{Text: "..............*\n" + strings.Repeat(".\n", 12) + "*\n--\n.\n....P.G\n###############"}.Stage(t, platformer.Genre())
	result := search(t, stage, prove.Options{Survey: true, Nodes: 100_000})
	var got []string
	for _, target := range result.Targets {
		got = append(got, fmt.Sprint(target.Name, " touched=", target.Touched, " out=", target.OutOfReach))
	}
	if want := []string{"goal touched=true out=false", "gem touched=false out=true", "gem touched=true out=false"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if !slices.ContainsFunc(result.Ground, func(feet prove.Spot) bool { return feet.At.X > fix.Int(200) }) {
		t.Error("the ground beyond the goal was not reached")
	}
}

// cheat wins from what it keeps outside the world, which a fresh world does not repeat.
type cheat struct{ sim.Actor }

var cheatTicks int

func (*cheat) Update(w *sim.World) {
	if cheatTicks++; cheatTicks == 100 {
		w.End(sim.Won)
	}
}

func TestWinThatDoesNotRepeatIsNoProof(t *testing.T) {
	cheatTicks = 0
	level := simtest.Level{Text: "Pc#G\n####", Objects: map[rune]simtest.Object{'c': {Class: "cheat"}}}
	stage := level.Stage(t, platformer.Genre().With(sim.Define("cheat", cheat{}, sim.Traits{})))
	if _, err := prove.Level(t.Context(), stage, prove.Options{}); err == nil || !strings.Contains(err.Error(), "did not win when played again") {
		t.Errorf("got %v", err)
	}
}
