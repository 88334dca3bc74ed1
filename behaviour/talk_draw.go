package behaviour

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/fix"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/logic"
	"github.com/tickcade/tickcade/sim"
)

const (
	inkColour    = 0x1a1c2c
	paperColour  = 0x1a1c2cf0
	edgeColour   = 0xf4ecd8
	accentColour = 0xffd75e
	quietColour  = 0xaab4c8

	talkWidth   = 320 // at most
	talkMargin  = 6
	talkPadding = 8
	talkRows    = 4 // of text or of choices; more than that scroll
	belowHUD    = 20
	// lettersATick is how fast a line appears. Once the box is full, it scrolls by a row in rowTicks, and at the end
	// waits restTicks before it begins again.
	lettersATick = 2
	rowTicks     = 130
	restTicks    = 300
)

// talkPage is a line laid out for drawing. It is made anew only when the line, the language or a variable changes.
type talkPage struct {
	line       *line
	variables  uint64
	language   gfx.Language
	rows       []string
	choices    []string
	lineHeight int
}

func (page *talkPage) layOut(w *sim.World, language gfx.Language, l *line, name string, width int) {
	if page.line == l && page.language == language && page.variables == w.VariableHash() {
		return
	}
	page.line, page.variables, page.rows, page.choices = l, w.VariableHash(), page.rows[:0], page.choices[:0]
	if page.language = language; l.text != "" {
		page.rows = language.Font.Wrap(page.rows, withValues(w, language.Translate(l.text)), width)
	}
	for i := range l.offered(w) {
		page.choices = append(page.choices, withValues(w, language.Translate(l.choice(w, i).text)))
	}
	font := language.Font
	page.lineHeight = max(font.LineHeight(name), font.LineHeight(page.rows...), font.LineHeight(page.choices...))
}

// withValues puts each variable's value in place of its "{name}".
func withValues(w *sim.World, text string) string {
	if !strings.Contains(text, "{") {
		return text
	}
	return shownVariable.ReplaceAllStringFunc(text, func(found string) string {
		if name, err := logic.Name(strings.Trim(found, "{}")); err == nil {
			return strconv.Itoa(w.Variable(name))
		}
		return found
	})
}

func (c *conversation) draw(p gfx.Painter, e *Enemy) {
	w, l := p.World, &c.lines[e.pause.point]
	view, name, face := w.Stage.Game.View, "", fix.Vec{}
	var portrait *content.Sprite
	if l.speaker != nil {
		name, portrait = p.Translate(l.speaker.name), l.speaker.portrait
	}
	width, indent := min(talkWidth, view.X-2*talkMargin), 0
	if portrait != nil {
		size := portrait.Animations[0].Steps[0].Picture.Size()
		face, indent = fix.V(size.X, size.Y), size.X+talkPadding
	}
	page := sim.Scratch[talkPage](w)
	page.layOut(w, p.Language(), l, name, max(width-2*talkPadding-indent, 16))

	rows := min(len(page.rows), talkRows) + min(len(page.choices), talkRows) + min(len(name), 1)
	height := max((rows-1)*page.lineHeight+gfx.CapHeight+1, face.Y.Floor()) + 2*talkPadding
	top := view.Y - talkMargin - height
	if player := w.Player(); player != nil && player.Centre().Y > w.View().Centre().Y {
		top = min(belowHUD, top)
	}
	box := fix.BoxAt(fix.V((view.X-width)/2, top), fix.V(width, height))
	p.Fill(box, gfx.RGBA(paperColour))
	p.Outline(box.Grow(-fix.One), gfx.RGB(edgeColour))

	corner := box.Min.Add(fix.V(talkPadding, talkPadding))
	at := corner.Add(fix.V(indent, 0))
	if name != "" {
		p.Text(name, at, gfx.TextStyle{Colour: gfx.RGB(accentColour)})
		at.Y += fix.Int(page.lineHeight)
	}
	speaking, more := page.drawRows(p, at, e.ticksAtPoint())
	if portrait != nil {
		drawPortrait(p, portrait, corner, speaking, e.ticksAtPoint())
	}
	at.Y += fix.Int(min(len(page.rows), talkRows) * page.lineHeight)
	page.drawChoices(p.Clip(box.Grow(-2*fix.One)), at, int(e.pause.choice))
	if !speaking && !more && len(page.choices) == 0 {
		bob := fix.V(e.ticksAtPoint()/20%2, 0)
		p.Text("→", box.Max.Sub(fix.V(4, 5)).Add(bob), gfx.TextStyle{Colour: gfx.RGB(accentColour), Outline: gfx.RGB(inkColour), Align: gfx.Right})
	}
}

// drawRows reports whether letters are still appearing, and whether the text has yet to scroll to its end.
func (page *talkPage) drawRows(p gfx.Painter, at fix.Vec, ticks int) (speaking, more bool) {
	const readingStart = 2 * rowTicks
	hidden, scrolled := max(len(page.rows)-talkRows, 0), 0
	if hidden > 0 {
		lap := max(ticks%(readingStart+hidden*rowTicks+restTicks)-readingStart, 0)
		scrolled = min(lap/rowTicks*page.lineHeight+min(lap%rowTicks, page.lineHeight), hidden*page.lineHeight)
		more = ticks < readingStart+(hidden-1)*rowTicks
	}
	p = p.Clip(fix.BoxAt(at.Sub(fix.V(0, (page.lineHeight-gfx.CapHeight)/2)), fix.V(talkWidth, talkRows*page.lineHeight)))
	letters := lettersATick * (ticks + 1)
	for i, row := range page.rows {
		end := 0
		for ; end < len(row) && letters > 0; letters-- {
			_, size := utf8.DecodeRuneInString(row[end:])
			end += size
		}
		speaking = speaking || end < len(row)
		p.Text(row[:end], at.Add(fix.V(0, i*page.lineHeight-scrolled)), gfx.TextStyle{})
	}
	return speaking, more
}

func (page *talkPage) drawChoices(p gfx.Painter, at fix.Vec, chosen int) {
	indent := max(10, p.Language().Font.Measure("→").X+3)
	first := min(max(chosen-talkRows+2, 0), max(len(page.choices)-talkRows, 0))
	for i := first; i < min(first+talkRows, len(page.choices)); i++ {
		style := gfx.TextStyle{Colour: gfx.RGB(quietColour)}
		if i == chosen {
			style.Colour = gfx.RGB(accentColour)
			p.Text("→", at, style)
		} else if i == first+talkRows-1 && i < len(page.choices)-1 {
			p.Text("↓", at, style)
		}
		p.Text(page.choices[i], at.Add(fix.V(indent, 0)), style)
		at.Y += fix.Int(page.lineHeight)
	}
}

// drawPortrait plays the sprite's animation "talk" while letters appear, if it has one.
func drawPortrait(p gfx.Painter, portrait *content.Sprite, corner fix.Vec, speaking bool, ticks int) {
	animation := portrait.Animation(content.KeyOf("idle"))
	if talking := portrait.Find(content.KeyOf("talk")); speaking && talking != nil {
		animation = talking
	}
	step := animation.At(ticks)
	p.Step(step, corner.Add(fix.V(step.Origin.X, step.Origin.Y)), gfx.Style{})
}
