// Package arena is the genre of the arena shooter: one screen, one ship, a clock, and a score to beat.
//
// Its enemies are all behaviour tables, so none is named here. A Go actor joins in by being harmful, and by being a
// [Target]. The rules are described in docs/arena.md.
package arena

import (
	"embed"
	"image"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/tiled"
)

//go:embed assets
var assets embed.FS

const (
	// tableLimit is how many enemies, bullets and shots there can be before tables stop adding to them.
	tableLimit = 2304
	// ownRoom is what is kept beyond that, for the ship's shots and for Go actors.
	ownRoom = 96
)

// Slow is the button that slows the ship. Scripts and saves call it "run".
const Slow = sim.Button

// Genre returns the arena genre. Its games' tables may use the given words as well as the built-in ones.
func Genre(words ...behaviour.Word) sim.Genre {
	return parts.WithThings(sim.Genre{
		Defaults: content.Defaults{Genre: "arena", View: image.Pt(384, 216), Assets: assets, Roles: roles()},
		Cast:     []*sim.Kind{shipKind(), shotKind()},
		Actions: []sim.Action{
			{Name: "run", Label: "Slow", Button: Slow, Keys: []string{"Shift", "X", "J"}, Pad: []string{"X", "LT"}, Held: true},
			{Name: "fire", Label: "Fire", Button: sim.Fire, Keys: []string{"Space", "Z", "C"}, Pad: []string{"A", "RT", "RB"}, Pointer: sim.PrimaryPointer},
		},
		Open: func(game *content.Game, _ []*sim.Kind) (sim.Rulebook, error) { return rulebook(game), nil },
	}, setting(), words...)
}

// roles offers those that mean something from above. The others only block, or do nothing.
func roles() content.Roles {
	all := parts.Roles()
	for _, name := range [...]string{parts.OneWay, parts.Ladder, parts.Prize, parts.HeartBlock} {
		all.Named(name).Unlisted = true
	}
	return all
}

func setting() behaviour.Setting {
	return behaviour.Setting{
		FromAbove: true, Use: sim.Up, Advance: sim.Fire, Limit: tableLimit, Reserved: []string{shotName},
		Burst: "explosion", BurstSound: "explode", ShotSound: "enemy-shot",
		Define: func(name string, initial behaviour.Enemy, traits sim.Traits) *sim.Kind {
			return sim.Define(name, enemy{Enemy: initial}, traits)
		},
	}
}

func rulebook(game *content.Game) sim.Rulebook {
	hud := parts.ReadHUD(game, hudLayout(game.View))
	book := sim.Rulebook{
		Player: shipName, FromAbove: true, Spare: ownRoom,
		Rules:         func(stage *sim.Stage) (sim.Rules, error) { return newRules(stage, hud) },
		Style:         sim.Style{Aim: sim.AimStick, Record: sim.BestScore()},
		MapProperties: []sim.Property{{Name: timeLimitProperty, Type: tiled.TypeFloat, Default: "60"}},
		Sounds:        []string{"warning", "enter", "beam", "hit", "multiplier", "tick", "time-up"},
		Sprites:       []string{"warning", "arrival", "spark", "hud"},
		Animations:    map[string][]string{"hud": {"life", "clock"}},
	}
	hud.Declare(&book)
	return book
}

// Target is an actor that the ship's shots and other actors' beams can destroy. Every table's enemy is one.
type Target interface {
	sim.Behaviour
	// Hurt is called for each shot that hits. If the actor dies of it, the points are the player's.
	Hurt(w *sim.World, damage int) (points int, died bool)
	// Die destroys the actor at once, and returns what it was worth.
	Die(w *sim.World) (points int)
}

// targetOf returns an actor as a Target, unless shots pass through it.
func targetOf(w *sim.World, a *sim.Actor) (Target, bool) {
	if e := sim.As[behaviour.Enemy](w, a); e != nil && !e.Strikable(w) {
		return nil, false
	}
	return sim.Is[Target](w, a)
}

// lasts reports whether an actor is a thing that nothing destroys.
func lasts(w *sim.World, a *sim.Actor) bool {
	e := sim.As[behaviour.Enemy](w, a)
	return e != nil && !e.Mortal(w)
}

// enemy is a table's enemy in an arena.
type enemy struct {
	behaviour.Enemy
	At int32 `tiled:"at,0,216000"` // the tick on which it enters
}
