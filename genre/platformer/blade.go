package platformer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/sim"
)

const slashSprite = "slash"

// blade is where a swing's hitboxes come from.
type blade struct {
	animation    *content.Animation // nil if no sprite has one
	inHeroSprite bool               // which then shows the sword too
	origin       fix.Vec            // from the middle of the body, in halves of its size
}

// place returns where one of the blade's boxes is in the world, for a body that swings it.
func (b *blade) place(body *sim.Actor, box fix.Box) fix.Box {
	box = box.Add(fix.Vec{X: b.origin.X.Mul(body.Size.X / 2), Y: b.origin.Y.Mul(body.Size.Y / 2)})
	if body.FacingLeft {
		box.Min.X, box.Max.X = -box.Max.X, -box.Min.X
	}
	return box.Add(body.Centre())
}

// heroArt is the sprites of the small hero and the big one, and the blades of each by armState.
type heroArt struct {
	sprites [2]*content.Sprite
	blades  [2][firing]blade
}

// tallHero is the height from which a body has the slash "ahead-big".
const tallHero = 20 * fix.One

func findHeroArt(game *sim.Game, sizes *settings) (art heroArt) {
	// The faults of these sprites are told when the game is checked or drawn.
	big, _ := game.Sprite(bigHeroSprite)
	slash, _ := game.Sprite(slashSprite)
	art.sprites = [2]*content.Sprite{game.Kind("hero").Art(), big}
	for i, size := range [2]fix.Vec{sizes.small, sizes.big} {
		for aim := swingAhead; aim <= swingDown; aim++ {
			if art.blades[i][aim] = bladeIn(art.sprites[i], aim); art.blades[i][aim].animation == nil && slash != nil {
				art.blades[i][aim] = slashBlade(slash, aim, size)
			}
		}
	}
	return art
}

// bladeIn returns the blade of a hero's sprite, if that has hitboxes for an aim.
func bladeIn(hero *content.Sprite, aim armState) blade {
	if hero == nil {
		return blade{}
	}
	own := hero.Find(content.KeyOf(armPoses[aim]))
	if own == nil || !hasHitboxes(own) {
		return blade{}
	}
	return blade{own, true, fix.V(0, oneIf(!hero.Centred))}
}

func slashBlade(slash *content.Sprite, aim armState, size fix.Vec) blade {
	name, origin := "ahead", fix.V(1, 1)
	switch {
	case aim == swingUp:
		name, origin = "up", fix.V(0, -1)
	case aim == swingDown:
		name, origin = "down", fix.V(0, 1)
	case size.Y >= tallHero && slash.Find(content.KeyOf("ahead-big")) != nil:
		name = "ahead-big"
	}
	return blade{animation: slash.Animation(content.KeyOf(name)), origin: origin}
}

func (r *rules) bladeOf(s *slash) *blade { return &r.art.blades[oneIf(s.Size != r.small)][s.aim] }

// bladeDigest returns the sword's hitboxes, which count only in a level that can give it.
func (r *rules) bladeDigest() string {
	var text strings.Builder
	for _, blade := range slices.Concat(r.art.blades[0][:], r.art.blades[1][:]) {
		if blade.animation != nil && r.possible&sword != 0 {
			for _, step := range blade.animation.Steps {
				fmt.Fprintln(&text, blade.origin, step.Ticks, step.Hitboxes)
			}
		}
	}
	return text.String()
}
