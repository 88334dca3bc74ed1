package platformer

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/genre/parts"
	"github.com/tickcade/tickcade/gfx"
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

// laterPoses is the animations that only some levels show, each with the one that shows if a sprite lacks it. For the
// arms, that is whatever the rest of the hero is doing.
var laterPoses = [...]struct {
	name, standIn string
	needs         ability // or none, for those in water
}{
	{"double-jump", "jump", doubleJump}, {"wall-slide", "fall", wallJump}, {"wall-jump", "jump", wallJump}, {"dash", "run", dash},
	{"float", "fall", 0}, {"swim", "walk", 0}, {"dive", "walk", dive},
	{"attack", "", sword}, {"attack-up", "", sword}, {"attack-down", "", sword}, {"shoot", "", shoot},
}

// animationIn returns the animation of a sprite that shows what the hero is doing.
func (h *Hero) animationIn(sprite *content.Sprite, w *sim.World, r *rules) *content.Animation {
	if sprite.Find(h.AnimationKey()) != nil || !h.inPlay(w) {
		return sprite.Animation(h.AnimationKey())
	}
	name := h.pose(w, r)
	if name == armPoses[h.arms] {
		name = h.bodyPose(w, r)
	}
	for _, pose := range laterPoses {
		if pose.name == name && sprite.Find(content.KeyOf(name)) == nil {
			name = pose.standIn
		}
	}
	return sprite.Animation(content.KeyOf(name))
}

// Advice implements sim.Adviser. It asks for the animations of the abilities and the water that this level has.
func (r *rules) Advice() (problems content.Problems) {
	wet := anyRoomHas(r.stage, parts.Water)
	ask := func(sprite *content.Sprite, name, shown string) {
		if sprite != nil && sprite.Find(content.KeyOf(name)) == nil {
			problems.Add(content.Problem{Warning: true, File: sprite.File, Message: fmt.Sprintf("there is no animation %q, so %s shows in its place; add it", name, shown)})
		}
	}
	for _, pose := range laterPoses {
		if pose.needs&r.possible == 0 && (pose.needs != 0 || !wet) {
			continue
		}
		shown := "the hero's movement"
		if pose.standIn != "" {
			shown = strconv.Quote(pose.standIn)
		}
		ask(r.art.sprites[0], pose.name, shown)
		ask(r.art.sprites[1], pose.name, shown)
	}
	if slash, _ := r.stage.Game.Sprite(slashSprite); slash != nil && r.possible&sword != 0 {
		for _, name := range [...]string{"ahead", "up", "down"} {
			ask(slash, name, strconv.Quote(slash.Animations[0].Name))
		}
		for _, blade := range slices.Concat(r.art.blades[0][swingAhead:], r.art.blades[1][swingAhead:]) {
			if !hasHitboxes(blade.animation) {
				problems.Add(content.Problem{Warning: true, File: slash.File, Message: fmt.Sprintf(
					"the animation %q has no hitboxes, so that swing of the sword hits nothing; give some of its steps one", blade.animation.Name)})
			}
		}
	}
	return problems
}

func hasHitboxes(animation *content.Animation) bool {
	return slices.ContainsFunc(animation.Steps, func(s content.Step) bool { return len(s.Hitboxes) > 0 })
}

// The tints of a hero who is under water, and of one who has no dash left.
const (
	waterTint = 0x2f7fe048
	spentTint = 0x2e2d8f50
)

// Draw implements gfx.Drawer.
func (h *Hero) Draw(p gfx.Painter) {
	w := p.World
	r := rulesOf(w)
	sprite := w.Sprite(&h.Actor)
	if big := p.Find(bigHeroSprite); big != nil && h.Size != r.small {
		sprite = big
	}
	if sprite == nil {
		return
	}
	style := gfx.Style{Mirror: h.FacingLeft}
	if h.SafeTicks() > 0 && w.Outcome() == sim.Playing && (p.ReducedFlashing() || h.SafeTicks()/4%2 == 0) {
		style.Fade = 150
	}
	ticks := h.AnimationTicks()
	if h.state == climbing && !h.arms.swings() {
		ticks = (h.Pos.X + h.Pos.Y).Abs().Floor() // hands move only when the hero does
	}
	at := h.Feet()
	if sprite.Centred {
		at = h.Centre()
	}
	step := h.animationIn(sprite, w, r).At(ticks)
	if w.Outcome() == sim.Lost {
		p.Step(step, at, style)
		return
	}
	switch {
	case h.state == swimming:
		h.drawInWater(p, step, at, style)
	case h.state == dashing && w.Outcome() == sim.Playing:
		r.dash.DrawTrail(p, &h.Actor, int(r.dash.Ticks+r.dash.Rest-h.dashTicks+1), step, at)
		p.Step(step, at, style)
	default:
		if h.spent&dash != 0 && h.inPlay(w) && !h.Grounded {
			style.Tint = gfx.RGBA(spentTint)
		}
		p.Step(step, at, style)
	}
	if h.arms == firing && h.inPlay(w) {
		p.Above(1).Sprite("blaster", "fire", int(r.ShotTicks-h.armTicks), h.muzzle(), gfx.Style{Mirror: h.FacingLeft})
	}
}

// drawInWater tints what is below the surface, since the water's tiles may well be behind the hero.
func (h *Hero) drawInWater(p gfx.Painter, step *content.Step, at fix.Vec, style gfx.Style) {
	above := p.Seen()
	below := above
	if depth, _ := h.depth(p.World); depth < content.TileSide {
		above.Max.Y = h.waterline().Y - depth
		below.Min.Y = above.Max.Y
		p.Clip(above).Step(step, at, style)
	}
	style.Tint = gfx.RGBA(waterTint)
	p.Clip(below).Step(step, at, style)
}
