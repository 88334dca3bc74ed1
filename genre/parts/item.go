package parts

import (
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

// item is taken on touch, and changes variables.
type item struct {
	still
	Gives sim.Changes `tiled:"gives"`
	Text  sim.Text    `tiled:"text"`
}

// key is an item that gives a key unless it says otherwise.
type key struct {
	still
	Gives sim.Changes `tiled:"gives" default:"keys += 1"`
	Text  sim.Text    `tiled:"text"`
}

func itemTraits(sound string) sim.Traits {
	return sim.Traits{
		Size: fix.V(12, 14), Dressable: true, Powers: sim.SetsVariables, Sounds: []string{sound}, Effects: []string{"glint"},
	}
}

func itemKind() *sim.Kind { return sim.Define("item", item{}, itemTraits("item")) }
func keyKind() *sim.Kind  { return sim.Define("key", key{}, itemTraits("key")) }

// Touched implements Toucher.
func (i *item) Touched(w *sim.World, _ *sim.Actor) { take(w, &i.Actor, i.Gives, i.Text) }

// Touched implements Toucher.
func (k *key) Touched(w *sim.World, _ *sim.Actor) { take(w, &k.Actor, k.Gives, k.Text) }

func take(w *sim.World, a *sim.Actor, gives sim.Changes, text sim.Text) {
	w.Apply(gives)
	w.RemoveForGood(a)
	w.Sound(w.Kind(a).Sounds[0])
	w.Effect("glint", a.Centre())
	if text != 0 {
		w.Emit(sim.Event{Kind: sim.EventCaption, Name: w.Text(text)})
	}
}
