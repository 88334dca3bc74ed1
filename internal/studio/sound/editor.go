// Package sound is the studio's tab for sound effects and tunes.
package sound

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"path"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/studio/asset"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/tomledit"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sound"
)

// Editor is the tab.
type Editor struct {
	tab.Defaults
	workspace *tab.Workspace
	browser   *asset.Browser
	random    *rand.Rand

	// What is shown. If there is a fault, the rest is nil.
	shown string // its folder and name
	fault error
	clip  *sound.Clip
	text  *tomledit.File // nil for recorded music
	roll  *sound.Roll    // nil but for a tune of notes
	wave  []int          // an effect's peaks

	effect effectView
	tune   tuneView

	playback *sound.Playback // nil in silence
	playing  stretch
	// hear is what to play once the files have been read again.
	hear *stretch
}

// stretch is what is played: the whole clip, or the pattern of a tune between two places. A tune loops until it is stopped.
type stretch struct {
	pattern     bool
	from, until int // until is 0 for no end
}

// New returns the tab.
func New(w *tab.Workspace) *Editor {
	return &Editor{workspace: w, browser: asset.NewBrowser(w, content.Sounds, "jump"), random: rand.New(rand.NewPCG(w.Seed, 0)), tune: tuneView{grid: 2}}
}

func (e *Editor) isTune() bool { return e.browser.Kind.Folder == content.Tunes.Folder }

// Refresh implements tab.Tab. A faulty file is no error here, since the others can still be chosen.
func (e *Editor) Refresh() error {
	if !e.browser.Stale() {
		return nil
	}
	was, visible := e.browser.File, e.browser.Visible()
	if e.fault = e.browser.Load(); e.browser.Game.Bare {
		return e.fault
	}
	now := path.Join(e.browser.Kind.Folder, e.browser.Name)
	another := now != e.shown
	if e.shown = now; another {
		e.stop()
		e.effect, e.tune = effectView{}, tuneView{grid: e.tune.grid}
	}
	if e.clip, e.text, e.roll, e.wave = nil, nil, nil, nil; e.fault == nil {
		e.fault = e.read(e.browser.File)
	}
	hear := e.hear
	switch e.hear = nil; {
	case e.fault != nil:
		e.clip, e.text, e.roll, e.tune.drag = nil, nil, nil, nil
		e.stop()
	case !visible || !another && was != nil && string(was.Data) == string(e.browser.File.Data):
	case !e.isTune():
		e.play(stretch{}, 0)
	case e.isLooping():
		at, _ := e.playback.At()
		e.play(e.playing, at)
	case !another && e.roll != nil:
		e.play(*cmp.Or(hear, &stretch{pattern: true, until: e.roll.Beats * sound.Beat}), 0)
	}
	return nil
}

func (e *Editor) read(file *content.File) (err error) {
	if e.clip, err = sound.LoadClip(file); err != nil {
		return err
	}
	switch written := content.Tables.Matches(file.Path); {
	case !e.isTune():
		e.text, err = tomledit.Parse(e.source())
		e.wave = peaks(e.clip)
	case written:
		if e.text, err = tomledit.Parse(file.Data); err == nil {
			e.roll, err = sound.LoadRoll(file)
		}
		if err == nil {
			e.tune.pattern, e.tune.voice = min(e.tune.pattern, len(e.roll.Patterns)-1), min(e.tune.voice, len(e.voices())-1)
		}
	}
	return err
}

// source returns the chosen file's TOML. For a bare recording, that is a file that names it.
func (e *Editor) source() []byte {
	if file := e.browser.File; !content.Tables.Matches(file.Path) {
		return fmt.Appendf(nil, "wav = %s\n", tomledit.String(path.Base(file.Path)))
	}
	return e.browser.File.Data
}

// edit changes the chosen file, or leaves it alone and says why. The change is heard when the file is next read.
func (e *Editor) edit(change func(*tomledit.File) error) error {
	if e.text == nil {
		return e.fault
	}
	text, err := tomledit.Parse(e.source())
	if err == nil {
		err = change(text)
	}
	if err != nil {
		return err
	}
	data, err := text.Bytes()
	if err != nil || string(data) == string(e.source()) {
		return err
	}
	project, target := e.workspace.Files, e.File()
	if !content.Tables.Matches(target) {
		target = asset.TextPath(e.browser.Kind, e.browser.Name)
	}
	if _, err := sound.LoadClip(&content.File{Name: target, Path: project.Path(target), Data: data, Folder: project.Folder}); err != nil {
		return err
	}
	if err := project.History.Try(func() error { return cmp.Or(e.browser.Adopt(e.copyTo), project.Write(target, data)) }); err != nil {
		return err
	}
	return e.Refresh()
}

// set is edit for one value, or for its removal if the value is "". It reports whether that worked.
func (e *Editor) set(value tomledit.Value, path ...string) bool {
	return !e.workspace.UI.Report(e.edit(func(f *tomledit.File) error { put(f, value, path...); return nil }))
}

func put(f *tomledit.File, value tomledit.Value, path ...string) {
	if value == "" {
		f.Delete(f.Spelled(path...)...)
	} else {
		f.Set(value, f.Spelled(path...)...)
	}
}

// play starts a stretch, some samples in.
func (e *Editor) play(s stretch, skip int) {
	clip, from, until := e.clip, skip, math.MaxInt32
	if s.pattern && e.roll != nil {
		var err error
		if clip, err = e.roll.Loop(e.tune.pattern); e.workspace.UI.Report(err) {
			return
		}
		if from += e.roll.SampleAt(s.from); s.until > 0 {
			until = e.roll.SampleAt(s.until)
		}
	}
	e.playing, e.playback = stretch{pattern: s.pattern, until: s.until}, clip.Play(from, until)
	e.workspace.Listen(e.playback)
}

func (e *Editor) stop() {
	e.playback = nil
	e.workspace.Listen(nil)
}

// isLooping reports whether a tune is playing on until it is stopped.
func (e *Editor) isLooping() bool { return e.playback != nil && e.isTune() && e.playing.until == 0 }

// Poll implements tab.Tab.
func (e *Editor) Poll() bool {
	if e.browser.Stale() { // a menu has chosen another file
		return e.Refresh() == nil
	}
	if e.playback == nil {
		return false
	}
	_, playing := e.playback.At()
	if !playing {
		e.playback = nil
	}
	return !playing // the idle redraws are enough to move the playhead
}

// Run implements tab.Tab.
func (e *Editor) Run() {
	switch page := e.workspace.Page; {
	case e.fault != nil:
		e.browser.ShowFault(e.fault)
	case e.roll != nil:
		e.runTune(page)
	case e.isTune():
		page = page.Inset(30)
		e.workspace.UI.Paragraph(&page, "This tune is a recording. Space plays it as the game does, with its loop. To change it, use an audio editor.", ui.Dim)
	default:
		e.runEffect(page)
	}
}

// Commands implements tab.Tab.
func (e *Editor) Commands() [][]ui.Command {
	if e.fault != nil {
		return nil
	}
	toggle := func(name, label string, key ui.Shortcut, s stretch) ui.Command {
		if e.isLooping() && e.playing == s {
			return ui.Command{Name: name, Icon: "stop", Label: label, Key: key, On: true, Run: e.stop}
		}
		return ui.Command{Name: name, Icon: "listen", Label: label, Key: key, Run: func() { e.play(s, 0) }}
	}
	space := ui.Key(device.KeySpace)
	if e.roll != nil {
		return [][]ui.Command{{
			toggle("Loop the pattern, or stop", "Pattern", space, stretch{pattern: true}), toggle("Play the tune, or stop", "Tune", ui.Letter('T'), stretch{}),
		}}
	}
	commands := []ui.Command{toggle("Listen", "Listen", space, stretch{})}
	if !e.isTune() && !e.isRecording() {
		commands = append(commands, ui.Command{Name: "Change it a little at random", Icon: "dice", Label: "Mutate", Key: ui.Letter('M'), Run: e.mutate})
	}
	return [][]ui.Command{commands}
}

// Help implements tab.Tab.
func (*Editor) Help() (string, [][2]string) {
	return "An effect is tones played one after another. A tune is patterns, in which each voice has a part. " +
			"Every change is heard at once. Drop in a WAV, Ogg or MP3 file to add a recording.", [][2]string{
			{"Wheel", "Nudge a slider; scroll the roll"},
			{"Drag", "Draw, move or stretch a note"},
			{"Shift", "Add a note to a chord"},
			{"Right button", "Erase a note"},
			{"Esc", "Cancel a drag"},
		}
}

// Bar implements tab.Tab.
func (e *Editor) Bar(r image.Rectangle) {
	add := func(kind content.AssetKind, title, text string) ui.Choice {
		return ui.Choice{Label: title + "…", Run: func() {
			e.browser.Add(kind, title, func(name string) error { return e.workspace.Files.Create(asset.TextPath(kind, name), []byte(text)) })
		}}
	}
	e.browser.List(ui.Left(&r, 124), content.Sounds, "Choose a sound effect, or add one", add(content.Sounds, "New sound", newEffect))
	ui.Left(&r, ui.Padding)
	e.browser.List(ui.Left(&r, 124), content.Tunes, "Choose a tune, or add one", add(content.Tunes, "New tune", newTune))
	ui.Left(&r, ui.Padding)
	if button := ui.Left(&r, 80); e.text == nil {
		e.browser.Manage(button, nil)
	} else {
		e.browser.Manage(button, e.copyTo)
	}
}

func (e *Editor) copyTo(name string) error {
	return e.workspace.Files.Create(asset.TextPath(e.browser.Kind, name), e.source())
}

// File implements tab.Tab.
func (e *Editor) File() string { return e.browser.Path() }

// Show implements tab.Tab. It leaves a faulty file to the tab that can mend it.
func (e *Editor) Show(name string) bool {
	if !e.browser.Show(content.Sounds, name) && !e.browser.Show(content.Tunes, name) {
		return false
	}
	file, err := e.workspace.Files.Read(name)
	return err != nil || !content.Tables.Matches(name) || sound.CheckFile(file).Err() == nil
}

// Hide implements tab.Tab.
func (e *Editor) Hide() {
	e.browser.Hide()
	e.playback = nil
}

// Drop implements tab.Tab. It takes a recording, as an effect or as music.
func (e *Editor) Drop(name string, data []byte) bool {
	u := e.workspace.UI
	if game, _ := e.workspace.Game(); game.Bare || content.Tables.Matches(name) || !content.Sounds.Matches(name) && sound.Unplayable(name) == nil {
		return false
	}
	add := func(label string, kind content.AssetKind) ui.Choice {
		return ui.Choice{Label: label, Run: func() {
			free := tab.FreeName(asset.NameOf(name), func(name string) bool { return e.browser.Own(kind, name) != "" })
			file := path.Join(kind.Folder, free+path.Ext(name))
			err := sound.CheckFile(&content.File{Name: name, Path: file, Data: data}).Err()
			if err == nil {
				err = e.workspace.Files.Create(file, data)
			}
			if !u.Complain("The recording cannot be added", err) {
				e.browser.Choose(kind, free)
				u.Say("Added %s", file)
			}
		}}
	}
	clip, err := sound.LoadClip(&content.File{Name: name, Path: name, Data: data})
	if clip == nil && sound.Unplayable(name) != nil {
		return u.Complain("The recording cannot be added", err)
	}
	choices := []ui.Choice{add("Effect", content.Sounds), add("Music", content.Tunes), {Label: "Cancel"}}
	if clip != nil && clip.Samples() > 10*sound.Rate {
		choices[0], choices[1] = choices[1], choices[0]
	}
	u.Ask(ui.Dialog{Title: "Add " + name, Text: "Is this recording a sound effect, or music that loops?", Choices: choices})
	return true
}

// Readout implements tab.Tab.
func (e *Editor) Readout(r *image.Rectangle) {
	if e.clip != nil {
		e.workspace.UI.Label(ui.Right(r, 44), fmt.Sprintf("%.2f s", float64(e.clip.Samples())/sound.Rate), ui.Dim, gfx.Right)
	}
}
