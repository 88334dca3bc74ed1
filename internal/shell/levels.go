package shell

import (
	"fmt"
	"image"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/saves"
)

const (
	gridColumns = 4
	gridPage    = 2 * gridColumns
	gridTop     = 26
	gridGap     = 5
	stripHeight = 14 // of the marks under a picture
	detailRoom  = 62 // for the panel and the buttons under the grid
)

// levelCard is what the level select knows of a level once it has loaded it.
type levelCard struct {
	title   string
	picture *content.Picture // nil if the level does not load
	marks   []mark
}

// slot is a level's place in the grid.
type slot struct {
	name, number, best string
	locked, watchable  bool
	card               *levelCard // nil until it is loaded
	marks              []mark
}

type levelSelect struct {
	*Shell
	slots  []slot
	chosen int
}

// showLevels opens the level select at a level, or for "" at the first that is yet to be won.
func (s *Shell) showLevels(at string) {
	s.abandonRun()
	l, open := &levelSelect{Shell: s, chosen: slices.Index(s.game.Levels(), at)}, true
	for i, name := range s.game.Levels() {
		record, won := s.records.Levels[name]
		l.slots = append(l.slots, slot{
			name: name, number: strconv.Itoa(i + 1), best: bestText(record.Best),
			locked: !open && !won && s.config.Watch == nil, watchable: record.Best.Replay != "",
		})
		if open = won; !won && l.chosen < 0 {
			l.chosen = i
		}
	}
	l.chosen = max(l.chosen, 0)
	s.music("title")
	s.show(l, "Choose a level")
}

func bestText(best saves.Best) string {
	switch {
	case best.Ticks > 0:
		return "Best " + clock(best.Ticks)
	case best != saves.Best{}:
		return fmt.Sprint("Best ", best.Score)
	}
	return ""
}

func (l *levelSelect) page() (first int, slots []slot) {
	first = l.chosen / gridPage * gridPage
	return first, l.slots[first:min(first+gridPage, len(l.slots))]
}

// cell returns where the page's ith level is.
func (l *levelSelect) cell(i int) image.Rectangle {
	size := l.ui.size
	width := min((size.X-24-(gridColumns-1)*gridGap)/gridColumns, 88)
	height := min((size.Y-gridTop-detailRoom)/2-gridGap, width*9/16+stripHeight)
	_, slots := l.page()
	columns, rows := min(len(slots), gridColumns), (len(slots)+gridColumns-1)/gridColumns
	left, top := (size.X-columns*(width+gridGap)+gridGap)/2, (gridTop+size.Y-detailRoom-rows*(height+gridGap))/2
	return rect(left+i%gridColumns*(width+gridGap), top+i/gridColumns*(height+gridGap), width, height)
}

func (l *levelSelect) detail() image.Rectangle {
	return l.ui.centred(l.ui.size.Y-detailRoom, min(l.ui.size.X-24, 367), 44)
}

// The buttons at the foot and, for a game of several pages, by the heading.
func (l *levelSelect) backButton() image.Rectangle { return rect(0, l.ui.size.Y-17, 70, 18) }
func (l *levelSelect) watchButton() image.Rectangle {
	return rect(l.ui.size.X-120, l.ui.size.Y-17, 120, 18)
}
func (l *levelSelect) pageButton(way int) image.Rectangle {
	return rect(l.ui.size.X/2+way*100-12, 0, 24, gridTop)
}

// loadOne loads a level of the page, one a tick so that the screen opens at once.
func (l *levelSelect) loadOne() {
	_, slots := l.page()
	for i := range slots {
		if slot := &slots[i]; slot.card == nil {
			cached := l.art.levels[slot.name] != nil
			if !cached {
				l.art.levels[slot.name] = l.loadCard(slot.name, l.cell(i).Size().Sub(image.Pt(2, stripHeight+1)))
			}
			slot.card = l.art.levels[slot.name]
			if slot.marks = l.kept(slot.name, slot.card.marks); !cached {
				return
			}
		}
	}
}

func (s *Shell) loadCard(name string, size image.Point) *levelCard {
	sc, err := s.loadScene(name)
	if err != nil {
		return &levelCard{title: spelledOut(name)} // choosing it says what is wrong
	}
	w := sc.stage.NewWorld(1, nil)
	s.drawScenery(sc, w)
	frame := sc.renderer.Canvas.Frame(gfx.Stereo{})
	whole := frame.Rect.Size()
	crop := image.Pt(min(whole.X, whole.Y*size.X/size.Y), min(whole.Y, whole.X*size.Y/size.X))
	middle := frame.SubImage(image.Rectangle{Max: crop}.Add(whole.Sub(crop).Div(2)))
	return &levelCard{title: shortened(sc.title(), 140), picture: content.NewPicture(middle).Resampled(size), marks: marksOf(w)}
}

func (l *levelSelect) tick() {
	nav, was := &l.nav, l.chosen
	if to := l.chosen + nav.across + nav.down*gridColumns; to >= 0 && to/gridColumns <= (len(l.slots)-1)/gridColumns {
		l.chosen = min(to, len(l.slots)-1)
	}
	first, slots := l.page()
	start := nav.confirm
	for i := range slots {
		if nav.pointed && nav.pointer.In(l.cell(i)) {
			l.chosen, start = first+i, nav.clicked && (!nav.tapped || was == first+i)
		}
	}
	clicked := func(button image.Rectangle) bool { return nav.clicked && nav.pointer.In(button) }
	for _, way := range [...]int{-1, 1} {
		if to := first + way*gridPage; clicked(l.pageButton(way)) && to >= 0 && to < len(l.slots) {
			l.chosen = to
		}
	}
	l.loadOne()
	switch slot := &l.slots[l.chosen]; {
	case nav.back || clicked(l.backButton()):
		l.mixer.Play("menu-back")
		l.fadeTo(l.showTitle)
	case slot.watchable && (l.in.Pressed(device.KeyTab) || l.in.Pad.Buttons[device.PadY].Pressed() || clicked(l.watchButton())):
		l.mixer.Play("menu-select")
		l.fadeTo(func() { l.watchBest(slot.name, func() { l.showLevels(slot.name) }) })
	case start && slot.locked:
		l.mixer.Play("menu-back")
	case start:
		l.mixer.Play("menu-select")
		l.fadeTo(func() { l.enterLevel(slot.name, nil) })
	case l.chosen != was:
		l.mixer.Play("menu-move")
	}
}

func (l *levelSelect) draw() {
	l.drawBackdrop()
	u := l.ui
	u.dim(60)
	u.heading("Choose a level", 5, 2)
	first, slots := l.page()
	for i := range slots {
		l.drawSlot(&slots[i], l.cell(i), first+i == l.chosen)
	}
	if first > 0 {
		u.caption("◀", l.pageButton(-1).Min.X+12, 10, colourGold)
	}
	if first+gridPage < len(l.slots) {
		u.caption("▶", l.pageButton(1).Min.X+12, 10, colourGold)
	}
	slot, box := &l.slots[l.chosen], l.detail()
	l.drawDetail(slot, box)
	y := u.size.Y - 12
	u.caption(l.nav.label("Esc: back", "B: back"), box.Min.X+24, y, colourText)
	if slot.watchable {
		u.caption(l.nav.label("Tab: watch best run", "Y: watch best run"), box.Max.X-48, y, colourText)
	}
}

func (l *levelSelect) drawSlot(slot *slot, box image.Rectangle, chosen bool) {
	u, edge := l.ui.at(depthPanel), colourEdge
	if chosen {
		u, edge, box = u.at(depthChosen), colourGold, box.Sub(image.Pt(0, 1))
		u.border(box.Inset(-2), colourInk)
		u.border(box.Inset(-1), colourAmber)
	} else {
		u.border(box.Inset(-1), colourInk)
	}
	u.rounded(box, colourPanel)
	window := image.Rect(box.Min.X+1, box.Min.Y+1, box.Max.X-1, box.Max.Y-stripHeight)
	if slot.card != nil && slot.card.picture != nil {
		u.pen().Clip(u.pixels(window)).Picture(slot.card.picture, window.Min.Mul(u.scale), gfx.Style{Scale: u.scale})
	}
	u.border(box, edge)
	middle, y := box.Min.X+box.Dx()/2, box.Max.Y-stripHeight/2-1
	switch {
	case slot.locked:
		u.fill(window, gfx.RGBA(0x140e26c8))
		u.icon("lock", l.age, middle, window.Min.Y+window.Dy()/2)
	case len(slot.marks) == 0:
		u.text(slot.best, middle, y-3, colourText, gfx.Centre)
	}
	pitch := min(14, (box.Dx()-4)/max(len(slot.marks), 1))
	for i, m := range slot.marks {
		u.mark(m, l.age, middle+(2*i+1-len(slot.marks))*pitch/2, y)
	}
	u.caption(slot.number, box.Min.X+4+widthOf(slot.number)/2, box.Min.Y+4, colourText)
}

func (l *levelSelect) drawDetail(slot *slot, box image.Rectangle) {
	u := l.ui
	u.panel(box)
	if slot.card == nil {
		return
	}
	x, y := box.Min.X+8, box.Min.Y+6
	u.text(slot.card.title, x, y, colourGold, gfx.Left)
	u.text(slot.best, box.Max.X-8, y, colourText, gfx.Right)
	switch {
	case slot.locked:
		u.text("Win the level before this one to open it.", x, y+17, colourDim, gfx.Left)
	case len(slot.marks) > 0:
		drawMarkList(u, slot.marks, rect(x, y+12, box.Dx()-16, 24), l.age)
	case slot.best != "":
		u.text("Won. Can you do better?", x, y+17, colourDim, gfx.Left)
	default:
		u.text("Win this level to set a record.", x, y+17, colourDim, gfx.Left)
	}
}

// drawMarkList draws the first four marks with their labels, in two columns.
func drawMarkList(u ui, marks []mark, box image.Rectangle, ticks int) {
	for i, m := range marks[:min(len(marks), 4)] {
		x, y, colour := box.Min.X+i%2*box.Dx()/2, box.Min.Y+i/2*12, colourDim
		if m.Earned {
			colour = colourText
		}
		u.mark(m, ticks, x+5, y+3)
		u.text(m.Label, x+14, y, colour, gfx.Left)
	}
}
