package platformer

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/tickcade/tickcade/behaviour"
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/genre/platformer/internal/route"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/refute"
	"github.com/tickcade/tickcade/sim"
)

// bound is the platformer's part of the argument: what the hero might touch in a scene.
type bound struct {
	*rules
	world *sim.World
	hero  *Hero
	// carried is the flights that any of the level's rooms may send the hero through an exit with.
	carried []route.Arc
}

// cover tells a Reach how a scene's things can help the hero.
type cover struct {
	*bound
	*route.Reach
	body      route.Abilities
	walkers   []walkers
	loose     int       // how many of those can be stood on
	mushrooms []fix.Box // touching any of which may make the hero big
	grows     bool      // wherever they are
	doubt     string
}

// walkers is bodies that get about alike, and help alike.
type walkers struct {
	route.Walker
	help   help
	starts []fix.Vec
}

// help is what a body can do for a hero who gets to it.
type help uint8

const (
	bounces  help = 1 << iota // off a stomp
	rebounds                  // a downward blow
	carries
	blocks // as a wall, which may shove
	grows
)

// mostStacked is how many blocks in an area are followed as they come to lie on one another.
const mostStacked = 8

func (b *bound) reach(scene *refute.Scene) refute.Reached {
	c, obstacle := b.cover(scene)
	if obstacle != "" {
		return refute.Reached{Obstacle: obstacle}
	}
	spots := slices.Clip(scene.Spots)
	for _, box := range c.mushrooms {
		spots = append(spots, refute.Spot{Box: box})
	}
	reached := c.Tour(b.start(c.body), spots).Reached()
	if c.grows || slices.Max(append(reached.Touched[len(scene.Spots):], refute.Untouched)) != refute.Untouched {
		reached.Gains = []string{beingBig}
	}
	reached.Touched, reached.Doubt = reached.Touched[:len(scene.Spots)], cmp.Or(c.doubt, reached.Doubt)
	return reached
}

func (b *bound) explain(scene *refute.Scene, spot int) string {
	c, obstacle := b.cover(scene)
	if obstacle != "" {
		return ""
	}
	return c.Tour(b.start(c.body), []refute.Spot{{Box: scene.Spots[spot].Box}}).Explain()
}

func (b *bound) start(body route.Abilities) route.Start {
	hero, rise := b.hero, arcOf(b.jumps[b.hero.jump])
	if rise.Speed = max(-hero.Vel.Y, 0); hero.state == swimming || hero.state == climbing {
		rise = route.Arc{Gravity: rise.Gravity}
	}
	for _, jump := range b.jumps {
		rise.Gravity = min(rise.Gravity, jump.gravity)
	}
	if b.carried == nil {
		fastest := fix.Num(0)
		for _, room := range b.stage.Rooms {
			fastest = max(fastest, fastestRise(room))
		}
		b.carried = []route.Arc{body.Bounce}
		for _, kind := range [...]jumpKind{plainJump, fastJump} {
			b.carried = append(b.carried, arcOf(b.jumps[kind]))
			b.carried[len(b.carried)-1].Speed = lentSpeed(b.jumps[kind].speed, fastest)
		}
	}
	return route.Start{
		CanJump: hero.canJump() || hero.ledgeTicks > 0 || hero.wallTicks > 0, Rise: rise, Carried: b.carried,
		Throw: func(height fix.Num) route.Arc {
			arc := arcOf(b.jumps[thrown])
			arc.Speed = speedToRise(height+throwMargin, arc.HeldGravity)
			return arc
		},
	}
}

// bodyIn returns the most that the hero can do in a scene.
func (b *bound) bodyIn(scene *refute.Scene) route.Abilities {
	var has ability
	for i, name := range abilityNames {
		has |= ability(oneIf(scene.Has(name))) << i
	}
	var rooms []*sim.Room
	rise := max(-b.hero.Ride.Y, 0)
	for _, room := range scene.Rooms {
		rooms, rise = append(rooms, room.Room), max(rise, fastestRise(room.Room))
	}
	speed := max(scene.Shove, b.swimSpeed*fix.Num(oneIf(b.terrain)), b.hero.Vel.X.Abs())
	body := b.abilities(has, speed, rooms...)
	if scene.Changed != nil || scene.Set != nil {
		body.Swim, body.Speed = max(b.swimSpeed, b.floatSpeed), max(body.Speed, b.swimSpeed)
		body.Carried = max(body.Carried, fix.Num(roles().Named(Conveyor).Number.Default))
	}
	if body.Breaks = scene.Has(beingBig); !body.Breaks {
		body.Size, body.Largest = b.small, b.small
	}
	for i := range body.Jumps {
		body.Jumps[i].Speed = lentSpeed(body.Jumps[i].Speed, rise)
	}
	return body
}

// fastestRise bounds how fast any of a room's platforms goes up.
func fastestRise(room *sim.Room) (speed fix.Num) {
	const rounding = 2
	for _, placed := range room.Placed() {
		switch platform := placed.Actor.(type) {
		case *Lift:
			if platform.length > 0 {
				speed = max(speed, platform.Speed.Scale(platform.path().Y.Abs(), platform.length)+rounding)
			}
		case *Pulley:
			speed = max(speed, pulleySpeed)
		}
	}
	return speed
}

func (b *bound) cover(scene *refute.Scene) (c *cover, obstacle string) {
	c = &cover{bound: b, body: b.bodyIn(scene)}
	for _, room := range scene.Rooms {
		if obstacle = b.uncovered(scene, room.Room); obstacle != "" {
			return nil, obstacle
		}
		for _, prize := range b.treasure[room.Index].mushrooms {
			if prize.Role != "" && !c.body.Breaks {
				c.mushrooms = append(c.mushrooms, prize.Box.Add(room.Shift()))
			}
		}
	}
	if c.Reach = route.NewReach(scene, c.body); c.Reach == nil {
		return nil, "the hero is too small for anything to be ruled out"
	}
	for _, t := range scene.Things {
		if obstacle = c.addThing(t); obstacle != "" {
			return nil, obstacle
		}
	}
	c.addWalkers()
	for _, throw := range scene.Throws {
		if c.AddThrow(throw.From, throw.Height); throw.Anywhere {
			c.fly("%v may throw the hero from anywhere", throw.By)
		}
	}
	return c, ""
}

func (b *bound) uncovered(scene *refute.Scene, room *sim.Room) (obstacle string) {
	shared := roles()
	for _, role := range room.Roles {
		if !reflect.DeepEqual(shared.Named(role.Name), &role) && (scene.Changed != nil || scene.Set != nil || room.Grid.Has(role.Name)) {
			return fmt.Sprintf("nothing bounds what the role %q can do for the hero", role.Name)
		}
	}
	// What a block sends out may have been replaced by something that does anything.
	for _, item := range [...]string{"mushroom", "heart"} {
		if !modelled(b.stage.Game.Kind(item).Initial()) && givesItem(room, item) {
			return fmt.Sprintf("nothing bounds what the game's own %s can do for the hero", item)
		}
	}
	return ""
}

// fly gives up on heights and gaps, and leaves only the walls.
func (c *cover) fly(format string, t *refute.Thing) {
	c.Flies, c.doubt = true, cmp.Or(c.doubt, fmt.Sprintf(format, t)+", so no height or gap is ruled out")
}

func (c *cover) helpOf(t *refute.Thing) (h help) {
	actor, o := t.Actors[0], t.Outline
	if _, stompable := actor.(Stompable); stompable && (o == nil || o.Stompable || o.Driven) {
		h |= bounces
	}
	if c.body.Blade != (fix.Box{}) && parts.MayBeStruck(t.Kind, actor) {
		h |= rebounds
	}
	if o != nil && o.Surface {
		h |= carries | blocks*help(oneIf(o.Solid))
	}
	if _, mushroom := actor.(*Mushroom); mushroom && !c.body.Breaks {
		h |= grows
	}
	return h
}

func (c *cover) addThing(t *refute.Thing) (obstacle string) {
	h, placed := c.helpOf(t), t.Room.Find(t.Actors[0].Base().Ref())
	walker := route.Walker{Size: t.Actors[0].Base().Size, Gravity: physics.Gravity}
	switch actor := t.Actors[0].(type) {
	case *Walker:
		walker.Speed = actor.Speed
	case *Gorilla:
		walker.Speed = actor.Speed
	case *Mushroom:
		walker.Speed, walker.Hop = actor.Speed, -mushroomHop*fix.Num(oneIf(placed == nil))
	case *Hydrant:
		walker.Speed, walker.Hop = hydrantSpeed, -hydrantHop
	case *Plane:
		return c.addPlane(t)
	case *Lift, *Pulley, *Message:
		if placed == nil {
			return fmt.Sprintf("nothing bounds what %v can do for the hero", t)
		}
		c.addPlatform(t, *placed)
		return ""
	default:
		c.addOther(t, h)
		return ""
	}
	c.addWalker(t, walker, h)
	return ""
}

// addOther is for a table, or Go code that declares that it does not move the hero.
func (c *cover) addOther(t *refute.Thing, h help) {
	switch o := t.Outline; {
	case t.Kind.Phase == sim.PhasePlatform && o == nil:
		c.fly("%v may be stood on anywhere", t)
	case h == 0:
	case o != nil && o.Motion.Gait == behaviour.Walks:
		m := o.Motion
		c.addWalker(t, route.Walker{Size: t.Actors[0].Base().Size, Speed: m.Speed, Hop: m.Hop, Gravity: m.Gravity}, h)
	case t.Roams:
		c.fly("%v may give the hero a foothold anywhere", t)
	default:
		size := t.Actors[0].Base().Size
		c.addHelp(t.Box, size, h, o.Motion.Speed)
		c.addShove(t.Box, h, o.Motion.Speed)
	}
}

func (c *cover) addWalker(t *refute.Thing, walker route.Walker, h help) {
	var starts []fix.Vec
	for _, actor := range t.Actors {
		a := actor.Base()
		starts, walker.Speed = append(starts, a.Feet().Add(t.Room.Shift())), max(walker.Speed, a.Vel.X.Abs())
	}
	if t.Parent != nil {
		switch barrel, ok := t.Parent.Actors[0].(*Barrel); {
		case ok && t.Parent.Parent == nil && !t.Several:
			starts = []fix.Vec{barrel.Feet().Add(t.Room.Shift())}
		case h == grows:
			c.grows = true
			return
		case h != 0:
			c.fly("%v may give the hero a foothold anywhere", t)
			return
		}
	}
	walker.Room = refute.CellsOf(t.Room)
	at := slices.IndexFunc(c.walkers, func(w walkers) bool { return w.Walker == walker && w.help == h })
	if at < 0 && h != 0 {
		c.walkers = append(c.walkers, walkers{walker, h, starts})
	} else if h != 0 {
		c.walkers[at].starts = append(c.walkers[at].starts, starts...)
	}
	if h&carries != 0 {
		if c.loose++; c.loose > mostStacked {
			c.fly("%v is one of too many that can be stacked", t)
		}
	}
}

// addWalkers follows first those that others can stand on, once for each that a stack can have.
func (c *cover) addWalkers() {
	for range min(c.loose, mostStacked) {
		haunts := make([][]fix.Box, len(c.walkers))
		for i, w := range c.walkers {
			if w.help&carries != 0 {
				haunts[i] = c.Haunts(w.Walker, w.starts)
			}
		}
		for i, w := range c.walkers {
			for _, box := range haunts[i] {
				c.addHelp(box, w.Size, carries, w.fastest())
			}
		}
	}
	haunts := make([][]fix.Box, len(c.walkers))
	for i, w := range c.walkers {
		haunts[i] = c.Haunts(w.Walker, w.starts)
		for _, feet := range w.starts { // even one that is stuck in a wall may stick out of it
			body := sim.Actor{Size: w.Size}
			body.SetFeet(feet)
			haunts[i] = append(haunts[i], body.Box())
		}
	}
	for i, w := range c.walkers {
		for _, box := range haunts[i] {
			c.addHelp(box, w.Size, w.help&^carries, w.fastest())
			c.addShove(box, w.help, w.fastest()*fix.Num(oneIf(w.Hop > 0 || w.Speed > 0)))
		}
	}
}

func (w *walkers) fastest() fix.Num { return max(w.Speed, w.Hop, physics.MaxFall) }

// addHelp is for a body of a size that may be anywhere in a box.
func (c *cover) addHelp(box fix.Box, size fix.Vec, h help, speed fix.Num) {
	if h&bounces != 0 {
		c.AddStompable(box)
	}
	if h&rebounds != 0 {
		c.AddStrikable(box)
	}
	if h&carries != 0 {
		c.AddPlatform(fix.Box{Min: box.Min, Max: fix.Vec{X: box.Max.X, Y: box.Max.Y - size.Y}}, speed)
	}
	if h&blocks != 0 {
		c.AddWall(box)
	}
	if h&grows != 0 {
		c.mushrooms = append(c.mushrooms, box)
	}
}

// addShove allows for a solid body that moves, and can shove another along beside it or beneath it.
func (c *cover) addShove(box fix.Box, h help, speed fix.Num) {
	if h&blocks != 0 && speed > 0 {
		box.Max.Y += max(c.body.Largest.Y, content.TileSide)
		c.AddPlatform(box, speed)
	}
}

func (c *cover) addPlatform(t *refute.Thing, placed sim.Placed) {
	a, shift := sim.PartOf[physics.Platform](placed), t.Room.Shift()
	if _, pulley := placed.Actor.(*Pulley); pulley {
		// Once the rope snaps, it falls through everything.
		c.AddPlatform(fix.Box{Min: a.Pos, Max: fix.Vec{X: a.Box().Max.X, Y: t.Room.Bounds.Max.Y + pulleyGoneBy}}.Add(shift), physics.MaxFall)
	}
	eachFoothold(t.Room.Room, placed, func(tops fix.Box, speed fix.Num) {
		box, h := fix.Box{Min: tops.Min, Max: tops.Max.Add(fix.Vec{Y: a.Size.Y})}.Add(shift), carries|blocks*help(oneIf(a.Solid))
		c.addHelp(box, a.Size, h, speed)
		c.addShove(box, h, speed)
	})
}

// addPlane follows one along its level path. From wherever it can grab the hero, it drags them to where they came in.
func (c *cover) addPlane(t *refute.Thing) (obstacle string) {
	if len(c.Rooms) > 1 {
		return fmt.Sprintf("%v can drag the hero through walls, in rooms that are joined along their edges", t)
	}
	towards := []fix.Vec{c.hero.entry}
	for _, arrival := range c.stage.Arrivals() {
		if arrival.Room == t.Room.Room {
			towards = append(towards, arrival.Feet)
		}
	}
	if t.Room.Room != c.world.Room {
		towards = towards[1:]
	}
	for start := range sim.PlacedAs[Hero](t.Room.Room) {
		towards = append(towards, start.entry)
	}
	all := t.Room.Bounds.Grow(content.TileSide * fix.Num(c.pitRows()))
	for _, actor := range t.Actors {
		plane := actor.(*Plane)
		switch path := plane.Box(); {
		case t.Parent != nil:
			c.fly("%v may give the hero a foothold anywhere", t)
			c.AddGrab(all, towards)
		default:
			if plane.Speed > 0 && plane.FacingLeft {
				path.Min.X = min(path.Min.X, all.Min.X)
			} else if plane.Speed > 0 {
				path.Max.X = max(path.Max.X, all.Max.X)
			}
			c.addHelp(path, plane.Size, bounces|rebounds, 0)
			c.AddGrab(path, towards)
		}
	}
	return ""
}

// haunts returns boxes that hold everywhere that the tops of a room's walking enemies can be, for a guide.
func (g *guide) haunts() (tops []fix.Box) {
	scene := &refute.Scene{Area: refute.Alone(g.room, g.pitRows())}
	reach := route.NewReach(scene, g.abilities(g.possible, 0, g.room))
	if reach == nil {
		return nil
	}
	walker, starts := route.Walker{Room: refute.CellsOf(scene.Rooms[0]), Gravity: physics.Gravity}, []fix.Vec{}
	add := func(a *sim.Actor, feet fix.Vec, speed fix.Num) {
		walker.Size, walker.Speed = fix.Vec{X: max(walker.Size.X, a.Size.X), Y: max(walker.Size.Y, a.Size.Y)}, max(walker.Speed, speed)
		starts = append(starts, feet)
	}
	for _, placed := range g.room.Placed() {
		eachFoothold(g.room, placed, reach.AddPlatform)
		switch a := placed.Actor.(type) {
		case *Walker:
			add(&a.Actor, a.Feet(), a.Speed)
		case *Gorilla:
			add(&a.Actor, a.Feet(), a.Speed)
		case *Barrel:
			if gorilla, standard := g.stage.Game.Kind("gorilla").Initial().(*Gorilla); standard {
				add(&gorilla.Actor, a.Feet(), gorilla.Speed)
			}
		}
	}
	for _, box := range reach.Haunts(walker, starts) {
		half := walker.Size.X / 2
		tops = append(tops, fix.Box{Min: box.Min.Add(fix.Vec{X: half}), Max: box.Max.Sub(fix.Vec{X: half, Y: walker.Size.Y})})
	}
	return tops
}
