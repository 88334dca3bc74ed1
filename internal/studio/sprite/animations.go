package sprite

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/studio/asset"
	"github.com/tickcade/tickcade/internal/ui"
)

// runAnimations shows the list of animations, those that the game wants and the sprite lacks, and the preview.
func (e *Editor) runAnimations(r image.Rectangle) {
	const previewHeight = 76
	u, s := e.workspace.UI, e.sprite
	e.drawPreview(ui.Bottom(&r, previewHeight))
	ui.Bottom(&r, ui.Padding)
	heading := u.Heading(&r, "Animations")
	remove := ui.Button{Name: "Delete animation", Icon: "minus", Hint: "Delete this animation. Its frames stay", Disabled: e.animation == everyFrame}
	if u.Button(ui.Right(&heading, ui.Row), remove) {
		e.do(e.deleteAnimation)
	}
	ui.Right(&heading, 2)
	if u.Button(ui.Right(&heading, ui.Row), ui.Button{Name: "Add animation", Icon: "plus", Hint: "Add an animation"}) {
		u.AskName("New animation", "It starts with a copy of the frame that is shown.", "", e.addAnimation)
	}
	missing := slices.DeleteFunc(slices.Clone(e.wanted), func(name string) bool { return s.animationNamed(name) >= 0 })
	if u.Plate(r, ui.Well); e.view.reveal {
		u.Reveal("animations", (e.animation+1)*ui.Row, (e.animation+2)*ui.Row, r.Dy())
	}
	u.Scroll("animations", r, (1+len(s.animations)+len(missing))*ui.Row, func(list image.Rectangle) {
		entry := func(name, note, hint string, on bool) bool {
			row, ink := ui.Top(&list, ui.Row), ui.Ink
			clicked := u.Button(row, ui.Button{Name: "animation " + name, Hint: hint, On: on, Flat: true})
			if row = row.Inset(2); note == "add" {
				ink = ui.Caution
			}
			u.Label(ui.Right(&row, ui.Width(note)+2), note, ui.Dim, gfx.Right)
			u.Label(row, name, ink, gfx.Left)
			return clicked
		}
		if entry("All frames", fmt.Sprint(len(s.frames)), "Every frame, whether or not an animation shows it", e.animation == everyFrame) {
			e.choose(everyFrame, e.current().frame)
		}
		for i, a := range s.animations[:min(len(s.animations), len(e.sprite.animations))] {
			hint := "Show this animation's steps"
			if i == 0 {
				hint += ". As the first, it stands in for any that the sprite lacks"
			}
			if entry(a.name, fmt.Sprint(len(a.steps)), hint, i == e.animation) {
				e.choose(i, 0)
			}
		}
		for _, name := range missing {
			if entry(name, "add", "The game can use this animation, and the sprite lacks it. Click to add it, as a copy of the frame that is shown", false) {
				u.Report(e.addAnimation(name))
			}
		}
	})
}

// unusedName checks a name that was typed for an animation, other than the one at an index.
func (s *sprite) unusedName(typed string, except int) (string, error) {
	name, err := asset.CheckName(typed)
	if at := s.animationNamed(name); err == nil && at >= 0 && at != except {
		err = fmt.Errorf("there is an animation %q already; type another name", name)
	}
	return name, err
}

func (e *Editor) addAnimation(typed string) error {
	err := e.edit(func(s *sprite) error {
		name, err := s.unusedName(typed, -1)
		added := step{frame: s.addFrame(e.current().frame, name, e.frame().pixels), ticks: defaultTicks}
		s.animations = append(s.animations, animation{name: name, loop: true, steps: []step{added}})
		return err
	})
	if err == nil {
		e.choose(len(e.sprite.animations)-1, 0)
	}
	return err
}

func (e *Editor) deleteAnimation(s *sprite) error {
	if len(s.animations) == 1 {
		return errors.New("a sprite needs one animation; add another first")
	}
	s.animations = slices.Delete(s.animations, e.animation, e.animation+1)
	return nil
}

// previewStep returns the step that the preview is at. One that does not loop waits a little, and starts again.
func (e *Editor) previewStep() int {
	const pause = 30
	a := e.shown()
	_, length := a.at(0)
	if !a.loop {
		length += pause
	}
	index, _ := a.at(e.workspace.UI.Ticks % length)
	return index
}

func (e *Editor) drawPreview(r image.Rectangle) {
	u, steps := e.workspace.UI, e.shown().steps
	u.Spot("Preview", r, "The animation as the game plays it")
	u.Plate(r, checks[0])
	var all image.Rectangle // about the origin
	for _, at := range steps {
		all = all.Union(image.Rectangle{Max: e.sprite.frames[at.frame].size()}.Sub(e.sprite.originOf(at)))
	}
	e.previewed = e.previewStep()
	at, scale := steps[e.previewed], min(max(min(r.Dx()/max(all.Dx(), 1), r.Dy()/max(all.Dy(), 1)), 1), 3)
	picture := e.sprite.frames[at.frame].picture
	if d := e.tools.drag; d != nil && at.frame == e.current().frame {
		picture = d.picture
	}
	corner := ui.Centred(r, all.Size().Mul(scale)).Min.Sub(all.Min.Add(e.sprite.originOf(at)).Mul(scale))
	u.Pen.Clip(r).Picture(picture, corner, gfx.Style{Scale: scale})
}
