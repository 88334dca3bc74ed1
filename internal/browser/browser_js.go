package browser

import (
	"bytes"
	"syscall/js"

	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/saves"
	"github.com/tickcade/tickcade/internal/shell"
	"github.com/tickcade/tickcade/internal/window"
	"github.com/tickcade/tickcade/screens"
	"github.com/tickcade/tickcade/sim"
)

// Play plays the game that the page has fetched, and has the page show any fault.
func Play(genres []sim.Genre, own ...screens.Entry) {
	page := js.Global().Get("tickcade")
	if !page.Truthy() {
		js.Global().Get("console").Call("error", `This game needs the page that its command "export web" writes.`)
		return
	}
	if err := play(page, genres, own); err != nil {
		page.Call("fail", err.Error())
	}
}

func play(page js.Value, genres []sim.Genre, own []screens.Entry) error {
	data := make([]byte, page.Get("game").Length())
	js.CopyBytesToGo(data, page.Get("game"))
	page.Delete("game")
	packed, err := bundle.Read(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	game, err := packed.Open(genres)
	if err != nil {
		return err
	}
	config := shell.Config{Saves: saves.Open, Embedded: true, Screens: own}
	config.Touch = js.Global().Call("matchMedia", "(pointer: coarse)").Get("matches").Bool()
	for i, wanted := 0, js.Global().Get("navigator").Get("languages"); i < wanted.Length(); i++ {
		config.SystemLanguages = append(config.SystemLanguages, wanted.Index(i).String())
	}
	if game.Bare {
		if config.Stage, err = game.Stage(""); err != nil {
			return err
		}
	}
	player, err := shell.New(game, config)
	if err != nil {
		return err
	}
	t := &tab{Shell: player, page: page}
	page.Set("trace", js.FuncOf(func(js.Value, []js.Value) any { return t.trace() }))
	onHidden(player.Hide)
	return window.Run(t)
}

// onHidden calls keep at what may be the page's last moment. A phone closes a hidden page without another word.
func onHidden(keep func()) {
	listener := js.FuncOf(func(_ js.Value, args []js.Value) any {
		if args[0].Get("type").String() == "pagehide" || js.Global().Get("document").Get("hidden").Bool() {
			keep()
		}
		return nil
	})
	for _, kind := range []string{"visibilitychange", "pagehide"} {
		js.Global().Call("addEventListener", kind, listener, true)
	}
}

// tab is a shell that keeps its page up to date.
type tab struct {
	*shell.Shell
	page    js.Value
	title   string
	started bool
}

func (t *tab) Tick(in *device.State) error {
	if title := t.Window().Title; title != t.title || !t.started {
		t.title, t.started = title, true
		t.page.Call("showing", title)
	}
	return t.Shell.Tick(in)
}

// trace returns the level that is being played as a line of a trace, or null.
func (t *tab) trace() js.Value {
	world := t.World()
	if world == nil {
		return js.Null()
	}
	return js.Global().Get("JSON").Call("parse", string(world.AppendTrace(nil)))
}
