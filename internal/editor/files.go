package editor

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/mapedit"
	"github.com/tickcade/tickcade/sim"
	"github.com/tickcade/tickcade/sound"
	"github.com/tickcade/tickcade/tiled"
)

// openLevel reads the game and one of its maps afresh. If it fails, the editor is as it was.
func (e *Editor) openLevel(name string) error {
	game, faults := e.options.Open()
	switch {
	case game == nil || len(game.Levels()) == 0:
		return faults
	case game.Book.Level != nil:
		return fmt.Errorf("%s: the levels of the %s genre are not maps, so there is nothing to draw; change them in game.toml", game.Folder.Label, game.Genre)
	}
	name = cmp.Or(name, game.Levels()[0])
	relative, err := game.MapPath(name)
	if err != nil {
		return err
	}
	doc, err := mapedit.Open(filepath.Join(e.options.Dir, relative))
	if err != nil {
		return err
	}
	e.prover.stop()
	again, layer := e.doc != nil && e.level == name, e.tileLayer
	e.game, e.level, e.doc, e.faults, e.disk = game, name, doc, game.Warnings, diskWatch{}
	e.faults.Add(faults)
	e.classes, _ = game.ReadClasses(doc.Map) // the prover's report has the problems
	doc.AddParts(e.classes.Files)
	if info, err := os.Stat(doc.Path()); err == nil && info.Mode().Perm()&0o200 == 0 {
		e.report(fmt.Errorf("%s is read-only; make it writable before you save, or save a copy", filepath.Base(doc.Path())))
	}
	if e.mixer == nil {
		e.mixer = sound.NewMixer(game.Game)
	}
	e.look, e.hidden, e.class, e.linking, e.tileset = look{}, map[*tiled.Layer]bool{}, e.game.Classes()[0], "", nil
	e.camera.tile = tiled.Point{X: float64(doc.Map.TileWidth), Y: float64(doc.Map.TileHeight)}
	if again {
		e.carryOn(layer)
	} else {
		e.lookAtStart()
	}
	e.forgetWhatIsGone()
	return nil
}

// carryOn finds the brush and the layer again in a map that has been read afresh.
func (e *Editor) carryOn(layer *tiled.Layer) {
	e.revealInPalette(e.stamp.tiles[0])
	for _, leaf := range e.doc.Map.Leaves() {
		if layer != nil && leaf.Kind == layer.Kind && leaf.ID == layer.ID && leaf.Name == layer.Name {
			e.tileLayer = leaf.Layer
		}
	}
}

func (e *Editor) lookAtStart() {
	bounds := e.doc.Map.Bounds
	focus := image.Pt(bounds.Min.X, bounds.Max.Y)
	if start := e.game.Flags.Start; start != nil {
		focus = image.Pt(start.Col, start.Row)
	} else if player := e.player(); player != nil {
		focus = image.Pt(int(player.X/e.camera.tile.X), int(player.Y/e.camera.tile.Y))
	}
	e.camera.fit(bounds, content.TileUnits, 2*content.TileUnits, focus)
	e.cursor = middle(e.camera.view)
}

func (e *Editor) save() { e.saveThen(func() {}) }

func (e *Editor) saveThen(next func()) {
	write := func() {
		if err := e.doc.Save(); err != nil {
			e.ask(dialog{title: "The level was not saved", text: brief(err) + "\nYour changes are still here.", choices: []choice{
				{"OK", nil}, {"Save a copy…", func() { e.askName("Save a copy", "It goes in the same folder.", "", e.saveCopy) }},
			}})
			return
		}
		e.say("Saved %s", filepath.ToSlash(e.doc.Path()))
		next()
	}
	if !e.doc.ChangedOnDisk() {
		write()
		return
	}
	e.ask(dialog{
		title: "Replace the file?", text: filepath.Base(e.doc.Path()) + " has been changed by another program. Saving will lose those changes.",
		choices: []choice{{"Replace", write}, {"Cancel", nil}},
	})
}

func (e *Editor) saveCopy(name string) error {
	if name = strings.TrimSpace(name); !levelName.MatchString(name) {
		return errLevelName
	}
	name += filepath.Ext(e.doc.Path())
	err := e.doc.SaveCopy(name)
	if err == nil {
		e.say("Saved a copy as %s", name)
	}
	return err
}

// leave calls next once nothing would be lost by it that the user has not agreed to lose.
func (e *Editor) leave(next func()) {
	e.endTyping()
	if e.drag = nil; !e.doc.Modified() {
		next()
		return
	}
	e.ask(dialog{
		title: "Save your changes?", text: filepath.Base(e.doc.Path()) + " has changes that have not been saved.",
		choices: []choice{{"Save", func() { e.saveThen(next) }}, {"Discard", next}, {"Cancel", nil}},
	})
}

func (e *Editor) quit() { e.leave(func() { e.window.Quit = true }) }

func (e *Editor) levelMenu(from image.Rectangle) {
	var choices []choice
	for _, name := range e.game.Maps() {
		choices = append(choices, choice{name, func() {
			if name != e.level {
				e.leave(func() { e.complain("The level cannot be opened", e.openLevel(name)) })
			}
		}})
	}
	e.menu(from, e.level, append(choices, choice{"New level…", func() {
		e.leave(func() {
			e.askName("New level", "It starts with the tilesets, layers and backdrops of this one.", "", e.addLevel)
		})
	}}))
}

// diskWatch is what the editor knows of changes that other programs have made.
type diskWatch struct {
	next  int  // the tick of the next look
	parts bool // a tileset, a template, an image or the project has changed, and has not been read again
}

// watchDisk takes in other programs' changes at once if that loses nothing, and otherwise asks.
func (e *Editor) watchDisk() {
	if e.ticks < e.disk.next {
		return
	}
	e.disk.next = e.ticks + sim.TicksPerSecond/2
	name, touched := filepath.Base(e.doc.Path()), e.doc.Touched()
	changed := touched && e.doc.ChangedOnDisk()
	if _, err := os.Stat(e.doc.Path()); touched && err != nil {
		e.report(fmt.Errorf("%s is no longer on disk; saving will put it back", name))
	}
	if e.doc.PartsTouched() {
		e.disk.parts = true
		e.say("A tileset, a picture or the Tiled project has changed on disk. It will be read once the level is saved.")
	}
	reload := func() {
		if e.disk.parts = false; !e.complain("The changed files cannot be read, so this is the level as it was", e.openLevel(e.level)) {
			e.say("Read %s again, as its files have changed on disk.", name)
		}
	}
	switch {
	case !e.doc.Modified() && (changed || e.disk.parts):
		reload()
	case changed:
		e.ask(dialog{
			title: "The file has changed", text: name + " has been changed by another program, and you have changes here that are not saved.",
			choices: []choice{{"Keep mine", nil}, {"Load theirs", reload}},
		})
	}
}
