package parts_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/simtest"
)

type (
	level   = simtest.Level
	play    = simtest.Play
	objects = map[rune]simtest.Object
	rooms   = map[string]simtest.Level
	files   = map[string]string
)

var genre = platformer.Genre()

// object makes a point object from its class and its properties, each written as name=value. "name" is its name.
func object(class string, properties ...string) simtest.Object {
	o := simtest.Object{Class: class, Properties: map[string]string{}}
	for _, property := range properties {
		name, value, _ := strings.Cut(property, "=")
		o.Properties[name] = value
	}
	o.Name = o.Properties["name"]
	delete(o.Properties, "name")
	return o
}

// zone is object for a rectangle of some tiles, from the top left of its cell.
func zone(class string, cols, rows int, properties ...string) simtest.Object {
	o := object(class, properties...)
	o.Width, o.Height = 16*cols, 16*rows
	return o
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func variables(t *testing.T, w *sim.World, want map[string]int) {
	t.Helper()
	if got := maps.Collect(w.Variables()); !maps.Equal(got, want) {
		t.Errorf("the variables are %v, want %v", got, want)
	}
}

// count returns how many actors of a kind are in the room, awake or asleep.
func count(w *sim.World, kind string) (n int) {
	for _, a := range w.Listed() {
		if w.Kind(a).Name == kind {
			n++
		}
	}
	return n
}

func in(p *play, room string) func() bool { return func() bool { return p.World.Room.Name == room } }

// step plays a script in a run, until the level ends.
func step(t *testing.T, run *replay.Run, text string) {
	t.Helper()
	script, err := replay.ParseScript(text, run.World.Stage.Game.Actions)
	if err != nil {
		t.Fatal(err)
	}
	for input := range script.Inputs() {
		if run.World.Outcome() == sim.Playing {
			run.StepInLevel(input)
		}
	}
}

func search(t *testing.T, stage *sim.Stage, options prove.Options) prove.Result {
	t.Helper()
	if options.Nodes == 0 {
		options.Nodes = 150_000
	}
	result, err := prove.Level(t.Context(), stage, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// won returns the world at the end of a win that the prover has found.
func won(t *testing.T, stage *sim.Stage, options prove.Options) *sim.World {
	t.Helper()
	result := search(t, stage, options)
	if result.Verdict != prove.Beatable {
		t.Fatalf("%s after %d nodes: %s", result.Verdict, result.Nodes, result.Reason)
	}
	saved, err := replay.Parse("won.replay", result.Replay.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	w, err := saved.Verify(stage)
	if err != nil || w.Outcome() != sim.Won {
		t.Fatalf("its replay ends %v: %v", w.Outcome(), err)
	}
	return w
}

func fails(t *testing.T, l level, want string) {
	t.Helper()
	if _, err := l.Load(genre); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %s", err, want)
	}
}
