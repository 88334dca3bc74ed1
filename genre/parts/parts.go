// Package parts is what the genres that are played on maps share, and what a genre of your own can use too: roles for
// tiles, the ready-made things, health, and the view.
//
// A genre takes [Assets] as its SharedAssets and [Cast] into its cast. It calls [Prepare] as it makes its rules, [Touch]
// for each actor that the player touches, and [PlaceView] to move the view.
package parts

import (
	"embed"
	"io/fs"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

//go:embed assets
var assets embed.FS

// Assets returns the art and sounds of the ready-made things.
func Assets() fs.FS { return assets }

// Cast returns the ready-made things. use is the button with which a player uses one, such as a door.
func Cast(use sim.Buttons) []*sim.Kind {
	return []*sim.Kind{exitKind(use), entranceKind(), cameraKind(), itemKind(), keyKind()}
}

// Toucher is an actor that does something when the player touches it, in any genre.
type Toucher interface {
	// Touched is called on every tick that their bodies overlap.
	Touched(w *sim.World, player *sim.Actor)
}

// Touch tells an actor that the player is touching it, if it cares.
func Touch(w *sim.World, a, player *sim.Actor) {
	if toucher, ok := sim.Is[Toucher](w, a); ok && w.Outcome() == sim.Playing {
		toucher.Touched(w, player)
	}
}

// Prepare finds room for the player's body at each place where an exit or a checkpoint can put it.
func Prepare(stage *sim.Stage, player sim.Actor) (problems content.Problems) {
	for _, arrival := range stage.Arrivals() {
		body, placer := player, physics.NewPlacer(arrival.Room.Room)
		body.SetFeet(arrival.Feet)
		arrival.Blocked = !placer.Settle(&body)
		arrival.Feet = body.Feet()
		if arrival.From != nil && (arrival.Blocked || !body.Box().Overlaps(arrival.Room.Bounds)) {
			problems.Add(arrival.Room.Problem(arrival.Object.Place(),
				"an exit in %s leads here, where the player would be inside a wall or off the map; move it to a clear place", arrival.From[0].File))
		}
	}
	return problems
}

// still is an actor that stays where it is.
type still struct{ sim.Actor }

// Update implements sim.Behaviour.
func (*still) Update(*sim.World) {}
