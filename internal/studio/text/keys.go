package text

import (
	"errors"
	"strings"
	"unicode"

	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
)

// moveTo moves the caret, and with it the anchor unless the selection is to be extended.
func (e *Editor) moveTo(at int, extend bool) {
	b := &e.buffer
	if b.caret = at; !extend {
		b.anchor = at
	}
	e.outline, e.completer, e.column, e.reveal, e.typedAt = scan(b.text, at), completer{}, -1, true, -1
}

// insert replaces the selection, in the file too.
func (e *Editor) insert(text string) {
	files, edited := e.workspace.Files, e.buffer
	edited.insert(text)
	data := edited.bytes()
	if len(data) > largest {
		e.ui.Report(errors.New("that would make the file larger than 1 MiB; split it, or change it in a text editor"))
	} else if !e.ui.Report(files.Write(e.file, data)) {
		e.buffer, e.laidOut, e.written = edited, 0, files.Revision()
		e.moveTo(edited.caret, false)
	}
}

// typeText inserts what was typed. A word, with the space after it, is one step of the history.
func (e *Editor) typeText(text string) {
	files := e.workspace.Files
	if e.typedAt == files.Revision() {
		files.History.Join()
	}
	if e.insert(text); !strings.HasSuffix(text, " ") {
		e.typedAt = files.Revision()
	}
	if strings.TrimRightFunc(text, inWord) != text || strings.HasSuffix(text, `"`) {
		e.suggest()
	}
}

// erase deletes the selection, or else from the caret to a place.
func (e *Editor) erase(to int) {
	if e.buffer.anchor == e.buffer.caret {
		e.buffer.anchor = to
	}
	open := e.completer.choices != nil
	if e.insert(""); open {
		e.suggest()
	}
}

// HandleKeys implements tab.Tab.
func (e *Editor) HandleKeys() {
	in, b := e.ui.In, &e.buffer
	if typed := strings.Map(printable, string(in.Text)); typed != "" && !in.Control() {
		e.typeText(typed)
	}
	if e.completerKeys(in) || e.clipboardKeys(in) {
		return
	}
	back, on := b.before, b.after
	if in.Control() || in.Alt() {
		back, on = b.wordBefore, b.wordAfter
	}
	switch {
	case in.Repeated(device.KeyBackspace):
		e.erase(back(b.caret))
	case in.Repeated(device.KeyDelete):
		e.erase(on(b.caret))
	case in.Repeated(device.KeyEnter):
		from, _ := b.lineAt(b.caret)
		line := b.text[from:b.caret]
		e.insert("\n" + line[:len(line)-len(strings.TrimLeft(line, " \t"))])
	case in.Pressed(device.KeyTab) && b.anchor == b.caret:
		if from, _ := b.lineAt(b.caret); e.isTOML() && strings.TrimSpace(b.text[from:b.caret]) != "" {
			e.suggest() // some systems keep Ctrl+Space for changing the input method
		} else {
			e.insert("  ")
		}
	default:
		e.movingKeys(in, back, on)
	}
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return -1
	}
	return r
}

func (e *Editor) clipboardKeys(in *device.State) (used bool) {
	b := &e.buffer
	chord := func(key device.Key) bool { return in.Control() && in.Shortcut(key).Pressed() }
	switch {
	case in.Pasted != "":
		e.insert(in.Pasted)
	case chord(device.KeyV):
		e.ui.Say("There is no text to paste. On Linux, pasting from other programs needs xclip, xsel or wl-clipboard.")
	case chord(device.KeyA):
		b.anchor = 0
		e.moveTo(len(b.text), true)
	case (chord(device.KeyC) || chord(device.KeyX)) && b.anchor != b.caret:
		if e.ui.Copy(b.selected()); chord(device.KeyX) {
			e.insert("")
		}
	default:
		return false
	}
	return true
}

func (e *Editor) movingKeys(in *device.State, back, on func(int) int) {
	b, extend := &e.buffer, in.Shift()
	from, to := b.selection()
	lineFrom, lineTo := b.lineAt(b.caret)
	if in.Control() {
		lineFrom, lineTo = 0, len(b.text)
	}
	if extend || from == to {
		from, to = back(b.caret), on(b.caret)
	}
	page := max(e.view.Dy()/gfx.LineHeight-2, 1)
	switch {
	case in.Repeated(device.KeyLeft):
		e.moveTo(from, extend)
	case in.Repeated(device.KeyRight):
		e.moveTo(to, extend)
	case in.Pressed(device.KeyHome):
		e.moveTo(lineFrom, extend)
	case in.Pressed(device.KeyEnd):
		e.moveTo(lineTo, extend)
	case in.Repeated(device.KeyUp):
		e.moveDown(-1, extend)
	case in.Repeated(device.KeyDown):
		e.moveDown(1, extend)
	case in.Repeated(device.KeyPageUp):
		e.moveDown(-page, extend)
	case in.Repeated(device.KeyPageDown):
		e.moveDown(page, extend)
	}
}

func (e *Editor) moveDown(rows int, extend bool) {
	l, caret, x := e.currentLayout(), e.buffer.caret, e.column
	if x < 0 {
		x = l.xOf(l.rows[l.rowOf(caret)], caret)
	}
	e.moveTo(l.step(caret, rows, x), extend)
	e.column = x
}
