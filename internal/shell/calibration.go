package shell

import "github.com/tickcade/tickcade/gfx"

// calibration shows a tunnel and three signs at known depths, to set the glasses by.
type calibration struct {
	shell *Shell
	menu  menu
}

func (s *Shell) showCalibration(back func(), settings ...item) {
	s.show(&calibration{s, menu{items: append(settings, item{label: "Back", choose: back}), back: back}}, "Calibration")
}

func (c *calibration) layOut() {
	s := c.shell
	if u := s.ui; s.underPicture() {
		c.menu.layOut(u, u.size.Y-2*hintRoom)
	} else {
		c.menu.layOut(u, u.size.Y/3)
		c.menu.moveTo(u.size.Y - c.menu.box.Dy() - 17)
	}
}

func (c *calibration) goesBack() bool { return true }

func (c *calibration) tick() { c.menu.tick(c.shell) }

func (c *calibration) draw() {
	s := c.shell
	const rings = 8
	u := s.picture
	u.canvas.Clear(gfx.RGB(0x181818))
	advice := "Far should lie deepest, and none look double."
	if s.stereo.Mode == gfx.Off {
		advice = "Choose a mode first, and put on your glasses."
	}
	u.at(depthChosen).caption(u.say(advice), u.size.X/2, 5, colourText)
	foot := u.size.Y
	if !s.underPicture() {
		foot = c.menu.box.Min.Y * u.size.Y / s.ui.size.Y
	}
	mouth := u.centred(17, 232, foot-23)
	for ring := rings - 1; ring >= 0; ring-- {
		// Greys look the same through every lens.
		across, down := mouth.Dx()*ring/(2*rings+3), mouth.Dy()*ring/(2*rings+3)
		box := rect(mouth.Min.X+across, mouth.Min.Y+down, mouth.Dx()-2*across, mouth.Dy()-2*down)
		u.at(uint8(gfx.Horizon*ring/(rings-1))).border(box, gfx.RGB(0xd0d0d0-0x121212*uint32(ring)))
	}
	for i, word := range [...]string{"Near", "Middle", "Far"} {
		sign, x, y := u.at(uint8(gfx.Horizon*i/2)), u.size.X/2+[...]int{-92, 58, 0}[i], mouth.Min.Y+mouth.Dy()/2
		box := rect(x-20+2*i, y-11+2*i, 40-4*i, 22-4*i)
		sign.rounded(box, gfx.RGB(0x404040))
		sign.border(box, gfx.RGB(0xffffff))
		sign.text(u.say(word), x, y-4, gfx.RGB(0xffffff), gfx.Centre)
	}
	c.menu.draw(s)
}
