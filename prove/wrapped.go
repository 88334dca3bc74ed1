package prove

import "github.com/tickcade/tickcade/sim"

// guideFor returns the guide of the request's genre, or else a plain one.
func guideFor(request Request) (Guide, error) {
	stage := request.Start.Stage
	guided, ok := sim.RulesAs[Guided](stage)
	if !ok {
		return newPlainGuide(request), nil
	}
	guide, err := guided.Guide(request)
	if _, outermost := stage.Rules.(Guided); outermost {
		return guide, err
	}
	if err != nil {
		return newPlainGuide(request), nil //nolint:nilerr // a wrapper may have another way to win
	}
	wrapped := wrappedGuide{Guide: guide}
	for _, action := range stage.Actions {
		if action.Button >= firstOwnButton {
			wrapped.buttons |= action.Button
		}
	}
	return wrapped, nil
}

// firstOwnButton is the first that the kit's genres leave to games.
const firstOwnButton = sim.Button << 5

// wrappedGuide adds to a genre's guide what that cannot know of: the game's own actions, and its own player's state.
type wrappedGuide struct {
	Guide
	buttons sim.Buttons
}

func (g wrappedGuide) Moves(w *sim.World, fineness int, moves []Move) []Move {
	first := len(moves)
	moves = g.Guide.Moves(w, fineness, moves)
	for _, move := range moves[first:] {
		for button := firstOwnButton; button != 0 && !move.Waits; button <<= 1 {
			if g.buttons&button != 0 {
				with := move
				with.Input.Buttons |= button
				moves = append(moves, with)
			}
		}
	}
	return moves
}

func (g wrappedGuide) Key(w *sim.World, fineness int) uint64 {
	key := Mix(g.Guide.Key(w, fineness), int(w.Input().Buttons&g.buttons))
	if player := w.Player(); player != nil {
		key = Mix(key, w.Fingerprint(player, fineness%2 == 0))
	}
	return key
}
