package parts

import (
	"cmp"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// keysVariable is what a key gives and a door takes, unless they say otherwise.
const keysVariable = "keys"

// heldItem is the objects of a level that look the same and set the same variables.
type heldItem struct {
	icon      hudIcon
	variables []string
	objects   []sim.Ref
}

// inventory returns the entries that every genre has, under the first row.
func inventory() []hudEntry {
	keys := valueOf(keysVariable)
	return []hudEntry{
		{HUDFigure: HUDFigure{Name: keysVariable, Value: keys, Shown: func(w *sim.World) bool { return keys(w) > 0 }}, row: 1, keyIcon: true},
		{HUDFigure: HUDFigure{Name: "items", As: asItems}, row: 1},
	}
}

func (h *HUD) findItems(stage *sim.Stage) {
	var keySprite *content.Sprite
	for _, room := range stage.Rooms {
		for _, placed := range room.Placed() {
			if name := placed.Kind.Name; name != "item" && name != "key" || placed.Actor.Base().Hidden {
				continue
			}
			sprite, variables := cmp.Or(placed.Sprite, placed.Kind.Art()), setBy(room, placed)
			if placed.Kind.Name == "key" && slices.Contains(variables, keysVariable) {
				keySprite = cmp.Or(keySprite, sprite)
			}
			variables = slices.DeleteFunc(variables, func(name string) bool { return slices.Contains(h.placed, name) })
			if sprite != nil && len(variables) > 0 {
				h.addItem(stillIcon(sprite), variables, placed.Actor.Base().Ref())
			}
		}
	}
	if key := stage.Game.Kind("key"); key != nil {
		keySprite = cmp.Or(keySprite, key.Art())
	}
	if keySprite != nil {
		h.keyIcon = stillIcon(keySprite)
	}
}

func stillIcon(sprite *content.Sprite) hudIcon {
	icon := iconOf(sprite.Animation(content.KeyOf("idle")))
	icon.still = true
	return icon
}

// setBy lists the variables that an object sets.
func setBy(room *sim.Room, placed sim.Placed) (variables []string) {
	for _, use := range slices.Concat(room.UsesOf(placed), placed.Kind.Variables) {
		if use.Sets && !slices.Contains(variables, use.Variable) {
			variables = append(variables, use.Variable)
		}
	}
	return variables
}

func (h *HUD) addItem(icon hudIcon, variables []string, object sim.Ref) {
	at := slices.IndexFunc(h.items, func(item heldItem) bool { return item.icon == icon && slices.Equal(item.variables, variables) })
	if at < 0 {
		at, h.items = len(h.items), append(h.items, heldItem{icon: icon, variables: variables})
	}
	h.items[at].objects = append(h.items[at].objects, object)
}

// count returns how many of the item the player holds: the value of its variable, or 1 if it has several and any is set.
func (item *heldItem) count(w *sim.World) int {
	at := slices.IndexFunc(item.variables, func(name string) bool { return w.Variable(name) > 0 })
	switch {
	case at < 0 || !slices.ContainsFunc(item.objects, w.Gone):
		return 0
	case len(item.variables) > 1:
		return 1
	}
	return w.Variable(item.variables[at])
}

func (p hudPen) items(x fix.Num, label string) fix.Num {
	for i := range p.hud.items {
		item := &p.hud.items[i]
		count := item.count(p.World)
		if count == 0 || x > fix.Int(p.World.Stage.Game.View.X) {
			continue
		}
		x, label = p.icon(p.label(x, label), item.icon, gfx.Style{}), ""
		if count > 1 {
			x = p.number(x, count, 1) + labelGap
		}
	}
	return x
}
