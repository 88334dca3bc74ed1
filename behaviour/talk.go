package behaviour

import (
	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

// conversation is one talk/NAME.toml, or a plain text. Nothing about how it goes depends on its words or their font.
type conversation struct {
	lines   []line
	advance sim.Buttons
	uses    []sim.Use
	digest  string
}

// line is a step of a conversation. One with no text and no choices is passed at once.
type line struct {
	step
	speaker *speaker // nil for none
	choices []step
}

// step is what a line and a choice both have.
type step struct {
	text    string
	only    logic.Condition
	changes logic.Changes
	next    int // the line that follows; past the last is the end
}

type speaker struct {
	name     string
	portrait *content.Sprite // may be nil
}

const talkSound, chooseSound = "talk", "choose"

// mostSilentSteps ends a conversation that goes round and round without a word.
const mostSilentSteps = 4096

func say(a Args) Action {
	a.Every(Once)
	r := a.reader
	text := r.game.ShownText(a.Get("text"), "")
	c := r.conversations[a.Get("talk").Name("", Conversations.Noun, r.game.Names(Conversations))]
	switch {
	case !a.Get("text").Present() && !a.Get("talk").Present():
		a.Errorf("\"say\" has nothing to say; give it a \"text\", or a \"talk\" that names a file in the folder \"talk\"")
	case c != nil && text != "":
		a.Get("text").Errorf("there is both a \"text\" and a \"talk\"; keep one, or make the text a line of the conversation")
	case text != "":
		c = &conversation{lines: []line{{step: step{text: text, next: 1}}}, advance: r.setting.Advance}
		r.use(a.Get("text"), readShown(a.Get("text")))
	case c != nil:
		r.digest.WriteString(c.digest)
		for _, use := range c.uses {
			if r.traits.Variables = append(r.traits.Variables, use); use.Sets {
				r.traits.Powers |= sim.SetsVariables
			}
		}
	}
	if c == nil {
		return nil
	}
	r.traits.Sounds = append(r.traits.Sounds, talkSound, chooseSound)
	return a.holds(c, func(w *sim.World) (uint16, bool) { return c.nextSpoken(w, 0) })
}

// nextSpoken goes on from a line to the first that has something to show, making the changes on the way.
func (c *conversation) nextSpoken(w *sim.World, at int) (point uint16, found bool) {
	for steps := 0; at < len(c.lines) && steps < mostSilentSteps; steps++ {
		l := &c.lines[at]
		if !l.only.Holds(w) {
			at++
			continue
		}
		if w.Change(l.changes); l.text != "" || l.offered(w) > 0 {
			w.Sound(talkSound)
			return uint16(at), true
		}
		at = l.next
	}
	return 0, false
}

// offered returns how many of the line's choices are open.
func (l *line) offered(w *sim.World) (count int) {
	for i := range l.choices {
		if l.choices[i].only.Holds(w) {
			count++
		}
	}
	return count
}

// choice returns one of those that are offered, or nil.
func (l *line) choice(w *sim.World, number int) *step {
	for i := range l.choices {
		if l.choices[i].only.Holds(w) {
			if number--; number < 0 {
				return &l.choices[i]
			}
		}
	}
	return nil
}

func (c *conversation) step(w *sim.World, e *Enemy) (done bool) {
	l := &c.lines[e.pause.point]
	if way, offered := int(w.Presses().Axis(sim.Up, sim.Down)), l.offered(w); way != 0 && offered > 1 {
		e.pause.choice = uint8((int(e.pause.choice) + way + offered) % offered)
		w.Sound(chooseSound)
	}
	if !w.Pressed(c.advance) {
		return false
	}
	next := l.next
	if chosen := l.choice(w, int(e.pause.choice)); chosen != nil {
		w.Change(chosen.changes)
		next = chosen.next
	}
	point, more := c.nextSpoken(w, next)
	e.reach(point)
	return !more
}

func (c *conversation) awaits(w *sim.World, e *Enemy) sim.Buttons {
	first := c.advance & -c.advance // the others do the same
	if c.lines[e.pause.point].offered(w) > 1 {
		return first | sim.Down
	}
	return first
}
