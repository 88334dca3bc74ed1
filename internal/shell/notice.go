package shell

import (
	"image/color"

	"github.com/tickcade/tickcade/gfx"
)

// notice is a message over whatever screen is showing.
type notice struct {
	text   string
	colour color.NRGBA
	ticks  int // left; it stays if this is negative
	lines  []string
}

func (n *notice) set(text string, ticks int, colour color.NRGBA) {
	n.text, n.ticks, n.colour = text, ticks, colour
}

func (n *notice) tick() { n.ticks -= min(max(n.ticks, 0), 1) }

func (n *notice) draw(u ui, atFoot bool) {
	const mostLines = 8
	if n.ticks == 0 {
		return
	}
	u.order, u.z = orderNotice, depthChosen
	n.lines = u.language.Font.Wrap(n.lines[:0], u.say(n.text), u.size.X-12)
	lines := n.lines[:min(len(n.lines), mostLines)]
	step := u.lineHeight(lines...)
	y, height := 0, len(lines)*step+7
	edge := height
	if atFoot {
		y = u.size.Y - height
		edge = y - 1
	}
	u.band(y, height, colourInk)
	u.band(edge, 1, n.colour)
	for i, line := range lines {
		u.text(line, 6, y+5+i*step, n.colour, gfx.Left)
	}
}
