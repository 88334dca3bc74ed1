// Package parts is what the genres that are played on maps share, and what a genre of your own can use too: roles for
// tiles, the ready-made things, health, and the view.
//
// A genre is passed through [WithThings]. It calls [Prepare] as it makes its rules, [Touch] for each actor that the
// player touches, and [PlaceView] to move the view.
package parts

import (
	"embed"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

//go:embed assets
var assets embed.FS

// WithThings returns a genre with the ready-made things, and with a game's tables and conversations. Its tables may use
// the given words as well as the built-in ones.
func WithThings(genre sim.Genre, setting behaviour.Setting, words ...behaviour.Word) sim.Genre {
	genre.SharedAssets = assets
	genre.AssetKinds = append(slices.Clip(genre.AssetKinds), behaviour.Enemies, behaviour.Things, behaviour.Conversations)
	genre.Cast = append(slices.Clip(genre.Cast), exitKind(setting.Use), entranceKind(), cameraKind(), shapeKind())
	open := genre.Open
	genre.Open = func(game *content.Game, cast []*sim.Kind) (sim.Rulebook, error) {
		var problems content.Problems
		book, err := open(game, cast)
		problems.Add(err)
		tables, digest, err := behaviour.Load(game, cast, setting, words...)
		problems.Add(err)
		if book.Cast, book.Digest = append(book.Cast, tables...), book.Digest+digest; digest != "" {
			book.Spare += setting.Limit
		}
		return book, problems
	}
	return genre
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
