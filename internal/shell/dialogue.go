package shell

import "github.com/tickcade/tickcade/gfx"

const (
	headingRoom = 24
	hintRoom    = 14 // under a menu, for the chosen item's hint
)

// dialogue is a screen that is a heading and a menu, over something dimmed.
type dialogue struct {
	shell       *Shell
	name, words string
	behind      func()
	menu        menu
	lines       []string // of the words, on a panel between the heading and the menu
}

func (s *Shell) newDialogue(name, words string, behind, back func(), items ...item) *dialogue {
	return &dialogue{shell: s, name: name, words: words, behind: behind, menu: menu{items: items, back: back}}
}

func (d *dialogue) layOut() { d.layOutAbove(d.shell.ui, hintRoom) }

// layOutAbove centres the whole of it in u, but for some room at the foot.
func (d *dialogue) layOutAbove(u ui, foot int) {
	s := d.shell
	d.lines = u.wrapped(d.words, wideMenu-16, 8)
	corner := 0 // the heading fits beside the Back button, but a menu may not
	if s.hasBackButton() && !s.underPicture() {
		corner = max(s.handheld.barHeight()-d.above(), 0)
	}
	d.menu.layOut(u, u.size.Y-corner-d.above()-foot-2)
	d.menu.moveTo(max((u.size.Y-d.menu.box.Dy()+d.above()-foot+4)/2, corner+d.above()))
}

// above returns the height of what is over the menu.
func (d *dialogue) above() int {
	return headingRoom + len(d.lines)*d.shell.ui.lineHeight(d.lines...) + min(len(d.lines), 1)*16
}

func (d *dialogue) open() { d.shell.show(d, d.name) }

func (d *dialogue) goesBack() bool { return true }

func (d *dialogue) tick() { d.menu.tick(d.shell) }

func (d *dialogue) draw() {
	s := d.shell
	d.behind()
	u, top := s.ui, d.menu.box.Min.Y-d.above()
	s.dim(130)
	overMenu := u
	overMenu.origin.X += (d.menu.box.Min.X + d.menu.box.Max.X - u.size.X) / 2
	overMenu.heading(u.say(d.name), top+2, 2)
	if len(d.lines) > 0 {
		box := u.centred(top+headingRoom, wideMenu, len(d.lines)*u.lineHeight(d.lines...)+10)
		u.panel(box)
		u.fill(box.Inset(2), colourInk)
		for i, line := range d.lines {
			u.text(line, u.size.X/2, box.Min.Y+7+i*u.lineHeight(d.lines...), colourText, gfx.Centre)
		}
	}
	d.menu.draw(s)
}
