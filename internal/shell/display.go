package shell

import (
	"image"

	"github.com/tickcade/tickcade/gfx"
)

// display is what the screens are drawn on. For keys or a pad that is one canvas, the game's own. For fingers, the menus
// and the controls move to an overlay of the window's shape, with the game's picture beneath it.
type display struct {
	canvases  canvases
	picture   ui          // on the game's canvas
	ui        ui          // where menus go
	overlay   *gfx.Canvas // nil unless the player is using fingers
	handheld  handheld    // zero without an overlay
	beneath   *image.RGBA // the picture of the latest frame that had an overlay
	arranged  circumstances
	backLabel string
}

// circumstances is all that the layout of a screen depends on.
type circumstances struct {
	window, picture image.Point
	using           deviceInUse
}

// use makes canvas the one that the game's picture is drawn on.
func (s *Shell) use(canvas *gfx.Canvas) { s.picture = newUI(canvas, s.art.marks, &s.language) }

func (s *Shell) circumstances() circumstances {
	now := circumstances{picture: s.picture.canvas.Size(), using: s.nav.using}
	if s.stereoShown().Mode == gfx.SideBySide {
		now.picture.X *= 2
	}
	if now.using == usingTouch && s.in != nil && !s.trial { // a trial is shown in another app's frame
		now.window = s.in.WindowSize
	}
	return now
}

// keepArranged follows the window and the device in use, but lets the first tap on a menu end before that moves.
func (s *Shell) keepArranged() {
	firstTap := s.overlay == nil && s.nav.finger.down && !s.showingPlay()
	if !firstTap && s.circumstances() != s.arranged {
		s.arrange()
	}
}

// arrange lays out the screen afresh.
func (s *Shell) arrange() {
	now, old := s.circumstances(), s.overlay
	s.arranged, s.ui, s.overlay, s.handheld = now, s.picture, nil, handheld{}
	s.controls.touch.grips = s.controls.touch.grips[:0]
	if now.window == (image.Point{}) {
		s.controls.touch.latched = 0
		s.screen.layOut()
		return
	}
	h := handheldForMenus(now.window, now.picture)
	if s.takesControls() {
		s.controls.scheme.language = s.language
		h = handheldForPlay(now.window, now.picture, s.controls.scheme)
	}
	if s.handheld, s.overlay = h, old; old == nil || old.Size() != h.size {
		s.overlay = gfx.NewCanvas(h.size)
	}
	s.ui = s.onOverlay(h.free)
	for _, s.backLabel = range [...]string{"◀ " + s.ui.say("Back"), s.ui.say("Back"), "◀"} {
		if s.ui.widthOf(s.backLabel) <= h.back.Dx()-6 {
			break
		}
	}
	s.screen.layOut()
}

func (s *Shell) onOverlay(box image.Rectangle) ui {
	return ui{canvas: s.overlay, marks: s.art.marks, language: &s.language, origin: box.Min, size: box.Size(), scale: 1, order: orderMenus, finger: s.handheld.finger}
}

// whole returns a ui that covers the frame.
func (s *Shell) whole() ui {
	if s.overlay == nil {
		return s.picture
	}
	return s.onOverlay(s.overlay.Bounds())
}

// underPicture reports whether the menus have a space of their own.
func (s *Shell) underPicture() bool { return !s.handheld.bar.Empty() }

// dim darkens the picture behind a menu.
func (s *Shell) dim(fade uint8) {
	if s.underPicture() {
		fade /= 2
	}
	s.picture.at(0).pen().Ramp(gfx.Ramp{Fade: fade, To: colourInk})
}

// Frame implements device.App.
func (s *Shell) Frame(int) *image.RGBA {
	if s.overlay != nil {
		s.drawSurround()
	}
	s.screen.draw()
	if s.hasBackButton() {
		s.whole().button(s.handheld.back, s.backLabel, false)
	}
	drawFade(s.whole().canvas, s.fade)
	s.tools.fault.draw(s.picture, false)
	s.notice.draw(s.whole(), true)
	if !s.showingPlay() {
		s.saveFault.draw(s.whole(), true)
	}
	stereo := s.stereoShown()
	if stereo.Mode == gfx.Interlaced {
		stereo.Mode = gfx.SideBySide // the window interlaces, once it has scaled
	}
	picture := s.picture.canvas.Frame(stereo)
	if s.beneath = nil; s.overlay == nil {
		return picture
	}
	s.beneath = picture
	return s.overlay.Frame(gfx.Stereo{})
}

// Beneath implements device.Layered.
func (s *Shell) Beneath() (*image.RGBA, image.Rectangle) { return s.beneath, s.handheld.picture }

// stereoShown is flat for the flicker warning, which must be easy to read whatever mode the player is passing through.
func (s *Shell) stereoShown() gfx.Stereo {
	if _, warning := s.screen.(flickerWarning); warning {
		return gfx.Stereo{}
	}
	return s.stereo
}

// drawSurround starts the overlay with all that lies around the picture.
func (s *Shell) drawSurround() {
	u, h := s.whole(), &s.handheld
	s.overlay.Clear(gfx.RGBA(0))
	hole := h.picture
	u.fill(rect(0, 0, h.size.X, hole.Min.Y), colourInk)
	u.fill(image.Rect(0, hole.Max.Y, h.size.X, h.size.Y), colourInk)
	u.fill(rect(0, hole.Min.Y, hole.Min.X, hole.Dy()), colourInk)
	u.fill(image.Rect(hole.Max.X, hole.Min.Y, h.size.X, hole.Max.Y), colourInk)
	u.border(hole.Inset(-1), colourBar)
	if _, atTitle := s.screen.(*titleScreen); s.underPicture() && !atTitle {
		u.text(s.barTitle, h.size.X/2, (h.bar.Dy()-gfx.CapHeight)/2, colourDim, gfx.Centre)
	}
}

func drawFade(canvas *gfx.Canvas, fade int) {
	if fade > 0 {
		canvas.Pen(orderFade, 0).Ramp(gfx.Ramp{Fade: uint8(255 * fade / fadeTicks)})
	}
}

// hasBackButton reports whether fingers are given a button that does what Escape does.
func (s *Shell) hasBackButton() bool {
	screen, ok := s.screen.(interface{ goesBack() bool })
	return ok && s.overlay != nil && screen.goesBack()
}

// showingPlay reports whether the screen is a level, which no message about the save may cover.
func (s *Shell) showingPlay() bool {
	switch s.screen.(type) {
	case *playScreen, *card, *viewer, *WorldView:
		return true
	}
	return false
}

// onPicture turns a pixel of the frame into one of the game's canvas. Side by side, either eye's may be pointed at.
func (s *Shell) onPicture(at image.Point) image.Point {
	if box, size := s.handheld.picture, s.arranged.picture; !box.Empty() {
		at = at.Sub(box.Min).Mul(2).Add(image.Pt(1, 1)) // the middle of the pixel, in halves
		at = image.Pt(at.X*size.X/(2*box.Dx()), at.Y*size.Y/(2*box.Dy()))
	}
	if width := s.picture.canvas.Size().X; s.stereoShown().Mode == gfx.SideBySide && at.X >= width {
		at.X -= width
	}
	return at
}

// logical turns a pixel of the frame into the measure of menus.
func (s *Shell) logical(at image.Point) image.Point {
	if s.overlay != nil {
		return at.Sub(s.ui.origin)
	}
	return s.onPicture(at).Div(s.ui.scale)
}
