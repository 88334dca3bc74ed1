package platformer

import (
	"slices"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/physics"
	"github.com/tickcade/tickcade/sim"
)

// Message is a solid block that shows its text when bumped. Pages turn by themselves, or with another bump.
type Message struct {
	physics.Platform
	Text sim.Text `tiled:"text"`

	page  int32 // from 1; 0 while it is closed
	shown int32 // ticks that the page has been up
}

const (
	messageLines     = 4
	messageWidth     = 240 // of the text, at most
	messagePadding   = 8
	messageTop       = 24
	messageLineTicks = 100 // time to read a line
	messageReach     = 10 * content.TileSide
	messagePaper     = 0x1a1c2ce8
	messageEdge      = 0xf4ecd8
)

func messageKind() *sim.Kind {
	message := Message{}
	message.Solid = true
	return sim.Define("message", message, sim.Traits{Size: fix.V(16, 16), Powers: sim.Supports, Sounds: []string{"message"}})
}

func messageTextWidth(game *sim.Game) int { return min(messageWidth, game.View.X-4*messagePadding) }

func (m *Message) prepare(r *rules, room *sim.Room, object *content.Object) error {
	text := r.stage.Text(m.Text)
	if text == "" {
		return room.Warning(object.Place(), "it has nothing to say; set its \"text\" property")
	}
	r.pages[m.Text] = slices.Collect(slices.Chunk(gfx.WrapFixed(nil, text, messageTextWidth(r.stage.Game)), messageLines))
	return nil
}

// lines returns the page that is showing, if any.
func (m *Message) lines(w *sim.World) []string {
	if pages := rulesOf(w).pages[m.Text]; m.page > 0 && int(m.page) <= len(pages) {
		return pages[m.page-1]
	}
	return nil
}

// Update implements sim.Behaviour.
func (m *Message) Update(w *sim.World) {
	if m.page == 0 {
		return
	}
	if m.shown++; int(m.shown) > (1+len(m.lines(w)))*messageLineTicks {
		m.turn(w)
	}
	if hero := w.Player(); hero == nil || !m.Box().Grow(messageReach).Overlaps(hero.Box()) {
		m.page = 0
	}
}

func (m *Message) turn(w *sim.World) {
	if m.page, m.shown = m.page+1, 0; m.lines(w) == nil {
		m.page = 0
	}
}

// Bump implements Bumper.
func (m *Message) Bump(w *sim.World, _ *Hero) {
	for a := range w.InPhase(sim.PhasePlatform) {
		if other := sim.As[Message](w, a); other != nil && other != m {
			other.page = 0
		}
	}
	m.turn(w)
	w.Sound("message")
}

// State implements sim.Stater.
func (m *Message) State(*sim.World) string {
	if m.page > 0 {
		return "open"
	}
	return "idle"
}

// Report implements sim.Reporter.
func (m *Message) Report(*sim.World) []sim.Figure { return []sim.Figure{sim.IntFigure("page", m.page)} }

func drawMessages(p gfx.Painter) {
	for a := range p.World.InPhase(sim.PhasePlatform) {
		if m := sim.As[Message](p.World, a); m != nil && m.page > 0 {
			m.drawPage(p)
		}
	}
}

func (m *Message) drawPage(p gfx.Painter) {
	w, lines := p.World, m.lines(p.World)
	width := 0
	for _, line := range lines {
		width = max(width, gfx.Measure(line).X)
	}
	size := fix.V(width+2*messagePadding, len(lines)*gfx.LineHeight+2*messagePadding-3)
	box := fix.BoxAt(fix.V((w.Stage.Game.View.X-size.X.Floor())/2, messageTop), size)
	p.Fill(box, gfx.RGBA(messagePaper))
	p.Outline(box.Grow(-fix.One), gfx.RGB(messageEdge))
	for i, line := range lines {
		p.Text(line, box.Min.Add(fix.V(messagePadding, messagePadding+i*gfx.LineHeight)), gfx.TextStyle{})
	}
	if int(m.page) < len(rulesOf(w).pages[m.Text]) {
		p.Text("→", box.Max.Sub(fix.V(2, 5)), gfx.TextStyle{Colour: gfx.RGB(metColour), Outline: gfx.RGB(inkColour), Align: gfx.Right})
	}
}
