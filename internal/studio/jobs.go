package studio

import (
	"context"
	"errors"
	"fmt"
	"image"
	"path"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/bundle"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/pace"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/ui"
)

// wait covers the window while a job runs in the background, and then calls what the job returns.
func (s *Studio) wait(title, text string, job func(ctx context.Context) (then func())) {
	u, done := &s.ui, make(chan func(), 1)
	ctx, cancel := context.WithCancel(context.Background())
	started := false
	u.SetPopup(func() {
		r := u.Sheet(image.Pt(290, 2*gfx.LineHeight+22), title+"..."[:1+u.Ticks/20%3])
		u.Paragraph(&r, text, ui.Ink)
		r = ui.Bottom(&r, 18)
		if u.Button(ui.Right(&r, 56), ui.Button{Label: "Stop", Hint: "Give this up (Esc)"}) || u.In.Pressed(device.KeyEscape) {
			cancel()
			u.SetPopup(nil)
			return
		}
		if !started { // now that there is something to look at
			started = true
			go func() {
				pace.Yield()
				done <- job(ctx)
			}()
		}
		select {
		case then := <-done:
			cancel()
			u.SetPopup(nil)
			then()
		default:
		}
	})
}

func (s *Studio) check() {
	folder, w := s.workspace.Files.Snapshot(), s.workspace
	s.wait("Checking", "Every level and every file is being read.", func(context.Context) func() {
		_, problems := w.Check(folder)
		return func() {
			if len(problems) == 0 {
				s.ui.Ask(ui.Dialog{Title: "No problems", Text: "Every level loads, and every name that the game uses is known.", Choices: []ui.Choice{{Label: "OK"}}})
				return
			}
			s.showProblems(fmt.Sprintf("Errors: %d. Warnings: %d", len(problems.Errors()), len(problems)-len(problems.Errors())), problems)
		}
	})
}

func (s *Studio) export() {
	folder := s.workspace.Files.Snapshot()
	s.wait("Exporting", "The game is being checked, and packed with a player for the web.", func(ctx context.Context) func() {
		archive, err := s.options.Export(ctx, folder)
		return func() {
			if problems, ok := errors.AsType[content.Problems](err); ok {
				s.showProblems("Mend these errors, and export again", problems.Errors())
			} else if !s.ui.Complain("The game was not exported", err) {
				s.deliver("-web.zip", archive, "Upload it to itch.io as an HTML game, or unpack it on any web host.")
			}
		}
	})
}

// saveZip hands over the game's folder as it stands, saved or not. Of a bare map's folder it takes only what is unsaved.
func (s *Studio) saveZip() {
	w, contents := s.workspace.Files, map[string][]byte{}
	names := w.Unsaved()
	if game, _ := s.workspace.Game(); game == nil || !game.Bare {
		names = append(names, w.List()...)
	}
	for _, name := range names {
		if !w.Exists(name) || path.Dir(name) == "." && path.Ext(name) == ".zip" { // the second is an earlier one of these
			continue
		}
		file, err := w.Read(name)
		if s.ui.Complain("The zip cannot be made", err) {
			return
		}
		contents[path.Join(path.Base(w.Dir), strings.ReplaceAll(name, "../", "outside/"))] = file.Data
	}
	if archive, err := bundle.Zip(contents, ""); !s.ui.Complain("The zip cannot be made", err) {
		s.deliver(".zip", archive, "It holds the game's folder, unsaved work included. Drop it on the studio to open it again.")
	}
}

func (s *Studio) deliver(ending string, data []byte, advice string) {
	name := path.Base(s.project.Dir)
	if !project.IsPlainPath(name) {
		name = "game"
	}
	if news, err := s.options.Deliver(s.project, name+ending, data); !s.ui.Complain("The zip was not written", err) {
		s.ui.Ask(ui.Dialog{Title: "Done", Text: news + "\n" + advice, Choices: []ui.Choice{{Label: "OK"}}})
	}
}
