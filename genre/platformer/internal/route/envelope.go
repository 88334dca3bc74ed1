package route

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/refute"
)

// envelope bounds a flight: how far above its start a body can be once it is some way to the side.
type envelope struct {
	speed   fix.Num
	heights []fix.Num // the greatest on each tick or any later one
	// slack is how far aside the body can get before the heights begin to count: by jumping late, or by being nudged.
	slack, nudgedSlack fix.Num
	momentum           refute.Momentum
	// raised, if it is set, is for a flight that passes a slope or a platform.
	raised *envelope
}

// newEnvelope bounds the given arcs in a level of the given height.
func newEnvelope(body *Abilities, arcs []Arc, depth fix.Num, rough bool) *envelope {
	e := &envelope{speed: max(body.Speed, 1)}
	// What can be done once in a flight raises and lengthens it by as much, whenever it is done.
	raised, longer := fix.Num(0), 0
	if body.AirJump.Speed > 0 {
		raised, longer = body.AirRise(), body.AirJump.hangTicks(body.MaxFall)
	}
	if body.Dash.Length > 0 {
		raised, longer = raised+body.Nudge, longer+body.Dash.Fall.hangTicks(body.MaxFall)
	}
	depth += raised
	nudges := 0
	for _, arc := range arcs {
		apex, apexTick := arc.apex(body.MaxFall)
		arc.heights(body.MaxFall, func(tick int, height fix.Num) bool {
			if tick <= apexTick {
				height = apex
			}
			if tick > len(e.heights) {
				e.heights = append(e.heights, height)
			}
			e.heights[tick-1] = max(e.heights[tick-1], height)
			return height > -depth
		})
		nudges = max(nudges, arc.nudges(body.MaxFall, rough))
	}
	if body.AirJump.Speed > 0 {
		nudges += body.AirJump.nudges(body.MaxFall, rough)
	}
	e.heights = append(slices.Repeat(e.heights[:1], longer), e.heights...)
	for tick := range e.heights {
		e.heights[tick] += raised
	}
	// One tick each for leaving the ledge, for jumping, and for moving in x before y.
	e.slack = fix.Num(body.LedgeTicks+3)*body.Speed + body.Dash.Length + body.Carried
	e.nudgedSlack = e.slack + fix.Num(nudges)*body.Nudge
	return e
}

// nudges bounds how often a head is moved aside. It meets a square corner at most once in each row, and a rough ceiling
// on every tick of the rise.
func (a Arc) nudges(maxFall fix.Num, rough bool) int {
	apex, ticks := a.apex(maxFall)
	if rows := apex.Ceil()/content.TileUnits + 2; !rough || rows > ticks {
		return rows
	}
	return ticks + 1
}

// height returns the greatest height above the start at a distance to the side, and false if that is too far to fly.
func (e *envelope) height(aside fix.Num, nudged bool) (fix.Num, bool) {
	slack := e.slack
	if nudged {
		slack = e.nudgedSlack
	}
	tick := int(max(aside-slack, 0) / e.speed)
	if tick >= len(e.heights) {
		return 0, false
	}
	return e.heights[tick] + physics.StepHeight, true
}
