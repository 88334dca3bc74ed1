package adventure

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
)

// settings is the tables [hero] and [camera] of game.toml. Speeds are in units a tick.
type settings struct {
	parts.Weapons
	dash parts.Dash

	walkSpeed, swimSpeed fix.Num
	iceAcceleration      fix.Num
	cornerNudge          fix.Num
	knockback            fix.Num // how far a hit throws the hero or an enemy

	hearts, safeTicks int

	byScreens bool
	deadZone  fix.Num
}

func readSettings(hero, camera *content.Value) *settings {
	speed := func(key string, standard fix.Num) fix.Num { return hero.Get(key).Num(standard, fix.One/16, fix.Int(8)) }
	return &settings{
		Weapons: parts.ReadWeapons(hero),
		dash:    parts.ReadDash(hero, fix.Int(56)),

		walkSpeed:       speed("walk-speed", fix.One*5/4),
		swimSpeed:       speed("swim-speed", fix.One*3/4),
		iceAcceleration: hero.Get("ice-acceleration").Num(fix.One/32, fix.One/256, fix.Int(8)),
		cornerNudge:     hero.Get("corner-nudge").Num(fix.Int(8), 0, fix.Int(11)),
		knockback:       hero.Get("knockback").Num(fix.Int(20), 0, fix.Int(64)),

		hearts:    hero.Get("hearts").Int(3, 1, 12),
		safeTicks: hero.Get("safe-ticks").Int(60, 0, 3600),

		byScreens: camera.Get("mode").Choice("follow", "follow", "screens") == "screens",
		// A whole number keeps the hero on one pixel of the screen while the view scrolls.
		deadZone: fix.Int(camera.Get("dead-zone").Int(12, 0, 256)),
	}
}
