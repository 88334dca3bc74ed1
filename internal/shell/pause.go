package shell

import "image"

// pauseScreen is a dialogue that the pause key also closes. In a level of several rooms it has a map.
type pauseScreen struct {
	*dialogue
	play    *playScreen
	help    []string
	roomMap *roomMap // nil in a level of one room
}

// pause opens the pause menu, at the way to start again if that is what the player asked for.
func (p *playScreen) pause(atRestart bool) {
	s := p.shell
	s.lostFocus = false
	s.session.Flush()
	s.mixer.Pause(true)
	s.mixer.Play("pause")
	screen := &pauseScreen{play: p}
	items := []item{{label: "Resume", choose: p.resume}}
	if w := p.try.World(); len(w.Stage.Rooms) > 1 {
		screen.roomMap = newRoomMap(w)
		if p.try.HasCheckpoint() && p.try.Result == nil {
			items = append(items, item{label: "Last checkpoint", choose: s.fading(p.retry)})
		}
	}
	restart := item{label: "Restart", choose: func() { p.restart(screen.open) }}
	if s.style.Campaign {
		restart.label = "New game"
	}
	items = append(append(items, restart), s.ownItems(p.try.World(), p.drawWorld, screen.open)...)
	items = append(items, item{label: "Options", choose: func() {
		s.mixer.Pause(false) // so that its volume can be judged
		s.showOptions(p.drawWorld, func() { s.mixer.Pause(true); screen.open() })
	}})
	if items = append(items, s.waysOut(p.scene.name())...); !s.config.Embedded {
		items = append(items, s.quitItem())
	}
	screen.dialogue = s.newDialogue("Paused", "", p.drawWorld, p.resume, items...)
	if atRestart {
		screen.menu.chosen = 1
	}
	screen.open()
}

func (s *Shell) quitItem() item { return item{label: "Quit", choose: func() { s.quit = true }} }

// waysOut returns the items that leave a level for the screens above it.
func (s *Shell) waysOut(level string) []item {
	title := item{label: "Title screen", choose: s.fading(s.showTitle)}
	switch {
	case s.game.Bare || s.trial:
		return nil
	case !s.session.ChoosesLevels():
		return []item{title}
	}
	return []item{{label: "Choose a level", choose: s.fading(func() { s.showLevels(level) })}, title}
}

func (ps *pauseScreen) open() { ps.shell.show(ps, ps.name) }

func (ps *pauseScreen) layOut() {
	s := ps.shell
	ps.help = s.hints(s.controls.scheme)
	foot := s.ui.hintsHeight(ps.help) + 6
	switch ps.layOutAbove(s.ui, foot); {
	case ps.roomMap == nil:
	case s.underPicture():
		ps.roomMap.layOut(s.ui, image.Rectangle{Max: s.picture.size}.Inset(mapMargin))
	default: // the menu moves to the right, and the map has the rest
		column, top := s.ui, statusRoom
		if column.size.X = s.ui.size.X / 2; s.hasBackButton() {
			top = s.handheld.barHeight()
		}
		ps.layOutAbove(column, foot)
		ps.menu.box = ps.menu.box.Add(image.Pt(s.ui.size.X-mapMargin-ps.menu.box.Max.X, 0))
		ps.roomMap.layOut(s.ui, image.Rect(mapMargin, top, ps.menu.box.Min.X-mapMargin, s.ui.size.Y-foot))
	}
}

func (ps *pauseScreen) draw() {
	s := ps.shell
	ps.dialogue.draw()
	drawHints(s.ui, ps.help)
	if ps.roomMap != nil && s.underPicture() {
		ps.roomMap.draw(s.picture, s.age)
	} else if ps.roomMap != nil {
		ps.roomMap.draw(s.ui, s.age)
	}
}

func (ps *pauseScreen) tick() {
	if s := ps.shell; s.controls.askedInMenu(actionPause, s.in) {
		ps.play.resume()
		return
	}
	ps.dialogue.tick()
}
