package sim

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/tickcade/tickcade/content"
)

// Wrap returns the genre with each level's rules replaced by what wrap makes of them: usually a struct that embeds
// inner and has some methods of its own. What the wrapper does not implement, such as a status bar, marks or a guide,
// still comes from inner. The exception is an argument that a level cannot be won, which a wrapper may have made false.
func (g Genre) Wrap(wrap func(stage *Stage, inner Rules) Rules) Genre {
	g.wraps = append(slices.Clip(g.wraps), wrap)
	return g
}

// Extend returns a kind like one of a genre's cast, with its name, traits and starting state, whose actors are of type T.
// T must embed that kind's type first. Pass the result to [Genre.With].
func Extend[T any, P interface {
	*T
	Behaviour
}](genre Genre, name string) *Kind {
	var initial T
	for _, base := range slices.Backward(genre.Cast) {
		if base == nil || !content.SameName(base.Name, name) {
			continue
		}
		k := Define[T, P](name, initial, base.Traits)
		switch {
		case base.err != nil:
			return base
		case k.err != nil:
		case !k.hasPart(base.parts[0]):
			k.err = fmt.Errorf("actor %q: %v cannot extend it; embed %v as its first field", name, reflect.TypeOf(k.parts[0]).Elem(), reflect.TypeOf(base.parts[0]).Elem())
		default:
			copy(k.start, base.start)
			k.Powers = 0 // the old bound says nothing of the new code
			k.Animations, k.Sounds, k.Effects = slices.Clip(k.Animations), slices.Clip(k.Sounds), slices.Clip(k.Effects)
			k.Spawns, k.Variables = slices.Clip(k.Spawns), slices.Clip(k.Variables)
		}
		return k
	}
	return &Kind{Name: name, err: fmt.Errorf("actor %q: the %s genre has none to extend; name a kind in its Cast, or use sim.Define", name, genre.Genre)}
}

// RulesAs returns the outermost of a stage's rules that is a T, looking inside wrappers.
func RulesAs[T any](s *Stage) (found T, ok bool) {
	for _, rules := range slices.Backward(s.layers) {
		if found, ok = rules.(T); ok {
			break
		}
	}
	return found, ok
}

// Wrapped reports whether the game has wrapped its genre's rules or replaced its player.
func (s *Stage) Wrapped() bool { return len(s.layers) > 1 }

// wrapRules puts the game's wrappers round the rules that its Rulebook has made.
func (s *Stage) wrapRules() error {
	if s.Base == nil {
		s.Base = s.Rules
	}
	if s.layers = []Rules{s.Base}; reflect.TypeOf(s.Rules) != reflect.TypeOf(s.Base) { // by an Open of the game's own
		s.layers = append(s.layers, s.Rules)
	}
	for _, wrap := range s.Game.wraps {
		if s.Rules = wrap(s, s.Rules); s.Rules == nil {
			return fmt.Errorf("genre %q: the function given to Wrap returned nil; return inner to leave a level as it is", s.Game.Genre)
		}
		s.layers = append(s.layers, s.Rules)
	}
	return nil
}

// allWraps counts a player of the game's own as a wrapper, since it changes what can be done as surely as one.
func (g Genre) allWraps() []func(*Stage, Rules) Rules {
	players := map[string]bool{}
	for _, kind := range g.Cast {
		if players[kind.Name] {
			return append(slices.Clip(g.wraps), func(_ *Stage, inner Rules) Rules { return struct{ Rules }{inner} })
		}
		players[kind.Name] = kind.Phase == PhasePlayer
	}
	return g.wraps
}
