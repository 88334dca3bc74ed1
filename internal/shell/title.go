package shell

import (
	"fmt"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

// idleTicks is how long the title's menu waits before it makes way for the demo.
const idleTicks = 8 * sim.TicksPerSecond

type titleScreen struct {
	*Shell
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
	t := &titleScreen{Shell: s, demo: s.newDemo()}
	items := []item{
		{label: "Play", choose: s.fading(s.begin)},
		{label: "Options", choose: func() { s.showOptions(t.drawDemo, t.open) }},
	}
	var back func()
	if s.leave != nil {
		items, back = append(items, item{label: "All games", choose: s.exit}), s.exit
	} else if !s.config.Embedded {
		items = append(items, item{label: "Quit", choose: s.exit})
	}
	t.menu = menu{items: items, back: back}
	s.music("title")
	t.open()
}

func (t *titleScreen) open() {
	t.followDemo()
	t.idle = 0
	t.show(t, "")
}

// followDemo draws on the demo's canvas, since its levels may differ in scale.
func (t *titleScreen) followDemo() {
	if t.demo.scene != nil {
		t.use(t.demo.scene.renderer.Canvas)
	}
}

func (t *titleScreen) layOut() {
	u := t.ui
	if score := t.records.HighScore; score > 0 {
		t.highScore = fmt.Sprintf("High score %08d", score)
	}
	t.controls = t.hints(schemeOf(t.style.Aim, t.offered()))
	if t.underPicture() {
		t.tagline, t.help = wrapped(t.game.Screens.Tagline, u.size.X-24, 2), wrapped(t.game.Screens.Help, u.size.X-24, 4)
		above, below := len(t.tagline)*(gfx.LineHeight+2)+26, hintsHeight(t.help)+hintsHeight(t.controls)+12
		t.menu.layOut(u, u.size.Y-above-below)
		t.menu.moveTo((u.size.Y + above - below - t.menu.box.Dy()) / 2)
		return
	}
	t.tagline, t.help = wrapped(t.game.Screens.Tagline, t.picture.size.X-24, 2), wrapped(t.game.Screens.Help, u.size.X-16, 2)
	t.controls = t.controls[:min(len(t.controls), 2)]
	t.menu.layOut(u, max(u.size.Y/4, 3*rowHeight+2*menuPadY))
	t.menu.moveTo(u.size.Y - footHeight - 8 - t.menu.box.Dy())
}

func (t *titleScreen) goesBack() bool { return t.menu.back != nil }

// begin is what Play leads to.
func (s *Shell) begin() {
	switch {
	case !s.records.Briefed && s.game.Screens.Briefing != "":
		s.showBriefing()
	case s.style.Campaign || len(s.game.Levels()) == 1:
		s.enterLevel("", nil)
	default:
		s.showLevels("")
	}
}

func (t *titleScreen) hidden() bool {
	return t.idle > idleTicks && t.demo.playing() && !t.underPicture()
}

func (t *titleScreen) tick() {
	t.demo.tick()
	t.followDemo()
	hidden := t.hidden()
	if t.idle++; t.nav.any() {
		t.idle = 0
	}
	if !hidden || t.nav.confirm {
		t.menu.tick(t.Shell)
	} else {
		t.nav.dropFinger()
	}
}

func (t *titleScreen) drawDemo() {
	if t.demo.scene == nil || !t.demo.playing() && t.art.backdrop != nil {
		t.drawBackdrop()
	} else {
		t.demo.draw()
	}
}

const footHeight = 32

func (t *titleScreen) draw() {
	t.drawDemo()
	u, y := t.ui, t.drawLogo(t.picture.size.Y/16)+4
	if t.hidden() {
		if t.style.Aim == sim.AimCursor {
			drawFoot(u) // where the game's panel would be
		}
		u.caption(t.nav.label("Press Enter", "Press Start", "Touch the screen"), u.size.X/2, u.size.Y-19, colourGold)
		return
	}
	t.menu.draw(t.Shell)
	u.caption(t.highScore, u.size.X/2, t.menu.box.Min.Y-13, colourGold)
	if t.underPicture() {
		drawTagline(u, t.tagline, 10)
		for i, line := range t.help {
			u.text(line, u.size.X/2, t.menu.box.Max.Y+12+i*gfx.LineHeight, colourDim, gfx.Centre)
		}
		drawHints(u, t.controls)
		return
	}
	drawTagline(t.picture, t.tagline, y)
	drawFoot(u)
	lines := t.help // which takes turns with the controls
	if len(lines) == 0 || t.age/(idleTicks/2)%2 == 1 {
		lines = t.controls
	}
	for i, line := range lines {
		u.text(line, u.size.X/2, u.size.Y-footHeight+18-len(lines)*gfx.LineHeight/2+i*gfx.LineHeight, colourDim, gfx.Centre)
	}
}

func drawTagline(u ui, lines []string, y int) {
	for i, line := range lines {
		u.rounded(u.centred(y+i*(gfx.LineHeight+2)-3, widthOf(line)+12, gfx.LineHeight+2), gfx.RGBA(0x140e26b0))
		u.text(line, u.size.X/2, y+i*(gfx.LineHeight+2), colourText, gfx.Centre)
	}
}

func drawFoot(u ui) {
	u = u.at(depthPanel)
	u.band(u.size.Y-footHeight, footHeight+1, colourPanel)
	u.band(u.size.Y-footHeight, 1, colourEdge)
}
