package gallery

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

const (
	mostBreeds = 64
	mostLife   = 9999
	mostSide   = 120 // of a body, so that any fits on the field
)

// breed is one table of creatures.toml.
type breed struct {
	name             string
	kind             *sim.Kind
	sound, killSound string
	sizes            [len(sizeNames)]fix.Vec
	life             int32
	score            int
	speed            fix.Num
	bite             int32 // parts of a block
	biteEvery        int
	first, returns   int // ticks before it appears, and before it comes back
	stay             int
	everyNight       int
	heal             int32 // blocks
	boss             bool
}

func (r *reader) breeds(top *content.Value, cast []*sim.Kind) []breed {
	behaviours := map[string]*sim.Kind{}
	var names, taken []string
	for _, kind := range cast {
		if _, ok := kind.Initial().(creature); !ok {
			taken = append(taken, kind.Name)
			continue
		}
		if behaviours[kind.Name] == nil {
			names = append(names, kind.Name)
		}
		behaviours[kind.Name] = kind
	}
	var breeds []breed
	for _, v := range entries(top, "creature", mostBreeds) {
		b := r.breed(v)
		if slices.Contains(taken, b.name) {
			v.Errorf("%q is the name of an actor that is not a creature; choose another", b.name)
		}
		sprite, _ := r.sprite(v.Get("sprite"), b.name)
		if behaviour := behaviours[named(v.Get("behaviour"), b.name, "behaviour", names)]; behaviour != nil {
			kind := *behaviour
			kind.Name, kind.Sprite = b.name, sprite
			b.kind = &kind
		}
		breeds = append(breeds, b)
	}
	return breeds
}

func (r *reader) breed(v *content.Value) breed {
	b := breed{
		name:       content.Normal(v.Key),
		killSound:  named(v.Get("kill-sound"), "kill", "sound", r.sounds),
		life:       int32(v.Get("life").Int(1, 1, mostLife)),
		score:      v.Get("score").Int(0, 0, sim.MaxScore),
		speed:      v.Get("speed").Num(fix.One, fix.One/16, 8*fix.One),
		bite:       int32(v.Get("bite").Int(0, 0, fullLife)),
		biteEvery:  v.Get("bite-every").Int(60, 1, mostTicks),
		first:      v.Get("first").Int(60, 1, mostTicks),
		returns:    v.Get("returns").Int(120, 1, mostTicks),
		stay:       v.Get("stay").Int(0, 0, mostTicks),
		everyNight: v.Get("every-night").Int(0, 0, mostOfBreed),
		heal:       int32(v.Get("heal").Int(0, 0, lifeBlocks)),
		boss:       v.Get("boss").Bool(false),
	}
	b.sound = named(v.Get("sound"), b.name, "sound", r.sounds)
	size := v.Get("size").Required()
	for i, name := range sizeNames {
		pair := size
		if size.IsTable() {
			pair = size.Get(name).Required()
		} else if i > 0 {
			b.sizes[i] = b.sizes[0]
			continue
		}
		if sides := pair.Ints(2, 2, mostSide); sides != nil {
			b.sizes[i] = fix.V(sides[0], sides[1])
		}
	}
	return b
}
