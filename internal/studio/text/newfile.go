package text

import (
	"cmp"
	"embed"
	"errors"
	"path"
	"regexp"
	"strings"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/texts"
	"github.com/tickcade/tickcade/internal/ui"
)

// templates holds a file for each folder of tables.
//
//go:embed templates
var templates embed.FS

var fileName = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN _.-]{0,63}$`)

// fileNamed returns the path of a file that the user has named, with or without its ending.
func fileNamed(folder, name, ending string) (string, error) {
	if name = strings.TrimSuffix(strings.TrimSpace(name), ending); !fileName.MatchString(name) {
		return "", errors.New("the name is also the file's, so make it of letters, digits, spaces and hyphens")
	}
	return path.Join(folder, name+ending), nil
}

func (e *Editor) create(file string, data []byte) error {
	err := e.workspace.Files.Create(file, data)
	if err == nil {
		e.Show(file)
	}
	return err
}

func (e *Editor) kinds() []content.AssetKind {
	if game, _ := e.workspace.Game(); game != nil {
		return game.AssetKinds()
	}
	return nil
}

func (e *Editor) templates() (choices []ui.Choice) {
	offer := func(noun, folder, ending string, data []byte) {
		choices = append(choices, ui.Choice{Label: "New " + noun + "…", Run: func() {
			e.ui.AskName("New "+noun, "Its name is that of its file, by which the rest of the game knows it.", "", func(name string) error {
				file, err := fileNamed(folder, name, ending)
				if err != nil {
					return err
				}
				return e.create(file, data)
			})
		}})
	}
	for _, kind := range e.kinds() {
		if data, err := templates.ReadFile("templates/" + kind.Folder + ".toml"); err == nil {
			offer(kind.Noun, kind.Folder, ".toml", data)
		}
	}
	offer("note", ".", ".md", nil)
	return append(choices, ui.Choice{Label: "New or updated language…", Run: func() {
		code := ""
		if path.Dir(e.file) == content.Languages.Folder {
			code, _ = content.Languages.Cut(path.Base(e.file))
		}
		e.ui.AskText("Translate the game", "Give the language's code, such as de, ja or pt-BR. Its file gets every text that it lacks.", "Write", code, e.translate)
	}})
}

// translate does what "export text" does.
func (e *Editor) translate(written string) error {
	written = strings.TrimSpace(written)
	code, err := content.LanguageCode(written)
	if err != nil {
		return err
	}
	game, err := e.workspace.Open(e.workspace.Files.Snapshot())
	if err != nil {
		return err
	}
	all, err := texts.Of(game)
	language, problems := game.Language(code)
	if err := cmp.Or(err, problems.Errors().Err()); err != nil {
		return err
	}
	file := path.Join(content.Languages.Folder, written+".toml")
	if language.File != nil {
		file = path.Join(content.Languages.Folder, path.Base(language.File.Path))
	}
	data, err := texts.Updated(game, all, language)
	if err == nil {
		err = e.workspace.Files.Write(file, data)
	}
	e.Show(file)
	return err
}

func (e *Editor) builtIns() (choices []ui.Choice) {
	game, _ := e.workspace.Game()
	for _, kind := range e.kinds() {
		if kind.Endings[0] != ".toml" {
			continue
		}
		for _, name := range game.BuiltInNames(kind) {
			choices = append(choices, ui.Choice{Label: path.Join(kind.Folder, name), Run: func() {
				file, err := game.FindBuiltIn(kind, name)
				if own := path.Join(kind.Folder, name+".toml"); err == nil && !e.Show(own) {
					err = e.create(own, file.Data)
				}
				e.ui.Complain("The table cannot be copied", errors.Join(err, e.Refresh()))
			}})
		}
	}
	if choices == nil {
		return []ui.Choice{{Label: "This game has no built-in tables"}}
	}
	return choices
}

func (e *Editor) rename() {
	from, name := e.file, path.Base(e.file)
	stem, _, _ := strings.Cut(name, ".")
	ending := name[len(stem):]
	e.ui.AskText("Rename "+name, "Whatever uses the old name will be marked by the check.", "Rename", stem, func(name string) error {
		to, err := fileNamed(path.Dir(from), name, ending)
		if err == nil && to != from {
			err = e.workspace.Files.Rename(from, to)
		}
		if err == nil {
			e.Show(to)
		}
		return err
	})
}
