// Package route reasons about where a platformer's hero can go, from the tiles and the hero's abilities alone.
// A [Map] estimates travel times, to steer a search. A [Reach] bounds what can be reached at all, to refute a level.
package route

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Abilities is how a body can move. Speeds are in units a tick.
type Abilities struct {
	Size         fix.Vec // at its smallest
	Largest      fix.Vec
	Speed        fix.Num // sideways, at most
	Acceleration fix.Num
	Reversing    fix.Num
	Jumps        []Arc
	Bounce       Arc // off an enemy
	MaxFall      fix.Num
	Climb        fix.Num
	LedgeTicks   int
	Nudge        fix.Num

	// The rest is zero for a body that lacks the ability.
	AirJump Arc // once in a flight
	Dash    Dash
	Kick    Kick
	Swim    fix.Num // in any direction
	Dives   bool
	Breaks  bool    // bricks
	Smashes bool    // through breakable tiles
	Blade   fix.Box // around all that a downward blow covers, from the feet
	Carried fix.Num // by the fastest conveyor
}

// Crumble is the role of tiles that give way.
const Crumble = "crumble"

// Dash is a level move that can be made once in a flight.
type Dash struct {
	Length, Speed fix.Num
	Fall          Arc // after it
}

// Kick is a jump off a wall.
type Kick struct {
	Arc
	Across fix.Num // its sideways speed
	Reach  fix.Num // from the body to the wall
}

// shaft returns the width in tiles of the widest shaft that kicks can climb.
func (a *Abilities) shaft() (tiles int) {
	if a.Kick.Speed == 0 {
		return 0
	}
	a.Kick.heights(a.MaxFall, func(tick int, height fix.Num) bool {
		if height > 0 {
			tiles = content.CellOf(fix.Num(tick)*a.Kick.Across + a.Size.X + a.Kick.Reach)
		}
		return height > 0 && tiles < mostRows
	})
	return tiles
}

// AirRise returns how much higher the jump in the air goes.
func (a *Abilities) AirRise() fix.Num {
	height, _ := a.AirJump.apex(a.MaxFall)
	return height
}

// hangTicks returns how much longer an arc can make a flight last. After that many ticks it is never higher than a body
// that has been at its apex until then, and has fallen at full speed since.
func (a Arc) hangTicks(maxFall fix.Num) (ticks int) {
	apex, _ := a.apex(maxFall)
	before := fix.Num(0)
	a.heights(maxFall, func(tick int, height fix.Num) bool {
		ticks = max(ticks, tick-int((apex-height)/maxFall))
		falling := before-height >= maxFall
		before = height
		return !falling
	})
	return ticks
}

// Arc is a way of leaving the ground. One with no Speed is a fall.
type Arc struct {
	Speed       fix.Num
	HeldGravity fix.Num // while rising
	Gravity     fix.Num
}

// heights calls visit with the height above the start after each tick of the arc at its highest, until visit
// returns false.
func (a Arc) heights(maxFall fix.Num, visit func(tick int, height fix.Num) bool) {
	height, speed := fix.Num(0), a.Speed
	for tick := 1; ; tick++ {
		if height += speed; !visit(tick, height) {
			return
		}
		if speed > 0 {
			speed -= min(a.HeldGravity, a.Gravity)
		} else {
			speed -= a.Gravity
		}
		speed = max(speed, -maxFall)
	}
}

// apex returns how high the arc goes, and after how many ticks.
func (a Arc) apex(maxFall fix.Num) (height fix.Num, ticks int) {
	a.heights(maxFall, func(tick int, now fix.Num) bool {
		if now <= height {
			return false
		}
		height, ticks = now, tick
		return true
	})
	return height, ticks
}

// highestJump returns the jump that goes highest.
func (a *Abilities) highestJump() (highest Arc, height fix.Num, ticks int) {
	for _, arc := range a.Jumps {
		if h, t := arc.apex(a.MaxFall); h >= height {
			highest, height, ticks = arc, h, t
		}
	}
	return highest, height, ticks
}
