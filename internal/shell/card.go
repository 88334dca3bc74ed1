package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const cardTicks = 150

// card announces a level.
type card struct {
	*Shell
	scene                   *scene
	world                   *sim.World
	carry                   *sim.Progress
	start                   func()
	number, heading, record string
	help                    []string
	marks                   []mark
}

// enterLevel shows a level's card, then plays it. The level "" is the first.
func (s *Shell) enterLevel(level string, carry *sim.Progress) {
	sc, err := s.loadScene(level)
	if err != nil {
		s.report(err)
		s.showTitle()
		return
	}
	s.showCard(sc, carry, func() { s.startLevel(sc, carry) })
}

func (s *Shell) showCard(sc *scene, carry *sim.Progress, start func()) {
	s.refresh()
	c := &card{Shell: s, start: start, scene: sc, world: sc.stage.NewWorld(1, carry), carry: carry}
	s.use(sc.renderer.Canvas)
	c.heading, c.record = sc.title(), s.bestText(s.records.Levels[sc.name()].Best)
	c.marks = s.kept(sc.name(), marksOf(c.world))
	levels := s.game.Levels()
	switch place := slices.Index(levels, sc.name()) + 1; {
	case strings.Contains(c.heading, ": "): // such as "Night 3: The swarm"
		c.number, c.heading, _ = strings.Cut(c.heading, ": ")
	case len(levels) > 1 && !strings.Contains(c.heading, strconv.Itoa(place)):
		c.number = fmt.Sprintf("Level %d of %d", place, len(levels))
	}
	if score := c.world.Score(); score > 0 {
		c.record = fmt.Sprintf("Score %08d", score)
	}
	s.music(sc.tune())
	s.show(c, "Get ready")
}

func (c *card) layOut() {
	c.heading = shortened(c.heading, c.ui.size.X-16)
	if c.carry == nil {
		c.help = c.hints(schemeOf(c.style.Aim, c.scene.stage.Actions))
	}
}

func (c *card) tick() {
	if c.age >= cardTicks || c.nav.enter || c.nav.back || c.nav.onward() && c.age > mashTicks {
		c.start()
	}
}

func (c *card) draw() {
	c.drawScene(c.scene, c.world)
	u, height := c.ui, 34
	if c.number != "" {
		height += 13
	}
	if c.record != "" {
		height += 13
	}
	height += (min(len(c.marks), 4) + 1) / 2 * 13
	c.dim(90)
	y := (u.size.Y - height) / 2
	back := u.at(depthPanel)
	back.band(y-2, height+4, colourPanel)
	back.band(y-1, 1, colourGold)
	back.band(y+height, 1, colourGold)
	if y += 8; c.number != "" {
		u.text(c.number, u.size.X/2, y, colourDim, gfx.Centre)
		y += 13
	}
	u.at(depthChosen).heading(c.heading, y, 2)
	if y += 24; c.record != "" {
		u.text(c.record, u.size.X/2, y, colourText, gfx.Centre)
		y += 13
	}
	drawMarkList(u, c.marks, u.centred(y, 244, 24), c.age)
	drawHints(u, c.help)
}
