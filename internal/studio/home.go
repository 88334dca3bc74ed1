package studio

import (
	"errors"
	"fmt"
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/gfx"
	"github.com/tickcade/tickcade/internal/device"
	"github.com/tickcade/tickcade/internal/project"
	"github.com/tickcade/tickcade/internal/scaffold"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
)

// goHome closes the game, and shows the screen that offers others.
func (s *Studio) goHome() {
	s.closeGame()
	s.games = s.options.Library.Games()
}

// runHome works the first screen, which offers a new game or an earlier one.
func (s *Studio) runHome(in *device.State) {
	u, host, whole := &s.ui, &s.options.Host, s.canvas.Bounds()
	popup := u.HasPopup()
	if s.window.Quit = in.CloseRequested; !popup {
		s.takeDropped()
	}
	u.Blocked = u.HasPopup()
	status := ui.Bottom(&whole, ui.StatusHeight)
	r := ui.Centred(whole, image.Pt(520, 290))
	u.Pen.Text("Tickcade studio", ui.Top(&r, 30).Min, gfx.TextStyle{Colour: ui.Caution, Scale: 3})
	u.Paragraph(&r, "Make a whole game in one place: its tiles, rooms, sprites, sounds and rules.", ui.Dim)
	ui.Top(&r, 10)
	if foot := ui.Bottom(&r, 2*gfx.LineHeight); host.Warning != "" {
		u.Paragraph(&foot, host.Warning, ui.Danger)
	} else {
		u.Paragraph(&foot, host.Note, ui.Dim)
	}
	ui.Bottom(&r, 8)
	s.starters(ui.Left(&r, 254))
	s.earlierGames(ui.Right(&r, 254))
	if u.Blocked = false; popup {
		u.RunPopup()
	}
	u.Pen.Fill(status, ui.Panel)
	u.Status(status.Add(image.Pt(ui.Padding, 0)), "Drop the zip of a game's folder here to open it.")
}

func (s *Studio) starters(r image.Rectangle) {
	u := &s.ui
	u.Heading(&r, "Start a new game")
	for _, genre := range s.options.Genres {
		about, exists := scaffold.About(genre.Genre)
		if !exists {
			continue
		}
		card := ui.Top(&r, 43)
		ui.Top(&r, ui.Padding)
		if u.Button(card, ui.Button{Name: "new " + genre.Genre, Hint: "Start from a small, complete " + genre.Genre + " game"}) {
			u.AskText("New "+genre.Genre+" game", "What is it called? The title can be changed later.", "Start", "", func(name string) error {
				return s.start(name, genre)
			})
		}
		card = card.Inset(ui.Padding + 1)
		u.Label(ui.Top(&card, gfx.LineHeight+1), strings.ToUpper(genre.Genre[:1])+genre.Genre[1:], ui.Ink, gfx.Left)
		u.Paragraph(&card, about, ui.Dim)
	}
}

func (s *Studio) earlierGames(r image.Rectangle) {
	const rowHeight = 18
	u, host := &s.ui, &s.options.Host
	u.Heading(&r, "Go on with a game")
	switch button := ui.Bottom(&r, rowHeight); {
	case host.Choose != nil:
		if u.Button(button, ui.Button{Label: "Open a zip…", Hint: "Bring in a zip of a game's folder"}) {
			host.Choose()
		}
	case u.Button(button, ui.Button{Label: "Open a folder…", Hint: "Type or paste the path of a game's folder"}):
		u.AskText("Open a game", "Give the path of the folder that holds its game.toml.", "Open", "", s.openNamed)
	}
	ui.Bottom(&r, ui.Padding)
	if u.Plate(r, ui.Panel); len(s.games) == 0 {
		u.Label(r, "There are none yet.", ui.Dim, gfx.Centre)
	}
	u.Scroll("games", r.Inset(2), len(s.games)*rowHeight, func(list image.Rectangle) {
		for _, game := range s.games {
			row := ui.Top(&list, rowHeight)
			if host.Delete != nil && u.Button(ui.Right(&row, rowHeight), ui.Button{Name: "delete " + game, Icon: "cross", Flat: true, Hint: "Delete this game"}) {
				s.askToDelete(game)
			}
			if u.Button(row, ui.Button{Name: "game " + game, Flat: true, Hint: "Open " + game}) {
				u.Complain("The game cannot be opened", s.openNamed(game))
			}
			folder, name := path.Split(game)
			ui.Left(&row, ui.Padding)
			u.Label(ui.Left(&row, min(ui.Width(name)+2*ui.Padding, row.Dx())), name, ui.Ink, gfx.Left)
			u.Label(row, folder, ui.Faint, gfx.Right)
		}
	})
}

func (s *Studio) askToDelete(game string) {
	s.ui.Ask(ui.Dialog{Title: "Delete " + game + "?", Text: "This cannot be undone. To keep a copy, open the game and save it as a zip first.", Choices: []ui.Choice{
		{Label: "Cancel"}, {Label: "Delete", Run: func() {
			s.ui.Complain("The game was not deleted", s.options.Delete(game))
			s.goHome()
		}},
	}})
}

func (s *Studio) openAny(folder content.Folder) (*sim.Game, error) {
	return sim.Open(folder, content.MapFlags{}, s.options.Genres...)
}

func (s *Studio) openNamed(name string) error {
	p, err := s.options.Library.Open(strings.TrimSpace(name))
	if err == nil {
		s.openGame(p, s.openAny)
		s.showFirstTab()
	}
	return err
}

func (s *Studio) start(name string, genre sim.Genre) error {
	files, err := scaffold.Plan{Folder: strings.TrimSpace(name), Genre: genre, BuiltIn: s.options.BuiltIn}.Files()
	if err != nil {
		return err
	}
	return s.create(name, files)
}

// create opens a new game, and saves it. If that fails its files are unsaved work like any other.
func (s *Studio) create(name string, files map[string][]byte) error {
	if name = strings.TrimSpace(name); !project.IsPlainPath(name) || strings.Contains(name, "/") || name[0] == '.' {
		return errors.New("the name is also its folder's, so make it of letters, digits, spaces and hyphens")
	}
	p, err := s.options.Library.New(name)
	if err != nil {
		return err
	}
	s.openGame(p, s.openAny)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		err = errors.Join(err, s.workspace.Files.Write(file, files[file]))
	}
	s.workspace.Files.History.Clear()
	if s.showFirstTab(); !s.ui.Complain("Some files were left out", err) {
		s.save(func() { s.ui.Say("Made %s. F5 plays it, and F1 lists the keys.", p.Label) })
	}
	return nil
}

// openZip makes a new game of a zip, once the user has left the one that is open.
func (s *Studio) openZip(name string, data []byte) {
	files, err := project.Unzip(data)
	if err != nil {
		s.ui.Complain("The zip cannot be opened", fmt.Errorf("%s: %w", name, err))
		return
	}
	ask := func() {
		s.goHome()
		s.ui.AskText("Open "+name, "It becomes a game of its own. What is it to be called?", "Open", strings.TrimSuffix(name, path.Ext(name)),
			func(name string) error { return s.create(name, files) })
	}
	if s.shown == nil {
		ask()
	} else {
		s.leave(ask)
	}
}
