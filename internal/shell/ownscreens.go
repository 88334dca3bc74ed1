package shell

import (
	"fmt"
	"image"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/screens"
	"github.com/tickcade/tickcade/sim"
)

// ownScreen shows a screen that a game in Go has added.
type ownScreen struct {
	shell        *Shell
	label        string
	content      screens.Screen
	behind, back func()
	box          image.Rectangle
	deafTicks    int
}

func checkScreens(entries []screens.Entry) error {
	for _, entry := range entries {
		if entry.Label == "" || entry.Open == nil || !entry.InTitle && !entry.InPause && entry.When == nil {
			return fmt.Errorf("screen %q: give it a Label, an Open, and a way in: InTitle, InPause or When", entry.Label)
		}
	}
	return nil
}

// ownItems returns the game's items for the pause menu of a world, or with nil for the title's menu.
func (s *Shell) ownItems(w *sim.World, behind, back func()) (items []item) {
	for _, entry := range s.config.Screens {
		if w == nil && entry.InTitle || w != nil && entry.InPause {
			items = append(items, item{label: entry.Label, choose: func() { s.openOwn(entry, w, behind, back, 0) }})
		}
	}
	return items
}

func (s *Shell) openOwn(entry screens.Entry, w *sim.World, behind, back func(), deafTicks int) (shown bool) {
	content := entry.Open(w)
	if content != nil {
		s.show(&ownScreen{shell: s, label: entry.Label, content: content, behind: behind, back: back, deafTicks: deafTicks}, entry.Label)
	}
	return content != nil
}

// openDue opens the first of the game's screens whose When has turned true. Any other has its turn after the next tick.
func (p *playScreen) openDue() {
	s, w := p.shell, p.try.World()
	for i, entry := range s.config.Screens {
		was := p.due[i]
		if p.due[i] = entry.When != nil && entry.When(w); p.due[i] && !was && s.openOwn(entry, w, p.drawWorld, p.resume, mashTicks) {
			return
		}
	}
}

func (o *ownScreen) layOut() {
	s, top := o.shell, headingRoom+8
	if s.hasBackButton() && !s.underPicture() {
		top = max(top, s.handheld.barHeight())
	}
	o.box = image.Rect(12, top, s.ui.size.X-12, s.ui.size.Y-hintRoom-4)
}

func (o *ownScreen) goesBack() bool { return true }

func (o *ownScreen) tick() {
	s, nav := o.shell, &o.shell.nav
	in := screens.Input{Pointer: s.ui.pixel(nav.pointer.X, nav.pointer.Y)}
	listening := s.age > o.deafTicks
	if listening {
		in.Across, in.Down, in.Confirm, in.Clicked = nav.across, nav.down, nav.confirm, nav.clicked
	}
	if listening && nav.back || o.content.Update(in) {
		s.mixer.Play("menu-back")
		o.back()
	}
}

func (o *ownScreen) draw() {
	s := o.shell
	o.behind()
	s.dim(130)
	u := s.ui
	u.heading(u.say(o.label), o.box.Min.Y-headingRoom+2, 2)
	u.panel(o.box)
	u.clip = o.box.Inset(8)
	o.content.Draw(screens.Page{
		Pen: u.pen(), Area: u.pixels(u.clip), Language: s.language,
		Style: gfx.TextStyle{Colour: colourText, Shadow: colourInk, Scale: u.scale, Font: s.language.Font},
	})
	if button := s.nav.label("Esc", "B", ""); button != "" {
		s.ui.caption(button+": "+u.say("Back"), u.size.X/2, o.box.Max.Y+6, colourText)
	}
}
