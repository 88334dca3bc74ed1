package shell

import (
	"fmt"
	"image"
	"strconv"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/sim"
)

const markEvery = 18 // ticks between one mark's appearing and the next

// results shows how a level went, over the world as it plays on.
type results struct {
	*play
	heading string
	figures [][2]string // labels and values
	record  bool
	menu    menu
	box     image.Rectangle
}

func (p *play) showResults() {
	end, name := p.end, p.scene.name()
	r := &results{play: p, heading: "Level clear!", record: end.beat && end.best != saves.Best{}}
	r.figures = [][2]string{{"Score", strconv.Itoa(end.score)}}
	best := p.records.Levels[name].Best
	if p.style.Record.Least {
		r.figures = append(r.figures, [2]string{"Time", clock(end.ticks)}, [2]string{"Best", clock(best.Ticks)})
	} else if best != (saves.Best{}) {
		r.figures = append(r.figures, [2]string{"Best", strconv.Itoa(best.Score)})
	}
	var items []item
	switch next := p.levelAfter(name); {
	case !end.won:
		r.heading = "Game over"
	case next != "":
		// Each level starts afresh, so that its marks and its best run mean the same however it was reached.
		items = append(items, item{label: "Next level", choose: p.fading(func() { p.enterLevel(next, nil) })})
	case !p.game.Bare:
		items = append(items, item{label: "Continue", choose: p.fading(func() { p.showEnding(end.score) })})
	}
	items = append(items, item{label: "Try again", choose: p.fading(p.restart)})
	if p.bestReplay(p.scene) != nil {
		items = append(items, item{label: "Watch best run", choose: p.fading(func() { p.watchBest(name, r.open) })})
	}
	if items = append(items, p.waysOut(name)...); p.game.Bare && !p.config.Embedded {
		items = append(items, item{label: "Quit", choose: p.exit})
	}
	r.menu = menu{items: items, back: func() { r.menu.chosen = len(items) - 1 }}
	if end.won {
		p.mixer.Play("win")
	} else {
		p.mixer.Play("lose")
	}
	r.open()
}

func (r *results) layOut() {
	u, height := r.ui, 34+(min(len(r.end.marks), 4)+1)/2*14
	r.menu.layOut(u, u.size.Y-headingRoom-height-14)
	r.box = u.centred((u.size.Y-height-r.menu.box.Dy()+headingRoom-6)/2, 250, height)
	r.menu.moveTo(r.box.Max.Y + 6)
}

func (r *results) open() {
	r.use(r.scene.renderer.Canvas)
	r.music("")
	r.show(r, r.heading)
}

func (r *results) tick() {
	r.run.World.Step(sim.Input{})
	r.scene.renderer.Observe(r.run.World)
	if turn := r.age/markEvery - 2; r.age%markEvery == 0 && turn >= 0 {
		if turn < len(r.end.marks) && r.end.marks[turn].fresh {
			r.mixer.Play("mark")
		} else if turn == len(r.end.marks) && r.record {
			r.mixer.Play("record")
		}
	}
	if r.controls.askedInMenu(actionRestart, r.in) {
		r.fadeTo(r.restart)
	} else if r.age > mashTicks || r.nav.enter || !r.nav.onward() {
		r.menu.tick(r.Shell)
	}
}

func (r *results) draw() {
	r.drawScenery(r.scene, r.run.World)
	u, box := r.ui, r.box
	r.dim(uint8(min(r.age*10, 110)))
	u.at(depthChosen).heading(r.heading, box.Min.Y-headingRoom+2, 2)
	u.panel(box)
	for i, figure := range r.figures {
		label, colour, x := figure[0], colourText, box.Min.X+box.Dx()*(2*i+1)/(2*len(r.figures))
		if r.record && i == len(r.figures)-1 {
			label, colour = "New record!", colourGood
		}
		u.text(label, x, box.Min.Y+7, colourGold, gfx.Centre)
		u.text(figure[1], x, box.Min.Y+19, colour, gfx.Centre)
	}
	var shown [4]mark // a new mark waits for its turn
	count := copy(shown[:], r.end.marks)
	for i := range shown[:count] {
		shown[i].Earned = shown[i].Earned && (!shown[i].fresh || r.age >= (i+2)*markEvery)
	}
	if count > 0 {
		u.fill(rect(box.Min.X+6, box.Min.Y+30, box.Dx()-12, 1), colourBar)
	}
	drawMarkList(u, shown[:count], rect(box.Min.X+6, box.Min.Y+36, box.Dx()-16, 24), r.age)
	r.menu.draw(r.Shell)
}

// gameOver ends a campaign.
type gameOver struct {
	*play
	score, high string
	record      bool
	menu        menu
}

func (p *play) showGameOver() {
	g := &gameOver{play: p, record: p.beatHighScore(p.end.score)}
	items := append([]item{{label: "Play again", choose: p.fading(func() { p.enterLevel("", nil) })}}, p.waysOut("")...)
	g.menu = menu{items: items, back: p.fading(p.showTitle)}
	p.music("game-over")
	p.show(g, "Game over")
}

func (g *gameOver) layOut() {
	g.score, g.high = fmt.Sprintf("%08d", g.end.score), fmt.Sprintf("%08d", g.records.HighScore)
	if g.menu.layOut(g.ui, g.ui.size.Y); !g.underPicture() {
		g.menu.moveTo(g.ui.size.Y - g.menu.box.Dy() - 6)
	}
}

func (g *gameOver) tick() {
	if g.record && g.age == mashTicks {
		g.mixer.Play("record")
	}
	if g.age > 2*mashTicks || g.nav.enter || !g.nav.onward() {
		g.menu.tick(g.Shell)
	}
}

func (g *gameOver) draw() {
	g.drawPicture()
	u, top := g.ui, g.picture.at(depthChosen)
	top.heading("Game over", 8, 3)
	y, left := g.menu.box.Min.Y+8, g.menu.box.Min.X-min(g.menu.box.Min.X/2, 56)
	if g.menu.box.Min.X < 60 { // there is no room beside the menu
		y, left = g.menu.box.Min.Y-32, u.size.X/3
	}
	right := u.size.X - left
	u.caption("Score", left, y, colourGold)
	u.caption(g.score, left, y+12, colourText)
	u.caption("High score", right, y, colourGold)
	u.caption(g.high, right, y+12, colourText)
	if g.record {
		hop := [...]int{0, 1, 2, 1}[g.age/8%4]
		top.caption("★ New high score! ★", top.size.X/2, 40-hop, colourGood)
	}
	g.menu.draw(g.Shell)
}

// drawPicture draws the layers of the game's picture from the horizon forward, or else the scene of the loss.
func (g *gameOver) drawPicture() {
	sprite, u := g.art.gameOver, g.picture
	if sprite == nil {
		g.drawScenery(g.scene, g.run.World)
		g.dim(150)
		return
	}
	drawNightSky(u, g.age)
	origin := image.Pt(u.size.X/2, u.size.Y)
	if sprite.Centred {
		origin.Y /= 2
	}
	for i, layer := range sprite.Animations {
		step := layer.At(g.age)
		z := gfx.Horizon - i*(gfx.Horizon-depthPanel)/max(len(sprite.Animations)-1, 1)
		u.at(uint8(z)).picture(step.Picture, origin.Sub(step.Origin))
	}
}
