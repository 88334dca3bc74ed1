package shell

import (
	"cmp"
	"image"
	"slices"

	"github.com/tickcade/tickcade/gfx"
)

const (
	rowHeight         = 13
	menuPadY          = 5
	meterCell         = 6
	wideMenu          = 232
	settingLabelWidth = 108
)

// item is a line of a menu.
type item struct {
	label   string
	hint    string
	keyHint string // in place of hint, while the keys are in use
	choose  func()
	// adjust changes a setting by -1 or 1. The setting shows as a value, or else as a meter.
	adjust func(step int)
	value  func() string
	meter  func() (filled, of int)
}

// menu is a list of items on a panel. One that has too little room scrolls, and for fingers first takes more columns.
type menu struct {
	items  []item
	chosen int
	back   func() // may be nil
	box    image.Rectangle
	labels []string // of the items, translated and fitted
	wide   bool     // some item has a setting, so all are set to the left

	row, columns int
	scroll       int // how far the rows have moved up
}

// layOut sizes the menu to its items, no taller than room, and puts it in the middle of the screen.
func (m *menu) layOut(u ui, room int) {
	width := 96
	m.labels = m.labels[:0]
	for _, it := range m.items {
		most := min(u.size.X, wideMenu+48) - 44
		if it.value != nil || it.meter != nil {
			most = settingLabelWidth
		}
		label := u.shortened(u.label(it.label), most)
		m.labels, width = append(m.labels, label), max(width, u.widthOf(label)+44)
		m.wide = m.wide || it.value != nil || it.meter != nil
	}
	if m.wide {
		width = wideMenu
	}
	room -= 2 * menuPadY
	m.row, m.columns = max(min(room/len(m.items), rowHeight), u.lineHeight(m.labels...)), 1
	if u.finger > 0 {
		for m.row = u.finger; m.rows()*m.row > room && m.rows() > 1 && (m.columns+1)*width <= u.size.X-8; {
			m.columns++
		}
		if m.columns == 1 {
			width = max(width, 176)
		}
	}
	height := m.rows() * m.row
	if height > room { // half a row shows that there are more
		height = max((room-m.row/2)/m.row, 1)*m.row + m.row/2
	}
	m.box = u.centred((u.size.Y-height)/2-menuPadY, m.columns*width, min(height, m.rows()*m.row)+2*menuPadY)
	m.scrollBy(0)
	if u.finger == 0 {
		m.reveal()
	}
}

// setItems replaces the items. The choice stays with its label, or else goes to the first.
func (m *menu) setItems(items []item) {
	if len(m.items) > 0 {
		m.chosen = max(slices.IndexFunc(items, func(it item) bool { return it.label == m.items[m.chosen].label }), 0)
	}
	m.items = items
}

func (m *menu) rows() int { return (len(m.items) + m.columns - 1) / m.columns }

func (m *menu) moveTo(y int) { m.box = m.box.Add(image.Pt(0, y-m.box.Min.Y)) }

// inside returns the part of the panel in which rows show.
func (m *menu) inside() image.Rectangle {
	return image.Rect(m.box.Min.X+3, m.box.Min.Y+menuPadY, m.box.Max.X-3, m.box.Max.Y-menuPadY)
}

func (m *menu) line(i int) image.Rectangle {
	in := m.inside()
	width := in.Dx() / m.columns
	return rect(in.Min.X+i%m.columns*width, in.Min.Y+i/m.columns*m.row-m.scroll, width, m.row)
}

func (m *menu) scrollBy(down int) {
	m.scroll = min(max(m.scroll+down, 0), m.rows()*m.row-m.inside().Dy())
}

// reveal scrolls to the chosen line.
func (m *menu) reveal() {
	line, in := m.line(m.chosen), m.inside()
	m.scrollBy(min(line.Min.Y-in.Min.Y, 0) + max(line.Max.Y-in.Max.Y, 0))
}

// setting returns where a line shows its setting, between two arrows.
func setting(line image.Rectangle) image.Rectangle {
	return rect(line.Max.X-104, line.Min.Y, 100, line.Dy())
}

func (m *menu) tick(s *Shell) {
	nav, was := &s.nav, m.chosen
	if m.scrollBy(-nav.dragged); nav.down != 0 {
		m.chosen = (m.chosen + nav.down + len(m.items)) % len(m.items)
		m.reveal()
	}
	clicked := false
	for i := range m.items {
		if nav.pointed && nav.pointer.In(m.line(i).Intersect(m.inside())) {
			m.chosen, clicked = i, nav.clicked
		}
	}
	it, step := m.items[m.chosen], nav.across
	switch area := setting(m.line(m.chosen)); {
	case clicked && nav.pointer.X < area.Min.X-8 && it.meter != nil: // its name is neither more nor less
	case clicked && nav.pointer.X >= area.Min.X-8 && nav.pointer.X < area.Min.X+area.Dx()/2:
		step = -1
	case clicked || nav.confirm:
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

func (m *menu) draw(s *Shell) {
	u := s.ui
	u.panel(m.box)
	rows := u
	if in, all := m.inside(), m.rows()*m.row; all > in.Dy() {
		rows.clip = in
		u.fill(rect(in.Max.X, in.Min.Y+m.scroll*in.Dy()/all, 2, in.Dy()*in.Dy()/all), colourGold)
	}
	for i := range m.items {
		m.drawItem(rows, i, s.age)
	}
	it := m.items[m.chosen]
	u.caption(u.say(cmp.Or(s.nav.label(it.keyHint, "", ""), it.hint)), u.size.X/2, m.box.Max.Y+6, colourDim)
}

func (m *menu) drawItem(u ui, i, ticks int) {
	it, line, colour := m.items[i], m.line(i), colourText
	y, face := line.Min.Y+(m.row-gfx.CapHeight)/2, line
	if u.finger > 0 {
		face = line.Inset(1)
		u.rounded(face, colourRow)
	}
	if i == m.chosen {
		u.rounded(face, colourBar)
		u, colour = u.at(depthChosen), colourGold
		u.icon("cursor", ticks, face.Min.X+7, y+3)
	}
	if m.wide {
		u.text(m.labels[i], line.Min.X+16, y, colour, gfx.Left)
	} else {
		u.text(m.labels[i], line.Min.X+line.Dx()/2, y, colour, gfx.Centre)
	}
	area := setting(line)
	middle := area.Min.X + area.Dx()/2
	if it.value != nil {
		u.text(u.say(it.value()), middle, y, colour, gfx.Centre)
	}
	if it.meter != nil {
		filled, of := it.meter()
		drawMeter(u, filled, of, middle, y)
	}
	if it.adjust != nil {
		if i != m.chosen {
			colour = colourEdge
		}
		u.text("◀", area.Min.X+3, y, colour, gfx.Left)
		u.text("▶", area.Max.X-3, y, colour, gfx.Right)
	}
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
