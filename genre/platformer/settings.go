package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
)

// settings is the tables [hero] and [camera] of game.toml. Speeds are in units a tick.
type settings struct {
	small, big fix.Vec

	walkSpeed, runSpeed               fix.Num
	walkAcceleration, runAcceleration fix.Num
	slowing, reversing                fix.Num

	jumps        [5]jumpArc // by jumpKind
	fastJumpFrom fix.Num    // the speed that earns the faster jump
	maxFall      fix.Num
	bounce       fix.Num
	climbSpeed   fix.Num

	ledgeTicks  int16 // a jump still works this long after leaving the ground
	bufferTicks int16 // and if pressed this long before landing
	cornerNudge fix.Num

	slideSpeed, kickAcross fix.Num
	kickTicks              uint8
	dash                   parts.Dash

	swimSpeed, swimAcceleration, floatSpeed fix.Num
	iceAcceleration, iceSlowing             fix.Num

	parts.Weapons

	hearts    int32
	safeTicks int

	deadZone, lookAhead fix.Num
}

// jumpKind is a way of leaving the ground.
type jumpKind uint8

const (
	plainJump jumpKind = iota
	fastJump           // after a run-up
	thrown             // by a spring: it rises as if jump were held
	wallKick           // and so does this
	airJump
)

// jumpArc is the numbers of a jump.
type jumpArc struct {
	speed       fix.Num
	heldGravity fix.Num // while rising with the button held
	gravity     fix.Num // otherwise
}

func readSettings(hero, camera *content.Value) *settings {
	speed := func(key string, standard fix.Num) fix.Num {
		return hero.Get(key).Num(standard, fix.One/16, fix.Int(16))
	}
	rate := func(key string, standard fix.Num) fix.Num {
		return hero.Get(key).Num(standard, fix.One/256, fix.Int(16))
	}
	ticks := func(key string, standard int) int16 { return int16(hero.Get(key).Int(standard, 0, 3600)) }
	size := func(key string, standard fix.Vec) fix.Vec {
		if n := hero.Get(key).Ints(2, 4, 64); n != nil {
			return fix.V(n[0], n[1])
		}
		return standard
	}
	brief := func(key string, standard, least int) uint8 { return uint8(hero.Get(key).Int(standard, least, 120)) }
	gravity := rate("gravity", fix.One*7/16)
	return &settings{
		small: size("size", fix.V(12, 14)),
		big:   size("big-size", fix.V(12, 28)),

		walkSpeed:        speed("walk-speed", fix.One*3/2),
		runSpeed:         speed("run-speed", fix.One*5/2),
		walkAcceleration: rate("walk-acceleration", 152),
		runAcceleration:  rate("run-acceleration", 228),
		slowing:          rate("slowing", 208),
		reversing:        rate("reversing", 416),

		jumps: [...]jumpArc{
			plainJump: {speed("jump-speed", 4*fix.One), rate("jump-gravity", fix.One/8), gravity},
			fastJump:  {speed("fast-jump-speed", 5*fix.One), rate("fast-jump-gravity", fix.One*5/32), rate("fast-gravity", fix.One*9/16)},
			thrown:    {0, rate("throw-gravity", fix.One/4), gravity},
			wallKick:  {speed("wall-jump-speed", fix.One*17/4), rate("wall-jump-gravity", fix.One/5), gravity},
			airJump:   {speed("double-jump-speed", fix.One*7/2), rate("double-jump-gravity", fix.One/8), gravity},
		},
		fastJumpFrom: speed("fast-jump-from", fix.One*9/4),
		maxFall:      speed("fall-speed", fix.One*9/2),
		bounce:       speed("bounce-speed", 4*fix.One),
		climbSpeed:   speed("climb-speed", fix.One),

		ledgeTicks:  ticks("ledge-ticks", 6),
		bufferTicks: ticks("buffer-ticks", 5),
		cornerNudge: hero.Get("corner-nudge").Num(4*fix.One, 0, fix.Int(16)),

		slideSpeed: speed("wall-slide-speed", fix.One),
		kickAcross: speed("wall-jump-across", fix.One*13/8),
		kickTicks:  brief("wall-jump-ticks", 10, 0),
		dash:       parts.ReadDash(hero, fix.Int(64)),

		swimSpeed:        speed("swim-speed", fix.One*5/4),
		swimAcceleration: rate("swim-acceleration", fix.One/16),
		floatSpeed:       speed("float-speed", fix.One*3/4),
		iceAcceleration:  rate("ice-acceleration", fix.One/32),
		iceSlowing:       rate("ice-slowing", fix.One/80),

		Weapons: parts.ReadWeapons(hero),

		hearts:    int32(hero.Get("hearts").Int(3, 1, 12)),
		safeTicks: int(ticks("safe-ticks", 90)),

		// Whole numbers keep the hero on one pixel of the screen while the view scrolls.
		deadZone:  fix.Int(camera.Get("dead-zone").Int(12, 0, 256)),
		lookAhead: fix.Int(camera.Get("look-ahead").Int(48, 0, 256)),
	}
}
