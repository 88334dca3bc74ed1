package shell

import (
	"image"
	"slices"
	"strconv"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/sim"
)

const markEvery = 18 // ticks between one mark's appearing and the next

// results shows how a level went, over the world as it plays on.
type results struct {
	shell   *Shell
	played  *playScreen
	heading string
	figures [][2]string // labels and values
	marks   []mark
	record  bool
	menu    menu
	box     image.Rectangle
}

func (p *playScreen) showResults() {
	s, end, name := p.shell, p.try.Result, p.scene.name()
	r := &results{shell: s, played: p, heading: "Level clear!", marks: s.marksToDraw(end.Marks), record: end.NewRecord && s.session.ShowsRecord()}
	for i, m := range r.marks {
		r.marks[i].fresh = slices.Contains(end.NewMarks, m.Name)
	}
	if s.style.Shows("score") {
		r.figures = [][2]string{{"Score", strconv.Itoa(end.Score)}}
	}
	if record := s.session.Record(); s.session.ShowsRecord() {
		// The score is shown only once.
		r.figures = slices.CompactFunc(append(r.figures, [2]string{record.Label, record.Text(end.Measure)}),
			func(a, b [2]string) bool { return a[0] == b[0] })
	}
	if best := s.session.Best(name); best != "" {
		r.figures = append(r.figures, [2]string{"Best", best})
	}
	var items []item
	switch next := s.session.LevelAfter(name); {
	case !end.Won:
		r.heading = "Game over"
	case next != "":
		// Each level starts afresh, so that its marks and its best run mean the same however it was reached.
		items = append(items, item{label: "Next level", choose: s.fading(func() { s.offerLevel(next, r.open) })})
	case !s.game.Bare:
		items = append(items, item{label: "Continue", choose: s.fading(func() { s.showEnding(end) })})
	}
	items = append(items, item{label: "Try again", choose: s.fading(r.restart)})
	if s.session.BestReplay(p.scene.stage) != nil {
		items = append(items, item{label: "Watch best run", choose: s.fading(func() { s.watchBest(name, r.open) })})
	}
	if items = append(items, s.waysOut(name)...); s.game.Bare && !s.config.Embedded {
		items = append(items, item{label: "Quit", choose: s.exit})
	}
	r.menu = menu{items: items, back: func() { r.menu.chosen = len(items) - 1 }}
	if end.Won {
		s.mixer.Play("win")
	} else {
		s.mixer.Play("lose")
	}
	r.open()
}

func (r *results) restart() { r.played.restart(r.open) }

// figuresHeight is the room above the marks.
func (r *results) figuresHeight() int {
	if len(r.figures) == 0 {
		return 0
	}
	return 30
}

func (r *results) layOut() {
	u, height := r.shell.ui, 0
	if len(r.figures)+len(r.marks) > 0 {
		height = r.figuresHeight() + 4 + (min(len(r.marks), 4)+1)/2*14
	}
	r.menu.layOut(u, u.size.Y-headingRoom-height-14)
	r.box = u.centred((u.size.Y-height-r.menu.box.Dy()+headingRoom-6)/2, 250, height)
	r.menu.moveTo(r.box.Max.Y + 6)
}

func (r *results) open() {
	s := r.shell
	s.use(r.played.scene.renderer.Canvas)
	s.music("")
	s.show(r, r.heading)
}

func (r *results) tick() {
	s := r.shell
	r.played.try.World().Step(sim.Input{})
	r.played.scene.renderer.Observe(r.played.try.World())
	if turn := s.age/markEvery - 2; s.age%markEvery == 0 && turn >= 0 {
		if turn < len(r.marks) && r.marks[turn].fresh {
			s.mixer.Play("mark")
		} else if turn == len(r.marks) && r.record {
			s.mixer.Play("record")
		}
	}
	if s.controls.askedInMenu(actionRestart, s.in) {
		s.fadeTo(r.restart)
	} else if s.age > mashTicks || s.nav.enter || !s.nav.onward() {
		r.menu.tick(s)
	}
}

func (r *results) draw() {
	s := r.shell
	s.drawScenery(r.played.scene, r.played.try.World())
	u, box := s.ui, r.box
	s.dim(uint8(min(s.age*10, 110)))
	u.at(depthChosen).heading(u.say(r.heading), box.Min.Y-headingRoom+2, 2)
	if !box.Empty() {
		u.panel(box)
	}
	for i, figure := range r.figures {
		label, colour, x := figure[0], colourText, box.Min.X+box.Dx()*(2*i+1)/(2*len(r.figures))
		if r.record && i == len(r.figures)-1 {
			label, colour = "New record!", colourGood
		}
		u.text(u.say(label), x, box.Min.Y+7, colourGold, gfx.Centre)
		u.text(figure[1], x, box.Min.Y+19, colour, gfx.Centre)
	}
	var shown [4]mark // a new mark waits for its turn
	count := copy(shown[:], r.marks)
	for i := range shown[:count] {
		shown[i].Earned = shown[i].Earned && (!shown[i].fresh || s.age >= (i+2)*markEvery)
	}
	top := box.Min.Y + r.figuresHeight()
	if count > 0 && len(r.figures) > 0 {
		u.fill(rect(box.Min.X+6, top, box.Dx()-12, 1), colourBar)
	}
	drawMarkList(u, shown[:count], rect(box.Min.X+6, top+6, box.Dx()-16, 24), s.age)
	r.menu.draw(s)
}

// gameOver ends a campaign.
type gameOver struct {
	shell              *Shell
	played             *playScreen
	score, high, cheer string
	record             bool
	menu               menu
}

func (p *playScreen) showGameOver() {
	s := p.shell
	g := &gameOver{shell: s, played: p, record: s.session.HoldsHighScore() && s.session.ShowsRecord()}
	items := append([]item{{label: "Play again", choose: s.fading(func() { s.offerLevel("", s.showTitle) })}}, s.waysOut("")...)
	g.menu = menu{items: items, back: s.fading(s.showTitle)}
	s.music("game-over")
	s.show(g, "Game over")
}

func (g *gameOver) layOut() {
	s := g.shell
	text := s.session.Record().Text
	g.cheer = "★ " + s.ui.say("New high score!") + " ★"
	g.score, g.high = text(g.played.try.Result.Measure), text(s.session.HighScore())
	if g.menu.layOut(s.ui, s.ui.size.Y); !s.underPicture() {
		g.menu.moveTo(s.ui.size.Y - g.menu.box.Dy() - 6)
	}
}

func (g *gameOver) tick() {
	s := g.shell
	if g.record && s.age == mashTicks {
		s.mixer.Play("record")
	}
	if s.age > 2*mashTicks || s.nav.enter || !s.nav.onward() {
		g.menu.tick(s)
	}
}

func (g *gameOver) draw() {
	s := g.shell
	g.drawPicture()
	u, top := s.ui, s.picture.at(depthChosen)
	top.heading(u.say("Game over"), 8, 3)
	y, left := g.menu.box.Min.Y+8, g.menu.box.Min.X-min(g.menu.box.Min.X/2, 56)
	if g.menu.box.Min.X < 60 { // there is no room beside the menu
		y, left = g.menu.box.Min.Y-32, u.size.X/3
	}
	right := u.size.X - left
	if s.session.ShowsRecord() {
		u.caption(u.say(s.session.Record().Label), left, y, colourGold)
		u.caption(g.score, left, y+12, colourText)
		u.caption(u.say("High score"), right, y, colourGold)
		u.caption(g.high, right, y+12, colourText)
	}
	if g.record {
		hop := [...]int{0, 1, 2, 1}[s.age/8%4]
		top.caption(g.cheer, top.size.X/2, 40-hop, colourGood)
	}
	g.menu.draw(s)
}

// drawPicture draws the layers of the game's picture from the horizon forward, or else the scene of the loss.
func (g *gameOver) drawPicture() {
	s := g.shell
	sprite, u := s.art.gameOver, s.picture
	if sprite == nil {
		s.drawScenery(g.played.scene, g.played.try.World())
		s.dim(150)
		return
	}
	drawNightSky(u, s.age)
	origin := image.Pt(u.size.X/2, u.size.Y)
	if sprite.Centred {
		origin.Y /= 2
	}
	for i, layer := range sprite.Animations {
		step := layer.At(s.age)
		z := gfx.Horizon - i*(gfx.Horizon-depthPanel)/max(len(sprite.Animations)-1, 1)
		u.at(uint8(z)).picture(step.Picture, origin.Sub(step.Origin))
	}
}
