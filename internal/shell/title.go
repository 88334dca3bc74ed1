package shell

import (
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// idleTicks is how long the title's menu waits before it makes way for the demo.
const idleTicks = 8 * sim.TicksPerSecond

type titleScreen struct {
	shell     *Shell
	demo      *demo
	menu      menu
	tagline   []string
	help      []string // the game's own
	controls  []string
	highScore string
	idle      int
}

func (s *Shell) showTitle() {
	s.abandonRun()
	t := &titleScreen{shell: s, demo: s.newDemo()}
	if s.leave != nil {
		t.menu.back = s.exit
	}
	s.music("title")
	t.open()
}

// items lists the menu as the saved games now stand.
func (t *titleScreen) items() []item {
	s := t.shell
	start := item{label: "Play", choose: s.fading(s.begin)}
	var items []item
	if games := s.session.SavedGames(); len(games) > 0 {
		items = append(items, item{label: "Continue", choose: func() { s.chooseGame(games, t.drawDemo, t.open) }})
		if !s.session.ChoosesLevels() {
			start = item{label: "New game", choose: func() { s.askToDiscard(games, t.drawDemo, s.fading(s.begin), t.open) }}
		}
	}
	items = append(append(items, start), s.ownItems(nil, t.drawDemo, t.open)...)
	items = append(items, item{label: "Options", choose: func() { s.showOptions(t.drawDemo, t.open) }})
	if s.leave != nil {
		items = append(items, item{label: "All games", choose: s.exit})
	} else if !s.config.Embedded {
		items = append(items, item{label: "Quit", choose: s.exit})
	}
	return items
}

func (t *titleScreen) open() {
	t.followDemo()
	t.idle = 0
	t.shell.show(t, "")
}

// followDemo draws on the demo's canvas, since its levels may differ in scale.
func (t *titleScreen) followDemo() {
	if t.demo.scene != nil {
		t.shell.use(t.demo.scene.renderer.Canvas)
	}
}

func (t *titleScreen) layOut() {
	s := t.shell
	u := s.ui
	t.menu.setItems(t.items())
	if score := s.session.HighScore(); score > 0 && s.session.ShowsRecord() {
		t.highScore = u.say("High score") + " " + s.session.Record().Text(score)
	}
	t.controls = s.hints(schemeOf(s.style.Aim, s.offered()))
	if s.underPicture() {
		t.tagline, t.help = u.wrapped(s.game.Screens.Tagline, u.size.X-24, 2), u.wrapped(s.game.Screens.Help, u.size.X-24, 4)
		above, below := len(t.tagline)*(u.lineHeight(t.tagline...)+2)+26, u.hintsHeight(t.help)+u.hintsHeight(t.controls)+12
		t.menu.layOut(u, u.size.Y-above-below)
		t.menu.moveTo((u.size.Y + above - below - t.menu.box.Dy()) / 2)
		return
	}
	t.tagline, t.help = u.wrapped(s.game.Screens.Tagline, s.picture.size.X-24, 2), u.wrapped(s.game.Screens.Help, u.size.X-16, 2)
	t.controls = t.controls[:min(len(t.controls), 2)]
	t.menu.layOut(u, max(u.size.Y/4, len(t.menu.items)*max(rowHeight, u.lineHeight(u.say("Play")))+2*menuPadY))
	t.menu.moveTo(u.size.Y - footHeight - 8 - t.menu.box.Dy())
}

func (t *titleScreen) goesBack() bool { return t.menu.back != nil }

// begin is what Play leads to.
func (s *Shell) begin() {
	switch {
	case !s.session.Briefed() && s.game.Screens.Briefing != "":
		s.showBriefing()
	case !s.session.ChoosesLevels():
		s.enterLevel("")
	default:
		s.showLevels("")
	}
}

func (t *titleScreen) hidden() bool {
	return t.idle > idleTicks && t.demo.playing() && !t.shell.underPicture()
}

func (t *titleScreen) tick() {
	s := t.shell
	t.demo.tick()
	t.followDemo()
	hidden := t.hidden()
	if t.idle++; s.nav.any() {
		t.idle = 0
	}
	if !hidden || s.nav.confirm {
		t.menu.tick(s)
	} else {
		s.nav.dropFinger()
	}
}

func (t *titleScreen) drawDemo() {
	s := t.shell
	if t.demo.scene == nil || !t.demo.playing() && s.art.backdrop != nil {
		s.drawBackdrop()
	} else {
		t.demo.draw()
	}
}

const footHeight = 32

func (t *titleScreen) draw() {
	s := t.shell
	t.drawDemo()
	u, y := s.ui, s.drawLogo(s.picture.size.Y/16)+4
	if t.hidden() {
		if s.style.Aim == sim.AimCursor {
			drawFoot(u) // where the game's panel would be
		}
		u.caption(u.say(s.nav.label("Press Enter", "Press Start", "Touch the screen")), u.size.X/2, u.size.Y-19, colourGold)
		return
	}
	t.menu.draw(s)
	u.caption(t.highScore, u.size.X/2, t.menu.box.Min.Y-13, colourGold)
	if s.underPicture() {
		drawTagline(u, t.tagline, 10)
		for i, line := range t.help {
			u.text(line, u.size.X/2, t.menu.box.Max.Y+12+i*u.lineHeight(t.help...), colourDim, gfx.Centre)
		}
		drawHints(u, t.controls)
		return
	}
	drawTagline(s.picture, t.tagline, y)
	drawFoot(u)
	lines := t.help // which takes turns with the controls
	if len(lines) == 0 || s.age/(idleTicks/2)%2 == 1 {
		lines = t.controls
	}
	step := u.lineHeight(lines...)
	for i, line := range lines {
		u.text(line, u.size.X/2, u.size.Y-footHeight+18-len(lines)*step/2+i*step, colourDim, gfx.Centre)
	}
}

func drawTagline(u ui, lines []string, y int) {
	step := u.lineHeight(lines...) + 2
	for i, line := range lines {
		u.rounded(u.centred(y+i*step-(step-gfx.CapHeight)/2, u.widthOf(line)+12, step), gfx.RGBA(0x140e26b0))
		u.text(line, u.size.X/2, y+i*step, colourText, gfx.Centre)
	}
}

func drawFoot(u ui) {
	u = u.at(depthPanel)
	u.band(u.size.Y-footHeight, footHeight+1, colourPanel)
	u.band(u.size.Y-footHeight, 1, colourEdge)
}
