// Package asset is what the tabs for sprites and sounds share: the choice of one of a game's own or built-in files by
// its name, and making, copying and deleting such files.
package asset

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tickcade/tickcade/content"
	"github.com/tickcade/tickcade/internal/studio/tab"
	"github.com/tickcade/tickcade/internal/ui"
	"github.com/tickcade/tickcade/sim"
)

// Browser is the asset that a tab shows.
type Browser struct {
	Kind content.AssetKind
	Name string // in Normal form
	// File is what the name stands for, as of the last Load. It is nil if that failed.
	File *content.File
	// Game is the game as it was when the tab came into view. Reading it again at each edit would be slow.
	Game *sim.Game

	workspace *tab.Workspace
	fallback  string // the name to show when the chosen one has gone
	loaded    int    // the revision of the files at the last Load, plus 1
	visible   bool
}

// NewBrowser returns a browser that starts with a name, or with the game's first if it has no such asset.
func NewBrowser(w *tab.Workspace, kind content.AssetKind, name string) *Browser {
	return &Browser{Kind: kind, Name: name, workspace: w, fallback: name}
}

// Stale reports whether a file or the choice has changed since the last Load.
func (b *Browser) Stale() bool { return b.loaded != b.workspace.Files.Revision()+1 }

// Visible reports whether the tab has been in view since the last Hide.
func (b *Browser) Visible() bool { return b.visible }

// Hide notes that the tab is out of view.
func (b *Browser) Hide() { b.visible, b.loaded = false, 0 }

// Choose selects what the next Load will read.
func (b *Browser) Choose(kind content.AssetKind, name string) {
	b.Kind, b.Name, b.loaded = kind, content.Normal(norm.NFC.String(name)), 0
}

// Show chooses a file, and reports whether it is of a kind.
func (b *Browser) Show(kind content.AssetKind, file string) bool {
	name, ok := kind.Cut(path.Base(file))
	if ok = ok && path.Dir(file) == kind.Folder; ok {
		b.Choose(kind, name)
	}
	return ok
}

// Load reads the chosen file.
func (b *Browser) Load() (err error) {
	if !b.visible {
		b.Game, _ = b.workspace.Game()
	}
	if b.visible, b.loaded, b.File = true, b.workspace.Files.Revision()+1, nil; b.Game.Bare {
		return fmt.Errorf(`a map by itself has no %ss of its own; "tickcade new" makes a game that has`, b.Kind.Noun)
	}
	if names := b.names(b.Kind); slices.Contains(names, b.Name) {
		b.fallback = b.Name
	} else if b.Name = b.fallback; !slices.Contains(names, b.Name) {
		if len(names) == 0 {
			return fmt.Errorf("the game has no %s yet; add one from the list above", b.Kind.Noun)
		}
		b.Name = names[0]
	}
	if own := b.Own(b.Kind, b.Name); own != "" {
		b.File, err = b.workspace.Files.Read(own)
	} else {
		b.File, err = b.Game.FindBuiltIn(b.Kind, b.Name)
	}
	return err
}

// own returns the game's own files of a kind, by name.
func (b *Browser) own(kind content.AssetKind) map[string]string {
	files, found := b.workspace.Files, map[string]string{}
	entries, _ := fs.ReadDir(files.FS, files.Path(kind.Folder)) // a folder that is not there holds nothing
	for _, ending := range slices.Backward(kind.Endings) {
		for _, entry := range slices.Backward(entries) {
			if name, ok := (content.AssetKind{Endings: []string{ending}}).Cut(entry.Name()); ok && entry.Name()[0] != '.' && !entry.IsDir() {
				found[content.Normal(norm.NFC.String(name))] = path.Join(kind.Folder, entry.Name())
			}
		}
	}
	return found
}

// Own returns the game's own file for a name, or "".
func (b *Browser) Own(kind content.AssetKind, name string) string {
	return b.own(kind)[content.Normal(name)]
}

// names lists the game's own assets, and then the built-in ones that those do not replace.
func (b *Browser) names(kind content.AssetKind) (names []string) {
	own := b.own(kind)
	for name := range own {
		names = append(names, name)
	}
	slices.Sort(names)
	return append(names, slices.DeleteFunc(b.Game.BuiltInNames(kind), func(name string) bool { return own[name] != "" })...)
}

// Path returns the chosen file, or where the game's copy of a built-in one will go.
func (b *Browser) Path() string {
	if b.File == nil || b.File.IsBuiltIn() {
		return TextPath(b.Kind, b.Name)
	}
	return b.workspace.Files.Relative(b.File.Path)
}

// TextPath returns the path of the TOML file for a name.
func TextPath(kind content.AssetKind, name string) string {
	return path.Join(kind.Folder, name+kind.Endings[0])
}

var (
	goodName = regexp.MustCompile(`^[\pL\pN][\pL\pN\pM-]{0,39}$`)
	badRunes = regexp.MustCompile(`[^\pL\pN\pM]+`)
)

// CheckName returns a name that was typed in Normal form, or why it will not do.
func CheckName(typed string) (string, error) {
	name := content.Normal(norm.NFC.String(strings.TrimSpace(typed)))
	if !goodName.MatchString(name) {
		return "", errors.New(`a name has 1 to 40 letters, digits and "-", and does not start with "-"; type another`)
	}
	return name, nil
}

// NameOf returns a name for a file that was dropped in.
func NameOf(file string) string {
	letters := []rune(strings.Trim(badRunes.ReplaceAllString(strings.TrimSuffix(file, path.Ext(file)), "-"), "-"))
	if name, err := CheckName(string(letters[:min(len(letters), 36)])); err == nil {
		return name
	}
	return "new"
}

// Store writes a picture or a recording into a folder, under a name that no other file has, and returns that name.
func (b *Browser) Store(folder, name, ending string, data []byte) (string, error) {
	files := b.workspace.Files
	entries, _ := fs.ReadDir(files.FS, files.Path(folder))
	name = tab.FreeName(name, func(name string) bool {
		return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return content.SameName(e.Name(), name+ending) })
	}) + ending
	return name, files.Create(path.Join(folder, name), data)
}

// Add asks for a name that the game's own files lack, has create make its files, and chooses it.
func (b *Browser) Add(kind content.AssetKind, title string, create func(name string) error) {
	text := fmt.Sprintf("With the name of a built-in %s, it takes that one's place in the game.", kind.Noun)
	b.workspace.UI.AskName(title, text, "", func(typed string) error {
		name, err := CheckName(typed)
		if err == nil && b.Own(kind, name) != "" {
			err = fmt.Errorf("the game has a %s %q already; type another name", kind.Noun, name)
		}
		if err == nil {
			err = b.workspace.Files.History.Try(func() error { return create(name) })
		}
		if err == nil {
			b.Choose(kind, name)
		}
		return err
	})
}

// List is a button that opens a menu of some commands, and then of every asset of a kind.
func (b *Browser) List(r image.Rectangle, kind content.AssetKind, hint string, commands ...ui.Choice) {
	u, label, current := b.workspace.UI, strings.ToUpper(kind.Noun[:1])+kind.Noun[1:]+"s", ""
	button := ui.Button{Name: label, Label: label, Menu: true, Hint: hint}
	if kind.Folder == b.Kind.Folder {
		if button.Label, current = b.Name, b.Name; b.workspace.Files.Modified(b.Path()) {
			button.Label += " *"
		}
	}
	if !u.Button(r, button) {
		return
	}
	own := b.own(kind)
	for _, name := range b.names(kind) {
		choice := ui.Choice{Label: name, Run: func() { b.Choose(kind, name) }}
		if own[name] == "" {
			if choice.Label += " (built in)"; name == current {
				current = choice.Label
			}
		}
		commands = append(commands, choice)
	}
	u.Reveal("menu", 0, 0, 0)
	u.Menu(r, current, commands)
}

// Manage is a button for the chosen file: it makes a built-in one the game's own, and copies or deletes the game's own.
// copyTo writes the chosen asset under a name, and is nil if that cannot be done.
func (b *Browser) Manage(r image.Rectangle, copyTo func(name string) error) {
	u, noun := b.workspace.UI, b.Kind.Noun
	switch {
	case b.File == nil:
	case b.File.IsBuiltIn():
		hint := fmt.Sprintf("This %s is built in. Copy it into the game, where it takes the original's place. Any edit does that too", noun)
		if u.Button(r, ui.Button{Label: "Make it mine", Hint: hint, Disabled: copyTo == nil}) {
			u.Report(b.Adopt(copyTo))
		}
	case u.Button(r, ui.Button{Name: "This " + noun, Label: "This " + noun, Menu: true, Hint: "Copy or delete this " + noun}):
		choices := []ui.Choice{{Label: "Delete", Run: func() {
			if file := b.Path(); !u.Report(b.workspace.Files.Remove(file)) {
				u.Say("Deleted %s. Undo brings it back.", file)
			}
		}}}
		if copyTo != nil {
			choices = slices.Insert(choices, 0, ui.Choice{Label: "Duplicate…", Run: func() { b.Add(b.Kind, "Duplicate "+b.Name, copyTo) }})
		}
		u.Menu(r, "", choices)
	}
}

// Adopt copies the chosen file into the game if it is built in.
func (b *Browser) Adopt(copyTo func(name string) error) error {
	if !b.File.IsBuiltIn() {
		return nil
	}
	err := b.workspace.Files.History.Try(func() error { return copyTo(b.Name) })
	if err == nil {
		b.workspace.UI.Say("The game now has its own %s.", b.Path())
	}
	return err
}

// ShowFault fills the page with why the chosen file cannot be shown.
func (b *Browser) ShowFault(fault error) {
	u, r := b.workspace.UI, b.workspace.Page.Inset(30)
	u.Paragraph(&r, ui.Brief(fault), ui.Caution)
	ui.Top(&r, ui.Padding)
	row := ui.Top(&r, ui.Row+4)
	if b.File != nil && content.Tables.Matches(b.Path()) && u.Button(ui.Left(&row, 100), ui.Button{Label: "Mend it as text", Hint: "Open the file in the Text tab"}) {
		b.workspace.Show(b.Path())
	}
}
