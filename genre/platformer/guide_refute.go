package platformer

import (
	"fmt"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/platformer/internal/route"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

const generously = "even for a hero who always has a full run-up, turns at will in the air and fits through any gap"

// Refute implements prove.Refuter.
func (g *guide) Refute() string {
	if !slices.Contains(g.touchable(g.goals(), 1), true) {
		return "the goal is out of reach, " + generously
	}
	switch g.Goal {
	case prove.Diamond:
		if !slices.Contains(g.touchable(boxesOf(g.diamonds()), 1), true) {
			return "the diamond is out of reach, " + generously
		}
	case prove.Gems:
		gems := g.allGems()
		if at := slices.Index(g.touchable(boxesOf(gems), len(gems)), false); at >= 0 {
			corner := gems[at].box.Min
			return fmt.Sprintf("the gem at %d,%d is out of reach, %s", content.CellOf(corner.X), content.CellOf(corner.Y), generously)
		}
	}
	return ""
}

// Targets implements prove.Targeter.
func (g *guide) Targets() (targets []prove.Target) {
	var all []collectable
	for _, goal := range g.goals() {
		all = append(all, collectable{name: "goal", box: goal})
	}
	all = slices.Concat(all, g.diamonds(), g.allGems())
	for i, touchable := range g.touchable(boxesOf(all), len(all)) {
		targets = append(targets, prove.Target{Name: all[i].name, Box: all[i].box, OutOfReach: !touchable})
	}
	return targets
}

func boxesOf(things []collectable) (boxes []fix.Box) {
	for _, thing := range things {
		boxes = append(boxes, thing.box)
	}
	return boxes
}

// touchable is route.Reach.Touchable, but true of everything if the level has something that it does not cover.
func (g *guide) touchable(targets []fix.Box, enough int) []bool {
	if reach := g.reach(); reach != nil {
		return reach.Touchable(g.from, g.standing, targets, enough)
	}
	return slices.Repeat([]bool{true}, len(targets))
}

func (g *guide) reach() *route.Reach {
	abilities := g.abilities()
	if !g.mayGrow {
		abilities.Size, abilities.Largest = g.small, g.small
	}
	rise := g.fastestRise()
	for i := range abilities.Jumps {
		abilities.Jumps[i].Speed = lentSpeed(abilities.Jumps[i].Speed, rise)
	}
	reach := route.NewReach(g.stage.Level, abilities)
	if reach == nil {
		return nil
	}
	reach.Breaking = g.mayGrow
	// What a block or a barrel sends out may have been replaced by something that does anything.
	if len(g.prizes("mushroom")) > 0 && !g.standard("mushroom") || len(g.prizes("heart")) > 0 && !g.standard("heart") {
		return nil
	}
	for _, placed := range g.stage.Placed() {
		if !g.cover(reach, placed, abilities.Largest) {
			return nil
		}
	}
	return reach
}

// fastestRise bounds how fast any platform goes up.
func (g *guide) fastestRise() (speed fix.Num) {
	const rounding = 2
	for lift := range sim.PlacedAs[Lift](g.stage) {
		if lift.length > 0 {
			speed = max(speed, lift.Speed.Scale(lift.path().Y.Abs(), lift.length)+rounding)
		}
	}
	for range sim.PlacedAs[Pulley](g.stage) {
		speed = max(speed, pulleySpeed)
	}
	return speed
}

func (g *guide) standard(kind string) bool { return builtIn(g.stage.Game.Kind(kind).Initial()) }

// cover tells a Reach how an actor can help the hero, and reports whether that is all that the actor can do.
func (g *guide) cover(reach *route.Reach, placed sim.Placed, hero fix.Vec) bool {
	actor := placed.Actor
	switch a := actor.(type) {
	case *Plane, *Planes:
		return false // they carry the hero through walls
	case *Walker:
		reach.AddEnemy(a.Box(), a.Speed)
	case *Gorilla:
		reach.AddEnemy(a.Box(), a.Speed)
	case *Barrel:
		gorilla, standard := g.stage.Game.Kind("gorilla").Initial().(*Gorilla)
		if !standard {
			return false
		}
		gorilla.SetFeet(a.Feet())
		reach.AddEnemy(gorilla.Box(), gorilla.Speed)
	case *Pulley:
		// Once the rope snaps, it falls through everything.
		bottom := g.stage.Level.Bounds.Max.Y + pulleyGoneBy
		reach.AddPlatform(fix.Box{Min: a.Pos, Max: fix.Vec{X: a.Box().Max.X, Y: bottom}}, physics.MaxFall)
	}
	g.eachFoothold(placed, func(tops fix.Box, speed fix.Num) {
		if sim.PartOf[physics.Platform](placed).Solid && speed > 0 {
			// It can shove a body along beside it or beneath it.
			tops.Max.Y += actor.Base().Size.Y + max(hero.Y, content.TileSide)
		}
		reach.AddPlatform(tops, speed)
	})
	return builtIn(actor)
}
