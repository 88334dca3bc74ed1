// Package platformer is the rules and the cast of a side-scrolling platform game.
//
// To add an actor, write a struct that embeds physics.Body, physics.Platform or sim.Actor, describe it with sim.Define
// and pass it to Genre().With. It meets the hero by being Harmful, or a [Toucher], a [Stompable] or a [Bumper],
// and the hero's weapons by being [Strikable].
package platformer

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

// spareActors is the room for spawned actors in any level, besides what its barrels ask for.
const spareActors = 256

// The buttons that the platformer has besides sim.Jump and sim.Fire.
const (
	Run = sim.Button << iota
	Dash
	Attack
)

// Genre returns the platformer with its built-in cast. Its games' tables may use the given words as well as the
// built-in ones.
func Genre(words ...behaviour.Word) sim.Genre {
	return parts.WithThings(sim.Genre{
		Defaults: content.Defaults{Genre: "platformer", View: image.Pt(384, 216), Assets: assets, Roles: roles()},
		Cast: []*sim.Kind{
			heroKind(), parts.GoalKind(), parts.CheckpointKind(), messageKind(),
			parts.GemKind(), parts.HeartKind(), diamondKind(), mushroomKind(),
			liftKind(), pulleyKind(),
			walkerKind(), hydrantKind(), barrelKind(), gorillaKind(), planeKind(), planesKind(), sunKind(),
			slashKind(), parts.ShotKind("blaster"), crumblingKind(), standInKind(),
		},
		Actions: []sim.Action{
			{Name: "jump", Label: "Jump", Button: sim.Jump, Keys: []string{"Space", "Z", "K"}, Pad: []string{"A", "B"}},
			{Name: "run", Label: "Run", Button: Run, Keys: []string{"Shift", "X", "J"}, Pad: []string{"X", "LT"}, Held: true},
			{Name: "dash", Label: "Dash", Button: Dash, Keys: []string{"V", "I"}, Pad: []string{"RB", "LB"}, Needs: "dash"},
			{Name: "attack", Label: "Attack", Button: Attack, Keys: []string{"C", "L"}, Pad: []string{"Y"}, Needs: "sword"},
			{Name: "fire", Label: "Fire", Button: sim.Fire, Keys: []string{"F", "U"}, Pad: []string{"RT"}, Needs: "shoot"},
		},
		Goals: []sim.Goal{parts.GemsGoal(gemsIn), diamondGoal()},
		Open:  func(game *content.Game, cast []*sim.Kind) (sim.Rulebook, error) { return rulebook(game, cast), nil },
	}, tableSetting(), words...)
}

func rulebook(game *content.Game, cast []*sim.Kind) sim.Rulebook {
	hero, camera := game.Settings.Get("hero"), game.Settings.Get("camera")
	settings := readSettings(hero, camera)
	standInForBigHero(game, cast, settings)
	hud := parts.ReadHUD(game, hudLayout())
	book := sim.Rulebook{
		Rules:  func(stage *sim.Stage) (sim.Rules, error) { return newRules(stage, settings, hud) },
		Player: "hero", Goal: "goal", Spare: spareActors,
		Style: sim.Style{Record: sim.BestTime(), Retries: true},
		MapProperties: []sim.Property{
			{Name: "time-limit", Type: tiled.TypeFloat, Default: "0", Meaning: sim.ParTime},
			{Name: "gem-score", Type: tiled.TypeInt, Default: "0", Meaning: sim.ParScore},
		},
		Sprites: []string{"hud", bigHeroSprite, "wheel"},
		Animations: map[string][]string{
			"hud": {"heart", "heart-empty", "gem", "diamond", "diamond-empty", "clock"}, bigHeroSprite: heroKind().Animations,
		},
		Variables: append(sim.Reads(abilityNames[:]...), sim.Reads(parts.ExtraHearts)...),
		Digest:    hero.String() + camera.String(),
	}
	if !hero.Get("run").Bool(true) {
		book.Unused = Run
	}
	hud.Declare(&book)
	return book
}
