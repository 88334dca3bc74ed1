package sim

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
)

// Phase says when in a tick a kind of actor is updated. A genre's rules run the phases in their own order.
type Phase uint8

// The phases.
const (
	PhaseCast     Phase = iota // most actors
	PhasePlatform              // what carries others, before they move
	PhasePlayer                // the actor that World.Player returns
	PhaseView                  // what follows the view, after it has moved
	phaseCount
)

// phased is an actor, such as a platform, that works only in one phase, and so need not be given it in its Traits.
type phased interface{ UsualPhase() Phase }

// Traits is what all actors of a kind share.
type Traits struct {
	Help  string  // what it does, in a line, for editors
	Size  fix.Vec // of the body
	Phase Phase
	// Sleeps keeps an actor that a map places out of the tick until World.Wake reaches it, unless its "awake"
	// property is true or another object refers to it.
	Sleeps bool
	// Zone makes the body the rectangle drawn in the map. Otherwise an object marks the actor's feet.
	Zone bool
	// Unlisted leaves the actor out of traces, as for one that only keeps a genre's books.
	Unlisted bool
	// SpawnOnly leaves the kind out of the classes that editors offer, as for a shot. So does Unlisted.
	SpawnOnly bool
	// Mortal offers its objects the property "sets": changes to variables that are made when it is removed.
	Mortal bool
	// Permanent says that its actors are never removed, so that an object's "sets" would be a slip.
	Permanent bool
	// Dressable offers its objects the property "sprite": another sprite for that object alone, or "none".
	Dressable bool
	// IdleWithoutProperties says that an object which sets none has nothing to do, as an exit that leads nowhere.
	IdleWithoutProperties bool
	// SafeHitboxes stops the hitboxes in its sprite from being harmful.
	SafeHitboxes bool
	// Sprite names its sprite. The default is the kind's own name; NoSprite is none.
	Sprite string
	// Animations, Sounds and Effects list what its code uses, so that a check can tell what is missing.
	Animations, Sounds, Effects []string
	// Powers bounds what it can do for the player. The default is no bound.
	Powers Powers
	// Spawns, Variables and Destinations list the kinds, the variables and the exits that its code uses.
	Spawns       []string
	Variables    []Use
	Destinations []Destination
	// States names those that its actors can be left in; see World.Keep.
	States []string
	// Parameters is properties that are no fields. Vary returns the kind as they make it for one object, with the same
	// Name and type; it is never nil. Kinds that have the same Digest must be the same.
	Parameters []Property
	Vary       func(room *content.Room, object *content.Object) (*Kind, error)
	// Unoffered lists the properties of its fields that editors leave out, because they mean nothing to this kind.
	Unoffered []string
	// Digest is any further data that affects its play. A kind that has one counts in the ContentHash of only those
	// levels that use it.
	Digest string
	// Data is immutable data for the kind's methods, such as its table; see DataOf.
	Data any
}

// NoSprite is the Sprite of a kind that is not drawn, or that draws itself.
const NoSprite = "-"

// Kind is a kind of actor. Its name is its class in Tiled.
type Kind struct {
	Name string
	Traits

	parts   []actorPart // its type, and those that it embeds first, down to Actor
	layout  layout
	padding padding
	bools   layout
	access  access
	start   []uint32 // a new actor's state
	fields  []field
	err     error // why the type cannot be an actor

	// Set on the copy that each game makes.
	index       uint16
	sprite      *content.Sprite
	hasHitboxes bool
	strikes     bool // and they are harmful
}

// Define describes a kind of actor, each of which begins as a copy of initial.
//
// T must embed Actor or physics.Body first, and hold only bools, integers of up to 32 bits, and arrays and structs of
// those, so that its state is the same block of bytes on every machine. If it does not, opening a game with this kind
// fails with an error that names the field.
//
// An exported field tagged `tiled:"name"` is set by the object property of that name. It may be a bool, an integer,
// a fix.Num, a fix.Angle, a Ref, a Choice, a Text, a Condition, a Changes, a RoomName or an ObjectName. A number's tag
// may give its range: `tiled:"speed,0,8"`. A text's default is a tag too: `tiled:"gives" default:"keys += 1"`.
// The tags `path:"x"` and `path:"y"` mark how many tiles it travels, for the editor to draw.
func Define[T any, P interface {
	*T
	Behaviour
}](name string, initial T, traits Traits) *Kind {
	k := &Kind{Name: content.Normal(name), Traits: traits}
	if k.Sprite == "" {
		k.Sprite = k.Name
	}
	actorType := reflect.TypeFor[T]()
	var err error
	if k.parts, err = partsOf(actorType); err == nil {
		k.layout = make(layout, (actorType.Size()+3)/4)
		err = k.layout.mark(actorType, 0, actorType.Name())
	}
	if err == nil {
		k.fields, err = fieldsOf(actorType)
	}
	if err != nil {
		k.err = fmt.Errorf("actor %q: %w", name, err)
		return k
	}
	if phased, ok := any(P(&initial)).(phased); ok && k.Phase == PhaseCast {
		k.Phase = phased.UsualPhase()
	}
	k.access, k.bools = accessTo[T, P](), make(layout, len(k.layout))
	k.bools.markBools(actorType, 0)
	k.padding = k.layout.padding()
	k.start = make([]uint32, len(k.layout))
	*overlay[T](k.start) = initial
	if traits.Size != (fix.Vec{}) {
		overlay[Actor](k.start).Size = traits.Size
	}
	return k
}

// DataOf returns the Data of an actor's kind, or nil if that is not a *T.
func DataOf[T any](w *World, a *Actor) *T {
	data, _ := w.kinds[a.kind].Data.(*T)
	return data
}

// Initial returns a copy of the state in which the kind's actors begin.
// It is nil if the kind could not be defined.
func (k *Kind) Initial() Behaviour {
	if k.err != nil {
		return nil
	}
	return k.access.behaviour(overlay[Actor](slices.Clone(k.start)))
}

// Redefined returns a copy of the kind with other traits, whose starting state has been changed by prepare.
func (k *Kind) Redefined(traits Traits, prepare func(initial Behaviour)) *Kind {
	again := *k
	if again.Traits, again.start = traits, slices.Clone(k.start); k.err == nil {
		prepare(k.access.behaviour(overlay[Actor](again.start)))
		overlay[Actor](again.start).Size = traits.Size
	}
	return &again
}

// Art returns the kind's sprite in the game that it came from, or nil.
func (k *Kind) Art() *content.Sprite { return k.sprite }
