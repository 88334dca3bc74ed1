//go:build !headless

package window

import (
	"fmt"
	"strings"
	"syscall/js"
	"unicode/utf8"

	"github.com/tickcade/tickcade/internal/device"
)

// typing is the input method and the clipboard, for an app that edits. An input method needs a text box, so an unseen
// one has the focus while there is a caret, and its keys are passed on to the canvas.
type typing struct {
	canvas, box js.Value
	keepFocus   js.Func

	layout            [device.KeyCount]rune
	typed             []rune
	composing, pasted string
	copied            string // until the browser asks for it
}

func (t *typing) open(canvas js.Value) {
	t.canvas, t.box = canvas, document.Call("createElement", "textarea")
	t.keepFocus = js.FuncOf(func(js.Value, []js.Value) any { return nil })
	t.box.Set("autocapitalize", "off")
	t.box.Set("spellcheck", false)
	document.Get("body").Call("append", t.box)
	t.hide()
	listen(t.onKey, "keydown", "keyup")
	listen(t.onText, "input", "compositionend")
	listen(t.onBlur, "blur")
	listen(func(event js.Value) {
		event.Call("preventDefault")
		t.pasted = event.Get("clipboardData").Call("getData", "text/plain").String()
	}, "paste")
	listen(func(event js.Value) {
		if t.copied != "" {
			event.Call("preventDefault")
			event.Get("clipboardData").Call("setData", "text/plain", t.copied)
		}
	}, "copy")
}

func (t *typing) hide() { t.box.Set("style", "display: none") }

func (t *typing) onKey(event js.Value) {
	const takenByInputMethod = 229
	kind, name := event.Get("type").String(), event.Get("key").String()
	if !event.Get("isTrusted").Bool() {
		return // it has been passed on
	}
	var key device.Key
	if letter, size := utf8.DecodeRuneInString(name); size == len(name) && key.UnmarshalText([]byte(strings.TrimPrefix(event.Get("code").String(), "Key"))) == nil {
		t.layout[key] = letter
	}
	chord := event.Get("ctrlKey").Bool() && !event.Get("altKey").Bool() || event.Get("metaKey").Bool()
	pastes := chord && (name == "v" || name == "V" || key == device.KeyV && name[0] >= utf8.RuneSelf)
	if !event.Get("target").Equal(t.box) && !pastes {
		return
	}
	event.Call("stopPropagation")
	if kind == "keydown" && (event.Get("isComposing").Bool() || event.Get("keyCode").Int() == takenByInputMethod || name == "Dead") {
		return
	}
	if !pastes { // the page hears the clipboard only through the browser's own shortcut
		event.Call("preventDefault")
	}
	t.canvas.Call("dispatchEvent", js.Global().Get("KeyboardEvent").New(kind, event))
}

func (t *typing) onText(event js.Value) {
	if text := t.box.Get("value").String(); event.Get("isComposing").Truthy() {
		t.composing = text
	} else {
		t.typed, t.composing = append(t.typed, []rune(text)...), ""
		t.box.Set("value", "")
	}
}

// onBlur has Ebitengine let go of the keys when the box loses the focus to another window, but not when the box takes it.
func (t *typing) onBlur(event js.Value) {
	switch to := event.Get("relatedTarget"); {
	case to.Equal(t.box):
		event.Call("stopPropagation")
	case event.Get("target").Equal(t.box) && !to.Equal(t.canvas):
		t.canvas.Call("dispatchEvent", js.Global().Get("Event").New("blur"))
	}
}

func (t *typing) grant(want, had device.Window) {
	if want.Copies != had.Copies {
		t.copied = want.Copied
		document.Call("execCommand", "copy") // navigator.clipboard is missing over plain http
		t.copied = ""
	}
	switch caret, still := want.Caret, map[string]any{"preventScroll": true}; {
	case !caret.Empty() && (caret != had.Caret || !document.Get("activeElement").Equal(t.box)):
		t.box.Set("style", fmt.Sprintf("position: fixed; left: %dpx; top: %dpx; width: 1px; height: %dpx; opacity: 0; pointer-events: none",
			caret.Min.X*want.Fill, caret.Min.Y*want.Fill, caret.Dy()*want.Fill))
		t.canvas.Set("focus", t.keepFocus) // Ebitengine would take it back at each key
		t.box.Call("focus", still)
	case caret.Empty() && !had.Caret.Empty():
		t.canvas.Delete("focus")
		t.canvas.Call("focus", still)
		t.box.Set("value", "")
		t.composing = ""
		t.hide()
	}
}

func (t *typing) read(s *device.State) {
	if s.Control() { // Ebitengine types the letters of chords
		s.Text = s.Text[:0]
	}
	s.Text, s.Composing, s.Pasted, s.Layout = append(s.Text, t.typed...), t.composing, t.pasted, t.layout
	t.typed, t.pasted = t.typed[:0], ""
}
