//go:build js

// Webstudio is the studio for browsers, which "export studio" puts into a page. It is a program of its own so that the
// player does not grow. The page's side of it is internal/export/page/studio.js.
package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"syscall/js"
	"testing/fstest"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/genre/adventure"
	"github.com/tickcade/tickcade/genre/arena"
	"github.com/tickcade/tickcade/genre/gallery"
	"github.com/tickcade/tickcade/genre/platformer"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/export"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/studio"
	"github.com/tickcade/tickcade/internal/typeface"
	"github.com/tickcade/tickcade/internal/window"
	"github.com/tickcade/tickcade/sim"
)

var (
	loader, page = js.Global().Get("tickcade"), js.Global().Get("studioPage")
	genres       = []sim.Genre{platformer.Genre(), gallery.Genre(), arena.Genre(), adventure.Genre()}
	// glyphFault is why the pixel font could not be fetched. An export would then lack letters.
	glyphFault error
)

func main() {
	if err := run(); err != nil {
		loader.Call("fail", err.Error())
	}
}

func run() error {
	builtIn, err := foldersIn(bytesOf(loader.Get("game")))
	if err != nil {
		return err
	}
	typeface.Fetch = func(name string) (data []byte) {
		data, glyphFault = fetch(name)
		return data
	}
	s := openStore()
	host := studio.Host{
		Library: library{s}, Genres: genres, BuiltIn: builtIn, Drafts: project.New(s, "drafts", "unsaved work"),
		Export: exportGame, Deliver: download, Choose: func() { page.Call("choose") }, Delete: s.deleteGame,
		Note: "Games are kept in this browser, and clearing its data deletes them. \"Save as a zip\" in the Game menu keeps a copy.",
	}
	if s.blocked {
		host.Warning = "This browser blocks storage, so games are lost when the page closes. Keep yours with \"Save as a zip\" in the Game menu."
	}
	editor, err := studio.New(studio.Options{Host: host, Seed: 1})
	if err != nil {
		return err
	}
	a := &app{Studio: editor, store: s}
	a.offerPlaces()
	return window.Run(a)
}

// foldersIn returns the folders at the top of a zip.
func foldersIn(data []byte) (folders []content.Folder, err error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("starters.zip is damaged (%w); export the studio again", err)
	}
	entries, err := fs.ReadDir(archive, ".")
	for _, entry := range entries {
		folders = append(folders, content.Folder{FS: archive, Dir: entry.Name(), Label: entry.Name()})
	}
	return folders, err
}

func exportGame(_ context.Context, folder content.Folder) ([]byte, error) {
	open := func(folder content.Folder) (*sim.Game, error) { return sim.Open(folder, content.MapFlags{}, genres...) }
	return export.Source{Folder: folder, Open: open, Genres: genres}.WebZip(func() (export.WebPlayer, error) {
		wasm, wasmErr := fetch("player.wasm")
		script, scriptErr := fetch("wasm_exec.js")
		return export.WebPlayer{Wasm: wasm, Script: script}, cmp.Or(glyphFault, wasmErr, scriptErr)
	})
}

func fetch(name string) ([]byte, error) {
	data, err := await(page.Call("fetch", name))
	if err != nil {
		return nil, fmt.Errorf("%s could not be fetched (%w); check the connection, and try again", name, err)
	}
	return bytesOf(data), nil
}

func download(_ *project.Project, name string, data []byte) (news string, err error) {
	page.Call("download", name, arrayOf(data))
	return name + " is among your browser's downloads.", nil
}

// app is a studio that keeps in step with its page and with other tabs.
type app struct {
	*studio.Studio
	store   *store
	title   string
	unsaved bool
	ticks   int
}

func (a *app) Tick(in *device.State) (err error) {
	pace.Foreground(func() bool {
		err = a.tick(in)
		return a.Idle()
	})
	return err
}

func (a *app) tick(in *device.State) error {
	if a.store.takeNews() {
		a.LibraryChanged()
	}
	in.Dropped, a.ticks = takeDropped(), a.ticks+1
	err := a.Studio.Tick(in)
	if title := a.Window().Title; title != a.title {
		a.title = title
		loader.Call("showing", title)
	}
	if unsaved := a.Unsaved(); unsaved != a.unsaved {
		a.unsaved = unsaved
		page.Set("unsaved", unsaved)
	}
	return err
}

// Window claims the keys that a browser would keep for itself.
func (a *app) Window() device.Window {
	w := a.Studio.Window()
	for _, key := range []device.Key{device.KeyControl, device.KeyMeta, device.KeyAlt, device.KeyTab, device.KeyF1, device.KeyF2, device.KeyF3, device.KeyF5, device.KeyF7} {
		w.Bound[key] = true
	}
	return w
}

// offerPlaces lets a script, such as a test's, ask where controls and cells are in the page, and how many ticks have run.
func (a *app) offerPlaces() {
	inPage := func(r image.Rectangle) js.Value {
		if r.Empty() {
			return js.Null()
		}
		fill := a.Studio.Window().Fill
		return js.ValueOf([]any{r.Min.X * fill, r.Min.Y * fill, r.Max.X * fill, r.Max.Y * fill})
	}
	loader.Set("ticks", js.FuncOf(func(js.Value, []js.Value) any { return a.ticks }))
	loader.Set("find", js.FuncOf(func(_ js.Value, args []js.Value) any { return inPage(a.Find(args[0].String())) }))
	loader.Set("findCell", js.FuncOf(func(_ js.Value, args []js.Value) any { return inPage(a.FindCell(args[0].Int(), args[1].Int())) }))
}

// takeDropped returns the next file that was dropped or chosen, or nil.
func takeDropped() fs.FS {
	file := page.Get("dropped").Call("shift")
	if !file.Truthy() {
		return nil
	}
	return droppedFile{fstest.MapFS{file.Get("name").String(): {}}, file}
}

// droppedFile is a folder with one of the browser's files, which is read only when it is opened.
type droppedFile struct {
	listing fstest.MapFS
	file    js.Value
}

func (d droppedFile) Open(name string) (fs.File, error) {
	if name == "." {
		return d.listing.Open(name)
	}
	if d.file.Get("size").Float() > files.MaxSize {
		return nil, fmt.Errorf("it is over %d MiB", files.MaxSize>>20)
	}
	data, err := await(d.file.Call("arrayBuffer"))
	if err != nil {
		return nil, errors.New("if it is a folder, zip it and drop the zip")
	}
	return fstest.MapFS{name: {Data: bytesOf(data)}}.Open(name)
}
