// Package adventure is the genre that is seen from above: rooms, a sword, keys, blocks and people to talk to.
//
// It is built only from what a genre of your own can use. Its enemies are all behaviour tables. A Go actor meets the
// hero by being Harmful or a parts.Toucher, and the hero's weapons by being parts.Strikable. The rules are described
// in docs/adventure.md.
package adventure

import (
	"embed"
	"image"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/sim"
)

//go:embed assets
var assets embed.FS

// The buttons that the adventure has besides sim.Fire.
const (
	useButton = sim.Button << iota
	dashButton
	attackButton
)

// The roles that only an adventure has.
const (
	pitRole   = "pit"
	ledgeRole = "ledge"
)

// The variables that the hero reads.
const (
	swordVariable = "sword"
	shootVariable = "shoot"
	dashVariable  = "dash"
	swimVariable  = "swim"
)

const (
	// tableLimit is how many actors can be awake before tables stop shooting and spawning.
	tableLimit = 256
	// ownRoom is what is kept beyond that, for the hero's weapons and for Go actors.
	ownRoom = 64
)

// Genre returns the adventure with its built-in cast. Its games' tables may use the given words as well as the
// built-in ones.
func Genre(words ...behaviour.Word) sim.Genre {
	return parts.WithThings(sim.Genre{
		Defaults: content.Defaults{Genre: "adventure", View: image.Pt(320, 192), Assets: assets, Roles: roles()},
		Cast: []*sim.Kind{
			heroKind(), parts.GoalKind(), parts.CheckpointKind(), parts.GemKind(), parts.HeartKind(), slashKind(), parts.ShotKind(),
		},
		Actions: []sim.Action{
			{Name: "use", Label: "Use", Button: useButton, Keys: []string{"Space", "Z", "K"}, Pad: []string{"A"}},
			{Name: "attack", Label: "Attack", Button: attackButton, Keys: []string{"X", "J"}, Pad: []string{"X", "B"}, Needs: swordVariable},
			{Name: "fire", Label: "Fire", Button: sim.Fire, Keys: []string{"C", "L"}, Pad: []string{"Y", "RT"}, Needs: shootVariable},
			{Name: "dash", Label: "Dash", Button: dashButton, Keys: []string{"Shift", "V", "I"}, Pad: []string{"RB", "LB"}, Needs: dashVariable},
		},
		Goals: []sim.Goal{parts.GemsGoal(func(room *sim.Room) []parts.Treasure { return rulesOf(room.Stage).rooms[room.Index].gems })},
		Open:  func(game *content.Game, _ []*sim.Kind) (sim.Rulebook, error) { return rulebook(game), nil },
	}, behaviour.Setting{
		FromAbove: true, Upright: true, Barred: barsWalkers, Unpushable: barsBlocks,
		Use: useButton, Advance: useButton, Limit: tableLimit, Reserved: []string{"goal", slashName},
		Burst: "poof", BurstSound: "defeat", ShotSound: "spit", Define: defineEnemy,
	}, words...)
}

// roles offers those that mean something from above. The others only block, or do nothing.
func roles() content.Roles {
	direction := content.TileChoice{Name: "direction", Choices: []string{"down", "up", "left", "right"}, Turns: true}
	all := slices.Concat(parts.Roles(), parts.TerrainRoles(content.Passable), content.Roles{
		{Name: pitRole, Help: "Costs a heart, and puts the hero back", Harmful: true},
		{Name: ledgeRole, Help: "Is hopped over one way", Choice: direction},
	})
	for _, name := range [...]string{parts.OneWay, parts.Ladder, parts.Lava, parts.Brick, parts.Prize, parts.HeartBlock} {
		all.Named(name).Unlisted = true
	}
	all.Named(parts.Water).Help = "Is a wall, unless the hero can swim"
	return all
}

func rulebook(game *content.Game) sim.Rulebook {
	hero, camera := game.Settings.Get("hero"), game.Settings.Get("camera")
	settings, hud := readSettings(hero, camera), parts.ReadHUD(game, hudLayout())
	book := sim.Rulebook{
		Rules:  func(stage *sim.Stage) (sim.Rules, error) { return newRules(stage, settings, hud) },
		Player: "hero", Goal: "goal", Spare: ownRoom, FromAbove: true,
		Style:      sim.Style{Record: sim.BestTime(), Retries: true, TopDown: true},
		Sprites:    []string{"hud"},
		Animations: map[string][]string{"hud": {"heart", "heart-empty", "gem", "clock"}},
		Variables:  append(sim.Reads(swordVariable, shootVariable, dashVariable, swimVariable), sim.OnlyShown(sim.Reads(parts.ExtraHearts))...),
		Digest:     hero.String() + camera.String(),
	}
	hud.Declare(&book)
	return book
}

func hudLayout() parts.HUDLayout {
	return parts.HUDLayout{Figures: []parts.HUDFigure{
		{
			Name: "hearts", As: parts.AsIcons, Icon: "heart", Empty: "heart-empty", Max: mostHearts,
			Value: func(w *sim.World) int { return int(heroOrNobody(w).Lives) },
		},
		{
			Name: "gems", As: parts.AsFraction, Icon: "gem",
			Value: func(w *sim.World) int { return int(heroOrNobody(w).Gems) },
			Max:   func(w *sim.World) int { return rulesOf(w.Stage).gems },
			Shown: func(w *sim.World) bool { return rulesOf(w.Stage).gems > 0 },
		},
		{Name: "score", At: parts.TopRight, Digits: 6, Slot: 35, AlignRight: true, Value: (*sim.World).Score},
		{Name: "clock", At: parts.TopRight, As: parts.AsTime, Icon: "clock", Slot: 50, Value: (*sim.World).Clock},
	}}
}
