package behaviour

import (
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

const (
	tableFormat = 1
	plainSize   = 12 // of an enemy with no sprite
	// overlayName is the animation that shows which way an enemy heads, and badgeName the one in a solid zone's middle.
	overlayName, badgeName = "heading", "badge"
)

// reader reads one table, for its class or for one of its objects.
type reader struct {
	*loader
	table *table
	// builtIn is set for one of the kit's things, which makes do with whatever animations a game's sprite has.
	builtIn bool
	// room and object are nil when it reads for the class.
	room   *content.Room
	object *content.Object

	sprite *content.Sprite
	// spriteFaulty is set if the sprite's fault has been reported, so that what follows from it is not.
	spriteFaulty bool
	stateNames   []string
	problems     content.Problems // in other files than the table
	// traits gathers what the words declare, and digest what they take from other files.
	traits sim.Traits
	digest strings.Builder
	// meanings is what the table's properties stand for, by the words that take them.
	meanings map[string]sim.Meaning
	declared content.Properties
	// What the table's words imply, unless it says otherwise.
	meetsWalls, walks, readsMap, shoots bool
}

func (r *reader) read(name string, top *content.Value) (Enemy, sim.Traits) {
	args, t := Args{Value: top, reader: r}, r.table
	t.setting = &r.setting
	spriteName := r.readSprite(name, args)
	t.mortal = !t.thing || top.Get("life").Present()
	t.life = int32(top.Get("life").Int(1, 1, mostLife))
	t.score = top.Get("score").Int(ifEnemy(t, 100), 0, 1_000_000)
	t.boss, t.keeps = top.Get("boss").Bool(false), top.Get("keep").Bool(false)
	t.burst, t.burstSound = args.Sprite("burst", r.setting.Burst), args.Sound("burst-sound", r.setting.BurstSound)
	r.readStates(top)
	r.readDeath(top.Get("death"))

	heading := 0
	if !r.setting.FromAbove {
		heading = ifEnemy(t, 180) // towards a hero who comes from the left
		if r.walks {
			t.gravity = physics.Gravity
		}
	}
	t.gravity = top.Get("gravity").Num(t.gravity, 0, fix.One)
	if t.walled = top.Get("walls").Bool(r.meetsWalls || t.gravity > 0); !t.thing {
		t.walled = top.Get("solid").Bool(t.walled)
	}
	t.fillsCell = top.Get("cell").Bool(false) && r.setting.FromAbove
	if t.moves = slices.ContainsFunc(t.states, func(s state) bool { return s.moves }); r.walks && !t.pushable {
		t.barred = r.setting.Barred
	}
	if r.setting.Upright && t.thing && !t.moves {
		heading = 90 // towards the screen
	}
	initial := Enemy{Life: t.life, Heading: args.angle("heading", heading)}
	initial.Ghost = !t.walled
	if len(t.start) > 0 {
		// This is how it looks until it wakes.
		initial.state = t.start[len(t.start)-1].targets[0]
		first := &t.states[initial.state]
		initial.Harmful, initial.Surface = first.touch, first.surface
		initial.Restart(first.animation)
	}
	initial.faceHeading(t.setting)
	return initial, r.readTraits(top, spriteName)
}

// ifEnemy returns the default of an enemy, which for a thing is nothing.
func ifEnemy[T int | bool](t *table, value T) (usual T) {
	if !t.thing {
		usual = value
	}
	return usual
}

func (r *reader) readSprite(name string, args Args) string {
	spriteName := args.Sprite("sprite", name)
	var err error
	r.sprite, err = r.game.Sprite(spriteName)
	r.problems.Add(err)
	given := args.Get("sprite")
	r.spriteFaulty = err != nil || given.IsText() && content.Normal(given.Text("")) != spriteName
	if spriteName == "" || r.spriteFaulty && err == nil {
		spriteName, r.sprite = sim.NoSprite, nil
	} else if !given.Present() && r.sprite == nil && err == nil {
		args.Warnf("there is no sprite %q, so it is drawn as a box; add sprites/%s.sprite.toml, or set \"sprite\"", name, name)
	}
	if r.sprite != nil {
		r.table.overlay, r.table.badge = r.sprite.Find(content.KeyOf(overlayName)), r.sprite.Find(content.KeyOf(badgeName))
	}
	return spriteName
}

func (r *reader) readTraits(top *content.Value, spriteName string) sim.Traits {
	t, traits := r.table, r.traits
	traits.Size, traits.Zone, traits.Sprite, traits.Data = r.readSize(top.Get("size")), top.Get("zone").Bool(false), spriteName, t
	traits.Mortal, traits.Dressable = t.mortal, t.thing
	traits.Powers |= sim.Passive
	for _, s := range t.states {
		if s.stomp && !r.setting.FromAbove {
			traits.Powers |= sim.Supports
		}
		if s.surface != content.Passable {
			traits.Phase, traits.Powers = sim.PhasePlatform, traits.Powers|sim.Supports
		}
		if t.keeps {
			traits.States = append(traits.States, s.name)
		}
	}
	moves := t.gravity > 0 || t.moves
	if moves && traits.Phase == sim.PhasePlatform {
		traits.Powers |= sim.MovesPlayer
	}
	traits.Permanent = !t.mortal && !moves && !t.ownWords && !slices.ContainsFunc(t.states, func(s state) bool {
		return s.gone || slices.ContainsFunc(s.verbs, func(v verb) bool { return v.does.dies })
	})
	if !t.mortal {
		traits.Unoffered = []string{"life"}
	}
	if t.pushable || t.thing && traits.Zone && !moves {
		traits.Unoffered = append(traits.Unoffered, "heading")
	}
	for i, use := range traits.Variables {
		readsBack := func(other sim.Use) bool {
			return other.Sets && !other.Incidental && other.OfObject && other.Variable == use.Variable
		}
		traits.Variables[i].Incidental = use.Incidental || !use.Sets && use.OfObject && slices.ContainsFunc(traits.Variables, readsBack)
	}
	return traits
}

func (r *reader) readSize(v *content.Value) fix.Vec {
	switch size := v.Ints(2, 1, 256); {
	case r.table.fillsCell:
		return fix.V(content.TileUnits, content.TileUnits)
	case size != nil:
		return fix.V(size[0], size[1])
	case r.sprite == nil:
		return fix.V(plainSize, plainSize)
	case r.table.thing:
		return partOfPicture(r.sprite, 1, 1)
	}
	return partOfPicture(r.sprite, 3, 4)
}

// partOfPicture returns a fraction of the size of a sprite's first picture, in whole units.
func partOfPicture(sprite *content.Sprite, part, whole int) fix.Vec {
	size := sprite.Animations[0].Steps[0].Picture.Size().Mul(part).Div(whole)
	return fix.V(min(max(size.X, 2), 256), min(max(size.Y, 2), 256))
}

func (r *reader) hasHitboxes() bool {
	return r.sprite != nil && slices.ContainsFunc(r.sprite.Animations, func(a *content.Animation) bool {
		return slices.ContainsFunc(a.Steps, func(s content.Step) bool { return len(s.Hitboxes) > 0 })
	})
}

func (r *reader) readDeath(list *content.Value) {
	t, dying := r.table, state{name: "dying", shielded: true}
	t.death = r.readVerbs(list, &dying)
	if !slices.ContainsFunc(t.death, func(v verb) bool { return v.waits }) {
		return
	}
	dying.verbs = append(t.death, verb{act: func(w *sim.World, e *Enemy) { w.Remove(&e.Actor) }, does: &declared{}}) //nolint:gocritic // the list moves to the state
	for i := range dying.verbs {
		dying.verbs[i].rhythm = rhythm{}
	}
	t.dying, t.states, t.death = uint16(len(t.states)), append(t.states, dying), nil
}
