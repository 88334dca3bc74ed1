package studio

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
)

// listed names a few files.
func listed(files []string) string {
	const most = 4
	if len(files) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(files[:most-1], ", "), len(files)-most+1)
	}
	return strings.Join(files, ", ")
}

// save calls next if everything gets saved.
func (s *Studio) save(next func()) {
	u, files := &s.ui, s.workspace.Files
	write := func() {
		unsaved := files.Unsaved()
		if err := files.Save(); err != nil {
			choices := []ui.Choice{{Label: "OK"}}
			if s.options.Deliver != nil {
				choices = append(choices, ui.Choice{Label: "Save as a zip", Run: s.saveZip})
			}
			first, _, _ := strings.Cut(ui.Brief(err), "\n") // the rest mostly say the same
			u.Ask(ui.Dialog{Title: "Not everything was saved", Text: "Why: " + first + ".\nYour changes are still here, in " + listed(files.Unsaved()) + ".", Choices: choices})
			return
		}
		s.drafts.forget()
		if u.Say("Everything is saved already."); len(unsaved) > 0 {
			u.Say("Saved %s", listed(unsaved))
		}
		next()
	}
	conflicts := files.Conflicts()
	if len(conflicts) == 0 {
		write()
		return
	}
	u.Ask(ui.Dialog{
		Title: "Replace their changes?", Text: "Another program or window has changed " + listed(conflicts) + ". Saving will lose those changes.",
		Choices: []ui.Choice{{Label: "Replace", Run: write}, {Label: "Cancel"}},
	})
}

// leave calls next once nothing would be lost by it that the user has not agreed to lose.
func (s *Studio) leave(next func()) {
	s.ui.Blur()
	unsaved := s.workspace.Files.Unsaved()
	// What leaves the game must wait, since a tab or a dialog may be in the middle of its tick.
	leave := func() {
		s.drafts.forget()
		s.afterTick = next
	}
	if len(unsaved) == 0 {
		leave()
		return
	}
	s.ui.Ask(ui.Dialog{
		Title: "Save your changes?", Text: "These have not been saved: " + listed(unsaved) + ".",
		Choices: []ui.Choice{{Label: "Save", Run: func() { s.save(leave) }}, {Label: "Discard", Run: leave}, {Label: "Cancel"}},
	})
}

// watch takes in other programs' changes at once if that loses nothing, and otherwise asks.
func (s *Studio) watch() {
	u, files := &s.ui, s.workspace.Files
	if u.Ticks < s.nextLook {
		return
	}
	s.nextLook = u.Ticks + sim.TicksPerSecond/2
	taken, conflicts, gone := files.Watch()
	if len(taken) > 0 {
		files.History.Commit()
		u.Say("Another program or window has changed %s, which has been read again.", listed(taken))
	}
	if len(gone) > 0 {
		u.Complain("A file has gone", fmt.Errorf("%s has been deleted or renamed by another program or window; it is still here, and saving will write it again", listed(gone)))
	}
	if len(conflicts) == 0 {
		return
	}
	reload := func() {
		var err error
		for _, file := range conflicts {
			err = errors.Join(err, files.Reload(file))
		}
		u.Complain("Their version cannot be read", err)
	}
	u.Ask(ui.Dialog{
		Title:   "Whose changes?",
		Text:    "Another program or window has changed " + listed(conflicts) + ", and you have changes here that are not saved. If you load theirs, Undo brings yours back.",
		Choices: []ui.Choice{{Label: "Keep mine"}, {Label: "Load theirs", Run: reload}},
	})
}
