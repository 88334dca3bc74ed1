package prove

import (
	"slices"

	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// part is how an object takes part in exploring.
type part uint8

const (
	// inPlay is an object that is left to the game's rules. What it changes is found by playing.
	inPlay part = iota
	// trinket changes nothing that matters, and is left out.
	trinket
	// pickup is taken on touch, and only counts variables up. It is left out, and where it would be touched is noted.
	pickup
	// bounty is in play, and only counts up variables that nothing in its room reads.
	bounty
	// talker does nothing until it is spoken to. It is left out, and is asked what it would do in each story.
	talker
	// wanted is a place that the goal wants touched.
	wanted
)

// thing is an object that exploring takes note of.
type thing struct {
	sim.Placed
	room  *roomStudy
	index int // in its room
	ref   sim.Ref
	box   fix.Box
	reach fix.Box // in which the player counts as touching it
	part  part
	uses  []sim.Use

	item    bool     // it is seen, is taken on touch, and gives something
	heeded  bool     // a way depends on it
	staged  bool     // it is a mechanism whose stages are told apart
	tracked bool     // a story says whether it has gone, and what state it has kept
	returns bool     // it is a bounty that comes back with its room
	gains   []change // of a pickup or a bounty
	number  int      // among those that a story can have taken
}

// change is what is added to a variable.
type change struct {
	variable string
	amount   int
}

func (t *thing) isLeftOut() bool { return t.part == trinket || t.part == pickup || t.part == talker }

func (t *thing) isCounted() bool { return t.part == pickup || t.part == bounty || t.part == wanted }

// declares reports whether the thing says that it has some powers. One that says nothing may have any.
func (t *thing) declares(powers sim.Powers) bool {
	return t.Kind != nil && t.Kind.Powers.Declared() != sim.Anything && t.Kind.Powers&powers != 0
}

func (r *roomStudy) newThing(placed sim.Placed) *thing {
	a := placed.Actor.Base()
	t := &thing{Placed: placed, room: r, ref: a.Ref(), box: a.Box(), uses: r.UsesOf(placed)}
	for _, kind := range withSpawned(r.Stage.Game, placed.Kind) {
		t.uses = append(t.uses, slices.DeleteFunc(slices.Clone(kind.Variables), func(u sim.Use) bool { return u.OfObject && kind == placed.Kind })...)
	}
	t.uses = slices.DeleteFunc(t.uses, func(use sim.Use) bool { return use.Shown })
	return t
}

// mayAct is false for an object that can only hurt or carry the player.
func (t *thing) mayAct() bool {
	_, summed := t.Actor.(sim.Summarizer)
	return t.Kind.Phase != sim.PhasePlayer && (len(t.uses) > 0 || summed || t.declares(sim.Travels|sim.Saves|sim.Wins|sim.ChangesTiles))
}

func withSpawned(game *sim.Game, kind *sim.Kind) []*sim.Kind {
	kinds := []*sim.Kind{kind}
	for i := 0; i < len(kinds); i++ {
		for _, name := range kinds[i].Spawns {
			if spawned := game.Kind(name); spawned != nil && !slices.Contains(kinds, spawned) {
				kinds = append(kinds, spawned)
			}
		}
	}
	return kinds
}

// tryOut puts an actor of a kind where the player is, to see whether it is a pickup or a talker.
func tryOut(w *sim.World, start sim.Snapshot, kind *sim.Kind) part {
	if !kind.Powers.Within(sim.SetsVariables) {
		return inPlay
	}
	w.Restore(start)
	for _, placed := range w.Room.Placed() {
		if placed.Kind.Phase != sim.PhasePlayer {
			w.Dismiss(placed.Actor.Base().Ref())
		}
	}
	a := w.SpawnKind(kind, w.Player().Feet())
	if a == nil {
		return inPlay
	}
	ref, feet, before := a.Ref(), a.Feet(), w.VariableHash()
	play := func(buttons sim.Buttons) {
		if w.Player() != nil {
			w.Player().SetFeet(feet)
			w.Player().Vel = fix.Vec{}
		}
		w.Step(sim.Input{Buttons: buttons})
	}
	for tick := 0; tick < 600 && (tick < 8 || w.Holding() != nil); tick++ {
		if play(sim.Buttons(oneIf(w.Holding() != nil && tick%2 == 0)) * ^sim.Directions); w.Harmed() {
			return inPlay
		}
	}
	switch a = w.Get(ref); {
	case a == nil:
		return pickup
	case a.Feet() != feet || w.VariableHash() != before || kind.States != nil:
		return inPlay
	}
	play(sim.Up | ^sim.Directions)
	if play(0); w.Holding() != nil {
		return talker
	}
	return inPlay
}
