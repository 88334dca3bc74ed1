package content

import (
	"cmp"
	"image"

	"github.com/tickcade/tickcade/fix"
)

// Sprite is a set of named animations. Its art faces right, and one pixel of its pictures is one unit.
type Sprite struct {
	Name string
	File string // as the user would write it
	// Centred puts each step's origin on the middle of an actor, rather than on the middle of its feet.
	Centred    bool
	Frames     []*Picture   // every picture, in the file's order
	Animations []*Animation // at least one; the first is the default
	Particles  Particles
	Warnings   Problems
}

// Animation is a series of steps.
type Animation struct {
	Name  string // in Normal form
	Steps []Step // at least one
	Ticks int    // the sum of the steps' lengths
	Loop  bool   // otherwise it holds its last step

	key Key
}

// Step is one picture of an animation, with the hitboxes that exist while it shows.
type Step struct {
	Picture  *Picture
	Origin   image.Point // the pixel corner of Picture that sits on the actor
	Ticks    int
	Hitboxes []Hitbox
}

// Hitbox is a named box, in units from a step's origin.
type Hitbox struct {
	Name string
	Box  fix.Box
}

// Particles says how a sprite bursts when it is emitted as an effect. The zero value plays one copy in place.
type Particles struct {
	Count   int
	Speed   fix.Num // at most, in a random direction
	Rise    fix.Num // added upward
	Gravity fix.Num
	Life    int // ticks; 0 is the animation's length
}

// Find returns the animation with the given key, or nil.
func (s *Sprite) Find(key Key) *Animation {
	for _, animation := range s.Animations {
		if animation.key == key {
			return animation
		}
	}
	return nil
}

// Animation returns the animation with the given key, or else the default one.
func (s *Sprite) Animation(key Key) *Animation {
	if animation := s.Find(key); animation != nil {
		return animation
	}
	return s.Animations[0]
}

// Facing is Animation for an actor that may face up (-1) or down (1): it prefers NAME-up or NAME-down to NAME.
func (s *Sprite) Facing(key Key, way fix.Sign) *Animation {
	if way == 0 {
		return s.Animation(key)
	}
	ending := "-down"
	if way < 0 {
		ending = "-up"
	}
	if turned := s.Find(key.followedBy(ending)); turned != nil {
		return turned
	}
	plain := s.Animation(key)
	return cmp.Or(s.Find(plain.key.followedBy(ending)), plain)
}

// AnimationNames lists the sprite's animations.
func (s *Sprite) AnimationNames() []string {
	names := make([]string, len(s.Animations))
	for i, animation := range s.Animations {
		names[i] = animation.Name
	}
	return names
}

// At returns the step that shows when the animation has run for the given ticks.
func (a *Animation) At(ticks int) *Step {
	if a.Loop {
		ticks %= a.Ticks
	}
	for i := range a.Steps {
		if ticks -= a.Steps[i].Ticks; ticks < 0 {
			return &a.Steps[i]
		}
	}
	return &a.Steps[len(a.Steps)-1]
}
