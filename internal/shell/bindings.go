package shell

import (
	"slices"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
)

type binding interface {
	device.Key | device.PadButton
	String() string
}

// bindings lists the keys, or the pad's buttons, of each action.
type bindings[T binding] [actionCount][]T

// bind returns the player's own bindings, and for the other actions the defaults that are free, or else a spare.
func bind[T binding](actions []bindable, defaults func(bindable) []T, own map[string][]T, spares []T) (bound bindings[T]) {
	for _, a := range actions {
		bound[a.action] = slices.Clone(own[a.name])
	}
	for _, a := range actions {
		if len(bound[a.action]) == 0 {
			bound[a.action] = slices.DeleteFunc(slices.Clone(defaults(a)), func(b T) bool { return bound.owner(b) >= 0 })
		}
	}
	for _, a := range actions {
		if free := slices.IndexFunc(spares, func(b T) bool { return bound.owner(b) < 0 }); free >= 0 && len(bound[a.action]) == 0 {
			bound[a.action] = []T{spares[free]}
		}
	}
	return bound
}

// owner returns the action that has a key or button, or -1.
func (b *bindings[T]) owner(key T) action {
	return action(slices.IndexFunc(b[:], func(keys []T) bool { return slices.Contains(keys, key) }))
}

// rebind notes in own that an action has just one key. An action that thereby loses its only key takes the other's.
func (b *bindings[T]) rebind(own *map[string][]T, actions []bindable, a action, key T) {
	nameOf := func(a action) string {
		return actions[slices.IndexFunc(actions, func(b bindable) bool { return b.action == a })].name
	}
	if *own == nil {
		*own = map[string][]T{}
	}
	if loser := b.owner(key); loser >= 0 && loser != a {
		left := slices.DeleteFunc(slices.Clone(b[loser]), func(k T) bool { return k == key })
		if len(left) == 0 {
			left = b[a]
		}
		(*own)[nameOf(loser)] = left
	}
	(*own)[nameOf(a)] = []T{key}
}

func (b *bindings[T]) state(a action, buttons []device.Button) (held, pressed bool) {
	for _, key := range b[a] {
		held, pressed = held || buttons[key].Held(), pressed || buttons[key].Pressed()
	}
	return held, pressed
}

// describe lists an action's keys for the player.
func (b *bindings[T]) describe(a action, language gfx.Language) string {
	var names []string
	for _, key := range b[a] {
		names = append(names, language.Translate(key.String()))
	}
	return strings.Join(names, ", ")
}

// name returns the name of an action's nth key, or "" if it has no more.
func (b *bindings[T]) name(a action, nth int) string {
	if nth >= len(b[a]) {
		return ""
	}
	return b[a][nth].String()
}

// plays reports whether a key does something in the game itself, where it may be pressed again and again.
func (b *bindings[T]) plays(key T) bool {
	owner := b.owner(key)
	return owner >= 0 && owner < actionPause
}

func capitalised(word string) string {
	for i := range word {
		if i > 0 {
			return strings.ToUpper(word[:i]) + word[i:]
		}
	}
	return strings.ToUpper(word)
}
