package simtest

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/tickcade/tickcade/replay"
	"github.com/tickcade/tickcade/sim"
)

// Deterministic fails the test unless a script gives the same run every time; see Compare.
func Deterministic(t testing.TB, stage *sim.Stage, seed uint64, script string) {
	t.Helper()
	if err := Compare(stage, seed, parse(t, stage, script)); err != nil {
		t.Error(err)
	}
}

// Compare plays a script twice, and then once more with a save, a stray step and a restore on every tick. If the runs
// part, the error names the tick and the first actor and field that differ. That means that an actor reads something
// that is not in the world's state, such as a package variable, a clock or the order of a map.
func Compare(stage *sim.Stage, seed uint64, script replay.Script) error {
	first := stage.NewWorld(seed, nil)
	hashes := []uint64{first.Hash()}
	states := []sim.Snapshot{first.Save(nil)}
	for input := range script.Inputs() {
		first.Step(input)
		hashes, states = append(hashes, first.Hash()), append(states, first.Save(nil))
	}
	check := func(w *sim.World, how string) error {
		if w.Hash() == hashes[w.Tick()] {
			return nil
		}
		first.Restore(states[w.Tick()])
		return fmt.Errorf("%s, the run differs at tick %d: %s", how, w.Tick(), difference(first, w))
	}
	for _, rewinding := range []bool{false, true} {
		how, w := "played a second time", stage.NewWorld(seed, nil)
		if err := check(w, how); err != nil {
			return err
		}
		var saved sim.Snapshot
		for input := range script.Inputs() {
			if rewinding {
				how, saved = "saved and restored on every tick", w.Save(saved)
				w.Step(sim.Input{Buttons: ^input.Buttons})
				w.Restore(saved)
			}
			w.Step(input)
			if err := check(w, how); err != nil {
				return err
			}
		}
	}
	return nil
}

// difference describes the first actor and field in which two worlds of one stage differ, or returns "" if none do.
func difference(a, b *sim.World) string {
	ours, theirs := slices.Collect(a.Actors()), slices.Collect(b.Actors())
	for i := range min(len(ours), len(theirs)) {
		name := fmt.Sprintf("actor %d (%s)", ours[i].Ref().ID(), a.Kind(ours[i]).Name)
		if ours[i].Ref() != theirs[i].Ref() || a.Kind(ours[i]) != b.Kind(theirs[i]) {
			return fmt.Sprintf("%s is in one world where the other has actor %d (%s)", name, theirs[i].Ref().ID(), b.Kind(theirs[i]).Name)
		}
		if field := differingField(reflect.ValueOf(a.Behaviour(ours[i])).Elem(), reflect.ValueOf(b.Behaviour(theirs[i])).Elem(), ""); field != "" {
			return name + " " + field
		}
	}
	switch {
	case len(ours) != len(theirs):
		return fmt.Sprintf("one world has %d actors and the other %d", len(ours), len(theirs))
	case a.Score() != b.Score() || a.Outcome() != b.Outcome():
		return fmt.Sprintf("one world is %v with %d points and the other %v with %d", a.Outcome(), a.Score(), b.Outcome(), b.Score())
	case a.LastingHash() != b.LastingHash():
		return "the variables, the tiles or what is gone for good differ"
	case a.Hash() != b.Hash():
		return "the actors agree, but the view, the input or the random numbers do not"
	}
	return ""
}

func differingField(a, b reflect.Value, path string) string {
	switch a.Kind() {
	case reflect.Struct:
		for i := range a.NumField() {
			inner := path
			if field := a.Type().Field(i); !field.Anonymous {
				inner += "." + field.Name
			}
			if found := differingField(a.Field(i), b.Field(i), inner); found != "" {
				return found
			}
		}
	case reflect.Array:
		for i := range a.Len() {
			if found := differingField(a.Index(i), b.Index(i), fmt.Sprintf("%s[%d]", path, i)); found != "" {
				return found
			}
		}
	default:
		if !a.Equal(b) {
			return fmt.Sprintf("has %s = %v in one world and %v in the other", path[1:], a, b)
		}
	}
	return ""
}
