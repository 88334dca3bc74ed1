package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer/internal/route"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/prove"
	"github.com/tickcade/tickcade/sim"
)

// guide steers a search through one room.
type guide struct {
	*rules
	treasure
	prove.Request
	room    *sim.Room
	from    fix.Vec // the hero's feet at the start
	big     bool
	has     ability // at the start
	airRise fix.Num // of the double jump
	// fragile is set if the room has tiles that break or crumble.
	fragile   bool
	itinerary *itinerary
	near      []route.Platform
	// customActors is the placed actors that the guide has no model of and that are no enemies: a key, a door, a switch.
	customActors []sim.Placed
	// extras is the buttons that only such actors might answer to.
	extras []sim.Buttons
}

func (r *rules) guideIn(room *sim.Room, request prove.Request) *guide {
	hero := HeroOf(request.Start)
	return &guide{
		rules: r, treasure: r.treasure[room.Index], Request: request, room: room,
		from: hero.Feet(), big: hero.Big, has: r.abilitiesIn(request.Start), extras: []sim.Buttons{sim.Up, sim.Down},
	}
}

// Guide implements prove.Guided.
func (r *rules) Guide(request prove.Request) (prove.Guide, error) {
	g := r.guideIn(request.Start.Room, request)
	for _, placed := range g.room.Placed() {
		if _, stompable := placed.Actor.(Stompable); isCustom(placed.Kind, placed.Actor) && !stompable && !placed.Actor.Base().Harmful {
			g.customActors = append(g.customActors, placed)
		}
	}
	for _, action := range r.stage.Actions {
		if action.Button&(sim.Jump|Run|Dash) == 0 {
			g.extras = append(g.extras, action.Button)
		}
	}
	if len(g.goals) == 0 && request.Target == nil {
		return nil, g.room.Problem("", "the level has no goal, so it cannot be won; add an object of class \"goal\", or pass --finish COL,ROW")
	}
	all := r.abilities(r.possible, 0, g.room)
	g.airRise, g.fragile = all.AirRise(), g.room.Grid.Has(Crumble) || r.possible&weapons != 0 && g.room.Grid.Has(parts.Breakable)
	g.itinerary = g.plan()
	return g, nil
}

// modelled reports whether an actor is one whose effect on the hero the guide has a model of.
func modelled(actor sim.Behaviour) bool {
	switch actor.(type) {
	case *Hero, *parts.Goal, *parts.Checkpoint, *Message, *parts.GemPickup, *parts.HeartPickup, *Diamond, *Mushroom, *Lift, *Pulley,
		*Walker, *Hydrant, *Barrel, *Gorilla, *Plane, *Planes, *Sun, *slash, *parts.Shot, *crumbling, *standIn:
		return true
	}
	return false
}

// isCustom reports whether an actor may help the hero in some way that the guide has no model of.
func isCustom(kind *sim.Kind, actor sim.Behaviour) bool {
	return !modelled(actor) && !kind.Powers.Within(0) && kind.Phase != sim.PhasePlayer
}

// Footing implements prove.Footed.
func (r *rules) Footing(w *sim.World) (resting bool, mode int) {
	hero := HeroOf(w)
	mode = oneIf(hero.Big) | int(hero.state)<<1
	if hero.Grounded && hero.state == free || hero.state == climbing || hero.state == swimming {
		return true, mode
	}
	return false, mode | oneIf(hero.ledgeTicks > 1)<<5 | oneIf(hero.wallTicks > 0)<<6 | int(hero.spent)<<7
}

// Ignores implements prove.Ignorer.
func (r *rules) Ignores(room *sim.Room, variable string) bool {
	at := slices.Index(abilityNames[:], variable)
	switch {
	case at < 0:
		return true // it is only the hero's hearts
	case ability(1<<at) == dive:
		return !room.Grid.Has(parts.Water)
	case ability(1<<at)&weapons != 0:
		return !room.Grid.Has(parts.Breakable) && !slices.ContainsFunc(room.Placed(), func(p sim.Placed) bool { return parts.MayBeStruck(p.Kind, p.Actor) })
	}
	return false
}

// abilities is the one model of the hero's reach in some rooms, for the estimate and for the argument. The hero may
// be given a sideways speed that is more than their own.
func (r *rules) abilities(has ability, given fix.Num, rooms ...*sim.Room) route.Abilities {
	s, arc := r.settings, arcOf
	bounce := arc(s.jumps[plainJump])
	bounce.Speed = s.bounce
	a := route.Abilities{
		Size:    fix.Vec{X: min(s.small.X, s.big.X), Y: min(s.small.Y, s.big.Y)},
		Largest: fix.Vec{X: max(s.small.X, s.big.X), Y: max(s.small.Y, s.big.Y)},
		Speed:   max(s.walkSpeed, s.runSpeed, s.climbSpeed, given), Acceleration: s.runAcceleration, Reversing: s.reversing,
		Jumps: []route.Arc{arc(s.jumps[plainJump])}, Bounce: bounce, MaxFall: s.maxFall, Climb: s.climbSpeed,
		LedgeTicks: int(s.ledgeTicks), Nudge: s.cornerNudge,
	}
	if has&doubleJump != 0 {
		a.AirJump = arc(s.jumps[airJump])
	}
	if has&wallJump != 0 {
		a.Kick, a.Speed = route.Kick{Arc: arc(s.jumps[wallKick]), Across: s.kickAcross, Reach: wallReach}, max(a.Speed, s.kickAcross)
	}
	if has&dash != 0 {
		a.Dash = route.Dash{Length: s.dash.Length, Speed: s.dash.Length/fix.Num(s.dash.Ticks) + 1, Fall: route.Arc{Gravity: bounce.Gravity}}
	}
	if has&sword != 0 {
		a.Blade = r.bladeBox(swingDown)
	}
	for _, room := range rooms[:len(rooms)*oneIf(r.terrain)] {
		if room.Grid.Has(parts.Water) {
			a.Swim, a.Speed = max(s.swimSpeed, s.floatSpeed), max(a.Speed, s.swimSpeed)
		}
		for _, stack := range room.Grid.Homes(Conveyor) {
			for _, tile := range stack.Tiles {
				a.Carried = max(a.Carried, fix.Num(tile.Number*oneIf(tile.Role == Conveyor)).Abs())
			}
		}
	}
	a.Dives, a.Smashes = has&dive != 0, has&weapons != 0
	if a.Speed >= s.fastJumpFrom {
		a.Jumps = append(a.Jumps, arc(s.jumps[fastJump]))
	}
	return a
}

func arcOf(j jumpArc) route.Arc {
	return route.Arc{Speed: j.speed, HeldGravity: j.heldGravity, Gravity: j.gravity}
}

// bladeBox returns the box around all that a swing covers at either size, from the feet.
func (r *rules) bladeBox(aim armState) fix.Box {
	all := fix.Box{Max: fix.Vec{X: 1, Y: 1}}
	for i, size := range [2]fix.Vec{r.small, r.big} {
		body, blade := sim.Actor{Size: size}, r.art.blades[i][aim]
		if body.SetFeet(fix.Vec{}); blade.animation == nil {
			continue
		}
		for _, step := range blade.animation.Steps {
			for _, hitbox := range step.Hitboxes {
				all = all.Union(blade.place(&body, hitbox.Box))
			}
		}
	}
	return all
}

// canJump reports whether a press of jump would be a plain jump.
func (h *Hero) canJump() bool {
	return h.Grounded || h.state == climbing || h.state == swimming || h.ledgeTicks > 1
}

// hurtTime is how many ticks it is worth to keep a heart.
const hurtTime = 90

// Estimate implements prove.Guide.
func (g *guide) Estimate(w *sim.World) int {
	hero := HeroOf(w)
	pose := route.Pose{Feet: hero.Feet(), Vel: hero.Vel, CanJump: hero.canJump()}
	if speed := int64(-hero.Vel.Y); speed > 0 {
		arc := g.jumps[hero.jump]
		gravity := int64(arc.gravity)
		if hero.floats(w) || w.Tick() == 0 {
			gravity = int64(arc.heldGravity)
		}
		pose.Rise = fix.Num(min(speed*(speed+gravity)/(2*gravity), int64(fix.Int(1024))))
	}
	if g.has&^hero.spent&doubleJump != 0 {
		pose.Rise += g.airRise
	}
	if hero.state == dashing {
		pose.Dash = g.dash.Length.Scale(fix.Num(hero.dashTicks-g.dash.Rest), fix.Num(g.dash.Ticks))
	} else if g.has&^hero.spent&dash != 0 {
		pose.Dash = g.dash.Length
	}
	if !pose.CanJump || hero.Ride != (fix.Vec{}) {
		pose.Platforms = g.landings(w, hero)
	}
	estimate := g.itinerary.ticks(w, hero, &pose) + int(g.mostHearts(w)-hero.Lives)*hurtTime
	if hero.state == grabbed {
		estimate += 2 * hurtTime
	}
	return estimate
}

// landings returns the platforms near the hero, and the enemies too if the route needs a bounce.
func (g *guide) landings(w *sim.World, hero *Hero) []route.Platform {
	g.near = g.near[:0]
	around := hero.Box().Grow(2 * platformsMatter)
	add := func(a *sim.Actor) {
		if a.Box().Overlaps(around) {
			g.near = append(g.near, footholdOf(w, a))
		}
	}
	if w.Count(sim.PhasePlatform) > 0 {
		for a := range w.InPhase(sim.PhasePlatform) {
			add(a)
		}
	}
	if g.itinerary.bouncing {
		for a := range w.InPhase(sim.PhaseCast) {
			if _, stompable := sim.Is[Stompable](w, a); stompable || g.has&sword != 0 && parts.MayBeStruck(w.Kind(a), w.Behaviour(a)) {
				add(a)
			}
		}
	}
	return g.near
}

func footholdOf(w *sim.World, a *sim.Actor) route.Platform {
	p := route.Platform{Left: a.Pos.X, Right: a.Box().Max.X, Top: a.Pos.Y, Vel: a.Vel}
	if lift := sim.As[Lift](w, a); lift != nil && lift.Speed > 0 {
		p.Home, p.Path = lift.home.Sub(a.Pos), lift.path()
	}
	return p
}

// eachFoothold calls visit with boxes that together hold every place where the top of a platform can be, and with how
// fast it can move. It does nothing for another kind of actor.
func eachFoothold(room *sim.Room, placed sim.Placed, visit func(tops fix.Box, speed fix.Num)) {
	a := sim.PartOf[physics.Platform](placed)
	if a == nil {
		return
	}
	topAt := func(corner fix.Vec) fix.Box { return fix.BoxAt(corner, fix.Vec{X: a.Size.X}) }
	switch platform := placed.Actor.(type) {
	case *Lift:
		const piece = content.TileSide / 2
		for along := fix.Num(0); along == 0 || along < platform.length; along += piece {
			visit(topAt(platform.at(along)).Union(topAt(platform.at(min(along+piece, platform.length)))), platform.Speed)
		}
	case *Pulley:
		partner := sim.PartOf[Pulley](*room.Find(platform.Partner))
		lowest := fix.Vec{X: a.Pos.X, Y: a.Pos.Y + partner.Pos.Y - partner.wheel}
		visit(topAt(fix.Vec{X: a.Pos.X, Y: platform.wheel}).Union(topAt(lowest)), physics.MaxFall)
	default:
		visit(topAt(a.Pos), 0)
	}
}
