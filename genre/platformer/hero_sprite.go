package platformer

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/sim"
)

// standInForBigHero stretches a game's own hero if it has no art for the big one, so that a mushroom never turns the
// player into the built-in courier.
func standInForBigHero(game *content.Game, cast []*sim.Kind, sizes *settings) {
	name := "hero"
	for _, kind := range cast {
		if kind.Name == "hero" {
			name = kind.Sprite
		}
	}
	if name == "hero" && !game.HasOwnSprite(name) || game.HasOwnSprite(bigHeroSprite) {
		return
	}
	if small, _ := game.Sprite(name); small != nil { // its faults are told with the cast's
		game.StretchSprite(bigHeroSprite, small, sizes.small, sizes.big)
	}
}
