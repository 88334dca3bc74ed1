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
	return sim.Define("message", message, sim.Traits{
		Help: "A block that shows its text when it is bumped",
		Size: fix.V(16, 16), Powers: sim.Supports, Sounds: []string{"message"},
	})
}

func messageTextWidth(game *sim.Game) int { return min(messageWidth, game.View.X-4*messagePadding) }

func (m *Message) prepare(r *rules, room *sim.Room, object *content.Object, problems *content.Problems) {
	text := r.stage.Text(m.Text)
	if text == "" {
		problems.Add(room.Warning(object.Place(), "it has nothing to say; set its \"text\" property"))
		return
	}
	r.pages[m.Text] = slices.Collect(slices.Chunk(gfx.WrapFixed(nil, text, messageTextWidth(r.stage.Game)), messageLines))
}

// Start implements sim.Starter.
func (m *Message) Start(w *sim.World) { m.Solid = !appearsOnSomeone(w, &m.Platform) }

// Greet implements sim.Greeter.
func (m *Message) Greet(w *sim.World, player *sim.Actor) { putOut(w, &m.Platform, player) }

// lines returns the page that is showing, if any.
func (m *Message) lines(w *sim.World) []string {
	if pages := rulesOf(w).pages[m.Text]; m.page > 0 && int(m.page) <= len(pages) {
		return pages[m.page-1]
	}
	return nil
}

// Update implements sim.Behaviour.
func (m *Message) Update(w *sim.World) {
	m.Solid = m.Solid || !physics.Occupied(w, m.Box(), &m.Actor)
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

// messageLayout is a message as it is drawn: in the player's language, spread over the pages that the rules count.
type messageLayout struct {
	text     sim.Text
	language gfx.Language
	lines    []string
	ends     []int // of each page, in lines
}

func (l *messageLayout) update(w *sim.World, text sim.Text, language gfx.Language) {
	if l.text == text && l.language == language && l.lines != nil {
		return
	}
	l.text, l.language, l.ends = text, language, l.ends[:0]
	l.lines = language.Font.Wrap(l.lines[:0], language.Translate(w.Text(text)), messageTextWidth(w.Stage.Game))
	// A page stays up for as long as its counted lines take to read, so it gets that share of the drawn ones.
	pages := rulesOf(w).pages[text]
	all, counted := (len(pages)-1)*messageLines+len(pages[len(pages)-1]), 0
	for _, page := range pages {
		counted += len(page)
		l.ends = append(l.ends, (counted*len(l.lines)+all-1)/all)
	}
}

// page returns the lines of a page, from 1. One that a short translation leaves empty repeats the one before.
func (l *messageLayout) page(number int) []string {
	end, start := l.ends[number-1], 0
	for _, earlier := range l.ends {
		if earlier < end {
			start = earlier
		}
	}
	return l.lines[start:end]
}

func (m *Message) drawPage(p gfx.Painter) {
	w, font := p.World, p.Language().Font
	layout := sim.Scratch[messageLayout](w)
	layout.update(w, m.Text, p.Language())
	lines, width := layout.page(int(m.page)), 0
	lineHeight := font.LineHeight(lines...)
	// Lines that the screen has no room for take turns.
	if room := max((w.Stage.Game.View.Y-messageTop-2*messagePadding)/lineHeight, messageLines); len(lines) > room {
		turns, ticks := (len(lines)+room-1)/room, (1+len(m.lines(w)))*messageLineTicks+1
		lines = lines[int(m.shown)*turns/ticks*room:]
		lines = lines[:min(len(lines), room)]
	}
	for _, line := range lines {
		width = max(width, font.Measure(line).X)
	}
	size := fix.V(width+2*messagePadding, (len(lines)-1)*lineHeight+gfx.CapHeight+1+2*messagePadding)
	box := fix.BoxAt(fix.V((w.Stage.Game.View.X-size.X.Floor())/2, messageTop), size)
	p.Fill(box, gfx.RGBA(messagePaper))
	p.Outline(box.Grow(-fix.One), gfx.RGB(messageEdge))
	for i, line := range lines {
		p.Text(line, box.Min.Add(fix.V(messagePadding, messagePadding+i*lineHeight)), gfx.TextStyle{})
	}
	if int(m.page) < len(rulesOf(w).pages[m.Text]) {
		p.Text("→", box.Max.Sub(fix.V(2, 5)), gfx.TextStyle{Colour: gfx.RGB(metColour), Outline: gfx.RGB(inkColour), Align: gfx.Right})
	}
}
