package text

import (
	"image"
	"image/color"
	"path"
	"slices"
	"sort"
	"strconv"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/ui"
)

const (
	listWidth   = 132
	gutterWidth = 28
	markWidth   = 8 // before a problem's message
	helpHeight  = 2*gfx.LineHeight + 2
)

var tokenColours = [...]color.NRGBA{
	markToken: ui.Dim, keyToken: ui.Ink, headerToken: ui.Accent,
	stringToken: gfx.RGB(0xa6e3a1), valueToken: gfx.RGB(0xf5c287), commentToken: gfx.RGB(0x8085ad),
}

// clicks is what the mouse is doing to the selection.
type clicks struct {
	held     bool
	tick, at int // of the last
}

func (e *Editor) currentLayout() layout {
	width := e.workspace.Page.Dx() - listWidth - gutterWidth - ui.ScrollBar - ui.Padding
	if e.laidOut != width {
		e.layout, e.laidOut = layOut(&e.buffer, width, e.problemsIn(e.file)), width
	}
	return e.layout
}

// Run implements tab.Tab.
func (e *Editor) Run() {
	u, page := e.ui, e.workspace.Page
	e.fileList(ui.Left(&page, listWidth))
	help := ui.Bottom(&page, helpHeight)
	e.view = page
	l, scroll, margin := e.currentLayout(), "text "+e.file, gfx.LineHeight
	if top := l.rowOf(e.buffer.caret) * gfx.LineHeight; e.reveal {
		u.Reveal(scroll, top, top+3*margin, page.Dy())
	}
	e.reveal = false
	var caret image.Rectangle
	u.Scroll(scroll, page, len(l.rows)*gfx.LineHeight+3*margin, func(whole image.Rectangle) {
		origin := whole.Min.Add(image.Pt(gutterWidth, ui.Padding))
		e.useMouse(origin)
		first := max((page.Min.Y-origin.Y)/gfx.LineHeight, 0)
		for i := first; i < min(first+page.Dy()/gfx.LineHeight+2, len(l.rows)); i++ {
			e.drawRow(i, image.Rect(origin.X, origin.Y+i*gfx.LineHeight, whole.Max.X, origin.Y+(i+1)*gfx.LineHeight))
		}
		at := l.rowOf(e.buffer.caret)
		caret = image.Rect(-1, 0, 0, gfx.LineHeight).Add(origin).Add(image.Pt(l.xOf(l.rows[at], e.buffer.caret), at*gfx.LineHeight))
		if !u.Typing() && !u.HasPopup() {
			u.Pen.Fill(caret, ui.Accent)
			u.TypeAt(caret)
		}
	})
	u.Pen.Fill(help, ui.Panel)
	help = image.Rect(help.Min.X+ui.Padding, help.Min.Y+1, help.Max.X-ui.Padding, help.Max.Y-1)
	u.Clipped(help, func() {
		if text := e.vocabulary().help(e.outline, e.buffer.text); text != "" {
			u.Paragraph(&help, text, ui.Ink)
		} else if e.isTOML() {
			u.Paragraph(&help, "Ctrl+Space lists what can be typed at the caret.", ui.Dim)
		}
	})
	e.drawCompleter(caret)
}

func (e *Editor) useMouse(origin image.Point) {
	const doubleClick = 20 // ticks
	u, b, c := e.ui, &e.buffer, &e.clicks
	area, mouse := e.view, u.In.Mouse.At.Sub(origin)
	clicked := !u.Over(e.completer.place) && u.Spot("Text", area, "")
	if u.Over(area) && !u.Over(e.completer.place) {
		u.Cursor = device.CursorText
	}
	if c.held = clicked || c.held && u.In.Mouse.Buttons[device.MouseLeft].Held(); !c.held {
		return
	}
	switch at := e.layout.placeAt(mouse.Y/gfx.LineHeight, mouse.X); {
	case clicked && at == c.at && u.Ticks < c.tick+doubleClick:
		b.anchor, at = b.wordAt(at)
		e.moveTo(at, true)
		*c = clicks{}
	case clicked:
		e.moveTo(at, u.In.Shift())
		c.tick, c.at, e.reveal = u.Ticks, at, false
	case at != b.caret:
		e.moveTo(at, true)
		e.reveal = !u.In.Mouse.At.In(area)
	}
}

func (e *Editor) drawRow(index int, r image.Rectangle) {
	u, b, l := e.ui, &e.buffer, e.layout
	row := l.rows[index]
	if row.message != "" {
		colour := ui.Danger
		if row.warning {
			colour = ui.Caution
		}
		u.Pen.Fill(r, color.NRGBA{R: colour.R, G: colour.G, B: colour.B, A: 36})
		margin := ui.Left(&r, markWidth)
		u.Pen.Fill(ui.Left(&margin, 2), colour)
		u.Pen.Text(row.message, r.Min.Add(image.Pt(0, 2)), gfx.TextStyle{Colour: colour})
		return
	}
	if row.line > 0 {
		u.Label(image.Rect(r.Min.X-gutterWidth, r.Min.Y, r.Min.X-6, r.Max.Y), strconv.Itoa(row.line), ui.Faint, gfx.Right)
	}
	if from, to := b.selection(); from < to && from <= row.to && to > row.from {
		beyond := min(max(to-row.to, 0), 1) * 3 // to show the end of the line
		u.Pen.Fill(image.Rect(r.Min.X+l.xOf(row, from)-1, r.Min.Y, r.Min.X+l.xOf(row, to)+beyond, r.Max.Y), ui.Chosen)
	}
	write := func(from, to int, colour color.NRGBA) {
		from, to = max(from, row.from), min(to, row.to)
		u.Pen.Text(b.text[from:to], r.Min.Add(image.Pt(l.xOf(row, from), 2)), gfx.TextStyle{Colour: colour})
	}
	if !e.isTOML() {
		write(row.from, row.to, ui.Ink)
		return
	}
	tokens := e.outline.tokens
	for i := sort.Search(len(tokens), func(i int) bool { return tokens[i].to > row.from }); i < len(tokens) && tokens[i].from < row.to; i++ {
		write(tokens[i].from, tokens[i].to, tokenColours[tokens[i].kind])
	}
}

func (e *Editor) fileList(r image.Rectangle) {
	u := e.ui
	u.Pen.Fill(r, ui.Panel)
	var lines []string // files, and folders with a slash at the end
	folder := "."
	for _, file := range e.listed {
		if path.Dir(file) != folder {
			folder = path.Dir(file)
			lines = append(lines, folder+"/")
		}
		lines = append(lines, file)
	}
	r = r.Inset(2)
	if top := slices.Index(lines, e.file) * ui.Row; e.reveal {
		u.Reveal("text files", top-ui.Row, top+ui.Row, r.Dy())
	}
	u.Scroll("text files", r, len(lines)*ui.Row, func(list image.Rectangle) {
		for _, file := range lines {
			row := ui.Top(&list, ui.Row)
			if folder, name := path.Split(file); name == "" {
				u.Label(row.Add(image.Pt(2, 1)), path.Clean(folder), ui.Accent, gfx.Left)
			} else if row.Overlaps(r) {
				e.fileRow(row, file)
			}
		}
	})
}

func (e *Editor) fileRow(row image.Rectangle, file string) {
	u, name, problems := e.ui, path.Base(file), e.problemsIn(file)
	hint := "Edit " + file
	if problems != nil {
		hint = problems[0].Message
	}
	if u.Button(row, ui.Button{Name: "file " + file, On: file == e.file, Flat: true, Hint: hint}) {
		_, err := e.read(file)
		if !u.Report(err) && e.Show(file) {
			u.Report(e.Refresh())
		}
	}
	if e.workspace.Files.Modified(file) {
		name += " *"
	}
	if ui.Left(&row, 8); problems.Err() != nil {
		u.Label(ui.Right(&row, 10), "✗", ui.Danger, gfx.Centre)
	} else if problems != nil {
		u.Label(ui.Right(&row, 10), "!", ui.Caution, gfx.Centre)
	}
	u.Label(row, name, ui.Ink, gfx.Left)
}
