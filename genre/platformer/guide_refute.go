package platformer

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer/internal/route"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

const generously = "even for a hero who always has a full run-up, turns at will in the air and fits through any gap"

// Refute implements prove.Refuter.
func (r *rules) Refute(request prove.Request) prove.Refutation {
	g := r.guideIn(request.Start.Room, request)
	if _, obstacle := g.reach(g.mayGrow()); obstacle != "" {
		return prove.Refutation{Obstacle: obstacle}
	}
	reason := g.outOfReach(g.mayGrow())
	if reason != "" && !g.mayGrow() && g.followsALevel() && g.outOfReach(true) == "" {
		return prove.Refutation{Obstacle: "a hero who starts small cannot win, but one who is big from an earlier level, as in run --campaign, might"}
	}
	switch {
	case reason != "":
		return prove.Refutation{Reason: reason}
	case g.possible&dive == 0 && g.room.Grid.Has(parts.Water):
		return prove.Refutation{Obstacle: "nothing sets \"dive\", but a way under water is never ruled out"}
	case g.possible&wallJump != 0:
		return prove.Refutation{Obstacle: "with \"wall-jump\", no climb up a wall is ruled out"}
	}
	return prove.Refutation{}
}

func (g *guide) mayGrow() bool { return g.big || len(g.mushrooms) > 0 }

func (r *rules) followsALevel() bool { return slices.Index(r.stage.Game.Levels(), r.stage.Name) > 0 }

// outOfReach returns why the goal cannot be met, or "".
func (g *guide) outOfReach(mayGrow bool) string {
	if !slices.Contains(g.touchable(g.goals, 1, mayGrow), true) {
		return "the goal is out of reach, " + generously
	}
	switch gems := g.treasure.gems; g.Goal {
	case theDiamond:
		if !slices.Contains(g.touchable(g.diamonds, 1, mayGrow), true) {
			return "the diamond is out of reach, " + generously
		}
	case allGems:
		if at := slices.Index(g.touchable(gems, len(gems), mayGrow), false); at >= 0 {
			corner := gems[at].Box.Min
			return fmt.Sprintf("the gem at %d,%d is out of reach, %s", content.CellOf(corner.X), content.CellOf(corner.Y), generously)
		}
	}
	return ""
}

// Targets implements prove.Targeter.
func (r *rules) Targets(start *sim.World, room *sim.Room) (targets []prove.Target) {
	g := r.guideIn(room, prove.Request{Start: start})
	all := slices.Concat(g.goals, g.diamonds, g.treasure.gems)
	for i, touchable := range g.touchable(all, len(all), g.mayGrow() || r.followsALevel()) {
		targets = append(targets, prove.Target{Name: all[i].Name, Room: room, Box: all[i].Box, OutOfReach: !touchable})
	}
	return targets
}

// touchable is route.Reach.Touchable, but true of everything if the level has something that it does not cover.
func (g *guide) touchable(targets []parts.Treasure, enough int, mayGrow bool) []bool {
	if reach, _ := g.reach(mayGrow); reach != nil {
		return reach.Touchable(g.from, g.standing, boxesOf(targets), enough)
	}
	return slices.Repeat([]bool{true}, len(targets))
}

// reach returns the bound on where the hero can get to, or else says what the level has that no bound covers.
func (g *guide) reach(mayGrow bool) (reach *route.Reach, obstacle string) {
	if obstacle = g.uncovered(); obstacle != "" {
		return nil, obstacle
	}
	abilities := g.abilities(g.possible)
	if !mayGrow {
		abilities.Size, abilities.Largest = g.small, g.small
	}
	rise := g.fastestRise()
	for i := range abilities.Jumps {
		abilities.Jumps[i].Speed = lentSpeed(abilities.Jumps[i].Speed, rise)
	}
	if reach = route.NewReach(g.room.Room, abilities); reach == nil {
		return nil, "the map is too large, or the hero too small, to be ruled out"
	}
	reach.Breaking = mayGrow
	for _, placed := range g.room.Placed() {
		if !g.cover(reach, placed, abilities.Largest) {
			return nil, fmt.Sprintf("nothing bounds what %s can do for the hero", placed.Object.Place())
		}
	}
	for _, arrival := range g.stage.Arrivals() {
		for _, placed := range g.room.Placed() {
			if placed.Object == arrival.Object && placed.Kind.Powers.May(sim.Saves) || slices.Contains(g.room.ExitsOf(placed), arrival) {
				reach.AddPortal(placed.Actor.Base().Box(), arrival.Feet, placed.Kind.Powers.May(sim.Travels))
			}
		}
	}
	return reach, ""
}

func (g *guide) uncovered() (obstacle string) {
	if len(g.stage.Rooms) > 1 {
		return "no level of several rooms is ruled out"
	}
	if unknown := g.stage.Unknown(); unknown != "" {
		return unknown + " means nothing to this program, but may to the game's own"
	}
	for _, role := range g.room.Roles {
		if shared := roles().Named(role.Name); !reflect.DeepEqual(shared, &role) && g.room.Grid.Has(role.Name) || g.stage.Game.Touches(role.Name) {
			return fmt.Sprintf("nothing bounds what the role %q can do for the hero", role.Name)
		}
	}
	// What a block sends out may have been replaced by something that does anything.
	for _, item := range [...]string{"mushroom", "heart"} {
		if givesItem(g.room, item) && !modelled(g.stage.Game.Kind(item).Initial()) {
			return fmt.Sprintf("nothing bounds what the game's own %s can do for the hero", item)
		}
	}
	return ""
}

// fastestRise bounds how fast any platform goes up.
func (g *guide) fastestRise() (speed fix.Num) {
	const rounding = 2
	for lift := range sim.PlacedAs[Lift](g.room) {
		if lift.length > 0 {
			speed = max(speed, lift.Speed.Scale(lift.path().Y.Abs(), lift.length)+rounding)
		}
	}
	for range sim.PlacedAs[Pulley](g.room) {
		speed = max(speed, pulleySpeed)
	}
	return speed
}

// cover tells a Reach how an actor can help the hero, and reports whether that is all that the actor can do.
func (g *guide) cover(reach *route.Reach, placed sim.Placed, hero fix.Vec) bool {
	actor := placed.Actor
	switch a := actor.(type) {
	case *Plane, *Planes:
		return false // they carry the hero through walls
	case *Hydrant, *Sun:
		return g.possible&sword == 0 // a downward blow bounces off them, wherever they have got to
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
		bottom := g.room.Bounds.Max.Y + pulleyGoneBy
		reach.AddPlatform(fix.Box{Min: a.Pos, Max: fix.Vec{X: a.Box().Max.X, Y: bottom}}, physics.MaxFall)
	}
	g.eachFoothold(placed, func(tops fix.Box, speed fix.Num) {
		solid := sim.PartOf[physics.Platform](placed).Solid
		if solid {
			reach.AddWall(fix.Box{Min: tops.Min, Max: tops.Max.Add(fix.Vec{Y: actor.Base().Size.Y})})
		}
		if solid && speed > 0 {
			// It can shove a body along beside it or beneath it.
			tops.Max.Y += actor.Base().Size.Y + max(hero.Y, content.TileSide)
		}
		reach.AddPlatform(tops, speed)
	})
	if g.possible&sword != 0 && !modelled(actor) && parts.MayBeStruck(placed.Kind, actor) {
		return false
	}
	// An exit is a portal where the map puts it, so one that a table moves about is not covered.
	_, isTable := actor.(*tableEnemy)
	return modelled(actor) || placed.Kind.Powers.Within(sim.SetsVariables) || placed.Kind.Name == "exit" && !isTable && placed.Kind.Powers.Within(sim.Travels)
}
