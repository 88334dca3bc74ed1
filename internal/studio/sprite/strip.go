package sprite

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/ui"
)

// runStrip shows the steps of the animation, under the buttons that add, move and delete them.
func (e *Editor) runStrip(r image.Rectangle) {
	const side = 36
	e.runStepButtons(ui.Top(&r, ui.Row))
	ui.Top(&r, 2)
	u, v, steps, room := e.workspace.UI, &e.view, e.shown().steps, max(r.Dx()/(side+2), 1)
	if u.Over(r) {
		v.first -= int(u.In.Mouse.WheelY + u.In.Mouse.WheelX)
	}
	if v.reveal { // with its neighbours, so that clicks alone reach every step
		v.first, v.reveal = min(max(v.first, e.step+2-room), e.step-1), false
	}
	v.first = max(min(v.first, len(steps)-room), 0)
	for i := v.first; i < min(v.first+room, len(steps)); i++ {
		cell, at := ui.Left(&r, side), steps[i]
		hint := fmt.Sprintf("Frame %s, for %d ticks. Steps that show it: %d", e.sprite.frameName(at.frame), at.ticks, e.sprite.uses(at.frame))
		if ui.Left(&r, 2); u.Spot(fmt.Sprint("step ", i), cell, hint) {
			e.choose(e.animation, i)
		}
		u.Plate(cell, checks[0])
		e.drawFitted(cell.Inset(1), e.sprite.frames[at.frame].picture)
		if len(at.hitboxes) > 0 {
			u.Pen.Fill(image.Rect(cell.Max.X-5, cell.Min.Y+2, cell.Max.X-2, cell.Min.Y+5), ui.Danger)
		}
		if i == e.step {
			u.Pen.Outline(cell, ui.Accent)
			u.Pen.Outline(cell.Inset(-1), ui.Accent)
		}
	}
}

// drawFitted draws a picture as large as fits in r, and returns where that is.
func (e *Editor) drawFitted(r image.Rectangle, picture *content.Picture) image.Rectangle {
	size := picture.Size()
	scale := min(r.Dx()/max(size.X, 1), r.Dy()/max(size.Y, 1))
	if scale == 0 {
		shrunk := size.Mul(r.Dx()).Div(size.X + 1)
		if shrunk.Y > r.Dy() {
			shrunk = size.Mul(r.Dy()).Div(size.Y + 1)
		}
		thumbnail := image.NewRGBA(image.Rect(0, 0, max(shrunk.X, 1), max(shrunk.Y, 1)))
		for p := range points(thumbnail.Rect) {
			thumbnail.SetRGBA(p.X, p.Y, picture.Image().RGBAAt(p.X*size.X/thumbnail.Rect.Dx(), p.Y*size.Y/thumbnail.Rect.Dy()))
		}
		picture, scale = content.AdoptPicture(thumbnail), 1
	}
	place := ui.Centred(r, picture.Size().Mul(scale))
	e.workspace.UI.Pen.Picture(picture, place.Min, gfx.Style{Scale: scale})
	return place
}

func (s *sprite) frameName(n int) string { return cmp.Or(s.frames[n].name, fmt.Sprint(n)) }

func (e *Editor) runStepButtons(r image.Rectangle) {
	u, listing := e.workspace.UI, e.animation == everyFrame
	button := func(label, hint string, disabled bool) (image.Rectangle, bool) {
		place := ui.Left(&r, ui.Width(label)+10)
		ui.Left(&r, 2)
		return place, u.Button(place, ui.Button{Label: label, Hint: hint, Disabled: disabled || e.sprite.locked != nil})
	}
	if _, clicked := button("Duplicate", "Add a step with a copy of this frame (Ctrl+D)", false); clicked {
		e.addFrame(true)
	}
	if _, clicked := button("Blank", "Add a step with an empty frame", false); clicked {
		e.addFrame(false)
	}
	if place, clicked := button("Reuse…", "Add a step that shows a frame which the sprite has already", listing); clicked {
		var choices []ui.Choice
		for n := range e.sprite.frames {
			choices = append(choices, ui.Choice{Label: e.sprite.frameName(n), Run: func() { e.addStep(func(*sprite) int { return n }) }})
		}
		u.Menu(place, e.sprite.frameName(e.current().frame), choices)
	}
	for i, label := range []string{"Earlier", "Later"} {
		to := e.step + 2*i - 1
		if _, clicked := button(label, "Exchange this step with its neighbour", listing || to < 0 || to >= len(e.shown().steps)); clicked {
			if !u.Report(e.editAnimation(func(a *animation) { a.steps[e.step], a.steps[to] = a.steps[to], a.steps[e.step] })) {
				e.choose(e.animation, to)
			}
		}
	}
	hint := "Take this step out of the animation. Its frame stays in All frames"
	if listing {
		hint = "Delete this frame, and every step that shows it"
	}
	if _, clicked := button("Remove", hint, false); clicked {
		e.do(e.removeStep)
	}
	u.Label(r, fmt.Sprintf("%d of %d", e.step+1, len(e.shown().steps)), ui.Dim, gfx.Right)
}

func (e *Editor) addFrame(copied bool) {
	pixels := e.frame().pixels
	if !copied {
		pixels = blank(e.frame().size())
	}
	e.addStep(func(s *sprite) int { return s.addFrame(e.current().frame, e.shown().name, pixels) })
}

// addStep adds a step like the current one after it, with the frame that is chosen for it, and goes there.
func (e *Editor) addStep(choose func(*sprite) (frame int)) {
	added, next := e.current(), e.step+1
	if e.do(func(s *sprite) error {
		if added.frame = choose(s); e.animation == everyFrame {
			next = added.frame
		} else {
			a := &s.animations[e.animation]
			a.steps = slices.Insert(a.steps, next, added)
		}
		return nil
	}) {
		e.choose(e.animation, next)
	}
}

func (e *Editor) removeStep(s *sprite) error {
	if e.animation == everyFrame {
		return s.deleteFrame(e.step)
	}
	a := &s.animations[e.animation]
	if a.steps = slices.Delete(a.steps, e.step, e.step+1); len(a.steps) == 0 {
		return errors.New("an animation needs one step; add another first, or delete the animation")
	}
	return nil
}
