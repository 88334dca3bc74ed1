package sim

import (
	"fmt"
	"math"
	"reflect"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/tiled"
)

// common holds the properties that objects of every kind have, unless their kind has its own of the same name.
type common struct {
	Awake bool      `tiled:"awake"`
	If    Condition `tiled:"if"`
	Sets  Changes   `tiled:"sets"`
	// Sprite counts only for a kind that is Dressable.
	Sprite Text `tiled:"sprite"`
}

var commonFields, _ = fieldsOf(reflect.TypeFor[common]()) // its tags are sound

// place makes the starting state of an actor from its object.
func (r *Room) place(slot int, problems *content.Problems) {
	placed := &r.placed[slot]
	kind, object := placed.Kind, placed.Object
	actor := kind.create(r.initial[slot*r.Stage.Game.slotWords:], r.ref(slot))
	if size := object.Box.Size(); kind.Zone && size.X > 0 && size.Y > 0 {
		actor.Size = size
	}
	actor.SetFeet(object.Box.Feet())
	placed.Actor = kind.access.behaviour(actor)

	var shared common
	for _, property := range object.Properties {
		name, place := content.Normal(property.Name), r.PlaceOf(object, property)
		if slices.ContainsFunc(kind.Parameters, func(p Property) bool { return p.Name == name }) {
			continue
		}
		holder, f := reflect.ValueOf(placed.Actor).Elem(), fieldNamed(kind.fields, name)
		if f == nil && (name != spriteProperty || kind.Dressable) {
			holder, f = reflect.ValueOf(&shared).Elem(), fieldNamed(commonFields, name)
		}
		if f == nil {
			if !r.Stage.Game.Bare { // the game's own Go code may have replaced the kind
				r.noteUnknown("the property %q", property.Name)
			}
			problems.Add(r.Warning(place, "unknown property %q, so it does nothing; %s", property.Name, kind.suggestProperty(name)))
		} else if cure := r.set(f.in(holder), f, property); cure != "" {
			problem := r.Problem(place, "property %q is %.80q; %s", property.Name, property.Value, cure)
			problem.Warning = r.Stage.Game.Bare && f.Meaning != Plain // it may be another engine's
			problems.Add(problem)
		}
	}
	placed.awake, placed.If, placed.Sets = placed.awake || shared.Awake || !kind.Sleeps, shared.If, shared.Sets
	if name := content.Normal(r.Stage.Text(shared.Sprite)); name != "" {
		problems.Add(r.dress(placed, name))
	}
	if (kind.Permanent || kind.Phase == PhasePlayer) && placed.Sets != 0 {
		problems.Add(r.Warning(object.Place(), "\"sets\" acts when an object dies or is taken, which this never does; lay a trigger with that \"sets\" over it"))
	}
	if kind.Phase == PhasePlayer && placed.If != 0 {
		placed.If = 0
		problems.Add(r.Warning(object.Place(), "the player is always in the world, so \"if\" does nothing; remove it"))
	}
}

const spriteProperty = "sprite"

func (r *Room) dress(placed *Placed, name string) (err error) {
	g := r.Stage.Game
	if name == "none" {
		placed.Actor.Base().Hidden = true
	} else if placed.Sprite, err = g.Sprite(name); placed.Sprite == nil && err == nil {
		problem := r.Problem(placed.Object.Place(), "\"sprite\": there is no sprite %q; %s", name, content.Suggest(name, append(g.SpriteNames(), "none")))
		problem.Warning = g.Bare // the property may be another engine's
		return problem
	}
	return err
}

// set gives a field the value of a property, or says what the value should be.
func (r *Room) set(target reflect.Value, f *field, property tiled.Property) (cure string) {
	switch {
	case f.Type == tiled.TypeObject:
		id, ok := property.Int()
		slot, placed := r.slotOf[id]
		if !ok || id != 0 && !placed {
			return "it must refer to an object in this map that has a known class"
		}
		if id != 0 {
			target.Set(reflect.ValueOf(r.ref(slot)))
			r.placed[slot].awake = true
		}
		return ""
	case f.Meaning == NamesObject:
		property.Value = content.ObjectNameIn(property)
	}
	return f.set(target, property, &r.Stage.symbols)
}

// set is Room.set for a field that needs no map.
func (f *field) set(target reflect.Value, property tiled.Property, table *symbols) (cure string) {
	switch {
	case f.Choices != nil:
		at := slices.Index(f.Choices, content.Normal(property.Value))
		if at < 0 {
			return content.Suggest(property.Value, f.Choices)
		}
		setInteger(target, int64(at))
	case f.Type == tiled.TypeString:
		number, err := table.add(property.Value, f.Meaning)
		if err != nil {
			return err.Error()
		}
		setInteger(target, int64(number))
	case f.Type == tiled.TypeBool:
		value, ok := property.Bool()
		if !ok {
			return "it must be true or false"
		}
		target.SetBool(value)
	default:
		return f.setNumber(target, property)
	}
	return ""
}

func (f *field) setNumber(target reflect.Value, property tiled.Property) (cure string) {
	n, ok := property.Float()
	ok = ok && n >= f.low && n <= f.high
	switch {
	case f.Type == tiled.TypeFloat && ok:
		fixed, _ := fix.FromFloat(n)
		target.SetInt(int64(fixed))
	case f.Type == tiled.TypeFloat:
		return fmt.Sprintf("it must be a number from %g to %g", f.low, f.high)
	case ok && n == math.Trunc(n):
		setInteger(target, int64(n))
	default:
		return fmt.Sprintf("it must be a whole number from %.0f to %.0f", f.low, f.high)
	}
	return ""
}

// create writes a new actor of the kind at the start of words.
func (k *Kind) create(words []uint32, ref Ref) *Actor {
	copy(words, k.start)
	actor := overlay[Actor](words)
	actor.ref, actor.kind = ref, k.index
	return actor
}

// compileDefaults gives the kind's own copy of its starting state the defaults that its tags write as text.
func (k *Kind) compileDefaults(table *symbols) error {
	k.start = slices.Clone(k.start)
	initial := reflect.ValueOf(k.access.behaviour(overlay[Actor](k.start))).Elem()
	for i := range k.fields {
		if f := &k.fields[i]; f.Default != "" {
			if cure := f.set(f.in(initial), tiled.Property{Value: f.Default}, table); cure != "" {
				return fmt.Errorf("actor %q: the default of %q is %q; %s", k.Name, f.Name, f.Default, cure)
			}
		}
	}
	return nil
}

func (k *Kind) suggestProperty(name string) string {
	var names []string
	for _, property := range k.Properties() {
		names = append(names, property.Name)
	}
	if names == nil {
		return fmt.Sprintf("a %s has no properties", k.Name)
	}
	return content.Suggest(name, names)
}
