package studio

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/files"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/ui"
)

// droppedFile waits its turn, since each may raise a question.
type droppedFile struct {
	from     fs.FS
	name     string
	isFolder bool
}

func (s *Studio) queueDropped(dropped fs.FS) {
	entries, err := fs.ReadDir(dropped, ".")
	s.ui.Report(err)
	for _, entry := range entries {
		s.dropped = append(s.dropped, droppedFile{dropped, entry.Name(), entry.IsDir()})
	}
}

// takeDropped deals with the next dropped file, and reports whether there was one.
func (s *Studio) takeDropped() bool {
	if len(s.dropped) == 0 {
		return false
	}
	name, isFolder := s.dropped[0].name, s.dropped[0].isFolder
	data, err := files.Read(s.dropped[0].from, name)
	s.dropped, s.active = s.dropped[1:], s.ui.Ticks
	s.ui.Blur()
	switch {
	case isFolder:
		s.ui.Complain("A folder cannot be dropped", fmt.Errorf("%s: drop the files in it; or if it is a game, drop a zip of it", name))
	case err != nil:
		s.ui.Complain("The file cannot be read", fmt.Errorf("%s: %w", name, err))
	case strings.EqualFold(path.Ext(name), ".zip") && s.options.Library != nil:
		s.openZip(name, data)
	case s.shown == nil:
		s.dropped = nil
		s.ui.Complain("There is no game to add it to", fmt.Errorf("start or open a game, and drop %s again", name))
	default:
		s.offer(name, data)
	}
	return true
}

// offer gives a file to the first tab that will have it, or else copies it into the game's folder.
func (s *Studio) offer(name string, data []byte) {
	for _, e := range slices.Concat([]*editor{s.shown}, s.tabs) {
		if s.usable(e) && e.Drop(name, data) {
			s.switchTo(e)
			return
		}
	}
	kinds := content.CommonAssetKinds()
	if game, _ := s.workspace.Game(); game != nil {
		kinds = game.AssetKinds()
	}
	guess := name
	if at := slices.IndexFunc(kinds, func(kind content.AssetKind) bool { return kind.Matches(name) }); at >= 0 {
		guess = path.Join(cmp.Or(kinds[at].Folder, "tiles"), name)
	}
	s.ui.AskText("Add "+name, "Where in the game's folder is it to go?", "Add", guess, func(file string) error {
		if file = strings.ReplaceAll(strings.TrimSpace(file), `\`, "/"); !project.IsPlainPath(file) {
			return errors.New("give a path inside the game's folder, such as " + guess)
		}
		add := func() {
			if !s.ui.Complain("The file cannot be added", s.workspace.Files.Write(file, data)) {
				s.tryToShow(file)
				s.ui.Say("Added %s", file)
			}
		}
		if !s.workspace.Files.Exists(file) {
			add()
			return nil
		}
		s.ui.Ask(ui.Dialog{
			Title: "Replace " + file + "?", Text: "The game has this file already. Undo will bring it back.",
			Choices: []ui.Choice{{Label: "Replace", Run: add}, {Label: "Cancel"}},
		})
		return nil
	})
}
