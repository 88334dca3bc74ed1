package shell

// pauseScreen is a dialogue that the pause key also closes.
type pauseScreen struct {
	*dialogue
	resume func()
	help   []string
}

// pause opens the pause menu, at Restart if that is what the player asked for.
func (p *play) pause(atRestart bool) {
	p.lostFocus = false
	p.keepScore()
	p.mixer.Pause(true)
	p.mixer.Play("pause")
	screen := &pauseScreen{resume: p.resume}
	restart := item{label: "Restart", choose: p.restart}
	if p.style.Campaign {
		restart.label = "New game"
	}
	items := []item{{label: "Resume", choose: p.resume}, restart, {label: "Options", choose: func() {
		p.mixer.Pause(false) // so that its volume can be judged
		p.showOptions(p.drawWorld, func() { p.mixer.Pause(true); screen.open() })
	}}}
	items = append(items, p.waysOut(p.scene.name())...)
	if !p.config.Embedded {
		items = append(items, item{label: "Quit", choose: func() { p.quit = true }})
	}
	screen.dialogue = p.newDialogue("Paused", "", p.drawWorld, p.resume, items...)
	if atRestart {
		screen.menu.chosen = 1
	}
	screen.open()
}

// waysOut returns the items that leave a level for the screens above it.
func (s *Shell) waysOut(level string) []item {
	title := item{label: "Title screen", choose: s.fading(s.showTitle)}
	switch {
	case s.game.Bare:
		return nil
	case s.style.Campaign || len(s.game.Levels()) == 1:
		return []item{title}
	}
	return []item{{label: "Choose a level", choose: s.fading(func() { s.showLevels(level) })}, title}
}

func (ps *pauseScreen) open() { ps.show(ps, ps.name) }

func (ps *pauseScreen) layOut() {
	ps.help = ps.hints(ps.controls.scheme)
	ps.layOutAbove(hintsHeight(ps.help) + 6)
}

func (ps *pauseScreen) draw() {
	ps.dialogue.draw()
	drawHints(ps.ui, ps.help)
}

func (ps *pauseScreen) tick() {
	if ps.controls.askedInMenu(actionPause, ps.in) {
		ps.resume()
		return
	}
	ps.dialogue.tick()
}
