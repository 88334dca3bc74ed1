package shell

import (
	"image"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/play"
	"github.com/tickcade/tickcade/sim"
)

const (
	gridPage    = 8
	gridGap     = 5
	stripHeight = 14 // of the marks under a picture
	detailRoom  = 44
)

// levelCard is what the level select knows of a level once it has loaded it.
type levelCard struct {
	title   string
	picture *content.Picture // nil if the level does not load
	size    image.Point      // that the picture was made for
	marks   []sim.Mark
}

// slot is a level's place in the grid.
type slot struct {
	name, number, best     string
	won, locked, watchable bool
	card                   *levelCard // nil until it is loaded
	marks                  []mark
}

type levelSelect struct {
	shell  *Shell
	slots  []slot
	chosen int

	columns      int
	grid, detail image.Rectangle
	// The buttons. Those that the device in use has no need of are empty.
	back, watch, play image.Rectangle
	turn              [2]image.Rectangle // to the page before, and the one after
}

// showLevels opens the level select at a level, or for "" at the first that is yet to be won.
func (s *Shell) showLevels(at string) {
	s.abandonRun()
	s.session.Refresh()
	chosen := slices.IndexFunc(s.session.Standings(), func(st play.Standing) bool { return st.Level == at || at == "" && !st.Won })
	s.music("title")
	s.show(&levelSelect{shell: s, chosen: max(chosen, 0)}, "Choose a level")
}

func (l *levelSelect) goesBack() bool { return true }

func (l *levelSelect) readRecords() {
	l.slots = l.slots[:0]
	for i, st := range l.shell.session.Standings() {
		l.slots = append(l.slots, slot{name: st.Level, number: strconv.Itoa(i + 1), best: l.shell.bestText(st.Best), won: st.Won, locked: !st.Open, watchable: st.Watchable})
	}
}

func (l *levelSelect) layOut() {
	s := l.shell
	l.readRecords()
	u, top, foot := s.ui, 26, 18
	if f := u.finger; f > 0 {
		top, foot = max(top, s.handheld.barHeight()), f+12
		row := u.centred(u.size.Y-f-6, min(u.size.X-24, 367), f)
		l.back, l.turn = image.Rectangle{}, [2]image.Rectangle{}
		if len(l.slots) > gridPage {
			l.turn = [2]image.Rectangle{rect(row.Min.X, row.Min.Y, f, f), rect(row.Max.X-f, row.Min.Y, f, f)}
			row.Min.X, row.Max.X = row.Min.X+f+4, row.Max.X-f-4
		}
		l.watch, l.play = rect(row.Min.X, row.Min.Y, row.Dx()/2-2, f), row
	} else {
		l.back, l.watch, l.play = rect(0, u.size.Y-17, 70, 18), rect(u.size.X-120, u.size.Y-17, 120, 18), image.Rectangle{}
		l.turn = [2]image.Rectangle{rect(u.size.X/2-112, 0, 24, top), rect(u.size.X/2+88, 0, 24, top)}
	}
	l.detail = u.centred(u.size.Y-foot-detailRoom, min(u.size.X-24, 367), detailRoom)
	l.grid, l.columns = image.Rect(12, top, u.size.X-12, l.detail.Min.Y), 4
	if l.grid.Dy() > l.grid.Dx()*7/8 {
		l.columns = 2
	}
}

func (s *Shell) bestText(record string) string {
	if record == "" {
		return ""
	}
	return s.language.Format("Best {1}", record)
}

// playButton shares its row with the button to watch, if the chosen level has a run to show.
func (l *levelSelect) playButton() image.Rectangle {
	box := l.play
	if l.slots[l.chosen].watchable {
		box.Min.X = l.watch.Max.X + 4
	}
	return box
}

func (l *levelSelect) page() (first int, slots []slot) {
	first = l.chosen / gridPage * gridPage
	return first, l.slots[first:min(first+gridPage, len(l.slots))]
}

// cell returns where the page's ith level is.
func (l *levelSelect) cell(i int) image.Rectangle {
	width := min((l.grid.Dx()+gridGap)/l.columns-gridGap, 352/l.columns)
	height := max(min(l.grid.Dy()/(gridPage/l.columns)-gridGap, width*9/16+stripHeight), stripHeight+4)
	_, slots := l.page()
	columns, rows := min(len(slots), l.columns), (len(slots)+l.columns-1)/l.columns
	left, top := (l.shell.ui.size.X-columns*(width+gridGap)+gridGap)/2, (l.grid.Min.Y+l.grid.Max.Y-rows*(height+gridGap))/2
	return rect(left+i%l.columns*(width+gridGap), top+i/l.columns*(height+gridGap), width, height)
}

// loadOne fills in the page, but loads only one level a tick so that the screen opens at once.
func (l *levelSelect) loadOne() {
	s := l.shell
	_, slots := l.page()
	for i := range slots {
		if slot := &slots[i]; slot.card == nil {
			card, size := s.art.levels[slot.name], l.cell(i).Size().Sub(image.Pt(2, stripHeight+1))
			cached := card != nil && card.size == size
			if !cached {
				card = s.loadCard(slot.name, size)
			}
			slot.card, s.art.levels[slot.name] = card, card
			if slot.marks = s.marksToDraw(s.session.Earned(slot.name, card.marks)); !cached {
				return
			}
		}
	}
}

func (s *Shell) loadCard(name string, size image.Point) *levelCard {
	sc, err := s.loadScene(name)
	if err != nil {
		return &levelCard{title: s.language.Phrase(content.SpelledOut(name)), size: size} // choosing it says what is wrong
	}
	w := sc.stage.NewWorld(1, nil)
	s.drawScenery(sc, w)
	frame := sc.renderer.Canvas.Frame(gfx.Stereo{})
	whole := frame.Rect.Size()
	crop := image.Pt(min(whole.X, whole.Y*size.X/size.Y), min(whole.Y, whole.X*size.Y/size.X))
	middle := frame.SubImage(image.Rectangle{Max: crop}.Add(whole.Sub(crop).Div(2)))
	return &levelCard{title: s.ui.shortened(s.language.Phrase(sc.title()), 140), picture: content.NewPicture(middle).Resampled(size), size: size, marks: play.MarksOf(w)}
}

func (l *levelSelect) tick() {
	s := l.shell
	nav, was := &s.nav, l.chosen
	if to := l.chosen + nav.across + nav.down*l.columns; to >= 0 && to/l.columns <= (len(l.slots)-1)/l.columns {
		l.chosen = min(to, len(l.slots)-1)
	}
	first, slots := l.page()
	clicked := func(button image.Rectangle) bool { return nav.clicked && nav.pointer.In(button) }
	start, tapping := nav.confirm || clicked(l.playButton()), nav.using == usingTouch
	for i := range slots {
		// A finger cannot hover, so its first tap shows the level's details.
		if (nav.clicked || nav.pointed && !tapping) && nav.pointer.In(l.cell(i)) {
			l.chosen, start = first+i, nav.clicked && (!tapping || was == first+i)
		}
	}
	for i, to := range [...]int{first - gridPage, first + gridPage} {
		if clicked(l.turn[i]) && to >= 0 && to < len(l.slots) {
			l.chosen = to
		}
	}
	l.loadOne()
	switch slot := &l.slots[l.chosen]; {
	case nav.back || clicked(l.back):
		s.mixer.Play("menu-back")
		s.fadeTo(s.showTitle)
	case slot.watchable && (s.in.Pressed(device.KeyTab) || s.in.Pad.Buttons[device.PadY].Pressed() || clicked(l.watch)):
		s.mixer.Play("menu-select")
		s.fadeTo(func() { s.watchBest(slot.name, func() { s.showLevels(slot.name) }) })
	case start && slot.locked:
		s.mixer.Play("menu-back")
	case start:
		s.mixer.Play("menu-select")
		s.fadeTo(func() { s.offerLevel(slot.name, func() { s.showLevels(slot.name) }) })
	case l.chosen != was:
		s.mixer.Play("menu-move")
	}
}

func (l *levelSelect) draw() {
	s := l.shell
	s.drawBackdrop()
	u := s.ui
	if s.dim(60); s.underPicture() {
		s.drawLogo(s.picture.size.Y / 3)
	}
	u.heading(u.say("Choose a level"), l.grid.Min.Y/2-8, 2)
	first, slots := l.page()
	for i := range slots {
		l.drawSlot(&slots[i], l.cell(i), first+i == l.chosen)
	}
	for i, more := range [...]bool{first > 0, first+gridPage < len(l.slots)} {
		if arrow := [...]string{"◀", "▶"}[i]; more && u.finger > 0 {
			u.button(l.turn[i], arrow, false)
		} else if more {
			u.caption(arrow, l.turn[i].Min.X+12, 10, colourGold)
		}
	}
	l.drawDetail(&l.slots[l.chosen], l.detail)
	l.drawButtons(&l.slots[l.chosen])
}

func (l *levelSelect) drawButtons(slot *slot) {
	s := l.shell
	u := s.ui
	if u.finger > 0 {
		if slot.watchable {
			u.button(l.watch, u.say("Watch best run"), false)
		}
		if !slot.locked {
			u.button(l.playButton(), u.say("Play"), true)
		}
		return
	}
	y := u.size.Y - 12
	back, watch := u.say(s.nav.label("Esc: back", "B: back", "")), u.say(s.nav.label("Tab: watch best run", "Y: watch best run", ""))
	u.caption(back, l.detail.Min.X+max(24, u.widthOf(back)/2), y, colourText)
	if slot.watchable {
		u.caption(watch, l.detail.Max.X-max(48, u.widthOf(watch)/2), y, colourText)
	}
}

func (l *levelSelect) drawSlot(slot *slot, box image.Rectangle, chosen bool) {
	s := l.shell
	u, edge := s.ui.at(depthPanel), colourEdge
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
		u.pen().Clip(u.pixels(window)).Picture(slot.card.picture, u.pixels(window).Min, gfx.Style{Scale: u.scale})
	}
	u.border(box, edge)
	middle, y := box.Min.X+box.Dx()/2, box.Max.Y-stripHeight/2-1
	switch {
	case slot.locked:
		u.fill(window, gfx.RGBA(0x140e26c8))
		u.icon("lock", s.age, middle, window.Min.Y+window.Dy()/2)
	case len(slot.marks) == 0 && slot.won && slot.best == "":
		u.text(u.say("Won"), middle, y-3, colourText, gfx.Centre)
	case len(slot.marks) == 0:
		u.text(slot.best, middle, y-3, colourText, gfx.Centre)
	}
	pitch := min(14, (box.Dx()-4)/max(len(slot.marks), 1))
	for i, m := range slot.marks {
		u.mark(m, s.age, middle+(2*i+1-len(slot.marks))*pitch/2, y)
	}
	u.caption(slot.number, box.Min.X+4+u.widthOf(slot.number)/2, box.Min.Y+4, colourText)
}

func (l *levelSelect) drawDetail(slot *slot, box image.Rectangle) {
	s := l.shell
	u := s.ui
	u.panel(box)
	if slot.card == nil {
		return
	}
	x, y := box.Min.X+8, box.Min.Y+6
	u.text(slot.card.title, x, y, colourGold, gfx.Left)
	u.text(slot.best, box.Max.X-8, y, colourText, gfx.Right)
	switch {
	case slot.locked:
		u.text(u.say("Win the level before this one to open it."), x, y+17, colourDim, gfx.Left)
	case len(slot.marks) > 0:
		drawMarkList(u, slot.marks, rect(x, y+12, box.Dx()-16, 24), s.age)
	case slot.won && slot.best == "":
		u.text(u.say("Won."), x, y+17, colourDim, gfx.Left)
	case slot.won:
		u.text(u.say("Won. Can you do better?"), x, y+17, colourDim, gfx.Left)
	case s.session.ShowsRecord():
		u.text(u.say("Win this level to set a record."), x, y+17, colourDim, gfx.Left)
	}
}
