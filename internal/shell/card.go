package shell

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/play"
	"github.com/tickcade/tickcade/sim"
)

const cardTicks = 150

// card announces a level.
type card struct {
	shell                   *Shell
	scene                   *scene
	world                   *sim.World
	withHints               bool
	start                   func()
	number, heading, record string
	help                    []string
	marks                   []mark
}

// enterLevel shows a level's card, then plays it. The level "" is the first.
func (s *Shell) enterLevel(level string) {
	sc, err := s.loadScene(level)
	if err != nil {
		s.report(err)
		s.showTitle()
		return
	}
	s.showCard(sc, sc.stage.NewWorld(1, nil), true, func() { s.startLevel(sc) })
}

// showCard announces a level, over a world that has yet to be played.
func (s *Shell) showCard(sc *scene, w *sim.World, withHints bool, start func()) {
	s.session.Refresh()
	c := &card{shell: s, start: start, scene: sc, world: w, withHints: withHints}
	s.use(sc.renderer.Canvas)
	c.heading, c.record = s.language.Phrase(sc.title()), s.bestText(s.session.Best(sc.name()))
	c.marks = s.marksToDraw(s.session.Earned(sc.name(), play.MarksOf(w)))
	levels := s.game.Levels()
	switch place := slices.Index(levels, sc.name()) + 1; {
	case strings.Contains(c.heading, ": "): // such as "Night 3: The swarm"
		c.number, c.heading, _ = strings.Cut(c.heading, ": ")
	case len(levels) > 1 && !strings.Contains(c.heading, strconv.Itoa(place)):
		c.number = s.language.Format("Level {1} of {2}", strconv.Itoa(place), strconv.Itoa(len(levels)))
	}
	if score := c.world.Score(); score > 0 && s.style.Shows("score") {
		c.record = s.language.Format("Score {1}", fmt.Sprintf("%08d", score))
	}
	s.music(w.Tune())
	s.show(c, "Get ready")
}

func (c *card) layOut() {
	s := c.shell
	c.heading = s.ui.shortened(c.heading, s.ui.size.X-16)
	if c.withHints {
		c.help = s.hints(schemeOf(s.style.Aim, c.scene.stage.Actions))
	}
}

func (c *card) tick() {
	s := c.shell
	if s.age >= cardTicks || s.nav.enter || s.nav.back || s.nav.onward() && s.age > mashTicks {
		c.start()
	}
}

func (c *card) draw() {
	s := c.shell
	s.drawScene(c.scene, c.world)
	u, height := s.ui, 34
	if c.number != "" {
		height += 13
	}
	if c.record != "" {
		height += 13
	}
	height += (min(len(c.marks), 4) + 1) / 2 * 13
	s.dim(90)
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
	drawMarkList(u, c.marks, u.centred(y, 244, 24), s.age)
	drawHints(u, c.help)
}
