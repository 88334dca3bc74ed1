package sim

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Actor is what every actor has. An actor is a struct that embeds it, or a physics.Body, as its first field.
//
// A pointer to an actor is good until the end of the tick. To remember one for longer, keep its Ref.
type Actor struct {
	ref  Ref
	Pos  fix.Vec // the top left of its body
	Size fix.Vec
	Vel  fix.Vec // units a tick
	// Age counts the ticks that it has been awake, this one included.
	Age int32

	animation content.Key
	animated  int32 // the Age on the animation's first tick
	kind      uint16

	Z          uint8 // depth: 0 at the screen, 255 at the horizon
	Grounded   bool
	Harmful    bool // touching its body hurts the player; see also World.Harmful
	FacingLeft bool // its sprite and hitboxes are mirrored
	Hidden     bool // it is not drawn
	// FacingY is -1 or 1 for an actor that is seen from above and faces up or down. It then shows the animation
	// NAME-up or NAME-down in place of NAME, if its sprite has that.
	FacingY fix.Sign
}

// Behaviour is an actor with its own fields and methods: a pointer to a struct that embeds Actor.
type Behaviour interface {
	// Update runs once on each tick that the actor is awake.
	Update(w *World)
	// Base returns the embedded Actor.
	Base() *Actor
}

// Starter is a Behaviour that has something to do when it enters the world or wakes, before its first Update.
type Starter interface {
	Start(w *World)
}

// Stater is a Behaviour that names its state in traces. For any other, the state is the animation's name.
type Stater interface {
	State(w *World) string
}

// Reporter is a Behaviour that adds figures of its own to traces.
type Reporter interface {
	Report(w *World) []Figure
}

// Ref refers to an actor for as long as it lives. The zero Ref refers to none.
// A field of this type can be set by an object property in a map.
type Ref struct{ slot, id uint32 }

// ID returns the actor's number, which no other actor has in the same run.
func (r Ref) ID() int { return int(r.id) }

// Compare puts the actors of one room in the order in which they are updated.
func (r Ref) Compare(other Ref) int { return int(r.slot) - int(other.slot) }

// Base returns a.
func (a *Actor) Base() *Actor { return a }

// Ref returns a lasting reference to a.
func (a *Actor) Ref() Ref { return a.ref }

// Box returns the actor's body.
func (a *Actor) Box() fix.Box { return fix.BoxAt(a.Pos, a.Size) }

// Centre returns the middle of the body.
func (a *Actor) Centre() fix.Vec { return a.Pos.Add(a.Size.Half()) }

// Feet returns the middle of the body's bottom edge.
func (a *Actor) Feet() fix.Vec { return fix.Vec{X: a.Pos.X + a.Size.X/2, Y: a.Pos.Y + a.Size.Y} }

// SetFeet moves the actor so that its Feet are at a place.
func (a *Actor) SetFeet(feet fix.Vec) { a.Pos = fix.Vec{X: feet.X - a.Size.X/2, Y: feet.Y - a.Size.Y} }

// SetCentre moves the actor so that its Centre is at a place.
func (a *Actor) SetCentre(centre fix.Vec) { a.Pos = centre.Sub(a.Size.Half()) }

// Facing returns -1 if the actor faces left, and 1 otherwise.
func (a *Actor) Facing() fix.Sign {
	if a.FacingLeft {
		return -1
	}
	return 1
}

// Face turns the actor left for a negative direction and right for a positive one. Zero leaves it as it is.
func (a *Actor) Face(direction fix.Sign) {
	if direction != 0 {
		a.FacingLeft = direction < 0
	}
}

// Turn makes an actor that is seen from above face the nearest of four ways to a direction; on a diagonal, sideways.
// Zero leaves it as it is.
func (a *Actor) Turn(way fix.Vec) {
	if way.Y.Abs() > way.X.Abs() {
		a.FacingLeft, a.FacingY = false, way.Y.Sign()
	} else if way.X != 0 {
		a.FacingLeft, a.FacingY = way.X < 0, 0
	}
}

// Ahead returns a length in the direction that the actor faces.
func (a *Actor) Ahead(length fix.Num) fix.Vec {
	if a.FacingY != 0 {
		return fix.Vec{Y: a.FacingY.Times(length)}
	}
	return fix.Vec{X: a.Facing().Times(length)}
}

// Play starts the named animation, unless it is playing already. The name is in content.Normal form.
func (a *Actor) Play(animation string) {
	if a.animation != content.KeyOf(animation) {
		a.Restart(animation)
	}
}

// Restart plays the named animation from its first step.
func (a *Actor) Restart(animation string) {
	a.animation, a.animated = content.KeyOf(animation), max(a.Age, 1)
}

// Playing reports whether the named animation was the last to be started.
func (a *Actor) Playing(animation string) bool { return a.animation == content.KeyOf(animation) }

// AnimationKey returns the key of the animation that was last started, or zero if none was.
func (a *Actor) AnimationKey() content.Key { return a.animation }

// AnimationTicks returns how long the animation has run: 0 on the tick that it starts.
func (a *Actor) AnimationTicks() int { return int(max(a.Age-max(a.animated, 1), 0)) }

// Sprite returns an actor's sprite, or nil if it has none.
func (w *World) Sprite(a *Actor) *content.Sprite {
	kind := w.kinds[a.kind]
	if kind.Dressable {
		placed := w.Room.Find(a.ref)
		for _, n := range w.Room.Neighbours { // it may be a copy of one of theirs, kept to be drawn
			if placed == nil {
				placed = n.Find(a.ref)
			}
		}
		if placed != nil && placed.Sprite != nil {
			return placed.Sprite
		}
	}
	return kind.sprite
}

// Animation returns the animation that an actor is playing, or nil if it has no sprite.
func (w *World) Animation(a *Actor) *content.Animation {
	if sprite := w.Sprite(a); sprite != nil {
		return sprite.Facing(a.animation, a.FacingY)
	}
	return nil
}

// AnimationEnded reports whether an actor's animation has shown all its steps for their full time, looping or not.
func (w *World) AnimationEnded(a *Actor) bool {
	animation := w.Animation(a)
	return animation == nil || a.AnimationTicks() >= animation.Ticks
}

// Hitboxes returns the hitboxes of the step that an actor is showing. Place puts one in the world.
func (w *World) Hitboxes(a *Actor) []content.Hitbox {
	if !w.kinds[a.kind].hasHitboxes {
		return nil
	}
	return w.Animation(a).At(a.AnimationTicks()).Hitboxes
}

// Anchor returns the place in the world where the origin of an actor's sprite sits.
func (w *World) Anchor(a *Actor) fix.Vec {
	if sprite := w.Sprite(a); sprite != nil && sprite.Centred {
		return a.Centre()
	}
	return a.Feet()
}

// Place returns where one of an actor's hitboxes is in the world.
func (w *World) Place(a *Actor, hitbox content.Hitbox) fix.Box {
	box := hitbox.Box
	if a.FacingLeft {
		box.Min.X, box.Max.X = -box.Max.X, -box.Min.X
	}
	return box.Add(w.Anchor(a))
}

// Harmful reports whether touching an actor, or a hitbox that it carries now, would hurt the player.
func (w *World) Harmful(a *Actor) bool {
	return a.Harmful || w.kinds[a.kind].strikes && len(w.Hitboxes(a)) > 0
}

// Strikes reports whether one of an actor's harmful hitboxes overlaps a box.
func (w *World) Strikes(a *Actor, box fix.Box) bool {
	return w.kinds[a.kind].strikes && w.anyHitboxOverlaps(a, box)
}

func (w *World) anyHitboxOverlaps(a *Actor, box fix.Box) bool {
	for _, hitbox := range w.Hitboxes(a) {
		if w.Place(a, hitbox).Overlaps(box) {
			return true
		}
	}
	return false
}

// State names what an actor is doing, for traces.
func (w *World) State(a *Actor) string {
	if stater, ok := w.Behaviour(a).(Stater); ok {
		return stater.State(w)
	}
	if animation := w.Animation(a); animation != nil {
		return animation.Name
	}
	return "idle"
}
