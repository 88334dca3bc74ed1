// Package sprite is the studio's tab for drawing and animating sprites.
package sprite

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/studio/asset"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
)

// everyFrame stands in place of an animation's index while the list of all frames is shown.
const everyFrame = -1

// Editor is the tab.
type Editor struct {
	tab.Defaults
	workspace *tab.Workspace
	browser   *asset.Browser

	sprite  *sprite // nil if there is a fault
	fault   error
	name    string
	colours []color.NRGBA
	wanted  []string // the animations that the game draws

	animation, step int
	hitbox          string // the name of the one that is being drawn
	view            view
	tools           tools
	previewed       int // the step that the preview last showed
}

// New returns the tab.
func New(w *tab.Workspace) *Editor {
	return &Editor{
		workspace: w, browser: asset.NewBrowser(w, content.Sprites, "hero"), hitbox: "hit",
		view: view{grid: true}, tools: tools{colour: standardColours()[0]},
	}
}

// Refresh implements tab.Tab. A faulty sprite is no error here, since the others can still be chosen.
func (e *Editor) Refresh() error {
	if !e.browser.Stale() {
		return nil
	}
	was := e.sprite
	if e.sprite, e.fault = nil, e.browser.Load(); e.browser.Game.Bare {
		return e.fault
	}
	if e.fault == nil {
		e.sprite, e.fault = read(e.browser.File)
	}
	if e.name != e.browser.Name {
		e.name, was = e.browser.Name, nil
		e.animation, e.step, e.view.zoom, e.tools.selection = 0, 0, 0, selection{}
	}
	if e.sprite == nil {
		e.tools.drag = nil
		return nil
	}
	e.colours, e.wanted = e.sprite.colours(maxSwatches), e.wantedOf(e.name)
	e.animation = min(e.animation, len(e.sprite.animations)-1)
	e.step = min(e.step, len(e.shown().steps)-1)
	if was != nil {
		e.follow(was)
	}
	if !e.tools.selection.area.Overlaps(image.Rectangle{Max: e.frame().size()}) {
		e.tools.selection = selection{}
	}
	return nil
}

// follow shows the frame that has changed, as by Undo, if just one has.
func (e *Editor) follow(was *sprite) {
	var changed []int
	for n, f := range e.sprite.frames {
		if len(was.frames) != len(e.sprite.frames) || !samePixels(f.pixels, was.frames[n].pixels) {
			changed = append(changed, n)
		}
	}
	if len(changed) != 1 || changed[0] == e.current().frame {
		return
	}
	shows := func(s step) bool { return s.frame == changed[0] }
	if !slices.ContainsFunc(e.shown().steps, shows) {
		e.animation = slices.IndexFunc(e.sprite.animations, func(a animation) bool { return slices.ContainsFunc(a.steps, shows) })
	}
	e.step = slices.IndexFunc(e.shown().steps, shows)
}

// wantedOf lists the animations of a sprite that the rules or an actor draws, and then those that the built-in one has.
func (e *Editor) wantedOf(name string) (wanted []string) {
	game := e.browser.Game
	all := slices.Clone(game.Book.Animations[name])
	for _, kind := range game.Kinds() {
		if content.SameName(cmp.Or(kind.Sprite, kind.Name), name) {
			all = append(all, kind.Animations...)
		}
	}
	if builtIn := game.BuiltInSprite(name); builtIn != nil {
		all = append(all, builtIn.AnimationNames()...)
	}
	for _, animation := range all {
		if !slices.Contains(wanted, animation) {
			wanted = append(wanted, animation)
		}
	}
	return wanted
}

// shown returns the animation whose steps are in the strip.
func (e *Editor) shown() animation {
	if e.animation == everyFrame {
		return e.sprite.allFrames()
	}
	return e.sprite.animations[e.animation]
}

func (e *Editor) current() step { return e.shown().steps[e.step] }

func (e *Editor) frame() frame { return e.sprite.frames[e.current().frame] }

// choose shows a step of an animation.
func (e *Editor) choose(animation, step int) {
	e.animation = animation
	count := len(e.shown().steps)
	e.step, e.tools.selection, e.view.reveal = (step%count+count)%count, selection{}, true
}

// edit changes the sprite's files, or leaves them alone and says why.
func (e *Editor) edit(change func(*sprite) error) error {
	switch {
	case e.sprite == nil:
		return e.fault
	case e.sprite.locked != nil:
		return e.sprite.locked
	}
	now, animation, step := e.sprite.clone(), e.animation, e.step
	if err := change(now); err != nil || now.same(e.sprite) {
		return err
	}
	err := e.workspace.Files.History.Try(func() error {
		if err := cmp.Or(e.browser.Adopt(e.copyTo), e.Refresh(), e.fault); err != nil {
			return err
		}
		return cmp.Or(e.write(now), e.Refresh(), e.fault)
	})
	if err != nil {
		_ = e.Refresh() // as it was before
		e.animation, e.step = animation, step
	}
	return err
}

// do is edit for a control, and reports whether it worked.
func (e *Editor) do(change func(*sprite) error) bool { return !e.workspace.UI.Report(e.edit(change)) }

// editAnimation is edit for the animation that is shown.
func (e *Editor) editAnimation(change func(*animation)) error {
	if e.animation == everyFrame {
		return errors.New("that belongs to an animation; choose one on the left")
	}
	return e.edit(func(s *sprite) error { change(&s.animations[e.animation]); return nil })
}

// paint replaces the pixels of the frame that is shown.
func (e *Editor) paint(pixels *image.NRGBA) bool {
	n := e.current().frame
	return e.do(func(s *sprite) error { s.frames[n] = s.frames[n].with(pixels); return nil })
}

// Run implements tab.Tab.
func (e *Editor) Run() {
	const listWidth, panelWidth, stripHeight = 112, 148, 56
	u, page := e.workspace.UI, e.workspace.Page
	if e.sprite == nil {
		e.browser.ShowFault(e.fault)
		return
	}
	list, panel := ui.Left(&page, listWidth), ui.Right(&page, panelWidth)
	strip := ui.Bottom(&page, stripHeight)
	u.Clipped(page, func() { e.runCanvas(page) })
	for _, r := range []image.Rectangle{list, panel, strip} {
		u.Pen.Fill(r, ui.Panel)
	}
	e.runAnimations(list.Inset(ui.Padding))
	e.runStrip(strip.Inset(2))
	e.runPanel(panel.Inset(ui.Padding))
}

// Bar implements tab.Tab.
func (e *Editor) Bar(r image.Rectangle) {
	e.browser.List(ui.Left(&r, 108), content.Sprites, "Choose a sprite, add one, or import a picture",
		ui.Choice{Label: "New sprite…", Run: func() { e.browser.Add(content.Sprites, "New sprite", e.create) }},
		ui.Choice{Label: "Import a picture…", Run: func() { e.choosePicture(r) }})
	ui.Left(&r, ui.Padding)
	if button := ui.Left(&r, 80); e.sprite == nil || e.sprite.locked != nil {
		e.browser.Manage(button, nil)
	} else {
		e.browser.Manage(button, e.copyTo)
	}
}

// File implements tab.Tab.
func (e *Editor) File() string { return e.browser.Path() }

// Show implements tab.Tab. It leaves a faulty file to the tab that can mend it.
func (e *Editor) Show(name string) bool {
	if !e.browser.Show(content.Sprites, name) {
		return false
	}
	file, err := e.workspace.Files.Read(name)
	if err == nil && content.Tables.Matches(name) {
		_, err = content.LoadSprite(file)
		return err == nil
	}
	return true
}

// Hide implements tab.Tab.
func (e *Editor) Hide() { e.browser.Hide() }

// Poll implements tab.Tab.
func (e *Editor) Poll() bool {
	if e.browser.Stale() { // a menu has chosen another sprite
		return e.Refresh() == nil
	}
	return e.sprite != nil && e.previewStep() != e.previewed
}

// Readout implements tab.Tab.
func (e *Editor) Readout(r *image.Rectangle) {
	if e.sprite != nil && e.view.pointing {
		at := e.view.pixelAt(e.workspace.UI.In.Mouse.At)
		e.workspace.UI.Label(ui.Right(r, 50), fmt.Sprintf("%d, %d", at.X, at.Y), ui.Dim, gfx.Right)
	}
}
