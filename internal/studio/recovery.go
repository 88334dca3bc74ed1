package studio

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"time"

	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
)

// drafts keeps a game's unsaved work where it outlives a crash. Each window has a file of its own, and writes it again
// if another window takes it away, so no window need know whether another is still open.
type drafts struct {
	store  *project.Project // nil if there is nowhere to keep them
	own    string
	others []string // those that have yet to be offered

	kept    bool
	keptAt  int // the revision of the files, plus 1; 0 after a save
	notTill int // the tick
	failed  bool
}

func newDrafts(store, game *project.Project) drafts {
	folder := fmt.Sprintf("%x", sha256.Sum256([]byte(game.Dir)))[:16]
	d := drafts{store: store, own: path.Join(folder, rand.Text()+".json")}
	if store != nil {
		entries, _ := fs.ReadDir(store.FS, store.Path(folder)) // a folder that is not there holds nothing
		for _, entry := range entries {
			if strings.HasSuffix(entry.Name(), ".json") {
				d.others = append(d.others, path.Join(folder, entry.Name()))
			}
		}
	}
	return d
}

func (d *drafts) keep(files *project.WorkingCopy) error {
	if d.store == nil || d.keptAt == files.Revision()+1 && (!d.kept || d.store.Exists(d.own)) {
		return nil
	}
	draft, err := files.Draft()
	switch {
	case err != nil:
	case draft == nil:
		d.forget()
	default:
		err = d.store.Write(d.own, draft)
		d.kept = d.kept || err == nil
	}
	if err == nil {
		d.keptAt = files.Revision() + 1
	}
	return err
}

func (d *drafts) forget() {
	if d.kept {
		_ = d.store.Remove(d.own) // one that stays is offered again, which loses nothing
	}
	d.kept, d.keptAt = false, 0
}

// keepDraft runs when the user pauses for half a second, or has not for ten. A large game's draft waits longer, so that
// writing it takes no more than a twentieth of the time.
func (s *Studio) keepDraft() {
	const pause, longest = sim.TicksPerSecond / 2, 10 * sim.TicksPerSecond
	d, now := &s.drafts, s.ui.Ticks
	if now < d.notTill || now < min(s.active+pause, d.notTill+longest) || s.tab().Dragging() {
		return
	}
	started := time.Now()
	err := d.keep(s.workspace.Files)
	d.notTill = now + max(pause, int(20*time.Since(started).Seconds()*sim.TicksPerSecond))
	if err != nil && !d.failed {
		s.ui.Report(fmt.Errorf("unsaved work would not survive a crash: %w", err))
	}
	d.failed = err != nil
}

// offerDraft asks about the next draft that another window has left, and reports whether it did.
func (s *Studio) offerDraft() bool {
	d, files := &s.drafts, s.workspace.Files
	if len(d.others) == 0 {
		return false
	}
	name := d.others[0]
	d.others = d.others[1:]
	file, err := d.store.Read(name)
	if err != nil {
		return false // its window has closed
	}
	draft, err := project.ReadDraft(file.Data)
	if err != nil {
		s.ui.Report(file.Problem(0, "this unsaved work cannot be recovered: %v", err))
		return false
	}
	remove := func() { _ = d.store.Remove(name) } // one that stays is offered again
	differing, changed := files.Compare(draft)
	if differing == nil {
		remove()
		return false
	}
	text := "A window that stopped, or is still open, had changes to " + listed(differing) + " that were not saved."
	if changed != nil {
		text += "\nSince then " + listed(changed) + " has been saved with other changes, which recovering takes back. Undo restores them."
	}
	s.ui.Ask(ui.Dialog{Title: "Recover unsaved work?", Text: text, Choices: []ui.Choice{
		{Label: "Recover", Run: func() {
			if !s.ui.Complain("Not everything was recovered", files.Recover(draft)) && d.keep(files) == nil {
				remove()
			}
			s.tryToShow(differing[0])
		}},
		{Label: "Not now"},
		{Label: "Discard", Run: remove},
	}})
	return true
}
