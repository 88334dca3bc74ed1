package behaviour

import (
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

const (
	lifeBarGap    = 8 * fix.One
	lifeBarHeight = 4 * fix.One
	// flatDepth puts what lies on the floor under all that stands on it.
	flatDepth = 3
)

// Draw draws the enemy's sprite, pale when it has just been hurt, with its beam and a boss's life.
func (e *Enemy) Draw(p gfx.Painter) {
	w := p.World
	t := e.table(w)
	if e.offersUse(w) {
		DrawPrompt(p, &e.Actor, t.setting.Use)
	}
	if w.Sprite(&e.Actor) == nil {
		if w.Kind(&e.Actor).Sprite != sim.NoSprite {
			p.Fill(e.Box(), gfx.RGBA(0xff40c080))
			p.Outline(e.Box(), gfx.RGB(0xff40c0))
		}
		return
	}
	if beam, ok := BeamOf(w, &e.Actor); ok {
		beam.draw(p)
	}
	if t.setting.Upright && t.thing && e.Surface != content.BlocksAll && (t.fillsCell || w.Kind(&e.Actor).Zone || e.Surface == content.BlocksAbove) {
		p = p.Above(-flatDepth)
	}
	var style gfx.Style
	// A step that hurts keeps its own colours.
	if e.flash > 1 && !p.ReducedFlashing() && len(w.Hitboxes(&e.Actor)) == 0 {
		style.Tint = color.NRGBA{R: 255, G: 255, B: 255, A: 110}
	}
	if w.Kind(&e.Actor).Zone {
		p.Cover(&e.Actor, style)
	} else {
		p.Actor(&e.Actor, style)
	}
	if t.badge != nil && e.Surface == content.BlocksAll && w.Sprite(&e.Actor) == w.Kind(&e.Actor).Art() {
		p.Step(t.badge.At(int(e.Age)), e.Centre(), style)
	}
	if t.overlay != nil {
		p.Step(StepToward(t.overlay, e.Heading), w.Anchor(&e.Actor), style)
	}
	if t.boss {
		top := e.Pos.Y - lifeBarGap
		if t.setting.Upright { // its body is only its feet
			top = min(top, topOfPicture(w, &e.Actor))
		}
		e.drawLife(p.Above(1), top, max(t.life, e.Life))
	}
}

// offersUse reports whether a press would use the enemy now.
func (e *Enemy) offersUse(w *sim.World) bool {
	prompts := e.current(w).prompts
	return prompts != nil && w.Holding() == nil && e.playerWithin(w, useReach) &&
		slices.ContainsFunc(prompts, func(only logic.Condition) bool { return only.Holds(w) })
}

// PromptSprite is what DrawPrompt draws.
const PromptSprite = "prompt"

// DrawPrompt shows, over an actor's head, that it answers to a button.
func DrawPrompt(p gfx.Painter, a *sim.Actor, use sim.Buttons) {
	top, animation := topOfPicture(p.World, a), "use"
	if use == sim.Up {
		animation = "up"
	}
	p.Above(8).Sprite(PromptSprite, animation, p.World.Tick(), fix.Vec{X: a.Centre().X, Y: top - 2*fix.One}, gfx.Style{})
}

func topOfPicture(w *sim.World, a *sim.Actor) fix.Num {
	if shown := w.Animation(a); shown != nil && !a.Hidden {
		return w.Anchor(a).Y - fix.Int(shown.At(a.AnimationTicks()).Origin.Y)
	}
	return a.Pos.Y
}

func (e *Enemy) drawLife(p gfx.Painter, top fix.Num, full int32) {
	bar := fix.BoxAt(fix.Vec{X: e.Pos.X, Y: top - lifeBarHeight}, fix.Vec{X: e.Size.X, Y: lifeBarHeight})
	p.Fill(bar, gfx.RGB(0x434d7a))
	bar = bar.Grow(-fix.One)
	bar.Max.X = bar.Min.X + bar.Size().X.Scale(fix.Num(e.Life), fix.Num(full))
	p.Fill(bar, gfx.RGB(0x9dff6a))
}

// StepToward returns the step that points most nearly along an angle, of an animation whose steps go once round the
// compass, clockwise from the right.
func StepToward(animation *content.Animation, angle fix.Angle) *content.Step {
	count, turn := int64(len(animation.Steps)), int64(fullTurn)
	return &animation.Steps[((int64(angle.Wrap())+turn)*count+turn/2)/turn%count]
}
