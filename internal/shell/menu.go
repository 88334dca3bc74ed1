package shell

import (
	"image"

	"github.com/tickcade/tickcade/gfx"
)

const (
	rowHeight = 13
	menuPadY  = 5
	meterCell = 6
)

// item is a line of a menu.
type item struct {
	label  string
	hint   string
	choose func()
	// adjust changes a setting by -1 or 1. The setting shows as a value, or else as a meter.
	adjust func(step int)
	value  func() string
	meter  func() (filled, of int)
}

// menu is a list of items on a panel.
type menu struct {
	items  []item
	chosen int
	back   func() // may be nil
	box    image.Rectangle
	row    int
	wide   bool // some item has a setting, so all are set to the left
}

// newMenu sizes a menu to its items, no taller than room, and puts it in the middle of the screen.
func newMenu(u ui, room int, back func(), items ...item) menu {
	m := menu{items: items, back: back, row: min(rowHeight, (room-2*menuPadY)/len(items))}
	width := 96
	for _, it := range items {
		width = max(width, widthOf(it.label)+44)
		m.wide = m.wide || it.value != nil || it.meter != nil
	}
	if m.wide {
		width = 232
	}
	height := len(items)*m.row + 2*menuPadY
	m.box = u.centred((u.size.Y-height)/2, width, height)
	return m
}

func (m *menu) moveTo(y int) { m.box = m.box.Add(image.Pt(0, y-m.box.Min.Y)) }

func (m *menu) line(i int) image.Rectangle {
	return rect(m.box.Min.X+3, m.box.Min.Y+menuPadY+i*m.row, m.box.Dx()-6, m.row)
}

// setting returns where a line shows its setting, between two arrows.
func setting(line image.Rectangle) image.Rectangle {
	return rect(line.Max.X-102, line.Min.Y, 100, line.Dy())
}

func (m *menu) tick(s *Shell) {
	nav, was := &s.nav, m.chosen
	m.chosen = (m.chosen + nav.down + len(m.items)) % len(m.items)
	clicked := false
	for i := range m.items {
		if nav.pointed && nav.pointer.In(m.line(i)) {
			m.chosen, clicked = i, nav.clicked
		}
	}
	it, step := m.items[m.chosen], nav.across
	if area := setting(m.line(m.chosen)); clicked && nav.pointer.In(area) && nav.pointer.X < area.Min.X+area.Dx()/2 {
		step = -1
	} else if clicked || nav.confirm {
		step = 1
	}
	switch {
	case nav.back && m.back != nil:
		s.mixer.Play("menu-back")
		m.back()
	case (clicked || nav.confirm) && it.choose != nil:
		s.mixer.Play("menu-select")
		it.choose()
	case step != 0 && it.adjust != nil:
		it.adjust(step)
		s.mixer.Play("menu-move")
	case m.chosen != was:
		s.mixer.Play("menu-move")
	}
}

func (m *menu) draw(u ui, ticks int) {
	u.panel(m.box)
	for i, it := range m.items {
		line, pen, colour := m.line(i), u, colourText
		y := line.Min.Y + (m.row-gfx.CapHeight)/2
		if i == m.chosen {
			pen, colour = u.at(depthChosen), colourGold
			u.rounded(line, colourBar)
			pen.icon("cursor", ticks, line.Min.X+7, y+3)
		}
		if m.wide {
			pen.text(it.label, line.Min.X+16, y, colour, gfx.Left)
		} else {
			pen.text(it.label, line.Min.X+line.Dx()/2, y, colour, gfx.Centre)
		}
		area := setting(line)
		middle := area.Min.X + area.Dx()/2
		if it.value != nil {
			pen.text(it.value(), middle, y, colour, gfx.Centre)
		}
		if it.meter != nil {
			filled, of := it.meter()
			drawMeter(pen, filled, of, middle, y)
		}
		if it.adjust != nil {
			if i != m.chosen {
				colour = colourEdge
			}
			pen.text("◀", area.Min.X+3, y, colour, gfx.Left)
			pen.text("▶", area.Max.X-3, y, colour, gfx.Right)
		}
	}
	u.caption(m.items[m.chosen].hint, u.size.X/2, m.box.Max.Y+6, colourDim)
}

func drawMeter(u ui, filled, of, middle, y int) {
	for cell := range of {
		box := rect(middle-of*meterCell/2+cell*meterCell, y, meterCell-1, gfx.CapHeight)
		if cell >= filled {
			u.fill(box, colourInk)
			continue
		}
		u.fill(box, colourAmber)
		u.fill(rect(box.Min.X, y, box.Dx(), 4), colourGold)
	}
}

// dialogue is a screen that is a heading and a menu, over something dimmed.
type dialogue struct {
	*Shell
	name   string
	behind func()
	menu   menu
	lines  []string // between the heading and the menu
}

const headingRoom = 24

// newDialogue centres the whole of it on the screen.
func (s *Shell) newDialogue(name, words string, behind, back func(), items ...item) *dialogue {
	const hintRoom = 14
	d := &dialogue{Shell: s, name: name, behind: behind, lines: wrapped(words, 236, 8)}
	d.menu = newMenu(s.ui, s.ui.size.Y-d.above()-hintRoom-2, back, items...)
	d.menu.moveTo((s.ui.size.Y - d.menu.box.Dy() + d.above() - hintRoom + 4) / 2)
	return d
}

// above returns the height of what is over the menu.
func (d *dialogue) above() int {
	return headingRoom + len(d.lines)*gfx.LineHeight + min(len(d.lines), 1)*4
}

func (d *dialogue) open() { d.show(d, d.name) }

func (d *dialogue) tick() { d.menu.tick(d.Shell) }

func (d *dialogue) draw() {
	d.behind()
	u, top := d.ui, d.menu.box.Min.Y-d.above()
	u.dim(130)
	u.heading(d.name, top+2, 2)
	for i, line := range d.lines {
		u.caption(line, u.size.X/2, top+headingRoom+i*gfx.LineHeight, colourText)
	}
	d.menu.draw(u, d.age)
}
