// Package route reasons about where a platformer's hero can go, from the tiles and the hero's abilities alone.
// A [Map] estimates travel times, to steer a search. A [Reach] bounds what can be reached at all, to refute a level.
package route

import "github.com/tickcade/tickcade/fix"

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
