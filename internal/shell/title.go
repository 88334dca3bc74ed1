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
	help      []string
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
	if score := s.records.HighScore; score > 0 {
		t.highScore = fmt.Sprintf("High score %08d", score)
	}
	s.music("title")
	t.open()
}

func (t *titleScreen) open() {
	t.layOut()
	t.idle = 0
	t.show(t, "")
}

// layOut follows the demo, whose levels may differ in scale.
func (t *titleScreen) layOut() {
	if t.demo.scene != nil {
		t.use(t.demo.scene.renderer.Canvas)
	}
	u, chosen := t.ui, t.menu.chosen
	t.tagline, t.help = wrapped(t.game.Screens.Tagline, u.size.X-24, 2), wrapped(t.game.Screens.Help, u.size.X-16, 2)
	t.menu = newMenu(u, u.size.Y, t.menu.back, t.menu.items...)
	t.menu.chosen = chosen
	t.menu.moveTo(u.size.Y - footHeight - 8 - t.menu.box.Dy())
}

// begin is what Play leads to.
func (s *Shell) begin() {
	switch {
	case !s.records.Briefed && s.game.Screens.Briefing != "":
		s.showBriefing()
	case s.style.Record == sim.HighScore || len(s.game.Levels()) == 1:
		s.enterLevel("", nil)
	default:
		s.showLevels("")
	}
}

func (t *titleScreen) hidden() bool { return t.idle > idleTicks && t.demo.playing() }

func (t *titleScreen) tick() {
	if t.demo.tick(); t.demo.scene != nil && t.demo.scene.renderer.Canvas != t.ui.canvas {
		t.layOut()
	}
	hidden := t.hidden()
	if t.idle++; t.nav.any() {
		t.idle = 0
	}
	if !hidden || t.nav.confirm {
		t.menu.tick(t.Shell)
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
	u := t.ui
	y := t.drawLogo(u.size.Y/16) + 4
	foot := u.size.Y - footHeight
	if t.hidden() {
		if t.style.Aim == sim.AimCursor {
			drawFoot(u) // where the game's panel would be
		}
		u.caption(t.nav.label("Press Enter", "Press Start"), u.size.X/2, u.size.Y-19, colourGold)
		return
	}
	for i, line := range t.tagline {
		u.rounded(u.centred(y+i*(gfx.LineHeight+2)-3, widthOf(line)+12, gfx.LineHeight+2), gfx.RGBA(0x140e26b0))
		u.text(line, u.size.X/2, y+i*(gfx.LineHeight+2), colourText, gfx.Centre)
	}
	t.menu.draw(u, t.age)
	u.caption(t.highScore, u.size.X/2, t.menu.box.Min.Y-13, colourGold)
	if len(t.help) > 0 || t.style.Aim == sim.AimCursor {
		drawFoot(u)
	}
	for i, line := range t.help {
		u.text(line, u.size.X/2, foot+18-len(t.help)*gfx.LineHeight/2+i*gfx.LineHeight, colourDim, gfx.Centre)
	}
}

func drawFoot(u ui) {
	u = u.at(depthPanel)
	u.band(u.size.Y-footHeight, footHeight+1, colourPanel)
	u.band(u.size.Y-footHeight, 1, colourEdge)
}
